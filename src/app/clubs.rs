//! A club: its roster, its tournaments and its ratings.

use std::collections::BTreeMap;
use std::sync::Arc;

use uuid::Uuid;

use super::commit::retry_on_conflict;
use super::games::CreationPermit;
use super::limits::{Client, Rate};
use super::tournaments::{self, CachedTournament, Plan, TournamentVisit, Turn};
use super::{App, IdempotencyKey, announce, unavailable};
use crate::domain::address::Address;
use crate::domain::club::ratings::{Pool, Rating};
use crate::domain::club::{self, Club, ClubGrant, Member};
use crate::domain::game::{Moment, Occupant};
use crate::domain::names::Name;
use crate::domain::player::PlayerId;
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Bulletin, BulletinKind, Contact, Entry, Format, Occasion, Reader, System};
use crate::domain::tournament::{Tournament, TournamentGrant, TournamentRole, TournamentViewer};
use crate::store::format::{bulletin, club as stored};
use crate::store::{Guard, Write};
use crate::text::phrase;

const MAX_TOURNAMENTS: usize = 300;
/// In a home.
const LISTED: i64 = 20;

/// A club, opened by one link.
pub struct ClubVisit {
    pub club: Club,
    pub grant: ClubGrant,
    /// The newest first. The club's organiser has each as its organiser.
    pub tournaments: Vec<TournamentVisit>,
    /// By variant.
    pub ratings: BTreeMap<String, Vec<Rating>>,
}

pub struct NewClub {
    pub name: Name,
    pub organiser: Occupant,
    pub members: Vec<Entry>,
}

/// `None` keeps a setting.
#[derive(Default)]
pub struct ClubPatch {
    pub name: Option<Name>,
    pub members: Option<Vec<Entry>>,
    /// The organiser's.
    pub address: Option<Option<Address>>,
    /// The player whose home gets the organiser's link.
    pub holder: Option<PlayerId>,
}

impl ClubVisit {
    pub fn is_organiser(&self) -> bool {
        self.grant.organiser.is_some()
    }

    /// The members, each with the rating that they have reached in a variant.
    pub fn entries(&self, variant: &str) -> Vec<Entry> {
        let ratings = self.ratings.get(variant).map_or(&[][..], Vec::as_slice);
        let entry = |member: &Member| {
            let reached = ratings.iter().find(|rating| rating.person == member.person).map(Rating::rounded);
            Entry { rating: reached.or(member.rating), ..member.entry() }
        };
        self.club.members.iter().map(entry).collect()
    }

    /// Another like the latest once that is over, for the members as they are now. A match stays between its two.
    pub fn next_season(&self, now: jiff::Timestamp) -> Option<Plan> {
        let last = Some(self.tournaments.first()?.tournament()).filter(|last| last.finished_at.is_some())?;
        let length = last.format.closes_at.map(|at| at.duration_since(last.started_at.unwrap_or(last.created_at)));
        let is_match = matches!(last.format.system, System::Match { .. });
        Some(Plan {
            name: club::next_season(&last.name),
            format: Format { closes_at: length.and_then(|length| now.checked_add(length).ok()), ..last.format.clone() },
            organiser: Occupant::default(),
            entries: is_match.then(|| last.entries()),
            club: Some(self.grant),
            starts: true,
        })
    }
}

async fn load(app: &App, id: Uuid) -> Result<(Club, i64), Refusal> {
    let row = app.store.club(&id.to_string()).await.map_err(unavailable)?;
    let row = row.ok_or_else(|| Code::NotFound.because(phrase!("club-gone")))?;
    Ok((stored::read(&row).map_err(unavailable)?, row.version))
}

/// For the server's own work. No link is checked.
pub async fn by_id(app: &App, id: Uuid) -> Result<Option<Club>, Refusal> {
    Ok(Refusal::unless_gone(load(app, id).await)?.map(|(club, _)| club))
}

pub async fn open(app: &App, grant: ClubGrant) -> Result<ClubVisit, Refusal> {
    let (club, _) = load(app, grant.club).await?;
    club.is_organiser(grant)?;
    let listed = app.store.tournaments_of_club(&club.id.to_string()).await.map_err(unavailable)?;
    let (tournaments, now) = (tournaments::load_all(app, listed).await?, app.now());
    app.run_blocking(move || {
        let mut pools: BTreeMap<String, Pool> = BTreeMap::new();
        for cached in tournaments.iter().rev() {
            pools.entry(cached.tournament.format.variant.clone()).or_default().add(&club, &cached.tournament);
        }
        let ratings = pools.into_iter().map(|(variant, pool)| (variant, pool.ratings(now)));
        let role = if grant.organiser.is_some() { TournamentRole::Organiser } else { TournamentRole::Spectator };
        let visit =
            |cached: Arc<CachedTournament>| TournamentVisit::new(cached.clone(), cached.tournament.grant(role)).ok();
        let tournaments = tournaments.into_iter().filter_map(visit).collect();
        ClubVisit { ratings: ratings.filter(|(_, list)| !list.is_empty()).collect(), club, grant, tournaments }
    })
    .await
}

