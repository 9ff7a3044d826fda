//! Carrying out a reply by mail, or saying why not.

use sha2::{Digest, Sha256};

use super::orders::{self, Command, Offer, Order, Typed};
use super::{
    Action, ClockAction, Consent, Decision, DeliveryFailure, DrawAction, Event, Game, Grant, Moment, MoveOrder, Role,
};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::{Phrase, is_unprintable, phrase};

/// Answers to one seat in a day with no order carried out. It ends any loop with a robot that we do not know.
const MAX_ANSWERS: u32 = 10;

/// Names one seat's address and one turn: two bytes for the generation of its links, and three for that and the
/// position. A takeback or a restored backup can bring a ply again, but not a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnId(pub [u8; 5]);

/// How many replies were answered on a day, counted from 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub day: i64,
    pub count: u32,
}

impl Game {
    pub fn turn_for_reply(&self, side: Side) -> Option<TurnId> {
        let generation = self.seat(side).mailbox.as_ref()?.generation.0;
        let moved_at = self.last_moved_at().map_or(0, |at| at.as_millisecond());
        let hash =
            Sha256::digest([&generation[..], &self.position_revision.to_be_bytes(), &moved_at.to_be_bytes()].concat());
        Some(TurnId([generation[0], generation[1], hash[0], hash[1], hash[2]]))
    }

    /// Whether a mail with this turn went to the address that the seat has now.
    fn is_present_address(&self, side: Side, turn: TurnId) -> bool {
        self.turn_for_reply(side).is_some_and(|now| now.0[..2] == turn.0[..2])
    }

    /// Never refuses: what is wrong is said in an answer. `typed` is an error if the mail could not be read.
    pub fn reply(
        &mut self,
        side: Side,
        turn: TurnId,
        typed: Result<&Typed, &Phrase>,
        new_id: uuid::Uuid,
        at: Moment,
    ) -> Decision {
        let Some(grant) = self.grant(Role::Mailed(side)) else { return Ok(Vec::new()) };
        let read = typed.map_err(Phrase::clone).and_then(|typed| orders::read(typed, self.history.position()));
        let is_present = self.is_present_address(side, turn);
        let why = match read {
            Ok((Order::Command(Command::Stop), _)) if is_present => {
                if let Some(address) = self.seat(side).address() {
                    self.choose_mail(side, address.inbox(), false);
                }
                return Ok(Vec::new());
            }
            Ok((Order::Command(Command::Board), _)) if is_present => phrase!("reply-board"),
            Ok((Order::Command(Command::Help), _)) if is_present => phrase!("reply-help"),
            _ if self.turn_for_reply(side) != Some(turn) => phrase!("reply-refused", why = phrase!("reply-old")),
            Ok((order, message)) => {
                let mut next = self.clone();
                match next.obey(grant, side, order, &message, new_id, at) {
                    Ok(events) => {
                        *self = next;
                        if let Some(mailbox) = &mut self.seat_mut(side).mailbox {
                            mailbox.answers = Answers::default();
                        }
                        return Ok(events);
                    }
                    Err(refusal) => phrase!("reply-refused", why = refusal.why),
                }
            }
            Err(why) => phrase!("reply-refused", why = why),
        };
        Ok(self.answer(side, why, at))
    }

    fn answer(&mut self, side: Side, why: Phrase, at: Moment) -> Vec<Event> {
        let day = at.now.as_second().div_euclid(super::DAY.into());
        let Some(Answers { day: last_day, count }) = self.seat(side).mailbox.as_ref().map(|mailbox| mailbox.answers)
        else {
            return Vec::new();
        };
        let count = if last_day == day { count + 1 } else { 1 };
        if count > MAX_ANSWERS {
            return Vec::new();
        }
        if let Some(mailbox) = &mut self.seat_mut(side).mailbox {
            mailbox.answers = Answers { day, count };
        }
        let why = if count == MAX_ANSWERS { phrase!("reply-last-answer", why = why) } else { why };
        vec![Event::ReplyAnswered { side, why }]
    }

