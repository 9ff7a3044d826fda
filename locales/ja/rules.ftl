## Names

variant-chess = チェス
variant-xiangqi = シャンチー
variant-chess960 = チェス960
variant-crazyhouse = クレイジーハウス
variant-atomic = アトミック
variant-antichess = アンチチェス
variant-king-of-the-hill = キング・オブ・ザ・ヒル
variant-three-check = スリーチェック
variant-horde = ホード
variant-racing-kings = レーシング・キングス
side-white = 白
side-black = 黒
side-red = 紅
side-sente = 先手
side-gote = 後手
piece-pawn = ポーン
piece-knight = ナイト
piece-bishop = ビショップ
piece-rook = ルーク
piece-queen = クイーン
piece-king = キング
piece-general = 将
piece-advisor = 士
piece-elephant = 象
piece-horse = 馬
piece-chariot = 車
piece-cannon = 砲
piece-soldier = 兵
piece-shogi-pawn = 歩
piece-shogi-lance = 香
piece-shogi-knight = 桂
piece-shogi-silver = 銀
piece-shogi-gold = 金
piece-shogi-bishop = 角
piece-shogi-rook = 飛車
piece-shogi-king = 玉
piece-shogi-tokin = と金
piece-shogi-promoted-lance = 成香
piece-shogi-promoted-knight = 成桂
piece-shogi-promoted-silver = 成銀
piece-shogi-horse = 馬
piece-shogi-dragon = 龍

## Rules for players

rules-chess = チェックメイトで勝ちです。同じ局面が3回現れたとき、または駒取りもポーンの動きもないまま双方50手が過ぎたときは、引き分けを請求できます。5回、または75手で自動的に引き分けになります。
rules-xiangqi = 指せる手のない側は、王手されていなくても負けです。2つの将が間に駒のない同じ列で向き合ってはいけません。同じ局面が3回現れたとき、毎手王手をかけた側や、毎手同じ駒を追った側は負けです。それ以外は引き分けで、駒取りのない手が長く続いた場合も引き分けです。
rules-chess960 = 最下段の駒を、双方同じ並びでシャッフルします。キャスリングでは、キングとルークは元の位置にかかわらず通常のチェスと同じマスへ移ります。O-O または O-O-O と書きます。ほかはチェスと同じです。
rules-crazyhouse = 取った駒は持ち駒になり、動かす代わりに空いたマスへ打てます。打って詰ませることもできますが、ポーンは1段目と最終段には打てません。昇格した駒は取られるとポーンに戻ります。チェックメイトで勝ちで、50手ルールはありません。
rules-atomic = 駒を取るたびに爆発し、取った駒、取られた駒、周囲8マスのポーン以外の駒が消えます。敵のキングを爆破するかチェックメイトすれば勝ちです。自分のキングは爆破できないので、キングは駒を取れず、敵のキングに接しているキングはチェックされません。
rules-antichess = 駒をすべて失うか、指せる手がなくなれば勝ちです。取れるときは取らなければなりません。キングは普通の駒で、チェックもキャスリングもなく、ポーンはキングにも昇格できます。
rules-king-of-the-hill = チェックメイトするか、キングを中央の4マスのどれかに進めれば勝ちです。そのためにチェックされるマスへ入ることはできません。
rules-three-check = チェックメイトするか、3回チェックすれば勝ちです。ダブルチェックは1回と数えます。
rules-horde = 白はキングなしで36個のポーンを持ち、チェックメイトで勝ちます。黒は白の駒をすべて取れば勝ちです。1段目のポーンは2マス進め、それをアンパッサンで取ることはできません。
rules-racing-kings = 先にキングが8段目に着いた側の勝ちです。チェックする手も、される手も指せません。白のキングが着いた直後の手で黒のキングも着けば引き分けです。
rules-shogi = 相手の玉を詰ませば勝ちです。取った駒は持ち駒になり、駒を動かす代わりに空いたマスへ打てます。敵陣3段に入る手、出る手、その中の手では成ることができます。二歩と打ち歩詰めは禁止です。同じ局面が4回現れると千日手で引き分けですが、連続王手をかけた側は負けです。入玉して敵陣に10枚の駒があり、持ち駒と合わせて先手は28点、後手は27点あれば勝ちです（大駒5点、小駒1点）。
rules-minishogi = 5×5の盤で、6枚ずつの駒で指す将棋です。成れるのは最奥の1段だけです。千日手は先手の負けですが、後手が連続王手をかけた場合は後手の負けです。

## Results

