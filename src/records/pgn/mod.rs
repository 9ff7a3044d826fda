//! PGN, as programs write it and as people paste it.

mod games;
mod lexer;
mod words;
mod write;

pub(super) use games::drafts;
pub use words::sign;
pub(super) use words::{is_coordinates, is_xiangqi_notation, looks_like_a_move};
pub use write::{annotation, write};
