//! A game, a tournament or a club, as what a mail is about or what the operator acts on.

use std::fmt;

use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopicKind {
    Game,
    Tournament,
    Club,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic {
    pub kind: TopicKind,
    pub id: Uuid,
}

impl TopicKind {
    /// A kind's index here is part of the links that report mail.
    pub const ALL: [Self; 3] = [Self::Game, Self::Tournament, Self::Club];

    pub fn id(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Tournament => "tournament",
            Self::Club => "club",
        }
    }

    pub fn with(self, id: Uuid) -> Topic {
        Topic { kind: self, id }
    }
}

impl Topic {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, id) = text.split_once('/')?;
        Some(TopicKind::ALL.into_iter().find(|known| known.id() == kind)?.with(id.parse().ok()?))
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.kind.id(), self.id)
    }
}
