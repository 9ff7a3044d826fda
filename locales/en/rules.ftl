## Names

variant-chess = Chess
variant-xiangqi = Xiangqi
variant-chess960 = Chess960
variant-crazyhouse = Crazyhouse
variant-atomic = Atomic
variant-antichess = Antichess
variant-king-of-the-hill = King of the Hill
variant-three-check = Three-check
variant-horde = Horde
variant-racing-kings = Racing Kings
side-white = White
side-black = Black
side-red = Red
side-sente = Sente
side-gote = Gote
piece-pawn = { $count ->
    [one] pawn
   *[other] pawns
}
piece-knight = { $count ->
    [one] knight
   *[other] knights
}
piece-bishop = { $count ->
    [one] bishop
   *[other] bishops
}
piece-rook = { $count ->
    [one] rook
   *[other] rooks
}
piece-queen = { $count ->
    [one] queen
   *[other] queens
}
piece-king = { $count ->
    [one] king
   *[other] kings
}
piece-general = { $count ->
    [one] general
   *[other] generals
}
piece-advisor = { $count ->
    [one] advisor
   *[other] advisors
}
piece-elephant = { $count ->
    [one] elephant
   *[other] elephants
}
piece-horse = { $count ->
    [one] horse
   *[other] horses
}
piece-chariot = { $count ->
    [one] chariot
   *[other] chariots
}
piece-cannon = { $count ->
    [one] cannon
   *[other] cannons
}
piece-soldier = { $count ->
    [one] soldier
   *[other] soldiers
}
piece-shogi-pawn = { $count ->
    [one] pawn
   *[other] pawns
}
piece-shogi-lance = { $count ->
    [one] lance
   *[other] lances
}
piece-shogi-knight = { $count ->
    [one] knight
   *[other] knights
}
piece-shogi-silver = { $count ->
    [one] silver
   *[other] silvers
}
piece-shogi-gold = { $count ->
    [one] gold
   *[other] golds
}
piece-shogi-bishop = { $count ->
    [one] bishop
   *[other] bishops
}
piece-shogi-rook = { $count ->
    [one] rook
   *[other] rooks
}
piece-shogi-king = { $count ->
    [one] king
   *[other] kings
}
piece-shogi-tokin = { $count ->
    [one] tokin
   *[other] tokins
}
piece-shogi-promoted-lance = { $count ->
    [one] promoted lance
   *[other] promoted lances
}
piece-shogi-promoted-knight = { $count ->
    [one] promoted knight
   *[other] promoted knights
}
piece-shogi-promoted-silver = { $count ->
    [one] promoted silver
   *[other] promoted silvers
}
piece-shogi-horse = { $count ->
    [one] horse
   *[other] horses
}
piece-shogi-dragon = { $count ->
    [one] dragon
   *[other] dragons
}

## Rules for players

rules-chess = Checkmate wins. You may claim a draw when a position comes for the third time, or after fifty moves each with no capture or pawn move. At the fifth time, or after seventy-five moves, the game is drawn by itself.
rules-xiangqi = A player with no legal move loses, in check or not, and the generals may not face each other on an open file. When a position comes for the third time, a player who checked with every move loses, and so does one who chased the same piece with every move. Otherwise it is a draw, as is a long run of moves with no capture.
rules-chess960 = The back rank is shuffled, in the same way for both sides. Castling takes the king and the rook to the squares where they end in ordinary chess, wherever they start: write it O-O or O-O-O. All else is as in chess.
rules-crazyhouse = A piece that you capture goes into your pocket. Instead of moving, you may drop one on an empty square, even to give mate, but no pawn on the first or last rank. A promoted piece is a pawn again when it is captured. Checkmate wins, and there is no fifty-move rule.
rules-atomic = Every capture explodes: the capturing piece, the captured one, and all pieces but pawns on the eight squares around are removed. You win by blowing up the enemy king, or by checkmate. You may not blow up your own king, so a king never captures, and a king that touches the other is never in check.
rules-antichess = You win by losing all your pieces, or by having no move. If you can capture, you must. The king is an ordinary piece: there is no check and no castling, and a pawn may become a king.
rules-king-of-the-hill = You win by checkmate, or by bringing your king to one of the four centre squares. It may not step into check to get there.
rules-three-check = You win by checkmate, or by giving check for the third time. A double check counts once.
rules-horde = White has thirty-six pawns and no king, and wins by checkmate. Black wins by capturing everything that White has. A pawn on the first rank may advance two squares, and cannot be taken en passant for it.
rules-racing-kings = The first king to reach the eighth rank wins. No move may give check or step into it. If White’s king arrives and Black’s arrives with the very next move, the game is drawn.
rules-shogi = Checkmate wins. A piece that you capture goes to your hand, and instead of moving you may drop it on an empty square. A move that starts or ends in the far three ranks may promote. You may not have two unpromoted pawns on a file, or mate by dropping a pawn. The fourth time that a position comes is a draw, but whoever checked with every move loses. A king that enters the far ranks with ten other pieces wins if those and its hand make 28 points, or 27 for Gote: 5 for a rook or bishop, and 1 for the rest.
rules-minishogi = Shogi on five by five squares, with six pieces each. Only the last rank promotes. When a position comes for the fourth time, Sente loses, unless Gote checked with every move.

