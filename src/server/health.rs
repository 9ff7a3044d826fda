//! Whether the server is alive, and whether it should be sent requests.

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Data;

use super::http::{Answer, Cost, Route};
use crate::app::App;
use crate::app::site::health;
use crate::app::site::health::NotReady;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/healthz", Cost::Light, liveness),
        Route::new(Method::GET, "/readyz", Cost::Light, readiness),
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
