## Names

variant-chess = 西洋棋
variant-xiangqi = 象棋
variant-chess960 = 菲舍爾任意制西洋棋
variant-crazyhouse = 瘋狂屋
variant-atomic = 原子棋
variant-antichess = 棄子棋
variant-king-of-the-hill = 山丘之王
variant-three-check = 三次將軍
variant-horde = 部落棋
variant-racing-kings = 競王棋
side-white = 白方
side-black = 黑方
side-red = 紅方
side-sente = 先手
side-gote = 後手
piece-pawn = 兵
piece-knight = 馬
piece-bishop = 象
piece-rook = 車
piece-queen = 后
piece-king = 王
piece-general = 將帥
piece-advisor = 士
piece-elephant = 象
piece-horse = 馬
piece-chariot = 車
piece-cannon = 炮
piece-soldier = 兵卒
piece-shogi-pawn = 步兵
piece-shogi-lance = 香車
piece-shogi-knight = 桂馬
piece-shogi-silver = 銀將
piece-shogi-gold = 金將
piece-shogi-bishop = 角行
piece-shogi-rook = 飛車
piece-shogi-king = 玉將
piece-shogi-tokin = 成步
piece-shogi-promoted-lance = 成香
piece-shogi-promoted-knight = 成桂
piece-shogi-promoted-silver = 成銀
piece-shogi-horse = 龍馬
piece-shogi-dragon = 龍王

## Rules for players

rules-chess = 將死對方即獲勝。同一局面出現三次，或雙方各走五十步而未吃子也未動兵，可以要求判和；出現五次或各走七十五步，則自動判和。
rules-xiangqi = 無棋可走的一方判負，不論是否被將軍；將帥不能在同一直線上直接對面。同一局面第三次出現時，步步將軍的一方判負，步步捉同一子的一方也判負，其餘情形判和。長時間沒有吃子也判和。
rules-chess960 = 底線棋子隨機排列，雙方對稱。王車易位時，不論王和車從哪裡出發，都走到普通西洋棋中易位後的位置，寫作 O-O 或 O-O-O。其餘規則與西洋棋相同。
rules-crazyhouse = 吃掉的棋子歸你持有。輪到你時，可以不走棋而把一枚持子放到空格上，也可以藉此將死對方，但兵不能放在第一或第八橫線。升變過的棋子被吃後變回兵。將死對方即獲勝，沒有五十步規則。
rules-atomic = 每次吃子都會爆炸：吃子的棋子、被吃的棋子，以及周圍八格內除兵以外的棋子全部移除。炸掉對方的王或將死對方即獲勝。不能炸掉自己的王，所以王不能吃子；兩王相鄰時都不會被將軍。
rules-antichess = 失去全部棋子或無棋可走即獲勝。能吃子時必須吃子。王只是普通棋子：沒有將軍，不能易位，兵可以升變為王。
rules-king-of-the-hill = 將死對方，或把自己的王走到中央四格之一，即獲勝。王不能為此走到被將軍的位置。
rules-three-check = 將死對方，或第三次將軍，即獲勝。雙將只算一次。
rules-horde = 白方有三十六個兵而沒有王，將死對方即獲勝。黑方吃光白方的棋子即獲勝。第一橫線上的兵可以前進兩格，且不會因此被吃過路兵。
rules-racing-kings = 王先到達第八橫線的一方獲勝。任何一步都不能將軍，也不能送將。如果白王到達後，黑王緊接著的一步也到達，則判和。
rules-shogi = 將死對方即獲勝。吃掉的棋子成為持駒，可以不走子而把它打入空格。起點或終點在對方三行之內的著法可以升變。同一列不能有兩個未升變的步兵，也不能打入步兵將死。同一局面第四次出現為和棋，但每步都將軍的一方判負。玉將帶十個棋子進入敵陣，且連同持駒先手達 28 點、後手達 27 點即獲勝（飛車、角行 5 點，其餘 1 點）。
rules-minishogi = 在五乘五棋盤上下的將棋，每方六個棋子。只有底線可以升變。同一局面第四次出現時先手判負，除非後手每步都將軍。

## Results

