//! Converting the contacts and members in the JSON of tournaments and clubs into places.

use std::collections::{HashMap, HashSet};

use data_encoding::HEXLOWER;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::people::{OWN, OldHolder, OldPlace, People, identity};
use super::random;
use crate::store::OpenError;
use crate::store::db::sql::{Connection, sql};

/// An organiser, entrant or member in the old JSON. A member has only a name and an address.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Contact {
    name: Option<String>,
    pub address: Option<String>,
    language: Option<String>,
    time_zone: Option<String>,
    pub holder: Option<String>,
    pub generation: String,
    pub mail_generation: String,
    is_confirmed: bool,
    failure: Option<String>,
    named_by: Option<String>,
    /// The name under which a roster lists the person now, as in `OldPlace`.
    #[serde(skip)]
    listed_as: Option<String>,
    /// Whether the holder's home was only borrowed for this entry, so that the holder did not take the place.
    #[serde(skip)]
    is_guest: bool,
}

impl Contact {
    fn identity(&self) -> Option<Vec<u8>> {
        self.address.as_deref().map(identity)
    }

    fn is_at_holders_address(&self) -> bool {
        self.identity() == self.holder.as_deref().map(bytes)
    }

    /// Returns the contact with a new own link, and in no home but that of its address.
    fn revoked(self) -> Self {
        Self { generation: String::new(), holder: None, ..self }
    }
}

#[derive(Deserialize)]
struct Entrant {
    contact: Contact,
    /// The `key` of the name and address with which the entrant was first listed.
    /// After erasure it is `key(None, None)`.
    person: String,
    participation: String,
    has_appeared: bool,
    was_invited: bool,
}

/// What an entrant's seats need to know.
#[derive(Clone)]
pub struct Entry {
    pub place: i64,
    pub contact: Contact,
    /// The entrant who is the same person with a mended address or a new link.
    pub successor: Option<usize>,
}

/// The entries, by the tournament's id and the entrant's index.
pub type Entries = HashMap<(String, usize), Entry>;

/// What a club's tournaments say of one of its people.
#[derive(Default)]
struct Member {
    id: Option<i64>,
    /// Their latest entry, and whether it was given its address in the tournament.
    latest: Option<(Entry, bool)>,
}

pub fn bytes(hex: &str) -> Vec<u8> {
    HEXLOWER.decode(hex.as_bytes()).unwrap_or_default()
}

fn key(name: Option<&str>, address: Option<&str>) -> String {
    let parts = [name.unwrap_or_default(), address.unwrap_or_default()];
    HEXLOWER.encode(&Sha256::digest(parts.join("\0").to_lowercase())[..8])
}

fn random_id() -> i64 {
    random::<8>().try_into().map_or(0, i64::from_be_bytes)
}

/// Parses a row's JSON. A row that cannot be read is left as it is, and does not stop the others.
fn read(json: &str, list: &str) -> Option<Value> {
    serde_json::from_str::<Value>(json)
        .ok()
        .filter(|value| value[list].as_array().is_some_and(|all| all.iter().all(Value::is_object)))
}

fn entrants(tournament: &Value) -> Option<Vec<Entrant>> {
    Deserialize::deserialize(&tournament["entrants"]).ok()
}

fn contact(value: &Value) -> Contact {
    Contact::deserialize(value).unwrap_or_default()
}

/// Loads one row's JSON. Rows are loaded one at a time, since all together may not fit in memory.
async fn load(connection: &mut Connection, table: &str, id: &str, list: &str) -> sqlx::Result<Option<Value>> {
    let json: Vec<String> = connection.all(sql!(format!("SELECT json FROM {table} WHERE id = ?"), id)).await?;
    Ok(read(&json.concat(), list))
}

