//! Whether the server is alive, whether it should be sent requests, and how one reaches it.

use actix_web::http::{Method, header};
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};

use super::http::{Answer, Cost, Proxies, Route, Token};
use crate::access::token::ProbeGrant;
use crate::app::App;
use crate::app::site::health;
use crate::app::site::health::NotReady;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/healthz", Cost::Light, liveness),
        Route::new(Method::GET, "/readyz", Cost::Light, readiness),
        Route::new(Method::GET, "/probe/{token}", Cost::Light, probe),
    ]
}

async fn liveness() -> Answer {
    Ok(HttpResponse::Ok().content_type("text/plain").body("ok\n"))
}

async fn readiness(app: Data<App>) -> Answer {
    let why = match health::readiness(&app).await {
        Ok(()) => return liveness().await,
        Err(NotReady::Stopping) => "stopping\n",
        Err(NotReady::DatabaseDown) => "the database does not answer\n",
    };
    Ok(HttpResponse::ServiceUnavailable().content_type("text/plain").body(why))
}

/// How a request of `penpawn doctor` has arrived.
#[derive(Serialize, Deserialize)]
pub struct Arrival {
    pub peer: String,
    pub is_forwarded: bool,
    /// Whether the peer is a trusted proxy.
    pub is_trusted: bool,
}

async fn probe(_: Token<ProbeGrant>, request: HttpRequest) -> Answer {
    let peer = request.peer_addr().map(|peer| peer.ip().to_canonical());
    Ok(HttpResponse::Ok().json(Arrival {
        peer: peer.map(|peer| peer.to_string()).unwrap_or_default(),
        is_forwarded: request.headers().contains_key(header::X_FORWARDED_FOR),
        is_trusted: peer.zip(request.app_data::<Proxies>()).is_some_and(|(peer, proxies)| proxies.trusts(peer)),
    }))
}
