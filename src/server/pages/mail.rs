//! The page behind the link at the foot of every mail.

use actix_web::web::Data;
use askama::Template;
use mail::{MailChoice, MailChoices};

use super::shared::form::Form;
use super::shared::frame::Frame;
use super::shared::routing;
use super::shared::routing::routes;
use crate::access::token::MailGrant;
use crate::app::view::wire_enum;
use crate::app::{App, mail};
use crate::server::http::{Answer, Cost, Route, Token};

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/mail/{token}", Cost::Light, one_click, show),
        routing::form("/mail/{token}/choice", Cost::Light, choose, show)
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
