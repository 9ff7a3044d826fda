//! Reading a chess FEN, with a reason for each refusal.

use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{CastlingMode, Chess, Color, Piece, PositionErrorKinds as Fault, Setup};

use super::{ABOUT, side};
use crate::rules::placement;
use crate::text::{Phrase, excerpt, phrase};

pub fn read(fen: &str) -> Result<Chess, Phrase> {
    let [board, turn, castling, en_passant, plies, number] = placement::fields(fen)?;
    let board = board.unwrap_or_default();
    // shakmaty would let other variants' pockets through, and does not say which rank is wrong.
    placement::read(board, ABOUT.layout, Piece::from_char)?;
    let (plies, number) = placement::counters(plies, number)?;
    let turn = turn.unwrap_or("w").to_ascii_lowercase();
    let (castling, en_passant) = (castling.unwrap_or("-"), en_passant.unwrap_or("-"));

    let whole = format!("{board} {turn} {castling} {en_passant} {plies} {number}");
    let fen = Fen::from_ascii(whole.as_bytes()).map_err(|error| match error {
        ParseFenError::InvalidTurn => phrase!("fen-turn", text = excerpt(&turn)),
        ParseFenError::InvalidCastling => phrase!("fen-castling-unreadable", text = excerpt(castling)),
        ParseFenError::InvalidEpSquare => phrase!("fen-en-passant", text = excerpt(en_passant)),
        _ => phrase!("fen-unreadable"),
    })?;
    let setup = fen.as_setup().clone();
    fen.into_position(CastlingMode::Standard).map_err(|error| explain(error.kinds(), &setup, castling, en_passant))
}

fn explain(faults: Fault, setup: &Setup, castling: &str, en_passant: &str) -> Phrase {
    let name = |color| ABOUT.side_name(side(color));
    let kings = |color: Color| setup.board.by_piece(color.king()).count();
    if let Some(color) = Color::ALL.into_iter().find(|&color| kings(color) != 1) {
        phrase!("fen-kings", side = name(color), found = kings(color), piece = super::kind(shakmaty::Role::King).name())
    } else if faults.contains(Fault::PAWNS_ON_BACKRANK) {
        phrase!("fen-pawn-on-back-rank")
    } else if faults.contains(Fault::OPPOSITE_CHECK) {
        phrase!("fen-waiting-side-in-check", side = name(!setup.turn), mover = name(setup.turn))
    } else if faults.contains(Fault::INVALID_CASTLING_RIGHTS) {
        phrase!("fen-castling-impossible", text = excerpt(castling))
    } else if faults.contains(Fault::INVALID_EP_SQUARE) {
        phrase!("fen-en-passant", text = excerpt(en_passant))
    } else if faults.contains(Fault::TOO_MUCH_MATERIAL) {
        phrase!("fen-too-much-material")
    } else if faults.contains(Fault::IMPOSSIBLE_CHECK) {
        phrase!("fen-impossible-check", side = name(setup.turn))
    } else {
        phrase!("fen-unreadable")
    }
}
