//! What is done once for all of a home's games.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::future::{join_all, try_join_all};
use futures_util::{Stream, StreamExt, stream};

use super::{HomeLink, MySeat, listed, load};
use crate::app::{App, CachedGame, exports, notices, tournaments, unavailable};
use crate::domain::address::Address;
use crate::domain::game::{Action, ClockAction, Decision, Game, Moment, Notifications, check_seconds};
use crate::domain::player::PlayerId;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::{Side, Style};
use crate::store::Write;
use crate::store::format::channel::owner_key;
use crate::store::format::game as stored;

/// Games that are changed together, and so share a commit.
const BATCH: usize = 16;

/// What came of leave in one game that has a clock.
pub struct LeaveReport {
    pub seat: MySeat,
    pub refusal: Option<Refusal>,
}

/// Runs a job for each of the player's seats. After a failure, the whole can be run again.
async fn for_each_seat<T, F>(app: &App, player: PlayerId, job: impl Fn(MySeat) -> F) -> Result<Vec<T>, Refusal>
where
    F: Future<Output = Result<Option<T>, Refusal>>,
{
    let one = async |listed| match load(app, player, listed).await? {
        Some(seat) => job(seat).await,
        None => Ok(None),
    };
    let all = listed(app, player, 0, i64::MAX).await?;
    let mut results = Vec::new();
    for batch in all.chunks(BATCH) {
        for result in join_all(batch.iter().map(&one)).await {
            results.extend(result?);
        }
    }
    Ok(results)
}

/// Changes a seat, unless its link has been revoked meanwhile.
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

pub(in crate::app) async fn change_each_seat(
    app: &App,
    player: PlayerId,
    command: impl Fn(&mut Game, Side) -> Decision,
) -> Result<(), Refusal> {
    let change =
        async |seat: MySeat| change_seat(app, &seat, |game, _| command(game, seat.side)).await.map(|_| None::<()>);
    for_each_seat(app, player, change).await.map(drop)
}

/// Holds for the present games, whatever was chosen in each, and for later ones that have the home's address.
pub async fn choose_notifications(app: &App, link: impl Into<HomeLink>, choice: Notifications) -> Result<(), Refusal> {
    let (player, _) = link.into().open(app).await?;
    let write = Write::ChooseForAddress { identity: player.0.into(), notifications: choice.id() };
    app.store.write(write).await.map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    let follow = |game: &mut Game, side| {
        if game.has_address_of(side, player) {
            game.follow_address(side);
        } else if game.seat(side).joined {
            game.seat_mut(side).notifications = Some(choice);
        }
        Ok(Vec::new())
    };
    change_each_seat(app, player, follow).await
}

/// Proves the inbox, and confirms the address in every seat that has been taken. Mail that was held is released,
/// and a notice that the address will be forgotten is withdrawn.
pub async fn confirm(app: &App, link: impl Into<HomeLink>) -> Result<(), Refusal> {
    let (player, _) = link.into().open(app).await?;
    let confirm = |game: &mut Game, side| {
        if game.has_address_of(side, player) {
            game.confirm_address(side);
        }
        Ok(Vec::new())
    };
    change_each_seat(app, player, confirm).await?;
    tournaments::confirm(app, player).await?;
    let keep = Write::KeepAddress { identity: player.0.into(), at: app.now().as_millisecond() };
    app.store.write(keep).await.map_err(unavailable)?;
    // An address that has only invitations has no seat to bring the proof.
    if let Some(address) = app.store.address_of(&player.0).await.map_err(unavailable)? {
        app.store.write(Write::ProveInbox(Address::stored(address).inbox().0.into())).await.map_err(unavailable)?;
    }
    app.wakeups.mail_due.notify_one();
    Ok(())
}

/// Takes leave, or returns, in every running game that has a clock. A game with less leave left gives what it has.
pub async fn take_leave(
    app: &App,
    link: impl Into<HomeLink>,
    action: ClockAction,
) -> Result<Vec<LeaveReport>, Refusal> {
    let (player, _) = link.into().open(app).await?;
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
            Ok(cached) => Ok(MySeat::new(cached, seat.side, player).map(|seat| LeaveReport { seat, refusal: None })),
            Err(refusal) if refusal.code == Code::Unavailable => Err(refusal),
            Err(refusal) => Ok(Some(LeaveReport { seat, refusal: Some(refusal) })),
        }
    };
    for_each_seat(app, player, leave).await
}

