//! Cards for members with no address. A card has the member's own link, which serves for all of the club's events.

use super::{Club, Member};
use crate::domain::people::{Generation, MemberId, Place};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

impl Member {
    /// A card opens all that a member has written. So nobody gets one who already plays through a link of their own.
    pub fn can_get_card(&self) -> bool {
        self.place.address().is_none() && !self.place.is_taken && !self.place.has_card()
    }
}

impl Place {
    /// Ends every link to the place, and has the new one printed.
    pub fn renew_card(&mut self, fresh: Generation) {
        self.renew_links(fresh);
        self.card = Some(self.generation);
    }
}

impl Club {
    pub(super) fn make_cards(&mut self, fresh: Generation) {
        self.members.iter_mut().filter(|member| member.can_get_card()).for_each(|it| it.place.renew_card(fresh));
    }

    /// Replaces one member's card, or else all cards.
    pub(super) fn replace_cards(&mut self, only: Option<MemberId>, fresh: Generation) -> Result<(), Refusal> {
        let is_meant = |member: &Member| member.place.has_card() && only.is_none_or(|id| id == member.id());
        if only.is_some() && !self.members.iter().any(is_meant) {
            return Err(Code::NotAllowed.because(phrase!("cards-none-for-member")));
        }
        self.members.iter_mut().filter(|member| is_meant(member)).for_each(|member| member.place.renew_card(fresh));
        Ok(())
    }
}
