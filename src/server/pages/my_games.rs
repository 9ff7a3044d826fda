//! The ways into a home for somebody who has no link to one: a mail, a new player, or what the browser remembers.

use askama::Template;

use super::form::Form;
use super::frame::Frame;
use super::game_list::{self, GameEntry};
use super::{Page, PageRequest, PageRoute, browser, go_to, home};
use crate::app::home::MySeat;
use crate::app::{App, games, my_games, players};
use crate::domain::game::Occupant;
use crate::domain::refusal::{Code, Refusal};
use crate::text::{Phrase, instant, phrase};

pub fn routes() -> Vec<PageRoute> {
    vec![
        PageRoute::form("/my-games", ask, show),
        PageRoute::form("/remembered", remembered, show),
        PageRoute::form("/p", create, show),
    ]
}

#[derive(Template)]
#[template(path = "pages/home/ask.html")]
struct AskPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    done: Option<Phrase>,
    /// Tells a script to forget too.
    is_forgotten: bool,
    entries: Vec<GameEntry>,
    /// Remembered tokens that will never work again, separated by commas.
    dead: String,
}

impl<'a> AskPage<'a> {
    fn new(frame: &'a Frame, form: &'a Form) -> Self {
        Self { frame, form, done: None, is_forgotten: false, entries: Vec::new(), dead: String::new() }
    }
}

pub fn ask_page(frame: &Frame, form: &Form) -> Page {
    frame.render(&AskPage::new(frame, form))
}

async fn show(app: &App, request: &PageRequest) -> Page {
    let (query, frame) = (Form::of_query(request), Frame::new(request));
    let kept = browser::kept(app, request).await?.map(|player| player.grant().into());
    let link = kept.or(browser::visited(app, request).await?.map(|(link, _)| link));
    let is_asking = request.posted().is_some() || ["ask", "asked", "erased"].iter().any(|flag| query.has(flag));
    if let Some(link) = link.filter(|_| !is_asking) {
        return go_to(home::path(app, link));
    }
    let done = match () {
        () if query.has("asked") => Some(my_games::acknowledgement(app)),
        () if query.has("erased") => Some(phrase!("my-games-erased")),
        () => query.has("forgotten").then(|| phrase!("home-forgotten")),
    };
    // A link to this page must not be enough to wipe what the browser remembers.
    let is_forgotten = query.has("forgotten") && browser::has_just_forgotten(request);
    frame.render(&AskPage { done, is_forgotten, ..AskPage::new(&frame, request.form()) })
}

async fn ask(app: &App, request: &PageRequest) -> Page {
    let frame = Frame::new(request);
    let player = Occupant { language: Some(frame.language), ..request.form().player("")? };
    my_games::ask(app, request.client(), &player).await?;
    go_to(format!("{}/my-games?asked", frame.root))
}

/// A player with no address, unless the browser has one.
async fn create(app: &App, request: &PageRequest) -> Page {
    browser::check_own_form(request)?;
    let who = Occupant { time_zone: request.form().time_zone(), ..Occupant::default() };
    let player = match browser::kept(app, request).await? {
        Some(player) => player,
        None => players::create(app, request.client(), &who).await?,
    };
    Ok(browser::keep(app, go_to(home::path(app, player.grant()))?, player.grant()))
}

/// The games of the tokens that a script has sent.
async fn remembered(app: &App, request: &PageRequest) -> Page {
    let (form, frame) = (request.form(), Frame::new(request));
    let tokens = form.list("tokens");
    let (mut seats, mut dead) = (Vec::new(), Vec::new());
    for (token, found) in tokens.iter().zip(games::look_up(app, request.client(), &tokens).await?) {
        match found {
            Ok((grant, visit)) => seats.extend(visit.viewer.side().map(|side| MySeat { grant, side, visit })),
            Err(Refusal { code: Code::NotFound | Code::LinkRevoked, .. }) => dead.push(token.as_str()),
            Err(_) => {}
        }
    }
    seats.sort_by_key(|seat| {
        let game = seat.game();
        let finished = game.end.map(|end| std::cmp::Reverse(end.at));
        (finished, !game.is_turn_of(seat.side), game.expiry().is_none(), game.expiry(), game.last_moved_at())
    });
    frame.render(&AskPage {
        entries: game_list::entries(app, &frame, &seats),
        dead: dead.join(","),
        ..AskPage::new(&frame, form)
    })
}
