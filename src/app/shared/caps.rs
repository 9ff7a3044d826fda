//! The allowances for mail to seats whose address is not confirmed, since anybody can type anybody's.
//!
//! A mail counts against several accounts at once, and may go only if each has room.

use super::senders::{self, Judgement, UnaskedMail};
use std::sync::Arc;

use tokio::sync::Mutex;

use crate::app::{App, unavailable};
use crate::domain::address::Address;
use crate::domain::people::{Pseudonym, Typist};
use crate::domain::refusal::Refusal;
use crate::store::{Store, StoreError};

const HOUR: i64 = 3_600_000;
const DAY: i64 = 24 * HOUR;

/// The daily cap for one inbox. It applies separately to invitations, to links to its games, to warnings, and to all
/// other mail while the inbox is unproven.
const FOR_INBOX: i64 = 20;
const FOR_PROVEN_INBOX: i64 = 200;
/// Shares in percent: one client's part of the server's cap, and the part of either cap that mail about play may use.
/// The rest is kept for first links.
const CLIENT_SHARE: i64 = 40;
const PLAY_SHARE: i64 = 60;

pub struct Caps {
    for_server: i64,
    /// Each permit holds a clone, so the count of clones is the mail that is not counted yet.
    under_way: Mutex<Arc<()>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Invitation,
    Link,
    Play,
    /// A warning about the reader's clock.
    Warning,
    MyGames,
    /// One mail that lists the mail that is held.
    Bundle,
    BundleWithWarning,
}

/// A mail that is to go.
#[derive(Clone, Copy)]
pub struct Applicant<'a> {
    pub to: &'a Address,
    pub is_proven: bool,
    pub purpose: Purpose,
    pub client: Option<Pseudonym>,
    /// The account that the mail has already waited for.
    pub held_by: Option<&'a [u8]>,
}

pub enum Verdict {
    Granted(Permit),
    /// Mail under way may use the last places. Ask again in a moment.
    Undecided,
    Held(Hold),
}

/// Permission to send a mail. Keep it until the mail has been counted against its accounts.
pub struct Permit {
    pub accounts: Vec<Vec<u8>>,
    _under_way: Arc<()>,
}

pub struct Hold {
    pub account: Vec<u8>,
    /// The allowance's name, for the log.
    pub name: &'static str,
    pub until: i64,
    /// Whether all the mail that the account holds goes together, in the inbox's next bundle.
    pub is_for_bundle: bool,
}

struct Allowance {
    account: Vec<u8>,
    name: &'static str,
    places: i64,
    /// How long a place stays taken.
    period: i64,
    /// Whether other inboxes use it too.
    is_shared: bool,
}

impl Caps {
    pub fn new(for_server: u32) -> Self {
        Self { for_server: for_server.into(), under_way: Mutex::default() }
    }

    /// Returns the allowances that a mail counts against. The accounts' bytes are part of the data format.
    fn allowances(&self, mail: Applicant<'_>) -> Vec<Allowance> {
        let own = |suffix: &[u8], name, places, period| Allowance {
            account: [&mail.to.inbox().0, suffix].concat(),
            name,
            places,
            period,
            is_shared: false,
        };
        let inbox = own(&[], "inbox", if mail.is_proven { FOR_PROVEN_INBOX } else { FOR_INBOX }, DAY);
        let mut allowances = match mail.purpose {
            Purpose::Invitation => vec![own(&[1], "invitations", FOR_INBOX, DAY), inbox],
            Purpose::Link | Purpose::Play => vec![inbox],
            Purpose::MyGames => vec![own(&[0], "my-games", FOR_INBOX, DAY)],
            Purpose::Warning => vec![own(&[2], "warnings", FOR_INBOX, DAY)],
            Purpose::Bundle => vec![own(&[3], "bundles", 1, if mail.is_proven { HOUR } else { DAY })],
            Purpose::BundleWithWarning => vec![own(&[4], "bundles", 1, HOUR)],
        };
        if mail.is_proven {
            return allowances;
        }
        let part = |whole: i64, percent| (whole * percent + 99) / 100;
        let pools: &[(u8, i64)] = match mail.purpose {
            Purpose::Warning => &[(3, self.for_server)],
            Purpose::BundleWithWarning => &[(4, self.for_server)],
            Purpose::Play => &[(1, self.for_server), (2, part(self.for_server, PLAY_SHARE))],
            Purpose::Invitation | Purpose::Link | Purpose::MyGames | Purpose::Bundle => &[(1, self.for_server)],
        };
        let shared = |account, name, places| Allowance { account, name, places, period: DAY, is_shared: true };
        for &(pool, places) in pools {
            let clients =
                |client: Pseudonym| shared([&[pool][..], &client.0].concat(), "client", part(places, CLIENT_SHARE));
            // A client could otherwise use up its share to silence its opponent's last warning.
            allowances.extend(mail.client.filter(|_| mail.purpose != Purpose::BundleWithWarning).map(clients));
            allowances.push(shared(vec![pool], "server", places));
        }
        allowances
    }

