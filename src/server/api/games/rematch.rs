//! Playing again.

use actix_web::HttpResponse;
use actix_web::web::Data;
use rematch::RematchReport;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::game::{ByRole, IssuedLinksBody};
use super::play::ConsentOrder;
use crate::access::links::Links;
use crate::app::App;
use crate::app::games::rematch;
use crate::app::limits::Client;
use crate::app::view::{GameView, SideView};
use crate::domain::game::Grant;
use crate::domain::refusal::Code::*;
use crate::rules::Side;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Json, NoQuery};
use crate::server::http::{Answer, Token};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(get_rematch, Light).refuses(&[NotAllowed]).answers(example),
        endpoint!(rematch, Light)
            .refuses(&[NotAllowed, Stale, NoOffer])
            .given(json!({"action": "offer"}))
            .answers(example),
    ]
}

/// Until the rematch is agreed, `game` and every token are null.
#[derive(Serialize, ToSchema)]
#[schema(as = Rematch)]
struct RematchBody<'a> {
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
async fn get_rematch(app: Data<App>, Token(grant): Token<Grant>, _: NoQuery) -> Answer {
    Ok(HttpResponse::Ok().json(RematchBody::new(&rematch::report(&app, grant).await?, &app.links)))
}

/// Offer, accept or decline a rematch
///
/// After the end. The new game has the same players, start position and clock, with the sides swapped. An offer
/// made while the opponent's stands agrees it, and accepting again gives the same game.
#[utoipa::path(post, path = "/games/{token}/rematch", tag = "Games", request_body = ConsentOrder,
    responses((status = 200, description = "The offer, or the new game", body = RematchBody)))]
async fn rematch(
    app: Data<App>,
    Token(grant): Token<Grant>,
    client: Client,
    Json(ConsentOrder { action, revision }): Json<ConsentOrder>,
) -> Answer {
    rematch::answer(&app, client, grant, action.into(), revision).await?;
    Ok(HttpResponse::Ok().json(RematchBody::new(&rematch::report(&app, grant).await?, &app.links)))
}

fn example(example: &Example) -> Option<Value> {
    examples::value(RematchBody::new(&RematchReport { offer: Some(Side::White), issued: None }, &example.links))
}
