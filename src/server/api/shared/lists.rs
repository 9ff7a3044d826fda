//! Answers with many whole games. They are written one game at a time, so an answer that nobody reads holds one.

use actix_web::HttpResponseBuilder;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde_json::Value;

use crate::app::unavailable;
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, in_parts};

pub fn json(value: &impl Serialize) -> Result<Vec<u8>, Refusal> {
    serde_json::to_vec(value).map_err(unavailable)
}

/// `outline` is the answer without its list `games`, and `games` has the JSON of each item for that.
pub fn answer(
    mut response: HttpResponseBuilder,
    outline: &impl Serialize,
    games: impl Stream<Item = Result<Vec<u8>, Refusal>> + 'static,
) -> Answer {
    let outline = serde_json::to_value(outline).map_err(unavailable)?;
    let others = outline.as_object().into_iter().flatten().filter(|(name, _)| *name != "games");
    let others: String = others.map(|(name, value)| format!("{}:{value},", Value::from(name.as_str()))).collect();
    let mut is_first = true;
    let games = games.map_ok(move |mut game| {
        if !std::mem::take(&mut is_first) {
            game.insert(0, b',');
        }
        game
    });
    let text = |text: String| stream::iter([Ok(text.into_bytes())]);
    let parts = text(format!(r#"{{{others}"games":["#)).chain(games).chain(text("]}".into()));
    Ok(response.content_type("application/json").streaming(in_parts(parts)))
}
