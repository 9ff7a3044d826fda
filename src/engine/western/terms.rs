//! What the evaluation counts in a position. `lab fit` finds what each of these terms is worth.

use shakmaty::{Bitboard, Board, Color, File, Role, Square, attacks};

use crate::engine::terms::{FULL_PHASE, terms};

terms! {
    /// Indexed by role, as are most groups of five or six.
    MATERIAL 6,
    /// Indexed by role, rank, and distance from the edge.
    PLACE 192,
    /// Indexed by role and the number of safe moves.
    MOBILITY 56,
    OUTPOST 2,
    BISHOP_PAIR 1,
    PAWNS_ON_BISHOPS_COLOUR 1,
    /// A rook on a half-open file, and on an open one.
    ROOK_FILE 2,
    ISOLATED 1,
    DOUBLED 1,
    /// The pawn terms from here on are indexed by rank.
    GUARDED 8,
    ABREAST 8,
    PASSED 8,
    PASSED_AND_FREE 8,
    PASSED_FROM_OWN_KING 8,
    PASSED_FROM_THEIR_KING 8,
    /// The threats are indexed by the victim's role.
    PAWN_THREAT 5,
    MINOR_THREAT 5,
    ROOK_THREAT 5,
    UNDEFENDED 5,
    /// The pawns one rank ahead of their king, and two ranks ahead.
    SHIELD 2,
    BARE_FILE 1,
    /// This group and the next are indexed by role, first without a queen on the attacking side and then with one.
    SAFE_CHECK 8,
    KING_ATTACK 8,
    ATTACKERS 5,
    WEAK_BESIDE_KING 2,
    TO_MOVE 1,
}

const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// Returns the phase of the game, from `FULL_PHASE` at the start to 0 with only pawns left.
pub fn phase(board: &Board) -> i32 {
    (size(board.knights() | board.bishops()) + 2 * size(board.rooks()) + 4 * size(board.queens())).min(FULL_PHASE)
}

/// Tells `tally` how often White has each term, and Black as a negative number. `danger` scales the king's terms.
pub fn count(board: &Board, turn: Color, danger: i32, mut tally: impl FnMut(usize, i32)) {
    tally(TO_MOVE, turn.fold_wb(1, -1));
    let white = Army::survey(board, Color::White, &mut tally);
    let black = Army::survey(board, Color::Black, &mut |term, times| tally(term, -times));
    for (us, them, sign) in [(&white, &black, 1), (&black, &white, -1)] {
        us.pawn_structure(them, &mut |term, times| tally(term, sign * times));
        us.threats(them, &mut |term, times| tally(term, sign * times));
        us.kings(them, &mut |term, times| tally(term, sign * danger * times));
    }
}

fn size(squares: Bitboard) -> i32 {
    squares.count() as i32
}

/// Returns a role's index, from 0 for a pawn.
fn index(role: Role) -> usize {
    role as usize - 1
}

fn advance(square: Square, color: Color) -> usize {
    color.relative_rank(square.rank()) as usize
}

fn forward(squares: Bitboard, color: Color) -> Bitboard {
    squares.shift(color.fold_wb(8, -8))
}

fn beside(squares: Bitboard) -> Bitboard {
    (squares & !Bitboard::from_file(File::A)).shift(-1) | (squares & !Bitboard::from_file(File::H)).shift(1)
}

/// Returns the squares in front of a square, on its file.
fn ahead(square: Square, color: Color) -> Bitboard {
    let file = Bitboard::from_file(square.file());
    let index = u32::from(square);
    file & Bitboard(color.fold_wb(!1 << index, (1 << index) - 1))
}

/// One side's pieces, and the squares that they attack.
struct Army<'a> {
    board: &'a Board,
    color: Color,
    own: Bitboard,
    pawns: Bitboard,
    king: Option<Square>,
    by_role: [Bitboard; 6],
    attacked: Bitboard,
    /// The number of officers that attack the zone around the other king. `pressure` counts, for each role, the squares
    /// of that zone that they attack.
    attackers: usize,
    pressure: [i32; 4],
}

