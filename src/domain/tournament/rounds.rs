//! Starting a tournament, taking its results, and moving it on.

use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{
    Act, Bulletin, BulletinKind, Bye, ByeKind, Decision, Entrant, Pairing, Participation, Reader, Score, Status,
    System, Tournament, berger, swiss,
};
use crate::domain::game::Moment;
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::phrase;

/// The time to answer: for those who have not appeared, before their first forfeit, and for those who have forfeited,
/// before a Swiss ends for lack of them.
const NOTICE: SignedDuration = SignedDuration::from_hours(3 * 24);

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
    /// Whether a Swiss may still pair a round.
    pub fn has_rounds_left(&self) -> bool {
        matches!(self.format.system, System::Swiss { rounds } if self.rounds_paired() < rounds && self.finished_at.is_none())
    }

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
        let rounds = match self.format.system {
            System::RoundRobin { cycles } => berger::rounds(count, cycles),
            System::Match { games } => (0..games as usize).map(|game| vec![[game % 2, 1 - game % 2]]).collect(),
            System::TeamMatch { cycles } => self.boards(cycles)?,
            System::Swiss { rounds } if rounds as usize > count.div_ceil(2) => {
                return refused(phrase!("tournament-too-many-rounds", count = count, most = count.div_ceil(2)));
            }
            System::Swiss { .. } => Vec::new(),
        };
        for games in rounds {
            self.add_round(&games, None, at);
        }
        if self.format.system.is_swiss() && !self.pair_swiss_round(at) {
            return refused(phrase!("tournament-too-few"));
        }
        self.started_at = Some(at.now);
        self.note(Act::Started, None, at.now);
        let mut bulletins = self.tell_players(BulletinKind::Games);
        let too_late: Vec<_> = self.applicants().map(|(id, _)| id).filter(|_| !self.has_rounds_left()).collect();
        for id in too_late {
            bulletins.extend(self.decide(id as u32, false, at.now)?);
        }
        Ok(bulletins)
    }

    /// Each team's players, in the order of their boards.
    pub fn line_ups(&self) -> Vec<Vec<usize>> {
        let of_team = |team| {
            let is_in = |&player: &usize| self.player(player).team.as_ref().is_some_and(|own| own.is_like(team));
            self.starters().filter(is_in).collect()
        };
        self.teams().into_iter().map(of_team).collect()
    }

    /// The first team has White on the odd boards, and then on the even ones.
    fn boards(&self, cycles: u32) -> Result<Vec<Vec<[usize; 2]>>, Refusal> {
        let line_ups = self.line_ups();
        let ([first, second], [home, away]) = (&line_ups[..], &self.teams()[..]) else {
            return Err(Code::NotAllowed.because(phrase!("tournament-needs-two-teams")));
        };
        if first.len() != second.len() {
            return Err(Code::NotAllowed.because(phrase!(
                "tournament-teams-unequal",
                first = home.as_str(),
                first_count = first.len(),
                second = away.as_str(),
                second_count = second.len()
            )));
        }
        let round = |cycle: usize| {
            let game = |(board, (&a, &b)): (usize, _)| if (board + cycle).is_multiple_of(2) { [a, b] } else { [b, a] };
            first.iter().zip(second).enumerate().map(game).collect()
        };
        Ok((0..cycles as usize).map(round).collect())
    }

    /// Pairs the next round of a Swiss. Returns false if no pairing is possible.
    fn pair_swiss_round(&mut self, at: Moment) -> bool {
        let players: Vec<_> = self.players_left().filter(|&player| !self.player(player).has_bye).collect();
        let round = swiss::pair(&players, &self.pairings, &self.byes);
        round.map(|round| self.add_round(&round.games, round.bye, at)).is_some()
    }

    /// Makes the pairing that will have this index in `pairings`.
    pub(super) fn new_pairing(&self, index: usize, round: u32, players: [usize; 2], at: Moment) -> Pairing {
        let digest = Sha256::digest([&self.id.as_bytes()[..], &at.fresh.0, &(index as u64).to_be_bytes()].concat());
        Pairing {
            round,
            players,
            game: uuid::Builder::from_random_bytes(std::array::from_fn(|index| digest[index])).into_uuid(),
            spectator: at.fresh,
            played: None,
            ruling: None,
            ended: None,
            is_behind: false,
        }
    }

    fn add_round(&mut self, games: &[[usize; 2]], pairing_bye: Option<usize>, at: Moment) {
        let round = self.rounds_paired() + 1;
        for &players in games {
            self.pairings.push(self.new_pairing(self.pairings.len(), round, players, at));
        }
        for player in (0..self.field.len()).filter(|player| !games.as_flattened().contains(player)) {
            let entrant = &mut self.entrants[self.field[player]];
            let kind = match std::mem::take(&mut entrant.has_bye) {
                _ if pairing_bye == Some(player) => ByeKind::Pairing,
                true if !entrant.has_withdrawn() => ByeKind::Half,
                _ => ByeKind::Zero,
            };
            self.byes.push(Bye { round, player, kind });
        }
        self.paired_at = Some(at.now);
        self.remind_at = Some(at.now + self.format.terms.time_to_start() - NOTICE);
    }

    pub(super) fn rest_through_earlier_rounds(&mut self, player: usize) {
        self.byes.extend((1..=self.rounds_paired()).map(|round| Bye { round, player, kind: ByeKind::Zero }));
    }

    /// Ends a running game, or corrects the score of a finished one.
    pub(super) fn rule(&mut self, game: u32, score: Score, note: Option<&Comment>, now: Timestamp) -> Decision {
        let index = self.numbered_game(game)?;
        let earlier = self.pairings[index].result();
        if earlier == Some(score) {
            return Ok(Vec::new());
        }
        let act = Act::Ruled { game: index, score, earlier };
        self.check_room_in_log(act)?;
        self.note(act, note, now);
        self.pairings[index].ruling = Some(score);
        self.pairings[index].is_behind |= earlier.is_none();
        Ok(self.note_result(index, now))
    }

    /// Closes a running game that the operator deletes, with no point for either side and no blame. The organiser can
    /// correct that.
    pub fn write_off(&mut self, game: Uuid, now: Timestamp) {
        let Some(index) = self.pairings.iter().position(|it| it.game == game && it.result().is_none()) else { return };
        let pairing = &mut self.pairings[index];
        pairing.ruling = Some(Score::Forfeit(None));
        pairing.ended = Some((now, pairing.players.map(|player| self.field[player])));
        self.note(Act::GameDeleted(index), None, now);
    }

    /// Takes note of a game's new or corrected result. Whoever forfeits in a Swiss is not paired again, unless they
    /// ask.
    pub(super) fn note_result(&mut self, index: usize, now: Timestamp) -> Vec<Bulletin> {
        let ids = self.pairings[index].players.map(|player| self.field[player]);
        self.pairings[index].ended.get_or_insert((now, ids));
        let pairing = &self.pairings[index];
        let is_latest = self.has_rounds_left() && pairing.round == self.rounds_paired();
        let Some(score) = pairing.result().filter(|_| is_latest) else { return Vec::new() };
        let has_nobody_come = pairing.ruling.is_none() && ids.iter().all(|&id| !self.entrant(id).has_appeared);
        let mut bulletins = Vec::new();
        for (side, id) in Side::BOTH.into_iter().zip(ids) {
            let has_forfeited = score.is_forfeit() && (score.halves(side) == 0 || has_nobody_come);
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

    /// When the games that are running should be over: the closing date, or that of the round if it is earlier.
    pub fn closing(&self) -> Option<Timestamp> {
        let length = self.format.round_seconds.map(|seconds| SignedDuration::from_secs(seconds.into()));
        let of_round = self.paired_at.zip(length).map(|(paired_at, length)| paired_at + length);
        of_round.into_iter().chain(self.format.closes_at).min()
    }

    /// Whether games are still running that should be over.
    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.status() == Status::Running && self.closing().is_some_and(|closing| closing <= now)
    }

    /// The next time at which its games must follow it, or `advance` has something to do.
    pub fn due_at(&self) -> Option<Timestamp> {
        let is_round_over = self.status() == Status::Running && self.pairings.iter().all(|it| it.result().is_some());
        if self.pairings.iter().any(|pairing| pairing.is_behind) || self.entrants.iter().any(Entrant::has_news) {
            return Some(self.created_at);
        } else if is_round_over {
            return self.stalled_until.or(Some(self.created_at));
        }
        let closing = self.closing().filter(|&closing| Some(closing) != self.noted_closing);
        closing.into_iter().chain(self.remind_at).min().filter(|_| self.status() == Status::Running)
    }

    /// When the last of those who may still ask to stay was left out.
    fn latest_absence(&self) -> Option<Timestamp> {
        let may_return =
            |act| matches!(act, Act::Absent(id) if self.entrant(id).participation == Participation::Absent);
        self.log.iter().rfind(|entry| may_return(entry.act)).map(|entry| entry.at)
    }

    /// Does all that has fallen due, which may be to pair a round.
    pub fn advance(&mut self, at: Moment) -> Vec<Bulletin> {
        let mut bulletins = self.note_changes_of_places(at.now);
        bulletins.extend(self.advance_rounds(at));
        bulletins
    }

    fn advance_rounds(&mut self, at: Moment) -> Vec<Bulletin> {
        if self.status() != Status::Running {
            return Vec::new();
        }
        if self.pairings.iter().all(|pairing| pairing.result().is_some()) {
            let is_closed = self.format.closes_at.is_some_and(|closes_at| closes_at <= at.now);
            let goes_on = self.has_rounds_left() && !is_closed;
            self.stalled_until = None;
            if goes_on && self.pair_swiss_round(at) {
                return self.tell_players(BulletinKind::Games);
            }
            self.stalled_until =
                self.latest_absence().map(|since| since + NOTICE).filter(|&end| goes_on && at.now < end);
            if self.stalled_until.is_some() {
                return Vec::new();
            }
            if self.has_rounds_left() {
                self.note(Act::EndedEarly, None, at.now);
            }
            self.finished_at = Some(at.now);
            let mut bulletins = self.tell_players(BulletinKind::End);
            bulletins.push(Bulletin { to: Reader::Organiser, kind: BulletinKind::End });
            return bulletins;
        }
        let mut bulletins = Vec::new();
        if self.remind_at.take_if(|time| *time <= at.now).is_some() {
            let absent = self.players_left().filter(|&player| !self.player(player).has_appeared);
            bulletins.extend(absent.map(|player| Bulletin::to_entrant(self.field[player], BulletinKind::Reminder)));
        }
        if self.is_overdue(at.now) && self.noted_closing != self.closing() {
            self.noted_closing = self.closing();
            bulletins.push(Bulletin { to: Reader::Organiser, kind: BulletinKind::Closing });
        }
        bulletins
    }
}
