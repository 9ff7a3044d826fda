//! What a player asks for in the words of a mail. A move cannot be taken back, so any doubt is an error.

use crate::rules::{Move, MoveError, Position, chinese_move_length, plain};
use crate::text::{Phrase, excerpt, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Move(Move, Option<Command>),
    Command(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Resign,
    OfferDraw,
    Claim,
    /// Accepts or declines, whichever offer stands or the one that is named.
    Answer(bool, Option<Offer>),
    Takeback,
    Rematch,
    Board,
    Help,
    Stop,
    Say,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Takeback,
    Rematch,
}

/// What a person newly typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    pub lines: Vec<String>,
    /// Our own mail is in there somewhere, unmarked. So only a first line that is an order and no more can be trusted.
    pub has_unmarked_quote: bool,
}

const COMMANDS: [(Command, &str); 17] = [
    (Command::Resign, "resign|resigns|i resign|认输|認輸|我认输|我認輸|投降"),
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
    (Command::Say, "say:|留言:"),
];

/// After a move, these make it the subject of a sentence, or one choice of several.
const GOES_ON: &str = "or|is|isn't|was|wasn't|would|wouldn't|could|might|should|will|won't|does|doesn't|looks|seems|\
    sounds|loses|fails|not|no|vs|versus|if|unless|oder|ou|不|是|的|吗|嗎|呢|行|好不好|可以|会|會";
const HEDGES: &str = "maybe|perhaps|probably|possibly|unsure|not sure|i think|i guess|what do you think|kidding|joking|\
    还是|還是|或|也许|也許|可能|怎么样|怎麼樣|如何";
/// Before a line break, these make the next line the end of a sentence that is no order.
const TURNS: &str =
    "not|never|won't|don't|can't|cannot|shouldn't|wouldn't|or|if|maybe|perhaps|whether|should|不|别|別|或|还是|還是";
const RETRACTS: &str = "or|wait|meant|mean|actually|instead|sorry|rather|correction|oops|不对|不對|改|还是|還是|或";

/// The order, and the rest of the text as a message.
pub fn read(typed: &Typed, position: &dyn Position) -> Result<(Order, String), Phrase> {
    let first = typed.lines.iter().position(|line| !line.trim().is_empty()).ok_or(phrase!("reply-empty"))?;
    let lines = &typed.lines[first..if typed.has_unmarked_quote { first + 1 } else { typed.lines.len() }];
    if let Some(text) = after_say(&lines[0]).filter(|_| !typed.has_unmarked_quote) {
        return Ok((Order::Command(Command::Say), [&[text], &lines[1..]].concat().join("\n")));
    }
    let readings: Vec<_> = lines.iter().map(|line| Line::read(line, position)).collect();
    let counts = |(index, line): &(usize, &Line)| match &line.order {
        Some(Ok(_)) => line.rest.is_empty() || (*index == 0 && !typed.has_unmarked_quote),
        Some(Err(_)) => line.rest.is_empty(),
        None => false,
    };
    let found = readings.iter().enumerate().find(counts).or(readings.iter().enumerate().next());
    let (at, line) = found.ok_or(phrase!("reply-empty"))?;
    let mut order = line.order.clone().ok_or_else(|| phrase!("reply-no-order", text = excerpt(lines[0].trim())))??;

    let doubt = || phrase!("reply-doubt", text = excerpt(lines[at].trim()));
    let is_wrapped = at.checked_sub(1).is_some_and(|before| runs_on(&lines[before]));
    let is_continued =
        lines.get(at + 1).is_some_and(|next| starts_with_any(next, "or|is|isn't|was|would|或|还是|還是"));
    let is_hedged = starts_with_any(&line.rest, GOES_ON)
        || has_any(&line.rest, HEDGES)
        || names_another(&line.rest, order, position);
    if line.is_question || is_wrapped || is_continued || is_hedged || !counts(&(at, line)) {
        return Err(doubt());
    }

    let mut message = Vec::new();
    for (index, (other, text)) in readings.iter().zip(lines).enumerate() {
        match (other.order.as_ref().filter(|_| other.rest.is_empty() && !other.is_question), order) {
            _ if index == at => message.extend((!line.tail.is_empty()).then_some(line.tail.as_str())),
            (Some(Ok(Order::Command(next @ (Command::OfferDraw | Command::Claim)))), Order::Move(played, None)) => {
                order = Order::Move(played, Some(*next));
            }
            // A move would decline the offer anyway.
            (Some(Ok(next @ Order::Move(..))), Order::Command(Command::Answer(false, _))) => order = *next,
            (Some(Ok(Order::Move(played, None))), Order::Command(offer @ Command::OfferDraw)) => {
                order = Order::Move(*played, Some(offer))
            }
            (Some(Ok(next)), _) if *next != order => return Err(doubt()),
            (Some(Ok(_)), _) => {}
            _ if index > at && has_any(text, RETRACTS) && names_another(text, order, position) => return Err(doubt()),
            _ => message.push(text.as_str()),
        }
    }
    Ok((order, message.join("\n").trim().to_owned()))
}

