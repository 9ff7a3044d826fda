//! The outbox and the other mail tables.

use std::collections::HashSet;

use super::rows::{SentMailRow, TableRow};
use crate::store::db::sql::{Statement, sql};
use crate::store::db::writer::BATCH;
use crate::store::format::mail::Subject;
use crate::store::{MailFilter, OutboxRow, Store, StoreError, WorkLock};

/// The condition that a mail is about a subject.
pub(super) fn about(subject: Subject) -> Statement {
    let (subject, id) = subject.columns();
    sql!("subject = ? AND subject_id = ?", subject, id)
}

/// The condition that a mail is for one of the seats that another condition picks.
pub(super) fn for_seats(condition: Statement) -> Statement {
    sql!("subject = 'game' AND (subject_id, reader) IN (SELECT CAST(game AS TEXT), side FROM seats WHERE ")
        .then(condition)
        .then(sql!(")"))
}

/// The condition that a row is this very mail, and no newer one that has replaced it.
pub(super) fn is_mail(mail: &OutboxRow) -> Statement {
    let OutboxRow { subject, subject_id, reader, id, .. } = mail;
    sql!("subject = ? AND subject_id = ? AND reader = ? AND id = ?", &**subject, &**subject_id, &**reader, &**id)
}

/// Queues mail. Of two mails with the same key only the later is kept,
/// since PostgreSQL refuses a statement that replaces a row twice.
pub(super) fn queue<'a>(mail: impl DoubleEndedIterator<Item = &'a OutboxRow>) -> Vec<Statement> {
    const KEY_COLUMNS: usize = 6;
    let mut seen = HashSet::new();
    let is_latest =
        |it: &&'a OutboxRow| seen.insert((&it.subject, &it.subject_id, &it.reader, &it.kind, it.serial, &it.address));
    let latest: Vec<_> = mail.rev().filter(is_latest).collect();
    latest.chunks(4 * BATCH).map(|mail| OutboxRow::upsert(mail, KEY_COLUMNS)).collect()
}

/// Has the mail that meets a condition looked at again at once. Shelved mail stays, or it would be written to a file and lost.
pub(super) fn make_due(condition: Statement) -> Statement {
    sql!("UPDATE outbox SET state = 'queued', due_at = created_at, held_by = NULL WHERE state IN ('queued', 'awaiting') AND (")
        .then(condition)
        .then(sql!(")"))
}

/// Notes that an inbox has a confirmed address, and releases what was held for it.
pub(super) fn prove(inbox: &[u8]) -> [Statement; 2] {
    [
        sql!("INSERT INTO proven_inboxes (inbox) VALUES (?) ON CONFLICT DO NOTHING", inbox),
        make_due(sql!("held_by IS NOT NULL AND inbox = ?", inbox)),
    ]
}

impl Store {
    /// The mail that is due soonest outside these inboxes.
    /// Mail that has been tried before counts only with `takes_retries`.
    pub async fn next_mail(&self, except: &[&[u8]], takes_retries: bool) -> Result<Option<OutboxRow>, StoreError> {
        let all = OutboxRow::select(sql!("WHERE state = 'queued'").then(sql!(if takes_retries {
            ""
        } else {
            " AND attempts = 0"
        })));
        let wanted = except.iter().fold(all, |query, inbox| query.then(sql!(" AND inbox <> ?", *inbox)));
        self.readers.first(wanted.then(sql!(" ORDER BY due_at, created_at LIMIT 1"))).await
    }

    /// The right to deliver a mail that was just read. It covers the whole inbox, which keeps its mail in order.
    pub async fn try_lock_mail(&self, mail: &OutboxRow) -> Result<Option<WorkLock>, StoreError> {
        let lock = self.try_lock_work("inbox", &mail.inbox).await;
        if lock.is_none() || !self.is_shared() {
            return Ok(lock);
        }
        // Another replica may have finished the mail between reading it and taking the lock.
        let again = OutboxRow::select(sql!("WHERE ").then(is_mail(mail)));
        let is_unchanged = self.readers.first(again).await?.as_ref() == Some(mail);
        Ok(lock.filter(|_| is_unchanged))
    }

    /// Returns one of a seat's unsent mails, preferring one that is held.
    pub async fn waiting_mail(&self, game: i64, side: &str, address: &str) -> Result<Option<OutboxRow>, StoreError> {
        let waiting = " AND reader = ? AND address = ? AND state <> 'refused' \
            ORDER BY held_by IS NULL, last_reply IS NULL, due_at LIMIT 1";
        self.readers
            .first(OutboxRow::select(
                sql!("WHERE ").then(about(Subject::Game(game))).then(sql!(waiting, side, address)),
            ))
            .await
    }