/// What goes with a club's next version. With `mails_link`, the organiser is sent their link.
fn writes(app: &App, club: &Club, mails_link: bool) -> Vec<Write> {
    let side = bulletin::side(club.id, Bulletin { to: Reader::Organiser, kind: BulletinKind::Link });
    let mail = announce::bulletin(side, bulletin::CLUB_LINK, &club.organiser, app.now()).filter(|_| mails_link);
    let memberships = Write::SetMemberships { owner: club.id.to_string(), rows: stored::memberships(club) };
    vec![memberships, Write::QueueMail(mail.into_iter().collect())]
}

fn new_club(app: &App, client: Client, new: &NewClub) -> Result<Club, Refusal> {
    let occasion = Occasion { at: app.moment(), client: Some(app.tag_of(client)) };
    let mut club = Club {
        id: Uuid::new_v4(),
        created_at: occasion.at.now,
        name: new.name.clone(),
        organiser: Contact::new(new.organiser.clone(), occasion),
        members: Vec::new(),
    };
    club.set_members(&new.members).map(|()| club)
}

/// Gives the organiser's link. The members are not mailed.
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
        let club = new_club(app, permit.client, &new)?;
        let mut writes = writes(app, &club, true);
        writes.extend(app.link_receipt(idempotency_key, club.organisers_grant().to_bytes()));
        Ok(app.commit_guarded(Guard::Club(stored::row(&club, 1)), writes).await?.then(|| club.organisers_grant()))
    })
    .await?;
    app.wakeups.mail_due.notify_one();
    Ok(grant)
}