outcome-win = { $reason ->
    [impasse] 入玉により{ $winner }の勝ちです。
    [tablebase] テーブルベースが詰みを示しており、{ $winner }の勝ちです。
    [adjudication] 主催者の判定で{ $winner }の勝ちです。
    [forfeit] { $winner }の不戦勝です。
    [checkmate] 詰みで{ $winner }の勝ちです。
    [stalemate] { $loser }に指せる手がなく、{ $winner }の勝ちです。
    [resignation] { $loser }が投了し、{ $winner }の勝ちです。
    [timeout] { $loser }の時間切れで、{ $winner }の勝ちです。
    [perpetual-check] { $loser }の連続王手の千日手で、{ $winner }の勝ちです。
    [perpetual-chase] { $loser }が同じ駒を追い続けたため、{ $winner }の勝ちです。
   *[other] { $winner }の勝ちです。
}
outcome-draw = { $reason ->
    [impasse] 持将棋で引き分けです。
    [adjudication] 主催者の判定で引き分けです。
    [forfeit] 双方の不戦敗です。
    [stalemate] ステイルメイトで引き分けです。
    [agreement] 合意により引き分けです。
    [repetition] 同一局面の繰り返しで引き分けです。
    [move-limit] 手数制限で引き分けです。
    [insufficient-material] どちらにも勝てるだけの駒がなく、引き分けです。
    [dead-position] どう指してもどちらも詰ませられないため、引き分けです。
    [tablebase] テーブルベースによればどちらも詰みを強制できず、引き分けです。
    [resignation] 一方が投了しましたが、相手はもう詰ませられないため、引き分けです。
    [timeout] 時間切れですが、相手はもう勝てないため、引き分けです。
    [aborted] 対局は中止され、勝敗はありません。
   *[other] 引き分けです。
}
outcome-variant = { $variant ->
    [atomic] { $loser }のキングが爆発し、{ $winner }の勝ちです。
    [antichess] 指せる手がなくなり、{ $winner }の勝ちです。
    [king-of-the-hill] キングが丘に着き、{ $winner }の勝ちです。
    [three-check] 3回目のチェックで{ $winner }の勝ちです。
    [horde] 大群をすべて取り、{ $winner }の勝ちです。
   *[racing-kings] 8段目に先に着き、{ $winner }の勝ちです。
}
outcome-race-drawn = 両方のキングが8段目に着き、引き分けです。
xiangqi-perpetual-check = { $loser }が毎手王手をかけたため、{ $winner }の勝ちです。
xiangqi-perpetual-chase = { $chaser }が毎手{ $victim }を追ったため、{ $winner }の勝ちです。
xiangqi-chaser = { $side }の{ $piece }
xiangqi-unprotected = 守りのない{ $piece }
xiangqi-repetition-drawn = 同一局面の繰り返しで引き分けです。{ $level ->
    [2] 双方が毎手王手をかけました。
    [1] 双方が毎手駒を追いました。
   *[0] どちらも、毎手の王手や同じ駒への追いはしていません。
}

## Setting up

variant-unknown = 「{ $text }」というゲームはありません。次から選んでください：{ $known }
variant-shogi = 将棋
variant-minishogi = 5五将棋
move-limit-fixed = { $variant }の手数制限は決まっているので、選べません。
move-limit-range = 手数制限は{ $least }〜{ $most }手にしてください。
start-number-unused = { $variant }の初期配置は1つだけなので、番号は指定できません。
start-number-range = 初期配置の番号は0〜{ $most }にしてください。
start-number-with-fen = FEN と初期配置の番号は、どちらか一方だけ指定してください。
ply-unplayed = 対局はそこまで進んでいません。手数は0〜{ $plies }にしてください。

## Refused positions

