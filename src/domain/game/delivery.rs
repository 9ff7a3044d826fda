//! How a seat's mail has fared, and whom its unconfirmed address counts against.

use jiff::SignedDuration;
use uuid::Uuid;

use super::{Event, Game, Moment, Thread, TurnId};
use crate::domain::address::Address;
use crate::domain::people::{DeliveryFailure, Typist};
use crate::rules::Side;

/// For this long after a game's end, mail that met a sending limit is still sent again.
const DEFERRALS_END: SignedDuration = SignedDuration::from_hours(5 * 24);

/// What a mail system says about a mail that our relay had taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bounce {
    Failed(DeliveryFailure),
    /// We have sent too much for now. The value is the mail system's reply.
    Deferred(String),
}

impl Game {
    /// Notes a mail to a seat, which starts the seat's thread if it has none.
    pub fn add_to_thread(&mut self, side: Side, mail: Uuid) {
        // The first mail's id holds a reply token, which ends with the links that were mailed to an earlier address.
        let is_current = |thread: &Thread| self.is_present_address(side, TurnId::of_mail(thread.first_mail));
        let thread =
            self.seat(side).thread.clone().filter(is_current).unwrap_or(Thread { first_mail: mail, opponent: None });
        let opponent = thread.opponent.or_else(|| self.seat(!side).name().cloned());
        self.seat_mut(side).thread = Some(Thread { opponent, ..thread });
    }

    /// After a seat has been emptied: ends the opponent's thread, if its subject names whoever had the seat.
    pub fn end_thread_about(&mut self, side: Side) {
        let name = self.seat(side).place.name.clone();
        self.seat_mut(!side).thread.take_if(|thread| thread.opponent.is_some() && thread.opponent != name);
    }

    /// Charges the addresses that a command has just set to whoever sent it.
    pub fn note_typist(&mut self, typist: Typist) {
        self.places_mut().for_each(|place| place.note_typist(Some(typist)));
    }

    /// Notes how the latest mail to an address fared, if the seat still has that address.
    pub fn note_delivery(&mut self, side: Side, address: &Address, failure: Option<DeliveryFailure>) -> Vec<Event> {
        let is_invited = self.open_seat() == Some(side) && self.end.is_none();
        let place = &mut self.seat_mut(side).place;
        let was_blocked = place.failure.as_ref().map(|failure| failure.blocks);
        // A bounce can be back before the delivery is noted.
        if failure.is_some() || was_blocked != Some(true) {
            place.note_delivery(address, failure);
        }
        let is_news = was_blocked.is_none() && place.failure.is_some();
        (is_invited && is_news).then_some(Event::InvitationFailed(side)).into_iter().collect()
    }

    pub fn bounced(&mut self, side: Side, turn: TurnId, bounce: Bounce, at: Moment) -> Vec<Event> {
        let Some(address) = self.seat(side).address().filter(|_| self.is_present_address(side, turn)).cloned() else {
            return Vec::new();
        };
        let is_recent = self.end.is_none_or(|end| at.now < end.at + DEFERRALS_END);
        match bounce {
            Bounce::Deferred(reply) if is_recent => vec![Event::MailDeferred { side, reply }],
            Bounce::Deferred(reply) => {
                self.note_delivery(side, &address, Some(DeliveryFailure { reply, blocks: false }))
            }
            Bounce::Failed(failure) => self.note_delivery(side, &address, Some(failure)),
        }
    }

    /// Undoes a refusal that has turned out not to be the address's fault. If that has kept a later mail from being
    /// queued, the seat is sent the game as it stands.
    pub fn forgive(&mut self, side: Side, address: &Address, refused_position: i64) -> Vec<Event> {
        let has_moved_on = refused_position != i64::from(self.position_revision) || self.end.is_some();
        let place = &mut self.seat_mut(side).place;
        let was_blocked =
            place.has_address(Some(address)) && place.failure.take().is_some_and(|failure| failure.blocks);
        (was_blocked && has_moved_on).then_some(Event::MailMissed(side)).into_iter().collect()
    }

    /// Gives addresses whose mail was refused another try.
    pub fn retry_mail(&mut self) -> Vec<Event> {
        let retried = |side| {
            let seat = self.seat_mut(side);
            seat.place.failure.take()?;
            Some(if seat.joined { Event::LinkIssued(side) } else { Event::Invited(side) })
        };
        Side::BOTH.into_iter().filter_map(retried).collect()
    }
}
