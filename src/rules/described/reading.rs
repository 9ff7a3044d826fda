//! Reading a move as people type it, by matching it against the legal moves.

use super::Game;
use super::board::{Action, Board, Past, Step};
use super::role::Role;
use super::squares::Cell;
use crate::rules::{Move, MoveError, Notation, Square, listed, tidy};
use crate::text::{excerpt, phrase, vocabulary};

/// What a text says about a move on the board.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// The piece that moves, or `None` where coordinates alone name the move.
    pub role: Option<Role>,
    /// Whether the piece is the other face of `role`, as in `+Sd2`.
    pub is_turned: bool,
    pub file: Option<u8>,
    pub rank: Option<u8>,
    pub is_capture: bool,
    pub to: Cell,
    /// What the piece becomes, or what is gated in.
    pub becomes: Option<Role>,
}

impl Pattern {
    pub fn to(to: Cell) -> Self {
        Self { role: None, is_turned: false, file: None, rank: None, is_capture: false, to, becomes: None }
    }

    pub fn allows_origin(self, from: Cell) -> bool {
        self.file.is_none_or(|file| file == from.file()) && self.rank.is_none_or(|rank| rank == from.rank())
    }

    pub fn origin(self) -> Option<Cell> {
        Cell::new(self.file?, self.rank?)
    }
}

/// A text without what adds nothing to a move. A `+` may be a check or a promotion, so it is reported.
fn without_marks(text: &str) -> (String, bool) {
    let text = tidy(text);
    let marks = ['+', '#', '!', '?', '.', ' '];
    let core = text.trim_end_matches(marks);
    let has_plus = text[core.len()..].contains('+');
    let core = ["e.p", " ep"].iter().find_map(|mark| core.strip_suffix(mark)).unwrap_or(core);
    (core.trim_end_matches(marks).to_owned(), has_plus)
}

fn cell(text: &str) -> Option<Cell> {
    Square::parse(&text.to_ascii_lowercase()).and_then(Cell::of)
}

impl Game {
    /// The type with a letter, in notation or in FEN, in either case.
    pub(super) fn role_of_letter(&self, letter: char) -> Option<Role> {
        let pieces = &self.rules.definition.pieces;
        pieces
            .role(letter)
            .or_else(|| pieces.roles().roles().find(|&role| self.letter(role) == letter.to_ascii_uppercase()))
    }

    fn role_named(&self, text: &str) -> Option<Role> {
        self.role_of_letter(text.parse().ok()?)
    }

    /// The type that a letter names, and whether it names that type's other face.
    fn face_named(&self, text: &str) -> Option<(Role, bool)> {
        let letter = text.parse::<char>().ok()?.to_ascii_uppercase();
        let first = self.face_letters.iter().find(|&&(_, own)| own == letter).map(|&(first, _)| first);
        Some((self.role_of_letter(first.unwrap_or(letter))?, first.is_some()))
    }

    /// Returns the legal move that a text means, or why it is refused. Returns `None` if the text is not a move at all.
    pub(super) fn read(&self, board: &Board, text: &str) -> Option<Result<Step, MoveError>> {
        let (rules, (core, has_plus)) = (&self.rules, without_marks(text));
        let as_coordinates = |text: &str| rules.find(board, Move::from_uci(text)?);
        let lower = core.to_lowercase();
        let turning = has_plus.then(|| as_coordinates(&format!("{lower}+"))).flatten();
        // "C1b3" is a cannon's move from the first rank if SAN has such a move, and only otherwise one from c1.
        let is_san = |step: &Step| {
            lower != core && rules.moves_to(board, step.to.only()).into_iter().any(|it| self.san(board, it) == core)
        };
        let by_coordinates = turning.or_else(|| as_coordinates(&core)).or_else(|| as_coordinates(&lower));
        if let Some(step) = by_coordinates.filter(|step| !is_san(step)) {
            return Some(Ok(step));
        }
        let matching = |wanted, fits: &dyn Fn(Step) -> bool| {
            rules.moves_to(board, wanted).into_iter().filter(|&step| fits(step)).collect::<Vec<_>>()
        };
        let (fitting, refusal) = if vocabulary("words-pass").contains(&lower) {
            (matching(board.of(board.turn), &|step| step.action == Action::Pass), self.why_no_pass(board))
        } else if let Some((is_kingside, gate)) = self.castling(&core) {
            let fits = |step: Step| {
                let is_gated = |(role, at): (Role, Option<Cell>)| {
                    step.gate.is_some_and(|own| own.role == role && at.is_none_or(|at| at == own.at))
                };
                step.action == Action::Castle && (step.to > step.from) == is_kingside && gate.is_none_or(is_gated)
            };
            let not_held = gate.and_then(|(role, _)| self.why_not_held(board, role));
            (
                matching(board.castling_rooks, &fits),
                not_held.unwrap_or_else(|| self.why_no_castling(board, is_kingside)),
            )
        } else if let Some((role, is_turned, to)) = self.drop(&core) {
            let fits = |step: Step| match step.action {
                Action::Drop { role: held, is_turned: true } if !is_turned => {
                    held != role && rules.promoted_form(held) == Some(role)
                }
                action => action == Action::Drop { role, is_turned },
            };
            (matching(to.only(), &fits), self.why_no_drop(board, role, is_turned, to))
        } else {
            let patterns = self.patterns(&core);
            let likeliest = *patterns.first()?;
            let fits = |step| patterns.iter().any(|&pattern| self.fits(board, pattern, step));
            let fitting = matching(likeliest.to.only() | board.castling_rooks, &fits);
            let refusal = fitting.is_empty().then(|| self.why_not(board, likeliest));
            (fitting, refusal.unwrap_or_else(|| phrase!("move-illegal", text = excerpt(text))))
        };
        Some(match fitting[..] {
            [] if rules.sudden_ending(board).is_some() => Err(MoveError::Illegal(phrase!("move-after-the-end"))),
            [] => Err(MoveError::Illegal(refusal)),
            [only] => Ok(only),
            _ => self.choose(board, &core, has_plus, fitting),
        })
    }

