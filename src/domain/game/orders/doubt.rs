//! What keeps an order that fits the grammar from being certain.

use super::moves::{self, castling_side, mover, piece};
use super::opening::Opening;
use super::words::{after, ends_clause, ends_sentence, has, has_words, skip_punctuation, skip_spaces, starts};
use super::{Command, Order, Reader, commands};
use crate::rules::{History, Move, Style};

pub fn is_cast(reader: &Reader<'_>, opening: &Opening<'_>, order: Order, footer: &str) -> bool {
    let message = [opening.greeting, opening.rest].join("\n");
    let marks = skip_spaces(opening.rest);
    // "!?" and "?!" are a player's marks, but a question mark alone asks.
    let is_question = marks.starts_with(['?', '？']) && !marks.starts_with("?!");
    let is_contradicted = |other: Command| {
        let is_part_of_order = match order {
            Order::Move(_, with) => with == Some(other) || matches!(other, Command::Answer(false, _)),
            Order::Command(command) => command == other,
        };
        other.changes_the_game() && !is_part_of_order
    };
    if has(&message, "words-retraction") || commands::all_in(&message).any(is_contradicted) {
        return true;
    }
    match order {
        Order::Move(played, _) => {
            is_question
                || opening.number.is_some_and(|number| !number.fits(reader.history, reader.history.plies().len()))
                || may_be_an_echo(reader, opening, played)
                || is_cut_in_two(reader.history, opening, played)
                || runs_on(reader.history, played, opening.rest)
                || names_another_move(reader, played, &message)
                || reader.legal_mentions(footer).iter().any(|&other| other != played)
                || names_another_piece(reader.history, played, &message)
                || !moves_described(reader.history, played, &message).is_empty()
                || twin_described(reader.history, played, &message).is_some()
        }
        Order::Command(Command::Yes | Command::No) if !reader.is_asked => true,
        Order::Command(command) if command.is_final() => {
            // "Ada, resign!" is addressed to the opponent.
            let is_addressed = has_words(opening.greeting) && !opening.greeting.ends_with('\n');
            is_question || is_addressed || !reader.is_signature(opening.rest)
        }
        Order::Command(command) => {
            is_question && command != Command::OfferDraw
                || has(own_sentence(opening.rest), "words-doubt")
                || !reader.legal_mentions(&message).is_empty()
        }
    }
}

/// "cxd5! Well played" is about the opponent's cxd5, even where the writer could answer with the same.
fn may_be_an_echo(reader: &Reader<'_>, opening: &Opening<'_>, played: Move) -> bool {
    let history = reader.history;
    let Some(last) = history.plies().last().filter(|_| !opening.follows_the_game && reader.is_echo(opening.written))
    else {
        return false;
    };
    if let Some(number) = opening.number {
        return number.fits(history, history.plies().len() - 1);
    }
    // In Chinese each side has numerals of its own.
    let own = history.as_plies(vec![played]).next();
    let is_theirs = last.text(Style::Chinese) == opening.written
        && own.is_some_and(|own| own.text(Style::Chinese) != opening.written);
    is_theirs || opening.rest.starts_with(['!', '！']) || !reader.is_signature(opening.rest)
}

/// Whether the move is another one once the next line is joined to it: "O-O", and "-O" below.
fn is_cut_in_two(history: &History, opening: &Opening<'_>, played: Move) -> bool {
    let joined = [opening.written, opening.rest.trim_start()].concat();
    moves::leading(history, &joined).is_some_and(|whole| whole.found.is_ok_and(|other| other != played))
}

/// The words after an order, up to the end of its sentence. A dash between spaces ends one, and an ellipsis does not.
fn own_sentence(rest: &str) -> &str {
    let rest = skip_spaces(rest);
    let rest = rest.strip_prefix("...").or(rest.strip_prefix('…')).unwrap_or(rest);
    if ["- ", "– ", "— "].iter().any(|dash| rest.starts_with(dash)) {
        return "";
    }
    rest.split_inclusive(ends_sentence).next().unwrap_or_default()
}

