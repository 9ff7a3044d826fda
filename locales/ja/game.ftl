## The state of a game, in pages and mail

player-name = { $name }
status-your-move = あなたの手番です。
status-their-move = { $side }の手番です。
status-in-check = 王手されています。
status-last-move = 直前の手：{ $played }
draw-offered = { $opponent }が引き分けを提案しています。
draw-claimable = { $reason ->
    [repetition] 同じ局面が3回現れたので、引き分けを請求できます。
   *[move-limit] 駒取りもポーンの動きもないまま50手が過ぎたので、引き分けを請求できます。
}
status-losing-moves = 注意：{ $moves } は同一局面の繰り返しで負けになります。
status-pocket = { $side }の持ち駒：{ $pieces }
status-checks-to-give = { $side }はあと{ $count }回のチェックで勝ちです。
pocket-empty = なし
pocket-piece = { $pieces }{ $count }枚
pocket-more = { $first }、{ $rest }
board-description = { $side }から見た盤面。局面の文字列：{ $fen }

## Links

link-unknown = このリンクはこのサーバーのものではありません。最後までコピーされているか確かめてください。
link-replaced = このリンクは新しいものに置き換えられました。この対局の最新のメールをご覧ください。
link-invitation-used = この招待はすでに受けられました。使えるのは1回だけで、受けた人には専用のリンクがあります。
link-invitation-replaced = この招待は取り消されました。新しい招待を頼んでください。
link-half-open = このリンクの後半（相手側の分）が途切れているか、置き換えられています。ここからは片方の側しか指せません。
link-only-invites = このリンクは招待です。まず招待を受けると、指せるリンクが手に入ります。
link-only-watches = このリンクは観戦用です。その操作には対局者本人のリンクが必要です。
game-gone = その対局はもうこのサーバーにありません。

## Refused commands

game-stale = 最後に見たあとで対局が変わりました。もう一度見てから決めてください。
game-revision-unknown = リビジョン { $cited } は対局（現在 { $revision }）より先です。対局をもう一度見てください。
game-is-over = 対局は終わっています。{ $outcome }
game-not-your-turn = あなたの手番ではありません。{ $side }の手番です。
abort-too-late = 双方が指したので、もう対局を中止できません。投了か引き分けの提案はできます。
draw-not-offered = 相手からの引き分けの提案はありません。
draw-not-claimable = この局面では引き分けを請求できません。提案はできます。
draw-claim-off-turn = 引き分けを請求できるのは手番の側だけです。
join-needs-invitation = 受けられるのは招待だけで、このリンクは招待ではありません。
invite-needs-creator = 招待できるのは対局を始めた人だけです。
seat-is-taken = その席にはすでに誰かが着いています。

## Refused fields

name-too-long = 名前は{ $most }文字までです。この名前は{ $length }文字あります。
name-unprintable = 名前は制御文字を含まない1行にしてください。
comment-too-long = この文章は{ $most }文字までです。今は{ $length }文字あります。
comment-unprintable = この文章に制御文字は使えません。
comments-full = この対局のメッセージが上限（{ $most }件または 1 MiB）に達しました。メッセージなしなら指せます。
message-empty = メッセージが空です。
email-unreadable = 「{ $text }」はメールアドレスではありません。bo@example.org のように、名前を付けずに1つだけ入力してください。
email-not-ascii = アドレスの @ より前は ASCII で書いてください。それ以外を受け付けないメールサーバーが多いためです。
language-unreadable = 「{ $text }」は ja や en のような言語タグではありません。
time-zone-unknown = 「{ $text }」は Asia/Tokyo のようなタイムゾーンではありません。
side-unknown = 「{ $text }」という側はありません。次から選んでください：{ $known }
moves-too-many = 1局は{ $most }手までです。このリストには{ $count }手あります。
moves-refused = リストの{ $number }番目の手「{ $text }」：{ $why }
moves-space-hint = { $why }手はカンマで区切り、URL では「+」を %2B と書いてください。
key-length = Idempotency-Key は{ $least }〜{ $most }文字にしてください。ランダムな UUID が適しています。
key-reused = この Idempotency-Key は別のリクエストに使われました。毎回新しいキーを使ってください。

