//! The board of a page. It is a text diagram with links, which the style sheet turns into a picture, so one
//! markup serves a text browser, a screen reader and a phone.

use askama::Template;
use jiff::Timestamp;

use super::frame::Frame;
use super::href::Href;
use super::picker::Picker;
use crate::domain::game::Game;
use crate::picture::{PieceSet, Scene, class};
use crate::rules::{History, Holdings, Kind, Layout, Move, Piece, Place, Side, Square, Surface, VariantInfo};
use crate::text::{Phrase, phrase, span};

#[derive(Template)]
#[template(path = "pages/board.html")]
pub struct Board {
    pub set: PieceSet,
    layout: Layout,
    description: String,
    rows: Vec<(u8, Vec<Cell>)>,
    files: Vec<char>,
    /// The far and the near player's numbers for the files, on a board that has them.
    numbers: Option<[Vec<u8>; 2]>,
    /// The far player's, and the near one's.
    trays: [Tray; 2],
    last_move: Option<Move>,
    script: Option<(String, String)>,
}

struct Cell {
    place: Place,
    classes: String,
    art: Option<String>,
    /// What a text browser shows: the letter, and a mark on either side.
    text: [char; 3],
    count: u8,
    label: String,
    href: Option<String>,
}

/// What stands beside the board for one player.
#[derive(Default)]
struct Tray {
    name: String,
    is_to_move: bool,
    pocket: Vec<Cell>,
    /// The pieces that this player has taken: their art, and all of them in words.
    taken: Option<(Vec<String>, String)>,
    note: Option<String>,
    clock: Option<ClockFace>,
}

struct ClockFace {
    text: String,
    /// While it runs, the milliseconds left, for the script to count down.
    running: Option<i128>,
}

/// What the squares do.
pub enum Clicks<'a> {
    Nothing,
    Pick(&'a Picker<'a>),
    Each(&'a dyn Fn(Square) -> String),
}

impl Board {
    pub fn new(frame: &Frame, info: &VariantInfo, scene: &Scene, clicks: &Clicks<'_>) -> Self {
        let layout = info.layout;

        let picker = if let Clicks::Pick(picker) = clicks { Some(picker) } else { None };
        let cell = |column, row| {
            let square = scene.square_at(column, row);
            let mut cell = Cell::new(frame, info, Place::Square(square), scene.piece_on(square), picker.copied());
            let is_last = scene.last_move.is_some_and(|last| last.touches(square));
            let marks = [
                (layout.is_dark(square), " dark"),
                (layout.goals.contains(&square), " goal"),
                (is_last, " last"),
                (scene.check == Some(square), " check"),
            ];
            cell.classes.extend(marks.into_iter().filter(|(is_so, _)| *is_so).map(|(_, class)| class));
            if is_last && cell.text[0] == ' ' {
                cell.text[0] = '[';
                cell.text[2] = ']';
            }
            if let Clicks::Each(href) = clicks {
                cell.href = Some(href(square));
            }
            cell
        };
        let columns = || 0..layout.files;
        let mut trays = [Tray::default(), Tray::default()];
        for (tray, side) in trays.iter_mut().zip([!scene.near, scene.near]) {
            match &scene.holdings[side.index()] {
                Some(Holdings::Pocket(pocket)) => {
                    let picker = picker.copied().filter(|_| scene.turn == side);
                    let held = |&(kind, count): &(Kind, u8)| Cell {
                        count,
                        label: frame.say(&phrase!(
                            "board-in-pocket",
                            side = info.side_name(side),
                            count = u32::from(count),
                            pieces = kind.counted(count.into())
                        )),
                        ..Cell::new(frame, info, Place::Pocket(kind.letter), Some(Piece { side, kind }), picker)
                    };
                    tray.pocket = pocket.iter().map(held).collect();
                }
                other => tray.note = other.as_ref().map(|holdings| frame.say(&holdings.describe(info.side_name(side)))),
            }
        }
        Self {
            set: PieceSet::of(info.family, frame.preferences.get("pieces") == "symbols"),
            layout,
            description: frame.say(&phrase!("board-from-side", side = info.side_name(scene.near))),
            rows: (0..layout.ranks)
                .map(|row| (scene.square_at(0, row).rank, columns().map(|column| cell(column, row)).collect()))
                .collect(),
            files: columns().map(|column| scene.square_at(column, 0).file_letter()).collect(),
            numbers: scene.file_numbers(),
            trays,
            last_move: scene.last_move,
            script: picker.map(|picker| picker.for_script()),
        }
    }

