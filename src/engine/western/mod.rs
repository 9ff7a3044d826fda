//! Western positions for the search: chess with its network, and any variant with a linear evaluation.

mod chess;
mod evaluation;
mod moves;
pub mod network;
pub mod terms;
mod variant;
mod weights;

pub(super) use chess::ChessNode;
pub(super) use variant::VariantNode;
