## Formats

system-round-robin = 單迴圈賽
system-double-round-robin = 雙迴圈賽
system-swiss = 瑞士制
system-swiss-of = 瑞士制，{ $count } 輪
system-team-match = 團體對抗賽
system-match = 兩人對抗賽
system-match-of = 兩人對抗賽，{ $count } 局
tournament-format = { $variant } · { $system } · { $clock }
tiebreak-name = { $id ->
    [wins] 勝局
    [sonneborn_berger] 索伯分
    [direct_encounter] 直勝
    [koya] 科亞分
    [buchholz] 對手分
   *[buchholz_cut1] 去低對手分
}
tiebreak-short-name = { $id ->
    [wins] 勝局
    [sonneborn_berger] 索伯分
    [koya] 科亞分
    [buchholz] 對手分
   *[buchholz_cut1] 去低對手分
}
tiebreak-explanation = { $id ->
    [wins] 獲勝的局數，包括對方棄權。
    [sonneborn_berger] 每位對手的積分乘以與其對局的得分，再求和。
    [direct_encounter] 仍然並列的棋手之間的對局成績。
    [koya] 與得分過半的棋手對局所得的積分。
    [buchholz] 所有對手的積分之和。
   *[buchholz_cut1] 去掉最低一位後，其餘對手的積分之和。
}

## Refusals

entry-needs-name = 需要填寫名稱。
entry-needs-team = 團體賽中每位棋手都需要填寫隊伍。
entry-third-team = 團體對抗賽只有兩隊：「{ $first }」和「{ $second }」。
entry-rating-range = 等級分最高為 { $most }。
entry-twice = 名單中已有姓名和郵箱都相同的人。
entry-name-taken = 已有同名的人報名。如果是你本人，可在「我的對局」找回連結；否則請在姓名中加以區分。
entry-own-token = 只有本人報名時才能提供棋手令牌。
entry-refused = 第 { $number } 位棋手：{ $why }
tournament-gone = 這項比賽已被刪除。
tournament-is-over = 比賽已經結束。
tournament-link-replaced = 這個連結已失效。如果這個位置仍屬於你，可在「我的對局」透過郵件取得新連結。
tournament-link-removed = 你已不在這項比賽中，此連結已失效。
tournament-invitation-used = 這份邀請已被使用。如果是你本人，請在同一瀏覽器的「我的對局」中繼續；否則請向組織者索取新的邀請。
tournament-needs-organiser = 只有組織者的連結可以這樣做。
tournament-needs-own-link = 這需要你本人的比賽連結。
tournament-needs-signup = 報名需要報名連結或組織者的連結。
tournament-needs-clock = 比賽必須計時，對局才能自行結束。
tournament-clock-must-end = 比賽中超時即判負，不能等待對方提出。
tournament-needs-two-teams = 團體對抗賽需要兩支隊伍。
tournament-teams-unequal = 兩隊人數必須相同，但「{ $first }」有 { $first_count } 人，「{ $second }」有 { $second_count } 人。
tournament-too-few = 比賽至少需要兩位棋手。
tournament-too-many-players = 共有 { $count } 位棋手，上限為 { $most } 位。瑞士制可容納的人數最多。
tournament-too-many-rounds = { $count } 位棋手的瑞士制最多 { $most } 輪。請減少輪數，或改用迴圈賽。
tournament-too-many-entries = 連同已退出者，一項比賽最多可有 { $most } 人報名。
tournament-full = 比賽已滿員（{ $most } 人）。
tournament-entries-closed = 報名已截止。
tournament-unknown-choice = 「{ $text }」不是以下選項之一：{ $known }。
tournament-tiebreak-unknown = 「{ $text }」重複了，或不是此賽制的破同分方法。可用的有：{ $known }。
tournament-field-unused = 賽制「{ $system }」不使用「{ $field }」。
tournament-count-range = 「{ $field }」必須是 1 到 { $most } 之間的數。
tournament-limit-range = 人數上限必須在 2 到 { $most } 之間。
tournament-delay-range = 對局最多延遲 { $most } 回合顯示。
tournament-closing-past = 截止日期已過。請設定更晚的日期，或不設日期。
tournament-player-unknown = 請給出 1 到 { $most } 之間的棋手編號。
tournament-game-unknown = 沒有這個編號的對局。比賽共有 { $count } 局。
tournament-applicant-unknown = 沒有這個編號的待審批報名。
tournament-no-abort = 比賽對局不能中止。你可以認輸，或退出比賽。
tournament-no-takebacks = 這項比賽不允許悔棋。
tournament-no-gifts = 這項比賽不允許贈送時間。
tournament-no-renaming = 比賽中須使用報名時的姓名。組織者可以更正。
tournament-no-annulling = 瑞士制、分組賽和淘汰賽根據已有結果編排後續對局，所以不能作廢對局。
tournament-no-bye = 只有在瑞士制還有輪次待編排時，才能給在賽棋手輪空。
tournament-no-return = 只有因棄權而暫停編排的瑞士制棋手可以回來。
tournament-no-deleting = 已開始的比賽須提前七天通知棋手後才能刪除。
tournament-log-full = 記錄已滿（{ $most } 條）。
tournament-announcements-full = 一項比賽最多釋出 { $most } 條公告。
reissue-tournament = 比賽中只有組織者可以給棋手發新連結。
form-not-a-date = 「{ $text }」不是日期。請寫成 2027-06-30 的形式。

