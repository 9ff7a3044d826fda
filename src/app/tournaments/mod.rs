//! Creating a tournament, and changing it through its links. `visit.rs` has what a link shows.

pub mod appeals;
pub(in crate::app) mod club;
mod commit;
pub mod live;
mod plan;
mod settle;
mod visit;

use std::sync::Arc;

pub use commit::{CachedTournament, TournamentCache};
pub(super) use commit::{PendingTournament, WriteLock, load, load_all, load_since};
pub use plan::{Plan, format, start_of, with_opening};
pub use settle::catch_up_due;
use uuid::Uuid;
pub use visit::{Reach, TournamentVisit, of_home, open, pgn};

use super::games::CreationPermit;
use super::limits::{Client, Rate};
use super::shared::retry::retry_on_conflict;
use super::shared::{persons, positions, senders};
use super::{App, IdempotencyKey};
use crate::app::shared::work::Presence;
use crate::domain::address::Address;
use crate::domain::game::Moment;
use crate::domain::people::DeliveryFailure;
use crate::domain::refusal::{Code, Refusal};
use crate::domain::roster;
use crate::domain::roster::Roster;
use crate::domain::tournament::{
    NewTournament, Occasion, Reader, Status, Tournament, TournamentCommand, TournamentGrant, TournamentRole,
    TournamentViewer,
};
use crate::store::TournamentWrite;
use crate::text::phrase;

/// How many games or bulletins count as one new game against a client's rate.
const FOR_ONE_GAME: usize = 10;
/// The most that one command is charged. It is less than the rate's burst, so that the largest tournament can start.
const MAX_COST: usize = 100;

/// Reads a roster from a file. Nothing is stored.
pub async fn read_roster(
    app: &App,
    bytes: impl AsRef<[u8]> + Send + 'static,
    choices: roster::Choices,
) -> Result<Roster, Refusal> {
    let presence = Presence::watch();
    let read = move || {
        presence
            .check()
            .and_then(|()| roster::read(bytes.as_ref(), &choices).map_err(|why| Code::UnreadableRecord.because(why)))
    };
    app.run_blocking(read).await?
}

pub(super) fn charge(app: &App, client: Client, cost: usize) -> Result<(), Refusal> {
    app.limits.spend_many(client, Rate::NewGames, cost.div_ceil(FOR_ONE_GAME).min(MAX_COST))
}

