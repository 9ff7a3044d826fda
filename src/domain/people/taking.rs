//! How a place comes to be held, or to be in a home.

use std::sync::Arc;

use uuid::Uuid;

use super::{Bookmark, Generation, LinkKind, MailRoute, Person, PersonId, Place, PlaceKind, Taker, Tie};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// The most bookmarks that a place has for one game or tournament. That is enough for a person's devices and programs.
const MAX_BOOKMARKS: usize = 8;

impl Place {
    /// Notes a write through a link. If the link was mailed to an address that is only offered the place, the writer
    /// takes the place.
    pub fn come(&mut self, kind: LinkKind, fresh: Generation) {
        if kind == LinkKind::Mailed {
            self.answer_offer(Taker::Addressee, fresh);
        }
        self.is_taken = true;
    }

    /// Whether `come` would change the place.
    pub fn awaits(&self, kind: LinkKind) -> bool {
        !self.is_taken || kind == LinkKind::Mailed && self.offered_to().is_some()
    }

    /// The reader of the address takes the place, which ends every earlier link to it but a game's creator's.
    pub fn answer_offer(&mut self, taker: Taker, fresh: Generation) {
        let Some(address) = self.offered_to().cloned() else { return };
        self.route = MailRoute::Answered(address, taker);
        self.is_named_exactly |= taker == Taker::Namesake;
        let earlier = self.holder.take();
        if self.kind != PlaceKind::CreatorsSeat {
            self.is_taken_over = self.is_taken;
            self.reply_first_line = None;
            self.renew_own_link(fresh);
        } else if let Some(earlier) = earlier {
            let link = self.link(LinkKind::Own);
            self.bookmarks.push(Bookmark { person: earlier.id, link, scope: None, tie: Tie::Took });
        }
    }

    /// Passes the place to somebody else at the holder's address, who has the place's name, at the holder's request.
    pub fn pass_to_namesake(&mut self, holder: &Person) {
        let is_anothers = self.is_held_by(holder.id) && holder.has_other_name(self.name.as_ref());
        if let Some(address) = self.address().filter(|_| is_anothers && self.is_confirmed()) {
            self.route = MailRoute::Answered(address.clone(), Taker::Namesake);
            self.is_named_exactly = true;
        }
    }

    /// Gives the place to one of the people at its address.
    pub fn give_to(&mut self, person: &Person) {
        self.bookmarks.retain(|bookmark| bookmark.person != person.id);
        // Whoever invited could only guess the language.
        self.language.take_if(|_| person.language.is_some());
        (self.holder, self.route) = (Some(Arc::new(person.clone())), MailRoute::Holder);
        (self.came_by_mail, self.is_taken, self.named_by) = (true, true, None);
    }

    /// Somebody who has a link says that the place is theirs. Only a person at its address comes to hold it, since
    /// links get forwarded. Any other gets a bookmark, and `taker` says who at the address holds it.
    pub fn claim(
        &mut self,
        person: Option<&Person>,
        kind: LinkKind,
        scope: Uuid,
        taker: Taker,
        fresh: Generation,
    ) -> Result<(), Refusal> {
        let was_held = person.is_some_and(|person| self.is_held_by(person.id));
        let offered_to = self.offered_to().filter(|_| kind == LinkKind::Mailed).cloned();
        if offered_to.is_some() {
            self.answer_offer(taker, fresh);
            self.is_taken_over &= !was_held;
        }
        let Some(person) = person else { return Ok(()) };
        let is_free = match offered_to {
            Some(_) => !self.is_named_exactly || person.may_be_called(self.name.as_ref()),
            None => self.may_be_of(person),
        };
        if is_free && kind == LinkKind::Mailed && self.address().is_some_and(|address| person.is_at(address)) {
            self.give_to(person);
            return Ok(());
        }
        let is_own = was_held || !person.has_other_name(self.name.as_ref());
        let tie = if offered_to.is_some() && is_own { Tie::Took } else { Tie::Plays };
        self.bookmark(person.id, kind, scope, tie)
    }

    /// `scope` is the game or tournament of the link.
    pub fn bookmark(&mut self, person: PersonId, kind: LinkKind, scope: Uuid, tie: Tie) -> Result<(), Refusal> {
        if self.is_held_by(person) {
            return Ok(());
        }
        let scope = Some(scope).filter(|_| self.kind == PlaceKind::Entry);
        let new = Bookmark { person, link: self.link(kind), scope, tie };
        let count = self.bookmarks.iter().filter(|other| other.scope == scope).count();
        match self.bookmarks.iter_mut().find(|other| (other.person, other.scope) == (person, scope)) {
            // An own link outlasts a change of address.
            Some(old) if old.link.kind == LinkKind::Own || old.tie > tie => old.tie = old.tie.max(tie),
            Some(old) => *old = new,
            None if count < MAX_BOOKMARKS => self.bookmarks.push(new),
            None => return Err(Code::NotAllowed.because(phrase!("player-too-many-holders", most = MAX_BOOKMARKS))),
        }
        Ok(())
    }

    /// Bookmarks the place for a person whose home has had it only through their address.
    pub fn keep_for(&mut self, person: PersonId, tie: Tie) {
        if self.bookmarks.iter().all(|bookmark| bookmark.person != person) {
            self.bookmarks.push(Bookmark { person, link: self.link(LinkKind::Mailed), scope: None, tie });
        }
    }
}
