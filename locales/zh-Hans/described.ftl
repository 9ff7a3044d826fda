### What is said about any game that a definition describes. `as-written` is a user's own text.

as-written = { $text }
joined-sentences = { $first }{ $rest }
either = { $first }或{ $rest }
region-anywhere = 任意格
region-nowhere = 没有任何格
region-ranks = 第 { $ranks } 横线
region-files = { $files } 线
region-block = { $from } 到 { $to } 的区域

## How a piece moves

way = { $purpose ->
    [moves] 不吃子时，可以{ $how }。
    [captures] 仅在吃子时，可以{ $how }。
    [first] 从起始位置还可以{ $how }。
   *[both] 走子和吃子时，都可以{ $how }。
}
way-or = { $first }，或{ $rest }
way-line = { $line ->
    [orthogonal] 横走或直走
    [straight] 直走
    [diagonal] 斜走
   *[any] 横走、直走或斜走
}
way-squares = { $along } { $count } 格
way-oblique = 走一边 { $long } 格、另一边 { $short } 格的折线
way-leap = { $leap }（可以越子）
way-lame = { $leap }（途中不能有棋子阻挡）
way-bent = 先直走一格，再向外斜走 { $count } 格（途中不能有棋子阻挡）
way-repeated = { $leap }（可以越子，落点为空格时可朝同一方向连跳）
way-ride = { $along }{ $most ->
    [0] 任意格数
   *[other] 最多 { $most } 格
}
way-hop = { $along }任意格数（须恰好越过一个棋子）
way-grasshop = { $along }，越过一个棋子并落在紧挨其后的一格
way-range = { $how }（最多 { $most } 步）
way-directions = { $which ->
    [forward] 向前{ $how }
    [backward] 向后{ $how }
    [sideways] 向左右{ $how }
    [vertical] 向前或向后{ $how }
    [not-backward] 向前或向左右{ $how }
    [not-forward] 向后或向左右{ $how }
    [far-forward] 朝最靠前的两格{ $how }
    [some] 朝图示方向{ $how }
   *[all] { $how }
}
way-never = 它不能走动。
way-double-step = 从起始位置可以前进两格。
way-start-region = { $side }的起始位置指{ $region }。
way-soldier = 到达己方数起的第 { $rank } 横线后才能横走。
way-diagonals = 也可以沿九宫的斜线走。
way-region = { $side }的这种棋子只能位于{ $region }。
way-cambodian-king = 首次走动时可以像马一样跳到第二横线，但不能借此吃子或解将。
way-cambodian-fers = 首次走动时可以向前跳两格，但不能借此吃子。
way-turns = 它的另一面是{ $piece }。

## The rules

