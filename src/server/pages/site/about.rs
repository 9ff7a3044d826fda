//! Who runs the site, what it stores, and for how long.

use actix_web::web::Data;
use askama::Template;

use crate::app::App;
use crate::server::http::{Answer, Cost, Route};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;
use crate::text::{Phrase, phrase, span};

pub fn routes() -> Vec<Route> {
    routes![routing::page("/about", Cost::Light, show)]
}

#[derive(Template)]
#[template(path = "pages/about.html")]
struct AboutPage<'a> {
    frame: &'a Frame,
    contact: Option<&'a str>,
    backups: Phrase,
    forgetting: Option<Phrase>,
}

async fn show(app: Data<App>, frame: Frame) -> Answer {
    let scheduled = |length| phrase!("about-backups-scheduled", time = span(length));
    let backups = app.about.backups_last.map_or_else(|| phrase!("about-backups"), scheduled);
    let forgetting = app
        .about
        .forget_after
        .map(|after| phrase!("about-forgetting", time = span(after.0), notice = span(after.notice())));
    let contact = app.about.contact.as_ref().map(|url| url.as_str());
    frame.render(&AboutPage { frame: &frame, contact, backups, forgetting })
}
