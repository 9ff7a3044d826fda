//! Whether the server is alive, and whether it should be sent requests.

use actix_web::HttpResponse;
use actix_web::http::Method;

use super::http::{Request, Route, handler};
use crate::app::health::{self, NotReady};

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/healthz", handler(async |_| ok())),
        Route::new(Method::GET, "/readyz", handler(readiness)),
    ]
}

fn ok() -> HttpResponse {
    HttpResponse::Ok().content_type("text/plain").body("ok\n")
}

async fn readiness(request: Request) -> HttpResponse {
    let why = match health::readiness(request.app()).await {
        Ok(()) => return ok(),
        Err(NotReady::Stopping) => "stopping\n",
        Err(NotReady::DatabaseDown) => "the database does not answer\n",
    };
    HttpResponse::ServiceUnavailable().content_type("text/plain").body(why)
}
