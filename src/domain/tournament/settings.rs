//! What an organiser changes of a tournament as a whole.

use jiff::{SignedDuration, Timestamp};

use super::{Act, Bulletin, BulletinKind, Decision, Reader, System, Tournament};
use crate::domain::game::Moment;
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// How long the players have to save their games before a tournament or a club is deleted.
pub const DELETION_NOTICE: SignedDuration = SignedDuration::from_hours(7 * 24);

/// `None` keeps a setting, and `Some(None)` clears it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Changes {
    pub closes_at: Option<Option<Timestamp>>,
    pub max_players: Option<Option<u32>>,
    pub needs_approval: Option<bool>,
    pub is_open_to_members: Option<bool>,
    pub reviews_rounds: Option<bool>,
    pub chat: Option<bool>,
    /// These three can be changed only before the start.
    pub rounds: Option<u32>,
    pub first_move_seconds: Option<Option<u32>>,
    pub engines_allowed: Option<bool>,
}

impl Tournament {
    pub(super) fn announce(&mut self, text: &Comment, now: Timestamp) -> Decision {
        // The same words again are a double click, or a client that has lost the answer.
        if self.log.last().is_some_and(|last| last.act == Act::Announced && last.note.as_ref() == Some(text)) {
            return Ok(Vec::new());
        }
        self.note_if_room(Act::Announced, Some(text), now)?;
        let mut bulletins = self.tell_players(BulletinKind::Announcement(self.log.len() - 1));
        bulletins.retain(|bulletin| matches!(bulletin.to, Reader::Entrant(id) if self.is_known_to(id)));
        Ok(bulletins)
    }

    pub(super) fn change(&mut self, changes: Changes, now: Timestamp) -> Decision {
        let mut format = self.format.clone();
        format.max_players = changes.max_players.unwrap_or(format.max_players);
        format.needs_approval = changes.needs_approval.unwrap_or(format.needs_approval);
        format.is_open_to_members = changes.is_open_to_members.unwrap_or(format.is_open_to_members);
        format.reviews_rounds = changes.reviews_rounds.unwrap_or(format.reviews_rounds);
        format.closes_at = changes.closes_at.unwrap_or(format.closes_at);
        let unfixed = format.clone();
        format.terms.first_move_seconds = changes.first_move_seconds.unwrap_or(format.terms.first_move_seconds);
        format.engines_allowed = changes.engines_allowed.unwrap_or(format.engines_allowed);
        if changes.rounds.is_some_and(|rounds| Some(rounds) != format.system.rounds()) {
            format.system = System::parse(Some(format.system.id()), None, changes.rounds)?;
        }
        if format != self.format {
            self.check_not_finished()?;
        }
        if format != unfixed && self.started_at.is_some() {
            return Err(Code::NotAllowed.because(phrase!("tournament-terms-fixed")));
        }
        format.check_settings()?;
        if format.closes_at != self.format.closes_at {
            format.check_closing(now)?;
            self.note_if_room(Act::ClosingMoved(format.closes_at), None, now)?;
        }
        self.format = format;
        changes.chat.map_or(Ok(()), |is_on| self.set_chat(is_on, now)).map(|()| Vec::new())
    }

    /// It holds in the finished games too, whose players could otherwise go on writing.
    pub fn set_chat(&mut self, is_on: bool, now: Timestamp) -> Result<(), Refusal> {
        if std::mem::replace(&mut self.format.courtesies.chat, is_on) != is_on && self.started_at.is_some() {
            self.pairings.iter_mut().for_each(|pairing| pairing.is_behind = true);
            // A full log must not keep the chat open.
            self.note_if_room(Act::ChatSet(is_on), None, now).or_else(|full| if is_on { Err(full) } else { Ok(()) })?;
        }
        Ok(())
    }

    /// Replaces the public link and the sign-up link. The links that watch its games lead there, so they go too.
    pub fn replace_public_links(&mut self, at: Moment) -> Decision {
        self.public = at.fresh;
        for pairing in &mut self.pairings {
            (pairing.spectator, pairing.is_behind) = (at.fresh, true);
        }
        Ok(Vec::new())
    }

    pub fn plan_deletion(&mut self, is_wanted: bool, now: Timestamp) -> Decision {
        if self.delete_at.is_some() == is_wanted {
            return Ok(Vec::new());
        }
        self.delete_at = is_wanted.then_some(now + DELETION_NOTICE);
        // A full log must keep nobody from deleting, nor from calling it off.
        let _ = self.note_if_room(Act::DeletionPlanned(self.delete_at), None, now);
        if !is_wanted {
            return Ok(Vec::new());
        }
        // Those who have withdrawn have games to save too.
        let told = self.field.iter().filter(|&&id| self.is_known_to(id));
        let told = told.map(|&id| Bulletin::to_entrant(id, BulletinKind::Deletion));
        Ok(told.chain(self.tell_organisers(BulletinKind::Deletion)).collect())
    }
}
