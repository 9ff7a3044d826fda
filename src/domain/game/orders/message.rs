//! Making a message for the opponent out of the words of a reply.

use crate::domain::names::Comment;
use crate::rules::plain;
use crate::text::is_unprintable;

/// A text up to the paragraph that has an address or a phone number, which is more likely a signature than meant for
/// the opponent. Its first `kept` lines stay, whatever they hold.
pub fn before_contacts(text: &str, kept: usize) -> String {
    let is_contact = |line: &&str| {
        let line: String = line.chars().filter_map(plain).collect();
        let has_address = line
            .split_whitespace()
            .any(|word| word.split_once('@').is_some_and(|(_, domain)| domain.trim_end_matches('.').contains('.')));
        let mut runs = line.split(|c: char| !c.is_ascii_digit() && !" -()./".contains(c));
        has_address || runs.any(|run| run.matches(char::is_numeric).count() >= 9)
    };
    let lines: Vec<_> = text.lines().collect();
    let contact = lines.iter().skip(kept).position(is_contact).map(|index| index + kept);
    let end = contact.map_or(lines.len(), |contact| {
        lines[..contact].iter().rposition(|line| line.is_empty()).unwrap_or(0).max(kept)
    });
    lines[..end].join("\n").trim_end().to_owned()
}

/// A long footer must not keep a move from being played, so the text is cut. It also ends before a line with a link
/// of ours, which would give the seat away.
pub fn as_comment(message: &str) -> Option<Comment> {
    let has_link = |line: &&str| {
        let has_token = line.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word.len() >= 24);
        has_token || line.contains("/g/") || line.contains("/my-games/")
    };
    let text = message.lines().take_while(|line| !has_link(line)).collect::<Vec<_>>().join("\n");
    let mut characters = text.chars().filter(|&c| c == '\n' || !is_unprintable(c));
    let mut kept: String = characters.by_ref().take(Comment::MAX_CHARACTERS - 1).collect();
    kept.extend(characters.next().map(|_| '…'));
    Comment::parse(&kept).ok()?
}
