//! How a tournament is played.

use jiff::Timestamp;

use crate::domain::game::{Courtesies, DAY, OnTimeout, Terms, TimeControl, check_seconds};
use crate::domain::refusal::Refusal;
use crate::rules::{Family, History};
use crate::text::{Phrase, excerpt, phrase};

/// The most players in a Swiss, and so in any tournament.
pub const MAX_PLAYERS: usize = 500;
const MAX_ROUNDS: u32 = 24;
const MAX_DELAY: u32 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    pub variant: String,
    /// `None` is the usual start, or a random one where the variant has many.
    pub fen: Option<String>,
    pub move_limit: Option<u32>,
    pub tablebase_claims: bool,
    pub terms: Terms,
    pub courtesies: Courtesies,
    pub system: System,
    pub tiebreaks: Vec<Tiebreak>,
    pub closes_at: Option<Timestamp>,
    /// In a Swiss: how long after its start each round closes.
    pub round_seconds: Option<u32>,
    /// The public sees a running game with a delay of this many moves of each side.
    pub delay_moves: u32,
    /// The number of players at which the sign-up link stops taking entries.
    pub max_players: Option<u32>,
    pub needs_approval: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    RoundRobin {
        cycles: u32,
    },
    /// Two players, with colours in turn.
    Match {
        games: u32,
    },
    TeamMatch {
        cycles: u32,
    },
    Swiss {
        rounds: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    Wins,
    SonnebornBerger,
    DirectEncounter,
    Koya,
    Buchholz,
    BuchholzCut1,
}

impl System {
    pub const IDS: [&str; 4] = ["round-robin", "swiss", "team-match", "match"];

    /// A refusal names the field.
    pub fn parse(id: Option<&str>, cycles: Option<u32>, rounds: Option<u32>) -> Result<Self, Refusal> {
        let id = id.unwrap_or("round-robin");
        let unused =
            |field| Err(Refusal::invalid(field, phrase!("tournament-field-unused", field = field, system = id)));
        let counted = |field, count: Option<u32>, most| {
            let refusal = || Refusal::invalid(field, phrase!("tournament-count-range", field = field, most = most));
            count.filter(|count| (1..=most).contains(count)).ok_or_else(refusal)
        };
        match id {
            "round-robin" | "team-match" if rounds.is_some() => unused("rounds"),
            "round-robin" => Ok(Self::RoundRobin { cycles: counted("cycles", cycles.or(Some(1)), 2)? }),
            "team-match" => Ok(Self::TeamMatch { cycles: counted("cycles", cycles.or(Some(2)), 2)? }),
            "swiss" | "match" if cycles.is_some_and(|cycles| cycles != 1) => unused("cycles"),
            "swiss" => Ok(Self::Swiss { rounds: counted("rounds", rounds, MAX_ROUNDS)? }),
            "match" => Ok(Self::Match { games: counted("rounds", rounds.or(Some(2)), MAX_ROUNDS)? }),
            _ => Err(Refusal::invalid(
                "system",
                phrase!("tournament-unknown-choice", text = excerpt(id), known = Self::IDS.join(", ")),
            )),
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::RoundRobin { .. } => "round-robin",
            Self::Match { .. } => "match",
            Self::TeamMatch { .. } => "team-match",
            Self::Swiss { .. } => "swiss",
        }
    }

    pub fn cycles(self) -> Option<u32> {
        match self {
            Self::RoundRobin { cycles } | Self::TeamMatch { cycles } => Some(cycles),
            Self::Match { .. } | Self::Swiss { .. } => None,
        }
    }

    /// Returns the number of rounds, for the systems in which it is chosen and does not follow from the field.
    pub fn rounds(self) -> Option<u32> {
        match self {
            Self::Match { games: rounds } | Self::Swiss { rounds } => Some(rounds),
            Self::RoundRobin { .. } | Self::TeamMatch { .. } => None,
        }
    }

    pub fn is_swiss(self) -> bool {
        matches!(self, Self::Swiss { .. })
    }

    pub fn max_players(self) -> usize {
        match self {
            Self::RoundRobin { .. } => 40,
            Self::Match { .. } => 2,
            Self::TeamMatch { .. } | Self::Swiss { .. } => MAX_PLAYERS,
        }
    }

    pub fn describe(self) -> Phrase {
        match self {
            Self::RoundRobin { cycles: 1 } => phrase!("system-round-robin"),
            Self::RoundRobin { .. } => phrase!("system-double-round-robin"),
            Self::Match { games } => phrase!("system-match-of", count = games),
            Self::TeamMatch { .. } => phrase!("system-team-match"),
            Self::Swiss { rounds } => phrase!("system-swiss-of", count = rounds),
        }
    }

