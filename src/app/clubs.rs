//! Founding a club, changing it, and starting its next season.

use std::sync::Arc;

use uuid::Uuid;

use super::games::CreationPermit;
use super::limits::{Client, Rate};
use super::shared::retry::retry_on_conflict;
use super::shared::{persons, places, senders};
pub use super::tournaments::club::{ClubVisit, open};
use super::tournaments::club::{load, next_version, read, tournaments_of};
use super::tournaments::{CachedTournament, PendingTournament, WriteLock};
use super::{App, IdempotencyKey, tournaments, unavailable};
use crate::domain::club::{Club, ClubCommand, ClubGrant, ClubMail};
use crate::domain::names::Name;
use crate::domain::people::{LinkKind, Newcomer, Place, PlaceId, Resident, Tie};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Entry, Occasion, Tournament, TournamentGrant, TournamentViewer};
use crate::store::format::people::home_keys;
use crate::store::format::place;
use crate::store::{PeopleWrite, Write};
use crate::text::phrase;

/// The most clubs that a home lists.
const LISTED: i64 = 20;

pub struct NewClub {
    pub name: Name,
    pub organiser: Newcomer,
    pub members: Vec<Entry>,
}

/// Loads a club for the server's own work. No link is checked.
pub async fn by_id(app: &App, id: Uuid) -> Result<Option<Club>, Refusal> {
    Ok(Refusal::unless_gone(load(app, id).await)?.map(|(club, _)| club))
}

async fn new_club(app: &App, client: Client, new: &NewClub) -> Result<Club, Refusal> {
    let typist = app.creating_typist(client, new.organiser.person.as_ref());
    senders::check_not_blocked(app, typist, new.organiser.address.as_ref()).await?;
    let (id, occasion) = (Uuid::new_v4(), Occasion { at: app.moment(), typist: Some(typist) });
    let organiser = occasion.office(id, new.organiser.clone());
    let mut club = Club {
        id,
        created_at: occasion.at.now,
        name: new.name.clone(),
        organiser,
        successor: None,
        members: Vec::new(),
    };
    let typist = Some(app.organising_typist(client, &club.organiser));
    club.set_members(&new.members, Occasion { typist, ..occasion })?;
    app.count_stored(place::STORED_BYTES * club.members.len()).map(|()| club)
}

