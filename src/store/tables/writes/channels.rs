//! Writes to webhooks and push subscriptions, and the calls that they are owed.

use uuid::Uuid;

use crate::domain::tournament::News;
use crate::store::db::sql::{Statement, sql};
use crate::store::format::game;
use crate::store::tables::channels::end_channels;
use crate::store::tables::rows::{CallRow, ChannelRow, TableRow};

#[derive(Clone)]
pub enum ChannelWrite {
    Add(ChannelRow),
    End(String),
    EndAllOf(Vec<u8>),
    /// Queues a call for each of a tournament's webhooks, for each item of news.
    TellOfTournament {
        tournament: Uuid,
        news: Vec<News>,
        at: i64,
    },
    /// Puts off all of a channel's calls, including those queued later.
    Pause {
        channel: String,
        until: i64,
    },
    NoteFailure {
        channel: String,
        failure: Option<String>,
    },
    /// The call is made, given up or no longer needed.
    FinishCall(CallRow),
    /// Stores the call's new `due_at` and `attempts`.
    RescheduleCall(CallRow),
}

impl ChannelWrite {
    pub(super) fn statements(self) -> Vec<Statement> {
        match self {
            Self::Add(row) => vec![ChannelRow::insert(&[&row])],
            Self::End(id) => end_channels(|| sql!("id = ?", id.as_str())),
            Self::EndAllOf(owner) => end_channels(|| sql!("owner = ?", &owner[..])),
            Self::TellOfTournament { tournament, news, at } => {
                let queue = "INSERT INTO calls (channel, game, side, kind, id, position, created_at, due_at, attempts) \
                    SELECT id, ?, ?, ?, ? || substr(id, 1, 8), 0, ?, \
                    CASE WHEN paused_until > ? THEN paused_until ELSE ? END, 0 FROM channels WHERE tournament = ? \
                    ON CONFLICT (channel, game, side, kind) DO UPDATE SET id = excluded.id, created_at = excluded.created_at";
                let call = |(order, news): (usize, News)| {
                    let side = news.game().map(|index| index.to_string()).unwrap_or_default();
                    // The prefix orders the calls that are queued at the same instant.
                    let id = format!("{order:04x}{}", Uuid::new_v4().simple());
                    sql!(queue, game::key(tournament), side, news.id(), id, at, at, at, tournament.to_string())
                };
                news.into_iter().enumerate().map(call).collect()
            }
            Self::Pause { channel, until } => vec![
                sql!("UPDATE channels SET paused_until = ? WHERE id = ?", until, channel.as_str()),
                sql!("UPDATE calls SET due_at = ? WHERE channel = ? AND due_at < ?", until, channel, until),
            ],
            Self::NoteFailure { channel, failure } => {
                vec![sql!("UPDATE channels SET failure = ? WHERE id = ?", failure, channel)]
            }
            Self::FinishCall(call) => vec![sql!("DELETE FROM calls WHERE game = ? AND id = ?", call.game, call.id)],
            Self::RescheduleCall(call) => {
                let update = "UPDATE calls SET due_at = ?, attempts = ? WHERE game = ? AND id = ?";
                vec![sql!(update, call.due_at, call.attempts, call.game, call.id)]
            }
        }
    }
}
