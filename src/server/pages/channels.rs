//! A player's push messages and webhooks.

use askama::Template;

use super::form::Form;
use super::frame::Frame;
use super::{Page, PageRequest, PageRoute, go_to, home};
use crate::app::App;
use crate::app::channels::{self, ChannelLink, NewWebhook};
use crate::app::view::WebhookFormatView;
use crate::domain::channel::{Channel, ChannelForm, WebhookFormat};
use crate::domain::people::Person;
use crate::domain::refusal::Refusal;
use crate::text::{instant, phrase};

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::form("/p/{token}/channels", change, show)]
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
    /// Of the player's subscriptions, separated by spaces.
    pub ids: String,
}

impl PushOffer {
    /// `None` where Web Push is off.
    pub async fn new(app: &App, player: &Person) -> Result<Option<Self>, Refusal> {
        let Some(server_key) = app.push_key.clone() else { return Ok(None) };
        let channels = channels::list(app, ChannelLink::Person(player.grant())).await?;
        let ids: Vec<_> =
            channels.iter().filter(|channel| channel.is_push()).map(|channel| channel.id.to_string()).collect();
        Ok(Some(Self { api: format!("{}/push", home::api_path(app, player.grant())), server_key, ids: ids.join(" ") }))
    }
}

#[derive(Template)]
#[template(path = "pages/home/channels.html")]
struct ChannelsPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    home: String,
    channels: Vec<Channel>,
    push: Option<PushOffer>,
    takes_webhooks: bool,
    /// Of the standard webhook that was just added.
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

async fn show(app: &App, request: &PageRequest) -> Page {
    let (player, frame) = home::open(app, request).await?;
    let channels = channels::list(app, ChannelLink::Person(player.grant())).await?;
    let query = Form::of_query(request);
    let added = channels.iter().find(|channel| channel.id.to_string() == query.text("added"));
    let standard = added.filter(|added| added.form == ChannelForm::Webhook(WebhookFormat::Standard));
    frame.render(&ChannelsPage {
        frame: &frame,
        form: request.form(),
        home: home::path(app, player.grant()),
        secret: standard.map(|channel| channels::secret(&app.links, channel.id)),
        channels,
        push: PushOffer::new(app, &player).await?,
        takes_webhooks: app.outbound.webhooks.is_on(),
    })
}

async fn change(app: &App, request: &PageRequest) -> Page {
    let (grant, form) = (request.player_grant()?, request.form());
    let (link, here) = (ChannelLink::Person(grant), format!("{}/channels", home::path(app, grant)));
    if let Some(id) = form.get("end") {
        channels::end(app, link, id).await?;
        return go_to(here);
    } else if form.has("dismiss") {
        channels::dismiss_end(app, grant).await?;
        return go_to(home::path(app, grant));
    }
    let format = form.choice::<WebhookFormatView>("format")?.into();
    let new = NewWebhook { url: form.text("url"), format, include_link: form.has("include_link") };
    go_to(format!("{here}?added={}", channels::add_webhook(app, request.client(), link, new).await?.id))
}
