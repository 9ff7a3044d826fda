//! A file's bytes as the text that its writer saw.

use encoding_rs::{BIG5, EUC_JP, Encoding, GBK, SHIFT_JIS, UTF_8};

use crate::rules::native_move_length;
use crate::text::{Phrase, decode, excerpt, phrase};

pub fn named(label: &str) -> Result<&'static Encoding, Phrase> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| phrase!("record-encoding-unknown", text = excerpt(label)))
}

/// Decodes a file. Returns its text, with line feeds for all line breaks, and its encoding.
pub fn text(bytes: &[u8], told: Option<&'static Encoding>) -> Result<(String, &'static Encoding), Phrase> {
    let read_as = |encoding: &'static Encoding| {
        let (text, encoding, _) = encoding.decode(bytes);
        (text.into_owned(), encoding)
    };
    let (text, encoding) = match told.map_or_else(|| decode(bytes), read_as) {
        // A short record has too few characters to tell these encodings apart by, but its moves read in only one.
        guess if told.is_none() && guess.1 != UTF_8 => {
            let readings = [GBK, BIG5, EUC_JP, SHIFT_JIS].map(read_as).into_iter().chain([guess]);
            readings.max_by_key(|(text, _)| readable_moves(text)).unwrap_or((String::new(), UTF_8))
        }
        certain => certain,
    };
    // DOS ends a file with Ctrl-Z, and some programs pad their lines.
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).map(|line| line.trim_end_matches(['\0', '\u{1a}'])).collect();
    if lines.iter().any(|line| line.contains('\0')) {
        return Err(phrase!("record-not-text"));
    }
    Ok((as_first_written(lines.join("\n")), encoding))
}

fn readable_moves(text: &str) -> usize {
    text.char_indices().filter(|&(at, c)| !c.is_ascii() && native_move_length(&text[at..]).is_some()).count()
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
