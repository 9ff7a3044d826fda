## Names

variant-chess = 国际象棋
variant-xiangqi = 象棋
variant-chess960 = 菲舍尔任意制象棋
variant-crazyhouse = 疯狂屋
variant-atomic = 原子棋
variant-antichess = 弃子棋
variant-king-of-the-hill = 山丘之王
variant-three-check = 三次将军
variant-horde = 部落棋
variant-racing-kings = 竞王棋
side-white = 白方
side-black = 黑方
side-red = 红方
side-sente = 先手
side-gote = 后手
piece-pawn = 兵
piece-knight = 马
piece-bishop = 象
piece-rook = 车
piece-queen = 后
piece-king = 王
piece-general = 将帅
piece-advisor = 士
piece-elephant = 象
piece-horse = 马
piece-chariot = 车
piece-cannon = 炮
piece-soldier = 兵卒
piece-shogi-pawn = 步兵
piece-shogi-lance = 香车
piece-shogi-knight = 桂马
piece-shogi-silver = 银将
piece-shogi-gold = 金将
piece-shogi-bishop = 角行
piece-shogi-rook = 飞车
piece-shogi-king = 玉将
piece-shogi-tokin = 成步
piece-shogi-promoted-lance = 成香
piece-shogi-promoted-knight = 成桂
piece-shogi-promoted-silver = 成银
piece-shogi-horse = 龙马
piece-shogi-dragon = 龙王

## Rules for players

rules-chess = 将死对方即获胜。同一局面出现三次，或双方各走五十步而未吃子也未动兵，可以要求判和；出现五次或各走七十五步，则自动判和。
rules-xiangqi = 无棋可走的一方判负，不论是否被将军；将帅不能在同一直线上直接对面。同一局面第三次出现时，步步将军的一方判负，步步捉同一子的一方也判负，其余情形判和。长时间没有吃子也判和。
rules-chess960 = 底线棋子随机排列，双方对称。王车易位时，不论王和车从哪里出发，都走到普通国际象棋中易位后的位置，写作 O-O 或 O-O-O。其余规则与国际象棋相同。
rules-crazyhouse = 吃掉的棋子归你持有。轮到你时，可以不走棋而把一枚持子放到空格上，也可以借此将死对方，但兵不能放在第一或第八横线。升变过的棋子被吃后变回兵。将死对方即获胜，没有五十步规则。
rules-atomic = 每次吃子都会爆炸：吃子的棋子、被吃的棋子，以及周围八格内除兵以外的棋子全部移除。炸掉对方的王或将死对方即获胜。不能炸掉自己的王，所以王不能吃子；两王相邻时都不会被将军。
rules-antichess = 失去全部棋子或无棋可走即获胜。能吃子时必须吃子。王只是普通棋子：没有将军，不能易位，兵可以升变为王。
rules-king-of-the-hill = 将死对方，或把自己的王走到中央四格之一，即获胜。王不能为此走到被将军的位置。
rules-three-check = 将死对方，或第三次将军，即获胜。双将只算一次。
rules-horde = 白方有三十六个兵而没有王，将死对方即获胜。黑方吃光白方的棋子即获胜。第一横线上的兵可以前进两格，且不会因此被吃过路兵。
rules-racing-kings = 王先到达第八横线的一方获胜。任何一步都不能将军，也不能送将。如果白王到达后，黑王紧接着的一步也到达，则判和。
rules-shogi = 将死对方即获胜。吃掉的棋子成为持驹，可以不走子而把它打入空格。起点或终点在对方三行之内的着法可以升变。同一列不能有两个未升变的步兵，也不能打入步兵将死。同一局面第四次出现为和棋，但每步都将军的一方判负。玉将带十个棋子进入敌阵，且连同持驹先手达 28 点、后手达 27 点即获胜（飞车、角行 5 点，其余 1 点）。
rules-minishogi = 在五乘五棋盘上下的将棋，每方六个棋子。只有底线可以升变。同一局面第四次出现时先手判负，除非后手每步都将军。

## Results

