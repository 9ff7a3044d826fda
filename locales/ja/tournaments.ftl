## Formats

system-round-robin = 総当たり戦
system-double-round-robin = 2回総当たり戦
system-swiss = スイス式
system-swiss-of = スイス式{ $count }回戦
system-team-match = 団体戦
system-match = 番勝負
system-match-of = { $count }番勝負
tournament-format = { $variant } · { $system } · { $clock }
tiebreak-name = { $id ->
    [wins] 勝数
    [sonneborn_berger] ソンネボルン・ベルガー
    [direct_encounter] 直接対決
    [koya] コヤ
    [buchholz] ブッフホルツ
   *[buchholz_cut1] ブッフホルツ・カット1
}
tiebreak-short-name = { $id ->
    [wins] 勝数
    [sonneborn_berger] SB
    [koya] コヤ
    [buchholz] BH
   *[buchholz_cut1] BH-1
}
tiebreak-explanation = { $id ->
    [wins] は、不戦勝を含む勝った対局の数です。
    [sonneborn_berger] （SB）は、各相手の得点にその相手との成績を掛けた合計です。
    [direct_encounter] は、同点の人どうしの対局の成績です。
    [koya] は、半分以上得点した相手からの得点です。
    [buchholz] （BH）は、すべての相手の得点の合計です。
   *[buchholz_cut1] （BH-1）は、最も低い1人を除く相手の得点の合計です。
}

## Refusals

entry-needs-name = 名前が必要です。
entry-needs-team = 団体戦では、全員にチームが必要です。
entry-third-team = 団体戦のチームは2つで、すでに「{ $first }」と「{ $second }」があります。
entry-rating-range = レーティングは{ $most }までです。
entry-twice = 同じ名前とアドレスの人がすでに載っています。
entry-name-taken = 同じ名前の人がすでに参加しています。ご本人なら「マイ対局」にリンクがあります。別の方なら、区別できる文字を加えてください。
entry-own-token = プレイヤーのトークンを指定できるのは、自分で申し込む人だけです。
entry-refused = 参加者{ $number }：{ $why }
tournament-gone = この大会は削除されました。
tournament-is-over = 大会は終わっています。
tournament-link-replaced = このリンクはもう使えません。今もあなたのものであれば、「マイ対局」で新しいリンクをメールで受け取れます。
tournament-link-removed = この大会の参加者ではなくなったため、このリンクは使えません。
tournament-invitation-used = この招待は使用済みです。ご本人なら、同じブラウザーの「マイ対局」から進んでください。違う場合は、主催者に新しい招待を頼んでください。
tournament-needs-organiser = この操作には主催者のリンクが必要です。
tournament-needs-own-link = この操作にはあなた自身の大会リンクが必要です。
tournament-needs-signup = 参加には申し込み用リンクか主催者のリンクが必要です。
tournament-needs-clock = 対局が自動で終わるように、大会には持ち時間が必要です。
tournament-clock-must-end = 請求を待つ対局が出ないように、大会では時間切れはすぐに負けです。
tournament-needs-two-teams = 団体戦には2つのチームが必要です。
tournament-teams-unequal = チームは同じ人数にしてください。「{ $first }」は{ $first_count }人、「{ $second }」は{ $second_count }人です。
tournament-too-few = 大会には2人以上が必要です。
tournament-too-many-players = { $count }人になりますが、上限は{ $most }人です。最も多く入れるのはスイス式です。
tournament-too-many-rounds = { $count }人のスイス式は{ $most }回戦までです。減らすか、総当たり戦にしてください。
tournament-too-many-entries = 参加者は、抜けた人を含めて{ $most }人までです。
tournament-full = 大会は定員の{ $most }人に達しています。
tournament-entries-closed = 申し込みは締め切られました。
tournament-unknown-choice = 「{ $text }」は次のどれでもありません：{ $known }
tournament-tiebreak-unknown = 「{ $text }」は重複しているか、この方式のタイブレークではありません。使えるもの：{ $known }
tournament-field-unused = 方式「{ $system }」では「{ $field }」は使いません。
tournament-count-range = 「{ $field }」は1〜{ $most }の数にしてください。
tournament-limit-range = 定員は2〜{ $most }人にしてください。
tournament-delay-range = 対局を遅らせて見せられるのは{ $most }手までです。
tournament-closing-past = 終了日を過ぎています。もっと後の日にするか、空にしてください。
tournament-player-unknown = 参加者の番号を1〜{ $most }で指定してください。
tournament-game-unknown = その番号の対局はありません。この大会は{ $count }局です。
tournament-applicant-unknown = その番号で承認を待っている人はいません。
tournament-no-abort = 大会の対局は中止できません。投了するか、大会を棄権することはできます。
tournament-no-takebacks = この大会では待ったはできません。
tournament-no-gifts = この大会では時間をあげることはできません。
tournament-no-renaming = 大会では登録された名前で指します。訂正は主催者ができます。
tournament-no-annulling = 結果をもとに次の対局を組む方式（スイス式、予選リーグ、勝ち抜き戦）では、対局を無効にできません。
tournament-no-bye = 抜け番にできるのは、組み合わせ前の回戦が残るスイス式の参加者です。
tournament-no-return = 復帰できるのは、不戦敗の後でスイス式の組み合わせから外れた人だけです。
tournament-no-deleting = 開始した大会は、参加者への7日間の予告のあとでのみ削除できます。
tournament-log-full = 記録が上限の{ $most }件に達しています。
tournament-announcements-full = お知らせは1大会{ $most }件までです。
reissue-tournament = 大会で参加者に新しいリンクを出せるのは主催者だけです。
form-not-a-date = 「{ $text }」は日付ではありません。2027-06-30 のように書いてください。

