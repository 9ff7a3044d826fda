//! What players write to the organiser from a game. Only the organisers and its writer read an appeal.

use jiff::Timestamp;
use uuid::Uuid;

use super::{Bulletin, BulletinKind, Decision, EntrantId, Tournament, TournamentViewer};
use crate::domain::game::SeatedEntrant;
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// The most appeals of one entrant's that wait for an answer.
const MAX_OPEN: usize = 5;
/// Beyond this many, the oldest that has been answered makes room.
const MAX_KEPT: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appeal {
    /// Counts from 1.
    pub number: usize,
    pub at: Timestamp,
    pub from: EntrantId,
    /// The entrant's tenure then. Whoever is given their place later does not read it.
    pub tenure: u32,
    pub opponent: EntrantId,
    /// An index of the pairings.
    pub game: usize,
    pub text: Option<Comment>,
    /// The one message of the opponent's that it reports.
    pub reported: Option<Comment>,
    pub answer: Option<Comment>,
}

#[derive(Clone, Debug)]
pub struct NewAppeal {
    pub game: Uuid,
    pub from: SeatedEntrant,
    pub opponent: EntrantId,
    pub text: Option<Comment>,
    pub reported: Option<Comment>,
}

impl Tournament {
    pub fn appeal(
        &mut self,
        NewAppeal { game, from, opponent, text, reported }: NewAppeal,
        now: Timestamp,
    ) -> Decision {
        let game = self.pairings.iter().position(|pairing| pairing.game == game);
        let game = game.ok_or_else(|| Code::NotFound.because(phrase!("game-gone")))?;
        if text.is_none() && reported.is_none() {
            return Err(Refusal::invalid("text", phrase!("message-empty")));
        }
        let open: Vec<_> = self.appeals.iter().filter(|it| it.from == from.entrant && it.answer.is_none()).collect();
        // The same again is a double click, or a client that has lost the answer.
        if open.iter().any(|it| (it.game, &it.text, &it.reported) == (game, &text, &reported)) {
            return Ok(Vec::new());
        }
        let number = self.appeals.last().map_or(0, |last| last.number) + 1;
        let spare = self.appeals.iter().position(|appeal| appeal.answer.is_some());
        match (open.len() < MAX_OPEN, self.appeals.len() < MAX_KEPT, spare) {
            (true, true, _) => {}
            (true, false, Some(spare)) => drop(self.appeals.remove(spare)),
            _ => return Err(Code::NotAllowed.because(phrase!("appeal-too-many", most = MAX_OPEN))),
        }
        let SeatedEntrant { entrant, tenure, .. } = from;
        self.appeals.push(Appeal {
            number,
            at: now,
            from: entrant,
            tenure,
            opponent,
            game,
            text,
            reported,
            answer: None,
        });
        Ok(self.tell_organisers(BulletinKind::Appeal(number)))
    }

    pub(super) fn answer(&mut self, number: u32, text: &Comment) -> Decision {
        let appeal = self.appeals.iter_mut().find(|appeal| appeal.number == number as usize);
        let appeal = appeal.ok_or_else(|| Refusal::invalid("appeal", phrase!("appeal-unknown")))?;
        let is_news = appeal.answer.replace(text.clone()).as_ref() != Some(text);
        Ok(Vec::from_iter(is_news.then(|| Bulletin::to_entrant(appeal.from, BulletinKind::Appeal(appeal.number)))))
    }

    /// Drops what an entrant who has been erased has written to the organiser, and their messages that were reported.
    pub(super) fn forget_erased_writers(&mut self) {
        let is_erased = |id: EntrantId| self.entrants[id].name().is_none();
        self.appeals.retain_mut(|appeal| {
            appeal.reported.take_if(|_| is_erased(appeal.opponent));
            !is_erased(appeal.from) && (appeal.text.is_some() || appeal.reported.is_some())
        });
    }

    /// The appeals that a viewer may read, the newest first.
    pub fn appeals_for(&self, viewer: TournamentViewer) -> impl Iterator<Item = &Appeal> {
        let is_own = move |it: &Appeal| viewer.entrant() == Some(it.from) && self.entrant(it.from).tenure == it.tenure;
        self.appeals.iter().rev().filter(move |appeal| viewer.organises() || is_own(appeal))
    }
}
