//! The present time, and when the server was last unable to take a move.

use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};
use uuid::Uuid;

use super::App;
use crate::domain::game::{Generation, Moment, Outage};
use crate::store::format::uptime::{self, SETTING};
use crate::store::{StoreError, Write};

/// How often a running server notes that it is alive.
pub const HEARTBEAT: SignedDuration = SignedDuration::from_secs(60);

/// A mailbox that stays unreadable for longer earns no more grace, or a wrong password would stop every clock for good.
const MAILBOX_GRACE: SignedDuration = SignedDuration::from_hours(3 * 24);

pub type TimeSource = Box<dyn Fn() -> Timestamp + Send + Sync>;

#[derive(Clone, Copy, Default)]
pub(super) struct Uptime {
    /// The latest write that worked.
    alive_at: Option<Timestamp>,
    outage: Option<Outage>,
    /// Nothing has been written since the start, or since a write failed.
    is_down: bool,
    /// Since when the mailbox for replies cannot be read.
    mailbox_lost_at: Option<Timestamp>,
}

impl Uptime {
    /// An outage that has not been seen to end counts as ending now, so the first move after it is in time too.
    /// Missed heartbeats show one that caused no error, such as a machine's sleep.
    fn outage(&self, now: Timestamp) -> Option<Outage> {
        let began = self.alive_at.filter(|&alive_at| self.is_down || now.duration_since(alive_at) > HEARTBEAT * 3);
        let began =
            began.into_iter().chain(self.mailbox_lost_at.filter(|&lost_at| now < lost_at + MAILBOX_GRACE)).min();
        began.map(|began| Outage::new(began, now, self.outage)).or(self.outage)
    }
}

#[derive(Default)]
pub(super) struct UptimeCell(Mutex<Uptime>);

impl UptimeCell {
    fn get(&self) -> MutexGuard<'_, Uptime> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// The present time, as exactly as it is stored.
    pub fn now(&self) -> Timestamp {
        Timestamp::from_millisecond((self.time)().as_millisecond()).unwrap_or_default()
    }

    pub(super) fn moment(&self) -> Moment {
        // The first six bytes of a version 4 UUID are all random.
        let [a, b, c, d, e, ..] = Uuid::new_v4().into_bytes();
        let now = self.now();
        Moment { now, fresh: Generation([a, b, c, d, e]), outage: self.uptime.get().outage(now) }
    }

    /// Takes the time since the last heartbeat for an outage.
    pub(super) async fn recall_uptime(&self) -> Result<(), StoreError> {
        let stored = self.store.setting(SETTING).await?.and_then(|json| uptime::read(&json).ok());
        let (alive_at, outage) = stored.unwrap_or_default();
        *self.uptime.get() = Uptime { alive_at, outage, is_down: true, mailbox_lost_at: None };
        Ok(())
    }

    pub(super) fn note_write(&self, result: &Result<(), StoreError>) {
        let now = self.now();
        let mut uptime = self.uptime.get();
        match result {
            Ok(()) => *uptime = Uptime { alive_at: Some(now), outage: uptime.outage(now), is_down: false, ..*uptime },
            Err(StoreError::Conflict | StoreError::Busy) => {}
            Err(_) => uptime.is_down = true,
        }
    }

    /// On PostgreSQL a move fails while its game is being read, so no failed write would show the outage.
    pub(super) fn note_lost_database(&self) {
        self.uptime.get().is_down = true;
    }

    pub(super) fn note_mailbox(&self, is_readable: bool) {
        let now = self.now();
        let mut uptime = self.uptime.get();
        if uptime.mailbox_lost_at.is_some() {
            uptime.outage = uptime.outage(now);
        }
        uptime.mailbox_lost_at = uptime.mailbox_lost_at.or(Some(now)).filter(|_| !is_readable);
    }

    pub(super) async fn heartbeat(&self) -> Result<(), StoreError> {
        let now = self.now();
        let value = uptime::write(now, self.uptime.get().outage(now));
        let written = self.store.write(Write::SetSetting { name: SETTING, value }).await;
        self.note_write(&written);
        written
    }

    /// Whether the latest write worked.
    pub(super) fn is_writing(&self) -> bool {
        !self.uptime.get().is_down
    }

    /// Stands in for all the heartbeats up to now.
    #[cfg(test)]
    pub fn has_been_up(&self) {
        self.uptime.get().alive_at = Some(self.now());
    }
}

/// A backup lacks the latest moves, however young it is. So a restore counts as the longest outage.
pub fn after_restore() -> Write {
    Write::SetSetting { name: SETTING, value: uptime::write(Timestamp::UNIX_EPOCH, None) }
}