    pub async fn ask(&self, store: &Store, mail: Applicant<'_>, now: i64) -> Result<Verdict, StoreError> {
        let under_way = self.under_way.lock().await;
        let uncounted = Arc::strong_count(&under_way) as i64 - 1;
        let allowances = self.allowances(mail);
        for allowance in &allowances {
            let taken = store.mail_counted(&allowance.account, now - allowance.period).await?;
            if taken >= allowance.places {
                return allowance.hold(store, mail, taken, now).await.map(Verdict::Held);
            }
            // An inbox has one delivery at a time, so only a shared count can be behind.
            if allowance.is_shared && taken + uncounted >= allowance.places {
                return Ok(Verdict::Undecided);
            }
        }
        let accounts = allowances.into_iter().map(|allowance| allowance.account).collect();
        Ok(Verdict::Granted(Permit { accounts, _under_way: under_way.clone() }))
    }
}

impl Allowance {
    /// Works out until when a mail is held. Each mail waits for a place of its own in the allowance, so a place that
    /// comes free wakes one mail and not all. Mails that wait for a bundle share one place.
    async fn hold(&self, store: &Store, mail: Applicant<'_>, taken: i64, now: i64) -> Result<Hold, StoreError> {
        let is_for_bundle = !self.is_shared && matches!(mail.purpose, Purpose::Bundle | Purpose::BundleWithWarning);
        let is_first = is_for_bundle || mail.held_by == Some(&self.account);
        let ahead = if is_first { 0 } else { store.mail_held_by(&self.account).await? };
        let place = taken - self.places + ahead;
        let round = taken.max(1);
        let taken_at = store.counted_at(&self.account, now - self.period, place % round).await?.unwrap_or(now);
        let until = taken_at + self.period * (1 + if taken == 0 { 0 } else { place / round });
        Ok(Hold { account: self.account.clone(), name: self.name, until, is_for_bundle })
    }
}

/// Whether an address of this inbox has been confirmed, in any game.
pub async fn is_proven(app: &App, address: &Address) -> Result<bool, Refusal> {
    app.store.is_proven(&address.inbox().0, &address.id().0).await.map_err(unavailable)
}

/// Whether an invitation that is queued now will find an allowance used up.
pub(in crate::app) async fn would_hold_invitation(
    app: &App,
    to: &Address,
    typist: Option<Typist>,
) -> Result<bool, Refusal> {
    let Some(caps) = &app.caps else { return Ok(false) };
    let is_proven = is_proven(app, to).await?;
    let foreseen = senders::foresee(app, UnaskedMail { to, is_proven, is_own: false, typist, topic: None })
        .await
        .map_err(unavailable)?;
    if matches!(foreseen, (Judgement::Await { .. }, _)) {
        return Ok(true);
    }
    let client = typist.map(|typist| typist.client);
    let mail = Applicant { to, is_proven, purpose: Purpose::Invitation, client, held_by: None };
    let queued = app.store.invitations_queued(&to.inbox().0).await.map_err(unavailable)?;
    for allowance in caps.allowances(mail) {
        let after = app.now().as_millisecond() - allowance.period;
        let taken = app.store.mail_counted(&allowance.account, after).await.map_err(unavailable)?;
        if taken + queued >= allowance.places {
            return Ok(true);
        }
    }
    Ok(false)
}
