//! A club: its roster, its tournaments and its ratings.

use crate::store::format::mail::Subject;
use crate::store::{MailWrite, PeopleWrite, TournamentWrite};
use std::collections::BTreeMap;
use std::sync::Arc;

use uuid::Uuid;

use super::commit::retry_on_conflict;
use super::games::CreationPermit;
use super::limits::{Client, Rate};
use super::tournaments::{self, CachedTournament, Pending, Plan, TournamentVisit, Turn};
use super::{App, IdempotencyKey, announce, people, unavailable};
use crate::domain::club::ratings::{Pool, Rating};
use crate::domain::club::{self, Club, ClubCommand, ClubGrant, ClubMail, ClubViewer, Member};
use crate::domain::names::Name;
use crate::domain::people::{LinkKind, Newcomer, Place, PlaceId, Resident, Tie};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Entry, Format, Occasion, Reader, System};
use crate::domain::tournament::{Tournament, TournamentCommand, TournamentGrant, TournamentRole, TournamentViewer};
use crate::store::format::people::home_keys;
use crate::store::format::place::{self, Places};
use crate::store::format::{Unreadable, bulletin, club as stored};
use crate::store::{Guard, Write};
use crate::text::phrase;

const MAX_TOURNAMENTS: usize = 300;
/// In a home.
const LISTED: i64 = 20;

/// A club, opened by one link.
pub struct ClubVisit {
    pub club: Club,
    pub grant: ClubGrant,
    pub viewer: ClubViewer,
    /// The newest first. The club's organiser has each as its organiser.
    pub tournaments: Vec<TournamentVisit>,
    /// By variant.
    pub ratings: BTreeMap<String, Vec<Rating>>,
}

pub struct NewClub {
    pub name: Name,
    pub organiser: Newcomer,
    pub members: Vec<Entry>,
}

impl ClubVisit {
    pub fn is_organiser(&self) -> bool {
        matches!(self.viewer, ClubViewer::Organiser(_))
    }

    /// The members, each with the rating that they have reached in a variant.
    pub fn entries(&self, variant: &str) -> Vec<Entry> {
        let ratings = self.ratings.get(variant).map_or(&[][..], Vec::as_slice);
        let entry = |member: &Member| {
            let reached = ratings.iter().find(|rating| rating.member == member.place.member).map(Rating::rounded);
            Some(Entry { rating: reached.or(member.rating), ..member.entry()? })
        };
        self.club.members.iter().filter_map(entry).collect()
    }

    /// Another like the latest once that is over, for the members as they are now. A match stays between its two.
    pub fn next_season(&self, now: jiff::Timestamp) -> Option<Plan> {
        let last = Some(self.tournaments.first()?.tournament()).filter(|last| last.finished_at.is_some())?;
        let length = last.format.closes_at.map(|at| at.duration_since(last.started_at.unwrap_or(last.created_at)));
        let is_match = matches!(last.format.system, System::Match { .. });
        Some(Plan {
            name: club::next_season(&last.name),
            format: Format { closes_at: length.and_then(|length| now.checked_add(length).ok()), ..last.format.clone() },
            organiser: Newcomer::default(),
            entries: is_match.then(|| last.entries()),
            club: Some(self.grant),
            starts: true,
            follows: Some(last.id),
        })
    }
}

async fn load(app: &App, id: Uuid) -> Result<(Club, i64), Refusal> {
    read(app, id).await?.map_err(|error| unavailable(format!("club {id} has {error}")))
}

/// A club with its version, or how it is damaged.
pub(super) async fn read(app: &App, id: Uuid) -> Result<Result<(Club, i64), Unreadable>, Refusal> {
    let key = id.to_string();
    let row = async || {
        app.store.club(&key).await.map_err(unavailable)?.ok_or_else(|| Code::NotFound.because(phrase!("club-gone")))
    };
    retry_on_conflict(|| async {
        let (before, places) = (row().await?, app.store.places_in(&key).await.map_err(unavailable)?);
        // The places are read apart from the row, and are those that it names only if it still stands.
        if row().await?.version != before.version {
            return Ok(None);
        }
        let club = Places::read(places).and_then(|places| stored::read(&before, &places));
        Ok(Some(club.map(|club| (club, before.version))))
    })
    .await
}

pub(super) async fn tournaments_of(app: &App, club: Uuid) -> Result<Vec<Arc<CachedTournament>>, Refusal> {
    tournaments::load_all(app, app.store.tournaments_of_club(&club.to_string()).await.map_err(unavailable)?).await
}

