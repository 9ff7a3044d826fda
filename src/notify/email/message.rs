//! One message, as text and HTML with its picture.

use askama::Template;
use lettre::Message;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, MultiPart, SinglePart};
use unicode_width::UnicodeWidthChar;

use crate::domain::address::Address;
use crate::text::Language;

pub struct Letter {
    /// What stands before the @ of the Message-ID. The same in every attempt, so that a repeat is known as one.
    pub id: String,
    /// The first mail of the conversation.
    pub thread: String,
    /// An id that stands last in References, for relays that replace the Message-ID.
    pub reference: Option<String>,
    pub reply_to: Option<Address>,
    /// How to play by replying.
    pub reply_hint: Option<String>,
    pub is_answer: bool,
    pub to: Address,
    pub language: Language,
    pub subject: String,
    pub headline: String,
    /// Moves that may stand in the headline.
    pub named_moves: Vec<String>,
    /// The few lines that stand before the buttons.
    pub lead: Vec<String>,
    /// A list, which also stands before the buttons.
    pub list: Vec<String>,
    pub paragraphs: Vec<String>,
    pub quote: Option<Quote>,
    pub entries: Vec<DigestEntry>,
    pub board: Option<MailBoard>,
    pub buttons: Vec<Button>,
    /// The id of the phrase that warns what the buttons' links can do.
    pub caution: &'static str,
    pub rules: Option<Button>,
    pub attached: Option<Attached>,
    pub mail_choices: Option<Button>,
    /// The link with which a stranger stops and reports the mail.
    pub not_for_me: Option<Button>,
}

/// A finished game's record.
pub struct Attached {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

pub struct Quote {
    pub introduction: String,
    pub text: String,
}

/// One game of a digest.
pub struct DigestEntry {
    pub title: String,
    pub lines: Vec<String>,
    pub link: String,
}

pub struct MailBoard {
    pub png: Vec<u8>,
    pub link: String,
    pub diagram: String,
    /// Explains the diagram's letters.
    pub legend: String,
    /// Stands in for the picture.
    pub description: String,
    pub recent_moves: Option<String>,
}

pub struct Button {
    pub label: String,
    pub link: String,
}

#[derive(Template)]
#[template(path = "mail/letter.txt")]
struct Plain<'a> {
    letter: &'a Letter,
}

#[derive(Template)]
#[template(path = "mail/letter.html")]
struct Html<'a> {
    letter: &'a Letter,
    picture_id: &'a str,
    site_name: &'a str,
}

