//! What never changes about a game: its rules, its board and pieces, and how it looks and is written.

use std::sync::Arc;

use super::shogi::Shogi;
use super::western::Western;
use super::{Art, FileFormat, Kind, Layout, Notation, Options, Piece, Position, Shuffle, Side, described, xiangqi};
use crate::text::{Phrase, excerpt, phrase};

/// The generator, the art, the notation and the file format are chosen apart from each other.
#[derive(Clone, Debug)]
pub struct Variant {
    pub id: String,
    pub generator: Generator,
    pub art: Art,
    pub notation: Notation,
    pub file_format: FileFormat,
    pub name: Phrase,
    /// A paragraph that tells players the rules.
    pub rules: Phrase,
    /// The ids of the sides' names in `locales/`.
    pub sides: [&'static str; 2],
    pub move_hint: Phrase,
    pub layout: Layout,
    /// Each kind of piece with its capital letter in FEN, starting with the pawn or soldier.
    pub kinds: Vec<(Kind, char)>,
    /// The letters of the kinds that can be held and dropped.
    pub in_hand: String,
    /// Each `Move::choice` as a capital, in the order in which they are offered.
    pub choices: String,
    /// The letters that the castling field of a FEN may hold.
    pub castling_rights: String,
    pub start_fen: String,
    pub handicaps: &'static [Handicap],
    /// How the back rank is shuffled, in a variant that picks a start at random for each game.
    pub shuffle: Option<Shuffle>,
    /// The default move limit, for a variant whose players may choose their own.
    pub move_limit: Option<u32>,
}

/// Variants are the same if they have the same id, whichever version of a shipped game's definition each has.
impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Variant {}

/// What finds a variant's moves. Code that differs by it matches with no wildcard, so the compiler lists what a new
/// one needs.
#[derive(Clone, Debug)]
pub enum Generator {
    Western(Western),
    Xiangqi,
    Shogi(Shogi),
    Described(Arc<described::Game>),
}

/// Whether a FEN is also checked for being a position that could arise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Checks {
    Plausible,
    Readable,
}

impl Variant {
    /// The position that a FEN describes, or what is wrong with it.
    pub fn position(self: &Arc<Self>, fen: &str) -> Result<Box<dyn Position>, Phrase> {
        self.read(fen, Checks::Plausible)
    }

    /// The position of a FEN that `Position::fen` once wrote. It is not checked for being plausible, so that a stricter
    /// check in `position` never makes a stored game unreadable.
    pub fn stored_position(self: &Arc<Self>, fen: &str) -> Result<Box<dyn Position>, Phrase> {
        self.read(fen, Checks::Readable)
    }

    fn read(self: &Arc<Self>, fen: &str, checks: Checks) -> Result<Box<dyn Position>, Phrase> {
        Ok(match &self.generator {
            Generator::Western(western) => Box::new(western.position(self, fen, checks)?),
            Generator::Xiangqi => Box::new(xiangqi::position(fen, checks)?),
            Generator::Shogi(shogi) => Box::new(shogi.position(self, fen, checks)?),
            Generator::Described(game) => Box::new(game.position(self, fen, checks)?),
        })
    }

    /// Whether a user has defined it.
    pub fn is_pasted(&self) -> bool {
        described::is_pasted_id(&self.id)
    }

    pub fn described(&self) -> Option<&Arc<described::Game>> {
        if let Generator::Described(game) = &self.generator { Some(game) } else { None }
    }

    /// As `described`, but only for a game that a user has defined.
    pub fn pasted(&self) -> Option<&Arc<described::Game>> {
        self.described().filter(|_| self.is_pasted())
    }

    /// Returns this game with a shuffled start. Its id is this one's with `960` at the end.
    pub(super) fn shuffled(&self, shuffle: Shuffle) -> Self {
        Self {
            id: format!("{}960", self.id),
            name: phrase!("variant-shuffled", variant = self.name()),
            rules: phrase!("rules-shuffled", rules = self.rules.clone()),
            shuffle: Some(shuffle),
            ..self.clone()
        }
    }

    /// The id of the game without any shuffling of its start.
    pub fn unshuffled_id(&self) -> &str {
        self.shuffle.and(self.id.strip_suffix("960")).unwrap_or(&self.id)
    }

    /// The FEN of the shuffled start with this number.
    pub fn numbered_start(&self, number: u32) -> Option<String> {
        self.shuffle?.start(number, &self.start_fen)
    }

