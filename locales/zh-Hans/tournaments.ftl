## Formats

system-round-robin = 单循环赛
system-double-round-robin = 双循环赛
system-swiss = 瑞士制
system-swiss-of = 瑞士制，{ $count } 轮
system-team-match = 团体对抗赛
system-match = 两人对抗赛
system-match-of = 两人对抗赛，{ $count } 局
tournament-format = { $variant } · { $system } · { $clock }
tiebreak-name = { $id ->
    [wins] 胜局
    [sonneborn_berger] 索伯分
    [direct_encounter] 直胜
    [koya] 科亚分
    [buchholz] 对手分
   *[buchholz_cut1] 去低对手分
}
tiebreak-short-name = { $id ->
    [wins] 胜局
    [sonneborn_berger] 索伯分
    [koya] 科亚分
    [buchholz] 对手分
   *[buchholz_cut1] 去低对手分
}
tiebreak-explanation = { $id ->
    [wins] 获胜的局数，包括对方弃权。
    [sonneborn_berger] 每位对手的积分乘以与其对局的得分，再求和。
    [direct_encounter] 仍然并列的棋手之间的对局成绩。
    [koya] 与得分过半的棋手对局所得的积分。
    [buchholz] 所有对手的积分之和。
   *[buchholz_cut1] 去掉最低一位后，其余对手的积分之和。
}

## Refusals

entry-needs-name = 需要填写名称。
entry-needs-team = 团体赛中每位棋手都需要填写队伍。
entry-third-team = 团体对抗赛只有两队：“{ $first }”和“{ $second }”。
entry-rating-range = 等级分最高为 { $most }。
entry-twice = 名单中已有姓名和邮箱都相同的人。
entry-name-taken = 已有同名的人报名。如果是你本人，可在“我的对局”找回链接；否则请在姓名中加以区分。
entry-own-token = 只有本人报名时才能提供棋手令牌。
entry-refused = 第 { $number } 位棋手：{ $why }
tournament-gone = 这项比赛已被删除。
tournament-is-over = 比赛已经结束。
tournament-link-replaced = 这个链接已失效。如果这个位置仍属于你，可在“我的对局”通过邮件获取新链接。
tournament-link-removed = 你已不在这项比赛中，此链接已失效。
tournament-invitation-used = 这份邀请已被使用。如果是你本人，请在同一浏览器的“我的对局”中继续；否则请向组织者索取新的邀请。
tournament-needs-organiser = 只有组织者的链接可以这样做。
tournament-needs-own-link = 这需要你本人的比赛链接。
tournament-needs-signup = 报名需要报名链接或组织者的链接。
tournament-needs-clock = 比赛必须计时，对局才能自行结束。
tournament-clock-must-end = 比赛中超时即判负，不能等待对方提出。
tournament-needs-two-teams = 团体对抗赛需要两支队伍。
tournament-teams-unequal = 两队人数必须相同，但“{ $first }”有 { $first_count } 人，“{ $second }”有 { $second_count } 人。
tournament-too-few = 比赛至少需要两位棋手。
tournament-too-many-players = 共有 { $count } 位棋手，上限为 { $most } 位。瑞士制可容纳的人数最多。
tournament-too-many-rounds = { $count } 位棋手的瑞士制最多 { $most } 轮。请减少轮数，或改用循环赛。
tournament-too-many-entries = 连同已退出者，一项比赛最多可有 { $most } 人报名。
tournament-full = 比赛已满员（{ $most } 人）。
tournament-entries-closed = 报名已截止。
tournament-unknown-choice = “{ $text }”不是以下选项之一：{ $known }。
tournament-tiebreak-unknown = “{ $text }”重复了，或不是此赛制的破同分方法。可用的有：{ $known }。
tournament-field-unused = 赛制“{ $system }”不使用“{ $field }”。
tournament-count-range = “{ $field }”必须是 1 到 { $most } 之间的数。
tournament-limit-range = 人数上限必须在 2 到 { $most } 之间。
tournament-delay-range = 对局最多延迟 { $most } 回合显示。
tournament-closing-past = 截止日期已过。请设置更晚的日期，或不设日期。
tournament-player-unknown = 请给出 1 到 { $most } 之间的棋手编号。
tournament-game-unknown = 没有这个编号的对局。比赛共有 { $count } 局。
tournament-applicant-unknown = 没有这个编号的待审批报名。
tournament-no-abort = 比赛对局不能中止。你可以认输，或退出比赛。
tournament-no-takebacks = 这项比赛不允许悔棋。
tournament-no-gifts = 这项比赛不允许赠送时间。
tournament-no-renaming = 比赛中须使用报名时的姓名。组织者可以更正。
tournament-no-annulling = 瑞士制、分组赛和淘汰赛根据已有结果编排后续对局，所以不能作废对局。
tournament-no-bye = 只有在瑞士制还有轮次待编排时，才能给在赛棋手轮空。
tournament-no-return = 只有因弃权而暂停编排的瑞士制棋手可以回来。
tournament-no-deleting = 已开始的比赛须提前七天通知棋手后才能删除。
tournament-log-full = 记录已满（{ $most } 条）。
tournament-announcements-full = 一项比赛最多发布 { $most } 条公告。
reissue-tournament = 比赛中只有组织者可以给棋手发新链接。
form-not-a-date = “{ $text }”不是日期。请写成 2027-06-30 的形式。

