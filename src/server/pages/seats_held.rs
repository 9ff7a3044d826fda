//! What a game's page knows from the browser's player: the seats that they have here, and their next game.

use askama::Template;

use super::frame::Frame;
use super::game::{self, Table};
use super::game_list::GameEntry;
use super::{Page, PageRequest, PageRoute, browser, go_to};
use crate::app::home::{self, Habits};
use crate::app::{App, games, players};
use crate::domain::game::{Game, Occupant, Viewer};
use crate::domain::player::PlayerId;
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::text::phrase;

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::form("/g/{token}/keep", keep, game::show)]
}

/// "Continue as Black". Without a link it is hidden, and a script that remembers one shows it.
pub struct Continuation {
    pub label: String,
    pub href: Option<String>,
    pub seat: String,
}

#[derive(Default)]
pub struct SeatsHeld {
    pub continuations: Vec<Continuation>,
    pub next_game: Option<GameEntry>,
    /// Whether the page's seat is in the list of the browser's player.
    pub is_listed: bool,
    /// For the form that accepts an invitation.
    pub habits: Habits,
}

fn continuations(app: &App, frame: &Frame, game: &Game, homes: &[PlayerId]) -> Vec<Continuation> {
    let offer = |side| Continuation {
        label: frame.say(&phrase!("continue-as", side = game.history.info().side_name(side))),
        href: homes.iter().find_map(|&home| game.grant_of(home, side)).map(|grant| app.links.game_path(grant)),
        seat: format!("{} {}", game.id, side.id()),
    };
    Side::BOTH.into_iter().filter(|&side| game.seat(side).computer.is_none()).map(offer).collect()
}

impl SeatsHeld {
    pub async fn at(app: &App, request: &PageRequest, frame: &Frame, table: &Table) -> Result<Self, Refusal> {
        let (game, viewer) = (&table.visit.cached.game, table.visit.viewer);
        let homes = browser::homes(app, request).await?;
        let mut held = Self::default();
        let Viewer::Player(side) = viewer else {
            held.continuations = continuations(app, frame, game, &homes);
            // Whoever accepts in the inviter's own browser is somebody else.
            if viewer == Viewer::Invitation && !held.has_seat() {
                held.habits = browser::habits(app, request).await?;
            }
            return Ok(held);
        };
        held.is_listed = homes.iter().any(|&home| game.grant_of(home, side).is_some());
        for &home in homes.iter().filter(|_| table.partner.is_none() && !game.is_turn_of(side)) {
            if let Some(next) = home::next_game(app, home, game).await? {
                held.next_game = Some(GameEntry::new(app, frame, &next, None));
                break;
            }
        }
        Ok(held)
    }

    pub fn has_seat(&self) -> bool {
        self.continuations.iter().any(|offer| offer.href.is_some())
    }
}

#[derive(Template)]
#[template(path = "pages/dead-link.html")]
struct DeadLinkPage<'a> {
    frame: &'a Frame,
    title: &'static str,
    held: SeatsHeld,
}

/// For a link that was used up or replaced. It shows nothing of the game.
pub async fn dead_link(app: &App, request: &PageRequest, refusal: Refusal) -> Page {
    let cached = games::behind(app, request.grant()?).await?;
    let title = if refusal.why.id == "link-invitation-used" { "dead-invitation" } else { "dead-link" };
    let frame =
        Frame { rescued: request.form().typed(&["comment", "text", "notes"]), ..Frame::new(request).refusing(refusal) };
    let continuations = continuations(app, &frame, &cached.game, &browser::homes(app, request).await?);
    frame.render(&DeadLinkPage { frame: &frame, title, held: SeatsHeld { continuations, ..SeatsHeld::default() } })
}

/// Adds the page's seats to the browser's player, which is made if need be.
async fn keep(app: &App, request: &PageRequest) -> Page {
    browser::check_own_form(request)?;
    let table = Table::open(app, request).await?;
    let game = &table.visit.cached.game;
    let name = game.seat(game.player(table.grant)?).name.clone();
    let player = match browser::kept(app, request).await? {
        Some(player) => player,
        None => players::create(app, request.client(), &Occupant { name, ..Occupant::default() }).await?,
    };
    for seat in [table.grant].into_iter().chain(table.partner) {
        players::hold(app, player.id, seat).await?;
    }
    Ok(browser::keep(app, go_to(table.href.with("saved", 1).to_string())?, player.grant()))
}