    /// Repairs a FEN that was refused only for what it claims about the past, such as who may castle, by dropping those
    /// claims. Returns `None` for any other FEN.
    pub fn mend(&self, fen: &str) -> Option<String> {
        match &self.generator {
            Generator::Western(western) => western.mend(fen),
            Generator::Xiangqi | Generator::Shogi(_) | Generator::Described(_) => None,
        }
    }

    /// Finds a handicap by its id or its native name.
    pub fn handicap(&self, name: &str) -> Result<&'static Handicap, Phrase> {
        let is_named = |handicap: &&Handicap| handicap.id.eq_ignore_ascii_case(name) || handicap.native_name == name;
        self.handicaps.iter().find(is_named).ok_or_else(|| {
            let known: Vec<_> = self.handicaps.iter().map(|handicap| handicap.id).collect();
            match known[..] {
                [] => phrase!("handicap-none", variant = self.name()),
                _ => phrase!("handicap-unknown", text = excerpt(name), known = known.join(", ")),
            }
        })
    }

    /// The handicap that starts from this position.
    pub fn handicap_at(&self, fen: &str) -> Option<&'static Handicap> {
        self.handicaps.iter().find(|handicap| handicap.fen == fen)
    }

    pub fn may_decline_promotion(&self) -> bool {
        self.choices.contains('+')
    }

    /// The piece with this letter, which is a capital for White.
    pub fn piece(&self, letter: char, is_promoted: bool) -> Option<Piece> {
        let side = if letter.is_uppercase() { Side::White } else { Side::Black };
        let kind = self.kind(letter)?;
        Some(Piece { side, kind: if is_promoted { self.promoted(kind)? } else { kind } })
    }

    /// Returns the promoted form of a kind, if it has one.
    pub fn promoted(&self, kind: Kind) -> Option<Kind> {
        self.kinds.iter().map(|&(other, _)| other).find(|other| other.is_promoted && other.letter == kind.letter)
    }

    pub fn name(&self) -> Phrase {
        self.name.clone()
    }

    /// What kind of game it is, in a line.
    pub fn about(&self) -> Phrase {
        let id = if self.unshuffled_id() == "chess" { &self.id } else { self.unshuffled_id() };
        phrase!("variant-about", id = id)
    }

    /// The name for a mail or a hook. A user's own is first made safe.
    pub fn safe_name(&self, make_safe: impl Fn(&str) -> String) -> Phrase {
        self.pasted().map_or_else(|| self.name(), |game| phrase!("variant-invented", name = make_safe(&game.title)))
    }

    pub fn side_name(&self, side: Side) -> Phrase {
        phrase!(self.sides[side.index()])
    }

    pub fn pieces(&self) -> Vec<Piece> {
        Side::BOTH.into_iter().flat_map(|side| self.kinds.iter().map(move |&(kind, _)| Piece { side, kind })).collect()
    }

    /// The unpromoted kind with this letter, in notation or in FEN, in either case.
    pub fn kind(&self, letter: char) -> Option<Kind> {
        self.kinds
            .iter()
            .find(|(kind, in_fen)| [kind.letter, *in_fen].contains(&letter.to_ascii_uppercase()))
            .map(|(kind, _)| *kind)
    }

    /// Returns the piece with its letter changed to the one that FEN uses.
    pub(super) fn in_fen(&self, piece: Piece) -> Piece {
        let letter =
            self.kinds.iter().find(|(kind, _)| *kind == piece.kind).map_or(piece.kind.letter, |(_, letter)| *letter);
        Piece { kind: Kind { letter, ..piece.kind }, ..piece }
    }

    /// The options of a new game.
    pub fn options(&self, move_limit: Option<u32>) -> Result<Options, Phrase> {
        const LIMITS: std::ops::RangeInclusive<u32> = 20..=1000;
        match (move_limit, self.move_limit) {
            (None, default) => Ok(Options { move_limit: default, ..Options::default() }),
            (Some(_), None) => Err(phrase!("move-limit-fixed", variant = self.name())),
            (Some(limit), _) if LIMITS.contains(&limit) => Ok(Options { move_limit, ..Options::default() }),
            _ => Err(phrase!("move-limit-range", least = *LIMITS.start(), most = *LIMITS.end())),
        }
    }
}

/// A start at which Black lacks some pieces, and moves first.
#[derive(Debug)]
pub struct Handicap {
    pub id: &'static str,
    pub native_name: &'static str,
    pub fen: &'static str,
}

impl Handicap {
    pub fn name(&self) -> Phrase {
        phrase!("handicap-name", id = self.id)
    }

    /// Returns a sentence that names the handicap and says who gives it.
    pub fn describe(&self) -> Phrase {
        phrase!("handicap-given", handicap = self.name())
    }
}
