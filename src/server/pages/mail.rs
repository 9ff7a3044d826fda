//! The page behind the link at the foot of every mail.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;

use super::form::Form;
use super::frame::Frame;
use super::{Page, or_refusal};
use crate::access::token::Signer;
use crate::app::{MailChoice, MailChoices, Service};
use crate::server::http::{read_body, verified};

#[derive(Template)]
#[template(path = "pages/mail.html")]
struct MailPage<'a> {
    frame: &'a Frame,
    choices: MailChoices,
    path: String,
    is_about_a_game: bool,
}

/// Makes the choice, if there is one, and shows how things stand. It never redirects (RFC 8058).
async fn page(service: &Service, request: &HttpRequest, choice: Option<MailChoice>) -> Page {
    let grant = verified(request, Signer::verify_mail)?;
    if let Some(choice) = choice {
        service.choose_mail(grant, choice).await?;
    }
    let frame = Frame::new(service, request);
    let path = format!("{}/mail/{}", frame.root, service.links.signer.sign_mail(grant));
    frame.render(&MailPage {
        frame: &frame,
        choices: service.mail_choices(grant).await?,
        path,
        is_about_a_game: !grant.game.is_nil(),
    })
}

pub async fn show(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    or_refusal(&request, page(&service, &request, None)).await
}

/// A mail client's unsubscribe button. Its body says nothing more, in whichever encoding it comes.
pub async fn one_click(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        read_body(payload).await?;
        page(&service, &request, Some(MailChoice::StopGame)).await
    })
    .await
}

pub async fn choose(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async { page(&service, &request, Some(Form::read(payload).await?.choice("choice")?)).await })
        .await
}
