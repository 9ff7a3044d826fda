//! All of one person's games. A player's link opens them, and so does the link that is mailed to an address.

mod all_games;
pub mod live;

use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};

pub(super) use all_games::change_each_seat;
pub(super) use all_games::forget;
pub use all_games::{LeaveReport, choose_notifications, confirm, erase, pgn, take_leave};

use super::games::Visit;
use super::{App, CachedGame, my_games, players, unavailable};
use crate::access::token::OwnerGrant;
use crate::domain::address::Address;
use crate::domain::game::Occupant;
use crate::domain::game::{Game, Grant, Notifications, Viewer};
use crate::domain::names::Name;
use crate::domain::player::{Player, PlayerGrant, PlayerId};
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::store::ListedSeat;
use crate::store::format::game as stored;
use crate::text::phrase;

pub const PAGE: u32 = 100;

/// A link that opens a home.
#[derive(Clone, Copy, Debug)]
pub enum HomeLink {
    Mailed(OwnerGrant),
    Player(PlayerGrant),
}

impl From<OwnerGrant> for HomeLink {
    fn from(grant: OwnerGrant) -> Self {
        Self::Mailed(grant)
    }
}

impl From<PlayerGrant> for HomeLink {
    fn from(grant: PlayerGrant) -> Self {
        Self::Player(grant)
    }
}

impl HomeLink {
    /// Checks the link. An address has a home before it has a player.
    pub async fn open(self, app: &App) -> Result<(PlayerId, Option<Player>), Refusal> {
        match self {
            Self::Mailed(grant) => {
                let id = my_games::owner(app, grant)?.into();
                let player = players::by_id(app, id).await?;
                player.iter().try_for_each(|player| my_games::check_not_outdated(grant, player))?;
                Ok((id, player))
            }
            Self::Player(grant) => Ok((grant.player, Some(players::open(app, grant).await?))),
        }
    }
}

/// A seat, under the link by which its player has it.
pub struct MySeat {
    pub grant: Grant,
    pub side: Side,
    pub visit: Visit,
}

impl MySeat {
    /// `None` if the player does not have the seat.
    pub fn new(cached: Arc<CachedGame>, side: Side, player: PlayerId) -> Option<Self> {
        let grant = cached.game.grant_of(player, side)?;
        Some(Self { grant, side, visit: Visit { cached, viewer: Viewer::Player(side) } })
    }

    pub fn game(&self) -> &Game {
        &self.visit.cached.game
    }

    fn address(&self) -> Option<&Address> {
        self.game().seat(self.side).address()
    }

    /// Whether the game cannot go on, or the opponent have an answer, without this seat.
    pub fn is_awaited(&self) -> bool {
        self.game().is_turn_of(self.side) || self.game().has_offer_for(self.side)
    }
}

pub struct Home {
    pub id: PlayerId,
    pub player: Option<Player>,
    /// `None` for a player with no address, and for an address that the server does not know.
    pub address: Option<Address>,
    pub notifications: Notifications,
    /// The most urgent first.
    pub seats: Vec<MySeat>,
    pub has_more: bool,
}

impl Home {
    /// Whether some of these games' mail is still rationed.
    pub fn has_unconfirmed(&self) -> bool {
        self.seats.iter().any(|seat| {
            let (game, mailbox) = (seat.game(), &seat.game().seat(seat.side).mailbox);
            game.end.is_none()
                && game.has_address_of(seat.side, self.id)
                && mailbox.as_ref().is_some_and(|it| !it.confirmed)
        })
    }
}

/// What has been chosen for the seats that have made no choice of their own.
pub async fn notifications_of(app: &App, player: PlayerId) -> Result<Notifications, Refusal> {
    let chosen = app.store.address_choice(&player.0).await.map_err(unavailable)?;
    Ok(chosen.and_then(|id| Notifications::from_id(&id)).unwrap_or_default())
}

/// A page of a home without its seats, and where to find them. `page` counts from 1.
async fn outline(app: &App, link: HomeLink, page: u32) -> Result<(Home, Vec<ListedSeat>), Refusal> {
    let (id, player) = link.open(app).await?;
    let earlier = page.checked_sub(1).ok_or_else(|| Refusal::invalid("page", phrase!("page-from-one")))?;
    let mut listed = listed(app, id, i64::from(earlier) * i64::from(PAGE), i64::from(PAGE) + 1).await?;
    let has_more = listed.len() > PAGE as usize;
    listed.truncate(PAGE as usize);
    let address = match &player {
        Some(player) => player.address.clone(),
        None => app.store.address_of(&id.0).await.map_err(unavailable)?.map(Address::stored),
    };
    let notifications = notifications_of(app, id).await?;
    Ok((Home { id, player, address, notifications, seats: Vec::new(), has_more }, listed))
}

