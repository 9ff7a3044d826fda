//! Carrying out a reply by mail, or saying why not.

use sha2::{Digest, Sha256};

use super::orders::{Command, Offer, Order, Reader, Reading, Typed, as_comment};
use super::{
    Action, ClockAction, Consent, Decision, DrawAction, Event, Game, Moment, MoveOrder, Role, TablebaseVerdict,
};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::{Move, Side, Style};
use crate::text::{Phrase, phrase};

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

/// What a reply probably meant. It is carried out if its writer says yes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub order: Order,
    pub message: Option<Comment>,
    pub turn: TurnId,
    /// Stands for the turn in the mail that asks, so that a "yes" to any other mail confirms nothing.
    pub question: TurnId,
}

/// What the writer of a reply is told when it has not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplyAnswer {
    pub why: Phrase,
    /// The moves that get a button each.
    pub choices: Vec<Move>,
    /// Set if it asks to confirm a proposal.
    pub question: Option<TurnId>,
}

impl From<Phrase> for ReplyAnswer {
    fn from(why: Phrase) -> Self {
        Self { why, choices: Vec::new(), question: None }
    }
}

#[derive(Clone, Copy)]
struct Reply<'a> {
    side: Side,
    verdict: Option<&'a TablebaseVerdict>,
    /// For a rematch, if it agrees one.
    new_id: uuid::Uuid,
    at: Moment,
}

impl Game {
    pub fn turn_for_reply(&self, side: Side) -> Option<TurnId> {
        let generation = self.grant(Role::Mailed(side))?.generation.0;
        let moved_at = self.last_moved_at().map_or(0, |at| at.as_millisecond());
        let hash =
            Sha256::digest([&generation[..], &self.position_revision.to_be_bytes(), &moved_at.to_be_bytes()].concat());
        Some(TurnId([generation[0], generation[1], hash[0], hash[1], hash[2]]))
    }

    /// Whether a mail with this turn went to the address that the seat has now.
    pub fn is_present_address(&self, side: Side, turn: TurnId) -> bool {
        self.turn_for_reply(side).is_some_and(|now| now.0[..2] == turn.0[..2])
    }

    /// What the seat was asked to confirm in this turn, if anything.
    pub fn proposal(&self, side: Side) -> Option<&Proposal> {
        self.seat(side).proposal.as_ref().filter(|it| Some(it.turn) == self.turn_for_reply(side))
    }

