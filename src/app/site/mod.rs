//! What an operator asks of the whole server.

pub mod admin;
pub mod damage;
pub mod health;
pub mod operator;
pub mod restore;
