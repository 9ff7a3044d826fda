//! Shogi in the squares of chess, as pychess and Fairy-Stockfish record it: `Pc4`, `Gfe2`, `Bxh8=H`, `P@e5`, `c3c4`.

use super::board::{Board, Origin, Step};
use super::geometry::Cell;
use super::role::Role;

/// What a text says about a move. Files count from Sente's left, and ranks from Sente's side, both from 0.
pub struct Algebraic {
    /// The piece as it is written, with the plus of a promoted one.
    piece: Option<(bool, char)>,
    from: [Option<u8>; 2],
    to: [u8; 2],
    is_drop: bool,
    promotes: bool,
}

impl Algebraic {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim_end_matches(['!', '?']);
        let (is_promoted, text) = text.strip_prefix('+').map_or((false, text), |rest| (true, rest));
        let letter = text.chars().next().filter(|letter| "PLNSGBRKHD".contains(*letter));
        let rest = &text[usize::from(letter.is_some())..];
        let core = rest.trim_end_matches(['+', '#']);
        let (core, becomes) = core.split_once('=').unwrap_or((core, ""));
        let squares: Vec<_> = core.bytes().filter(|byte| !b"x-@".contains(byte)).collect();
        let [origin @ .., file @ b'a'..=b'i', rank @ b'1'..=b'9'] = &squares[..] else { return None };
        let from = match *origin {
            [] => [None, None],
            [file @ b'a'..=b'i'] => [Some(file - b'a'), None],
            [rank @ b'1'..=b'9'] => [None, Some(rank - b'1')],
            [file @ b'a'..=b'i', rank @ b'1'..=b'9'] => [Some(file - b'a'), Some(rank - b'1')],
            _ => return None,
        };
        // A plus is a check, except after bare coordinates.
        let is_coordinates = letter.is_none() && origin.len() == 2;
        Some(Self {
            piece: letter.or((!is_coordinates).then_some('P')).map(|letter| (is_promoted, letter)),
            from,
            to: [file - b'a', rank - b'1'],
            is_drop: core.contains('@'),
            promotes: !becomes.is_empty() || is_coordinates && rest.ends_with('+'),
        })
    }

    fn names(&self, role: Role) -> bool {
        let Some((is_promoted, letter)) = self.piece else { return true };
        let is_minor = matches!(role.unpromoted(), Role::Pawn | Role::Lance | Role::Knight | Role::Silver);
        match letter {
            _ if is_promoted => Role::from_letter(letter).and_then(Role::promoted) == Some(role),
            'H' => role == Role::Horse,
            'D' => role == Role::Dragon,
            // Whatever moves as a gold is written as one.
            'G' => role == Role::Gold || is_minor && role != role.unpromoted(),
            _ => Role::from_letter(letter) == Some(role),
        }
    }

    /// Returns the legal moves that fit, on a board with `size` files.
    pub fn meanings(&self, board: &Board, size: u8) -> Vec<Step> {
        let counted = |cell: Cell| [cell.file(), cell.rank()].map(|index| size as i8 - 1 - index);
        let [file, rank] = self.to.map(|index| size as i8 - 1 - index as i8);
        let Some(to) = Cell::new(file, rank) else { return Vec::new() };
        let is_origin =
            |&cell: &Cell| self.from.iter().zip(counted(cell)).all(|(said, own)| said.is_none_or(|it| it as i8 == own));
        let origins = |role| match self.is_drop {
            true => Vec::from_iter(Role::IN_HAND.contains(&role).then_some(Origin::Hand(role))),
            false => board.reaching(role, to).into_iter().filter(is_origin).map(Origin::Board).collect(),
        };
        let roles = Role::ALL.into_iter().filter(|&role| self.names(role));
        let steps = roles.flat_map(origins).map(|from| Step { from, to, promotes: self.promotes });
        steps.filter(|&step| board.is_legal(step)).collect()
    }
}
