//! What passes between a tournament and its games.

use super::{Bulletin, BulletinKind, EntrantId, Pairing, Participation, Score, System, Tournament, TournamentViewer};
use crate::domain::game::{
    Contestant, Event, Fixture, Game, GameReport, Grant, Instruction, Moment, Role, Ruling, SeatedEntrant,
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
        let sees_all = is_own || viewer.organises() || pairing.result().is_some();
        if sees_all { 0 } else { 2 * self.format.delay_moves as usize }
    }

    /// Returns the random number that picks a pair's start position, where a variant has many. Their return game gets
    /// the same number.
    pub fn dice_for(&self, pairing: &Pairing) -> u32 {
        let [a, b] = pairing.players;
        // A match has only one pair, so every two games get a new position.
        let leg = match self.format.system {
            System::Match { .. } | System::Swiss { .. } | System::Knockout => pairing.round.div_ceil(2),
            System::Groups { .. } => self.is_in_final(pairing).into(),
            System::Friendly { .. } => pairing.round,
            System::RoundRobin { .. } | System::TeamMatch { .. } => 0,
        };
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

    fn contestants(&self, pairing: &Pairing) -> [Contestant; 2] {
        pairing.players.map(|player| {
            let entrant = self.player(player);
            Contestant {
                seated: SeatedEntrant {
                    entrant: self.field[player],
                    tenure: entrant.tenure,
                    has_appeared: entrant.has_appeared,
                    is_awaited: entrant.is_awaited,
                    first_message: 0,
                },
                place: entrant.place.clone(),
                has_withdrawn: entrant.participation == Participation::Withdrawn,
            }
        })
    }

    /// What the game at an index of the pairings is to follow. `link` is the tournament's public page.
    pub fn instruction(&self, index: usize, link: &str) -> Instruction {
        let (pairing, contestants) = (&self.pairings[index], self.contestants(&self.pairings[index]));
        let stayer = Side::BOTH.into_iter().find(|side| !contestants[side.index()].has_withdrawn);
        let forfeit = contestants.iter().any(|it| it.has_withdrawn).then_some(Score::Forfeit(stayer));
        let ruling = pairing.ruling.map(|score| Ruling {
            outcome: score.as_ruling(),
            note: self.ruling_on(index).filter(|&(ruled, _)| ruled == score).and_then(|(_, note)| note.cloned()),
        });
        Instruction {
            revision: self.revision,
            contestants,
            end: pairing.ruling.or(forfeit).map(Score::as_ruling),
            ruling,
            resumption: pairing.resumption,
            courtesies: self.format.courtesies,
            public: self.public,
            spectator: pairing.spectator,
            link: link.into(),
        }
    }

    /// The game of a new pairing. `start` has the moves of the opening, and `link` is the tournament's public page.
    pub fn new_game(&self, pairing: &Pairing, start: History, link: &str, at: Moment) -> (Game, Vec<Event>) {
        let (contestants, opening_plies) = (self.contestants(pairing), start.plies().len());
        let at = Moment { fresh: pairing.spectator, ..at };
        let (mut game, _) =
            Game::create(pairing.game, start, Some(self.format.terms), Some(Side::White), Default::default(), at);
        let fixture = Fixture {
            tournament: self.id,
            name: self.name.clone(),
            round: pairing.round,
            is_friendly: self.format.system.is_friendly(),
            opening_plies,
            resumptions: 0,
            ruling: None,
            public: self.public,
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
        for seated in report.entrants.into_iter().filter(|seated| seated.is_present()) {
            if self.entrants.get(seated.entrant).is_some_and(|entrant| entrant.tenure == seated.tenure) {
                self.note_appearance(seated.entrant);
            }
        }
        let pairing = &mut self.pairings[index];
        // The game has yet to hear that it goes on.
        if report.resumptions < pairing.resumption.count {
            return Vec::new();
        }
        let is_news = pairing.result().is_none() && report.outcome.is_some();
        pairing.played = pairing.played.or(report.outcome.map(Score::of));
        if !is_news {
            return Vec::new();
        }
        pairing.ended = Some((at.now, report.entrants.map(|seated| seated.entrant)));
        let no_shows =
            self.is_double_no_show(&self.pairings[index]).then(|| self.tell_organisers(BulletinKind::NoShows));
        [self.note_result(index, at.now), no_shows.unwrap_or_default()].concat()
    }

    /// The games that nobody came to, of those that the organiser can still reinstate.
    pub fn no_shows(&self) -> impl Iterator<Item = &Pairing> {
        let games = self.pairings.iter().enumerate();
        games
            .filter(|&(index, pairing)| self.is_double_no_show(pairing) && self.is_in_present_stage(index))
            .map(|it| it.1)
    }

    /// Whether a game was forfeited by two players of whom neither has come, and the organiser has let that stand.
    fn is_double_no_show(&self, pairing: &Pairing) -> bool {
        let has_left = |&player: &usize| self.player(player).participation == Participation::Withdrawn;
        (pairing.played, pairing.ruling) == (Some(Score::Forfeit(None)), None) && !pairing.players.iter().any(has_left)
    }
}
