## Mail

mail-subject = { $opponent }との{ $variant }（対局 { $tag }）
mail-subject-unnamed = { $variant }（対局 { $tag }）
mail-subject-out-of-time = 時間切れ：{ $game }
mail-subject-reminder = リマインダー：{ $game }
mail-subject-end = { $result ->
    [won] 勝ちました
    [lost] 負けました
    [drawn] 引き分け
   *[aborted] 中止
}：{ $game }
mail-unnamed = { $side }

mail-link = { $variant }の対局へのリンクです。
mail-invitation = { $opponent }から{ $variant }の対局のお誘いです。
mail-turn = あなたの手番です。{ $opponent }の指し手は { $played }
mail-result = { $result ->
    [won] あなたの勝ちです。{ $ending }
    [lost] あなたの負けです。{ $ending }
   *[other] { $ending }
}
mail-address-changed = この対局のメールは、今後このアドレスには届きません。
mail-invitation-failed = 招待を届けられませんでした。
mail-conditional = 予約していた手が指されました：{ $played }
mail-message = { $opponent }からメッセージが届きました。
mail-draw-declined = { $opponent }は引き分けの提案を断りました。
mail-message-start = { $opponent }より：「{ $text }」
mail-takeback-declined = { $opponent }は待ったに応じませんでした。
mail-taken-back = { $opponent }が応じたので、あなたの手は戻されました。
mail-rematch = { $opponent }との再戦が始まりました。
mail-reminder-clock = リマインダー：{ $opponent }との対局の残り時間は{ $time }です。
mail-reminder-start = リマインダー：この対局はまだ始まっていません。
mail-reminder-silence = リマインダー：{ $opponent }が2週間あなたの手を待っています。
mail-reprieve = サーバーがしばらく止まっていたため、持ち時間が延びました。
mail-time-given = { $opponent }があなたの持ち時間を{ $time }増やしました。
mail-some-time-given = { $opponent }があなたの持ち時間を増やしました。
mail-leave = { $opponent }は { $at } まで休暇中で、時計は止まっています。
mail-back = { $opponent }が休暇から戻りました。
mail-my-games = あなたの対局
mail-digest = { $count }局に動きがあります

mail-status = あなたは{ $side }です。{ $status }
mail-end = { $side }として指した{ $opponent }との対局が終わりました。
mail-bundle = 対局を確認していないアドレスには、これ以上1通ずつは送りません。ご自分の対局であれば、そのリンクから指すか「マイ対局」で確認すると、またすぐに届くようになります。心当たりがなければ無視してください。
mail-rules = { $variant }のルール
mail-welcome = ようこそ！これはゆっくり進む対局です。都合のよいときに指せば、手番が来るとメールでお知らせします。登録は要りません。
mail-how-it-works = アカウントはありません。リンクがあなたの席です。
mail-address-changed-detail = あなたのリンクを持つ人が席のアドレスを変更または削除したため、ここに届いたリンクは使えなくなりました。心当たりがなければリンクが他人に渡っています。相手に知らせてください。
mail-invitation-failed-detail = メールサーバーが相手宛てのメールを受け付けませんでした。対局を開くと、理由の確認、アドレスの修正、自分で渡せるリンクの取得ができます。
mail-comment = { $opponent }より：
mail-comment-waits = メッセージは対局を開いてお読みください。
mail-legend = 大文字は{ $first }の駒です。かっこは直前の手を示します。
mail-legend-characters = 紅の駒は帥仕相傌俥炮兵です。かっこは直前の手を示します。
mail-legend-shogi = 大文字は先手の駒、+ は成駒、@ の後は持ち駒です。かっこは直前の手を示します。
mail-legend-kanji = v は後手の駒、@ の後は持ち駒です。かっこは直前の手を示します。
mail-recent-moves = 最近の手：{ $moves }
mail-button-move = { $number }手目を指す
mail-button-open = 対局を開く
mail-button-confirm = 自分の対局だと確認する
mail-button-play = { $played } と指す
mail-button-answer = 対局のページで答える
mail-button-play-always = { $played } と指し、今後は1行目の手を確認せずに指す
mail-button-my-games = すべての対局を開く
mail-my-games-asked = このアドレスの対局の一覧が請求されました。心当たりがなければ無視してください。請求した人には何も伝わっていません。
mail-my-games-expires = すべての対局へのリンクは24時間有効です。いつでも新しく請求できます。
mail-prepared = { $asked } の後、予約手が指されました：{ $moves }
mail-deadline = { $count ->
    [1] 残り時間は{ $time }です。{ $at } までに指してください。
   *[other] 次の{ $count }手の残り時間は{ $time }です。{ $at } までに指してください。
}
mail-own-leave = あなたは { $at } まで休暇中で、時計は止まっています。指すと休暇は終わります。
mail-time-left = { $count ->
    [1] 残り時間は{ $time }です。
   *[other] { $count }手の残り時間は{ $time }です。
}
mail-abort-at = 時計は双方が1手ずつ指してから動きます。{ $at } までに指されなければ、対局は中止になります。
mail-do-not-forward = このメールは転送しないでください：リンクを持つ人は誰でもあなたとして指せます。
mail-stop = この対局のメール、またはこのサーバーからのすべてのメールを止める

