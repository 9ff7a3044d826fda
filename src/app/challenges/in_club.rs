//! Challenges between a club's members. Each gives one game, which is played under the members' own places.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::Timestamp;
use uuid::Uuid;

use super::{NewChallenge, OpenChallenge, gone, load, open, read, setup_of};
use crate::app::clubs::{self, ClubVisit};
use crate::app::limits::{Client, Rate};
use crate::app::shared::announce;
use crate::app::shared::blocked::{self, Party};
use crate::app::shared::retry::retry_on_conflict;
use crate::app::tournaments::club::{Host, tournaments_of};
use crate::app::tournaments::{self, CachedTournament, PendingTournament, WriteLock};
use crate::app::{App, CachedGame, IdempotencyKey, IssuedLinks, unavailable};
use crate::domain::challenge::{Challenge, InClub, LISTED_FOR};
use crate::domain::club::{Club, ClubBulletin, ClubBulletinKind, ClubGrant, ClubReader};
use crate::domain::game::{Moment, Terms};
use crate::domain::people::{LinkKind, MemberId, PersonId};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Format, NewTournament, Occasion, System, Tournament};
use crate::rules::Side;
use crate::store::format::people as stored;
use crate::store::format::receipts::StoredLinks;
use crate::store::{MailWrite, PeopleWrite, Write};
use crate::text::phrase;

/// The most open challenges of one member's.
const MAX_OPEN: usize = 5;
/// The most tournaments in which a club keeps its members' own games. Each holds up to 250 games on the same terms.
const MAX_SHEETS: usize = 1000;

/// What a challenge in a club has besides its terms.
#[derive(Clone, Copy)]
pub struct Offer {
    /// `None` is any member.
    pub opponent: Option<MemberId>,
    pub is_rated: bool,
    /// The person in whose home it is to be listed too.
    pub owner: Option<PersonId>,
}

/// Gives a challenge its members' names. `None` if it has run out, or either of them has left the club.
pub(super) fn among(club: &Club, challenge: Challenge, now: Timestamp) -> Option<OpenChallenge> {
    let terms = challenge.in_club.filter(|_| challenge.is_listed(now))?;
    let name = |id| club.member(id)?.place.name.clone();
    let opponent_name = terms.opponent.map_or(Some(None), |id| name(id).map(Some))?;
    Some(OpenChallenge { opponent_name, ..OpenChallenge::new(challenge, Some(name(terms.member)?), now) })
}

async fn all_of(app: &App, club: &Club) -> Result<Vec<OpenChallenge>, Refusal> {
    let rows = app.store.challenges_in(&club.id.to_string(), app.now().as_millisecond()).await.map_err(unavailable)?;
    let challenges = rows.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(challenges.into_iter().filter_map(|challenge| among(club, challenge, app.now())).collect())
}

/// The challenges that a link sees, oldest first. A member sees their own, and those that they could take up.
pub async fn list(app: &App, visit: &ClubVisit) -> Result<Vec<OpenChallenge>, Refusal> {
    let is_shown = |terms: InClub| {
        visit.is_organiser() || visit.viewer.member().is_some_and(|own| own == terms.member || terms.is_open_to(own))
    };
    let mut all = all_of(app, &visit.club).await?;
    all.retain(|open| open.challenge.in_club.is_some_and(is_shown));
    Ok(all)
}

/// How a challenge's game is played in a club.
fn format_of(club: &Club, challenge: &Challenge, is_rated: bool) -> Result<Format, Refusal> {
    let mut format = tournaments::format(setup_of(challenge), challenge.terms, System::Friendly { is_rated })?;
    format.courtesies.chat = club.has_chat;
    (format.courtesies.takebacks, format.courtesies.gifts_of_time) = (!is_rated, true);
    format.check(challenge.created_at).map(|()| format)
}