/// Whether the words after a move may belong to it, as in "e5 is tempting" or "e5, I think".
fn runs_on(history: &History, played: Move, rest: &str) -> bool {
    let sentence = own_sentence(rest);
    let next = skip_punctuation(rest);
    // In "f6, Springer", a word of a language that we do not know may name the piece.
    let may_name_a_piece = history.as_plies(vec![played]).any(|ply| ply.notation.starts_with(char::is_lowercase))
        && history.position().legal_moves().iter().any(|&other| other != played && other.to() == played.to());
    if !has_words(sentence) {
        let goes_on = after(next, "words-doubt").is_some() && !next.starts_with(char::is_uppercase);
        return goes_on || may_name_a_piece && next.starts_with('(');
    }
    let is_courtesy = after(next, "words-courtesy").or_else(|| after(next, "words-closing")).is_some();
    let is_set_off = sentence.starts_with(ends_clause) && !may_name_a_piece;
    !is_courtesy && (!is_set_off || sentence.ends_with(['?', '？'])) || has(sentence, "words-doubt")
}

/// A move that is not legal counts too, since it may be a correction with a slip in it. Talk of the game so far does not.
fn names_another_move(reader: &Reader<'_>, played: Move, message: &str) -> bool {
    moves::mentions(reader.history, message).iter().any(|written| match written.candidates()[..] {
        [] => {
            written.is_standard() && !moves::was_played(reader.history, written.text) && !reader.is_echo(written.text)
        }
        [only] => only != played,
        _ => true,
    })
}

/// A name of one character is part of too many other words to count here, and "Bo King" is a person.
fn names_another_piece(history: &History, played: Move, message: &str) -> bool {
    let own = mover(history, played);
    starts(message).any(|start| {
        let before = message[..message.len() - start.len()].strip_suffix(' ').unwrap_or_default();
        let is_surname = start.starts_with(char::is_uppercase)
            && before.rsplit(char::is_whitespace).next().is_some_and(|word| word.starts_with(char::is_uppercase));
        piece(history, start).is_some_and(|(kind, rest)| {
            Some(kind) != own && start[..start.len() - rest.len()].chars().count() > 1 && !is_surname
        })
    })
}

/// The other legal moves that words beside a move turn it into: Nc6 for "c6 with the knight", or O-O-O for
/// "O-O queenside".
pub fn moves_described(history: &History, played: Move, text: &str) -> Vec<Move> {
    let position = history.position();
    let own = mover(history, played);
    let is_castling = ["O-O", "O-O-O"].iter().any(|notation| position.read_move(notation) == Ok(played));
    let mut rivals = position.legal_moves();
    rivals.retain(|&other| other.to() == played.to() && other != played);
    let mut described = Vec::new();
    for start in starts(text) {
        if let Some((notation, _)) = castling_side(start).filter(|_| is_castling) {
            described.extend(position.read_move(notation).ok().filter(|&other| other != played));
        }
        let kind = piece(history, start).map(|(kind, _)| kind).or_else(|| {
            // A capital by itself, as in "f6 N".
            let mut characters = start.chars();
            let letter = characters.next().filter(char::is_ascii_uppercase)?;
            history.info().kind(letter).filter(|_| !characters.as_str().starts_with(char::is_alphanumeric))
        });
        if kind.is_some() && kind != own {
            described.extend(rivals.iter().filter(|&&other| mover(history, other) == kind));
        }
    }
    described
}

/// A move of the same kind of piece to the same square, of which a text speaks: the promotion for "8h2b, promoting", or
/// the drop for "S55, from hand".
pub fn twin_described(history: &History, played: Move, mut text: &str) -> Option<Move> {
    let mut twins = history.position().legal_moves();
    twins.retain(|&other| {
        other.to() == played.to() && other != played && mover(history, other) == mover(history, played)
    });
    if let Some(&drop) = twins.iter().find(|twin| twin.from().is_none()).filter(|_| has(text, "words-drop")) {
        return Some(drop);
    }
    // Each is read once, so that "no promotion" is not also "promotion".
    while let Some((promotes, rest)) = starts(text).find_map(moves::promotion_in_words) {
        if promotes != played.promotion().is_some() && history.info().may_decline_promotion() {
            return twins.into_iter().find(|twin| twin.from() == played.from());
        }
        text = rest;
    }
    None
}
