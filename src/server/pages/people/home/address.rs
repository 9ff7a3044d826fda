//! Giving a person an address, or another one, by proving it.

use actix_web::web::Data;
use askama::Template;

use crate::app::App;
use crate::app::people::addresses;
use crate::app::people::addresses::Proof;
use crate::domain::people::{Newcomer, Person, PersonGrant};
use crate::server::http::{Answer, Token};
use crate::server::pages::people::person::open;
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::who::Unconfirmed;
use crate::text::{Phrase, phrase};

#[derive(Template)]
#[template(path = "pages/home/address.html")]
struct AddressPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    person: &'a Person,
    home: String,
    is_sent: bool,
    unconfirmed: Option<Unconfirmed>,
}

impl AddressPage<'_> {
    fn sent(&self) -> Option<Phrase> {
        Some(phrase!("address-sent", address = self.person.wanted_address.as_ref()?.as_str()))
    }
}

pub async fn show(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    frame: Frame,
    Query(query): Query,
    form: Form,
) -> Answer {
    let (person, frame) = open(&app, grant, frame).await?;
    let (home, is_sent) = (app.links.home_path(person.grant()), query.has("sent"));
    let unconfirmed = Unconfirmed::of_partial_home(&app, &person).await?.filter(|_| person.wanted_address.is_none());
    frame.render(&AddressPage { frame: &frame, form: &form, person: &person, home, is_sent, unconfirmed })
}

pub async fn change(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    browser: Browser,
    frame: Frame,
    form: Form,
) -> Answer {
    match form.text("action") {
        "prove" => {
            let after = addresses::prove(&app, browser.client, grant, Proof::Code(form.text("code"))).await?;
            let response = go_to(format!("{}?confirmed", app.links.home_path(after)))?;
            Ok(if browser.keeps(grant) { browser.keep(response, after) } else { response })
        }
        "decline" => {
            addresses::ask_for_address(&app, browser.client, grant, None).await?;
            go_to(form.way_back(app.links.prefix()).map_or(app.links.home_path(grant), str::to_owned))
        }
        _ => {
            let to = Newcomer { language: Some(open(&app, grant, frame).await?.1.language), ..form.player("")? };
            addresses::ask_for_address(&app, browser.client, grant, Some(&to)).await?;
            go_to(format!("{}/address?sent", app.links.home_path(grant)))
        }
    }
}
