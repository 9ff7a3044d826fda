//! A record's result, set against what its board shows.

use crate::records::draft::{Draft, Warnings, score};
use crate::rules::{History, MAX_PLIES, Outcome, Reason, Side, plain};
use crate::text::{excerpt, phrase};

pub fn settle(draft: &Draft<'_>, history: &History, warnings: &mut Warnings) -> Option<Outcome> {
    let too_long = (history.plies().len() >= MAX_PLIES).then_some(Outcome::draw(Reason::MoveLimit));
    let shown = history.judge().outcome().or(too_long);
    let told = draft.tag("Ending").and_then(Reason::from_id);
    let Some(result) = recorded(draft, warnings) else {
        if let Some(outcome) = shown {
            warnings.add(phrase!("record-over", outcome = history.describe(outcome)));
        }
        return shown.or(told.map(Outcome::draw).filter(|outcome| outcome.result().is_none()));
    };
    if let Some(outcome) = shown {
        if outcome.result() == Some(result) {
            return shown;
        }
        // Real games run on past automatic draws, but nothing runs on past a mate.
        if history.position().legal_moves().is_empty() {
            warnings.add(phrase!("record-result-against-board", result = result, outcome = history.describe(outcome)));
        }
    }
    let winner = [("1-0", Side::White), ("0-1", Side::Black)]
        .into_iter()
        .find(|(score, _)| *score == result)
        .map(|(_, side)| side);
    let fits = |reason: &Reason| match winner {
        _ if *reason == Reason::Adjudication => true,
        Some(_) => matches!(reason, Reason::Resignation | Reason::Timeout | Reason::Forfeit),
        None => matches!(reason, Reason::Agreement | Reason::Repetition | Reason::MoveLimit | Reason::Timeout),
    };
    Some(Outcome { winner, reason: told.filter(fits).unwrap_or(Reason::Recorded) })
}

/// The result that the file gives, if it gives one.
fn recorded(draft: &Draft<'_>, warnings: &mut Warnings) -> Option<&'static str> {
    let tagged = draft.tag("Result").and_then(|text| {
        let found = score(&text.chars().filter_map(plain).filter(|&c| c != ' ').collect::<String>());
        if found.is_none() {
            warnings.add(phrase!("record-result-unknown", text = excerpt(text)));
        }
        found
    });
    let [tagged, ending] = [tagged, draft.result].map(|result| result.filter(|&result| result != "*"));
    if let Some((tagged, ending)) = tagged.zip(ending).filter(|(tagged, ending)| tagged != ending) {
        warnings.add(phrase!("record-results-differ", tagged = tagged, ending = ending));
    }
    tagged.or(ending)
}
