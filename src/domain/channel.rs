//! A way to reach somebody besides mail: a webhook, or a browser that takes Web Push.

use jiff::Timestamp;
use url::Url;
use uuid::Uuid;

use super::game::Grant;
use super::tournament::TournamentGrant;
use crate::domain::people::PersonId;
use crate::text::{Phrase, phrase};

#[derive(Clone, Debug)]
pub struct Channel {
    pub id: Uuid,
    pub owner: ChannelOwner,
    pub created_at: Timestamp,
    pub url: Url,
    pub form: ChannelForm,
    /// Whether calls carry the link to the game.
    pub include_link: bool,
    /// How the latest call failed, if it did.
    pub failure: Option<CallFailure>,
}

impl Channel {
    pub fn is_push(&self) -> bool {
        matches!(self.form, ChannelForm::Push(_))
    }

    /// Returns the host that the channel calls. The path is left out, since it is often the receiver's only secret.
    pub fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default()
    }
}

/// The link through which a channel was made. The channel hears what that link can see, and ends with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelOwner {
    Person(PersonId),
    Link(Grant),
    Tournament(TournamentGrant),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChannelForm {
    Webhook(WebhookFormat),
    Push(PushKeys),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WebhookFormat {
    Standard,
    Slack,
    Discord,
    Ntfy,
}

/// What a browser gives out so that messages can be encrypted to it (RFC 8291).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PushKeys {
    /// An uncompressed point of P-256.
    pub public_key: [u8; 65],
    pub auth_secret: [u8; 16],
}

/// How a call failed. The value never holds any text from the receiver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallFailure {
    Status(u16),
    /// There was no answer, or the host's address may not be called. The two look alike, so that a webhook cannot be
    /// used to find out which names a private network has.
    Unreachable,
}

impl CallFailure {
    pub fn describe(self) -> Phrase {
        match self {
            Self::Status(status) => phrase!("channel-failed-status", status = status.to_string()),
            Self::Unreachable => phrase!("channel-unreachable"),
        }
    }
}
