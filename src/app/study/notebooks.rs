//! Opening and changing a seat's notebook. The work on its tree runs away from the request threads.

use crate::text::EncodingHints;
use std::sync::Arc;

use crate::app::files::exports;
use crate::app::games::Visit;
use crate::app::limits::{Client, Rate};
use crate::app::shared::positions;
use crate::app::shared::retry::retry_on_conflict;
use crate::app::shared::work::Presence;
use crate::app::{App, CachedGame, games, unavailable};
use crate::domain::game::{Action, Game, Grant, Preparation, Viewer};
use crate::domain::notebook::{Edit, Notebook};
use crate::domain::refusal::{Code, Refusal};
use crate::records::{File, Hints, Record, pgn, variations};
use crate::rules;
use crate::rules::tree::Tree;
use crate::rules::{History, Move, Side, Style};
use crate::store::format::{game, notebook as stored};
use crate::store::{NotebookRow, StoreError, StudyWrite};
use crate::text::{Phrase, phrase};

const MAX_WARNINGS: usize = 20;

pub struct OpenNotebook {
    pub cached: Arc<CachedGame>,
    pub side: Side,
    /// The notebook's version, which is 0 until the first edit.
    pub version: i64,
    pub notebook: Notebook,
    pub stored_bytes: usize,
}

impl OpenNotebook {
    pub fn game(&self) -> &Game {
        &self.cached.game
    }

    /// The game before its first move.
    pub fn start(&self) -> History {
        self.game().history.at_start()
    }

    fn visit(&self) -> Visit {
        Visit { cached: self.cached.clone(), viewer: Viewer::Spectator }
    }
}

pub async fn open(app: &App, grant: Grant) -> Result<OpenNotebook, Refusal> {
    let (cached, side) = games::open_as_player(app, grant).await?;
    app.admit().await?;
    let row = app.store.notebook(game::key(grant.game), side.id()).await.map_err(unavailable)?;
    // An imported game's notebook starts with what its file held.
    let is_imported =
        cached.game.creator.is_none() && cached.game.stamps.first().is_some_and(|stamp| stamp.at.is_none());
    let visit = Visit { cached: cached.clone(), viewer: Viewer::Spectator };
    let file = if row.is_none() && is_imported { Some(exports::record(app, &visit).await?) } else { None };
    let read = move || {
        let tree = match (&row, file) {
            (Some(row), _) => stored::read(&row.tree).map_err(unavailable)?,
            (None, file) => file.map(|record| variations::to_tree(&record).0).unwrap_or_default(),
        };
        let notebook = Notebook::new(tree, &cached.game, side);
        let (version, stored_bytes) = row.map_or((0, 0), |row| (row.version, row.tree.len()));
        Ok(OpenNotebook { cached, side, version, notebook, stored_bytes })
    };
    app.run_blocking(read).await?
}

/// Applies a change to the latest version. With `expected`, any other version is refused.
async fn change<T: Send + 'static>(
    app: &App,
    grant: Grant,
    expected: Option<i64>,
    decide: impl Fn(&mut OpenNotebook) -> Result<T, Refusal> + Clone + Send + 'static,
) -> Result<(OpenNotebook, T), Refusal> {
    retry_on_conflict(|| async {
        let mut opened = open(app, grant).await?;
        if expected.is_some_and(|expected| expected != opened.version) {
            return Err(Code::Stale.because(phrase!("notebook-stale")));
        }
        // Any write shows that the link is not lost, and takes the place.
        let is_noticed = opened.game().reissue_notice.is_some_and(|notice| notice.side == opened.side);
        if is_noticed || opened.game().would_take(grant) {
            app.change(grant.game, |game, at| game.come(grant, at).map(|_| Vec::new())).await?;
            opened = open(app, grant).await?;
        }
        let decide = decide.clone();
        let work = move || {
            let outcome = decide(&mut opened)?;
            opened.notebook.check_size()?;
            opened.version += 1;
            Ok::<_, Refusal>((stored::write(&opened.notebook.tree), opened, outcome))
        };
        let (tree, opened, outcome) = app.run_blocking(work).await??;
        app.count_stored(tree.len().saturating_sub(opened.stored_bytes))?;
        let row =
            NotebookRow { game: game::key(grant.game), side: opened.side.id().into(), version: opened.version, tree };
        let place = &opened.game().seat(opened.side).place;
        match app.store.write(StudyWrite::StoreNotebook(row, (place.id.0, place.version())).into()).await {
            Ok(()) => Ok(Some((opened, outcome))),
            Err(StoreError::Conflict) => Ok(None),
            Err(error) => Err(unavailable(error)),
        }
    })
    .await
}

fn read_line(opened: &OpenNotebook, moves: &[String]) -> Result<Vec<Move>, Refusal> {
    Ok(positions::play_on(opened.start(), moves)?.plies().iter().map(|ply| ply.played).collect())
}

