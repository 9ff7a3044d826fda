//! The present time, and when the server was last unable to take a move.

use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};
use uuid::Uuid;

use crate::app::App;
use crate::domain::game::{CLOCK_SKEW, Moment, Outage};
use crate::domain::people::Generation;
use crate::store::format::uptime;
use crate::store::format::uptime::SETTING;
use crate::store::{GameWrite, SettingWrite, StoreError, Write};

/// How often a running server notes that it is alive.
pub const HEARTBEAT: SignedDuration = SignedDuration::from_secs(60);

/// How often a running server looks at the time, and the gap between two looks that counts as a pause.
pub const TICK: SignedDuration = SignedDuration::from_secs(1);
const PAUSE: SignedDuration = SignedDuration::from_secs(5);

/// A mailbox that stays unreadable for longer earns no more grace, or a wrong password would stop every clock for good.
const MAILBOX_GRACE: SignedDuration = SignedDuration::from_hours(3 * 24);

pub type TimeSource = Box<dyn Fn() -> Timestamp + Send + Sync>;

#[derive(Clone, Copy, Default)]
pub(in crate::app) struct Uptime {
    /// When the latest successful write was made.
    alive_at: Option<Timestamp>,
    outage: Option<Outage>,
    /// Nothing has been written since the start, or since a write failed.
    is_down: bool,
    /// Since when the mailbox for replies cannot be read.
    mailbox_lost_at: Option<Timestamp>,
    /// When the time was last looked at. `None` in a command, which does not tick.
    awake_at: Option<Timestamp>,
    /// The system clock has been set back, and the games have not been looked through since.
    is_set_back: bool,
}

impl Uptime {
    /// Treats a jump of the time, in either direction, as an outage.
    fn notice(&mut self, now: Timestamp) {
        let seen = [self.alive_at, self.awake_at, self.outage.map(|outage| outage.ended_at)];
        if seen.into_iter().flatten().any(|seen| seen > now + CLOCK_SKEW) {
            self.outage = Some(Outage::new(Outage::UNKNOWN_START, now, None));
            (self.alive_at, self.is_set_back) = (Some(now), true);
            self.mailbox_lost_at = self.mailbox_lost_at.map(|lost_at| lost_at.min(now));
        } else if let Some(awake_at) = self.awake_at.filter(|&awake_at| now.duration_since(awake_at) > PAUSE) {
            self.outage = Some(Outage::new(awake_at, now, self.outage));
        }
        self.awake_at = self.awake_at.and(Some(now));
    }

    /// Returns the latest outage. One that has not been seen to end counts as ending now, so the first move after it is
    /// in time too. Missed heartbeats reveal an outage that caused no error, such as a machine's sleep.
    fn outage(&self, now: Timestamp) -> Option<Outage> {
        let began = self.alive_at.filter(|&alive_at| self.is_down || now.duration_since(alive_at) > HEARTBEAT * 3);
        let began =
            began.into_iter().chain(self.mailbox_lost_at.filter(|&lost_at| now < lost_at + MAILBOX_GRACE)).min();
        began.map(|began| Outage::new(began, now, self.outage)).or(self.outage)
    }
}

#[derive(Default)]
pub(in crate::app) struct UptimeCell(Mutex<Uptime>);

impl UptimeCell {
    fn get(&self) -> MutexGuard<'_, Uptime> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// The present time, and the uptime as of then.
    fn uptime_now(&self) -> (Timestamp, MutexGuard<'_, Uptime>) {
        let (now, mut uptime) = (self.now(), self.uptime.get());
        uptime.notice(now);
        (now, uptime)
    }

    /// Looks at the time, to notice a pause or a clock that was set back. Call it at every `TICK`.
    pub(in crate::app) async fn tick(&self) {
        let is_set_back = {
            let (now, mut uptime) = self.uptime_now();
            uptime.awake_at = Some(now);
            uptime.is_set_back
        };
        if is_set_back {
            // If the heartbeat fails, the next tick tries again.
            let _ = self.heartbeat().await;
        }
    }

    /// The present time, as exactly as it is stored.
    pub fn now(&self) -> Timestamp {
        Timestamp::from_millisecond((self.time)().as_millisecond()).unwrap_or_default()
    }

    pub(in crate::app) fn moment(&self) -> Moment {
        // The first six bytes of a version 4 UUID are all random.
        let [a, b, c, d, e, ..] = Uuid::new_v4().into_bytes();
        let (now, uptime) = self.uptime_now();
        Moment { now, fresh: Generation([a, b, c, d, e]), outage: uptime.outage(now) }
    }

    /// Loads the stored uptime, and treats the time since the last heartbeat as an outage.
    pub(in crate::app) async fn recall_uptime(&self) -> Result<(), StoreError> {
        let stored = self.store.setting(SETTING).await?.and_then(|json| uptime::read(&json).ok());
        let (alive_at, outage) = stored.unwrap_or_default();
        *self.uptime.get() = Uptime { alive_at, outage, is_down: true, ..Uptime::default() };
        Ok(())
    }

    pub(in crate::app) fn note_write(&self, result: &Result<(), StoreError>) {
        let (now, mut uptime) = self.uptime_now();
        match result {
            Ok(()) => *uptime = Uptime { alive_at: Some(now), outage: uptime.outage(now), is_down: false, ..*uptime },
            Err(StoreError::Conflict | StoreError::Busy) => {}
            Err(_) => uptime.is_down = true,
        }
    }

    /// Starts an outage. On PostgreSQL a move fails while its game is being read,
    /// so no failed write would show the outage.
    pub(in crate::app) fn note_lost_database(&self) {
        self.uptime.get().is_down = true;
    }

    pub(in crate::app) fn note_mailbox(&self, is_readable: bool) {
        let (now, mut uptime) = self.uptime_now();
        if uptime.mailbox_lost_at.is_some() {
            uptime.outage = uptime.outage(now);
        }
        uptime.mailbox_lost_at = uptime.mailbox_lost_at.or(Some(now)).filter(|_| !is_readable);
    }

    /// Records that the server is alive.
    /// If the system clock was set back, it also has every game's deadline checked again.
    pub(in crate::app) async fn heartbeat(&self) -> Result<(), StoreError> {
        let Moment { now, outage, .. } = self.moment();
        let value = uptime::write(now, outage);
        let is_set_back = self.uptime.get().is_set_back;
        let mut writes = vec![SettingWrite::Set { name: SETTING, value }.into()];
        writes.extend(is_set_back.then(|| GameWrite::Advance { to: now.as_millisecond() }.into()));
        let written = self.store.write(Write::Together(writes)).await;
        self.note_write(&written);
        if is_set_back && written.is_ok() {
            tracing::warn!("the system clock has been set back. Clocks go on with the time that they had left");
            self.uptime.get().is_set_back = false;
            self.wakeups.deadline_moved.notify_one();
        }
        written
    }

    /// Whether the latest write worked.
    pub(in crate::app) fn is_writing(&self) -> bool {
        !self.uptime.get().is_down
    }

    /// Stands in for all the heartbeats up to now.
    #[cfg(test)]
    pub fn has_been_up(&self) {
        let mut uptime = self.uptime.get();
        (uptime.alive_at, uptime.awake_at) = (Some(self.now()), None);
    }
}

/// A backup lacks the latest moves, however young it is. So a restore counts as the longest outage.
pub(in crate::app) fn outage_of_restore() -> Write {
    SettingWrite::Set { name: SETTING, value: uptime::write(Outage::UNKNOWN_START, None) }.into()
}