## Refused requests

request-field = { $field }：{ $why }
request-field-unreadable = { $cause }。
request-not-json = 本文が正しい JSON ではありません：{ $cause }。
request-not-object = 本文は波かっこで囲んだ JSON オブジェクトにしてください。
request-not-text = 本文が UTF-8 のテキストではありません。
request-broken = 本文が最後まで届きませんでした。
request-no-field = 本文に「{ $field }」がありません。そこに生のメッセージを入れてください。
request-no-message = 本文がメールではありません。ヘッダー付きの生のメッセージを送ってください。Mailgun と Postmark には専用のルートがあります。
request-too-large = 本文が { $size } を超えています。
request-has-query = このリクエストの項目は URL ではなく JSON の本文に入れてください。
request-no-route = このアドレスには何もありません。
request-wrong-method = このアドレスが応じるのは { $methods } だけです。
rate-wrong-links = お使いのネットワークから誤ったリンクが多く届いています。{ $seconds }秒後にやり直してください。
rate-work = お使いのネットワークから長い対局や画像の要求が多すぎます。{ $seconds }秒後にやり直してください。
rate-messages = お使いのネットワークからのメッセージが多すぎます。{ $seconds }秒後にやり直してください。
rate-waiting = お使いのネットワークからの処理待ちのリクエストが多すぎます。少し待ってからもう一度お試しください。
rate-unread = お使いのネットワークは以前の応答をまだ受信し終えていません。少し待ってからもう一度お試しください。
rate-stored = お使いのネットワークからノート・大会・クラブに保存された量が多すぎます。{ $seconds }秒後にもう一度お試しください。
rate-new-games = お使いのネットワークから新しい対局やリンクの要求が多すぎます。{ $seconds }秒後にやり直してください。
server-unavailable = サーバーは今それを行えません。少ししてからやり直してください。

## Takebacks, rematches and conditional moves

takeback-offered = { $opponent }が待ったを求めています。
takeback-no-move = 戻せる手がありません。
takeback-answer-first = 相手が待ったを求めています。先にそれに答えてください。
takeback-not-offered = 相手は待ったを求めていません。
rematch-offered = { $opponent }が先後を入れ替えての再戦を申し込んでいます。
rematch-not-offered = 相手からの再戦の申し込みはありません。
rematch-too-early = 再戦はこの対局が終わってから申し込めます。
rematch-no-opponent = 再戦する相手がいません。新しい対局を始めてください。
lines-on-own-turn = 今はあなたの手番ですが、予約手順は相手の手から始まります。自分の手と一緒か、その後に送ってください。
lines-too-many = 予約手順は{ $most }本までです。今は{ $count }本あります。
lines-disagree = 手順{ $first }と手順{ $second }で { $asked } への応手が違います。どちらか一方だけ残してください。
line-too-long = 変化は{ $most }手までですが、これは{ $count }手あります。
line-without-reply = 変化は相手の手で始まり、あなたの応手で終わる必要があります。

## Many games

email-needed = メールアドレスを入力してください。
link-expired = このリンクは期限切れです。「マイ対局」で新しいリンクを請求してください。
my-games-asked = そのアドレスの対局があれば、リンクを記したメールが届きます。リンクは24時間有効です。
my-games-no-mail = このサーバーはメールを送りません。そのアドレスの対局があれば、リンクはファイルに保存されるので、管理者から受け取れます。
page-from-one = ページは1から数えます。
cursor-unreadable = カーソルではありません。前の応答の `next` をそのまま渡してください。
lookup-too-many = 1回のリクエストで求められるのは{ $most }局までです。今回は{ $count }局です。
rate-streams = お使いのネットワークはすでに{ $most }本のイベントストリームを開いています。先にいくつか閉じてください。
key-wrong = サーバーのキーが必要ですが、ないか間違っています。

