//! A person with all their places, for changing all of them in one transaction.

use crate::store::format::erasure::{self, Erasure};
use std::collections::{BTreeSet, HashMap, HashSet};

use crate::app::shared::persons::{resident, store};
use crate::app::shared::places;
use crate::app::{App, unavailable};
use crate::domain::people::{Person, PersonId, Place, PlaceId, Resident};
use crate::domain::refusal::Refusal;
use crate::store::format::{people as stored, place};
use crate::store::{Guard, PeopleWrite, PlaceChange, StudyWrite, Write};

pub(super) struct Belongings {
    pub resident: Resident,
    /// The places that the person holds or has bookmarked, and those that are offered to their address.
    pub places: Vec<Place>,
    /// The places whose seats lose their notes, notebooks, channels and mail.
    pub erased: HashSet<PlaceId>,
    /// The other people, absorbed into this one, whom the commit deletes.
    others: Vec<PersonId>,
}

impl Belongings {
    /// Loads a person's places. Whoever gains a place gets a new version,
    /// so a commit that would miss one loses its race.
    pub async fn load(app: &App, person: Person) -> Result<Self, Refusal> {
        let mut ids = app.store.places_of(&person.id.0).await.map_err(unavailable)?;
        if let Some(address) = &person.address {
            ids.extend(app.store.places_offered_to(&address.id().0, i64::MAX).await.map_err(unavailable)?);
        }
        let mut own = Self {
            resident: resident(app, person).await?,
            places: Vec::new(),
            erased: HashSet::new(),
            others: Vec::new(),
        };
        own.add(app, ids).await?;
        Ok(own)
    }

    /// Loads any of these places that are not loaded yet.
    pub async fn add(&mut self, app: &App, ids: Vec<i64>) -> Result<(), Refusal> {
        let known: HashSet<_> = self.places.iter().map(|place| place.id.0).collect();
        let new: BTreeSet<_> = ids.into_iter().filter(|id| !known.contains(id)).collect();
        self.places.extend(places::load(app, &Vec::from_iter(new)).await?);
        Ok(())
    }

    /// Takes over all that another person has, and returns the writes that delete that person.
    pub async fn absorb(&mut self, app: &App, other: Person) -> Result<Vec<Write>, Refusal> {
        self.add(app, app.store.places_of(&other.id.0).await.map_err(unavailable)?).await?;
        let person = &mut self.resident.person;
        person.absorb(&other);
        self.others.push(other.id);
        self.places.iter_mut().for_each(|place| place.pass_on(other.id, person));
        let (from, to) = (other.id.0.to_vec(), person.id.0.to_vec());
        let joined = erasure::note([Erasure::Joined { into: person.id, former: other.id }], app.now());
        let ending = vec![
            StudyWrite::MergeRepertoires { from: from.clone(), to: to.clone() }.into(),
            PeopleWrite::MoveChallenges { from: from.clone(), to }.into(),
            PeopleWrite::DeletePerson(from).into(),
            joined,
        ];
        Ok(vec![Write::Guarded(Guard::Person(stored::next_row(&other)), ending)])
    }

    /// Stores the person and their places, and then `writes`. Returns `None` if another write came first.
    pub async fn commit(mut self, app: &App, writes: Vec<Write>) -> Result<Option<Person>, Refusal> {
        let followers = places::followers(app, &self.places).await?;
        self.places.retain(|place| place.as_saved() != Some(place));
        let changed: HashMap<_, _> = self.places.iter().enumerate().map(|(index, place)| (place.id, index)).collect();
        for follower in followers {
            match changed.get(&follower.id) {
                Some(&index) => self.places[index].stay_with_source(&follower),
                None => self.places.push(follower),
            }
        }
        let person = self.resident.person;
        let save = |place: &mut Place| {
            let change = place::save(place, None)?;
            // Somebody who is absorbed is deleted after their version has been checked.
            let former_holder = change.former_holder.clone().filter(|_| self.others.is_empty());
            Some(PlaceChange { is_erased: self.erased.contains(&place.id), former_holder, ..change })
        };
        let changes = self.places.iter_mut().filter_map(save).collect();
        let own =
            vec![PeopleWrite::StorePlaces(changes).into(), PeopleWrite::OutdatePlacesOf(person.id.0.into()).into()];
        if !store(app, &person, [own, writes].concat()).await? {
            return Ok(None);
        }
        for &id in self.others.iter().chain([&person.id]) {
            app.wakeups.homes.wake_person(id);
            app.catalogues.forget(id);
        }
        app.wakeups.wake_all_jobs();
        Ok(Some(person))
    }
}
