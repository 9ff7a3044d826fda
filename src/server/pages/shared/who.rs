//! Who is there. A browser remembers one person, and asks before it gives them a place that may be somebody else's.

use std::ops::ControlFlow::{self, Break, Continue};

use actix_web::HttpResponse;
use askama::Template;
use uuid::Uuid;

use super::browser::Browser;
use super::form::Form;
use super::frame::Frame;
use crate::app::people::home::{Habits, habits, is_mail_stopped};
use crate::app::shared::places;
use crate::app::{App, people};
use crate::domain::address::Address;
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, Person, PersonPatch, Place, Resident, Tie};
use crate::domain::refusal::{Code, Refusal};
use crate::server::http::Answer;
use crate::text::{Phrase, phrase};

/// The choice between the person whom the browser remembers, and somebody else.
pub struct Question {
    /// The remembered person's name, or else their address.
    kept: Option<String>,
    other: Option<String>,
    /// False if the remembered person is the opponent or another entrant, or has another name and another address.
    pub may_be_kept: bool,
    /// Whether no mail could bring the remembered person back to their games.
    pub is_only_way_back: bool,
}

impl Question {
    /// `None` if the name and the address are those of the remembered person.
    async fn about(app: &App, kept: &Resident, who: &Newcomer, has_other_place: bool) -> Result<Option<Self>, Refusal> {
        let Habits { name, address, .. } = habits(app, kept).await?;
        let has_name = who.name.as_ref().is_none_or(|given| name.as_ref().is_some_and(|own| own.is_like(given)));
        let has_address =
            who.address.as_ref().is_none_or(|given| address.as_ref().is_some_and(|own| own.is_like(given)));
        if has_name && has_address && !has_other_place {
            return Ok(None);
        }
        let label = |name: Option<&Name>, address: Option<&Address>| match (name, address) {
            (Some(name), Some(address)) if has_name => Some(format!("{} ({})", name.as_str(), address.as_str())),
            _ => name.map(Name::as_str).or(address.map(Address::as_str)).map(str::to_owned),
        };
        Ok(Some(Self {
            kept: label(name.as_ref(), address.as_ref()),
            other: label(who.name.as_ref(), who.address.as_ref()),
            may_be_kept: !has_other_place && (has_address || kept.person.may_be_called(who.name.as_ref())),
            is_only_way_back: address.is_none(),
        }))
    }

    /// The text with this id, about the remembered person.
    pub fn of_kept(&self, id: &'static str) -> Phrase {
        about(id, self.kept.as_deref())
    }

    pub fn of_other(&self, id: &'static str) -> Phrase {
        about(id, self.other.as_deref())
    }
}

/// A text that has one form for somebody with a name, and another for somebody with none.
pub fn about(id: &'static str, name: Option<&str>) -> Phrase {
    phrase!(id, named = if name.is_some() { "yes" } else { "no" }, name = name.unwrap_or_default())
}

/// The page that asks who is there. It sends the form again, with the answer in the field `who`.
#[derive(Template)]
#[template(path = "pages/who.html")]
struct WhoPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    question: Question,
}

/// Whose home gets the place that a form is about.
#[derive(Default)]
pub struct NewHolder(pub Option<Person>);

impl NewHolder {
    /// Finds the new holder. Returns `Break` with the page that asks who is there, if the form needs an answer and has
    /// none.
    pub async fn find(
        browser: &Browser,
        frame: &Frame,
        form: &Form,
        who: &Newcomer,
        has_other_place: impl Fn(&Resident) -> bool,
    ) -> Result<ControlFlow<HttpResponse, Self>, Refusal> {
        let (app, answer) = (&browser.app, form.text("who"));
        if !browser.is_own_form || answer == "once" {
            return Ok(Continue(Self(None)));
        }
        let Some(mut kept) = browser.resident().await?.filter(|_| answer != "new") else {
            return Ok(Continue(Self(Some(new_person(app, form, who).await?))));
        };
        match Question::about(app, &kept, who, has_other_place(&kept)).await? {
            Some(question) if answer != "kept" || !question.may_be_kept => {
                return frame.render(&WhoPage { frame, form, question }).map(Break);
            }
            Some(_) if kept.person.name.is_none() => {
                let named = PersonPatch { name: Some(who.name.clone()), ..PersonPatch::default() };
                people::patch(app, kept.person.grant(), &named).await?;
                kept.person.patch(&named);
            }
            _ => {}
        }
        Ok(Continue(Self(Some(kept.person))))
    }

