//! Searching a home, and the scores against its opponents.

use crate::app::App;
use crate::app::people::home::MySeat;
use crate::app::people::home::archive::{self, Cursor, Filter};
use crate::app::people::home::catalogue::{OwnResult, Score};
use crate::domain::names::Name;
use crate::domain::people::Resident;
use crate::domain::refusal::Refusal;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::href::Href;
use crate::text::{excerpt, phrase};

const FIELDS: [&str; 3] = ["q", "state", "variant"];
/// The values of `state`, each with the id of its label.
pub const STATES: [(&str, &str); 5] = [
    ("ongoing", "home-running"),
    ("finished", "home-finished"),
    ("win", "score-wins"),
    ("draw", "score-draws"),
    ("loss", "score-losses"),
];
/// How many opponents a home shows unasked, and how many a search does.
const FEW_OPPONENTS: usize = 8;
const MANY_OPPONENTS: usize = 100;

pub struct Found {
    pub seats: Vec<MySeat>,
    pub next: Option<Href>,
}

pub fn is_asked(query: &Form) -> bool {
    FIELDS.iter().chain(&["cursor"]).any(|field| !query.text(field).trim().is_empty())
}

/// `home` is the path of the home's page.
pub async fn find(app: &App, resident: &Resident, query: &Form, home: &str) -> Result<Found, Refusal> {
    let mut filter = Filter::new(query.get("variant"), query.get("q"))?;
    match query.text("state") {
        "" => {}
        state @ ("ongoing" | "finished") => filter.is_finished = Some(state == "finished"),
        "win" => filter.result = Some(OwnResult::Win),
        "draw" => filter.result = Some(OwnResult::Draw),
        "loss" => filter.result = Some(OwnResult::Loss),
        other => return Err(Refusal::invalid("state", phrase!("form-no-such-choice", text = excerpt(other)))),
    }
    let page = archive::page(app, resident, &filter, query.get("cursor").map(Cursor::parse).transpose()?).await?;
    let asked = FIELDS.into_iter().fold(Href::new(home.into()), |href, field| href.with(field, query.text(field)));
    Ok(Found { seats: page.seats, next: page.next.map(|next| asked.with("cursor", next)) })
}

#[derive(Default)]
pub struct Scores {
    pub opponents: Vec<(Name, Score)>,
    /// Whether a search would show more.
    pub has_more: bool,
}

/// The scores against the opponents that a search names, or else against the most frequent ones.
pub async fn scores(app: &App, resident: &Resident, query: &Form) -> Result<Scores, Refusal> {
    let is_search = is_asked(query) || query.has("opponents");
    // The home's first page does not wait for thousands of games to be read.
    if !is_search && !archive::is_at_hand(app, resident).await? {
        return Ok(Scores { opponents: Vec::new(), has_more: true });
    }
    let count = if query.has("opponents") { MANY_OPPONENTS } else { FEW_OPPONENTS };
    let mut opponents = archive::opponents(app, resident, query.text("q"), 0, count + 1).await?;
    let has_more = opponents.len() > count && count == FEW_OPPONENTS;
    opponents.truncate(count);
    Ok(Scores { opponents, has_more })
}
