## Mail

mail-subject = 与{ $opponent }的{ $variant }对局（编号 { $tag }）
mail-subject-unnamed = { $variant }对局（编号 { $tag }）
mail-subject-out-of-time = 超时：{ $game }
mail-subject-reminder = 提醒：{ $game }
mail-subject-end = { $result ->
    [won] 你赢了
    [lost] 你输了
    [drawn] 和棋
   *[aborted] 已中止
}：{ $game }
mail-unnamed = { $side }

mail-link = 这是你的{ $variant }对局链接。
mail-invitation = { $opponent }邀请你下一盘{ $variant }。
mail-turn = 轮到你了：{ $opponent }走了 { $played }
mail-result = { $result ->
    [won] 你赢了。{ $ending }
    [lost] 你输了。{ $ending }
   *[other] { $ending }
}
mail-address-changed = 这盘棋不再向你的地址发送邮件。
mail-invitation-failed = 你的邀请未能送达。
mail-conditional = 已走出你的预设着法：{ $played }
mail-message = { $opponent }给你发来了留言。
mail-draw-declined = { $opponent }不同意和棋。
mail-message-start = { $opponent }说：“{ $text }”
mail-takeback-declined = { $opponent }不同意你悔棋。
mail-taken-back = { $opponent }同意悔棋，你的着法已收回。
mail-rematch = 你和{ $opponent }的新一局已经开始。
mail-reminder-clock = 提醒：与{ $opponent }的对局轮到你走，你还有 { $time }。
mail-reminder-start = 提醒：这局棋还没有开始。
mail-reminder-silence = 提醒：{ $opponent }等你走棋已有两周。
mail-reprieve = 服务器曾有一段时间无法使用，所以给你延长了时间。
mail-time-given = { $opponent }给你加了 { $time }。
mail-some-time-given = { $opponent }给你加了时间。
mail-leave = { $opponent }请假到 { $at }，其棋钟已暂停。
mail-back = { $opponent }已销假。
mail-my-games = 你的对局
mail-digest = 你有 { $count } 局棋有新动态

mail-status = 你是{ $side }。{ $status }
mail-end = 你作为{ $side }与{ $opponent }的对局已经结束。
mail-bundle = 这个地址还没有确认这些对局，而邮件已多到无法逐封发送。如果某一局是你的，请通过它的链接走一步，或在“我的对局”中确认，之后该局的邮件会立即送达。如果不是，请忽略这封邮件。
mail-rules = { $variant }的规则
mail-welcome = 欢迎！这是一盘慢棋：你方便的时候再走，轮到你时会收到邮件。无需注册。
mail-how-it-works = 无需账号：链接就是你的座位。
mail-address-changed-detail = 持有你链接的人更改或删除了你座位的地址，之前寄到这里的链接都已失效。如果不是你本人所为，说明你的链接已落入他人之手，请告诉你的对手。
mail-invitation-failed-detail = 邮件服务器没有接收寄给你对手的邮件。请打开对局查看原因并更正地址，或者取得一个链接自己转交。
mail-comment = { $opponent }说：
mail-comment-waits = 请打开对局阅读留言。
mail-legend = 大写字母是{ $first }的棋子，方括号标出上一步。
mail-legend-characters = 红方是帥仕相傌俥炮兵，方括号标出上一步。
mail-legend-shogi = 大写字母是先手的棋子，+ 表示已升变，@ 后是持驹。方括号标出上一步。
mail-legend-kanji = v 表示后手的棋子，@ 后是持驹。方括号标出上一步。
mail-recent-moves = 最近的着法：{ $moves }
mail-button-move = 去走第 { $number } 回合
mail-button-open = 打开对局
mail-button-confirm = 确认我的对局
mail-button-play = 走 { $played }
mail-button-answer = 到对局页面答复
mail-button-play-always = 走 { $played }，以后直接走第一行的着法
mail-button-my-games = 打开我的全部对局
mail-my-games-asked = 有人查询了这个地址的对局。如果不是你，请忽略这封邮件：对方什么也不会知道。
mail-my-games-expires = 通往全部对局的链接 24 小时内有效，你随时可以重新申请。
mail-prepared = 在 { $asked } 之后，自动走出了预设着法：{ $moves }
mail-deadline = { $count ->
    [1] 你还有 { $time }：请在 { $at } 之前走棋。
   *[other] 你还有 { $time }来走接下来的 { $count } 步：请在 { $at } 之前走完。
}
mail-own-leave = 你请假到 { $at }，棋钟已暂停。走棋会结束假期。
mail-time-left = { $count ->
    [1] 你还有 { $time }。
   *[other] 你还有 { $time }走 { $count } 步。
}
mail-abort-at = 双方各走一步后开始计时。如果到 { $at } 仍无人走棋，对局将中止。
mail-do-not-forward = 请勿转发这封邮件：任何拿到其中链接的人都能替你下棋。
mail-stop = 停收这盘棋的邮件，或本服务器的所有邮件