## The state of a seat's mail

warning-no-mail = メールサーバーが設定されていないため、このサーバーはメールを送りません。リンクを保管し、招待や指し手はご自分で伝えてください。
warning-invitation-held = 未確認のアドレスへの1日の送信上限のため、相手へのメールはしばらく保留されます。すぐ始めるには、招待リンクをご自分で渡してください。
mail-state-ok = 送信待ちのメールも、拒否されたメールもありません。
mail-state-waiting = メールは送信待ちです。
mail-state-deferred = メールは再送待ちです。前回の応答：{ $reply }
mail-state-held = この対局でアドレスが未確認のため、あなたへのメールは { $at } まで保留されます。「マイ対局」で対局を確認するか、この対局のメールのリンクから指すと解除されます。
mail-state-no-address = アドレスがないので、メールは送られません。
mail-state-off = この対局のメールは止められています。メールから止めた場合は、その末尾のリンクで再開できます。
mail-state-stopped = このアドレスはこのサーバーからのメールをすべて止めています。以前のメールの末尾のリンクで再開できます。
mail-state-blocked = アドレスが拒否されたため、今後メールは送られません。メールサーバーの応答：{ $reply }
mail-state-failed = 直近のメールを届けられませんでした。メールサーバーの応答：{ $reply }

## Playing by reply

