//! What a place needs from the database: the person who takes it, reads its mail, or is away from it.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;

use super::announce;
use super::persons::{at, read_all, resident, unsaved};
use crate::app::{App, unavailable};
use crate::domain::address::Address;
use crate::domain::game::seat_of_own_place;
use crate::domain::names::Name;
use crate::domain::people::{MailRoute, Person, Place, PlaceId, Taker, Tie, addressee};
use crate::domain::refusal::Refusal;
use crate::store::format::place;
use crate::store::format::place::Places;
use crate::store::{MailWrite, PeopleWrite, Write};

/// Loads places, in the order of their ids.
pub(in crate::app) async fn load(app: &App, ids: &[i64]) -> Result<Vec<Place>, Refusal> {
    let stored = app.store.places(ids).await.map_err(unavailable)?;
    let mut places: Vec<_> = Places::read(stored).map_err(unavailable)?.0.into_values().collect();
    places.sort_by_key(|place| place.id);
    Ok(places)
}

/// Makes a new person at an address, for a place that is meant for none of the people already there.
pub(in crate::app) fn newcomer_for(
    mut person: Person,
    place: &Place,
    address: &Address,
    others: &[Person],
    taker: Taker,
) -> Person {
    person.move_to(address.clone(), others, !place.is_named_exactly && taker != Taker::Namesake);
    Person { has_link: false, ..person }
}

/// Returns the places that a person holds or has bookmarked.
pub async fn of_person(app: &App, person: &Person) -> Result<Vec<Place>, Refusal> {
    load(app, &app.store.places_of(&person.id.0).await.map_err(unavailable)?).await
}

/// Returns the places whose mail goes to an address.
pub(in crate::app) async fn writing_to(app: &App, address: &Address) -> Result<Vec<Place>, Refusal> {
    let mut ids =
        BTreeSet::from_iter(app.store.places_offered_to(&address.id().0, i64::MAX).await.map_err(unavailable)?);
    for person in at(app, address.id()).await? {
        ids.extend(app.store.places_of(&person.id.0).await.map_err(unavailable)?);
    }
    let mut places = load(app, &Vec::from_iter(ids)).await?;
    places.retain(|place| place.has_address(Some(address)));
    Ok(places)
}

/// Returns an address that a person plays at but has not proven.
/// The address's own person may have more places, and may get later ones.
pub async fn unproven_address(app: &App, person: &Person) -> Result<Option<Address>, Refusal> {
    let places = of_person(app, person).await?;
    let own = places.iter().filter(|place| place.is_played_by(person.id) && place.is_confirmed());
    Ok(own.filter_map(Place::address).find(|address| !person.is_at(address)).cloned())
}

/// Returns which of the people at an address takes a place. Under a name that is new there it is nobody, unless the
/// reader has said so: two people must never be made one on a guess.
async fn taker_among<'a>(
    app: &App,
    place: &Place,
    people: &'a [Person],
    taker: Taker,
) -> Result<Option<&'a Person>, Refusal> {
    let Some(person) = addressee(place, people, taker) else { return Ok(None) };
    if taker == Taker::Main || person.answers_to(place.name.as_ref()) {
        return Ok(Some(person));
    }
    let other_names = app.store.names_held_by(&person.id.0).await.map_err(unavailable)?;
    Ok(other_names.into_iter().any(|name| place.is_called(Some(&Name::stored(name)))).then_some(person))
}

/// Gives each place that has just been taken through its mail to a person at that address, who is made if need be.
pub(in crate::app) async fn name_takers(app: &App, places: Vec<&mut Place>) -> Result<(), Refusal> {
    for place in places {
        let MailRoute::Answered(address, taker) = place.route.clone() else { continue };
        let people = at(app, address.id()).await?;
        let person = taker_among(app, place, &people, taker).await?.cloned();
        let new = || newcomer_for(unsaved(app, place.name.clone(), None), place, &address, &people, taker);
        let is_guess = person.is_none() && taker == Taker::Addressee;
        place.give_to(&person.unwrap_or_else(new));
        // The main person has been shown the place, and may yet say that it is theirs under another name.
        if let Some(main) = people.iter().find(|person| is_guess && person.is_main && place.may_be_of(person)) {
            place.keep_for(main.id, Tie::AtAddress);
        }
    }
    Ok(())
}

