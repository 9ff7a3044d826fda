## The state of a game, in pages and mail

player-name = { $name }
status-your-move = 輪到你走棋。
status-their-move = 輪到{ $side }走棋。
status-in-check = 你正被將軍。
status-last-move = 上一步：{ $played }
draw-offered = { $opponent }提議和棋。
draw-claimable = { $reason ->
    [repetition] 同一局面已出現三次，你可以要求判和。
   *[move-limit] 已有五十步沒有吃子或動兵，你可以要求判和。
}
status-losing-moves = 注意：走 { $moves } 會因重複局面而判負。
status-pocket = { $side }的持子：{ $pieces }。
status-checks-to-give = { $side }還需將軍 { $count } 次。
pocket-empty = 無
pocket-piece = { $count } 個{ $pieces }
pocket-more = { $first }、{ $rest }
board-description = 從{ $side }一側看的棋盤。FEN：{ $fen }

## Links

link-unknown = 這不是本伺服器的連結。請檢查是否複製完整。
link-replaced = 這個連結已被新連結取代。請檢視這盤棋最新的郵件。
link-invitation-used = 這份邀請已被接受，且只能使用一次。接受的人已有自己的連結。
link-invitation-replaced = 這份邀請已被撤回。請向對方要一份新的。
link-half-open = 這個連結中屬於另一方的後半部分不完整或已被更換。在這裡只能替一方走棋。
link-only-invites = 這個連結是邀請。先接受邀請，就會得到可以下棋的連結。
link-only-watches = 這個連結只能觀戰。只有棋手自己的連結才能這樣做。
game-gone = 本伺服器上已經沒有這盤棋了。

## Refused commands

game-stale = 對局在你上次檢視之後有了變化。請看過之後再決定。
game-revision-unknown = 版本 { $cited } 比對局當前的版本 { $revision } 還新。請重新檢視對局。
game-is-over = 對局已經結束。{ $outcome }
game-not-your-turn = 還沒輪到你：現在該{ $side }走棋。
abort-too-late = 雙方都已走棋，不能再中止對局。你可以認輸或提和。
draw-not-offered = 對手目前沒有提和。
draw-not-claimable = 這個局面不能要求判和。你可以提和。
draw-claim-off-turn = 只有輪到走棋的一方才能要求判和。
join-needs-invitation = 只有邀請才能被接受，而這個連結不是邀請。
invite-needs-creator = 只有發起對局的人才能邀請。
seat-is-taken = 這個座位已經有人了。

## Refused fields

name-too-long = 名字最多 { $most } 個字元，這個有 { $length } 個。
name-unprintable = 名字只能有一行，且不能含控制字元。
comment-too-long = 這段文字最多 { $most } 個字元，現在有 { $length } 個。
comment-unprintable = 這段文字不能包含控制字元。
comments-full = 本局留言已達上限（{ $most } 條或 1 MiB）。你仍然可以走棋，但不能附帶留言。
message-empty = 留言是空的。
email-unreadable = 「{ $text }」不是電子郵件地址。請只填一個地址，如 bo@example.org，不要帶名字。
email-not-ascii = 地址中 @ 之前的部分必須是 ASCII 字元：許多郵件伺服器只接受這種地址。
language-unreadable = 「{ $text }」不是 en 或 zh-Hant 這樣的語言標籤。
time-zone-unknown = 「{ $text }」不是 Asia/Taipei 這樣的時區名。
side-unknown = 「{ $text }」不是棋局的一方。請從中選擇：{ $known }。
moves-too-many = 一盤棋最多 { $most } 著，這裡有 { $count } 著。
moves-refused = 第 { $number } 著「{ $text }」：{ $why }
moves-space-hint = { $why }請用逗號分隔著法，網址中的「+」要寫成 %2B。
key-length = Idempotency-Key 必須有 { $least } 到 { $most } 個字元。隨機的 UUID 就很合適。
key-reused = 這個 Idempotency-Key 已用於另一個請求。每個請求請用新的。

## Refused requests

request-field = { $field }：{ $why }
request-field-unreadable = { $cause }。
request-not-json = 請求內容不是有效的 JSON：{ $cause }。
request-not-object = 請求內容必須是用花括號括起的 JSON 物件。
request-not-text = 請求內容不是 UTF-8 文字。
request-broken = 請求內容沒有完整送達。
request-no-field = 請求內容裡沒有應當包含原始郵件的「{ $field }」。
request-no-message = 請求內容不是一封郵件。請傳送帶郵件標頭的原始郵件。Mailgun 和 Postmark 有各自的路徑。
request-too-large = 請求內容超過了 { $size }。
request-has-query = 這個請求的欄位應放在 JSON 內容裡，而不是網址裡。
request-no-route = 這個網址下沒有內容。
request-wrong-method = 這個網址只接受 { $methods }。
rate-wrong-links = 你的網路發來了太多錯誤的連結。請在 { $seconds } 秒後再試。
rate-work = 你的網路請求了太多長對局和圖片。請在 { $seconds } 秒後再試。
rate-messages = 你的網路發來了太多訊息。請在 { $seconds } 秒後再試。
rate-waiting = 你的網路有太多請求正在等待。請稍後重試。
rate-unread = 你的網路還沒有讀完之前的回應。請稍後重試。
rate-stored = 你的網路在筆記、比賽和俱樂部中儲存的內容暫時過多。請在 { $seconds } 秒後重試。
rate-new-games = 你的網路請求了太多新對局和連結。請在 { $seconds } 秒後再試。
server-unavailable = 伺服器暫時無法處理。請稍後再試。