impl<'a> Army<'a> {
    /// Finds what a side attacks, and tallies the terms that each piece earns by itself.
    fn survey(board: &'a Board, color: Color, tally: &mut impl FnMut(usize, i32)) -> Self {
        let own = board.by_color(color);
        let king = board.king_of(color);
        let pawns = own & board.pawns();
        let their_pawns = !own & board.pawns();
        let guarded = beside(forward(pawns, color));
        let unsafe_squares = beside(forward(their_pawns, !color));
        let ring = board.king_of(!color).map_or(Bitboard::EMPTY, attacks::king_attacks);
        let zone = ring | forward(ring, !color);
        let mut attackers = 0;
        let mut pressure = [0; 4];
        let mut by_role = [Bitboard::EMPTY; 6];
        by_role[0] = guarded;
        by_role[5] = king.map_or(Bitboard::EMPTY, attacks::king_attacks);
        for role in Role::ALL {
            tally(MATERIAL + index(role), size(own & board.by_role(role)));
            for square in own & board.by_role(role) {
                let file = square.file() as usize;
                tally(PLACE + 32 * index(role) + 4 * advance(square, color) + file.min(7 - file), 1);
            }
        }
        for (officer, role) in OFFICERS.into_iter().enumerate() {
            for square in own & board.by_role(role) {
                let reached = attacks::attacks(square, role.of(color), board.occupied());
                by_role[index(role)] |= reached;
                let moves = (reached & !own & !unsafe_squares).count();
                tally(MOBILITY + 14 * officer + (if role == Role::Queen { moves / 2 } else { moves }).min(13), 1);
                attackers += usize::from((reached & zone).any());
                pressure[officer] += size(reached & zone);
                let file = Bitboard::from_file(square.file());
                if role == Role::Rook && (file & pawns).is_empty() {
                    tally(ROOK_FILE + usize::from((file & their_pawns).is_empty()), 1);
                } else if role == Role::Bishop {
                    let colour = if square.is_light() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
                    tally(PAWNS_ON_BISHOPS_COLOUR, size(pawns & colour));
                }
                let is_settled = guarded.contains(square) && (beside(ahead(square, color)) & their_pawns).is_empty();
                if officer < 2 && is_settled && (3..6).contains(&advance(square, color)) {
                    tally(OUTPOST + officer, 1);
                }
            }
        }
        tally(BISHOP_PAIR, (own & board.bishops()).more_than_one().into());
        let attacked = by_role.into_iter().fold(Bitboard::EMPTY, |all, squares| all | squares);
        Self { board, color, own, pawns, king, by_role, attacked, attackers, pressure }
    }

    fn pawn_structure(&self, them: &Self, tally: &mut impl FnMut(usize, i32)) {
        for square in self.pawns {
            let rank = advance(square, self.color);
            let path = ahead(square, self.color);
            tally(ISOLATED, (beside(Bitboard::from_file(square.file())) & self.pawns).is_empty().into());
            tally(GUARDED + rank, self.by_role[0].contains(square).into());
            tally(ABREAST + rank, beside(self.pawns).contains(square).into());
            if (path & self.pawns).any() {
                tally(DOUBLED, 1);
            } else if ((path | beside(path)) & them.pawns).is_empty() {
                let stop = forward(square.into(), self.color);
                let distance = |king: Option<Square>| king.zip(stop.first()).map_or(3, |(a, b)| a.distance(b).min(5));
                tally(PASSED + rank, 1);
                tally(PASSED_AND_FREE + rank, (stop & (self.board.occupied() | them.attacked)).is_empty().into());
                tally(PASSED_FROM_OWN_KING + rank, distance(self.king) as i32 - 3);
                tally(PASSED_FROM_THEIR_KING + rank, distance(them.king) as i32 - 3);
            }
        }
    }

    fn threats(&self, them: &Self, tally: &mut impl FnMut(usize, i32)) {
        let [by_pawn, by_knight, by_bishop, by_rook, ..] = self.by_role;
        for square in them.own & self.attacked & !self.board.kings() {
            let victim = self.board.role_at(square).map_or(0, index);
            let threats = [
                (PAWN_THREAT, by_pawn),
                (MINOR_THREAT, by_knight | by_bishop),
                (ROOK_THREAT, by_rook),
                (UNDEFENDED, !them.attacked),
            ];
            for (term, squares) in threats {
                tally(term + victim, squares.contains(square).into());
            }
        }
    }

    /// Tallies the shelter of this side's king, and this side's attack on the other king.
    fn kings(&self, them: &Self, tally: &mut impl FnMut(usize, i32)) {
        if let Some(king) = self.king {
            let home = Square::from_coords(king.file().clamp(File::B, File::G), king.rank());
            let files = beside(home.into()) | home;
            let near = forward(files, self.color);
            tally(SHIELD, size(near & self.pawns));
            tally(SHIELD + 1, size(forward(near, self.color) & self.pawns));
            tally(
                BARE_FILE,
                files.into_iter().filter(|&at| (ahead(at, self.color) & self.pawns).is_empty()).count() as i32,
            );
        }
        let Some(king) = them.king else { return };
        let queen = usize::from((self.own & self.board.queens()).any());
        for (officer, role) in OFFICERS.into_iter().enumerate() {
            let checks = attacks::attacks(king, role.of(self.color), self.board.occupied()) & self.by_role[index(role)];
            tally(SAFE_CHECK + 4 * queen + officer, (checks & !self.own & !them.attacked).any().into());
            tally(KING_ATTACK + 4 * queen + officer, self.pressure[officer]);
        }
        tally(ATTACKERS + self.attackers.min(4), queen as i32);
        let defended = them.by_role[..4].iter().fold(Bitboard::EMPTY, |all, &squares| all | squares);
        tally(WEAK_BESIDE_KING + queen, size(them.by_role[5] & self.attacked & !defended));
    }
}
