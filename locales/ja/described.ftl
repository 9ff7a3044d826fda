### What is said about any game that a definition describes. `as-written` is a user's own text.

as-written = { $text }
joined-sentences = { $first }{ $rest }
either = { $first }または{ $rest }
region-anywhere = 任意のマス
region-nowhere = 該当するマスなし
region-ranks = { $ranks }段目
region-files = { $files }列
region-block = { $from } から { $to } までの範囲

## How a piece moves

way = { $purpose ->
    [moves] 取らないとき：{ $how }。
    [captures] 取るときだけ：{ $how }。
    [first] 初期位置からだけ：{ $how }。
   *[both] 動き方と取り方：{ $how }。
}
way-or = { $first }、または{ $rest }
way-line = { $line ->
    [orthogonal] 縦横に
    [straight] まっすぐ
    [diagonal] 斜めに
   *[any] 縦横斜めに
}
way-squares = { $along }{ $count }マス
way-oblique = 一方向に{ $long }マス・その脇に{ $short }マス
way-leap = { $leap }のジャンプ
way-lame = { $leap }（途中に駒がない場合のみ）
way-bent = 縦横に1マス進んでから斜め外側へ{ $count }マス（途中に駒がない場合のみ）
way-repeated = { $leap }のジャンプ（着地したマスが空いている限り、同じ方向に続けて跳べる）
way-ride = { $along }{ $most ->
    [0] 何マスでも
   *[other] { $most }マスまで
}
way-hop = { $along }駒をちょうど1つ跳び越えて何マスでも
way-grasshop = { $along }駒を1つ跳び越えて、そのすぐ先のマスまで
way-range = { $how }（最大{ $most }歩）
way-directions = { $which ->
    [forward] 前へ{ $how }
    [backward] 後ろへ{ $how }
    [sideways] 横へ{ $how }
    [vertical] 前後へ{ $how }
    [not-backward] 前か横へ{ $how }
    [not-forward] 後ろか横へ{ $how }
    [far-forward] 最も前方の2か所へ{ $how }
    [some] 図の方向へ{ $how }
   *[all] { $how }
}
way-never = 動けません。
way-double-step = 初期位置からは2マス前へ進めます。
way-start-region = { $side }の場合、その位置は{ $region }です。
way-soldier = 横に動けるのは、自陣から数えて{ $rank }段目以降だけです。
way-diagonals = 九宮の斜線に沿っても動けます。
way-region = { $side }のこの駒が入れるのは{ $region }だけです。
way-cambodian-king = 最初の1手に限り、ナイトのように2段目へ跳べます。ただし駒は取れず、王手されているときは跳べません。
way-cambodian-fers = 最初の1手に限り、2マス前へ跳べます。ただし駒は取れません。
way-turns = 反対の面は{ $piece }です。

## The rules

