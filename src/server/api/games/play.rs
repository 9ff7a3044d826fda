//! Moves, draws and giving up.

use actix_web::web::Data;
use actix_web::{HttpMessage, HttpRequest};
use games::Visit;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::app::games::tablebase;
use crate::app::view::{ClaimedResult, ConsentView, DrawActionView, GameView};
use crate::app::{App, games};
use crate::domain::game::{Action, Consent, DrawAction, End, Grant, MoveOrder};
use crate::domain::names::Comment;
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::rules::{Outcome, Reason, Side};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::input::Json;
use crate::server::api::shared::polling::tagged;
use crate::server::http::body::MANY_MOVES;
use crate::server::http::{Answer, Token, app_of, ready_extractor};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(play_move, Light)
            .refuses(&[NotAllowed, Stale, GameOver, NotYourTurn, UnreadableMove, IllegalMove, AmbiguousMove])
            .given(json!({"move": "e4", "revision": 1}))
            .answers(|example| examples::view(&example.moved)),
        endpoint!(draw, Light)
            .refuses(&[NotAllowed, Stale, GameOver, NoOffer, NoClaim])
            .given(json!({"action": "offer"}))
            .answers(|example| examples::view(&example.after(&example.game, Action::Draw(DrawAction::Offer))?)),
        endpoint!(claim, Light)
            .refuses(&[NotAllowed, Stale, GameOver, NoClaim, RateLimited])
            .given(json!({"kind": "tablebase", "result": "1-0"}))
            .answers(|example| {
                let mut game = example.moved.clone();
                game.end = Some(End { outcome: Outcome::win(Side::White, Reason::Tablebase), at: example.at.now });
                examples::view(&game)
            }),
        endpoint!(resign, Light)
            .refuses(&[NotAllowed, Stale, GameOver])
            .given(json!({}))
            .answers(|example| examples::view(&example.after(&example.game, Action::Resign)?)),
        endpoint!(abort, Light)
            .refuses(&[NotAllowed, Stale, GameOver])
            .given(json!({}))
            .answers(|example| examples::view(&example.after(&example.game, Action::Abort)?)),
        endpoint!(takeback, Light)
            .refuses(&[NotAllowed, Stale, GameOver, NoOffer])
            .given(json!({"action": "offer"}))
            .answers(|example| examples::view(&example.after(&example.moved, Action::Takeback(Consent::Offer))?)),
    ]
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMove {
    /// In the form of `uci` or of `notation`: `e2e4` or `e4`, `h2e2` or `C2=5`.
    r#move: String,
    /// The revision that you saw. The move is `stale` if the position has changed since.
    revision: Option<u32>,
    /// For your opponent. Spectators never see it.
    #[schema(max_length = 2000)]
    comment: Option<String>,
    offer_draw: Option<bool>,
    /// Claims a draw in the position after the move. If there is none, the move stands, with an offer.
    claim_draw: Option<bool>,
    /// Your conditional moves for the position after the move, as `lines` of `PUT /conditionals`. If one is refused,
    /// so is the move.
    #[schema(max_items = 100)]
    conditionals: Option<Vec<Vec<String>>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Draw {
    #[schema(inline)]
    action: DrawActionView,
    /// Refuses the request as `stale` unless the game is at this revision.
    revision: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Claim {
    #[schema(inline)]
    kind: ClaimKind,
    #[schema(inline)]
    result: ClaimedResult,
    /// Refuses the request as `stale` unless the game is at this revision.
    revision: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum ClaimKind {
    Tablebase,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Revision {
    /// Refuses the request as `stale` unless the game is at this revision.
    pub revision: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ConsentOrder {
    #[schema(inline)]
    pub action: ConsentView,
    /// Refuses the request as `stale` unless the game is at this revision.
    pub revision: Option<u32>,
}

/// A game's link, through which a request acts.
pub struct GameLink {
    pub app: Data<App>,
    pub grant: Grant,
    request: HttpRequest,
}

ready_extractor!(GameLink, |request| {
    Ok(Self { grant: Token::of(request)?.0, app: app_of(request)?.clone(), request: request.clone() })
});

impl GameLink {
    /// If the action is refused, the seat's language is left with the request, for the middleware that words refusals.
    pub async fn act(&self, action: Action, revision: Option<u32>) -> Result<Visit, Refusal> {
        let acted = games::act(&self.app, self.grant, &action, revision).await;
        if acted.is_err()
            && let Ok(visit) = games::open(&self.app, self.grant).await
        {
            self.request.extensions_mut().insert(visit.cached.game.language_of(visit.viewer));
        }
        acted
    }

    /// Acts, and answers with the game.
    pub async fn answer(&self, action: Action, revision: Option<u32>) -> Answer {
        let visit = self.act(action, revision).await?;
        Ok(tagged(visit.cached.view(visit.viewer)))
    }
}

/// Play a move
///
/// With `revision`, it is safe to send again: a repeat of your last move with the same revision answers 200 and
/// changes nothing. A move declines the opponent's offers. The answer includes any conditional moves that it set off.
/// The body may have 256 KiB.
#[utoipa::path(post, path = "/games/{token}/moves", tag = "Play", request_body = NewMove,
    responses((status = 200, description = "The move is on disk", body = GameView)))]
async fn play_move(link: GameLink, Json(fields): Json<NewMove, MANY_MOVES>) -> Answer {
    let order = MoveOrder {
        text: fields.r#move,
        comment: Comment::parse(&fields.comment.unwrap_or_default()).map_err(|why| Refusal::invalid("comment", why))?,
        offer_draw: fields.offer_draw.unwrap_or_default(),
        claim_draw: fields.claim_draw.unwrap_or_default(),
        lines: fields.conditionals.unwrap_or_default(),
    };
    link.answer(Action::Move(order), fields.revision).await
}

/// Offer, accept, decline or claim a draw
///
/// An offer can be made at any time, and one made while the opponent's stands agrees the draw. A claim is for the
/// side to move, while `draw_claim` is set.
#[utoipa::path(post, path = "/games/{token}/draw", tag = "Play", request_body = Draw,
    responses((status = 200, description = "The game afterwards", body = GameView)))]
async fn draw(link: GameLink, Json(Draw { action, revision }): Json<Draw>) -> Answer {
    link.answer(Action::Draw(action.into()), revision).await
}

/// Claim the result that a tablebase shows
///
/// For the side to move, in a game with `tablebase_claims`. The fifty-move rule is left aside. A claim that is wrong,
/// or that the server's tables cannot decide, is `no-claim` and costs nothing.
#[utoipa::path(post, path = "/games/{token}/claim", tag = "Play", request_body = Claim,
    responses((status = 200, description = "The finished game", body = GameView)))]
