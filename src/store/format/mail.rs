//! What a row of `outbox` is about: its subject and its `detail`.

use crate::domain::people::{Pseudonym, Typist};
use crate::domain::topic::{Topic, TopicKind};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{from_json, to_json};
use crate::store::OutboxRow;

/// What a mail is about. In `outbox` it is the columns `subject` and `subject_id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A game, by its key.
    Game(i64),
    Tournament(Uuid),
    Club(Uuid),
    /// Only the address that it goes to, or a person there.
    Address,
}

impl Subject {
    pub fn columns(self) -> (&'static str, String) {
        match self {
            Self::Game(key) => ("game", key.to_string()),
            Self::Tournament(id) => ("tournament", id.to_string()),
            Self::Club(id) => ("club", id.to_string()),
            Self::Address => ("address", String::new()),
        }
    }

    pub fn read(subject: &str, id: &str) -> Option<Self> {
        match subject {
            "game" => id.parse().ok().map(Self::Game),
            "tournament" => id.parse().ok().map(Self::Tournament),
            "club" => id.parse().ok().map(Self::Club),
            "address" => Some(Self::Address),
            _ => None,
        }
    }
}

impl From<Topic> for Subject {
    fn from(topic: Topic) -> Self {
        match topic.kind {
            TopicKind::Game => Self::Game(super::game::key(topic.id)),
            TopicKind::Tournament => Self::Tournament(topic.id),
            TopicKind::Club => Self::Club(topic.id),
        }
    }
}

impl OutboxRow {
    pub fn about(&self) -> Option<Subject> {
        Subject::read(&self.subject, &self.subject_id)
    }

    /// The key of its game, if it is about one.
    pub fn game(&self) -> Option<i64> {
        if let Subject::Game(key) = self.about()? { Some(key) } else { None }
    }
}

/// What a mail needs that no game can tell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MailDetail {
    pub language: Option<String>,
    /// Why a reply did nothing.
    pub answer: Option<String>,
    /// What else the reply's writer must know.
    pub remark: Option<String>,
    /// Whether the answer asks to confirm a proposal.
    pub is_question: bool,
    /// How much time was given.
    pub seconds: Option<u32>,
    /// Whether the move declined the reader's offer of a draw.
    pub declines_draw: bool,
    /// The client and the person that typed the address, where no place has that address.
    pub client: Option<[u8; 8]>,
    pub typing_person: Option<[u8; 8]>,
    /// The person whom a mail to an address is about.
    pub asker: Option<[u8; 16]>,
    /// Whether the mail tells an address that one of its people has replaced their links.
    pub is_rotation: bool,
    /// A mail to the server's own address, for the operator.
    pub passed_on: Option<PassedOn>,
    /// When the address will be forgotten, in milliseconds.
    pub forget_at: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassedOn {
    pub from: Option<String>,
    pub subject: String,
    pub text: String,
}

impl MailDetail {
    pub fn typed_by(typist: Option<Typist>) -> Self {
        let (client, person) = (typist.map(|it| it.client), typist.and_then(|it| it.person));
        Self { client: client.map(|it| it.0), typing_person: person.map(|it| it.0), ..Self::default() }
    }

    pub fn typist(&self) -> Option<Typist> {
        Some(Typist { person: self.typing_person.map(Pseudonym), ..Typist::anonymous(Pseudonym(self.client?)) })
    }

    pub fn to_json(&self) -> String {
        to_json(self)
    }

    pub fn of(mail: &OutboxRow) -> Self {
        mail.detail.as_deref().and_then(|json| from_json("mail detail", json).ok()).unwrap_or_default()
    }
}
