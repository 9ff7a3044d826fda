## Names

variant-chess = Chess
variant-xiangqi = Xiangqi
side-white = White
side-black = Black
side-red = Red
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

## Results

outcome-win = { $reason ->
    [checkmate] { $winner } wins by checkmate.
    [stalemate] { $winner } wins: { $loser } has no legal move.
    [resignation] { $winner } wins: { $loser } resigned.
    [perpetual-check] { $winner } wins: { $loser } gave perpetual check.
   *[other] { $winner } wins.
}
outcome-draw = { $reason ->
    [stalemate] Drawn by stalemate.
    [agreement] Drawn by agreement.
    [repetition] Drawn by repetition.
    [move-limit] Drawn by the move limit.
    [insufficient-material] Drawn: neither side has the material to win.
    [aborted] The game was aborted and has no result.
   *[other] Drawn.
}

## Setting up

variant-unknown = “{ $text }” is not a variant here. Choose one of: { $known }.
move-limit-fixed = { $variant } has a fixed move limit, so none can be chosen.
move-limit-range = The move limit must be from { $least } to { $most } plies.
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
fen-castling-unreadable = The castling rights must be “-” or some of “KQkq”, not “{ $text }”.
fen-castling-impossible = The castling rights “{ $text }” need a king and rooks that are not on their home squares.
fen-en-passant = “{ $text }” cannot be the en passant square: it must be “-”, or the square that a pawn has just passed over.
fen-kings = { $side } needs exactly one { $piece }, but has { $found }.
fen-too-many = { $side } has { $found } { $pieces }, but can have at most { $most }.
fen-too-much-material = One side has more pieces than sixteen men could become, even by promotion.
fen-pawn-on-back-rank = A pawn cannot stand on the first or the last rank.
fen-misplaced = { $side }’s { $piece } can never reach { $at }.
fen-waiting-side-in-check = { $side } is in check, but it is { $mover }’s turn.
fen-impossible-check = No single move could have put { $side } in this check.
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

xiangqi-move-hint = Write it like C2=5 or H8+7, or by points like h2e2.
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
xiangqi-no-rank-ten = There is no rank 10.
xiangqi-ranks-hint = { $why } Ranks run from 0 to 9 here. If you counted them from 1 to 10, you meant { $meant }.
xiangqi-none-on-file = You have no { $piece } on file { $file }. Files count from your own right.
xiangqi-not-stacked = “{ $text }” picks one of several { $pieces } on a file, and yours do not stand that way.
xiangqi-no-such-target = “{ $text }” names no point that the { $piece } on { $from } could go to.
xiangqi-several-pieces = { $count ->
    [2] Two
    [3] Three
   *[other] { $count }
} { $pieces } can make that move. Say which: { $moves }.
