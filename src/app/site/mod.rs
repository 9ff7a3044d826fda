//! What an operator asks of the whole server.

pub mod admin;
pub mod damage;
pub mod health;