## The computer

computer-name = コンピューター（レベル{ $level }）
computer-level = コンピューターのレベルは1〜8にしてください。
computer-has-no-address = コンピューターはメールを読まないので、アドレスは空にしてください。
computer-seat = この側はコンピューターが指します。このリンクでできるのは投了と中止だけです。
computer-too-many = コンピューター同士の対局がすでに{ $most }局進行中です。どれかが終わってからやり直してください。
key-for-new-games = このサーバーは非公開です。新しい対局にはキーが必要ですが、ないか間違っています。
tablebase-title = テーブルベースで請求する
tablebase-help = 最善を尽くした結果がテーブルベースと一致すれば、対局はすぐに終わります。50手ルールは考慮しません。請求が外れても不利益はありません。
tablebase-claim-win = 勝ちを請求する
tablebase-option = 駒が少なくなったら、テーブルベースの示す結果を請求できる
tablebase-allowed = テーブルベースによる請求ができます。
tablebase-reminder = 駒が少なくなったので、テーブルベースの示す勝ちや引き分けを請求できます。
tablebase-none = このサーバーにはテーブルベースがありません。管理者が PENPAWN_SYZYGY で指定できます。
tablebase-only-chess = テーブルベースによる請求は標準のチェス専用です。
tablebase-not-agreed = この対局はテーブルベースによる請求なしで始められました。
tablebase-off-turn = テーブルベースで請求できるのは手番の側だけです。
tablebase-too-many = 駒が{ $most }個を超える局面はテーブルベースにありません。
tablebase-castling = キャスリングの権利が残る局面はテーブルベースにありません。
tablebase-missing = このサーバーには { $ending } のテーブルがないため、判定できません。対局を続けてください。
tablebase-damaged = この終盤のテーブルが壊れているため、判定できません。対局を続け、管理者に知らせてください。
tablebase-disagrees = テーブルベースの結果と違うため、対局は続きます。
game-own-mail-delayed = メールサーバーが止まっているか受け付けないため、手番のお知らせが遅れています。その間（最長14日）は時間切れになりません。
game-their-mail-delayed = メールサーバーが止まっているか受け付けないため、{ $opponent }への手番のお知らせが遅れています。その間（最長14日）、相手は時間切れになりません。
form-too-large = フォームの項目は { $most } 個まで、ファイルを除いて 1 MiB までです。
sender-blocked = サイトの管理者が、このネットワークまたはアドレスからの新しい対局を禁止しています。連絡先は「このサイトとプライバシー」のページにあります。
operator-link-replaced = このリンクは置き換えられました。コマンド「penpawn admin」で現在のリンクを表示できます。
chat-off = この対局ではメッセージは使えません。
reply-chat-off = この対局ではメッセージは使えないため、文章は相手に届けていません。
rematch-no-chat = メッセージが使えない対局では再戦できません。
game-corrected = 訂正後：{ $counted }盤上の結果：{ $played }
game-with-move-silent = この手と一緒に引き分けを提案する
game-show-up = 相手が先に指します。参加の意思を示してください。そうすれば、相手が指さなかったときは不戦勝になります。示さないと両者不戦敗です。
game-here = 参加します
ruling-reason = 主催者の理由：{ $text }
mail-resumed = 主催者の判断により、この対局は中断した局面から再開されます。
mail-subject-corrected = 結果の訂正：{ $game }
mail-subject-resumed = 対局再開：{ $game }
game-ruled-again = 訂正：{ $counted }
line-numbered = 変化{ $number }：{ $why }
line-answered = { $asked }には、すでに{ $answer }を予約しています。先にその予約を解除してください。
