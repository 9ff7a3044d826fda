//! The e-mail channel: what each mail says, sending it by SMTP, and reading the replies and bounces that come back.

mod endpoint;
mod files;
pub mod imap;
pub mod incoming;
mod letters;
mod message;
pub mod outgoing;
mod smtp;

pub use endpoint::{Endpoint, Protocol, Security};
pub use files::{Folder, readable};
pub use message::{Button, DigestEntry, Letter, MailBoard, Quote, inert};
pub use smtp::Relay;

use crate::domain::address::Address;

/// Where mail goes.
pub enum Transport {
    Smtp(Box<Relay>),
    Files(Folder),
}

/// Why a message was not taken, by whose fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SendError {
    /// The mail server is away or busy. No recipient is to blame.
    Outage(Reply),
    /// It refuses our login or our sender. No recipient is to blame, and it will not mend soon.
    Rejected(Reply),
    /// It refuses this message in words that point at us, such as a quota. Other messages will tell.
    Suspect(Reply),
    /// This message may pass later.
    Deferred(Reply),
    /// This message will never pass, but the next may.
    Bounced(Reply),
    /// The address takes no mail.
    NoSuchAddress(Reply),
}

/// What went wrong, in the mail server's words or ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// May name the recipient, so it is for the seat and not for the log.
    pub text: String,
    pub for_log: String,
}

impl Reply {
    pub fn ours(text: impl ToString) -> Self {
        Self { text: text.to_string(), for_log: text.to_string() }
    }
}

impl Transport {
    pub async fn send(&self, from: &lettre::Address, to: &Address, message: Vec<u8>) -> Result<(), SendError> {
        match self {
            Self::Smtp(relay) => smtp::send(relay, from, to, &message).await,
            Self::Files(folder) => folder.write(message).await.map_err(|error| SendError::Outage(Reply::ours(error))),
        }
    }
}