rule-result = { $score ->
    [win] 获胜
    [loss] 判负
   *[draw] 算作和棋
}
rule-mate = { $score ->
    [win] 被将死的一方获胜。
    [draw] 将死算作和棋。
   *[loss] 将死对方即获胜。
}
rule-royals = 一方的下列棋子每种不多于 { $most } 个时，即视同王，不能任其受攻击：{ $pieces }。
rule-duple-check = 也不能任由它们全部同时受攻击。
rule-any-of = 任意一种棋子（{ $pieces }）
rule-extinction = 一方的{ $pieces }{ $left ->
    [0] 一个不剩
   *[other] 只剩 { $left } 个
}时，该方{ $result }。
rule-extinction-opponent = 前提是另一方至少还有 { $least } 个。
rule-extinction-claim = 该方可以先走一步，争取与对方扯平。
rule-flag = { $side }把 { $number } 个{ $pieces }走到{ $region }即获胜。
rule-flag-safe = 棋子在那里可能被吃时，不算到达。
rule-flag-survives = 如果棋子在那里可能被吃，须先撑过对方的一步。
rule-flag-reply = 对手还可以再走一步；如果白方先到，黑方随即也到，则判和。
rule-flag-blocked = 如果目标区域已满，其中有一个己方棋子即可。
rule-checks = { $side }第 { $number } 次将军即获胜。
rule-stalemate = 一方无棋可走且未被将军时，{ $result }。
rule-no-move = 一方无棋可走时，{ $result }。
rule-stalemate-by-count = 有一方无棋可走时，棋子较少的一方{ $result }。
rule-no-check = 没有将军。
rule-must-capture = 能吃子时必须吃子。
rule-flying-general = 双方的王不能在同一直线或横线上直接对面。
rule-bikjang = 双方的王直接对面时，接着走棋的一方必须解除对面，否则只能停着并结束对局。
rule-immobility = 棋子不能走到此后再也无法走动的格子。
rule-en-passant = 一次前进两格的棋子可以被吃过路兵。
rule-castling = 易位时，{ $king }走到 { $kingside } 线或 { $queenside } 线，{ $rook }走到它旁边。
rule-no-castling-for = { $side }不能易位。
rule-first = { $side }先走。
rule-pass = { $side }未被将军时可以停着。
rule-two-passes = 连续两次停着，对局即结束。
rule-promotion = { $side }的{ $pawns }在{ $region }升变为{ $choices }。
rule-no-promotion = { $side }的{ $pawns }没有可以升变成的棋子，所以不能走到{ $region }。
rule-promotion-optional = 可以选择不升变。
rule-promotion-limits = 升变后，一方不能有超过 { $limits }。
rule-turning = { $side }有两面的棋子，在着法的起点或终点位于{ $region }时可以翻面。
rule-turning-compulsory = 能翻面时必须翻面。
rule-turning-back = 翻回原来一面的方式相同。
rule-turning-by-capture = 只有吃子时才能翻面。
rule-gating = 底线棋子首次走动时，可以让一枚持子在它离开的格子入场。
rule-drops = 可以不走棋而把一枚持子放到空格上。
rule-captures-to-hand = 吃掉的棋子成为你的持子，升变过的恢复原状。
rule-captures-loop = 吃掉的棋子成为你的持子，升变过的保持不变。
rule-drop-promoted = 放子时可以任选一面朝上。
rule-drop-first-rank = 兵不能放在己方底线。
rule-drop-promotion-zone = 兵不能放在会升变的位置。
rule-drop-rooks = 车只能放在己方底线。
rule-drop-region = { $side }只能在{ $region }放子。
rule-repetition = 同一局面出现 { $times } 次时，{ $ends ->
    [claim] 可以要求判和。
    [win] 造成重复的一方判负。
    [loss] 造成重复的一方获胜。
   *[draw] 判和。
}
rule-repetition-side = 同一局面出现 { $times } 次时，{ $side }胜。
rule-perpetual-check = 但步步将军的一方判负。
rule-move-limit = 双方各走 { $count } 步而没有吃子或其他进展时，{ $ends ->
    [claim] 可以要求判和。
   *[other] 判和。
}
rule-shuttling = 连续五次在同样两格之间来回走子的一方判负。
rule-counting-makruk = 盘上没有兵时，按泰国象棋的规则计步，达到限着即判和。
rule-counting-cambodian = 一方只剩三个或更少棋子时，按柬埔寨象棋的规则计步，达到限着即判和。
rule-counting-asean = 盘上没有兵时，与缅甸象棋一样，必须在 16、44 或 64 步内将死孤王。
rule-count-limits = 限着为 { $usual } 步。对孤王则从盘上的棋子数开始数，限着取最先符合的一项：{ $limits }。
rule-count-with = 有 { $pieces }时 { $limit } 步
rule-count-otherwise = 其他情况 { $limit } 步
rule-points-janggi = 不判和棋，而以点数定胜负：车 13 点，炮 7 点，马 5 点，象、士各 3 点，兵卒 2 点，{ $side }另加 1.5 点。
rule-points-pieces = 不判和棋，而由棋子较多的一方获胜。
rule-draw-odds = 不判和棋，而判{ $side }胜。

## During a game

hint-move = 请写成 { $san } 或 { $coordinates }。
hint-drop = 放子写成 { $letter }@c3。
hint-gate = 要让棋子入场，请加上它的字母，如 Nf3/{ $letter }。
hint-turn = 要升变，请加上 +。
hint-pass = 要停着，请写“pass”。
janggi-move-hint = 请写成 71-72、P71-72 或 71졸72，每个位置先写横线。要停着，请写“pass”。
status-points = 点数：{ $first } { $white }，{ $second } { $black }。
status-gates = { $side }仍可以让棋子在 { $squares } 入场。
status-leaps = { $side }在 { $squares } 的棋子仍可以首步跳跃。
status-count = 正在计步：已走 { $reached } 步，限 { $limit } 步，超过即判和。
status-count-start = 对孤王计步时，从棋盘上的棋子数起算。
status-bikjang = 照将：将帅直接对面。{ $side }必须解除对面，否则只能停着并结束对局。
status-passed = { $side }已停着。再停一着，对局即结束。
status-placing = 轮到{ $side }摆放一枚持子。
status-flag = { $side }已到达目标，除非对方下一步能应对，否则即获胜。

