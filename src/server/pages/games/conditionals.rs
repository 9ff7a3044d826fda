//! The board on which conditional moves are entered. The line that is being built is in the address.

use actix_web::web::Data;
use askama::Template;

use super::names::player;
use super::table::Table;
use crate::app::{App, games};
use crate::domain::game::{Action, Game, MAX_LINE_PLIES, Preparation};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::{Move, Side};
use crate::server::http::{Answer, Cost, Route};
use crate::server::pages::shared::board::{Board, Clicks, Script};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::{Draft, Frame};
use crate::server::pages::shared::href::{Href, go_to};
use crate::server::pages::shared::picker::Picker;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;
use crate::text::phrase;

pub fn routes() -> Vec<Route> {
    routes![routing::form("/g/{token}/conditionals", Cost::Light, change, show)]
}

#[derive(Template)]
#[template(path = "pages/conditionals.html")]
struct ConditionalsPage<'a> {
    frame: &'a Frame,
    table: &'a Table,
    game: &'a Game,
    side: Side,
    /// The page with no line begun.
    base: Href,
    line: &'a [Move],
    board: Board,
}

fn listed(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(",")
}

async fn show(app: Data<App>, table: Table, frame: Frame, form: Form) -> Answer {
    Draft::of_plies(&app, table.visit.cached.game.ply(), move || draft(&table, frame, &form)).await
}

fn draft(table: &Table, frame: Frame, form: &Form) -> Result<Draft, Refusal> {
    let asked = form.posted().unwrap_or(&table.query);
    let game = &table.visit.cached.game;
    let side = game.player(table.grant)?;
    if game.end.is_some() || table.partner.is_some() {
        return Ok(Draft::GoTo(table.href.to_string()));
    }
    let mut frame = frame.for_owner(&table.href.path, game.seat(side).place.language());
    // A line counts only in the position where it was begun.
    let is_stale = asked.number("revision")?.is_some_and(|revision| revision < game.position_revision);
    let asked = if is_stale { Form::EMPTY } else { asked };
    frame.refusal = is_stale.then(|| Code::Stale.because(phrase!("game-stale"))).or(frame.refusal);

    let mut history = game.history.clone();
    let known = asked.list("line").into_iter().take(MAX_LINE_PLIES + 1).map_while(|text| Move::from_uci(&text));
    let mut line: Vec<_> = known.take_while(|&played| history.play(played).is_ok()).collect();
    let base = table.href.below("conditionals").with("revision", game.revision);
    let picker = Picker::new(&history, base.with("line", listed(&line)), asked);
    match asked
        .get("play")
        .filter(|text| !text.is_empty())
        .map(|text| history.position().read_move(text))
        .or(picker.chosen().map(Ok))
    {
        Some(Ok(next)) => {
            line.push(next);
            return Ok(Draft::GoTo(base.with("line", listed(&line)).to_string()));
        }
        Some(Err(error)) => frame.refusal = Some(error.into()),
        None => {}
    }
    let near = if table.href.has("flip") { !side } else { side };
    frame.draft(&ConditionalsPage {
        frame: &frame,
        table,
        game,
        side,
        board: Board::of(&frame, &history, near, &Clicks::Pick(&picker), |side| player(game, side))
            .with_script(Script::new(&frame, &history, |_| None).with_moves(&frame, &picker)),

        base,
        line: &line,
    })
}

async fn change(app: Data<App>, table: Table, form: Form) -> Answer {
    let change =
        if form.has("remove") { Preparation::Remove(form.list("remove")) } else { Preparation::Add(form.list("line")) };
    games::act(&app, table.own, &Action::Prepare(change), form.number("revision")?).await?;
    go_to(table.href.below("conditionals").with("saved", 1).to_string())
}

impl ConditionalsPage<'_> {
    /// Writes a line with its move numbers, as in "1... e5 2. Nf3".
    fn written(&self, line: &[Move]) -> String {
        self.frame.line(&self.game.history, self.game.ply(), &self.game.plies_of(line))
    }

    fn at(&self, line: &[Move]) -> Href {
        self.base.with("line", listed(line))
    }

    fn is_reply_next(&self) -> bool {
        self.game.history.mover(self.game.ply() + self.line.len()) == self.side
    }

    fn prompt(&self) -> String {
        self.frame.word(match (self.is_reply_next(), self.line.is_empty()) {
            (true, true) => "conditionals-own-move",
            (true, false) => "conditionals-reply",
            (false, _) => "conditionals-their-move",
        })
    }

    /// On the player's own turn: the label of the button that plays the first move, that move, and the rest.
    fn with_move(&self) -> Option<(String, Move, String)> {
        let (&first, rest) = self.line.split_first().filter(|_| self.game.turn() == self.side)?;
        Some((
            self.frame.say(&phrase!("conditionals-play-and-save", played = self.written(&[first]))),
            first,
            listed(rest),
        ))
    }
}