## Rosters

roster-line = 第 { $line } 行：{ $why }
roster-none = 名單中沒有找到棋手。
roster-none-because = 沒有讀出任何棋手。{ $why }
roster-workbook = 這個活頁簿有密碼，或是 Excel 的舊格式。請另存為不帶密碼的 .xlsx，或貼上其中的儲存格。
roster-not-text = 這個檔案不是純文本。請從中複製名單後貼上。
roster-too-long = 名單最多 { $most } 行。
roster-unclosed = 有引號沒有閉合，這一行及被它包含的各行未能讀取。
roster-nobody = 「{ $text }」在姓名和郵箱的位置上沒有內容。
roster-no-address = { $name } 沒有郵箱地址。請補上，或自行轉交連結。
roster-no-name = 這個郵箱沒有姓名，請補上。
roster-odd-name = 「{ $name }」可能不只是姓名。請核對。
roster-twice = 與第 { $first } 行重複，已略去。
roster-skipped = 「{ $text }」未被當作棋手。
roster-rating = 「{ $text }」不是等級分，已略去。
roster-count = { $count } 位棋手，{ $addresses } 位有郵箱
roster-paste = 貼上棋手名單
roster-example = 張三 zhangsan@example.org
roster-help = 可以是電子表格的單元格、郵件的收件人，或每行一個姓名。發出任何郵件之前，你都可以先核對名單。
roster-file = 或選擇檔案（.xlsx、.ods、CSV、文本或電子名片）
roster-preview = 核對名單
roster-more = 新增更多棋手
roster-drop = 略去

## Setting up

setup-title = 新比賽
setup-introduction = 貼上名單，核對後即可開賽。任何人都不需要賬號。
setup-name = 比賽名稱
setup-format = 賽制
setup-round-robin-help = 每兩人下一局，同時開始。最多 40 人。
setup-double-help = 每兩人下兩局，各執先手一次。
setup-swiss-help = 每輪一局，積分相近者相遇。最多 500 人。
setup-team-help = 兩支隊伍，每臺兩局。
setup-match-help = 兩位棋手，同時下多局。
setup-rounds = 輪數（瑞士制通常 5 輪，兩人對抗賽 2 輪）
setup-more = 截止日期、休假及其他規則
setup-closes = 截止日期
setup-round-days = 每輪天數
setup-delay = 公開對局延遲顯示的回合數
setup-takebacks = 允許悔棋
setup-gifts = 允許贈送時間
setup-encounter = 同分時先比較直勝
setup-organiser = 你（組織者）
setup-organiser-help = 你的連結會發到這個郵箱，丟失後也可憑它找回。
setup-organiser-plays = 如果你也參賽，請把自己列入名單。
setup-start = 開始比賽
setup-open = 稍後開始，先接受報名
setup-start-help = 開賽時，每位棋手會收到一封郵件，列出其對局和連結。
setup-no-mail = 這臺伺服器不發郵件。你會得到每位棋手的連結，請自行轉交。

