//! Whom each sender has reached, and what readers and the operator have said of senders.

use super::rows::{MailReportRow, MarkRow, SenderInboxRow, TableRow};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError};

/// The condition that a row's inbox still has no proof.
const IS_UNPROVEN: &str = "inbox NOT IN (SELECT inbox FROM proven_inboxes)";

/// What one client has done in some length of time.
pub struct SenderTally {
    pub client: Vec<u8>,
    /// How many inboxes with no proof it has reached.
    pub reached: i64,
    /// One of the things that it wrote about.
    pub topic: String,
}

/// The reports about one topic of one client's.
pub struct ReportTally {
    pub client: Vec<u8>,
    pub topic: String,
    pub count: i64,
    pub latest_at: i64,
}

/// The condition that a row has one of these pseudonyms. There must be at least one.
fn by_any(pseudonyms: &[Vec<u8>]) -> Statement {
    let list = || Statement::list(pseudonyms.iter().cloned());
    sql!("(client IN ").then(list()).then(sql!(" OR person IN ")).then(list()).then(sql!(")"))
}

impl Store {
    /// The marks on any of these pseudonyms or inboxes. There must be at least one.
    pub async fn marks_on(&self, ids: &[Vec<u8>]) -> Result<Vec<MarkRow>, StoreError> {
        self.readers.all(MarkRow::select(sql!("WHERE id IN ").then(Statement::list(ids.iter().cloned())))).await
    }

    /// The mark of each sender that has one, the newest first.
    pub async fn marked_senders(&self) -> Result<Vec<MarkRow>, StoreError> {
        self.scan(MarkRow::select(sql!("WHERE id = sender ORDER BY marked_at DESC"))).await
    }

    pub async fn reports_from(&self, inbox: &[u8]) -> Result<Vec<MailReportRow>, StoreError> {
        self.readers.all(MailReportRow::select(sql!("WHERE inbox = ?", inbox))).await
    }

    /// What is known of one inbox under any of these pseudonyms. The oldest rows name it by the address's identity.
    pub async fn sender_inbox(
        &self,
        pseudonyms: &[Vec<u8>],
        [inbox, identity]: [&[u8]; 2],
    ) -> Result<Vec<SenderInboxRow>, StoreError> {
        let query = sql!("WHERE inbox IN (?, ?) AND ", inbox, identity).then(by_any(pseudonyms));
        self.readers.all(SenderInboxRow::select(query)).await
    }

    /// How many inboxes that still have no proof a client or a person has reached by an allowance after a time.
    pub async fn inboxes_reached(&self, pseudonym: &[u8], allowance: &str, after: i64) -> Result<i64, StoreError> {
        let query = format!(
            "SELECT COUNT(*) FROM sender_inboxes WHERE allowance = ? AND reached_at > ? AND {IS_UNPROVEN} AND "
        );
        Ok(self
            .readers
            .first(sql!(query, allowance, after).then(by_any(&[pseudonym.into()])))
            .await?
            .unwrap_or_default())
    }

    /// The senders with the most inboxes since a time, those who wait first. With a topic, only what was sent about it.
    pub async fn senders(&self, after: i64, topic: Option<String>, count: i64) -> Result<Vec<SenderTally>, StoreError> {
        let about = topic.map_or(sql!(""), |topic| sql!(" AND topic = ?", topic));
        let query = format!(
            "SELECT client, COUNT(reached_at), MAX(topic) FROM sender_inboxes \
             WHERE last_at > ? AND {IS_UNPROVEN}"
        );
        let order = sql!(
            " GROUP BY client ORDER BY EXISTS (SELECT 1 FROM outbox WHERE held_by = client) DESC, 2 DESC, 1 LIMIT ?",
            count
        );
        let rows = self.scan(sql!(query, after).then(about).then(order)).await?;
        Ok(rows.into_iter().map(|(client, (reached, topic))| SenderTally { client, reached, topic }).collect())
    }

    /// The games to which a client has invited somebody who has not come, as topics.
    pub async fn games_of_sender(&self, client: &[u8]) -> Result<Vec<String>, StoreError> {
        let query = "SELECT DISTINCT 'game/' || games.id FROM places JOIN seats ON place = places.id JOIN games ON key = game \
            WHERE substr(named_by, 1, 8) = ? AND kind = 'seat' AND NOT is_taken AND NOT joined";
        self.scan(sql!(query, client)).await
    }

    /// Whether anything is stored of a client as a sender.
    pub async fn is_sender(&self, client: &[u8]) -> Result<bool, StoreError> {
        let query = "SELECT client FROM sender_inboxes WHERE client = ? UNION ALL SELECT id FROM marks WHERE id = ? \
            UNION ALL SELECT client FROM mail_reports WHERE client = ? LIMIT 1";
        Ok(self.readers.first::<Vec<u8>>(sql!(query, client, client, client)).await?.is_some())
    }

    /// The reports that the operator has not dealt with, the newest first.
    pub async fn open_reports(&self, count: i64) -> Result<Vec<ReportTally>, StoreError> {
        let query = "SELECT client, topic, COUNT(*), MAX(reported_at) FROM mail_reports WHERE NOT is_settled \
            GROUP BY client, topic ORDER BY 4 DESC LIMIT ?";
        let rows = self.scan(sql!(query, count)).await?;
        Ok(rows
            .into_iter()
            .map(|(client, topic, count, latest_at)| ReportTally { client, topic, count, latest_at })
            .collect())
    }

    /// How many mails wait for the operator's word, and how many reports are open.
    pub async fn waiting_for_operator(&self) -> Result<(i64, i64), StoreError> {
        let query = "SELECT (SELECT COUNT(*) FROM outbox WHERE held_by IS NOT NULL AND state = 'awaiting'), \
            (SELECT COUNT(*) FROM mail_reports WHERE NOT is_settled)";
        Ok(self.readers.first(sql!(query)).await?.unwrap_or_default())
    }
}
