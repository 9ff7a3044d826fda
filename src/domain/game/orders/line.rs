//! One line of a reply, as far as it starts with an order.

use super::{Command, Offer, Order};
use crate::rules::{Move, MoveError, Position, chinese_move_length, plain};
use crate::text::Phrase;

const COMMANDS: [(Command, &str); 16] = [
    (Command::Resign, "resign|resigns|i resign|认输|認輸|我认输|我認輸|我认输了|我認輸了|投降"),
    (Command::OfferDraw, "offer draw|draw offer|i offer draw|提和|求和|提议和棋|提議和棋"),
    (
        Command::Claim,
        "claim|claim draw|i claim draw|claim win|claim game|要求和棋|要求判和|要求判胜|要求判勝|判和|判胜|判勝",
    ),
    (Command::Answer(true, None), "accept|accepted|i accept|同意|接受|我同意|我接受"),
    (Command::Answer(false, None), "decline|declined|i decline|拒绝|拒絕|不同意"),
    (Command::Answer(true, Some(Offer::Draw)), "accept draw|i accept draw|draw accepted|同意和棋|接受和棋"),
    (Command::Answer(false, Some(Offer::Draw)), "decline draw|i decline draw|draw declined|拒绝和棋|拒絕和棋"),
    (Command::Answer(true, Some(Offer::Takeback)), "accept takeback|同意悔棋"),
    (Command::Answer(false, Some(Offer::Takeback)), "decline takeback|拒绝悔棋|拒絕悔棋"),
    (Command::Answer(true, Some(Offer::Rematch)), "accept rematch"),
    (Command::Answer(false, Some(Offer::Rematch)), "decline rematch"),
    (Command::Takeback, "takeback|take back|悔棋"),
    (Command::Rematch, "rematch|再来一局|再來一局|再下一局"),
    (Command::Board, "board|棋盘|棋盤|局面"),
    (Command::Help, "help|帮助|幫助|说明|說明"),
    (Command::Stop, "unsubscribe|退订|退訂"),
];

const LEAD_INS: [&str; 9] =
    ["my move is ", "my move:", "move:", "i play ", "i'll play ", "我走：", "我走", "我下：", "我下"];

const STOPS: [char; 9] = [',', ';', '.', '!', '，', '。', '；', '！', '、'];

pub struct ParsedLine<'a> {
    pub text: &'a str,
    pub order: Option<Result<Order, Phrase>>,
    /// What follows the order, for the opponent to read.
    pub tail: &'a str,
    /// Punctuation stands between the order and the tail.
    pub is_set_off: bool,
    /// Not even a space does.
    pub is_joined: bool,
    pub is_question: bool,
}

impl<'a> ParsedLine<'a> {
    pub fn read(text: &'a str, position: &dyn Position) -> Self {
        let text = text.trim();
        let none = Self { text, order: None, tail: "", is_set_off: true, is_joined: false, is_question: false };
        let after_lead_in =
            |lead: &&str| text.split_at_checked(lead.len()).filter(|(start, _)| start.eq_ignore_ascii_case(lead));
        // Plain text shows bold as *e4*, and the mail itself shows moves in quotes.
        let own = LEAD_INS
            .iter()
            .find_map(after_lead_in)
            .map_or(text, |(_, rest)| rest)
            .trim_start_matches(|c| c == ' ' || is_wrapping(c));
        if let Some((command, tail)) = leading_command(own) {
            let is_question = own[..own.len() - tail.len()].contains(['?', '？']) && command != Command::OfferDraw;
            // A move would decline the offer anyway.
            let is_move_next = matches!(command, Command::Answer(false, _)) && leading_move(tail, position).is_some();
            return match is_move_next.then(|| Self::read(tail, position)) {
                Some(then) => Self { text, ..then },
                _ => Self { order: Some(Ok(Order::Command(command))), tail, is_question, ..none },
            };
        }
        let Some((end, found)) = leading_move(own, position) else { return none };
        let tail = own[end..].trim_start_matches(|c: char| {
            c.is_whitespace() || is_wrapping(c) || STOPS.contains(&c) || "-–—".contains(c)
        });
        let head = &own[..own.len() - tail.len()];
        let with = leading_command(tail).filter(|(with, _)| matches!(with, Command::OfferDraw | Command::Claim));
        Self {
            order: Some(
                found
                    .map(|played| Order::Move(played, with.map(|(with, _)| with)))
                    .map_err(|error| error.why().clone()),
            ),
            tail: with.map_or(tail, |(_, rest)| rest),
            is_set_off: with.is_some() || head.trim_end().ends_with(|c| STOPS.contains(&c) || "-–—".contains(c)),
            is_joined: with.is_none() && head.len() == end && tail.starts_with(char::is_alphanumeric),
            // "!?" and "?!" are a player's marks, but a question mark alone asks.
            is_question: (head.contains(['?', '？']) || tail.starts_with(['?', '？'])) && !head.contains('!'),
            text,
        }
    }

    /// Whether no words follow the order.
    pub fn is_alone(&self) -> bool {
        !self.tail.contains(char::is_alphanumeric)
    }
}

pub fn is_wrapping(c: char) -> bool {
    "*_\"'`“”‘’「」".contains(c)
}

/// In small ASCII letters where it can be, with single spaces between its words and no punctuation.
pub fn words(text: &str) -> String {
    let text: String = text.chars().filter_map(plain).map(|c| if c == '’' { '\'' } else { c }).collect();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'').map(|word| word.trim_matches('\''));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The command that is a text's first clause, and what follows it.
fn leading_command(text: &str) -> Option<(Command, &str)> {
    let (clause, rest) = text.split_once(STOPS).unwrap_or((text, ""));
    let words = words(clause);
    let said =
        words.split(' ').filter(|word| !["a", "the", "and", "with"].contains(word)).collect::<Vec<_>>().join(" ");
    let (command, _) = COMMANDS.iter().find(|(_, forms)| forms.split('|').any(|form| form == said))?;
    Some((*command, rest.trim_start_matches(|c| c == ' ' || STOPS.contains(&c))))
}

pub fn after_say(line: &str) -> Option<&str> {
    let (word, text) = line.split_once([':', '：'])?;
    ["say", "留言"].contains(&words(word).as_str()).then(|| text.trim_start())
}

/// The longest start of a text that is written like a move, legal or not, and where it ends.
fn leading_move(text: &str, position: &dyn Position) -> Option<(usize, Result<Move, MoveError>)> {
    const LONGEST: usize = 24;
    let is_emoji = |c| c >= '\u{1f000}' || c == '☺';
    let is_break = |c: char| c.is_whitespace() || is_wrapping(c) || ",;，。；、".contains(c) || is_emoji(c);
    let breaks = text.char_indices().chain([(text.len(), ' ')]).take(LONGEST).filter(|&(_, c)| is_break(c));
    let ends: Vec<_> = chinese_move_length(text).into_iter().chain(breaks.map(|(end, _)| end)).collect();
    let readings = ends.into_iter().map(|end| (end, position.read_move(&text[..end])));
    readings.filter(|(_, found)| !matches!(found, Err(MoveError::Unreadable(_)))).max_by_key(|&(end, _)| end)
}