    /// Never refuses: what is wrong is said in an answer. `typed` is an error if the mail could not be read.
    pub fn reply(
        &mut self,
        side: Side,
        turn: TurnId,
        typed: Result<&Typed, &Phrase>,
        verdict: Option<&TablebaseVerdict>,
        new_id: uuid::Uuid,
        at: Moment,
    ) -> Decision {
        let asked = self.proposal(side).filter(|proposal| proposal.question == turn).cloned();
        let reading = match typed {
            Ok(typed) => self.read_reply(side, typed, asked.is_some()),
            Err(why) => Reading::Unclear(why.clone(), Vec::new()),
        };
        let is_present = self.is_present_address(side, turn);
        let is_current = asked.is_some() || self.turn_for_reply(side) == Some(turn);
        let reply = Reply { side, verdict, new_id, at };
        Ok(match (reading, asked) {
            (
                Reading::Certain(Order::Command(Command::Stop), _) | Reading::Likely(Order::Command(Command::Stop), _),
                _,
            ) if is_present => {
                if let Some(address) = self.seat(side).address() {
                    self.choose_mail(side, address.inbox(), false);
                }
                Vec::new()
            }
            (
                Reading::Certain(Order::Command(Command::Board), _)
                | Reading::Likely(Order::Command(Command::Board), _),
                _,
            ) if is_present => self.answer(reply, phrase!("reply-board").into()),
            (
                Reading::Certain(Order::Command(Command::Help), _) | Reading::Likely(Order::Command(Command::Help), _),
                _,
            ) if is_present => self.answer(reply, phrase!("reply-help").into()),
            _ if !is_current => self.refuse(reply, phrase!("reply-old")),
            (Reading::Certain(Order::Command(Command::Yes), _), Some(asked)) => {
                self.try_order(reply, asked.order, asked.message)
            }
            (Reading::Likely(Order::Command(Command::Yes), _), Some(asked)) => {
                self.propose(reply, asked.order, asked.message)
            }
            (Reading::Certain(Order::Command(Command::No), _), _) => {
                self.seat_mut(side).proposal = None;
                Vec::new()
            }
            (Reading::Likely(Order::Command(Command::No), _), Some(_)) => {
                self.seat_mut(side).proposal = None;
                self.answer(reply, phrase!("reply-dropped").into())
            }
            (Reading::Likely(Order::Command(said @ (Command::Yes | Command::No)), message), None) => {
                self.propose(reply, Order::Command(Command::Answer(said == Command::Yes, None)), as_comment(&message))
            }
            (Reading::Certain(order, message), _) => self.try_order(reply, order, as_comment(&message)),
            (Reading::Likely(order, message), _) => self.propose(reply, order, as_comment(&message)),
            (Reading::Prose(message), _) => self.pass_on(reply, as_comment(&message)),
            (Reading::OutOfTurn, _) => {
                let waiting = phrase!("game-not-your-turn", side = self.history.info().side_name(self.turn()));
                self.refuse(reply, self.check_ongoing().err().map_or(waiting, |over| over.why))
            }
            (Reading::Unclear(why, choices), _) => {
                self.answer(reply, ReplyAnswer { choices, ..phrase!("reply-refused", why = why).into() })
            }
        })
    }

    fn read_reply(&self, side: Side, typed: &Typed, is_asked: bool) -> Reading {
        let name = |side| self.seat(side).place.name().unwrap_or_default();
        let mailbox_name = self.seat(side).address().and_then(|address| address.as_str().split('@').next());
        let reader = Reader {
            history: &self.history,
            earlier: self.ply().checked_sub(1).and_then(|count| self.history.until(count)),
            may_move: self.is_turn_of(side),
            is_asked,
            is_offered: self.only_offer(!side).is_ok(),
            own_name: &[name(side), mailbox_name.unwrap_or_default()].join(" "),
            opponents_name: name(!side),
        };
        reader.read(typed)
    }

    /// Carries an order out, or says why it cannot be.
    fn try_order(&mut self, reply: Reply, order: Order, message: Option<Comment>) -> Vec<Event> {
        let mut next = self.clone();
        match next.obey(reply, order, message) {
            Ok(events) => {
                *self = next;
                let seat = self.seat_mut(reply.side);
                (seat.answers, seat.proposal) = (Answers::default(), None);
                events
            }
            Err(refusal) => self.refuse(reply, refusal.why),
        }
    }

    /// Asks the writer whether they meant an order.
    fn propose(&mut self, reply: Reply, order: Order, message: Option<Comment>) -> Vec<Event> {
        let Reply { side, at, .. } = reply;
        // By name, so that a late "yes" accepts no other offer.
        let order = match (order, self.only_offer(!side)) {
            (Order::Command(Command::Answer(accepts, None)), Ok(offer)) => {
                Order::Command(Command::Answer(accepts, Some(offer)))
            }
            _ => order,
        };
        if let Err(refusal) = self.clone().obey(reply, order, message.clone()) {
            return self.refuse(reply, refusal.why);
        }
        let Some(turn) = self.turn_for_reply(side) else { return Vec::new() };
        let question = TurnId([turn.0[0], turn.0[1], at.fresh.0[0], at.fresh.0[1], at.fresh.0[2]]);
        let (why, choices) = match order {
            Order::Move(played, with) => {
                let language = self.seat(side).language();
                let plies = self.history.as_plies(vec![played]);
                let text: String = plies.map(|ply| ply.text_for(Style::of_language(&language), &language)).collect();
                let text = format!("{} {text}", self.history.number(self.ply()));
                (phrase!("reply-propose-move", played = text, with = with.map_or("nothing", Command::id)), vec![played])
            }
            Order::Command(command) => (phrase!("reply-propose-command", command = command.id()), Vec::new()),
        };
        self.seat_mut(side).proposal = Some(Proposal { order, message, turn, question });
        self.answer(reply, ReplyAnswer { why, choices, question: Some(question) })
    }