/// Makes a member's challenge. A club's game always has a clock. The same challenge again is the first one.
pub async fn create(
    app: &App,
    client: Client,
    grant: ClubGrant,
    new: NewChallenge<'_>,
    Offer { opponent, is_rated, owner }: Offer,
) -> Result<OpenChallenge, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    let terms = new.terms.or(Terms::new(Some(Format::USUAL_CLOCK), None, None)?);
    if new.max_games.is_some_and(|count| count != 1) {
        return Err(Refusal::invalid("max_games", phrase!("challenge-one-game")));
    } else if is_rated && new.setup.names_a_position() {
        return Err(Refusal::invalid("rated", phrase!("challenge-rated-start")));
    }
    let unplaced =
        Challenge { owner, terms, max_games: 1, listed_until: Some(app.now() + LISTED_FOR), ..new.check(app)? };
    let id = retry_on_conflict(|| async {
        let host = clubs::open_as_member(app, client, grant).await?;
        let (club, (member, _)) = (&host.club, host.club.check_member(grant)?);
        let in_club = Some(InClub { club: club.id, member: member.id(), opponent, is_rated });
        let challenge = Challenge { in_club, ..unplaced.clone() };
        format_of(club, &challenge, is_rated)?;
        if let Some(id) = opponent {
            let other = club.member(id).filter(|_| id != member.id());
            let other = other.ok_or_else(|| Refusal::invalid("opponent", phrase!("club-no-such-member")))?;
            blocked::check(app, [&member.place, &other.place].map(Party::of_place)).await?;
        }
        let mut own: Vec<_> = all_of(app, club).await?.into_iter().map(|open| open.challenge).collect();
        own.retain(|other| other.in_club.is_some_and(|terms| terms.member == member.id()));
        if let Some(earlier) = own.iter().find(|other| other.is_like(&challenge)) {
            return Ok(Some(earlier.id));
        } else if own.len() >= MAX_OPEN {
            return Err(Code::NotAllowed.because(phrase!("challenge-too-many", most = MAX_OPEN)));
        }
        let owed = opponent
            .map(|id| ClubBulletin { to: ClubReader::Member(id), kind: ClubBulletinKind::Challenge(member.id()) });
        let mail = Vec::from_iter(owed.and_then(|owed| announce::club_bulletin(club, owed, app.now())));
        let add = PeopleWrite::AddChallenge(stored::challenge_row(&challenge));
        let writes = vec![host.guard(), add.into(), MailWrite::Queue(mail).into()];
        Ok(app.write_unless_raced(Write::Together(writes)).await?.then_some(challenge.id))
    })
    .await?;
    app.wakeups.mail_due.notify_one();
    open(app, id).await
}

/// Ends a challenge, for whoever has made it, the member whom it names, or an organiser.
pub async fn end(app: &App, grant: ClubGrant, id: &str) -> Result<(), Refusal> {
    let (club, _) = tournaments::club::load(app, grant.club).await?;
    let viewer = club.viewer(grant)?;
    let may_end = |terms: InClub| {
        viewer.organises() || viewer.member().is_some_and(|own| own == terms.member || Some(own) == terms.opponent)
    };
    let mut all = all_of(app, &club).await?.into_iter().map(|open| open.challenge);
    if !all.any(|challenge| challenge.id.to_string() == id && challenge.in_club.is_some_and(may_end)) {
        return Err(Code::NotFound.because(phrase!("challenge-unknown")));
    }
    app.store.write(PeopleWrite::DeleteChallenge(id.into()).into()).await.map_err(unavailable)
}