## Rosters

roster-line = 第 { $line } 行：{ $why }
roster-none = 名单中没有找到棋手。
roster-none-because = 没有读出任何棋手。{ $why }
roster-workbook = 这个工作簿有密码，或是 Excel 的旧格式。请另存为不带密码的 .xlsx，或粘贴其中的单元格。
roster-not-text = 这个文件不是纯文本。请从中复制名单后粘贴。
roster-too-long = 名单最多 { $most } 行。
roster-unclosed = 有引号没有闭合，这一行及被它包含的各行未能读取。
roster-nobody = “{ $text }”在姓名和邮箱的位置上没有内容。
roster-no-address = { $name } 没有邮箱地址。请补上，或自行转交链接。
roster-no-name = 这个邮箱没有姓名，请补上。
roster-odd-name = “{ $name }”可能不只是姓名。请核对。
roster-twice = 与第 { $first } 行重复，已略去。
roster-skipped = “{ $text }”未被当作棋手。
roster-rating = “{ $text }”不是等级分，已略去。
roster-count = { $count } 位棋手，{ $addresses } 位有邮箱
roster-paste = 粘贴棋手名单
roster-example = 张三 zhangsan@example.org
roster-help = 可以是电子表格的单元格、邮件的收件人，或每行一个姓名。发出任何邮件之前，你都可以先核对名单。
roster-file = 或选择文件（.xlsx、.ods、CSV、文本或电子名片）
roster-preview = 核对名单
roster-more = 添加更多棋手
roster-drop = 略去

## Setting up

setup-title = 新比赛
setup-introduction = 粘贴名单，核对后即可开赛。任何人都不需要账号。
setup-name = 比赛名称
setup-format = 赛制
setup-round-robin-help = 每两人下一局，同时开始。最多 40 人。
setup-double-help = 每两人下两局，各执先手一次。
setup-swiss-help = 每轮一局，积分相近者相遇。最多 500 人。
setup-team-help = 两支队伍，每台两局。
setup-match-help = 两位棋手，同时下多局。
setup-rounds = 轮数（瑞士制通常 5 轮，两人对抗赛 2 轮）
setup-more = 截止日期、休假及其他规则
setup-closes = 截止日期
setup-round-days = 每轮天数
setup-delay = 公开对局延迟显示的回合数
setup-takebacks = 允许悔棋
setup-gifts = 允许赠送时间
setup-encounter = 同分时先比较直胜
setup-organiser = 你（组织者）
setup-organiser-help = 你的链接会发到这个邮箱，丢失后也可凭它找回。
setup-organiser-plays = 如果你也参赛，请把自己列入名单。
setup-start = 开始比赛
setup-open = 稍后开始，先接受报名
setup-start-help = 开赛时，每位棋手会收到一封邮件，列出其对局和链接。
setup-no-mail = 这台服务器不发邮件。你会得到每位棋手的链接，请自行转交。

