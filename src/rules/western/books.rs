//! The forms of a move that only older books use: `ed`, `Qd5:`, `Bb5ch`, `Ktf3`, `Castles`.

use shakmaty::{Position as _, Role};

use super::{WesternPosition, coordinates, reading};
use crate::rules::{Move, MoveError, Position};

/// The signs for a capture, a check and a mate that stand after the move. A longer sign is listed
/// before any sign that it ends in.
const SUFFIXES: [&str; 9] = ["dblch", "disch", "mate", "ch", ":", "†", "‡", "≠", "x"];

/// The files of a pawn's capture that names no rank: `ed`, `exd` or `e:d`.
fn files(text: &str) -> Option<[u8; 2]> {
    let (&[from, to] | &[from, b'x' | b':', to]) = text.trim_end_matches(['+', '#', '.']).as_bytes() else {
        return None;
    };
    let files = [from, to];
    (files.iter().all(|file| (b'a'..=b'h').contains(file)) && from.abs_diff(to) == 1).then_some(files)
}

pub fn is_short_capture(text: &str) -> bool {
    files(text).is_some()
}

/// Reads a move in one of the older forms. Returns `None` if the text has none of them.
pub fn read(position: &WesternPosition, text: &str) -> Option<Result<Move, MoveError>> {
    let core = text.trim_end_matches(['+', '#', '.']);
    let core = SUFFIXES.iter().find_map(|suffix| core.strip_suffix(suffix)).unwrap_or(core).replace("Kt", "N");
    let fits = |legal: &shakmaty::Move| match files(&core) {
        Some(files) => {
            let own = legal.from().map(|from| [from, legal.to()].map(|square| square.file().char() as u8));
            legal.role() == Role::Pawn && own == Some(files)
        }
        None => legal.is_castle() && core.eq_ignore_ascii_case("castles"),
    };
    let now = &position.now;
    let fitting: Vec<_> = now.legal_moves().into_iter().filter(fits).collect();
    match fitting[..] {
        [] => Some(position.read_move(&core)).filter(|found| !matches!(found, Err(MoveError::Unreadable(_)))),
        [only] => coordinates(now, only).map(Ok),
        [first, ..] => Some(Err(reading::ambiguous(now, text, first, &fitting))),
    }
}
