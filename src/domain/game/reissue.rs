//! Giving out a seat again when its link is lost and no mail can reach it. Only the opponent is left to ask for that,
//! so there is a period of notice first, which the seat's holder ends by doing anything at all.

use jiff::{SignedDuration, Timestamp};

use super::{Decision, Event, Game, Grant, Moment, Origin};
use crate::domain::people::Newcomer;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::phrase;

const NOTICE: SignedDuration = SignedDuration::from_hours(3 * 24);

/// A seat, and when it may be reissued or when it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reissue {
    pub side: Side,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReissueAction {
    Ask,
    Cancel,
    Complete,
}

impl Game {
    /// Whether the side's opponent may give notice.
    pub fn check_reissuable(&self, lost: Side) -> Result<(), Refusal> {
        self.check_ongoing()?;
        let seat = self.seat(lost);
        let why = match () {
            () if self.fixture().is_some() => phrase!("reissue-tournament"),
            () if !seat.joined => phrase!("reissue-seat-open"),
            () if seat.address().is_some() => phrase!("reissue-has-address"),
            // A challenge's owner is protected, because any stranger can become their opponent.
            () if matches!(self.origin, Origin::Challenge { .. }) && self.creator == Some(lost) => {
                phrase!("reissue-challenger")
            }
            () if self.computers() > 0 => phrase!("reissue-computer"),
            () => return Ok(()),
        };
        Err(Code::NotAllowed.because(why))
    }

    pub fn reissue(&mut self, grant: Grant, action: ReissueAction, at: Moment) -> Decision {
        let asker = self.sit(grant, at)?;
        let side = !asker;
        match (action, self.reissue_notice) {
            (ReissueAction::Cancel, _) => self.reissue_notice = None,
            (ReissueAction::Ask, Some(_)) => {}
            (ReissueAction::Ask, None) => {
                self.check_reissuable(side)?;
                self.reissue_notice = Some(Reissue { side, at: at.now + NOTICE });
                return Ok(vec![Event::ReissueAsked(side)]);
            }
            (ReissueAction::Complete, None) => return Err(Code::NotAllowed.because(phrase!("reissue-no-notice"))),
            (ReissueAction::Complete, Some(notice)) if at.now < notice.at => {
                let from = self.seat(asker).place.time_zone.clone().unwrap_or_default().instant(notice.at);
                return Err(Code::NotAllowed.because(phrase!("reissue-too-early", at = from)));
            }
            (ReissueAction::Complete, Some(_)) => {
                let old = &self.seat(side).place;
                let kept = Newcomer { name: old.name.clone(), language: old.language.clone(), ..Newcomer::default() };
                self.seat_mut(side).wipe(kept, at.fresh);
                self.invitation = at.fresh;
                self.reissue_notice = None;
                self.reissues.push(Reissue { side, at: at.now });
                return Ok(vec![Event::SeatWiped(side)]);
            }
        }
        Ok(Vec::new())
    }

    /// Any write through a seat's link shows that the link is not lost.
    pub fn show_presence(&mut self, side: Side) {
        self.reissue_notice.take_if(|notice| notice.side == side);
        if let Some(fixture) = self.fixture_mut() {
            let entrant = &mut fixture.entrants[side.index()];
            (entrant.has_appeared, entrant.is_awaited) = (true, false);
        }
    }
}
