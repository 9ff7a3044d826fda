//! One game between two seats. A command and the time go in; a new state and events, or a refusal, come out.
//! Pure: no I/O, no clock, no dice.

mod abandonment;
mod access;
mod clock;
mod computer;
mod conditionals;
mod consent;
mod delivery;
mod fixture;
mod orders;
mod play;
mod proposal;
mod record;
mod reissue;
mod reply;
mod rulings;
mod seat;
mod seating;
mod setups;
mod tablebase;
mod talk;
mod terms;
#[cfg(test)]
pub mod tests;
mod timing;

pub use access::{Grant, Role, Viewer};
pub use clock::{CLOCK_SKEW, Clock, ClockCharge, Dial, LONGEST_MAIL_DELAY, MailDelay, Outage, Phase};
pub use computer::Advice;
pub use conditionals::{ConditionalLine, MAX_LINE_PLIES, Preparation};
pub use consent::{Consent, Rematch};
pub use delivery::Bounce;
pub use fixture::{Contestant, Courtesies, Fixture, GameReport, Instruction, Resumption, Ruling, SeatedEntrant};
use jiff::Timestamp;
pub use orders::{Command, Ending, Order, Typed, WritingHabits};
pub use play::{Action, DrawAction, MoveOrder};
pub use proposal::{Intent, Proposal, ProposalAnswer};
pub use reissue::{Reissue, ReissueAction};
pub use reply::{Answers, Reply, ReplyAnswer, TurnId};
pub use seat::{Seat, SeatPatch, Thread, own_place, seat_of_own_place};
pub use tablebase::TablebaseVerdict;
pub use talk::Message;
pub use terms::{DAY, OnTimeout, Terms, TimeControl, check_seconds};
pub use timing::{ClockAction, ClockVerb};
use uuid::Uuid;

use super::address::{Address, InboxId};
use crate::domain::people::{Generation, MailRoute, Newcomer, Place, PlaceKind, Typist};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::{Claim, History, Judgement, Outcome, Side};
use crate::text::Phrase;
use crate::text::{Language, phrase};

#[derive(Clone, Debug)]
pub struct Game {
    pub id: Uuid,
    pub created_at: Timestamp,
    /// The side of whoever created the game, or `None` if they hold both seats.
    pub creator: Option<Side>,
    pub origin: Origin,
    pub history: History,
    /// In janggi, the side that is to choose its setup before the first move.
    pub arranging: Option<Side>,
    /// One stamp for each ply.
    pub stamps: Vec<Stamp>,
    pub messages: Vec<Message>,
    pub clock: Option<Clock>,
    /// When the side to move is to be reminded. `None` once the reminder has been given.
    pub remind_at: Option<Timestamp>,
    /// When the game will be deleted as abandoned, unless somebody moves or writes.
    pub forget_at: Option<Timestamp>,
    pub draw_offer: Option<Side>,
    pub takeback_offer: Option<Side>,
    pub rematch: Option<Rematch>,
    pub end: Option<End>,
    /// The seat that is said to have lost its link, and from when it may be reissued.
    pub reissue_notice: Option<Reissue>,
    /// The seats that have been reissued, oldest first.
    pub reissues: Vec<Reissue>,
    /// Rises with every change that both players can see.
    pub revision: u32,
    /// The revision that brought the present position.
    pub position_revision: u32,
    /// The revision that each side's last move cited, by which a repeated request is known.
    pub last_expected_revisions: [Option<u32>; 2],
    pub seats: [Seat; 2],
    /// The inboxes that have stopped this game's mail. They are kept outside the seats, because whoever typed the
    /// address can reset a seat.
    pub unsubscribed: Vec<InboxId>,
    pub invitation: Generation,
    pub spectator: Generation,
}

/// Where a game came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One of its players set it up, or imported it.
    Friendly,
    /// The creator's challenge was accepted. While it runs, the game has one of that challenge's places.
    Challenge { id: Uuid, place: u32 },
    /// A tournament's game has no creator. `creator` is White only to show that different people hold the two seats.
    Tournament(Box<Fixture>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub outcome: Outcome,
    pub at: Timestamp,
}

/// How a ply came to be played. An imported one has none of this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub at: Option<Timestamp>,
    pub clock: Option<ClockCharge>,
    /// The index of the message that came with it.
    pub message: Option<usize>,
    pub is_conditional: bool,
}

/// What a command may need from the world.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Timestamp,
    /// A new generation, for any links that the command renews.
    pub fresh: Generation,
    pub outage: Option<Outage>,
}

