//! What DhtmlXQ and XQF share: a board of 32 numbered pieces, and moves from point to point.

use super::draft::Draft;
use super::tree::{ROOT, Tree};
use crate::rules::placement;
use crate::text::{Phrase, phrase};

/// A file and an ICCS rank.
pub type Point = (u8, u8);
pub type PointTree = Tree<[Point; 2]>;

const PIECES: &str = "RNBAKABNRCCPPPPPrnbakabnrccppppp";

impl PointTree {
    /// Fills in the draft's position and moves. `pieces` is `None` for the usual start.
    pub fn into_draft(self, draft: &mut Draft<'_>, pieces: Option<[Option<Point>; 32]>) -> Result<(), Phrase> {
        // Neither format stores the side to move, so it is the owner of the first piece that moves.
        let first = self.continuation(ROOT).and_then(|node| self.played(node)).map(|&[from, _]| from);
        let (board, is_blacks) = match pieces {
            Some(pieces) => (board(&pieces)?, first.is_some_and(|from| pieces[16..].contains(&Some(from)))),
            None => (
                "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR".into(),
                first.is_some_and(|(_, rank)| rank > 4),
            ),
        };
        draft.set("Format", "ICCS");
        draft.set("FEN", &format!("{board} {}", if is_blacks { 'b' } else { 'w' }));
        self.write(draft, |points| points.map(name).concat())
    }
}

fn name((file, rank): Point) -> String {
    format!("{}{rank}", char::from(b'a' + file))
}

fn board(pieces: &[Option<Point>; 32]) -> Result<String, Phrase> {
    let mut rows = [[None; 9]; 10];
    for ((file, rank), letter) in
        pieces.iter().zip(PIECES.chars()).filter_map(|(point, letter)| Some(((*point)?, letter)))
    {
        if rows[usize::from(9 - rank)][usize::from(file)].replace(letter).is_some() {
            return Err(phrase!("record-two-on-one", at = name((file, rank))));
        }
    }
    Ok(placement::write(rows))
}
