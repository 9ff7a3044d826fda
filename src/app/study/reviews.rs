//! An engine's review of a finished game. It is asked for once, made in the background, and kept.

use crate::records::commands;

use crate::app::files::exports;
use crate::app::games::Visit;
use crate::app::limits::{Client, Rate};
use crate::app::shared::work::{Priority, on_own_thread};
use crate::app::{App, games, unavailable};
use crate::domain::game::Grant;
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::engine::review::{Analyst, Finding, MATE};
use crate::records::{Annotation, pgn};
use crate::rules::Style;
use crate::store::format::{game, review as stored};
use crate::store::{ReviewRow, StudyWrite};
use crate::text::phrase;

/// How many reviews keep their analyst while others have their turns. Each holds up to 9 MiB.
const KEPT_ANALYSTS: usize = 3;
const MAX_WAITING: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewStatus {
    None,
    Running,
    Done,
}

pub struct Review {
    pub visit: Visit,
    pub status: ReviewStatus,
    /// A finding for each move reviewed so far.
    pub findings: Vec<Finding>,
    /// How many moves wait for their check, once the first pass is over.
    pub unchecked: Option<usize>,
    /// The engine that has made it, or several with commas between them.
    pub engine: Option<String>,
    /// Whether it names no inaccuracies.
    pub is_cautious: bool,
}

/// The analysts of the latest reviews that had a turn, by their games' keys.
#[derive(Default)]
pub(in crate::app) struct Analysts(Vec<(i64, Analyst)>);

async fn finished_game(app: &App, grant: Grant) -> Result<Visit, Refusal> {
    let visit = games::open(app, grant).await?;
    if visit.cached.game.end.is_none() {
        return Err(Code::NotAllowed.because(phrase!("review-too-early")));
    }
    Ok(visit)
}

pub async fn open(app: &App, grant: Grant) -> Result<Review, Refusal> {
    let visit = finished_game(app, grant).await?;
    let row = app.store.review(game::key(grant.game)).await.map_err(unavailable)?;
    let made = stored::read(row.as_ref().map_or("", |row| &row.opinions)).map_err(unavailable)?;
    let history = &visit.cached.game.history;
    Ok(Review {
        status: match row {
            None => ReviewStatus::None,
            Some(row) if row.turn_at.is_some() => ReviewStatus::Running,
            Some(_) => ReviewStatus::Done,
        },
        findings: made.findings(history),
        unchecked: made.unchecked(history),
        is_cautious: made.is_cautious(),
        engine: (!made.engines.is_empty()).then(|| made.engines.join(", ")),
        visit,
    })
}

/// Asks for a game's review. Asking again changes nothing.
pub async fn ask(app: &App, client: Client, grant: Grant) -> Result<Review, Refusal> {
    if open(app, grant).await?.status == ReviewStatus::None {
        app.limits.spend(client, Rate::NewGames)?;
        let (tag, now) = (app.pseudonym_of(client).0, app.now().as_millisecond());
        if app.store.reviews_waiting_for(&tag).await.map_err(unavailable)? >= MAX_WAITING {
            let why = phrase!("review-too-many", most = MAX_WAITING as usize);
            return Err(Code::RateLimited.because(why).with(Detail::RetryAfter(std::time::Duration::from_secs(30))));
        }
        let row = ReviewRow {
            game: game::key(grant.game),
            client: Some(tag.into()),
            asked_at: now,
            turn_at: Some(now),
            opinions: String::new(),
        };
        app.store.write(StudyWrite::AskForReview(row).into()).await.map_err(unavailable)?;
        app.wakeups.review_due.notify_one();
    }
    open(app, grant).await
}

/// Takes the next review one step further. Returns false if none is waiting, or other replicas have them all.
pub(in crate::app) async fn take_turn(app: &App, Analysts(analysts): &mut Analysts) -> Result<bool, Refusal> {
    for key in app.store.next_reviews(8).await.map_err(unavailable)? {
        let Some(_lock) = app.store.try_lock_work("review", &key.to_be_bytes()).await else { continue };
        let row = app.store.review(key).await.map_err(unavailable)?.filter(|row| row.turn_at.is_some());
        // A game that cannot be read holds up no other.
        let Some((row, cached)) = row.zip(app.load_by_key(key).await.ok().flatten()) else { continue };
        // The game was reinstated just as its review was asked for.
        if cached.game.end.is_none() {
            app.store.write(StudyWrite::DeleteReview(key).into()).await.map_err(unavailable)?;
            continue;
        }
        let mut review = stored::read(&row.opinions).unwrap_or_default();
        let kept = analysts.extract_if(.., |&mut (game, _)| game == key).next();
        let mut analyst = kept.map_or_else(|| Analyst::new(app.engines.clone()), |(_, analyst)| analyst);
        let think = move || {
            review.advance(&cached.game.history, &mut analyst);
            (stored::write(&review), review.is_done(&cached.game.history), analyst)
        };
        let (opinions, is_done, analyst) = on_own_thread(Priority::Lowest, think).await?;
        analysts.extend((!is_done).then_some((key, analyst)));
        analysts.drain(..analysts.len().saturating_sub(KEPT_ANALYSTS));
        let row = ReviewRow { opinions, turn_at: Some(app.now().as_millisecond()), ..row };
        return app
            .store
            .write(StudyWrite::AdvanceReview { row, is_done }.into())
            .await
            .map(|()| true)
            .map_err(unavailable);
    }
    Ok(false)
}

/// The game's record, with each move's score and time, and for a fault its mark and the better line.
pub async fn pgn(app: &App, review: &Review, style: Style) -> Result<(String, String), Refusal> {
    let mut record = exports::record(app, &review.visit).await?;
    let game = &review.visit.cached.game;
    let mut added = Vec::new();
    for (index, finding) in review.findings.iter().enumerate() {
        // Programs read `#` as a mate in so many moves, which is not known, so a won position gets a large score.
        let score = format!("[%eval {:.2}]", f64::from(finding.score.clamp(1 - MATE, MATE - 1)) / 100.0);
        let seconds = game.time_taken(index).and_then(|time| time.as_secs().try_into().ok());
        let time = seconds.map(|seconds| format!(" {}", commands::elapsed_command(seconds)));
        let mut notes: Vec<_> = finding.fault.map(|fault| Annotation::Mark(fault.mark())).into_iter().collect();
        notes.push(Annotation::Comment(score + &time.unwrap_or_default()));
        if finding.fault.is_some() && !finding.best_line.is_empty() {
            let moves = finding.best_line.iter().map(|&best| Annotation::Move(Some(best)));
            notes.extend([Annotation::Open].into_iter().chain(moves).chain([Annotation::Close]));
        }
        added.push((index + 1, notes));
    }
    // Our marks and scores come before the record's own notes, and our lines after them.
    let own = std::mem::take(&mut record.annotations.items);
    let ours = added.into_iter().flat_map(|(ply, notes)| notes.into_iter().map(move |note| (ply, note)));
    let (variations, first): (Vec<_>, Vec<_>) =
        ours.partition(|(_, note)| !matches!(note, Annotation::Mark(_) | Annotation::Comment(_)));
    record.annotations.items = first.into_iter().chain(own).chain(variations).collect();
    record.annotations.items.sort_by_key(|&(ply, _)| ply);
    app.run_blocking(move || (pgn::write(&record, style), record.file_stem())).await
}
