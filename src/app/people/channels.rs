//! Adding and ending webhooks and push subscriptions.

use data_encoding::{BASE64, BASE64URL_NOPAD};
use uuid::Uuid;

use crate::access::links::Links;
use crate::app::limits::{Client, Rate};
use crate::app::shared::retry::retry_on_conflict;
use crate::app::shared::{announce, notices, persons, places};
use crate::app::tournaments::{self, PendingTournament, WriteLock};
use crate::app::{App, games, unavailable};
use crate::domain::channel::{Channel, ChannelForm, ChannelOwner, PushKeys, WebhookFormat};
use crate::domain::game::{Game, Grant, Viewer, seat_of_own_place};
use crate::domain::people::Taker;
use crate::domain::people::{Link, Notifications, Person, PersonGrant, PlaceId, PlaceKind};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Occasion, Tournament, TournamentCommand, TournamentGrant};
use crate::store::format::channel as stored;
use crate::store::{ChannelWrite, MailWrite, OutboxRow, Write};
use crate::text::phrase;

/// The most webhooks that a seat or a tournament may have, or all of a game's spectators together.
const MAX_FOR_LINK: usize = 5;
/// The most webhooks that a player may have, and also the most push subscriptions.
const MAX_FOR_PLAYER: usize = 10;

/// A link through which channels are made.
#[derive(Clone, Copy, Debug)]
pub enum ChannelLink {
    Person(PersonGrant),
    Game(Grant),
    Tournament(TournamentGrant),
}

impl ChannelLink {
    fn owner(self) -> ChannelOwner {
        match self {
            Self::Person(grant) => ChannelOwner::Person(grant.person),
            Self::Game(grant) => ChannelOwner::Link(grant),
            Self::Tournament(grant) => ChannelOwner::Tournament(grant),
        }
    }
}

pub struct NewWebhook<'a> {
    pub url: &'a str,
    pub format: WebhookFormat,
    pub include_link: bool,
}

/// What a browser's `PushSubscription` holds. The keys are in base64url.
pub struct NewSubscription<'a> {
    pub endpoint: &'a str,
    pub public_key: &'a str,
    pub auth_secret: &'a str,
}

async fn owned_by(app: &App, owners: impl IntoIterator<Item = ChannelOwner>) -> Result<Vec<Channel>, Refusal> {
    let keys: Vec<_> = owners.into_iter().map(stored::owner_key).collect();
    let rows = app.store.channels_of(&keys).await.map_err(unavailable)?;
    rows.iter().map(|row| stored::read(row).map_err(unavailable)).collect()
}

/// Returns the channels of a link to a game.
/// A seat's links share their channels, so neither can hide one from the other.
async fn of_game(app: &App, game: &Game, grant: Grant) -> Result<Vec<Channel>, Refusal> {
    match game.viewer(grant)? {
        Viewer::Invitation => Err(Code::NotAllowed.because(phrase!("link-only-invites"))),
        viewer => owned_by(app, notices::links_of(game, viewer.side())).await,
    }
}

/// Returns a tournament's webhooks, which all of its organisers share.
async fn of_tournament(app: &App, tournament: &Tournament, grant: TournamentGrant) -> Result<Vec<Channel>, Refusal> {
    if !tournament.viewer(grant)?.organises() {
        return Err(Code::NotAllowed.because(phrase!("tournament-needs-organiser")));
    }
    let rows = app.store.webhooks_of_tournament(&tournament.id.to_string()).await.map_err(unavailable)?;
    let mut all = rows.iter().map(|row| stored::read(row).map_err(unavailable)).collect::<Result<Vec<_>, _>>()?;
    all.retain(|channel| matches!(channel.owner, ChannelOwner::Tournament(link) if tournament.viewer(link).is_ok()));
    Ok(all)
}

/// Returns a link's channels, oldest first.
pub async fn list(app: &App, link: ChannelLink) -> Result<Vec<Channel>, Refusal> {
    match link {
        ChannelLink::Person(grant) => owned_by(app, [ChannelOwner::Person(persons::open(app, grant).await?.id)]).await,
        ChannelLink::Game(grant) => of_game(app, &games::open(app, grant).await?.cached.game, grant).await,
        ChannelLink::Tournament(grant) => {
            of_tournament(app, &tournaments::load(app, grant.tournament).await?.tournament, grant).await
        }
    }
}