rule-result = { $score ->
    [win] 勝ちです
    [loss] 負けです
   *[draw] 引き分けです
}
rule-mate = { $score ->
    [win] 詰まされた側の勝ちです。
    [draw] 詰みは引き分けです。
   *[loss] 詰ませば勝ちです。
}
rule-royals = 次の駒は、その種類が{ $most }枚以下になると王として扱われ、敵の利きに放置できません：{ $pieces }。
rule-duple-check = それらすべてを同時に敵の利きに放置することもできません。
rule-any-of = いずれか1種類の駒（{ $pieces }）
rule-extinction = { $pieces }が{ $left ->
    [0] なくなった
   *[other] 残り{ $left }枚になった
}側は{ $result }。
rule-extinction-opponent = ただし、相手側に{ $least }枚以上残っている場合に限ります。
rule-extinction-claim = その前に、双方を同じ状態にするための1手が与えられます。
rule-flag = { $side }は{ $pieces }{ $number }枚を{ $region }へ進めれば勝ちです。
rule-flag-safe = そこで取られうる間は、到達したことになりません。
rule-flag-survives = そこで取られうる駒は、まず相手の1手をしのぐ必要があります。
rule-flag-reply = 相手はあと1手指せます。白が先に着き、続いて黒も着けば引き分けです。
rule-flag-blocked = ゴールが埋まっていれば、そこに1枚あるだけで十分です。
rule-checks = { $side }は{ $number }回目の王手をかければ勝ちです。
rule-stalemate = 王手されておらず、指せる手もない側は{ $result }。
rule-no-move = 指せる手がない側は{ $result }。
rule-stalemate-by-count = どちらかに指せる手がなくなると、駒の少ない側は{ $result }。
rule-no-check = 王手はありません。
rule-must-capture = 取れるときは取らなければなりません。
rule-flying-general = 双方の王が、間に駒のない同じ列や段で向き合ってはいけません。
rule-bikjang = 双方の王が間に駒のない線上で向き合ったら、次の手番の側はそれを解消するか、パスして対局を終えなければなりません。
rule-immobility = 行き所のなくなるマスへ駒を進めることはできません。
rule-en-passant = 2マス進んだ駒はアンパッサンで取れます。
rule-castling = キャスリングでは、{ $king }が{ $kingside }列か{ $queenside }列へ、{ $rook }がその隣へ移ります。
rule-no-castling-for = { $side }はキャスリングできません。
rule-first = { $side }が先に指します。
rule-pass = { $side }は、王手されていなければパスできます。
rule-two-passes = パスが2回続くと対局は終わります。
rule-promotion = { $side }の{ $pawns }は{ $region }で、{ $choices }に昇格します。
rule-no-promotion = { $side }の{ $pawns }は、なれる駒がないため{ $region }へ進めません。
rule-promotion-optional = 昇格しないことも選べます。
rule-promotion-limits = 昇格によって一方の駒が{ $limits }を超えてはいけません。
rule-turning = { $side }の表裏のある駒は、{ $region }に入る手、出る手、その中の手で裏返せます。
rule-turning-compulsory = 裏返せるときは必ず裏返します。
rule-turning-back = 同じようにして表に戻ります。
rule-turning-by-capture = 裏返るのは駒を取ったときだけです。
rule-gating = 最下段の駒が初めて動くとき、空いたマスに持ち駒を1枚出せます。
rule-drops = 駒を動かす代わりに、持ち駒を空いたマスへ打てます。
rule-captures-to-hand = 取った駒は持ち駒になり、成っていた駒は元に戻ります。
rule-captures-loop = 取った駒は持ち駒になり、成っていた駒は成ったままです。
rule-drop-promoted = 表裏どちらの面でも打てます。
rule-drop-first-rank = ポーンは自陣の1段目には打てません。
rule-drop-promotion-zone = ポーンは昇格するマスには打てません。
rule-drop-rooks = ルークを打てるのは1段目だけです。
rule-drop-region = { $side }が駒を打てるのは{ $region }だけです。
rule-repetition = 同じ局面が{ $times }回現れると、{ $ends ->
    [claim] 引き分けを請求できます。
    [win] 繰り返した側の負けです。
    [loss] 繰り返した側の勝ちです。
   *[draw] 引き分けです。
}
rule-repetition-side = 同じ局面が{ $times }回現れると、{ $side }の勝ちです。
rule-perpetual-check = ただし、毎手王手をかけた側は負けです。
rule-move-limit = 駒取りなどの進展がないまま双方{ $count }手が過ぎると、{ $ends ->
    [claim] 引き分けを請求できます。
   *[other] 引き分けです。
}
rule-shuttling = 同じ2マスの間で駒を5回続けて動かした側は負けです。
rule-counting-makruk = ポーンがなくなると、マークルックと同じように手数を数え、上限に達すると引き分けです。
rule-counting-cambodian = 一方の駒が3枚以下になると、カンボジア将棋と同じように手数を数え、上限に達すると引き分けです。
rule-counting-asean = ポーンがなくなると、シットゥインと同じく、裸の王を16手、44手、または64手以内に詰ませなければなりません。
rule-count-limits = 上限は{ $usual }手です。裸の王に対しては盤上の駒の数から数え始め、最初に当てはまるものが上限です：{ $limits }。
rule-count-with = { $pieces }なら{ $limit }手
rule-count-otherwise = それ以外は{ $limit }手
rule-points-janggi = 引き分けにはせず、点数で勝敗を決めます。車13点、砲7点、馬5点、象と士3点、兵2点で、{ $side }には1.5点を加えます。
rule-points-pieces = 引き分けにはせず、駒の多い側の勝ちとします。
rule-draw-odds = 引き分けにはせず、{ $side }の勝ちとします。

## During a game

hint-move = { $san } や { $coordinates } のように書いてください。
hint-drop = 打つ手は { $letter }@c3 のように書きます。
hint-gate = 駒を出すには、Nf3/{ $letter } のようにその文字を付けます。
hint-turn = 成るには + を付けます。
hint-pass = パスするには「pass」と書きます。
janggi-move-hint = 各点の段を先にして、71-72、P71-72、71졸72 のように書いてください。パスするには「pass」と書きます。
status-points = 点数：{ $first } { $white }、{ $second } { $black }。
status-gates = { $side }はまだ { $squares } に駒を出せます。
status-leaps = { $side }はまだ { $squares } から最初のジャンプができます。
status-count = 手数を数えています。現在{ $reached }手で、{ $limit }手を超えると引き分けです。
status-count-start = 裸の王に対しては、盤上の駒の数から数え始めています。
status-bikjang = ピッチャン：2つの将が向き合っています。{ $side }は解消するか、パスして対局を終えなければなりません。
status-passed = { $side }がパスしました。続けてパスすると対局は終わります。
status-placing = { $side }が持ち駒を1枚配置します。
status-flag = { $side }がゴールに着きました。次の手で応じられなければ{ $side }の勝ちです。

