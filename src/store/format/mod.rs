//! The data format: how values are stored. Each has a shape of its own here, so that a change to the domain or the
//! API cannot change what is on disk. Every name in this folder's JSON is part of the format.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub mod annotations;
pub mod bulletin;
pub mod channel;
mod clock;
pub mod club;
mod contact;
mod fixture;
pub mod game;
pub mod home;
pub mod mail;
pub mod notebook;
pub mod player;
mod proposal;
pub mod receipts;
mod reissues;
pub mod review;
pub mod tournament;
pub mod uptime;

/// A stored value that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("an unreadable {what}: {cause}")]
pub struct Unreadable {
    what: &'static str,
    cause: String,
}

impl Unreadable {
    fn new(what: &'static str, cause: impl ToString) -> Self {
        Self { what, cause: cause.to_string() }
    }
}

/// These shapes hold nothing that JSON cannot express, so writing them does not fail.
fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The cause gives only the place, since serde's words would quote players' text into the log.
fn from_json<T: DeserializeOwned>(what: &'static str, json: &str) -> Result<T, Unreadable> {
    serde_json::from_str(json)
        .map_err(|error| Unreadable::new(what, format!("{:?} error at column {}", error.classify(), error.column())))
}