## Results

outcome-win = { $reason ->
    [impasse] { $winner } wins by impasse.
    [tablebase] { $winner } wins: the tablebase shows a forced mate.
    [adjudication] { $winner } wins by the organiser’s decision.
    [forfeit] { $winner } wins by forfeit.
    [checkmate] { $winner } wins by checkmate.
    [stalemate] { $winner } wins: { $loser } has no legal move.
    [resignation] { $winner } wins: { $loser } resigned.
    [timeout] { $winner } wins: { $loser } ran out of time.
    [perpetual-check] { $winner } wins: { $loser } gave perpetual check.
    [perpetual-chase] { $winner } wins: { $loser } chased perpetually.
   *[other] { $winner } wins.
}
outcome-draw = { $reason ->
    [impasse] Drawn by impasse.
    [adjudication] Drawn by the organiser’s decision.
    [forfeit] Both sides have forfeited.
    [stalemate] Drawn by stalemate.
    [agreement] Drawn by agreement.
    [repetition] Drawn by repetition.
    [move-limit] Drawn by the move limit.
    [insufficient-material] Drawn: neither side has the material to win.
    [dead-position] Drawn: neither side can mate by any series of legal moves.
    [tablebase] Drawn: the tablebase shows that neither side can force a mate.
    [resignation] Drawn: a player resigned, but the other could never have mated.
    [timeout] Drawn: time ran out, but the other side could never have won.
    [aborted] The game was aborted and has no result.
   *[other] Drawn.
}
outcome-variant = { $variant ->
    [atomic] { $winner } wins: { $loser }’s king has exploded.
    [antichess] { $winner } wins, having no move left.
    [king-of-the-hill] { $winner } wins: the king has reached the hill.
    [three-check] { $winner } wins by the third check.
    [horde] { $winner } wins: the whole horde is captured.
   *[racing-kings] { $winner } wins the race to the eighth rank.
}
outcome-race-drawn = Drawn: both kings have reached the eighth rank.
xiangqi-perpetual-check = { $winner } wins: { $loser } gave check on every move.
xiangqi-perpetual-chase = { $winner } wins: { $chaser } chased the { $victim } on every move.
xiangqi-chaser = { $side }’s { $piece }
xiangqi-unprotected = unprotected { $piece }
xiangqi-repetition-drawn = Drawn by repetition: { $level ->
    [2] both sides gave check on every move.
    [1] both sides chased a piece on every move.
   *[0] neither side checked, or chased one piece, on every move.
}

## Setting up

variant-unknown = “{ $text }” is not a variant here. Choose one of: { $known }.
variant-shogi = Shogi
variant-minishogi = Minishogi
move-limit-fixed = { $variant } has a fixed move limit, so none can be chosen.
move-limit-range = The move limit must be from { $least } to { $most } plies.
start-number-unused = { $variant } has only one start position, so it takes no number.
start-number-range = The number of the start position must be from 0 to { $most }.
start-number-with-fen = Give a FEN or the number of a start position, not both.
ply-unplayed = The game has not got that far: the ply must be from 0 to { $plies }.

## Refused positions

