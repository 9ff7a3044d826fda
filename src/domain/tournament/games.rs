//! What passes between a tournament and its games.

use super::{Bulletin, EntrantId, Pairing, Participation, Score, Tournament, TournamentViewer};
use crate::domain::game::{
    Contestant, Event, Fixture, Game, GameReport, Grant, Instruction, Moment, Role, SeatedEntrant,
};
use crate::rules::{History, Side};

impl Pairing {
    /// The link with which its game is watched.
    pub fn grant(&self) -> Grant {
        Grant { game: self.game, role: Role::Spectator, generation: self.spectator }
    }
}

impl Tournament {
    /// Returns the entrants who played a finished game, or else those who have its players' numbers now.
    pub fn contestants_of(&self, pairing: &Pairing) -> [EntrantId; 2] {
        pairing.ended.map_or(pairing.players.map(|player| self.field[player]), |(_, ids)| ids)
    }

    /// How many plies behind a viewer sees a game.
    pub fn delay_for(&self, viewer: TournamentViewer, pairing: &Pairing) -> usize {
        let is_own = pairing.players.iter().any(|&player| viewer.entrant() == Some(self.field[player]));
        let sees_all = is_own || viewer == TournamentViewer::Organiser || pairing.result().is_some();
        if sees_all { 0 } else { 2 * self.format.delay_moves as usize }
    }

    /// Returns the random number that picks a pair's start position, where a variant has many. Their return game gets
    /// the same number.
    pub fn dice_for(&self, pairing: &Pairing) -> u32 {
        let [a, b] = pairing.players;
        // A match has only one pair, so every two games get a new position.
        let leg = if self.format.system.rounds().is_some() { pairing.round.div_ceil(2) } else { 0 };
        let pair = (a.min(b) as u64) << 40 | (a.max(b) as u64) << 20 | u64::from(leg);
        fastrand::Rng::with_seed(self.id.as_u64_pair().0 ^ pair).u32(..)
    }

    /// Marks an entrant's games as having to follow a change.
    pub(super) fn mark_games_behind(&mut self, id: EntrantId) {
        let field = &self.field;
        for pairing in &mut self.pairings {
            pairing.is_behind |= pairing.players.iter().any(|&player| field[player] == id);
        }
    }

    pub fn instruction(&self, pairing: &Pairing) -> Instruction {
        let contestants = pairing.players.map(|player| {
            let entrant = self.player(player);
            Contestant {
                seated: SeatedEntrant {
                    entrant: self.field[player],
                    tenure: entrant.tenure,
                    has_appeared: entrant.has_appeared,
                    first_message: 0,
                },
                place: entrant.place.clone(),
                has_withdrawn: entrant.participation == Participation::Withdrawn,
            }
        });
        let stayer = Side::BOTH.into_iter().find(|side| !contestants[side.index()].has_withdrawn);
        let forfeit = contestants.iter().any(|it| it.has_withdrawn).then_some(Score::Forfeit(stayer));
        Instruction { revision: self.revision, end: pairing.ruling.or(forfeit).map(Score::as_ruling), contestants }
    }

    /// The game of a new pairing. `link` is the tournament's public page.
    pub fn new_game(&self, pairing: &Pairing, start: History, link: &str, at: Moment) -> (Game, Vec<Event>) {
        let contestants = self.instruction(pairing).contestants;
        let at = Moment { fresh: pairing.spectator, ..at };
        let (mut game, _) =
            Game::create(pairing.game, start, Some(self.format.terms), Some(Side::White), Default::default(), at);
        let fixture = Fixture {
            tournament: self.id,
            name: self.name.clone(),
            round: pairing.round,
            courtesies: self.format.courtesies,
            followed: self.revision,
            entrants: contestants.each_ref().map(|contestant| contestant.seated),
            link: link.into(),
        };
        let events = game.start_as_fixture(fixture, &contestants);
        (game, events)
    }

    /// Takes in how a game stands. A result counts once, however often it is reported.
    pub fn take_report(&mut self, report: &GameReport, at: Moment) -> Vec<Bulletin> {
        let Some(index) = self.pairings.iter().position(|pairing| pairing.game == report.game) else {
            return Vec::new();
        };
        for seated in report.entrants.into_iter().filter(|seated| seated.has_appeared) {
            if self.entrants.get(seated.entrant).is_some_and(|entrant| entrant.tenure == seated.tenure) {
                self.note_appearance(seated.entrant);
            }
        }
        let pairing = &mut self.pairings[index];
        let is_news = pairing.result().is_none() && report.outcome.is_some();
        pairing.played = pairing.played.or(report.outcome.map(Score::of));
        if !is_news {
            return Vec::new();
        }
        pairing.ended = Some((at.now, report.entrants.map(|seated| seated.entrant)));
        self.note_result(index, at.now)
    }
}
