### What is said about any game that a definition describes. `as-written` is a user's own text.

as-written = { $text }
joined-sentences = { $first } { $rest }
either = { $first } or { $rest }
region-anywhere = any square
region-nowhere = no square
region-ranks = rank { $ranks }
region-files = file { $files }
region-block = the block from { $from } to { $to }

## How a piece moves

way = { $purpose ->
    [moves] Without capturing, it moves { $how }.
    [captures] Only to capture, it goes { $how }.
    [first] From its starting squares it may also move { $how }.
   *[both] It moves and captures { $how }.
}
way-or = { $first }, or { $rest }
way-line = { $line ->
    [orthogonal] along a rank or file
    [straight] straight
    [diagonal] diagonally
   *[any] straight or diagonally
}
way-squares = { $count ->
    [one] one square
   *[other] { $count } squares
} { $along }
way-oblique = { $long } squares one way and { $short } to the side
way-leap = by leaping { $leap }
way-lame = by going { $leap }, if nothing stands in its way
way-bent = one square straight and then { $count ->
    [one] one
   *[other] { $count }
} diagonally outward, if nothing stands in its way
way-repeated = by leaping { $leap }, and again in the same direction while it lands on empty squares
way-ride = { $most ->
    [0] any distance
   *[other] up to { $most } squares
} { $along }
way-hop = any distance { $along }, over exactly one piece
way-grasshop = { $along }, over one piece to the square right behind it
way-range = { $how }, up to { $most } steps
way-directions = { $which ->
    [forward] { $how } forward
    [backward] { $how } backward
    [sideways] { $how } sideways
    [vertical] { $how } forward or backward
    [not-backward] { $how } forward or sideways
    [not-forward] { $how } backward or sideways
    [far-forward] { $how }, to the two squares furthest forward
    [some] { $how }, in the directions shown
   *[all] { $how }
}
way-never = It cannot move.
way-double-step = From its starting squares it may go two squares forward.
way-start-region = For { $side }, that means { $region }.
way-soldier = It goes sideways only from its rank { $rank } on.
way-diagonals = It also follows the diagonal lines of a palace.
way-region = For { $side }, it may stand only on { $region }.
way-cambodian-king = On its first move it may leap as a knight to the second rank, but not to capture or out of check.
way-cambodian-fers = On its first move it may leap two squares forward, but not to capture.
way-turns = Its other face is the { $piece }.

## The rules