/// One line, as far as it starts with an order.
struct Line {
    order: Option<Result<Order, Phrase>>,
    /// What follows, for the opponent to read.
    tail: String,
    /// The same, unless it has no words.
    rest: String,
    is_question: bool,
}

impl Line {
    fn read(text: &str, position: &dyn Position) -> Self {
        // Plain text shows bold as *e4*, and the mail itself shows moves in quotes.
        let text = text.trim().trim_start_matches(is_wrapping);
        if let Some(command) = command(text) {
            let is_question = text.contains(['?', '？']) && command != Command::OfferDraw;
            return Self {
                order: Some(Ok(Order::Command(command))),
                tail: String::new(),
                rest: String::new(),
                is_question,
            };
        }
        let Some((end, found)) = leading_move(text, position) else {
            return Self { order: None, tail: String::new(), rest: String::new(), is_question: false };
        };
        let tail = text[end..]
            .trim_start_matches(|c: char| c.is_whitespace() || is_wrapping(c) || ",;.-–—，。；、！".contains(c));
        let clause = tail.split([',', ';', '.', '!', '，', '。', '！']).next().unwrap_or_default();
        let with = command(clause).filter(|with| matches!(with, Command::OfferDraw | Command::Claim));
        let tail =
            if with.is_some() { tail[clause.len()..].trim_start_matches(|c: char| !c.is_alphanumeric()) } else { tail };
        let has_words = tail.contains(char::is_alphanumeric);
        // "!?" and "?!" are a player's marks, but a question mark alone asks.
        let marks = if has_words { &text[..end] } else { text };
        Self {
            order: Some(found.map(|played| Order::Move(played, with)).map_err(|error| error.why().clone())),
            tail: tail.to_owned(),
            rest: if has_words { tail.to_owned() } else { String::new() },
            is_question: with.is_none()
                && (marks.contains(['?', '？']) || tail.starts_with(['?', '？']))
                && !marks.contains('!'),
        }
    }
}

fn is_wrapping(c: char) -> bool {
    "*_\"'`“”‘’「」".contains(c)
}

/// In small ASCII letters where it can be, with single spaces between its words and no punctuation.
fn words(text: &str) -> String {
    let text: String = text.chars().filter_map(plain).map(|c| if c == '’' { '\'' } else { c }).collect();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'').map(|word| word.trim_matches('\''));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").to_lowercase()
}

fn command(text: &str) -> Option<Command> {
    let words = words(text);
    let said = words
        .split(' ')
        .filter(|word| !["a", "the", "and", "with", "please"].contains(word))
        .collect::<Vec<_>>()
        .join(" ");
    COMMANDS.iter().find(|(_, forms)| forms.split('|').any(|form| form == said)).map(|(command, _)| *command)
}

fn after_say(line: &str) -> Option<String> {
    let (word, text) = line.split_once([':', '：'])?;
    let form = format!("{}:", words(word));
    COMMANDS.iter().any(|(_, forms)| forms.split('|').any(|known| known == form)).then(|| text.trim_start().to_owned())
}

/// The longest start of a text that is written like a move, legal or not, and where it ends.
fn leading_move(text: &str, position: &dyn Position) -> Option<(usize, Result<Move, MoveError>)> {
    const LONGEST: usize = 24;
    let is_break = |c: char| c.is_whitespace() || is_wrapping(c) || ",;，。；、".contains(c);
    let breaks = text.char_indices().chain([(text.len(), ' ')]).take(LONGEST).filter(|&(_, c)| is_break(c));
    let ends: Vec<_> = chinese_move_length(text).into_iter().chain(breaks.map(|(end, _)| end)).collect();
    let readings = ends.into_iter().map(|end| (end, position.read_move(&text[..end])));
    readings.filter(|(_, found)| !matches!(found, Err(MoveError::Unreadable(_)))).max_by_key(|&(end, _)| end)
}

/// Whether a text names a legal move other than the order's.
fn names_another(text: &str, order: Order, position: &dyn Position) -> bool {
    let own = if let Order::Move(played, _) = order { Some(played) } else { None };
    let spaced = text.split(|c: char| c.is_whitespace() || is_wrapping(c) || ",;/()，。；、".contains(c));
    let chinese =
        text.char_indices().filter_map(|(start, _)| text[start..].get(..chinese_move_length(&text[start..])?));
    spaced.chain(chinese).any(|word| position.read_move(word).is_ok_and(|found| Some(found) != own))
}