outcome-win = { $reason ->
    [impasse] { $winner }入玉获胜。
    [tablebase] { $winner }胜：残局库表明可以强制将死。
    [adjudication] 组织者裁定{ $winner }胜。
    [forfeit] { $loser }弃权，{ $winner }胜。
    [checkmate] { $winner }将死对方，获胜。
    [stalemate] { $loser }无棋可走，{ $winner }胜。
    [resignation] { $loser }认输，{ $winner }胜。
    [timeout] { $loser }超时，{ $winner }胜。
    [perpetual-check] { $loser }长将，{ $winner }胜。
    [perpetual-chase] { $loser }长捉，{ $winner }胜。
   *[other] { $winner }胜。
}
outcome-draw = { $reason ->
    [impasse] 持将棋，和棋。
    [adjudication] 组织者裁定和棋。
    [forfeit] 双方弃权。
    [stalemate] 无子可动，和棋。
    [agreement] 双方同意和棋。
    [repetition] 局面重复，和棋。
    [move-limit] 达到限着，和棋。
    [insufficient-material] 双方子力都不足以取胜，和棋。
    [dead-position] 和棋：无论怎样走，双方都不可能将死对方。
    [tablebase] 和棋：残局库表明双方都无法强制将死。
    [resignation] 和棋：一方认输，但另一方已不可能将死。
    [timeout] 和棋：一方超时，但另一方已不可能取胜。
    [aborted] 对局已中止，不计结果。
   *[other] 和棋。
}
outcome-variant = { $variant ->
    [atomic] { $loser }的王被炸掉，{ $winner }胜。
    [antichess] { $winner }已无棋可走，获胜。
    [king-of-the-hill] { $winner }的王登上山丘，获胜。
    [three-check] { $winner }第三次将军，获胜。
    [horde] 部落被全部吃光，{ $winner }胜。
   *[racing-kings] { $winner }的王先到达第八横线，获胜。
}
outcome-race-drawn = 双方的王都到达了第八横线，和棋。
xiangqi-perpetual-check = { $loser }步步将军，{ $winner }胜。
xiangqi-perpetual-chase = { $chaser }步步捉{ $victim }，{ $winner }胜。
xiangqi-chaser = { $side }的{ $piece }
xiangqi-unprotected = 无根{ $piece }
xiangqi-repetition-drawn = 局面重复，和棋：{ $level ->
    [2] 双方都步步将军。
    [1] 双方都步步捉子。
   *[0] 双方都没有长将或长捉。
}

## Setting up

variant-unknown = 这里没有“{ $text }”这个棋种。请从中选择：{ $known }。
variant-shogi = 将棋
variant-minishogi = 五五将棋
move-limit-fixed = { $variant }的限着是固定的，不能自选。
move-limit-range = 限着必须在 { $least } 到 { $most } 着之间。
start-number-unused = { $variant }只有一种起始局面，不需要编号。
start-number-range = 起始局面的编号必须在 0 到 { $most } 之间。
start-number-with-fen = FEN 和起始局面编号只能给出一个。
ply-unplayed = 对局还没有下到那里：着数必须在 0 到 { $plies } 之间。

## Refused positions

fen-empty = FEN 是空的。
fen-unreadable = 无法读取这个 FEN。
fen-extra = FEN 只有六个字段，但这里还多出了“{ $text }”。
fen-rank-count = 棋盘需要 { $wanted } 行，以“/”分隔，但这个 FEN 有 { $found } 行。它是不是别的棋种的？
fen-rank-width = FEN 的第 { $rank } 横线有 { $found } 格，应为 { $wanted } 格。
fen-letter = FEN 第 { $rank } 横线上的“{ $text }”不是这个棋种的棋子。
fen-turn = 行棋方必须是“w”或“b”，不能是“{ $text }”。
fen-counter = FEN 的最后两个字段是 0 到 65535 的数字，“{ $text }”不是。
fen-dashes = 象棋 FEN 的第三、第四个字段都应是“-”，不能是“{ $text }”。
fen-castling-unreadable = 易位权必须是“-”、“KQkq”中的字母或车所在的直线，不能是“{ $text }”。
fen-castling-impossible = 易位权“{ $text }”所需的王和车不在原位。
fen-en-passant = “{ $text }”不能作为吃过路兵的目标格：应为“-”，或兵刚刚越过的那一格。
fen-kings = { $side }必须恰好有一个{ $piece }，现在有 { $found } 个。
fen-too-many = { $side }有 { $found } 个{ $pieces }，但最多只能有 { $most } 个。
fen-too-much-material = 有一方的棋子太多，即使升变也不可能。
fen-pawn-on-back-rank = 兵不能位于第一或最后一条横线。
fen-misplaced = { $side }的{ $piece }不可能走到{ $at }。
fen-waiting-side-in-check = { $side }正被将军，却轮到{ $mover }走棋。
fen-impossible-check = 没有任何一步棋能使{ $side }这样被将军。
fen-no-pieces = 棋盘是空的。
fen-pockets = 持子应写在棋盘后面的方括号里，例如 [Nqp]。
fen-checks = “{ $text }”不是将军次数。还需要的次数写作 3+3，已将军的次数写作 +0+0。
fen-not-of-variant = { $variant }中不可能出现这个局面{ $id ->
    [crazyhouse] ：棋子太多，或持子中有王。
    [horde] ：一方必须没有王，另一方恰好有一个。
    [racing-kings] ：它没有兵，没有将军，分出胜负后也不再走棋。
    [three-check] ：双方不可能都已完成最后一次将军。
   *[other] 。
}
fen-generals-face = 将帅在同一直线上直接对面。

