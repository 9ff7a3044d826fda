//! The outbox and the other mail tables.

use sqlx::SqliteConnection;

use super::rows::Statement;
use super::{OutboxRow, Store, StoreError};

/// A write that belongs to no version of a game.
pub enum Chore {
    /// The mail is sent, refused or no longer needed. `capped_at` counts it against the caps.
    Done {
        mail: OutboxRow,
        capped_at: Option<i64>,
    },
    /// Stores the mail's new `due_at` and `attempts`.
    Later(OutboxRow),
    StopInbox {
        inbox: Vec<u8>,
        at: i64,
    },
    ResumeInbox {
        inbox: Vec<u8>,
    },
    /// Makes all mail due that is held and has not been tried.
    Release,
    /// Forgets receipts and counted mail from before this time.
    Sweep {
        before: i64,
    },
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
        let mut statement = Statement::new("SELECT * FROM outbox WHERE TRUE");
        for inbox in except {
            statement.push(" AND inbox <> ").push_bind(*inbox);
        }
        statement.push(" ORDER BY due_at, created_at LIMIT 1");
        Ok(statement.build_query_as().fetch_optional(&self.readers).await?)
    }

    pub async fn has_waiting_mail(&self, game: i64, side: &str, address: &str) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM outbox WHERE game = $1 AND side = $2 AND address = $3 LIMIT 1");
        Ok(query.bind(game).bind(side).bind(address).fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn is_stopped(&self, inbox: &[u8]) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM stopped_inboxes WHERE inbox = $1").bind(inbox);
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }

    /// Counted mail after a time, to one inbox or to all.
    pub async fn capped_mail(&self, inbox: Option<&[u8]>, after: i64) -> Result<CappedMail, StoreError> {
        let mut statement = Statement::new("SELECT COUNT(*), MIN(sent_at) FROM capped_mail WHERE sent_at > ");
        statement.push_bind(after);
        if let Some(inbox) = inbox {
            statement.push(" AND inbox = ").push_bind(inbox);
        }
        let (count, oldest) = statement.build_query_as().fetch_one(&self.readers).await?;
        Ok(CappedMail { count, oldest })
    }
}

pub(super) async fn apply(connection: &mut SqliteConnection, chore: &Chore) -> sqlx::Result<()> {
    // Matching the id leaves alone a newer mail that has replaced this one meanwhile.
    let queries = match chore {
        Chore::Done { mail, capped_at } => {
            let delete = sqlx::query("DELETE FROM outbox WHERE game = $1 AND id = $2").bind(mail.game).bind(&mail.id);
            let count =
                |at| sqlx::query("INSERT INTO capped_mail (inbox, sent_at) VALUES ($1, $2)").bind(&mail.inbox).bind(at);
            [delete].into_iter().chain(capped_at.map(count)).collect()
        }
        Chore::Later(mail) => {
            let update = sqlx::query("UPDATE outbox SET due_at = $1, attempts = $2 WHERE game = $3 AND id = $4");
            vec![update.bind(mail.due_at).bind(mail.attempts).bind(mail.game).bind(&mail.id)]
        }
        Chore::StopInbox { inbox, at } => {
            let insert = "INSERT INTO stopped_inboxes (inbox, stopped_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            vec![sqlx::query(insert).bind(inbox).bind(at)]
        }
        Chore::ResumeInbox { inbox } => vec![sqlx::query("DELETE FROM stopped_inboxes WHERE inbox = $1").bind(inbox)],
        Chore::Release => vec![sqlx::query("UPDATE outbox SET due_at = created_at WHERE attempts = 0")],
        Chore::Sweep { before } => vec![
            sqlx::query("DELETE FROM receipts WHERE created_at < $1").bind(before),
            sqlx::query("DELETE FROM capped_mail WHERE sent_at < $1").bind(before),
        ],
    };
    for query in queries {
        query.execute(&mut *connection).await?;
    }
    Ok(())
}
