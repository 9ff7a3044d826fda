//! The mechanisms that a definition can switch on, one to a file. Each adds methods to `Rules` and to `Generation`.

mod bans;
mod castling;
mod check;
mod counting;
mod drops;
mod en_passant;
mod endings;
mod facing;
mod flag;
mod gating;
mod material;
mod promotion;
mod repetition;
mod royals;

pub use bans::Ban;
pub use castling::CastlingFault;
pub use check::KingSafety;
pub use counting::{BARE_KING_LIMITS, USUAL_LIMIT};
pub use drops::DropFault;
pub use endings::{Cause, Ending};
pub use repetition::Trace;
