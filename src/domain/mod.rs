//! What players have and do. Pure: no I/O, no clock and no randomness.

pub mod address;
pub mod challenge;
pub mod channel;
pub mod club;
pub mod game;
pub mod names;
pub mod notebook;
pub mod notice;
pub mod official;
pub mod people;
pub mod refusal;
pub mod repertoire;
pub mod roster;
pub mod topic;
pub mod tournament;
