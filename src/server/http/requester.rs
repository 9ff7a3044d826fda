//! Who a request counts against.

use actix_web::HttpRequest;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};
use futures_util::{Stream, TryStreamExt};

use super::proxies::Proxies;
use crate::app::App;
use crate::app::limits::Client;
use crate::app::shared::work;
use crate::app::shared::work::{HangUp, Requester};
use crate::domain::refusal::Refusal;

pub fn client_of(request: &HttpRequest) -> Client {
    request.app_data::<Proxies>().and_then(|proxies| proxies.sender(request)).map_or(Client::UNKNOWN, Client::at)
}

/// A middleware. It has all the work of a request done on its client's account.
pub async fn run_for_client(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
    app: Data<App>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let requester = Requester::Client {
        client: client_of(request.request()),
        is_read: request.method().is_safe(),
        hang_up: request.conn_data::<HangUp>().cloned(),
    };
    requester.run(&app, async { next.call(request).await }).await
}

/// The body of an answer whose parts are each made, on the client's account, only when it has taken the last.
pub fn in_parts<B: Into<Bytes>>(
    parts: impl Stream<Item = Result<B, Refusal>>,
) -> impl Stream<Item = Result<Bytes, Refusal>> {
    work::in_parts(parts).map_ok(Into::into)
}
