//! Counting what a client holds open at once, such as connections or event streams.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Client;

#[derive(Default)]
pub struct Slots(Mutex<Taken>);

#[derive(Default)]
struct Taken {
    all: usize,
    by_client: HashMap<Client, usize>,
}

/// Whose limit has been reached.
pub enum Full {
    Server,
    Client,
}

/// One thing that is held open. It counts against the limits until it is dropped.
pub struct Slot {
    slots: Arc<Slots>,
    client: Option<Client>,
}

impl Slots {
    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn count(&self) -> usize {
        self.taken().all
    }

    pub fn take(self: &Arc<Self>, client: Option<Client>, for_client: usize, for_server: usize) -> Result<Slot, Full> {
        let mut taken = self.taken();
        if taken.all >= for_server {
            return Err(Full::Server);
        }
        if let Some(count) = client.map(|client| taken.by_client.entry(client).or_default()) {
            if *count >= for_client {
                return Err(Full::Client);
            }
            *count += 1;
        }
        taken.all += 1;
        Ok(Slot { slots: self.clone(), client })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = self.slots.taken();
        taken.all -= 1;
        if let Some(client) = self.client
            && let Some(count @ 2..) = taken.by_client.remove(&client)
        {
            taken.by_client.insert(client, count - 1);
        }
    }
}
