//! Leaving a tournament, coming back, and taking somebody's place.

use jiff::Timestamp;

use super::Pairing;
use super::{
    Act, Bulletin, BulletinKind, Correction, Decision, EntrantId, Entry, LogEntry, Occasion, Participation, Score,
    Status, Tournament,
};
use crate::domain::names::Comment;
use crate::domain::people::{Newcomer, Place, PlaceKind};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

impl Tournament {
    /// Withdraws an entrant. Finished games stand, and the rest are forfeits. Returns false if they had withdrawn
    /// already.
    fn withdraw(&mut self, id: EntrantId) -> bool {
        self.mark_games_behind(id);
        std::mem::replace(&mut self.entrants[id].participation, Participation::Withdrawn) != Participation::Withdrawn
    }

    pub(super) fn withdraw_self(&mut self, id: EntrantId, now: Timestamp) -> Decision {
        self.check_not_finished()?;
        if !self.withdraw(id) || self.player_of(id).is_none() {
            return Ok(Vec::new());
        }
        self.note(Act::Left(id), None, now);
        Ok(self.started_at.map(|_| self.tell_organisers(BulletinKind::Left)).unwrap_or_default())
    }

    pub(super) fn dismiss(&mut self, player: usize, annuls: bool, note: Option<&Comment>, now: Timestamp) -> Decision {
        let id = self.field[player];
        if annuls && self.format.system.is_seeded() {
            return Err(Refusal::invalid("annul", phrase!("tournament-no-annulling")));
        } else if !annuls {
            self.check_not_finished()?;
        }
        let is_news = self.withdraw(id);
        let annulled = Some(Score::Forfeit(None));
        let standing = self.pairings_of(player).filter(|(_, pairing)| annuls && pairing.ruling != annulled);
        let standing: Vec<_> = standing.map(|(index, _)| index).collect();
        if !standing.is_empty() {
            self.note_if_room(Act::Annulled(id), note, now)?;
        } else if is_news {
            self.note(Act::Withdrawn(id), note, now);
        }
        for index in standing {
            self.pairings[index].ruling = annulled;
            self.note_result(index, now);
        }
        let knows = self.is_known_to(id);
        Ok((is_news && knows).then(|| Bulletin::to_entrant(id, BulletinKind::Removed)).into_iter().collect())
    }

