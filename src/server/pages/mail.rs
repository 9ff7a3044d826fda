//! The page behind the link at the foot of every mail.

use askama::Template;
use mail::{MailChoice, MailChoices};

use super::frame::Frame;
use super::{Page, PageRequest, PageRoute};
use crate::access::token::Signer;
use crate::app::view::wire_enum;
use crate::app::{App, mail};

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::form("/mail/{token}", one_click, show), PageRoute::form("/mail/{token}/choice", choose, show)]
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
async fn page(app: &App, request: &PageRequest, choice: Option<MailChoice>) -> Page {
    let grant = request.verified(Signer::verify_mail)?;
    if let Some(choice) = choice {
        mail::choose(app, grant, choice).await?;
    }
    let frame = Frame::new(request);
    let path = format!("{}/mail/{}", frame.root, app.links.signer.sign_mail(grant));
    frame.render(&MailPage {
        frame: &frame,
        choices: mail::choices(app, grant).await?,
        path,
        is_about_a_game: !grant.game.is_nil(),
    })
}

async fn show(app: &App, request: &PageRequest) -> Page {
    page(app, request, None).await
}

/// A mail client's unsubscribe button. Its body says nothing more, in whichever encoding it comes.
async fn one_click(app: &App, request: &PageRequest) -> Page {
    page(app, request, Some(MailChoice::StopGame)).await
}

async fn choose(app: &App, request: &PageRequest) -> Page {
    page(app, request, Some(request.form().choice::<MailChoiceView>("choice")?.into())).await
}