rule-result = { $score ->
    [win] wins
    [loss] loses
   *[draw] draws
}
rule-mate = { $score ->
    [win] Whoever is checkmated wins.
    [draw] Checkmate is a draw.
   *[loss] Checkmate wins.
}
rule-royals = These are royal, and may not be left attacked, once a side has no more than { $most } of the kind: { $pieces }.
rule-duple-check = Nor may all of them be left attacked at once.
rule-any-of = pieces of any one of these kinds ({ $pieces })
rule-extinction = A side that has { $left ->
    [0] no
   *[other] only { $left } of its
} { $pieces } left { $result }.
rule-extinction-opponent = That holds only if the other side still has at least { $least }.
rule-extinction-claim = It first gets one move in which to make the two sides even.
rule-flag = { $number ->
    [one] { $side } wins by bringing one { $pieces } to { $region }.
   *[other] { $side } wins by bringing { $number } { $pieces } to { $region }.
}
rule-flag-safe = It counts only while it cannot be captured there.
rule-flag-survives = A piece that can be captured there must first survive a move.
rule-flag-reply = The opponent gets one more move, and if both sides arrive with White first, it is a draw.
rule-flag-blocked = If the goal is full, one piece there is enough.
rule-checks = { $side } wins by giving check number { $number }.
rule-stalemate = A side that has no legal move, and is not in check, { $result }.
rule-no-move = A side that has no legal move { $result }.
rule-stalemate-by-count = When a side has no legal move, the side with fewer pieces { $result }.
rule-no-check = There is no check.
rule-must-capture = If you can capture, you must.
rule-flying-general = The kings may not face each other on an open file or rank.
rule-bikjang = If the kings face each other on an open line, the next player must part them, or pass and end the game.
rule-immobility = No piece may go to a square from which it could never move again.
rule-en-passant = A piece that makes a double step can be captured en passant.
rule-castling = Castling takes the { $king } to file { $kingside } or { $queenside }, and the { $rook } next to it.
rule-no-castling-for = { $side } cannot castle.
rule-first = { $side } moves first.
rule-pass = { $side } may pass, unless in check.
rule-two-passes = Two passes in a row end the game.
rule-promotion = On { $region }, { $side }’s { $pawns } promote to: { $choices }.
rule-no-promotion = { $side }’s { $pawns } cannot move to { $region }, since they have nothing to promote to.
rule-promotion-optional = Promotion may be declined.
rule-promotion-limits = No promotion may give a side more than { $limits }.
rule-turning = { $side }’s pieces with two faces may turn over on a move that starts or ends on { $region }.
rule-turning-compulsory = They must do so when they can.
rule-turning-back = They turn back in the same way.
rule-turning-by-capture = Only a capture turns a piece.
rule-gating = When a piece of the back rank makes its first move, a piece in hand may enter on the square that it leaves.
rule-drops = Instead of moving, you may drop a piece from your hand on an empty square.
rule-captures-to-hand = A piece that you capture goes to your hand, and loses any promotion.
rule-captures-loop = A piece that you capture goes to your hand, and keeps any promotion.
rule-drop-promoted = Either face may be dropped.
rule-drop-first-rank = No pawn may be dropped on its own first rank.
rule-drop-promotion-zone = No pawn may be dropped where it would promote.
rule-drop-rooks = Rooks are dropped only on the first rank.
rule-drop-region = { $side } drops only on { $region }.
rule-repetition = When a position has come { $times } times, { $ends ->
    [claim] you may claim a draw.
    [win] the player who repeated it loses.
    [loss] the player who repeated it wins.
   *[draw] the game is drawn.
}
rule-repetition-side = When a position has come { $times } times, { $side } wins.
rule-perpetual-check = But whoever checked with every move loses.
rule-move-limit = After { $count ->
    [one] one move
   *[other] { $count } moves
} each without a capture or other progress, { $ends ->
    [claim] you may claim a draw.
   *[other] the game is drawn.
}
rule-shuttling = Whoever moves a piece between the same two squares five times in a row loses.
rule-counting-makruk = When no pawn is left, the moves are counted as in makruk, and the game is drawn at the limit.
rule-counting-cambodian = When a side has three pieces or fewer, the moves are counted as in Cambodian chess, and the game is drawn at the limit.
rule-counting-asean = When no pawn is left, a bare king must be mated within 16, 44 or 64 moves, as in sittuyin.
rule-count-limits = The limit is { $usual } moves. Against a bare king the count starts at the number of pieces, and the limit is the first that applies: { $limits }.
rule-count-with = { $limit } with { $pieces }
rule-count-otherwise = and otherwise { $limit }
rule-points-janggi = Instead of a draw, points decide: chariot 13, cannon 7, horse 5, elephant and guard 3, soldier 2, and 1.5 for { $side }.
rule-points-pieces = Instead of a draw, the side with more pieces wins.
rule-draw-odds = Instead of a draw, { $side } wins.

## During a game

