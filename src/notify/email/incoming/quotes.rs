//! Finding what a person newly typed, above or below the quote, without their signature.

use super::footers::{is_footer, unglued};
use crate::domain::game::Typed;
use crate::text::Language;

const MAX_LINES: usize = 2000;
const MAX_LINE_CHARACTERS: usize = 2000;
/// The most typed lines that are kept, since each is tried as a move.
const MAX_TYPED_LINES: usize = 100;

const MAX_FOOTER_LINES: usize = 10;

const WROTE: [&str; 19] = [
    "wrote",
    "writes",
    "écrit",
    "schrieb",
    "escribió",
    "escreveu",
    "scritto",
    "schreef",
    "skrev",
    "kirjoitti",
    "napisał",
    "napsal",
    "yazdı",
    "написал",
    "пишет",
    "写道",
    "寫道",
    "書きました",
    "작성",
];

const FROM: [&str; 16] = [
    "from",
    "de",
    "von",
    "van",
    "da",
    "fra",
    "från",
    "od",
    "от",
    "kimden",
    "发件人",
    "寄件者",
    "寄件人",
    "發件人",
    "差出人",
    "보낸 사람",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineKind {
    Text,
    Blank,
    Quoted,
    /// Announces a quote: "On Monday, Ada wrote:", a rule, or the quoted mail's headers.
    Introduction,
    Signature,
}

pub fn new_text(body: &str) -> Typed {
    // QQ Mail leaves entities in its plain text.
    let body = body.replace("\r\n", "\n").replace("&nbsp;", " ");
    let lines = body.split(['\n', '\r']).take(MAX_LINES).flat_map(unglued);
    let cut = |(line, is_glued): (&str, bool)| (line.trim().chars().take(MAX_LINE_CHARACTERS).collect(), is_glued);
    let (lines, glued): (Vec<String>, Vec<bool>) = lines.map(cut).unzip();
    let kinds = kinds(&lines);
    let mut typed = Vec::new();
    let mut footer = Vec::new();
    let mut is_signature = false;
    let next_kind = |start: usize, skips_introduction: bool| {
        let is_skipped = |kind| kind == LineKind::Blank || skips_introduction && kind == LineKind::Introduction;
        kinds[start..].iter().copied().find(|&kind| !is_skipped(kind))
    };
    for (index, (line, kind)) in lines.iter().zip(&kinds).enumerate() {
        match kind {
            LineKind::Quoted => is_signature = false,
            LineKind::Signature => is_signature = true,
            // A plain rule with no header below it marks a signature.
            LineKind::Introduction
                if !line.contains(char::is_alphanumeric) && next_kind(index + 1, false) == Some(LineKind::Text) =>
            {
                is_signature = true;
            }
            // Where a quote's lines are not marked, nothing tells where it ends.
            LineKind::Introduction if next_kind(index, true) != Some(LineKind::Quoted) => break,
            LineKind::Introduction => {}
            LineKind::Text if is_postscript(line) => {
                is_signature = false;
                typed.push(line.clone());
            }
            LineKind::Text | LineKind::Blank if is_signature || glued[index] || is_footer(line) => {
                footer.push(line.clone())
            }
            LineKind::Blank if typed.last().is_none_or(String::is_empty) => {}
            // A mail program has wrapped a quoted line, and left its end unmarked.
            LineKind::Text if is_overflow(&lines, &kinds, index) => {}
            LineKind::Text | LineKind::Blank => typed.push(line.clone()),
        }
    }
    let has_unmarked_quote = typed.iter().any(|line| has_link_of_ours(line)) || typed.len() > MAX_TYPED_LINES;
    typed.truncate(MAX_TYPED_LINES);
    typed.pop_if(|line| line.is_empty());
    // An unmarked copy of our mail may follow a signature, and is full of moves.
    footer.truncate(if footer.iter().any(|line| has_link_of_ours(line)) { 0 } else { MAX_FOOTER_LINES });
    Typed { lines: typed, footer, has_unmarked_quote }
}

fn kinds(lines: &[String]) -> Vec<LineKind> {
    let mut kinds: Vec<_> = lines
        .iter()
        .map(|line| match line.as_str() {
            "" => LineKind::Blank,
            // A bold signature has its mark in stars too.
            _ if line.trim_matches(['*', '_', ' ', '\u{a0}']) == "--" => LineKind::Signature,
            // Our own mail puts a bar before the opponent's words.
            _ if line.starts_with(['>', '＞', '|']) => LineKind::Quoted,
            _ if is_rule(line) => LineKind::Introduction,
            _ => LineKind::Text,
        })
        .collect();
    for (index, line) in lines.iter().enumerate() {
        let next = (index + 1..lines.len()).find(|&next| kinds[next] != LineKind::Blank);
        let is_before_quote = next.is_some_and(|next| kinds[next] == LineKind::Quoted);
        let is_attribution = line.ends_with([':', '：'])
            && (WROTE.iter().any(|verb| line.to_lowercase().contains(verb))
                || has_date_or_address(line)
                || is_before_quote && index > 0 && has_date_or_address(&lines[index - 1]));
        let is_header = label(line).is_some_and(|label| {
            let is_sender = FROM.contains(&label.as_str()) || line.contains('@');
            is_sender
                && [index.checked_sub(1), next].into_iter().flatten().any(|other| self::label(&lines[other]).is_some())
        });
        if kinds[index] == LineKind::Text && (is_attribution || is_header) {
            // An attribution may be wrapped, and other headers may come before the sender's.
            let belongs = |&before: &usize| kinds[before] == LineKind::Text && has_date_or_address(&lines[before]);
            let first = (0..index).rev().take(3).take_while(belongs).last().unwrap_or(index);
            kinds[first..=index].fill(LineKind::Introduction);
        }
    }
    kinds
}

fn is_postscript(line: &str) -> bool {
    let label = line.split([' ', ':', '：']).next().unwrap_or_default().replace('.', "").to_uppercase();
    ["PS", "PPS", "追伸", "又及"].contains(&label.as_str())
}

/// Whether a line is a rule: `________`, or `-----Original Message-----` in any language.
fn is_rule(line: &str) -> bool {
    let is_dashed = |end: &str| line.starts_with(end) && line.ends_with(end) && line.chars().count() >= 8;
    ["___", "---", "===", "‐‐‐", "———"].into_iter().any(is_dashed)
        || line.starts_with("-----") && line.contains("--From:")
}

/// The name of a header such as `*From:* Ada`.
fn label(line: &str) -> Option<String> {
    let (label, value) = line.split_once([':', '：'])?;
    let label = label.trim_matches(['*', ' ', '\u{a0}']);
    let is_word = label.chars().count() <= 16 && label.chars().all(|c| c.is_alphabetic() || " -".contains(c));
    (is_word && !label.is_empty() && !value.is_empty() && !value.starts_with("//")).then(|| label.to_lowercase())
}

fn has_date_or_address(line: &str) -> bool {
    let numbers: Vec<_> = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let has_date = numbers.len() >= 3 && numbers.iter().any(|digits| digits.len() == 4 && digits.starts_with("20"));
    // A drop in crazyhouse has an @ too, but no domain.
    let has_address = line
        .split_whitespace()
        .any(|word| word.split_once('@').is_some_and(|(_, domain)| domain.trim_end_matches('.').contains('.')));
    has_date || has_address
}

/// Whether a line is the wrapped end of a quote: an unmarked line between two quoted ones, of which the first is long.
fn is_overflow(lines: &[String], kinds: &[LineKind], index: usize) -> bool {
    let after_long_quote = index.checked_sub(1).is_some_and(|before| {
        kinds[before] == LineKind::Quoted
            && lines[before].chars().count() >= 50
            && lines[before].matches(' ').count() > 1
    });
    after_long_quote && kinds.get(index + 1) == Some(&LineKind::Quoted)
}

/// Whether a line comes from our own mail, which always has a link with a long token, and says not to forward it.
fn has_link_of_ours(line: &str) -> bool {
    let has_token = |path: &str| {
        line.split(path).skip(1).any(|rest| rest.bytes().take_while(u8::is_ascii_alphanumeric).count() >= 8)
    };
    has_token("/g/")
        || has_token("/mail/")
        || Language::offered()
            // Only the end of the warning is compared, since mail from every release has that part.
            .any(|language| {
                language
                    .word("mail-do-not-forward")
                    .rsplit([':', '：'])
                    .next()
                    .is_some_and(|end| line.contains(end.trim()))
            })
}
