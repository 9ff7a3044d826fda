## Players

player-link-revoked = この対局一覧へのリンクは、置き換え、統合、または消去されました。アドレスがあれば「マイ対局」で新しいリンクをメールで受け取れます。
player-too-many-holders = 1つの席を一覧に入れられるのは{ $most }人までです。リンクを置き換えると、すべての一覧から外れます。
player-too-many-streams = このプレイヤーはすでに{ $most }本のイベントストリームを開いています。先にいくつか閉じてください。
player-address-unknown = このアドレスの対局はもうありません。
player-token-refused = 何も加えていません。トークン{ $number }：{ $why }
player-token-unknown = このサーバーのプレイヤーのトークンではありません。最後までコピーされているか確かめてください。
player-join-has-address = 相手のプレイヤーには、こちらにないアドレスがあります。こちらを相手に統合するか、先に同じアドレスにしてください。
player-mailed = メールを送りました。リンクは24時間有効です。対局を見たい端末で開いてください。
opponent-not-invitable = その対局には、もう一度招待できる相手がいません。名前とアドレスを入力してください。
opponent-earlier-alone = 以前の対局で指定できるのは相手だけで、ほかの項目の代わりに使います。
opponent-earlier-one-screen = 以前の相手は本人の席に招待されます。1つの画面で指すなら、名前だけ入力してください。
form-from-elsewhere = このフォームは別のサイトから送られたため、何もしていません。
start-earlier = 対局したことのある人
start-somebody-new = 新しい相手

## A home

home-waiting = あなたの番
home-running = 進行中
home-finished = 終局
home-one-screen = 1つの画面での{ $variant }：{ $white } – { $black }
home-their-time = 相手の残りは{ $time }です。
home-time-to-start = { $time }以内に始める必要があります。
home-unread = 未読のメッセージ{ $count }件
home-reissue = 相手はあなたがリンクをなくしたと思っています。席を保つには対局を開いてください。
home-settings = 設定
home-back = マイ対局に戻る
home-keep = このブラウザーに対局の一覧を残す
home-keep-help = ご自分の端末にこの一覧を残し、新しい対局を加えていけます。
home-other-open = そちらを開く
home-join = 2つの一覧を統合する
home-join-warning = 統合するのは、この一覧がご自分のものである場合だけにしてください。そのリンクを持つ人は、あなたのすべての対局を指せるようになります。
home-add = マイ対局に加える
home-make = アドレスなしで一覧を作る
home-make-help = メールがなくても、このブラウザーだけで対局の一覧を持てます。
home-time-zone = タイムゾーン
home-time-zone-help = メールの時刻に使います。例：Asia/Tokyo
home-devices = あなたのリンクと端末
home-link-help = 別の端末で開くと、そこでも対局を見られます。すべての対局を指せるリンクなので、人には教えないでください。
home-add-address-help = アドレスがあれば、なくしたリンクをメールで受け取れます。
home-forget = このブラウザーから対局を消す
home-forget-help = 共用の端末では、ブラウザーから対局を消してください。対局は続き、あなたのリンクで開けます。
home-forgotten = このブラウザーから対局を消しました。履歴にはリンクが残っていることがあります。
home-rotate-help = このリンクが他人に渡ったら置き換えてください。対局、大会、クラブへのリンクも置き換わります。ほかの端末と通知は設定し直しになります。
home-rotated = これが新しいリンクです。以前のリンクは使えません。
home-all-games = すべての対局で

## Links that cannot play

continue-as = { $side }として続ける
continue-watching = このリンクは観戦用です。対局者の方ですか？
continue-help = この対局の対局者なら、席に着いたブラウザーか、対局のメールから開いてください。アドレスを入れずにリンクをなくした場合は、相手が席を再発行できます。
dead-invitation = 対局は始まっています
dead-link = このリンクはもう使えません

## Reissuing a seat