## A tournament's page

tournament-unnamed = 一位前棋手
tournament-game = { $white } – { $black }，第 { $round } 輪
tournament-round = { $name }，第 { $round } 輪
tournament-open = 尚未開始，目前有 { $count } 位棋手
tournament-in-round = 第 { $round } 輪進行中
tournament-running = 已結束 { $done } 局，共 { $all } 局
tournament-winners = 冠軍：{ $names }
tournament-place = { $players } 人中第 { $rank } 名，積分 { $points }。
tournament-as-player = 你以 { $player } 的身份參賽
tournament-as-organiser = 由你組織
tournament-past = 往屆比賽
tournament-table = 積分表
tournament-boards = 進行中的對局
tournament-earlier-games = 前面的對局
tournament-rules = 規則
tournament-tiebreaks = 積分相同時，依次比較：
tournament-log = 記錄
tournament-whole-log = 全部記錄
tournament-pgn = 全部對局（PGN）
tournament-csv = 積分表（CSV）
tournament-trf = 國際棋聯報告（TRF）
tournament-public-link = 公開頁面
tournament-public-link-help = 任何人都可以用這個連結觀看。它不顯示郵箱，也不能作任何更改。
tournament-overdue = 截止日期已過，仍有對局未結束。
tournament-overdue-help = 請逐局裁定，或推遲日期。在此之前對局照常進行。
tournament-watch = 檢視對局
tournament-you-play = 你以 { $name } 的身份參賽。
tournament-applying = 你已報名，正等待組織者批准。
tournament-you-left = 你已退出這項比賽。
tournament-absent-help = 你上一局棄權了，除非你要求繼續，否則不再為你編排對局。
tournament-return = 繼續參賽
tournament-confirm-help = 確認參賽後，每局輪到你走時都會通知你。
tournament-confirm = 我參加
tournament-decline = 不參加
tournament-invited = 組織者在這項比賽中為你留了位置。
tournament-sign-up = 報名
tournament-own-rating = 你的等級分（如有）
tournament-email-help = 填寫郵箱後，輪到你走時會收到通知。只有組織者能看到它。
tournament-keep-link = 不會有郵件帶你回到這裡，請收藏此頁。
tournament-own-settings = 你的連結和郵箱
tournament-own-link-help = 請勿外傳：拿到它的人都能以你的身份操作。
tournament-rotate-help = 連結被別人拿到時使用。舊連結將失效。
tournament-withdraw = 退出比賽
tournament-withdraw-help = 已結束的對局保留成績，其餘按棄權判負。只有組織者能撤銷。
tournament-withdraw-button = 退賽
home-tournaments = 比賽和俱樂部
game-forfeit-at = 雙方各走一步後開始計時。若不走棋，{ $player }按棄權判負的時間：
rules-no-show = 未在{ $time }內走出第一步者，該局判棄權負。雙方都未到場則均判負。
rules-courtesies = { $takebacks ->
    [yes] 允許
   *[no] 不允許
}悔棋，{ $gifts ->
    [yes] 允許
   *[no] 不允許
}贈送時間。
rules-delay = 進行中的對局延遲 { $count } 回合顯示。
rules-organiser = 由 { $name } 組織。對於持有自己連結的棋手，組織者不能檢視其私人內容，也不能代走。
rules-closing = 此後仍未結束的對局可由組織者裁定：
table-rank = 名次
table-number = 編號
table-name = 姓名
table-email = 郵箱
table-rating = 等級分
table-team = 隊伍
table-points = 積分
table-round = 第{ $round }輪
table-board = 臺次
table-opponent = 對手
table-deviation = 偏差
table-games = 局數
table-withdrawn = （已退賽）
table-legend = 勝得 { $win } 分，和得 { $draw } 分。F 表示棄權，* 表示進行中。點選結果可檢視對局。
table-legend-rounds = { $scores }結果前是對手編號和所執一方，橫線表示輪空。
log-started = 比賽開始。
log-announced = 組織者釋出公告：
log-adjudicated = 組織者裁定 { $game }：{ $result }。
log-corrected = 組織者將 { $game } 的結果由 { $earlier } 更正為 { $result }。
log-entered-late = { $player } 中途加入。
log-renamed = 有人以另一個姓名接受了邀請：{ $player }。
log-left = { $player } 退賽。
log-withdrawn = 組織者讓 { $player } 退賽。
log-annulled = 組織者讓 { $player } 退賽，並取消其全部對局成績。
log-absent = { $player } 棄權，除非本人要求，不再編排。
log-returned = { $player } 恢復編排。
log-replayed = 此前該位置棄權的對局由 { $player } 重下。
log-bye = 組織者安排 { $player } 下一輪輪空，按和棋計分。
log-new-link = 組織者更換了 { $player } 的連結。
log-substituted = 組織者讓 { $player } 替補 { $former }。
log-closing-moved = 組織者將截止日期設為 { $at }。
log-closing-lifted = 組織者取消了截止日期。
log-ended-early = 因已到截止日期或無法繼續編排，比賽提前結束。

