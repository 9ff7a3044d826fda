//! What a reply probably meant. A proposal waits until its writer answers, or their time runs out.

use uuid::Uuid;

use super::orders::{Command, Ending, Meaning, Offer, Order, as_comment};
use super::reply::{Reply, ReplyAnswer, TurnId};
use super::{ConditionalLine, Decision, Event, Game, Grant, Moment, TablebaseVerdict};
use crate::domain::names::Comment;
use crate::domain::refusal::Code;
use crate::rules::{Move, Side, Style};
use crate::text::{Language, Phrase, phrase};

/// An order with what goes with it, ready to be carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intent {
    pub order: Order,
    /// Other moves that may be meant in place of the order's.
    pub rivals: Vec<Move>,
    pub lines: Vec<ConditionalLine>,
    pub message: Option<Comment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub intent: Intent,
    /// Whether `reply_first_line` would have spared the question.
    pub is_on_first_line: bool,
    /// The ending of the reply. It counts as a signature once the proposal is confirmed.
    pub ending: Ending,
    pub turn: TurnId,
    /// The id that the asking mail carries in place of the turn's, so that a "yes" to any other mail confirms nothing.
    pub question: TurnId,
}

impl Intent {
    pub(super) fn of(meaning: Meaning) -> Self {
        Self {
            order: meaning.order,
            rivals: meaning.rivals,
            lines: meaning.lines,
            message: as_comment(&meaning.message),
        }
    }

    /// The moves that may be meant.
    pub fn moves(&self) -> Vec<Move> {
        match self.order {
            Order::Move(played, _) => [&[played][..], &self.rivals].concat(),
            Order::Command(_) => Vec::new(),
        }
    }

    /// Merges the writer's answer to a question with the rest of the reply that was `asked` about. Lines that end both
    /// mails are a signature, and are dropped from the earlier message.
    pub(super) fn in_answer_to(mut self, asked: &Self, ending: Option<&Ending>) -> Self {
        match (&mut self.order, asked.order) {
            (Order::Command(Command::Yes), order) => (self.order, self.rivals) = (order, asked.rivals.clone()),
            (Order::Move(played, with), Order::Move(_, earlier)) if asked.moves().contains(played) => {
                *with = with.or(earlier);
            }
            _ => return self,
        }
        if self.lines.is_empty() && self.moves() == asked.moves() {
            self.lines = asked.lines.clone();
        }
        let earlier =
            asked.message.iter().map(|earlier| ending.map_or(earlier.as_str(), |it| it.strip_from(earlier.as_str())));
        let mut said: Vec<_> = earlier.chain(self.message.iter().map(Comment::as_str)).collect();
        said.dedup();
        Self { message: as_comment(&said.join("\n\n")), ..self }
    }
}

impl Game {
    /// What the seat was asked to confirm in this turn, if anything.
    pub fn proposal(&self, side: Side) -> Option<&Proposal> {
        let is_over = |proposal: &Proposal| self.end.is_some() && !proposal.intent.moves().is_empty();
        self.seat(side).proposal.as_ref().filter(|it| Some(it.turn) == self.turn_for_reply(side) && !is_over(it))
    }

    /// Whether the seat's proposal is played if its time runs out.
    pub fn is_proposal_played_in_time(&self, side: Side) -> bool {
        self.expiry().is_some() && self.proposal(side).is_some_and(|proposal| proposal.intent.moves().len() == 1)
    }

    /// Asks the writer whether they meant an order. `remark` is said first.
    pub(super) fn propose(
        &mut self,
        reply: Reply<'_>,
        mut intent: Intent,
        (is_on_first_line, ending): (bool, Ending),
        remark: Option<Phrase>,
    ) -> Vec<Event> {
        let Reply { side, at, .. } = reply;
        // The offer is named in the proposal, so that a late "yes" accepts no other offer.
        intent.order = match (intent.order, self.only_offer(!side)) {
            (Order::Command(Command::Answer(accepts, None)), Ok(offer)) => {
                Order::Command(Command::Answer(accepts, Some(offer)))
            }
            (Order::Command(Command::OfferDraw), _) if self.draw_offer == Some(!side) => {
                Order::Command(Command::Answer(true, Some(Offer::Draw)))
            }
            (order, _) => order,
        };
        if let Err(refusal) = self.clone().obey(reply, &intent) {
            return self.refuse(reply, refusal.why);
        }
        let Some(turn) = self.turn_for_reply(side) else { return Vec::new() };
        let question = TurnId([turn.0[0], turn.0[1], at.fresh.0[0], at.fresh.0[1], at.fresh.0[2]]);
        let why = self.ask_about(&intent, &self.seat(side).language());
        self.seat_mut(side).proposal = Some(Proposal { intent, is_on_first_line, ending, turn, question });
        self.answer(reply, ReplyAnswer { why, remark, question: Some(question) })
    }

