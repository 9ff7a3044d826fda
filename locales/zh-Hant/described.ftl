### What is said about any game that a definition describes. `as-written` is a user's own text.

as-written = { $text }
joined-sentences = { $first }{ $rest }
either = { $first }或{ $rest }
region-anywhere = 任意格
region-nowhere = 沒有任何格
region-ranks = 第 { $ranks } 橫線
region-files = { $files } 線
region-block = { $from } 到 { $to } 的區域

## How a piece moves

way = { $purpose ->
    [moves] 不吃子時，可以{ $how }。
    [captures] 僅在吃子時，可以{ $how }。
    [first] 從起始位置還可以{ $how }。
   *[both] 走子和吃子時，都可以{ $how }。
}
way-or = { $first }，或{ $rest }
way-line = { $line ->
    [orthogonal] 橫走或直走
    [straight] 直走
    [diagonal] 斜走
   *[any] 橫走、直走或斜走
}
way-squares = { $along } { $count } 格
way-oblique = 走一邊 { $long } 格、另一邊 { $short } 格的折線
way-leap = { $leap }（可以越子）
way-lame = { $leap }（途中不能有棋子阻擋）
way-bent = 先直走一格，再向外斜走 { $count } 格（途中不能有棋子阻擋）
way-repeated = { $leap }（可以越子，落點為空格時可朝同一方向連跳）
way-ride = { $along }{ $most ->
    [0] 任意格數
   *[other] 最多 { $most } 格
}
way-hop = { $along }任意格數（須恰好越過一個棋子）
way-grasshop = { $along }，越過一個棋子並落在緊挨其後的一格
way-range = { $how }（最多 { $most } 步）
way-directions = { $which ->
    [forward] 向前{ $how }
    [backward] 向後{ $how }
    [sideways] 向左右{ $how }
    [vertical] 向前或向後{ $how }
    [not-backward] 向前或向左右{ $how }
    [not-forward] 向後或向左右{ $how }
    [far-forward] 朝最靠前的兩格{ $how }
    [some] 朝圖示方向{ $how }
   *[all] { $how }
}
way-never = 它不能走動。
way-double-step = 從起始位置可以前進兩格。
way-start-region = { $side }的起始位置指{ $region }。
way-soldier = 到達己方數起的第 { $rank } 橫線後才能橫走。
way-diagonals = 也可以沿九宮的斜線走。
way-region = { $side }的這種棋子只能位於{ $region }。
way-cambodian-king = 首次走動時可以像馬一樣跳到第二橫線，但不能藉此吃子或解將。
way-cambodian-fers = 首次走動時可以向前跳兩格，但不能藉此吃子。
way-turns = 它的另一面是{ $piece }。

## The rules

