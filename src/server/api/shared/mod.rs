//! What the operations of every subject share: declaring one, its extractors, and kinds of answer.

pub mod endpoint;
pub mod errors;
pub mod examples;
pub mod input;
pub mod link;
pub mod lists;
pub mod negotiation;
pub mod polling;
pub mod streams;
