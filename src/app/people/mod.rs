//! Making, finding and changing people. `home` has their games.

pub mod addresses;
mod belongings;
pub mod blocks;
pub mod channels;
pub mod erasure;
pub mod forgetting;
pub mod holdings;
pub mod home;

use belongings::Belongings;

use super::limits::{Client, Rate};
use super::shared::announce;
use super::shared::persons::store;
pub use super::shared::persons::{by_id, open, open_resident, refuse_forged_field, resident, unsaved, verify};
use super::shared::retry::retry_on_conflict;
use super::{App, IdempotencyKey, clubs};
use crate::domain::people::{LinkKind, Newcomer, Person, PersonGrant, PersonPatch, Tie};
use crate::domain::refusal::{Code, Refusal};
use crate::store::format::mail::MailDetail;
use crate::store::{ChannelWrite, MailWrite};
use crate::text::phrase;

/// Stores a person made by `unsaved`, unless they are stored already.
pub async fn create(app: &App, client: Client, person: &Person) -> Result<(), Refusal> {
    if person.version == 0 {
        app.limits.spend(client, Rate::NewGames)?;
        store(app, person, Vec::new()).await?;
    }
    Ok(())
}

/// Stores a new person. Given the key of an earlier request, it returns the person whom that request stored.
pub async fn create_once(
    app: &App,
    client: Client,
    person: &Person,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<PersonGrant, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    retry_on_conflict(|| async {
        if let Some(earlier) = app.earlier_link(idempotency_key, PersonGrant::from_bytes).await? {
            return Ok(Some(earlier));
        }
        let receipt = app.link_receipt(idempotency_key, person.grant().to_bytes());
        Ok(store(app, person, Vec::from_iter(receipt)).await?.then_some(person.grant()))
    })
    .await
}

/// Changes a person's settings. A new name is only for later games.
/// All else applies to every game of theirs, whatever was chosen in each.
pub async fn patch(app: &App, grant: PersonGrant, patch: &PersonPatch) -> Result<(), Refusal> {
    retry_on_conflict(|| async {
        let mut own = Belongings::load(app, open(app, grant).await?).await?;
        own.resident.person.patch(patch);
        for place in own.places.iter_mut().filter(|place| place.is_held_by(grant.person)) {
            place.language.take_if(|_| patch.language.is_some());
            place.time_zone.take_if(|_| patch.time_zone.is_some());
            place.reply_first_line.take_if(|_| patch.reply_first_line.is_some());
        }
        own.commit(app, Vec::new()).await
    })
    .await?;
    match patch.notifications {
        Some(choice) => home::follow_mail_choice(app, grant, choice).await,
        None => Ok(()),
    }
}

/// Replaces the link to a home, and with it all that was got through it: the links to the person's places, and the
/// channels. With the same `idempotency_key`, the revoked link gets the same answer for as long as the new one works.
pub async fn rotate(
    app: &App,
    client: Client,
    grant: PersonGrant,
    idempotency_key: Option<&[u8]>,
) -> Result<PersonGrant, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    let derived = idempotency_key.map(|key| {
        app.links.signer.person_from(&[b"rotate", &grant.person.0[..], &grant.generation.0, key].concat()).generation
    });
    let next = PersonGrant { generation: derived.unwrap_or_else(|| app.moment().fresh), ..grant };
    let rotated = retry_on_conflict(|| async {
        let (mut own, at) = (Belongings::load(app, open(app, grant).await?).await?, app.moment());
        let clubs::Delegated { offices: delegated, cards } = clubs::delegated_by(app, &own.resident).await?;
        own.add(app, delegated.iter().chain(&cards).map(|id| id.0).collect()).await?;
        for place in &mut own.places {
            match own.resident.tie_to(place, &[]) {
                _ if cards.contains(&place.id) => place.renew_card(at.fresh),
                Some((tie, _)) if tie >= Tie::Offered => place.renew_links_for(grant.person, at.fresh),
                Some((Tie::Plays, LinkKind::Mailed)) if place.has_stand_in() => {
                    place.renew_links_for(grant.person, at.fresh)
                }
                // That also ends the appointments that were made through the office.
                _ if delegated.contains(&place.id) && place.address().is_none() => place.renew_links(at.fresh),
                _ if delegated.contains(&place.id) => place.renew_own_link(at.fresh),
                Some((Tie::AtAddress, _)) => place.renew_mailed_link(at.fresh),
                _ => {}
            }
        }
        let person = &mut own.resident.person;
        (person.generation, person.rotated_at, person.wanted_address) = (next.generation, Some(at.now), None);
        let detail = MailDetail { is_rotation: true, ..MailDetail::default() };
        let mail = person.address.iter().map(|address| announce::my_games(address, &detail, at.now)).collect();
        own.commit(app, vec![ChannelWrite::EndAllOf(grant.person.0.into()).into(), MailWrite::Queue(mail).into()]).await
    });
    if let Err(refusal) = rotated.await {
        open(app, next).await.map_err(|_| refusal)?;
    }
    Ok(next)
}

/// Merges two records of one person. The places and challenges of `other` pass over, and its link and channels end, so
/// whoever else has that link gains nothing.
pub async fn join(app: &App, grant: PersonGrant, other: PersonGrant) -> Result<(), Refusal> {
    retry_on_conflict(|| async {
        let (person, absorbed) = (open(app, grant).await?, open(app, other).await?);
        if absorbed.id == person.id {
            return Ok(Some(person));
        } else if absorbed.address.as_ref().is_some_and(|address| !person.is_at(address)) {
            return Err(Code::NotAllowed.because(phrase!("player-join-has-address")));
        }
        let mut own = Belongings::load(app, person).await?;
        let writes = own.absorb(app, absorbed).await?;
        own.commit(app, writes).await
    })
    .await
    .map(drop)
}

/// The person whose token stands in the field `player_token`, if there is one.
pub async fn of_token(app: &App, client: Client, token: Option<&str>) -> Result<Option<Person>, Refusal> {
    let Some(token) = token else { return Ok(None) };
    open(app, verify(app, client, "player_token", token)?).await.map(Some)
}

/// Gives a newcomer's place to the person whose token this is, and fills in what the newcomer has left out.
pub async fn seat_for(app: &App, client: Client, token: Option<&str>, who: Newcomer) -> Result<Newcomer, Refusal> {
    Ok(of_token(app, client, token).await?.into_iter().fold(who, Newcomer::completed_by))
}
