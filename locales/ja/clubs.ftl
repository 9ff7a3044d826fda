club-new = クラブを作る
club-introduction = クラブは会員、レーティング、歴代優勝者を記録します。会員はクラブのページで大会に参加したり、互いに挑戦したりできます。
club-name = クラブの名前
club-create = クラブを作る
club-create-help = リンクを送るか大会を始めるまで、会員にメールは届きません。
club-page = クラブ
club-summary = 会員{ $count }人のクラブ
club-members = 会員
club-edit-members = 会員を変更する
club-tournaments = 大会
club-ratings = レーティング：{ $variant }
club-ratings-help = クラブで実際に指された対局から Glicko-2 で計算します。? は5局未満の値です。偏差が小さいほど確かです。
club-next = 「{ $name }」を始める
club-next-help = { $format }。すぐに始まり、{ $count }人全員にメールが届きます。
club-gone = このサーバーにそのクラブはありません。
club-full = 1つのクラブの大会は{ $most }回までです。
club-no-season = 次のシーズンは、その大会の最新のシーズンが終わってから始められます。
club-has-tournament = この大会はすでにクラブに属しています。
club-tournament-alone = 大会から作るクラブは、主催者と会員をその大会から引き継ぎます。
club-member-unknown = この ID の会員はいないか、2回指定されています。会員を登録できるのはクラブの主催者だけです。
club-needs-successor = クラブを引き継げるのは、後任にメールで送られたリンクだけです。
club-hand-over = クラブを引き渡す
club-hand-over-help = 後任にメールが届きます。後任が承諾すると、クラブとその大会へのあなたのリンクは使えなくなります。共同主催者のリンクとカードも無効になり、カードは後任が印刷し直します。
club-handing-over = { $address } に引き継ぎを依頼中です。承諾されるまではあなたのクラブです。取り消すには、リンクを置き換えてください。
club-accept = クラブの運営を引き受ける
club-offered = { $named ->
    [yes] { $name } さんから、今後このクラブを運営してほしいと依頼されています。承諾するまで何も変わりません。承諾すると、会員の変更と大会の開始はあなただけができます。
   *[no] 主催者から、今後このクラブを運営してほしいと依頼されています。承諾するまで何も変わりません。承諾すると、会員の変更と大会の開始はあなただけができます。
}
club-needs-member = これは会員が自分のクラブ用リンクでのみ行えます。
club-needs-mail = これにはメールが必要ですが、このサーバーはメールを送りません。
club-too-many-terms = クラブの会員どうしの対局の一覧が上限の{ $most }件に達しました。主催者が古いものを削除できます。
club-chat-off = クラブがすべての対局でメッセージを無効にしています。
club-links-together = クラブの公開ページからこのページに来られます。クラブのページで公開リンクを作り直すと、こちらも替わります。
club-member-link-ended = このリンクは新しいものに替わったか、退会した人のものです。主催者に尋ねるか、「マイ対局」をご覧ください。
club-post-unknown = そのお知らせはありません。
club-going = このクラブは{ $at }にすべての内容とともに削除されます。主催者は取りやめることができます。
club-challenges = 挑戦
club-challenges-you = { $name }さんからの挑戦
club-challenges-one = { $name }さんから{ $opponent }さんへの挑戦
club-challenges-any = { $name }さんが相手を募集中
club-challenge = 会員に挑戦する
club-any-member = 最初に受けた会員
club-send-challenge = 挑戦を送る
club-challenge-help = クラブのページに14日間掲載されます。アドレスは誰にも表示されません。
club-next-open = 「{ $name }」の参加受付を始める
club-next-open-help = { $format }。参加者がそろったら、あなたが開始します。
club-other-seasons = ほかの大会の次のシーズン
club-you-are = { $name }さんとして表示しています。
club-closed = このクラブの会員、お知らせ、対局は会員にのみ表示されます。会員の方は自分のリンクかカードを使うか、こちらをご覧ください：
club-chores = 対応が必要です
chore-appeals = 参加者からの連絡：{ $count }件
chore-applicants = 承認待ち：{ $count }人
club-open-events = 参加受付中
club-enter = 参加する
club-news = お知らせ
club-post = お知らせを載せる
club-post-help = リンクを使ったことのある会員にメールで届きます。
club-remove-post = 削除
club-older-news = 以前のお知らせ
club-own-link-help = 他人に見せないでください。これがあれば、クラブのすべての対局であなたとして指せます。
club-ladder = ラダー：{ $variant }
club-ladder-help = レーティング挑戦で上位の人に勝つと、その順位に入ります。
club-manage = リンクと設定
club-give-links = 会員にリンクを渡す
club-links-help = 会員にはずっと使えるリンクが1つあり、クラブとその中の自分の対局すべてを開けます。クラブの大会用のリンクからも来られます。
club-invite = 会員にリンクをメールで送る
club-uninvited = アドレスがあり、まだリンクを使っていない{ $count }人に届きます。
club-shows-members = 公開リンクを持つ人にも会員、レーティング、お知らせ、大会を表示する
club-delete = クラブを削除する
club-rotate-help = リンクやアドレスを変更すると共同主催者の任命はすべて終了し、リンクを変更するとカードもすべて無効になります。
cards-title = アドレスのない会員のカード
cards-help = カードには会員専用のリンクがQRコードで載っています。大会が変わっても使えるので、子どもにはこれだけで十分です。
cards-truth = カードを持つ人は、ここではその会員本人として扱われます。印刷できるあなたも、その会員の対局で指したり投了したり、本人として書いたり、メッセージやメモを読んだりできます。それは記録に残りません。子どもと保護者に伝えてください。
cards-who = カードを作れるのは、アドレスがなく、まだ自分のリンクを使っていない会員だけです。
cards-print = このページを印刷し、線に沿って切ってください。
cards-make = カードを作る（{ $count }枚）
cards-none-for-member = この会員にはカードがありません。
card-text = 読み取ると対局できます。ほかの人には見せないでください。先生も同じものを持っていて、あなたのメッセージやメモを読めます。
card-lost = なくした場合
card-replace = 無効にして作り直す
member-score = { $wins }勝 { $draws }分 { $losses }敗
member-your-score = この会員とのあなたの成績は{ $wins }勝 { $draws }分 { $losses }敗です。
member-challenge = 挑戦する
member-rating = { $variant }：
member-no-games = まだありません。
member-result = { $result ->
    [won] 勝ち
    [drawn] 引き分け
    [lost] 負け
   *[running] 対局中
}
member-forfeit = { $result ->
    [won] 不戦勝
   *[lost] 不戦敗
}
club-no-such-member = このリンクでは、その会員は表示できません。