reply-hint-move = 指し手を返信しても指せます。{ $how }メッセージを添えるには、行を「伝言：」で始めてください。お返事するのは指せなかったときだけです。
reply-hint-short = 指し手を返信しても指せます。
reply-hint-other = このメールには、相手へのメッセージや「盤面」「ヘルプ」を返信できます。
reply-hint-offer = 提案には「承諾」または「拒否」と返信してください。{ $more }
reply-hint-tablebase = 指し手、「勝ちを請求」、「引き分けを請求」のどれかを返信することもできます。
reply-answer = { $text }
reply-board = 現在の局面です。
reply-help = メールでの指し方です。
reply-proposal-detail = 返信に理解できない言葉があったため、まだ何もしていません。「いいえ」で取り消せます。次回からメッセージの前に「伝言：」と書けば、確認は不要です。
reply-deed-command = { $command ->
    [resign] 投了する
    [offer-draw] 引き分けを提案する
    [claim] 請求する
    [claim-win] 勝ちを請求する
    [accept-draw] 引き分けに応じる
    [decline-draw] 引き分けを断る
    [accept-takeback] 待ったを認める
    [decline-takeback] 待ったを断る
    [accept-rematch] 再戦に応じる
    [decline-rematch] 再戦を断る
    [takeback] 待ったを求める
    [rematch] 再戦を申し込む
    [prepare] 条件付きの手を設定する
    [accept] 招待を受ける
   *[other] 続ける
}
reply-first-line = 返信の1行目の手を、続きが何であっても確認せずに指す
reply-no-win = 請求できる勝ちはありません。メッセージだけ送るには「伝言：」で始めてください。
reply-line-needs-move = 「もし」で始まる行の前には、あなたの手が1つ必要です。
reply-line-unread = 「{ $text }」は手順の次の手として読めません。「もし」で始めて、1行に1つの手順を書いてください。
reply-lines-left-out = 条件付きの手は設定されていません。{ $why }
reply-played-in-time = 時間切れになるため、返信にあった手を指しました：{ $played }
reply-played-unless = 答える前に時間切れになる場合は、負けにならないようこの手を指します。
reply-with-lines = あわせて設定する条件付きの手：{ $lines }
reply-with-message = あわせて相手に届く文章：「{ $text }」
reply-unanswered = 返信はまだ実行されていません。{ $question }
reply-waits = メールでの返信はまだ実行されていません。この内容でよろしいですか。
reply-also-first-line = 今後は1行目の手を確認せずに指します。
reply-also-rest = 下にある返信の残りも一緒に送られます。
reply-nothing-yet = 返信が別の意味にも読めるため、まだ何もしていません。「いいえ」で取り消せます。
reply-neither = 「はい」「いいえ」や指し手としては読めませんでした。何も実行せず、何も伝えていません。
reply-drop = いいえ、取り消す
reply-yes = はい、{ $deed }
reply-propose = { $deed }には、「はい」と返信するかボタンを押してください。
reply-deed-move = { $with ->
    [offer-draw] { $played } と指して引き分けを提案する
    [claim] { $played } と指して引き分けを請求する
   *[nothing] { $played } と指す
}
reply-dropped = 何も指さず、何も伝えませんでした。
reply-passed-on = 手は指されていません。文章はメッセージとして相手に届きました。
reply-refused = 返信は実行されませんでした。{ $why }
reply-last-answer = { $why }今日はこれ以上、実行されない返信にはお返事しません。
reply-empty = 引用のほかに文章が見つかりません。いちばん上に書いてください。
reply-unmarked-quote = あなたの文章と引用されたメールを区別できませんでした。1行目に指し手だけを書いてください。
reply-several-moves = 返信が2つ以上の手に読めます。指したい手を返信するか、そのボタンを押してください。
reply-old = 古いメールか、リンクが置き換えられたメールへの返信です。このメールに返信してください。
reply-no-offer = 相手からの提案はありません。
reply-two-offers = 提案が2つあります。「引き分けを承諾」か「待ったを承諾」、断るなら「承諾」を「拒否」にして書いてください。
reply-too-large = 10 MiB を超えています。添付なしで送ってください。
reply-too-deep = パートの入れ子が{ $most }段を超えています。プレーンテキストで送ってください。
reply-legal-moves = 指せる手：{ $moves }
reply-commands = 返信は次のどれかで始めてください：指し手、「投了」、「引き分けを提案」（指し手の後でも可）、「承諾」、「拒否」、「請求」、「待った」、「再戦」、「盤面」、「ヘルプ」、「配信停止」。「もし」で始まる行は条件付きの手、「伝言：」で始まる行はメッセージです。ほかの言葉があると、先に確認します。
mail-new-link = 管理者が{ $variant }の対局へのリンクを置き換えました。以前のリンクは使えません。新しいリンクはこちらです。
forget-game = 誰も指していないため、この対局は { $at } に削除されます。指すかメッセージを送れば残ります。
forget-address-subject = メールアドレスを消去します
forget-address = 長い間対局がないため、このサイトは { $at } にあなたのメールアドレスを消去します。終わった対局は残りますが、その一覧とメールで届いたリンクは使えなくなります。
forget-address-how = 残すには、対局の一覧を開いて「アドレスを残す」を押すか、対局を始めてください。そこから棋譜もダウンロードできます。残さない場合は何もしなくてかまいません。
forget-keep = アドレスを残す
mail-subject-for = { $name } さんへ：{ $subject }
mail-moved = { $who }のアドレスが変わりました
mail-moved-detail = 新しいアドレスが確認されたため、ここに送られたその人の対局のリンクはもう使えません。このアドレスのほかの人には影響しません。心当たりがなければ、このサーバーの管理者に連絡してください。
mail-somebody = どなたか
mail-confirm = アドレスを確認してください
mail-confirm-how = { $who }が、対局のメールをこのアドレスで受け取ろうとしています。確認するには、請求したページに戻り、このコードを入力してください：{ $code }
mail-confirm-not-you = 心当たりがなければ無視してください。コードはあなたの対局につながるので、誰にも教えないでください。
mail-rotated = 対局へのリンクが置き換えられました
mail-rotated-detail = 以前のメールのリンクはもう使えません。このリンクから新しいものを開けます。
mail-alerts-ended = 通知が止まりました
mail-alerts-ended-detail = { $who }さんは対局のメールを止めており、代わりに通知していたブラウザーやチャットも通知を受け取らなくなりました。このままでは手番が来てもお知らせできません。対局を開いて、通知かメールをもう一度オンにしてください。
mail-passed-on = サーバー宛てのメール：{ $subject }
mail-passed-on-detail = サーバーのアドレスに届いた、どの対局への返信でもないメールです。引用と添付は省いてあり、差出人は確認していません。返信はその差出人に届きます。
report-title = このメールに心当たりがありません
report-help = 誰かが誤って、または無断で、このサイトにあなたのアドレスを入力しました。その人からのメールを止めて、サイトの管理者に知らせることができます。送信者には通知されません。
report-button = 停止して報告する
report-done = ありがとうございます。この送信者からのメールは今後届きません。報告はサイトの管理者が確認できます。
report-undo = やはり自分宛てでした
mail-subject-from = { $name }さんから：{ $subject }
mail-for-operator = サーバーのメールに対応が必要です
mail-for-operator-detail = 管理者ページを開いて対応してください。リンクはコマンド「penpawn admin」で表示できます。
mail-state-awaiting = 同じ場所から1日に多くの新しいアドレスが入力されたため、あなた宛てのメールはサイトの管理者が許可するまで保留されます。その間もここで対局できます。
mail-for-operator-waiting = 1日の上限を超える数の新しいアドレスに送ろうとしている送信者がいます。
mail-for-operator-reported = 受信者からメールの報告がありました。
