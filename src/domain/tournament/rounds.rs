//! Starting a tournament, taking its results, and moving it on.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};

use super::{
    Act, Bulletin, BulletinKind, Bye, ByeKind, Decision, Entrant, Pairing, Participation, Status, System, Tournament,
    berger,
};
use crate::domain::game::{Moment, Resumption};
use crate::domain::refusal::Code;
use crate::rules::Side;
use crate::text::phrase;

/// The time to answer: for those who have not come, before their first forfeit, for those who have forfeited, before a
/// Swiss ends for lack of them, and for an organiser who looks a round over or may reinstate a game.
pub(super) const NOTICE: SignedDuration = SignedDuration::from_hours(3 * 24);

impl ByeKind {
    pub fn halves(self) -> u32 {
        match self {
            Self::Pairing => 2,
            Self::Half => 1,
            Self::Zero => 0,
        }
    }
}

impl Pairing {
    pub fn side_of(&self, player: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.players[side.index()] == player)
    }
}

impl Tournament {
    /// Starting again changes nothing, so a client that has lost the answer can repeat it.
    pub(super) fn start(&mut self, at: Moment) -> Decision {
        if self.status() != Status::Open {
            return Ok(Vec::new());
        }
        self.field.retain(|&id| self.entrants[id].participation == Participation::Playing);
        self.seed();
        let count = self.field.len();
        let refused = |why| Err(Code::NotAllowed.because(why));
        if count < 2 {
            return refused(phrase!("tournament-too-few"));
        }
        self.format.check_closing(at.now)?;
        for entrant in &mut self.entrants {
            entrant.is_awaited = entrant.has_appeared;
        }
        let rounds = match self.format.system {
            System::RoundRobin { cycles } => berger::rounds(count, cycles),
            System::Match { games } => (0..games as usize).map(|game| vec![[game % 2, 1 - game % 2]]).collect(),
            System::TeamMatch { cycles } => self.boards(cycles)?,
            System::Groups { .. } => self.group_rounds()?,
            System::Swiss { rounds } if rounds as usize > count.div_ceil(2) => {
                return refused(phrase!("tournament-too-many-rounds", count = count, most = count.div_ceil(2)));
            }
            System::Swiss { .. } | System::Knockout | System::Friendly { .. } => Vec::new(),
        };
        self.started_at = Some(at.now);
        self.note(Act::Started, None, at.now);
        rounds.iter().for_each(|games| self.add_round(games, None, at));
        let mut bulletins = match self.format.system {
            System::Swiss { .. } => match self.next_swiss_round(at) {
                Some(bulletins) => bulletins,
                None => return refused(phrase!("tournament-too-few")),
            },
            System::Knockout => {
                self.draw_bracket(at);
                self.tell_players(BulletinKind::Games)
            }
            _ => self.tell_players(BulletinKind::Games),
        };
        let too_late: Vec<_> = self.applicants().map(|(id, _)| id).filter(|_| !self.has_rounds_left()).collect();
        for id in too_late {
            bulletins.extend(self.decide(id as u32, false, at.now)?);
        }
        Ok(bulletins)
    }

    /// Makes the pairing that will have this index in `pairings`.
    fn new_pairing(&self, index: usize, round: u32, players: [usize; 2], at: Moment) -> Pairing {
        let digest = Sha256::digest([&self.id.as_bytes()[..], &at.fresh.0, &(index as u64).to_be_bytes()].concat());
        Pairing {
            round,
            players,
            game: uuid::Builder::from_random_bytes(std::array::from_fn(|index| digest[index])).into_uuid(),
            spectator: at.fresh,
            played: None,
            ruling: None,
            ended: None,
            resumption: Resumption::default(),
            is_behind: false,
        }
    }

    pub(super) fn add_round(&mut self, games: &[[usize; 2]], pairing_bye: Option<usize>, at: Moment) {
        let round = self.rounds_paired() + 1;
        for &players in games {
            self.pairings.push(self.new_pairing(self.pairings.len(), round, players, at));
        }
        let sitting_out = (0..self.field.len()).filter(|player| !games.as_flattened().contains(player));
        for player in sitting_out.filter(|_| self.format.system.has_byes()).collect::<Vec<_>>() {
            let entrant = &mut self.entrants[self.field[player]];
            let kind = match std::mem::take(&mut entrant.has_bye) {
                _ if pairing_bye == Some(player) => ByeKind::Pairing,
                true if !entrant.has_withdrawn() => ByeKind::Half,
                _ => ByeKind::Zero,
            };
            self.byes.push(Bye { round, player, kind });
        }
        self.paired_at = Some(at.now);
        let time_to_start = self.format.terms.time_to_start();
        self.remind_at = Some(at.now + time_to_start - NOTICE.min(time_to_start / 3));
    }

    pub(super) fn rest_through_earlier_rounds(&mut self, player: usize) {
        self.byes.extend((1..=self.rounds_paired()).map(|round| Bye { round, player, kind: ByeKind::Zero }));
    }

    /// When the games that are running should be over: the closing date, or that of the round if it is earlier.
    pub fn closing(&self) -> Option<Timestamp> {
        let length = self.format.round_seconds.map(|seconds| SignedDuration::from_secs(seconds.into()));
        let of_round = self.paired_at.zip(length).map(|(paired_at, length)| paired_at + length);
        of_round.into_iter().chain(self.format.closes_at).min()
    }