rule-result = { $score ->
    [win] 獲勝
    [loss] 判負
   *[draw] 算作和棋
}
rule-mate = { $score ->
    [win] 被將死的一方獲勝。
    [draw] 將死算作和棋。
   *[loss] 將死對方即獲勝。
}
rule-royals = 一方的下列棋子每種不多於 { $most } 個時，即視同王，不能任其受攻擊：{ $pieces }。
rule-duple-check = 也不能任由它們全部同時受攻擊。
rule-any-of = 任意一種棋子（{ $pieces }）
rule-extinction = 一方的{ $pieces }{ $left ->
    [0] 一個不剩
   *[other] 只剩 { $left } 個
}時，該方{ $result }。
rule-extinction-opponent = 前提是另一方至少還有 { $least } 個。
rule-extinction-claim = 該方可以先走一步，爭取與對方扯平。
rule-flag = { $side }把 { $number } 個{ $pieces }走到{ $region }即獲勝。
rule-flag-safe = 棋子在那裡可能被吃時，不算到達。
rule-flag-survives = 如果棋子在那裡可能被吃，須先撐過對方的一步。
rule-flag-reply = 對手還可以再走一步；如果白方先到，黑方隨即也到，則判和。
rule-flag-blocked = 如果目標區域已滿，其中有一個己方棋子即可。
rule-checks = { $side }第 { $number } 次將軍即獲勝。
rule-stalemate = 一方無棋可走且未被將軍時，{ $result }。
rule-no-move = 一方無棋可走時，{ $result }。
rule-stalemate-by-count = 有一方無棋可走時，棋子較少的一方{ $result }。
rule-no-check = 沒有將軍。
rule-must-capture = 能吃子時必須吃子。
rule-flying-general = 雙方的王不能在同一直線或橫線上直接對面。
rule-bikjang = 雙方的王直接對面時，接著走棋的一方必須解除對面，否則只能停著並結束對局。
rule-immobility = 棋子不能走到此後再也無法走動的格子。
rule-en-passant = 一次前進兩格的棋子可以被吃過路兵。
rule-castling = 易位時，{ $king }走到 { $kingside } 線或 { $queenside } 線，{ $rook }走到它旁邊。
rule-no-castling-for = { $side }不能易位。
rule-first = { $side }先走。
rule-pass = { $side }未被將軍時可以停著。
rule-two-passes = 連續兩次停著，對局即結束。
rule-promotion = { $side }的{ $pawns }在{ $region }升變為{ $choices }。
rule-no-promotion = { $side }的{ $pawns }沒有可以升變成的棋子，所以不能走到{ $region }。
rule-promotion-optional = 可以選擇不升變。
rule-promotion-limits = 升變後，一方不能有超過 { $limits }。
rule-turning = { $side }有兩面的棋子，在著法的起點或終點位於{ $region }時可以翻面。
rule-turning-compulsory = 能翻面時必須翻面。
rule-turning-back = 翻回原來一面的方式相同。
rule-turning-by-capture = 只有吃子時才能翻面。
rule-gating = 底線棋子首次走動時，可以讓一枚持子在它離開的格子入場。
rule-drops = 可以不走棋而把一枚持子放到空格上。
rule-captures-to-hand = 吃掉的棋子成為你的持子，升變過的恢復原狀。
rule-captures-loop = 吃掉的棋子成為你的持子，升變過的保持不變。
rule-drop-promoted = 放子時可以任選一面朝上。
rule-drop-first-rank = 兵不能放在己方底線。
rule-drop-promotion-zone = 兵不能放在會升變的位置。
rule-drop-rooks = 車只能放在己方底線。
rule-drop-region = { $side }只能在{ $region }放子。
rule-repetition = 同一局面出現 { $times } 次時，{ $ends ->
    [claim] 可以要求判和。
    [win] 造成重複的一方判負。
    [loss] 造成重複的一方獲勝。
   *[draw] 判和。
}
rule-repetition-side = 同一局面出現 { $times } 次時，{ $side }勝。
rule-perpetual-check = 但步步將軍的一方判負。
rule-move-limit = 雙方各走 { $count } 步而沒有吃子或其他進展時，{ $ends ->
    [claim] 可以要求判和。
   *[other] 判和。
}
rule-shuttling = 連續五次在同樣兩格之間來回走子的一方判負。
rule-counting-makruk = 盤上沒有兵時，按泰國象棋的規則計步，達到限著即判和。
rule-counting-cambodian = 一方只剩三個或更少棋子時，按柬埔寨象棋的規則計步，達到限著即判和。
rule-counting-asean = 盤上沒有兵時，與緬甸象棋一樣，必須在 16、44 或 64 步內將死孤王。
rule-count-limits = 限著為 { $usual } 步。對孤王則從盤上的棋子數開始數，限著取最先符合的一項：{ $limits }。
rule-count-with = 有 { $pieces }時 { $limit } 步
rule-count-otherwise = 其他情況 { $limit } 步
rule-points-janggi = 不判和棋，而以點數定勝負：車 13 點，炮 7 點，馬 5 點，象、士各 3 點，兵卒 2 點，{ $side }另加 1.5 點。
rule-points-pieces = 不判和棋，而由棋子較多的一方獲勝。
rule-draw-odds = 不判和棋，而判{ $side }勝。

## During a game

hint-move = 請寫成 { $san } 或 { $coordinates }。
hint-drop = 放子寫成 { $letter }@c3。
hint-gate = 要讓棋子入場，請加上它的字母，如 Nf3/{ $letter }。
hint-turn = 要升變，請加上 +。
hint-pass = 要停著，請寫「pass」。
janggi-move-hint = 請寫成 71-72、P71-72 或 71졸72，每個位置先寫橫線。要停著，請寫「pass」。
status-points = 點數：{ $first } { $white }，{ $second } { $black }。
status-gates = { $side }仍可以讓棋子在 { $squares } 入場。
status-leaps = { $side }在 { $squares } 的棋子仍可以首步跳躍。
status-count = 正在計步：已走 { $reached } 步，限 { $limit } 步，超過即判和。
status-count-start = 對孤王計步時，從棋盤上的棋子數起算。
status-bikjang = 照將：將帥直接對面。{ $side }必須解除對面，否則只能停著並結束對局。
status-passed = { $side }已停著。再停一著，對局即結束。
status-placing = 輪到{ $side }擺放一枚持子。
status-flag = { $side }已到達目標，除非對方下一步能應對，否則即獲勝。

