//! The outbox and the other mail tables.

use super::rows::Statement;
use super::{OutboxRow, Store, StoreError};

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
