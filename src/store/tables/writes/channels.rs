//! Writes to webhooks and push subscriptions, and the calls that they are owed.

use crate::store::db::sql::{Statement, sql};
use crate::store::tables::channels::end_channels;
use crate::store::tables::rows::{CallRow, ChannelRow, TableRow};

#[derive(Clone)]
pub enum ChannelWrite {
    Add(ChannelRow),
    End(String),
    EndAllOf(Vec<u8>),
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