    /// Returns the tie-breaks that are `named`, or else the system's usual ones.
    pub fn tiebreaks(self, named: Option<&[String]>) -> Result<Vec<Tiebreak>, Refusal> {
        use Tiebreak::*;
        let (usual, others): (&[Tiebreak], &[Tiebreak]) = match self {
            Self::Swiss { .. } => (&[BuchholzCut1, Buchholz, SonnebornBerger, Wins], &[]),
            Self::RoundRobin { .. } => (&[Wins, SonnebornBerger, DirectEncounter], &[Koya]),
            Self::Match { .. } | Self::TeamMatch { .. } => (&[], &[Wins]),
        };
        let Some(named) = named else { return Ok(usual.into()) };
        let mut allowed = [usual, others].concat();
        let take = |name: &String| match allowed.iter().position(|tiebreak| tiebreak.id() == name) {
            Some(index) => Ok(allowed.remove(index)),
            None => {
                let known: Vec<_> = usual.iter().chain(others).map(|tiebreak| tiebreak.id()).collect();
                let why = phrase!("tournament-tiebreak-unknown", text = excerpt(name), known = known.join(", "));
                Err(Refusal::invalid("tiebreaks", why))
            }
        };
        named.iter().map(take).collect()
    }
}

impl Tiebreak {
    pub const ALL: [Self; 6] =
        [Self::Wins, Self::SonnebornBerger, Self::DirectEncounter, Self::Koya, Self::Buchholz, Self::BuchholzCut1];

    /// Returns the tie-break's name in the API and in the database.
    pub fn id(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::SonnebornBerger => "sonneborn_berger",
            Self::DirectEncounter => "direct_encounter",
            Self::Koya => "koya",
            Self::Buchholz => "buchholz",
            Self::BuchholzCut1 => "buchholz_cut1",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tiebreak| tiebreak.id() == id)
    }

    pub fn name(self) -> Phrase {
        phrase!("tiebreak-name", id = self.id())
    }

    /// Returns the short name for the head of a column.
    pub fn short_name(self) -> Phrase {
        phrase!("tiebreak-short-name", id = self.id())
    }

    pub fn explanation(self) -> Phrase {
        phrase!("tiebreak-explanation", id = self.id())
    }
}

impl Format {
    pub const USUAL_CLOCK: TimeControl = TimeControl::PerMove { seconds: 3 * DAY };

    /// Returns a format with no extras. `keeps_start` is false where each pair is to get a random start position.
    pub fn new(start: &History, keeps_start: bool, terms: Terms, system: System) -> Self {
        Self {
            variant: start.info().id.into(),
            fen: keeps_start.then(|| start.start_fen().into()),
            move_limit: start.unusual_move_limit(),
            tablebase_claims: start.options().tablebase_claims,
            terms,
            courtesies: Courtesies::default(),
            system,
            tiebreaks: system.tiebreaks(None).unwrap_or_default(),
            closes_at: None,
            round_seconds: None,
            delay_moves: 0,
            max_players: None,
            needs_approval: false,
        }
    }

    pub(super) fn check(&self, now: Timestamp) -> Result<(), Refusal> {
        if self.terms.on_timeout == OnTimeout::Claim {
            return Err(Refusal::invalid("on_timeout", phrase!("tournament-clock-must-end")));
        }
        if self.delay_moves > MAX_DELAY {
            return Err(Refusal::invalid("delay_moves", phrase!("tournament-delay-range", most = MAX_DELAY)));
        }
        if let Some(seconds) = self.round_seconds {
            check_seconds("round_seconds", seconds, 1)?;
            if !self.system.is_swiss() {
                let why = phrase!("tournament-field-unused", field = "round_seconds", system = self.system.id());
                return Err(Refusal::invalid("round_seconds", why));
            }
        }
        self.check_closing(now)?;
        self.check_max_players()
    }

    pub(super) fn check_closing(&self, now: Timestamp) -> Result<(), Refusal> {
        let is_past = self.closes_at.is_some_and(|closes_at| closes_at <= now);
        if is_past { Err(Refusal::invalid("closes_at", phrase!("tournament-closing-past"))) } else { Ok(()) }
    }

    pub(super) fn check_max_players(&self) -> Result<(), Refusal> {
        let most = self.system.max_players();
        match self.max_players {
            Some(count) if !(2..=most).contains(&(count as usize)) => {
                Err(Refusal::invalid("max_players", phrase!("tournament-limit-range", most = most)))
            }
            _ => Ok(()),
        }
    }

    /// Returns the points that a win is shown as. Xiangqi scores 2, 1 and 0.
    pub fn points_for_a_win(&self) -> u32 {
        match crate::rules::variant(Some(&self.variant)).map(|variant| variant.info().family) {
            Ok(Family::Xiangqi) => 2,
            Ok(Family::Western | Family::Shogi) | Err(_) => 1,
        }
    }

    /// Describes the format, as in "Chess · Double round-robin · 3 days a move".
    pub fn describe(&self) -> Phrase {
        let variant = crate::rules::variant(Some(&self.variant)).map(|variant| variant.info().name());
        phrase!(
            "tournament-format",
            variant = variant.unwrap_or_else(|why| why),
            system = self.system.describe(),
            clock = self.terms.time_control.describe()
        )
    }
}