    /// Whether games are still running that should be over.
    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.status() == Status::Running && self.draft.is_none() && self.closing().is_some_and(|closing| closing <= now)
    }

    /// Whether every game so far has a result, so that the tournament must go on or end.
    pub(super) fn is_round_over(&self) -> bool {
        self.status() == Status::Running
            && !self.format.system.is_friendly()
            && self.pairings.iter().all(|pairing| pairing.result().is_some())
    }

    /// The next time at which its games must follow it, `advance` has something to do, or it is to be deleted.
    pub fn due_at(&self) -> Option<Timestamp> {
        let at_once = Some(self.created_at);
        let next = if self.pairings.iter().any(|it| it.is_behind) || self.entrants.iter().any(Entrant::has_news) {
            at_once
        } else if self.is_round_over() {
            let draft = self.draft.as_ref().filter(|_| self.format.reviews_rounds);
            draft.map(|draft| draft.goes_out_at).or(self.stalled_until).or(at_once)
        } else {
            let closing = self.closing().filter(|&closing| Some(closing) != self.noted_closing);
            closing.into_iter().chain(self.remind_at).min().filter(|_| self.status() == Status::Running)
        };
        next.into_iter().chain(self.delete_at).min()
    }

    /// Does all that has fallen due, which may be to pair a round.
    pub fn advance(&mut self, at: Moment) -> Vec<Bulletin> {
        let mut bulletins = self.note_changes_of_places(at.now);
        if self.is_round_over() {
            bulletins.extend(self.go_on(at).unwrap_or_else(|| self.finish(at.now)));
        } else if self.status() == Status::Running {
            bulletins.extend(self.remind(at.now));
        }
        bulletins
    }

    /// Pairs what comes next, or waits to. Returns `None` if the tournament is over.
    fn go_on(&mut self, at: Moment) -> Option<Vec<Bulletin>> {
        if self.format.system.is_swiss() {
            return self.go_on_with_swiss(at);
        }
        self.stalled_until = self.next_stage_at().filter(|&time| at.now < time);
        if self.stalled_until.is_some() { Some(Vec::new()) } else { self.pair_next_stage(at) }
    }

    /// When the next stage is paired, if it waits because nobody came to a game. Once it is paired, the organiser can no
    /// longer reinstate that game.
    pub fn next_stage_at(&self) -> Option<Timestamp> {
        let has_next = match self.format.system {
            System::Groups { .. } => self.stages.is_empty(),
            System::Knockout => self.stages.last().is_some_and(|stage| stage.len() > 2),
            _ => false,
        };
        if !has_next || !self.is_round_over() {
            return None;
        }
        self.no_shows().filter_map(|pairing| pairing.ended).map(|(ended_at, _)| ended_at + NOTICE).max()
    }

    /// Goes on at once with a round or a stage that waits for the organiser.
    pub(super) fn stop_waiting(&mut self, at: Moment) -> Decision {
        match self.next_stage_at() {
            Some(_) => Ok(self.pair_next_stage(at).unwrap_or_else(|| self.finish(at.now))),
            None => self.publish_draft(at),
        }
    }

    fn pair_next_stage(&mut self, at: Moment) -> Option<Vec<Bulletin>> {
        let paired = self.pairings.len();
        match self.format.system {
            System::Groups { .. } => self.pair_final(at),
            System::Knockout => self.pair_ties(at),
            _ => {}
        }
        let players: BTreeSet<_> = self.pairings[paired..].iter().flat_map(|pairing| pairing.players).collect();
        let tell = |player: usize| Bulletin::to_entrant(self.field[player], BulletinKind::Games);
        (!players.is_empty()).then(|| players.into_iter().map(tell).collect())
    }

    fn finish(&mut self, now: Timestamp) -> Vec<Bulletin> {
        if self.has_rounds_left() {
            self.note(Act::EndedEarly, None, now);
        }
        self.finished_at = Some(now);
        [self.tell_players(BulletinKind::End), self.tell_organisers(BulletinKind::End)].concat()
    }

    fn remind(&mut self, now: Timestamp) -> Vec<Bulletin> {
        let mut bulletins = Vec::new();
        if self.remind_at.take_if(|time| *time <= now).is_some() {
            let plays = |&player: &usize| self.pairings_of(player).any(|(_, pairing)| pairing.result().is_none());
            let absent = self.players_left().filter(|&player| !self.player(player).is_present()).filter(plays);
            bulletins.extend(absent.map(|player| Bulletin::to_entrant(self.field[player], BulletinKind::Reminder)));
        }
        if self.is_overdue(now) && self.noted_closing != self.closing() {
            self.noted_closing = self.closing();
            bulletins.extend(self.tell_organisers(BulletinKind::Closing));
        }
        bulletins
    }

    /// Whether no later stage has been paired from a game's result.
    pub fn is_in_present_stage(&self, index: usize) -> bool {
        let pairing = &self.pairings[index];
        match (self.format.system, self.stages.last()) {
            (System::Groups { .. }, Some(_)) => self.is_in_final(pairing),
            (System::Knockout, Some(stage)) => {
                stage.chunks(2).any(|tie| pairing.players.iter().all(|&it| tie.contains(&Some(it))))
            }
            _ => true,
        }
    }
}
