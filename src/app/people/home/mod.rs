//! A person's home: all of their games, under one lasting link.

mod all_games;
pub mod archive;
pub mod catalogue;
pub mod live;

pub(in crate::app) use all_games::follow_mail_choice;
pub use all_games::{LeaveReport, pgn, take_leave};

pub use crate::app::games::my_seat::MySeat;
use crate::app::shared::{persons, places};
use crate::app::{App, unavailable};
use crate::domain::address::Address;
use crate::domain::game::{Game, Origin, Terms};
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, Person, PersonGrant, Place, PlaceKind, Resident, Tie};
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::store::ListedSeat;
use crate::store::format::game as stored;
use crate::store::format::people::home_keys;
use crate::text::phrase;

pub const PAGE: u32 = 100;

pub struct Home {
    pub resident: Resident,
    /// Whether the person's address has stopped all mail from this server.
    pub is_mail_stopped: bool,
    /// The end of a vacation that is running.
    pub away_until: Option<jiff::Timestamp>,
    /// The seats on this page, the most urgent first.
    pub seats: Vec<MySeat>,
    pub has_more: bool,
}

/// Returns one page of a person's home. `page` counts from 1.
pub async fn list(app: &App, grant: PersonGrant, page: u32) -> Result<Home, Refusal> {
    let resident = persons::open_resident(app, grant).await?;
    let earlier = page.checked_sub(1).ok_or_else(|| Refusal::invalid("page", phrase!("page-from-one")))?;
    let mut seats = seats_from(app, &resident, i64::from(earlier) * i64::from(PAGE), PAGE as usize + 1).await?;
    let has_more = seats.len() > PAGE as usize;
    seats.truncate(PAGE as usize);
    let is_mail_stopped = is_mail_stopped(app, &resident.person).await?;
    let away_until = resident.person.away_until.filter(|&until| until > app.now());
    Ok(Home { seats, resident, away_until, is_mail_stopped, has_more })
}

pub async fn is_mail_stopped(app: &App, person: &Person) -> Result<bool, Refusal> {
    let Some(address) = &person.address else { return Ok(false) };
    app.store.is_stopped(&address.inbox().0).await.map_err(unavailable)
}

/// The most urgent seats.
pub async fn first_seats(app: &App, resident: &Resident, count: usize) -> Result<Vec<MySeat>, Refusal> {
    seats_from(app, resident, 0, count).await
}

/// Whether the home lists at least so many seats. Nothing is loaded.
pub async fn has_seats(app: &App, resident: &Resident, count: i64) -> Result<bool, Refusal> {
    Ok(!listed(app, resident, count - 1, 1).await?.is_empty())
}

/// The most urgent game that waits for the person, besides the one that they are at.
pub async fn next_game(app: &App, resident: &Resident, present: &Game) -> Result<Option<MySeat>, Refusal> {
    // Games on one screen wait for ever and are skipped, so a few more seats are read than the present game's two.
    for listed in listed(app, resident, 0, 16).await?.iter().filter(|listed| listed.game != stored::key(present.id)) {
        match load(app, resident, listed).await? {
            Some(seat) if !seat.is_awaited() => break,
            Some(seat) if seat.game().seat_of(resident, !seat.side).is_none() => return Ok(Some(seat)),
            _ => {}
        }
    }
    Ok(None)
}

async fn listed(app: &App, resident: &Resident, skipped: i64, count: i64) -> Result<Vec<ListedSeat>, Refusal> {
    let [person, address] = home_keys(&resident.person);
    app.store.seats_of([&person, &address], skipped, count).await.map_err(unavailable)
}

async fn load(app: &App, resident: &Resident, listed: &ListedSeat) -> Result<Option<MySeat>, Refusal> {
    let cached = app.load_since(listed.game, listed.version).await?;
    Ok(cached.zip(Side::from_id(&listed.side)).and_then(|(cached, side)| MySeat::new(cached, side, resident)))
}

