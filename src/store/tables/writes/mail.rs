//! Writes to the outbox and the other tables of mail.

use super::in_batches;
use crate::domain::address::Address;
use crate::domain::people::Pseudonym;
use crate::domain::topic::Topic;
use crate::store::db::sql::{Statement, sql};
use crate::store::tables::mail::{about, is_mail, make_due, prove, queue};
use crate::store::tables::rows::{CappedMailRow, OutboxRow, ReplyEndingRow, SentMailRow, TableRow};

#[derive(Clone)]
pub enum MailWrite {
    /// Queues mail that no change to a game causes.
    Queue(Vec<OutboxRow>),
    /// The mail is sent, refused or no longer needed.
    Finish(OutboxRow),
    /// Counts one mail against an allowance.
    Count {
        account: Vec<u8>,
        at: i64,
    },
    /// Stores the mail's new `state`, `due_at`, `attempts`, `last_reply`, `held_by` and `delayed_at`.
    Reschedule(OutboxRow),
    /// Puts off all the mail that an account holds, in one step.
    HoldAll {
        account: Vec<u8>,
        until: i64,
    },
    /// Notes the mail server's fault on all mail that is due, since all of it waits for that.
    NoteOutage {
        reply: String,
        now: i64,
    },
    KeepSent(Vec<SentMailRow>),
    /// Forgets a sent mail, given the part of its Message-ID before the @.
    ForgetSent(String),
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
    Release,
    /// Keeps all mail waiting until it is released.
    Shelve,
    /// Makes all mail due that is not shelved.
    Retry,
    Drop(MailFilter),
}

/// Some of the mail in the outbox.
#[derive(Clone)]
pub enum MailFilter {
    To(Address),
    /// With the mail of a tournament's games, and of a club's tournaments.
    About(Topic),
    /// The mail of one sender that waits for the operator's word.
    AwaitingFrom(Pseudonym),
    /// The mail that waits for an allowance or for the operator's word.
    Held,
    All,
}

impl MailFilter {
    pub(in crate::store) fn condition(&self) -> Statement {
        match self {
            Self::To(address) => {
                sql!("inbox = ? AND lower(address) = lower(?)", &address.inbox().0[..], address.as_str())
            }
            &Self::About(topic) => {
                let tournaments = "(SELECT id FROM tournaments WHERE ? IN (id, club))";
                let below = format!(
                    " OR subject = 'tournament' AND subject_id IN {tournaments} OR subject = 'game' \
                     AND subject_id IN (SELECT CAST(key AS TEXT) FROM games WHERE tournament IN {tournaments})"
                );
                about(topic.into()).then(sql!(below, topic.id.to_string(), topic.id.to_string()))
            }
            Self::AwaitingFrom(client) => sql!("held_by = ?", &client.0[..]),
            Self::Held => sql!("held_by IS NOT NULL"),
            Self::All => sql!("TRUE"),
        }
    }
}

impl MailWrite {
    pub(super) fn statements(self) -> Vec<Statement> {
        match self {
            Self::Queue(mail) => queue(mail.iter()),
            Self::Finish(mail) => vec![sql!("DELETE FROM outbox WHERE ").then(is_mail(&mail))],
            Self::Count { account, at } => vec![CappedMailRow::insert(&[&CappedMailRow { account, sent_at: at }])],
            Self::Reschedule(mail) => {
                let update = "UPDATE outbox SET state = ?, due_at = ?, attempts = ?, last_reply = ?, held_by = ?, \
                    delayed_at = ? WHERE ";
                let OutboxRow { state, due_at, attempts, last_reply, held_by, delayed_at, .. } = mail.clone();
                vec![sql!(update, state, due_at, attempts, last_reply, held_by, delayed_at).then(is_mail(&mail))]
            }
            Self::HoldAll { account, until } => {
                vec![sql!("UPDATE outbox SET due_at = ? WHERE held_by = ? AND due_at < ?", until, account, until)]
            }
            Self::NoteOutage { reply, now } => {
                let update = "UPDATE outbox SET last_reply = ?, delayed_at = COALESCE(delayed_at, due_at) \
                WHERE state = 'queued' AND due_at <= ? AND last_reply IS NULL AND held_by IS NULL";
                vec![sql!(update, reply, now)]
            }
            Self::KeepSent(rows) => in_batches(&rows, |rows| SentMailRow::upsert(rows, 6)),
            Self::ForgetSent(message) => vec![sql!("DELETE FROM sent_mail WHERE message = ?", message)],
            Self::SetReplyEnding(row) => vec![ReplyEndingRow::upsert(&[&row], 1)],
            Self::ProveInbox(inbox) => prove(&inbox).into(),
            Self::StopInbox { inbox, at } => {
                vec![sql!(
                    "INSERT INTO stopped_inboxes (inbox, stopped_at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                    inbox,
                    at
                )]
            }
            Self::ResumeInbox { inbox } => vec![sql!("DELETE FROM stopped_inboxes WHERE inbox = ?", inbox)],
            Self::Release => {
                let update = "UPDATE outbox SET state = 'queued', due_at = created_at, held_by = NULL \
                WHERE attempts = 0 AND due_at <> created_at OR held_by IS NOT NULL OR state = 'shelved'";
                vec![sql!(update)]
            }
            Self::Shelve => {
                let update = "UPDATE outbox SET state = 'shelved', last_reply = COALESCE(last_reply, ?), \
                delayed_at = COALESCE(delayed_at, created_at) WHERE state = 'queued'";
                vec![sql!(update, "there is no mail server")]
            }
            Self::Retry => vec![make_due(sql!("TRUE"))],
            Self::Drop(filter) => vec![sql!("DELETE FROM outbox WHERE ").then(filter.condition())],
        }
    }
}
