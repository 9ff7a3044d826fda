## Mail

mail-subject = 与{ $opponent }的{ $variant }对局（编号 { $tag }）
mail-subject-unnamed = { $variant }对局（编号 { $tag }）
mail-unnamed = { $side }

mail-link = 这是你的{ $variant }对局链接。
mail-invitation = { $opponent }邀请你下一盘{ $variant }。
mail-turn = 轮到你了：{ $opponent }走了 { $played }
mail-address-changed = 这盘棋不再向你的地址发送邮件。
mail-invitation-failed = 你的邀请未能送达。
mail-conditional = 已走出你的预设着法：{ $played }
mail-message = { $opponent }给你发来了留言。
mail-takeback-declined = { $opponent }不同意你悔棋。
mail-taken-back = { $opponent }同意悔棋，你的着法已收回。
mail-rematch = 你和{ $opponent }的新一局已经开始。
mail-reminder-clock = 提醒：轮到你走棋，你的棋钟正在计时。
mail-reminder-start = 提醒：这局棋还没有开始。
mail-reminder-silence = 提醒：{ $opponent }等你走棋已有两周。
mail-reprieve = 服务器曾有一段时间无法使用，所以给你延长了时间。
mail-time-given = { $opponent }给你加了时间。
mail-leave = { $opponent }请假到 { $at }，其棋钟已暂停。
mail-back = { $opponent }已销假。
mail-my-games = 你的对局
mail-digest = 你有 { $count } 局棋有新动态

mail-status = 你是{ $side }。{ $status }
mail-end = 你作为{ $side }与{ $opponent }的对局已经结束。
mail-how-it-works = 无需账号：链接就是你的座位。
mail-address-changed-detail = 持有你链接的人更改或删除了你座位的地址，之前寄到这里的链接都已失效。如果不是你本人所为，说明你的链接已落入他人之手，请告诉你的对手。
mail-invitation-failed-detail = 邮件服务器没有接收寄给你对手的邮件。请打开对局查看原因并更正地址，或者取得一个链接自己转交。
mail-comment = { $opponent }说：
mail-comment-waits = 请打开对局阅读留言。
mail-legend = 大写字母是{ $first }的棋子，方括号标出上一步。
mail-recent-moves = 最近的着法：{ $moves }
mail-button-move = 去走棋
mail-button-open = 打开对局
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
mail-state-ok = 没有待发的邮件，也没有邮件被退回。
mail-state-waiting = 有邮件正在等待发送。
mail-state-no-address = 没有填写地址，所以不发送邮件。
mail-state-off = 这盘棋的邮件已关闭。如果是从邮件里关闭的，可以用那封邮件末尾的链接重新开启。
mail-state-stopped = 这个地址已停收本服务器的所有邮件。用以前任何一封邮件末尾的链接可以恢复。
mail-state-blocked = 这个地址被拒收，因此不再向它发送邮件。邮件服务器的答复：{ $reply }
mail-state-failed = 最近一封邮件未能送达。邮件服务器的答复：{ $reply }

## Playing by reply

reply-hint-move = 也可以直接回复，把着法单独写成一行。{ $how }其余文字会转给对方。只有着法走不了时才会收到答复。
reply-hint-other = 你可以回复“棋盘”或“帮助”，也可以用“留言：”开头给对方留言。
reply-hint-offer = 要答复对方的提议，请回复“同意”或“拒绝”。{ $more }
reply-answer = { $text }
reply-board = 这是当前的局面。
reply-help = 用邮件下棋的方法如下。
reply-refused = 你的回复没有生效。{ $why }
reply-last-answer = { $why }今天再有不生效的回复，将不再答复。
reply-empty = 除了引文，没有找到别的文字。请写在邮件最上方。
reply-no-order = 它以“{ $text }”开头，但没有哪一行只写着法或指令。
reply-doubt = 无法确定你是否真要“{ $text }”。请只发送一步棋或一条指令。
reply-doubt-because = 因为还写了“{ $cause }”，无法确定你是否真要“{ $text }”。请只发送一步棋或一条指令。
reply-old = 它回复的是之前回合的邮件，或链接已被更换的邮件。请改为回复这一封。
reply-no-offer = 对方目前没有任何提议。
reply-two-offers = 对方有两项提议。请写明“同意和棋”“同意悔棋”“拒绝和棋”或“拒绝悔棋”。
reply-too-large = 它超过了 10 MiB。请去掉附件再发。
reply-too-deep = 它的内容嵌套超过 { $most } 层。请用纯文本发送。
reply-legal-moves = 可走的着法：{ $moves }
reply-commands = 请把下列之一单独写成一行：着法、“认输”、“提和”（也可以跟在着法后）、“同意”、“拒绝”、“要求判和”、“要求判胜”、“悔棋”、“再下一局”、“棋盘”、“帮助”或“退订”。其余文字会转给对方。只想留言时，请以“留言：”开头。
mail-new-link = 服务器管理员更换了你这盘{ $variant }的链接。旧链接已失效，这是你的新链接。
