//! What a tournament's links can do.

use jiff::Timestamp;

use super::{
    Act, Bulletin, BulletinKind, Correction, Decision, Entry, Occasion, Participation, Reader, Score, Status, System,
    Tournament, TournamentGrant, TournamentRole, TournamentViewer as Viewer,
};
use crate::domain::address::Address;
use crate::domain::names::Comment;
use crate::domain::people::{LinkKind, Newcomer, Taker};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// Games, players and applicants are named by their numbers, as they are shown. An entrant may leave their own out.
#[derive(Clone, Debug)]
pub enum TournamentCommand {
    /// Adds one entry. The sign-up link can enter players only this way.
    Enter(Box<Entry>),
    EnterAll(Vec<Entry>),
    Decide {
        applicant: u32,
        approves: bool,
    },
    Join(Box<Newcomer>),
    /// An entrant or the organiser says that the place is theirs. The newcomer's language and time zone are kept, and
    /// their person gets the link.
    Confirm(Box<Newcomer>, Taker),
    ChangeAddress(Option<Address>),
    Rotate,
    Start,
    Rule {
        game: u32,
        score: Score,
        note: Option<Comment>,
    },
    Withdraw {
        player: Option<u32>,
        annuls: bool,
        note: Option<Comment>,
    },
    Return {
        player: Option<u32>,
    },
    Substitute {
        player: u32,
        entry: Box<Entry>,
        note: Option<Comment>,
    },
    Correct {
        player: u32,
        correction: Correction,
    },
    GiveBye {
        player: u32,
    },
    Announce(Comment),
    Change(Changes),
}

/// `None` keeps a setting, and `Some(None)` clears it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Changes {
    pub closes_at: Option<Option<Timestamp>>,
    pub max_players: Option<Option<u32>>,
    pub needs_approval: Option<bool>,
    /// The number of rounds of a Swiss or a match, which can be changed only before the start.
    pub rounds: Option<u32>,
}

impl Tournament {
    pub fn act(&mut self, grant: TournamentGrant, command: &TournamentCommand, occasion: Occasion) -> Decision {
        let viewer = self.viewer(grant)?;
        let link = self.reader_link(grant).map(|(reader, link)| (reader, link.kind));
        if let (TournamentCommand::Confirm(who, taker), Some((reader, kind))) = (command, link) {
            self.confirm(reader, kind, who, *taker, occasion)?;
        }
        if let Some((place, kind)) = link.and_then(|(reader, kind)| Some((self.place_mut(reader)?, kind))) {
            place.come(kind, occasion.at.fresh);
        }
        if let Viewer::Entrant(id) = viewer {
            self.note_appearance(id);
        }
        let mut bulletins = self.carry_out(viewer, command, occasion)?;
        bulletins.extend(self.note_changes_of_places(occasion.at.now));
        Ok(bulletins)
    }

    fn confirm(
        &mut self,
        reader: Reader,
        kind: LinkKind,
        who: &Newcomer,
        taker: Taker,
        occasion: Occasion,
    ) -> Result<(), Refusal> {
        let (id, fresh) = (self.id, occasion.at.fresh);
        if let (Reader::Entrant(own), Some(person)) = (reader, &who.person)
            && self.has_other_entry(person.id, Some(own))
        {
            return Err(Code::NotAllowed.because(phrase!("tournament-other-entrant")));
        }
        let Some(place) = self.place_mut(reader) else { return Ok(()) };
        place.browser_zone = who.time_zone.clone().or(place.browser_zone.take());
        if place.holder.as_ref().is_none_or(|holder| holder.language.is_none()) {
            place.language = who.language.clone().or(place.language.take());
        }
        place.claim(who.person.as_ref(), kind, id, taker, fresh)
    }

    fn carry_out(&mut self, viewer: Viewer, command: &TournamentCommand, occasion: Occasion) -> Decision {
        use TournamentCommand::*;
        let now = occasion.at.now;
        // The command may make a pairing possible.
        self.stalled_until = None;
        match (command, viewer, viewer.reader()) {
            (Enter(entry), Viewer::Signup, _) => self.sign_up(entry, occasion),
            (Enter(entry), Viewer::Organiser, _) => self.enter(entry, occasion),
            (EnterAll(entries), Viewer::Organiser, _) => self.enter_all(entries, occasion),
            (&Decide { applicant, approves }, Viewer::Organiser, _) => self.decide(applicant, approves, now),
            (Join(who), Viewer::Invitation(id), _) => self.join(id, who, occasion),
            (Confirm(..), _, Some(_)) => Ok(Vec::new()),
            (ChangeAddress(_) | Rotate, _, Some(reader)) => {
                if let Some(place) = self.place_mut(reader) {
                    match command {
                        ChangeAddress(address) => {
                            let has_changed = place.change_address(address.clone(), occasion.at.fresh);
                            place.corrections += u32::from(has_changed && reader == Reader::Organiser);
                        }
                        _ => place.renew_links(occasion.at.fresh),
                    }
                    place.note_typist(occasion.typist);
                }
                Ok(vec![Bulletin { to: reader, kind: BulletinKind::Link }])
            }
            (Correct { player, correction }, Viewer::Organiser, _) => {
                self.correct(self.field[self.numbered(Some(*player))?], correction, occasion)
            }
            (Start, Viewer::Organiser, _) => self.start(occasion.at),
            (Rule { game, score, note }, Viewer::Organiser, _) => self.rule(*game, *score, note.as_ref(), now),
            (Withdraw { player, annuls, note }, Viewer::Organiser, _) => {
                self.dismiss(self.numbered(*player)?, *annuls, note.as_ref(), now)
            }
            (Withdraw { player, annuls: false, note: None }, Viewer::Entrant(id), _) => {
                self.check_own_number(id, *player)?;
                self.withdraw_self(id, now)
            }
            (&Return { player }, Viewer::Organiser, _) => self.reinstate(self.field[self.numbered(player)?], now),
            (&Return { player }, Viewer::Entrant(id), _) => {
                self.check_own_number(id, player)?;
                self.reinstate(id, now)
            }
            (Substitute { player, entry, note }, Viewer::Organiser, _) => {
                self.substitute(self.numbered(Some(*player))?, entry, note.as_ref(), occasion)
            }
            (&GiveBye { player }, Viewer::Organiser, _) => self.give_bye(self.numbered(Some(player))?, now),
            (Announce(text), Viewer::Organiser, _) => self.announce(text, now),
            (&Change(changes), Viewer::Organiser, _) => self.change(changes, now),
            (Enter(_), ..) => Err(Code::NotAllowed.because(phrase!("tournament-needs-signup"))),
            (Join(_), ..) => Err(Code::NotAllowed.because(phrase!("join-needs-invitation"))),
            (Confirm(..) | ChangeAddress(_) | Rotate, ..) => {
                Err(Code::NotAllowed.because(phrase!("tournament-needs-own-link")))
            }
            _ => Err(Code::NotAllowed.because(phrase!("tournament-needs-organiser"))),
        }
    }