## Endings

ending-won = { $why }，{ $winner }胜。
ending-drawn = { $why }，和棋。
ending-on-points = { $why }，{ $winner }以点数获胜。{ $points }
ending-draw-odds = { $why }，本应和棋，按规则判{ $winner }胜。
ending-mated = { $side }被将死
ending-no-move = { $side }无棋可走
ending-bare-king = { $side }只剩孤王
ending-extinction = { $side }{ $left ->
    [0] 已没有
   *[other] 只剩 { $left } 个
}{ $pieces }
ending-flag = { $side }的{ $pieces }到达了目标
ending-flags = 双方都到达了目标
ending-last-check = { $side }完成了最后一次将军
ending-bikjang = 将帅直接对面（照将）且未解除
ending-passes = 双方都已停着
ending-move-limit = 双方各走 { $moves } 步而没有吃子或其他进展
ending-repetition = 同一局面出现了 { $times } 次
ending-shuttling = { $side }连续五次在同样两格之间来回走子
ending-counted = 计步已超过 { $limit } 步的限着
ending-only-promotions = { $side }除升变外无棋可走

## Refused moves

illegal-duple-check = 这样走，你的两个王会同时受攻击。
illegal-bikjang = 将帅直接对面，你必须解除对面或停着。
illegal-check = 任何一步都不能将军。
illegal-makpong = 被将军的王只有在吃掉将军的棋子时才能走动。
illegal-no-pass = 这个棋种不能停着。
illegal-pass-in-check = 正被将军时不能停着。
illegal-region = { $piece }不能离开自己的区域，而{ $to }在区域之外。
illegal-only-moves = { $piece }不能这样吃子，而{ $to }上已有棋子。
illegal-only-captures = { $piece }只在吃子时才这样走，而{ $to }上没有可吃的棋子。
illegal-say-capture = 这一步是吃子，请写成 { $played }。
illegal-cannons = 炮不能以炮为炮架，也不能吃炮。
illegal-hop = { $piece }这样走必须恰好越过一个棋子。
illegal-grasshop = { $piece }必须越过一个棋子，并落在紧挨其后的一格。
illegal-immobile = { $piece }在{ $to }将无法再走。
illegal-promotion = 这一步不能让棋子这样升变。
illegal-promotion-choice = 兵现在不能升变为{ $piece }。
illegal-nothing-to-promote-to = 兵到那里必须升变，但没有可以升变成的棋子。
illegal-sittuyin = 兵的升变单独算一步，可以原地升变，也可以按新棋子的走法走一格，且己方必须还能再有一个这种棋子。除非是最后一个兵，否则它必须位于升变区；升变后不能攻击对方棋子，也不能将军。
illegal-sittuyin-attack = 升变时不能将军。
illegal-gate = 持子只能在底线棋子首次走动时离开的格子入场。
illegal-only-gating = 这个棋种不能放子。持子要在另一棋子离开的格子入场，如 Nf3/H。
illegal-no-drops = 这个棋种不能放子。
illegal-must-drop = 必须先摆完持子，才能走动棋子。
illegal-drop-turned = 这个棋子不能翻面放入。
illegal-drop-region = { $piece }只能放在{ $region }。
illegal-drop-doubled = 同一列已有 { $most } 个己方未升变的{ $pieces }时，不能再放入一个。
illegal-drop-never = 不能放入{ $pieces }。
illegal-drop-bishops = 两个象必须位于不同颜色的格子。
illegal-drop-check = 不能放子将军。
illegal-drop-mate = 不能放入{ $piece }将死对方。

## Refused positions

