//! The board as styled lines. Every highlight also has a mark, so that it shows without colour.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::picture::{Scene, character};
use crate::rules::{Grid, Layout, Piece, Side, Square};

// From the 256 colours, which look the same in every theme.
const LIGHT: Color = Color::Indexed(180);
const DARK: Color = Color::Indexed(137);
const PAPER: Color = Color::Indexed(223);
const LAST_MOVE: Color = Color::Indexed(143);
const TARGET: Color = Color::Indexed(108);
const SELECTED: Color = Color::Indexed(71);
const CURSOR: Color = Color::Indexed(74);
const CHECK: Color = Color::Indexed(167);
const INK: Color = Color::Indexed(16);
const IVORY: Color = Color::Indexed(231);
const RED: Color = Color::Indexed(124);
const RULING: Color = Color::Indexed(94);

pub struct TerminalBoard<'a> {
    pub scene: &'a Scene,
    pub layout: Layout,
    pub cursor: Option<Square>,
    pub selected: Option<Square>,
    pub targets: &'a [Square],
    pub has_colour: bool,
}

impl TerminalBoard<'_> {
    /// The largest drawing that fits in so many columns and rows, or else the smallest.
    pub fn lines(&self, columns: usize, rows: usize) -> Vec<Line<'static>> {
        let draw = |is_large| match self.layout.grid {
            Grid::Squares => self.squares(is_large),
            Grid::Points => self.points(is_large),
        };
        Some(draw(true))
            .filter(|large| large.len() <= rows && large.iter().all(|line| line.width() <= columns))
            .unwrap_or_else(|| draw(false))
    }

    fn style(&self, ink: Color, ground: Color) -> Style {
        if self.has_colour { Style::new().fg(ink).bg(ground) } else { Style::new() }
    }

    /// The ground, and the marks to the left and right.
    fn highlight(&self, square: Square) -> Option<(Color, Option<(char, char)>)> {
        let unless_coloured = |marks| Some(marks).filter(|_| !self.has_colour);
        Some(match Some(square) {
            here if here == self.cursor => (CURSOR, Some(('[', ']'))),
            here if here == self.selected => (SELECTED, Some(('(', ')'))),
            _ if self.targets.contains(&square) => (TARGET, unless_coloured(('*', '*'))),
            here if here == self.scene.check => (CHECK, unless_coloured(('!', '!'))),
            _ if self.scene.last_move.is_some_and(|last| last.touches(square)) => {
                (LAST_MOVE, unless_coloured(('<', '>')))
            }
            _ => return None,
        })
    }

    fn labels(&self, width: usize, label: impl Fn(u8) -> String) -> Line<'static> {
        (0..self.layout.files).fold("  ".to_owned(), |line, column| line + &format!("{:^width$}", label(column))).into()
    }

    fn files(&self, width: usize) -> Line<'static> {
        self.labels(width, |column| self.scene.square_at(column, 0).file_letter().into())
    }

    fn rank_label(&self, row: u8) -> Span<'static> {
        format!("{} ", self.scene.square_at(0, row).rank).into()
    }

    fn squares(&self, is_large: bool) -> Vec<Line<'static>> {
        let (width, height) = if is_large { (7, 3) } else { (3, 1) };
        let mut lines = Vec::new();
        for row in 0..self.layout.ranks {
            for is_middle in (0..height).map(|part| part == height / 2) {
                let cells = (0..self.layout.files).map(|column| {
                    let square = self.scene.square_at(column, row);
                    let usual = if (square.file + square.rank).is_multiple_of(2) { LIGHT } else { DARK };
                    let (ground, marks) = self.highlight(square).unwrap_or((usual, None));
                    let (left, right) = marks.unwrap_or((' ', ' '));
                    let piece = self.scene.piece_on(square);
                    let face = match piece {
                        // Without colour, a filled figure looks white on a dark screen and black on a light one.
                        Some(piece) if self.has_colour => {
                            character(Grid::Squares, Piece { side: Side::Black, ..piece })
                        }
                        Some(piece) => piece.letter(),
                        None if !self.has_colour => '.',
                        None if self.targets.contains(&square) => '•',
                        None => ' ',
                    };
                    let text = if is_middle { format!("{left}{face}{right}") } else { String::new() };
                    let ink = if piece.is_some_and(|piece| piece.side == Side::White) { IVORY } else { INK };
                    Span::styled(format!("{text:^width$}"), self.style(ink, ground))
                });
                lines.push(
                    [if is_middle { self.rank_label(row) } else { "  ".into() }].into_iter().chain(cells).collect(),
                );
            }
        }
        lines.push(self.files(width));
        lines
    }

    /// A cell is four columns: a mark, a character that takes two, and a mark.
    fn points(&self, is_large: bool) -> Vec<Line<'static>> {
        let Layout { files, ranks, .. } = self.layout;
        let between = |cell: &dyn Fn(u8) -> &'static str| {
            let text: String = (0..files).map(cell).collect();
            Line::from(vec!["  ".into(), Span::styled(text, self.style(RULING, PAPER))])
        };
        let mut lines = vec![self.labels(4, |column| self.scene.file_numbers(column).1.to_string())];
        for row in 0..ranks {
            if row == ranks / 2 {
                lines.push(between(&|column| if column == 0 || column == files - 1 { " │  " } else { "    " }));
            } else if is_large && row > 0 {
                lines.push(between(&|column| match (row, column) {
                    (1 | 8, 3) | (2 | 9, 4) => " │ ╲",
                    (1 | 8, 4) | (2 | 9, 3) => " │ ╱",
                    _ => " │  ",
                }));
            }
            lines.push(
                [self.rank_label(row)]
                    .into_iter()
                    .chain((0..files).flat_map(|column| self.point(column, row)))
                    .collect(),
            );
        }
        lines.push(self.labels(4, |column| self.scene.file_numbers(column).0.to_string()));
        lines.push(self.files(4));
        lines
    }

    fn point(&self, column: u8, row: u8) -> [Span<'static>; 3] {
        let square = self.scene.square_at(column, row);
        let last = self.layout.files - 1;
        let across = usize::from(column > 0) + usize::from(column == last);
        let crossings = match row {
            0 => ['┌', '┬', '┐'],
            4 => ['├', '┴', '┤'],
            5 => ['├', '┬', '┤'],
            9 => ['└', '┴', '┘'],
            1 | 8 if column == 4 => ['╳'; 3],
            _ => ['├', '┼', '┤'],
        };
        let [west, east] = [0, last].map(|edge| if column == edge { ' ' } else { '─' });
        let (ground, marks) = self.highlight(square).unwrap_or((PAPER, None));
        let (face, ink) = match self.scene.piece_on(square) {
            Some(piece) => (character(Grid::Points, piece).into(), if piece.side == Side::White { RED } else { INK }),
            None => (format!("{}{east}", crossings[across]), RULING),
        };
        let (left, right) = marks.unwrap_or((west, east));
        let edge = self.style(if marks.is_some() { INK } else { RULING }, ground);
        [
            Span::styled(left.to_string(), edge),
            Span::styled(face, self.style(ink, ground)),
            Span::styled(right.to_string(), edge),
        ]
    }
}
