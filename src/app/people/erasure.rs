//! Erasing a person, and forgetting an address. Each person is removed in one transaction.

use super::belongings::Belongings;
use crate::app::shared::persons::{at, by_id, open};
use crate::app::shared::places;
use crate::app::shared::retry::retry_on_conflict;
use crate::app::{App, clubs, unavailable};
use crate::domain::address::Address;
use crate::domain::people::{Person, PersonGrant, PersonId, Place, Resident, Taker, Tie, addressee};
use crate::domain::refusal::Refusal;
use crate::store::format::erasure::{self, Erasure};
use crate::store::format::place;
use crate::store::{MailFilter, MailWrite, PeopleWrite, PlaceChange, Write};

pub struct Erased {
    pub seats: i64,
    /// Whether the home had places that may be the person's, but which somebody else holds.
    pub has_left_some: bool,
}

/// Removes a person with their challenges and channels, and their name, address and notes from every place of theirs.
/// Tournaments keep their results under no name, and clubs drop them. A place that they only bookmarked just loses the
/// bookmark.
pub async fn erase(app: &App, grant: PersonGrant) -> Result<Erased, Refusal> {
    let erased = erase_leaving_wal(app, grant).await?;
    app.store.empty_log().await.map_err(unavailable)?;
    Ok(erased)
}

/// Does all of `erase` but emptying SQLite's write-ahead log, which is slow and can be done once for many.
pub(in crate::app) async fn erase_leaving_wal(app: &App, grant: PersonGrant) -> Result<Erased, Refusal> {
    retry_on_conflict(|| async {
        let (mut own, fresh) = (Belongings::load(app, open(app, grant).await?).await?, app.moment().fresh);
        let mut earlier = Vec::new();
        for place in own.places.iter().filter(|place| own.resident.owns(place)) {
            own.erased.insert(place.id);
            if let Some(member) = place.member {
                earlier.extend(app.store.earlier_places_of_member(place.id.0, member.0).await.map_err(unavailable)?);
            }
        }
        let delegated = clubs::delegated_by(app, &own.resident).await?.offices;
        own.add(app, earlier.iter().copied().chain(delegated.iter().map(|id| id.0)).collect()).await?;
        own.places
            .iter_mut()
            .filter(|place| delegated.contains(&place.id))
            .for_each(|place| place.renew_own_link(fresh));
        // A club member who was given a new place has left their name on the earlier one, which a stranger may hold.
        for place in own.places.iter_mut().filter(|place| earlier.contains(&place.id.0)) {
            own.erased.extend((place.holder.is_none() || place.has_stand_in()).then_some(place.id));
            (place.name, place.member) = (None, None);
        }

        let Resident { person, household } = &own.resident;
        let (mut has_left_some, mut erasures) = (false, with_former_selves(app, person.id).await?);
        let mut writes = vec![PeopleWrite::DeletePerson(person.id.0.into()).into()];
        let mut addresses: Vec<_> = person.address.iter().chain(&person.wanted_address).cloned().collect();
        for place in &mut own.places {
            if own.erased.contains(&place.id) {
                addresses.extend(place.address().cloned());
                place.erase(fresh);
                erasures.push(Erasure::Place(place.id));
            } else if place.offered_to().is_some_and(|address| person.is_at(address)) {
                // A stranger's seat only loses the address. An invitation under another name may be a sibling's, and
                // stays as it is.
                let is_addressee = addressee(place, household, Taker::Addressee).is_some_and(|it| it.id == person.id);
                has_left_some |= is_addressee && !place.is_taken;
                if is_addressee && place.is_taken {
                    has_left_some |= person.is_called(place.name.as_ref());
                    place.drop_address(fresh);
                    erasures.push(Erasure::Offer(place.id));
                }
            } else {
                has_left_some |= place.is_confirmed()
                    && place.bookmarks.iter().any(|it| it.person == person.id && it.tie > Tie::Shown);
            }
            place.bookmarks.retain(|bookmark| bookmark.person != person.id);
        }
        addresses.sort_by_key(|address| address.id().0);
        addresses.dedup();
        writes.extend(addresses.iter().map(|address| PeopleWrite::forget_address(address, false).into()));
        writes.push(erasure::note(erasures, app.now()));
        let seats =
            app.store.count_seats(&Vec::from_iter(own.erased.iter().map(|id| id.0))).await.map_err(unavailable)?;
        Ok(own.commit(app, writes).await?.map(|_| Erased { seats, has_left_some }))
    })
    .await
}