## Refused moves

move-empty = 着法是空的。{ $hint }
move-unreadable = 无法把“{ $text }”读成一步棋。{ $hint }
move-illegal = { $text } 在这里不是合法的着法。
move-empty-origin = { $from }上没有棋子。
move-opponents-piece = { $from }上的{ $piece }是{ $side }的。
move-other-piece = { $from }上是你的{ $piece }，不是着法所写的棋子。
move-no-such-piece = 你没有能走到{ $to }的{ $piece }。
move-wrong-shape = { $from }上的{ $piece }不能这样走，到不了{ $to }。
move-blocked = { $from }上的{ $piece }被{ $by }上的棋子挡住了。
move-own-piece = { $to }上是你自己的{ $piece }。
move-nothing-to-capture = { $to }上没有可吃的棋子。
move-into-check = 这样走，你的{ $piece }会被将军。
move-stays-in-check = 你的{ $piece }正被将军，这样走解不了将。
move-several-pieces = 有 { $count } 个{ $pieces }能走到{ $to }。请指明是哪一步：{ $moves }。
move-several-readings = “{ $text }”可以指不止一步棋。请指明是哪一步：{ $moves }。

move-after-the-end = 对局在这个局面已经结束。
castling-not-in-variant = 这个棋种不能王车易位。
drop-not-in-variant = 只有疯狂屋才能放子。
drop-not-in-pocket = 你的持子中没有{ $piece }。
drop-on-a-piece = 只能把棋子放在空格上，而{ $to }上已有棋子。
antichess-must-capture = 能吃子时必须吃子。
atomic-king-captures = 王不能吃子，否则会爆炸。
atomic-own-king = 这样吃子会炸掉你自己的王。
racing-kings-no-check = 竞王棋中任何一步都不能将军。
crazyhouse-move-hint = 请写成 e4、Nf3、O-O 或 e2e4，放子写成 N@f6。

chess-move-hint = 请写成 e4、Nf3、O-O 或 e2e4，棋子用字母 K、Q、R、B、N。
chess-pawn-blocked = 兵不能直着吃子，而{ $to }上已有棋子。
chess-pawn-needs-capture = 兵只在吃子时才斜走，而{ $to }上没有可吃的棋子。
chess-promotion-missing = 请指明兵升变为什么：{ $moves }。
chess-promotion-piece = 兵可以升变为后、车、象或马。
chess-promotion-early = 只有到达底线的兵才能升变。
chess-castling-right-lost = 王或车已经走动过，不能再向这一侧易位。
chess-castling-blocked = { $by }上有棋子，不能易位。
chess-castling-in-check = 王正被将军时不能易位。
chess-castling-through-check = { $by }正受攻击，王不能经过那里易位。