pub async fn list(app: &App, link: impl Into<HomeLink>, page: u32) -> Result<Home, Refusal> {
    let (home, listed) = outline(app, link.into(), page).await?;
    Ok(Home { seats: load_all(app, home.id, listed.iter()).await?, ..home })
}

/// As `list`, but each seat is loaded only when it is asked for.
pub async fn list_lazily(
    app: Arc<App>,
    link: HomeLink,
    page: u32,
) -> Result<(Home, impl Stream<Item = Result<MySeat, Refusal>>), Refusal> {
    let (home, listed) = outline(&app, link, page).await?;
    let id = home.id;
    let seats = stream::iter(listed).filter_map(move |listed| {
        let app = app.clone();
        async move { load(&app, id, &listed).await.transpose() }
    });
    Ok((home, seats))
}

/// The most urgent seats. No link is checked.
pub async fn first_seats(app: &App, player: PlayerId, count: i64) -> Result<Vec<MySeat>, Refusal> {
    load_all(app, player, listed(app, player, 0, count).await?.iter()).await
}

/// The most urgent game that waits for the player, besides the one that they are at.
pub async fn next_game(app: &App, player: PlayerId, present: &Game) -> Result<Option<MySeat>, Refusal> {
    // Games on one screen wait for ever, so a few more are looked at than the present game could take.
    for listed in listed(app, player, 0, 16).await?.iter().filter(|listed| listed.game != stored::key(present.id)) {
        match load(app, player, listed).await? {
            Some(seat) if !seat.is_awaited() => break,
            Some(seat) if seat.game().grant_of(player, !seat.side).is_none() => return Ok(Some(seat)),
            _ => {}
        }
    }
    Ok(None)
}

async fn listed(app: &App, player: PlayerId, skipped: i64, count: i64) -> Result<Vec<ListedSeat>, Refusal> {
    app.store.seats_of(&player.0, skipped, count).await.map_err(unavailable)
}

async fn load(app: &App, player: PlayerId, listed: &ListedSeat) -> Result<Option<MySeat>, Refusal> {
    let cached = app.load_since(listed.game, listed.version).await?;
    Ok(cached.zip(Side::from_id(&listed.side)).and_then(|(cached, side)| MySeat::new(cached, side, player)))
}

async fn load_all(
    app: &App,
    player: PlayerId,
    listed: impl Iterator<Item = &ListedSeat>,
) -> Result<Vec<MySeat>, Refusal> {
    let mut seats = Vec::new();
    for listed in listed {
        seats.extend(load(app, player, listed).await?);
    }
    Ok(seats)
}

/// What a player's latest games tell of how they would set up the next one.
#[derive(Default)]
pub struct Habits {
    pub name: Option<Name>,
    pub address: Option<Address>,
    /// One game with each named opponent who can be invited again, the latest first.
    pub opponents: Vec<(MySeat, Name)>,
}

pub async fn habits(app: &App, player: &Player) -> Result<Habits, Refusal> {
    const LOOKED_AT: i64 = 50;
    let mut seats = first_seats(app, player.id, LOOKED_AT).await?;
    seats.retain(|seat| seat.game().is_own_seat(player.id, seat.side) && seat.game().seat(seat.side).joined);
    seats.sort_by_key(|seat| std::cmp::Reverse(seat.game().created_at));
    // On one screen, either seat may be a guest's.
    let mut own = seats.iter().filter(|seat| seat.game().grant_of(player.id, !seat.side).is_none());
    let name = player.name.clone().or_else(|| own.clone().find_map(|seat| seat.game().seat(seat.side).name.clone()));
    let address = player
        .address
        .clone()
        .or_else(|| own.find_map(|seat| seat.game().address_given_by(player.id, seat.side).cloned()));
    let (mut opponents, mut seen) = (Vec::new(), Vec::new());
    for seat in seats {
        let Ok(Occupant { name: Some(name), .. }) = seat.game().opponent_to_invite(seat.grant) else { continue };
        // By name alone, or the list would tell whether two opponents have one address.
        if !seen.contains(&name) && seat.game().grant_of(player.id, !seat.side).is_none() {
            seen.push(name.clone());
            opponents.push((seat, name));
        }
    }
    Ok(Habits { name, address, opponents })
}
