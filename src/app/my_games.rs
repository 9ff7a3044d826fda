//! All the games of one address, for whoever can read its mail.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::future::join_all;
use futures_util::{Stream, StreamExt, stream};
use jiff::SignedDuration;

use super::games::Visit;
use super::limits::{Client, Rate};
use super::{App, CachedGame, announce, exports, unavailable};
use crate::access::token::OwnerGrant;
use crate::domain::address::{Address, AddressId};
use crate::domain::game::{
    Action, ClockAction, Decision, Game, Grant, Moment, Notifications, Player, Role, Viewer, check_seconds,
};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::{Side, Style};
use crate::store::Write;
use crate::store::format::game as stored;
use crate::text::{Phrase, phrase};

pub const PAGE: u32 = 100;

/// How long a link to all of an address's games works.
const LIFE: SignedDuration = SignedDuration::from_hours(24);

/// Games that are changed together, and so share a commit.
const BATCH: usize = 16;

/// A seat, under the link that is mailed to it.
pub struct MySeat {
    pub grant: Grant,
    pub side: Side,
    pub visit: Visit,
}

pub struct MyGames {
    /// `None` if it has no games.
    pub address: Option<Address>,
    pub notifications: Notifications,
    /// The most urgent first.
    pub seats: Vec<MySeat>,
    pub has_more: bool,
}

impl MyGames {
    /// Whether some of these games' mail is still rationed.
    pub fn has_unconfirmed(&self) -> bool {
        self.seats.iter().any(|seat| {
            seat.game().end.is_none() && seat.game().seat(seat.side).mailbox.as_ref().is_some_and(|it| !it.confirmed)
        })
    }
}

/// What came of leave in one game that has a clock.
pub struct LeaveReport {
    pub seat: MySeat,
    pub refusal: Option<Refusal>,
}

impl MySeat {
    /// `None` if the seat no longer has this address.
    fn new(cached: Arc<CachedGame>, side: Side, identity: AddressId) -> Option<Self> {
        let grant = own_grant(&cached.game, side, identity)?;
        Some(Self { grant, side, visit: Visit { cached, viewer: Viewer::Player(side) } })
    }

    pub fn game(&self) -> &Game {
        &self.visit.cached.game
    }

    fn address(&self) -> Option<&Address> {
        self.game().seat(self.side).address()
    }
}

fn own_grant(game: &Game, side: Side, identity: AddressId) -> Option<Grant> {
    game.grant(Role::Mailed(side)).filter(|_| game.seat(side).address().map(Address::id) == Some(identity))
}

/// Does the same work for every address, so that not even its speed shows which are known. The outbox drops
/// the mail if there are no games.
pub async fn ask(app: &App, client: Client, player: &Player) -> Result<(), Refusal> {
    let address = player.address.as_ref().ok_or_else(|| Refusal::invalid("email", phrase!("email-needed")))?;
    app.limits.spend(client, Rate::NewGames)?;
    let mail = announce::my_games(address, player.language.as_ref(), app.tag_of(client), app.now());
    app.store.write(Write::QueueMail(mail)).await.map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    Ok(())
}

/// What everybody who asks is told.
pub fn acknowledgement(app: &App) -> Phrase {
    if app.sends_mail { phrase!("my-games-asked") } else { phrase!("my-games-no-mail") }
}

pub fn grant_for(app: &App, address: &Address) -> OwnerGrant {
    OwnerGrant { identity: address.id(), expires_at: app.now() + LIFE }
}

fn owner(app: &App, grant: OwnerGrant) -> Result<AddressId, Refusal> {
    let expired = || Code::LinkRevoked.because(phrase!("link-expired"));
    (app.now() < grant.expires_at).then_some(grant.identity).ok_or_else(expired)
}

/// What the address has chosen for the seats that have made no choice of their own.
pub async fn address_choice(app: &App, identity: AddressId) -> Result<Notifications, Refusal> {
    let chosen = app.store.address_choice(&identity.0).await.map_err(unavailable)?;
    Ok(chosen.and_then(|id| Notifications::from_id(&id)).unwrap_or_default())
}

/// `page` counts from 1.
pub async fn list(app: &App, grant: OwnerGrant, page: u32) -> Result<MyGames, Refusal> {
    let identity = owner(app, grant)?;
    let earlier = page.checked_sub(1).ok_or_else(|| Refusal::invalid("page", phrase!("page-from-one")))?;
    let mut keys = seat_keys(app, identity, i64::from(earlier) * i64::from(PAGE), i64::from(PAGE) + 1).await?;
    let has_more = keys.len() > PAGE as usize;
    keys.truncate(PAGE as usize);
    let mut seats = Vec::new();
    for key in keys {
        seats.extend(seat(app, identity, key).await?);
    }
    let address = seats.first().and_then(MySeat::address).cloned();
    Ok(MyGames { address, notifications: address_choice(app, identity).await?, seats, has_more })
}

/// The key and side of each of the address's seats.
async fn all_seat_keys(app: &App, grant: OwnerGrant) -> Result<Vec<(i64, Side)>, Refusal> {
    seat_keys(app, owner(app, grant)?, 0, i64::MAX).await
}

pub async fn seat_keys(app: &App, identity: AddressId, skipped: i64, count: i64) -> Result<Vec<(i64, Side)>, Refusal> {
    let rows = app.store.seats_of(&identity.0, skipped, count).await.map_err(unavailable)?;
    Ok(rows.into_iter().filter_map(|(game, side)| Some((game, Side::from_id(&side)?))).collect())
}

pub async fn seat(app: &App, identity: AddressId, (game, side): (i64, Side)) -> Result<Option<MySeat>, Refusal> {
    Ok(app.load_by_key(game).await?.and_then(|cached| MySeat::new(cached, side, identity)))
}