/// The erasures of a person, and of everybody who has been joined to them.
async fn with_former_selves(app: &App, person: PersonId) -> Result<Vec<Erasure>, Refusal> {
    let (mut all, mut unread) = (Vec::new(), vec![person]);
    while let Some(id) = unread.pop() {
        if !all.contains(&Erasure::Person(id)) {
            all.push(Erasure::Person(id));
            for row in app.store.erasures_starting(&erasure::joined_into(id)).await.map_err(unavailable)? {
                if let Some(Erasure::Joined { former, .. }) = erasure::read(&row) {
                    unread.push(former);
                }
            }
        }
    }
    Ok(all)
}

/// Erases everybody at an address, and each place that waits for its reader. A place that somebody has taken without
/// proving the address only loses it, since they may have mistyped their own.
pub(in crate::app) async fn erase_address(app: &App, address: &Address) -> Result<(), Refusal> {
    let offered = app.store.places_offered_to(&address.id().0, i64::MAX).await.map_err(unavailable)?;
    // The places come first, since erasing a person takes the address from some of them and leaves the name.
    change_places(app, &offered, |place| !place.is_taken && place.holder.is_none()).await?;
    for person in at(app, address.id()).await? {
        Refusal::unless_gone(erase_leaving_wal(app, person.grant()).await)?;
    }
    withdraw_address(app, address).await
}

/// Takes an address from the places that are offered to it, from whoever has asked for it, and from the outbox.
pub(in crate::app) async fn withdraw_address(app: &App, address: &Address) -> Result<(), Refusal> {
    let offered = app.store.places_offered_to(&address.id().0, i64::MAX).await.map_err(unavailable)?;
    change_places(app, &offered, |_| false).await?;
    let writes = vec![
        PeopleWrite::ForgetWantedAddress(address.id().0.into()).into(),
        PeopleWrite::forget_address(address, false).into(),
        MailWrite::Drop(MailFilter::To(address.clone())).into(),
        erasure::note([Erasure::Address(address.id())], app.now()),
    ];
    app.store.write(Write::Together(writes)).await.map_err(unavailable)
}

/// Erases those of some places that `is_erased` picks. The others only lose the address that they are offered to.
pub(in crate::app) async fn change_places(
    app: &App,
    ids: &[i64],
    is_erased: fn(&Place) -> bool,
) -> Result<(), Refusal> {
    retry_on_conflict(|| async {
        let (mut loaded, mut erasures, mut forgotten) = (places::load(app, ids).await?, Vec::new(), Vec::new());
        for place in &mut loaded {
            forgotten.extend(place.address().map(|address| PeopleWrite::forget_address(address, false).into()));
            if is_erased(place) {
                place.erase(app.moment().fresh);
                erasures.push(Erasure::Place(place.id));
            } else if place.offered_to().is_some() {
                place.drop_address(app.moment().fresh);
                erasures.push(Erasure::Offer(place.id));
            }
        }
        let followers = places::follow(app, &Vec::from_iter(&loaded)).await?;
        let save = |place: &mut Place| {
            let is_erased = erasures.contains(&Erasure::Place(place.id));
            place::save(place, None).map(|change| PlaceChange { is_erased, ..change })
        };
        let stored = PeopleWrite::StorePlaces(loaded.iter_mut().filter_map(save).collect()).into();
        let writes = [vec![stored], followers, forgotten, vec![erasure::note(erasures, app.now())]].concat();
        Ok(app.write_unless_raced(Write::Together(writes)).await?.then_some(()))
    })
    .await
}

/// Removes an address with its people. Unlike `erase`, it leaves names and notes, which the places' other links still show.
pub(in crate::app) async fn forget(app: &App, address: &Address) -> Result<(), Refusal> {
    for Person { id, .. } in at(app, address.id()).await? {
        retry_on_conflict(|| async {
            let Some(person) = by_id(app, id).await? else { return Ok(Some(())) };
            let mut own = Belongings::load(app, person).await?;
            for place in &mut own.places {
                if place.is_held_by(id) {
                    place.drop_address(app.moment().fresh);
                    place.holder = None;
                }
                place.bookmarks.retain(|bookmark| bookmark.person != id);
            }
            Ok(own.commit(app, vec![PeopleWrite::DeletePerson(id.0.into()).into()]).await?.map(drop))
        })
        .await?;
    }
    retry_on_conflict(|| async {
        let offered = app.store.places_offered_to(&address.id().0, i64::MAX).await.map_err(unavailable)?;
        let mut offered = places::load(app, &offered).await?;
        offered.iter_mut().for_each(|place| place.drop_address(app.moment().fresh));
        let mail = MailWrite::Drop(MailFilter::To(address.clone())).into();
        let writes = places::store(offered)
            .into_iter()
            .chain([PeopleWrite::forget_address(address, false).into(), mail])
            .collect();
        Ok(app.write_unless_raced(Write::Together(writes)).await?.then_some(()))
    })
    .await?;
    app.store.empty_log().await.map_err(unavailable)
}
