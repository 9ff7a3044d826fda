//! A webhook's body and signature, by Standard Webhooks.

use data_encoding::BASE64;
use jiff::Timestamp;
use ring::hmac;
use serde::Serialize;
use serde_json::value::RawValue;

use super::client::Post;
use crate::app::shared::notices::Topic;

#[derive(Serialize)]
struct Body<'a> {
    r#type: &'static str,
    timestamp: Timestamp,
    data: Data<'a>,
}

#[derive(Serialize)]
struct Data<'a> {
    game: &'a RawValue,
    link: Option<&'a str>,
}

pub fn standard(topic: Topic, timestamp: Timestamp, game: &RawValue, link: Option<&str>) -> Post {
    let r#type = match topic {
        Topic::Started => "game.started",
        Topic::Turn => "game.turn",
        Topic::Moved => "game.moved",
        Topic::Offer => "game.offer",
        Topic::Message => "game.message",
        Topic::Reminder => "game.reminder",
        Topic::Finished => "game.finished",
    };
    json(&Body { r#type, timestamp, data: Data { game, link } })
}

pub fn json(body: &impl Serialize) -> Post {
    Post {
        headers: vec![("content-type", "application/json".into())],
        body: serde_json::to_vec(body).unwrap_or_default(),
    }
}

/// Signs a post. `id` is the same for every try of a call, and `now` is the time of this try.
pub fn signed(mut post: Post, key: &[u8], id: &str, now: Timestamp) -> Post {
    let (id, seconds) = (format!("msg_{id}"), now.as_second().to_string());
    let content = [format!("{id}.{seconds}.").as_bytes(), &post.body].concat();
    let signature = BASE64.encode(hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), &content).as_ref());
    post.headers.extend([
        ("webhook-id", id),
        ("webhook-timestamp", seconds),
        ("webhook-signature", format!("v1,{signature}")),
    ]);
    post
}
