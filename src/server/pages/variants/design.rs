//! The page on which a user pastes or changes a definition, sees what it says, and tries it. Nothing is stored until it
//! is saved: the board's links carry the definition.

use std::sync::Arc;

use actix_web::web::Data;
use askama::Template;

use super::diagrams::Diagrams;
use crate::app::App;
use crate::app::games::designs;
use crate::app::shared::positions::{Setup, replay};
use crate::app::shared::{variants, work};
use crate::domain::refusal::Refusal;
use crate::rules::described::{Fault, starting_text};
use crate::rules::{self, History, Side, Variant};
use crate::server::http::body::DEFINITION_FORM;
use crate::server::http::{Answer, Cost, Route};
use crate::server::pages::shared::board::{Board, Clicks, Script, numbered};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Draft;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::{Href, go_to, listed};
use crate::server::pages::shared::picker::Picker;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;
use crate::text::{excerpt, phrase};

pub fn routes() -> Vec<Route> {
    routes![routing::form("/variants/new", Cost::Light, submit, show).up_to(DEFINITION_FORM)]
}

/// A longer text is replaced in links by its written-out form, since proxies refuse very long addresses.
const MOST_BYTES_IN_A_LINK: usize = 1500;
const MOST_FAULTS_SHOWN: usize = 20;

#[derive(Template)]
#[template(path = "pages/variants/design.html")]
struct DesignPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    like: &'a str,
    text: &'a str,
    faults: &'a [Fault],
    trial: Option<Trial<'a>>,
}

/// A definition that has no faults, on a board.
struct Trial<'a> {
    history: &'a History,
    board: Board,
    diagrams: Option<Diagrams<'a>>,
    /// The page at the start, and as it is now.
    start: Href,
    here: Href,
}

impl DesignPage<'_> {
    fn fault(&self, fault: &Fault) -> String {
        self.frame.say(&phrase!("definition-at-line", line = fault.line, why = fault.why.clone()))
    }

    /// The line that a fault is on, as it was typed.
    fn line_of(&self, fault: &Fault) -> String {
        excerpt(self.text.lines().nth(fault.line.saturating_sub(1)).unwrap_or_default().trim())
    }

    /// Whether the board's links lose the text as it was typed. A script keeps it, and otherwise they need a new tab.
    fn is_text_too_long_for_links(&self) -> bool {
        self.text.len() > MOST_BYTES_IN_A_LINK
    }

    fn cautions(&self, trial: &Trial<'_>) -> Vec<String> {
        let game = trial.history.variant().described();
        game.iter().flat_map(|game| game.cautions()).map(|caution| self.frame.say(&caution)).collect()
    }

    /// The last move, how the game stands, and what else a player should know.
    fn status(&self, history: &History) -> String {
        let mover = history.variant().side_name(history.position().turn());
        let standing =
            history.judge().outcome().map_or(phrase!("status-their-move", side = mover), |it| history.describe(it));
        let said = [standing].into_iter().chain(history.position().remarks()).map(|phrase| self.frame.say(&phrase));
        let last = history.plies().len().checked_sub(1).map(|last| numbered(self.frame, history, last) + " ·");
        last.into_iter().chain(said).collect::<Vec<_>>().join(" ")
    }

    fn one_move_back(&self, trial: &Trial<'_>) -> Option<Href> {
        Some(trial.start.with("moves", listed(trial.history.moves().split_last()?.1)))
    }
}

async fn submit(app: Data<App>, browser: Browser, frame: Frame, form: Form) -> Answer {
    if form.text("action") != "save" {
        return work::only_reading(&app.clone(), show(app, frame, Query(Form::EMPTY.clone()), form)).await;
    }
    let saved = designs::save(&app, browser.permit_creation(&form)?, form.text("definition").into()).await?;
    let page = Href::new(format!("{}/variants/{}", frame.root, saved.variant.id));
    go_to(page.with("known", if saved.has_other_name { "1" } else { "" }).to_string())
}

async fn show(app: Data<App>, mut frame: Frame, Query(query): Query, form: Form) -> Answer {
    let like = variants::find_given(&app, query.get("like")).await?;
    let text = match (form.get("definition").or(query.get("definition")), &like) {
        (Some(text), _) => text.to_owned(),
        (None, Some(like)) => text_like(like, &mut frame),
        (None, None) => frame.word("design-example"),
    };
    let checked = designs::check(&app, text.clone()).await?;
    let draft = move || {
        let like = like.as_ref().map_or("", |like| &like.id);
        let page = DesignPage { frame: &frame, form: &form, like, text: &text, faults: &[], trial: None };
        match &checked {
            Ok(variant) => with_trial(page, variant, &query),
            Err(faults) => frame.draft(&DesignPage { faults: &faults[..faults.len().min(MOST_FAULTS_SHOWN)], ..page }),
        }
    };
    app.run_blocking(draft).await??.into_page()
}

/// The text to start from. The page says so if it is not quite the game that was asked for.
fn text_like(like: &Arc<Variant>, frame: &mut Frame) -> String {
    let unshuffled = like.shuffle.and_then(|_| rules::variant(Some(like.unshuffled_id())).ok());
    let text = starting_text(unshuffled.as_ref().unwrap_or(like), &frame.language);
    let difference = match &text {
        Some(_) => unshuffled.map(|game| phrase!("design-not-shuffled", variant = game.name())),
        None => Some(phrase!("design-not-describable", variant = like.name())),
    };
    if let Some(why) = difference {
        frame.refusal = Some(Refusal::invalid("like", why));
    }
    text.unwrap_or_else(|| frame.word("design-example"))
}

fn with_trial(page: DesignPage<'_>, variant: &Arc<Variant>, query: &Form) -> Result<Draft, Refusal> {
    let frame = page.frame;
    let written = variant.described().filter(|_| page.is_text_too_long_for_links()).map(|game| game.definition());
    let start =
        Href::new(format!("{}/variants/new", frame.root)).with("definition", written.as_deref().unwrap_or(page.text));
    let mut history = replay(Setup { variant: Some(variant.clone()), ..Setup::default() }, query.text("moves"))?;
    let chosen = Picker::new(&history, start.clone(), query).chosen();
    chosen.map(|chosen| history.play(chosen)).transpose()?;

    let here = start.with("moves", listed(&history.moves()));
    let picker = Picker::new(&history, here.clone(), if chosen.is_some() { Form::EMPTY } else { query });
    let mut script = Script::new(frame, &history, |_| None).with_moves(frame, &picker);
    script.base = here.to_string();
    let board = Board::of(frame, &history, Side::White, &Clicks::Pick(&picker), |side| variant.side_name(side))
        .with_script(script);
    let trial = Trial { history: &history, board, diagrams: Diagrams::of(frame, variant), start, here };
    frame.draft(&DesignPage { trial: Some(trial), ..page })
}
