//! Webhooks and Web Push.

use actix_web::HttpResponse;
use actix_web::web::Data;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::links::Links;
use crate::app::App;
use crate::app::limits::Client;
use crate::app::people::channels;
use crate::app::people::channels::{ChannelLink, NewSubscription, NewWebhook};
use crate::app::view::WebhookFormatView;
use crate::domain::channel::{Channel, ChannelForm, ChannelOwner, WebhookFormat};
use crate::domain::game::Grant;
use crate::domain::people::PersonGrant;
use crate::domain::refusal::Code::*;
use crate::domain::tournament::TournamentGrant;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Json, NoQuery, Object};
use crate::server::http::{AcceptedLanguage, Answer, Id, Token};
use crate::text::Language;

pub fn endpoints() -> Vec<Endpoint> {
    let hook = || json!({"url": "https://example.org/hook"});
    vec![
        endpoint!(add_player_webhook, Light).refuses(&[NotAllowed]).given(hook()).answers(added_example),
        endpoint!(list_player_webhooks, Light).answers(list_example),
        endpoint!(end_player_webhook, Light),
        endpoint!(add_game_webhook, Light).refuses(&[NotAllowed]).given(hook()).answers(added_example),
        endpoint!(list_game_webhooks, Light).refuses(&[NotAllowed]).answers(list_example),
        endpoint!(end_game_webhook, Light).refuses(&[NotAllowed]),
        endpoint!(add_tournament_webhook, Heavy).refuses(&[NotAllowed]).given(hook()).answers(added_example),
        endpoint!(list_tournament_webhooks, Heavy).refuses(&[NotAllowed]).answers(list_example),
        endpoint!(end_tournament_webhook, Heavy).refuses(&[NotAllowed]),
        endpoint!(list_push, Light)
            .answers(|_| examples::value(Subscriptions { server_key: None, subscriptions: Vec::new() })),
        endpoint!(add_push, Light)
            .given(json!({"endpoint": "https://push.example.org/1", "keys": {"p256dh": "BCVx", "auth": "BTBZ"}}))
            .answers(|example| {
                examples::value(SubscriptionBody::new(&webhook_example(example)?, &Language::default()))
            }),
        endpoint!(end_push, Light),
    ]
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewWebhook)]
struct NewWebhookBody {
    /// At a public address, unless the operator allows others.
    #[schema(max_length = 2000)]
    url: String,
    /// The default is `standard`.
    format: Option<WebhookFormatView>,
    /// Sends the link to the game along. A seat's link lets whoever reads it play.
    include_link: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Webhook)]
struct WebhookBody<'a> {
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    /// The rest of the URL is never shown, since it is often the receiver's only secret.
    host: &'a str,
    format: WebhookFormatView,
    include_link: bool,
    /// How the latest call failed, if it did.
    #[schema(required)]
    failure: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

impl<'a> WebhookBody<'a> {
    /// `None` for a push subscription.
    fn new(channel: &'a Channel, language: &Language) -> Option<Self> {
        let ChannelForm::Webhook(format) = channel.form else { return None };
        Some(Self {
            id: channel.id,
            host: channel.host(),
            format: format.into(),
            include_link: channel.include_link,
            failure: channel.failure.map(|failure| language.say(&failure.describe())),
            created_at: channel.created_at,
        })
    }
}

#[derive(Serialize, ToSchema)]
struct AddedWebhook<'a> {
    #[serde(flatten)]
    webhook: WebhookBody<'a>,
    /// To check signatures with. It cannot be asked for again.
    secret: String,
}

impl<'a> AddedWebhook<'a> {
    fn new(channel: &'a Channel, links: &Links) -> Option<Self> {
        Some(Self {
            webhook: WebhookBody::new(channel, &Language::default())?,
            secret: channels::secret(links, channel.id),
        })
    }
}

#[derive(Serialize, ToSchema)]
struct Webhooks<'a> {
    /// The oldest first.
    webhooks: Vec<WebhookBody<'a>>,
}

