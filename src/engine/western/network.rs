//! A small neural network that evaluates chess. `lab train` makes its weights from Stockfish's scores.
//!
//! Each side sees the board from its own end, mirrored so that its king is on the queenside. An input is a piece on a
//! square, so a move changes only two or three of them, and the hidden layer is updated and not computed anew.

use std::sync::LazyLock;

use shakmaty::{Board, ByColor, Color, File, Move, Piece, Role, Square};

pub const INPUTS: usize = 2 * 6 * 64;
pub const HIDDEN: usize = 192;
/// The output layer has its own weights for each of so many stages of the game.
pub const STAGES: usize = 4;
/// The integers that stand for 1 in the hidden layer, and in the output layer's weights.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;
/// The score, in hundredths of a pawn, that an output of 1 stands for.
pub const SCALE: i32 = 270;

type Layer = [i16; HIDDEN];

/// The file is rows of `HIDDEN` little-endian numbers: a row for each input, the hidden layer's biases, two rows of
/// output weights for each stage, and a row that starts with each stage's bias.
static ROWS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (numbers, _) = include_bytes!("../../../assets/chess-network.bin").as_chunks::<2>();
    numbers.as_chunks::<HIDDEN>().0.iter().map(|row| row.map(i16::from_le_bytes)).collect()
});
pub const BIAS_ROW: usize = INPUTS;
pub const OUTPUT_ROWS: usize = BIAS_ROW + 1;
pub const OUTPUT_BIAS_ROW: usize = OUTPUT_ROWS + 2 * STAGES;

pub fn stage(board: &Board) -> usize {
    (board.occupied().count().saturating_sub(1) / 8).min(STAGES - 1)
}

/// How one side sees the board.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    side: Color,
    /// The bits of a square's index that are flipped.
    flips: usize,
}

impl Viewpoint {
    pub fn of(side: Color, board: &Board) -> Self {
        let is_mirrored = board.king_of(side).is_some_and(|king| king.file() >= File::E);
        Self { side, flips: side.fold_wb(0, 56) | if is_mirrored { 7 } else { 0 } }
    }

    pub fn input(self, piece: Piece, square: Square) -> usize {
        let kind = 2 * (piece.role as usize - 1) + usize::from(piece.color != self.side);
        64 * kind + (square as usize ^ self.flips)
    }

    fn layer(self, board: &Board) -> Layer {
        let rows = &ROWS[..];
        let mut layer = rows[BIAS_ROW];
        for (square, piece) in board {
            let row = &rows[self.input(piece, square)];
            (0..HIDDEN).for_each(|unit| layer[unit] = layer[unit].wrapping_add(row[unit]));
        }
        layer
    }
}

/// The hidden layer as each side sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Activations(ByColor<Layer>);

impl Activations {
    pub fn of(board: &Board) -> Self {
        Self(ByColor::new_with(|side| Viewpoint::of(side, board).layer(board)))
    }

    /// `board` is the board after the move.
    #[inline(always)]
    pub fn after(&self, played: Move, mover: Color, board: &Board) -> Self {
        let Move::Normal { role, from, capture, to, promotion } = played else { return Self::of(board) };
        let turns_view = role == Role::King && (from.file() >= File::E) != (to.file() >= File::E);
        let (rows, mut next) = (&ROWS[..], Self(ByColor { white: [0; HIDDEN], black: [0; HIDDEN] }));
        for side in Color::ALL {
            let (view, before, layer) = (Viewpoint::of(side, board), &self.0[side], &mut next.0[side]);
            if turns_view && side == mover {
                *layer = view.layer(board);
                continue;
            }
            let left = &rows[view.input(role.of(mover), from)];
            let came = &rows[view.input(promotion.unwrap_or(role).of(mover), to)];
            (0..HIDDEN).for_each(|unit| layer[unit] = before[unit].wrapping_sub(left[unit]).wrapping_add(came[unit]));
            if let Some(taken) = capture {
                let taken = &rows[view.input(taken.of(!mover), to)];
                (0..HIDDEN).for_each(|unit| layer[unit] = layer[unit].wrapping_sub(taken[unit]));
            }
        }
        next
    }

    /// Returns the score for the side to move. Each unit is clamped to 0..=1 and squared.
    pub fn score(&self, turn: Color, board: &Board) -> i32 {
        let (rows, stage) = (&ROWS[..], stage(board));
        let weighted = |layer: &Layer, weights: &Layer| {
            // Training keeps the weights so small that the first product fits in 16 bits, which is twice as fast.
            let product = |unit: usize| {
                let active = layer[unit].clamp(0, HIDDEN_ONE);
                i32::from(active.wrapping_mul(weights[unit])) * i32::from(active)
            };
            i64::from((0..HIDDEN).map(product).fold(0, i32::wrapping_add))
        };
        let weights = &rows[OUTPUT_ROWS + 2 * stage..];
        let sum = weighted(&self.0[turn], &weights[0]) + weighted(&self.0[!turn], &weights[1]);
        let one = i64::from(HIDDEN_ONE).pow(2);
        let output = sum + i64::from(rows[OUTPUT_BIAS_ROW][stage]) * one;
        (output * i64::from(SCALE) / (one * i64::from(OUTPUT_ONE))) as i32
    }
}
