//! The ways into a home for somebody who has no link to one: through their address, or as somebody new.

use actix_web::web::Data;
use askama::Template;

use crate::access::token::AddressGrant;
use crate::app::limits::Client;
use crate::app::people::addresses;
use crate::app::people::addresses::Proof;
use crate::app::{App, people};
use crate::domain::address::Address;
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, Person};
use crate::domain::refusal::{Code, Refusal};
use crate::server::http::{Answer, Cost, Route, Token};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::routing::routes;
use crate::server::pages::shared::{routing, who};
use crate::text::{Phrase, phrase};

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/my-games", Cost::Light, ask, show),
        routing::form("/my-games/{token}", Cost::Heavy, enter, show_people),
        routing::form("/p", Cost::Light, create, show),
        routing::form("/leave", Cost::Light, sign_out, show),
    ]
}

#[derive(Template)]
#[template(path = "pages/home/ask.html")]
struct AskPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    done: Option<Phrase>,
    /// After a guest has used the browser, the label of the button with which the remembered person says they are back.
    kept: Option<Phrase>,
}

fn about(id: &'static str, person: &Person) -> Phrase {
    who::about(id, person.name.as_ref().map(Name::as_str))
}

/// Shows the form that asks for a new link, when a link to a home or an address no longer works.
pub fn ask_again(frame: Frame, form: &Form, refusal: Refusal) -> Answer {
    if refusal.code != Code::LinkRevoked {
        return Err(refusal);
    }
    let frame = frame.refusing(refusal);
    frame.render(&AskPage { frame: &frame, form, done: None, kept: None })
}

pub async fn show(app: Data<App>, browser: Browser, frame: Frame, Query(query): Query, form: Form) -> Answer {
    let is_asking = form.posted().is_some() || ["ask", "asked", "erased"].iter().any(|flag| query.has(flag));
    let kept = browser.kept().await?.filter(|_| !is_asking);
    if let Some(kept) = kept.as_ref().filter(|_| !browser.has_had_guest) {
        return go_to(app.links.home_path(kept.grant()));
    }
    let done = match query.get("erased") {
        Some("some") => Some(phrase!("my-games-erased-some")),
        Some(_) => Some(phrase!("my-games-erased")),
        None if query.has("asked") => Some(addresses::acknowledgement(&app)),
        None => query.has("forgotten").then(|| phrase!("home-forgotten")),
    };
    frame.render(&AskPage { frame: &frame, form: &form, done, kept: kept.map(|kept| about("who-same", &kept)) })
}

async fn ask(app: Data<App>, client: Client, frame: Frame, form: Form) -> Answer {
    let to = Newcomer { language: Some(frame.language), ..form.player("")? };
    addresses::ask(&app, client, &to, None).await?;
    go_to(format!("{}/my-games?asked", frame.root))
}

/// Creates a person with no address and opens their home. If the browser remembers a person, opens their home instead.
async fn create(app: Data<App>, browser: Browser, form: Form) -> Answer {
    browser.check_own_form()?;
    let new = || Person { time_zone: form.time_zone(), ..people::unsaved(&app, None, None) };
    let person = browser.kept().await?.unwrap_or_else(new);
    people::create(&app, browser.client, &person).await?;
    Ok(browser.keep(go_to(app.links.home_path(person.grant()))?, person.grant()))
}

#[derive(Template)]
#[template(path = "pages/home/people.html")]
struct PeoplePage<'a> {
    frame: &'a Frame,
    address: Address,
    /// The value and the label of each person's button.
    people: Vec<(String, Phrase)>,
    /// The question for the remembered person, if they have asked for this address.
    confirmation: Option<Phrase>,
}

async fn show_people(app: Data<App>, Token(grant): Token<AddressGrant>, browser: Browser, frame: Frame) -> Answer {
    let (address, people) = match addresses::household(&app, grant).await {
        Ok(household) => household,
        Err(refusal) => return ask_again(frame, Form::EMPTY, refusal),
    };
    // An address that somebody has only asked for has nobody to open yet.
    let people = if addresses::is_in_use(&app, &address).await? { people } else { Vec::new() };
    let has_asked = |kept: &Person| kept.wanted_address.as_ref().is_some_and(|wanted| wanted.is_like(&address));
    frame.render(&PeoplePage {
        frame: &frame,
        people: people.iter().map(|person| (app.links.public_id(person.id), about("people-open", person))).collect(),
        confirmation: browser.kept().await?.filter(has_asked).map(|kept| about("people-confirm-help", &kept)),
        address,
    })
}

async fn enter(app: Data<App>, Token(grant): Token<AddressGrant>, browser: Browser, form: Form) -> Answer {
    if let Some(kept) = browser.kept().await?.filter(|_| form.has("confirm")) {
        browser.check_own_form()?;
        let after = addresses::prove(&app, browser.client, kept.grant(), Proof::Link(grant)).await?;
        return Ok(browser.keep(go_to(format!("{}?confirmed", app.links.home_path(after)))?, after));
    }
    let chosen = addresses::enter(&app, grant, |person| app.links.public_id(person.id) == form.text("person")).await?;
    let person = chosen.first().ok_or_else(|| Code::Stale.because(phrase!("people-changed")))?;
    go_to(app.links.home_path(person.grant()))
}

/// Makes the browser forget its person.
async fn sign_out(app: Data<App>, browser: Browser, form: Form) -> Answer {
    browser.check_own_form()?;
    let root = app.links.prefix();
    let back = form.way_back(root).map_or(format!("{root}/my-games?forgotten"), str::to_owned);
    Ok(browser.forget(go_to(back)?))
}
