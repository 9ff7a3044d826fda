//! A channel as a row, and back.

use super::game::{self, time};
use super::{Unreadable, people, place};
use crate::domain::channel::{CallFailure, Channel, ChannelForm, ChannelOwner, PushKeys, WebhookFormat};
use crate::domain::game::Grant;
use crate::domain::people::{Link, PlaceId};
use crate::domain::tournament::{News, TournamentGrant};
use crate::store::{CallRow, ChannelRow};

const PUSH: &str = "push";
const UNREACHABLE: &str = "unreachable";

fn format_id(format: WebhookFormat) -> &'static str {
    match format {
        WebhookFormat::Standard => "standard",
        WebhookFormat::Slack => "slack",
        WebhookFormat::Discord => "discord",
        WebhookFormat::Ntfy => "ntfy",
    }
}

/// Returns the key under which an owner's channels are stored. The kinds of owner have keys of different lengths.
pub fn owner_key(owner: ChannelOwner) -> Vec<u8> {
    match owner {
        ChannelOwner::Person(player) => player.0.into(),
        ChannelOwner::Link(grant) => grant.to_bytes(),
        ChannelOwner::Tournament(grant) => grant.to_bytes(),
    }
}

pub fn failure_text(failure: CallFailure) -> String {
    match failure {
        CallFailure::Status(status) => status.to_string(),
        CallFailure::Unreachable => UNREACHABLE.into(),
    }
}

/// `seat_link` is the place and the link, for a channel of a seat's or an organiser's link.
pub fn row(channel: &Channel, seat_link: Option<(PlaceId, Link)>) -> ChannelRow {
    let (format, push_keys) = match &channel.form {
        ChannelForm::Webhook(format) => (format_id(*format), None),
        ChannelForm::Push(keys) => (PUSH, Some([&keys.public_key[..], &keys.auth_secret].concat())),
    };
    ChannelRow {
        id: channel.id.to_string(),
        owner: owner_key(channel.owner),
        game: if let ChannelOwner::Link(grant) = channel.owner { Some(game::key(grant.game)) } else { None },
        created_at: channel.created_at.as_millisecond(),
        format: format.into(),
        url: channel.url.to_string(),
        origin: channel.url.origin().ascii_serialization(),
        include_link: channel.include_link,
        push_keys,
        paused_until: 0,
        tournament: if let ChannelOwner::Tournament(it) = channel.owner {
            Some(it.tournament.to_string())
        } else {
            None
        },
        place: seat_link.map(|(place, _)| place.0),
        link: seat_link.map(|(_, link)| place::link_bytes(link)),
        failure: channel.failure.map(failure_text),
    }
}

pub fn read(row: &ChannelRow) -> Result<Channel, Unreadable> {
    let of_tournament = || TournamentGrant::from_bytes(&row.owner).map(ChannelOwner::Tournament);
    let owner = match Grant::from_bytes(&row.owner).map(ChannelOwner::Link).or_else(of_tournament) {
        Some(owner) => owner,
        None => ChannelOwner::Person(people::id(&row.owner)?),
    };
    Ok(Channel {
        id: row.id.parse().map_err(|error| Unreadable::new("channel's id", error))?,
        owner,
        created_at: time(row.created_at)?,
        url: row.url.parse().map_err(|error| Unreadable::new("channel's URL", error))?,
        form: form(row).ok_or_else(|| Unreadable::new("channel", "its format is not known"))?,
        include_link: row.include_link,
        failure: row.failure.as_ref().map(|text| text.parse().map_or(CallFailure::Unreachable, CallFailure::Status)),
    })
}

fn form(row: &ChannelRow) -> Option<ChannelForm> {
    if row.format == PUSH {
        let (public_key, secret) = row.push_keys.as_ref()?.split_first_chunk()?;
        return Some(ChannelForm::Push(PushKeys { public_key: *public_key, auth_secret: secret.try_into().ok()? }));
    }
    let formats = [WebhookFormat::Standard, WebhookFormat::Slack, WebhookFormat::Discord, WebhookFormat::Ntfy];
    formats.into_iter().find(|&format| format_id(format) == row.format).map(ChannelForm::Webhook)
}

/// What a call tells of its tournament. `None` for a call about a game.
pub fn tournament_news(call: &CallRow) -> Option<News> {
    News::from_id(&call.kind, call.side.parse().ok())
}