/// Edits the notebook at a line. `moves` is the line from the game's start, as typed, and is returned as it was read.
pub async fn edit(
    app: &App,
    grant: Grant,
    moves: Vec<String>,
    edit: Edit,
    expected: Option<i64>,
) -> Result<(OpenNotebook, Vec<Move>), Refusal> {
    let decide = move |opened: &mut OpenNotebook| {
        let line = read_line(opened, &moves)?;
        opened.notebook.edit(&line, &edit).map(|()| line)
    };
    change(app, grant, expected, decide).await
}

/// Turns a line into conditional moves.
/// With `is_armed` false, it ends every conditional line that goes through this line's last move.
pub async fn arm(
    app: &App,
    grant: Grant,
    moves: Vec<String>,
    is_armed: bool,
    expected: Option<i64>,
) -> Result<OpenNotebook, Refusal> {
    let before = open(app, grant).await?;
    if expected.is_some_and(|expected| expected != before.version) {
        return Err(Code::Stale.because(phrase!("notebook-stale")));
    }
    let (game, line) = (before.game(), read_line(&before, &moves)?);
    let played: Vec<_> = game.history.plies().iter().map(|ply| ply.played).collect();
    let rest =
        line.strip_prefix(&played[..]).ok_or_else(|| Refusal::invalid("moves", phrase!("notebook-line-passed")))?;
    let typed = |line: &[Move]| line.iter().map(Move::to_string).collect();
    let preparation = match is_armed {
        true => Preparation::Add(typed(rest)),
        // The conditional answers that come before the line's last move stay.
        false => {
            let cut = |armed: &Vec<Move>| {
                if armed.starts_with(rest) { rest.len().saturating_sub(1) / 2 * 2 } else { armed.len() }
            };
            let mut kept: Vec<_> = game
                .seat(before.side)
                .lines
                .iter()
                .map(|armed| &armed[..cut(armed)])
                .filter(|kept| !kept.is_empty())
                .collect();
            kept.sort();
            kept.dedup();
            Preparation::Replace(kept.into_iter().map(typed).collect())
        }
    };
    let action = Action::Prepare(preparation);
    // The conditional moves are tried on a copy of the game first, so that a refusal leaves the notebook as it was. The
    // line stays in the notebook once they are gone.
    game.after(|game| game.act(grant, &action, None, app.moment()))?;
    edit(app, grant, moves, Edit::Add(None), None).await?;
    games::act(app, grant, &action, Some(game.revision)).await?;
    open(app, grant).await
}

/// Adds every game of a file to the notebook, or none. Returns the notebook, and warnings about the file.
pub async fn add_file(
    app: &App,
    client: Client,
    grant: Grant,
    bytes: Vec<u8>,
    encoding: EncodingHints,
) -> Result<(OpenNotebook, Vec<Phrase>), Refusal> {
    let (cached, side) = games::open_as_player(app, grant).await?;
    for _ in 0..=bytes.len() >> 17 {
        app.limits.spend(client, Rate::NewGames)?;
    }
    let presence = Presence::watch();
    app.admit().await?;
    let read = move || {
        presence.check()?;
        let unreadable = |why| Code::UnreadableRecord.because(why);
        let variant = rules::variant(Some(cached.game.history.info().id)).ok();
        let hints = Hints { variant, encoding, is_analysis: true };
        let file = File::open(&bytes, hints).map_err(unreadable)?;
        let mut added = Notebook::new(Tree::default(), &cached.game, side);
        let (mut warnings, mut count) = (Vec::from_iter(file.doubt.clone()), 0_usize);
        for entry in file.games() {
            presence.check()?;
            let (record, said) = entry.game.as_ref().map_err(|why| unreadable(entry.located(why)))?;
            let has_gap =
                added.add_record(&cached.game, record).map_err(|refusal| unreadable(entry.located(&refusal.why)))?;
            let gap = has_gap.then(|| phrase!("notebook-null-move"));
            let own = said.iter().filter(|&why| Some(why) != file.doubt.as_ref()).chain(&gap);
            warnings.extend(own.map(|why| entry.located(why)).take(MAX_WARNINGS.saturating_sub(warnings.len())));
            count += 1;
            if count.is_multiple_of(64) {
                added.check_size()?;
            }
        }
        if count == 0 { Err(unreadable(file.nothing_found())) } else { Ok((Arc::new(added.tree), warnings)) }
    };
    let (tree, warnings) = app.run_blocking(read).await??;
    let merge = move |opened: &mut OpenNotebook| {
        opened.notebook.tree.merge(Tree::ROOT, &tree, Tree::ROOT);
        Ok(())
    };
    Ok((change(app, grant, None, merge).await?.0, warnings))
}

/// The notebook as PGN, and a name for the file.
pub async fn pgn(app: &App, grant: Grant, style: Style) -> Result<(String, String), Refusal> {
    let opened = open(app, grant).await?;
    let of_game = exports::record(app, &opened.visit()).await?;
    app.run_blocking(move || {
        let record = variations::to_record(&opened.notebook.tree, &opened.start(), of_game.annotations.tags);
        let is_whole_game = record.history.plies().len() == of_game.history.plies().len();
        let record = Record { outcome: if is_whole_game { of_game.outcome } else { record.outcome }, ..record };
        (pgn::write(&record, style), format!("{}-notebook", record.file_stem()))
    })
    .await
}