#[derive(Debug, thiserror::Error)]
pub enum ComposeError {
    #[error("a message has a bad address: {0}")]
    Address(#[from] lettre::address::AddressError),
    #[error("a message's template failed: {0}")]
    Template(#[from] askama::Error),
    #[error("a message has a bad content type: {0}")]
    ContentType(#[from] lettre::message::header::ContentTypeErr),
    #[error("a message could not be built: {0}")]
    Build(#[from] lettre::error::Error),
}

impl Letter {
    /// What stands before the headline's move, the move, and the rest.
    fn headline_parts(&self) -> [&str; 3] {
        let around =
            self.named_moves.iter().find_map(|played| Some((played, self.headline.split_once(played.as_str())?)));
        around.map_or([&self.headline, "", ""], |(played, (before, after))| [before, played, after])
    }

    /// The message as it goes over the wire: ASCII, with CRLF line ends.
    pub fn compose(&self, from: &Mailbox, site_name: &str) -> Result<Vec<u8>, ComposeError> {
        let domain = from.email.domain();
        let message_id = |id: &str| format!("<{id}@{domain}>");
        let header = |name, value: &str| HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned());
        let mut headers = Message::builder()
            .from(from.clone())
            .to(Mailbox::new(None, self.to.as_str().parse()?))
            .subject(&self.subject)
            .date_now()
            .message_id(Some(message_id(&self.id)))
            .raw_header(header("Auto-Submitted", if self.is_answer { "auto-replied" } else { "auto-generated" }))
            // Exchange sends its out-of-office replies regardless of Auto-Submitted.
            .raw_header(header("X-Auto-Response-Suppress", "OOF, AutoReply"));
        if let Some(choices) = &self.mail_choices {
            headers = headers
                .raw_header(header("List-Unsubscribe", &format!("<{}>", choices.link)))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
        }
        if let Some(address) = &self.reply_to {
            headers = headers.reply_to(Mailbox::new(from.name.clone(), address.as_str().parse()?));
        }
        let thread = Some(&self.thread).filter(|&thread| *thread != self.id);
        if let Some(thread) = thread {
            headers = headers.in_reply_to(message_id(thread));
        }
        let references: Vec<_> = thread.into_iter().chain(&self.reference).map(|id| message_id(id)).collect();
        if !references.is_empty() {
            headers = headers.references(references.join(" "));
        }

        let picture_id = format!("board.{}@{domain}", self.id.split('.').next().unwrap_or_default());
        let plain = Plain { letter: self }.render()?;
        let html = SinglePart::html(Html { letter: self, picture_id: &picture_id, site_name }.render()?);
        let body = MultiPart::alternative().singlepart(SinglePart::plain(plain));
        let body = match &self.board {
            Some(board) => {
                let png = ContentType::parse("image/png")?;
                let picture =
                    Attachment::new_inline_with_name(picture_id, "board.png".into()).body(board.png.clone(), png);
                body.multipart(MultiPart::related().singlepart(html).singlepart(picture))
            }
            None => body.singlepart(html),
        };
        let body = match &self.attached {
            Some(Attached { name, media_type, bytes }) => {
                let file = Attachment::new(name.clone()).body(bytes.clone(), ContentType::parse(media_type)?);
                MultiPart::mixed().multipart(body).singlepart(file)
            }
            None => body,
        };
        Ok(headers.multipart(body)?.formatted())
    }
}

/// Rewrites a name so that no mail client finds a link, an address or an encoded word in it. Anybody can type a name
/// and a stranger's address, and must not be able to send a link that way.
pub fn inert(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    let mut inert = String::new();
    for (index, &c) in characters.iter().enumerate() {
        let before = index.checked_sub(1).map(|index| characters[index]);
        let after = &characters[index + 1..];
        let is_in_a_word =
            before.is_some_and(|c| !c.is_whitespace()) && after.first().is_some_and(|c| !c.is_whitespace());
        let is_initial = matches!(after, [letter] | [letter, '.' | ' ', ..] if letter.is_alphabetic());
        match c {
            '.' | '。' | '．' | '｡' if is_in_a_word && !is_initial => inert.push_str("[.]"),
            ':' if is_in_a_word => inert.push_str("[:]"),
            '@' => inert.push_str("[at]"),
            '?' if before == Some('=') => inert.push_str(" ?"),
            _ => inert.push(c),
        }
    }
    inert
}

/// Shortens a name for the subject of a mail to a stranger, so that it has no room for a sentence or a phone number.
pub fn cut_short(name: &str) -> String {
    const MOST_COLUMNS: usize = 20;
    const MOST_DIGITS: usize = 4;
    let (mut columns, mut digits) = (0, 0);
    let fits = |c: &char| {
        columns += c.width().unwrap_or(1).max(1);
        digits += usize::from(c.is_numeric());
        columns <= MOST_COLUMNS && digits <= MOST_DIGITS
    };
    let start: String = name.chars().take_while(fits).collect();
    inert(start.trim_end()) + if start.len() < name.len() { "…" } else { "" }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::tests::seeded;

    proptest! {
        #![proptest_config(seeded(2048))]

        #[test]
        fn an_address_is_accepted_exactly_when_lettre_can_send_to_it(
            local in "[ab1.+'_(),;<\\\\ -]{0,5}|a{62,66}",
            label in "[b1-]{0,4}|b{62,65}",
        ) {
            let text = format!("{}@{label}.example", local.trim());
            prop_assert_eq!(Address::parse(&text).is_ok(), text.parse::<lettre::Address>().is_ok(), "{}", text);
        }
    }

    #[test]
    fn a_name_is_cut_before_it_can_say_much() {
        let cut = [
            "Ada Lovelace",
            "Your parcel is held at our depot",
            "Call 0900 555 0100",
            "您的包裹已被扣留请立即致电我们",
        ];
        assert_eq!(cut.map(cut_short), ["Ada Lovelace", "Your parcel is held…", "Call 0900…", "您的包裹已被扣留请立…"]);
    }

    #[test]
    fn links_in_names_are_made_inert_and_initials_are_left() {
        assert_eq!(inert("see https://x.example/a"), "see https[:]//x[.]example/a");
        assert_eq!(inert("bo@10.0.0.1"), "bo[at]10[.]0[.]0[.]1");
        assert_eq!(inert("=?utf-8?b?aGk=?="), "= ?utf-8?b?aGk= ?=");
        assert_eq!(inert("J.R.R. Smith Jr."), "J.R.R. Smith Jr.");
    }
}
