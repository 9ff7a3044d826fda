//! HTML mail as the plain text that a mail program would make of it, with `>` before quoted lines.

use std::collections::HashSet;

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

/// The elements whose content is not what the writer says.
const UNSEEN: [&str; 7] = ["style", "script", "title", "xml", "s", "del", "strike"];

/// Styles that hide text or strike it out, without their spaces.
const UNSEEN_STYLES: [&str; 3] = ["line-through", "display:none", "visibility:hidden"];
/// The properties that hide text when they are zero.
const VANISHING: [&str; 3] = ["font-size", "opacity", "max-height"];
/// The elements that have no end tag.
const VOID: [&str; 8] = ["br", "hr", "img", "input", "meta", "link", "wbr", "col"];

#[derive(Default)]
pub struct HtmlText {
    pub text: String,
    /// Whether words outside any quote were hidden or struck out.
    pub has_unseen_text: bool,
    line: String,
    quoted: usize,
    /// The name of the element that is not seen, and how many of that name are open.
    unseen: Option<(String, usize)>,
    /// The classes that a style sheet hides.
    unseen_classes: HashSet<String>,
    preformatted: usize,
}

pub fn read(html: &str) -> HtmlText {
    let mut page = HtmlText::default();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => page.open(&tag),
            Token::EndTag(tag) => page.enter(&String::from_utf8_lossy(&tag.name), -1),
            Token::String(text) => page.take(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.end_line();
    page
}

fn hides(style: &str) -> bool {
    let style = style.to_lowercase().replace(char::is_whitespace, "");
    let is_zero = |value: &str| value.trim_end_matches(|c: char| !c.is_ascii_digit()).parse() == Ok(0.0_f32);
    let mut declarations = style.split(';').filter_map(|declaration| declaration.split_once(':'));
    UNSEEN_STYLES.iter().any(|unseen| style.contains(unseen))
        || declarations.any(|(name, value)| VANISHING.contains(&name) && is_zero(value))
}

impl HtmlText {
    fn take(&mut self, text: &str) {
        match self.unseen.as_ref().map(|(name, _)| name.as_str()) {
            None => self.write(text),
            Some("style") => {
                let rules = text.split('}').filter_map(|rule| rule.split_once('{')).filter(|(_, style)| hides(style));
                let classes =
                    rules.flat_map(|(selectors, _)| selectors.split(',')).filter_map(|it| it.trim().rsplit_once('.'));
                self.unseen_classes.extend(classes.map(|(_, class)| class.to_owned()));
            }
            Some("script" | "title" | "xml") => {}
            Some(_) => self.has_unseen_text |= self.quoted == 0 && text.contains(char::is_alphanumeric),
        }
    }

    fn open(&mut self, tag: &StartTag<()>) {
        // Some programs send an emoji or a figurine as a picture.
        let picture = tag.attributes.get(&b"alt"[..]).map(|alt| String::from_utf8_lossy(alt));
        if let Some(sign) = picture.filter(|alt| alt.chars().count() <= 2 && !alt.contains(char::is_alphanumeric)) {
            self.take(&sign);
        }
        let name = String::from_utf8_lossy(&tag.name);
        let attribute = |key: &[u8]| tag.attributes.get(key).map(|value| String::from_utf8_lossy(value));
        let is_unseen = UNSEEN.contains(&&*name)
            || attribute(b"hidden").is_some()
            || attribute(b"style").is_some_and(|style| hides(&style))
            || attribute(b"class").is_some_and(|all| all.split(' ').any(|class| self.unseen_classes.contains(class)));
        if is_unseen && self.unseen.is_none() && !VOID.contains(&&*name) {
            self.unseen = Some((name.to_string(), 0));
        }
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
        if let Some((_, open)) = self.unseen.as_mut().filter(|(unseen, _)| unseen == name) {
            *open = open.saturating_add_signed(step);
        }
        self.unseen.take_if(|(_, open)| *open == 0);
        let depth = match name {
            "blockquote" => &mut self.quoted,
            "pre" => &mut self.preformatted,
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