fen-wall = { $at }是墙，在 FEN 中必须写成“*”。
fen-hands-too-full = 持子总共最多只能有 { $most } 个。
fen-no-hands = FEN 中有持子，但这个棋种不能放子。
fen-checks-needed = “{ $text }”不是将军次数。请写出双方还需要的次数，最多 { $most } 次，如 3+3。
fen-piece-unused = 棋子“{ $letter }”不会在这个棋种中出场，所以局面中不能有它。
fen-kings-described = { $side }有 { $found } 个王，但只能有一个。可以被吃掉的王是“commoner”。
fen-too-many-moves = 这些棋子在一个局面中可能有多达 { $found } 种着法，而上限是 { $most } 种。请减少棋子或改用较弱的棋子。
fen-goal-reached = { $side }已到达目标，棋局已经结束。

## Refused definitions

variant-not-saved = 本服务器上没有保存 ID 为“{ $text }”的棋种。请先粘贴它的定义。
design-copy-name = 我的{ $variant }
definition-at-line = 第 { $line } 行：{ $why }
definition-fault = { $key }：{ $why }
definition-too-large = 定义最大只能有 { $most } KiB。
definition-too-intricate = 把区域按横线和格子写出后，定义最多 { $most } KiB。请减少或简化区域。
definition-sections = 定义最多只能有 { $most } 节。
definition-no-section = 定义应以 [我的棋:chess] 这样的标题开头。
definition-line = “{ $text }”不是标题、注释，也不是“key = value”形式的行。
definition-name = 名称必须是 1 到 { $most } 个可显示的字符，其中要有文字或数字。
definition-name-encoding = 无法读取名称。请把定义保存为 UTF-8。
definition-name-twice = 前面已有一节也叫“{ $text }”。
definition-key-twice = { $key } 在第 { $line } 行已有另一个值。
definition-parent = “{ $text }”既不是前面的一节，也不是这里可以继承的棋种（如 chess、shogi 或 makruk）。名称本身不能含有冒号。
definition-start = 这个起始局面无法对弈。{ $why }
definition-over = 对局在那个局面已经结束。{ $how }
definition-second-king = 每方只有一个王，所以棋子不能升变为王。可以被吃掉的王是“commoner”。
definition-region-outside = 有棋子的区域不含这个棋盘上的任何一格。
definition-idle-hand = 无法回到棋盘的持子不能计入灭绝规则。请开启 pieceDrops，或关闭 capturesToHand。
definition-star = “*”只在 extinctionPieceTypes、flagPiece 和 mustDropType 中表示所有棋子。其他地方请列出字母。
key-unknown = 无法识别这个键，或 Penpawn 不支持它。
key-slip = 无法识别这个键。你是想写 { $key } 吗？
key-needs-side = 请指明属于哪一方：{ $key }White 或 { $key }Black。
value-word = “{ $text }”必须是以下之一：{ $known }。
value-number = “{ $text }”必须是 { $least } 到 { $most } 的数字。
value-file = “{ $text }”必须是 a 到 l 的直线，或 1 到 12 的数字。
value-region = “{ $text }”必须是格子（如 e4）、横线（如 *8）或直线（如 a*）。
value-piece = “{ $text }”不是这个棋种中棋子的字母。
value-pair = “{ $text }”必须是 p:g 或 q:1 这样的一对值。
value-letter = “{ $text }”必须以 a 到 z 中的一个字母开头，或写成“-”以移除该棋子。
value-needs-moves = 请依次写出字母、冒号和棋子的走法，如 c:WD。
value-has-moves = 这个棋子的走法是固定的。要用其他走法，请使用自定义棋子，如 customPiece1 = c:WD。
betza-too-long = 棋子的走法最多只能有 { $most } 个字符。
betza-letter = “{ $text }”不是 Penpawn 能读取的 Betza 记法字母。
betza-no-atom = “{ $text }”后面需要一个表示步法的大写字母，如 W、F 或 N。
betza-unsupported = Penpawn 不支持“{ $text }”这种走法。

## Janggi's setups

setup-headline = { $side }选择布阵。
setup-headline-own = 请选择布局
setup-question = 轮到{ $side }选择马（H）和象（E）的排列，从己方左手边数起：{ $setups }。
setup-help = 你的马和象从左到右怎样排列？
setup-first = 要等双方都选好布阵之后才能这样做。
notebook-after-setups = 双方都选好布阵之后才能使用研究笔记。
setup-chosen = { $opponent }已选好布阵。请选择你的布阵，然后走第一步。
relay-setup = 我已选好布局，轮到你了！请用你自己的链接继续。棋盘：{ $link }
setup-now-move = 你的棋子已摆好。现在请走第一步。
setup-rest-unsent = 布局已选定。下面的文字没有转给对手：要留言，请以“say:”开头。
reply-hint-setup = 请回复四个字母来选择，如 HEEH。

