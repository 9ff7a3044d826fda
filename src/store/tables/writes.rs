//! Writes that belong to no version of a game.

use std::sync::Arc;

use super::channels::end_channels;
use super::games::{self, Change};
use super::mail::{REFUSED, SHELVED, make_due, prove};
use super::places::{self, IS_IN_USE, IS_UNUSED, PlaceChange};
use super::rows::{CallRow, ChallengeRow, ChannelRow, NotebookRow, PersonRow, ReviewRow};
use super::rows::{CappedMailRow, IdleAddressRow, ReplyEndingRow, SentMailRow, SettingRow, TableRow};
use super::rows::{ClubRow, ReceiptRow, ReportRow, RosterRow, TournamentRow};
use crate::store::OutboxRow;
use crate::store::db::sql::{Connection, Statement, sql};
use crate::store::db::writer::BATCH;

/// The next version of something other than a game.
#[derive(Clone)]
pub enum Guard {
    Person(PersonRow),
    Tournament(TournamentRow),
    Club(ClubRow),
}

/// How long the ending of a reply is kept, in milliseconds: half a year.
const ENDINGS_LAST: i64 = 183 * 24 * 3_600_000;

#[derive(Clone)]
pub enum Write {
    /// Mail that no change to a game causes.
    QueueMail(Vec<OutboxRow>),
    /// The mail is sent, refused or no longer needed.
    FinishMail(OutboxRow),
    /// Counts one mail against an allowance.
    CountMail {
        account: Vec<u8>,
        at: i64,
    },
    /// Stores the mail's new `due_at`, `attempts`, `last_reply`, `held_by` and `delayed_at`.
    RescheduleMail(OutboxRow),
    /// Puts off all that an account holds, in one step.
    HoldAllMail {
        account: Vec<u8>,
        until: i64,
    },
    /// Notes the mail server's fault on all mail that is due, since all of it waits for that.
    NoteOutage {
        reply: String,
        now: i64,
    },
    KeepSentMail(Vec<SentMailRow>),
    /// Takes the start of a Message-ID.
    ForgetSentMail(String),
    SetReplyEnding(ReplyEndingRow),
    ProveInbox(Vec<u8>),
    StopInbox {
        inbox: Vec<u8>,
        at: i64,
    },
    ResumeInbox {
        inbox: Vec<u8>,
    },
    /// Makes all mail due that is shelved, or that is held and has not been tried.
    ReleaseMail,
    /// Keeps all mail waiting until it is released.
    ShelveMail,
    /// Makes all mail due that is not shelved.
    RetryMail,
    /// Forgets expired receipts, places and people that nothing refers to, calls to ended channels, and mail that no longer counts against a cap.
    Sweep {
        now: i64,
        counted_before: i64,
    },
    /// Has every game that is due later looked at now. That puts each back in its place.
    AdvanceGames {
        to: i64,
    },
    /// Moves a game's place in the queue of due games, unless a change has moved it meanwhile.
    PostponeGame {
        game: i64,
        from: i64,
        to: Option<i64>,
    },
    SetSetting {
        name: &'static str,
        value: String,
    },
    /// Removes a setting, if it has this value.
    UnsetSetting {
        name: &'static str,
        value: String,
    },
    /// With all that belongs to it.
    DeleteGame(i64),
    /// Deletes a game, unless it has changed since this version.
    ForgetGame {
        game: i64,
        version: i64,
    },
    /// Gives an address notice that it will be forgotten, or with `None` withdraws that.
    NoteIdleAddress {
        identity: Vec<u8>,
        forget_at: Option<i64>,
    },
    /// Withdraws an address's notice, and counts the address as used at this time.
    KeepAddress {
        identity: Vec<u8>,
        at: i64,
    },
    /// Forgets an address's proof, and the mail to it that belongs to no game, unless somebody is still at it.
    ForgetAddress {
        identity: Vec<u8>,
        inbox: Vec<u8>,
        address: String,
        /// The mail of tournaments and clubs then stays, and follows its reader when it is due.
        has_moved: bool,
    },
    /// Takes an inbox, and one of its addresses.
    DropMailTo(Vec<u8>, String),
    StorePlaces(Vec<PlaceChange>),
    /// After a change to a person that their games and tournaments go by.
    OutdatePlacesOf(Vec<u8>),
    /// Stores a next version and does the rest, or nothing at all if another write came first.
    Guarded(Guard, Vec<Write>),
    /// All of them, or none.
    Together(Vec<Write>),
    /// Any number of new games.
    AddGames(Arc<[Change]>),
    AddReceipt(ReceiptRow),
    /// Replaces all that a tournament or a club has.
    SetRoster {
        owner: String,
        places: Vec<i64>,
    },
    OweReport(ReportRow),
    /// Leaves alone any that a later version of the game has replaced.
    FinishReports(Vec<ReportRow>),
    DeleteTournament(String),
    /// With their challenges and channels.
    DeletePerson(Vec<u8>),
    AddChallenge(ChallengeRow),
    DeleteChallenge(String),
    MoveChallenges {
        from: Vec<u8>,
        to: Vec<u8>,
    },
    AddChannel(ChannelRow),
    EndChannel(String),
    EndChannelsOf(Vec<u8>),
    /// Sets the secret that signs links. Channels end with the links through which they were made.
    ReplaceSecret {
        name: &'static str,
        value: String,
    },
    /// Sets a setting, unless it is set.
    InitSetting {
        name: &'static str,
        value: String,
    },
    /// Puts off all of a channel's calls, also later ones.
    PauseChannel {
        channel: String,
        until: i64,
    },
    NoteChannelFailure {
        channel: String,
        failure: Option<String>,
    },
    /// The call is made, given up or no longer needed.
    FinishCall(CallRow),
    /// Stores the call's new `due_at` and `attempts`.
    RescheduleCall(CallRow),
    /// Stores a notebook's next version, unless another write came first. The numbers are its place's id and version.
    StoreNotebook(NotebookRow, (i64, i64)),
    DeleteNotebook {
        game: i64,
        side: &'static str,
    },
    /// Queues a review, unless the game has one.
    AskForReview(ReviewRow),
    AdvanceReview {
        row: ReviewRow,
        is_done: bool,
    },
}

