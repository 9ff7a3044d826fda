//! Bringing a tournament and its games into step. They never share a commit, so each side stores what it owes the
//! other, and any of these steps can be repeated after a crash.

use std::sync::Arc;

use futures_util::future::join_all;
use jiff::{SignedDuration, Timestamp};

use super::commit::{CachedTournament, PendingTournament, WriteLock, load};
use crate::app::shared::removal;
use crate::app::shared::retry::retry_on_conflict;
use crate::app::{App, unavailable};
use crate::domain::refusal::Refusal;
use crate::domain::topic::TopicKind;
use crate::domain::tournament::{Tournament, TournamentRole};
use crate::store::{StoreError, TournamentWrite};

/// How many games are changed together, and so share a commit.
const BATCH: usize = 64;
const REPORTS_AT_ONCE: i64 = 512;
const DUE_AT_ONCE: i64 = 256;
/// How many passes one settling makes. An instruction to a game brings a report, which may bring another instruction.
/// The background job does whatever is left.
const PASSES: usize = 3;

impl WriteLock<'_> {
    /// Brings the tournament and its games into step, and returns the tournament as it then stands.
    pub async fn settle(&self) -> Result<Arc<CachedTournament>, Refusal> {
        for _ in 1..PASSES {
            let cached = retry_on_conflict(|| self.pass()).await?;
            if cached.tournament.pairings.iter().all(|pairing| !pairing.is_behind) {
                return Ok(cached);
            }
        }
        retry_on_conflict(|| self.pass()).await
    }

    /// Deletes the tournament if its notice has run out, and else settles it.
    async fn catch_up(&self) -> Result<(), Refusal> {
        let (app, topic) = (self.app, TopicKind::Tournament.with(self.id));
        let before = load(app, self.id).await?;
        if before.tournament.delete_at.is_none_or(|at| app.now() < at) {
            return self.settle().await.map(drop);
        }
        let mut pending = PendingTournament::decide(app, before, |_, _| Ok(Vec::new())).await?;
        pending.writes.extend(removal::writes(app, topic).await?);
        match self.commit(pending).await? {
            Some(_) => removal::finish(app, topic).await,
            None => Ok(()),
        }
    }

    async fn pass(&self) -> Result<Option<Arc<CachedTournament>>, Refusal> {
        let app = self.app;
        let before = load(app, self.id).await?;
        instruct(app, &before.tournament).await?;
        let rows = app.store.reports_for(&self.id.to_string(), REPORTS_AT_ONCE).await.map_err(unavailable)?;
        if rows.is_empty()
            && !before.is_misfiled()
            && before.tournament.due_at().is_none_or(|due_at| app.now() < due_at)
        {
            return Ok(Some(before));
        }
        // A row can be read a moment before the cache has the game that goes with it.
        app.store.wait_for_writer().await.map_err(unavailable)?;
        let mut reports = Vec::new();
        for row in &rows {
            reports.extend(app.load_since(row.game, row.version).await?.and_then(|cached| cached.game.report()));
        }
        let mut pending = PendingTournament::decide(app, before, move |tournament, at| {
            tournament.pairings.iter_mut().for_each(|pairing| pairing.is_behind = false);
            let mut bulletins: Vec<_> = reports.iter().flat_map(|report| tournament.take_report(report, at)).collect();
            bulletins.extend(tournament.advance(at));
            Ok(bulletins)
        })
        .await?;
        pending.writes.extend((!rows.is_empty()).then_some(TournamentWrite::FinishReports(rows).into()));
        self.commit(pending).await
    }
}

/// Gives each game the instruction that it has not yet followed.
async fn instruct(app: &App, tournament: &Tournament) -> Result<(), Refusal> {
    let behind: Vec<_> = tournament.pairings.iter().enumerate().filter(|(_, pairing)| pairing.is_behind).collect();
    let link = app.links.tournament(tournament.grant(TournamentRole::Spectator));
    for batch in behind.chunks(BATCH) {
        let mut changes = Vec::new();
        for &(index, pairing) in batch {
            let instruction = tournament.instruction(index, &link);
            changes.push(app.change(pairing.game, move |game, at| game.follow(&instruction, at)));
        }
        for changed in join_all(changes).await {
            Refusal::unless_gone(changed)?;
        }
    }
    Ok(())
}

/// Settles the tournaments that are due, and says when to look again.
pub async fn catch_up_due(app: &App) -> Result<Option<Timestamp>, StoreError> {
    let now = app.now();
    let mut next = Vec::new();
    for (id, due_at) in app.store.due_tournaments(DUE_AT_ONCE).await? {
        let (Ok(id), Ok(due_at)) = (id.parse::<uuid::Uuid>(), Timestamp::from_millisecond(due_at)) else { continue };
        if now < due_at {
            next.push(due_at);
            break;
        }
        let wait = match app.store.try_lock_work("tournament", id.as_bytes()).await {
            // Another replica holds the lock. Look again soon, in case it dies.
            None => 1,
            Some(_lock) if WriteLock::take(app, id).await.catch_up().await.is_ok() => 0,
            // The cause of the failure is in the log. The other tournaments go on meanwhile.
            Some(_) => 30,
        };
        next.push(now + SignedDuration::from_secs(wait));
    }
    Ok(next.into_iter().min())
}