## A tournament's page

tournament-unnamed = 一位前棋手
tournament-game = { $white } – { $black }，第 { $round } 轮
tournament-round = { $name }，第 { $round } 轮
tournament-open = 尚未开始，目前有 { $count } 位棋手
tournament-in-round = 第 { $round } 轮进行中
tournament-running = 已结束 { $done } 局，共 { $all } 局
tournament-winners = 冠军：{ $names }
tournament-place = { $players } 人中第 { $rank } 名，积分 { $points }。
tournament-as-player = 你以 { $player } 的身份参赛
tournament-as-organiser = 由你组织
tournament-past = 往届比赛
tournament-table = 积分表
tournament-boards = 进行中的对局
tournament-earlier-games = 前面的对局
tournament-rules = 规则
tournament-tiebreaks = 积分相同时，依次比较：
tournament-log = 记录
tournament-whole-log = 全部记录
tournament-pgn = 全部对局（PGN）
tournament-csv = 积分表（CSV）
tournament-trf = 国际棋联报告（TRF）
tournament-public-link = 公开页面
tournament-public-link-help = 任何人都可以用这个链接观看。它不显示邮箱，也不能作任何更改。
tournament-overdue = 截止日期已过，仍有对局未结束。
tournament-overdue-help = 请逐局裁定，或推迟日期。在此之前对局照常进行。
tournament-watch = 查看对局
tournament-you-play = 你以 { $name } 的身份参赛。
tournament-applying = 你已报名，正等待组织者批准。
tournament-you-left = 你已退出这项比赛。
tournament-absent-help = 你上一局弃权了，除非你要求继续，否则不再为你编排对局。
tournament-return = 继续参赛
tournament-confirm-help = 确认参赛后，每局轮到你走时都会通知你。
tournament-confirm = 我参加
tournament-decline = 不参加
tournament-invited = 组织者在这项比赛中为你留了位置。
tournament-sign-up = 报名
tournament-own-rating = 你的等级分（如有）
tournament-email-help = 填写邮箱后，轮到你走时会收到通知。只有组织者能看到它。
tournament-keep-link = 不会有邮件带你回到这里，请收藏此页。
tournament-own-settings = 你的链接和邮箱
tournament-own-link-help = 请勿外传：拿到它的人都能以你的身份操作。
tournament-rotate-help = 链接被别人拿到时使用。旧链接将失效。
tournament-withdraw = 退出比赛
tournament-withdraw-help = 已结束的对局保留成绩，其余按弃权判负。只有组织者能撤销。
tournament-withdraw-button = 退赛
home-tournaments = 比赛和俱乐部
game-forfeit-at = 双方各走一步后开始计时。若不走棋，{ $player }按弃权判负的时间：
rules-no-show = 未在{ $time }内走出第一步者，该局判弃权负。双方都未到场则均判负。
rules-courtesies = { $takebacks ->
    [yes] 允许
   *[no] 不允许
}悔棋，{ $gifts ->
    [yes] 允许
   *[no] 不允许
}赠送时间。
rules-delay = 进行中的对局延迟 { $count } 回合显示。
rules-organiser = 由 { $name } 组织。对于持有自己链接的棋手，组织者不能查看其私人内容，也不能代走。
rules-closing = 此后仍未结束的对局可由组织者裁定：
table-rank = 名次
table-number = 编号
table-name = 姓名
table-email = 邮箱
table-rating = 等级分
table-team = 队伍
table-points = 积分
table-round = 第{ $round }轮
table-board = 台次
table-opponent = 对手
table-deviation = 偏差
table-games = 局数
table-withdrawn = （已退赛）
table-legend = 胜得 { $win } 分，和得 { $draw } 分。F 表示弃权，* 表示进行中。点击结果可查看对局。
table-legend-rounds = { $scores }结果前是对手编号和所执一方，横线表示轮空。
log-started = 比赛开始。
log-announced = 组织者发布公告：
log-adjudicated = 组织者裁定 { $game }：{ $result }。
log-corrected = 组织者将 { $game } 的结果由 { $earlier } 更正为 { $result }。
log-entered-late = { $player } 中途加入。
log-renamed = 有人以另一个姓名接受了邀请：{ $player }。
log-left = { $player } 退赛。
log-withdrawn = 组织者让 { $player } 退赛。
log-annulled = 组织者让 { $player } 退赛，并取消其全部对局成绩。
log-absent = { $player } 弃权，除非本人要求，不再编排。
log-returned = { $player } 恢复编排。
log-replayed = 此前该位置弃权的对局由 { $player } 重下。
log-bye = 组织者安排 { $player } 下一轮轮空，按和棋计分。
log-new-link = 组织者更换了 { $player } 的链接。
log-substituted = 组织者让 { $player } 替补 { $former }。
log-closing-moved = 组织者将截止日期设为 { $at }。
log-closing-lifted = 组织者取消了截止日期。
log-ended-early = 因已到截止日期或无法继续编排，比赛提前结束。