    /// Brings back an entrant who was left out of a Swiss after a forfeit.
    pub(super) fn pair_again(&mut self, id: EntrantId, now: Timestamp) -> Decision {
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

    /// The organiser's way of bringing a player back, which also undoes a withdrawal with all that came of it.
    pub(super) fn bring_back(&mut self, player: usize, now: Timestamp) -> Decision {
        let id = self.field[player];
        if self.entrant(id).participation != Participation::Withdrawn {
            return self.pair_again(id, now);
        } else if self.status() == Status::Open {
            self.check_takes_entries(self.format.system.max_players())?;
            self.check_is_not_listed(&self.entrant(id).place, None)?;
        }
        let left_at = self.departures(id).last().map(|entry| entry.at);
        let annulled: Vec<_> = self.pairings_of(player).map(|(index, _)| index).collect();
        let annulled = if self.is_annulled(id) { annulled } else { Vec::new() };
        self.entrants[id].participation = Participation::Playing;
        self.note_if_room(Act::Restored(id), None, now)?;
        for index in annulled {
            if !self.pairings[index].players.iter().any(|&other| self.is_annulled(self.field[other])) {
                self.pairings[index].ruling = self.ruling_on(index).map(|(score, _)| score);
            }
        }
        self.mark_games_behind(id);
        self.resume_forfeits(player, left_at);
        self.leave_forfeits_to_annulments(player, left_at, now);
        let kind = if self.status() == Status::Running { BulletinKind::Games } else { BulletinKind::Link };
        Ok(Vec::from_iter(self.is_known_to(id).then(|| Bulletin::to_entrant(id, kind))))
    }

    /// A game that a returning player has forfeited cannot go on while the opponent's games are annulled. It counts as
    /// forfeited by that annulment from now on, so that it goes on if the opponent comes back too.
    fn leave_forfeits_to_annulments(&mut self, player: usize, since: Option<Timestamp>, now: Timestamp) {
        let is_annulled = |pairing: &Pairing| pairing.players.iter().any(|&other| self.is_annulled(self.field[other]));
        let held = self
            .pairings_of(player)
            .filter(|(_, pairing)| pairing.is_forfeited_by(player, since) && is_annulled(pairing));
        for index in held.map(|(index, _)| index).collect::<Vec<_>>() {
            let pairing = &mut self.pairings[index];
            (pairing.played, pairing.ended) = (Some(Score::Forfeit(None)), pairing.ended.map(|(_, ids)| (now, ids)));
        }
    }

    /// The lines of the log about an entrant's present withdrawal, the latest first.
    fn departures(&self, id: EntrantId) -> impl Iterator<Item = &LogEntry> {
        let latest =
            self.log.iter().rev().take_while(move |it| ![Act::Restored(id), Act::Returned(id)].contains(&it.act));
        latest.filter(move |entry| [Act::Left(id), Act::Withdrawn(id), Act::Annulled(id)].contains(&entry.act))
    }

    pub(super) fn is_annulled(&self, id: EntrantId) -> bool {
        self.entrant(id).has_withdrawn() && self.departures(id).any(|entry| entry.act == Act::Annulled(id))
    }

    /// The substitute takes over the number, with its positions, clocks and results. Under the same name, it is the
    /// same entrant with a new address or a new link.
    pub(super) fn substitute(
        &mut self,
        player: usize,
        entry: &Entry,
        note: Option<&Comment>,
        occasion: Occasion,
    ) -> Decision {
        let former = self.field[player];
        let old = self.entrant(former).clone();
        let has_left = old.participation == Participation::Withdrawn;
        let is_same_entrant =
            entry.member.map_or(old.place.is_called(entry.who.name.as_ref()), |it| old.place.member == Some(it));
        // A member's address may need mending between seasons.
        if !is_same_entrant || has_left || old.place.member.is_none() {
            self.check_not_finished()?;
        }
        let entry = Entry {
            team: if self.started_at.is_some() { old.team } else { entry.team.clone().or(old.team) },
            rating: entry.rating.or(old.rating.filter(|_| is_same_entrant)),
            who: Newcomer { language: entry.who.language.clone().or(old.place.language), ..entry.who.clone() },
            ..entry.clone()
        };
        let knows = self.is_known_to(former);
        let mut bulletins = Vec::new();
        if is_same_entrant {
            if has_left {
                self.bring_back(player, occasion.at.now)?;
            }
            bulletins.extend(self.offer_anew(former, entry, note, occasion)?);
        } else {
            self.entrants[former].participation = Participation::Removed;
            let substitute = self.add(&entry, Participation::Playing, occasion)?;
            self.field[player] = substitute;
            self.mark_games_behind(substitute);
            if knows {
                self.note(Act::Substituted { former, substitute }, note, occasion.at.now);
                bulletins.extend((!has_left).then(|| Bulletin::to_entrant(former, BulletinKind::Removed)));
            }
        }
        let kind = if self.status() == Status::Finished { BulletinKind::Link } else { BulletinKind::Games };
        bulletins.extend(knows.then(|| Bulletin::to_entrant(self.field[player], kind)));
        if has_left && !self.format.system.is_swiss() && self.resume_forfeits(player, None) && !is_same_entrant {
            self.note(Act::Restored(self.field[player]), None, occasion.at.now);
        }
        Ok(bulletins)
    }

    /// Offers an entrant's place again. A place that nobody has taken is only corrected, and one that keeps its address
    /// needs no new link.
    fn offer_anew(&mut self, id: EntrantId, entry: Entry, note: Option<&Comment>, occasion: Occasion) -> Decision {
        self.entrants[id].team = entry.team;
        self.set_rating(id, entry.rating, note, occasion.at.now)?;
        if self.finished_at.is_none() {
            self.pair_again(id, occasion.at.now)?;
        }
        let old = &self.entrant(id).place;
        if old.address().is_some() && old.has_address(entry.who.address.as_ref()) {
            return Ok(Vec::new());
        } else if !old.is_taken {
            // The links are renewed even if there is no address, since an invitation that went astray must end.
            let correction =
                Correction { address: Some(entry.who.address), note: note.cloned(), ..Correction::default() };
            self.entrants[id].place.renew_links(occasion.at.fresh);
            return self.correct(id, &correction, occasion);
        }
        self.check_room_in_log(Act::NewLink(id))?;
        // In a club, the member may have been given another place in another tournament.
        let present = entry.place.filter(|it| it.id != old.id && it.has_address(entry.who.address.as_ref()));
        let new = || Place { member: old.member, ..occasion.place(self.id, id, PlaceKind::Entry, entry.who) };
        Ok(self.replace_place(id, present.unwrap_or_else(new), note, occasion.at.now).into_iter().collect())
    }

    /// Has the games go on that were forfeited under a number, or only those since a time. Returns whether there are any.
    fn resume_forfeits(&mut self, player: usize, since: Option<Timestamp>) -> bool {
        let forfeited = self.pairings_of(player).filter(|&(index, pairing)| {
            pairing.is_forfeited_by(player, since) && pairing.ruling.is_none() && self.is_in_present_stage(index)
        });
        let forfeited: Vec<_> = forfeited.map(|(index, _)| index).collect();
        forfeited.iter().for_each(|&index| self.resume(index, None));
        !forfeited.is_empty()
    }
}

impl Pairing {
    /// Whether the game itself has ended with a player's forfeit, at or after a time.
    fn is_forfeited_by(&self, player: usize, since: Option<Timestamp>) -> bool {
        let is_lost = |score: Score| self.side_of(player).is_some_and(|side| score.halves(side) == 0);
        self.played.is_some_and(|score| score.is_forfeit() && is_lost(score)) && self.ended.map(|(at, _)| at) >= since
    }
}
