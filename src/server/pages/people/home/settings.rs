//! What a player sets once for all their games, and for their link.

use actix_web::web::Data;
use askama::Template;

use crate::app::view::NotificationsView;
use crate::app::{App, people};
use crate::domain::people::{Person, PersonGrant, PersonPatch};
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, Token};
use crate::server::pages::people::person::open;
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::share;
use crate::server::pages::shared::who::Unconfirmed;
use crate::text::{Zone, phrase};

#[derive(Template)]
#[template(path = "pages/home/settings.html")]
struct SettingsPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    person: &'a Person,
    home: String,
    action: String,
    own_link: String,
    sends_mail: bool,
    is_rotated: bool,
    unconfirmed: Option<Unconfirmed>,
}

impl SettingsPage<'_> {
    fn name(&self) -> &str {
        self.form.get("name").or(self.person.name.as_ref().map(|name| name.as_str())).unwrap_or_default()
    }

    fn zone(&self) -> &str {
        self.form.get("zone").or(self.person.time_zone.as_ref().map(Zone::name)).unwrap_or_default()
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
    let home = app.links.home_path(person.grant());
    frame.render(&SettingsPage {
        frame: &frame,
        form: &form,
        person: &person,
        action: format!("{home}/settings"),
        home,
        own_link: app.links.home(person.grant()),
        sends_mail: app.sends_mail,
        unconfirmed: Unconfirmed::of_partial_home(&app, &person).await?,
        is_rotated: query.has("rotated"),
    })
}

pub async fn change(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    browser: Browser,
    frame: Frame,
    form: Form,
) -> Answer {
    let back = |grant, flag| go_to(format!("{}/settings?{flag}", app.links.home_path(grant)));
    // Only the cookie is checked, not the database, since after a double click the cookie's link is already dead.
    let is_kept = browser.keeps(grant);
    let patch = match form.text("action") {
        "rotate" => {
            let key = form.get("key").filter(|key| key.len() >= 16).map(str::as_bytes);
            let next = people::rotate(&app, browser.client, grant, key).await?;
            let response = back(next, "rotated")?;
            return Ok(if is_kept { browser.keep(response, next) } else { response });
        }
        "erase" if form.has("sure") => {
            let how_much = if people::erasure::erase(&app, grant).await?.has_left_some { "=some" } else { "" };
            let response = go_to(format!("{}/my-games?erased{how_much}", app.links.prefix()))?;
            return Ok(if is_kept { browser.forget(response) } else { response });
        }
        "erase" => return Err(Refusal::invalid("sure", phrase!("my-games-not-sure"))),
        "mail" => PersonPatch {
            notifications: Some(form.choice::<NotificationsView>("notifications")?.into()),
            reply_first_line: form.reply_first_line(),
            ..PersonPatch::default()
        },
        _ => {
            let (person, frame) = open(&app, grant, frame).await?;
            let patch = PersonPatch::parse([form.get("name"), form.get("language"), form.get("zone")])?;
            // Saving a name must not overwrite what was chosen in single games.
            let language = patch.language.filter(|_| form.get("language") != Some(frame.language.texts_tag()));
            let time_zone =
                patch.time_zone.map(|zone| zone.or(form.time_zone())).filter(|zone| *zone != person.time_zone);
            PersonPatch { language, time_zone, ..patch }
        }
    };
    people::patch(&app, grant, &patch).await?;
    back(grant, "saved")
}