outcome-win = { $reason ->
    [impasse] { $winner }入玉獲勝。
    [tablebase] { $winner }勝：殘局庫表明可以強制將死。
    [adjudication] 組織者裁定{ $winner }勝。
    [forfeit] { $loser }棄權，{ $winner }勝。
    [checkmate] { $winner }將死對方，獲勝。
    [stalemate] { $loser }無棋可走，{ $winner }勝。
    [resignation] { $loser }認輸，{ $winner }勝。
    [timeout] { $loser }超時，{ $winner }勝。
    [perpetual-check] { $loser }長將，{ $winner }勝。
    [perpetual-chase] { $loser }長捉，{ $winner }勝。
   *[other] { $winner }勝。
}
outcome-draw = { $reason ->
    [impasse] 持將棋，和棋。
    [adjudication] 組織者裁定和棋。
    [forfeit] 雙方棄權。
    [stalemate] 無子可動，和棋。
    [agreement] 雙方同意和棋。
    [repetition] 局面重複，和棋。
    [move-limit] 達到限著，和棋。
    [insufficient-material] 雙方子力都不足以取勝，和棋。
    [dead-position] 和棋：無論怎樣走，雙方都不可能將死對方。
    [tablebase] 和棋：殘局庫表明雙方都無法強制將死。
    [resignation] 和棋：一方認輸，但另一方已不可能將死。
    [timeout] 和棋：一方超時，但另一方已不可能取勝。
    [aborted] 對局已中止，不計結果。
   *[other] 和棋。
}
outcome-variant = { $variant ->
    [atomic] { $loser }的王被炸掉，{ $winner }勝。
    [antichess] { $winner }已無棋可走，獲勝。
    [king-of-the-hill] { $winner }的王登上山丘，獲勝。
    [three-check] { $winner }第三次將軍，獲勝。
    [horde] 部落被全部吃光，{ $winner }勝。
   *[racing-kings] { $winner }的王先到達第八橫線，獲勝。
}
outcome-race-drawn = 雙方的王都到達了第八橫線，和棋。
xiangqi-perpetual-check = { $loser }步步將軍，{ $winner }勝。
xiangqi-perpetual-chase = { $chaser }步步捉{ $victim }，{ $winner }勝。
xiangqi-chaser = { $side }的{ $piece }
xiangqi-unprotected = 無根{ $piece }
xiangqi-repetition-drawn = 局面重複，和棋：{ $level ->
    [2] 雙方都步步將軍。
    [1] 雙方都步步捉子。
   *[0] 雙方都沒有長將或長捉。
}

## Setting up

variant-unknown = 這裡沒有「{ $text }」這個棋種。請從中選擇：{ $known }。
variant-shogi = 將棋
variant-minishogi = 五五將棋
move-limit-fixed = { $variant }的限著是固定的，不能自選。
move-limit-range = 限著必須在 { $least } 到 { $most } 著之間。
start-number-unused = { $variant }只有一種起始局面，不需要編號。
start-number-range = 起始局面的編號必須在 0 到 { $most } 之間。
start-number-with-fen = FEN 和起始局面編號只能給出一個。
ply-unplayed = 對局還沒有下到那裡：著數必須在 0 到 { $plies } 之間。

## Refused positions

fen-empty = FEN 是空的。
fen-unreadable = 無法讀取這個 FEN。
fen-extra = FEN 只有六個欄位，但這裡還多出了「{ $text }」。
fen-rank-count = 棋盤需要 { $wanted } 行，以「/」分隔，但這個 FEN 有 { $found } 行。它是不是別的棋種的？
fen-rank-width = FEN 的第 { $rank } 橫線有 { $found } 格，應為 { $wanted } 格。
fen-letter = FEN 第 { $rank } 橫線上的「{ $text }」不是這個棋種的棋子。
fen-turn = 行棋方必須是「w」或「b」，不能是「{ $text }」。
fen-counter = FEN 的最後兩個欄位是 0 到 65535 的數字，「{ $text }」不是。
fen-dashes = 象棋 FEN 的第三、第四個欄位都應是「-」，不能是「{ $text }」。
fen-castling-unreadable = 易位權必須是「-」、「KQkq」中的字母或車所在的直線，不能是「{ $text }」。
fen-castling-impossible = 易位權「{ $text }」所需的王和車不在原位。
fen-en-passant = 「{ $text }」不能作為吃過路兵的目標格：應為「-」，或兵剛剛越過的那一格。
fen-kings = { $side }必須恰好有一個{ $piece }，現在有 { $found } 個。
fen-too-many = { $side }有 { $found } 個{ $pieces }，但最多只能有 { $most } 個。
fen-too-much-material = 有一方的棋子太多，即使升變也不可能。
fen-pawn-on-back-rank = 兵不能位於第一或最後一條橫線。
fen-misplaced = { $side }的{ $piece }不可能走到{ $at }。
fen-waiting-side-in-check = { $side }正被將軍，卻輪到{ $mover }走棋。
fen-impossible-check = 沒有任何一步棋能使{ $side }這樣被將軍。
fen-no-pieces = 棋盤是空的。
fen-pockets = 持子應寫在棋盤後面的方括號裡，例如 [Nqp]。
fen-checks = 「{ $text }」不是將軍次數。還需要的次數寫作 3+3，已將軍的次數寫作 +0+0。
fen-not-of-variant = { $variant }中不可能出現這個局面{ $id ->
    [crazyhouse] ：棋子太多，或持子中有王。
    [horde] ：一方必須沒有王，另一方恰好有一個。
    [racing-kings] ：它沒有兵，沒有將軍，分出勝負後也不再走棋。
    [three-check] ：雙方不可能都已完成最後一次將軍。
   *[other] 。
}
fen-generals-face = 將帥在同一直線上直接對面。

