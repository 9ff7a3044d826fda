//! Making a message for the opponent out of the words of a reply.

use crate::domain::names::Comment;
use crate::text::is_unprintable;

/// A long footer must not keep a move from being played, so the text is cut. It also ends before a paragraph with an
/// address, a phone number or a link of ours, which is more likely a signature or a quote than meant for the opponent.
pub fn as_comment(message: &str) -> Option<Comment> {
    let is_private = |line: &str| {
        let has_address = line
            .split_whitespace()
            .any(|word| word.split_once('@').is_some_and(|(_, domain)| domain.trim_end_matches('.').contains('.')));
        let has_number = line
            .split(|c: char| !c.is_ascii_digit() && !" -()".contains(c))
            .any(|run| run.matches(char::is_numeric).count() >= 9);
        let has_token = line.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word.len() >= 24);
        has_address || has_number || has_token || line.contains("/g/") || line.contains("/my-games/")
    };
    let lines: Vec<_> = message.lines().collect();
    let end = lines.iter().position(|line| is_private(line)).map_or(lines.len(), |private| {
        lines[..private].iter().rposition(|line| line.is_empty()).unwrap_or(private.min(1))
    });
    let text = lines[..end].join("\n");
    let mut characters = text.chars().filter(|&c| c == '\n' || !is_unprintable(c));
    let mut kept: String = characters.by_ref().take(Comment::MAX_CHARACTERS - 1).collect();
    kept.extend(characters.next().map(|_| '…'));
    Comment::parse(&kept).ok()?
}