## Organising

manage-title = 管理
manage-help = 要裁定或更正对局，请点击积分表中的结果。要让棋手退赛或替补，请点击其姓名。
manage-players = 棋手
manage-add = 添加棋手
manage-unreached = 有 { $count } 位棋手未能通过邮件联系到。请私下把各自的链接转交给本人，链接只能使用一次。
manage-invitation = 邀请链接：
manage-signup-link = 报名链接
manage-signup-help = 开赛前，任何拿到它的人都可以报名。
manage-limits = 人数上限与审批
manage-max-players = 人数上限
manage-approval = 报名须经我批准
manage-applicant = 申请参赛：
manage-approve = 批准
manage-turn-down = 拒绝
manage-announce = 公告
manage-announce-button = 发给所有棋手
manage-note = 理由（所有人可见，可不填）
manage-substitute = 换上替补
manage-substitute-help = 你填写的人将接手对局和成绩，但不含笔记和留言，此前的链接全部失效。如果是链接落到了别人手里，请填写原来的姓名。
manage-withdraw = 让这位棋手退赛
manage-annul = 取消其全部对局成绩，任何人都不从中得分
manage-return = 恢复编排
manage-bye = 轮空
manage-bye-button = 下一轮轮空，按和棋计分
manage-has-bye = 下一轮轮空。
manage-club = 用这些棋手建立俱乐部
manage-delete = 删除比赛
manage-delete-button = 永久删除
reach-appeared = 已到场。
reach-not-yet = 开赛时发邮件通知。
reach-waiting = 邮件正在发送。
reach-sent = 已发邮件，尚未到场。
reach-held = 受未确认邮箱的每日发信上限所限，邮件暂缓发送。
reach-refused = 邮件未能送达：{ $reply }
reach-no-address = 没有邮箱地址。
reach-no-mail-server = 这台服务器不发邮件。
ruling-adjudicate = 结束这局棋
ruling-correct = 更正比分
ruling-win = { $player } 胜
ruling-draw = 和棋
ruling-forfeit = { $player } 因对方弃权获胜
ruling-double-forfeit = 双方弃权，均不得分
ruling-button = 确定结果
ruling-help = 它会写入所有人可见的记录，并通知双方。

## Mail