pub async fn convert(connection: &mut Connection, people: &mut People) -> Result<Entries, OpenError> {
    let clubs: Vec<String> = connection.all(sql!("SELECT id FROM clubs")).await?;
    let tournaments: Vec<(String, Option<String>)> =
        connection.all(sql!("SELECT id, club FROM tournaments ORDER BY created_at, id")).await?;

    // Two names at one address are two people if one roster has both, or one club knows them under two keys.
    let mut first_at: HashMap<(&str, _), (String, _)> = HashMap::new();
    let mut note = |owner, key: &str, contact: &Contact| {
        let Some(identity) = contact.address.as_deref().map(identity) else { return };
        let name = contact.name.as_deref().map(str::to_lowercase);
        let first = first_at.entry((owner, identity.clone())).or_insert((key.into(), name.clone()));
        people.shared.extend((first.0 != key && first.1 != name).then(|| identity.clone()));
        people.listed.extend(name.map(|name| (identity, name)));
    };
    let mut rosters: HashMap<String, Vec<(String, Contact)>> = HashMap::new();
    for id in &clubs {
        let club = load(connection, "clubs", id, "members").await?.unwrap_or_default();
        for member in club["members"].as_array().into_iter().flatten() {
            let (key, listed) = (member["person"].as_str().unwrap_or_default(), contact(member));
            note(id, key, &listed);
            rosters.entry(id.clone()).or_default().push((key.into(), listed));
        }
    }
    for (id, club) in &tournaments {
        let all =
            load(connection, "tournaments", id, "entrants").await?.as_ref().and_then(entrants).unwrap_or_default();
        for entrant in all.iter().filter(|entrant| entrant.participation != "removed") {
            note(club.as_ref().unwrap_or(id), &entrant.person, &entrant.contact);
        }
    }

    let mut converter = Converter { connection, people, members: HashMap::new(), entries: HashMap::new() };
    for (id, club) in tournaments {
        let roster = club.as_ref().and_then(|club| rosters.get(club)).map_or(&[][..], Vec::as_slice);
        converter.tournament(id, club, roster).await?;
    }
    for id in clubs {
        converter.club(id).await?;
    }
    Ok(converter.entries)
}

struct Converter<'a> {
    connection: &'a mut Connection,
    people: &'a mut People,
    /// The members, by the club's id and the person's key.
    members: HashMap<(String, String), Member>,
    entries: Entries,
}

