//! A diagram of how a piece moves, drawn from the definition.

use super::Game;
use super::betza::Travel;
use super::movement::{Obstacles, Targets};
use super::squares::{Cell, Cells};
use crate::rules::{Kind, Piece, Side, Square};
use crate::text::Phrase;

pub struct Lesson {
    pub piece: Piece,
    /// Its letter in moves, which for a turned piece is not that of its symbol.
    pub letter: char,
    pub at: Square,
    /// Pieces to jump over, for a piece that needs them.
    pub hurdles: Vec<(Square, Piece)>,
    /// Where it can go if the square is empty, and where it can capture.
    pub moves: Vec<Square>,
    pub captures: Vec<Square>,
    pub words: Phrase,
}

impl Game {
    pub fn lesson(&self, kind: Kind) -> Option<Lesson> {
        let (rules, &(man, _)) = (&self.rules, self.kinds.iter().find(|(_, known)| *known == kind)?);
        // A piece that only Black has is shown as Black's.
        let has = |side| self.start.count_with_hand(side, man.role) > 0;
        let side = if has(Side::Black) && !has(Side::White) { Side::Black } else { Side::White };
        let (movement, terms) = (rules.movement(side, man.role), rules.definition.pieces.terms(man.role));
        let hops = terms.iter().filter(|term| matches!(term.travel, Travel::Hop | Travel::Grasshop));
        let steps: Vec<_> =
            hops.flat_map(|term| &term.steps).map(|&step| super::squares::for_side(side, step)).collect();
        let hurdles = |at: Cell| steps.iter().filter_map(|&step| at.ray(step).nth(1)).collect::<Cells>() & rules.open;
        let targets = |at: Cell| {
            let occupied = hurdles(at) | rules.walls;
            let Targets { moves, captures } = movement.targets(at, Obstacles { occupied, cannons: Cells::NONE });
            Targets { moves: moves & !occupied, captures: captures & !occupied }
        };
        // The piece stands where it has most moves, and else as near the middle as it can.
        let (files, ranks) = (rules.definition.files, rules.definition.ranks);
        let merit = |&at: &Cell| {
            let off_centre = (2 * at.file() + 1).abs_diff(files) + (2 * at.rank() + 1).abs_diff(ranks);
            ((targets(at).moves | targets(at).captures).size(), std::cmp::Reverse((off_centre, at)))
        };
        let at = movement.region.cells().max_by_key(merit)?;
        let squares = |cells: Cells| cells.cells().map(Cell::square).collect();
        let hurdle = Piece {
            side: !side,
            kind: self
                .kinds
                .iter()
                .map(|&(_, kind)| kind)
                .min_by_key(|kind| (kind.half_points == 0, kind.half_points))?,
        };
        Some(Lesson {
            piece: Piece { side, kind },
            letter: self.letter_of(man),
            at: at.square(),
            hurdles: hurdles(at).cells().map(|cell| (cell.square(), hurdle)).collect(),
            moves: squares(targets(at).moves),
            captures: squares(targets(at).captures),
            words: self.piece_in_words(man),
        })
    }
}
