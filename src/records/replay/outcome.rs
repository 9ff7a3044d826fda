//! A record's result, set against what its board shows.

use crate::records::draft::{Draft, Ending, Warnings, score, winner};
use crate::rules::{History, MAX_PLIES, Outcome, Reason, plain};
use crate::text::{excerpt, phrase};

pub fn settle(draft: &Draft<'_>, history: &History, warnings: &mut Warnings) -> Option<Outcome> {
    let too_long = (history.plies().len() >= MAX_PLIES).then_some(Outcome::draw(Reason::MoveLimit));
    let shown = history.judge().outcome().or(too_long);
    // A foul that was left out has lost the game, whichever way the file puts it.
    let foul = (draft.possible_foul == Some(history.plies().len())).then_some(Ending::Loss(Reason::Recorded));
    let in_words = foul.or(draft.ending).map(|ending| ending.outcome(history.position().turn()));
    let result = recorded(draft, warnings).or(in_words.and_then(Outcome::result));
    let in_words = in_words.filter(|outcome| outcome.result() == result);
    let told = draft.tag("Ending").and_then(Reason::from_id).or(in_words.map(|outcome| outcome.reason));
    let Some(result) = result else {
        if let Some(outcome) = shown {
            warnings.add(phrase!("record-over", outcome = history.describe(outcome)));
        }
        return shown.or(told.map(Outcome::draw).filter(|outcome| outcome.result().is_none()));
    };
    if let Some(outcome) = shown {
        // A shogi file calls any repetition sennichite, even one that a side loses by.
        let is_sennichite = in_words == Some(Outcome::draw(Reason::Repetition))
            && matches!(outcome.reason, Reason::Repetition | Reason::PerpetualCheck);
        // A game that was stored with its ending keeps it, though the rules would now end it sooner.
        let keeps_own = outcome.reason == Reason::DeadPosition && told.is_some();
        if is_sennichite || outcome.result() == Some(result) && !keeps_own {
            return shown;
        }
        // Real games run on past automatic draws, but nothing runs on past a mate.
        if history.position().legal_moves().is_empty() {
            warnings.add(phrase!("record-result-against-board", result = result, outcome = history.describe(outcome)));
        }
    }
    let winner = winner(result);
    let fits = |reason: &Reason| match winner {
        _ if matches!(
            reason,
            Reason::Adjudication | Reason::Tablebase | Reason::Impasse | Reason::Resignation | Reason::Timeout
        ) =>
        {
            true
        }
        Some(_) => *reason == Reason::Forfeit,
        None => matches!(reason, Reason::Agreement | Reason::Repetition | Reason::MoveLimit),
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
