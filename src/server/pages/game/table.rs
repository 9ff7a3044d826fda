//! Who is at a game's page: one link's holder, or two players on one screen.

use actix_web::HttpRequest;

use crate::app::{IssuedLinks, Service, Visit};
use crate::domain::game::Grant;
use crate::domain::refusal::Refusal;
use crate::server::pages::form::Form;
use crate::server::pages::href::Href;
use crate::server::pages::link;

pub struct Table {
    /// The link that acts. On one screen, it is that of the side to move.
    pub grant: Grant,
    /// On one screen, the other side's link.
    pub partner: Option<Grant>,
    pub visit: Visit,
    /// The game's page, keeping the flip and the second link.
    pub href: Href,
    pub query: Form,
}

impl Table {
    pub async fn open(service: &Service, request: &HttpRequest) -> Result<Self, Refusal> {
        let own = link(request)?;
        let query = Form::of_query(request);
        let mut visit = service.visit(own).await?;
        let href = Href::new(service.links.game_path(own)).flip_if(query.has("flip"));
        // The second token is in the address because one seat's link must never be enough to play the other.
        let game = &visit.cached.game;
        let is_opponent =
            |other: &Grant| other.game == own.game && game.player(*other).ok().map(|side| !side) == visit.viewer.side();
        let second = service
            .links
            .signer
            .verify(query.text("with"))
            .filter(|other| visit.viewer.side().is_some() && is_opponent(other));
        let Some(second) = second else { return Ok(Self { grant: own, partner: None, visit, href, query }) };
        let [grant, partner] = if visit.viewer.side() == Some(game.turn()) { [own, second] } else { [second, own] };
        visit.viewer = grant.role.viewer();
        Ok(Self { grant, partner: Some(partner), visit, href: href.with("with", query.text("with")), query })
    }

    /// The page for a game whose seats were both handed out together.
    pub fn href_of(service: &Service, issued: &IssuedLinks) -> Href {
        let second = issued.others.iter().find(|other| other.role.viewer().side().is_some());
        Href::new(service.links.game_path(issued.own))
            .with("with", second.map(|other| service.links.signer.sign(*other)).unwrap_or_default())
    }
}
