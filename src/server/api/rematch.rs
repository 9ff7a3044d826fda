//! Playing again.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::Answer;
use super::games::{ByRole, IssuedLinksBody};
use super::input::{Body, NoQuery, query};
use super::play::ConsentOrder;
use crate::access::links::Links;
use crate::app::view::{GameView, SideView};
use crate::app::{RematchReport, Service};
use crate::domain::game::{Consent, Grant};
use crate::server::http::Rate;

/// Until the rematch is agreed, `game` and every token are null.
#[derive(Serialize, ToSchema)]
#[schema(as = Rematch)]
pub struct RematchBody<'a> {
    /// The side, in the old game, whose offer stands.
    #[schema(required)]
    offer: Option<SideView>,
    #[schema(required, value_type = Option<GameView>)]
    game: Option<&'a RawValue>,
    tokens: ByRole,
    links: ByRole,
    warnings: &'a [String],
}

impl<'a> RematchBody<'a> {
    pub fn new(report: &'a RematchReport, links: &Links) -> Self {
        let offer = report.offer.map(SideView::from);
        match report.issued.as_ref().map(|issued| IssuedLinksBody::new(issued, links)) {
            Some(IssuedLinksBody { game, tokens, links, warnings }) => {
                Self { offer, game: Some(game), tokens, links, warnings }
            }
            None => Self { offer, game: None, tokens: ByRole::default(), links: ByRole::default(), warnings: &[] },
        }
    }
}

/// Get the rematch
///
/// Once it is agreed, this gives your own token for the new game. If you have replaced that token since, it is
/// `link-revoked`.
#[utoipa::path(get, path = "/games/{token}/rematch", tag = "Games",
    responses((status = 200, description = "The offer, or the new game", body = RematchBody)))]
pub async fn get_rematch(service: Data<Service>, grant: Grant, request: HttpRequest) -> Answer {
    query::<NoQuery>(&request)?;
    Ok(HttpResponse::Ok().json(RematchBody::new(&service.rematch(grant).await?, &service.links)))
}

/// Offer, accept or decline a rematch
///
/// After the end. The new game has the same players, start position and clock, with the sides swapped. An offer
/// made while the opponent's stands agrees it, and accepting again gives the same game.
#[utoipa::path(post, path = "/games/{token}/rematch", tag = "Games", request_body = ConsentOrder,
    responses((status = 200, description = "The offer, or the new game", body = RematchBody)))]
pub async fn rematch(service: Data<Service>, grant: Grant, request: HttpRequest, payload: Payload) -> Answer {
    let ConsentOrder { action, revision } = Body::read(&request, payload).await?.parse()?;
    let action = Consent::from(action);
    Rate::NewGames.spend_many(&request, usize::from(action != Consent::Decline))?;
    service.answer_rematch(grant, action, revision).await?;
    Ok(HttpResponse::Ok().json(RematchBody::new(&service.rematch(grant).await?, &service.links)))
}
