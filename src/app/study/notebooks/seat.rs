//! The edits that reach beyond the notebook into its seat: conditional moves and notes. And undoing, which puts them back.

use super::{OpenNotebook, change, open, stored};
use crate::app::{App, games, unavailable};
use crate::domain::game::{Action, Game, Grant, Preparation, Seat, SeatPatch};
use crate::domain::names::Comment;
use crate::domain::notebook::{Edit, Notebook, keeping_unseen};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Move;
use crate::store::format::undo::{SeatEdit, UndoLog};
use crate::text::phrase;

fn typed(line: &[Move]) -> Vec<String> {
    line.iter().map(Move::to_string).collect()
}

fn armed_lines(seat: &Seat) -> Vec<Vec<String>> {
    seat.lines.iter().map(|line| typed(line)).collect()
}

fn notes(seat: &Seat) -> &str {
    seat.notes.as_ref().map_or("", Comment::as_str)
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
    let opened = open(app, grant).await?;
    opened.check_version(expected)?;
    let (game, line) = (opened.game(), opened.read_line(&moves)?);
    let rest = line.strip_prefix(&game.history.moves()[..]);
    let rest = rest.ok_or_else(|| Refusal::invalid("moves", phrase!("notebook-line-passed")))?;
    let armed = &game.seat(opened.side).lines;
    let action = Action::Prepare(if is_armed {
        Preparation::Add(typed(rest))
    } else {
        Preparation::Replace(without(armed, rest))
    });
    // The conditional moves are tried on a copy of the game first, so that a refusal leaves the notebook as it was. The
    // line stays in the notebook once they are gone.
    let (tried, _) = game.after(|game| game.act(grant, &action, None, app.moment()))?;
    let [before, after] = [game, &tried].map(|game| armed_lines(game.seat(opened.side)));
    let seat =
        (before != after).then_some(SeatEdit::Lines { position_revision: game.position_revision, before, after });
    let add =
        move |opened: &mut OpenNotebook| opened.edit(seat.clone(), |notebook| notebook.edit(&line, &Edit::Add(None)));
    change(app, grant, None, add).await?;
    games::act(app, grant, &action, Some(game.revision)).await?;
    open(app, grant).await
}

/// Replaces the seat's notes on the whole game. If they are no longer those that the writer has `seen`, both are kept.
pub async fn write_notes(app: &App, grant: Grant, seen: &str, new: &str) -> Result<OpenNotebook, Refusal> {
    let read = |text| Comment::parse_notes(text).map_err(|why| Refusal::invalid("notes", why));
    let (seen, new) = (read(seen)?, read(new)?);
    let note = move |opened: &mut OpenNotebook| {
        let before = notes(opened.game().seat(opened.side)).to_owned();
        let [seen, new] = [&seen, &new].map(|text| text.as_ref().map_or("", Comment::as_str));
        let after = keeping_unseen(&before, seen, new, "\n\n");
        let patch = SeatPatch::default().with_notes(Some(&after))?;
        opened.edit((before != after).then_some(SeatEdit::Notes { before, after }), |_| Ok(patch))
    };
    let (_, patch) = change(app, grant, None, note).await?;
    app.change(grant.game, |game, at| game.change_seat(grant, patch.clone(), at)).await?;
    open(app, grant).await
}

/// Takes back the latest edit that has not been taken back yet. Its part in the seat is taken back only if that is still
/// as the edit left it, so nothing newer is lost. A move that has been played stays played.
pub async fn undo(app: &App, grant: Grant, expected: Option<i64>) -> Result<OpenNotebook, Refusal> {
    let step_back = |opened: &mut OpenNotebook| {
        let mut log = UndoLog::read(&opened.undo).map_err(unavailable)?;
        let seat = log.undo(&mut opened.text).ok_or_else(|| Code::NotAllowed.because(phrase!("undo-nothing")))?;
        opened.undo = log.write();
        opened.notebook = Notebook::new(stored::read(&opened.text).map_err(unavailable)?, opened.game(), opened.side);
        Ok(seat)
    };
    let (opened, edit) = change(app, grant, expected, step_back).await?;
    let Some(edit) = edit else { return Ok(opened) };
    let restore = |game: &mut Game, at| match &edit {
        SeatEdit::Notes { before, after } if notes(game.seat(opened.side)) == after => {
            game.change_seat(grant, SeatPatch::default().with_notes(Some(before))?, at)
        }
        SeatEdit::Lines { position_revision, before, after }
            if game.position_revision == *position_revision
                && game.end.is_none()
                && armed_lines(game.seat(opened.side)) == *after =>
        {
            game.act(grant, &Action::Prepare(Preparation::Replace(before.clone())), None, at)
        }
        _ => Ok(Vec::new()),
    };
    app.change(grant.game, restore).await?;
    open(app, grant).await
}