/// Creates a club, and returns the organiser's link. The members are not mailed.
pub async fn create(
    app: &App,
    permit: CreationPermit,
    new: NewClub,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<ClubGrant, Refusal> {
    app.limits.spend(permit.client, Rate::NewGames)?;
    let grant = retry_on_conflict(|| async {
        if let Some(earlier) = app.earlier_link(idempotency_key, ClubGrant::from_bytes).await? {
            return Ok(Some(earlier));
        }
        persons::check_present(app, &new.organiser).await?;
        let mut club = new_club(app, permit.client, &new).await?;
        let grant = club.link(&club.organiser, LinkKind::Own);
        let mut writes = vec![next_version(app, &mut club, 0, Some(ClubMail::Link))];
        writes.extend(app.link_receipt(idempotency_key, grant.to_bytes()));
        Ok(app.write_unless_raced(Write::Together(writes)).await?.then_some(grant))
    })
    .await?;
    app.wakeups.mail_due.notify_one();
    Ok(grant)
}

/// Makes a club of a tournament's organiser and players. The tournament becomes the club's first.
pub async fn found(
    app: &App,
    permit: CreationPermit,
    name: Name,
    grant: TournamentGrant,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<ClubGrant, Refusal> {
    app.limits.spend(permit.client, Rate::NewGames)?;
    app.admit().await?;
    let lock = WriteLock::take(app, grant.tournament).await;
    retry_on_conflict(|| async {
        let before = tournaments::load(app, lock.id).await?;
        if let Some(earlier) = app.earlier_link(idempotency_key, ClubGrant::from_bytes).await? {
            return Ok(Some(earlier));
        }
        let tournament = &before.tournament;
        if tournament.viewer(grant)? != TournamentViewer::Organiser {
            return Err(Code::NotAllowed.because(phrase!("tournament-needs-organiser")));
        } else if tournament.club.is_some() {
            return Err(Code::NotAllowed.because(phrase!("club-has-tournament")));
        }
        let new = NewClub {
            name: name.clone(),
            organiser: tournament.organiser.as_newcomer(),
            members: tournament.entries(),
        };
        let mut club = new_club(app, permit.client, &new).await?;
        let grant = club.link(&club.organiser, LinkKind::Own);
        let adopt = move |tournament: &mut Tournament, _| {
            tournament.club = Some(grant.club);
            Ok(Vec::new())
        };
        let mut pending = PendingTournament::decide(app, before, adopt).await?;
        pending.writes.push(next_version(app, &mut club, 0, Some(ClubMail::Link)));
        pending.writes.extend(app.link_receipt(idempotency_key, grant.to_bytes()));
        Ok(lock.commit(pending).await?.map(|_| grant))
    })
    .await
}

/// Carries out a command, and returns the link that its sender should use from then on.
pub async fn act(
    app: &App,
    client: Client,
    grant: ClubGrant,
    command: &ClubCommand,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<ClubGrant, Refusal> {
    app.admit().await?;
    let after = retry_on_conflict(|| async {
        let (mut club, version) = load(app, grant.club).await?;
        if let Some(earlier) = app.earlier_link(idempotency_key, ClubGrant::from_bytes).await? {
            return Ok(Some(earlier));
        }
        let (occasion, old_link) = (
            Occasion { at: app.moment(), typist: Some(app.organising_typist(client, &club.organiser)) },
            club.organiser.generation,
        );
        if matches!(command, ClubCommand::HandOver(_)) && !app.sends_mail {
            return Err(Code::NotAllowed.because(phrase!("club-handover-needs-mail")));
        }
        let old_address = club.organiser.address().cloned();
        let (kind, mail) = club.act(grant, command, occasion)?;
        if mail.is_some() {
            app.limits.spend(client, Rate::NewGames)?;
        }
        let newcomers = club.members.iter().filter(|member| member.place.version() == 0);
        app.count_stored(place::STORED_BYTES * newcomers.count())?;
        places::name_takers(app, vec![&mut club.organiser]).await?;
        let after = club.link(&club.organiser, kind);
        let mut writes = vec![next_version(app, &mut club, version, mail)];
        // The club's link leads to the links of its tournaments, so those are revoked with it.
        if club.organiser.generation != old_link {
            let follow = |cached: &Arc<CachedTournament>| {
                let mut office = cached.tournament.organiser.clone();
                // Somebody else who runs one of the tournaments keeps their mailed link,
                // until the club is handed over or its link is replaced.
                if matches!(command, ClubCommand::Rotate | ClubCommand::Accept(_))
                    || office.has_address(old_address.as_ref())
                {
                    office.become_like(&club.organiser, occasion.at.fresh);
                } else {
                    office.renew_own_link(occasion.at.fresh);
                }
                place::save(&mut office, None)
            };
            writes.push(
                PeopleWrite::StorePlaces(tournaments_of(app, club.id).await?.iter().filter_map(follow).collect())
                    .into(),
            );
        }
        writes.extend(app.link_receipt(idempotency_key, after.to_bytes()));
        Ok(app.write_unless_raced(Write::Together(writes)).await?.then_some(after))
    })
    .await?;
    app.wakeups.wake_all_jobs();
    Ok(after)
}

/// Creates and starts a tournament like the club's latest.
pub async fn start_next_season(
    app: &App,
    permit: CreationPermit,
    grant: ClubGrant,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<TournamentGrant, Refusal> {
    let plan = open(app, grant).await?.next_season(app.now());
    if let Some(earlier) = app.earlier_link(idempotency_key, TournamentGrant::from_bytes).await? {
        return Ok(earlier);
    }
    let plan = plan.ok_or_else(|| Code::NotAllowed.because(phrase!("club-no-season")))?;
    tournaments::create(app, permit, plan, idempotency_key).await
}

/// The offices of the tournaments in the clubs that a person runs.
pub(super) async fn offices_below(app: &App, resident: &Resident) -> Result<Vec<PlaceId>, Refusal> {
    let mut offices = Vec::new();
    for (club, _) in of_home(app, resident).await? {
        if resident.tie_to(&club.organiser, &[]).is_some_and(|(tie, _)| tie >= Tie::Offered) {
            offices.extend(tournaments_of(app, club.id).await?.iter().map(|cached| cached.tournament.organiser.id));
        }
    }
    Ok(offices)
}

/// The clubs that a person organises, is offered or is a member of, each under the link that they have.
pub async fn of_home(app: &App, resident: &Resident) -> Result<Vec<(Club, ClubGrant)>, Refusal> {
    let ([person, address], mut clubs) = (home_keys(&resident.person), Vec::new());
    for id in app.store.clubs_of_home([&person, &address], LISTED).await.map_err(unavailable)? {
        let Ok((club, _)) = read(app, id.parse().map_err(unavailable)?).await? else {
            tracing::error!("club {id} is damaged, and is left out of a list");
            continue;
        };
        let link_to = |office: &Place| Some(club.link(office, resident.tie_to(office, &[])?.1));
        let own = link_to(&club.organiser).or_else(|| link_to(club.successor()?));
        let is_member = club.members.iter().any(|member| resident.tie_to(&member.place, &[]).is_some());
        let grant = own.or(is_member.then(|| ClubGrant::public(club.id)));
        clubs.extend(grant.map(|grant| (club, grant)));
    }
    Ok(clubs)
}