reissue-title = 相手がリンクをなくしましたか？
reissue-help = 相手にはリンクを送れるアドレスがありません。対局内で3日前に予告すると、渡せる新しい招待が手に入ります。相手がリンクで何かすれば予告は終わります。相手のメモと予約手は消え、時計は動き続け、席の再発行は対局の記録に残ります。
reissue-ask = 予告する
reissue-cancel = 予告を取り消す
reissue-complete = 席を再発行する
reissue-present = リンクは持っています
reissue-notice = { $player }のリンクは紛失とされています。使われなければ、席を再発行できるようになる日時：
reissue-notice-own = { $opponent }はあなたがリンクをなくしたと思っています。指すか答えるかしなければ、席を再発行できるようになる日時：
reissue-warning = { $opponent }はあなたがリンクをなくしたと思っています。席を保つには { $at } までに指すか答えてください。
reissue-record = { $side }の席が再発行されました：
reissue-seat-open = その席にはまだ誰もいません。招待し直してください。
reissue-has-address = 相手にはアドレスがあるので、「マイ対局」でリンクを取り戻せます。
reissue-challenger = 挑戦リンクの持ち主は対局の一覧から席を使えるので、再発行しません。
reissue-computer = コンピューターとの対局に再発行する席はありません。
reissue-no-notice = 予告がありません。先に予告してください。以前のリンクが使われると予告は終わります。
reissue-too-early = 予告期間は { $at } までです。

## Challenges

challenges-title = 挑戦リンク
challenges-help = 挑戦リンクを開いた人は誰でも、何度でもあなたと対局を始められます。クラブの掲示板やメールの署名にどうぞ。
challenge-new = 新しい挑戦リンク
challenge-link = 共有するリンク
challenge-at-once = 同時に指す対局の上限
challenge-make = リンクを作る
challenge-end = この挑戦を終了する
challenge-running = 進行中：{ $most }局中{ $count }局。
challenge-side = { $variant }で、あなたは{ $side }です。
challenge-side-random = { $variant }で、先後はランダムです。
challenge-set-up = 指定の局面から始めます。
challenge-headline = { $name }から{ $variant }の挑戦です。
challenge-headline-unnamed = { $variant }の挑戦が届いています。
challenge-own = これはあなた自身の挑戦です。リンクを人に渡してください。
challenge-accept = 受けて対局する
challenge-max-games = 1つの挑戦で同時に指せるのは1〜{ $most }局です。
challenge-full = この挑戦は同時に指せる上限（{ $count }局）に達しています。どれかが終わってからやり直してください。
challenge-gone = この挑戦は終了しました。
challenge-one-side = 挑戦では片方の側を指します。white、black、random のどれかにしてください。
challenge-too-many = 挑戦は1人{ $most }件までです。先にどれかを終了してください。
challenge-unknown = このプレイヤーにその挑戦はありません。

## Webhooks and push