## Takebacks, rematches and conditional moves

takeback-offered = { $opponent }請求悔棋。
takeback-no-move = 你還沒有走過棋，無法悔棋。
takeback-answer-first = 對方已請求悔棋，請先答覆。
takeback-not-offered = 對方沒有請求悔棋。
rematch-offered = { $opponent }提議交換先後手再下一局。
rematch-not-offered = 對方沒有提議再下一局。
rematch-too-early = 本局結束後才能提議再下一局。
rematch-no-opponent = 沒有可以再下一局的對手，請另開新局。
lines-on-own-turn = 現在輪到你走，而預設著法要從對方的一步開始。請隨這步棋一起提交，或走完再提交。
lines-too-many = 最多可以有 { $most } 條變化，這裡有 { $count } 條。
lines-disagree = 第 { $first } 條和第 { $second } 條變化對 { $asked } 的應法不同，請只保留一條。
line-too-long = 一條變著最多{ $most }步，這一條有{ $count }步。
line-without-reply = 變著必須以對手的著法開始，以你的應著結束。

## Many games

email-needed = 請填寫電子郵件地址。
link-expired = 這個連結已過期。請在「我的對局」重新申請。
my-games-asked = 如果這個地址在這裡有對局，帶連結的郵件已在路上。連結 24 小時內有效。
my-games-no-mail = 本伺服器不傳送郵件。如果這個地址在這裡有對局，連結已寫入檔案，可以請管理員轉交。
page-from-one = 頁碼從 1 開始。
cursor-unreadable = 這不是游標。請原樣傳入上一個回應中的 `next`。
lookup-too-many = 一次最多查詢 { $most } 局，這次是 { $count } 局。
rate-streams = 你的網路已經開啟了 { $most } 個事件流，請先關閉一些。
key-wrong = 這需要伺服器的金鑰，但金鑰缺失或不正確。

## The computer

computer-name = 電腦 { $level } 級
computer-level = 電腦的級別必須是 1 到 8。
computer-has-no-address = 電腦不收郵件，請不要填寫它的地址。
computer-seat = 這一方由電腦執子。它的連結只能認輸或中止對局。
computer-too-many = 已有 { $most } 局電腦對電腦正在進行，請等其中一局結束後再試。
key-for-new-games = 這是私人伺服器。開新局需要金鑰，而金鑰缺失或有誤。
tablebase-title = 按殘局庫要求判定
tablebase-help = 如果殘局庫表明雙方走最佳著法時是這個結果，對局立即結束，不考慮五十回合規則。要求不成立也沒有損失。
tablebase-claim-win = 要求判勝
tablebase-option = 棋子很少時，可以要求按殘局庫的結果判定
tablebase-allowed = 可以按殘局庫要求判定。
tablebase-reminder = 棋子已經很少，你可以按殘局庫要求判勝或判和。
tablebase-none = 這台伺服器沒有殘局庫。管理員可以用 PENPAWN_SYZYGY 指定。
tablebase-only-chess = 只有標準西洋棋可以按殘局庫判定。
tablebase-not-agreed = 這盤棋開始時沒有約定按殘局庫判定。
tablebase-off-turn = 只有輪到走棋的一方才能按殘局庫要求判定。
tablebase-too-many = 殘局庫裡沒有超過 { $most } 個棋子的局面。
tablebase-castling = 殘局庫裡沒有仍可易位的局面。
tablebase-missing = 這台伺服器缺少 { $ending } 殘局表，無法判定。請繼續下棋。
tablebase-damaged = 這台伺服器的相應殘局表已損壞，無法判定。請繼續下棋，並告知管理員。
tablebase-disagrees = 殘局庫的結果與此不符，對局繼續。
game-own-mail-delayed = 郵件伺服器故障或拒收，通知你走棋的郵件延誤了。在此期間（最多 14 天）你不會超時。
game-their-mail-delayed = 郵件伺服器故障或拒收，通知{ $opponent }走棋的郵件延誤了。在此期間（最多 14 天）對方不會超時。
form-too-large = 表單最多可有 { $most } 個欄位，除檔案外最多 1 MiB。
sender-blocked = 本站管理員已禁止此網路或地址建立新對局。聯絡方式見「關於與隱私」頁面。
operator-link-replaced = 此連結已被更換。指令「penpawn admin」會顯示現在的連結。
chat-off = 本局已關閉留言。
reply-chat-off = 本局已關閉留言，所以你的話沒有轉達。
rematch-no-chat = 已關閉留言的對局不能再戰。
game-corrected = 已更正：{ $counted }棋盤上的結果：{ $played }
game-with-move-silent = 隨此著提和
game-show-up = 對手先走。請確認你已到場：這樣對手若一直不走，你就因對方棄權獲勝；否則雙方都判負。
game-here = 我在
ruling-reason = 組織者的理由：{ $text }
mail-resumed = 組織者決定本局從原來的局面繼續。
mail-subject-corrected = 結果已更正：{ $game }
mail-subject-resumed = 對局繼續：{ $game }
game-ruled-again = 已更正：{ $counted }
line-numbered = 變著{ $number }：{ $why }
line-answered = 你已預設用{ $answer }應對{ $asked }。請先取消該預設。