fen-empty = 局面の文字列が空です。
fen-unreadable = FEN を読めません。
fen-extra = FEN の項目は6つですが、その後に「{ $text }」が続いています。
fen-rank-count = 盤面には「/」で区切った{ $wanted }段が必要ですが、{ $found }段あります。別のゲームの局面ではありませんか？
fen-rank-width = { $rank }段目の幅が{ $found }マスです。{ $wanted }マスにしてください。
fen-letter = { $rank }段目の「{ $text }」はこのゲームの駒ではありません。
fen-turn = 手番は「w」か「b」です。「{ $text }」は使えません。
fen-counter = FEN の最後の2項目は0〜65535の数ですが、「{ $text }」は違います。
fen-dashes = シャンチーの FEN の3、4番目の項目は「-」です。「{ $text }」は使えません。
fen-castling-unreadable = キャスリングの権利は「-」、「KQkq」の一部、またはルークの列で書きます。「{ $text }」は使えません。
fen-castling-impossible = キャスリングの権利「{ $text }」に必要なキングやルークが元の位置にありません。
fen-en-passant = 「{ $text }」はアンパッサンのマスになりえません。「-」か、ポーンが直前に通過したマスにしてください。
fen-kings = { $side }の{ $piece }はちょうど1つ必要ですが、{ $found }個あります。
fen-too-many = { $side }の{ $pieces }が{ $found }個ありますが、{ $most }個までです。
fen-too-much-material = 一方の駒が、昇格を考えても16個の駒からはありえない構成です。
fen-pawn-on-back-rank = ポーンは1段目や最終段には置けません。
fen-misplaced = { $side }の{ $piece }は { $at } に行けません。
fen-waiting-side-in-check = { $side }が王手されていますが、{ $mover }の手番です。
fen-impossible-check = 1手で{ $side }にこのチェックをかけることはできません。
fen-no-pieces = 盤に駒がありません。
fen-pockets = 持ち駒は [Nqp] のように、盤面の後の角かっこに駒の文字で書いてください。
fen-checks = 「{ $text }」はチェックの回数ではありません。残りの回数なら 3+3、かけた回数なら +0+0 と書いてください。
fen-not-of-variant = この局面は{ $variant }ではありえません。{ $id ->
    [crazyhouse] 駒が多すぎるか、持ち駒にキングがあります。
    [horde] 一方はキングなし、もう一方はキング1つである必要があります。
    [racing-kings] ポーン、チェック、勝負がついた後の局面はありません。
    [three-check] 双方が最後のチェックをかけ終えることはありません。
   *[other] { "" }
}
fen-generals-face = 2つの将が間に駒のない同じ列で向き合っています。

## Refused moves

move-empty = 指し手が空です。{ $hint }
move-unreadable = 「{ $text }」は指し手として読めません。{ $hint }
move-illegal = { $text } はこの局面では指せません。
move-empty-origin = { $from } に駒はありません。
move-opponents-piece = { $from } の{ $piece }は{ $side }の駒です。
move-other-piece = { $from } の駒は{ $piece }で、指し手に書かれた駒と違います。
move-no-such-piece = { $to } へ行ける{ $piece }がありません。
move-wrong-shape = { $from } の{ $piece }はそのようには動けないので、{ $to } へは行けません。
move-blocked = { $from } の{ $piece }は { $by } の駒にさえぎられています。
move-own-piece = { $to } には自分の{ $piece }があります。
move-nothing-to-capture = { $to } に取れる駒はありません。
move-into-check = 自分の{ $piece }が王手されてしまいます。
move-stays-in-check = { $piece }に王手がかかっており、その手では解消されません。
move-several-pieces = { $to } へ行ける{ $pieces }が{ $count }つあります。どれか指定してください：{ $moves }
move-several-readings = 「{ $text }」は複数の手に読めます。どれか指定してください：{ $moves }

move-after-the-end = この局面で対局は終わっています。
castling-not-in-variant = このゲームにキャスリングはありません。
drop-not-in-variant = チェスで駒を打てるのはクレイジーハウスだけです。
drop-not-in-pocket = 持ち駒に{ $piece }がありません。
drop-on-a-piece = 駒を打てるのは空いたマスだけで、{ $to } には駒があります。
antichess-must-capture = 取れる駒があるので、取らなければなりません。
atomic-king-captures = キングは駒を取れません。爆発してしまいます。
atomic-own-king = その駒を取ると自分のキングが爆発します。
racing-kings-no-check = レーシング・キングスではチェックする手は指せません。
crazyhouse-move-hint = e4、Nf3、O-O、e2e4 のように、打つ手は N@f6 のように書いてください。

chess-move-hint = K、Q、R、B、N の文字を使い、e4、Nf3、O-O、e2e4 のように書いてください。
chess-pawn-blocked = ポーンは正面の駒を取れず、{ $to } には駒があります。
chess-pawn-needs-capture = ポーンが斜めに進むのは駒を取るときだけで、{ $to } に取れる駒はありません。
chess-promotion-missing = ポーンを何にするか指定してください：{ $moves }
chess-promotion-piece = ポーンはクイーン、ルーク、ビショップ、ナイトになれます。
chess-promotion-early = 昇格できるのは最終段に着いたポーンだけです。
chess-castling-right-lost = キングかルークが動いたので、その側ではもうキャスリングできません。
chess-castling-blocked = { $by } に駒がある間はキャスリングできません。
chess-castling-in-check = チェックされている間はキャスリングできません。
chess-castling-through-check = { $by } に敵の利きがあるので、キャスリングできません。