    /// The question, for a mail.
    pub fn ask_about(&self, intent: &Intent, language: &Language) -> Phrase {
        match intent.rivals[..] {
            [] => phrase!("reply-propose", deed = self.deed(intent.order, language)),
            _ => phrase!("reply-several-moves"),
        }
    }

    /// Describes an order in words that can follow "to" in a sentence.
    pub fn deed(&self, order: Order, language: &Language) -> Phrase {
        match order {
            Order::Move(played, with) => {
                let with = with.map_or("nothing", Command::id);
                phrase!("reply-deed-move", played = self.written_line(&[played], language), with = with)
            }
            Order::Command(command) => phrase!("reply-deed-command", command = command.id()),
        }
    }

    /// Moves from the present position on, with their numbers.
    pub fn written_line(&self, moves: &[Move], language: &Language) -> String {
        let written = (self.ply()..).zip(self.plies_of(moves)).map(|(index, ply)| {
            let text = ply.text_for(Style::of_language(language), language);
            let has_number = index == self.ply() || self.history.always_numbers(index);
            if has_number { format!("{} {text}", self.history.number(index)) } else { text }
        });
        written.collect::<Vec<_>>().join(" ")
    }

    /// An intent's conditional lines, each after the move that it follows.
    pub fn written_lines(&self, intent: &Intent, language: &Language) -> Vec<String> {
        intent.lines.iter().map(|line| self.written_line(&[&intent.moves()[..], line].concat(), language)).collect()
    }

    /// Carries the proposal out, with `chosen` among its moves, or drops it. `question` names the one that was shown.
    pub fn answer_proposal(&mut self, grant: Grant, question: TurnId, answer: ProposalAnswer, at: Moment) -> Decision {
        let side = self.come(grant, at)?;
        let stale = || Code::Stale.because(phrase!("game-stale"));
        let asked = self.proposal(side).filter(|proposal| proposal.question == question).ok_or_else(stale)?;
        let intent = match (answer, asked.intent.clone()) {
            (ProposalAnswer::No, _) => None,
            (ProposalAnswer::Yes { chosen: Some(chosen), .. }, asked) if asked.moves().contains(&chosen) => {
                let chosen =
                    Intent { order: Order::Move(chosen, None), rivals: Vec::new(), lines: Vec::new(), message: None };
                Some(chosen.in_answer_to(&asked, None))
            }
            (ProposalAnswer::Yes { chosen: None, .. }, asked) if asked.rivals.is_empty() => Some(asked),
            (ProposalAnswer::Yes { .. }, _) => return Err(stale()),
        };
        let events = match (answer, intent) {
            (ProposalAnswer::Yes { verdict, new_id, .. }, Some(intent)) => {
                self.obey_through(grant, Reply { side, verdict, new_id, at }, &intent)?
            }
            _ => Vec::new(),
        };
        self.seat_mut(side).proposal = None;
        Ok(events)
    }

    /// Returns the event that records the reply's ending as a signature, if `played` is the first move that the side
    /// was asked about. Playing that move shows that the reply's last words did not change its meaning.
    pub(super) fn confirm_ending(&self, side: Side, played: Move) -> Option<Event> {
        let asked = self.proposal(side).filter(|asked| asked.intent.moves().first() == Some(&played))?;
        (!asked.ending.0.is_empty()).then(|| Event::ReplyEnded(side, asked.ending.clone()))
    }

    /// At a deadline: plays the one move that the side to move was asked about, rather than let them lose.
    pub(super) fn play_proposal(&mut self, at: Moment) -> Option<Vec<Event>> {
        let side = self.turn();
        let intent = self.proposal(side).filter(|proposal| proposal.intent.moves().len() == 1)?.intent.clone();
        let why =
            phrase!("reply-played-in-time", played = self.written_line(&intent.moves(), &self.seat(side).language()));
        let mut next = self.clone();
        next.seat_mut(side).proposal = None;
        let mut events = next.obey(Reply { side, verdict: None, new_id: Uuid::nil(), at }, &intent).ok()?;
        *self = next;
        events.push(Event::ProposalPlayed { side, why });
        Some(events)
    }
}

#[derive(Clone, Copy)]
pub enum ProposalAnswer<'a> {
    Yes {
        chosen: Option<Move>,
        verdict: Option<&'a TablebaseVerdict>,
        /// The id of the new game, if the answer agrees a rematch.
        new_id: Uuid,
    },
    No,
}