## The state of a seat's mail

warning-no-mail = 本服务器没有设置邮件服务器，所以不发送邮件。请保存好你的链接，并自己转告邀请和着法。
warning-invitation-held = 由于发往未确认地址的邮件有每日上限，寄给对手的邮件会暂缓发送。想马上开始，请自己转交邀请链接。
mail-state-ok = 没有待发的邮件，也没有邮件被退回。
mail-state-waiting = 有邮件正在等待发送。
mail-state-deferred = 有邮件正在等待重试。上次尝试的结果：{ $reply }
mail-state-held = 由于你的地址尚未在这盘棋中确认，寄给你的邮件暂缓到 { $at }。要立即收到，请在“我的对局”中确认，或用这盘棋邮件里的链接走一步。
mail-state-no-address = 没有填写地址，所以不发送邮件。
mail-state-off = 这盘棋的邮件已关闭。如果是从邮件里关闭的，可以用那封邮件末尾的链接重新开启。
mail-state-stopped = 这个地址已停收本服务器的所有邮件。用以前任何一封邮件末尾的链接可以恢复。
mail-state-blocked = 这个地址被拒收，因此不再向它发送邮件。邮件服务器的答复：{ $reply }
mail-state-failed = 最近一封邮件未能送达。邮件服务器的答复：{ $reply }

## Playing by reply

