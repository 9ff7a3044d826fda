//! Writes that belong to no version of a game, in a file for each subject.

mod channels;
mod games;
mod mail;
mod people;
mod removal;
mod senders;
mod settings;
mod study;
mod tournaments;

pub use channels::ChannelWrite;
pub use games::GameWrite;
pub use mail::{MailFilter, MailWrite};
pub use people::PeopleWrite;
pub use senders::SenderWrite;
pub use settings::SettingWrite;
pub use study::StudyWrite;
pub use tournaments::TournamentWrite;

use super::places::{IS_IN_USE, IS_UNUSED};
use super::rows::{ClubRow, ErasureRow, OperatorLogRow, PersonRow, ReceiptRow, TableRow, TournamentRow};
use crate::domain::topic::Topic;
use crate::store::db::sql::{Connection, Statement, sql};
use crate::store::db::writer::BATCH;

/// The next version of something other than a game.
#[derive(Clone)]
pub enum Guard {
    Person(PersonRow),
    Tournament(TournamentRow),
    Club(ClubRow),
}

const DAY: i64 = 24 * 3_600_000;
/// How long the ending of a reply is kept.
const ENDINGS_LAST: i64 = 183 * DAY;
/// How long mail waits for the operator's word.
const AWAITING_LASTS: i64 = 30 * DAY;
/// How long an inbox counts as reached after its sender's last mail to it.
const REACH_LASTS: i64 = 90 * DAY;

#[derive(Clone)]
pub enum Write {
    Mail(MailWrite),
    Game(GameWrite),
    Setting(SettingWrite),
    People(PeopleWrite),
    Tournament(TournamentWrite),
    Channel(ChannelWrite),
    Study(StudyWrite),
    Sender(SenderWrite),
    /// Forgets expired receipts, places and people that nothing refers to, calls to ended channels, and mail that no longer counts against a cap.
    Sweep {
        now: i64,
        counted_before: i64,
    },
    /// Stores the guard's next version and then the writes, or nothing at all if another write came first.
    Guarded(Guard, Vec<Write>),
    /// Stores all of the writes, or none.
    Together(Vec<Write>),
    AddReceipt(ReceiptRow),
    /// Deletes a game, a tournament or a club for good.
    Remove(Topic),
    /// Adds erasures, and leaves any that is there as it is.
    NoteErasures(Vec<ErasureRow>),
    FinishErasure(ErasureRow),
    Log(OperatorLogRow),
}

macro_rules! from_subjects {
    ($($variant:ident($subject:ty)),*) => {$(
        impl From<$subject> for Write {
            fn from(write: $subject) -> Self {
                Self::$variant(write)
            }
        }
    )*};
}

from_subjects!(
    Mail(MailWrite),
    Game(GameWrite),
    Setting(SettingWrite),
    People(PeopleWrite),
    Tournament(TournamentWrite),
    Channel(ChannelWrite),
    Study(StudyWrite),
    Sender(SenderWrite)
);

impl Write {
    /// The keys of the games that this write adds or deletes.
    pub(in crate::store) fn games(&self) -> Vec<i64> {
        match self {
            Self::Game(GameWrite::Forget { game, .. }) => vec![*game],
            Self::Game(GameWrite::Add(changes)) => changes.iter().map(|change| change.game.key).collect(),
            Self::Guarded(_, writes) | Self::Together(writes) => writes.iter().flat_map(Self::games).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether this write stores places, or sets which of them a tournament or a club has.
    pub fn changes_places(&self) -> bool {
        matches!(self, Self::People(PeopleWrite::StorePlaces(_)) | Self::Tournament(TournamentWrite::SetRoster { .. }))
    }
}

fn in_batches<R>(rows: impl IntoIterator<Item = R>, statement: impl Fn(&[R]) -> Statement) -> Vec<Statement> {
    rows.into_iter().collect::<Vec<_>>().chunks(BATCH).map(statement).collect()
}

async fn run_all(connection: &mut Connection, statements: Vec<Statement>) -> sqlx::Result<Vec<i64>> {
    for statement in statements {
        connection.run(statement).await?;
    }
    Ok(Vec::new())
}

/// Applies a write. Returns the keys of the games that have a new version because a place or a person has changed.
pub(in crate::store) async fn apply(connection: &mut Connection, write: &Write) -> sqlx::Result<Vec<i64>> {
    let statements = match write {
        Write::Mail(write) => write.clone().statements(),
        Write::Setting(write) => write.clone().statements(),
        Write::Tournament(write) => write.clone().statements(),
        Write::Channel(write) => write.clone().statements(),
        Write::Game(write) => return write.clone().apply(connection).await,
        Write::People(write) => return write.clone().apply(connection).await,
        Write::Study(write) => return write.clone().apply(connection).await,
        Write::Sender(write) => write.clone().statements(),
        &Write::Remove(topic) => return Box::pin(removal::remove(connection, topic)).await,
        Write::NoteErasures(rows) => {
            in_batches(rows, |rows| ErasureRow::insert(rows).then(sql!(" ON CONFLICT DO NOTHING")))
        }
        Write::FinishErasure(row) => vec![ErasureRow::upsert(&[&ErasureRow { is_done: true, ..row.clone() }], 2)],
        Write::Log(row) => vec![OperatorLogRow::insert(&[row])],
        Write::AddReceipt(row) => vec![ReceiptRow::insert(&[row])],
        &Write::Sweep { now, counted_before } => vec![
            sql!("DELETE FROM receipts WHERE expires_at < ?", now),
            sql!("DELETE FROM challenges WHERE club IS NOT NULL AND listed_until < ?", now),
            sql!(format!("DELETE FROM places WHERE kind IN ('entry', 'office') AND NOT {IS_IN_USE}")),
            sql!(format!("DELETE FROM players WHERE created_at < ? AND {IS_UNUSED}"), counted_before),
            sql!("DELETE FROM calls WHERE channel NOT IN (SELECT id FROM channels)"),
            sql!("DELETE FROM capped_mail WHERE sent_at < ?", counted_before),
            sql!("DELETE FROM sent_mail WHERE sent_at < ?", counted_before),
            sql!("DELETE FROM reply_endings WHERE seen_at < ?", now - ENDINGS_LAST),
            sql!("DELETE FROM outbox WHERE state = 'awaiting' AND created_at < ?", now - AWAITING_LASTS),
            sql!("DELETE FROM sender_inboxes WHERE last_at < ?", now - REACH_LASTS),
        ],
        Write::Guarded(guard, writes) => {
            let statement = match guard {
                Guard::Person(row) => row.next_version(row.version),
                Guard::Tournament(row) => row.next_version(row.version),
                Guard::Club(row) => row.next_version(row.version),
            };
            connection.expect_rows(1, statement).await?;
            return Box::pin(apply_all(connection, writes)).await;
        }
        Write::Together(writes) => return Box::pin(apply_all(connection, writes)).await,
    };
    run_all(connection, statements).await
}

async fn apply_all(connection: &mut Connection, writes: &[Write]) -> sqlx::Result<Vec<i64>> {
    let mut outdated = Vec::new();
    for write in writes {
        outdated.extend(apply(connection, write).await?);
    }
    Ok(outdated)
}