/// Decides from the link's channels, and stores the outcome unless they or the link have changed meanwhile.
async fn change(
    app: &App,
    link: ChannelLink,
    decide: impl Fn(&[Channel], Option<(PlaceId, Link)>) -> Result<Vec<Write>, Refusal>,
) -> Result<(), Refusal> {
    match link {
        ChannelLink::Person(grant) => {
            let decide = async |person| {
                Ok((
                    Person { have_alerts_ended: false, ..person },
                    decide(&owned_by(app, [link.owner()]).await?, None)?,
                ))
            };
            persons::change(app, grant, decide).await.map(drop)
        }
        ChannelLink::Tournament(grant) => {
            let lock = WriteLock::take(app, grant.tournament).await;
            retry_on_conflict(|| async {
                let before = tournaments::load(app, lock.id).await?;
                let tournament = &before.tournament;
                let office =
                    tournament.reader_link(grant).and_then(|(it, link)| Some((tournament.place(it)?.id, link)));
                let writes = decide(&of_tournament(app, tournament, grant).await?, office)?;
                let come = move |tournament: &mut Tournament, at| {
                    let command = TournamentCommand::Confirm(Box::default(), Taker::Addressee);
                    tournament.act(grant, &command, Occasion { at, typist: None })
                };
                let mut pending = PendingTournament::decide(app, before, come).await?;
                pending.writes.extend(writes);
                Ok(lock.commit(pending).await?.map(drop))
            })
            .await
        }
        ChannelLink::Game(grant) => {
            let show_presence = |game: &mut Game, at| {
                if game.viewer(grant)?.side().is_some() {
                    game.come(grant, at)?;
                }
                Ok(Vec::new())
            };
            retry_on_conflict(|| async {
                let Some((before, at)) = app.load_up_to_date(grant.game).await? else { return Ok(None) };
                let seat_link =
                    before.game.seat_link(grant).map(|(side, link)| (before.game.seat(side).place.id, link));
                let writes = decide(&of_game(app, &before.game, grant).await?, seat_link)?;
                let pending = app.decide(&before, at, show_presence).await?.with_writes(writes);
                Ok(app.commit(pending, None).await?.map(drop))
            })
            .await
        }
    }
}

fn new_channel(app: &App, link: ChannelLink, url: url::Url, form: ChannelForm, include_link: bool) -> Channel {
    Channel { id: Uuid::new_v4(), owner: link.owner(), created_at: app.now(), url, form, include_link, failure: None }
}

pub async fn add_webhook(
    app: &App,
    client: Client,
    link: ChannelLink,
    new: NewWebhook<'_>,
) -> Result<Channel, Refusal> {
    let url = app.outbound.webhooks.read_url(new.url).map_err(|why| Refusal::invalid("url", why))?;
    app.limits.spend(client, Rate::NewGames)?;
    let channel = new_channel(app, link, url, ChannelForm::Webhook(new.format), new.include_link);
    let most = match link {
        ChannelLink::Person(_) => MAX_FOR_PLAYER,
        ChannelLink::Game(_) | ChannelLink::Tournament(_) => MAX_FOR_LINK,
    };
    let add = |others: &[Channel], seat_link| {
        if others.iter().filter(|other| !other.is_push()).count() >= most {
            return Err(Code::NotAllowed.because(phrase!("webhook-too-many", most = most)));
        }
        Ok(vec![ChannelWrite::Add(stored::row(&channel, seat_link)).into()])
    };
    change(app, link, add).await?;
    Ok(channel)
}

/// Returns the secret with which a receiver checks a webhook's signatures, in the form of Standard Webhooks.
pub fn secret(links: &Links, webhook: Uuid) -> String {
    format!("whsec_{}", BASE64.encode(&links.signer.webhook_key(webhook)))
}

/// Adds a push subscription. A browser that subscribes again replaces its own. At the limit the oldest is replaced,
/// since a browser that has been thrown away never says so.
pub async fn subscribe(
    app: &App,
    client: Client,
    grant: PersonGrant,
    new: NewSubscription<'_>,
) -> Result<Channel, Refusal> {
    fn decoded<const LENGTH: usize>(field: &str, text: &str) -> Result<[u8; LENGTH], Refusal> {
        let bytes = BASE64URL_NOPAD.decode(text.trim_end_matches('=').as_bytes()).ok();
        bytes
            .and_then(|bytes| bytes.try_into().ok())
            .ok_or_else(|| Refusal::invalid(field, phrase!("push-key-unreadable", bytes = LENGTH)))
    }
    let url = app.outbound.push.read_url(new.endpoint).map_err(|why| Refusal::invalid("endpoint", why))?;
    let keys = PushKeys {
        public_key: decoded("keys.p256dh", new.public_key)?,
        auth_secret: decoded("keys.auth", new.auth_secret)?,
    };
    app.limits.spend(client, Rate::NewGames)?;
    let link = ChannelLink::Person(grant);
    let channel = new_channel(app, link, url, ChannelForm::Push(keys), true);
    let add = |others: &[Channel], seat_link| {
        let (same, others): (Vec<_>, Vec<_>) =
            others.iter().filter(|it| it.is_push()).partition(|it| it.url == channel.url);
        let ended = same.into_iter().chain(others.into_iter().rev().skip(MAX_FOR_PLAYER - 1));
        Ok(ended
            .map(|ended| ChannelWrite::End(ended.id.to_string()).into())
            .chain([ChannelWrite::Add(stored::row(&channel, seat_link)).into()])
            .collect())
    };
    change(app, link, add).await?;
    Ok(channel)
}

