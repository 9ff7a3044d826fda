//! What a tournament's links can do.

use jiff::Timestamp;

use super::TournamentViewer as Viewer;
use super::{Act, Bulletin, BulletinKind, Decision, Entry, Occasion, Participation, Reader, Score, Status};
use super::{System, Tournament, TournamentGrant, TournamentRole};
use crate::domain::address::Address;
use crate::domain::game::Occupant;
use crate::domain::names::Comment;
use crate::domain::player::PlayerId;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// Games, players and applicants are named by their numbers, as they are shown. An entrant may leave their own out.
#[derive(Clone, Debug)]
pub enum TournamentCommand {
    /// Through the sign-up link, it is one entry.
    Enter(Box<Entry>),
    EnterAll(Vec<Entry>),
    Decide {
        applicant: u32,
        approves: bool,
    },
    Join(Box<Occupant>),
    /// An entrant says that they play. Any language, time zone and holder of the occupant's are kept.
    Confirm(Box<Occupant>),
    /// Puts the link in a player's home.
    Keep(PlayerId),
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
    /// Of a Swiss or a match, before its start.
    pub rounds: Option<u32>,
}

impl Tournament {
    pub fn act(&mut self, grant: TournamentGrant, command: &TournamentCommand, occasion: Occasion) -> Decision {
        use TournamentCommand::*;
        let viewer = self.viewer(grant)?;
        let now = occasion.at.now;
        if let Viewer::Entrant(id) = viewer {
            self.appear(id);
        }
        if let TournamentRole::Mailed(id) = grant.role {
            self.prove_address(Reader::Entrant(id), occasion.at.fresh);
        }
        // The command may make a pairing possible.
        self.stalled_until = None;
        match (command, viewer, viewer.reader()) {
            (Enter(entry), Viewer::Signup, _) => self.sign_up(entry, occasion),
            (Enter(entry), Viewer::Organiser, _) => self.enter(entry, occasion),
            (EnterAll(entries), Viewer::Organiser, _) => self.enter_all(entries, occasion),
            (&Decide { applicant, approves }, Viewer::Organiser, _) => self.decide(applicant, approves, now),
            (Join(who), Viewer::Invitation(id), _) => self.join(id, who, occasion),
            (Confirm(who), Viewer::Entrant(id), _) => Ok(self.confirm(id, who)),
            (&Keep(player), _, Some(reader)) => Ok(self.change_contact(reader, |it| it.holder = Some(player))),
            (ChangeAddress(address), _, Some(reader)) => Ok(self.change_address(reader, address.as_ref(), occasion)),
            (Rotate, _, Some(reader)) => {
                self.change_contact(reader, |contact| contact.revoke_links(occasion.at.fresh));
                Ok(vec![Bulletin { to: reader, kind: BulletinKind::Link }])
            }
            (Start, Viewer::Organiser, _) => self.start(occasion.at),
            (Rule { game, score, note }, Viewer::Organiser, _) => self.rule(*game, *score, note.as_ref(), now),
            (Withdraw { player, annuls, note }, Viewer::Organiser, _) => {
                self.dismiss(self.numbered(*player)?, *annuls, note.as_ref(), now)
            }
            (Withdraw { player, annuls: false, note: None }, Viewer::Entrant(id), _) => {
                self.check_own_number(id, *player)?;
                self.leave(id, now)
            }
            (&Return { player }, Viewer::Organiser, _) => self.take_back(self.field[self.numbered(player)?], now),
            (&Return { player }, Viewer::Entrant(id), _) => {
                self.check_own_number(id, player)?;
                self.take_back(id, now)
            }
            (Substitute { player, entry, note }, Viewer::Organiser, _) => {
                self.substitute(self.numbered(Some(*player))?, entry, note.as_ref(), occasion)
            }
            (&GiveBye { player }, Viewer::Organiser, _) => self.give_bye(self.numbered(Some(player))?, now),
            (Announce(text), Viewer::Organiser, _) => self.announce(text, now),
            (&Change(changes), Viewer::Organiser, _) => self.change(changes, now),
            (Enter(_), ..) => Err(Code::NotAllowed.because(phrase!("tournament-needs-signup"))),
            (Join(_), ..) => Err(Code::NotAllowed.because(phrase!("join-needs-invitation"))),
            (Confirm(_) | Keep(_) | ChangeAddress(_) | Rotate, ..) => {
                Err(Code::NotAllowed.because(phrase!("tournament-needs-own-link")))
            }
            _ => Err(Code::NotAllowed.because(phrase!("tournament-needs-organiser"))),
        }
    }

    /// The link with which a command's sender goes on, once it has been carried out.
    pub fn grant_after(&self, grant: TournamentGrant, command: &TournamentCommand) -> TournamentGrant {
        self.grant(match (grant.role, command) {
            (TournamentRole::Signup, TournamentCommand::Enter(_)) => TournamentRole::Entrant(self.entrants.len() - 1),
            (TournamentRole::Invitation(id), _) => TournamentRole::Entrant(id),
            (TournamentRole::Mailed(id), _) if self.viewer(grant).is_err() => TournamentRole::Entrant(id),
            (role, _) => role,
        })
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
        // Before the start, those whom the organiser has listed know nothing of the tournament.
        let knows = |id| self.started_at.is_some() || self.entrant(id).has_appeared;
        bulletins.retain(|bulletin| matches!(bulletin.to, Reader::Entrant(id) if knows(id)));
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