/// Makes a club of a tournament's organiser and players, with that as its first tournament.
pub async fn found(
    app: &App,
    permit: CreationPermit,
    name: Name,
    grant: TournamentGrant,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<ClubGrant, Refusal> {
    app.limits.spend(permit.client, Rate::NewGames)?;
    let turn = Turn::take(app, grant.tournament).await;
    retry_on_conflict(|| async {
        let before = tournaments::load(app, turn.id).await?;
        if let Some(earlier) = app.earlier_link(idempotency_key, ClubGrant::from_bytes).await? {
            return Ok(Some(earlier));
        }
        let tournament = &before.tournament;
        if tournament.viewer(grant)? != TournamentViewer::Organiser {
            return Err(Code::NotAllowed.because(phrase!("tournament-needs-organiser")));
        } else if tournament.club.is_some() {
            return Err(Code::NotAllowed.because(phrase!("club-has-tournament")));
        }
        let new =
            NewClub { name: name.clone(), organiser: tournament.organiser.occupant(), members: tournament.entries() };
        let club = new_club(app, permit.client, &new)?;
        let grant = club.organisers_grant();
        let adopt = move |tournament: &mut Tournament, _| {
            tournament.club = Some(grant.club);
            Ok(Vec::new())
        };
        let mut pending = turn.decide(before, adopt).await?;
        pending.writes.push(Write::Guarded(Guard::Club(stored::row(&club, 1)), writes(app, &club, true)));
        pending.writes.extend(app.link_receipt(idempotency_key, grant.to_bytes()));
        Ok(turn.commit(pending).await?.map(|_| grant))
    })
    .await
}

/// `decide` says whether the organiser is to be sent their link, which is what this gives.
async fn change(
    app: &App,
    id: Uuid,
    idempotency_key: Option<&IdempotencyKey>,
    decide: impl Fn(&mut Club, Moment) -> Result<bool, Refusal>,
) -> Result<ClubGrant, Refusal> {
    let grant = retry_on_conflict(|| async {
        let (mut club, version) = load(app, id).await?;
        if let Some(earlier) = app.earlier_link(idempotency_key, ClubGrant::from_bytes).await? {
            return Ok(Some(earlier));
        }
        let mails_link = decide(&mut club, app.moment())?;
        let (grant, mut writes) = (club.organisers_grant(), writes(app, &club, mails_link));
        writes.extend(app.link_receipt(idempotency_key, grant.to_bytes()));
        Ok(app.commit_guarded(Guard::Club(stored::row(&club, version + 1)), writes).await?.then_some(grant))
    })
    .await?;
    app.wakeups.mail_due.notify_one();
    Ok(grant)
}

/// Gives the link to go on with, since a change of address replaces it.
pub async fn patch(
    app: &App,
    client: Client,
    grant: ClubGrant,
    patch: &ClubPatch,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<ClubGrant, Refusal> {
    let next = change(app, grant.club, idempotency_key, |club, at| {
        club.check_organiser(grant)?;
        patch.members.iter().try_for_each(|members| club.set_members(members))?;
        club.name = patch.name.clone().unwrap_or(club.name.clone());
        club.organiser.holder = patch.holder.or(club.organiser.holder);
        if let Some(address) = &patch.address {
            app.limits.spend(client, Rate::NewGames)?;
            let occasion = Occasion { at, client: Some(app.tag_of(client)) };
            club.organiser.change_address(Reader::Organiser, address.as_ref(), occasion);
        }
        Ok(patch.address.is_some())
    })
    .await?;
    hand_down(app, grant, next).await
}

/// Replaces the organiser's link, and those of the club's tournaments, which it leads to.
pub async fn rotate(
    app: &App,
    client: Client,
    grant: ClubGrant,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<ClubGrant, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    let next = change(app, grant.club, idempotency_key, |club, at| {
        club.check_organiser(grant)?;
        club.organiser.revoke_links(at.fresh);
        Ok(true)
    })
    .await?;
    hand_down(app, grant, next).await
}

/// Once the club's link has been replaced, its tournaments get its organiser, so that nobody who has lost the one keeps
/// the others. A repeat changes nothing.
async fn hand_down(app: &App, earlier: ClubGrant, grant: ClubGrant) -> Result<ClubGrant, Refusal> {
    if grant != earlier {
        let (Club { id, organiser, .. }, _) = load(app, grant.club).await?;
        let listed = app.store.tournaments_of_club(&id.to_string()).await.map_err(unavailable)?;
        tournaments::change_all_of(app, listed, move |tournament, _| tournament.organiser = organiser.clone()).await?;
    }
    Ok(grant)
}

/// Creates and starts a tournament like the latest.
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

/// Checks a plan's club, and fills in what the club knows.
pub(super) async fn complete(app: &App, plan: Plan) -> Result<Plan, Refusal> {
    let Some(grant) = plan.club else { return Ok(plan) };
    let visit = open(app, grant).await?;
    let club = &visit.club;
    club.check_organiser(grant)?;
    if visit.tournaments.len() >= MAX_TOURNAMENTS {
        return Err(Code::NotAllowed.because(phrase!("club-full", most = MAX_TOURNAMENTS)));
    }
    let mut entries = plan.entries.unwrap_or_else(|| visit.entries(&plan.format.variant));
    for entry in &mut entries {
        let member = club.member_named(entry.who.name.as_ref(), entry.who.address.as_ref());
        entry.person = entry.person.or(member.map(|member| member.person));
    }
    let is_given = plan.organiser.name.is_some() || plan.organiser.address.is_some();
    let own = club.organiser.occupant();
    let organiser = if is_given {
        plan.organiser
    } else {
        Occupant { language: plan.organiser.language.or(own.language.clone()), ..own }
    };
    Ok(Plan { organiser, entries: Some(entries), ..plan })
}

/// The clubs that a player organises or is a member of, each under the link that they have. No link is checked.
pub async fn of_player(app: &App, player: PlayerId) -> Result<Vec<(Club, ClubGrant)>, Refusal> {
    let with_grant = |club: Club| {
        let grant = if club.organiser.is_of(player) { club.organisers_grant() } else { ClubGrant::public(club.id) };
        (club, grant)
    };
    let rows = app.store.clubs_of_player(&player.0, LISTED).await.map_err(unavailable)?;
    rows.iter().map(|row| stored::read(row).map(with_grant).map_err(unavailable)).collect()
}

pub(super) async fn change_each(app: &App, player: PlayerId, edit: impl Fn(&mut Club, Moment)) -> Result<(), Refusal> {
    for row in app.store.clubs_of_player(&player.0, i64::MAX).await.map_err(unavailable)? {
        let decide = |club: &mut Club, at| {
            edit(club, at);
            Ok(false)
        };
        change(app, row.id.parse().map_err(unavailable)?, None, decide).await?;
    }
    Ok(())
}
