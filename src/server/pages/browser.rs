//! Whose browser this is. A cookie keeps one player's link, so that neither a script nor an account is needed.

use actix_web::HttpResponse;
use actix_web::http::header::{self, HeaderValue};

use super::{Page, PageRequest};
use crate::app::home::{self, Habits, HomeLink};
use crate::app::{App, IssuedLinks, players};
use crate::domain::game::{Grant, Notifications, Occupant};
use crate::domain::player::{Player, PlayerGrant, PlayerId};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// Only a form of this site sets it. If a link could, its sender would get every game that the browser then starts.
const KEPT: &str = "penpawn-player";
/// The home that was opened last, until the browser is closed. It only leads to games, and is never given any.
const VISITED: &str = "penpawn-visit";

/// Tells the next page that the others were just removed, so that its script forgets too.
const FORGOTTEN: &str = "penpawn-forgotten";

pub enum Life {
    Lasting,
    Moment,
    UntilClosed,
    Over,
}

pub fn cookie<'a>(request: &'a PageRequest, name: &str) -> Option<&'a str> {
    let lines = request.headers().get_all(header::COOKIE);
    let mut cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    str::from_utf8(cookies.find_map(|cookie| cookie.trim_ascii().strip_prefix(name.as_bytes())?.strip_prefix(b"="))?)
        .ok()
}

pub fn set_cookie(app: &App, mut response: HttpResponse, name: &str, value: &str, life: Life) -> HttpResponse {
    let path = Some(app.links.prefix()).filter(|root| !root.is_empty()).unwrap_or("/");
    // 400 days is the most that browsers grant.
    let age = match life {
        Life::Lasting => "; Max-Age=34560000",
        Life::UntilClosed => "",
        Life::Moment => "; Max-Age=30",
        Life::Over => "; Max-Age=0",
    };
    let secure = if app.links.base().starts_with("https:") { "; Secure" } else { "" };
    if let Ok(line) = HeaderValue::try_from(format!("{name}={value}; Path={path}{age}; SameSite=Lax; HttpOnly{secure}"))
    {
        response.headers_mut().append(header::SET_COOKIE, line);
    }
    response
}

/// Whether a form was sent from one of our pages. A text browser says nothing, and runs no other site's scripts.
fn is_own_form(request: &PageRequest) -> bool {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    match (header("sec-fetch-site"), header("origin")) {
        (Some(site), _) => matches!(site, "same-origin" | "none"),
        (None, Some(origin)) => {
            let links = &request.app().links;
            links.base().strip_suffix(links.prefix()) == Some(origin)
                || origin.split_once("://").map(|(_, host)| host) == header("host")
        }
        (None, None) => true,
    }
}

pub fn check_own_form(request: &PageRequest) -> Result<(), Refusal> {
    is_own_form(request).then_some(()).ok_or_else(|| Code::NotAllowed.because(phrase!("form-from-elsewhere")))
}

/// `None` for a link that no longer works.
fn if_working<T>(opened: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
    match opened {
        Err(refusal) if refusal.code == Code::LinkRevoked => Ok(None),
        opened => opened.map(Some),
    }
}

pub async fn kept(app: &App, request: &PageRequest) -> Result<Option<Player>, Refusal> {
    let Some(grant) = cookie(request, KEPT).and_then(|token| app.links.signer.verify_player(token)) else {
        return Ok(None);
    };
    if_working(players::open(app, grant).await)
}

pub fn keeps(request: &PageRequest, grant: PlayerGrant) -> bool {
    cookie(request, KEPT).and_then(|token| request.app().links.signer.verify_player(token)) == Some(grant)
}

pub async fn habits(app: &App, request: &PageRequest) -> Result<Habits, Refusal> {
    match kept(app, request).await? {
        Some(player) => home::habits(app, &player).await,
        None => Ok(Habits::default()),
    }
}