## Rosters

roster-line = { $line }行目：{ $why }
roster-none = このリストに参加者が見つかりません。
roster-none-because = 参加者を1人も読めませんでした。{ $why }
roster-workbook = このブックにはパスワードがあるか、Excel の古い形式です。パスワードなしの .xlsx で保存するか、セルを貼り付けてください。
roster-not-text = このファイルはプレーンテキストではありません。リストをコピーして貼り付けてください。
roster-too-long = リストは{ $most }行までです。
roster-unclosed = 引用符が閉じられていないため、この行とそれに巻き込まれた行は読んでいません。
roster-nobody = 「{ $text }」には、ほかの行と同じ位置に名前もアドレスもありません。
roster-no-address = { $name }にはメールアドレスがありません。追加するか、リンクをご自分で渡してください。
roster-no-name = このアドレスには名前がありません。追加してください。
roster-odd-name = 「{ $name }」には名前以外も含まれているかもしれません。確かめてください。
roster-twice = { $first }行目と重複しているので省きました。
roster-skipped = 「{ $text }」は参加者として扱いませんでした。
roster-rating = 「{ $text }」はレーティングではないので省きました。
roster-count = { $count }人（メールあり{ $addresses }人）
roster-paste = 参加者を貼り付ける
roster-example = 山田 花子, hanako@example.org
roster-help = 表計算のセル、メールの宛先、または1行に1人の名前を貼り付けてください。何かを送る前に一覧を確認できます。
roster-file = またはファイルを選ぶ（.xlsx、.ods、CSV、テキスト、連絡先カード）
roster-preview = 一覧を確認する
roster-more = 参加者を追加する
roster-drop = 外す

## Setting up

setup-title = 新しい大会
setup-introduction = 参加者を貼り付け、一覧を確かめて始めるだけです。アカウントは誰にも要りません。
setup-name = 大会の名前
setup-format = 方式
setup-round-robin-help = 全員と1局ずつ、すべて同時に。40人まで。
setup-double-help = 全員と先後1局ずつ。
setup-swiss-help = 同じ成績の人と1局ずつ。500人まで。
setup-team-help = 2チームで、各ボード2局。
setup-match-help = 2人で数局を同時に。
setup-rounds = 回戦の数（通常、スイス式は5、番勝負は2）
setup-more = 終了日、休暇、そのほかの規定
setup-closes = 終了日
setup-round-days = 1回戦あたりの日数
setup-delay = 一般には対局をこの手数だけ遅らせて見せる
setup-takebacks = 待ったを認める
setup-gifts = 時間をあげることを認める
setup-encounter = 同点はまず直接対決で決める
setup-organiser = 主催者（あなた）
setup-organiser-help = このアドレスにリンクが届き、なくしても取り戻せます。
setup-organiser-plays = 自分も指す場合は、一覧に自分を加えてください。
setup-start = 大会を始める
setup-open = 後で始めることにして、参加を募る
setup-start-help = 始めると、各参加者に対局とリンクを記したメールが1通届きます。
setup-no-mail = このサーバーはメールを送りません。参加者ごとのリンクを、ご自分で渡してください。

