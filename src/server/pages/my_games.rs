//! The ways into a home for somebody who has no link to one: through their address, or as somebody new.

use askama::Template;

use super::form::Form;
use super::frame::Frame;
use super::{Page, PageRequest, PageRoute, browser, go_to, home, who};
use crate::app::people::addresses::{self, Proof};
use crate::app::{App, people};
use crate::domain::address::Address;
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, Person};
use crate::domain::refusal::{Code, Refusal};
use crate::text::{Phrase, phrase};

pub fn routes() -> Vec<PageRoute> {
    vec![
        PageRoute::form("/my-games", ask, show),
        PageRoute::form("/my-games/{token}", enter, show_people),
        PageRoute::form("/p", create, show),
    ]
}

#[derive(Template)]
#[template(path = "pages/home/ask.html")]
struct AskPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    done: Option<Phrase>,
    /// After a guest: the button with which the remembered person says that they are back.
    kept: Option<Phrase>,
}

fn about(id: &'static str, person: &Person) -> Phrase {
    who::about(id, person.name.as_ref().map(Name::as_str))
}

/// For a link to a home or an address that no longer works.
pub fn ask_again(request: &PageRequest, refusal: Refusal) -> Page {
    if refusal.code != Code::LinkRevoked {
        return Err(refusal);
    }
    let frame = Frame::new(request).refusing(refusal);
    frame.render(&AskPage { frame: &frame, form: request.form(), done: None, kept: None })
}

pub async fn show(app: &App, request: &PageRequest) -> Page {
    let (query, frame) = (Form::of_query(request), Frame::new(request));
    let is_asking = request.posted().is_some() || ["ask", "asked", "erased"].iter().any(|flag| query.has(flag));
    let kept = browser::kept(app, request).await?.filter(|_| !is_asking);
    if let Some(kept) = kept.as_ref().filter(|_| !browser::has_had_guest(request)) {
        return go_to(home::path(app, kept.grant()));
    }
    let done = match query.get("erased") {
        Some("some") => Some(phrase!("my-games-erased-some")),
        Some(_) => Some(phrase!("my-games-erased")),
        None if query.has("asked") => Some(addresses::acknowledgement(app)),
        None => query.has("forgotten").then(|| phrase!("home-forgotten")),
    };
    frame.render(&AskPage {
        frame: &frame,
        form: request.form(),
        done,
        kept: kept.map(|kept| about("who-same", &kept)),
    })
}

async fn ask(app: &App, request: &PageRequest) -> Page {
    let frame = Frame::new(request);
    let to = Newcomer { language: Some(frame.language), ..request.form().player("")? };
    addresses::ask(app, request.client(), &to, None).await?;
    go_to(format!("{}/my-games?asked", frame.root))
}

/// Somebody with no address, unless the browser remembers a person.
async fn create(app: &App, request: &PageRequest) -> Page {
    browser::check_own_form(request)?;
    let new = || Person { time_zone: request.form().time_zone(), ..people::unsaved(app, None, None) };
    let person = browser::kept(app, request).await?.unwrap_or_else(new);
    people::create(app, request.client(), &person).await?;
    Ok(browser::keep(request, go_to(home::path(app, person.grant()))?, person.grant()))
}

#[derive(Template)]
#[template(path = "pages/home/people.html")]
struct PeoplePage<'a> {
    frame: &'a Frame,
    address: Address,
    /// The value and the label of each one's button.
    people: Vec<(String, Phrase)>,
    /// The question for the remembered person, if they have asked for this address.
    confirmation: Option<Phrase>,
}

async fn show_people(app: &App, request: &PageRequest) -> Page {
    let (address, people) = match addresses::household(app, request.address_grant()?).await {
        Ok(household) => household,
        Err(refusal) => return ask_again(request, refusal),
    };
    // An address that somebody has only asked for has nobody to open yet.
    let people = if addresses::is_in_use(app, &address).await? { people } else { Vec::new() };
    let has_asked = |kept: &Person| kept.wanted_address.as_ref().is_some_and(|wanted| wanted.is_like(&address));
    let frame = Frame::new(request);
    frame.render(&PeoplePage {
        frame: &frame,
        people: people.iter().map(|person| (app.links.public_id(person.id), about("people-open", person))).collect(),
        confirmation: browser::kept(app, request)
            .await?
            .filter(has_asked)
            .map(|kept| about("people-confirm-help", &kept)),
        address,
    })
}

async fn enter(app: &App, request: &PageRequest) -> Page {
    let (grant, form) = (request.address_grant()?, request.form());
    if let Some(kept) = browser::kept(app, request).await?.filter(|_| form.has("confirm")) {
        browser::check_own_form(request)?;
        let after = addresses::prove(app, request.client(), kept.grant(), Proof::Link(grant)).await?;
        return Ok(browser::keep(request, go_to(format!("{}?confirmed", home::path(app, after)))?, after));
    }
    let chosen = addresses::enter(app, grant, |person| app.links.public_id(person.id) == form.text("person")).await?;
    let person = chosen.first().ok_or_else(|| Code::Stale.because(phrase!("people-changed")))?;
    go_to(home::path(app, person.grant()))
}
