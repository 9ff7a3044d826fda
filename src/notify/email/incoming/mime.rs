//! The parts of a message. mail-parser decodes each one, but is never given a container: it follows attached
//! messages to any depth, and then overflows the stack.

use std::borrow::Cow;

use mail_parser::{ContentType, Message, MessageParser, MimeHeaders, PartType};

use super::html;

pub const MAX_DEPTH: usize = 20;
const MAX_PARTS: usize = 1000;

#[derive(Debug)]
pub struct TooDeep;

pub struct Part<'a> {
    raw: &'a [u8],
    headers: Message<'a>,
    body: &'a [u8],
    /// Whether the part is inside an attached message.
    is_enclosed: bool,
}

pub fn parts(raw: &[u8]) -> Result<Vec<Part<'_>>, TooDeep> {
    let mut found = Vec::new();
    collect(raw, 0, false, &mut found)?;
    Ok(found)
}

fn collect<'a>(raw: &'a [u8], depth: usize, is_enclosed: bool, found: &mut Vec<Part<'a>>) -> Result<(), TooDeep> {
    if depth > MAX_DEPTH {
        return Err(TooDeep);
    }
    let head: usize = lines(raw).take_while(|line| !matches!(*line, b"\n" | b"\r\n")).map(<[u8]>::len).sum();
    let (head, rest) = raw.split_at(head);
    let body = &rest[lines(rest).next().map_or(0, <[u8]>::len)..];
    let headers = MessageParser::default().parse_headers(&raw[..raw.len() - body.len()]).filter(|_| !head.is_empty());
    let part = Part { raw, headers: headers.unwrap_or_default(), body, is_enclosed };
    let kind = part.kind();
    if let Some(boundary) =
        part.content_type().filter(|_| kind.0 == "multipart").and_then(|it| it.attribute("boundary"))
    {
        let is_enclosed = is_enclosed || kind.1 == "digest";
        for inner in split(body, boundary).into_iter().take(MAX_PARTS.saturating_sub(found.len())) {
            collect(inner, depth + 1, is_enclosed, found)?;
        }
    } else if kind.0 == "message" && ["rfc822", "global"].contains(&kind.1.as_str()) {
        // The attached message's headers say which of our mails a bounce is about.
        let returned = &body[..body.len().min(16 << 10)];
        found.push(Part { body: returned, ..part });
        collect(body, depth + 1, true, found)?;
    } else {
        found.push(part);
    }
    Ok(())
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

/// What stands between a multipart's boundaries. The closing one may be missing.
fn split<'a>(body: &'a [u8], boundary: &str) -> Vec<&'a [u8]> {
    let mut parts = Vec::new();
    let mut start = None;
    let mut offset = 0;
    for line in lines(body) {
        let after =
            line.strip_prefix(b"--").and_then(|rest| rest.strip_prefix(boundary.as_bytes())).map(<[u8]>::trim_ascii);
        if let Some(end @ (b"" | b"--")) = after {
            parts.extend(start.map(|start| &body[start..offset]));
            if end == b"--" || parts.len() >= MAX_PARTS {
                return parts;
            }
            start = Some(offset + line.len());
        }
        offset += line.len();
    }
    parts.extend(start.map(|start| &body[start..]));
    parts
}

impl Part<'_> {
    fn content_type(&self) -> Option<&ContentType<'_>> {
        self.headers.parts.first()?.content_type()
    }

    fn kind(&self) -> (String, String) {
        let kind = self.content_type().map_or(("text", "plain"), |it| (it.ctype(), it.subtype().unwrap_or("plain")));
        (kind.0.to_ascii_lowercase(), kind.1.to_ascii_lowercase())
    }

    fn has(&self, parameter: &str, value: &str) -> bool {
        self.content_type().and_then(|it| it.attribute(parameter)).is_some_and(|it| it.eq_ignore_ascii_case(value))
    }

    /// Whether the part is text that the sender wrote, not a file or another message.
    pub fn is_body(&self, subtype: &str) -> bool {
        let disposition = self.headers.parts.first().and_then(MimeHeaders::content_disposition);
        let (kind, own_subtype) = self.kind();
        kind == "text"
            && own_subtype == subtype
            && !self.is_enclosed
            && !disposition.is_some_and(ContentType::is_attachment)
    }

    /// Returns the part as plain text, which is empty for a picture or the like.
    pub fn text(&self) -> String {
        match self.decoded() {
            text if self.kind().1 == "html" => html::read(&text).text,
            text if self.has("format", "flowed") => unflowed(&text, self.has("delsp", "yes")),
            text => text,
        }
    }

    /// Whether the part is HTML in which its writer has hidden or struck out some words.
    pub fn has_unseen_text(&self) -> bool {
        html::read(&self.decoded()).has_unseen_text
    }

    fn decoded(&self) -> String {
        match self.kind().0.as_str() {
            "text" if !self.headers.parts.is_empty() => {}
            "text" | "message" => return String::from_utf8_lossy(self.body).into_owned(),
            _ => return String::new(),
        }
        let raw = self.padded();
        match MessageParser::default()
            .parse(&*raw)
            .as_ref()
            .and_then(|message| message.parts.first())
            .map(|part| &part.body)
        {
            Some(PartType::Text(text) | PartType::Html(text)) => text.to_string(),
            _ => String::new(),
        }
    }

    /// Returns the part with its base64 padded.
    /// mail-parser drops a last group that has no padding, which turns O-O-O into O-O.
    fn padded(&self) -> Cow<'_, [u8]> {
        let encoding = self.headers.parts.first().and_then(MimeHeaders::content_transfer_encoding);
        if !encoding.is_some_and(|encoding| encoding.trim().eq_ignore_ascii_case("base64")) {
            return self.raw.into();
        }
        let length = self.body.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
        [self.raw.trim_ascii_end(), &b"==="[..length.next_multiple_of(4) - length], b"\r\n"].concat().into()
    }
}

/// Joins flowed lines (RFC 3676): a line that ends in a space goes on in the next. Quoted lines are left as they are.
fn unflowed(text: &str, drops_space: bool) -> String {
    // A short line ends in a space because its writer typed one.
    const WRAPPED: usize = 30;
    let depth = |line: &str| line.bytes().take_while(|&byte| byte == b'>').count();
    let mut joined = String::new();
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        let flows = depth(line) == 0
            && line.len() >= WRAPPED
            && lines.peek().is_some_and(|next| depth(next) == 0 && !next.is_empty());
        match line.strip_suffix(' ').filter(|_| flows) {
            Some(unspaced) => joined.push_str(if drops_space { unspaced } else { line }),
            None => joined.extend([line, "\n"]),
        }
    }
    joined
}