mail-subject-fixture = { $name } 第 { $round } 轮
mail-forfeit-at = 双方各走一步后开始计时。请在 { $at } 前走出第一步，否则按弃权判负。
bulletin-organiser = { $name }：你的组织者链接
bulletin-organiser-lead = 用它可以查看已联系到谁、发布公告和裁定对局。丢失后可在“我的对局”找回。
bulletin-club-lead = 用它可以修改会员名单和举办比赛。丢失后可在“我的对局”找回。
bulletin-do-not-forward = 请勿转发此邮件：拿到其中链接的人都能以你的身份操作。
bulletin-applicants = { $name }：有 { $count } 人等待你批准
bulletin-closing = { $name }：已到截止日期，还有 { $count } 局未结束
bulletin-link = { $name }：你的链接
bulletin-started = { $name } 已开赛
bulletin-round = { $name }：第 { $round } 轮已开始
bulletin-reminder = 提醒：你在 { $name } 的对局正等着你
bulletin-announcement = { $name }：组织者的公告
bulletin-removed = { $name }：组织者已将你移出名单
bulletin-absent = { $name }：你还继续参赛吗？
bulletin-end = { $name } 已结束
bulletin-for = { $player }，你好：
bulletin-entered = 你已被列入这项比赛。方便时再走棋即可，无需注册。
bulletin-entered-by = { $organiser } 已将你列入这项比赛。方便时再走棋即可，无需注册。
bulletin-games = { $count ->
    [0] 这一次你没有对局。
   *[other] 你有 { $count } 局棋，都在这个链接里。
}
bulletin-game = 第 { $round } 轮：执{ $side }，对 { $opponent }
bulletin-forfeit = 你执先手的对局，请在 { $at } 前走出第一步，否则按弃权判负。
bulletin-closes = 到 { $at } 仍未结束的对局可由组织者裁定。
bulletin-decline = 如果你不想参赛，请打开链接谢绝，以免别人等你。只有组织者能撤销。
bulletin-no-moves-by-reply = 回复这封邮件不会走棋。请用按钮打开你的对局。
bulletin-announcement-waits = 请点按钮阅读。
bulletin-quote = 组织者说：
bulletin-open = 打开比赛
bulletin-open-club = 打开俱乐部
bulletin-left = { $name }：有棋手退赛
bulletin-left-detail = 其对局已按弃权处理。如有替补人选，请在积分表中点击该棋手的姓名。目前已退赛的有：
bulletin-replaced = { $name }：组织者更换了你的链接
bulletin-replaced-detail = 你原来的链接已失效，此邮箱也不再收到相关邮件。如果这不是你的要求，请联系组织者。
tournament-other-entrant = 该棋手已是本次比赛的另一位参赛者。每位参赛者都需要有自己的棋手身份。
correction-erased = 这位棋手已删除自己的姓名，无法更正。
correction-has-come = 这位棋手已用过自己的链接，只有本人能更改地址。如果链接落到了别人手里，请用替补换上正确的人。
correction-needs-club = 这位棋手是俱乐部会员，只有俱乐部的组织者才能更正其姓名或邮箱，或终止其链接。
log-amended = 组织者更正了 { $player } 的姓名或地址。
manage-correct = 更正名字、地址或等级分
manage-correct-help = 仍是同一位棋手，不会丢失任何内容。更正适用于其所有对局和俱乐部。
roster-members-help = 每一行是一个人，等级分跟随该行。只在更正时修改某一行；新成员请另加一行。参加过比赛的会员自行更改地址。
bulletin-handover = { $name }：请你接手俱乐部
tournament-address-elsewhere = 这一局已结束。请在比赛页面或“我的对局”的设置中更改地址。
reach-awaiting = 此人的邮件正在等待许可。
bulletin-some-tournament = 你的比赛
bulletin-some-club = 你的俱乐部
log-game-deleted = 本站管理员删除了第 { $number } 局。除非组织者另行判定结果，双方均不得分。
manage-awaiting = 你在一天内写给了太多新地址，其余邮件须经本站管理员允许后才会发出。请联系管理员，或自行转交链接。
roster-crowd = 你的邮件每天最多发往 { $most } 个本站的新地址。超出的须经管理员允许，你会得到可自行转交的链接。
reach-operator = 如何联系管理员
roster-workbook-damaged = 这不是 .xlsx 或 .ods 工作簿，或者文件已损坏、设有密码。请从中复制名单再粘贴。
roster-workbook-too-large = 这个工作簿解压后太大。名单最多 1 MiB 文字、2,000 行。请复制棋手所在的单元格再粘贴。
roster-sheet-unknown = 工作簿中没有工作表“{ $text }”。现有：{ $known }。
roster-sheets-unread = 只读取了工作表“{ $sheet }”。其他工作表：{ $others }。
roster-empty-card = 这张名片没有姓名也没有邮箱，已略去。
roster-column = 第 { $number } 列（“{ $text }”）
roster-two-columns = { $what }：采用了{ $taken }，但也可能是{ $other }。请核对。
roster-column-guessed = { $what }：采用了{ $column }，这只是推测。请核对。
roster-maybe-ratings = { $column }中的数字没有当作等级分。如果是等级分，请选择这一列。
roster-years = 姓名后面的数字看起来都是出生年份，没有当作等级分。
roster-use-unknown = “{ $text }”不是列的用途。可选：{ $known }。
roster-too-many-uses = 指定了 { $given } 列的用途，但名单只有 { $found } 列。
roster-use = { $id ->
    [name] 姓名
    [given-name] 名
    [middle-name] 中间名
    [family-name] 姓
    [email] 邮箱
    [rating] 等级分
    [team] 队伍
   *[none] 不使用
}
roster-reading = 名单的读取方式
roster-column-number = 第 { $number } 列
roster-sheet = 工作表
roster-read-again = 按这种方式读取
roster-read-again-help = 这会替换来自该名单的各行，所以请在修改之前进行。
roster-half-names = 只把{ $taken }当作姓名。如果姓名的其余部分在{ $other }，请把它也选上。
roster-bare-formula = 这一行有公式未保存计算结果，已按空白读取。可能还有其他这样的公式。请用电子表格软件打开工作簿并重新保存。
appeal-title = 写信给组织者
appeal-help = 只有组织者能看到，不会通知对手。
appeal-report = 举报
appeal-report-help = 组织者只会看到这一条留言，看不到其他留言。不会通知对手。
appeal-text = 你想说的话
appeal-text-optional = 补充说明（可不填）
appeal-send = 发给组织者
appeal-own = 你已发送的内容
appeal-waiting = 尚未答复。答复会显示在这里。
appeal-reported = 被举报的对手留言：
appeal-answer = 你的答复
appeal-answered = 组织者已答复：
appeals-answered = 已答复的来信
appeal-from = { $player } 就对局（{ $game }）来信。
appeal-no-organiser = 这局棋不属于任何比赛或俱乐部，所以没有组织者。
appeal-no-message = 对手没有发过这个编号的留言。
appeal-too-many = 请等待组织者答复。最多只能有 { $most } 封来信等待答复。
appeal-unknown = 没有这个编号的来信。
reinstate-title = 恢复对局
reinstate-help = 对局从原来的局面继续，并通知双方。
reinstate-time = 行棋方的时间（可不填）
reinstate-played-out = 这局棋是在棋盘上或由棋手自己结束的，不能继续。你可以更正比分。
reinstate-running = 这局棋仍在进行。
reinstate-withdrawn = { $player } 已退赛。请先撤销退赛。
reinstate-too-late = 下一阶段已根据这个结果编排，本局不能继续。
ruling-none = 这局棋没有可撤销的裁决。
ruling-undo = 撤销裁决
ruling-undo-help = 如果对局因裁决而结束，则继续进行；否则恢复原来的结果。
bye-none = 这位棋手没有获得轮空。
manage-undo-bye = 撤销轮空
manage-restore = 撤销退赛
manage-restore-help = 因退赛而判负的对局将从原来的局面继续。
manage-no-shows = 以下对局双方都未到场，均判弃权负。你可以恢复对局或更正比分。
manage-chat = 允许棋手互相留言
manage-back = 返回管理页面
manage-webhooks = 把结果通知聊天群或程序
manage-members-enter = 俱乐部会员可在俱乐部页面一键报名。
manage-open-to-members = 会员可在俱乐部页面报名
reach-card = 有会员卡，可由此进入。
draft-none = 没有等待审核的轮次。
draft-two-players = 请选择本轮中两位不同的棋手。
draft-have-met = { $white } 和 { $black } 已经交过手。
draft-title = 审核第 { $round } 轮
draft-waiting = 第 { $round } 轮正在审核
draft-goes-out = 尚未通知棋手。如果你不操作，本轮将于 { $at } 发布。
draft-bye = 轮空得分：
draft-publish = 发布本轮
draft-swap = 交换两位棋手
draft-swap-help = 两人互换位置；同一局的两人则互换先后手。此操作会记入记录。请最后再交换：轮空、报名或退赛都会重新编排本轮。
draft-one = 这位棋手
draft-other = 与这位
officials-title = 协办人
officials-and-captains = 协办人和队长
officials-help = 每人都有自己的链接，记录会注明是谁操作的。协办人除任命、删除和打印卡片外什么都能做。更换你自己的链接或地址会终止所有任命。
official-captain = 队长：
official-dismiss = 解除任命
official-pass-on = 对方尚未使用链接。你可以转交这个链接：
official-team = 若为队长：所在队名
official-appoint = 任命
official-needs-organiser = 只有组织者能这样做，协办人不能。
official-too-many = 协办人和队长同时最多 { $most } 位，累计最多 { $ever } 位。
official-name-taken = 已有组织者或队长使用这个名字。记录需要能区分他们。
official-unknown = 没有这个编号的协办人或队长。
official-link-ended = 这项任命已终止。请联系组织者。
official-unnamed = 一位前任工作人员
captain-help = 作为队长，你可在开赛前为本队报名并排定台次。
captain-own-team = 队长只能在开赛前为本队棋手报名、除名和排序。
captain-whole-team = 请列出同一队每位棋手的编号，各一次。
tournament-as-captain = 你是队长
teams-title = 队伍
teams-own = 你的队伍
teams-help = 两队第一台对第一台，第二台对第二台，依此类推。两队人数必须相同。
teams-raise = 上移
teams-drop = 除名
public-link-replaced = 这个链接已被更换。请向组织者索取新链接。
public-links-title = 更换公开链接
public-links-help = 所有观战和报名链接都将失效，包括单局的链接；如在俱乐部操作，则包括其所有比赛。棋手自己的链接不变。
deletion-notice = 组织者将于 { $at } 将其连同所有对局删除。在此之前，你可以从比赛页面下载棋谱。
deletion-help = 现在就会通知棋手。七天后将连同所有对局永久删除。在此之前你可以取消。
deletion-plan = 七天后删除
deletion-keep = 取消删除
tournament-terms-fixed = 这只能在开赛前更改。
tournament-no-winner = 没有获胜者
friendly-no-tournament = 这些是俱乐部会员自行约定的对局，不是比赛。
friendly-game = { $white } – { $black }
system-groups = 分组赛加决赛
system-groups-of = { $size } 人一组加决赛
system-knockout = 淘汰赛
system-rated-friendly = 计分挑战
system-friendly = 友谊对局
stage-group = 第 { $number } 组
stage-final = 决赛
knockout-round = { $players ->
    [2] 决赛
    [4] 半决赛
   *[other] { $players } 强赛
}
bracket-title = 对阵图
bracket-bye = 轮空
groups-size-range = 每组须有 2 到 { $most } 位棋手。
groups-qualifiers-range = 每组可晋级 1 到 { $most } 人。
groups-only-one = { $count } 位棋手只够一个 { $size } 人组。请增加棋手，或改设循环赛或更小的组。
groups-too-small = { $count } 位棋手时有一组只有 { $smallest } 人，却要晋级 { $qualifiers } 人。请增加棋手或减少晋级人数。
groups-final-too-large = { $groups } 个组会使决赛超过 { $most } 人。请扩大每组人数或减少晋级人数。
opening-needs-start = 这个棋种有多种初始局面。请指定一个作为开局的起点。
opening-too-long = 指定开局双方合计最多 { $most } 步。
rules-engines = 允许使用引擎。
rules-no-engines = 不允许使用引擎。
rules-no-chat = 棋手之间的留言已关闭。
rules-opening = 每局都从 { $moves } 开始。
rules-named-opening = 每局都从 { $moves }（{ $name }）开始。
rules-groups = 每组最多 { $size } 人进行循环赛，各组前 { $qualifiers } 名再进行循环决赛。无法破同分时，种子靠前者晋级。
rules-knockout = 每场对抗同时下两局。打平则再下两局，仍平则种子靠前者晋级。
setup-groups-help = 先分组循环，优胜者再相遇。最多 256 人。
setup-knockout-help = 每场两局，负者出局。最多 256 人。
setup-group-size = 每组最多人数
setup-qualifiers = 每组晋级人数
setup-opening = 每局的指定开局着法
setup-first-move = 第一步的时限
setup-no-chat = 关闭棋手之间的留言
setup-engines = 允许使用引擎
setup-review = 每轮发布前先由我审核
setup-open-to-members = 让会员自行报名
setup-open-to-members-help = 若由会员自行报名，则不使用上面的名单。
log-by-organiser = 组织者
log-restored = { $player } 重新参赛，被判弃权的对局继续进行。
log-reinstated = { $game } 已恢复。
log-ruling-undone = { $game } 的裁决已撤销。
log-bye-undone = { $player } 的轮空已撤销。
log-rerated = { $player } 的等级分由 { $earlier } 改为 { $rating }。
log-swapped = 下一轮编排中交换了 { $player } 和 { $other }。
log-chat-on = 棋手之间的留言已开启。
log-chat-off = 棋手之间的留言已关闭。
log-captain = { $name } 成为 { $team } 的队长。
log-appointed = { $name } 成为协办人。
log-dismissed = { $name } 的任命已终止。
log-deletion = 已通知将于 { $at } 删除。
log-deletion-off = 删除已取消。
bulletin-member-lead = 它以你的身份打开俱乐部页面，那里有消息、比赛和挑战。链接长期有效，请保留这封邮件。
bulletin-official = { $name }：你的协办人链接
bulletin-official-lead = 组织者请你协助。用这个链接可以裁决对局和进行更改，记录会注明是你操作的。
bulletin-captain = { $name }：你的队长链接
bulletin-challenge = { $name }：有会员向你挑战
bulletin-challenge-lead = { $opponent } 想和你下一局。请在俱乐部页面接受或谢绝。
bulletin-open-game = 打开对局
bulletin-deletion = { $name } 即将被删除
bulletin-no-shows = { $name }：有对局双方都未到场
bulletin-draft = { $name }：第 { $round } 轮等你审核
bulletin-appeal = { $name }：有棋手来信
bulletin-answer = { $name }：组织者已答复你
bulletin-revised = { $name }：最终名次已更正
bulletin-friendly = { $name }：你的对局已开始
bulletin-next-games = { $name }：你的下一批对局已开始
bulletin-friendly-game = 执{ $side }对 { $opponent }
bulletin-show-up = 请在 { $at } 前打开链接确认参赛。否则若对手一直不走，双方都判负。
stage-waits = 下一阶段要到 { $at } 才编排，以便你先恢复这些对局或更正比分。
stage-waits-rule = 此类对局结束后三天内不会编排下一阶段。编排之后，对局便不能继续。
stage-pair-now = 现在就继续
ruling-too-late = 下一阶段已编排。更正只改变本局比分，不改变晋级者。
ruling-rated = 未进行的对局请选弃权：只有弃权不计入俱乐部等级分。
setup-handicap-help = 由后手让子。无论等级分高低，棋手轮流执后手。
captain-no-members = 你报名的人以访客身份参赛。只有组织者能为俱乐部会员报名。
rules-cards = 有人用卡片参赛。卡片由俱乐部组织者打印，因此组织者可以查看并代走他们的对局。
bulletin-removed-detail = 你在其中不会再有对局。如有误，组织者可以撤销。
stage-is-waiting = 下一阶段正等待组织者处理，最多三天