## Endings

ending-won = { $why }ため、{ $winner }の勝ちです。
ending-drawn = { $why }ため、引き分けです。
ending-on-points = { $why }ため、点数により{ $winner }の勝ちです。{ $points }
ending-draw-odds = { $why }ため、本来は引き分けのところ、規定により{ $winner }の勝ちです。
ending-mated = { $side }が詰まされた
ending-no-move = { $side }に指せる手がない
ending-bare-king = { $side }の駒が王だけになった
ending-extinction = { $side }の{ $pieces }が{ $left ->
    [0] なくなった
   *[other] 残り{ $left }枚になった
}
ending-flag = { $side }の{ $pieces }がゴールに着いた
ending-flags = 双方がゴールに着いた
ending-last-check = { $side }が規定回数の王手をかけた
ending-bikjang = 2つの将が向き合ったまま（ピッチャン）解消されなかった
ending-passes = 双方がパスした
ending-move-limit = 駒取りなどの進展がないまま双方{ $moves }手が過ぎた
ending-repetition = 同じ局面が{ $times }回現れた
ending-shuttling = { $side }が同じ2マスの間で5回続けて駒を動かした
ending-counted = 数えた手数が上限の{ $limit }手を超えた
ending-only-promotions = { $side }に昇格以外の手がない

## Refused moves

illegal-duple-check = 自分のキングが2つとも同時に攻撃されてしまいます。
illegal-bikjang = 2つの将が向き合っているので、解消するかパスしなければなりません。
illegal-check = 王手になる手は指せません。
illegal-makpong = 王手された王が動けるのは、王手している駒を取るときだけです。
illegal-no-pass = このゲームにパスはありません。
illegal-pass-in-check = 王手されている間はパスできません。
illegal-region = { $piece }は決まった範囲から出られず、{ $to } はその外です。
illegal-only-moves = { $piece }はその動きでは駒を取れず、{ $to } には駒があります。
illegal-only-captures = { $piece }がそのように動くのは駒を取るときだけで、{ $to } に取れる駒はありません。
illegal-say-capture = 駒を取る手なので、{ $played } と書いてください。
illegal-cannons = 砲はほかの砲を跳び越えることも、取ることもできません。
illegal-hop = { $piece }がそう動くには、ちょうど1つの駒を跳び越える必要があります。
illegal-grasshop = { $piece }は駒を1つ跳び越え、そのすぐ先に着地しなければなりません。
illegal-immobile = { $piece }は { $to } では行き所がありません。
illegal-promotion = その手では、駒はそのようには成れません。
illegal-promotion-choice = 今はポーンを{ $piece }にできません。
illegal-nothing-to-promote-to = ポーンはそこで昇格しなければなりませんが、なれる駒がありません。
illegal-sittuyin = ポーンの昇格はそれだけで1手で、その場で、または新しい駒の動きで1歩進んで行います。その駒をもう1枚持てる場合に限ります。最後のポーンでなければ昇格できる区域にいる必要があり、昇格して敵の駒に当てたり王手をかけたりはできません。
illegal-sittuyin-attack = 昇格で王手をかけることはできません。
illegal-gate = 持ち駒を出せるのは、最下段の駒が初めて動いて空いたマスだけです。
illegal-only-gating = このゲームでは駒を打てません。Nf3/H のように、ほかの駒が動いて空いたマスに出します。
illegal-no-drops = このゲームでは駒を打てません。
illegal-must-drop = 駒を動かす前に、持ち駒をすべて配置しなければなりません。
illegal-drop-turned = その駒は裏返して打てません。
illegal-drop-region = { $piece }を打てるのは{ $region }だけです。
illegal-drop-doubled = 成っていない自分の{ $pieces }が{ $most }枚ある列には、同じ駒をもう打てません。
illegal-drop-never = { $pieces }は打てません。
illegal-drop-bishops = ビショップは互いに違う色のマスに置かなければなりません。
illegal-drop-check = 駒を打って王手をかけることはできません。
illegal-drop-mate = { $piece }を打って詰ませることはできません。

