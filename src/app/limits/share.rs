//! One client's part of the processor and of the memory for uploads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use crate::domain::refusal::{Code, Detail, Refusal};
use crate::text::phrase;

const UPLOADS_FOR_CLIENT: usize = 2;
/// How many of a client's requests may wait for admission: enough for a school class that presses one button together.
const QUEUE_FOR_CLIENT: usize = 64;

const UNREAD_FOR_CLIENT: usize = 32 << 20;

pub struct Share {
    /// The client's heavy work runs one piece at a time, so clients take turns. Reads and writes have separate queues.
    pub reading: Arc<Semaphore>,
    pub writing: Arc<Semaphore>,
    /// The time that the client's heavy work has taken.
    pub work: Budget,
    /// The client's requests that load something large run one at a time, and `queue` limits how many may wait.
    pub admission: Arc<Semaphore>,
    pub queue: Semaphore,
    /// The time for which the client's requests have kept a request thread from everybody else.
    pub thread: Budget,
    /// While `thread` is overdrawn, the client's reads pass through here one at a time.
    pub pacer: Semaphore,
    pub uploads: Arc<Semaphore>,
    /// The bytes of large answers that the client has not read yet.
    pub unread: AtomicUsize,
}

impl Default for Share {
    fn default() -> Self {
        Self {
            reading: Arc::new(Semaphore::new(1)),
            writing: Arc::new(Semaphore::new(1)),
            work: Budget::new(2, Duration::from_secs(30)),
            thread: Budget::new(5, Duration::from_millis(500)),
            admission: Arc::new(Semaphore::new(1)),
            queue: Semaphore::new(QUEUE_FOR_CLIENT),
            pacer: Semaphore::new(1),
            uploads: Arc::new(Semaphore::new(UPLOADS_FOR_CLIENT)),
            unread: AtomicUsize::new(0),
        }
    }
}

impl Share {
    /// Refuses to make another answer while too much of the earlier ones is unread.
    pub fn check_unread(&self) -> Result<(), Refusal> {
        if self.unread.load(Ordering::Relaxed) < UNREAD_FOR_CLIENT {
            return Ok(());
        }
        Err(Code::RateLimited.because(phrase!("rate-unread")).with(Detail::RetryAfter(Duration::from_secs(5))))
    }
}

/// Counts an answer against its client until it is dropped.
pub struct Unread {
    share: Arc<Share>,
    bytes: usize,
}

impl Unread {
    pub fn new(share: Arc<Share>, bytes: usize) -> Self {
        share.unread.fetch_add(bytes, Ordering::Relaxed);
        Self { share, bytes }
    }
}

impl Drop for Unread {
    fn drop(&mut self) {
        self.share.unread.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}

/// An allowance of time, which refills at a steady rate.
pub struct Budget {
    /// How many seconds it takes to earn back one second of use.
    cost: u32,
    credit: Duration,
    repaid_at: Mutex<Instant>,
}

impl Budget {
    fn new(cost: u32, at_once: Duration) -> Self {
        Self { cost, credit: at_once * cost, repaid_at: Mutex::new(Instant::now()) }
    }

    fn repaid_at(&self) -> MutexGuard<'_, Instant> {
        self.repaid_at.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spend(&self, used: Duration, now: Instant) {
        let mut repaid_at = self.repaid_at();
        *repaid_at = now.max(*repaid_at) + used * self.cost;
    }

    /// Returns how long the budget stays overdrawn, or `None` if it is not.
    pub fn wait(&self, now: Instant) -> Option<Duration> {
        self.repaid_at().saturating_duration_since(now).checked_sub(self.credit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_allows_a_burst_and_then_its_rate() {
        let second = Duration::from_secs(1);
        let budget = Budget::new(5, 2 * second);
        let start = Instant::now();
        budget.spend(second, start);
        assert_eq!(budget.wait(start), None);
        budget.spend(2 * second, start);
        assert_eq!([0, 4, 6].map(|later| budget.wait(start + later * second)), [Some(5 * second), Some(second), None]);
    }
}