    /// Settles a text that several moves fit. SAN means what it says, and a `+` that is no check is a promotion.
    fn choose(&self, board: &Board, core: &str, has_plus: bool, mut fitting: Vec<Step>) -> Result<Step, MoveError> {
        let rules = &self.rules;
        let is_standard = |step: &Step| self.san(board, *step).eq_ignore_ascii_case(core);
        let is_exact = |step: &Step| self.san(board, *step) == core;
        let is_check = |step: &Step| rules.is_check(&rules.after(board, *step));
        let turns = |step: &Step| step.action == Action::TurnOver;
        if has_plus && fitting.iter().any(turns) && !fitting.iter().any(|step| is_exact(step) && is_check(step)) {
            fitting.retain(turns);
        }
        for is_meant in [&is_exact as &dyn Fn(&Step) -> bool, &is_standard, &|_| true] {
            if let [only] = fitting.iter().copied().filter(is_meant).collect::<Vec<_>>()[..] {
                return Ok(only);
            }
        }
        let mut candidates: Vec<_> =
            fitting.iter().map(|&step| (rules.coordinates(board, step), self.san(board, step))).collect();
        candidates.sort();
        let (moves, count, first) = (listed(&candidates), fitting.len(), fitting[0]);
        let why = if fitting.iter().all(|step| step.from == first.from && matches!(step.action, Action::Promote(_))) {
            phrase!("chess-promotion-missing", moves = moves)
        } else if fitting.iter().all(|step| {
            step.action == Action::Plain && step.gate.is_none() && board.man(step.from) == board.man(first.from)
        }) {
            let pieces = self.kind(board.man(first.from)).counted(count);
            phrase!(
                "move-several-pieces",
                count = count,
                pieces = pieces,
                to = self.square_name(first.to),
                moves = moves
            )
        } else {
            phrase!("move-several-readings", text = excerpt(core), moves = moves)
        };
        Err(MoveError::Ambiguous { why, candidates })
    }

    /// Whether a piece is the one that a pattern names.
    pub(super) fn is_named(&self, board: &Board, pattern: Pattern, from: Cell) -> bool {
        let man = board.man(from);
        let is_role = |role| if pattern.is_turned { man.past == Past::Turned(role) } else { man.role == role };
        pattern.allows_origin(from) && pattern.role.is_none_or(is_role)
    }

    fn fits(&self, board: &Board, pattern: Pattern, step: Step) -> bool {
        let becomes = match step.action {
            Action::Drop { .. } => return false,
            Action::Promote(_) | Action::TurnOver | Action::TurnBack => Some(self.rules.arriving(board, step).role),
            _ => step.gate.map(|gate| gate.role),
        };
        let reaches = match step.action {
            // "Kg1" is no way to write castling, but "e1g1" and "e1h1" are.
            Action::Castle => {
                let is_end = self.rules.coordinates(board, step).to() == pattern.to.square();
                pattern.origin().is_some() && (step.to == pattern.to || is_end)
            }
            // A pawn's square alone does not promote it on the spot.
            Action::Promote(_) if step.from == step.to => step.to == pattern.to && pattern.becomes.is_some(),
            _ => step.to == pattern.to,
        };
        // "d5" is a step forward, never exd5.
        let is_unsaid_capture = pattern.role == Some(Role::PAWN) && pattern.file.is_none() && !pattern.is_capture;
        reaches
            && self.is_named(board, pattern, step.from)
            && (if board.is_capture(step) { !is_unsaid_capture } else { !pattern.is_capture })
            && (pattern.becomes.is_none() || pattern.becomes == becomes)
    }

