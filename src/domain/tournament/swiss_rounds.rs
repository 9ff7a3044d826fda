//! From one round of a Swiss to the next: byes, absences, and the round that an organiser looks over.

use jiff::Timestamp;

use super::rounds::NOTICE;
use super::{Act, Bulletin, BulletinKind, ByeKind, Decision, Participation, System, Tournament, swiss};
use crate::domain::game::Moment;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::phrase;

/// A round that is paired, but has not gone out. Whatever bears on the pairing drops it, and it is paired anew.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub games: Vec<[usize; 2]>,
    pub bye: Option<usize>,
    /// When it goes out by itself.
    pub goes_out_at: Timestamp,
}

fn no_draft() -> Refusal {
    Code::NotAllowed.because(phrase!("draft-none"))
}

impl Tournament {
    /// Whether a Swiss may still pair a round.
    pub fn has_rounds_left(&self) -> bool {
        matches!(self.format.system, System::Swiss { rounds } if self.rounds_paired() < rounds && self.finished_at.is_none())
    }

    /// Returns `None` if the Swiss is over.
    pub(super) fn go_on_with_swiss(&mut self, at: Moment) -> Option<Vec<Bulletin>> {
        self.stalled_until = None;
        if !self.has_rounds_left() || self.format.closes_at.is_some_and(|closes_at| closes_at <= at.now) {
            self.draft = None;
            return None;
        }
        match &self.draft {
            Some(draft) if at.now < draft.goes_out_at && self.format.reviews_rounds => Some(Vec::new()),
            Some(_) => self.publish_draft(at).ok(),
            None => self.next_swiss_round(at).or_else(|| {
                self.stalled_until = self.latest_absence().map(|since| since + NOTICE).filter(|&end| at.now < end);
                self.stalled_until.map(|_| Vec::new())
            }),
        }
    }

    /// When the last of those who may still ask to stay was left out.
    fn latest_absence(&self) -> Option<Timestamp> {
        let may_return =
            |act| matches!(act, Act::Absent(id) if self.entrant(id).participation == Participation::Absent);
        self.log.iter().rfind(|entry| may_return(entry.act)).map(|entry| entry.at)
    }

    /// Pairs the next round. Returns `None` if no pairing is possible.
    pub(super) fn next_swiss_round(&mut self, at: Moment) -> Option<Vec<Bulletin>> {
        self.draft = Some(self.new_draft(at.now + NOTICE)?);
        match self.format.reviews_rounds {
            true => Some(self.tell_organisers(BulletinKind::Draft)),
            false => self.publish_draft(at).ok(),
        }
    }

    fn new_draft(&self, goes_out_at: Timestamp) -> Option<Draft> {
        let players: Vec<_> = self.players_left().filter(|&player| !self.player(player).has_bye).collect();
        swiss::pair(&players, &self.pairings, &self.byes).map(|swiss::Round { games, bye }| Draft {
            games,
            bye,
            goes_out_at,
        })
    }

    /// Pairs a round anew if an organiser's own act has dropped it. It keeps its time, and nobody is mailed again.
    pub(super) fn renew_draft(&mut self, goes_out_at: Timestamp) {
        if self.draft.is_none() && self.is_round_over() && self.has_rounds_left() {
            self.draft = self.new_draft(goes_out_at);
        }
    }

    pub(super) fn publish_draft(&mut self, at: Moment) -> Decision {
        let Draft { games, bye, .. } = self.draft.take().ok_or_else(no_draft)?;
        self.add_round(&games, bye, at);
        Ok(self.tell_players(BulletinKind::Games))
    }

    /// Two players of one game change sides. Nobody may come to meet an earlier opponent.
    pub(super) fn swap(&mut self, [one, other]: [usize; 2], now: Timestamp) -> Decision {
        let mut draft = self.draft.clone().ok_or_else(no_draft)?;
        let places = draft.games.as_flattened_mut().iter_mut().chain(&mut draft.bye);
        let [first, second] = &mut places.filter(|player| [one, other].contains(player)).collect::<Vec<_>>()[..] else {
            return Err(Refusal::invalid("players", phrase!("draft-two-players")));
        };
        std::mem::swap(*first, *second);
        let has_met = |&[white, black]: &[usize; 2]| {
            let mut earlier = self.pairings_of(white).filter(|(_, pairing)| pairing.players.contains(&black));
            earlier.any(|(_, pairing)| pairing.result().is_some_and(|score| !score.is_forfeit()))
        };
        if let Some(players) =
            draft.games.iter().filter(|it| it.contains(&one) || it.contains(&other)).find(|it| has_met(it))
        {
            let [white, black] = players.map(|player| self.name_of(self.field[player]));
            return Err(Refusal::invalid("players", phrase!("draft-have-met", white = white, black = black)));
        }
        self.note_if_room(Act::Swapped(self.field[one], self.field[other]), None, now)?;
        self.draft = Some(draft);
        Ok(Vec::new())
    }

    pub(super) fn give_bye(&mut self, player: usize, now: Timestamp) -> Decision {
        let id = self.field[player];
        if !self.has_rounds_left() || self.entrant(id).participation != Participation::Playing {
            return Err(Code::NotAllowed.because(phrase!("tournament-no-bye")));
        }
        if !std::mem::replace(&mut self.entrants[id].has_bye, true) {
            self.note_if_room(Act::GivenBye(id), None, now)?;
        }
        Ok(Vec::new())
    }

    /// Whether a player has been given a bye, for the next round or an earlier one.
    pub fn has_given_bye(&self, player: usize) -> bool {
        self.player(player).has_bye || self.byes.iter().any(|bye| (bye.player, bye.kind) == (player, ByeKind::Half))
    }

    /// Undoes the latest bye that a player was given. If its round has been paired, they lose its half point.
    pub(super) fn undo_bye(&mut self, player: usize, now: Timestamp) -> Decision {
        let id = self.field[player];
        if !std::mem::take(&mut self.entrants[id].has_bye) {
            let latest = self.byes.iter_mut().rfind(|bye| (bye.player, bye.kind) == (player, ByeKind::Half));
            latest.ok_or_else(|| Code::NotAllowed.because(phrase!("bye-none")))?.kind = ByeKind::Zero;
        }
        self.note_if_room(Act::ByeUndone(id), None, now).map(|()| Vec::new())
    }

    /// Takes note of a game's new, corrected or withdrawn result. Whoever forfeits in a Swiss is not paired again,
    /// unless they ask.
    pub(super) fn note_result(&mut self, index: usize, now: Timestamp) -> Vec<Bulletin> {
        let pairing = &mut self.pairings[index];
        let (ids, score, round) = (pairing.players.map(|player| self.field[player]), pairing.result(), pairing.round);
        pairing.ended = score.and(pairing.ended.or(Some((now, ids))));
        if !self.has_rounds_left() || round != self.rounds_paired() {
            return Vec::new();
        }
        let mut bulletins = Vec::new();
        for (side, id) in Side::BOTH.into_iter().zip(ids) {
            let has_forfeited = score.is_some_and(|score| score.is_forfeit() && score.halves(side) == 0);
            let (participation, act) = match self.entrant(id).participation {
                Participation::Playing if has_forfeited => (Participation::Absent, Act::Absent(id)),
                Participation::Absent if !has_forfeited => (Participation::Playing, Act::Returned(id)),
                _ => continue,
            };
            self.entrants[id].participation = participation;
            self.note(act, None, now);
            bulletins.extend(has_forfeited.then(|| Bulletin::to_entrant(id, BulletinKind::Absent)));
        }
        bulletins
    }
}
