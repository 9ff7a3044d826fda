//! A tournament that is to be created.

use uuid::Uuid;

use crate::app::shared::positions::Setup;
use crate::domain::club::ClubGrant;
use crate::domain::game::Terms;
use crate::domain::names::Name;
use crate::domain::people::Newcomer;
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Entry, Format, System};
use crate::text::phrase;

#[derive(Clone)]
pub struct Plan {
    pub name: Name,
    pub format: Format,
    /// The organiser. In a club, what is left out is taken from the club's organiser.
    pub organiser: Newcomer,
    /// The entrants. `None` means the club's members, or nobody if there is no club.
    pub entries: Option<Vec<Entry>>,
    pub club: Option<ClubGrant>,
    pub starts: bool,
    /// For a next season: the tournament that must still be its club's latest.
    pub follows: Option<Uuid>,
}

/// Builds a format with every optional setting at its default.
pub fn format(setup: Setup<'_>, terms: Option<Terms>, system: System) -> Result<Format, Refusal> {
    let terms = terms.ok_or_else(|| Refusal::invalid("clock", phrase!("tournament-needs-clock")))?;
    let start = setup.history(Some(0))?;
    if let Some(outcome) = start.judge().outcome() {
        return Err(Code::InvalidPosition.because(phrase!("game-is-over", outcome = start.describe(outcome))));
    }
    let keeps_start = setup.start_number.is_some() || setup.names_a_position();
    Ok(Format::new(&start, keeps_start, terms, system))
}
