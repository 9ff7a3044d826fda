//! Writing a game as PGN.

use crate::game::{Game, Name, Viewer};
use crate::rules::{Outcome, Ply, Side};
use crate::text::Language;

/// The longest line of the PGN export format.
const WIDTH: usize = 79;

/// How one family's programs expect a PGN file.
struct Dialect {
    first_tag: Option<(&'static str, &'static str)>,
    players: [&'static str; 2],
    more_tags: &'static [(&'static str, &'static str)],
    notation: fn(&Ply) -> String,
}

const WESTERN: Dialect =
    Dialect { first_tag: None, players: ["White", "Black"], more_tags: &[], notation: |ply| ply.notation.to_string() };

/// ICCS coordinates are the one notation that Xiangqi programs all read alike.
const XIANGQI: Dialect = Dialect {
    first_tag: Some(("Game", "Chinese Chess")),
    players: ["Red", "Black"],
    more_tags: &[("Format", "ICCS")],
    notation: |ply| format!("{}-{}", ply.played.from, ply.played.to).to_ascii_uppercase(),
};

/// The record, with the players' comments if the viewer is one of them.
pub fn write(game: &Game, viewer: Viewer, site: &str) -> String {
    let (history, about) = (&game.history, game.history.about());
    let dialect = if about.id == "xiangqi" { XIANGQI } else { WESTERN };
    let result = game.outcome().and_then(Outcome::result).unwrap_or("*");
    let (date, start_fen) = (game.created_at.strftime("%Y.%m.%d").to_string(), history.start().fen());

    let mut tags = Vec::from_iter(dialect.first_tag);
    tags.extend([("Event", "Correspondence game"), ("Site", site), ("Date", &date), ("Round", "-")]);
    tags.extend(
        Side::BOTH.map(|side| (dialect.players[side.index()], game.seat(side).name.as_ref().map_or("?", Name::as_str))),
    );
    tags.push(("Result", result));
    tags.extend(dialect.more_tags);
    if start_fen != about.start_fen {
        tags.extend([("SetUp", "1"), ("FEN", start_fen.as_str())]);
    }
    if game.outcome() == Some(Outcome::ABORTED) {
        tags.push(("Termination", "abandoned"));
    }
    let tags: String = tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect();

    let mut words = Vec::new();
    let mut needs_number = true;
    for (index, ply) in history.plies().iter().enumerate() {
        let (number, notation) = (history.move_number(index), (dialect.notation)(ply));
        words.push(match history.mover(index) {
            Side::White => format!("{number}. {notation}"),
            Side::Black if needs_number => format!("{number}... {notation}"),
            Side::Black => notation,
        });
        let said = game.comment(index, viewer);
        words.extend(said.into_iter().flat_map(|said| comment(said.as_str())));
        needs_number = said.is_some();
    }
    let ending = game.outcome().map(|outcome| Language::default().say(&outcome.describe(about)));
    words.extend(ending.iter().flat_map(|ending| comment(ending)));
    words.push(result.to_owned());
    format!("{tags}\n{}\n\n", wrapped(&words))
}

fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"")
}

/// A comment's words. PGN has no escape for braces, and programs obey `[%commands]` inside comments.
fn comment(text: &str) -> Vec<String> {
    let inert = text.replace('{', "(").replace('}', ")").replace("[%", "[ %");
    format!("{{ {inert} }}").split_whitespace().map(str::to_owned).collect()
}

fn wrapped(words: &[String]) -> String {
    let (mut text, mut line_width) = (String::new(), 0);
    for word in words {
        let width = word.chars().count();
        if line_width > 0 {
            // At the start of a line, "%" hides the line and "[" looks like the next game.
            let breaks = line_width + 1 + width > WIDTH && !word.starts_with(['%', '[']);
            text.push(if breaks { '\n' } else { ' ' });
            line_width = if breaks { 0 } else { line_width + 1 };
        }
        text.push_str(word);
        line_width += width;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{new_game, order};
    use crate::game::{Action, Comment, MoveOrder};

    #[test]
    fn names_and_comments_cannot_break_out() {
        let mut game = new_game("chess", None);
        game.seats[0].name = Name::parse(r#"Ada "the\ Rook"]"#).unwrap();
        let said = Comment::parse("} 1-0 [%clk 0:00:01]\n%hidden").unwrap();
        game.does(Side::White, Action::Move(MoveOrder { comment: said, ..order("f3") }), None).unwrap();
        let game = game.with_moves("e5 g4 Qh4");
        insta::assert_snapshot!(write(&game, Viewer::Player(Side::Black), "https://chess.example"));
        assert!(write(&game, Viewer::Spectator, "?").contains("\n1. f3 e5 2. g4 Qh4# {"));
    }

    #[test]
    fn xiangqi_is_written_as_its_programs_expect() {
        let game = new_game("xiangqi", Some("3k5/9/R8/9/9/9/9/9/9/4K4 b - - 0 9")).with_moves("d9d8 a7a8");
        insta::assert_snapshot!(write(&game, Viewer::Spectator, "https://chess.example"));
    }
}