## Refused positions

fen-wall = { $at } は壁なので、FEN では「*」と書いてください。
fen-hands-too-full = 持ち駒は合わせて{ $most }枚までです。
fen-no-hands = FEN に持ち駒がありますが、このゲームでは駒を打てません。
fen-checks-needed = 「{ $text }」はチェックの回数ではありません。双方の残りの回数（{ $most }回まで）を 3+3 のように書いてください。
fen-piece-unused = 駒「{ $letter }」はこのゲームに登場しないので、局面には置けません。
fen-kings-described = { $side }のキングが{ $found }個ありますが、1つまでです。取られてもよいキングは「commoner」です。
fen-too-many-moves = この駒の構成では1つの局面の指し手が{ $found }通りになりえますが、上限は{ $most }通りです。駒を減らすか、弱い駒にしてください。
fen-goal-reached = { $side }はゴールに到達しており、すでに勝っています。

## Refused definitions

variant-not-saved = ID が「{ $text }」のゲームはこのサーバーに保存されていません。先にその定義を貼り付けてください。
design-copy-name = 私の{ $variant }
definition-at-line = { $line }行目：{ $why }
definition-fault = { $key }：{ $why }
definition-too-large = 定義は { $most } KiB までです。
definition-too-intricate = 範囲を段とマスで書き出した定義は{ $most } KiB までです。範囲を減らすか、単純にしてください。
definition-sections = 定義のセクションは{ $most }個までです。
definition-no-section = 定義は [私のゲーム:chess] のような見出しで始めてください。
definition-line = 「{ $text }」は見出しでもコメントでも、「key = value」の形の行でもありません。
definition-name = 名前は表示できる文字で1〜{ $most }文字にし、文字か数字を含めてください。
definition-name-encoding = 名前を読み取れません。定義を UTF-8 で保存してください。
definition-name-twice = 前のセクションにも「{ $text }」という名前があります。
definition-key-twice = { $key } には{ $line }行目ですでに別の値があります。
definition-parent = 「{ $text }」は前のセクションでも、ここで親にできるゲーム（chess、shogi、makruk など）でもありません。名前そのものにコロンは使えません。
definition-start = この開始局面では対局できません。{ $why }
definition-over = その局面ではすでに対局が終わっています。{ $how }
definition-second-king = キングは各側に1つだけなので、駒をキングにはできません。取られてもよいキングは「commoner」です。
definition-region-outside = 駒の動ける範囲に、この盤のマスが1つもありません。
definition-idle-hand = 盤に戻せない持ち駒は、全滅の判定に数えられません。pieceDrops を有効にするか、capturesToHand を無効にしてください。
definition-star = 「*」がすべての駒を表すのは extinctionPieceTypes、flagPiece、mustDropType だけです。ほかでは文字を並べてください。
key-unknown = このキーは不明か、Penpawn が対応していないものです。
key-slip = このキーは不明です。{ $key } のことですか？
key-needs-side = どちらの側のものか、{ $key }White か { $key }Black で指定してください。
value-word = 「{ $text }」は使えません。次から選んでください：{ $known }
value-number = 「{ $text }」は{ $least }〜{ $most }の数にしてください。
value-file = 「{ $text }」は a〜l の列か、1〜12の数にしてください。
value-region = 「{ $text }」は e4 のようなマス、*8 のような段、a* のような列のどれかにしてください。
value-piece = 「{ $text }」はこのゲームの駒の文字ではありません。
value-pair = 「{ $text }」は p:g や q:1 のような組にしてください。
value-letter = 「{ $text }」は a〜z の1文字で始めてください。駒をなくすなら「-」にします。
value-needs-moves = c:WD のように、文字、コロン、駒の動きを書いてください。
value-has-moves = この駒の動きは決まっています。別の動きにするには、customPiece1 = c:WD のようにカスタムの駒を使ってください。
betza-too-long = 駒の動きは{ $most }文字までです。
betza-letter = 「{ $text }」は Penpawn が読める Betza 記法の文字ではありません。
betza-no-atom = 「{ $text }」の後には、W、F、N など、動きの種類を表す大文字が必要です。
betza-unsupported = 「{ $text }」は Penpawn が対応していない動きです。

## Janggi's setups

