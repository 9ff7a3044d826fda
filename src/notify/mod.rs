//! Telling players what has happened: the queue of messages, and the channels that carry them.

pub mod email;
pub mod queue;
pub mod tls;