xiangqi-move-hint = C2=5 や 炮二平五、または座標で h2e2 のように書いてください。
xiangqi-palace = { $piece }は九宮から出られません。
xiangqi-river = 象は河を渡れません。
xiangqi-eye-blocked = 象の目が { $by } の駒でふさがれています。
xiangqi-leg-blocked = 馬の脚が { $by } の駒でふさがれています。
xiangqi-soldier-back = 兵は後ろへは動けません。
xiangqi-soldier-sideways = 兵が横に動けるのは河を渡ってからです。
xiangqi-cannon-screens = 砲はちょうど1つの駒を跳び越えて取りますが、間の駒は{ $count }個です。
xiangqi-generals-face = 2つの将が間に駒のない同じ列で向き合ってしまいます。
xiangqi-no-such-rank = { $rank }段目はありません。
xiangqi-ranks-hint = { $why }ここでは段を0〜9で数えます。1〜10で数えたのなら { $meant } です。
xiangqi-none-on-file = { $file }列に{ $piece }がありません。列は自分の右から数えます。
xiangqi-not-stacked = 「{ $text }」は同じ列に並ぶ{ $pieces }の1つを指しますが、そのようには並んでいません。
xiangqi-no-such-target = 「{ $text }」は { $from } の{ $piece }が行ける点を示していません。
xiangqi-several-pieces = その手を指せる{ $pieces }が{ $count }つあります。どれか指定してください：{ $moves }

## A point of the Xiangqi board, for a reader who sees numbered files

xiangqi-point = { $at }（{ $side ->
    [black] 黒
   *[white] 紅
}の{ $file }列、{ $row }段）
handicap-name = { $id ->
    [lance] 香落ち
    [right-lance] 右香落ち
    [bishop] 角落ち
    [rook] 飛車落ち
    [rook-lance] 飛香落ち
    [two-piece] 二枚落ち
    [four-piece] 四枚落ち
    [six-piece] 六枚落ち
    [eight-piece] 八枚落ち
   *[ten-piece] 十枚落ち
}
handicap-given = { $handicap }（後手が上手）。
handicap-none = { $variant }に駒落ちはありません。
handicap-unknown = 「{ $text }」という駒落ちはありません。次から選んでください：{ $known }
handicap-with-fen = 局面と駒落ちは、どちらか一方だけ指定してください。
sfen-hands = SFEN の持ち駒は「-」か、R2Pb のように枚数を前に付けた文字です。「{ $text }」は違います。
sfen-extra = SFEN の項目は4つですが、その後に「{ $text }」が続いています。
sfen-number = SFEN の最後の項目は65535以下の数ですが、「{ $text }」は違います。
sfen-too-many = 持ち駒と成駒を含めて{ $pieces }が{ $found }枚ありますが、{ $most }枚までです。
sfen-stuck = { $at } の{ $side }の{ $piece }は行き所がありません。
sfen-two-pawns = { $side }の歩が{ $file }筋に2枚あります（二歩）。
shogi-move-hint = ７六歩、76歩、7g7f のように、打つ手は ５五歩打、成る手は ２二角成 のように書いてください。
shogi-move-limit = { $most }手に達したので引き分けです。
shogi-promotion-missing = 成るかどうかを指定してください：{ $moves }
shogi-wrong-mark = { $said }の手として書かれていますが、{ $mover }の手番です。
shogi-not-same = 「同」は直前の手のマス、つまり { $at } のことです。
shogi-not-in-hand = 持ち駒に{ $piece }がありません。
shogi-no-previous = 「同」は直前の手のマスのことですが、直前の手がありません。マスを書いてください。
shogi-off-board = この盤に { $at } のマスはありません。
shogi-never-promotes = 玉、金、成駒、打つ駒は成れません。
shogi-outside-zone = 成れるのは、敵陣{ $count }段に入る手、出る手、その中の手だけです。
shogi-dead-drop = { $piece }は { $to } では行き所がないので、打てません。
shogi-must-promote = { $piece }は { $to } では行き所がないので、成らなければなりません。
shogi-two-pawns = { $file }筋にはすでに自分の歩があります（二歩）。
shogi-pawn-drop-mate = 歩を打って詰ませることはできません（打ち歩詰め）。
shogi-impasse-count = { $side }は入玉しています。入玉勝ちには敵陣の駒10枚と{ $needed }点が必要で、現在は{ $pieces }枚、{ $points }点です。
shogi-impasse-win = 入玉により{ $winner }の勝ちです。敵陣の駒は{ $pieces }枚、点数は{ $points }点です。
shogi-sennichite = 同じ局面が4回現れ、千日手で引き分けです。
minishogi-move-hint = ４四金、44金、4e4d のように、打つ手は ３三歩打、成る手は １一飛成 のように書いてください。
minishogi-sennichite = 千日手です。5五将棋では先手の負けとなり、後手の勝ちです。
