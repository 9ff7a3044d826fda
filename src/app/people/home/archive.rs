//! All of a person's games by age. No move changes that order, so paging through it skips none.

use std::fmt;

use super::{MySeat, PAGE, load};
use crate::app::{App, unavailable};
use crate::domain::people::Resident;
use crate::domain::refusal::Refusal;
use crate::rules::{Outcome, Side};
use crate::store::format::people::home_keys;
use crate::text::phrase;

/// How many games one request looks at, so that a filter which matches few games costs no more than a few pages.
const LOOKED_AT: usize = 500;

/// The seat after which a list goes on.
#[derive(Clone, Debug)]
pub struct Cursor {
    created_at: i64,
    game: i64,
    side: Side,
}

impl Cursor {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let read = || {
            let [created_at, game, side] = text.splitn(3, '_').collect::<Vec<_>>()[..] else { return None };
            Some(Self { created_at: created_at.parse().ok()?, game: game.parse().ok()?, side: Side::from_id(side)? })
        };
        read().ok_or_else(|| Refusal::invalid("cursor", phrase!("cursor-unreadable")))
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}_{}", self.created_at, self.game, self.side.id())
    }
}

/// How a game has ended for the person whose list it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnResult {
    Win,
    Draw,
    Loss,
}

impl OwnResult {
    /// Returns a side's result, or `None` for an aborted game.
    fn of(outcome: Outcome, side: Side) -> Option<Self> {
        let by_winner = |winner| if winner == side { Self::Win } else { Self::Loss };
        outcome.result().map(|_| outcome.winner.map_or(Self::Draw, by_winner))
    }
}

#[derive(Default)]
pub struct Filter {
    pub is_finished: Option<bool>,
    pub variant: Option<&'static str>,
    pub result: Option<OwnResult>,
    /// Part of the opponent's, the event's or the opening's name, in any case.
    pub words: Option<String>,
}

impl Filter {
    fn fits(&self, seat: &MySeat) -> bool {
        let game = seat.game();
        let names = [
            game.seat(!seat.side).name().map(|name| name.as_str()),
            game.fixture().map(|fixture| fixture.name.as_str()),
            game.history.opening().map(|opening| opening.name),
        ];
        let has_words = |words: &String| {
            names.into_iter().flatten().any(|name| name.to_lowercase().contains(&words.trim().to_lowercase()))
        };
        self.variant.is_none_or(|variant| variant == game.history.info().id)
            && self
                .result
                .is_none_or(|result| game.counted_outcome().and_then(|it| OwnResult::of(it, seat.side)) == Some(result))
            && self.words.as_ref().filter(|words| !words.trim().is_empty()).is_none_or(has_words)
    }
}

pub struct Page {
    pub seats: Vec<MySeat>,
    /// Where the next page starts, or `None` on the last page.
    pub next: Option<Cursor>,
}

pub async fn page(app: &App, resident: &Resident, filter: &Filter, after: Option<Cursor>) -> Result<Page, Refusal> {
    app.admit().await?;
    let [person, address] = home_keys(&resident.person);
    let before = after.map_or((i64::MAX, 0, ""), |after| (after.created_at, after.game, after.side.id()));
    let listed =
        app.store.seats_by_age([&person, &address], before, LOOKED_AT as i64 + 1).await.map_err(unavailable)?;
    let (mut seats, mut last) = (Vec::new(), None);
    for (index, (created_at, listed)) in listed.into_iter().enumerate() {
        if seats.len() == PAGE as usize || index == LOOKED_AT {
            return Ok(Page { seats, next: last });
        }
        if filter.is_finished.is_none_or(|is_finished| is_finished == listed.is_finished) {
            seats.extend(load(app, resident, &listed).await?.filter(|seat| filter.fits(seat)));
        }
        last = Side::from_id(&listed.side).map(|side| Cursor { created_at, game: listed.game, side }).or(last);
    }
    Ok(Page { seats, next: None })
}
