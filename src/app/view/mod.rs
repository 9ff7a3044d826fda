//! A game or a position as programs see it. The doc comments here become openapi.yaml.

mod choices;
mod clock;

use jiff::Timestamp;
use serde::{Serialize, Serializer};
use utoipa::ToSchema;
use uuid::Uuid;

pub use choices::*;
use clock::{ClockView, TimeControlView};

use crate::domain::game::{Game, Seat, Viewer};
use crate::domain::names::Name;
use crate::rules::{Claim, History, Judgement, Move, Outcome, Side, Style};
use crate::text::Language;

/// A position with the moves that led to it.
#[derive(Serialize, ToSchema)]
#[schema(as = Position)]
pub struct PositionView<'a> {
    /// An id from `GET /variants`.
    variant: &'a str,
    #[schema(inline)]
    status: Status,
    /// `1-0`, `0-1` or `1/2-1/2`. Null while the game goes on, and if it was aborted.
    #[schema(required)]
    result: Option<&'a str>,
    /// Why it ended: `checkmate`, `stalemate`, `resignation`, `agreement`, `repetition`, `move-limit`,
    /// `insufficient-material`, `perpetual-check`, `perpetual-chase`, `variant-end`, `timeout`, `aborted`, or
    /// `recorded` for an imported result that the board does not show. More may come.
    #[schema(required)]
    reason: Option<&'a str>,
    /// The same in a sentence, such as "Black wins: Red's chariot chased the unprotected cannon on every move."
    #[schema(required)]
    explanation: Option<String>,
    start_fen: &'a str,
    fen: String,
    /// The number of moves in `moves`.
    ply: usize,
    turn: SideView,
    check: bool,
    moves: Vec<MoveView<'a>>,
    /// In the form of `uci`, sorted. Empty in the position where the game ended.
    #[schema(value_type = Vec<String>)]
    legal_moves: Vec<Uci>,
    /// Those of `legal_moves` that lose by perpetual check or chase, at once or to one reply.
    #[schema(value_type = Vec<String>)]
    losing_moves: Vec<Uci>,
    /// `repetition` or `move-limit`, while the side to move may claim a draw.
    #[schema(required)]
    draw_claim: Option<&'a str>,
    /// Plies without a capture that draw the game. Null where the rules fix the limit.
    #[schema(required)]
    move_limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Status {
    Ongoing,
    Finished,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Move)]
struct MoveView<'a> {
    /// From-square and to-square: `e2e4`, `e7e8q`, `e1g1`, and `N@f6` for a drop. In Chess960 the king castles by
    /// taking its rook. Xiangqi ranks are 0 to 9: `h2e2`.
    #[schema(value_type = String)]
    uci: Uci,
    /// SAN in Western variants, WXF in Xiangqi.
    notation: &'a str,
    /// Xiangqi only, in simplified characters: `炮二平五`.
    #[schema(required)]
    #[schema(value_type = Option<String>)]
    chinese: Option<std::borrow::Cow<'a, str>>,
    /// Null for a move that was not played on this server.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    played_at: Option<Timestamp>,
    /// What the mover said. Always null for anybody but the two players.
    #[schema(required)]
    comment: Option<&'a str>,
    /// Whether it was a conditional move, played for its owner.
    conditional: bool,
}

/// Written straight into the JSON, since a view has a hundred of them.
struct Uci(Move);

impl Serialize for Uci {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'a> PositionView<'a> {
    /// A history that belongs to no game, judged as it stands.
    pub fn judged(history: &'a History) -> Self {
        match history.judge() {
            Judgement::Ongoing => Self::new(history, None, None, true),
            Judgement::Claimable(claim) => Self::new(history, None, Some(claim), true),
            Judgement::Over(outcome) => Self::new(history, Some(outcome), None, false),
        }
    }

