//! A finished game with its review, and a hint against the computer.

use crate::domain::refusal::Refusal;
use actix_web::web::Data;
use askama::Template;

use super::puzzle;
use crate::app::App;
use crate::app::games::computer;
use crate::app::limits::Client;
use crate::app::study::reviews;
use crate::app::study::reviews::{Review, ReviewStatus};
use crate::domain::game::Game;
use crate::engine::review::{Fault, MATE, chances};
use crate::records::pgn;
use crate::rules::tree::Tree;
use crate::rules::{History, Move, Side};
use crate::server::http::{Answer, Cost, Route};
use crate::server::pages::games::game;
use crate::server::pages::games::names::{name, player};
use crate::server::pages::games::table::Table;
use crate::server::pages::shared::board::{Board, Clicks, Manner, Script, score_sheet, steps};
use crate::server::pages::shared::frame::{Draft, Frame};
use crate::server::pages::shared::href::{Href, go_to};
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;
use crate::text::{phrase, span};

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/g/{token}/review", Cost::Light, ask, show),
        routing::page("/g/{token}/review/puzzle", Cost::Light, to_puzzle),
        routing::form("/g/{token}/hint", Cost::Light, hint, game::show),
    ]
}

#[derive(Template)]
#[template(path = "pages/review.html")]
struct ReviewPage<'a> {
    frame: &'a Frame,
    review: &'a Review,
    game: &'a Game,
    shown: &'a History,
    board: Board,
    href: Href,
    back: &'a Href,
    download: String,
}

/// Writes a line that starts at ply `index` with its move numbers, as in "12... Nf6 13. e5".
fn written(frame: &Frame, history: &History, index: usize, line: &[Move]) -> Option<String> {
    let mut after = history.until(index)?;
    line.iter().try_for_each(|&played| after.play(played)).ok()?;
    Some(frame.line(&after, index, &after.plies()[index..]))
}

/// What the review says of the move that led to a ply.
fn remark(frame: &Frame, review: &Review, ply: usize) -> Option<String> {
    let (game, index) = (&review.visit.cached.game, ply.checked_sub(1)?);
    let finding = review.findings.get(index)?;
    let winner = |score: i32| game.history.info().side_name(if score > 0 { Side::White } else { Side::Black });
    let parts = [
        finding.fault.map(|fault| {
            let line = written(frame, &game.history, index, &finding.best_line).unwrap_or_default();
            phrase!("review-fault", fault = fault.id(), line = line)
        }),
        Some(match finding.score {
            _ if let Some(ending) =
                game.ending().filter(|_| ply == game.ply() && game.history.judge().outcome().is_some()) =>
            {
                ending
            }
            score if score.abs() == MATE => phrase!("review-won", side = winner(score)),
            score => phrase!("review-score", score = format!("{:+.1}", f64::from(score) / 100.0)),
        }),
        game.time_taken(index).map(|time| phrase!("review-time", time = span(time))),
    ];
    Some(parts.iter().flatten().map(|part| frame.say(part)).collect::<Vec<_>>().join(" "))
}

async fn show(app: Data<App>, table: Table, frame: Frame) -> Answer {
    let review = reviews::open(&app, table.grant).await?;
    let game = &review.visit.cached.game;
    let frame = match table.visit.viewer.side().filter(|_| table.partner.is_none()) {
        Some(side) => frame.for_owner(&table.href.path, game.seat(side).place.language()),
        None => frame,
    };
    let shown = review.visit.history(&app, table.query.number("ply")?).await?.into_owned();
    let download = format!("{}/api/v1/games/{}/review/pgn", frame.root, app.links.signer.sign(table.grant));
    Draft::of_plies(&app, game.ply(), move || draft(&frame, &table, &review, &shown, download)).await
}

fn draft(frame: &Frame, table: &Table, review: &Review, shown: &History, download: String) -> Result<Draft, Refusal> {
    let game = &review.visit.cached.game;
    let near = if table.partner.is_some() { Side::White } else { review.visit.near_side() };
    let near = if table.href.has("flip") { !near } else { near };
    let mut script = Script::new(frame, &game.history, |ply| remark(frame, review, ply));
    script.manner = Manner::Send;
    frame.draft(&ReviewPage {
        frame,
        review,
        game,
        shown,
        board: Board::of(frame, shown, near, &Clicks::Nothing, |side| player(game, side)).with_script(script),
        href: table.href.below("review"),
        back: &table.href,
        download,
    })
}

impl ReviewPage<'_> {
    fn progress(&self) -> String {
        self.frame.say(&phrase!("review-progress", done = self.review.findings.len(), count = self.game.ply()))
    }

    /// The outline of White's share of a graph that is one wide for each move, and 100 high.
    fn graph(&self) -> String {
        let heights = self.review.findings.iter().map(|finding| 50.0 - 48.0 * chances(finding.score));
        let points: String = heights.enumerate().map(|(index, height)| format!("L{index}.5 {height:.0}")).collect();
        format!("M0 100V50{points}h.5V100Z")
    }

    fn fault(&self, ply: &usize) -> Option<Fault> {
        self.review.findings.get(ply.checked_sub(1)?)?.fault
    }

    fn sign(&self, ply: &usize) -> &'static str {
        self.fault(ply).and_then(|fault| pgn::sign(fault.mark())).unwrap_or_default()
    }

    fn class(&self, ply: &usize) -> &'static str {
        self.fault(ply).map_or("", Fault::id)
    }

    fn at_ply(&self, ply: &usize) -> Href {
        self.href.at_ply(*ply, self.game.ply())
    }

    /// Each player's name, and how many of each fault they made.
    fn tally(&self) -> [(String, [usize; 3]); 2] {
        let count = |side, fault| {
            let findings = self.review.findings.iter().enumerate();
            findings
                .filter(|&(index, finding)| finding.fault == Some(fault) && self.game.history.mover(index) == side)
                .count()
        };
        Side::BOTH.map(|side| (self.frame.say(&name(self.game, side)), Fault::ALL.map(|fault| count(side, fault))))
    }

    fn remark(&self) -> String {
        remark(self.frame, self.review, self.shown.plies().len()).unwrap_or_default()
    }
}

async fn ask(app: Data<App>, table: Table, client: Client) -> Answer {
    reviews::ask(&app, client, table.grant).await?;
    go_to(table.href.below("review").to_string())
}

/// Redirects to a puzzle of the position before a move, whose solution is the best move there.
async fn to_puzzle(app: Data<App>, table: Table) -> Answer {
    let review = reviews::open(&app, table.grant).await?;
    let history = &review.visit.cached.game.history;
    let index = table.query.number("ply")?.map_or(history.plies().len(), |ply| ply as usize).saturating_sub(1);
    let best = review.findings.get(index).and_then(|finding| finding.best_line.first().copied());
    let Some((best, before)) = best.zip(history.until(index)) else {
        return go_to(table.href.below("review").to_string());
    };
    let mut solution = Tree::default();
    solution.add(Tree::ROOT, best);
    go_to(puzzle::href(app.links.prefix(), &before, &solution, Tree::ROOT, "")?.to_string())
}

/// The hint waits on the board like any move that is not sent yet.
async fn hint(app: Data<App>, table: Table, client: Client) -> Answer {
    let best = computer::hint(&app, client, table.grant).await?.played;
    let href = table.href.with("at", table.visit.cached.game.ply()).with("from", best.origin()).with("to", best.to());
    go_to(href.with("piece", best.promotion().map(String::from).unwrap_or_default()).to_string())
}
