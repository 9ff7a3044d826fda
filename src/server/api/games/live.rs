//! Keeping up with games: one as a stream of events, or many in one request.

use std::borrow::Cow;
use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Data;
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::app::games::live::Subscription;
use crate::app::games::{Visit, live};
use crate::app::limits::Client;
use crate::app::view::{BriefView, GameView, ViewOptions};
use crate::app::{App, Rendered, games};
use crate::domain::game::Grant;
use crate::domain::refusal::{Code, Refusal};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Json, NoQuery};
use crate::server::api::shared::streams::Listener;
use crate::server::api::shared::{errors, examples, lists, streams};
use crate::server::http::{AcceptedLanguage, Answer, Problem, Token};
use crate::text::Language;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(events, Stream).answers(events_example),
        endpoint!(lookup, Stream).given(json!({"tokens": ["mistyped"]})).answers(lookup_example),
    ]
}

struct GameEvents {
    app: Arc<App>,
    grant: Grant,
    options: ViewOptions,
    subscription: Subscription,
    /// The tag of the view that was sent last.
    sent: Option<Arc<str>>,
}

impl streams::Source for GameEvents {
    async fn next_event(&mut self) -> Result<Option<String>, Refusal> {
        let visit = games::open(&self.app, self.grant).await?;
        let view = visit.cached.view_with(visit.viewer, &self.options);
        let is_new = self.sent.replace(view.tag.clone()).as_ref() != Some(&view.tag);
        Ok(is_new.then(|| String::from_utf8_lossy(&view.json).into()))
    }

    async fn next_change(&mut self) -> bool {
        self.subscription.next_change().await
    }
}

/// Follow a game
///
/// Server-sent events. A `game` event has the game as it is now, and another comes after each change that this token
/// can see. A slow reader skips to the latest state. A comment comes after 15 seconds of silence. If the token
/// stops working, a `problem` event ends the stream. A client can have 256 streams open, and the server 20,000.
#[utoipa::path(get, path = "/games/{token}/events", tag = "Games",
    responses((status = 200, description = "The stream", body = String, content_type = "text/event-stream")))]
async fn events(app: Data<App>, Token(grant): Token<Grant>, listener: Listener, _: NoQuery) -> Answer {
    if listener.is_head {
        return games::open(&app, grant).await.map(|_| streams::empty());
    }
    let options = ViewOptions { language: listener.language.clone(), ..ViewOptions::default() };
    let subscription = live::follow(&app, listener.client, grant).await?;
    Ok(streams::answer(listener, GameEvents { app: app.into_inner(), grant, options, subscription, sent: None }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Lookup {
    #[schema(max_items = 100)]
    tokens: Vec<String>,
    /// Gives each game in brief.
    brief: Option<bool>,
}

#[derive(Serialize, ToSchema)]
struct LookupResults<'a> {
    /// In the order of the tokens.
    pub games: Vec<LookupResult<'a>>,
}

/// Has either a game or an error.
#[derive(Serialize, ToSchema)]
struct LookupResult<'a> {
    pub token: &'a str,
    #[schema(required, value_type = Option<AnyView>)]
    pub game: Option<&'a RawValue>,
    #[schema(required)]
    pub error: Option<Problem>,
}

/// A game, which is brief only if that was asked for.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = GameOrBrief)]
#[expect(dead_code, reason = "it only describes JSON that has been written already")]
enum AnyView<'a> {
    Full(GameView<'a>),
    Brief(BriefView<'a>),
}

fn view_of<'a>(visit: &'a Visit, brief: Option<bool>, options: &ViewOptions) -> Cow<'a, Rendered> {
    if brief == Some(true) {
        visit.cached.brief_in(visit.viewer, options.language.as_ref())
    } else {
        visit.cached.view_with(visit.viewer, options)
    }
}

/// Get many games
///
/// Changes nothing. It is a POST so that the tokens stay out of the URL.
#[utoipa::path(post, path = "/lookup", tag = "Games", request_body = Lookup,
    responses((status = 200, description = "Each token's game, or why there is none", body = LookupResults)))]
async fn lookup(
    app: Data<App>,
    client: Client,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Json(Lookup { tokens, brief }): Json<Lookup>,
) -> Answer {
    games::check_lookup(&tokens)?;
    let options = ViewOptions { language: accepted, ..ViewOptions::default() };
    let result = move |token: String| {
        let (app, options) = (app.clone(), options.clone());
        async move {
            let found = games::look_up_one(&app, client, &token).await;
            let view = found.as_ref().ok().map(|(_, visit)| view_of(visit, brief, &options));
            let error = found.as_ref().err().map(|it| Problem::new(it, &options.language.clone().unwrap_or_default()));
            lists::json(&LookupResult { token: &token, game: view.as_ref().map(|view| view.raw()), error })
        }
    };
    lists::answer(HttpResponse::Ok(), &LookupResults { games: Vec::new() }, stream::iter(tokens).then(result))
}

fn events_example(example: &Example) -> Option<Value> {
    examples::value(format!("event: game\ndata: {}\n\n: keep-alive\n\n", examples::view(&example.game)?))
}

fn lookup_example(_: &Example) -> Option<Value> {
    let error = Some(Problem::new(&errors::example(Code::NotFound), &Language::default()));
    examples::value(LookupResults { games: vec![LookupResult { token: "mistyped", game: None, error }] })
}
