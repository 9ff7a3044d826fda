//! Whether the server is alive, and whether it should be sent requests.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::web::Data;

use crate::app::Service;

pub async fn liveness() -> HttpResponse {
    HttpResponse::Ok().content_type("text/plain").body("ok\n")
}

/// A full disk leaves it ready, since games can still be read.
pub async fn readiness(service: Data<Service>) -> HttpResponse {
    let why = match tokio::time::timeout(Duration::from_secs(2), service.store.version(0)).await {
        _ if service.subscribers.are_closed() => "stopping\n",
        Ok(Ok(_)) => return liveness().await,
        _ => "the database does not answer\n",
    };
    HttpResponse::ServiceUnavailable().content_type("text/plain").body(why)
}
