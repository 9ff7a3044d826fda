//! Upkeep of the whole database, for commands: checking and counting it, retrying its mail, and replacing its secret.

use crate::app::shared::announce;
use crate::domain::club::{ClubBulletin, ClubBulletinKind, ClubReader};
use crate::domain::people::Pseudonym;
use crate::domain::topic::{Topic, TopicKind};
use crate::domain::tournament::{Bulletin, BulletinKind, Reader};
use crate::text::instant;
use futures_util::future::join_all;
use jiff::Timestamp;
use uuid::Uuid;

use crate::app::{App, clubs, tournaments, unavailable};
use crate::domain::game::{Event, Game};
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::store::format::game as stored;
use crate::store::{
    GameRow, MailWrite, OpenError, OutboxRow, QueueState, RefusedPlace, StoreError, StoredGame, format,
};

/// How many games are changed together, and so share a commit.
const BATCH: i64 = 128;

/// A game, and for each person in it whether mail will reach them.
pub type MailedSeats = (Uuid, Vec<(Side, bool)>);

/// Why a held mail waits, for the operator.
pub fn describe_hold(mail: &OutboxRow) -> String {
    match mail.held_by.as_deref().and_then(Pseudonym::from_bytes).filter(|_| mail.state == QueueState::Awaiting) {
        Some(sender) => format!("for your word on sender {sender}"),
        None => format!("until {}", instant(Timestamp::from_millisecond(mail.due_at).unwrap_or_default())),
    }
}

pub async fn retry_refused_mail(app: &App, id: Uuid) -> Result<(), Refusal> {
    app.change(id, |game, _| Ok(game.retry_mail())).await.map(drop)
}

/// Runs a job for every game, a batch at a time, and hands each result on.
pub async fn for_all_games<T>(
    app: &App,
    job: impl AsyncFn(i64) -> T,
    mut take: impl FnMut(T),
) -> Result<(), StoreError> {
    let mut last = -1;
    loop {
        let keys = app.store.keys_after(last, BATCH).await?;
        let Some(&end) = keys.last() else { return Ok(()) };
        join_all(keys.into_iter().map(|key| job(key))).await.into_iter().for_each(&mut take);
        last = end;
    }
}

/// Queues a link for each seat of a running game.
pub async fn mail_links(app: &App, key: i64) -> Result<Option<MailedSeats>, Refusal> {
    let Some(cached) = app.load_by_key(key).await?.filter(|cached| cached.game.end.is_none()) else {
        return Ok(None);
    };
    let events = |game: &Game| -> Vec<Event> { Side::BOTH.map(|side| game.link_replaced(side)).into() };
    let game = &app.change(cached.game.id, |game, _| Ok(events(game))).await?.game;
    let people = Side::BOTH.into_iter().filter(|&side| game.seat(side).computer.is_none());
    Ok(Some((game.id, people.map(|side| (side, app.sends_mail && game.reachable(side).is_some())).collect())))
}

/// Queues the organiser's link of each club and each tournament that is not over. Returns them all, each with whether
/// mail reaches its organiser.
pub async fn mail_organisers(app: &App) -> Result<Vec<(Topic, bool)>, Refusal> {
    let (mut offices, mut mail) = (Vec::new(), Vec::new());
    for kind in [TopicKind::Tournament, TopicKind::Club] {
        for topic in app.store.topics_by_id(kind, "", i64::MAX).await.map_err(unavailable)? {
            // One that is damaged has been logged, and must not keep the secret from being replaced.
            let row = match kind {
                TopicKind::Club => {
                    let Ok(Some(club)) = clubs::by_id(app, topic.id).await else { continue };
                    let link = |to| ClubBulletin { to, kind: ClubBulletinKind::Link };
                    let helpers = club.serving().map(|(index, _)| ClubReader::CoOrganiser(index));
                    mail.extend(helpers.filter_map(|to| announce::club_bulletin(&club, link(to), app.now())));
                    announce::club_bulletin(&club, link(ClubReader::Organiser), app.now())
                }
                _ => {
                    let Ok(Some(cached)) = tournaments::by_id(app, topic.id).await else { continue };
                    let tournament = &cached.tournament;
                    if tournament.finished_at.is_some() || tournament.format.system.is_friendly() {
                        continue;
                    }
                    let link = |to| {
                        announce::bulletin(
                            topic.id,
                            Bulletin { to, kind: BulletinKind::Link },
                            tournament.place(to)?,
                            app.now(),
                        )
                    };
                    mail.extend(tournament.serving().filter_map(|(index, _)| link(Reader::Official(index))));
                    link(Reader::Organiser)
                }
            };
            offices.push((topic, app.sends_mail && row.is_some()));
            mail.extend(row);
        }
    }
    app.store.write(MailWrite::Queue(mail).into()).await.map_err(unavailable)?;
    Ok(offices)
}