    /// Gives the opponent words that hold no order. That accepts no invitation and confirms no address, since a robot
    /// may have written them.
    fn pass_on(&mut self, reply: Reply, message: Option<Comment>) -> Vec<Event> {
        let Reply { side, at, .. } = reply;
        let Some(message) = message else { return self.refuse(reply, phrase!("reply-empty")) };
        // Two robots would otherwise answer each other for ever.
        let is_repeat = self
            .messages
            .iter()
            .rfind(|said| said.side == side)
            .is_some_and(|last| last.text == message && last.ply == self.ply());
        let mut events = match if is_repeat { Ok(Vec::new()) } else { self.say(side, &message, at.now) } {
            Ok(events) => events,
            Err(refusal) => return self.refuse(reply, refusal.why),
        };
        if self.is_turn_of(side) {
            events.extend(self.answer(reply, phrase!("reply-passed-on").into()));
        }
        events
    }

    fn refuse(&mut self, reply: Reply, why: Phrase) -> Vec<Event> {
        self.answer(reply, phrase!("reply-refused", why = why).into())
    }

    fn answer(&mut self, Reply { side, at, .. }: Reply, mut answer: ReplyAnswer) -> Vec<Event> {
        let day = at.now.as_second().div_euclid(super::DAY.into());
        let seat = self.seat_mut(side);
        let count = if seat.answers.day == day { seat.answers.count + 1 } else { 1 };
        if count > MAX_ANSWERS {
            return Vec::new();
        }
        seat.answers = Answers { day, count };
        if count == MAX_ANSWERS {
            answer.why = phrase!("reply-last-answer", why = answer.why);
        }
        vec![Event::ReplyAnswered { side, answer }]
    }

    fn obey(&mut self, Reply { side, verdict, new_id, at }: Reply, order: Order, comment: Option<Comment>) -> Decision {
        let Some(grant) = self.grant(Role::Mailed(side)) else { return Ok(Vec::new()) };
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
            Command::Claim | Command::ClaimWin if self.flagged() == Some(!side) => {
                act(self, Action::Clock(ClockAction::Claim))
            }
            Command::ClaimWin if self.history.options().tablebase_claims => {
                act(self, Action::ClaimByTablebase(Some(side), verdict.cloned()))
            }
            Command::ClaimWin => act(self, Action::Clock(ClockAction::Claim)),
            Command::Claim if self.is_in_tablebase() && self.draw_claim().is_none() => {
                act(self, Action::ClaimByTablebase(None, verdict.cloned()))
            }
            Command::Claim => act(self, Action::Draw(DrawAction::Claim)),
            Command::Takeback => act(self, Action::Takeback(Consent::Offer)),
            Command::Rematch => self.rematch(grant, Consent::Offer, None, new_id, at),
            // To an invitation.
            Command::Answer(true, None) if !self.seat(side).joined && self.draw_offer.is_none() => {
                self.sit(grant, at).map(|_| Vec::new())
            }
            Command::Answer(accepts, named) => match named.map_or_else(|| self.only_offer(!side), Ok)? {
                Offer::Draw => act(self, Action::Draw(if accepts { DrawAction::Accept } else { DrawAction::Decline })),
                Offer::Takeback => act(self, Action::Takeback(consent(accepts))),
                Offer::Rematch => self.rematch(grant, consent(accepts), None, new_id, at),
            },
            Command::Say if comment.is_none() => Err(Refusal::invalid("text", phrase!("message-empty"))),
            Command::Say | Command::Board | Command::Help | Command::Stop | Command::Yes | Command::No => {
                Ok(Vec::new())
            }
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
}