/// The home that was opened last in this browser, if its link still works.
pub async fn visited(app: &App, request: &PageRequest) -> Result<Option<(HomeLink, PlayerId)>, Refusal> {
    let signer = &app.links.signer;
    let read =
        |token| signer.verify_player(token).map(HomeLink::from).or(signer.verify_owner(token).map(HomeLink::from));
    let Some(link) = cookie(request, VISITED).and_then(read) else { return Ok(None) };
    Ok(if_working(link.open(app).await)?.map(|(id, _)| (link, id)))
}

/// Everybody whose games this browser may open.
pub async fn homes(app: &App, request: &PageRequest) -> Result<Vec<PlayerId>, Refusal> {
    let (kept, visited) = (kept(app, request).await?, visited(app, request).await?);
    let mut homes: Vec<_> = kept.map(|player| player.id).into_iter().chain(visited.map(|(_, id)| id)).collect();
    homes.dedup();
    Ok(homes)
}

pub fn keep(app: &App, response: HttpResponse, grant: PlayerGrant) -> HttpResponse {
    set_cookie(app, response, KEPT, &app.links.signer.sign_player(grant), Life::Lasting)
}

pub fn note_visit(app: &App, response: HttpResponse, token: &str) -> HttpResponse {
    set_cookie(app, response, VISITED, token, Life::UntilClosed)
}

pub fn forget(app: &App, response: HttpResponse) -> HttpResponse {
    let response = set_cookie(app, response, FORGOTTEN, "1", Life::Moment);
    [KEPT, VISITED].into_iter().fold(response, |response, name| set_cookie(app, response, name, "", Life::Over))
}

pub fn has_just_forgotten(request: &PageRequest) -> bool {
    cookie(request, FORGOTTEN).is_some()
}

/// Whose list gets a seat that a form is about to give.
pub enum Sitter {
    Kept(Box<Player>, Option<Notifications>),
    New(Box<Occupant>),
    Nobody,
}

impl Sitter {
    pub async fn of(app: &App, request: &PageRequest, who: &Occupant) -> Result<Self, Refusal> {
        if !is_own_form(request) {
            return Ok(Self::Nobody);
        }
        let Some(player) = kept(app, request).await? else {
            return Ok(Self::New(Box::new(Occupant { name: who.name.clone(), ..Occupant::default() })));
        };
        let notifications = players::with_mail_choice(app, &player, who.clone()).await?.notifications;
        Ok(Self::Kept(Box::new(player), notifications))
    }

    /// The name and the address stay as they were typed.
    pub fn hold(&self, who: Occupant) -> Occupant {
        let Self::Kept(player, notifications) = self else { return who };
        let (language, time_zone) =
            (player.language.clone().or(who.language), who.time_zone.or(player.time_zone.clone()));
        player.hold(Occupant { language, time_zone, notifications: *notifications, ..who })
    }

    /// As `seated`, for the link to a tournament or a club, which `hold` gives to the new player.
    pub async fn entered<T>(
        self,
        request: &PageRequest,
        page: Page,
        hold: impl AsyncFnOnce(PlayerId) -> Result<T, Refusal>,
    ) -> Page {
        let (Self::New(who), app) = (self, request.app()) else { return page };
        let Ok(player) = players::create(app, request.client(), &who).await else { return page };
        if hold(player.id).await.is_ok() { Ok(keep(app, page?, player.grant())) } else { page }
    }

    /// Gives a browser that has no player one, with the seats. The game stands whatever comes of that.
    pub async fn seated(self, app: &App, issued: &IssuedLinks, page: Page) -> Page {
        let (Self::New(who), Ok(_)) = (self, &page) else { return page };
        let seats: Vec<Grant> = issued.others.iter().chain([&issued.own]).copied().collect();
        let made = async {
            let player = players::create_for_seat(app, &who).await?;
            for seat in seats.into_iter().filter(|seat| seat.role.viewer().side().is_some()) {
                players::hold_as_occupant(app, player.id, seat).await?;
            }
            Ok::<_, Refusal>(player.grant())
        };
        match made.await {
            Ok(grant) => Ok(keep(app, page?, grant)),
            Err(_) => page,
        }
    }
}