    /// The mail of one seat, or of one reader of a tournament, that is not sent yet.
    pub async fn unsent_mail(&self, subject: Subject, reader: &str) -> Result<Vec<OutboxRow>, StoreError> {
        self.readers
            .all(OutboxRow::select(sql!("WHERE ").then(about(subject)).then(sql!(" AND reader = ?", reader))))
            .await
    }

    pub async fn sent_mail(&self, message: &str) -> Result<Vec<SentMailRow>, StoreError> {
        self.readers.all(SentMailRow::select(sql!("WHERE message = ?", message))).await
    }

    pub async fn reply_ending(&self, identity: &[u8]) -> Result<Option<Vec<u8>>, StoreError> {
        self.readers.first(sql!("SELECT lines FROM reply_endings WHERE identity = ?", identity)).await
    }

    /// The oldest mail that is held for one address.
    pub async fn held_for(&self, inbox: &[u8], address: &str, count: i64) -> Result<Vec<OutboxRow>, StoreError> {
        let held = "WHERE held_by IS NOT NULL AND inbox = ? AND lower(address) = lower(?) AND state = 'queued' \
            ORDER BY created_at LIMIT ?";
        self.readers.all(OutboxRow::select(sql!(held, inbox, address, count))).await
    }

    /// The mail that has been refused since a mail last passed.
    pub async fn refused_mail(&self) -> Result<Vec<OutboxRow>, StoreError> {
        self.readers.all(OutboxRow::select(sql!("WHERE state = 'refused'"))).await
    }

    pub async fn is_proven(&self, inbox: &[u8], identity: &[u8]) -> Result<bool, StoreError> {
        let query = sql!("SELECT inbox FROM proven_inboxes WHERE inbox IN (?, ?) LIMIT 1", inbox, identity);
        Ok(self.readers.first::<Vec<u8>>(query).await?.is_some())
    }

    pub async fn is_stopped(&self, inbox: &[u8]) -> Result<bool, StoreError> {
        let query = sql!("SELECT stopped_at FROM stopped_inboxes WHERE inbox = ?", inbox);
        Ok(self.readers.first::<i64>(query).await?.is_some())
    }

    /// Whether an inbox has stopped all its mail, or the operator has blocked it.
    pub async fn is_closed(&self, inbox: &[u8]) -> Result<bool, StoreError> {
        let query = "SELECT inbox FROM stopped_inboxes WHERE inbox = ? UNION ALL SELECT id FROM marks WHERE id = ?";
        Ok(self.readers.first::<Vec<u8>>(sql!(query, inbox, inbox)).await?.is_some())
    }

    async fn count(&self, query: Statement) -> Result<i64, StoreError> {
        Ok(self.readers.first(query).await?.unwrap_or_default())
    }

    /// How much mail has counted against an account after a time.
    pub async fn mail_counted(&self, account: &[u8], after: i64) -> Result<i64, StoreError> {
        self.count(sql!("SELECT COUNT(*) FROM capped_mail WHERE account = ? AND sent_at > ?", account, after)).await
    }

    /// When one of the mails that `mail_counted` counts was sent. `index` is 0 for the oldest.
    pub async fn counted_at(&self, account: &[u8], after: i64, index: i64) -> Result<Option<i64>, StoreError> {
        let query =
            "SELECT sent_at FROM capped_mail WHERE account = ? AND sent_at > ? ORDER BY sent_at LIMIT 1 OFFSET ?";
        self.readers.first(sql!(query, account, after, index)).await
    }

    pub async fn mail_held_by(&self, account: &[u8]) -> Result<i64, StoreError> {
        self.count(sql!("SELECT COUNT(*) FROM outbox WHERE held_by = ?", account)).await
    }

    pub async fn count_mail(&self, filter: &MailFilter) -> Result<i64, StoreError> {
        self.count(sql!("SELECT COUNT(*) FROM outbox WHERE ").then(filter.condition())).await
    }

    pub async fn invitations_queued(&self, inbox: &[u8]) -> Result<i64, StoreError> {
        self.count(sql!("SELECT COUNT(*) FROM outbox WHERE kind = 'invitation' AND inbox = ?", inbox)).await
    }
}
