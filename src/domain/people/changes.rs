//! How a place gets another address, name or person, or loses them.

use std::sync::Arc;

use super::{Generation, MailRoute, Person, PersonId, Place, PlaceKind};
use crate::domain::address::Address;
use crate::domain::names::Name;

impl Place {
    /// Changes the address, and returns false if the place has it already. Saving the same address again is how its
    /// owner asks for another try at delivery.
    pub fn change_address(&mut self, address: Option<Address>, fresh: Generation) -> bool {
        self.failure = None;
        if self.has_address(address.as_ref()) {
            return false;
        }
        // In format 6, an organiser's own link was mailed too.
        if self.kind == PlaceKind::Office && self.address().is_some() {
            self.generation = fresh;
        }
        // A holder who only removes the address keeps the place. But a creator's link may be removing a stranger.
        let may_stay = address.is_none() && self.kind != PlaceKind::CreatorsSeat;
        let came_by_mail = std::mem::take(&mut self.came_by_mail);
        self.holder.take_if(|holder| came_by_mail && !(may_stay && holder.has_link));
        self.route = address.map_or(MailRoute::Nowhere, MailRoute::Offered);
        (self.is_address_hidden, self.named_by) = (false, None);
        self.is_named_exactly |= self.kind == PlaceKind::Entry;
        self.renew_mailed_link(fresh);
        true
    }

    /// Makes an organiser's change, and returns whether anything changed. A place that has been taken keeps its
    /// address.
    pub fn correct(&mut self, name: Option<&Name>, address: Option<Option<&Address>>, fresh: Generation) -> bool {
        let name = name.filter(|&name| self.name.as_ref() != Some(name));
        let address = address.filter(|&address| !self.is_taken && !self.has_address(address));
        if let Some(name) = name {
            self.name = Some(name.clone());
        }
        if let Some(address) = address {
            self.change_address(address.cloned(), fresh);
            self.renew_links(fresh);
        }
        let has_changed = name.is_some() || address.is_some();
        self.corrections += u32::from(has_changed);
        has_changed
    }

    /// Passes one person's hold on the place, and their bookmarks of it, to another person. An offer to that person's
    /// address is confirmed, and no link ends, since the holder has typed the address and has proven it.
    pub fn pass_on(&mut self, from: PersonId, to: &Person) {
        if self.is_held_by(from) {
            self.holder = Some(Arc::new(to.clone()));
        }
        if self.is_held_by(to.id) {
            self.bookmarks.retain(|bookmark| ![from, to.id].contains(&bookmark.person));
            if self.offered_to().is_some_and(|address| to.is_at(address)) {
                (self.route, self.named_by) = (MailRoute::Holder, None);
            }
        } else {
            let had: Vec<_> = self.bookmarks.iter().filter(|it| it.person == to.id).map(|it| it.scope).collect();
            self.bookmarks.retain(|it| it.person != from || !had.contains(&it.scope));
            self.bookmarks.iter_mut().filter(|it| it.person == from).for_each(|it| it.person = to.id);
        }
    }

    /// Moves the place with a person to an address that they have proven. Links that were mailed to another address
    /// end.
    pub fn move_with(&mut self, person: &Person, fresh: Generation) {
        if self.address().is_some_and(|address| !person.is_at(address)) {
            self.leave_address(fresh);
        }
        self.bookmarks.retain(|bookmark| bookmark.person != person.id);
        self.holder = Some(Arc::new(person.clone()));
        if self.route != MailRoute::Nowhere {
            (self.route, self.named_by) = (MailRoute::Holder, None);
        }
    }

    /// Ends every link that the old address got, or that whoever typed it got, now that the holder has another address.
    fn leave_address(&mut self, fresh: Generation) {
        if self.came_by_mail || self.kind == PlaceKind::Office {
            self.generation = fresh;
        }
        self.failure = None;
        self.renew_mailed_link(fresh);
    }

    /// Removes the place's address, and ends the link that was mailed there. The place's own link goes on working.
    pub fn drop_address(&mut self, fresh: Generation) {
        self.holder.take_if(|_| std::mem::take(&mut self.came_by_mail));
        (self.route, self.failure, self.named_by, self.is_address_hidden) = (MailRoute::Nowhere, None, None, false);
        self.renew_mailed_link(fresh);
    }

    /// Forgets who had the place. A game goes on, so a link that was never mailed still plays.
    pub fn erase(&mut self, fresh: Generation) {
        self.drop_address(fresh);
        if self.kind == PlaceKind::Office || self.has_card() {
            self.renew_links(fresh);
        }
        (self.name, self.holder, self.member) = (None, None, None);
        (self.language, self.time_zone, self.browser_zone) = (None, None, None);
        // The place counts as taken, or an organiser could give it an address.
        self.is_taken = true;
    }
}
