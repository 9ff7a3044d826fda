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
/// Many users share a chat service's origin. It is sent so many calls at once, and more only once those are slow.
const MAX_FRESH_FOR_ORIGIN: usize = 16;
const MAX_FOR_ORIGIN: usize = 64;
const SLOW: Duration = Duration::from_secs(1);
const MAX_REMEMBERED_SLOW: usize = 4096;
/// A channel gets so many calls in a minute. The rest wait, and a newer call of a kind replaces the older.
const MAX_IN_A_MINUTE: u32 = 300;
const MINUTE: Duration = Duration::from_secs(60);
/// How soon channels are looked at again that other replicas are calling, in case those replicas die, and
/// origins whose calls may have turned slow.
const RECHECK: Duration = Duration::from_secs(1);
const MAX_TAKEN: usize = 256;
/// The pause after the database has failed.
const AFTER_FAULT: Duration = Duration::from_secs(5);

struct UnderWay {
    channel: String,
    origin: String,
    started: Instant,
    /// Its receiver has failed or been slow before, so it may well hang.
    is_doubtful: bool,
}

struct Dispatcher {
    caller: Arc<Caller>,
    calls: JoinSet<()>,
    under_way: HashMap<Id, UnderWay>,
    /// Each channel's calls in the minute that ends at `minute_ends`. `None` if there is no limit.
    counts: Option<HashMap<String, u32>>,
    minute_ends: Instant,
    /// The channels whose latest call was slow, with their origins.
    slow: HashMap<String, String>,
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
        slow: HashMap::new(),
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
                dispatcher.finished(done.map_or_else(|error| error.id(), |(id, ())| id));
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
            let idle = if taken.is_empty() && self.under_way.len() < MAX_FRESH_FOR_ORIGIN {
                self.minute_ends
            } else {
                Instant::now() + RECHECK
            };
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
            let is_doubtful = call.attempts > 0 || channel.failure.is_some() || self.slow.contains_key(&call.channel);
            let entry = UnderWay {
                channel: call.channel.clone(),
                origin: channel.origin.clone(),
                started: Instant::now(),
                is_doubtful,
            };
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

    fn finished(&mut self, id: Id) {
        let Some(call) = self.under_way.remove(&id) else { return };
        if call.started.elapsed() < SLOW {
            self.slow.remove(&call.channel);
        } else {
            if self.slow.len() >= MAX_REMEMBERED_SLOW {
                self.slow.clear();
            }
            self.slow.insert(call.channel, call.origin);
        }
    }

    /// Doubtful calls get half of the places, of all and of each origin's.
    fn busy<'a>(&'a self, taken: &'a [String]) -> Busy<'a> {
        #[derive(Default)]
        struct Load {
            all: usize,
            fresh: usize,
            doubtful: usize,
        }
        let mut loads = HashMap::<&str, Load>::new();
        for call in self.under_way.values() {
            let load = loads.entry(&call.origin).or_default();
            load.all += 1;
            load.fresh += usize::from(!call.is_doubtful && call.started.elapsed() < SLOW);
            load.doubtful += usize::from(call.is_doubtful);
        }
        let takes_doubtful = loads.values().map(|load| load.doubtful).sum::<usize>() < MAX_UNDER_WAY / 2;
        let has_room =
            |origin: &str| takes_doubtful && loads.get(origin).is_none_or(|load| load.doubtful < MAX_FOR_ORIGIN / 2);
        let slow = self.slow.iter().filter(|(_, origin)| !has_room(origin)).map(|(channel, _)| channel);
        let spent =
            self.counts.iter().flatten().filter(|&(_, &count)| count >= MAX_IN_A_MINUTE).map(|(channel, _)| channel);
        let channels = self.under_way.values().map(|call| &call.channel).chain(taken).chain(spent).chain(slow);
        let full = loads.iter().filter(|(_, load)| load.all >= MAX_FOR_ORIGIN || load.fresh >= MAX_FRESH_FOR_ORIGIN);
        Busy {
            channels: channels.map(String::as_str).collect(),
            origins: full.map(|(&origin, _)| origin).collect(),
            takes_doubtful,
        }
    }
}
