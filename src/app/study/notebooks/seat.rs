//! The edits that reach beyond the notebook into its seat: conditional moves and notes. And undoing, which puts them back.

use super::{OpenNotebook, change, open, stored};
use crate::app::{App, games, unavailable};
use crate::domain::game::{Action, Game, Grant, Preparation, SeatPatch};
use crate::domain::notebook::{Edit, Notebook};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Move;
use crate::store::format::undo::{SeatBefore, UndoLog};
use crate::text::phrase;

fn typed(line: &[Move]) -> Vec<String> {
    line.iter().map(Move::to_string).collect()
}

/// The lines without those that go through the last move of `ended`. The answers that come before that move stay.
fn without(lines: &[Vec<Move>], ended: &[Move]) -> Vec<Vec<String>> {
    let length =
        |line: &[Move]| if line.starts_with(ended) { ended.len().saturating_sub(1) / 2 * 2 } else { line.len() };
    let mut kept: Vec<_> = lines.iter().map(|line| &line[..length(line)]).filter(|kept| !kept.is_empty()).collect();
    kept.sort();
    kept.dedup();
    kept.into_iter().map(typed).collect()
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
    before.check_version(expected)?;
    let (game, line) = (before.game(), before.read_line(&moves)?);
    let rest = line.strip_prefix(&game.history.moves()[..]);
    let rest = rest.ok_or_else(|| Refusal::invalid("moves", phrase!("notebook-line-passed")))?;
    let armed = &game.seat(before.side).lines;
    let action = Action::Prepare(if is_armed {
        Preparation::Add(typed(rest))
    } else {
        Preparation::Replace(without(armed, rest))
    });
    // The conditional moves are tried on a copy of the game first, so that a refusal leaves the notebook as it was. The
    // line stays in the notebook once they are gone.
    let (after, _) = game.after(|game| game.act(grant, &action, None, app.moment()))?;
    let lines = armed.iter().map(|line| typed(line)).collect();
    let seat = (after.seat(before.side).lines != *armed)
        .then_some(SeatBefore::Lines { position_revision: game.position_revision, lines });
    let add =
        move |opened: &mut OpenNotebook| opened.edit(seat.clone(), |notebook| notebook.edit(&line, &Edit::Add(None)));
    change(app, grant, None, add).await?;
    games::act(app, grant, &action, Some(game.revision)).await?;
    open(app, grant).await
}

async fn store_notes(app: &App, grant: Grant, notes: &str) -> Result<(), Refusal> {
    let patch = SeatPatch::default().with_notes(Some(notes))?;
    app.change(grant.game, |game, at| game.change_seat(grant, patch.clone(), at)).await.map(drop)
}

/// Replaces the seat's notes on the whole game.
pub async fn write_notes(app: &App, grant: Grant, notes: &str) -> Result<OpenNotebook, Refusal> {
    let wanted = SeatPatch::default().with_notes(Some(notes))?.notes.flatten();
    let note = move |opened: &mut OpenNotebook| {
        let earlier = &opened.game().seat(opened.side).notes;
        let seat = SeatBefore::Notes(earlier.as_ref().map_or("", |notes| notes.as_str()).into());
        opened.edit((*earlier != wanted).then_some(seat), |_| Ok(()))
    };
    change(app, grant, None, note).await?;
    store_notes(app, grant, notes).await?;
    open(app, grant).await
}

/// Takes back the latest edit that has not been taken back yet. Conditional moves come back only while the game still
/// stands where it stood, and a move that has been played stays played.
pub async fn undo(app: &App, grant: Grant, expected: Option<i64>) -> Result<OpenNotebook, Refusal> {
    let step_back = |opened: &mut OpenNotebook| {
        let mut log = UndoLog::read(&opened.undo).map_err(unavailable)?;
        let seat = log.undo(&mut opened.text).ok_or_else(|| Code::NotAllowed.because(phrase!("undo-nothing")))?;
        opened.undo = log.write();
        opened.notebook = Notebook::new(stored::read(&opened.text).map_err(unavailable)?, opened.game(), opened.side);
        Ok(seat)
    };
    match change(app, grant, expected, step_back).await? {
        (opened, None) => return Ok(opened),
        (_, Some(SeatBefore::Notes(notes))) => store_notes(app, grant, &notes).await?,
        (_, Some(SeatBefore::Lines { position_revision, lines })) => {
            let action = Action::Prepare(Preparation::Replace(lines));
            let restore = |game: &mut Game, at| match game.position_revision == position_revision && game.end.is_none()
            {
                true => game.act(grant, &action, None, at),
                false => Ok(Vec::new()),
            };
            app.change(grant.game, restore).await?;
        }
    }
    open(app, grant).await
}