/// Chinese has no spaces between its words.
fn spaced(form: &str) -> String {
    if form.is_ascii() { format!(" {form} ") } else { form.to_owned() }
}

fn has_any(text: &str, forms: &str) -> bool {
    let words = format!(" {} ", words(text));
    forms.split('|').any(|form| words.contains(&spaced(form)))
}

fn starts_with_any(text: &str, forms: &str) -> bool {
    let words = format!("{} ", words(text));
    forms.split('|').any(|form| words.starts_with(spaced(form).trim_start()))
}

/// Whether a line's sentence seems to go on in the next, because a mail program or its writer broke it there.
fn runs_on(line: &str) -> bool {
    const WRAPPED: usize = 60;
    let last_sentence = line.trim_end().rsplit(['.', '!', '?', ':', '。', '！', '？', '：']).next().unwrap_or_default();
    last_sentence.ends_with(char::is_alphanumeric) && (line.chars().count() >= WRAPPED || has_any(last_sentence, TURNS))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::played;

    /// Black's answer to the usual first move, as `order | message`, or the id of the error.
    fn understood(variant: &str, text: &str) -> String {
        let history = played(variant, None, if variant == "chess" { "e4" } else { "h2e2" });
        let typed =
            Typed { lines: text.lines().map(str::to_owned).collect(), has_unmarked_quote: text.contains("/g/") };
        match read(&typed, history.position()) {
            Ok((Order::Move(played, None), message)) => format!("{played} | {message}"),
            Ok((Order::Move(played, Some(with)), message)) => format!("{played} {with:?} | {message}"),
            Ok((Order::Command(command), message)) => format!("{command:?} | {message}"),
            Err(why) => why.id.to_owned(),
        }
    }

    #[test]
    fn a_move_or_a_command_is_found_among_the_words() {
        for (text, meant) in [
            ("\n e5 ", "e7e5 | "),
            ("*1... Nf6!?*", "g8f6 | "),
            ("e7 e5", "e7e5 | "),
            ("E5.", "e7e5 | "),
            ("Hi Ada,\n\nc5 :)\n\nBo", "c7c5 | Hi Ada,\n\n:)\n\nBo"),
            ("My move is\ne5", "e7e5 | My move is"),
            ("I'm not ill, just slow.\ne5", "e7e5 | I'm not ill, just slow."),
            ("e5 - how are the kids?", "e7e5 | how are the kids?"),
            ("e4 again?\nc5", "c7c5 | e4 again?"),
            ("e5, and I offer a draw. Deal?", "e7e5 OfferDraw | Deal?"),
            ("e5\nOffer draw", "e7e5 OfferDraw | "),
            ("decline\ne5", "e7e5 | "),
            ("I resign.\nWell played", "Resign | Well played"),
            ("Accept the draw", "Answer(true, Some(Draw)) | "),
            ("Say: e5 or c5?\nWe'll see", "Say | e5 or c5?\nWe'll see"),
            ("e5\nYour move\nresign\nhttp://localhost/g/abc", "e7e5 | "),
        ] {
            assert_eq!(understood("chess", text), meant, "{text:?}");
        }
        for (text, meant) in [
            ("馬８進７", "h9g7 | "),
            ("马8进7，该你了！", "h9g7 | 该你了！"),
            ("你好：\n马８进７。", "h9g7 | 你好："),
            ("H8+7 提和", "h9g7 OfferDraw | "),
            ("认输！", "Resign | "),
            ("不同意", "Answer(false, None) | "),
        ] {
            assert_eq!(understood("xiangqi", text), meant, "{text:?}");
        }
    }

    #[test]
    fn any_doubt_plays_nothing() {
        let wrapped = "You are making this so very hard for me that I am almost ready to\nresign";
        for text in [
            "e5 or c5?",
            "e5?",
            "e5 ?",
            "e5? Hmm",
            "e5, c5",
            "e5 is tempting",
            "e5, I think",
            "e5\nor\nc5",
            "e5\nc5",
            "e5\nNo wait, I meant c5",
            "resign?",
            "I won't\nresign",
            "resign\nis not a word I know",
            "resign\ne5",
            wrapped,
            "e5, offers a draw.\nhttp://localhost/g/abc",
        ] {
            assert_eq!(understood("chess", text), "reply-doubt", "{text:?}");
        }
        for text in ["I won't resign", "Should I play e5", "e5/c5", "Thanks\nresign\nhttp://localhost/g/abc"] {
            assert_eq!(understood("chess", text), "reply-no-order", "{text:?}");
        }
        for text in ["马8进7还是炮8平5？", "马8进7不好", "马8进7吗", "我不会\n认输"] {
            assert_eq!(understood("xiangqi", text), "reply-doubt", "{text:?}");
        }
        assert!(!understood("chess", "Ke3\ne5").contains('|'));
    }
}