## Endings

ending-won = { $why }，{ $winner }勝。
ending-drawn = { $why }，和棋。
ending-on-points = { $why }，{ $winner }以點數獲勝。{ $points }
ending-draw-odds = { $why }，本應和棋，按規則判{ $winner }勝。
ending-mated = { $side }被將死
ending-no-move = { $side }無棋可走
ending-bare-king = { $side }只剩孤王
ending-extinction = { $side }{ $left ->
    [0] 已沒有
   *[other] 只剩 { $left } 個
}{ $pieces }
ending-flag = { $side }的{ $pieces }到達了目標
ending-flags = 雙方都到達了目標
ending-last-check = { $side }完成了最後一次將軍
ending-bikjang = 將帥直接對面（照將）且未解除
ending-passes = 雙方都已停著
ending-move-limit = 雙方各走 { $moves } 步而沒有吃子或其他進展
ending-repetition = 同一局面出現了 { $times } 次
ending-shuttling = { $side }連續五次在同樣兩格之間來回走子
ending-counted = 計步已超過 { $limit } 步的限著
ending-only-promotions = { $side }除升變外無棋可走

## Refused moves

illegal-duple-check = 這樣走，你的兩個王會同時受攻擊。
illegal-bikjang = 將帥直接對面，你必須解除對面或停著。
illegal-check = 任何一步都不能將軍。
illegal-makpong = 被將軍的王只有在吃掉將軍的棋子時才能走動。
illegal-no-pass = 這個棋種不能停著。
illegal-pass-in-check = 正被將軍時不能停著。
illegal-region = { $piece }不能離開自己的區域，而{ $to }在區域之外。
illegal-only-moves = { $piece }不能這樣吃子，而{ $to }上已有棋子。
illegal-only-captures = { $piece }只在吃子時才這樣走，而{ $to }上沒有可吃的棋子。
illegal-say-capture = 這一步是吃子，請寫成 { $played }。
illegal-cannons = 炮不能以炮為炮架，也不能吃炮。
illegal-hop = { $piece }這樣走必須恰好越過一個棋子。
illegal-grasshop = { $piece }必須越過一個棋子，並落在緊挨其後的一格。
illegal-immobile = { $piece }在{ $to }將無法再走。
illegal-promotion = 這一步不能讓棋子這樣升變。
illegal-promotion-choice = 兵現在不能升變為{ $piece }。
illegal-nothing-to-promote-to = 兵到那裡必須升變，但沒有可以升變成的棋子。
illegal-sittuyin = 兵的升變單獨算一步，可以原地升變，也可以按新棋子的走法走一格，且己方必須還能再有一個這種棋子。除非是最後一個兵，否則它必須位於升變區；升變後不能攻擊對方棋子，也不能將軍。
illegal-sittuyin-attack = 升變時不能將軍。
illegal-gate = 持子只能在底線棋子首次走動時離開的格子入場。
illegal-only-gating = 這個棋種不能放子。持子要在另一棋子離開的格子入場，如 Nf3/H。
illegal-no-drops = 這個棋種不能放子。
illegal-must-drop = 必須先擺完持子，才能走動棋子。
illegal-drop-turned = 這個棋子不能翻面放入。
illegal-drop-region = { $piece }只能放在{ $region }。
illegal-drop-doubled = 同一列已有 { $most } 個己方未升變的{ $pieces }時，不能再放入一個。
illegal-drop-never = 不能放入{ $pieces }。
illegal-drop-bishops = 兩個象必須位於不同顏色的格子。
illegal-drop-check = 不能放子將軍。
illegal-drop-mate = 不能放入{ $piece }將死對方。

## Refused positions

