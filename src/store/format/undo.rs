//! The edits of a notebook or a repertoire that can be undone, as JSON, the latest last. An empty text is none.
//!
//! Each step holds the stretch of the stored tree's text that its edit replaced. So any kind of edit can be undone, and
//! a small one takes little room.

use serde::{Deserialize, Serialize};

use super::Unreadable;

pub const MOST_STEPS: usize = 100;
/// The oldest steps go when all take more than this. The latest always stays.
const MOST_BYTES: usize = 2 << 20;

/// What an edit has changed in its seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatEdit {
    /// The conditional lines in coordinates, which belong to the game's position at that revision.
    Lines {
        position_revision: u32,
        before: Vec<Vec<String>>,
        after: Vec<Vec<String>>,
    },
    Notes {
        before: String,
        after: String,
    },
}

#[derive(Serialize, Deserialize)]
struct Step {
    /// The bytes `start..end` of the text after the edit were `replaced` before it.
    start: usize,
    end: usize,
    replaced: String,
    /// False if the edit only stored what already showed, such as the game's moves. It is then undone with the one before.
    shows: bool,
    seat: Option<SeatEdit>,
}

pub struct UndoLog(Vec<Step>);

impl UndoLog {
    pub fn read(json: &str) -> Result<Self, Unreadable> {
        let steps = if json.is_empty() { Ok(Vec::new()) } else { serde_json::from_str(json) };
        steps.map(Self).map_err(|_| Unreadable::new("list of edits", "it is damaged"))
    }

    pub fn write(&self) -> String {
        let is_useful = self.0.iter().any(|step| step.shows);
        is_useful.then(|| serde_json::to_string(&self.0).ok()).flatten().unwrap_or_default()
    }

    /// Notes an edit that has turned one text into another.
    pub fn note(&mut self, before: &str, after: &str, shows: bool, seat: Option<SeatEdit>) {
        let shows = shows || seat.is_some();
        if before == after && !shows {
            return;
        }
        let is_same = |(old, new): &(char, char)| old == new;
        let width = |(same, _): (char, char)| same.len_utf8();
        let start: usize = before.chars().zip(after.chars()).take_while(is_same).map(width).sum();
        let tail: usize =
            before[start..].chars().rev().zip(after[start..].chars().rev()).take_while(is_same).map(width).sum();
        let replaced = before[start..before.len() - tail].into();
        self.0.push(Step { start, end: after.len() - tail, replaced, shows, seat });

        let mut bytes = 0;
        let fits = |step: &&Step| {
            bytes += step.replaced.len() + step.seat.as_ref().map_or(0, SeatEdit::size);
            bytes <= MOST_BYTES
        };
        let kept = self.0.iter().rev().take(MOST_STEPS).take_while(fits).count().max(1);
        self.0.drain(..self.0.len() - kept);
    }

    /// Takes the latest edit back out of a text. Returns what it changed in its seat, or `None` if no edit is left.
    pub fn undo(&mut self, text: &mut String) -> Option<Option<SeatEdit>> {
        loop {
            let step = self.0.pop()?;
            text.get(step.start..step.end)?;
            text.replace_range(step.start..step.end, &step.replaced);
            if step.shows {
                return Some(step.seat);
            }
        }
    }
}

impl SeatEdit {
    fn size(&self) -> usize {
        match self {
            Self::Lines { before, after, .. } => before.iter().chain(after).flatten().map(|it| it.len() + 3).sum(),
            Self::Notes { before, after } => before.len() + after.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_series_of_edits_is_undone_in_reverse() {
        let mut dice = fastrand::Rng::with_seed(1);
        let mut random =
            || (0..dice.usize(..6)).map(|_| ['a', 'b', 'é', '歩', '\n'][dice.usize(..5)]).collect::<String>();
        let texts: Vec<_> = (0..MOST_STEPS + 20).map(|_| random()).collect();
        let mut json = String::new();
        for pair in texts.windows(2) {
            let mut log = UndoLog::read(&json).unwrap();
            log.note(&pair[0], &pair[1], true, None);
            json = log.write();
        }
        let (mut log, mut text) = (UndoLog::read(&json).unwrap(), texts.last().unwrap().clone());
        for earlier in texts.iter().rev().skip(1).take(MOST_STEPS) {
            assert_eq!((log.undo(&mut text), &text), (Some(None), earlier));
        }
        assert_eq!((log.undo(&mut text), log.write()), (None, String::new()));
    }

    #[test]
    fn an_edit_that_does_not_show_is_no_step_of_its_own() {
        let (mut log, mut text) = (UndoLog::read("").unwrap(), "abc".to_owned());
        log.note("a", "ab", true, None);
        log.note("ab", "abc", false, None);
        assert_eq!((log.undo(&mut text), &*text), (Some(None), "a"));
    }
}
