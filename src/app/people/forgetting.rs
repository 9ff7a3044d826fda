//! Forgetting abandoned games and idle addresses, where the operator has chosen a time for that. Notice always comes
//! first, also for what was already old when the time was chosen.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use crate::app::shared::{announce, persons};
use crate::app::{App, people, tournaments, unavailable};
use crate::domain::address::{Address, AddressId};
use crate::domain::game::Game;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::Status;
use crate::store::format::mail::MailDetail;
use crate::store::{GameWrite, MailWrite, PeopleWrite, Write};

const LONGEST_NOTICE: SignedDuration = SignedDuration::from_hours(14 * 24);
const DAY: SignedDuration = SignedDuration::from_hours(24);
/// The most notices in one sweep, for games and for addresses each,
/// so that an old server's notices do not use up its allowance of mail.
const MAX_NOTICES: usize = 100;

/// How long a game or an address may go unused.
#[derive(Clone, Copy, Debug)]
pub struct ForgetAfter(pub SignedDuration);

impl ForgetAfter {
    pub fn notice(self) -> SignedDuration {
        (self.0 / 2).min(LONGEST_NOTICE)
    }

    pub fn time_between_sweeps(self) -> SignedDuration {
        (self.notice() / 4).min(DAY)
    }
}

/// The times that one sweep goes by.
#[derive(Clone, Copy)]
struct Sweep {
    now: Timestamp,
    /// Whatever was last used before this is given notice.
    idle_since: Timestamp,
    forget_at: Timestamp,
}

/// Gives notices, and carries out those that have run out. If the operator has chosen no time, it withdraws them all.
pub async fn sweep(app: &App) -> Result<(), Refusal> {
    let Some(_lock) = app.store.try_lock_work("forgetting", &[]).await else { return Ok(()) };
    let now = app.now();
    let sweep = match app.about.forget_after {
        Some(after) => Sweep { now, idle_since: now - after.0 + after.notice(), forget_at: now + after.notice() },
        None => Sweep { now, idle_since: Timestamp::MIN, forget_at: now },
    };
    let mut notices = 0;
    for key in app.store.old_running_games(sweep.idle_since.as_millisecond()).await.map_err(unavailable)? {
        // A game that cannot be read has been logged, and holds up no other.
        notices += usize::from(look_at_game(app, key, sweep, notices < MAX_NOTICES).await == Ok(true));
    }
    sweep_addresses(app, sweep).await
}

/// Gives, withdraws or carries out a game's notice. Returns true if it gave notice.
async fn look_at_game(app: &App, key: i64, sweep: Sweep, may_notify: bool) -> Result<bool, Refusal> {
    let Some(seen) = app.load_by_key(key).await? else { return Ok(false) };
    let plan = |game: &Game| {
        let new_notice = may_notify.then_some(sweep.forget_at);
        game.forget_at.or(new_notice).filter(|_| game.is_abandoned_since(sweep.idle_since))
    };
    let planned = plan(&seen.game);
    if planned != seen.game.forget_at {
        app.change(seen.game.id, |game, _| Ok(game.plan_to_forget(plan(game)))).await?;
        return Ok(planned.is_some());
    }
    if planned.is_some_and(|at| at <= sweep.now) {
        app.store.write(GameWrite::Forget { game: key, version: seen.version }.into()).await.map_err(unavailable)?;
        app.cache.remove(&key);
        app.wakeups.subscribers.wake(key);
        tracing::info!(game = %seen.game.id, "an abandoned game was deleted");
    }
    Ok(false)
}

async fn sweep_addresses(app: &App, sweep: Sweep) -> Result<(), Refusal> {
    let write = async |write| app.store.write(write).await.map_err(unavailable);
    let mut notices: HashMap<_, _> = app.store.address_notices().await.map_err(unavailable)?.into_iter().collect();
    let idle = match app.about.forget_after {
        Some(_) => app.store.idle_addresses(sweep.idle_since.as_millisecond()).await.map_err(unavailable)?,
        None => Vec::new(),
    };
    let mut given = 0;
    for identity in idle {
        let Some(address) = idle_address(app, &identity).await? else { continue };
        match notices.remove(&identity) {
            Some(at) if at <= sweep.now.as_millisecond() && notice_for(app, &address).await?.is_some() => {
                people::erasure::forget(app, &address).await?;
                tracing::info!("an idle address was forgotten");
            }
            None if given < MAX_NOTICES => {
                let note =
                    PeopleWrite::NoteIdleAddress { identity, forget_at: Some(sweep.forget_at.as_millisecond()) }.into();
                let detail = MailDetail { forget_at: Some(sweep.forget_at.as_millisecond()), ..MailDetail::default() };
                let mail = MailWrite::Queue(vec![announce::my_games(&address, &detail, sweep.now)]).into();
                write(Write::Together(vec![note, mail])).await?;
                app.wakeups.mail_due.notify_one();
                given += 1;
            }
            _ => {}
        }
    }
    // The remaining addresses with a notice are in use again.
    for identity in notices.into_keys() {
        write(PeopleWrite::NoteIdleAddress { identity, forget_at: None }.into()).await?;
    }
    Ok(())
}

/// Returns the address with this identity, or `None` if it is in a running tournament or game after all.
async fn idle_address(app: &App, identity: &[u8]) -> Result<Option<Address>, Refusal> {
    let people = persons::at(app, AddressId(identity.try_into().map_err(unavailable)?)).await?;
    for key in people.iter().map(|person| &person.id.0[..]).chain([identity]) {
        let listed = app.store.tournaments_of_home([key, identity], i64::MAX).await.map_err(unavailable)?;
        let seats = app.store.seats_of([key, identity], 0, 1).await.map_err(unavailable)?;
        if tournaments::load_all(app, listed).await?.iter().any(|it| it.tournament.status() == Status::Running)
            || seats.iter().any(|seat| !seat.is_finished)
        {
            return Ok(None);
        }
    }
    Ok(app.store.address_of(identity).await.map_err(unavailable)?.map(Address::stored))
}

/// Returns when an address will be forgotten, if it has been given notice.
pub async fn notice_for(app: &App, address: &Address) -> Result<Option<Timestamp>, Refusal> {
    if app.about.forget_after.is_none() {
        return Ok(None);
    }
    let forget_at = app.store.address_notice(&address.id().0).await.map_err(unavailable)?;
    Ok(forget_at.and_then(|at| Timestamp::from_millisecond(at).ok()))
}
