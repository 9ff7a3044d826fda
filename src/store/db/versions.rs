//! Asking for games' versions, as every read on PostgreSQL does. Those who ask while a query runs share the next one,
//! so nobody gets an answer that is older than their question.

use std::collections::HashMap;

use tokio::sync::{mpsc, oneshot};

use super::sql::{Pool, Statement, sql};
use crate::store::StoreError;

/// The longest list of values that is still prepared once and reused.
const AT_ONCE: usize = 64;

type Lookup = (i64, oneshot::Sender<Result<Option<i64>, StoreError>>);

/// A handle for asking for versions. Its queue needs no bound of its own, since each question is a request that waits.
pub struct Versions(mpsc::UnboundedSender<Lookup>);

impl Versions {
    pub fn start(readers: Pool) -> Self {
        let (questions, queue) = mpsc::unbounded_channel();
        tokio::spawn(answer_all(readers, queue));
        Self(questions)
    }

    pub async fn of(&self, key: i64) -> Result<Option<i64>, StoreError> {
        let (answer, answered) = oneshot::channel();
        self.0.send((key, answer)).map_err(|_| StoreError::Closed)?;
        answered.await.unwrap_or(Err(StoreError::Closed))
    }
}

async fn answer_all(readers: Pool, mut queue: mpsc::UnboundedReceiver<Lookup>) {
    let mut waiting: Vec<Lookup> = Vec::new();
    while queue.recv_many(&mut waiting, AT_ONCE).await > 0 {
        // The keys are padded with repeats, so that there are few statements to prepare.
        let keys = waiting.iter().map(|(key, _)| *key).cycle().take(waiting.len().next_power_of_two());
        let query = sql!("SELECT key, version FROM games WHERE key IN ").then(Statement::list(keys));
        let versions = readers.all::<(i64, i64)>(query).await.map(HashMap::<_, _>::from_iter);
        // While the database is away, a long queue must not wait for one timeout after another.
        if versions.is_err() {
            waiting.extend(std::iter::from_fn(|| queue.try_recv().ok()));
        }
        for (key, answer) in waiting.drain(..) {
            let _ = answer.send(versions.as_ref().map(|versions| versions.get(&key).copied()).map_err(Clone::clone));
        }
    }
}