async fn claim(link: GameLink, Json(fields): Json<Claim>) -> Answer {
    let Claim { kind: ClaimKind::Tablebase, result, revision } = fields;
    link.answer(tablebase::claim(&link.app, link.grant, result.winner()).await?, revision).await
}

/// Offer, accept or decline a takeback
///
/// Accepting undoes the offerer's last move and any reply to it, gives back the time that they took, and drops both
/// sides' conditional moves. Any move withdraws the offer.
#[utoipa::path(post, path = "/games/{token}/takeback", tag = "Play", request_body = ConsentOrder,
    responses((status = 200, description = "The game afterwards", body = GameView)))]
async fn takeback(link: GameLink, Json(ConsentOrder { action, revision }): Json<ConsentOrder>) -> Answer {
    link.answer(Action::Takeback(action.into()), revision).await
}

/// Resign
///
/// In chess and Chess960 it draws the game if the opponent cannot mate.
#[utoipa::path(post, path = "/games/{token}/resign", tag = "Play", request_body = Option<Revision>,
    responses((status = 200, description = "The finished game", body = GameView)))]
async fn resign(link: GameLink, Json(Revision { revision }): Json<Revision>) -> Answer {
    link.answer(Action::Resign, revision).await
}

/// Abort
///
/// Ends the game with no result. Once both sides have moved, it is `not-allowed`.
#[utoipa::path(post, path = "/games/{token}/abort", tag = "Play", request_body = Option<Revision>,
    responses((status = 200, description = "The finished game", body = GameView)))]
async fn abort(link: GameLink, Json(Revision { revision }): Json<Revision>) -> Answer {
    link.answer(Action::Abort, revision).await
}
