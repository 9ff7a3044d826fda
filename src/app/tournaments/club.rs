//! A club as its tournaments need it: its members, and the ratings that they have reached.

use std::collections::BTreeMap;
use std::sync::Arc;

use uuid::Uuid;

use super::CachedTournament;
use super::plan::Plan;
use super::visit::TournamentVisit;
use crate::app::shared::announce;
use crate::app::shared::retry::retry_on_conflict;
use crate::app::{App, tournaments, unavailable};
use crate::domain::club;
use crate::domain::club::ratings::{Pool, Rating};
use crate::domain::club::{Club, ClubGrant, ClubMail, ClubViewer, Member};
use crate::domain::people::Newcomer;
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{
    Entry, Format, Reader, System, Tournament, TournamentCommand, TournamentGrant, TournamentRole, TournamentViewer,
};
use crate::store::format::mail::Subject;
use crate::store::format::place::Places;
use crate::store::format::{Unreadable, bulletin, club as stored, place};
use crate::store::{Guard, MailWrite, PeopleWrite, TournamentWrite, Write};
use crate::text::phrase;

const MAX_TOURNAMENTS: usize = 300;

/// A club, opened by one link.
pub struct ClubVisit {
    pub club: Club,
    pub grant: ClubGrant,
    pub viewer: ClubViewer,
    /// The club's tournaments, newest first. The club's organiser opens each as its organiser.
    pub tournaments: Vec<TournamentVisit>,
    /// The members' ratings, by variant.
    pub ratings: BTreeMap<String, Vec<Rating>>,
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

    /// Plans another tournament like the latest once that is over, for the members as they are now.
    /// A match keeps its two players.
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

pub(in crate::app) async fn load(app: &App, id: Uuid) -> Result<(Club, i64), Refusal> {
    read(app, id).await?.map_err(|error| unavailable(format!("club {id} has {error}")))
}

/// A club with its version, or how it is damaged.
pub(in crate::app) async fn read(app: &App, id: Uuid) -> Result<Result<(Club, i64), Unreadable>, Refusal> {
    let key = id.to_string();
    let row = async || {
        app.store.club(&key).await.map_err(unavailable)?.ok_or_else(|| Code::NotFound.because(phrase!("club-gone")))
    };
    retry_on_conflict(|| async {
        let (before, places) = (row().await?, app.store.places_in(&key).await.map_err(unavailable)?);
        // The places are read apart from the row, so they match it only if its version has not changed.
        if row().await?.version != before.version {
            return Ok(None);
        }
        let club = Places::read(places).and_then(|places| stored::read(&before, &places));
        Ok(Some(club.map(|club| (club, before.version))))
    })
    .await
}

pub(in crate::app) async fn tournaments_of(app: &App, club: Uuid) -> Result<Vec<Arc<CachedTournament>>, Refusal> {
    tournaments::load_all(app, app.store.tournaments_of_club(&club.to_string()).await.map_err(unavailable)?).await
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

/// Returns the write that stores a club's next version with its places, and the mail that it owes.
pub(in crate::app) fn next_version(app: &App, club: &mut Club, version: i64, mail: Option<ClubMail>) -> Write {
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

/// Gives club members their own places when a tournament's organiser enters them.
/// Somebody who signs up is never taken for a member.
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
