//! What a player does at the board: move, offer, claim, resign.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Comment, Decision, End, Event, Game, Grant, Message, Moment};
use crate::refusal::{Code, Refusal};
use crate::rules::{Judgement, MAX_PLIES, Outcome, Reason, Side};
use crate::text::phrase;

/// All of a game's comments are held in memory together.
const MAX_COMMENT_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub enum Action {
    Move(MoveOrder),
    Draw(DrawAction),
    Resign,
    Abort,
}

#[derive(Clone, Debug, Default)]
pub struct MoveOrder {
    pub text: String,
    pub comment: Option<Comment>,
    pub offer_draw: bool,
    pub claim_draw: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DrawAction {
    Offer,
    Accept,
    Decline,
    Claim,
}

impl Game {
    pub fn act(&mut self, grant: Grant, action: &Action, cited: Option<u32>, at: Moment) -> Decision {
        let side = self.sit(grant)?;
        match action {
            Action::Move(order) if self.is_repeat(side, order, cited) => return Ok(Vec::new()),
            // A move answers a position, so a new name or an offer does not make it stale.
            Action::Move(_) => self.check_revision_since(cited, self.position_revision)?,
            _ => self.check_revision(cited)?,
        }
        self.check_ongoing()?;
        match action {
            Action::Move(order) => self.play(side, order, cited, at),
            Action::Draw(action) => self.draw(side, *action, at),
            Action::Resign => self.finish(Outcome::win(!side, Reason::Resignation), at),
            Action::Abort if self.can_abort() => self.finish(Outcome::ABORTED, at),
            Action::Abort => Err(Code::NotAllowed.because(phrase!("abort-too-late"))),
        }
    }

    /// Whether this is the side's last move, sent again because the answer was lost.
    fn is_repeat(&self, side: Side, order: &MoveOrder, cited: Option<u32>) -> bool {
        let is_same_move = |index: usize| {
            let meant = self.history.until(index).and_then(|then| then.position().read_move(&order.text).ok());
            meant == Some(self.history.plies()[index].played)
        };
        cited.is_some() && cited == self.cited[side.index()] && self.history.last_by(side).is_some_and(is_same_move)
    }

    fn play(&mut self, side: Side, order: &MoveOrder, cited: Option<u32>, at: Moment) -> Decision {
        if self.turn() != side {
            let waiting_for = self.history.about().side_name(self.turn());
            return Err(Code::NotYourTurn.because(phrase!("game-not-your-turn", side = waiting_for)));
        }
        self.history.play(self.history.position().read_move(&order.text)?)?;
        self.played_at.push(Some(at.now));
        self.cited[side.index()] = cited;
        if let Some(text) = &order.comment {
            self.say(Message { side, ply: self.ply(), text: text.clone(), sent_at: at.now })?;
        }
        match self.history.judge() {
            Judgement::Over(outcome) => self.finish(outcome, at),
            Judgement::Claimable(claim) if order.claim_draw => self.finish(Outcome::draw(claim.reason()), at),
            _ if self.ply() >= MAX_PLIES => self.finish(Outcome::draw(Reason::MoveLimit), at),
            _ => {
                // FIDE 9.1.2: a claim is also an offer, and an offer stands until the opponent answers or moves.
                let offers = order.offer_draw || order.claim_draw || self.draw_offer == Some(side);
                self.draw_offer = offers.then_some(side);
                Ok(vec![Event::Moved(side)])
            }
        }
    }

    fn say(&mut self, message: Message) -> Result<(), Refusal> {
        let said: usize = self.messages.iter().chain([&message]).map(|message| message.text.as_str().len()).sum();
        if said > MAX_COMMENT_BYTES {
            return Err(Refusal::invalid("comment", phrase!("comments-full")));
        }
        self.messages.push(message);
        Ok(())
    }

    fn draw(&mut self, side: Side, action: DrawAction, at: Moment) -> Decision {
        let is_offered = self.draw_offer == Some(!side);
        match action {
            DrawAction::Offer | DrawAction::Accept if is_offered => self.finish(Outcome::draw(Reason::Agreement), at),
            DrawAction::Offer => {
                Ok(self.draw_offer.replace(side).is_none().then_some(Event::DrawOffered(side)).into_iter().collect())
            }
            DrawAction::Decline if is_offered => {
                self.draw_offer = None;
                Ok(Vec::new())
            }
            DrawAction::Accept | DrawAction::Decline => Err(Code::NoOffer.because(phrase!("draw-not-offered"))),
            DrawAction::Claim => match self.draw_claim() {
                Some(claim) if self.turn() == side => self.finish(Outcome::draw(claim.reason()), at),
                Some(_) => Err(Code::NoClaim.because(phrase!("draw-claim-off-turn"))),
                None => Err(Code::NoClaim.because(phrase!("draw-not-claimable"))),
            },
        }
    }

    fn finish(&mut self, outcome: Outcome, at: Moment) -> Decision {
        self.end = Some(End { outcome, at: at.now });
        self.draw_offer = None;
        Ok(vec![Event::Ended])
    }
}