    /// Stores the person, for a place that they get as a bookmark. If the limit on new people has been reached, the
    /// form goes ahead with no person.
    pub async fn stored(self, Browser { app, client, .. }: &Browser) -> Result<Self, Refusal> {
        let Some(person) = &self.0 else { return Ok(self) };
        match people::create(app, *client, person).await {
            Err(refusal) if refusal.code == Code::RateLimited => Ok(Self(None)),
            created => Ok(Self(created.and(people::by_id(app, person.id).await)?)),
        }
    }

    /// Makes this person the newcomer's holder. The name and the address stay as they were typed.
    pub fn hold(&self, who: Newcomer) -> Newcomer {
        Newcomer { person: self.0.clone(), ..who }
    }

    /// The answer to the form, with which the browser remembers the person.
    pub fn remembered(&self, browser: &Browser, form: &Form, page: Answer) -> Answer {
        Ok(match &self.0 {
            Some(person) => browser.keep(page?, person.grant()),
            None if form.text("who") == "once" => browser.note_guest(page?),
            None => page?,
        })
    }
}

/// Makes a new person from a form. Both clicks of a double click get the same person.
async fn new_person(app: &App, form: &Form, who: &Newcomer) -> Result<Person, Refusal> {
    let secret = (form.text("key").len() >= 16).then(|| format!("{} {}", form.action(), form.encoded()));
    let new = people::unsaved(app, who.name.clone(), secret.as_ref().map(String::as_bytes));
    Ok(match people::by_id(app, new.id).await? {
        Some(stored) if stored.grant() == new.grant() => stored,
        Some(_) => people::unsaved(app, who.name.clone(), None),
        None => new,
    })
}

/// Where a person who has no address can prove one.
pub fn address_page(app: &App, person: &Person) -> Option<String> {
    (app.sends_mail && person.address.is_none()).then(|| format!("{}/address", app.links.home_path(person.grant())))
}

/// An address that a person could make theirs by proving it.
pub struct Unconfirmed {
    /// Whether another person at the address holds places that this one has only links to. If not, the address was only
    /// typed.
    pub has_own_person: bool,
    pub address: String,
    pub action: String,
}

impl Unconfirmed {
    pub fn question(&self) -> Phrase {
        phrase!(
            if self.has_own_person { "address-partial" } else { "address-question" },
            address = self.address.as_str()
        )
    }

    fn new(app: &App, person: &Person, address: &Address, has_own_person: bool) -> Option<Self> {
        Some(Self { has_own_person, address: address.as_str().into(), action: address_page(app, person)? })
    }

    /// Returns the address that the person typed for a place, unless they have been asked about it before.
    pub fn of(app: &App, person: &Person, place: &Place) -> Option<Self> {
        Self::new(app, person, place.offered_to().filter(|_| place.is_held_by(person.id) && !person.was_asked)?, false)
    }

    /// Returns the address of somebody who has come through mailed links, and so has only a part of their home.
    pub async fn of_partial_home(app: &App, person: &Person) -> Result<Option<Self>, Refusal> {
        if person.address.is_some() {
            return Ok(None);
        }
        Ok(places::unproven_address(app, person).await?.and_then(|address| Self::new(app, person, &address, true)))
    }
}

/// What the page of a place's link knows of the person whom the browser remembers.
#[derive(Default)]
pub struct AtPlace {
    /// Why their home has the place, if it does.
    pub tie: Option<Tie>,
    /// The question of who is there, for a place that bears another name or address.
    pub question: Option<Question>,
    pub unconfirmed: Option<Unconfirmed>,
    pub is_mail_stopped: bool,
}

impl AtPlace {
    /// `scopes` are the game, the tournament or the club of the link.
    pub async fn of(
        app: &App,
        kept: &Resident,
        place: &Place,
        scopes: &[Uuid],
        has_other_place: bool,
    ) -> Result<Self, Refusal> {
        let tie = kept.tie_to(place, scopes).map(|(tie, _)| tie);
        let is_known = tie.is_some_and(|tie| tie != Tie::AtAddress);
        Ok(Self {
            tie,
            question: if is_known {
                None
            } else {
                Question::about(app, kept, &place.as_newcomer(), has_other_place).await?
            },
            unconfirmed: Unconfirmed::of(app, &kept.person, place),
            is_mail_stopped: tie == Some(Tie::Holds)
                && place.is_confirmed()
                && is_mail_stopped(app, &kept.person).await?,
        })
    }
}
