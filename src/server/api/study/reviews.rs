//! What an engine says: a review after the game, and a hint against the computer.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::app::App;
use crate::app::games::computer;
use crate::app::limits::Client;
use crate::app::study::reviews;
use crate::app::study::reviews::{Review, ReviewStatus};
use crate::app::view::wire_enum;
use crate::domain::game::Grant;
use crate::domain::refusal::Code::*;
use crate::engine::review::{Fault, Finding};
use crate::rules::Ply;
use crate::server::api::files::exports::{PgnQuery, pgn_example};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{NoBody, NoQuery, Query};
use crate::server::http::{Answer, Token, pgn_download};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(ask_for_review, Light).refuses(&[NotAllowed, MalformedRequest, TooLarge]).answers(example),
        endpoint!(get_review, Light).refuses(&[NotAllowed]).answers(example),
        endpoint!(get_review_pgn, Light).refuses(&[NotAllowed]).answers(pgn_example),
        endpoint!(get_hint, Light)
            .refuses(&[NotAllowed, MalformedRequest, TooLarge])
            .answers(|example| examples::value(Hint::new(example.moved.history.plies().first()?))),
    ]
}

wire_enum! {
    #[schema(as = ReviewStatus)]
    StatusView for ReviewStatus { None, Running, Done }
}

wire_enum! {
    /// By the winning chances that a move has lost: at least 5, 10 or 15 points in a hundred.
    #[schema(as = Judgement)]
    FaultView for Fault { Inaccuracy, Mistake, Blunder }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Review)]
struct ReviewBody {
    status: StatusView,
    /// Null until it has begun, and for a review that is older than this field and needed no check.
    #[schema(required)]
    engine: Option<ReviewEngine>,
    /// In the game's order. While it runs, these are the first so many, and their judgements come last.
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize, ToSchema)]
struct ReviewEngine {
    /// That of the built-in engine starts with "Penpawn". If one has stood in for another, both are named.
    name: String,
}

#[derive(Serialize, ToSchema)]
struct ReviewedMove {
    /// After the move: hundredths of a pawn, for White. A forced win is 10,000.
    score: i32,
    /// The engine's choice in its place, as `uci`.
    #[schema(required)]
    best: Option<String>,
    /// That, and up to seven moves that are expected to follow it.
    line: Vec<String>,
    /// Only a much deeper search of the move and of its alternatives gives one. The built-in engine names no inaccuracy.
    #[schema(required)]
    judgement: Option<FaultView>,
    /// Since the move before it. Null for the first, and for one that was not played on this server.
    #[schema(required)]
    seconds: Option<i64>,
}

impl ReviewBody {
    fn new(review: &Review) -> Self {
        let reviewed = |(index, finding): (usize, &Finding)| ReviewedMove {
            score: finding.score,
            best: finding.best_line.first().map(ToString::to_string),
            line: finding.best_line.iter().map(ToString::to_string).collect(),
            judgement: finding.fault.map(Into::into),
            seconds: review.visit.cached.game.time_taken(index).map(|time| time.as_secs()),
        };
        let engine = review.engine.clone().map(|name| ReviewEngine { name });
        Self { status: review.status.into(), engine, moves: review.findings.iter().enumerate().map(reviewed).collect() }
    }
}

/// Ask for a review
///
/// Once the game is over, with any of its tokens. It is made in the background and kept, and asking again changes
/// nothing. A client can have 20 waiting.
#[utoipa::path(post, path = "/games/{token}/review", tag = "Analysis",
    responses((status = 200, description = "The review as it stands", body = ReviewBody)))]
async fn ask_for_review(app: Data<App>, Token(grant): Token<Grant>, client: Client, _: NoBody) -> Answer {
    Ok(HttpResponse::Ok().json(ReviewBody::new(&reviews::ask(&app, client, grant).await?)))
}

/// Get the review
#[utoipa::path(get, path = "/games/{token}/review", tag = "Analysis",
    responses((status = 200, description = "The review as it stands", body = ReviewBody)))]
async fn get_review(app: Data<App>, Token(grant): Token<Grant>, _: NoQuery) -> Answer {
    Ok(HttpResponse::Ok().json(ReviewBody::new(&reviews::open(&app, grant).await?)))
}

/// Get the review as PGN
///
/// With `%eval` and `%emt` for each move, and for a fault its mark and the better line.
#[utoipa::path(get, path = "/games/{token}/review/pgn", tag = "Analysis", params(PgnQuery),
    responses((status = 200, description = "The record", body = String, content_type = "application/x-chess-pgn")))]
async fn get_review_pgn(app: Data<App>, Token(grant): Token<Grant>, Query(query): Query<PgnQuery>) -> Answer {
    let style = query.style();
    let (pgn, stem) = reviews::pgn(&app, &reviews::open(&app, grant).await?, style).await?;
    Ok(pgn_download(&stem).body(pgn))
}

#[derive(Serialize, ToSchema)]
struct Hint {
    uci: String,
    notation: String,
}

impl Hint {
    fn new(ply: &Ply) -> Self {
        Self { uci: ply.played.to_string(), notation: ply.notation.to_string() }
    }
}

/// Get a hint
///
/// Only on your turn against the computer. It plays nothing.
#[utoipa::path(post, path = "/games/{token}/hint", tag = "Analysis",
    responses((status = 200, description = "A good move", body = Hint)))]
async fn get_hint(app: Data<App>, Token(grant): Token<Grant>, client: Client, _: NoBody) -> Answer {
    Ok(HttpResponse::Ok().json(Hint::new(&computer::hint(&app, client, grant).await?)))
}

fn example(example: &Example) -> Option<Value> {
    let finding =
        Finding { score: 30, best_line: vec![example.moved.history.plies().first()?.played], ..Finding::default() };
    examples::value(ReviewBody::new(&Review {
        visit: examples::visit(&example.moved),
        status: ReviewStatus::Done,
        findings: vec![finding],
        unchecked: Some(0),
        is_cautious: false,
        engine: Some("Stockfish 15.1".into()),
    }))
}