/// For the server's own work. No link is checked.
pub async fn by_id(app: &App, id: Uuid) -> Result<Option<Club>, Refusal> {
    Ok(Refusal::unless_gone(load(app, id).await)?.map(|(club, _)| club))
}

pub async fn open(app: &App, grant: ClubGrant) -> Result<ClubVisit, Refusal> {
    app.admit().await?;
    let (club, _) = load(app, grant.club).await?;
    let viewer = club.viewer(grant)?;
    let (tournaments, now) = (tournaments_of(app, club.id).await?, app.now());
    app.run_blocking(move || {
        let mut pools: BTreeMap<String, Pool> = BTreeMap::new();
        for cached in tournaments.iter().rev() {
            pools.entry(cached.tournament.format.variant.clone()).or_default().add(&club, &cached.tournament);
        }
        let ratings = pools.into_iter().map(|(variant, pool)| (variant, pool.ratings(now)));
        let role = if matches!(viewer, ClubViewer::Organiser(_)) {
            TournamentRole::Organiser
        } else {
            TournamentRole::Spectator
        };
        let visit =
            |cached: Arc<CachedTournament>| TournamentVisit::new(cached.clone(), cached.tournament.grant(role)).ok();
        let tournaments = tournaments.into_iter().filter_map(visit).collect();
        ClubVisit { ratings: ratings.filter(|(_, list)| !list.is_empty()).collect(), club, grant, viewer, tournaments }
    })
    .await
}

/// Stores a club's next version with its places, and the mail that it owes.
fn next_version(app: &App, club: &mut Club, version: i64, mail: Option<ClubMail>) -> Write {
    let places = club.places_mut().filter_map(|place| place::save(place, None)).collect();
    let roster = TournamentWrite::SetRoster {
        owner: club.id.to_string(),
        places: club.places_mut().map(|place| place.id.0).collect(),
    }
    .into();
    let to = |office, kind| announce::bulletin(Subject::Club(club.id), Reader::Organiser, kind, office, app.now());
    let mail = mail.and_then(|mail| match mail {
        ClubMail::Link => to(&club.organiser, bulletin::CLUB_LINK),
        ClubMail::Handover => to(club.successor.as_ref()?, bulletin::CLUB_HANDOVER),
    });
    let writes =
        vec![PeopleWrite::StorePlaces(places).into(), roster, MailWrite::Queue(mail.into_iter().collect()).into()];
    Write::Guarded(Guard::Club(stored::row(club, version + 1)), writes)
}

fn new_club(app: &App, client: Client, new: &NewClub) -> Result<Club, Refusal> {
    let (id, occasion) = (Uuid::new_v4(), Occasion { at: app.moment(), client: Some(app.tag_of(client)) });
    let organiser = occasion.office(id, new.organiser.clone());
    let mut club = Club {
        id,
        created_at: occasion.at.now,
        name: new.name.clone(),
        organiser,
        successor: None,
        members: Vec::new(),
    };
    club.set_members(&new.members, occasion)?;
    app.count_stored(place::STORED_BYTES * club.members.len()).map(|()| club)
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
        people::check_present(app, &new.organiser).await?;
        let mut club = new_club(app, permit.client, &new)?;
        let grant = club.link(&club.organiser, LinkKind::Own);
        let mut writes = vec![next_version(app, &mut club, 0, Some(ClubMail::Link))];
        writes.extend(app.link_receipt(idempotency_key, grant.to_bytes()));
        Ok(app.write_unless_raced(Write::Together(writes)).await?.then_some(grant))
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
    app.admit().await?;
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
        let new = NewClub {
            name: name.clone(),
            organiser: tournament.organiser.as_newcomer(),
            members: tournament.entries(),
        };
        let mut club = new_club(app, permit.client, &new)?;
        let grant = club.link(&club.organiser, LinkKind::Own);
        let adopt = move |tournament: &mut Tournament, _| {
            tournament.club = Some(grant.club);
            Ok(Vec::new())
        };
        let mut pending = Pending::decide(app, before, adopt).await?;
        pending.writes.push(next_version(app, &mut club, 0, Some(ClubMail::Link)));
        pending.writes.extend(app.link_receipt(idempotency_key, grant.to_bytes()));
        Ok(turn.commit(pending).await?.map(|_| grant))
    })
    .await
}

