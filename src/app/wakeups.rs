//! How a commit wakes the background tasks and event streams that it has given something to do.

use std::sync::atomic::{AtomicI64, Ordering};

use tokio::sync::Notify;

use super::live::Subscribers;

#[derive(Default)]
pub struct Wakeups {
    /// Notified after a commit that may have made mail due.
    pub mail_due: Notify,
    /// Notified when mail is worth trying at once, whatever the mail server said last.
    pub mail_retry: Notify,
    /// Notified after a commit that leaves the computer something to do.
    pub(super) computer_due: Notify,
    /// Notified when a game falls due before `next_deadline`.
    pub(super) deadline_moved: Notify,
    /// When the deadline job plans to wake, in milliseconds.
    pub(super) next_deadline: AtomicI64,
    pub(super) subscribers: Subscribers,
}

impl Wakeups {
    pub(super) fn note_deadline(&self, due_at: i64) {
        let planned = self.next_deadline.fetch_min(due_at, Ordering::SeqCst);
        if due_at < planned {
            self.deadline_moved.notify_one();
        }
    }

    pub(super) fn wake_all_jobs(&self) {
        self.mail_due.notify_one();
        self.computer_due.notify_one();
        self.deadline_moved.notify_one();
    }
}
