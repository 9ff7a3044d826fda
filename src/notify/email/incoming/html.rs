//! HTML mail as the plain text that a mail program would make of it, with `>` before quoted lines.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

const BLOCKS: [&str; 17] = [
    "div",
    "p",
    "li",
    "tr",
    "table",
    "ul",
    "ol",
    "pre",
    "blockquote",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "section",
    "hr",
];

/// What is in these is not what the writer says.
const UNSEEN: [&str; 7] = ["style", "script", "title", "xml", "s", "del", "strike"];

#[derive(Default)]
struct HtmlText {
    text: String,
    line: String,
    quoted: usize,
    unseen: usize,
    preformatted: usize,
}

pub fn to_text(html: &str) -> String {
    let mut page = HtmlText::default();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => page.open(&tag),
            Token::EndTag(tag) => page.enter(&String::from_utf8_lossy(&tag.name), -1),
            Token::String(text) if page.unseen == 0 => page.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.end_line();
    page.text
}

impl HtmlText {
    fn open(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name);
        self.enter(&name, 1);
        let names = [&b"class"[..], b"id"]
            .map(|key| tag.attributes.get(key).map(|value| String::from_utf8_lossy(value).to_lowercase()));
        let is_named = |words: &[&str]| names.iter().flatten().any(|name| words.iter().any(|word| name.contains(word)));
        let mark = match &*name {
            "br" => return self.end_line(),
            "td" | "th" => return self.write(" "),
            _ if name == "hr" || is_named(&["divrplyfwdmsg", "yahoo_quoted"]) => "________",
            _ if is_named(&["signature"]) => "-- ",
            _ => return,
        };
        self.end_block();
        self.line = mark.into();
        self.end_line();
    }

    /// `step` is 1 into an element, and -1 out of it.
    fn enter(&mut self, name: &str, step: isize) {
        if BLOCKS.contains(&name) {
            self.end_block();
        }
        let depth = match name {
            "blockquote" => &mut self.quoted,
            "pre" => &mut self.preformatted,
            _ if UNSEEN.contains(&name) => &mut self.unseen,
            _ => return,
        };
        *depth = depth.saturating_add_signed(step);
    }

    fn write(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                '\n' if self.preformatted > 0 => self.end_line(),
                _ if !c.is_whitespace() => self.line.push(c),
                _ if self.line.is_empty() || self.line.ends_with(' ') => {}
                _ => self.line.push(' '),
            }
        }
    }

    fn end_block(&mut self) {
        if !self.line.is_empty() {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        self.text.extend([if self.quoted > 0 { "> " } else { "" }, &self.line, "\n"]);
        self.line.clear();
    }
}
