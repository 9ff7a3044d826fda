//! What a tournament's links can do.

use super::{
    Bulletin, BulletinKind, Changes, Correction, Decision, Entry, Occasion, Reader, Score, Status, Tournament,
    TournamentGrant, TournamentRole, TournamentViewer as Viewer,
};
use crate::domain::address::Address;
use crate::domain::names::Comment;
use crate::domain::official::Appointment;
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
    UndoBye {
        player: u32,
    },
    /// Has a game go on that has ended on time, by forfeit or by a ruling.
    Reinstate {
        game: u32,
        seconds: Option<u32>,
        note: Option<Comment>,
    },
    UndoRuling {
        game: u32,
    },
    /// Has two players change places in the round that is being looked over.
    Swap([u32; 2]),
    PublishRound,
    /// Gives one team's players, in the order of their boards.
    LineUp(Vec<u32>),
    Answer {
        appeal: u32,
        text: Comment,
    },
    Announce(Comment),
    Change(Changes),
    ReplacePublicLinks,
    Appoint(Box<Appointment>),
    Dismiss {
        official: u32,
    },
    /// Gives notice that the tournament will be deleted, or with false withdraws it.
    PlanDeletion(bool),
}

fn needs_organiser() -> Refusal {
    Code::NotAllowed.because(phrase!("tournament-needs-organiser"))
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
        let (logged, final_table) = (self.log.len(), viewer.organises().then(|| self.final_table()).flatten());
        let goes_out_at = self.draft.as_ref().filter(|_| viewer.organises()).map(|draft| draft.goes_out_at);
        let mut bulletins = self.carry_out(viewer, command, occasion)?;
        goes_out_at.into_iter().for_each(|time| self.renew_draft(time));
        let by = viewer.reader().filter(|_| grant.role.is_staff());
        self.log[logged..].iter_mut().filter(|entry| entry.act.is_decision()).for_each(|entry| entry.by = by);
        bulletins.extend(final_table.into_iter().flat_map(|earlier| self.revise(&earlier)));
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
            (Confirm(..) | ChangeAddress(_) | Rotate, ..) => {
                Err(Code::NotAllowed.because(phrase!("tournament-needs-own-link")))
            }
            (Join(who), Viewer::Invitation(id), _) => self.join(id, who, occasion),
            (Join(_), ..) => Err(Code::NotAllowed.because(phrase!("join-needs-invitation"))),
            _ if self.format.system.is_friendly() && !command.applies_to_friendlies() => {
                Err(Code::NotAllowed.because(phrase!("friendly-no-tournament")))
            }
            (Appoint(appointment), Viewer::Organiser, _) => self.appoint(appointment, occasion),
            (&Dismiss { official }, Viewer::Organiser, _) => self.dismiss_official(official, now),
            (&PlanDeletion(is_wanted), Viewer::Organiser, _) => self.plan_deletion(is_wanted, now),
            (_, Viewer::Organiser | Viewer::CoOrganiser(_), _) => self.organise(command, occasion),
            (_, Viewer::Captain(index), _) => self.act_as_captain(index, command, occasion),
            (Enter(entry), Viewer::Signup, _) => self.sign_up(entry, occasion),
            (Enter(_), ..) => Err(Code::NotAllowed.because(phrase!("tournament-needs-signup"))),
            (Withdraw { player, annuls: false, note: None }, Viewer::Entrant(id), _) => {
                self.check_own_number(id, *player)?;
                self.withdraw_self(id, now)
            }
            (&Return { player }, Viewer::Entrant(id), _) => {
                self.check_own_number(id, player)?;
                self.pair_again(id, now)
            }
            _ => Err(needs_organiser()),
        }
    }

    /// Carries out what any organiser may do.
    fn organise(&mut self, command: &TournamentCommand, occasion: Occasion) -> Decision {
        use TournamentCommand::*;
        let now = occasion.at.now;
        match command {
            Enter(entry) => self.enter(entry, occasion),
            EnterAll(entries) => self.enter_all(entries, occasion),
            &Decide { applicant, approves } => self.decide(applicant, approves, now),
            Correct { player, correction } => {
                self.correct(self.field[self.numbered(Some(*player))?], correction, occasion)
            }
            Start => self.start(occasion.at),
            Rule { game, score, note } => self.rule(self.numbered_game(*game)?, *score, note.as_ref(), now),
            &UndoRuling { game } => self.undo_ruling(self.numbered_game(game)?, now),
            Reinstate { game, seconds, note } => {
                self.reinstate(self.numbered_game(*game)?, *seconds, note.as_ref(), now)
            }
            Withdraw { player, annuls, note } => self.dismiss(self.numbered(*player)?, *annuls, note.as_ref(), now),
            &Return { player } => self.bring_back(self.numbered(player)?, now),
            Substitute { player, entry, note } => {
                self.substitute(self.numbered(Some(*player))?, entry, note.as_ref(), occasion)
            }
            &GiveBye { player } => self.give_bye(self.numbered(Some(player))?, now),
            &UndoBye { player } => self.undo_bye(self.numbered(Some(player))?, now),
            &Swap([one, other]) => self.swap([self.numbered(Some(one))?, self.numbered(Some(other))?], now),
            PublishRound => self.stop_waiting(occasion.at),
            LineUp(players) => self.line_up(players, None),
            Answer { appeal, text } => self.answer(*appeal, text),
            Announce(text) => self.announce(text, now),
            &Change(changes) => self.change(changes, now),
            ReplacePublicLinks => self.replace_public_links(occasion.at),
            Appoint(_) | Dismiss { .. } | PlanDeletion(_) => {
                Err(Code::NotAllowed.because(phrase!("official-needs-organiser")))
            }
            Join(_) | Confirm(..) | ChangeAddress(_) | Rotate => Err(needs_organiser()),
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
        is_own.then_some(()).ok_or_else(needs_organiser)
    }

    pub(super) fn check_not_finished(&self) -> Result<(), Refusal> {
        if self.status() == Status::Finished {
            Err(Code::GameOver.because(phrase!("tournament-is-over")))
        } else {
            Ok(())
        }
    }
}

impl TournamentCommand {
    /// A club's own games have an arbiter, but no field and no rounds.
    fn applies_to_friendlies(&self) -> bool {
        use TournamentCommand::*;
        matches!(self, Rule { .. } | UndoRuling { .. } | Reinstate { .. } | Answer { .. } | PlanDeletion(_))
    }
}
