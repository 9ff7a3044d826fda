//! A player's push messages and webhooks, and a tournament's webhooks.

use actix_web::web::Data;
use askama::Template;

use super::person;
use crate::app::App;
use crate::app::limits::Client;
use crate::app::people::channels;
use crate::app::people::channels::{ChannelLink, NewWebhook};
use crate::app::view::WebhookFormatView;
use crate::domain::channel::{Channel, ChannelForm, WebhookFormat};
use crate::domain::people::{Person, PersonGrant};
use crate::domain::refusal::Refusal;
use crate::domain::tournament::TournamentGrant;
use crate::server::http::{Answer, Cost, Route, Token};
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;
use crate::text::{instant, phrase};

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/p/{token}/channels", Cost::Light, change, show),
        routing::form("/t/{token}/channels", Cost::Heavy, change_for_tournament, show_for_tournament),
    ]
}

const FORMATS: [(&str, &str, WebhookFormat); 4] = [
    ("ntfy", "ntfy", WebhookFormat::Ntfy),
    ("slack", "Slack", WebhookFormat::Slack),
    ("discord", "Discord", WebhookFormat::Discord),
    ("standard", "Standard Webhooks", WebhookFormat::Standard),
];

/// What a script needs to subscribe the browser.
pub struct PushOffer {
    pub api: String,
    pub server_key: String,
    /// The ids of the player's subscriptions, separated by spaces.
    pub ids: String,
}

impl PushOffer {
    /// `None` where Web Push is off.
    pub async fn new(app: &App, player: &Person) -> Result<Option<Self>, Refusal> {
        let Some(server_key) = app.push_key.clone() else { return Ok(None) };
        let channels = channels::list(app, ChannelLink::Person(player.grant())).await?;
        let ids: Vec<_> =
            channels.iter().filter(|channel| channel.is_push()).map(|channel| channel.id.to_string()).collect();
        Ok(Some(Self {
            api: format!("{}/push", app.links.player_api_path(player.grant())),
            server_key,
            ids: ids.join(" "),
        }))
    }
}

#[derive(Template)]
#[template(path = "pages/home/channels.html")]
struct ChannelsPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    /// The path of the home, or of the tournament.
    home: String,
    is_for_tournament: bool,
    channels: Vec<Channel>,
    push: Option<PushOffer>,
    takes_webhooks: bool,
    /// The signing secret of the standard webhook that was just added.
    secret: Option<String>,
}

impl ChannelsPage<'_> {
    fn describe(&self, channel: &Channel) -> String {
        let format = FORMATS.iter().find(|&&(.., format)| channel.form == ChannelForm::Webhook(format));
        self.frame.say(&match format {
            Some(&(_, name, _)) => phrase!("channel-webhook", format = name, host = channel.host()),
            None => phrase!("channel-push", host = channel.host()),
        })
    }
}

async fn show(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    frame: Frame,
    Query(query): Query,
    form: Form,
) -> Answer {
    let (player, frame) = person::open(&app, grant, frame).await?;
    let push = PushOffer::new(&app, &player).await?;
    page(&app, ChannelLink::Person(grant), &frame, [&query, &form], push).await
}

async fn show_for_tournament(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    frame: Frame,
    Query(query): Query,
    form: Form,
) -> Answer {
    page(&app, ChannelLink::Tournament(grant), &frame, [&query, &form], None).await
}

fn path_of(app: &App, link: ChannelLink) -> String {
    match link {
        ChannelLink::Person(grant) => app.links.home_path(grant),
        ChannelLink::Tournament(grant) => app.links.tournament_path(grant),
        ChannelLink::Game(grant) => app.links.game_path(grant),
    }
}

async fn page(
    app: &App,
    link: ChannelLink,
    frame: &Frame,
    [query, form]: [&Form; 2],
    push: Option<PushOffer>,
) -> Answer {
    let channels = channels::list(app, link).await?;
    let added = channels.iter().find(|channel| channel.id.to_string() == query.text("added"));
    let standard = added.filter(|added| added.form == ChannelForm::Webhook(WebhookFormat::Standard));
    frame.render(&ChannelsPage {
        frame,
        form,
        home: path_of(app, link),
        is_for_tournament: matches!(link, ChannelLink::Tournament(_)),
        secret: standard.map(|channel| channels::secret(&app.links, channel.id)),
        channels,
        push,
        takes_webhooks: app.outbound.webhooks.is_on(),
    })
}

async fn change(app: Data<App>, Token(grant): Token<PersonGrant>, client: Client, form: Form) -> Answer {
    if form.has("dismiss") {
        channels::dismiss_end(&app, grant).await?;
        return go_to(app.links.home_path(grant));
    }
    add_or_end(&app, client, ChannelLink::Person(grant), &form).await
}

async fn change_for_tournament(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    client: Client,
    form: Form,
) -> Answer {
    add_or_end(&app, client, ChannelLink::Tournament(grant), &form).await
}

async fn add_or_end(app: &App, client: Client, link: ChannelLink, form: &Form) -> Answer {
    let here = format!("{}/channels", path_of(app, link));
    if let Some(id) = form.get("end") {
        channels::end(app, link, id).await?;
        return go_to(here);
    }
    let format = form.choice::<WebhookFormatView>("format")?.into();
    let new = NewWebhook { url: form.text("url"), format, include_link: form.has("include_link") };
    go_to(format!("{here}?added={}", channels::add_webhook(app, client, link, new).await?.id))
}
