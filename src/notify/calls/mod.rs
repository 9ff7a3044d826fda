//! Makes the calls that commits have queued for webhooks and Web Push: at least once, and with a dead or slow
//! receiver in nobody else's way.

mod call;
mod chat;
mod client;
mod push;
mod retry;
mod webhook;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep, sleep_until};

pub use call::Caller;
pub use push::PushKey;

use crate::store::{Busy, StoreError};

const MAX_UNDER_WAY: usize = 256;
const MAX_FOR_ORIGIN: usize = 16;
/// A channel gets so many calls in a minute. The rest wait, and a newer call of a kind replaces the older.
const MAX_IN_A_MINUTE: u32 = 300;
const MINUTE: Duration = Duration::from_secs(60);
/// How soon channels are looked at again that other replicas are calling, in case those replicas die.
const TAKEN_RECHECK: Duration = Duration::from_secs(1);
const MAX_TAKEN: usize = 256;
/// The pause after the database has failed.
const AFTER_FAULT: Duration = Duration::from_secs(5);

struct UnderWay {
    channel: String,
    origin: String,
    /// Its receiver has failed before, so it may well hang.
    is_doubtful: bool,
}

struct Dispatcher {
    caller: Arc<Caller>,
    calls: JoinSet<()>,
    under_way: HashMap<Id, UnderWay>,
    /// Each channel's calls in the minute that ends at `minute_ends`. `None` if there is no limit.
    counts: Option<HashMap<String, u32>>,
    minute_ends: Instant,
}

/// Runs until it is dropped. A call that is under way then is made again after the next start.
pub async fn run(caller: Caller, has_rate_limits: bool) {
    let (app, store) = (caller.app.clone(), caller.store.clone());
    let mut dispatcher = Dispatcher {
        caller: Arc::new(caller),
        calls: JoinSet::new(),
        under_way: HashMap::new(),
        counts: has_rate_limits.then(HashMap::new),
        minute_ends: Instant::now(),
    };
    loop {
        let look_again = dispatcher.dispatch().await.unwrap_or_else(|error| {
            tracing::error!(%error, "the queue of calls could not be read");
            Instant::now() + AFTER_FAULT
        });
        tokio::select! {
            () = store.calls_queued() => {}
            () = app.wakeups.calls_due.notified() => {}
            () = sleep_until(look_again) => {}
            Some(done) = dispatcher.calls.join_next_with_id() => {
                dispatcher.under_way.remove(&done.map_or_else(|error| error.id(), |(id, ())| id));
            }
        }
    }
}

impl Dispatcher {
    /// Starts what is due and fits, and says when to look again.
    async fn dispatch(&mut self) -> Result<Instant, StoreError> {
        // This also bounds every sleep, since the wall clock can jump.
        if Instant::now() >= self.minute_ends {
            self.minute_ends = Instant::now() + MINUTE;
            self.counts.iter_mut().for_each(HashMap::clear);
        }
        // Channels that other replicas are calling.
        let mut taken: Vec<String> = Vec::new();
        loop {
            let idle = if taken.is_empty() { self.minute_ends } else { Instant::now() + TAKEN_RECHECK };
            if self.under_way.len() >= MAX_UNDER_WAY || taken.len() >= MAX_TAKEN {
                return Ok(idle);
            }
            let store = &self.caller.store;
            let Some((call, channel)) = store.next_call(self.busy(&taken)).await? else { return Ok(idle) };
            if let Ok(wait @ 1..) = u64::try_from(call.due_at.saturating_sub(self.caller.app.now().as_millisecond())) {
                return Ok(idle.min(Instant::now() + Duration::from_millis(wait).min(MINUTE)));
            }
            let Some(lock) = store.try_lock_call(&call).await? else {
                taken.push(call.channel);
                continue;
            };
            if let Some(counts) = &mut self.counts {
                *counts.entry(call.channel.clone()).or_default() += 1;
            }
            let is_doubtful = call.attempts > 0 || channel.failure.is_some();
            let entry = UnderWay { channel: call.channel.clone(), origin: channel.origin.clone(), is_doubtful };
            let caller = self.caller.clone();
            let task = self.calls.spawn(async move {
                let _held_until_done = lock;
                if caller.make(call, channel).await.is_err() {
                    // The call is still due, and would be made again at once.
                    sleep(AFTER_FAULT).await;
                }
            });
            self.under_way.insert(task.id(), entry);
        }
    }

    fn busy<'a>(&'a self, taken: &'a [String]) -> Busy<'a> {
        let mut by_origin = HashMap::<&str, usize>::new();
        for call in self.under_way.values() {
            *by_origin.entry(&call.origin).or_default() += 1;
        }
        let spent =
            self.counts.iter().flatten().filter(|&(_, &count)| count >= MAX_IN_A_MINUTE).map(|(channel, _)| channel);
        let channels = self.under_way.values().map(|call| &call.channel).chain(taken).chain(spent);
        Busy {
            channels: channels.map(String::as_str).collect(),
            origins: by_origin
                .into_iter()
                .filter(|&(_, count)| count >= MAX_FOR_ORIGIN)
                .map(|(origin, _)| origin)
                .collect(),
            takes_doubtful: self.under_way.values().filter(|call| call.is_doubtful).count() < MAX_UNDER_WAY / 2,
        }
    }
}