setup-headline = { $side }が配置を選びます。
setup-headline-own = 配置を選んでください
setup-question = { $side }が馬（H）と象（E）の並びを選びます。自分の左から順に：{ $setups }
setup-help = 馬と象を、左から右へどう並べますか？
setup-first = それができるのは、双方が配置を選んでからです。
notebook-after-setups = 研究ノートは、双方が配置を選んでから使えます。
setup-chosen = { $opponent }が配置を選びました。自分の配置を選んでから、初手を指してください。
relay-setup = 配置を選びました。あなたの番です！ご自分のリンクからどうぞ。盤面：{ $link }
setup-now-move = 駒を配置しました。初手を指してください。
setup-rest-unsent = 配置を決めました。その下の文は相手に送っていません。メッセージは「say:」で始めてください。
reply-hint-setup = 選ぶには、HEEH のように4文字で返信してください。

## Pages

game-pass = パス
game-which-piece = どの駒にしますか？
game-gib = GIB（チャンギのソフト用）
board-about-piece = { $piece }：{ $moves }
editor-unmoved = { $side }：{ $file }列の駒はまだ動いていない
gallery-title = すべてのゲーム
gallery-link = 全40種のゲームを見る、または自分で作る
start-rules = ルール
gallery-search = 名前、駒、国名
gallery-found = 検索結果
gallery-find = 検索
gallery-none = その言葉に合うゲームはありません。
gallery-own = お探しのゲームがありませんか？
shelf-great = 何百万人もが指すゲーム
shelf-aims = ルールの違うチェス
shelf-pieces = 駒の違うチェス
shelf-sizes = 大きな盤と小さな盤
shelf-asia = アジアのほかのゲーム
shelf-shogi = 小さな将棋
shelf-history = チェスの祖先
variant-own = 自作のゲーム
variant-invented = { $name }（自作）
variant-by-a-user = このゲームはユーザーが定義したものです。ルールの文章は Penpawn が作成しています。
variant-play = このゲームで対局する
variant-play-shuffled = 初期配置をシャッフルして対局する
variant-try = 駒を動かしてみる
variant-change = ルールを変える
variant-link = このゲームのリンク
variant-link-help = このゲームは一覧に載らないので、リンクを保管してください。リンクがあれば誰でもルールを読み、対局を始められます。
diagrams-help = 点は駒が動けるマス、輪は駒を取れるマスです。
design-title = ゲームを作る
design-introduction = Fairy-Stockfish の variants.ini の形式で定義を貼り付けるか、既存の定義を書き換えてください。保存すると、対局用のリンクができます。
design-like = 元にするゲーム
design-definition = 定義
design-check = 確認
design-new-tab = 新しいタブで試す
caution-needs = { $key } は { $other } がないと効果がありません。
caution-no-promotion = { $key } にこの盤のマスがないため、{ $side }のポーンは昇格できません。
caution-en-passant = { $side }のポーンは引き続きアンパッサンで取れます。禁止するには enPassantRegion を「-」にしてください。
caution-small-goal = { $side }のゴールのマス数が flagPieceCount より少ないため、到達できません。
design-save = 保存してリンクを作る
design-known = このルールは以前にも保存されているので、そのときの名前のままになります。
design-not-describable = この形式では{ $variant }を記述できないので、代わりに例を示します。
design-not-shuffled = 定義の初期配置は1つに決まっているので、配置を混ぜない{ $variant }を示します。
design-example =
    {"["}キャメル・チェス:chess]
    {"#"} ナイトの代わりに、3マスと1マスの位置へ跳ぶキャメルを使います。
    customPiece1 = n:C
    promotionPieceTypes = nbrq
design-help = 定義に書けること
design-help-heading = 名前と、元になるゲームです。各行で変えない限り、そのゲームのルールが使われます。
design-help-size = 盤の大きさです。l 列、10段までです。
design-help-start = 開始局面を、黒の側から1段ずつ書きます。大文字は白の駒、数字は空きマス、* は壁です。
design-help-piece = 既知の駒に文字を割り当てるか、その駒をなくします。ほかに chancellor、amazon、centaur、commoner、fers、wazir、alfil、cannon、horse、elephant、gold、silver、lance などがあります。
design-help-betza = 新しい駒の文字と動きです。W は縦横に、F は斜めに1マス、D と A はそれぞれ2マスです。N、C、Z はナイト、キャメル、ゼブラのように跳びます。R、B、Q は走り駒で、R2 は2マスまでです。これらの前に付ける m は移動のみ、c は駒取りのみ、p は駒の跳び越え、f、b、s は前、後ろ、横を表します。
design-help-promotion = ポーンが何に、どこで昇格できるかです。
design-help-drops = 取った駒を打てるようにします。
design-help-flag = 駒がこれらのマスに着けば勝ちです。
design-help-extinction = この駒がなくなった側は負けです。
design-help-more = 取れる駒は必ず取り、指せる手がなくなった側が勝ちます。すべてのキーはマニュアルに載っています。