fen-wall = { $at }是牆，在 FEN 中必須寫成「*」。
fen-hands-too-full = 持子總共最多只能有 { $most } 個。
fen-no-hands = FEN 中有持子，但這個棋種不能放子。
fen-checks-needed = 「{ $text }」不是將軍次數。請寫出雙方還需要的次數，最多 { $most } 次，如 3+3。
fen-piece-unused = 棋子「{ $letter }」不會在這個棋種中出場，所以局面中不能有它。
fen-kings-described = { $side }有 { $found } 個王，但只能有一個。可以被吃掉的王是「commoner」。
fen-too-many-moves = 這些棋子在一個局面中可能有多達 { $found } 種著法，而上限是 { $most } 種。請減少棋子或改用較弱的棋子。
fen-goal-reached = { $side }已到達目標，棋局已經結束。

## Refused definitions

variant-not-saved = 本伺服器上沒有儲存 ID 為「{ $text }」的棋種。請先貼上它的定義。
design-copy-name = 我的{ $variant }
definition-at-line = 第 { $line } 行：{ $why }
definition-fault = { $key }：{ $why }
definition-too-large = 定義最大只能有 { $most } KiB。
definition-too-intricate = 把區域按橫線和格子寫出後，定義最多 { $most } KiB。請減少或簡化區域。
definition-sections = 定義最多只能有 { $most } 節。
definition-no-section = 定義應以 [我的棋:chess] 這樣的標題開頭。
definition-line = 「{ $text }」不是標題、註解，也不是「key = value」形式的行。
definition-name = 名稱必須是 1 到 { $most } 個可顯示的字元，其中要有文字或數字。
definition-name-encoding = 無法讀取名稱。請把定義儲存為 UTF-8。
definition-name-twice = 前面已有一節也叫「{ $text }」。
definition-key-twice = { $key } 在第 { $line } 行已有另一個值。
definition-parent = 「{ $text }」既不是前面的一節，也不是這裡可以繼承的棋種（如 chess、shogi 或 makruk）。名稱本身不能含有冒號。
definition-start = 這個起始局面無法對弈。{ $why }
definition-over = 對局在那個局面已經結束。{ $how }
definition-second-king = 每方只有一個王，所以棋子不能升變為王。可以被吃掉的王是「commoner」。
definition-region-outside = 有棋子的區域不含這個棋盤上的任何一格。
definition-idle-hand = 無法回到棋盤的持子不能計入滅絕規則。請開啟 pieceDrops，或關閉 capturesToHand。
definition-star = 「*」只在 extinctionPieceTypes、flagPiece 和 mustDropType 中表示所有棋子。其他地方請列出字母。
key-unknown = 無法辨識這個鍵，或 Penpawn 不支援它。
key-slip = 無法辨識這個鍵。你是想寫 { $key } 嗎？
key-needs-side = 請指明屬於哪一方：{ $key }White 或 { $key }Black。
value-word = 「{ $text }」必須是以下之一：{ $known }。
value-number = 「{ $text }」必須是 { $least } 到 { $most } 的數字。
value-file = 「{ $text }」必須是 a 到 l 的直線，或 1 到 12 的數字。
value-region = 「{ $text }」必須是格子（如 e4）、橫線（如 *8）或直線（如 a*）。
value-piece = 「{ $text }」不是這個棋種中棋子的字母。
value-pair = 「{ $text }」必須是 p:g 或 q:1 這樣的一對值。
value-letter = 「{ $text }」必須以 a 到 z 中的一個字母開頭，或寫成「-」以移除該棋子。
value-needs-moves = 請依次寫出字母、冒號和棋子的走法，如 c:WD。
value-has-moves = 這個棋子的走法是固定的。要用其他走法，請使用自訂棋子，如 customPiece1 = c:WD。
betza-too-long = 棋子的走法最多只能有 { $most } 個字元。
betza-letter = 「{ $text }」不是 Penpawn 能讀取的 Betza 記法字母。
betza-no-atom = 「{ $text }」後面需要一個表示步法的大寫字母，如 W、F 或 N。
betza-unsupported = Penpawn 不支援「{ $text }」這種走法。

## Janggi's setups

setup-headline = { $side }選擇布陣。
setup-headline-own = 請選擇佈局
setup-question = 輪到{ $side }選擇馬（H）和象（E）的排列，從己方左手邊數起：{ $setups }。
setup-help = 你的馬和象從左到右怎樣排列？
setup-first = 要等雙方都選好布陣之後才能這樣做。
notebook-after-setups = 雙方都選好布陣之後才能使用研究筆記。
setup-chosen = { $opponent }已選好布陣。請選擇你的布陣，然後走第一步。
relay-setup = 我已選好佈局，輪到你了！請用你自己的連結繼續。棋盤：{ $link }
setup-now-move = 你的棋子已擺好。現在請走第一步。
setup-rest-unsent = 佈局已選定。下面的文字沒有轉給對手：要留言，請以「say:」開頭。
reply-hint-setup = 請回覆四個字母來選擇，如 HEEH。

