//! Giving a person an address, or another one, by proving it.

use askama::Template;

use super::{open, path};
use crate::app::App;
use crate::app::people::addresses::{self, Proof};
use crate::domain::people::{Newcomer, Person};
use crate::server::pages::form::Form;
use crate::server::pages::frame::Frame;
use crate::server::pages::who::Unconfirmed;
use crate::server::pages::{Page, PageRequest, browser, go_to};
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

pub async fn show(app: &App, request: &PageRequest) -> Page {
    let (person, frame) = open(app, request).await?;
    let (home, is_sent) = (path(app, person.grant()), Form::of_query(request).has("sent"));
    let unconfirmed = Unconfirmed::of_partial_home(app, &person).await?.filter(|_| person.wanted_address.is_none());
    frame.render(&AddressPage { frame: &frame, form: request.form(), person: &person, home, is_sent, unconfirmed })
}

pub async fn change(app: &App, request: &PageRequest) -> Page {
    let (grant, form, client) = (request.player_grant()?, request.form(), request.client());
    match form.text("action") {
        "prove" => {
            let after = addresses::prove(app, client, grant, Proof::Code(form.text("code"))).await?;
            let response = go_to(format!("{}?confirmed", path(app, after)))?;
            Ok(if browser::keeps(request, grant) { browser::keep(request, response, after) } else { response })
        }
        "decline" => {
            addresses::ask_for_address(app, client, grant, None).await?;
            go_to(form.way_back(app.links.prefix()).map_or(path(app, grant), str::to_owned))
        }
        _ => {
            let to = Newcomer { language: Some(open(app, request).await?.1.language), ..form.player("")? };
            addresses::ask_for_address(app, client, grant, Some(&to)).await?;
            go_to(format!("{}/address?sent", path(app, grant)))
        }
    }
}
