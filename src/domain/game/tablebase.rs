//! Claiming the result that a tablebase shows, as at ICCF.

use super::{Decision, Game, Moment};
use crate::domain::refusal::Code;
use crate::rules::{Outcome, Reason, Side};
use crate::text::{Phrase, phrase};

/// No tablebase covers more pieces than this.
const MAX_PIECES: usize = 7;

/// What the tablebase says of a position.
#[derive(Clone, Debug)]
pub struct TablebaseVerdict {
    pub fen: String,
    /// Who wins, or why that is not known.
    pub winner: Result<Option<Side>, Phrase>,
}

impl Game {
    /// Whether the side to move could have a claim.
    pub fn is_in_tablebase(&self) -> bool {
        self.history.options().tablebase_claims
            && self.end.is_none()
            && self.history.position().pieces().len() <= MAX_PIECES
    }

    /// `verdict` is needed only while the game `is_in_tablebase`.
    pub(super) fn claim_by_tablebase(
        &mut self,
        side: Side,
        winner: Option<Side>,
        verdict: Option<&TablebaseVerdict>,
        at: Moment,
    ) -> Decision {
        let why = match verdict {
            _ if !self.history.options().tablebase_claims => phrase!("tablebase-not-agreed"),
            _ if self.turn() != side => phrase!("tablebase-off-turn"),
            _ if !self.is_in_tablebase() => phrase!("tablebase-too-many", most = MAX_PIECES),
            Some(verdict) if verdict.fen == self.history.position().fen() => match &verdict.winner {
                Ok(shown) if *shown == winner => return self.finish(Outcome { winner, reason: Reason::Tablebase }, at),
                Ok(_) => phrase!("tablebase-disagrees"),
                Err(why) => why.clone(),
            },
            _ => return Err(Code::Stale.because(phrase!("game-stale"))),
        };
        Err(Code::NoClaim.because(why))
    }
}