## Pages

game-pass = 停一手
game-which-piece = 选哪个棋子？
game-gib = GIB，用于朝鲜象棋软件
board-about-piece = { $piece }：{ $moves }
editor-unmoved = { $side }：{ $file } 线上的棋子尚未走动
gallery-title = 所有棋种
gallery-link = 浏览全部四十种棋，或自创一种
start-rules = 规则
gallery-search = 名称、棋子或国家
gallery-found = 搜索结果
gallery-find = 搜索
gallery-none = 没有符合这些词的棋种。
gallery-own = 没有你想下的棋？
shelf-great = 千百万人在下的棋
shelf-aims = 规则不同的国际象棋
shelf-pieces = 棋子不同的国际象棋
shelf-sizes = 更大和更小的棋盘
shelf-asia = 更多亚洲棋种
shelf-shogi = 小型将棋
shelf-history = 国际象棋的前身
variant-own = 自创棋种
variant-invented = { $name }（自创）
variant-by-a-user = 这个棋种由用户定义，规则说明由 Penpawn 生成。
variant-play = 下这种棋
variant-play-shuffled = 以随机排列开局
variant-try = 试走棋子
variant-change = 修改规则
variant-link = 这个棋种的链接
variant-link-help = 请保存好：这个棋种不在任何列表中。有链接的人都可以阅读规则并发起对局。
diagrams-help = 圆点表示棋子能走到的位置，圆圈表示能吃子的位置。
design-title = 自创棋种
design-introduction = 粘贴一份 Fairy-Stockfish 的 variants.ini 格式的定义，或修改现有的定义。保存后就会得到用来下棋的链接。
design-like = 基础棋种
design-definition = 定义
design-check = 检查
design-new-tab = 在新标签页中试下
caution-needs = 没有 { $other } 时，{ $key } 不起作用。
caution-no-promotion = { $key } 不含这个棋盘上的任何格，所以{ $side }的兵永远不能升变。
caution-en-passant = { $side }的兵仍可吃过路兵。要禁止，请把 enPassantRegion 设为“-”。
caution-small-goal = { $side }的目标格数少于 flagPieceCount，所以永远无法达成。
design-save = 保存并获取链接
design-known = 这套规则以前在这里保存过，将沿用当时的名称。
design-not-describable = 这种格式无法描述{ $variant }，所以这里改为给出一个示例。
design-not-shuffled = 定义只有一个固定的起始局面，所以这里给出不随机布子的{ $variant }。
design-example =
    {"["}骆驼象棋:chess]
    {"#"} 马换成了骆驼，它跳一边三格、另一边一格。
    customPiece1 = n:C
    promotionPieceTypes = nbrq
design-help = 定义中可以写什么
design-help-heading = 名称，以及所继承的棋种；没有改动的规则都沿用该棋种。
design-help-size = 棋盘大小，最大到 l 线和第 10 横线。
design-help-start = 起始局面，从黑方一侧逐行写出。大写字母是白方棋子，数字是空格数，* 是墙。
design-help-piece = 为已知的棋子指定字母，或将它移除。此外还有 chancellor、amazon、centaur、commoner、fers、wazir、alfil、cannon、horse、elephant、gold、silver、lance 等。
design-help-betza = 新棋子的字母和走法。W 和 F 分别是直走和斜走一格，D 和 A 则是两格。N、C、Z 分别像马、骆驼、斑马那样跳。R、B、Q 沿线走任意格数，R2 最多走两格。加在它们前面时，m 表示只走不吃，c 表示只用于吃子，p 表示越过一个棋子，f、b、s 分别表示向前、向后和向左右。
design-help-promotion = 兵可以升变为什么，以及在哪里升变。
design-help-drops = 吃掉的棋子可以重新放回棋盘。
design-help-flag = 棋子到达这些格子即获胜。
design-help-extinction = 失去全部这种棋子的一方判负。
design-help-more = 能吃子时必须吃子，无棋可走的一方获胜。手册中列有所有的键。
