//! A seat in a rematch, whose links were got through those of an earlier seat and so end with them.

use uuid::Uuid;

use super::{Generation, Link, LinkKind, Place, PlaceId, PlaceKind, Tie};

/// The earlier seat's place, and the links here that its own and its mailed link lead to. A link that is replaced here
/// is no longer among them: the earlier seat neither hands it out nor ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub place: PlaceId,
    pub own: Generation,
    pub mailed: Generation,
}

impl Place {
    /// The link here that a link of this kind to `earlier` leads to. It may have been replaced.
    pub fn link_through(&self, earlier: &Self, kind: LinkKind) -> Option<Link> {
        let source = self.source.filter(|source| source.place == earlier.id)?;
        let is_anothers = kind == LinkKind::Mailed && !self.has_address(earlier.address());
        (!is_anothers).then(|| Link::new(kind, source.own, source.mailed))
    }

    /// Updates the place after a link of its source has ended. While one person has both places at one address, this
    /// place also takes the source's new holder or address.
    pub fn follow_source(&mut self, old: &Self, new: &Self, fresh: Generation) {
        let Some(mut source) = self.source else { return };
        let holder = |place: &Self| place.holder.as_ref().map(|holder| holder.id);
        let has_mailed_link = self.mail_generation == source.mailed && self.has_address(old.address());
        // A creator's link may be removing a stranger, and could do that here too.
        let is_mended_by_creator =
            self.kind == PlaceKind::CreatorsSeat && self.generation == source.own && !old.has_address(new.address());
        if has_mailed_link && (holder(self) == holder(old) || is_mended_by_creator) {
            (self.holder, self.route, self.came_by_mail) = (new.holder.clone(), new.route.clone(), new.came_by_mail);
            (self.is_address_hidden, self.named_by, self.failure) = (new.is_address_hidden, new.named_by, None);
        }
        if has_mailed_link && self.has_address(new.address()) && old.mail_generation != new.mail_generation {
            self.renew_mailed_link(fresh);
            source.mailed = fresh;
        }
        if self.generation == source.own && old.generation != new.generation {
            self.renew_own_link(fresh);
            source.own = fresh;
            self.is_taken_over = new.is_taken_over;
        }
        self.source = Some(source);
    }

    /// Ends the links that the source has ended meanwhile, in a place that has changes of its own. `followed` is the
    /// stored version of the place, which has already followed the source.
    pub fn stay_with_source(&mut self, followed: &Self) {
        let (Some(mut source), Some(ended)) = (self.source, followed.source) else { return };
        if source.own != ended.own {
            if self.generation == source.own {
                self.renew_own_link(ended.own);
            }
            source.own = self.generation;
        }
        if source.mailed != ended.mailed {
            if self.mail_generation == source.mailed {
                self.renew_mailed_link(ended.mailed);
            }
            source.mailed = self.mail_generation;
        }
        self.source = Some(source);
    }

    /// Makes this place the next seat of whoever has `earlier`, in the game `scope`.
    pub fn succeed(&mut self, earlier: &Self, scope: Uuid, fresh: Generation) {
        let kind = if earlier.kind == PlaceKind::Entry { PlaceKind::Seat } else { earlier.kind };
        let source = Some(Source { place: earlier.id, own: fresh, mailed: fresh });
        self.become_like(&Self { kind, member: None, source, ..earlier.clone() }, fresh);
        for bookmark in earlier.bookmarks.iter().filter(|bookmark| bookmark.tie >= Tie::Plays) {
            // The error is ignored. The limit is reached only where the bookmarks of several tournaments add up.
            let _ = self.bookmark(bookmark.person, bookmark.link.kind, scope, bookmark.tie);
        }
    }
}