pub async fn end(app: &App, link: ChannelLink, id: &str) -> Result<(), Refusal> {
    let end = |channels: &[Channel], _| {
        let found = channels.iter().any(|channel| channel.id.to_string() == id);
        found
            .then(|| vec![ChannelWrite::End(id.into()).into()])
            .ok_or_else(|| Code::NotFound.because(phrase!("channel-unknown")))
    };
    change(app, link, end).await
}

/// Ends a channel whose receiver has gone.
/// A person who has no other channel is told, and is mailed if their mail about games is off.
pub async fn end_for_receiver(app: &App, channel: &Channel) -> Result<(), Refusal> {
    let end = ChannelWrite::End(channel.id.to_string()).into();
    let owner = match channel.owner {
        ChannelOwner::Person(id) => persons::by_id(app, id).await?,
        ChannelOwner::Tournament(_) => None,
        ChannelOwner::Link(grant) => {
            let mail = Vec::from_iter(mail_if_seats_last(app, grant).await?);
            app.store.write(Write::Together(vec![end, MailWrite::Queue(mail).into()])).await.map_err(unavailable)?;
            app.wakeups.mail_due.notify_one();
            return Ok(());
        }
    };
    let Some(owner) = owner else { return app.store.write(end).await.map_err(unavailable) };
    let has_silent_seat = has_seat_without_mail(app, &owner).await?;
    let decide = async |person: Person| {
        let was_last = matches!(&owned_by(app, [channel.owner]).await?[..], [only] if only.id == channel.id);
        let is_mail_off = has_silent_seat || person.notifications == Notifications::None;
        let silent = person.address.as_ref().filter(|_| was_last && is_mail_off);
        let mail = silent.map(|address| announce::alerts_ended(address, &person, app.now()));
        let have_alerts_ended = person.have_alerts_ended || was_last;
        Ok((Person { have_alerts_ended, ..person }, vec![end.clone(), MailWrite::Queue(Vec::from_iter(mail)).into()]))
    };
    persons::change(app, owner.grant(), decide).await?;
    app.wakeups.mail_due.notify_one();
    Ok(())
}

async fn has_seat_without_mail(app: &App, person: &Person) -> Result<bool, Refusal> {
    let places = places::of_person(app, person).await?;
    for place in places.iter().filter(|place| !matches!(place.kind, PlaceKind::Entry | PlaceKind::Office)) {
        let (key, side) = seat_of_own_place(place.id);
        if app.load_by_key(key).await?.is_some_and(|it| it.game.end.is_none() && !it.game.wants_mail(side)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Returns the mail that warns a seat, if the channel that is about to end is all that tells it of its turn.
async fn mail_if_seats_last(app: &App, grant: Grant) -> Result<Option<OutboxRow>, Refusal> {
    let Some(cached) = Refusal::unless_gone(app.load(grant.game).await)? else { return Ok(None) };
    let game = &cached.game;
    let Some(side) = game.viewer(grant).ok().and_then(Viewer::side).filter(|_| game.end.is_none()) else {
        return Ok(None);
    };
    let seat = game.seat(side);
    let Some(reader) = places::reader_of(app, &seat.place).await? else { return Ok(None) };
    let is_mail_off = seat.notifications.unwrap_or(reader.notifications) == Notifications::None;
    let owners = notices::links_of(game, Some(side)).chain([ChannelOwner::Person(reader.id)]);
    let is_last = is_mail_off && owned_by(app, owners).await?.len() == 1;
    let address = seat.address().filter(|_| is_last && seat.place.is_confirmed());
    Ok(address.map(|address| announce::alerts_ended(address, &reader, app.now())))
}

/// Records that the person has seen that their alerts have ended, and wants no others.
pub async fn dismiss_end(app: &App, grant: PersonGrant) -> Result<(), Refusal> {
    change(app, ChannelLink::Person(grant), |_, _| Ok(Vec::new())).await
}