    fn surface_class(&self) -> &'static str {
        match self.layout.surface {
            Surface::Chequered => "squares",
            Surface::Lines => "points",
        }
    }

    fn is_after_river(&self, row: &usize) -> bool {
        self.layout.row_after_river().map(usize::from) == Some(*row)
    }

    /// The board of a history, with each side's name and what it has captured.
    pub fn of(
        frame: &Frame,
        history: &History,
        near: Side,
        clicks: &Clicks<'_>,
        name: impl Fn(Side) -> Phrase,
    ) -> Self {
        let mut board = Self::new(frame, history.info(), &Scene::new(history, near), clicks);
        let goes_on = history.judge().outcome().is_none();
        for (tray, side) in board.trays.iter_mut().zip([!near, near]) {
            let lost = history.lost(!side);
            let art = lost
                .iter()
                .flat_map(|&(kind, count)| std::iter::repeat_n(class(Piece { side: !side, kind }), count.into()));
            let in_words = Holdings::list(&lost).map(|pieces| frame.say(&phrase!("board-captured", pieces = pieces)));
            tray.taken = in_words.map(|words| (art.collect(), words));
            tray.name = frame.say(&name(side));
            tray.is_to_move = goes_on && history.position().turn() == side;
        }
        board
    }

    pub fn with_clocks(mut self, frame: &Frame, game: &Game, near: Side, now: Timestamp) -> Self {
        for (tray, side) in self.trays.iter_mut().zip([!near, near]) {
            let runs = game.deadline().is_some() && game.turn() == side && game.leave_until(side).is_none();
            tray.clock = game.clock.map(|clock| {
                let left = clock.left(side, game.turn(), now);
                ClockFace { text: frame.say(&span(left)), running: runs.then(|| left.as_millis()) }
            });
        }
        self
    }
}

impl Cell {
    fn new(frame: &Frame, info: &VariantInfo, place: Place, piece: Option<Piece>, picker: Option<&Picker<'_>>) -> Self {
        let (is_selected, is_target) =
            picker.map_or((false, false), |picker| (picker.is_selected(place), picker.is_target(place)));
        let letter = piece.map_or(if is_target { '*' } else { '.' }, Piece::letter);
        let (class, text) = match piece {
            _ if is_selected => (" selected", ['(', letter, ')']),
            Some(_) if is_target => (" target", ['*', letter, '*']),
            _ => (if is_target { " target" } else { "" }, [' ', letter, ' ']),
        };
        let named = |piece: Piece| {
            frame.say(&phrase!(
                "board-piece",
                at = place.to_string(),
                side = info.side_name(piece.side),
                piece = piece.kind.name()
            ))
        };
        Self {
            classes: class.to_owned(),
            art: piece.map(self::class),
            text,
            count: 1,
            label: piece.map_or_else(|| place.to_string(), named),
            href: picker.and_then(|picker| picker.href(place)),
            place,
        }
    }
}

/// A line of the score sheet: its number, and each side's ply and notation.
pub struct ScoreLine {
    pub number: usize,
    pub plies: [Option<(usize, String)>; 2],
}

pub fn score_sheet(frame: &Frame, history: &History) -> Vec<ScoreLine> {
    let mut lines: Vec<ScoreLine> = Vec::new();
    for (index, ply) in history.plies().iter().enumerate() {
        let number = history.move_number(index);
        if lines.last().is_none_or(|line| line.number != number) {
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