    /// Reads `O-O` or `O-O-O/Hh1`: whether it is towards the higher files, and what is gated in where.
    #[expect(clippy::type_complexity, reason = "the parts are named where they are used")]
    fn castling(&self, core: &str) -> Option<(bool, Option<(Role, Option<Cell>)>)> {
        let (castling, gate) = core.split_once('/').map_or((core, None), |(castling, gate)| (castling, Some(gate)));
        let is_kingside = match castling.replace(['0', 'o'], "O").replace([' ', '-'], "").as_str() {
            "OO" => true,
            "OOO" => false,
            _ => return None,
        };
        let Some(gate) = gate else { return Some((is_kingside, None)) };
        let (letter, at) = gate.split_at_checked(1)?;
        Some((is_kingside, Some((self.role_named(letter)?, if at.is_empty() { None } else { Some(cell(at)?) }))))
    }

    /// Reads `N@f6`, `P*c3`, `+P@c3` or `@e4`.
    fn drop(&self, core: &str) -> Option<(Role, bool, Cell)> {
        let (letter, to) = core.split_once(['@', '*'])?;
        let (is_turned, letter) = letter.strip_prefix('+').map_or((false, letter), |letter| (true, letter));
        let (role, is_face) = self.face_named(if letter.is_empty() { "P" } else { letter })?;
        Some((role, is_turned || is_face, cell(to)?))
    }

    /// The ways to read a move on the board, the likeliest first. A first letter may be a piece or a file.
    fn patterns(&self, core: &str) -> Vec<Pattern> {
        if let Some(pattern) = self.janggi_pattern(core).filter(|_| self.notation == Notation::Janggi) {
            return vec![pattern];
        }
        let Some((head, to, becomes)) = self.split_target(core.strip_prefix('+').unwrap_or(core)) else {
            return Vec::new();
        };
        let is_capture =
            head.ends_with(['x', ':']) || head.ends_with('X') && (head.len() > 1 || self.role_named("X").is_none());
        let head = if is_capture || head.ends_with(['-', ' ']) { &head[..head.len() - 1] } else { head };
        let pattern = |role, (file, rank)| Pattern { role, is_turned: false, file, rank, is_capture, to, becomes };

        let by_piece = head.split_at_checked(1).and_then(|(letter, rest)| {
            let (role, is_face) = self.face_named(letter)?;
            let is_turned = is_face || core.starts_with('+') && self.rules.promoted_form(role).is_some();
            Some(Pattern { is_turned, ..pattern(Some(role), origin(rest)?) })
        });
        // A game's pawn may be a piece of its own, and people still leave out its letter.
        let pawn = Some(Role::PAWN).filter(|&pawn| self.rules.definition.pieces.has(pawn)).or(self.role_named("P"));
        let by_square = match origin(head) {
            Some(from @ (Some(_), Some(_))) => Some(pattern(None, from)),
            Some(from @ (_, None)) if !head.starts_with(char::is_uppercase) || by_piece.is_none() && is_capture => {
                pawn.map(|pawn| pattern(Some(pawn), from))
            }
            _ => None,
        };
        let is_piece_first = head.starts_with(char::is_uppercase) && core.contains(char::is_lowercase);
        match by_square {
            _ if is_piece_first => [by_piece, by_square],
            Some(Pattern { role: None, .. }) => [by_square, None],
            _ => [by_square, by_piece],
        }
        .into_iter()
        .flatten()
        .collect()
    }

    /// What stands before the target square, the square, and the piece that is named after it.
    fn split_target<'a>(&self, core: &'a str) -> Option<(&'a str, Cell, Option<Role>)> {
        let (front, suffix) = core.split_at(core.rfind(|c: char| c.is_ascii_digit())? + 1);
        let start = front.trim_end_matches(|c: char| c.is_ascii_digit()).len().checked_sub(1)?;
        let (head, target) = front.split_at_checked(start)?;
        let becomes = match suffix.trim_matches(['=', '/', '(', ')', ' ']) {
            "" => None,
            letter => match self.face_named(letter)? {
                (first, true) => Some(self.rules.promoted_form(first)?),
                (role, false) => Some(role),
            },
        };
        Some((head, cell(target)?, becomes))
    }
}

/// Reads a file, a rank, both or neither.
fn origin(text: &str) -> Option<(Option<u8>, Option<u8>)> {
    let (file, rank) = text.split_at(usize::from(text.starts_with(|c: char| c.is_ascii_alphabetic())));
    let cell =
        cell(&format!("{}{}", if file.is_empty() { "a" } else { file }, if rank.is_empty() { "1" } else { rank }))?;
    Some(((!file.is_empty()).then_some(cell.file()), (!rank.is_empty()).then_some(cell.rank())))
}