channels-title = 通知
channel-end = 削除
channel-webhook = { $format }（{ $host }）
channel-push = ブラウザー（{ $host } 経由）
channel-unknown = このリンクにその Webhook や購読はありません。
channel-url-unreadable = https:// か http:// で始まる{ $most }文字以内の URL にしてください。
channel-off = このサーバーは { $setting } でそれを無効にしています。
channel-failed-status = 直近の呼び出しへの応答はステータス { $status } でした。
channel-unreachable = 直近の呼び出しに応答がないか、そのホストのアドレスは呼び出せません。
webhook-title = チャットやプログラムへ
webhook-help = Slack や Discord のチャンネルの Webhook URL、ntfy のトピックの URL、または自作プログラムの URL を貼り付けてください。すべての対局について通知されます。
webhook-format = 形式
webhook-include-link = 対局への自分のリンクも送る（読んだ人は私として指せます）
webhook-add = Webhook を追加する
webhook-added = Webhook を追加しました。
webhook-secret = シークレット
webhook-secret-help = プログラムはこれで各呼び出しの署名を確かめます。
webhook-too-many = このリンクの Webhook は{ $most }個までです。先にどれかを削除してください。
webhook-not-public = 呼び出せるのは公開アドレスだけです。管理者は PENPAWN_WEBHOOK_ALLOW でほかも許可できます。
push-help = この端末で手番をお知らせできます。
push-needs = ブラウザーから通知を出せます。スクリプトと HTTPS が必要で、iPhone では「マイ対局」をホーム画面に追加する必要があります。
push-button = 通知をオンにする
push-done = この端末の通知はオンです。
push-failed = ブラウザーが通知を許可しませんでした。このサイトの設定を確かめてください。
push-key-unreadable = base64url で{ $bytes }バイトにしてください。
push-service-unknown = このブラウザーのプッシュサービスは登録されていません。管理者は PENPAWN_PUSH_ALLOW で許可できます。
hook-title = { $variant }：{ $white } – { $black }
hook-started = 対局が始まりました。
mail-challenged = { $opponent }があなたの{ $variant }の挑戦を受けました。
mail-started = { $variant }の対局の準備ができました。
mail-joined = { $opponent }が招待を受けました。
who-title = どなたですか？
who-kept = { $named ->
    [yes] このブラウザーは { $name } さんを覚えています。
   *[no] このブラウザーは、名前のないプレイヤーを覚えています。
}
who-new = { $named ->
    [yes] 私は { $name } です：切り替える
   *[no] 別の人です：切り替える
}
who-new-help = ブラウザーは代わりにあなたを覚えます。前の人の対局はそのまま続きます。
who-once = { $named ->
    [yes] 今回だけ { $name } さんとして続ける
   *[no] 今回だけゲストとして続ける
}
who-once-help = { $named ->
    [yes] 借りて返す端末向けです。ブラウザーは { $name } さんを覚えたままで、あなたは覚えないので、リンクを保管してください。
   *[no] 借りて返す端末向けです。ブラウザーは持ち主を覚えたままで、あなたは覚えないので、リンクを保管してください。
}
who-same = { $named ->
    [yes] 私は { $name } です
   *[no] それは私です
}
who-same-help = ブラウザーが覚えている対局に加わります。その一覧を持つ人は、これも開けます。
who-nobody = ブラウザーから前の人を消す
who-only-way-back = その対局一覧はメールでは取り戻せません。持ち主は先に「マイ対局」の設定でリンクを保存してください。
home-leave = { $named ->
    [yes] { $name } さんではない場合は退出
   *[no] 退出する
}
home-offered = あなたのアドレスで作られた対局です。
home-mine = 自分の対局です
home-vacation = 休暇
home-vacation-help = 休暇中に始まる対局にも適用されます。指すと、その対局の休暇は終わります。
home-away-until = 休暇の終了：
home-away-in-some = 一部の対局で休暇中です。
people-open = { $named ->
    [yes] { $name } さんの対局を開く
   *[no] 自分の対局を開く
}
people-several = このアドレスは複数の人が使っています。対局、設定、リンクはそれぞれ別です。
people-changed = このアドレスを使う人が変わりました。もう一度選んでください。
people-confirm-help = { $named ->
    [yes] このブラウザーで、{ $name } さんの対局のメールをすべてこのアドレスで受け取るよう依頼されています。
   *[no] このブラウザーで、対局のメールをすべてこのアドレスで受け取るよう依頼されています。
}
addressee-question = { $named ->
    [yes] この対局は「{ $name }」宛てで、このアドレスでは初めての名前です。どなたですか？
   *[no] この対局はどなた宛てですか？
}
addressee-held = { $named ->
    [yes] この対局は「{ $name }」の名前で指されています。同じアドレスの別の人なら、その人の一覧に移せます。
   *[no] この対局は別の人の一覧に移せます。
}
addressee-me = 私です
addressee-another = { $named ->
    [yes] { $name } さんは同じアドレスの別の人です
   *[no] 同じアドレスの別の人です
}
address-title = あなたのアドレス
address-add = アドレスを追加
address-change = アドレスを変更
address-help = そのアドレスに確認コードを送ります。確認すると、すべての対局、大会、クラブのメールがそこに届き、以前のアドレスに送ったリンクは使えなくなります。
address-question = { $address } はあなたのアドレスですか？一度確認すると、メールがすべて届きます。それまでは1日に数通しか送りません。
address-send = コードをメールで受け取る
address-decline = 確認しない
address-sent = { $address } にメールを送ります。そのコードをここに入力してください。
address-code = メールのコード
address-confirm = このアドレスを確認する
address-confirmed = すべての対局でアドレスを確認しました。
address-not-asked = 確認待ちのアドレスはありません。先にコードを請求してください。
address-code-wrong = 最新のメールのコードと違うか、期限が切れています。確かめるか、新しく請求してください。
join-own-invitation = これはあなた自身の招待です。相手に渡してください。
game-move-ends-leave = 休暇中です。指すとこの対局の休暇は終わり、時計が再び動きます。
game-pgn-messages = メッセージ付きの PGN
my-games-erased-some = 名前と設定を消しました。一覧の対局の一部は別の一覧のもので、名前が残っています。ご自分の対局であれば、対局を始めたブラウザーか、対局一覧のメールから、そちらも消してください。
leave-only-offered = 別の場所からあなたのアドレスで作られた対局です。自分の対局だと確認してから、もう一度休暇を取ってください。
address-offers-help = まだ自分のものと確認していない対局や大会は、一覧には残りますが、メールは以前のアドレスに届きます。
who-nobody-help = その後は誰も覚えません。このページはそのまま使えます。
home-back-from-leave = おかえりなさい。時計は再び動いています。
address-other = 別のアドレスを使う
address-partial = この一覧には、ここで開いたものしかありません。{ $address } を一度確認すると、今後のものも含め、すべての対局と大会が並びます。
address-confirmed-some = アドレスを確認しました。この一覧の一部の対局は、まだ { $address } にメールを送ります。移すには、そのアドレスで「マイ対局」を受け取り、その一覧でアドレスを変更してください。
my-games-erase-partial = この一覧は、保存されているあなたの情報の一部にすぎません。すべて消すには、先にアドレスを確認してください。
people-none = このアドレスにはまだ対局がありません。確認するには、請求したページでメールのコードを入力してください。
address-moved = メールのリンクから指しましたか？その場合、対局はあなたのアドレスのもとにあります。一度確認すると、このブラウザーにも対局が並びます。
alerts-ended = 通知が止まりました。受け取っていたブラウザーやチャットが、通知を受け付けなくなっています。手番が来てもお知らせできないことがあります。
alerts-dismiss = 通知は不要
webhook-ntfy-limit = ntfy.sh がこのサーバー全体から受け付けるのは1日250件までで、それ以上は拒否されます。
address-needs-game = このサイトは非公開のため、ここで対局している人にだけメールを送ります。先に招待を開いてから、アドレスを追加してください。
address-too-many = 今日はここから入力された新しいアドレスが多すぎるため、メールは送りませんでした。明日もう一度試すか、すでに届いているメールのリンクを使ってください。
challenge-one-game = クラブ内の挑戦は1局だけです。
challenge-rated-start = 駒落ちや指定局面の対局はレーティング戦にできません。
challenge-not-yours = この挑戦は自分のものか、ほかの会員あてのものです。
challenge-cursor = 前のページの「next」の値ではありません。
challenge-list-off = このサーバーには挑戦の一覧がありません。挑戦リンクの共有はできます。
challenge-list-full = 一覧に載せられる挑戦は{ $most }件までです。先に1件外してください。
challenge-needs-club = 相手の指定やレーティング戦は、クラブ内の挑戦でのみ可能です。
challenge-withdraw = 取り下げる
challenge-is-rated = レーティング戦です。
challenge-is-unrated = レーティングには影響しません。
challenge-rated = レーティングとラダーに反映する
challenge-you-play = あなたは{ $side }です。
challenge-somebody = 名前なし
challenges-open = 対局相手を募集中
challenges-open-help = 選んで受けると対局が始まります。
challenges-any-game = すべての種目
challenges-show = 表示
challenges-none = いま募集中の人はいません。
challenges-offer = 対局相手を募集する
challenges-offer-help = あなたの名前とともに14日間掲載され、同時に1人と対局します。アドレスは表示されません。
challenges-all = すべて見る・募集する
challenges-no-opponent = 相手がいませんか？
challenge-list = 一覧に載せる
challenge-listed = 自分の名前とともに14日間、全員に表示する
challenge-listed-until = 一覧への掲載期限：
challenge-in-club-until = クラブのページへの掲載期限：
challenge-relist = 今から14日間に延ばす
challenge-unlist = 一覧から外す
challenge-no-address = アドレスがないと、誰かが受けてもメールで知らせられず、時間切れになるおそれがあります。
blocks-title = ブロックした相手
block-too-many = ブロックできるのは{ $most }人までです。先に1件解除してください。
block-nobody = この対局にはブロックできる相手がいません。
block-unknown = そのブロックはありません。
block-refused = この相手とは対局を始められません。
block-short = ブロック
block-button = 相手をブロックする
block-lift = ブロックを解除する
block-holds = 相手をブロックしています。
block-help = ブロックすると、この対局のメッセージと再戦ができなくなります。対局は続きます。二人とも「マイ対局」を使っていれば、互いの挑戦も受けられなくなります。登録制ではないため、相手が別の名前で現れることは防げません。
webhook-tournament-help = 開始、各回戦、各結果、終了が通知されます。
webhook-public-link = 公開ページのリンクも送る
hook-paired = 新しい対局が始まりました。
hook-result = { $white } – { $black }：{ $result }
hook-changed = 参加者または記録に変更がありました。
challenge-game = { $variant }。