impl Converter<'_> {
    async fn add(
        &mut self,
        owner: &str,
        kind: &str,
        contact: &Contact,
        is_taken: bool,
        member: Option<i64>,
    ) -> sqlx::Result<i64> {
        let Contact { name, address, language, time_zone, failure, is_confirmed, listed_as, .. } = contact.clone();
        let insert = "INSERT INTO places (id, version, kind, name, is_named_exactly, member, came_by_mail, is_taken, address, \
            identity, follows_holder, address_hidden, named_by, failure, failure_blocks, language, browser_zone, generation, \
            mail_generation, corrections) VALUES (?, 1, ?, ?, FALSE, ?, FALSE, ?, ?, ?, FALSE, FALSE, ?, ?, FALSE, ?, ?, ?, ?, 0)";
        let (id, identity, named_by) =
            (random_id(), address.as_deref().map(identity), contact.named_by.as_deref().map(bytes));
        let [own, mailed] = [&contact.generation, &contact.mail_generation]
            .map(|hex| if hex.is_empty() { random::<5>() } else { bytes(hex) });
        let is_taken = is_taken || is_confirmed;
        let values = sql!(
            insert,
            id,
            kind,
            name.clone(),
            member,
            is_taken,
            address.clone(),
            identity,
            named_by,
            failure,
            language,
            time_zone,
            own,
            mailed
        );
        self.connection.run(values).await?;
        self.list(owner, id).await?;
        let holders = contact
            .holder
            .iter()
            .map(|holder| OldHolder { player: bytes(holder), link: OWN, has_taken: !contact.is_guest })
            .collect();
        let (scope, takes_any_name) = if kind == "office" { (String::new(), true) } else { (owner.into(), false) };
        let is_confirmed = is_confirmed && address.is_some();
        let listed_as = listed_as.or(name.clone()).filter(|_| kind == "entry");
        let place = OldPlace { id, name, listed_as, address, is_confirmed, takes_any_name, holders, scope };
        self.people.settle(self.connection, place).await?;
        Ok(id)
    }

    async fn list(&mut self, owner: &str, place: i64) -> sqlx::Result<()> {
        self.connection
            .run(sql!("INSERT INTO rosters (owner, place) VALUES (?, ?) ON CONFLICT DO NOTHING", owner, place))
            .await
    }

    /// Adjusts an entrant whose home also has other people of the tournament. Unless the home bears the entrant's name,
    /// it does not hold their place. It loses a place that is confirmed at one address if somebody else in it has
    /// another.
    fn in_shared_home(&self, contact: Contact, all: &[Entrant], organiser: &Contact) -> Contact {
        let Some(home) = contact.holder.as_deref().map(bytes) else { return contact };
        if contact.is_at_holders_address() || self.people.is_called(&home, contact.name.as_deref()) {
            return contact;
        }
        let is_other = |other: &&Contact| other.holder == contact.holder && other.name != contact.name;
        let others: Vec<_> = all.iter().map(|it| &it.contact).filter(is_other).collect();
        let is_elsewhere = |other: &Contact| other.is_confirmed && other.identity() != contact.identity();
        if contact.is_confirmed && others.iter().copied().chain(Some(organiser).filter(is_other)).any(is_elsewhere) {
            contact.revoked()
        } else {
            Contact { is_guest: !others.is_empty(), ..contact }
        }
    }

    /// `roster` has the key of each of the club's members.
    async fn tournament(&mut self, id: String, club: Option<String>, roster: &[(String, Contact)]) -> sqlx::Result<()> {
        let Some(mut json) = load(self.connection, "tournaments", &id, "entrants").await? else { return Ok(()) };
        let Some(all) = entrants(&json) else { return Ok(()) };
        let organiser = contact(&json["organiser"]);
        json["organiser"] = self.add(&id, "office", &organiser, true, None).await?.into();
        let (nobody, is_finished) = (key(None, None), !json["finished_at"].is_null());
        let by_organiser = entered_by_organiser(&all, &organiser, &json["log"]);
        let mut successors: HashMap<usize, usize> = HashMap::new();
        for line in json["log"].as_array_mut().into_iter().flatten() {
            let [former, substitute] =
                ["former", "substitute"].map(|part| line["act"]["substituted"][part].as_u64().map(|it| it as usize));
            let is_same = |&(a, b): &(usize, usize)| {
                a < b && all.get(a).zip(all.get(b)).is_some_and(|(a, b)| a.person == b.person && a.person != nobody)
            };
            if let Some((former, substitute)) = former.zip(substitute).filter(is_same) {
                line["act"] = json!({"new-link": substitute});
                successors.values_mut().filter(|later| **later == former).for_each(|later| *later = substitute);
                successors.insert(former, substitute);
            }
        }
        // The last entrant comes first, so that each successor has their place by the time that it is needed.
        for (index, entrant) in all.iter().enumerate().rev() {
            let successor = successors.get(&index).copied();
            let Contact { name, address, is_confirmed, .. } = &entrant.contact;
            // Anybody could sign up under any name and address.
            let may_have_signed_up = entrant.has_appeared && !entrant.was_invited && !by_organiser.contains(&index);
            let is_proven =
                !may_have_signed_up || *is_confirmed && entrant.person == key(name.as_deref(), address.as_deref());
            let place = match successor.and_then(|later| self.entries.get(&(id.clone(), later))) {
                Some(later) => later.place,
                None => {
                    let mut contact = self.in_shared_home(entrant.contact.clone(), &all, &organiser);
                    if may_have_signed_up && *is_confirmed && !entrant.contact.is_at_holders_address() {
                        contact = contact.revoked();
                    }
                    let known = roster.iter().find(|(key, _)| *key == entrant.person);
                    contact.listed_as = known.filter(|_| is_proven).and_then(|(_, listed)| listed.name.clone());
                    // A finished tournament goes on counting for the ratings that it counted for.
                    let key = match (known, namesake(roster, &contact)) {
                        (Some((key, _)), _) => (is_proven || is_finished).then_some(key),
                        (None, Some(key)) if is_finished || !may_have_signed_up => Some(key),
                        (None, _) => Some(&entrant.person).filter(|&key| *key != nobody),
                    };
                    let key = club.clone().zip(key.cloned());
                    let member = key.map(|key| *self.members.entry(key).or_default().id.get_or_insert_with(random_id));
                    self.add(&id, "entry", &contact, entrant.has_appeared || name.is_none(), member).await?
                }
            };
            let entry = Entry { place, contact: entrant.contact.clone(), successor };
            let member = club.clone().and_then(|club| self.members.get_mut(&(club, entrant.person.clone())));
            if let Some(member) = member.filter(|_| is_proven && entrant.participation != "removed") {
                let is_newer = entrant.contact.generation != entrant.contact.mail_generation;
                member.latest = Some((entry.clone(), is_newer || successors.values().any(|&later| later == index)));
            }
            let noted = successor.and_then(|later| all.get(later)).unwrap_or(entrant).contact.mail_generation.clone();
            let old = json["entrants"][index].take();
            json["entrants"][index] = json!({
                "place": place, "tenure": 0, "noted": [noted, 0], "rating": old["rating"], "team": old["team"],
                "participation": old["participation"], "has_appeared": old["has_appeared"], "has_bye": old["has_bye"],
            });
            self.entries.insert((id.clone(), index), entry);
        }
        self.connection.run(sql!("UPDATE tournaments SET json = ? WHERE id = ?", json.to_string(), id)).await
    }

    async fn club(&mut self, id: String) -> sqlx::Result<()> {
        let Some(mut json) = load(self.connection, "clubs", &id, "members").await? else { return Ok(()) };
        json["organiser"] = self.add(&id, "office", &contact(&json["organiser"]), true, None).await?.into();
        for member in json["members"].as_array_mut().into_iter().flatten() {
            let (listed, person) = (contact(member), member["person"].as_str().unwrap_or_default());
            let Member { id: member_id, latest } =
                self.members.remove(&(id.clone(), person.into())).unwrap_or_default();
            // Of two addresses, the entry's is the newer if the roster still has the one that it began with.
            let is_present = |(Entry { contact, .. }, is_newer): &(Entry, bool)| {
                let is_first = |it: &&Contact| key(it.name.as_deref(), listed.address.as_deref()) == person;
                let is_unchanged = [&listed, contact].iter().any(is_first);
                contact.identity() == listed.identity() || is_unchanged && (*is_newer || contact.is_confirmed)
            };
            let place = match latest.filter(is_present) {
                Some((Entry { place, .. }, _)) => {
                    self.connection.run(sql!("UPDATE places SET name = ? WHERE id = ?", listed.name, place)).await?;
                    self.list(&id, place).await?;
                    place
                }
                None => self.add(&id, "entry", &listed, false, Some(member_id.unwrap_or_else(random_id))).await?,
            };
            *member = json!({"place": place, "rating": member["rating"], "team": member["team"]});
        }
        self.connection.run(sql!("UPDATE clubs SET json = ? WHERE id = ?", json.to_string(), id)).await
    }
}