async fn add(app: &App, client: Client, link: ChannelLink, fields: NewWebhookBody) -> Answer {
    let NewWebhookBody { url, format, include_link } = fields;
    let new = NewWebhook {
        url: &url,
        format: format.map_or(WebhookFormat::Standard, Into::into),
        include_link: include_link == Some(true),
    };
    let channel = channels::add_webhook(app, client, link, new).await?;
    Ok(HttpResponse::Created().json(AddedWebhook::new(&channel, &app.links)))
}

async fn list(app: &App, link: ChannelLink, accepted: Option<Language>) -> Answer {
    let (all, language) = (channels::list(app, link).await?, accepted.unwrap_or_default());
    Ok(HttpResponse::Ok()
        .json(Webhooks { webhooks: all.iter().filter_map(|it| WebhookBody::new(it, &language)).collect() }))
}

async fn end(app: &App, link: ChannelLink, id: &str) -> Answer {
    channels::end(app, link, id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Add a webhook for all of a player's games
///
/// A player can have 10. The introduction says what is sent, and when.
#[utoipa::path(post, path = "/players/{token}/webhooks", tag = "Channels", request_body = NewWebhookBody,
    responses((status = 201, description = "The webhook", body = AddedWebhook)))]
async fn add_player_webhook(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    client: Client,
    Json(fields): Json<NewWebhookBody>,
) -> Answer {
    add(&app, client, ChannelLink::Person(grant), fields).await
}

/// List a player's webhooks
#[utoipa::path(get, path = "/players/{token}/webhooks", tag = "Channels",
    responses((status = 200, description = "All of them", body = Webhooks)))]
async fn list_player_webhooks(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    _: NoQuery,
) -> Answer {
    list(&app, ChannelLink::Person(grant), accepted).await
}

/// End a player's webhook
#[utoipa::path(delete, path = "/players/{token}/webhooks/{id}", tag = "Channels",
    responses((status = 204, description = "It has ended")))]
async fn end_player_webhook(app: Data<App>, Token(grant): Token<PersonGrant>, Id(id): Id, _: NoQuery) -> Answer {
    end(&app, ChannelLink::Person(grant), &id).await
}

/// Add a webhook for one game
///
/// It hears what this token can see, and ends if the token is revoked. A seat can have 5, and so can all spectators
/// together.
#[utoipa::path(post, path = "/games/{token}/webhooks", tag = "Channels", request_body = NewWebhookBody,
    responses((status = 201, description = "The webhook", body = AddedWebhook)))]
async fn add_game_webhook(
    app: Data<App>,
    Token(grant): Token<Grant>,
    client: Client,
    Json(fields): Json<NewWebhookBody>,
) -> Answer {
    add(&app, client, ChannelLink::Game(grant), fields).await
}

/// List a game's webhooks
#[utoipa::path(get, path = "/games/{token}/webhooks", tag = "Channels",
    responses((status = 200, description = "Those of this seat, or of the spectators", body = Webhooks)))]
async fn list_game_webhooks(
    app: Data<App>,
    Token(grant): Token<Grant>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    _: NoQuery,
) -> Answer {
    list(&app, ChannelLink::Game(grant), accepted).await
}

/// End a game's webhook
#[utoipa::path(delete, path = "/games/{token}/webhooks/{id}", tag = "Channels",
    responses((status = 204, description = "It has ended")))]
async fn end_game_webhook(app: Data<App>, Token(grant): Token<Grant>, Id(id): Id, _: NoQuery) -> Answer {
    end(&app, ChannelLink::Game(grant), &id).await
}

/// Add a webhook for a tournament
///
/// For the organisers, who can have 5 together. It ends with this token. `include_link` sends the public link.
#[utoipa::path(post, path = "/tournaments/{token}/webhooks", tag = "Channels", request_body = NewWebhookBody,
    responses((status = 201, description = "The webhook", body = AddedWebhook)))]
async fn add_tournament_webhook(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    client: Client,
    Json(fields): Json<NewWebhookBody>,
) -> Answer {
    add(&app, client, ChannelLink::Tournament(grant), fields).await
}

/// List a tournament's webhooks
#[utoipa::path(get, path = "/tournaments/{token}/webhooks", tag = "Channels",
    responses((status = 200, description = "All of them", body = Webhooks)))]
async fn list_tournament_webhooks(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    _: NoQuery,
) -> Answer {
    list(&app, ChannelLink::Tournament(grant), accepted).await
}