fen-empty = The FEN is empty.
fen-unreadable = The FEN cannot be read.
fen-extra = A FEN has six fields, but this one goes on with “{ $text }”.
fen-rank-count = The board needs { $wanted } ranks separated by “/”, but the FEN has { $found }. Is it for another variant?
fen-rank-width = Rank { $rank } of the FEN is { $found } files wide, but must be { $wanted }.
fen-letter = “{ $text }” on rank { $rank } of the FEN is not a piece of this game.
fen-turn = The side to move must be “w” or “b”, not “{ $text }”.
fen-counter = The last two fields of a FEN are numbers from 0 to 65535, and “{ $text }” is not one.
fen-dashes = The third and fourth fields of a Xiangqi FEN are each “-”, not “{ $text }”.
fen-castling-unreadable = The castling rights must be “-” or some of “KQkq” or of the rooks’ files, not “{ $text }”.
fen-castling-impossible = The castling rights “{ $text }” need a king and rooks that are not on their home squares.
fen-en-passant = “{ $text }” cannot be the en passant square: it must be “-”, or the square that a pawn has just passed over.
fen-kings = { $side } needs exactly one { $piece }, but has { $found }.
fen-too-many = { $side } has { $found } { $pieces }, but can have at most { $most }.
fen-too-much-material = One side has more pieces than sixteen men could become, even by promotion.
fen-pawn-on-back-rank = A pawn cannot stand on the first or the last rank.
fen-misplaced = { $side }’s { $piece } can never reach { $at }.
fen-waiting-side-in-check = { $side } is in check, but it is { $mover }’s turn.
fen-impossible-check = No single move could have put { $side } in this check.
fen-no-pieces = The board is empty.
fen-pockets = The pockets must be piece letters in brackets after the board, like [Nqp].
fen-checks = “{ $text }” is not a count of checks. Write those still needed as 3+3, or those given as +0+0.
fen-not-of-variant = This position cannot arise in { $variant }{ $id ->
    [crazyhouse] : there are too many pieces, or a king is in a pocket.
    [horde] : one side must have no king, and the other exactly one.
    [racing-kings] : it has no pawns, no checks and no play after the race is won.
    [three-check] : both sides cannot have given their last check.
   *[other] .
}
fen-generals-face = The generals face each other on an open file.

## Refused moves

move-empty = The move is empty. { $hint }
move-unreadable = “{ $text }” cannot be read as a move. { $hint }
move-illegal = { $text } is not a legal move here.
move-empty-origin = There is no piece on { $from }.
move-opponents-piece = The { $piece } on { $from } is { $side }’s.
move-other-piece = The piece on { $from } is your { $piece }, not the one that the move names.
move-no-such-piece = You have no { $piece } that can go to { $to }.
move-wrong-shape = The { $piece } on { $from } does not move that way, so it cannot go to { $to }.
move-blocked = The { $piece } on { $from } is blocked by the piece on { $by }.
move-own-piece = Your own { $piece } stands on { $to }.
move-nothing-to-capture = There is nothing to capture on { $to }.
move-into-check = Your { $piece } would be in check.
move-stays-in-check = Your { $piece } is in check, and would still be in check.
move-several-pieces = { $count ->
    [2] Two
    [3] Three
   *[other] { $count }
} { $pieces } can go to { $to }. Say which: { $moves }.
move-several-readings = “{ $text }” can mean more than one move. Say which: { $moves }.

move-after-the-end = The game has ended in this position.
castling-not-in-variant = There is no castling in this variant.
drop-not-in-variant = Pieces are dropped only in crazyhouse.
drop-not-in-pocket = You have no { $piece } in your pocket.
drop-on-a-piece = A piece can be dropped only on an empty square, and { $to } is taken.
antichess-must-capture = You can capture, so you must.
atomic-king-captures = A king cannot capture: it would explode.
atomic-own-king = That capture would blow up your own king.
racing-kings-no-check = No move may give check in Racing Kings.
crazyhouse-move-hint = Write it like e4, Nf3, O-O or e2e4, and a drop like N@f6.

chess-move-hint = Write it like e4, Nf3, O-O or e2e4, with the letters K, Q, R, B and N.
chess-pawn-blocked = A pawn cannot capture straight ahead, and { $to } is taken.
chess-pawn-needs-capture = A pawn moves diagonally only to capture, and there is nothing to capture on { $to }.
chess-promotion-missing = Say what the pawn becomes: { $moves }.
chess-promotion-piece = A pawn can become a queen, a rook, a bishop or a knight.
chess-promotion-early = Only a pawn that reaches the last rank is promoted.
chess-castling-right-lost = You can no longer castle on that side: the king or the rook has moved.
chess-castling-blocked = You cannot castle while a piece stands on { $by }.
chess-castling-in-check = You cannot castle while your king is in check.
chess-castling-through-check = You cannot castle through check: { $by } is attacked.