/// Creates a tournament, and returns the organiser's link.
/// With `starts`, a tournament that cannot start is not created.
pub async fn create(
    app: &App,
    permit: CreationPermit,
    plan: Plan,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<TournamentGrant, Refusal> {
    app.admit().await?;
    retry_on_conflict(|| async {
        if let Some(earlier) = app.earlier_link(idempotency_key, TournamentGrant::from_bytes).await? {
            return Ok(Some(earlier));
        }
        persons::check_present(app, &plan.organiser).await?;
        let (Plan { name, format, organiser, entries, starts, follows, .. }, host) =
            club::complete(app, plan.clone()).await?;
        positions::check_tablebase_offer(app, format.tablebase_claims)?;
        let typist = app.creating_typist(permit.client, organiser.person.as_ref());
        senders::check_not_blocked(app, typist, organiser.address.as_ref()).await?;
        let (club, typist) = (host.as_ref().map(|host| host.club.id), Some(typist));
        let new = NewTournament { name, format, club, organiser, follows, entries: entries.unwrap_or_default() };
        let (mut tournament, mut bulletins) =
            Tournament::create(Uuid::new_v4(), new, Occasion { at: app.moment(), typist })?;
        let as_official = host.as_ref().and_then(|host| host.adopt(&mut tournament));
        let grant = as_official.unwrap_or(tournament.grant(TournamentRole::Organiser));
        let lock = WriteLock::take(app, tournament.id).await;
        let start = move |tournament: &mut Tournament, at| {
            if starts {
                bulletins.extend(tournament.act(grant, &TournamentCommand::Start, Occasion { at, typist })?);
            }
            Ok(bulletins)
        };
        let mut pending =
            PendingTournament::decide(app, Arc::new(CachedTournament::unsaved(tournament)), start).await?;
        charge(app, permit.client, pending.cost)?;
        app.count_stored(pending.next.stored_bytes)?;
        pending.writes.extend(host.map(|host| host.guard()));
        pending.writes.extend(app.link_receipt(idempotency_key, grant.to_bytes()));
        Ok(lock.commit(pending).await?.map(|_| grant))
    })
    .await
}

/// Carries out a command, and returns the link that its sender should use from then on.
pub async fn act(
    app: &App,
    client: Client,
    grant: TournamentGrant,
    command: TournamentCommand,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<TournamentGrant, Refusal> {
    app.admit().await?;
    let (lock, command) = (WriteLock::take(app, grant.tournament).await, &command);
    let (after, others) = retry_on_conflict(|| async {
        // A command is judged against all that the tournament's games have reported.
        let before = lock.settle().await?;
        if let Some(earlier) = app.earlier_link(idempotency_key, TournamentGrant::from_bytes).await? {
            return Ok(Some((earlier, Vec::new())));
        }
        let command = Arc::new(club::with_members(app, &before.tournament, grant, command.clone()).await?);
        check_against_others(app, &before.tournament, grant, &command).await?;
        let sender = before.tournament.reader_link(grant).map(|(reader, _)| reader).filter(|_| grant.role.is_staff());
        // The organiser answers for the addresses that their officials type.
        let typist = Some(match sender {
            Some(_) => app.organising_typist(client, &before.tournament.organiser),
            None => app.typist(client, None),
        });
        let shared = command.clone();
        let is_delegated =
            matches!(*command, TournamentCommand::Join(_)) && club::is_delegated(app, &before.tournament).await?;
        let act = move |tournament: &mut Tournament, at| {
            if is_delegated {
                tournament.part_from_club(grant, at);
            }
            tournament.act(grant, &shared, Occasion { at, typist })
        };
        let mut pending = PendingTournament::decide(app, before.clone(), act).await?;
        charge(app, client, pending.cost)?;
        app.count_stored(pending.next.stored_bytes.saturating_sub(before.stored_bytes))?;
        let after = pending.next.tournament.grant_after(&before.tournament, grant, &command);
        let in_club = club::follow_new_places(app, &before.tournament, &pending.next.tournament, sender).await?;
        let may_mend = in_club.is_some() && matches!(*command, TournamentCommand::Substitute { .. });
        pending.writes.extend(in_club);
        pending.writes.extend(app.link_receipt(idempotency_key, after.to_bytes()));
        let mut others = Vec::new();
        if let Some((club, old, new)) = pending.next.tournament.mended_member(&before.tournament).filter(|_| may_mend) {
            // Whoever had the member's old address must be left with no game in the club.
            for other in club::tournaments_of(app, club).await? {
                let (id, new) = (other.tournament.id, new.clone());
                if id != lock.id && other.tournament.entrants.iter().any(|entrant| entrant.place.id == old) {
                    let reseat = move |tournament: &mut Tournament, at: Moment| Ok(tournament.reseat(old, new, at.now));
                    pending.writes.extend(PendingTournament::decide(app, other, reseat).await?.into_write());
                    others.push(id);
                }
            }
        }
        Ok(lock.commit(pending).await?.map(|_| (after, others)))
    })
    .await?;
    // The command stands even if settling fails, and the background job does what is left.
    let _ = lock.settle().await;
    drop(lock);
    for id in others {
        let _ = WriteLock::take(app, id).await.settle().await;
    }
    Ok(after)
}

/// Checks what the tournament cannot know by itself: how a game has ended, and what its club has laid down.
async fn check_against_others(
    app: &App,
    tournament: &Tournament,
    grant: TournamentGrant,
    command: &TournamentCommand,
) -> Result<(), Refusal> {
    if !tournament.viewer(grant).is_ok_and(TournamentViewer::organises) {
        return Ok(());
    }
    let resumed = match *command {
        TournamentCommand::Reinstate { game, .. } => tournament.numbered_game(game)?,
        TournamentCommand::UndoRuling { game } if tournament.was_ended_by_ruling(tournament.numbered_game(game)?) => {
            tournament.numbered_game(game)?
        }
        _ => return club::check_allows(app, tournament, command).await,
    };
    let game = &app.load(tournament.pairings[resumed].game).await?.game;
    let why = match game.end {
        _ if game.can_resume() => return Ok(()),
        Some(_) => phrase!("reinstate-played-out"),
        None => phrase!("reinstate-running"),
    };
    Err(Code::NotAllowed.because(why))
}

/// Deletes a tournament at once, which is allowed only before its start. After it, the players are given notice.
pub async fn delete(app: &App, grant: TournamentGrant) -> Result<(), Refusal> {
    app.admit().await?;
    let lock = WriteLock::take(app, grant.tournament).await;
    let check = move |tournament: &mut Tournament, _| match (tournament.viewer(grant)?, tournament.status()) {
        (TournamentViewer::Organiser, Status::Open) => Ok(Vec::new()),
        (TournamentViewer::Organiser, _) => Err(Code::NotAllowed.because(phrase!("tournament-no-deleting"))),
        (TournamentViewer::CoOrganiser(_), _) => Err(Code::NotAllowed.because(phrase!("official-needs-organiser"))),
        _ => Err(Code::NotAllowed.because(phrase!("tournament-needs-organiser"))),
    };
    retry_on_conflict(|| async {
        let mut pending = PendingTournament::decide(app, load(app, lock.id).await?, check).await?;
        pending.writes.push(TournamentWrite::Delete(lock.id.to_string()).into());
        Ok(lock.commit(pending).await?.map(drop))
    })
    .await
}

/// Loads a tournament for the server's own work. No link is checked.
pub async fn by_id(app: &App, id: Uuid) -> Result<Option<Arc<CachedTournament>>, Refusal> {
    Refusal::unless_gone(load(app, id).await)
}

/// Notes how the latest mail to an address fared, if the reader still has that address.
pub async fn note_delivery(
    app: &App,
    id: Uuid,
    reader: Reader,
    to: Address,
    failure: Option<DeliveryFailure>,
) -> Result<(), Refusal> {
    let note = move |tournament: &mut Tournament, _| {
        tournament.place_mut(reader).into_iter().for_each(|place| place.note_delivery(&to, failure.clone()));
    };
    Refusal::unless_gone(WriteLock::take(app, id).await.change(note).await).map(drop)
}