/// End a tournament's webhook
#[utoipa::path(delete, path = "/tournaments/{token}/webhooks/{id}", tag = "Channels",
    responses((status = 204, description = "It has ended")))]
async fn end_tournament_webhook(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    Id(id): Id,
    _: NoQuery,
) -> Answer {
    end(&app, ChannelLink::Tournament(grant), &id).await
}

#[derive(Serialize, ToSchema)]
#[schema(as = PushSubscription)]
struct SubscriptionBody<'a> {
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    /// The push service.
    host: &'a str,
    /// How the latest call failed, if it did.
    #[schema(required)]
    failure: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

impl<'a> SubscriptionBody<'a> {
    fn new(channel: &'a Channel, language: &Language) -> Self {
        Self {
            id: channel.id,
            host: channel.host(),
            failure: channel.failure.map(|failure| language.say(&failure.describe())),
            created_at: channel.created_at,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = PushSubscriptions)]
struct Subscriptions<'a> {
    /// The `applicationServerKey` to subscribe with. Null where Web Push is off.
    #[schema(required)]
    server_key: Option<&'a str>,
    subscriptions: Vec<SubscriptionBody<'a>>,
}

/// List a player's push subscriptions
#[utoipa::path(get, path = "/players/{token}/push", tag = "Channels",
    responses((status = 200, description = "All of them, and the server's key", body = Subscriptions)))]
async fn list_push(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    _: NoQuery,
) -> Answer {
    let link = ChannelLink::Person(grant);
    let (all, language) = (channels::list(&app, link).await?, accepted.unwrap_or_default());
    let subscriptions = all.iter().filter(|it| it.is_push()).map(|it| SubscriptionBody::new(it, &language)).collect();
    Ok(HttpResponse::Ok().json(Subscriptions { server_key: app.push_key.as_deref(), subscriptions }))
}

/// As a browser's `PushSubscription.toJSON()` gives it. Other fields are ignored.
#[derive(Deserialize, ToSchema)]
struct NewPushSubscription {
    endpoint: String,
    #[schema(value_type = PushKeys)]
    keys: Object<PushKeys>,
}

#[derive(Deserialize, ToSchema)]
struct PushKeys {
    p256dh: String,
    auth: String,
}

/// Subscribe a browser to Web Push
///
/// Each message is JSON with `title`, `body`, `link` and `tag`. An eleventh browser replaces the oldest.
#[utoipa::path(post, path = "/players/{token}/push", tag = "Channels", request_body = NewPushSubscription,
    responses((status = 201, description = "The subscription", body = SubscriptionBody)))]
async fn add_push(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    client: Client,
    Json(fields): Json<NewPushSubscription>,
) -> Answer {
    let NewPushSubscription { endpoint, keys: Object(keys) } = fields;
    let new = NewSubscription { endpoint: &endpoint, public_key: &keys.p256dh, auth_secret: &keys.auth };
    let channel = channels::subscribe(&app, client, grant, new).await?;
    Ok(HttpResponse::Created().json(SubscriptionBody::new(&channel, &Language::default())))
}

/// End a push subscription
#[utoipa::path(delete, path = "/players/{token}/push/{id}", tag = "Channels",
    responses((status = 204, description = "It has ended")))]
async fn end_push(app: Data<App>, Token(grant): Token<PersonGrant>, Id(id): Id, _: NoQuery) -> Answer {
    end(&app, ChannelLink::Person(grant), &id).await
}

fn webhook_example(example: &Example) -> Option<Channel> {
    Some(Channel {
        id: Uuid::from_u128(0x51b7e9a2_90c4_4e6d_8f23_c07d1a64be98),
        owner: ChannelOwner::Link(example.own),
        created_at: example.at.now,
        url: "https://example.org/hook".parse().ok()?,
        form: ChannelForm::Webhook(WebhookFormat::Standard),
        include_link: false,
        failure: None,
    })
}

fn added_example(example: &Example) -> Option<Value> {
    examples::value(AddedWebhook::new(&webhook_example(example)?, &example.links)?)
}

fn list_example(example: &Example) -> Option<Value> {
    examples::value(Webhooks { webhooks: vec![WebhookBody::new(&webhook_example(example)?, &Language::default())?] })
}
