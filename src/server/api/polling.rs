//! Answers with an ETag, and requests that wait for one to change.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;
use tokio::time::{Instant, timeout_at};

use crate::app::Rendered;
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, Request};

const MAX_WAIT_SECONDS: u32 = 60;

fn is_known(request: &Request, view: &Rendered) -> bool {
    let known = request.headers().get_all(header::IF_NONE_MATCH).filter_map(|value| value.to_str().ok());
    let mut known = known.flat_map(|list| list.split(',')).map(|known| known.trim().trim_start_matches("W/"));
    let is_this = |known: &str| known.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) == Some(&view.tag);
    request.method().is_safe() && known.any(|known| is_this(known) || known == "*")
}

/// A view, or 304 if a reader has this very one already.
pub fn game_answer(request: &Request, view: &Rendered) -> HttpResponse {
    let is_known = is_known(request, view);
    let mut response = if is_known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response
        .insert_header((header::ETAG, format!("\"{}\"", view.tag)))
        .insert_header((header::CACHE_CONTROL, "private, no-cache"));
    if is_known {
        response.finish()
    } else {
        response.content_type("application/json").body(Bytes::from_owner(view.json.clone()))
    }
}

/// When a request with `?wait=` gives up. `None` if it does not wait.
pub fn deadline(wait: Option<u32>) -> Option<Instant> {
    match wait {
        None | Some(0) => None,
        // More is cut short, and the client asks again as it would anyway.
        Some(seconds) => Some(Instant::now() + Duration::from_secs(seconds.min(MAX_WAIT_SECONDS).into())),
    }
}

/// Answers once the view is not the one that the reader has, or at the deadline. `next_change` is false if no more come.
pub async fn wait_for_change(
    request: &Request,
    deadline: Instant,
    read: impl AsyncFn() -> Result<Rendered, Refusal>,
    mut next_change: impl AsyncFnMut() -> bool,
) -> Answer {
    loop {
        let view = read().await?;
        if !is_known(request, &view) || timeout_at(deadline, next_change()).await != Ok(true) {
            return Ok(game_answer(request, &view));
        }
    }
}
