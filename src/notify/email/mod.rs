//! The e-mail channel: what each mail says, sending it by SMTP, and reading the replies and bounces that come back.

mod board;
pub mod bulletins;
mod endpoint;
mod files;
pub mod imap;
pub mod incoming;
mod letters;
mod message;
mod oauth;
pub mod outgoing;
mod smtp;
pub mod status;

pub use endpoint::{Endpoint, Login, Protocol, Secret, Security};
pub use files::{Folder, readable};
pub use message::{Attached, Button, DigestEntry, Letter, MailBoard, Quote, cut_short, inert};
pub use oauth::OAuth;
pub use smtp::{NEEDS_STARTTLS, Relay};

use std::sync::Arc;

use crate::domain::address::Address;

/// Where mail goes.
#[derive(Clone)]
pub enum Transport {
    Smtp(Arc<Relay>),
    Files(Folder),
}

/// Why a message was not taken, by whose fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SendError {
    /// The mail server is away or busy. No recipient is to blame.
    Outage(Reply),
    /// The mail server refuses our login or our sender. No recipient is to blame, and the fault will not go away soon.
    Rejected(Reply),
    /// The mail server wants fewer connections or logins.
    Crowded(Reply),
    /// This message may pass later.
    Deferred(Reply),
    /// The mail server has received the whole message, but gave no answer that can be read.
    Unanswered(Reply),
    /// The mail server refuses this message for good. Only other messages can show whose fault that is.
    Refused(Reply),
}

#[derive(Clone, Copy)]
pub struct Envelope<'a> {
    pub from: &'a lettre::Address,
    pub to: &'a Address,
    /// Whether to wait long for the answer about the recipient.
    pub is_patient: bool,
}

/// What went wrong, in the mail server's words or ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The full text. It may name the recipient, so it is for the seat and not for the log.
    pub text: String,
    pub for_log: String,
}

impl Reply {
    pub fn ours(text: impl ToString) -> Self {
        Self { text: text.to_string(), for_log: text.to_string() }
    }
}

impl Transport {
    pub async fn send(&self, envelope: Envelope<'_>, message: Vec<u8>) -> Result<(), SendError> {
        match self {
            Self::Smtp(relay) => relay.send(envelope, &message).await,
            Self::Files(folder) => folder.write(message).await.map_err(|error| SendError::Outage(Reply::ours(error))),
        }
    }

    /// How many messages may be under way at once.
    pub fn connections(&self) -> usize {
        match self {
            Self::Smtp(relay) => relay.connections.get(),
            Self::Files(_) => Relay::USUAL_CONNECTIONS.get(),
        }
    }

    /// Says goodbye on the connections that have not been used for a while.
    pub async fn close_idle(&self) {
        if let Self::Smtp(relay) = self {
            relay.close_idle().await;
        }
    }
}
