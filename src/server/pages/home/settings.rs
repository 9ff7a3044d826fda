//! What a player sets once for all their games, and for their link.

use askama::Template;

use super::{open, path};
use crate::app::view::NotificationsView;
use crate::app::{App, people};
use crate::domain::people::{Person, PersonPatch};
use crate::domain::refusal::Refusal;
use crate::server::pages::form::Form;
use crate::server::pages::frame::Frame;
use crate::server::pages::who::Unconfirmed;
use crate::server::pages::{Page, PageRequest, browser, go_to, share};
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

pub async fn show(app: &App, request: &PageRequest) -> Page {
    let (person, frame) = open(app, request).await?;
    let home = path(app, person.grant());
    frame.render(&SettingsPage {
        frame: &frame,
        form: request.form(),
        person: &person,
        action: format!("{home}/settings"),
        home,
        own_link: app.links.home(person.grant()),
        sends_mail: app.sends_mail,
        unconfirmed: Unconfirmed::of_partial_home(app, &person).await?,
        is_rotated: Form::of_query(request).has("rotated"),
    })
}

pub async fn change(app: &App, request: &PageRequest) -> Page {
    let (grant, form) = (request.player_grant()?, request.form());
    let back = |grant, flag| go_to(format!("{}/settings?{flag}", path(app, grant)));
    // By the cookie alone, since after a double click its link is dead already.
    let is_kept = browser::keeps(request, grant);
    let patch = match form.text("action") {
        "rotate" => {
            let key = form.get("key").filter(|key| key.len() >= 16).map(str::as_bytes);
            let next = people::rotate(app, request.client(), grant, key).await?;
            let response = back(next, "rotated")?;
            return Ok(if is_kept { browser::keep(request, response, next) } else { response });
        }
        "erase" if form.has("sure") => {
            let how_much = if people::erasure::erase(app, grant).await?.has_left_some { "=some" } else { "" };
            let response = go_to(format!("{}/my-games?erased{how_much}", app.links.prefix()))?;
            return Ok(if is_kept { browser::forget(app, response) } else { response });
        }
        "erase" => return Err(Refusal::invalid("sure", phrase!("my-games-not-sure"))),
        "mail" => PersonPatch {
            notifications: Some(form.choice::<NotificationsView>("notifications")?.into()),
            reply_first_line: form.reply_first_line(),
            ..PersonPatch::default()
        },
        _ => {
            let (person, frame) = open(app, request).await?;
            let patch = PersonPatch::parse([form.get("name"), form.get("language"), form.get("zone")])?;
            // Saving a name must not overwrite what was chosen in single games.
            let language = patch.language.filter(|_| form.get("language") != Some(frame.language.texts_tag()));
            let time_zone =
                patch.time_zone.map(|zone| zone.or(form.time_zone())).filter(|zone| *zone != person.time_zone);
            PersonPatch { language, time_zone, ..patch }
        }
    };
    people::patch(app, grant, &patch).await?;
    back(grant, "saved")
}
