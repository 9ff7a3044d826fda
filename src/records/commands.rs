//! The commands that a PGN comment may hold among its words, such as `[%cal Ge2e4]` for an arrow.

use crate::rules::Square;

/// A comment's words, and the inside of each command.
fn parts(comment: &str) -> (String, Vec<&str>) {
    let mut pieces = comment.split("[%");
    let (mut words, mut commands) = (vec![pieces.next().unwrap_or_default()], Vec::new());
    for piece in pieces {
        let (command, rest) = piece.split_once(']').map_or((None, piece), |(command, rest)| (Some(command), rest));
        commands.extend(command);
        words.push(rest);
    }
    (words.into_iter().map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "), commands)
}

fn joined<'a>(words: &str, commands: impl Iterator<Item = &'a str>) -> String {
    commands.fold(words.to_owned(), |comment, command| format!("{comment} [%{command}]")).trim_start().into()
}

pub fn words(comment: &str) -> String {
    parts(comment).0
}

pub fn with_words(comment: &str, words: &str) -> String {
    joined(words, parts(comment).1.into_iter())
}

/// Returns the command for the time that a move took.
pub fn elapsed_command(seconds: u64) -> String {
    format!("[%emt {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Reads a time such as `1:05` or `0:01:05.3` as whole seconds.
pub fn seconds(time: &str) -> Option<u64> {
    let whole = time.split_once('.').map_or(time, |(whole, _)| whole);
    let parts: Vec<u32> = whole.splitn(3, ':').map(|part| part.trim().parse().ok()).collect::<Option<_>>()?;
    Some(parts.into_iter().fold(0, |sum, part| 60 * sum + u64::from(part)))
}

/// Returns the command for a remark such as `0:05/00:00:08`, in which shogi's files give a move's time and the total.
/// A move that took no time gets an empty one.
pub fn elapsed_in_remark(remark: &str) -> Option<String> {
    let (own, total) = remark.split_once('/').filter(|(own, _)| own.contains(':'))?;
    let seconds = seconds(own).filter(|_| total.chars().all(|c| c.is_ascii_digit() || " :.".contains(c)))?;
    Some(if seconds == 0 { String::new() } else { elapsed_command(seconds) })
}

/// Returns the seconds that a comment's move took, if it says.
pub fn elapsed(comment: &str) -> Option<u64> {
    parts(comment).1.into_iter().find_map(|command| seconds(command.strip_prefix("emt ")?))
}

fn drawing(command: &str) -> Option<&str> {
    command.strip_prefix("cal ").or(command.strip_prefix("csl "))
}

/// Returns a comment's arrows, each as its start and its end. A circle is an arrow that starts and ends on one square.
pub fn arrows(comment: &str) -> Vec<[Square; 2]> {
    let read = |mark: &str| {
        let (from, to) = mark.trim().get(1..)?.split_at_checked(2)?;
        Some([Square::parse(from)?, Square::parse(if to.is_empty() { from } else { to })?])
    };
    parts(comment).1.into_iter().filter_map(drawing).flat_map(|list| list.split(',')).filter_map(read).collect()
}

/// Returns the comment with its arrows and circles replaced by these, all in green.
pub fn with_arrows(comment: &str, arrows: &[[Square; 2]]) -> String {
    let command = |name, is_circle| {
        let write = |[from, to]: &[Square; 2]| if is_circle { format!("G{from}") } else { format!("G{from}{to}") };
        let marks: Vec<_> = arrows.iter().filter(|[from, to]| (from == to) == is_circle).map(write).collect();
        (!marks.is_empty()).then(|| format!("{name} {}", marks.join(",")))
    };
    let ((words, commands), drawn) = (parts(comment), [command("csl", true), command("cal", false)]);
    joined(
        &words,
        commands
            .into_iter()
            .filter(|command| drawing(command).is_none())
            .chain(drawn.iter().flatten().map(String::as_str)),
    )
}