## A tournament's page

tournament-unnamed = 元の参加者
tournament-game = { $white } – { $black }（{ $round }回戦）
tournament-round = { $name } { $round }回戦
tournament-open = 開始前（現在{ $count }人）
tournament-in-round = { $round }回戦を対局中
tournament-running = 終局：{ $all }局中{ $done }局
tournament-winners = { $count ->
    [1] 優勝：{ $names }
   *[other] 同時優勝：{ $names }
}
tournament-place = { $players }人中{ $rank }位、得点{ $points }。
tournament-as-player = { $player }として参加しています
tournament-as-organiser = あなたが主催しています
tournament-past = 過去の大会
tournament-table = 成績表
tournament-boards = 進行中の対局
tournament-earlier-games = 前の対局
tournament-rules = 規定
tournament-tiebreaks = 同点の場合は、次の順で順位を決めます：
tournament-log = 記録
tournament-whole-log = すべての記録
tournament-pgn = 全棋譜（PGN）
tournament-csv = 成績表（CSV）
tournament-trf = FIDE 報告書（TRF）
tournament-public-link = 公開ページ
tournament-public-link-help = このリンクで誰でも観戦できます。アドレスは表示されず、何も変更できません。
tournament-overdue = 終了日を過ぎましたが、進行中の対局があります。
tournament-overdue-help = それぞれ判定するか、終了日を延ばしてください。それまで対局は続きます。
tournament-watch = 棋譜を見る
tournament-you-play = { $name }として参加しています。
tournament-applying = 申し込み済みで、主催者の承認を待っています。
tournament-you-left = この大会を棄権しました。
tournament-absent-help = 前の対局が不戦敗だったため、続ける意思を示さないかぎり組み合わせに入りません。
tournament-return = 大会を続ける
tournament-confirm-help = 参加を表明すると、各対局の手番がメールで届きます。
tournament-confirm = 参加します
tournament-decline = 辞退する
tournament-invited = 主催者がこの大会にあなたの席を用意しています。
tournament-sign-up = 申し込む
tournament-own-rating = レーティング（あれば）
tournament-email-help = アドレスを入れると、手番をお知らせします。見られるのは主催者だけです。
tournament-keep-link = ここへ戻るためのメールは届かないので、このページをブックマークしてください。
tournament-own-settings = あなたのリンクとアドレス
tournament-own-link-help = 人には教えないでください。持つ人は誰でもあなたとして操作できます。
tournament-rotate-help = リンクが他人に渡ったときに使います。以前のリンクは使えなくなります。
tournament-withdraw = 大会を棄権する
tournament-withdraw-help = 終わった対局はそのままで、残りはすべて不戦敗になります。取り消せるのは主催者だけです。
tournament-withdraw-button = 棄権する
home-tournaments = 大会とクラブ
game-forfeit-at = 時計は双方が1手ずつ指してから動きます。指されないまま{ $player }が不戦敗になる日時：
rules-no-show = { $time }以内に初手を指さないと不戦敗になります。両者とも現れなければ両者不戦敗です。
rules-courtesies = 待ったは{ $takebacks ->
    [yes] できます
   *[no] できません
}。時間をあげることは{ $gifts ->
    [yes] できます
   *[no] できません
}。
rules-delay = 進行中の対局は{ $count }手遅れで表示されます。
rules-organiser = 主催者は{ $name }です。自分専用のリンクを持つ人の対局を、主催者が本人として読んだり指したりすることはできません。
rules-closing = 進行中の対局を判定できるようになる日時：
table-rank = 順位
table-number = 番号
table-name = 名前
table-email = メール
table-rating = レーティング
table-team = チーム
table-points = 得点
table-round = { $round }回戦
table-board = ボード
table-opponent = 相手
table-deviation = 偏差
table-games = 対局数
table-withdrawn = （棄権）
table-legend = 勝ちは{ $win }、引き分けは{ $draw }です。F は不戦、* は進行中を示します。結果を押すとその対局へ進みます。
table-legend-rounds = { $scores }その前にあるのは相手の番号と自分の側で、ダッシュは抜け番です。
log-started = 大会が始まりました。
log-announced = 主催者からのお知らせ：
log-adjudicated = 主催者が { $game } を判定しました：{ $result }
log-corrected = 主催者が { $game } を { $earlier } から { $result } に訂正しました。
log-entered-late = { $player }が途中から参加しました。
log-renamed = 招待が別の名前で受けられました：{ $player }
log-left = { $player }が棄権しました。
log-withdrawn = 主催者が{ $player }を棄権扱いにしました。
log-annulled = 主催者が{ $player }を棄権扱いにし、その対局をすべて無効にしました。
log-absent = { $player }は不戦敗となり、申し出がないかぎり組み合わせに入りません。
log-returned = { $player }が組み合わせに戻りました。
log-replayed = { $player }が、その枠で不戦敗になっていた対局を指し直します。
log-bye = 主催者が{ $player }を次の回戦の抜け番（引き分け相当）にしました。
log-new-link = 主催者が{ $player }のリンクを置き換えました。
log-substituted = 主催者が{ $former }の代わりに{ $player }を入れました。
log-closing-moved = 主催者が終了日を { $at } にしました。
log-closing-lifted = 主催者が終了日をなくしました。
log-ended-early = 終了日を過ぎたか、次の回戦を組めなかったため、大会は予定より早く終わりました。