## Refused moves

move-empty = 著法是空的。{ $hint }
move-unreadable = 無法把「{ $text }」讀成一步棋。{ $hint }
move-illegal = { $text } 在這裡不是合法的著法。
move-empty-origin = { $from }上沒有棋子。
move-opponents-piece = { $from }上的{ $piece }是{ $side }的。
move-other-piece = { $from }上是你的{ $piece }，不是著法所寫的棋子。
move-no-such-piece = 你沒有能走到{ $to }的{ $piece }。
move-wrong-shape = { $from }上的{ $piece }不能這樣走，到不了{ $to }。
move-blocked = { $from }上的{ $piece }被{ $by }上的棋子擋住了。
move-own-piece = { $to }上是你自己的{ $piece }。
move-nothing-to-capture = { $to }上沒有可吃的棋子。
move-into-check = 這樣走，你的{ $piece }會被將軍。
move-stays-in-check = 你的{ $piece }正被將軍，這樣走解不了將。
move-several-pieces = 有 { $count } 個{ $pieces }能走到{ $to }。請指明是哪一步：{ $moves }。
move-several-readings = 「{ $text }」可以指不止一步棋。請指明是哪一步：{ $moves }。

move-after-the-end = 對局在這個局面已經結束。
castling-not-in-variant = 這個棋種不能王車易位。
drop-not-in-variant = 只有瘋狂屋才能放子。
drop-not-in-pocket = 你的持子中沒有{ $piece }。
drop-on-a-piece = 只能把棋子放在空格上，而{ $to }上已有棋子。
antichess-must-capture = 能吃子時必須吃子。
atomic-king-captures = 王不能吃子，否則會爆炸。
atomic-own-king = 這樣吃子會炸掉你自己的王。
racing-kings-no-check = 競王棋中任何一步都不能將軍。
crazyhouse-move-hint = 請寫成 e4、Nf3、O-O 或 e2e4，放子寫成 N@f6。

chess-move-hint = 請寫成 e4、Nf3、O-O 或 e2e4，棋子用字母 K、Q、R、B、N。
chess-pawn-blocked = 兵不能直著吃子，而{ $to }上已有棋子。
chess-pawn-needs-capture = 兵只在吃子時才斜走，而{ $to }上沒有可吃的棋子。
chess-promotion-missing = 請指明兵升變為什麼：{ $moves }。
chess-promotion-piece = 兵可以升變為后、車、象或馬。
chess-promotion-early = 只有到達底線的兵才能升變。
chess-castling-right-lost = 王或車已經走動過，不能再向這一側易位。
chess-castling-blocked = { $by }上有棋子，不能易位。
chess-castling-in-check = 王正被將軍時不能易位。
chess-castling-through-check = { $by }正受攻擊，王不能經過那裡易位。

