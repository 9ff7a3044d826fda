//! Webhooks and push subscriptions, and the calls that they are owed.

use std::collections::HashSet;

use uuid::Uuid;

use super::games::Change;
use super::rows::{CallRow, ChannelRow, TableRow};
use crate::store::db::sql::{Connection, Statement, sql};
use crate::store::{Store, StoreError, WorkLock};

/// Keeps a statement far below the databases' limits on values.
const ROWS_AT_ONCE: usize = 512;

/// Something to tell every channel of some owners.
pub struct ChannelNotice {
    /// The owners' keys. An address's identity among them stands for the people at that address.
    pub owners: Vec<Vec<u8>>,
    /// The side that is told, or empty for spectators.
    pub side: &'static str,
    pub kind: &'static str,
    pub at: i64,
}

/// A channel that is owed calls.
#[derive(Clone, PartialEq, Eq)]
pub struct OwedChannel {
    pub origin: String,
    /// When the channel's first call is due.
    pub due_at: i64,
    /// Whether its latest call has failed.
    pub has_failed: bool,
}

impl Store {
    /// Returns the channels of these owners, oldest first.
    pub async fn channels_of(&self, owners: &[Vec<u8>]) -> Result<Vec<ChannelRow>, StoreError> {
        let owned = sql!("WHERE owner IN ").then(Statement::list(owners.iter().cloned()));
        self.readers.all(ChannelRow::select(owned.then(sql!(" ORDER BY created_at, id")))).await
    }

    /// Each channel that is owed calls, with its id. The query jumps through an index from one channel to the next, so
    /// its cost does not grow with the calls of each.
    pub async fn owed_channels(&self) -> Result<Vec<(String, OwedChannel)>, StoreError> {
        let query = "WITH RECURSIVE owed (channel) AS (SELECT MIN(channel) FROM calls UNION ALL \
            SELECT (SELECT MIN(calls.channel) FROM calls WHERE calls.channel > owed.channel) FROM owed \
            WHERE owed.channel IS NOT NULL) \
            SELECT channels.id, origin, (SELECT MIN(due_at) FROM calls WHERE calls.channel = channels.id), \
            failure IS NOT NULL FROM owed JOIN channels ON channels.id = owed.channel";
        let rows: Vec<(String, String, i64, bool)> = self.readers.all(sql!(query)).await?;
        Ok(rows
            .into_iter()
            .map(|(id, origin, due_at, has_failed)| (id, OwedChannel { origin, due_at, has_failed }))
            .collect())
    }

    /// Returns the channel's call that is due first, even if it is not due yet.
    pub async fn first_call(&self, channel: &str) -> Result<Option<(CallRow, ChannelRow)>, StoreError> {
        let columns = [CallRow::qualified_columns(), ChannelRow::qualified_columns()].join(", ");
        let query = format!(
            "SELECT {columns} FROM calls JOIN channels ON channels.id = calls.channel WHERE calls.channel = ? \
             ORDER BY calls.due_at, calls.created_at, calls.id LIMIT 1"
        );
        self.readers.first(sql!(query, channel)).await
    }

    /// The right to make a call that was just read. It covers the whole channel, which keeps its calls in order.
    pub async fn try_lock_call(&self, call: &CallRow) -> Result<Option<WorkLock>, StoreError> {
        let lock = self.try_lock_work("channel", call.channel.as_bytes()).await;
        if lock.is_none() || !self.is_shared() {
            return Ok(lock);
        }
        // Another replica may have finished the call between reading it and taking the lock.
        let again = CallRow::select(sql!("WHERE game = ? AND id = ?", call.game, call.id.as_str()));
        let is_unchanged = self.readers.first(again).await?.as_ref() == Some(call);
        Ok(lock.filter(|_| is_unchanged))
    }

    /// Completes after a commit of this server's that has queued calls.
    pub async fn calls_queued(&self) {
        self.calls_queued.notified().await;
    }
}

/// Queues a call for each channel that the changes have something to tell. True if there were any.
pub(super) async fn fan_out(connection: &mut Connection, changes: &[&Change]) -> sqlx::Result<bool> {
    let channel_notices =
        || changes.iter().flat_map(|change| change.channel_notices.iter().map(|it| (&change.game, it)));
    let mut owners: Vec<_> = channel_notices().flat_map(|(_, it)| &it.owners).map(Vec::as_slice).collect();
    owners.sort_unstable();
    owners.dedup();
    let mut channels: Vec<(String, (Vec<u8>, i64))> = Vec::new();
    for owners in owners.chunks(64) {
        let list = || Statement::list(owners.iter().copied());
        let own = sql!("SELECT id, owner, paused_until FROM channels WHERE owner IN ").then(list());
        let at_address = " UNION SELECT channels.id, identity, paused_until FROM players \
            JOIN channels ON owner = players.id WHERE identity IN ";
        channels.extend(connection.all(own.then(sql!(at_address)).then(list())).await?);
    }
    let mut calls = Vec::new();
    for (channel, (owner, paused_until)) in &channels {
        for (order, (game, notice)) in channel_notices().filter(|(_, it)| it.owners.contains(owner)).enumerate() {
            calls.push(CallRow {
                channel: channel.clone(),
                game: game.key,
                side: notice.side.into(),
                kind: notice.kind.into(),
                // The prefix orders the calls that are queued at the same instant.
                id: format!("{order:04x}{}", Uuid::new_v4().simple()),
                position: game.position_revision,
                created_at: notice.at,
                due_at: notice.at.max(*paused_until),
                attempts: 0,
            });
        }
    }
    // A person can have a seat both by a bookmark and by their address.
    let mut seen = HashSet::new();
    let distinct = calls.iter().filter(|call| seen.insert((&call.channel, call.game, &call.side, &call.kind)));
    for calls in distinct.collect::<Vec<_>>().chunks(ROWS_AT_ONCE) {
        connection.run(CallRow::upsert(calls, 4)).await?;
    }
    Ok(!calls.is_empty())
}

/// Removes the channels that a condition picks, with what they are owed.
pub(super) fn end_channels(condition: impl Fn() -> Statement) -> Vec<Statement> {
    vec![
        sql!("DELETE FROM calls WHERE channel IN (SELECT id FROM channels WHERE ").then(condition()).then(sql!(")")),
        sql!("DELETE FROM channels WHERE ").then(condition()),
    ]
}
