//! A home: all of somebody's games, under their lasting link or one that was mailed.

mod settings;

use askama::Template;
use jiff::Timestamp;

use super::channels::PushOffer;
use super::form::Form;
use super::frame::Frame;
use super::game_list::{self, GameEntry};
use super::tournament::Listing;
use super::{Page, PageRequest, PageRoute, browser, go_to, my_games};
use crate::app::home::{self, Home, HomeLink};
use crate::app::{App, forgetting, players};
use crate::domain::player::Player;
use crate::domain::refusal::{Code, Refusal};
use crate::text::{Phrase, Zone, instant, phrase};

pub fn routes() -> Vec<PageRoute> {
    vec![
        PageRoute::form("/p/{token}", change, show),
        PageRoute::form("/p/{token}/settings", settings::change, settings::show),
        PageRoute::form("/my-games/{token}", change, show),
    ]
}

/// The first step of the link's routes, and its token.
fn steps(app: &App, link: HomeLink) -> ([&'static str; 2], String) {
    match link {
        HomeLink::Mailed(grant) => (["my-games", "my-games"], app.links.signer.sign_owner(grant)),
        HomeLink::Player(grant) => (["p", "players"], app.links.signer.sign_player(grant)),
    }
}

pub fn path(app: &App, link: impl Into<HomeLink>) -> String {
    let ([page, _], token) = steps(app, link.into());
    format!("{}/{page}/{token}", app.links.prefix())
}

pub fn api_path(app: &App, link: impl Into<HomeLink>) -> String {
    let ([_, api], token) = steps(app, link.into());
    format!("{}/api/v1/{api}/{token}", app.links.prefix())
}

fn link_of(request: &PageRequest) -> Result<HomeLink, Refusal> {
    request.verified(|signer, token| {
        signer.verify_player(token).map(HomeLink::from).or(signer.verify_owner(token).map(HomeLink::from))
    })
}

/// The player of the page's link, and a frame in their language.
pub async fn open(app: &App, request: &PageRequest) -> Result<(Player, Frame), Refusal> {
    let player = players::open(app, request.player_grant()?).await?;
    let frame = Frame::new(request).for_seat(&path(app, player.grant()), player.language.as_ref());
    Ok((player, frame))
}

#[derive(Template)]
#[template(path = "pages/home/games.html")]
struct HomePage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    mine: &'a Home,
    /// `None` under a mailed link, which has `expires_at`.
    player: Option<&'a Player>,
    expires_at: Option<Timestamp>,
    /// That the address will be forgotten.
    notice: Option<Phrase>,
    waiting: usize,
    entries: Vec<GameEntry>,
    /// Its tournaments and clubs.
    events: Vec<Listing>,
    action: String,
    api: String,
    page: u32,
    is_kept: bool,
    /// The browser's own home, if this is another.
    other_home: Option<String>,
    can_join: bool,
    push: Option<PushOffer>,
    /// What the last form did.
    done: Vec<String>,
}

impl HomePage<'_> {
    fn owner(&self) -> Option<&str> {
        let name = self.player.and_then(|player| player.name.as_ref()).map(|name| name.as_str());
        self.mine.address.as_ref().map(|address| address.as_str()).or(name)
    }
}

async fn page(app: &App, request: &PageRequest, done: &[Phrase]) -> Page {
    let (link, form) = (link_of(request)?, request.form());
    let page = Form::of_query(request).number("page")?.unwrap_or(1);
    let mine = match home::list(app, link, page).await {
        Err(refusal) if refusal.code == Code::LinkRevoked => {
            return my_games::ask_page(&Frame::new(request).refusing(refusal), form);
        }
        mine => mine?,
    };
    let expires_at = if let HomeLink::Mailed(grant) = link { Some(grant.expires_at) } else { None };
    let player = mine.player.as_ref().filter(|_| expires_at.is_none());
    let action = path(app, link);
    let frame = match player {
        Some(player) => Frame::new(request).for_seat(&action, player.language.as_ref()),
        None => Frame::new(request),
    };
    let (kept, other) = match browser::kept(app, request).await? {
        Some(kept) if kept.id == mine.id => (Some(kept), None),
        other => (None, other),
    };
    let forget_at = forgetting::notice_for(app, mine.id).await?;
    let entries = game_list::entries(app, &frame, &mine.seats);
    let response = frame.render(&HomePage {
        frame: &frame,
        form,
        mine: &mine,
        player,
        expires_at,
        notice: forget_at.map(|at| phrase!("forget-address", at = Zone::default().date(at))),
        waiting: entries.iter().filter(|entry| entry.is_waiting()).count(),
        entries,
        events: if page == 1 { Listing::of_home(app, &frame, mine.id).await? } else { Vec::new() },
        action,
        api: api_path(app, link),
        page,
        is_kept: kept.is_some(),
        other_home: other.as_ref().map(|other| path(app, other.grant())),
        can_join: other.is_some_and(|other| other.address.is_none() || mine.address.is_none()),
        push: match player {
            Some(player) => PushOffer::new(app, player).await?,
            None => None,
        },
        done: done.iter().map(|line| frame.say(line)).collect(),
    })?;
    Ok(match kept {
        // Anew, so that the cookie lasts for as long as it is used.
        Some(kept) => browser::keep(app, response, kept.grant()),
        None => browser::note_visit(app, response, &steps(app, link).1),
    })
}

pub async fn show(app: &App, request: &PageRequest) -> Page {
    page(app, request, &[]).await
}

async fn change(app: &App, request: &PageRequest) -> Page {
    let (link, form) = (link_of(request)?, request.form());
    match (form.text("action"), link) {
        (action @ ("keep" | "join"), _) => keep(app, request, link, action == "join").await,
        ("add", HomeLink::Player(grant)) => {
            players::add_seats(app, request.client(), grant, &form.list("tokens")).await?;
            go_to(path(app, link))
        }
        ("forget", _) => settings::forget(app, request),
        ("erase", _) => settings::erase(app, request, link).await,
        // Sending any of these twice does no harm, so the answer is the page itself, with what came of it.
        _ => page(app, request, &settings::change_all_games(app, form, link).await?).await,
    }
}

/// Makes this home the browser's. With `joins`, the games of its earlier one come along.
async fn keep(app: &App, request: &PageRequest, link: HomeLink, joins: bool) -> Page {
    browser::check_own_form(request)?;
    let mut player = match link {
        HomeLink::Mailed(grant) => players::of_address(app, grant).await?,
        HomeLink::Player(grant) => players::open(app, grant).await?,
    };
    if let Some(mut earlier) = browser::kept(app, request).await?.filter(|_| joins) {
        // The link that was opened stays, since another device has it, unless only the other has an address.
        if player.address.is_none() && earlier.address.is_some() {
            std::mem::swap(&mut player, &mut earlier);
        }
        players::join(app, player.grant(), earlier.grant()).await?;
    }
    Ok(browser::keep(app, go_to(path(app, player.grant()))?, player.grant()))
}
