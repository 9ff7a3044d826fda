//! The list of moves, and the buttons that step through it.

use crate::rules::{History, Side};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::Href;

/// A line of the score sheet: its number, and each side's ply and notation.
pub struct ScoreLine {
    pub number: usize,
    pub plies: [Option<(usize, String)>; 2],
}

pub fn score_sheet(frame: &Frame, history: &History) -> Vec<ScoreLine> {
    let mut lines: Vec<ScoreLine> = Vec::new();
    for (index, ply) in history.plies().iter().enumerate() {
        let number = history.move_number(index);
        if lines.is_empty() || history.mover(index) == Side::White {
            lines.push(ScoreLine { number, plies: [None, None] });
        }
        if let Some(line) = lines.last_mut() {
            line.plies[history.mover(index).index()] = Some((index + 1, frame.notation(ply)));
        }
    }
    lines
}

/// A button that steps through a history, or flips the board.
pub struct StepButton {
    pub key: &'static str,
    pub sign: String,
    pub label: String,
    pub href: Option<Href>,
}

/// `href` is the page at its last ply.
pub fn steps(frame: &Frame, href: &Href, shown: &History, whole: &History) -> [StepButton; 5] {
    let shown = shown.plies().len();
    let last = whole.plies().len();
    let step = |key, sign: &str, label, ply: Option<usize>| StepButton {
        key,
        sign: sign.into(),
        label: frame.word(label),
        href: ply.map(|ply| href.at_ply(ply, last)),
    };
    let back = shown.checked_sub(1);
    let on = Some(shown + 1).filter(|&next| next <= last);
    [
        step("Home", "«", "step-first", back.map(|_| 0)),
        step("ArrowLeft", "‹", "step-back", back),
        step("ArrowRight", "›", "step-on", on),
        step("End", "»", "step-last", on.map(|_| last)),
        StepButton {
            href: Some(href.flipped().at_ply(shown, last)),
            ..step("f", &frame.word("step-flip"), "step-flip", None)
        },
    ]
}

/// Writes a move with its number, as in "12... Nf6", in the reader's notation.
pub fn numbered(frame: &Frame, history: &History, index: usize) -> String {
    history
        .plies()
        .get(index)
        .map(|ply| format!("{} {}", history.number(index), frame.notation(ply)))
        .unwrap_or_default()
}