/// Something that a player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The seat has a link that its address has not been given.
    LinkIssued(Side),
    /// Whoever runs the server has replaced the seat's links.
    LinkReplaced(Side),
    Invited(Side),
    /// The side has taken its seat by invitation.
    Joined(Side),
    /// The side's challenge was accepted.
    Challenged(Side),
    /// A tournament has given the side its seat.
    Paired(Side),
    /// The side has left the game's tournament.
    Withdrew(Side),
    /// The side's link is said to be lost.
    ReissueAsked(Side),
    /// The seat was emptied for somebody else.
    SeatWiped(Side),
    Moved(Side),
    /// The side's conditional move was played, and its opponent is to move.
    Answered(Side),
    DrawOffered(Side),
    /// The side has declined a draw, in words or by moving.
    DrawDeclined(Side),
    Said(Side),
    TakebackOffered(Side),
    TakebackDeclined(Side),
    /// The side's move was taken back.
    TakenBack(Side),
    RematchOffered(Side),
    /// The side has a seat in a rematch.
    Rematched(Side),
    Reminded(Side),
    /// The game is to be deleted, unless somebody moves or writes.
    Abandoned,
    /// The side would have run out of time, but for an outage or a delay of its mail.
    Reprieved(Side),
    /// The side to move has run out, and the game goes on.
    Flagged,
    /// The side has given its opponent this many seconds.
    GaveTime(Side, u32),
    LeaveChanged(Side),
    Ended,
    /// The organiser has changed the result that counts.
    Corrected,
    /// The game had ended, and goes on.
    Resumed,
    AddressLeft {
        side: Side,
        address: Address,
        was_confirmed: bool,
        named_by: Option<Typist>,
    },
    /// A reply by mail did nothing, and this is what to tell its seat.
    ReplyAnswered {
        side: Side,
        answer: ReplyAnswer,
    },
    /// A reply from the side has been carried out. The `Ending` is that reply's last lines.
    ReplyEnded(Side, Ending),
    /// The side's time has run out, so the move that it was asked to confirm was played. `why` tells the player so.
    ProposalPlayed {
        side: Side,
        why: Phrase,
    },
    /// The side's mail was stopped by mistake, and it has missed news.
    MailMissed(Side),
    /// The side's latest mail met a sending limit after our relay had taken it.
    MailDeferred {
        side: Side,
        reply: String,
    },
    /// The invitation to this side could not be delivered.
    InvitationFailed(Side),
}

pub type Decision = Result<Vec<Event>, Refusal>;

impl Game {
    /// `players` are White's and Black's.
    pub fn create(
        id: Uuid,
        history: History,
        terms: Option<Terms>,
        creator: Option<Side>,
        players: [Newcomer; 2],
        at: Moment,
    ) -> (Self, Vec<Event>) {
        // Two names at one address in one game are two people.
        let [white, black] = &players;
        let shares_address = white.address.as_ref().zip(black.address.as_ref()).is_some_and(|(a, b)| a.is_like(b));
        let has_two_people = creator.is_some() && players.iter().all(|who| who.computer.is_none());
        let seats = Side::BOTH.map(|side| {
            let who = players[side.index()].clone();
            let is_creators = creator.is_none_or(|creator| creator == side);
            let kind = if is_creators { PlaceKind::CreatorsSeat } else { PlaceKind::Seat };
            let computer = who.computer;
            let mut place =
                Place { is_named_exactly: shares_address, ..Place::new(own_place(id, side), kind, who, at.fresh) };
            // Nobody waits for a move in such a game, so it sends no mail even if the holder later gains an address.
            if !has_two_people && place.address().is_none() {
                place.route = MailRoute::Nowhere;
            }
            Seat { computer, joined: is_creators || computer.is_some(), ..Seat::new(place) }
        });
        let mut game = Self {
            id,
            created_at: at.now,
            creator,
            origin: Origin::Friendly,
            end: None,
            reissue_notice: None,
            reissues: Vec::new(),
            arranging: (history.options().chooses_setups && history.plies().is_empty()).then_some(Side::Black),
            stamps: vec![Stamp::default(); history.plies().len()],
            history,
            messages: Vec::new(),
            clock: terms.map(|terms| Clock::new(terms, at.now)),
            remind_at: None,
            forget_at: None,
            draw_offer: None,
            takeback_offer: None,
            rematch: None,
            revision: 1,
            position_revision: 1,
            last_expected_revisions: [None; 2],
            seats,
            unsubscribed: Vec::new(),
            invitation: at.fresh,
            spectator: at.fresh,
        };
        game.start_turn(at.now);
        if let Some(outcome) = game.history.judge().outcome() {
            game.close(outcome, at.now);
        }
        let events = Side::BOTH.map(|side| {
            let is_creators = creator.is_none_or(|creator| creator == side);

            if is_creators { Event::LinkIssued(side) } else { Event::Invited(side) }
        });
        (game, events.into())
    }