/// The indexes of the entrants who cannot have signed up. Those who were listed at once share a generation until they
/// replace their links, and the first list, which comes before any sign-up, shares the organiser's.
fn entered_by_organiser(all: &[Entrant], organiser: &Contact, log: &Value) -> HashSet<usize> {
    let mut batches: HashMap<&str, usize> = HashMap::new();
    all.iter().for_each(|entrant| *batches.entry(&entrant.contact.generation).or_default() += 1);
    let batched = (0..all.len()).filter(|&index| batches[all[index].contact.generation.as_str()] > 1);
    let first = all.iter().rposition(|it| it.contact.generation == organiser.generation).map_or(0, |last| last + 1);
    let acts = log.as_array().into_iter().flatten().map(|line| &line["act"]);
    let logged = acts.filter_map(|act| act["substituted"]["substitute"].as_u64().or(act["entered-late"].as_u64()));
    (0..first).chain(batched).chain(logged.map(|index| index as usize)).collect()
}

/// Returns the key of the member under whom format 6 rated an unknown entrant:
/// a member of the same name, unless their addresses differ.
fn namesake<'a>(roster: &'a [(String, Contact)], entrant: &Contact) -> Option<&'a String> {
    let name = entrant.name.as_deref()?.to_lowercase();
    let named: Vec<_> =
        roster.iter().filter(|(_, it)| it.name.as_ref().is_some_and(|it| it.to_lowercase() == name)).collect();
    let exact = named.iter().find(|(_, it)| it.identity() == entrant.identity());
    let found = exact.or(named.iter().find(|(_, it)| it.address.is_none() || entrant.address.is_none()));
    found.map(|(key, _)| key)
}
