//! Reaching an address's people through a link that is mailed there, and how a person proves an address.

use crate::app::shared::senders::{self, Judgement, UnaskedMail};
use std::collections::HashSet;

use jiff::SignedDuration;

use super::belongings::Belongings;
use crate::access::token::AddressGrant;
use crate::app::limits::{Client, Rate};
use crate::app::shared::persons::{at, change, open};
use crate::app::shared::retry::retry_on_conflict;
use crate::app::shared::{announce, caps, places};
use crate::app::{App, unavailable};
use crate::domain::address::Address;
use crate::domain::game::DAY;
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, Person, PersonGrant, Taker, Tie, Typist, addressee};
use crate::domain::refusal::{Code, Refusal};
use crate::store::format::mail::MailDetail;
use crate::store::format::people as stored;
use crate::store::{Guard, MailWrite, PeopleWrite, Write};
use crate::text::{Language, Phrase, phrase};

/// How long a link to an address's people works.
const LIFE: SignedDuration = SignedDuration::from_hours(24);

/// How many of the places offered to an address are searched for people: enough for a whole roster.
const OFFERS_LOOKED_AT: i64 = 500;

/// What shows that somebody reads the address that they have asked for.
#[derive(Clone, Copy)]
pub enum Proof<'a> {
    Code(&'a str),
    Link(AddressGrant),
}

/// Queues a mail with the link to an address's people. The work is the same for every address, so that not even its
/// speed shows which are known. The outbox drops the mail if the address is unknown.
pub async fn ask(app: &App, client: Client, to: &Newcomer, asker: Option<&Person>) -> Result<(), Refusal> {
    let address = to.address.as_ref().ok_or_else(|| Refusal::invalid("email", phrase!("email-needed")))?;
    app.limits.spend(client, Rate::NewGames)?;
    let detail = MailDetail {
        language: to.language.as_ref().map(Language::tag),
        asker: asker.map(|asker| asker.id.0),
        ..MailDetail::typed_by(Some(app.typist(client, asker)))
    };
    app.store
        .write(MailWrite::Queue(vec![announce::my_games(address, &detail, app.now())]).into())
        .await
        .map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    Ok(())
}

/// The answer to everybody who asks for that link, whether or not the address is known.
pub fn acknowledgement(app: &App) -> Phrase {
    if app.sends_mail { phrase!("my-games-asked") } else { phrase!("my-games-no-mail") }
}

/// Whether mail to an address must say whom it is for.
pub async fn is_shared(app: &App, address: &Address) -> Result<bool, Refusal> {
    app.store.is_shared_address(&address.id().0).await.map_err(unavailable)
}

/// Whether an address has a person, or a place that is offered to it.
pub async fn is_in_use(app: &App, address: &Address) -> Result<bool, Refusal> {
    let offered = app.store.places_offered_to(&address.id().0, 1).await.map_err(unavailable)?;
    Ok(!offered.is_empty() || !at(app, address.id()).await?.is_empty())
}

/// Returns the language of an address's main person, or else of a place that is offered to the address or held there.
pub async fn language_of(app: &App, address: &Address) -> Result<Language, Refusal> {
    let main = at(app, address.id()).await?.into_iter().next();
    let mut ids = app.store.places_offered_to(&address.id().0, 1).await.map_err(unavailable)?;
    if let Some(main) = &main {
        ids.extend(app.store.places_of(&main.id.0).await.map_err(unavailable)?.pop());
    }
    let guessed = places::load(app, &ids).await?.into_iter().find_map(|place| place.language);
    Ok(main.and_then(|main| main.language).or(guessed).unwrap_or_default())
}

pub fn grant_for(app: &App, address: &Address) -> AddressGrant {
    AddressGrant { identity: address.id(), expires_at: app.now() + LIFE }
}

