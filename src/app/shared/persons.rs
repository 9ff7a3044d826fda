//! Loading a person, and storing their next version.

use uuid::Uuid;

use super::retry::retry_on_conflict;
use crate::app::limits::{Client, Rate};
use crate::app::{App, unavailable};
use crate::domain::address::AddressId;
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, Person, PersonGrant, PersonId, Resident};
use crate::domain::refusal::Refusal;
use crate::store::format::people as stored;
use crate::store::{Guard, PersonRow, Write};
use crate::text::{Phrase, phrase};

pub(in crate::app) fn read_all(rows: Vec<PersonRow>) -> Result<Vec<Person>, Refusal> {
    rows.into_iter().map(|row| stored::read(row).map_err(unavailable)).collect()
}

/// Loads a person for the server's own work. No link is checked.
pub async fn by_id(app: &App, id: PersonId) -> Result<Option<Person>, Refusal> {
    app.store.person(&id.0).await.map_err(unavailable)?.map(stored::read).transpose().map_err(unavailable)
}

/// Returns the people at an address, the main one first.
pub async fn at(app: &App, address: AddressId) -> Result<Vec<Person>, Refusal> {
    read_all(app.store.people_at(&address.0).await.map_err(unavailable)?)
}

pub async fn open(app: &App, grant: PersonGrant) -> Result<Person, Refusal> {
    by_id(app, grant.person).await?.filter(|person| person.grant() == grant).ok_or_else(Person::link_revoked)
}

pub async fn resident(app: &App, person: Person) -> Result<Resident, Refusal> {
    let household = match &person.address {
        Some(address) => at(app, address.id()).await?,
        None => Vec::new(),
    };
    Ok(Resident { person, household })
}

pub async fn open_resident(app: &App, grant: PersonGrant) -> Result<Resident, Refusal> {
    resident(app, open(app, grant).await?).await
}

/// Stores a person's next version together with `writes`. Returns false if another write came first.
pub(in crate::app) async fn store(app: &App, person: &Person, writes: Vec<Write>) -> Result<bool, Refusal> {
    app.commit_guarded(Guard::Person(stored::next_row(person)), writes).await
}

/// Changes a person, deciding against their latest version so that neither a limit nor a revocation can be raced.
pub(in crate::app) async fn change<F>(
    app: &App,
    grant: PersonGrant,
    decide: impl Fn(Person) -> F,
) -> Result<Person, Refusal>
where
    F: Future<Output = Result<(Person, Vec<Write>), Refusal>>,
{
    retry_on_conflict(|| async {
        let (person, writes) = decide(open(app, grant).await?).await?;
        Ok(store(app, &person, writes).await?.then_some(person))
    })
    .await
}

/// Makes a person with no address, who is stored with the first place that they hold.
/// The same `secret` gives the same person.
pub fn unsaved(app: &App, name: Option<Name>, secret: Option<&[u8]>) -> Person {
    Person::new(app.links.signer.person_from(secret.unwrap_or(Uuid::new_v4().as_bytes())), name, app.now())
}

/// Refuses a newcomer whose person has been erased, or joined to another, since their link was checked.
pub(in crate::app) async fn check_present(app: &App, who: &Newcomer) -> Result<(), Refusal> {
    match who.person.as_ref().filter(|person| person.version > 0) {
        Some(person) => open(app, person.grant()).await.map(drop),
        None => Ok(()),
    }
}

/// Verifies a player's token that was given in a field.
pub fn verify(app: &App, client: Client, field: &str, token: &str) -> Result<PersonGrant, Refusal> {
    let unknown = || refuse_forged_field(app, client, field, phrase!("player-token-unknown"));
    app.links.signer.verify_player(token).ok_or_else(unknown)
}

/// Returns the refusal for a forged token in a field, and counts the token against its sender.
pub fn refuse_forged_field(app: &App, client: Client, field: &str, why: Phrase) -> Refusal {
    app.limits.spend(client, Rate::WrongLinks).err().unwrap_or_else(|| Refusal::invalid(field, why))
}