/// Replays a stored game. Gives its id and what is wrong with it, if anything is.
pub async fn check_game(app: &App, key: i64) -> Result<Option<String>, Refusal> {
    let Some(rows) = app.store.game(key).await.map_err(unavailable)? else {
        let has_no_seats = app.store.version(key).await.map_err(unavailable)?.is_some();
        return Ok(has_no_seats.then(|| format!("the game with the key {key}: it has no seats")));
    };
    let id = rows.game.id.clone();
    let annotations =
        if rows.game.creator.is_none() { app.store.annotations(key).await.map_err(unavailable)? } else { None };
    let has_bad_annotations = annotations.is_some_and(|json| format::annotations::read(&json).is_err());
    let fault = fault(rows).or(has_bad_annotations.then(|| "its annotations are unreadable".into()));
    Ok(fault.map(|fault| format!("{id}: {fault}")))
}

fn fault(rows: StoredGame) -> Option<String> {
    let row = rows.game.clone();
    let game = match stored::read(rows) {
        Ok(game) => game,
        Err(error) => return Some(format!("it has {error}")),
    };
    let rebuilt = stored::game_row(&game, row.version);
    let derived =
        |row: &GameRow| (row.key, row.turn.clone(), row.computers, row.due_at.is_some(), row.computer_due_at.is_some());
    let faults = [
        (game.stamps.len() != game.ply(), "its moves and their times differ in number"),
        (rebuilt.message_count != row.message_count, "some of its messages are missing"),
        (derived(&rebuilt) != derived(&row), "its turn or deadline does not follow from its moves"),
    ];
    faults.into_iter().find(|&(is_wrong, _)| is_wrong).map(|(_, fault)| fault.into())
}

/// How many there are of each kind of thing, by its name.
pub async fn counts(app: &App) -> Result<Vec<(String, i64)>, StoreError> {
    app.store.counts((app.now() - jiff::SignedDuration::from_hours(30 * 24)).as_millisecond()).await
}

pub async fn game_count(app: &App) -> Result<u64, StoreError> {
    Ok(app.store.game_count().await?.unsigned_abs())
}

/// What the database finds wrong with its own file.
pub async fn file_damage(app: &App) -> Result<Vec<String>, StoreError> {
    app.store.damage().await
}

pub struct FailedMail {
    /// Mail that has been tried and is still waiting.
    pub deferred: Vec<OutboxRow>,
    /// Mail that is waiting for an allowance, or for the operator's word.
    pub held: Vec<OutboxRow>,
    pub refused: Vec<RefusedPlace>,
    /// How many mails wait in the outbox, not counting refused ones.
    pub queued: i64,
}

/// Each list has at most `count` entries.
pub async fn failed_mail(app: &App, count: i64) -> Result<FailedMail, StoreError> {
    Ok(FailedMail {
        deferred: app.store.deferred_mail(count).await?,
        held: app.store.held_mail(count).await?,
        refused: app.store.refused_places(count).await?,
        queued: app.store.backlog(0).await?.mail,
    })
}

/// Makes all waiting mail due, and any that was refused since a mail last got through. Returns how many mails wait.
pub async fn retry_all_mail(app: &App) -> Result<i64, Refusal> {
    for refused in app.store.refused_mail().await.map_err(unavailable)? {
        crate::app::mail::forgive(app, refused).await?;
    }
    app.store.write(MailWrite::Retry.into()).await.map_err(unavailable)?;
    Ok(app.store.backlog(0).await.map_err(unavailable)?.mail)
}

pub async fn is_current_secret(app: &App, given: &str) -> Result<bool, StoreError> {
    app.store.is_own_secret(given).await
}

/// Replaces the secret, which revokes every link. If no secret is given, one is made.
pub async fn replace_secret(app: &App, given: Option<&str>) -> Result<(), StoreError> {
    app.store.replace_secret(given).await
}

/// Tells any running server that a command has written. Returns true once no server can show the earlier state.
pub async fn notify_server(app: &App) -> Result<bool, OpenError> {
    app.store.notify_server().await
}