/// Returns the link's address and its people,
/// including those who would be created for the places offered to it. Nothing is stored.
pub async fn household(app: &App, grant: AddressGrant) -> Result<(Address, Vec<Person>), Refusal> {
    let mut people = at(app, grant.identity).await?;
    // A link mailed before a person replaced their own link would give the new one to whoever had the old one.
    let mailed_at = (grant.expires_at - LIFE).as_second();
    if app.now() >= grant.expires_at || people.iter().flat_map(|it| it.rotated_at).any(|at| mailed_at < at.as_second())
    {
        return Err(Code::LinkRevoked.because(phrase!("link-expired")));
    }
    let address = app.store.address_of(&grant.identity.0).await.map_err(unavailable)?.map(Address::stored);
    let address = address.ok_or_else(|| Code::NotFound.because(phrase!("player-address-unknown")))?;
    let new = |name: Option<&Name>| {
        // The id is the same each time, so that a form can name somebody who is not stored.
        let seed = [&grant.identity.0[..], &mailed_at.to_be_bytes(), name.map_or("", Name::as_str).as_bytes()].concat();
        let grant = PersonGrant { generation: app.moment().fresh, ..app.links.signer.person_from(&seed) };
        Person::new(grant, name.cloned(), app.now())
    };
    let offered = app.store.places_offered_to(&grant.identity.0, OFFERS_LOOKED_AT).await.map_err(unavailable)?;
    let mut offered = places::load(app, &offered).await?;
    // The main person is named as they have named themselves, before any name that an inviter has typed.
    offered.sort_by_key(|place| (place.name.is_none(), place.is_named_exactly, !place.is_taken));
    for place in &offered {
        if addressee(place, &people, Taker::Addressee).is_none() {
            people.push(places::newcomer_for(new(place.name.as_ref()), place, &address, &people, Taker::Addressee));
        }
    }
    if people.is_empty() {
        let mut first = new(None);
        first.move_to(address.clone(), &[], true);
        people.push(first);
    }
    people.sort_by_key(|person| !person.is_main);
    Ok((address, people))
}

/// Hands out the homes of the address's people whom `is_wanted` picks, creating the people if need be.
/// This proves the inbox.
pub async fn enter(
    app: &App,
    grant: AddressGrant,
    is_wanted: impl Fn(&Person) -> bool,
) -> Result<Vec<Person>, Refusal> {
    let people = retry_on_conflict(|| async {
        let (address, mut people) = household(app, grant).await?;
        people.retain(&is_wanted);
        let handed_out = people.iter().filter(|person| person.version == 0 || !person.has_link).map(|person| {
            Write::Guarded(
                Guard::Person(stored::next_row(&Person { has_link: true, ..person.clone() })),
                vec![PeopleWrite::OutdatePlacesOf(person.id.0.into()).into()],
            )
        });
        let writes = handed_out.chain(proven(app, &address)).collect();
        Ok(app.write_unless_raced(Write::Together(writes)).await?.then_some(people))
    })
    .await?;
    app.wakeups.mail_due.notify_one();
    Ok(people)
}

/// Releases the mail that was held for an address, and withdraws a notice that it will be forgotten.
fn proven(app: &App, address: &Address) -> [Write; 2] {
    [
        MailWrite::ProveInbox(address.inbox().0.into()).into(),
        PeopleWrite::KeepAddress { identity: address.id().0.into(), at: app.now().as_millisecond() }.into(),
    ]
}

/// Records that a person says their address is still in use.
pub async fn keep(app: &App, person: &Person) -> Result<(), Refusal> {
    let writes = person.address.iter().flat_map(|address| proven(app, address)).collect();
    app.store.write(Write::Together(writes)).await.map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    Ok(())
}

/// Mails an address its link, even if it has no games, and a code with which the person can make the address theirs. If
/// `to` is `None`, the person has declined to confirm an address. Their own link is never mailed.
pub async fn ask_for_address(
    app: &App,
    client: Client,
    grant: PersonGrant,
    to: Option<&Newcomer>,
) -> Result<(), Refusal> {
    let resident = super::open_resident(app, grant).await?;
    // Otherwise anybody could make a private server write to strangers.
    if app.is_private()
        && to.is_some()
        && places::of_person(app, &resident.person).await?.is_empty()
        && resident.person.address.is_none()
    {
        return Err(Code::NotAllowed.because(phrase!("address-needs-game")));
    }
    let wanted = to.and_then(|to| to.address.clone()).filter(|address| !resident.person.is_at(address));
    if let Some(to) = &wanted {
        app.limits.spend(client, Rate::NewGames)?;
        check_sender(app, app.typist(client, Some(&resident.person)), to).await?;
    }
    change(app, grant, async |person| {
        Ok((Person { wanted_address: wanted.clone(), was_asked: true, ..person }, Vec::new()))
    })
    .await?;
    match to {
        Some(to) => ask(app, client, to, Some(&resident.person)).await,
        None => Ok(()),
    }
}

