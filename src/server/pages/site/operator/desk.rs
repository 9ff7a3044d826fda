//! What every view of the operator's page starts from.

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use askama::Template;
use futures_util::future::LocalBoxFuture;

use crate::access::token::OperatorGrant;
use crate::app::App;
use crate::app::site::operator::{self, Card, Failure};
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, Token, app_of};
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::Href;

/// A request with the operator's present link.
pub struct Desk {
    pub app: Data<App>,
    pub frame: Frame,
    pub query: Form,
    /// The page's own path.
    pub home: String,
}

impl FromRequest for Desk {
    type Error = Refusal;
    type Future = LocalBoxFuture<'static, Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let (app, Token(grant)) = (app_of(&request)?.clone(), Token::<OperatorGrant>::of(&request)?);
            operator::check_grant(&app, grant).await?;
            let home = format!("{}/operator/{}", app.links.prefix(), app.links.signer.sign_operator(grant));
            Ok(Self { app, frame: Frame::of(&request)?, query: Query::of(&request).0, home })
        })
    }
}

#[derive(Template)]
#[template(path = "pages/operator/mistake.html")]
struct MistakePage<'a> {
    desk: &'a Desk,
    why: String,
}

impl Desk {
    pub fn item(&self, card: &Card) -> Href {
        Href::new(format!("{}/item", self.home)).with("topic", card.topic)
    }

    pub fn address(&self, email: &str) -> Href {
        Href::new(format!("{}/address", self.home)).with("email", email)
    }

    /// Answers with what `view` makes, or with why it could not.
    pub async fn show(&self, view: impl Future<Output = Result<Answer, Failure>>) -> Answer {
        match view.await {
            Ok(answer) => answer,
            Err(Failure::Refused(refusal)) => Err(refusal),
            Err(Failure::Mistake(why)) => {
                let mut page = self.frame.render(&MistakePage { desk: self, why })?;
                *page.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
                Ok(page)
            }
        }
    }
}