## Organising

manage-title = 管理
manage-help = 要裁定或更正對局，請點選積分表中的結果。要讓棋手退賽或替補，請點選其姓名。
manage-players = 棋手
manage-add = 新增棋手
manage-unreached = 有 { $count } 位棋手未能通過郵件聯絡到。請私下把各自的連結轉交給本人，連結只能使用一次。
manage-invitation = 邀請連結：
manage-signup-link = 報名連結
manage-signup-help = 開賽前，任何拿到它的人都可以報名。
manage-limits = 人數上限與審批
manage-max-players = 人數上限
manage-approval = 報名須經我批准
manage-applicant = 申請參賽：
manage-approve = 批准
manage-turn-down = 拒絕
manage-announce = 公告
manage-announce-button = 發給所有棋手
manage-note = 理由（所有人可見，可不填）
manage-substitute = 換上替補
manage-substitute-help = 你填寫的人將接手對局和成績，但不含筆記和留言，此前的連結全部失效。如果是連結落到了別人手裡，請填寫原來的姓名。
manage-withdraw = 讓這位棋手退賽
manage-annul = 取消其全部對局成績，任何人都不從中得分
manage-return = 恢復編排
manage-bye = 輪空
manage-bye-button = 下一輪輪空，按和棋計分
manage-has-bye = 下一輪輪空。
manage-club = 用這些棋手建立俱樂部
manage-delete = 刪除比賽
manage-delete-button = 永久刪除
reach-appeared = 已到場。
reach-not-yet = 開賽時發郵件通知。
reach-waiting = 郵件正在傳送。
reach-sent = 已發郵件，尚未到場。
reach-held = 受未確認郵箱的每日發信上限所限，郵件暫緩傳送。
reach-refused = 郵件未能送達：{ $reply }
reach-no-address = 沒有郵箱地址。
reach-no-mail-server = 這臺伺服器不發郵件。
ruling-adjudicate = 結束這局棋
ruling-correct = 更正比分
ruling-win = { $player } 勝
ruling-draw = 和棋
ruling-forfeit = { $player } 因對方棄權獲勝
ruling-double-forfeit = 雙方棄權，均不得分
ruling-button = 確定結果
ruling-help = 它會寫入所有人可見的紀錄，並通知雙方。

## Mail