/// Refuses to promise a mail that would wait for the operator, or be dropped for its sender's sake.
async fn check_sender(app: &App, typist: Typist, to: &Address) -> Result<(), Refusal> {
    senders::check_not_blocked(app, typist, None).await?;
    let mail =
        UnaskedMail { to, is_proven: caps::is_proven(app, to).await?, is_own: true, typist: Some(typist), topic: None };
    match senders::foresee(app, mail).await.map_err(unavailable)? {
        (Judgement::Await { .. }, _) => Err(Code::NotAllowed.because(phrase!("address-too-many"))),
        _ => Ok(()),
    }
}

/// Returns the code for the mail that `ask_for_address` sends. It works until the end of the next day, in UTC.
pub fn code(app: &App, asker: &Person, days_ago: i64) -> Option<String> {
    let day = app.now().as_second().div_euclid(DAY.into()) - days_ago;
    Some(app.links.signer.address_code(asker.grant(), asker.wanted_address.as_ref()?.id(), day))
}

/// Gives a person the address that they have asked for, in all their places. If it is their first address, and has a
/// person of their name, the two records become one. Returns the link to use from then on.
pub async fn prove(app: &App, client: Client, grant: PersonGrant, proof: Proof<'_>) -> Result<PersonGrant, Refusal> {
    let person = retry_on_conflict(|| async {
        let person = open(app, grant).await?;
        let address =
            person.wanted_address.clone().ok_or_else(|| Code::NotAllowed.because(phrase!("address-not-asked")))?;
        check_proof(app, client, &person, &address, proof).await?;
        let (others, at) = (at(app, address.id()).await?, app.moment());
        let only = others
            .first()
            .filter(|only| others.len() == 1 && only.name.is_none() && (person.name.is_none() || !only.has_link));
        let twin = others.iter().find(|other| other.is_called(person.name.as_ref())).or(only).cloned();
        if let Some(twin) = twin.clone().filter(|twin| twin.has_link && person.address.is_none()) {
            let mut own = Belongings::load(app, twin).await?;
            let writes = own.absorb(app, person).await?;
            return own.commit(app, writes).await;
        }

        let mut own = Belongings::load(app, person).await?;
        let mut writes = Vec::from(proven(app, &address));
        let mut moving = HashSet::new();
        for place in &mut own.places {
            // What was only offered stays at the old address, since whoever offered it may be a stranger.
            match own.resident.tie_to(place, &[]) {
                Some((Tie::Offered, _)) => place.keep_for(grant.person, Tie::Took),
                Some((Tie::AtAddress, _)) => place.keep_for(grant.person, Tie::Shown),
                _ => moving.extend((own.resident.owns(place) && place.holder.is_some()).then_some(place.id)),
            }
        }
        let person = &mut own.resident.person;
        let old = person.address.clone();
        person.move_to(address, &others, old.is_none() || person.is_main);
        own.places
            .iter_mut()
            .filter(|place| moving.contains(&place.id))
            .for_each(|place| place.move_with(person, at.fresh));
        if let Some(old) = &old {
            writes.extend([
                PeopleWrite::forget_address(old, true).into(),
                MailWrite::Queue(vec![announce::person_moved(old, person, at.now)]).into(),
            ]);
        }
        if let Some(twin) = twin.filter(|twin| !twin.has_link) {
            writes.extend(own.absorb(app, twin).await?);
        }
        own.commit(app, writes).await
    })
    .await?;
    Ok(person.grant())
}

async fn check_proof(
    app: &App,
    client: Client,
    person: &Person,
    address: &Address,
    proof: Proof<'_>,
) -> Result<(), Refusal> {
    // Right proofs count too. Otherwise a guesser who is over the rate would still learn when a guess is right.
    app.limits.spend(client, Rate::NewGames)?;
    let is_right = match proof {
        Proof::Link(grant) => household(app, grant).await?.0.is_like(address),
        Proof::Code(typed) => {
            // The code has no 0, 1 or 8, so these digits are read as the letters that they resemble.
            let read = |c: char| match c.to_ascii_uppercase() {
                '0' => 'O',
                '1' => 'I',
                '8' => 'B',
                c => c,
            };
            let typed: String = typed.chars().filter(char::is_ascii_alphanumeric).map(read).collect();
            (0..2).any(|days_ago| code(app, person, days_ago).as_ref() == Some(&typed))
        }
    };
    is_right.then_some(()).ok_or_else(|| Refusal::invalid("code", phrase!("address-code-wrong")))
}