hint-move = Write it like { $san } or { $coordinates }.
hint-drop = A drop is written like { $letter }@c3.
hint-gate = To bring a piece in, add its letter, as in Nf3/{ $letter }.
hint-turn = To promote, add +.
hint-pass = To pass, write “pass”.
janggi-move-hint = Write it like 71-72, P71-72 or 71졸72, with each point’s rank first. To pass, write “pass”.
status-points = Points: { $first } { $white }, { $second } { $black }.
status-gates = { $side } can still bring a piece in on { $squares }.
status-leaps = { $side } still has a first leap from { $squares }.
status-count = The moves are being counted: { $reached } of { $limit }. Past that, the game is drawn.
status-count-start = Against a bare king, the count began at the number of pieces on the board.
status-bikjang = Bikjang: the generals face each other. { $side } must part them, or pass and end the game.
status-passed = { $side } has passed. Another pass ends the game.
status-placing = { $side } places a piece from the hand.
status-flag = { $side } has reached the goal, and wins unless the next move answers it.

## Endings

ending-won = { $winner } wins: { $why }.
ending-drawn = Drawn: { $why }.
ending-on-points = { $winner } wins on points: { $why }. { $points }
ending-draw-odds = { $winner } wins what would be a draw: { $why }.
ending-mated = { $side } is checkmated
ending-no-move = { $side } has no legal move
ending-bare-king = { $side } has only its king left
ending-extinction = { $side } has { $left ->
    [0] no
   *[other] only { $left }
} { $pieces } left
ending-flag = { $side }’s { $pieces } reached the goal
ending-flags = both sides have reached the goal
ending-last-check = { $side } has given the last check
ending-bikjang = the generals face each other (bikjang), and were not parted
ending-passes = both sides have passed
ending-move-limit = { $moves } moves each were made without a capture or other progress
ending-repetition = the same position has come { $times } times
ending-shuttling = { $side } moved between the same two squares five times in a row
ending-counted = the count has passed its limit of { $limit } moves
ending-only-promotions = { $side } has no move but a promotion

## Refused moves

illegal-duple-check = Both of your kings would be attacked at once.
illegal-bikjang = The generals face each other, so you must part them or pass.
illegal-check = No move may give check.
illegal-makpong = A king in check may move only to capture the checking piece.
illegal-no-pass = There is no passing in this game.
illegal-pass-in-check = You cannot pass while you are in check.
illegal-region = The { $piece } keeps to its own area, and { $to } is outside it.
illegal-only-moves = The { $piece } does not capture that way, and { $to } is taken.
illegal-only-captures = The { $piece } goes that way only to capture, and there is nothing to capture on { $to }.
illegal-say-capture = That is a capture: write { $played }.
illegal-cannons = A cannon neither jumps nor captures another cannon.
illegal-hop = The { $piece } must jump exactly one piece for that.
illegal-grasshop = The { $piece } must hop over one piece, and land right behind it.
illegal-immobile = The { $piece } could never move again from { $to }.
illegal-promotion = That move does not promote the piece in that way.
illegal-promotion-choice = A pawn cannot become a { $piece } now.
illegal-nothing-to-promote-to = The pawn would have to promote there, and there is nothing that it may become.
illegal-sittuyin = A pawn promotes as a move of its own, on the spot or by one step of the new piece, and only if its side may have another. It must stand in the promotion zone, unless it is the last, and may then neither attack nor give check.
illegal-sittuyin-attack = A promotion may not give check.
illegal-gate = A piece in hand can enter only on a square of the back rank that a piece leaves with its first move.
illegal-only-gating = Pieces are not dropped in this game. One enters on the square that another leaves, as in Nf3/H.
illegal-no-drops = Pieces are not dropped in this game.
illegal-must-drop = The pieces in hand must be placed before any piece moves.
illegal-drop-turned = That piece cannot be dropped with its other face up.
illegal-drop-region = The { $piece } can be dropped only on { $region }.
illegal-drop-doubled = { $most ->
    [one] You cannot drop a second unpromoted { $pieces } on a file.
   *[other] You cannot drop another on a file where you have { $most } unpromoted { $pieces }.
}
illegal-drop-never = No { $pieces } may be dropped.
illegal-drop-bishops = The bishops must stand on squares of different colours.
illegal-drop-check = A dropped piece may not give check.
illegal-drop-mate = A { $piece } may not be dropped to give mate.

