//! The analysis board. Its whole state is in its address, and nothing is stored.

use askama::Template;

use super::board::{Board, Clicks, Script, score_sheet, steps};
use super::form::Form;
use super::frame::Frame;
use super::href::Href;
use super::picker::Picker;
use super::{Page, PageRequest, PageRoute, go_to, share};
use crate::app::App;
use crate::app::positions::{Setup, replay};
use crate::domain::refusal::Refusal;

use crate::records::{Annotations, Record, pgn};
use crate::rules::{History, Judgement, Side};
use crate::text::{is_unprintable, phrase};

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::page("/analysis", show)]
}

const MAX_CAPTION: usize = 200;

#[derive(Template)]
#[template(path = "pages/analysis.html")]
struct AnalysisPage<'a> {
    frame: &'a Frame,
    query: &'a Form,
    /// The page at its last ply.
    href: Href,
    whole: &'a History,
    shown: &'a History,
    board: Board,

    caption: &'a str,
    link: String,
}

/// The analysis board with a history's moves on it.
pub fn href(root: &str, history: &History) -> Href {
    let info = history.info();
    let start = history.start_fen().to_owned();
    let moves: Vec<_> = history.plies().iter().map(|ply| ply.played.to_string()).collect();
    let limit = history.unusual_move_limit();
    Href::new(format!("{root}/analysis"))
        .with("variant", info.id)
        .with("fen", if start == info.start_fen { "" } else { &start })
        .with("move_limit", limit.map(|limit| limit.to_string()).unwrap_or_default())
        .with("moves", moves.join(","))
}

async fn show(app: &App, request: &PageRequest) -> Page {
    let query = Form::of_query(request);
    let mut frame = Frame::new(request);
    let whole = replay(
        Setup {
            variant: query.get("variant"),
            fen: query.get("fen"),
            move_limit: query.number("move_limit")?,
            start_number: None,
        },
        query.text("moves"),
    )?;
    let ply = query.number("ply")?.map_or(whole.plies().len(), |ply| ply as usize);
    let shown = whole.until(ply).ok_or_else(|| Refusal::invalid("ply", whole.no_such_ply()))?;
    let caption: String = query.text("caption").trim().replace(is_unprintable, " ");
    if caption.chars().count() > MAX_CAPTION {
        frame.refusal = Some(Refusal::invalid("caption", phrase!("analysis-caption-too-long", most = MAX_CAPTION)));
    }
    let kept = if frame.refusal.is_some() { "" } else { &caption };
    let address = |history: &History| {
        href(&frame.root, history).flip_if(query.has("flip")).with("caption", kept).with("lang", query.text("lang"))
    };
    let here = address(&whole).at_ply(ply, whole.plies().len());

    let picker = Picker::new(&shown, here.clone(), &query);
    let typed = query.get("play").filter(|text| !text.is_empty()).map(|text| shown.position().read_move(text));
    match typed.or(picker.chosen().map(Ok)) {
        // Following the line that is there keeps the rest of it.
        Some(Ok(next)) if whole.plies().get(ply).is_some_and(|known| known.played == next) => {
            return go_to(here.with("ply", ply + 1).to_string());
        }
        Some(Ok(next)) => {
            let mut longer = shown.clone();
            longer.play(next)?;
            return go_to(address(&longer).to_string());
        }
        Some(Err(error)) => frame.refusal = Some(error.into()),
        None => {}
    }

    let near = if query.has("flip") { Side::Black } else { Side::White };
    frame.render(&AnalysisPage {
        frame: &frame,
        query: &query,
        href: address(&whole),
        whole: &whole,
        shown: &shown,
        board: Board::of(&frame, &shown, near, &Clicks::Pick(&picker), |side| whole.info().side_name(side))
            .with_script(Script::new(&frame, &whole, |_| None).with_moves(&frame, &picker)),

        caption: kept,
        link: format!("{}{}", app.links.base(), &here.to_string()[frame.root.len()..]),
    })
}

impl AnalysisPage<'_> {
    fn status(&self) -> String {
        self.frame.say(&match self.shown.judge() {
            Judgement::Over(outcome) => self.shown.describe(outcome),
            _ => phrase!("status-their-move", side = self.shown.info().side_name(self.shown.position().turn())),
        })
    }

    /// Another page that starts from the position that is shown.
    fn onward(&self, page: &str) -> Href {
        Href::new(format!("{}/{page}", self.frame.root))
            .with("variant", self.shown.info().id)
            .with("fen", self.shown.position().fen())
    }

    /// The position alone, from the side of whoever is to solve it.
    fn puzzle(&self) -> Href {
        self.onward("analysis").flip_if(self.shown.position().turn() == Side::Black)
    }

    fn pgn(&self) -> String {
        let outcome = self.whole.judge().outcome();
        pgn::write(
            &Record { history: self.whole.clone(), outcome, annotations: Annotations::default() },
            self.whole.info().family.export_style(),
        )
        .trim_end()
        .to_owned()
    }
}