## Pages

game-pass = 停一手
game-which-piece = 選哪個棋子？
game-gib = GIB，用於朝鮮象棋軟體
board-about-piece = { $piece }：{ $moves }
editor-unmoved = { $side }：{ $file } 線上的棋子尚未走動
gallery-title = 所有棋種
gallery-link = 瀏覽全部四十種棋，或自創一種
start-rules = 規則
gallery-search = 名稱、棋子或國家
gallery-found = 搜尋結果
gallery-find = 搜尋
gallery-none = 沒有符合這些詞的棋種。
gallery-own = 沒有你想下的棋？
shelf-great = 千百萬人在下的棋
shelf-aims = 規則不同的西洋棋
shelf-pieces = 棋子不同的西洋棋
shelf-sizes = 更大和更小的棋盤
shelf-asia = 更多亞洲棋種
shelf-shogi = 小型將棋
shelf-history = 西洋棋的前身
variant-own = 自創棋種
variant-invented = { $name }（自創）
variant-by-a-user = 這個棋種由使用者定義，規則說明由 Penpawn 產生。
variant-play = 下這種棋
variant-play-shuffled = 以隨機排列開局
variant-try = 試走棋子
variant-change = 修改規則
variant-link = 這個棋種的連結
variant-link-help = 請妥善保存：這個棋種不在任何列表中。有連結的人都可以閱讀規則並發起對局。
diagrams-help = 圓點表示棋子能走到的位置，圓圈表示能吃子的位置。
design-title = 自創棋種
design-introduction = 貼上一份 Fairy-Stockfish 的 variants.ini 格式的定義，或修改現有的定義。儲存後就會得到用來下棋的連結。
design-like = 基礎棋種
design-definition = 定義
design-check = 檢查
design-new-tab = 在新分頁中試下
caution-needs = 沒有 { $other } 時，{ $key } 不起作用。
caution-no-promotion = { $key } 不含這個棋盤上的任何格，所以{ $side }的兵永遠不能升變。
caution-en-passant = { $side }的兵仍可吃過路兵。要禁止，請把 enPassantRegion 設為「-」。
caution-small-goal = { $side }的目標格數少於 flagPieceCount，所以永遠無法達成。
design-save = 儲存並取得連結
design-known = 這套規則以前在這裡儲存過，將沿用當時的名稱。
design-not-describable = 這種格式無法描述{ $variant }，所以這裡改為給出一個範例。
design-not-shuffled = 定義只有一個固定的起始局面，所以這裡給出不隨機布子的{ $variant }。
design-example =
    {"["}駱駝西洋棋:chess]
    {"#"} 馬換成了駱駝，它跳一邊三格、另一邊一格。
    customPiece1 = n:C
    promotionPieceTypes = nbrq
design-help = 定義中可以寫什麼
design-help-heading = 名稱，以及所繼承的棋種；沒有改動的規則都沿用該棋種。
design-help-size = 棋盤大小，最大到 l 線和第 10 橫線。
design-help-start = 起始局面，從黑方一側逐行寫出。大寫字母是白方棋子，數字是空格數，* 是牆。
design-help-piece = 為已知的棋子指定字母，或將它移除。此外還有 chancellor、amazon、centaur、commoner、fers、wazir、alfil、cannon、horse、elephant、gold、silver、lance 等。
design-help-betza = 新棋子的字母和走法。W 和 F 分別是直走和斜走一格，D 和 A 則是兩格。N、C、Z 分別像馬、駱駝、斑馬那樣跳。R、B、Q 沿線走任意格數，R2 最多走兩格。加在它們前面時，m 表示只走不吃，c 表示只用於吃子，p 表示越過一個棋子，f、b、s 分別表示向前、向後和向左右。
design-help-promotion = 兵可以升變為什麼，以及在哪裡升變。
design-help-drops = 吃掉的棋子可以重新放回棋盤。
design-help-flag = 棋子到達這些格子即獲勝。
design-help-extinction = 失去全部這種棋子的一方判負。
design-help-more = 能吃子時必須吃子，無棋可走的一方獲勝。手冊中列有所有的鍵。