xiangqi-move-hint = 请写成炮二平五或 C2=5，也可以写坐标，如 h2e2。
xiangqi-palace = { $piece }不能走出九宫。
xiangqi-river = 象不能过河。
xiangqi-eye-blocked = { $by }上的棋子塞住了象眼。
xiangqi-leg-blocked = { $by }上的棋子蹩住了马腿。
xiangqi-soldier-back = 兵卒不能后退。
xiangqi-soldier-sideways = 兵卒过河以后才能横走。
xiangqi-cannon-screens = 炮吃子必须恰好隔一个棋子，而这里隔了 { $count } 个。
xiangqi-generals-face = 这样走，将帅会直接对面。
xiangqi-no-such-rank = 没有第 { $rank } 横线。
xiangqi-ranks-hint = { $why }这里的横线从 0 数到 9。如果你是从 1 数到 10，那么你想走的是 { $meant }。
xiangqi-none-on-file = 你在第 { $file } 路上没有{ $piece }。路数从你自己的右手边数起。
xiangqi-not-stacked = “{ $text }”指同一路上几个{ $pieces }中的一个，但你的棋子并非这样排列。
xiangqi-no-such-target = “{ $text }”所指的位置，{ $from }上的{ $piece }走不到。
xiangqi-several-pieces = 有 { $count } 个{ $pieces }能这样走。请指明是哪一步：{ $moves }。

## A point of the Xiangqi board, for a reader who sees numbered files

xiangqi-point = { $side ->
    [black] 黑方{ $file }
   *[white] 红方{ $file ->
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
    [1] 底线
    [2] 底二线
    [3] 宫顶线
    [4] 兵林线
   *[5] 河沿
}
handicap-name = { $id ->
    [lance] 让香车
    [right-lance] 让右香车
    [bishop] 让角行
    [rook] 让飞车
    [rook-lance] 让飞香
    [two-piece] 让二子
    [four-piece] 让四子
    [six-piece] 让六子
    [eight-piece] 让八子
   *[ten-piece] 让十子
}
handicap-given = { $handicap }，由后手让子。
handicap-none = { $variant }没有让子。
handicap-unknown = “{ $text }”不是让子的名称。请选择：{ $known }。
handicap-with-fen = 局面和让子只能给出一个。
sfen-hands = SFEN 的持驹应为“-”，或字母加前置数量，如 R2Pb，而不是“{ $text }”。
sfen-extra = SFEN 有四个字段，但后面还有“{ $text }”。
sfen-number = SFEN 的最后一个字段是不超过 65535 的数，而不是“{ $text }”。
sfen-too-many = 连同持驹和已升变的，共有 { $found } 个{ $pieces }，但一副棋只有 { $most } 个。
sfen-stuck = { $side }在 { $at } 的{ $piece }永远无法走动。
sfen-two-pawns = { $side }在第 { $file } 列有两个未升变的步兵。
shogi-move-hint = 请写成 ７六歩、P-76 或 7g7f，打入写成 ５五歩打，升变写成 ２二角成。
shogi-move-limit = 和棋：已下满 { $most } 手。
shogi-promotion-missing = 请说明是否升变：{ $moves }。
shogi-wrong-mark = 这步棋标为{ $said }的着法，但现在轮到{ $mover }。
shogi-not-same = “同”指上一步的落点，即 { $at }。
shogi-not-in-hand = 你的持驹里没有{ $piece }。
shogi-no-previous = “同”指上一步的落点，但没有上一步。请写明格子。
shogi-off-board = 棋盘上没有 { $at } 这一格。
shogi-never-promotes = 玉将、金将、已升变的棋子和正在打入的棋子不能升变。
shogi-outside-zone = 只有起点或终点在对方 { $count } 行之内的着法才能升变。
shogi-dead-drop = { $piece }在 { $to } 将无法再走，不能打入那里。
shogi-must-promote = { $piece }在 { $to } 将无法再走，必须升变。
shogi-two-pawns = 你在第 { $file } 列已有未升变的步兵（二步）。
shogi-pawn-drop-mate = 不能打入步兵将死对方（打步诘）。
shogi-impasse-count = { $side }已入玉。入玉获胜需要敌阵内有 10 个棋子、共 { $needed } 点，现有 { $pieces } 个、{ $points } 点。
shogi-impasse-win = { $winner }入玉获胜：敌阵内有 { $pieces } 个棋子，共 { $points } 点。
shogi-sennichite = 千日手和棋：同一局面出现了四次。
minishogi-move-hint = 请写成 ４四金、G-44 或 4e4d，打入写成 ３三歩打，升变写成 １一飛成。
minishogi-sennichite = 后手胜：同一局面出现了四次，在五五将棋中判先手负。
