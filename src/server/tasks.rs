//! The background tasks. Each should run for as long as the server does, so the end of any is a failure.

use std::collections::HashMap;

use futures_util::future::BoxFuture;
use tokio::task::{Id, JoinSet};

#[derive(Default)]
pub struct Tasks {
    running: JoinSet<()>,
    names: HashMap<Id, &'static str>,
}

impl Tasks {
    pub fn spawn(&mut self, name: &'static str, task: impl Future<Output = ()> + Send + 'static) -> Id {
        let id = self.running.spawn(Box::pin(task) as BoxFuture<'static, ()>).id();
        self.names.insert(id, name);
        id
    }

    /// Waits for a task to end, and says which it was and why.
    pub async fn first_to_end(&mut self) -> String {
        let (id, how) = match self.running.join_next_with_id().await {
            Some(Ok((id, ()))) => (id, "it returned".to_owned()),
            Some(Err(error)) => (error.id(), error.to_string()),
            None => return "no background task is running".into(),
        };
        format!("the background task \"{}\" has ended: {how}", self.names.remove(&id).unwrap_or_default())
    }

    /// Waits for a task that has been told to stop, unless it has ended already.
    pub async fn wait_for(&mut self, id: Id) {
        while self.names.contains_key(&id) {
            self.first_to_end().await;
        }
    }

    pub async fn shut_down(mut self) {
        self.running.shutdown().await;
    }
}