/// Carries out a command, and gives the link with which its sender goes on.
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
        let (occasion, old_link) =
            (Occasion { at: app.moment(), client: Some(app.tag_of(client)) }, club.organiser.generation);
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
        people::places::name_takers(app, vec![&mut club.organiser]).await?;
        let after = club.link(&club.organiser, kind);
        let mut writes = vec![next_version(app, &mut club, version, mail)];
        // The club's link leads to those of its tournaments, so they end with it.
        if club.organiser.generation != old_link {
            let follow = |cached: &Arc<CachedTournament>| {
                let mut office = cached.tournament.organiser.clone();
                // Somebody else who runs one keeps their mailed link, until the club is handed over or its link replaced.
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

/// Checks a plan's club, and fills in what the club knows. The write keeps the plan from racing with a change to the club.
pub(super) async fn complete(app: &App, plan: Plan) -> Result<(Plan, Option<Write>), Refusal> {
    let Some(grant) = plan.club else {
        check_no_members(plan.entries.as_deref().unwrap_or_default())?;
        return Ok((plan, None));
    };
    let ((_, version), visit) = (load(app, grant.club).await?, open(app, grant).await?);
    let club = &visit.club;
    club.check_organiser(grant)?;
    if plan.follows.is_some_and(|last| visit.tournaments.first().is_none_or(|it| it.tournament().id != last)) {
        return Err(Code::NotAllowed.because(phrase!("club-no-season")));
    }
    if visit.tournaments.len() >= MAX_TOURNAMENTS {
        return Err(Code::NotAllowed.because(phrase!("club-full", most = MAX_TOURNAMENTS)));
    }
    let mut entries = plan.entries.unwrap_or_else(|| visit.entries(&plan.format.variant));
    club.recognise("players", &mut entries)?;
    let is_given = plan.organiser.name.is_some() || plan.organiser.address.is_some();
    let own = club.organiser.as_newcomer();
    let organiser = if is_given {
        plan.organiser
    } else {
        Newcomer { language: plan.organiser.language.or(own.language.clone()), ..own }
    };
    let guard = Write::Guarded(Guard::Club(stored::row(club, version + 1)), Vec::new());
    Ok((Plan { organiser, entries: Some(entries), ..plan }, Some(guard)))
}

fn check_no_members(entries: &[Entry]) -> Result<(), Refusal> {
    let has_none = entries.iter().all(|entry| entry.member.is_none());
    has_none.then_some(()).ok_or_else(|| Refusal::invalid("id", phrase!("club-member-unknown")))
}

/// Gives the members whom a tournament's organiser enters their places. Somebody who signs up is never taken for one.
pub(super) async fn with_members(
    app: &App,
    tournament: &Tournament,
    grant: TournamentGrant,
    mut command: TournamentCommand,
) -> Result<TournamentCommand, Refusal> {
    let entries = match &mut command {
        TournamentCommand::Enter(entry) | TournamentCommand::Substitute { entry, .. } => {
            std::slice::from_mut(&mut **entry)
        }
        TournamentCommand::EnterAll(entries) => entries,
        _ => return Ok(command),
    };
    match tournament.club.filter(|_| tournament.viewer(grant) == Ok(TournamentViewer::Organiser)) {
        Some(id) => load(app, id).await?.0.recognise_for(&tournament.organiser, entries)?,
        None => check_no_members(entries)?,
    }
    Ok(command)
}

/// A member who is given another place in a tournament has it in the club too, and so in later seasons.
pub(super) async fn follow_new_places(
    app: &App,
    before: &Tournament,
    next: &Tournament,
) -> Result<Option<Write>, Refusal> {
    let pairs = before.entrants.iter().zip(&next.entrants).map(|(old, new)| (old.place.id, &new.place));
    let replaced: Vec<_> = pairs.filter(|&(old, new)| old != new.id).collect();
    let has_corrected_a_member = before.entrants.iter().zip(&next.entrants).any(|(old, new)| {
        old.place.id == new.place.id && old.place.member.is_some() && old.place.corrections != new.place.corrections
    });
    let Some(id) = next.club.filter(|_| has_corrected_a_member || !replaced.is_empty()) else { return Ok(None) };
    let (mut club, version) = load(app, id).await?;
    // Whoever runs only one tournament decides only for that one.
    match (next.organiser.is_of_same_person(&club.organiser), has_corrected_a_member) {
        (false, true) => return Err(Code::NotAllowed.because(phrase!("correction-needs-club"))),
        (false, false) => return Ok(None),
        (true, _) if replaced.is_empty() => return Ok(None),
        (true, _) => {}
    }
    for member in &mut club.members {
        if let Some(&(_, new)) = replaced.iter().find(|&&(old, _)| old == member.place.id) {
            member.place = new.clone();
        }
    }
    Ok(Some(next_version(app, &mut club, version, None)))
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