## Refused positions

fen-wall = { $at } is a wall, which the FEN must write as “*”.
fen-hands-too-full = The hands can hold at most { $most } pieces.
fen-no-hands = The FEN has pieces in hand, but this game has no drops.
fen-checks-needed = “{ $text }” is not a count of checks. Write those that each side still needs, up to { $most }, like 3+3.
fen-piece-unused = The piece “{ $letter }” never comes into play in this game, so no position can have one.
fen-kings-described = { $side } has { $found } kings, but can have only one. A king that can be captured is a “commoner”.
fen-too-many-moves = These pieces might come to have { $found } moves in one position, and the limit is { $most }. Use fewer or weaker pieces.
fen-goal-reached = { $side } has reached the goal, and so has won already.

## Refused definitions

variant-not-saved = No game with the id “{ $text }” has been saved on this server. Paste its definition first.
design-copy-name = My { $variant }
definition-at-line = Line { $line }: { $why }
definition-fault = { $key }: { $why }
definition-too-large = A definition can have at most { $most } KiB.
definition-too-intricate = Written out, with its regions as ranks and squares, a definition can have at most { $most } KiB. Use fewer or simpler regions.
definition-sections = A definition can have at most { $most } sections.
definition-no-section = A definition starts with a heading such as [My game:chess].
definition-line = “{ $text }” is not a heading, a comment or a line of the form “key = value”.
definition-name = A name has from 1 to { $most } printable characters, with a letter or a digit among them.
definition-name-encoding = The name cannot be read. Save the definition as UTF-8.
definition-name-twice = An earlier section is called “{ $text }” too.
definition-key-twice = { $key } already has another value on line { $line }.
definition-parent = “{ $text }” is neither an earlier section nor a game that can be a parent here, such as chess, shogi or makruk. A name itself can have no colon.
definition-start = The start cannot be played. { $why }
definition-over = The game is already over there. { $how }
definition-second-king = No piece can become a king, since a side has only one. A king that can be captured is a “commoner”.
definition-region-outside = A piece’s region has no square of this board.
definition-idle-hand = Captured pieces that can never come back cannot count against extinction. Turn on pieceDrops, or turn off capturesToHand.
definition-star = “*” stands for every piece only in extinctionPieceTypes, flagPiece and mustDropType. Elsewhere, list the letters.
key-unknown = This key is unknown, or Penpawn does not support it.
key-slip = This key is unknown. Did you mean { $key }?
key-needs-side = Say whose it is: { $key }White or { $key }Black.
value-word = “{ $text }” must be one of: { $known }.
value-number = “{ $text }” must be a number from { $least } to { $most }.
value-file = “{ $text }” must be a file from a to l, or a number from 1 to 12.
value-region = “{ $text }” must be a square like e4, a rank like *8, or a file like a*.
value-piece = “{ $text }” is not the letter of a piece of this game.
value-pair = “{ $text }” must be a pair like p:g or q:1.
value-letter = “{ $text }” must start with one letter from a to z, or be “-” to remove the piece.
value-needs-moves = Write a letter, a colon and the piece’s moves, like c:WD.
value-has-moves = This piece’s moves are fixed. For other moves use a custom piece, like customPiece1 = c:WD.
betza-too-long = A piece’s moves can have at most { $most } characters.
betza-letter = “{ $text }” is not a letter of the Betza notation that Penpawn reads.
betza-no-atom = “{ $text }” needs a capital after it that says which step it is, such as W, F or N.
betza-unsupported = “{ $text }” is not a move that Penpawn supports.

## Janggi's setups

