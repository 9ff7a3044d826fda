//! Western chess, on shakmaty.

mod fen;
mod illegal;
mod reading;
#[cfg(test)]
mod tests;

use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::zobrist::Zobrist128;
use shakmaty::{CastlingMode, Color, EnPassantMode, Position as _, Role};

use super::{
    About, Claim, Grid, Judgement, Kind, Layout, Move, MoveError, Options, Outcome, Piece, Position, Reason, Side,
    Square, Variant,
};
use crate::text::{Phrase, phrase};

static ABOUT: About = About {
    id: "chess",
    name: "variant-chess",
    sides: ["side-white", "side-black"],
    move_hint: "chess-move-hint",
    layout: Layout { files: 8, ranks: 8, first_rank: 1, grid: Grid::Squares },
    start_fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    move_limit: None,
};

#[derive(Debug)]
pub struct Chess;

impl Variant for Chess {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn position(&self, fen: &str) -> Result<Box<dyn Position>, Phrase> {
        Ok(Box::new(ChessPosition { now: fen::read(fen)?, past: Vec::new() }))
    }
}

#[derive(Clone, Debug)]
struct ChessPosition {
    now: shakmaty::Chess,
    /// The positions since the last capture or pawn move, without the present one.
    past: Vec<Zobrist128>,
}

impl ChessPosition {
    /// Equal where FIDE's article 9.2 calls positions the same.
    fn key(&self) -> Zobrist128 {
        self.now.zobrist_hash(EnPassantMode::Legal)
    }

    fn occurrences(&self) -> usize {
        let key = self.key();
        1 + self.past.iter().filter(|&&earlier| earlier == key).count()
    }
}

impl Position for ChessPosition {
    fn boxed(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn turn(&self) -> Side {
        side(self.now.turn())
    }

    fn move_number(&self) -> u32 {
        self.now.fullmoves().get()
    }

    fn fen(&self) -> String {
        shakmaty::fen::Fen::from_position(&self.now, EnPassantMode::Legal).to_string()
    }

    fn pieces(&self) -> Vec<(Square, Piece)> {
        let pieces = self.now.board().iter();
        pieces.map(|(at, piece)| (square(at), Piece { side: side(piece.color), kind: kind(piece.role) })).collect()
    }

    fn check(&self) -> Option<Square> {
        self.now.board().king_of(self.now.turn()).filter(|_| self.now.is_check()).map(square)
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.now.legal_moves().into_iter().filter_map(coordinates).collect()
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        coordinates(reading::read(&self.now, text)?).ok_or_else(|| MoveError::unreadable(text, &ABOUT))
    }

    fn play(&mut self, played: Move) -> Result<String, MoveError> {
        let legal = self.now.legal_moves().into_iter().find(|&legal| coordinates(legal) == Some(played));
        let legal = legal.ok_or_else(|| MoveError::Illegal(phrase!("move-illegal", text = played.to_string())))?;
        if legal.is_zeroing() {
            self.past.clear();
        } else {
            self.past.push(self.key());
        }
        Ok(SanPlus::from_move_and_play_unchecked(&mut self.now, legal).to_string())
    }

    fn can_win(&self, side: Side) -> bool {
        !self.now.has_insufficient_material(Color::from_white(side == Side::White))
    }

    fn judge(&self, _: Options) -> Judgement {
        let draw = |reason| Judgement::Over(Outcome::draw(reason));
        if self.now.legal_moves().is_empty() {
            let mate = Judgement::Over(Outcome::win(!self.turn(), Reason::Checkmate));
            return if self.now.is_check() { mate } else { draw(Reason::Stalemate) };
        }
        if !Side::BOTH.into_iter().any(|side| self.can_win(side)) {
            return draw(Reason::InsufficientMaterial);
        }
        match (self.occurrences(), self.now.halfmoves()) {
            (5.., _) => draw(Reason::Repetition),
            (_, 150..) => draw(Reason::MoveLimit),
            (3.., _) => Judgement::Claimable(Claim::Repetition),
            (_, 100..) => Judgement::Claimable(Claim::MoveLimit),
            _ => Judgement::Ongoing,
        }
    }
}

fn side(color: Color) -> Side {
    color.fold_wb(Side::White, Side::Black)
}

fn square(square: shakmaty::Square) -> Square {
    Square { file: square.file().into(), rank: u8::from(square.rank()) + 1 }
}

fn kind(role: Role) -> Kind {
    let name = match role {
        Role::Pawn => "piece-pawn",
        Role::Knight => "piece-knight",
        Role::Bishop => "piece-bishop",
        Role::Rook => "piece-rook",
        Role::Queen => "piece-queen",
        Role::King => "piece-king",
    };
    Kind { name, letter: role.upper_char() }
}

fn coordinates(legal: shakmaty::Move) -> Option<Move> {
    match legal.to_uci(CastlingMode::Standard) {
        UciMove::Normal { from, to, promotion } => {
            Some(Move { from: square(from), to: square(to), promotion: promotion.map(Role::char) })
        }
        UciMove::Put { .. } | UciMove::Null => None,
    }
}