    /// Marks a new game as started by a challenge, whose owner is its creator. Both players have agreed to it, so
    /// neither seat waits to be taken.
    pub fn start_as_challenge(&mut self, id: Uuid, place: u32) -> Vec<Event> {
        self.origin = Origin::Challenge { id, place };
        let events = Side::BOTH.map(|side| {
            let seat = self.seat_mut(side);
            (seat.joined, seat.place.is_taken, seat.place.kind) = (true, true, PlaceKind::CreatorsSeat);
            if self.creator == Some(side) { Event::Challenged(side) } else { Event::LinkIssued(side) }
        });
        events.into()
    }

    /// A game from a file, whose importer holds both seats. Its result is the file's, whatever the board shows.
    pub fn imported(id: Uuid, history: History, outcome: Option<Outcome>, players: [Newcomer; 2], at: Moment) -> Self {
        let (game, _) = Self::create(id, history, None, None, players, at);
        Self { end: outcome.map(|outcome| End { outcome, at: at.now }), remind_at: None, ..game }
    }

    /// The game after a command, with its revisions brought up to date. A refused command leaves no trace.
    pub fn after(&self, command: impl FnOnce(&mut Self) -> Decision) -> Result<(Self, Vec<Event>), Refusal> {
        let mut next = self.clone();
        let events = command(&mut next)?;

        if (next.last_activity(), next.arranging) != (self.last_activity(), self.arranging) {
            next.forget_at = None;
        }
        if next.public_state() != self.public_state() {
            next.revision = self.revision.saturating_add(1);
        }
        if (next.ply(), next.arranging) != (self.ply(), self.arranging) {
            next.position_revision = next.revision;
        }
        Ok((next, events))
    }

    fn public_state(&self) -> impl PartialEq {
        let offers = (self.draw_offer, self.takeback_offer, self.rematch, self.reissue_notice, self.forget_at);
        let players = self.seats.each_ref().map(|seat| (seat.name(), seat.joined));
        (
            (self.ply(), self.arranging),
            self.end,
            self.correction(),
            self.has_chat(),
            self.clock,
            self.messages.len(),
            offers,
            players,
        )
    }

    /// The first digits of the id, by which people can tell their games apart.
    pub fn tag(&self) -> String {
        format!("{:06x}", self.id.as_fields().0 >> 8)
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side.index()]
    }

    pub(in crate::domain) fn seat_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.seats[side.index()]
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        self.seats.iter_mut().map(|seat| &mut seat.place)
    }

    pub fn ply(&self) -> usize {
        self.history.plies().len()
    }

    pub fn turn(&self) -> Side {
        self.arranging.unwrap_or(self.history.position().turn())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.end.map(|end| end.outcome)
    }

    pub fn language_of(&self, viewer: Viewer) -> Language {
        viewer.side().map(|side| self.seat(side).language()).unwrap_or_default()
    }

    pub fn is_turn_of(&self, side: Side) -> bool {
        self.end.is_none() && self.turn() == side
    }

    /// Whether the side's opponent waits for an answer to an offer.
    pub fn has_offer_for(&self, side: Side) -> bool {
        [self.draw_offer, self.takeback_offer, self.rematch_offer()].contains(&Some(!side))
    }

    /// The draw that the side to move may claim.
    pub fn draw_claim(&self) -> Option<Claim> {
        match self.end.is_none().then(|| self.history.judge()) {
            Some(Judgement::Claimable(claim)) => Some(claim),
            _ => None,
        }
    }

    pub fn can_abort(&self) -> bool {
        self.is_unstarted() && self.fixture().is_none()
    }

    /// Whether the game still waits for either side's first move.
    fn is_unstarted(&self) -> bool {
        self.end.is_none() && self.plies_played() < 2
    }

    /// The side that is invited and has not come yet.
    pub fn open_seat(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| !self.seat(side).joined)
    }

    /// The index of the side's latest ply that was not a conditional move.
    pub fn last_by_hand(&self, side: Side) -> Option<usize> {
        let mut played = self.opening_plies()..self.stamps.len();
        played.rfind(|&index| self.history.mover(index) == side && !self.stamps[index].is_conditional)
    }

    pub fn last_moved_at(&self) -> Option<Timestamp> {
        self.stamps.last()?.at
    }

    fn check_revision(&self, expected_revision: Option<u32>) -> Result<(), Refusal> {
        self.check_revision_since(expected_revision, self.revision)
    }

    fn check_revision_since(&self, expected_revision: Option<u32>, oldest: u32) -> Result<(), Refusal> {
        match expected_revision {
            Some(expected_revision) if expected_revision < oldest => Err(Code::Stale.because(phrase!("game-stale"))),
            Some(expected_revision) if expected_revision > self.revision => Err(Code::Stale.because(phrase!(
                "game-revision-unknown",
                cited = expected_revision,
                revision = self.revision
            ))),
            _ => Ok(()),
        }
    }

    fn check_ongoing(&self) -> Result<(), Refusal> {
        self.ending().map_or(Ok(()), |ending| Err(Code::GameOver.because(phrase!("game-is-over", outcome = ending))))
    }
}
