//! Leaving a tournament, coming back, and taking somebody's place.

use jiff::Timestamp;

use super::Tournament;
use super::{Act, Bulletin, BulletinKind, Decision, EntrantId, Entry, Occasion, Pairing, Participation, Reader, Score};
use crate::domain::address::Address;
use crate::domain::game::{Moment, Occupant};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

impl Tournament {
    /// Finished games stand, and the rest are forfeits. False if they had withdrawn already.
    fn withdraw(&mut self, id: EntrantId) -> bool {
        self.leave_games_behind(id);
        std::mem::replace(&mut self.entrants[id].participation, Participation::Withdrawn) != Participation::Withdrawn
    }

    pub(super) fn leave(&mut self, id: EntrantId, now: Timestamp) -> Decision {
        self.check_not_finished()?;
        if !self.withdraw(id) || self.player_of(id).is_none() {
            return Ok(Vec::new());
        }
        self.note(Act::Left(id), None, now);
        Ok(self.started_at.map(|_| Bulletin { to: Reader::Organiser, kind: BulletinKind::Left }).into_iter().collect())
    }

    pub(super) fn dismiss(&mut self, player: usize, annuls: bool, note: Option<&Comment>, now: Timestamp) -> Decision {
        let id = self.field[player];
        if annuls && self.format.system.is_swiss() {
            return Err(Refusal::invalid("annul", phrase!("tournament-no-annulling")));
        } else if !annuls {
            self.check_not_finished()?;
        }
        let is_news = self.withdraw(id);
        let annulled = Some(Score::Forfeit(None));
        let standing = self.pairings_of(player).filter(|(_, pairing)| annuls && pairing.ruling != annulled);
        let standing: Vec<_> = standing.map(|(index, _)| index).collect();
        if !standing.is_empty() {
            self.check_room_in_log(Act::Annulled(id))?;
            self.note(Act::Annulled(id), note, now);
        } else if is_news {
            self.note(Act::Withdrawn(id), note, now);
        }
        for index in standing {
            self.pairings[index].ruling = annulled;
            self.note_result(index, now);
        }
        let knows = self.started_at.is_some() || self.entrant(id).has_appeared;
        Ok((is_news && knows).then(|| Bulletin::to_entrant(id, BulletinKind::Removed)).into_iter().collect())
    }

    /// For somebody who was left out of a Swiss after a forfeit.
    pub(super) fn take_back(&mut self, id: EntrantId, now: Timestamp) -> Decision {
        self.check_not_finished()?;
        match self.entrant(id).participation {
            Participation::Playing => {}
            Participation::Absent => {
                self.entrants[id].participation = Participation::Playing;
                self.note(Act::Returned(id), None, now);
            }
            _ => return Err(Code::NotAllowed.because(phrase!("tournament-no-return"))),
        }
        Ok(Vec::new())
    }

    /// The substitute takes over the number, with its positions, clocks and results. Under the same name, it is the
    /// same person with a new address or a new link.
    pub(super) fn substitute(
        &mut self,
        player: usize,
        entry: &Entry,
        note: Option<&Comment>,
        occasion: Occasion,
    ) -> Decision {
        self.check_not_finished()?;
        let former = self.field[player];
        let old = self.entrant(former).clone();
        let has_left = old.participation == Participation::Withdrawn;
        let is_same_person = old.contact.name.as_ref().zip(entry.who.name.as_ref()).is_some_and(|(a, b)| a.is_like(b));
        let is_same_address =
            old.contact.address.as_ref().map(Address::id) == entry.who.address.as_ref().map(Address::id);
        let entry = Entry {
            team: if self.started_at.is_some() { old.team } else { entry.team.clone().or(old.team) },
            rating: entry.rating.or(old.rating.filter(|_| is_same_person)),
            person: is_same_person.then_some(old.person),
            who: Occupant { language: entry.who.language.clone().or(old.contact.language), ..entry.who.clone() },
        };
        let knows = self.started_at.is_some() || old.has_appeared;
        if is_same_person && is_same_address && old.contact.address.is_some() && !has_left {
            // Nothing calls for a new link, so the old one is sent again.
            (self.entrants[former].rating, self.entrants[former].team) = (entry.rating, entry.team);
            return Ok(knows.then(|| Bulletin::to_entrant(former, BulletinKind::Games)).into_iter().collect());
        }
        self.entrants[former].participation = Participation::Removed;
        let substitute = self.add(&entry, Participation::Playing, occasion)?;
        self.field[player] = substitute;
        self.leave_games_behind(substitute);
        let mut bulletins = Vec::new();
        if knows {
            self.note(Act::Substituted { former, substitute }, note, occasion.at.now);
            bulletins.push(Bulletin::to_entrant(substitute, BulletinKind::Games));
            bulletins.extend((!has_left).then(|| Bulletin::to_entrant(former, BulletinKind::Removed)));
        }
        if has_left && !self.format.system.is_swiss() {
            bulletins.extend(self.replay_forfeits(player, occasion.at));
        }
        Ok(bulletins)
    }

    /// Starts anew the games that were forfeited under a number, and tells the opponents.
    fn replay_forfeits(&mut self, player: usize, at: Moment) -> Vec<Bulletin> {
        let opponent_in = |pairing: &Pairing| {
            let winner = !pairing.side_of(player)?;
            let opponent = pairing.players[winner.index()];
            let was_forfeited = pairing.played == Some(Score::Forfeit(Some(winner))) && pairing.ruling.is_none();
            (was_forfeited && !self.player(opponent).has_withdrawn()).then_some(self.field[opponent])
        };
        let games: Vec<_> =
            self.pairings_of(player).filter_map(|(index, it)| Some((index, opponent_in(it)?))).collect();
        for &(index, _) in &games {
            self.pairings[index] =
                self.new_pairing(index, self.pairings[index].round, self.pairings[index].players, at);
        }
        if !games.is_empty() {
            self.note(Act::Replayed(self.field[player]), None, at.now);
        }
        games.into_iter().map(|(_, opponent)| Bulletin::to_entrant(opponent, BulletinKind::Games)).collect()
    }
}
