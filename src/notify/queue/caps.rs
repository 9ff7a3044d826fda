//! The caps on mail to addresses that nobody has confirmed, since anybody can type anybody's.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::schedule::DAY;
use crate::store::{OutboxRow, Store, StoreError};

pub struct Caps {
    for_server: i64,
    /// Each delivery under way holds a clone, so the count of clones is the mail that is not counted yet.
    under_way: Mutex<Arc<()>>,
}

pub enum Allowance {
    /// Keep it until the mail has been counted in the store.
    Granted(Arc<()>),
    WaitUntil(i64),
}

impl Caps {
    /// Messages a day to one inbox, over all games.
    pub const FOR_INBOX: i64 = 20;

    pub fn new(for_server: u32) -> Self {
        Self { for_server: for_server.into(), under_way: Mutex::default() }
    }

    /// What a mail counts against. An inbox has a second allowance for its lost links, which play cannot use up.
    pub fn account(mail: &OutboxRow) -> Vec<u8> {
        mail.inbox.iter().copied().chain((mail.game == 0).then_some(0)).collect()
    }

    pub async fn ask(&self, store: &Store, inbox: &[u8], now: i64) -> Result<Allowance, StoreError> {
        let under_way = self.under_way.lock().await;
        let uncounted = Arc::strong_count(&under_way) as i64 - 1;
        // An inbox has one delivery at a time, so only the server's count can be behind.
        for (inbox, cap, uncounted) in [(Some(inbox), Self::FOR_INBOX, 0), (None, self.for_server, uncounted)] {
            let sent = store.capped_mail(inbox, now - DAY).await?;
            if sent.count >= cap {
                return Ok(Allowance::WaitUntil(sent.oldest.unwrap_or(now) + DAY));
            }
            if sent.count + uncounted >= cap {
                return Ok(Allowance::WaitUntil(now + 1000));
            }
        }
        Ok(Allowance::Granted(under_way.clone()))
    }
}
