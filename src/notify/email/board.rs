//! A position in a mail: as a picture, and as a diagram for the text part.

use super::MailBoard;
use crate::app::App;
use crate::app::files::exports;
use crate::domain::refusal::Refusal;
use crate::picture::Scene;
use crate::rules::{Family, History, Side, Style};
use crate::text::{Language, phrase};

/// The board from one side. `link` is where its picture leads.
pub async fn of(
    app: &App,
    history: &History,
    side: Side,
    language: &Language,
    link: String,
) -> Result<MailBoard, Refusal> {
    let (info, style) = (history.info(), Style::of_language(language));
    let scene = Scene::new(history, side).read_in(style).with_pieces_for(language);
    let in_characters = style.in_family(info.family) != Style::Standard;
    Ok(MailBoard {
        link,
        diagram: scene.text(in_characters),
        legend: language.say(&match info.family {
            Family::Xiangqi if in_characters => phrase!("mail-legend-characters"),
            Family::Shogi if in_characters => phrase!("mail-legend-kanji"),
            Family::Shogi => phrase!("mail-legend-shogi"),
            Family::Western | Family::Xiangqi => phrase!("mail-legend", first = info.side_name(Side::White)),
        }),
        description: language.say(&phrase!(
            "board-description",
            side = info.side_name(side),
            fen = history.position().fen()
        )),
        recent_moves: None,
        png: exports::png(app, scene).await?,
    })
}