reply-hint-move = 也可以直接回复着法。{ $how }要附上留言，请另起一行以“留言：”开头。只有着法没有走出时才会收到答复。
reply-hint-short = 也可以直接回复着法。
reply-hint-other = 你可以回复这封邮件给对方留言，也可以回复“棋盘”或“帮助”。
reply-hint-offer = 要答复对方的提议，请回复“同意”或“拒绝”。{ $more }
reply-hint-tablebase = 也可以直接回复你的着法、“要求判胜”或“要求判和”。
reply-answer = { $text }
reply-board = 这是当前的局面。
reply-help = 用邮件下棋的方法如下。
reply-proposal-detail = 你的回复里有没读懂的文字，所以还没有执行。回复“否”即可放弃。下次在留言前加上“留言：”，就不必再确认。
reply-deed-command = { $command ->
    [resign] 认输
    [offer-draw] 提和
    [claim] 要求判定
    [claim-win] 要求判胜
    [accept-draw] 同意和棋
    [decline-draw] 拒绝和棋
    [accept-takeback] 同意悔棋
    [decline-takeback] 拒绝悔棋
    [accept-rematch] 同意再下一局
    [decline-rematch] 拒绝再下一局
    [takeback] 请求悔棋
    [rematch] 提议再下一局
    [prepare] 设定条件着法
    [accept] 接受邀请
   *[other] 继续
}
reply-first-line = 直接走出我回复第一行的着法，不论后面写了什么
reply-no-win = 目前没有可以要求的胜局。只想留言时，请以“留言：”开头。
reply-line-needs-move = 以“如果”开头的变化之前，需要先有你的一步棋。
reply-line-unread = “{ $text }”不是变化里的下一步。请以“如果”开头，每行写一条变化。
reply-lines-left-out = 你的条件着法没有设定。{ $why }
reply-played-in-time = 你的时间已用完，所以走了你回复中的着法：{ $played }
reply-played-unless = 如果你答复之前时间用完，就会走这步棋，以免超时判负。
reply-with-lines = 同时设定条件着法：{ $lines }
reply-with-message = 以下留言会一并转给对方：“{ $text }”
reply-unanswered = 你的回复还没有执行。{ $question }
reply-waits = 你的邮件回复还没有执行。你的意思是这样吗？
reply-also-first-line = 以后会直接走第一行的着法，不再确认。
reply-also-rest = 下方所示的回复其余内容会一并发出。
reply-nothing-yet = 你的回复可能有别的意思，所以还没有执行。回复“否”即可放弃。
reply-neither = 这条回复没能读作“是”“否”或着法。没有执行任何操作，也没有转达。
reply-drop = 不，放弃
reply-yes = 是，{ $deed }
reply-propose = 回复“是”或点按钮，即可{ $deed }
reply-deed-move = 走 { $with ->
    [offer-draw] { $played } 并提和
    [claim] { $played } 并要求判和
   *[nothing] { $played }
}
reply-dropped = 没有走棋，也没有转达任何留言。
reply-passed-on = 没有走棋。你的话已作为留言转给对方。
reply-refused = 你的回复没有生效。{ $why }
reply-last-answer = { $why }今天再有不生效的回复，将不再答复。
reply-empty = 除了引文，没有找到别的文字。请写在邮件最上方。
reply-unmarked-quote = 无法把你写的话和引用的邮件分开。请把着法单独写在第一行。
reply-several-moves = 你的回复可能指不止一步棋。请回复你要走的那一步，或点它的按钮。
reply-old = 它回复的邮件已经过时，或链接已被更换。请改为回复这一封。
reply-no-offer = 对方目前没有任何提议。
reply-two-offers = 对方有两项提议。请写明“同意和棋”“同意悔棋”“拒绝和棋”或“拒绝悔棋”。
reply-too-large = 它超过了 10 MiB。请去掉附件再发。
reply-too-deep = 它的内容嵌套超过 { $most } 层。请用纯文本发送。
reply-legal-moves = 可走的着法：{ $moves }
reply-commands = 请把下列之一写在回复的最前面：着法、“认输”、“提和”（也可以跟在着法后）、“同意”、“拒绝”、“要求判和”、“要求判胜”、“悔棋”、“再下一局”、“棋盘”、“帮助”或“退订”。以“如果”开头的行是条件着法，以“留言：”开头的行是留言。写了别的文字时，会先向你确认。
mail-new-link = 服务器管理员更换了你这盘{ $variant }的链接。旧链接已失效，这是你的新链接。
forget-game = 这盘棋无人继续，将于 { $at } 删除。走一步棋或发一条消息即可保留。
forget-address-subject = 你的邮箱地址即将被删除
forget-address = 你已很久没有在这里下棋，本站将于 { $at } 删除你的邮箱地址。已结束的对局会保留，但你的对局列表和通过邮件发给你的链接将失效。
forget-address-how = 如要保留，请打开你的对局并点击“保留我的地址”，或开始一盘新棋。你也可以在那里下载对局。否则无需任何操作。
forget-keep = 保留我的地址
mail-subject-for = 致 { $name }：{ $subject }
mail-moved = { $who }已改用另一个地址
mail-moved-detail = 新地址已确认，此前发到这里的其对局链接已失效。共用此地址的其他人不受影响。如果这出乎你的意料，请联系此服务器的管理员。
mail-somebody = 有人
mail-confirm = 请确认你的地址
mail-confirm-how = { $who }想用这个地址接收对局邮件。要确认，请回到申请的页面，输入验证码：{ $code }
mail-confirm-not-you = 如果不是你，请忽略这封邮件。不要把验证码告诉任何人：它能打开你的对局。
mail-rotated = 你的对局链接已更换
mail-rotated-detail = 此前邮件中的链接已失效。通过这个链接可以找到新的。
mail-alerts-ended = 你的提醒已停止
mail-alerts-ended-detail = { $who }已关闭对局邮件，而代替邮件接收提醒的浏览器或聊天也不再接收了，所以轮到走棋时不会有任何通知。请打开对局，重新开启提醒或邮件。
mail-passed-on = 寄给你的服务器的邮件：{ $subject }
mail-passed-on-detail = 这封邮件寄到了服务器的地址，但不是对任何对局的回复。引文和附件已略去，发件人未经核实。回复会寄给该发件人。
report-title = 这不是发给我的
report-help = 有人在本站填写了你的地址，可能是写错了，也可能没有征得你的同意。你可以停收此人的邮件，并告知本站管理员。发件人不会收到通知。
report-button = 停收并举报
report-done = 谢谢。你不会再收到此发件人的邮件，本站管理员可以看到你的举报。
report-undo = 其实是发给我的
mail-subject-from = 来自{ $name }：{ $subject }
mail-for-operator = 你的服务器上有邮件需要你处理
mail-for-operator-detail = 请打开管理页面处理。命令“penpawn admin”会显示该页面的链接。
mail-state-awaiting = 发给你的邮件须经本站管理员允许后才会发出，因为同一来源在一天内填写了太多新地址。在此期间你可以在这里下棋。
mail-for-operator-waiting = 有发件人要写给的新地址超过了每日限额。
mail-for-operator-reported = 有收件人举报了邮件。