mail-subject-fixture = { $name } 第 { $round } 輪
mail-forfeit-at = 雙方各走一步後開始計時。請在 { $at } 前走出第一步，否則按棄權判負。
bulletin-organiser = { $name }：你的組織者連結
bulletin-organiser-lead = 用它可以檢視已聯絡到誰、釋出公告和裁定對局。丟失後可在「我的對局」找回。
bulletin-club-lead = 用它可以修改會員名單和舉辦比賽。丟失後可在「我的對局」找回。
bulletin-do-not-forward = 請勿轉發此郵件：拿到其中連結的人都能以你的身份操作。
bulletin-applicants = { $name }：有 { $count } 人等待你批准
bulletin-closing = { $name }：已到截止日期，還有 { $count } 局未結束
bulletin-link = { $name }：你的連結
bulletin-started = { $name } 已開賽
bulletin-round = { $name }：第 { $round } 輪已開始
bulletin-reminder = 提醒：你在 { $name } 的對局正等著你
bulletin-announcement = { $name }：組織者的公告
bulletin-removed = { $name }：組織者已將你移出名單
bulletin-absent = { $name }：你還繼續參賽嗎？
bulletin-end = { $name } 已結束
bulletin-for = { $player }，你好：
bulletin-entered = 你已被列入這項比賽。方便時再走棋即可，無需註冊。
bulletin-entered-by = { $organiser } 已將你列入這項比賽。方便時再走棋即可，無需註冊。
bulletin-games = { $count ->
    [0] 這一次你沒有對局。
   *[other] 你有 { $count } 局棋，都在這個連結裡。
}
bulletin-game = 第 { $round } 輪：執{ $side }，對 { $opponent }
bulletin-forfeit = 你執先手的對局，請在 { $at } 前走出第一步，否則按棄權判負。
bulletin-closes = 到 { $at } 仍未結束的對局可由組織者裁定。
bulletin-decline = 如果你不想參賽，請開啟連結婉拒，以免別人等你。只有組織者能撤銷。
bulletin-no-moves-by-reply = 回覆這封郵件不會走棋。請用按鈕開啟你的對局。
bulletin-announcement-waits = 請按按鈕閱讀。
bulletin-quote = 組織者說：
bulletin-open = 開啟比賽
bulletin-open-club = 開啟俱樂部
bulletin-left = { $name }：有棋手退賽
bulletin-left-detail = 其對局已按棄權處理。如有替補人選，請在積分表中點選該棋手的姓名。目前已退賽的有：
bulletin-replaced = { $name }：組織者更換了你的連結
bulletin-replaced-detail = 你原來的連結已失效，此郵箱也不再收到相關郵件。如果這不是你的要求，請聯絡組織者。
tournament-other-entrant = 該棋手已是本次比賽的另一位參賽者。每位參賽者都需要有自己的棋手身分。
correction-erased = 這位棋手已刪除自己的姓名，無法更正。
correction-has-come = 這位棋手已用過自己的連結，只有本人能更改地址。如果連結落到了別人手裡，請用替補換上正確的人。
correction-needs-club = 這位棋手是俱樂部會員，只有俱樂部的主辦人才能更正其姓名或信箱，或終止其連結。
log-amended = 組織者更正了 { $player } 的姓名或地址。
manage-correct = 更正名字、地址或等級分
manage-correct-help = 仍是同一位棋手，不會遺失任何內容。更正適用於其所有對局和俱樂部。
roster-members-help = 每一行是一個人，等級分跟隨該行。只在更正時修改某一行；新成員請另加一行。參加過比賽的會員自行更改地址。
bulletin-handover = { $name }：請你接手俱樂部
tournament-address-elsewhere = 這一局已結束。請在比賽頁面或「我的對局」的設定中更改地址。
reach-awaiting = 此人的郵件正在等待許可。
bulletin-some-tournament = 你的比賽
bulletin-some-club = 你的俱樂部
log-game-deleted = 本站管理員刪除了第 { $number } 局。除非主辦者另行判定結果，雙方均不得分。
manage-awaiting = 你在一天內寫給了太多新地址，其餘郵件須經本站管理員允許後才會寄出。請聯絡管理員，或自行轉交連結。
roster-crowd = 你的郵件每天最多寄往 { $most } 個本站的新地址。超出的須經管理員允許，你會得到可自行轉交的連結。
reach-operator = 如何聯絡管理員
roster-workbook-damaged = 這不是 .xlsx 或 .ods 活頁簿，或者檔案已損壞、設有密碼。請從中複製名單再貼上。
roster-workbook-too-large = 這個活頁簿解壓後太大。名單最多 1 MiB 文字、2,000 列。請複製棋手所在的儲存格再貼上。
roster-sheet-unknown = 活頁簿中沒有工作表「{ $text }」。現有：{ $known }。
roster-sheets-unread = 只讀取了工作表「{ $sheet }」。其他工作表：{ $others }。
roster-empty-card = 這張名片沒有姓名也沒有郵箱，已略去。
roster-column = 第 { $number } 欄（「{ $text }」）
roster-two-columns = { $what }：採用了{ $taken }，但也可能是{ $other }。請核對。
roster-column-guessed = { $what }：採用了{ $column }，這只是推測。請核對。
roster-maybe-ratings = { $column }中的數字沒有當作等級分。如果是等級分，請選擇這一欄。
roster-years = 姓名後面的數字看起來都是出生年份，沒有當作等級分。
roster-use-unknown = 「{ $text }」不是欄的用途。可選：{ $known }。
roster-too-many-uses = 指定了 { $given } 欄的用途，但名單只有 { $found } 欄。
roster-use = { $id ->
    [name] 姓名
    [given-name] 名
    [middle-name] 中間名
    [family-name] 姓
    [email] 郵箱
    [rating] 等級分
    [team] 隊伍
   *[none] 不使用
}
roster-reading = 名單的讀取方式
roster-column-number = 第 { $number } 欄
roster-sheet = 工作表
roster-read-again = 按這種方式讀取
roster-read-again-help = 這會取代來自該名單的各列，所以請在修改之前進行。
roster-half-names = 只把{ $taken }當作姓名。如果姓名的其餘部分在{ $other }，請把它也選上。
roster-bare-formula = 這一列有公式未儲存計算結果，已按空白讀取。可能還有其他這樣的公式。請用試算表軟體開啟活頁簿並重新儲存。
appeal-title = 寫信給組織者
appeal-help = 只有組織者能看到，不會通知對手。
appeal-report = 檢舉
appeal-report-help = 組織者只會看到這一則留言，看不到其他留言。不會通知對手。
appeal-text = 你想說的話
appeal-text-optional = 補充說明（可不填）
appeal-send = 寄給組織者
appeal-own = 你已寄出的內容
appeal-waiting = 尚未答覆。答覆會顯示在這裡。
appeal-reported = 被檢舉的對手留言：
appeal-answer = 你的答覆
appeal-answered = 組織者已答覆：
appeals-answered = 已答覆的來信
appeal-from = { $player } 就對局（{ $game }）來信。
appeal-no-organiser = 這局棋不屬於任何比賽或俱樂部，所以沒有組織者。
appeal-no-message = 對手沒有發過這個編號的留言。
appeal-too-many = 請等待組織者答覆。最多只能有 { $most } 封來信等待答覆。
appeal-unknown = 沒有這個編號的來信。
reinstate-title = 恢復對局
reinstate-help = 對局從原來的局面繼續，並通知雙方。
reinstate-time = 行棋方的時間（可不填）
reinstate-played-out = 這局棋是在棋盤上或由棋手自己結束的，不能繼續。你可以更正比分。
reinstate-running = 這局棋仍在進行。
reinstate-withdrawn = { $player } 已退賽。請先撤銷退賽。
reinstate-too-late = 下一階段已根據這個結果編排，本局不能繼續。
ruling-none = 這局棋沒有可撤銷的裁決。
ruling-undo = 撤銷裁決
ruling-undo-help = 如果對局因裁決而結束，則繼續進行；否則恢復原來的結果。
bye-none = 這位棋手沒有獲得輪空。
manage-undo-bye = 撤銷輪空
manage-restore = 撤銷退賽
manage-restore-help = 因退賽而判負的對局將從原來的局面繼續。
manage-no-shows = 以下對局雙方都未到場，均判棄權負。你可以恢復對局或更正比分。
manage-chat = 允許棋手互相留言
manage-back = 返回管理頁面
manage-webhooks = 把結果通知聊天群或程式
manage-members-enter = 俱樂部會員可在俱樂部頁面一鍵報名。
manage-open-to-members = 會員可在俱樂部頁面報名
reach-card = 有會員卡，可由此進入。
draft-none = 沒有等待審核的輪次。
draft-two-players = 請選擇本輪中兩位不同的棋手。
draft-have-met = { $white } 和 { $black } 已經交過手。
draft-title = 審核第 { $round } 輪
draft-waiting = 第 { $round } 輪正在審核
draft-goes-out = 尚未通知棋手。如果你不操作，本輪將於 { $at } 發布。
draft-bye = 輪空得分：
draft-publish = 發布本輪
draft-swap = 交換兩位棋手
draft-swap-help = 兩人互換位置；同一局的兩人則互換先後手。此操作會記入紀錄。請最後再交換：輪空、報名或退賽都會重新編排本輪。
draft-one = 這位棋手
draft-other = 與這位
officials-title = 協辦人
officials-and-captains = 協辦人和隊長
officials-help = 每人都有自己的連結，紀錄會註明是誰操作的。協辦人除任命、刪除和列印卡片外什麼都能做。更換你自己的連結或地址會終止所有任命。
official-captain = 隊長：
official-dismiss = 解除任命
official-pass-on = 對方尚未使用連結。你可以轉交這個連結：
official-team = 若為隊長：所在隊名
official-appoint = 任命
official-needs-organiser = 只有組織者能這樣做，協辦人不能。
official-too-many = 協辦人和隊長同時最多 { $most } 位，累計最多 { $ever } 位。
official-name-taken = 已有組織者或隊長使用這個名字。紀錄需要能區分他們。
official-unknown = 沒有這個編號的協辦人或隊長。
official-link-ended = 這項任命已終止。請聯絡組織者。
official-unnamed = 一位前任工作人員
captain-help = 作為隊長，你可在開賽前為本隊報名並排定台次。
captain-own-team = 隊長只能在開賽前為本隊棋手報名、除名和排序。
captain-whole-team = 請列出同一隊每位棋手的編號，各一次。
tournament-as-captain = 你是隊長
teams-title = 隊伍
teams-own = 你的隊伍
teams-help = 兩隊第一台對第一台，第二台對第二台，依此類推。兩隊人數必須相同。
teams-raise = 上移
teams-drop = 除名
public-link-replaced = 這個連結已被更換。請向組織者索取新連結。
public-links-title = 更換公開連結
public-links-help = 所有觀戰和報名連結都將失效，包括單局的連結；如在俱樂部操作，則包括其所有比賽。棋手自己的連結不變。
deletion-notice = 組織者將於 { $at } 將其連同所有對局刪除。在此之前，你可以從比賽頁面下載棋譜。
deletion-help = 現在就會通知棋手。七天後將連同所有對局永久刪除。在此之前你可以取消。
deletion-plan = 七天後刪除
deletion-keep = 取消刪除
tournament-terms-fixed = 這只能在開賽前更改。
tournament-no-winner = 沒有獲勝者
friendly-no-tournament = 這些是俱樂部會員自行約定的對局，不是比賽。
friendly-game = { $white } – { $black }
system-groups = 分組賽加決賽
system-groups-of = { $size } 人一組加決賽
system-knockout = 淘汰賽
system-rated-friendly = 計分挑戰
system-friendly = 友誼對局
stage-group = 第 { $number } 組
stage-final = 決賽
knockout-round = { $players ->
    [2] 決賽
    [4] 準決賽
   *[other] { $players } 強賽
}
bracket-title = 對戰表
bracket-bye = 輪空
groups-size-range = 每組須有 2 到 { $most } 位棋手。
groups-qualifiers-range = 每組可晉級 1 到 { $most } 人。
groups-only-one = { $count } 位棋手只夠一個 { $size } 人組。請增加棋手，或改設循環賽或更小的組。
groups-too-small = { $count } 位棋手時有一組只有 { $smallest } 人，卻要晉級 { $qualifiers } 人。請增加棋手或減少晉級人數。
groups-final-too-large = { $groups } 個組會使決賽超過 { $most } 人。請擴大每組人數或減少晉級人數。
opening-needs-start = 這個棋種有多種初始局面。請指定一個作為開局的起點。
opening-too-long = 指定開局雙方合計最多 { $most } 步。
rules-engines = 允許使用引擎。
rules-no-engines = 不允許使用引擎。
rules-no-chat = 棋手之間的留言已關閉。
rules-opening = 每局都從 { $moves } 開始。
rules-named-opening = 每局都從 { $moves }（{ $name }）開始。
rules-groups = 每組最多 { $size } 人進行循環賽，各組前 { $qualifiers } 名再進行循環決賽。無法破同分時，種子靠前者晉級。
rules-knockout = 每場對抗同時下兩局。打平則再下兩局，仍平則種子靠前者晉級。
setup-groups-help = 先分組循環，優勝者再相遇。最多 256 人。
setup-knockout-help = 每場兩局，負者出局。最多 256 人。
setup-group-size = 每組最多人數
setup-qualifiers = 每組晉級人數
setup-opening = 每局的指定開局著法
setup-first-move = 第一步的時限
setup-no-chat = 關閉棋手之間的留言
setup-engines = 允許使用引擎
setup-review = 每輪發布前先由我審核
setup-open-to-members = 讓會員自行報名
setup-open-to-members-help = 若由會員自行報名，則不使用上面的名單。
log-by-organiser = 組織者
log-restored = { $player } 重新參賽，被判棄權的對局繼續進行。
log-reinstated = { $game } 已恢復。
log-ruling-undone = { $game } 的裁決已撤銷。
log-bye-undone = { $player } 的輪空已撤銷。
log-rerated = { $player } 的等級分由 { $earlier } 改為 { $rating }。
log-swapped = 下一輪編排中交換了 { $player } 和 { $other }。
log-chat-on = 棋手之間的留言已開啟。
log-chat-off = 棋手之間的留言已關閉。
log-captain = { $name } 成為 { $team } 的隊長。
log-appointed = { $name } 成為協辦人。
log-dismissed = { $name } 的任命已終止。
log-deletion = 已通知將於 { $at } 刪除。
log-deletion-off = 刪除已取消。
bulletin-member-lead = 它以你的身分開啟俱樂部頁面，那裡有消息、比賽和挑戰。連結長期有效，請保留這封郵件。
bulletin-official = { $name }：你的協辦人連結
bulletin-official-lead = 組織者請你協助。用這個連結可以裁決對局和進行更改，紀錄會註明是你操作的。
bulletin-captain = { $name }：你的隊長連結
bulletin-challenge = { $name }：有會員向你挑戰
bulletin-challenge-lead = { $opponent } 想和你下一局。請在俱樂部頁面接受或婉拒。
bulletin-open-game = 開啟對局
bulletin-deletion = { $name } 即將被刪除
bulletin-no-shows = { $name }：有對局雙方都未到場
bulletin-draft = { $name }：第 { $round } 輪等你審核
bulletin-appeal = { $name }：有棋手來信
bulletin-answer = { $name }：組織者已答覆你
bulletin-revised = { $name }：最終名次已更正
bulletin-friendly = { $name }：你的對局已開始
bulletin-next-games = { $name }：你的下一批對局已開始
bulletin-friendly-game = 執{ $side }對 { $opponent }
bulletin-show-up = 請在 { $at } 前開啟連結確認參賽。否則若對手一直不走，雙方都判負。
stage-waits = 下一階段要到 { $at } 才編排，以便你先恢復這些對局或更正比分。
stage-waits-rule = 此類對局結束後三天內不會編排下一階段。編排之後，對局便不能繼續。
stage-pair-now = 現在就繼續
ruling-too-late = 下一階段已編排。更正只改變本局比分，不改變晉級者。
ruling-rated = 未進行的對局請選棄權：只有棄權不計入俱樂部等級分。
setup-handicap-help = 由後手讓子。無論等級分高低，棋手輪流執後手。
captain-no-members = 你報名的人以訪客身份參賽。只有組織者能為俱樂部會員報名。
rules-cards = 有人用卡片參賽。卡片由俱樂部組織者列印，因此組織者可以檢視並代走他們的對局。
bulletin-removed-detail = 你在其中不會再有對局。如有誤，組織者可以撤銷。
stage-is-waiting = 下一階段正等待組織者處理，最多三天
