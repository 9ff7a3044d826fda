//! A position that is being set up, and need not be valid.

use super::{Piece, Side, Square, VariantInfo, placement};
use crate::text::{Phrase, excerpt, phrase};

#[derive(Clone, Debug)]
pub struct Sketch {
    info: &'static VariantInfo,
    pub pieces: Vec<(Square, Piece)>,
    pub turn: Side,
    pub castling: String,
    /// What a FEN has besides: pockets after the board, and the fields after castling. An edit drops the
    /// latter, but for a count of checks.
    pockets: String,
    tail: String,
}

impl Sketch {
    pub fn read(info: &'static VariantInfo, fen: &str) -> Result<Self, Phrase> {
        let fen = placement::as_typed(fen);
        let words: Vec<_> = placement::words(&fen).collect();
        let word = |index: usize| words.get(index).copied().unwrap_or_default();
        let (board, pockets) = word(0).split_at(word(0).find('[').unwrap_or(word(0).len()));
        let piece = |c: char| {
            Some(Piece { side: if c.is_uppercase() { Side::White } else { Side::Black }, kind: info.kind(c)? })
        };
        let pieces = placement::read(&board.replace('~', ""), info.layout, piece)?;
        let turn = match word(1) {
            "" | "w" | "r" => Side::White,
            "b" => Side::Black,
            other => return Err(phrase!("fen-turn", text = excerpt(other))),
        };
        Ok(Self {
            info,
            pieces: pieces
                .into_iter()
                .map(|(file, rank, piece)| (Square { file, rank: rank + info.layout.first_rank }, piece))
                .collect(),
            turn,
            castling: word(2).replace('-', ""),
            pockets: pockets.to_owned(),
            tail: words.get(3..).unwrap_or_default().join(" "),
        })
    }

    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|(at, _)| *at == square).map(|(_, piece)| *piece)
    }

    pub fn set_turn(&mut self, turn: Side, castling: String) {
        self.turn = turn;
        self.castling = castling;
        self.tail = self.edited_tail();
    }

    fn edited_tail(&self) -> String {
        self.tail.split(' ').find(|word| word.contains('+')).map(|checks| format!("- {checks} 0 1")).unwrap_or_default()
    }

    /// The castling rights that can be ticked: the usual ones, and any that name a rook's file.
    pub fn possible_rights(&self) -> Vec<char> {
        let by_file = self.castling.chars().filter(|right| matches!(right.to_ascii_lowercase(), 'a'..='h'));
        self.info.castling_rights.chars().chain(by_file.take(4)).collect()
    }

    /// The sketch with one square changed. A king or rook that leaves home takes its castling rights along.
    pub fn with(&self, square: Square, piece: Option<Piece>) -> Self {
        let mut next = Self { tail: self.edited_tail(), ..self.clone() };
        next.pieces.retain(|(at, _)| *at != square);
        next.pieces.extend(piece.map(|piece| (square, piece)));
        let needs = |right: char| match right.to_ascii_lowercase() {
            'k' => [4, 7],
            'q' => [4, 0],
            file => [(file as u8).wrapping_sub(b'a'); 2],
        };
        next.castling.retain(|right| {
            square.rank != if right.is_uppercase() { 1 } else { 8 } || !needs(right).contains(&square.file)
        });
        next
    }

    pub fn cleared(&self) -> Self {
        Self { pieces: Vec::new(), castling: String::new(), pockets: String::new(), tail: String::new(), ..*self }
    }

    pub fn fen(&self) -> String {
        let layout = self.info.layout;
        let letter = |file, rank| {
            self.piece_on(Square { file, rank: rank + layout.first_rank }).map(|piece| self.info.fen_letter(piece))
        };
        let rows =
            (0..layout.ranks).rev().map(|rank| (0..layout.files).map(|file| letter(file, rank)).collect::<Vec<_>>());
        let turn = if self.turn == Side::White { 'w' } else { 'b' };
        let castling = if self.castling.is_empty() { "-" } else { &self.castling };
        let tail = if self.tail.is_empty() { "- 0 1" } else { &self.tail };
        format!("{}{} {turn} {castling} {tail}", placement::write(rows), self.pockets)
    }
}
