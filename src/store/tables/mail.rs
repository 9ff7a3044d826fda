//! The outbox and the other mail tables.

use super::rows::TableRow;
use crate::store::db::sql::{Statement, sql};
use crate::store::{OutboxRow, Store, StoreError, WorkLock};

/// The due time of mail that is kept for a mail server which is not set now. It lies in the ninth millennium.
pub(super) const SHELVED: i64 = 200_000_000_000_000;

/// Makes the mail that meets a condition due at once. Shelved mail stays, or it would be written to a file and lost.
pub(super) fn make_due(condition: Statement) -> Statement {
    sql!("UPDATE outbox SET due_at = created_at WHERE due_at <> ? AND (", SHELVED).then(condition).then(sql!(")"))
}

/// How much mail has counted against a cap.
#[derive(Clone, Copy, Debug)]
pub struct CappedMail {
    pub count: i64,
    pub oldest: Option<i64>,
}

impl Store {
    /// The mail that is due soonest, leaving out these inboxes.
    pub async fn next_mail(&self, except: &[&[u8]]) -> Result<Option<OutboxRow>, StoreError> {
        let all = OutboxRow::select(sql!("WHERE TRUE"));
        let wanted = except.iter().fold(all, |query, inbox| query.then(sql!(" AND inbox <> ?", *inbox)));
        self.readers.first(wanted.then(sql!(" ORDER BY due_at, created_at LIMIT 1"))).await
    }

    /// The right to deliver a mail that was just read. It covers the whole inbox, which keeps its mail in order.
    pub async fn try_lock_mail(&self, mail: &OutboxRow) -> Result<Option<WorkLock>, StoreError> {
        let claim = self.try_lock_work("inbox", &mail.inbox).await;
        if claim.is_none() || !self.is_shared() {
            return Ok(claim);
        }
        // Another replica may have finished with it between the reading and the claim.
        let again = OutboxRow::select(sql!("WHERE game = ? AND id = ?", mail.game, mail.id.as_str()));
        let is_unchanged = self.readers.first(again).await?.as_ref() == Some(mail);
        Ok(claim.filter(|_| is_unchanged))
    }

    pub async fn has_waiting_mail(&self, game: i64, side: &str, address: &str) -> Result<bool, StoreError> {
        let query =
            sql!("SELECT game FROM outbox WHERE game = ? AND side = ? AND address = ? LIMIT 1", game, side, address);
        Ok(self.readers.first::<i64>(query).await?.is_some())
    }

    pub async fn is_stopped(&self, inbox: &[u8]) -> Result<bool, StoreError> {
        let query = sql!("SELECT stopped_at FROM stopped_inboxes WHERE inbox = ?", inbox);
        Ok(self.readers.first::<i64>(query).await?.is_some())
    }

    /// Counted mail after a time, to one inbox or to all.
    pub async fn capped_mail(&self, inbox: Option<&[u8]>, after: i64) -> Result<CappedMail, StoreError> {
        let query = sql!("SELECT COUNT(*), MIN(sent_at) FROM capped_mail WHERE sent_at > ?", after);
        let query = query.then(inbox.map_or(sql!(""), |inbox| sql!(" AND inbox = ?", inbox)));
        let (count, oldest) = self.readers.first(query).await?.unwrap_or_default();
        Ok(CappedMail { count, oldest })
    }
}