    /// The link with which a command's sender goes on. `before` is the tournament that the command was given to.
    pub fn grant_after(&self, before: &Self, grant: TournamentGrant, command: &TournamentCommand) -> TournamentGrant {
        match (grant.role, before.reader_link(grant), command) {
            (TournamentRole::Signup, _, TournamentCommand::Enter(_)) => {
                self.grant(TournamentRole::Entrant(self.entrants.len() - 1))
            }
            (TournamentRole::Invitation(id), ..) => self.grant(TournamentRole::Entrant(id)),
            (_, Some((reader, _)), TournamentCommand::Rotate) => self.link(reader, LinkKind::Own),
            (_, Some((reader, used)), _) => {
                self.place(reader).map_or(grant, |it| self.link(reader, it.link_after(used)))
            }
            _ => grant,
        }
    }

    /// The player who is shown with this number.
    pub fn numbered(&self, number: Option<u32>) -> Result<usize, Refusal> {
        let player = number.and_then(|number| (number as usize).checked_sub(1));
        let unknown = || Refusal::invalid("player", phrase!("tournament-player-unknown", most = self.field.len()));
        player.filter(|&player| player < self.field.len()).ok_or_else(unknown)
    }

    /// The index of the game that is shown with this number.
    pub fn numbered_game(&self, number: u32) -> Result<usize, Refusal> {
        let unknown = || Refusal::invalid("game", phrase!("tournament-game-unknown", count = self.pairings.len()));
        (number as usize).checked_sub(1).filter(|&index| index < self.pairings.len()).ok_or_else(unknown)
    }

    fn check_own_number(&self, id: usize, number: Option<u32>) -> Result<(), Refusal> {
        let is_own = number.is_none() || self.numbered(number).ok().map(|player| self.field[player]) == Some(id);
        is_own.then_some(()).ok_or_else(|| Code::NotAllowed.because(phrase!("tournament-needs-organiser")))
    }

    pub(super) fn check_not_finished(&self) -> Result<(), Refusal> {
        if self.status() == Status::Finished {
            Err(Code::GameOver.because(phrase!("tournament-is-over")))
        } else {
            Ok(())
        }
    }

    fn announce(&mut self, text: &Comment, now: Timestamp) -> Decision {
        // The same words again are a double click, or a client that has lost the answer.
        if self.log.last().is_some_and(|last| last.act == Act::Announced && last.note.as_ref() == Some(text)) {
            return Ok(Vec::new());
        }
        self.check_room_in_log(Act::Announced)?;
        self.note(Act::Announced, Some(text), now);
        let mut bulletins = self.tell_players(BulletinKind::Announcement(self.log.len() - 1));
        bulletins.retain(|bulletin| matches!(bulletin.to, Reader::Entrant(id) if self.is_known_to(id)));
        Ok(bulletins)
    }

    fn change(&mut self, changes: Changes, now: Timestamp) -> Decision {
        self.check_not_finished()?;
        self.format.max_players = changes.max_players.unwrap_or(self.format.max_players);
        self.format.needs_approval = changes.needs_approval.unwrap_or(self.format.needs_approval);
        self.format.check_max_players()?;
        if changes.rounds.is_some_and(|rounds| Some(rounds) != self.format.system.rounds()) {
            if self.started_at.is_some() {
                return Err(Code::NotAllowed.because(phrase!("tournament-rounds-fixed")));
            }
            self.format.system = System::parse(Some(self.format.system.id()), None, changes.rounds)?;
        }
        if let Some(closes_at) = changes.closes_at.filter(|&closes_at| closes_at != self.format.closes_at) {
            self.format.closes_at = closes_at;
            self.format.check_closing(now)?;
            self.check_room_in_log(Act::ClosingMoved(closes_at))?;
            self.note(Act::ClosingMoved(closes_at), None, now);
        }
        Ok(Vec::new())
    }

    fn give_bye(&mut self, player: usize, now: Timestamp) -> Decision {
        let id = self.field[player];
        if !self.has_rounds_left() || self.entrant(id).participation != Participation::Playing {
            return Err(Code::NotAllowed.because(phrase!("tournament-no-bye")));
        }
        if !std::mem::replace(&mut self.entrants[id].has_bye, true) {
            self.note(Act::GivenBye(id), None, now);
        }
        Ok(Vec::new())
    }
}
