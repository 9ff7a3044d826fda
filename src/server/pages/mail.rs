//! The pages behind the links at the foot of a mail.

use super::shared::href::go_to;
use crate::app::mail::reports;
use crate::rules::Side;
use actix_web::web::Data;
use askama::Template;
use mail::{MailChoice, MailChoices};
use uuid::Uuid;

use super::shared::form::Form;
use super::shared::frame::Frame;
use super::shared::routing;
use super::shared::routing::routes;
use crate::access::token::{MailGrant, ReportGrant};
use crate::app::view::wire_enum;
use crate::app::{App, mail};
use crate::server::http::{Answer, Cost, Route, Token};

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/mail/{token}", Cost::Light, one_click, show),
        routing::form("/mail/{token}/choice", Cost::Light, choose, show),
        routing::form("/not-for-me/{token}", Cost::Light, report, show_report),
    ]
}

wire_enum! { MailChoiceView for MailChoice { StopGame, ResumeGame, StopAll, ResumeAll } }

#[derive(Template)]
#[template(path = "pages/mail.html")]
struct MailPage<'a> {
    frame: &'a Frame,
    choices: MailChoices,
    path: String,
    is_about_a_game: bool,
}

/// Makes the choice, if there is one, and shows how things stand. It never redirects (RFC 8058).
async fn page(app: &App, grant: MailGrant, frame: Frame, choice: Option<MailChoice>) -> Answer {
    if let Some(choice) = choice {
        mail::choose(app, grant, choice).await?;
    }
    let path = format!("{}/mail/{}", frame.root, app.links.signer.sign_mail(grant));
    frame.render(&MailPage {
        frame: &frame,
        choices: mail::choices(app, grant).await?,
        path,
        is_about_a_game: !grant.game.is_nil(),
    })
}

async fn show(app: Data<App>, Token(grant): Token<MailGrant>, frame: Frame) -> Answer {
    page(&app, grant, frame, None).await
}

/// Handles a mail client's unsubscribe button. The request's body adds nothing, so any encoding of it is accepted.
async fn one_click(app: Data<App>, Token(grant): Token<MailGrant>, frame: Frame) -> Answer {
    page(&app, grant, frame, Some(MailChoice::StopGame)).await
}

async fn choose(app: Data<App>, Token(grant): Token<MailGrant>, frame: Frame, form: Form) -> Answer {
    page(&app, grant, frame, Some(form.choice::<MailChoiceView>("choice")?.into())).await
}

#[derive(Template)]
#[template(path = "pages/not-for-me.html")]
struct ReportPage<'a> {
    frame: &'a Frame,
    is_reported: bool,
    /// The page on which all mail can be stopped.
    choices: String,
}

async fn show_report(app: Data<App>, Token(grant): Token<ReportGrant>, frame: Frame) -> Answer {
    let all_mail = app.links.signer.sign_mail(MailGrant { game: Uuid::nil(), side: Side::White, inbox: grant.inbox });
    let choices = format!("{}/mail/{all_mail}", frame.root);
    frame.render(&ReportPage { frame: &frame, is_reported: reports::is_reported(&app, grant).await?, choices })
}

async fn report(app: Data<App>, Token(grant): Token<ReportGrant>, form: Form) -> Answer {
    match form.has("undo") {
        true => reports::withdraw(&app, grant).await?,
        false => reports::report(&app, grant).await?,
    }
    go_to(format!("{}/not-for-me/{}", app.links.prefix(), app.links.signer.sign_report(grant)))
}