    fn new(history: &'a History, outcome: Option<Outcome>, claim: Option<Claim>, can_move: bool) -> Self {
        let position = history.position();
        let sorted = |moves: fn(&History) -> Vec<Move>| {
            let mut moves = if can_move { moves(history) } else { Vec::new() };
            moves.sort_unstable();
            moves.into_iter().map(Uci).collect()
        };
        let plies = history.plies().iter();
        Self {
            variant: history.info().id,
            status: if outcome.is_some() { Status::Finished } else { Status::Ongoing },
            result: outcome.and_then(Outcome::result),
            reason: outcome.map(|outcome| outcome.reason.id()),
            explanation: outcome.map(|outcome| Language::default().say(&history.describe(outcome))),
            start_fen: history.start_fen(),
            fen: position.fen(),
            ply: plies.len(),
            turn: position.turn().into(),
            check: position.check().is_some(),
            moves: plies
                .map(|ply| MoveView {
                    uci: Uci(ply.played),
                    notation: &ply.notation,
                    chinese: ply.text_in(Style::Chinese),
                    played_at: None,
                    comment: None,
                    conditional: false,
                })
                .collect(),
            legal_moves: sorted(|history| history.position().legal_moves()),
            losing_moves: sorted(History::losing_repetitions),
            draw_claim: claim.map(|claim| claim.reason().id()),
            move_limit: history.options().move_limit,
        }
    }
}

/// A game as one link's holder sees it.
#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameView<'a> {
    /// Names the game, but opens nothing.
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    #[schema(inline)]
    you: You,
    /// Rises with every change that both players can see.
    revision: u32,
    #[serde(flatten)]
    position: PositionView<'a>,
    /// The side whose offer stands.
    #[schema(required)]
    draw_offer: Option<SideView>,
    /// The side that asks to take back its last move.
    #[schema(required)]
    takeback_offer: Option<SideView>,
    #[schema(required)]
    rematch_offer: Option<SideView>,
    /// If true, `GET /rematch` has the new game.
    rematch_agreed: bool,
    /// How many `GET /messages` has. Null for anybody but the two players.
    #[schema(required)]
    message_count: Option<usize>,
    /// Null in a game with no clock, like the next three.
    #[schema(required)]
    time_control: Option<TimeControlView>,
    #[schema(required)]
    on_timeout: Option<OnTimeoutView>,
    /// Each side's allowance of leave for the whole game.
    #[schema(required)]
    leave_seconds: Option<u32>,
    #[schema(required)]
    clock: Option<ClockView>,
    #[schema(inline)]
    players: Players<'a>,
    #[schema(inline)]
    creator: Creator,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    finished_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum You {
    White,
    Black,
    Spectator,
    Invitation,
}

/// The seat of whoever created the game. With `both`, one person was given both.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Creator {
    White,
    Black,
    Both,
}

#[derive(Serialize, ToSchema)]
struct Players<'a> {
    white: PlayerView<'a>,
    black: PlayerView<'a>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Player)]
struct PlayerView<'a> {
    #[schema(required)]
    name: Option<&'a str>,
    /// False while the seat is only invited.
    joined: bool,
    /// The level, if the computer plays this side.
    #[schema(required)]
    computer: Option<u8>,
}

impl<'a> GameView<'a> {
    /// `shown` is the game's history, or the start of it.
    pub fn new(game: &'a Game, shown: &'a History, viewer: Viewer) -> Self {
        let is_present = shown.plies().len() == game.ply();
        let claim = game.draw_claim().filter(|_| is_present);
        let mut position = PositionView::new(shown, game.outcome(), claim, game.end.is_none() || !is_present);
        position.explanation = game.ending().map(|ending| game.language_of(viewer).say(&ending));
        for (index, played) in position.moves.iter_mut().enumerate() {
            let stamp = game.stamps.get(index).copied().unwrap_or_default();
            played.played_at = stamp.at;
            played.conditional = stamp.is_conditional;
            played.comment = game.comment(index, viewer).map(|comment| comment.as_str());
        }
        let terms = game.clock.map(|clock| clock.terms);
        let player = |seat: &'a Seat| PlayerView {
            name: seat.name.as_ref().map(Name::as_str),
            joined: seat.joined,
            computer: seat.computer,
        };
        Self {
            id: game.id,
            you: match viewer {
                Viewer::Player(Side::White) => You::White,
                Viewer::Player(Side::Black) => You::Black,
                Viewer::Spectator => You::Spectator,
                Viewer::Invitation => You::Invitation,
            },
            revision: game.revision,
            position,
            draw_offer: game.draw_offer.map(SideView::from),
            takeback_offer: game.takeback_offer.map(SideView::from),
            rematch_offer: game.rematch_offer().map(SideView::from),
            rematch_agreed: game.rematch_grant(Side::White).is_some(),
            message_count: viewer.side().map(|_| game.messages.len()),
            time_control: terms.map(|terms| terms.time_control.into()),
            on_timeout: terms.map(|terms| terms.on_timeout.into()),
            leave_seconds: terms.map(|terms| terms.leave_seconds),
            clock: ClockView::new(game),
            players: Players { white: player(game.seat(Side::White)), black: player(game.seat(Side::Black)) },
            creator: match game.creator {
                Some(Side::White) => Creator::White,
                Some(Side::Black) => Creator::Black,
                None => Creator::Both,
            },
            created_at: game.created_at,
            finished_at: game.end.map(|end| end.at),
        }
    }
}