xiangqi-move-hint = Write it like C2=5 or 炮二平五, or by points like h2e2.
xiangqi-palace = The { $piece } cannot leave the palace.
xiangqi-river = An elephant cannot cross the river.
xiangqi-eye-blocked = The elephant’s eye is blocked by the piece on { $by }.
xiangqi-leg-blocked = The horse’s leg is blocked by the piece on { $by }.
xiangqi-soldier-back = A soldier never moves backwards.
xiangqi-soldier-sideways = A soldier moves sideways only once it has crossed the river.
xiangqi-cannon-screens = A cannon captures by jumping exactly one piece, and here there { $count ->
    [0] is none
   *[other] are { $count }
}.
xiangqi-generals-face = The generals would face each other on an open file.
xiangqi-no-such-rank = There is no rank { $rank }.
xiangqi-ranks-hint = { $why } Ranks run from 0 to 9 here. If you counted them from 1 to 10, you meant { $meant }.
xiangqi-none-on-file = You have no { $piece } on file { $file }. Files count from your own right.
xiangqi-not-stacked = “{ $text }” picks one of several { $pieces } on a file, and yours do not stand that way.
xiangqi-no-such-target = “{ $text }” names no point that the { $piece } on { $from } could go to.
xiangqi-several-pieces = { $count ->
    [2] Two
    [3] Three
   *[other] { $count }
} { $pieces } can make that move. Say which: { $moves }.

## A point of the Xiangqi board, for a reader who sees numbered files

xiangqi-point = { $at } ({ $side ->
    [black] Black
   *[white] Red
}’s file { $file }, row { $row })
handicap-name = { $id ->
    [lance] Lance handicap
    [right-lance] Right lance handicap
    [bishop] Bishop handicap
    [rook] Rook handicap
    [rook-lance] Rook and lance handicap
    [two-piece] Two-piece handicap
    [four-piece] Four-piece handicap
    [six-piece] Six-piece handicap
    [eight-piece] Eight-piece handicap
   *[ten-piece] Ten-piece handicap
}
handicap-given = { $handicap }, which Gote gives.
handicap-none = { $variant } has no named handicaps.
handicap-unknown = “{ $text }” is not a handicap. Choose one of: { $known }.
handicap-with-fen = Give a position or a handicap, not both.
sfen-hands = The hands of an SFEN are “-”, or letters with any count in front, like R2Pb. “{ $text }” is not that.
sfen-extra = An SFEN has four fields, but this one goes on with “{ $text }”.
sfen-number = The last field of an SFEN is a number up to 65535, and “{ $text }” is not one.
sfen-too-many = There are { $found } { $pieces }, with those in hand and those promoted, but a set has { $most }.
sfen-stuck = { $side }’s { $piece } on { $at } could never move.
sfen-two-pawns = { $side } has two unpromoted pawns on file { $file }.
shogi-move-hint = Write it like P-76, ７六歩 or 7g7f, a drop like P*55, and a promotion like Bx22+.
shogi-move-limit = Drawn: the game has reached { $most } moves.
shogi-promotion-missing = Say whether the piece promotes: { $moves }.
shogi-wrong-mark = That is marked as { $said }’s move, but it is { $mover }’s turn.
shogi-not-same = 同 means the square of the last move, which is { $at }.
shogi-not-in-hand = You have no { $piece } in hand.
shogi-no-previous = 同 means the square of the last move, and none is known. Name the square.
shogi-off-board = This board has no square { $at }.
shogi-never-promotes = A king, a gold, a promoted piece and one that is being dropped cannot promote.
shogi-outside-zone = A piece promotes only on a move that starts or ends in the far { $count ->
    [one] rank
   *[other] { $count } ranks
}.
shogi-dead-drop = The { $piece } could never move again from { $to }, so it cannot be dropped there.
shogi-must-promote = The { $piece } could never move again from { $to }, so it must promote.
shogi-two-pawns = You already have an unpromoted pawn on file { $file } (nifu).
shogi-pawn-drop-mate = A pawn may not be dropped to give mate (uchifuzume).
shogi-impasse-count = { $side }’s king has entered. Towards a win by impasse, it has { $pieces } of the 10 pieces that must be in the far ranks with it, and { $points } of the { $needed } points.
shogi-impasse-win = { $winner } wins by impasse: the king has entered the far ranks with { $pieces } pieces, and has { $points } points.
shogi-sennichite = Drawn by sennichite: the same position has come four times.
minishogi-move-hint = Write it like G-44, ４四金 or 4e4d, a drop like P*33, and a promotion like Rx11+.
minishogi-sennichite = Gote wins: the same position has come four times, which in minishogi loses for Sente.
