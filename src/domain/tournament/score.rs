//! The result of one game of a tournament.

use crate::domain::refusal::Refusal;
use crate::rules::{Outcome, Reason, Side};
use crate::text::{excerpt, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win(Side),
    Draw,
    /// The side that gets the point, if either does.
    Forfeit(Option<Side>),
}

impl Score {
    pub const ALL: [Self; 6] = [
        Self::Win(Side::White),
        Self::Draw,
        Self::Win(Side::Black),
        Self::Forfeit(Some(Side::White)),
        Self::Forfeit(Some(Side::Black)),
        Self::Forfeit(None),
    ];

    /// Returns the score's name in the API and in the database.
    pub fn id(self) -> &'static str {
        match self {
            Self::Win(Side::White) => "1-0",
            Self::Win(Side::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Forfeit(Some(Side::White)) => "+-",
            Self::Forfeit(Some(Side::Black)) => "-+",
            Self::Forfeit(None) => "--",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|score| score.id() == id)
    }

    /// A refusal is about the field `result`.
    pub fn parse(id: &str) -> Result<Self, Refusal> {
        let known = Self::ALL.map(Self::id).join(", ");
        let unknown =
            || Refusal::invalid("result", phrase!("tournament-unknown-choice", text = excerpt(id), known = known));
        Self::from_id(id).ok_or_else(unknown)
    }

    /// Returns the score for a game's outcome. A loss on time counts as a played game, not as a forfeit.
    pub fn of(outcome: Outcome) -> Self {
        match (outcome.reason, outcome.winner) {
            (Reason::Forfeit | Reason::Aborted, winner) => Self::Forfeit(winner),
            (_, Some(winner)) => Self::Win(winner),
            (_, None) => Self::Draw,
        }
    }

    /// Returns the outcome of a game to which the organiser gives this score.
    pub fn as_ruling(self) -> Outcome {
        match self {
            Self::Win(winner) => Outcome::win(winner, Reason::Adjudication),
            Self::Draw => Outcome::draw(Reason::Adjudication),
            Self::Forfeit(winner) => Outcome { winner, reason: Reason::Forfeit },
        }
    }

    /// Returns a side's score in half points.
    pub fn halves(self, side: Side) -> u32 {
        match self {
            Self::Draw => 1,
            Self::Win(winner) | Self::Forfeit(Some(winner)) if winner == side => 2,
            Self::Win(_) | Self::Forfeit(_) => 0,
        }
    }

    pub fn is_forfeit(self) -> bool {
        matches!(self, Self::Forfeit(_))
    }
}