/// Returns the tournament that holds a club's games of one format. It is new, and not stored, if none has room.
async fn sheet_for(app: &App, host: &Host, format: Format) -> Result<Arc<CachedTournament>, Refusal> {
    let (club, all) = (&host.club, tournaments_of(app, host.club.id).await?);
    // Whoever has left the club still has a link to each sheet that they played on, and must not see who comes later.
    let memberships: HashSet<_> = club.members.iter().map(|member| member.place.id).collect();
    let has_only_members =
        |sheet: &Tournament| sheet.entrants.iter().all(|entrant| memberships.contains(&entrant.place.id));
    if let Some(sheet) = all.iter().find(|it| it.tournament.takes_friendly(&format) && has_only_members(&it.tournament))
    {
        return Ok(sheet.clone());
    } else if all.iter().filter(|cached| cached.tournament.format.system.is_friendly()).count() >= MAX_SHEETS {
        return Err(Code::NotAllowed.because(phrase!("club-too-many-terms", most = MAX_SHEETS)));
    }
    let (name, organiser) = (club.name.clone(), club.organiser.as_newcomer());
    let new = NewTournament { name, format, club: Some(club.id), organiser, follows: None, entries: Vec::new() };
    let (mut sheet, _) =
        Tournament::create(Uuid::new_v4(), new, Occasion { at: app.moment(), typist: club.organiser.named_by })?;
    host.adopt(&mut sheet);
    Ok(Arc::new(CachedTournament::unsaved(sheet)))
}

/// The links to one side of a sheet's latest game, which is about to be stored.
fn issue(app: &App, sheet: &Tournament, side: Side, kind: LinkKind) -> Result<IssuedLinks, Refusal> {
    let (pairing, now) = sheet.pairings.last().zip(sheet.paired_at).ok_or_else(gone)?;
    let start = tournaments::start_of(&sheet.format, sheet.dice_for(pairing))?;
    let (game, _) = sheet.new_game(pairing, start, "", Moment { now, ..app.moment() });
    let own = game.link(side, kind);
    app.issue_links(&CachedGame::new(game, 1), own)
}

/// Starts a challenge's game, and returns the links for the accepter's seat.
pub async fn accept(
    app: &App,
    client: Client,
    grant: ClubGrant,
    id: Uuid,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    app.admit().await?;
    retry_on_conflict(|| async {
        // The challenge is read before the receipt, so if the first request has used it up, its receipt is found too.
        let loaded = load(app, id).await;
        if let Some(earlier) = app.earlier_answer::<StoredLinks>(idempotency_key).await? {
            return Ok(Some(earlier.into()));
        }
        let (challenge, host) = (loaded?, clubs::open_as_member(app, client, grant).await?);
        let (club, (accepter, kind)) = (&host.club, host.club.check_member(grant)?);
        let terms = challenge.in_club.filter(|terms| terms.club == club.id && challenge.is_listed(app.now()));
        let (terms, challenger) = terms.and_then(|terms| Some((terms, club.member(terms.member)?))).ok_or_else(gone)?;
        if !terms.is_open_to(accepter.id()) {
            return Err(Code::NotAllowed.because(phrase!("challenge-not-yours")));
        }
        blocked::check(app, [&challenger.place, &accepter.place].map(Party::of_place)).await?;
        let side = challenge.side.map_or_else(|| Side::BOTH[fastrand::usize(..2)], |challengers| !challengers);
        let [white, black] = Side::BOTH.map(|it| if it == side { accepter } else { challenger }.place.clone());
        let sheet = sheet_for(app, &host, format_of(club, &challenge, terms.is_rated)?).await?;
        let lock = WriteLock::take(app, sheet.tournament.id).await;
        let pair = move |sheet: &mut Tournament, at| Ok(sheet.add_friendly([&white, &black], at));
        let mut pending = PendingTournament::decide(app, sheet, pair).await?;
        let issued = issue(app, &pending.next.tournament, side, kind)?;
        let receipt =
            idempotency_key.map(|key| key.receipt(Some(issued.own.game), &StoredLinks::from(&issued), app.now()));
        pending.writes.extend([host.guard(), PeopleWrite::UseUpChallenge(id.to_string()).into()]);
        pending.writes.extend(receipt.map(Write::AddReceipt));
        Ok(lock.commit(pending).await?.map(|_| issued))
    })
    .await
}