## Organising

manage-title = 運営
manage-help = 対局を判定・訂正するには成績表でその結果を、参加者を棄権・交代させるにはその名前を選んでください。
manage-players = 参加者
manage-add = 参加者を追加する
manage-unreached = { $count }人にメールが届いていません。それぞれのリンクを本人にだけ渡してください。使えるのは1回です。
manage-invitation = 招待する人：
manage-signup-link = 申し込み用リンク
manage-signup-help = 始めるまでは、これを持つ人は誰でも参加できます。
manage-limits = 定員と承認
manage-max-players = 定員
manage-approval = 申し込みには私の承認を必要とする
manage-applicant = 参加希望：
manage-approve = 承認する
manage-turn-down = 断る
manage-announce = お知らせ
manage-announce-button = 全参加者に送る
manage-note = 理由（全員に公開、省略可）
manage-substitute = 交代させる
manage-substitute-help = 指定した人が対局と成績を引き継ぎます。メモやメッセージは引き継がれず、以前のリンクはすべて使えなくなります。リンクが別人に渡った場合は、同じ名前を入力してください。
manage-withdraw = この参加者を棄権扱いにする
manage-annul = その対局をすべて無効にし、誰の得点にもしない
manage-return = 組み合わせに戻す
manage-bye = 抜け番
manage-bye-button = 次の回戦を抜け番にし、引き分けの得点を与える
manage-has-bye = 次の回戦は抜け番です。
manage-club = この参加者でクラブを作る
manage-delete = 大会を削除する
manage-delete-button = 完全に削除する
reach-appeared = 来ています。
reach-not-yet = 開始時にメールが届きます。
reach-waiting = メールを送信中です。
reach-sent = メールは届きましたが、まだ来ていません。
reach-held = 未確認のアドレスへの1日の送信上限のため、メールは保留中です。
reach-refused = メールを届けられませんでした：{ $reply }
reach-no-address = メールアドレスがありません。
reach-no-mail-server = このサーバーはメールを送りません。
ruling-adjudicate = この対局を終わらせる
ruling-correct = 結果を訂正する
ruling-win = { $player }の勝ち
ruling-draw = 引き分け
ruling-forfeit = { $player }の不戦勝
ruling-double-forfeit = 双方の不戦敗（得点なし）
ruling-button = 結果を確定する
ruling-help = 誰でも読める記録に載り、両対局者に知らされます。

## Mail

