//! Answers with an ETag, and requests that wait for one to change.

use std::time::Duration;

use actix_web::http::header;
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};
use tokio::time::{Instant, timeout_at};

use crate::app::Rendered;
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, ready_extractor};

const MAX_WAIT_SECONDS: u32 = 60;

/// The ETags in the `If-None-Match` of a read.
pub struct KnownTags(Vec<String>);

ready_extractor!(KnownTags, |request| {
    let lines = request.headers().get_all(header::IF_NONE_MATCH).filter_map(|value| value.to_str().ok());
    let tags = lines.flat_map(|list| list.split(',')).map(|tag| tag.trim().trim_start_matches("W/").to_owned());
    Ok(Self(tags.collect()))
});

impl KnownTags {
    fn include(&self, view: &Rendered) -> bool {
        let is_this = |tag: &str| tag.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) == Some(&view.tag);
        self.0.iter().any(|tag| is_this(tag) || tag == "*")
    }

    /// The view, or 304 if the reader has this very one already.
    pub fn answer(&self, view: &Rendered) -> HttpResponse {
        if self.include(view) { with_tag(&mut HttpResponse::NotModified(), view).finish() } else { tagged(view) }
    }
}

fn with_tag<'a>(response: &'a mut HttpResponseBuilder, view: &Rendered) -> &'a mut HttpResponseBuilder {
    response
        .insert_header((header::ETAG, format!("\"{}\"", view.tag)))
        .insert_header((header::CACHE_CONTROL, "private, no-cache"))
}

/// A view with its ETag.
pub fn tagged(view: &Rendered) -> HttpResponse {
    with_tag(&mut HttpResponse::Ok(), view).content_type("application/json").body(Bytes::from_owner(view.json.clone()))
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
    known: &KnownTags,
    deadline: Instant,
    read: impl AsyncFn() -> Result<Rendered, Refusal>,
    mut next_change: impl AsyncFnMut() -> bool,
) -> Answer {
    loop {
        let view = read().await?;
        if !known.include(&view) || timeout_at(deadline, next_change()).await != Ok(true) {
            return Ok(known.answer(&view));
        }
    }
}
