//! Answers with many whole games. They are written one game at a time, so an answer that nobody reads holds one.

use actix_web::HttpResponseBuilder;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Serialize;

use crate::app::unavailable;
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, Request};

pub fn json(value: &impl Serialize) -> Result<Vec<u8>, Refusal> {
    serde_json::to_vec(value).map_err(unavailable)
}

/// `outline` is the answer with an empty list `games`, and `games` has the JSON of each item for it.
pub fn answer(
    request: &Request,
    mut response: HttpResponseBuilder,
    outline: &impl Serialize,
    games: impl Stream<Item = Result<Vec<u8>, Refusal>> + 'static,
) -> Answer {
    // Inside a string, the quotes would be escaped.
    const LIST: &str = r#""games":["#;
    let outline = serde_json::to_string(outline).map_err(unavailable)?;
    let (start, end) = outline.split_once(LIST).ok_or_else(|| unavailable("an answer has no list of games"))?;
    let mut is_first = true;
    let games = games.map_ok(move |mut game| {
        if !std::mem::take(&mut is_first) {
            game.insert(0, b',');
        }
        game
    });
    let text = |text: String| stream::iter([Ok(text.into_bytes())]);
    let parts = text(format!("{start}{LIST}")).chain(games).chain(text(end.into()));
    Ok(response.content_type("application/json").streaming(request.in_parts(parts)))
}