/// Runs a job for each of the address's seats. After a failure, the whole can be run again.
async fn for_each_seat<T, F>(app: &App, grant: OwnerGrant, job: impl Fn(MySeat) -> F) -> Result<Vec<T>, Refusal>
where
    F: Future<Output = Result<Option<T>, Refusal>>,
{
    let one = async |&key| match seat(app, grant.identity, key).await? {
        Some(seat) => job(seat).await,
        None => Ok(None),
    };
    let mut results = Vec::new();
    for batch in all_seat_keys(app, grant).await?.chunks(BATCH) {
        for result in join_all(batch.iter().map(&one)).await {
            results.extend(result?);
        }
    }
    Ok(results)
}

/// Changes a seat, unless its address has changed meanwhile.
async fn change_seat(
    app: &App,
    seat: &MySeat,
    command: impl Fn(&mut Game, Moment) -> Decision,
) -> Result<Arc<CachedGame>, Refusal> {
    app.change(
        seat.grant.game,
        |game, at| if game.viewer(seat.grant).is_ok() { command(game, at) } else { Ok(Vec::new()) },
    )
    .await
}

/// Holds for the present games, whatever was chosen in each, and for later ones.
pub async fn choose_notifications(app: &App, grant: OwnerGrant, choice: Notifications) -> Result<(), Refusal> {
    let write = Write::ChooseForAddress { identity: owner(app, grant)?.0.into(), notifications: choice.id() };
    app.store.write(write).await.map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    let follow = async |seat: MySeat| {
        let followed = change_seat(app, &seat, |game, _| {
            game.follow_address(seat.side);
            Ok(Vec::new())
        });
        followed.await.map(|_| None::<()>)
    };
    for_each_seat(app, grant, follow).await.map(drop)
}

/// Proves the inbox, and confirms the address in every seat that has been taken. Mail that was held is released.
pub async fn confirm(app: &App, grant: OwnerGrant) -> Result<(), Refusal> {
    let confirm = async |seat: MySeat| {
        let confirmed = change_seat(app, &seat, |game, _| {
            game.confirm_address(seat.side);
            Ok(Vec::new())
        });
        confirmed.await.map(|_| seat.address().map(Address::inbox))
    };
    // An address that has only invitations has no seat to bring the proof.
    if let Some(inbox) = for_each_seat(app, grant, confirm).await?.first() {
        app.store.write(Write::ProveInbox(inbox.0.into())).await.map_err(unavailable)?;
    }
    app.wakeups.mail_due.notify_one();
    Ok(())
}

/// Takes leave, or returns, in every running game that has a clock. A game with less leave left gives what it has.
pub async fn take_leave(app: &App, grant: OwnerGrant, action: ClockAction) -> Result<Vec<LeaveReport>, Refusal> {
    if let ClockAction::Leave(Some(count)) = action {
        check_seconds("seconds", count, 1)?;
    }
    let leave = async |seat: MySeat| {
        // Leave must not accept an invitation.
        if seat.game().clock.is_none() || seat.game().end.is_some() || !seat.game().seat(seat.side).joined {
            return Ok(None);
        }
        let changed = change_seat(app, &seat, |game, at| {
            let available = game.clock.map_or(0, |clock| clock.leave_available(seat.side, at.now).as_secs());
            let action = match action {
                ClockAction::Leave(count) => ClockAction::Leave(count.filter(|&count| i64::from(count) <= available)),
                other => other,
            };
            game.act(seat.grant, &Action::Clock(action), None, at)
        });
        match changed.await {
            Ok(cached) => {
                Ok(MySeat::new(cached, seat.side, grant.identity).map(|seat| LeaveReport { seat, refusal: None }))
            }
            Err(refusal) if refusal.code == Code::Unavailable => Err(refusal),
            Err(refusal) => Ok(Some(LeaveReport { seat, refusal: Some(refusal) })),
        }
    };
    for_each_seat(app, grant, leave).await
}

/// Removes the address, and the names and notes of its seats. Gives the number of seats.
pub async fn erase(app: &App, grant: OwnerGrant) -> Result<usize, Refusal> {
    let erase = async |seat: MySeat| {
        let Some(owned) = seat.address() else { return Ok(None) };
        let address = owned.as_str().to_owned();
        // First, since after a failure the seat must still be found.
        let writes = [
            Write::ForgetPlayer { game: stored::key(seat.grant.game), address: address.clone() },
            Write::ForgetAddress { identity: grant.identity.0.into(), inbox: owned.inbox().0.into(), address },
        ];
        join_all(writes.map(|write| app.store.write(write)))
            .await
            .into_iter()
            .collect::<Result<(), _>>()
            .map_err(unavailable)?;
        let erased = change_seat(app, &seat, |game, _| {
            game.erase(seat.side);
            Ok(Vec::new())
        });
        erased.await.map(|_| Some(()))
    };
    Ok(for_each_seat(app, grant, erase).await?.len())
}

/// The PGN of each of the address's games. Each is written only when it is asked for.
pub async fn pgn(
    app: Arc<App>,
    grant: OwnerGrant,
    style: Style,
) -> Result<impl Stream<Item = Result<String, Refusal>>, Refusal> {
    let mut keys = all_seat_keys(&app, grant).await?;
    // One address can hold both seats of a game.
    let mut seen = HashSet::new();
    keys.retain(|&(game, _)| seen.insert(game));
    let write = move |key| {
        let app = app.clone();
        async move {
            // Not empty, since an empty chunk would end the answer.
            let Some(seat) = seat(&app, grant.identity, key).await? else { return Ok("\n".to_owned()) };
            exports::pgn(&app, &seat.visit, style).await.map(|(pgn, _)| pgn)
        }
    };
    Ok(stream::iter(keys).then(write))
}