/// Removes the player with its challenges and channels, the address, and the names, notes and webhooks of its seats.
/// Tournaments keep its results under no name, and clubs drop it.
/// A seat that was only added, and has another address, just leaves the list, since it may be somebody else's. Gives
/// the number of seats.
pub async fn erase(app: &App, link: impl Into<HomeLink>) -> Result<usize, Refusal> {
    let (id, player) = link.into().open(app).await?;
    let count = for_each_seat(app, id, |seat| erase_seat(app, id, seat)).await?.len();
    let listed = app.store.address_of(&id.0).await.map_err(unavailable)?.map(Address::stored);
    tournaments::erase(app, id).await?;
    // Last, so that the link still works after a failure.
    if let Some(address) = player.and_then(|player| player.address).or(listed) {
        app.store.write(forget_address(&address)).await.map_err(unavailable)?;
    }
    app.store.write(Write::DeletePlayer(id.0.into())).await.map_err(unavailable)?;
    app.wakeups.homes.wake_player(id);
    // A challenge may have been accepted meanwhile.
    Ok(count + for_each_seat(app, id, |seat| erase_seat(app, id, seat)).await?.len())
}

/// Removes an address with its player. Unlike `erase`, it leaves names and notes, which the seats' other links still show.
pub(in crate::app) async fn forget(app: &App, id: PlayerId, address: &Address) -> Result<(), Refusal> {
    let forget_seat = async |seat: MySeat| {
        let write = Write::ForgetOccupant { game: stored::key(seat.grant.game), address: address.as_str().into() };
        app.store.write(write).await.map_err(unavailable)?;
        let forget = |game: &mut Game, _| {
            if game.has_address_of(seat.side, id) {
                game.seat_mut(seat.side).mailbox = None;
            }
            game.let_go(seat.side, id);
            Ok(Vec::new())
        };
        change_seat(app, &seat, forget).await.map(|_| None::<()>)
    };
    for_each_seat(app, id, forget_seat).await?;
    tournaments::forget(app, id).await?;
    let writes = vec![forget_address(address), Write::DeletePlayer(id.0.into())];
    app.store.write(Write::Together(writes)).await.map_err(unavailable)?;
    app.wakeups.homes.wake_player(id);
    Ok(())
}

fn forget_address(address: &Address) -> Write {
    Write::ForgetAddress {
        identity: address.id().0.into(),
        inbox: address.inbox().0.into(),
        address: address.as_str().into(),
    }
}

async fn erase_seat(app: &App, player: PlayerId, seat: MySeat) -> Result<Option<()>, Refusal> {
    let is_own = |game: &Game| {
        game.seat(seat.side).mailbox.is_none()
            || game.has_address_of(seat.side, player)
            || game.is_occupant(player, seat.side)
    };
    if is_own(seat.game()) {
        // First, since after a failure the seat must still be found.
        let address = seat.address().map_or("", Address::as_str).into();
        let game = stored::key(seat.grant.game);
        let mut writes =
            vec![Write::ForgetOccupant { game, address }, Write::DeleteNotebook { game, side: seat.side.id() }];
        writes.extend(seat.address().filter(|_| seat.game().has_address_of(seat.side, player)).map(forget_address));
        writes
            .extend(notices::links_of(seat.game(), Some(seat.side)).map(|link| Write::EndChannelsOf(owner_key(link))));
        try_join_all(writes.into_iter().map(|write| app.store.write(write))).await.map_err(unavailable)?;
    }
    let erase = |game: &mut Game, _| {
        if is_own(game) {
            game.erase(seat.side);
        }
        game.let_go(seat.side, player);
        Ok(Vec::new())
    };
    change_seat(app, &seat, erase).await.map(|_| Some(()))
}

/// The PGN of each of the home's games. Each is written only when it is asked for.
pub async fn pgn(
    app: Arc<App>,
    link: HomeLink,
    style: Style,
) -> Result<impl Stream<Item = Result<String, Refusal>>, Refusal> {
    let (player, _) = link.open(&app).await?;
    let mut all = listed(&app, player, 0, i64::MAX).await?;
    // One player can have both seats of a game.
    let mut seen = HashSet::new();
    all.retain(|listed| seen.insert(listed.game));
    let write = move |listed| {
        let app = app.clone();
        async move {
            // Not empty, since an empty chunk would end the answer.
            let Some(seat) = load(&app, player, &listed).await? else { return Ok("\n".to_owned()) };
            exports::pgn(&app, &seat.visit, style).await.map(|(pgn, _)| pgn)
        }
    };
    Ok(stream::iter(all).then(write))
}
