//! Bytes to text. Game files never declare their encoding.

use encoding_rs::{BIG5, Encoding, GB18030, GBK, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::rules::chinese_move_length;
use crate::text::{Phrase, excerpt, phrase};

pub fn named(label: &str) -> Result<&'static Encoding, Phrase> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| phrase!("record-encoding-unknown", text = excerpt(label)))
}

/// The text, with every line ended by a line feed.
pub fn text(bytes: &[u8], told: Option<&'static Encoding>) -> Result<(String, &'static Encoding), Phrase> {
    let (text, encoding) = match (Encoding::for_bom(bytes), told) {
        (Some((marked, length)), _) if marked == UTF_8 => guess(&bytes[length..]),
        (Some((encoding, _)), _) | (None, Some(encoding)) => (encoding.decode(bytes).0.into_owned(), encoding),
        (None, None) => guess(bytes),
    };
    // DOS ends a file with Ctrl-Z, and some programs pad theirs.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(phrase!("record-not-text"));
    }
    Ok((as_first_written(text.replace("\r\n", "\n").replace('\r', "\n")), encoding))
}

/// Undoes a mail's quoting of every line, and a web page's escaping of every quote.
fn as_first_written(text: String) -> String {
    if text.lines().all(|line| line.is_empty() || line.starts_with('>')) {
        text.lines().map(|line| line.trim_start_matches(['>', ' '])).collect::<Vec<_>>().join("\n")
    } else if text.contains("&quot;]") && !text.contains("\"]") {
        text.replace("&quot;", "\"").replace("&amp;", "&")
    } else {
        text
    }
}

fn guess(bytes: &[u8]) -> (String, &'static Encoding) {
    if let Ok(text) = str::from_utf8(bytes) {
        return (text.to_owned(), UTF_8);
    }
    // Collections are joined from files of both kinds, so each line is tried as UTF-8 first.
    let line =
        |line| str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Into::into);
    let western: String = bytes.split_inclusive(|&byte| matches!(byte, b'\n' | b'\r')).map(line).collect();
    let [gbk, big5] = [GB18030, BIG5].map(|encoding| encoding.decode_without_bom_handling(bytes).0.into_owned());
    // A decoding without errors proves nothing, since Big5 decodes as GBK too. Chinese moves do.
    let moves = [&western, &gbk, &big5].map(|text| chinese_moves(text));
    if moves == [0; 3] && looks_cyrillic(bytes) {
        return (WINDOWS_1251.decode_without_bom_handling(bytes).0.into_owned(), WINDOWS_1251);
    }
    let scores = if moves == [0; 3] { likeness(bytes) } else { moves };
    match scores {
        [own, a, b] if own >= a.max(b) => (western, WINDOWS_1252),
        [_, a, b] if a >= b => (gbk, GBK),
        _ => (big5, BIG5),
    }
}

/// Russian would pass for rare Chinese characters. Its words are runs of small letters, which start at 0xE0.
fn looks_cyrillic(bytes: &[u8]) -> bool {
    let runs = || bytes.split(u8::is_ascii);
    let in_words: usize =
        runs().filter(|run| run.len() >= 4 && run[1..].iter().all(|&byte| byte >= 0xe0)).map(<[u8]>::len).sum();
    2 * in_words > runs().map(<[u8]>::len).sum::<usize>()
}

fn chinese_moves(text: &str) -> usize {
    text.char_indices().filter(|&(at, c)| !c.is_ascii() && chinese_move_length(&text[at..]).is_some()).count()
}

/// How many characters look Western, how many are common ones in GBK, and how many in Big5.
fn likeness(bytes: &[u8]) -> [usize; 3] {
    let mut scores = [0; 3];
    let mut rest = bytes;
    while let Some(start) = rest.iter().position(|byte| !byte.is_ascii()) {
        let run = rest[start..].chunks_exact(2).take_while(|pair| !pair[0].is_ascii() && pair[1] >= 0x40);
        let mut length = 0;
        let mut common = [0; 2];
        for pair in run {
            common[0] += usize::from(matches!(pair, [0xa1..=0xa3 | 0xb0..=0xf7, 0xa1..=0xfe]));
            common[1] += usize::from(matches!(pair, [0xa1..=0xc6, _]));
            length += 2;
        }
        // Accented letters stand alone or within words. Chinese comes two characters or more at a time.
        let is_in_a_word = start > 0 && rest[start - 1].is_ascii_alphabetic();
        if length < 4 || (is_in_a_word && length < 6) {
            scores[0] += 1;
        } else {
            scores = [scores[0], scores[1] + common[0], scores[2] + common[1]];
        }
        rest = &rest[start + length.max(1)..];
    }
    scores
}