impl Write {
    /// The keys of the games that it adds or deletes.
    pub(in crate::store) fn games(&self) -> Vec<i64> {
        match self {
            Self::DeleteGame(game) | Self::ForgetGame { game, .. } => vec![*game],
            Self::AddGames(changes) => changes.iter().map(|change| change.game.key).collect(),
            Self::Guarded(_, writes) | Self::Together(writes) => writes.iter().flat_map(Self::games).collect(),
            _ => Vec::new(),
        }
    }
}

fn in_batches<R>(rows: impl IntoIterator<Item = R>, statement: impl Fn(&[R]) -> Statement) -> Vec<Statement> {
    rows.into_iter().collect::<Vec<_>>().chunks(BATCH).map(statement).collect()
}

/// A game's own places, once the game has gone.
fn delete_own_places(game: i64) -> Statement {
    sql!("DELETE FROM places WHERE id IN (?, ?) AND NOT EXISTS (SELECT 1 FROM games WHERE key = ?)", game, !game, game)
}

/// Gives the keys of the games that have a new version because a place or a person has changed.
pub(in crate::store) async fn apply(connection: &mut Connection, write: &Write) -> sqlx::Result<Vec<i64>> {
    let mut outdated = Vec::new();
    // Matching the id leaves alone a newer mail that has replaced this one meanwhile.
    let statements = match write.clone() {
        Write::AddGames(changes) => {
            for batch in changes.chunks(BATCH) {
                Box::pin(games::apply(connection, &batch.iter().collect::<Vec<_>>())).await?;
            }
            Vec::new()
        }
        Write::AddReceipt(row) => vec![ReceiptRow::insert(&[&row])],
        Write::DropMailTo(inbox, address) => {
            vec![sql!("DELETE FROM outbox WHERE inbox = ? AND lower(address) = lower(?)", inbox, address)]
        }
        Write::StorePlaces(changes) => return places::store(connection, &Vec::from_iter(&changes)).await,
        Write::OutdatePlacesOf(person) => {
            let held = sql!("SELECT id FROM places WHERE holder = ?", person);
            // What a digest was holding is looked at again.
            let seats = sql!("(game, side) IN (SELECT game, side FROM seats WHERE place IN (").then(held.clone());
            connection.run(make_due(seats.then(sql!("))")))).await?;
            return places::outdate(connection, held, false, None).await;
        }
        Write::SetRoster { owner, places } => {
            let rows: Vec<_> = places.into_iter().map(|place| RosterRow { owner: owner.clone(), place }).collect();
            [sql!("DELETE FROM rosters WHERE owner = ?", owner)]
                .into_iter()
                .chain(in_batches(&rows, RosterRow::insert))
                .collect()
        }
        Write::OweReport(row) => vec![ReportRow::upsert(&[&row], 1)],
        Write::FinishReports(rows) => in_batches(&rows, |rows| {
            let delete = sql!("DELETE FROM tournament_reports WHERE (game, version, tournament) IN (");
            delete.then(ReportRow::values(rows)).then(sql!(")"))
        }),
        Write::DeleteTournament(id) => vec![
            sql!("DELETE FROM rosters WHERE owner = ?", id.as_str()),
            sql!("DELETE FROM tournaments WHERE id = ?", id),
        ],
        Write::Guarded(guard, writes) => {
            let statement = match guard {
                Guard::Person(row) => row.next_version(row.version),
                Guard::Tournament(row) => row.next_version(row.version),
                Guard::Club(row) => row.next_version(row.version),
            };
            connection.expect_rows(1, statement).await?;
            return Box::pin(apply(connection, &Write::Together(writes))).await;
        }
        Write::Together(writes) => {
            for write in &writes {
                outdated.extend(Box::pin(apply(connection, write)).await?);
            }
            Vec::new()
        }
        Write::DeletePerson(id) => end_channels(|| sql!("owner = ?", &id[..]))
            .into_iter()
            .chain([sql!("DELETE FROM players WHERE id = ?", &id[..])])
            .collect(),
        Write::AddChallenge(row) => vec![ChallengeRow::insert(&[&row])],
        Write::DeleteChallenge(id) => vec![sql!("DELETE FROM challenges WHERE id = ?", id)],
        Write::MoveChallenges { from, to } => vec![sql!("UPDATE challenges SET player = ? WHERE player = ?", to, from)],
        Write::AddChannel(row) => vec![ChannelRow::insert(&[&row])],
        Write::EndChannel(id) => end_channels(|| sql!("id = ?", id.as_str())),
        Write::EndChannelsOf(owner) => end_channels(|| sql!("owner = ?", &owner[..])),
        Write::ReplaceSecret { name, value } => {
            let set = SettingRow::upsert(&[&SettingRow { name: name.into(), value }], 1);
            end_channels(|| sql!("TRUE")).into_iter().chain([set]).collect()
        }
        Write::InitSetting { name, value } => {
            vec![SettingRow::insert(&[&SettingRow { name: name.into(), value }]).then(sql!(" ON CONFLICT DO NOTHING"))]
        }
        Write::PauseChannel { channel, until } => vec![
            sql!("UPDATE channels SET paused_until = ? WHERE id = ?", until, channel.as_str()),
            sql!("UPDATE calls SET due_at = ? WHERE channel = ? AND due_at < ?", until, channel, until),
        ],
        Write::NoteChannelFailure { channel, failure } => {
            vec![sql!("UPDATE channels SET failure = ? WHERE id = ?", failure, channel)]
        }
        Write::FinishCall(call) => vec![sql!("DELETE FROM calls WHERE game = ? AND id = ?", call.game, call.id)],
        Write::RescheduleCall(call) => {
            let update = "UPDATE calls SET due_at = ?, attempts = ? WHERE game = ? AND id = ?";
            vec![sql!(update, call.due_at, call.attempts, call.game, call.id)]
        }
        Write::StoreNotebook(row, place) => {
            connection.expect_rows(1, super::notebooks::store(row, place)).await?;
            Vec::new()
        }
        Write::DeleteNotebook { game, side } => {
            vec![sql!("DELETE FROM notebooks WHERE game = ? AND side = ?", game, side)]
        }
        Write::AskForReview(row) => vec![ReviewRow::insert(&[&row]).then(sql!(" ON CONFLICT DO NOTHING"))],
        Write::AdvanceReview { row, is_done } => super::reviews::advance(row, is_done),
        Write::QueueMail(mail) => in_batches(games::latest(mail.iter()), |mail| OutboxRow::upsert(mail, 4)),
        Write::FinishMail(mail) => vec![sql!("DELETE FROM outbox WHERE game = ? AND id = ?", mail.game, mail.id)],
        Write::CountMail { account, at } => vec![CappedMailRow::insert(&[&CappedMailRow { account, sent_at: at }])],
        Write::RescheduleMail(mail) => {
            let update = "UPDATE outbox SET due_at = ?, attempts = ?, last_reply = ?, held_by = ?, delayed_at = ? \
                WHERE game = ? AND id = ?";
            let OutboxRow { due_at, attempts, last_reply, held_by, delayed_at, game, id, .. } = mail;
            vec![sql!(update, due_at, attempts, last_reply, held_by, delayed_at, game, id)]
        }
        Write::HoldAllMail { account, until } => {
            vec![sql!("UPDATE outbox SET due_at = ? WHERE held_by = ? AND due_at < ?", until, account, until)]
        }
        Write::NoteOutage { reply, now } => {
            let update = "UPDATE outbox SET last_reply = ?, delayed_at = COALESCE(delayed_at, due_at) \
                WHERE due_at <= ? AND last_reply IS NULL AND held_by IS NULL";
            vec![sql!(update, reply, now)]
        }
        Write::KeepSentMail(rows) => in_batches(&rows, |rows| SentMailRow::upsert(rows, 4)),
        Write::ForgetSentMail(message) => vec![sql!("DELETE FROM sent_mail WHERE message = ?", message)],
        Write::SetReplyEnding(row) => vec![ReplyEndingRow::upsert(&[&row], 1)],
        Write::ProveInbox(inbox) => prove(&inbox).into(),
        Write::StopInbox { inbox, at } => {
            vec![sql!(
                "INSERT INTO stopped_inboxes (inbox, stopped_at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                inbox,
                at
            )]
        }
        Write::ResumeInbox { inbox } => vec![sql!("DELETE FROM stopped_inboxes WHERE inbox = ?", inbox)],
        Write::ReleaseMail => {
            vec![sql!(
                "UPDATE outbox SET due_at = created_at, held_by = NULL \
                WHERE attempts = 0 AND due_at <> created_at OR held_by IS NOT NULL OR due_at = ?",
                SHELVED
            )]
        }
        Write::ShelveMail => {
            let update = "UPDATE outbox SET due_at = ?, last_reply = COALESCE(last_reply, ?), \
                delayed_at = COALESCE(delayed_at, created_at) WHERE due_at <> ?";
            vec![sql!(update, SHELVED, "there is no mail server", REFUSED)]
        }
        Write::RetryMail => vec![make_due(sql!("TRUE"))],
        Write::Sweep { now, counted_before } => vec![
            sql!("DELETE FROM receipts WHERE expires_at < ?", now),
            sql!(format!("DELETE FROM places WHERE kind IN ('entry', 'office') AND NOT {IS_IN_USE}")),
            sql!(format!("DELETE FROM players WHERE created_at < ? AND {IS_UNUSED}"), counted_before),
            sql!("DELETE FROM calls WHERE channel NOT IN (SELECT id FROM channels)"),
            sql!("DELETE FROM capped_mail WHERE sent_at < ?", counted_before),
            sql!("DELETE FROM sent_mail WHERE sent_at < ?", counted_before),
            sql!("DELETE FROM reply_endings WHERE seen_at < ?", now - ENDINGS_LAST),
        ],
        Write::AdvanceGames { to } => vec![sql!("UPDATE games SET due_at = ? WHERE due_at > ?", to, to)],
        Write::PostponeGame { game, from, to } => {
            vec![sql!("UPDATE games SET due_at = ? WHERE key = ? AND due_at = ?", to, game, from)]
        }
        Write::SetSetting { name, value } => vec![SettingRow::upsert(&[&SettingRow { name: name.into(), value }], 1)],
        Write::UnsetSetting { name, value } => {
            vec![sql!("DELETE FROM settings WHERE name = ? AND value = ?", name, value)]
        }
        Write::DeleteGame(game) => {
            vec![
                sql!("DELETE FROM games WHERE key = ?", game),
                sql!("DELETE FROM outbox WHERE game = ?", game),
                delete_own_places(game),
            ]
        }
        Write::ForgetGame { game, version } => {
            vec![sql!("DELETE FROM games WHERE key = ? AND version = ?", game, version), delete_own_places(game)]
        }
        Write::NoteIdleAddress { identity, forget_at } => {
            let replace = sql!(" ON CONFLICT (identity) DO UPDATE SET forget_at = excluded.forget_at");
            vec![IdleAddressRow::insert(&[&IdleAddressRow { identity, forget_at, kept_at: 0 }]).then(replace)]
        }
        Write::KeepAddress { identity, at } => {
            vec![sql!("UPDATE idle_addresses SET forget_at = NULL, kept_at = ? WHERE identity = ?", at, identity)]
        }
        Write::ForgetAddress { identity, inbox, address, has_moved } => {
            let is_empty = " AND NOT EXISTS (SELECT 1 FROM players WHERE identity = ?)";
            let of_anybody_there = [
                sql!("DELETE FROM sent_mail WHERE inbox = ?", &inbox[..]),
                sql!("DELETE FROM reply_endings WHERE identity = ?", &identity[..]),
            ];
            let deletions = [
                sql!("DELETE FROM proven_inboxes WHERE inbox IN (?, ?)", inbox, &identity[..]),
                sql!("DELETE FROM idle_addresses WHERE identity = ?", &identity[..]),
                sql!("DELETE FROM outbox WHERE game = 0 AND lower(address) = lower(?)", address)
                    .then(sql!(if has_moved { " AND side NOT LIKE '%/%'" } else { "" }))
                    .then(sql!(" AND NOT EXISTS (SELECT 1 FROM places WHERE identity = ?)", &identity[..])),
            ];
            let unused =
                format!("DELETE FROM places WHERE identity = ? AND kind IN ('entry', 'office') AND NOT {IS_IN_USE}");
            [sql!(unused, &identity[..])]
                .into_iter()
                .chain(of_anybody_there)
                .chain(deletions.map(|deletion| deletion.then(sql!(is_empty, &identity[..]))))
                .collect()
        }
    };
    for statement in statements {
        connection.run(statement).await?;
    }
    Ok(outdated)
}
