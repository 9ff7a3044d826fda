//! Playing again.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};

use super::game::Table;
use super::href::Href;
use super::{go_to, or_refusal, play};
use crate::app::Service;
use crate::app::view::ConsentView;
use crate::domain::game::{Consent, Grant};
use crate::domain::refusal::Refusal;
use crate::server::http::Rate;

/// The new game's page, once it is agreed.
async fn new_page(service: &Service, table: &Table) -> Result<Option<Href>, Refusal> {
    let game = &service.visit(table.grant).await?.cached.game;
    let onward = |grant: Grant| game.rematch_grant(game.player(grant).ok()?);
    let second = table.partner.and_then(onward).map(|other| service.links.signer.sign(other));
    Ok(onward(table.grant).map(|own| Href::new(service.links.game_path(own)).with("with", second.unwrap_or_default())))
}

pub async fn open(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    or_refusal(&request, async {
        let table = Table::open(&service, &request).await?;
        go_to(new_page(&service, &table).await?.unwrap_or(table.href).to_string())
    })
    .await
}

pub async fn answer(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    play::submit(&service, &request, payload, async |table, form| {
        let consent = Consent::from(form.choice::<ConsentView>("action")?);
        Rate::NewGames.spend_many(&request, usize::from(consent != Consent::Decline))?;
        service.answer_rematch(table.grant, consent, None).await?;
        if let (Consent::Offer, Some(partner)) = (consent, table.partner) {
            service.answer_rematch(partner, Consent::Accept, None).await?;
        }
        new_page(&service, table).await
    })
    .await
}
