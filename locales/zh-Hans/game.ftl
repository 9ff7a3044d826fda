## The state of a game, in pages and mail

player-name = { $name }
status-your-move = 轮到你走棋。
status-their-move = 轮到{ $side }走棋。
status-in-check = 你正被将军。
status-last-move = 上一步：{ $played }
draw-offered = { $opponent }提议和棋。
draw-claimable = { $reason ->
    [repetition] 同一局面已出现三次，你可以要求判和。
   *[move-limit] 已有五十步没有吃子或动兵，你可以要求判和。
}
status-losing-moves = 注意：走 { $moves } 会因重复局面而判负。
status-pocket = { $side }的持子：{ $pieces }。
status-checks-to-give = { $side }还需将军 { $count } 次。
pocket-empty = 无
pocket-piece = { $count } 个{ $pieces }
pocket-more = { $first }、{ $rest }
board-description = 从{ $side }一侧看的棋盘。FEN：{ $fen }

## Links

link-unknown = 这不是本服务器的链接。请检查是否复制完整。
link-replaced = 这个链接已被新链接取代。请查看这盘棋最新的邮件。
link-invitation-used = 这份邀请已被接受，且只能使用一次。接受的人已有自己的链接。
link-invitation-replaced = 这份邀请已被撤回。请向对方要一份新的。
link-half-open = 这个链接中属于另一方的后半部分不完整或已被更换。在这里只能替一方走棋。
link-only-invites = 这个链接是邀请。先接受邀请，就会得到可以下棋的链接。
link-only-watches = 这个链接只能观战。只有棋手自己的链接才能这样做。
game-gone = 本服务器上已经没有这盘棋了。

## Refused commands

game-stale = 对局在你上次查看之后有了变化。请看过之后再决定。
game-revision-unknown = 版本 { $cited } 比对局当前的版本 { $revision } 还新。请重新查看对局。
game-is-over = 对局已经结束。{ $outcome }
game-not-your-turn = 还没轮到你：现在该{ $side }走棋。
abort-too-late = 双方都已走棋，不能再中止对局。你可以认输或提和。
draw-not-offered = 对手目前没有提和。
draw-not-claimable = 这个局面不能要求判和。你可以提和。
draw-claim-off-turn = 只有轮到走棋的一方才能要求判和。
join-needs-invitation = 只有邀请才能被接受，而这个链接不是邀请。
invite-needs-creator = 只有发起对局的人才能邀请。
seat-is-taken = 这个座位已经有人了。

## Refused fields

name-too-long = 名字最多 { $most } 个字符，这个有 { $length } 个。
name-unprintable = 名字只能有一行，且不能含控制字符。
comment-too-long = 这段文字最多 { $most } 个字符，现在有 { $length } 个。
comment-unprintable = 这段文字不能包含控制字符。
comments-full = 本局留言已达上限（{ $most } 条或 1 MiB）。你仍然可以走棋，但不能附带留言。
message-empty = 留言是空的。
email-unreadable = “{ $text }”不是电子邮件地址。请只填一个地址，如 bo@example.org，不要带名字。
email-not-ascii = 地址中 @ 之前的部分必须是 ASCII 字符：许多邮件服务器只接受这种地址。
language-unreadable = “{ $text }”不是 en 或 zh-Hant 这样的语言标签。
time-zone-unknown = “{ $text }”不是 Asia/Shanghai 这样的时区名。
side-unknown = “{ $text }”不是棋局的一方。请从中选择：{ $known }。
moves-too-many = 一盘棋最多 { $most } 着，这里有 { $count } 着。
moves-refused = 第 { $number } 着“{ $text }”：{ $why }
moves-space-hint = { $why }请用逗号分隔着法，网址中的“+”要写成 %2B。
key-length = Idempotency-Key 必须有 { $least } 到 { $most } 个字符。随机的 UUID 就很合适。
key-reused = 这个 Idempotency-Key 已用于另一个请求。每个请求请用新的。

## Refused requests

request-field = { $field }：{ $why }
request-field-unreadable = { $cause }。
request-not-json = 请求内容不是有效的 JSON：{ $cause }。
request-not-object = 请求内容必须是用花括号括起的 JSON 对象。
request-not-text = 请求内容不是 UTF-8 文本。
request-broken = 请求内容没有完整送达。
request-no-field = 请求内容里没有应当包含原始邮件的“{ $field }”。
request-no-message = 请求内容不是一封邮件。请发送带邮件头的原始邮件。Mailgun 和 Postmark 有各自的路径。
request-too-large = 请求内容超过了 { $size }。
request-has-query = 这个请求的字段应放在 JSON 内容里，而不是网址里。
request-no-route = 这个网址下没有内容。
request-wrong-method = 这个网址只接受 { $methods }。
rate-wrong-links = 你的网络发来了太多错误的链接。请在 { $seconds } 秒后再试。
rate-work = 你的网络请求了太多长对局和图片。请在 { $seconds } 秒后再试。
rate-messages = 你的网络发来了太多消息。请在 { $seconds } 秒后再试。
rate-waiting = 你的网络有太多请求正在等待。请稍后重试。
rate-unread = 你的网络还没有读完之前的响应。请稍后重试。
rate-stored = 你的网络在笔记、比赛和俱乐部中保存的内容暂时过多。请在 { $seconds } 秒后重试。
rate-new-games = 你的网络请求了太多新对局和链接。请在 { $seconds } 秒后再试。
server-unavailable = 服务器暂时无法处理。请稍后再试。