xiangqi-move-hint = 請寫成炮二平五或 C2=5，也可以寫座標，如 h2e2。
xiangqi-palace = { $piece }不能走出九宮。
xiangqi-river = 象不能過河。
xiangqi-eye-blocked = { $by }上的棋子塞住了象眼。
xiangqi-leg-blocked = { $by }上的棋子蹩住了馬腿。
xiangqi-soldier-back = 兵卒不能後退。
xiangqi-soldier-sideways = 兵卒過河以後才能橫走。
xiangqi-cannon-screens = 炮吃子必須恰好隔一個棋子，而這裡隔了 { $count } 個。
xiangqi-generals-face = 這樣走，將帥會直接對面。
xiangqi-no-such-rank = 沒有第 { $rank } 橫線。
xiangqi-ranks-hint = { $why }這裡的橫線從 0 數到 9。如果你是從 1 數到 10，那麼你想走的是 { $meant }。
xiangqi-none-on-file = 你在第 { $file } 路上沒有{ $piece }。路數從你自己的右手邊數起。
xiangqi-not-stacked = 「{ $text }」指同一路上幾個{ $pieces }中的一個，但你的棋子並非這樣排列。
xiangqi-no-such-target = 「{ $text }」所指的位置，{ $from }上的{ $piece }走不到。
xiangqi-several-pieces = 有 { $count } 個{ $pieces }能這樣走。請指明是哪一步：{ $moves }。

## A point of the Xiangqi board, for a reader who sees numbered files

xiangqi-point = { $side ->
    [black] 黑方{ $file }
   *[white] 紅方{ $file ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[9] 九
    }
}路{ $row ->
    [1] 底線
    [2] 底二線
    [3] 宮頂線
    [4] 兵林線
   *[5] 河沿
}
handicap-name = { $id ->
    [lance] 讓香車
    [right-lance] 讓右香車
    [bishop] 讓角行
    [rook] 讓飛車
    [rook-lance] 讓飛香
    [two-piece] 讓二子
    [four-piece] 讓四子
    [six-piece] 讓六子
    [eight-piece] 讓八子
   *[ten-piece] 讓十子
}
handicap-given = { $handicap }，由後手讓子。
handicap-none = { $variant }沒有讓子。
handicap-unknown = 「{ $text }」不是讓子的名稱。請選擇：{ $known }。
handicap-with-fen = 局面和讓子只能給出一個。
sfen-hands = SFEN 的持駒應為「-」，或字母加前置數量，如 R2Pb，而不是「{ $text }」。
sfen-extra = SFEN 有四個欄位，但後面還有「{ $text }」。
sfen-number = SFEN 的最後一個欄位是不超過 65535 的數，而不是「{ $text }」。
sfen-too-many = 連同持駒和已升變的，共有 { $found } 個{ $pieces }，但一副棋只有 { $most } 個。
sfen-stuck = { $side }在 { $at } 的{ $piece }永遠無法走動。
sfen-two-pawns = { $side }在第 { $file } 列有兩個未升變的步兵。
shogi-move-hint = 請寫成 ７六歩、P-76 或 7g7f，打入寫成 ５五歩打，升變寫成 ２二角成。
shogi-move-limit = 和棋：已下滿 { $most } 手。
shogi-promotion-missing = 請說明是否升變：{ $moves }。
shogi-wrong-mark = 這步棋標為{ $said }的著法，但現在輪到{ $mover }。
shogi-not-same = 「同」指上一步的落點，即 { $at }。
shogi-not-in-hand = 你的持駒裡沒有{ $piece }。
shogi-no-previous = 「同」指上一步的落點，但沒有上一步。請寫明格子。
shogi-off-board = 棋盤上沒有 { $at } 這一格。
shogi-never-promotes = 玉將、金將、已升變的棋子和正在打入的棋子不能升變。
shogi-outside-zone = 只有起點或終點在對方 { $count } 行之內的著法才能升變。
shogi-dead-drop = { $piece }在 { $to } 將無法再走，不能打入那裡。
shogi-must-promote = { $piece }在 { $to } 將無法再走，必須升變。
shogi-two-pawns = 你在第 { $file } 列已有未升變的步兵（二步）。
shogi-pawn-drop-mate = 不能打入步兵將死對方（打步詰）。
shogi-impasse-count = { $side }已入玉。入玉獲勝需要敵陣內有 10 個棋子、共 { $needed } 點，現有 { $pieces } 個、{ $points } 點。
shogi-impasse-win = { $winner }入玉獲勝：敵陣內有 { $pieces } 個棋子，共 { $points } 點。
shogi-sennichite = 千日手和棋：同一局面出現了四次。
minishogi-move-hint = 請寫成 ４四金、G-44 或 4e4d，打入寫成 ３三歩打，升變寫成 １一飛成。
minishogi-sennichite = 後手勝：同一局面出現了四次，在五五將棋中判先手負。
