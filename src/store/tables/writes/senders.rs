//! Writes about senders: whom they reach, reports of their mail, and the operator's word on them.

use crate::store::db::sql::{Statement, sql};
use crate::store::tables::mail::make_due;
use crate::store::tables::rows::{MailReportRow, MarkRow, SenderInboxRow, TableRow};

#[derive(Clone)]
pub enum SenderWrite {
    /// Notes that mail was meant for an inbox. If it has been reached, only `last_at` changes.
    NoteInbox(SenderInboxRow),
    /// Lets a client reach the inboxes that it waits for.
    Release {
        client: Vec<u8>,
        at: i64,
    },
    /// Blocks or trusts a client, and each person who has sent through it.
    Mark {
        client: Vec<u8>,
        is_blocked: bool,
        at: i64,
    },
    MarkInbox(MarkRow),
    /// Removes the mark of an inbox, or of a client with its people.
    Unmark(Vec<u8>),
    Report(MailReportRow),
    WithdrawReport(MailReportRow),
    /// Settles the reports about a client's mail. An empty client stands for mail whose sender is not known.
    SettleReports(Vec<u8>),
}

impl SenderWrite {
    pub(super) fn statements(self) -> Vec<Statement> {
        match self {
            Self::NoteInbox(row) => {
                let unless_reached =
                    SenderInboxRow::upsert(&[&row], 3).then(sql!(" WHERE sender_inboxes.reached_at IS NULL"));
                let refresh = "UPDATE sender_inboxes SET last_at = ? WHERE client = ? AND person = ? AND inbox = ?";
                vec![unless_reached, sql!(refresh, row.last_at, row.client, row.person, row.inbox)]
            }
            Self::Release { client, at } => vec![
                sql!(
                    "UPDATE sender_inboxes SET reached_at = ?, allowance = 'released' WHERE client = ? AND reached_at IS NULL \
                     AND inbox IN (SELECT inbox FROM outbox WHERE held_by = ?)",
                    at,
                    &client[..],
                    &client[..]
                ),
                make_due(sql!("held_by = ?", client)),
            ],
            Self::Mark { client, is_blocked, at } => {
                let insert = "INSERT INTO marks (id, sender, is_blocked, marked_at) SELECT id, ?, ?, ? FROM (SELECT ? AS id \
                    UNION SELECT person FROM sender_inboxes WHERE client = ? \
                    UNION SELECT person FROM mail_reports WHERE client = ?) AS marked WHERE length(id) > 0 \
                    ON CONFLICT (id) DO UPDATE SET sender = excluded.sender, is_blocked = excluded.is_blocked, \
                    marked_at = excluded.marked_at";
                let client = &client[..];
                vec![sql!(insert, client, is_blocked, at, client, client, client)]
            }
            Self::MarkInbox(row) => vec![MarkRow::upsert(&[&row], 1)],
            Self::Unmark(id) => vec![sql!("DELETE FROM marks WHERE id = ? OR sender = ?", &id[..], &id[..])],
            Self::Report(row) => vec![MailReportRow::insert(&[&row]).then(sql!(" ON CONFLICT DO NOTHING"))],
            Self::WithdrawReport(MailReportRow { inbox, topic, client, .. }) => {
                vec![sql!(
                    "DELETE FROM mail_reports WHERE inbox = ? AND topic = ? AND client = ?",
                    inbox,
                    topic,
                    client
                )]
            }
            Self::SettleReports(client) => {
                vec![sql!("UPDATE mail_reports SET is_settled = TRUE WHERE client = ?", client)]
            }
        }
    }
}
