//! Whom a browser remembers. A cookie keeps one person's link, so that neither a script nor an account is needed.

use actix_web::HttpResponse;
use actix_web::http::header::{self, HeaderValue};

use super::{Page, PageRequest, PageRoute, go_to, my_games};
use crate::app::home::{self, Habits};
use crate::app::{App, people};
use crate::domain::people::{Person, PersonGrant, Resident};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// Only a form of this site sets it. If a link could, its sender would get every game that the browser then starts.
const KEPT: &str = "penpawn-player";
/// Tells the next page that somebody has just left, so that its script ends their push messages.
const FORGOTTEN: &str = "penpawn-forgotten";

/// Says that somebody else has used the browser since, so that "My games" does not open the remembered home unasked.
const GUEST: &str = "penpawn-guest";

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::form("/leave", leave, my_games::show)]
}

pub enum Life {
    Lasting,
    Moment,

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

        Life::Moment => "; Max-Age=10",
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
pub fn is_own_form(request: &PageRequest) -> bool {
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

fn kept_grant(request: &PageRequest) -> Option<PersonGrant> {
    request.app().links.signer.verify_player(cookie(request, KEPT)?)
}

/// `None` also if their link no longer works.
pub async fn kept(app: &App, request: &PageRequest) -> Result<Option<Person>, Refusal> {
    let Some(grant) = kept_grant(request) else { return Ok(None) };
    Ok(people::by_id(app, grant.person).await?.filter(|person| person.grant() == grant))
}

pub async fn resident(app: &App, request: &PageRequest) -> Result<Option<Resident>, Refusal> {
    let Some(person) = kept(app, request).await? else { return Ok(None) };
    people::resident(app, person).await.map(Some)
}

pub fn keeps(request: &PageRequest, grant: PersonGrant) -> bool {
    kept_grant(request) == Some(grant)
}

pub async fn habits(app: &App, request: &PageRequest) -> Result<Habits, Refusal> {
    match resident(app, request).await? {
        Some(resident) => home::habits(app, &resident).await,
        None => Ok(Habits::default()),
    }
}

/// Makes the browser remember this person, in place of any other.
pub fn keep(request: &PageRequest, response: HttpResponse, grant: PersonGrant) -> HttpResponse {
    let app = request.app();
    let response = match kept_grant(request) {
        Some(earlier) if earlier.person != grant.person => set_cookie(app, response, FORGOTTEN, "1", Life::Moment),
        _ => response,
    };
    let response = if has_had_guest(request) { set_cookie(app, response, GUEST, "", Life::Over) } else { response };
    set_cookie(app, response, KEPT, &app.links.signer.sign_player(grant), Life::Lasting)
}

pub fn note_guest(app: &App, response: HttpResponse) -> HttpResponse {
    set_cookie(app, response, GUEST, "1", Life::Lasting)
}

pub fn has_had_guest(request: &PageRequest) -> bool {
    cookie(request, GUEST) == Some("1")
}

pub fn forget(app: &App, response: HttpResponse) -> HttpResponse {
    set_cookie(app, set_cookie(app, response, FORGOTTEN, "1", Life::Moment), KEPT, "", Life::Over)
}

pub fn has_just_forgotten(request: &PageRequest) -> bool {
    cookie(request, FORGOTTEN).is_some()
}

async fn leave(app: &App, request: &PageRequest) -> Page {
    check_own_form(request)?;
    let root = app.links.prefix();
    let back = request.form().way_back(root).map_or(format!("{root}/my-games?forgotten"), str::to_owned);
    Ok(forget(app, go_to(back)?))
}
