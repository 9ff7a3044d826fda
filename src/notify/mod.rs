//! Telling players what has happened: by mail, which `queue` sends, and by the webhooks and Web Push of `calls`.

pub mod calls;
pub mod email;
mod news;
pub mod queue;
pub mod tls;
