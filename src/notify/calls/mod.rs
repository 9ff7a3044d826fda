//! Makes the calls that commits have queued for webhooks and Web Push: at least once, and with a dead or slow
//! receiver in nobody else's way.

mod call;
mod chat;
mod client;
mod push;
mod retry;
mod tournament;
mod webhook;

use futures_util::FutureExt;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

pub use call::CallMaker;
pub use push::PushKey;
use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep, sleep_until};

use crate::store::{OwedChannel, StoreError};

const MAX_UNDER_WAY: usize = 256;
/// Many users share a chat service's origin. It is sent this many calls at once, and more only once those are slow.
const MAX_FRESH_FOR_ORIGIN: usize = 16;
const MAX_FOR_ORIGIN: usize = 64;
const SLOW: Duration = Duration::from_secs(1);
const MAX_REMEMBERED_SLOW: usize = 4096;
/// The most calls that a channel gets in a minute. The rest wait, and a newer call of a kind replaces the older.
const MAX_IN_A_MINUTE: u32 = 300;
const MINUTE: Duration = Duration::from_secs(60);
/// How soon to look again at channels that other replicas are calling, in case those replicas die,
/// and at origins whose calls may have turned slow.
const RECHECK: Duration = Duration::from_secs(1);
const MAX_TAKEN: usize = 256;
/// The pause after the database has failed.
const AFTER_FAULT: Duration = Duration::from_secs(5);

/// The query for channels that are owed calls is not repeated for this many times as long as it took.
const REST_AFTER_SURVEY: u32 = 20;

/// What the dispatcher cannot take now.
struct Busy<'a> {
    channels: HashSet<&'a str>,
    origins: HashSet<&'a str>,
    /// Whether there is room for a channel whose latest call has failed.
    takes_doubtful: bool,
}

struct UnderWay {
    channel: String,
    origin: String,
    started: Instant,
    /// Whether the receiver has failed or been slow before, so that the call may well hang.
    is_doubtful: bool,
}

struct Dispatcher {
    maker: Arc<CallMaker>,
    /// The channels that are owed calls, by id. An entry is only a hint, and is checked against the channel's first
    /// call before that call is made.
    owed: HashMap<String, OwedChannel>,
    /// Whether `owed` may lack a channel, and when it may next be read anew.
    needs_survey: bool,
    next_survey: Instant,
    calls: JoinSet<()>,
    under_way: HashMap<Id, UnderWay>,
    /// Each channel's calls in the minute that ends at `minute_ends`. `None` if there is no limit.
    counts: Option<HashMap<String, u32>>,
    minute_ends: Instant,
    /// The channels whose latest call was slow, with their origins.
    slow: HashMap<String, String>,
}

/// Runs until it is dropped. A call that is under way then is made again after the next start.
pub async fn run(maker: CallMaker, has_rate_limits: bool) {
    let (app, store) = (maker.app.clone(), maker.store.clone());
    let mut dispatcher = Dispatcher {
        maker: Arc::new(maker),
        owed: HashMap::new(),
        needs_survey: true,
        next_survey: Instant::now(),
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
                continue;
            }
        }
        dispatcher.needs_survey = true;
    }
}

impl Dispatcher {
    /// Starts the calls that are due and have room, and returns when to look again.
    async fn dispatch(&mut self) -> Result<Instant, StoreError> {
        // The end of the minute also bounds every sleep, since the wall clock can jump.
        if Instant::now() >= self.minute_ends {
            self.minute_ends = Instant::now() + MINUTE;
            self.counts.iter_mut().for_each(HashMap::clear);
            self.needs_survey = true;
        }
        if self.needs_survey && Instant::now() >= self.next_survey {
            let start = Instant::now();
            self.owed = self.maker.store.owed_channels().await?.into_iter().collect();
            self.needs_survey = false;
            self.next_survey = Instant::now() + (start.elapsed() * REST_AFTER_SURVEY).min(RECHECK);
        }
        // Channels that other replicas are calling.
        let mut taken: Vec<String> = Vec::new();
        loop {
            let idle = if taken.is_empty() && self.under_way.len() < MAX_FRESH_FOR_ORIGIN {
                self.minute_ends
            } else {
                Instant::now() + RECHECK
            };
            let idle = if self.needs_survey { idle.min(self.next_survey) } else { idle };
            if self.under_way.len() >= MAX_UNDER_WAY || taken.len() >= MAX_TAKEN {
                return Ok(idle);
            }
            let Some((id, hint)) = self.first_owed(&taken) else { return Ok(idle) };
            if let Ok(wait @ 1..) = u64::try_from(hint.due_at.saturating_sub(self.maker.app.now().as_millisecond())) {
                return Ok(idle.min(Instant::now() + Duration::from_millis(wait).min(MINUTE)));
            }
            let store = &self.maker.store;
            let Some((call, channel)) = store.first_call(&id).await? else {
                self.owed.remove(&id);
                continue;
            };
            let found = OwedChannel {
                origin: channel.origin.clone(),
                due_at: call.due_at,
                has_failed: channel.failure.is_some(),
            };
            if found != hint {
                self.owed.insert(id, found);
                continue;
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
            let maker = self.maker.clone();
            let call = async move {
                let _held_until_done = lock;
                if maker.make(call, channel).await.is_err() {
                    // The call is still due, and without this pause it would be made again at once.
                    sleep(AFTER_FAULT).await;
                }
            };
            // Boxed, or tokio would compile the whole call several times over.
            self.under_way.insert(self.calls.spawn(call.boxed()).id(), entry);
        }
    }

    /// The channel whose first call is due soonest, of those that can be called now.
    fn first_owed(&self, taken: &[String]) -> Option<(String, OwedChannel)> {
        let busy = self.busy(taken);
        let free = self.owed.iter().filter(|(id, owed)| {
            !busy.channels.contains(id.as_str())
                && !busy.origins.contains(owed.origin.as_str())
                && (busy.takes_doubtful || !owed.has_failed)
        });
        free.min_by_key(|(_, owed)| owed.due_at).map(|(id, owed)| (id.clone(), owed.clone()))
    }

    fn finished(&mut self, id: Id) {
        let Some(call) = self.under_way.remove(&id) else { return };
        // The call has changed what its channel is owed, so the channel's first call is read again at once.
        self.owed
            .insert(call.channel.clone(), OwedChannel { origin: call.origin.clone(), due_at: 0, has_failed: false });
        if call.started.elapsed() < SLOW {
            self.slow.remove(&call.channel);
        } else {
            if self.slow.len() >= MAX_REMEMBERED_SLOW {
                self.slow.clear();
            }
            self.slow.insert(call.channel, call.origin);
        }
    }

    /// Works out what cannot be called now.
    /// Doubtful calls may take only half of the room, both in all and for each origin.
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