/// Returns `count` seats, after the first `skipped`. The stored list also has what is offered to others at the address,
/// so if anything is offered there, the list must be read from its start.
async fn seats_from(app: &App, resident: &Resident, skipped: i64, count: usize) -> Result<Vec<MySeat>, Refusal> {
    let has_offers = match resident.person.address.as_ref().filter(|_| skipped > 0) {
        Some(address) => !app.store.places_offered_to(&address.id().0, 1).await.map_err(unavailable)?.is_empty(),
        None => false,
    };
    let (mut read, mut to_skip) = if has_offers { (0, skipped) } else { (skipped, 0) };
    let mut seats = Vec::new();
    loop {
        let batch = listed(app, resident, read, count as i64).await?;
        for listed in &batch {
            match load(app, resident, listed).await? {
                Some(_) if to_skip > 0 => to_skip -= 1,
                seat => seats.extend(seat),
            }
        }
        if seats.len() >= count || batch.len() < count {
            seats.truncate(count);
            return Ok(seats);
        }
        read += count as i64;
    }
}

/// What a person's latest games tell of how they would set up the next one.
#[derive(Default)]
pub struct Habits {
    pub name: Option<Name>,
    pub address: Option<Address>,
    /// The latest game with each opponent who has a name and can be invited again, the latest first.
    pub opponents: Vec<(MySeat, Name)>,
    /// The clock of the latest game with a friend that they have started.
    pub terms: Option<Terms>,
}

pub async fn habits(app: &App, resident: &Resident) -> Result<Habits, Refusal> {
    const LOOKED_AT: usize = 50;
    let mut seats = first_seats(app, resident, LOOKED_AT).await?;
    // On one screen, either seat may be a guest's.
    seats.retain(|seat| {
        let is_own = seat.tie >= Tie::Plays && !seat.is_only_offered() && seat.game().seat(seat.side).joined;
        is_own && seat.game().seat_of(resident, !seat.side).is_none()
    });
    seats.sort_by_key(|seat| std::cmp::Reverse(seat.game().created_at));
    let name = resident.person.name.clone().or_else(|| seats.iter().find_map(|seat| seat.place().name.clone()));
    // Anybody who has a seat's link can have changed its address, which renews only the mailed link.
    let is_as_typed = |seat: &&MySeat| seat.tie == Tie::Took || seat.place().generation == seat.place().mail_generation;
    let typed = || seats.iter().filter(is_as_typed).find_map(|seat| seat.place().address().cloned());
    let mut address = resident.person.address.clone().or_else(typed);
    if address.is_none() {
        // An organiser, or an entrant before the start, has no seat.
        let places = places::of_person(app, &resident.person).await?;
        let is_own = |place: &&Place| {
            matches!(place.kind, PlaceKind::Entry | PlaceKind::Office) && place.is_played_by(resident.person.id)
        };
        address = places.iter().filter(is_own).find_map(|place| place.address().cloned());
    }

    let is_own_start = |seat: &&MySeat| {
        let game = seat.game();
        game.creator == Some(seat.side) && game.computers() == 0 && matches!(game.origin, Origin::Friendly)
    };
    let terms = seats.iter().find(is_own_start).and_then(|seat| seat.game().clock).map(|clock| clock.terms);

    let (mut opponents, mut seen) = (Vec::new(), Vec::new());
    for seat in seats {
        let Ok(Newcomer { name: Some(name), person, address, .. }) = seat.game().opponent_to_invite(seat.grant) else {
            continue;
        };
        // Two names are listed apart even if one person has both, or the list would reveal that they share an address.
        let who = person.map(|person| person.id.0).or(address.map(|address| address.id().0));
        if !seen.contains(&(name.clone(), who)) {
            seen.push((name.clone(), who));
            opponents.push((seat, name));
        }
    }
    Ok(Habits { name, address, opponents, terms })
}
