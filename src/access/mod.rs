//! Signed tokens, and the links that carry them.

pub mod links;
pub mod outbound;
pub mod token;