/// Returns the places in rematches, and in their rematches in turn,
/// that change because a link to one of these places has ended.
pub(in crate::app) async fn followers<'a>(
    app: &App,
    places: impl IntoIterator<Item = &'a Place>,
) -> Result<Vec<Place>, Refusal> {
    let has_ended_links = |place: &&Place| place.before_links_ended().is_some();
    let (mut sources, mut followers) =
        (Vec::from_iter(places.into_iter().filter(has_ended_links).cloned()), Vec::new());
    while let Some(source) = sources.pop() {
        let Some(old) = source.before_links_ended() else { continue };
        for mut place in load(app, &app.store.places_from(source.id.0).await.map_err(unavailable)?).await? {
            place.follow_source(old, &source, app.moment().fresh);
            sources.push(place.clone());
            followers.push(place);
        }
    }
    Ok(followers)
}

/// Returns the writes that store the `followers` of these places, and mail the new link to each whose game is running.
pub(in crate::app) async fn follow(app: &App, places: &[&Place]) -> Result<Vec<Write>, Refusal> {
    let (followers, mut mail) = (followers(app, places.iter().copied()).await?, Vec::new());
    for place in &followers {
        let has_new_link = place.as_saved().is_some_and(|old| old.mail_generation != place.mail_generation);
        let Some(address) = place.address().filter(|_| has_new_link) else { continue };
        let (key, side) = seat_of_own_place(place.id);
        let running = app.load_by_key(key).await?.filter(|cached| cached.game.end.is_none());
        mail.extend(running.map(|cached| announce::link(&cached.game, side, address, app.now())));
    }
    Ok(store(followers).into_iter().chain((!mail.is_empty()).then_some(MailWrite::Queue(mail).into())).collect())
}

/// Returns the write that stores any of these places that have changed.
pub(in crate::app) fn store(places: impl IntoIterator<Item = Place>) -> Option<Write> {
    let changes: Vec<_> = places.into_iter().filter_map(|mut place| place::save(&mut place, None)).collect();
    (!changes.is_empty()).then_some(PeopleWrite::StorePlaces(changes).into())
}

/// Returns the person whose settings a place's mail follows. No link to the place may show those settings.
pub async fn reader_of(app: &App, place: &Place) -> Result<Option<Person>, Refusal> {
    let at_address = match place.offered_to() {
        Some(address) => addressee(place, &at(app, address.id()).await?, Taker::Addressee).cloned(),
        None => None,
    };
    Ok(at_address.or(place.holder.as_deref().cloned()))
}

/// Whether a place that is offered may be for the address's main person under another name, or for somebody else there.
pub async fn is_in_doubt(app: &App, place: &Place) -> Result<bool, Refusal> {
    let Some(address) = place.offered_to().filter(|_| place.name.is_some()) else { return Ok(false) };
    let people = at(app, address.id()).await?;
    let has_usual_person = addressee(place, &people, Taker::Main).is_some();
    Ok(has_usual_person && taker_among(app, place, &people, Taker::Addressee).await?.is_none())
}

/// Until when the people who play in these places are on vacation.
pub(in crate::app) async fn vacations(app: &App, places: &[&Place]) -> Result<HashMap<PlaceId, Timestamp>, Refusal> {
    let keys: Vec<_> = places.iter().flat_map(|place| place::home_keys(place)).collect();
    let mut vacations = HashMap::new();
    for person in read_all(app.store.people_away(&keys, app.now().as_millisecond()).await.map_err(unavailable)?)? {
        let away = resident(app, person).await?;
        let own = places.iter().filter(|place| away.tie_to(place, &[]).is_some_and(|(tie, _)| tie >= Tie::Plays));
        vacations.extend(own.filter_map(|place| Some((place.id, away.person.away_until?))));
    }
    Ok(vacations)
}