## Takebacks, rematches and conditional moves

takeback-offered = { $opponent }请求悔棋。
takeback-no-move = 你还没有走过棋，无法悔棋。
takeback-answer-first = 对方已请求悔棋，请先答复。
takeback-not-offered = 对方没有请求悔棋。
rematch-offered = { $opponent }提议交换先后手再下一局。
rematch-not-offered = 对方没有提议再下一局。
rematch-too-early = 本局结束后才能提议再下一局。
rematch-no-opponent = 没有可以再下一局的对手，请另开新局。
lines-on-own-turn = 现在轮到你走，而预设着法要从对方的一步开始。请随这步棋一起提交，或走完再提交。
lines-too-many = 最多可以有 { $most } 条变化，这里有 { $count } 条。
lines-disagree = 第 { $first } 条和第 { $second } 条变化对 { $asked } 的应法不同，请只保留一条。
line-too-long = 一条变着最多{ $most }步，这一条有{ $count }步。
line-without-reply = 变着必须以对手的着法开始，以你的应着结束。

## Many games

email-needed = 请填写电子邮件地址。
link-expired = 这个链接已过期。请在“我的对局”重新申请。
my-games-asked = 如果这个地址在这里有对局，带链接的邮件已在路上。链接 24 小时内有效。
my-games-no-mail = 本服务器不发送邮件。如果这个地址在这里有对局，链接已写入文件，可以请管理员转交。
page-from-one = 页码从 1 开始。
cursor-unreadable = 这不是游标。请原样传入上一个应答中的 `next`。
lookup-too-many = 一次最多查询 { $most } 局，这次是 { $count } 局。
rate-streams = 你的网络已经打开了 { $most } 个事件流，请先关闭一些。
key-wrong = 这需要服务器的密钥，但密钥缺失或不正确。

## The computer

computer-name = 电脑 { $level } 级
computer-level = 电脑的级别必须是 1 到 8。
computer-has-no-address = 电脑不收邮件，请不要填写它的地址。
computer-seat = 这一方由电脑执子。它的链接只能认输或中止对局。
computer-too-many = 已有 { $most } 局电脑对电脑正在进行，请等其中一局结束后再试。
key-for-new-games = 这是私人服务器。开新局需要密钥，而密钥缺失或有误。
tablebase-title = 按残局库要求判定
tablebase-help = 如果残局库表明双方走最佳着法时是这个结果，对局立即结束，不考虑五十回合规则。要求不成立也没有损失。
tablebase-claim-win = 要求判胜
tablebase-option = 棋子很少时，可以要求按残局库的结果判定
tablebase-allowed = 可以按残局库要求判定。
tablebase-reminder = 棋子已经很少，你可以按残局库要求判胜或判和。
tablebase-none = 这台服务器没有残局库。管理员可以用 PENPAWN_SYZYGY 指定。
tablebase-only-chess = 只有标准国际象棋可以按残局库判定。
tablebase-not-agreed = 这盘棋开始时没有约定按残局库判定。
tablebase-off-turn = 只有轮到走棋的一方才能按残局库要求判定。
tablebase-too-many = 残局库里没有超过 { $most } 个棋子的局面。
tablebase-castling = 残局库里没有仍可易位的局面。
tablebase-missing = 这台服务器缺少 { $ending } 残局表，无法判定。请继续下棋。
tablebase-damaged = 这台服务器的相应残局表已损坏，无法判定。请继续下棋，并告知管理员。
tablebase-disagrees = 残局库的结果与此不符，对局继续。
game-own-mail-delayed = 邮件服务器故障或拒收，通知你走棋的邮件延误了。在此期间（最多 14 天）你不会超时。
game-their-mail-delayed = 邮件服务器故障或拒收，通知{ $opponent }走棋的邮件延误了。在此期间（最多 14 天）对方不会超时。
form-too-large = 表单最多可有 { $most } 个字段，除文件外最多 1 MiB。
sender-blocked = 本站管理员已禁止此网络或地址创建新对局。联系方式见“关于与隐私”页面。
operator-link-replaced = 此链接已被更换。命令“penpawn admin”会显示现在的链接。
chat-off = 本局已关闭留言。
reply-chat-off = 本局已关闭留言，所以你的话没有转达。
rematch-no-chat = 已关闭留言的对局不能再战。
game-corrected = 已更正：{ $counted }棋盘上的结果：{ $played }
game-with-move-silent = 随此着提和
game-show-up = 对手先走。请确认你已到场：这样对手若一直不走，你就因对方弃权获胜；否则双方都判负。
game-here = 我在
ruling-reason = 组织者的理由：{ $text }
mail-resumed = 组织者决定本局从原来的局面继续。
mail-subject-corrected = 结果已更正：{ $game }
mail-subject-resumed = 对局继续：{ $game }
game-ruled-again = 已更正：{ $counted }
line-numbered = 变着{ $number }：{ $why }
line-answered = 你已预设用{ $answer }应对{ $asked }。请先取消该预设。