mail-subject-fixture = { $name } { $round }回戦
mail-forfeit-at = 時計は双方が1手ずつ指してから動きます。{ $at } までに初手を指さないと不戦敗になります。
bulletin-organiser = { $name }：主催者用のリンク
bulletin-organiser-lead = このリンクで、連絡の届いた人の確認、お知らせ、対局の判定ができます。なくしたら「マイ対局」で取り戻せます。
bulletin-club-lead = このリンクで、会員の変更と大会の開始ができます。なくしたら「マイ対局」で取り戻せます。
bulletin-do-not-forward = このメールは転送しないでください：リンクを持つ人は誰でもあなたとして操作できます。
bulletin-applicants = { $name }：{ $count }人が承認を待っています
bulletin-closing = { $name }：終了日の時点で{ $count }局が進行中です
bulletin-link = { $name }：あなたのリンク
bulletin-started = { $name }が始まりました
bulletin-round = { $name }：{ $round }回戦が始まりました
bulletin-reminder = リマインダー：{ $name }の対局があなたを待っています
bulletin-announcement = { $name }：主催者からのお知らせ
bulletin-removed = { $name }：主催者があなたを名簿から外しました
bulletin-absent = { $name }：続けますか？
bulletin-end = { $name }が終わりました
bulletin-for = { $player }さん
bulletin-entered = あなたはこの大会に登録されました。都合のよいときに指せばよく、手続きは要りません。
bulletin-entered-by = { $organiser }があなたをこの大会に登録しました。都合のよいときに指せばよく、手続きは要りません。
bulletin-games = { $count ->
    [0] 今回は対局がありません。
    [1] 対局は1局です。
   *[other] 対局は{ $count }局で、すべてこのリンクから指せます。
}
bulletin-game = { $round }回戦：{ $side }で{ $opponent }と対局
bulletin-forfeit = 先に指す対局では、{ $at } までに指さないと不戦敗になります。
bulletin-closes = { $at } に進行中の対局は、判定されることがあります。
bulletin-decline = 参加しない場合は、誰も待たせないよう、リンクを開いて辞退してください。取り消せるのは主催者だけです。
bulletin-no-moves-by-reply = このメールに返信しても指し手にはなりません。ボタンから対局を開いてください。
bulletin-announcement-waits = ボタンを押してお読みください。
bulletin-quote = 主催者より：
bulletin-open = 大会を開く
bulletin-open-club = クラブを開く
bulletin-left = { $name }：参加者が棄権しました
bulletin-left-detail = その人の対局は不戦敗になります。代わりの人がいれば、成績表でその名前を選んでください。これまでに棄権した人：
bulletin-replaced = { $name }：主催者があなたのリンクを置き換えました
bulletin-replaced-detail = 以前のリンクは使えず、このアドレスには今後メールが届きません。心当たりがなければ主催者に尋ねてください。
tournament-other-entrant = そのプレイヤーは、この大会にすでに別の参加者として出ています。参加者ごとに別のプレイヤーが必要です。
correction-erased = このプレイヤーは名前を消去したため、訂正できません。
correction-has-come = このプレイヤーはリンクを使用済みのため、アドレスは本人しか変更できません。リンクが別人に渡った場合は、正しい人に交代させてください。
correction-needs-club = このプレイヤーはクラブの会員なので、名前やアドレスの訂正、リンクの無効化ができるのはクラブの主催者だけです。
log-amended = 主催者が{ $player }の名前またはアドレスを訂正しました。
manage-correct = 名前・アドレス・レーティングを訂正する
manage-correct-help = 同じプレイヤーのままで、何も失われません。訂正はすべての対局とクラブに反映されます。
roster-members-help = 1行が1人で、レーティングもその行に付きます。行の編集は訂正のときだけにし、新しい人は行を追加してください。対局したことのある会員のアドレスは本人が変更します。
bulletin-handover = { $name }：クラブの引き継ぎの依頼
tournament-address-elsewhere = この対局は終了しています。アドレスは大会のページか「マイ対局」の設定で変更してください。
reach-awaiting = この人へのメールは許可待ちです。
bulletin-some-tournament = あなたの大会
bulletin-some-club = あなたのクラブ
log-game-deleted = サイトの管理者が第{ $number }局を削除しました。主催者が結果を決めない限り、どちらの得点にもなりません。
manage-awaiting = 1日に多くの新しいアドレスに送ったため、残りのメールはサイトの管理者が許可するまで保留されます。管理者に頼むか、リンクを自分で渡してください。
roster-crowd = このサイトで初めてのアドレスに送れるのは1日{ $most }件までです。それを超える分は管理者の許可を待ち、代わりに自分で渡せるリンクが表示されます。
reach-operator = 管理者の連絡先
roster-workbook-damaged = .xlsx または .ods のブックではないか、壊れているか、パスワードがあります。名簿をコピーして貼り付けてください。
roster-workbook-too-large = このブックは展開すると大きすぎます。名簿は 1 MiB、2,000 行までです。参加者のセルをコピーして貼り付けてください。
roster-sheet-unknown = ブックにシート「{ $text }」はありません。あるのは { $known } です。
roster-sheets-unread = シート「{ $sheet }」だけを読みました。ほかに { $others } があります。
roster-empty-card = このカードには名前もアドレスもないので省きました。
roster-column = { $number }列目（「{ $text }」）
roster-two-columns = { $what }：{ $taken }を使いましたが、{ $other }かもしれません。確かめてください。
roster-column-guessed = { $what }：{ $column }を使いましたが、推測です。確かめてください。
roster-maybe-ratings = { $column }の数字はレーティングとして使いませんでした。レーティングなら、その列を選んでください。
roster-years = 名前の後の数字はどれも生まれ年に見えるため、レーティングとして使いませんでした。
roster-use-unknown = 「{ $text }」は列の用途ではありません。{ $known } から選んでください。
roster-too-many-uses = { $given } 列の用途が指定されましたが、名簿には { $found } 列しかありません。
roster-use = { $id ->
    [name] 名前
    [given-name] 名
    [middle-name] ミドルネーム
    [family-name] 姓
    [email] メール
    [rating] レーティング
    [team] チーム
   *[none] 使わない
}
roster-reading = 名簿の読み取り方
roster-column-number = { $number }列目
roster-sheet = シート
roster-read-again = この方法で読み直す
roster-read-again-help = この名簿から読んだ行は置き換わります。行を直す前に行ってください。
roster-half-names = 名前には{ $taken }だけを使いました。残りの部分が{ $other }にある場合は、その列も選んでください。
roster-bare-formula = この行の数式は値なしで保存されているため、空として読みました。ほかにもあるかもしれません。表計算ソフトでブックを開き、保存し直してください。
appeal-title = 主催者に連絡する
appeal-help = 読むのは主催者だけです。相手には知らされません。
appeal-report = 報告
appeal-report-help = 主催者にはこのメッセージ1件だけが表示されます。相手には知らされません。
appeal-text = 伝えたいこと
appeal-text-optional = 補足（任意）
appeal-send = 主催者に送る
appeal-own = 送った内容
appeal-waiting = まだ返答はありません。返答はここに表示されます。
appeal-reported = 報告された相手のメッセージ：
appeal-answer = 返答
appeal-answered = 主催者から返答がありました：
appeals-answered = 返答済みの連絡
appeal-from = { $player }さんから連絡がありました（{ $game }）。
appeal-no-organiser = この対局は大会やクラブのものではないため、主催者はいません。
appeal-no-message = その番号の相手のメッセージはありません。
appeal-too-many = 主催者の返答をお待ちください。返答待ちにできるのは{ $most }件までです。
appeal-unknown = その番号の連絡はありません。
reinstate-title = 対局を再開させる
reinstate-help = 中断した局面から再開し、両対局者に知らせます。
reinstate-time = 手番側の持ち時間（任意）
reinstate-played-out = この対局は盤上で、または対局者自身が終えたため再開できません。結果の訂正はできます。
reinstate-running = この対局はまだ進行中です。
reinstate-withdrawn = { $player }さんは棄権しています。先に棄権を取り消してください。
reinstate-too-late = この結果をもとに次の段階が組まれたため、再開できません。
ruling-none = この対局には取り消せる裁定がありません。
ruling-undo = 裁定を取り消す
ruling-undo-help = 裁定で終わった対局は再開されます。それ以外は元の結果に戻ります。
bye-none = この参加者には抜け番が与えられていません。
manage-undo-bye = 抜け番を取り消す
manage-restore = 棄権を取り消す
manage-restore-help = 棄権で不戦敗になった対局は、中断した局面から再開されます。
manage-no-shows = 次の対局は両者とも現れなかったため、両者不戦敗になりました。対局の再開や結果の訂正ができます。
manage-chat = 対局者どうしのメッセージを許可する
manage-back = 運営ページに戻る
manage-webhooks = 結果をチャットやプログラムに通知する
manage-members-enter = クラブの会員は、クラブのページからワンタップで参加できます。
manage-open-to-members = 会員がクラブのページから参加できる
reach-card = カードを持っており、そこから参加できます。
draft-none = 確認待ちの回戦はありません。
draft-two-players = この回戦の異なる参加者を2人選んでください。
draft-have-met = { $white }さんと{ $black }さんはすでに対局しています。
draft-title = 第{ $round }回戦の確認
draft-waiting = 第{ $round }回戦を確認中
draft-goes-out = 参加者にはまだ知らせていません。何もしなければ{ $at }に発表されます。
draft-bye = 不戦勝の抜け番：
draft-publish = この回戦を発表する
draft-swap = 2人を入れ替える
draft-swap-help = 2人の位置を入れ替えます。同じ対局の2人なら手番が替わります。記録に残ります。抜け番、参加、棄権があると組み直されるので、入れ替えは最後に行ってください。
draft-one = この参加者と
draft-other = この参加者
officials-title = 共同主催者
officials-and-captains = 共同主催者と主将
officials-help = それぞれに専用のリンクが発行され、誰が操作したかが記録されます。共同主催者は任命、削除、カードの印刷以外のすべてを行えます。あなたのリンクやアドレスを変更すると、任命はすべて終了します。
official-captain = 主将：
official-dismiss = 解任する
official-pass-on = まだリンクを使っていません。このリンクを渡すこともできます：
official-team = 主将の場合：チーム名
official-appoint = 任命する
official-needs-organiser = これは主催者だけが行えます。共同主催者は行えません。
official-too-many = 共同主催者と主将は同時に{ $most }人、通算{ $ever }人までです。
official-name-taken = 同じ名前の主催者または主将がいます。記録で区別できる名前にしてください。
official-unknown = その番号の共同主催者や主将はいません。
official-link-ended = この任命は終了しました。主催者にお問い合わせください。
official-unnamed = 元の運営者
captain-help = 主将として、対抗戦の開始までに自チームの選手を登録し、席次を決めます。
captain-own-team = 主将ができるのは、開始前に自チームの選手を登録・除外・並べ替えることだけです。
captain-whole-team = 1つのチームの全選手の番号を1回ずつ指定してください。
tournament-as-captain = あなたは主将です
teams-title = チーム
teams-own = 自分のチーム
teams-help = 各チームの1番手どうし、2番手どうしの順に対局します。両チームの人数をそろえてください。
teams-raise = 上へ
teams-drop = 外す
public-link-replaced = このリンクは新しいものに替わりました。主催者に新しいリンクを尋ねてください。
public-links-title = 公開リンクを作り直す
public-links-help = 観戦用と参加登録用のリンクは、各対局のものも含めてすべて使えなくなります。クラブの場合は全大会が対象です。参加者本人のリンクは変わりません。
deletion-notice = 主催者により、{ $at }にすべての対局とともに削除されます。それまでは大会のページから棋譜をダウンロードできます。
deletion-help = 参加者にはすぐに知らせます。7日後にすべての対局とともに完全に削除されます。それまでは取りやめられます。
deletion-plan = 7日後に削除する
deletion-keep = 削除を取りやめる
tournament-terms-fixed = これは開始前にしか変更できません。
tournament-no-winner = 優勝者はいません
friendly-no-tournament = これはクラブの会員どうしが決めた対局で、大会ではありません。
friendly-game = { $white } – { $black }
system-groups = 予選リーグと決勝
system-groups-of = { $size }人の予選リーグと決勝
system-knockout = 勝ち抜き戦
system-rated-friendly = レーティング挑戦
system-friendly = 親善対局
stage-group = 第{ $number }組
stage-final = 決勝
knockout-round = { $players ->
    [2] 決勝
    [4] 準決勝
    [8] 準々決勝
   *[other] ベスト{ $players }
}
bracket-title = トーナメント表
bracket-bye = 不戦勝
groups-size-range = 1組の人数は2人から{ $most }人までです。
groups-qualifiers-range = 各組から進出できるのは1人から{ $most }人までです。
groups-only-one = { $count }人では{ $size }人の組が1つしかできません。参加者を増やすか、総当たり戦か小さい組で作り直してください。
groups-too-small = { $count }人では{ $smallest }人だけの組ができ、そこから{ $qualifiers }人が進出してしまいます。参加者を増やすか、進出人数を減らしてください。
groups-final-too-large = { $groups }組では決勝が{ $most }人を超えます。組を大きくするか、進出人数を減らしてください。
opening-needs-start = この種目には開始局面が多数あります。指定する手順の開始局面を1つ指定してください。
opening-too-long = 指定できる手順は両者合わせて{ $most }手までです。
rules-engines = ソフトの使用は認められています。
rules-no-engines = ソフトの使用は禁止です。
rules-no-chat = 対局者どうしのメッセージは使えません。
rules-opening = すべての対局は { $moves } から始まります。
rules-named-opening = すべての対局は { $moves }（{ $name }）から始まります。
rules-groups = 最大{ $size }人の組で総当たりを行い、各組の上位{ $qualifiers }人が決勝の総当たりに進みます。順位が決まらないときはシード上位者が進出します。
rules-knockout = 各対戦は同時に2局行います。同点ならさらに2局行い、それでも同点ならシード上位者が進出します。
setup-groups-help = 小さな総当たり戦の上位者が決勝へ。256人まで。
setup-knockout-help = 2局ずつ対戦し、負けたら敗退。256人まで。
setup-group-size = 1組の最大人数
setup-qualifiers = 各組の進出人数
setup-opening = すべての対局で最初に指す手順
setup-first-move = 初手までの時間
setup-no-chat = 対局者どうしのメッセージを使えなくする
setup-engines = ソフトの使用を認める
setup-review = 各回戦を発表前に確認する
setup-open-to-members = 会員に自分で参加してもらう
setup-open-to-members-help = 会員に自分で参加してもらう場合、上の名簿は使いません。
log-by-organiser = 主催者
log-restored = { $player }さんが復帰し、不戦敗になった対局が再開されました。
log-reinstated = { $game }が再開されました。
log-ruling-undone = { $game }の裁定が取り消されました。
log-bye-undone = { $player }さんの抜け番が取り消されました。
log-rerated = { $player }さんのレーティングが{ $earlier }から{ $rating }に変更されました。
log-swapped = 次の回戦の組み合わせで、{ $player }さんと{ $other }さんを入れ替えました。
log-chat-on = 対局者どうしのメッセージが有効になりました。
log-chat-off = 対局者どうしのメッセージが無効になりました。
log-captain = { $name }さんが{ $team }の主将になりました。
log-appointed = { $name }さんが共同主催者になりました。
log-dismissed = { $name }さんの任命が終了しました。
log-deletion = { $at }に削除することが予告されました。
log-deletion-off = 削除は取りやめになりました。
bulletin-member-lead = 会員としてクラブのページを開けます。お知らせ、大会、挑戦が載っています。ずっと使えるので、このメールは保存してください。
bulletin-official = { $name }：共同主催者用のリンク
bulletin-official-lead = 主催者から運営の手伝いを頼まれました。このリンクで裁定や変更ができ、操作はあなたの名前で記録されます。
bulletin-captain = { $name }：主将用のリンク
bulletin-challenge = { $name }：会員から挑戦が届きました
bulletin-challenge-lead = { $opponent }さんが対局を希望しています。クラブのページで受けるか断るかを選んでください。
bulletin-open-game = 対局を開く
bulletin-deletion = { $name }は削除されます
bulletin-no-shows = { $name }：両者とも現れなかった対局
bulletin-draft = { $name }：第{ $round }回戦の確認をお願いします
bulletin-appeal = { $name }：参加者から連絡がありました
bulletin-answer = { $name }：主催者から返答がありました
bulletin-revised = { $name }：最終順位が訂正されました
bulletin-friendly = { $name }：対局が始まりました
bulletin-next-games = { $name }：次の対局が始まりました
bulletin-friendly-game = { $side }、相手は{ $opponent }さん
bulletin-show-up = { $at }までにリンクを開いて参加の意思を示してください。示さないまま相手も指さないと、両者不戦敗になります。
stage-waits = これらの対局の再開や結果の訂正ができるよう、次の段階の組み合わせは{ $at }まで行われません。
stage-waits-rule = このような対局の終了から3日間は次の段階の組み合わせを行いません。組み合わせ後は対局を再開できません。
stage-pair-now = 今すぐ進める
ruling-too-late = 次の段階の組み合わせは済んでいます。訂正で変わるのはこの対局の結果だけで、進出者は変わりません。
ruling-rated = 指されなかった対局には不戦勝・不戦敗を選んでください。それだけがクラブのレーティングから除かれます。
setup-handicap-help = 駒を落とすのは後手（上手）です。レーティングに関係なく、交代で受け持ちます。
captain-no-members = あなたが登録した人はゲストとして参加します。クラブの会員を登録できるのは主催者だけです。
rules-cards = カードで参加している人がいます。カードを印刷したクラブの主催者は、その人の対局を読んだり指したりできます。
bulletin-removed-detail = 今後この大会の対局はありません。誤りであれば、主催者が取り消せます。
stage-is-waiting = 次の段階は主催者の確認待ちです（最長3日間）