    fn obey(
        &mut self,
        grant: Grant,
        side: Side,
        order: Order,
        message: &str,
        new_id: uuid::Uuid,
        at: Moment,
    ) -> Decision {
        let comment = as_comment(message);
        let action = match order {
            Order::Move(played, with) => {
                let offer_draw = with == Some(Command::OfferDraw);
                let claim_draw = with == Some(Command::Claim);
                let order = MoveOrder { text: played.to_string(), comment, offer_draw, claim_draw, lines: Vec::new() };
                return self.act(grant, &Action::Move(order), None, at);
            }
            Order::Command(command) => command,
        };
        let consent = |accepts| if accepts { Consent::Accept } else { Consent::Decline };
        let act = |game: &mut Self, action| game.act(grant, &action, None, at);
        let mut events = match action {
            Command::Resign => act(self, Action::Resign),
            Command::OfferDraw => act(self, Action::Draw(DrawAction::Offer)),
            Command::Claim if self.flagged() == Some(!side) => act(self, Action::Clock(ClockAction::Claim)),
            Command::Claim => act(self, Action::Draw(DrawAction::Claim)),
            Command::Takeback => act(self, Action::Takeback(Consent::Offer)),
            Command::Rematch => self.rematch(grant, Consent::Offer, None, new_id, at),
            // To an invitation.
            Command::Answer(true, None) if !self.seat(side).joined && self.draw_offer.is_none() => {
                self.sit(grant).map(|_| Vec::new())
            }
            Command::Answer(accepts, named) => match named.map_or_else(|| self.only_offer(!side), Ok)? {
                Offer::Draw => act(self, Action::Draw(if accepts { DrawAction::Accept } else { DrawAction::Decline })),
                Offer::Takeback => act(self, Action::Takeback(consent(accepts))),
                Offer::Rematch => self.rematch(grant, consent(accepts), None, new_id, at),
            },
            Command::Say if comment.is_none() => Err(Refusal::invalid("text", phrase!("message-empty"))),
            Command::Say | Command::Board | Command::Help | Command::Stop => Ok(Vec::new()),
        }?;
        if let Some(comment) = comment {
            events.extend(act(self, Action::Say(comment))?);
        }
        Ok(events)
    }

    fn only_offer(&self, by: Side) -> Result<Offer, Refusal> {
        let offers = [
            (self.draw_offer, Offer::Draw),
            (self.takeback_offer, Offer::Takeback),
            (self.rematch_offer(), Offer::Rematch),
        ];
        match offers.iter().filter(|(side, _)| *side == Some(by)).collect::<Vec<_>>()[..] {
            [&(_, only)] => Ok(only),
            [] => Err(Code::NoOffer.because(phrase!("reply-no-offer"))),
            _ => Err(Code::NoOffer.because(phrase!("reply-two-offers"))),
        }
    }

    /// A mail has come back as undeliverable.
    pub fn bounced(&mut self, side: Side, turn: TurnId, failure: DeliveryFailure) -> Vec<Event> {
        let address = self.seat(side).address().filter(|_| self.is_present_address(side, turn)).cloned();
        address.map(|address| self.note_delivery(side, &address, Some(failure))).unwrap_or_default()
    }
}

/// A long footer must not keep a move from being played, so the text is cut. It also ends before a paragraph with an
/// address, a phone number or a link of ours, which is more likely a signature or a quote than meant for the opponent.
fn as_comment(message: &str) -> Option<Comment> {
    let is_private = |line: &str| {
        let has_address = line
            .split_whitespace()
            .any(|word| word.split_once('@').is_some_and(|(_, domain)| domain.trim_end_matches('.').contains('.')));
        let has_number = line
            .split(|c: char| !c.is_ascii_digit() && !" -()".contains(c))
            .any(|run| run.matches(char::is_numeric).count() >= 9);
        let has_token = line.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word.len() >= 24);
        has_address || has_number || has_token || line.contains("/g/") || line.contains("/my-games/")
    };
    let lines: Vec<_> = message.lines().collect();
    let end = lines.iter().position(|line| is_private(line)).map_or(lines.len(), |private| {
        lines[..private].iter().rposition(|line| line.is_empty()).unwrap_or(private.min(1))
    });
    let text = lines[..end].join("\n");
    let mut characters = text.chars().filter(|&c| c == '\n' || !is_unprintable(c));
    let mut kept: String = characters.by_ref().take(Comment::MAX_CHARACTERS - 1).collect();
    kept.extend(characters.next().map(|_| '…'));
    Comment::parse(&kept).ok()?
}