setup-headline = { $side } chooses a setup.
setup-headline-own = Choose your setup
setup-question = { $side } is to choose how the horses (H) and elephants (E) stand, from the player’s left: { $setups }.
setup-help = How shall your horses and elephants stand, from left to right?
setup-first = That must wait until both sides have chosen their setups.
notebook-after-setups = The notebook opens once both sides have chosen their setups.
setup-chosen = { $opponent } has chosen a setup. Choose yours, and then make the first move.
relay-setup = I have chosen my setup – your turn! Reply through your own link. The board: { $link }
setup-now-move = Your pieces are set up. Now make the first move.
setup-rest-unsent = Your setup is chosen. The words below it were not passed on: to send a message, start it with “say:”.
reply-hint-setup = To choose, reply with the four letters, such as HEEH.

## Pages

game-pass = Pass
game-which-piece = Which piece?
game-gib = GIB, for janggi programs
board-about-piece = { $piece }: { $moves }
editor-unmoved = { $side }: the piece on file { $file } has not moved
gallery-title = All games
gallery-link = All forty games, or invent your own
start-rules = Its rules
gallery-search = A name, a piece or a country
gallery-found = Found
gallery-find = Search
gallery-none = No game fits those words.
gallery-own = Is yours missing?
shelf-great = Played by millions
shelf-aims = Chess with other rules
shelf-pieces = Chess with other pieces
shelf-sizes = Larger and smaller boards
shelf-asia = More from Asia
shelf-shogi = Small shogi
shelf-history = Ancestors of chess
variant-own = An invented game
variant-invented = { $name } (invented)
variant-by-a-user = A user has defined this game. Its rules are put into words by Penpawn.
variant-play = Play this game
variant-play-shuffled = Play with a shuffled start
variant-try = Try the moves
variant-change = Change the rules
variant-link = This game’s link
variant-link-help = Keep it: the game is in no list. Anybody who has it can read the rules and start a game.
diagrams-help = A dot marks where the piece can go, and a ring where it can capture.
design-title = Invent a game
design-introduction = Paste a definition in the format of Fairy-Stockfish’s variants.ini, or change one. Save it, and you get a link to play it by.
design-like = Start from
design-definition = Definition
design-check = Check
design-new-tab = Try it in a new tab
caution-needs = { $key } does nothing without { $other }.
caution-no-promotion = { $side }’s pawns can never promote, since { $key } has no square of this board.
caution-en-passant = { $side }’s pawns still capture en passant. To stop that, set enPassantRegion to “-”.
caution-small-goal = { $side }’s goal has fewer squares than flagPieceCount, so it can never be reached.
design-save = Save and get a link
design-known = These rules were saved here before, and keep the name that they were given then.
design-not-describable = The format cannot describe { $variant }, so here is an example instead.
design-not-shuffled = A definition has one fixed start, so here is { $variant } without the shuffle.
design-example =
    {"["}Camel chess:chess]
    {"#"} The knights become camels.
    customPiece1 = n:C
    promotionPieceTypes = nbrq
design-help = What a definition can say
design-help-heading = The name, and the game whose rules hold unless a line changes them.
design-help-size = The board, up to file l and rank 10.
design-help-start = The start, rank by rank from Black’s side. Capitals are White’s, numbers are empty squares, and * is a wall.
design-help-piece = Gives a known piece a letter, or removes it. There are also chancellor, amazon, centaur, commoner, fers, wazir, alfil, cannon, horse, elephant, gold, silver, lance and more.
design-help-betza = A new piece: its letter and its moves. W and F are one step straight and diagonally, and D and A two. N, C and Z leap as a knight, a camel and a zebra. R, B and Q slide, and R2 at most two squares. Before any of them, m is only to move, c only to capture, p over a piece, and f, b and s forward, backward and sideways.
design-help-promotion = What a pawn may become, and where.
design-help-drops = Captured pieces can be dropped again.
design-help-flag = A piece that reaches these squares wins.
design-help-extinction = A side that runs out of this piece loses.
design-help-more = Captures are compulsory, and whoever has no move wins. The manual lists every key.
