//! Signs that an order is not meant. No list can know them all, so these lean towards asking again.

use super::line::{ParsedLine, is_wrapping, words};
use super::{Command, Order};
use crate::rules::{Position, chinese_move_length};

/// Straight after a move, these make it the subject of a sentence.
const GOES_ON: &str =
    "isn't|wasn't|would|wouldn't|could|might|may|should|will|won't|doesn't|can|can't|not|no|came|felt|then";
const GOOD_WISHES: &str = "thanks|cheers|regards|greetings|congrats|yours|here's|let's|it's|that's|as|this";
const ALTERNATIVES: &str = "or|vs|versus|unless|oder|ou|或|还是|還是";
/// On the order's own line.
const HEDGES: &str = "maybe|perhaps|probably|possibly|unsure|not sure|i think|i guess|what do you think|hmm|\
    还是|還是|或|也许|也許|可能|怎么样|怎麼樣|如何|好像";
/// Anywhere.
const SECOND_THOUGHTS: &str = "kidding|joking|scratch that|never mind|let me think|don't play|do not play|will decide|\
    i'll decide|thinking about|thinking of|i meant|才怪|错了|錯了|等等|先别|先別|再想想|开玩笑|開玩笑";
/// With another move in the same line.
const CORRECTIONS: &str =
    "or|no|wait|mean|actually|instead|sorry|rather|correction|oops|不对|不對|改|应该|應該|还是|還是|或";
/// At the end of a line, these make the next the end of a sentence that is no order.
const UNFINISHED: &str = "not|never|won't|don't|can't|cannot|or|if|maybe|perhaps|should|would|will|might|to|i|you|than|\
    不|不会|不會|不想|不要|不能|别|別|或|或者|还是|還是";
/// Around a command that ends the game.
const DENIALS: &str = "no|not|never|won't|don't|please|you know|不|才怪|请|請";

/// The index of a line that casts doubt on the order in the line `at`.
pub fn cause(lines: &[ParsedLine<'_>], at: usize, order: Order, position: &dyn Position) -> Option<usize> {
    let is_final = matches!(order, Order::Command(Command::Resign | Command::Claim | Command::Answer(true, _)));
    let casts_doubt = |&index: &usize| {
        let line = &lines[index];
        let said = if index == at { line.tail } else { line.text };
        let is_near = match index {
            _ if index == at => is_hedged(line) || names_another(said, order, position),
            _ if index + 1 == at => runs_on(said),
            _ if index == at + 1 => {
                starts_with_any(said, ALTERNATIVES)
                    || said.starts_with(char::is_lowercase) && starts_with_any(said, "is|isn't|was|would")
            }
            _ => false,
        };
        let is_correction = index > at && has_any(said, CORRECTIONS) && names_another(said, order, position);
        let is_denial = has_any(said, DENIALS) || said.contains(";)") || (index < at && said.contains(['?', '？']));
        is_near || is_correction || has_any(said, SECOND_THOUGHTS) || (is_final && is_denial)
    };
    (0..lines.len()).find(casts_doubt)
}

pub fn is_greeting(line: &str) -> bool {
    line.is_empty() || (line.ends_with([',', '，', '!', '！', '：']) && line.chars().count() <= 24)
}

fn is_hedged(line: &ParsedLine<'_>) -> bool {
    let tail = line.tail;
    let said = words(line.tail);
    let first_word = said.split(' ').next().unwrap_or_default();
    let is_verb = tail.starts_with(char::is_lowercase) && (first_word.ends_with('s') || first_word.ends_with("ed"));
    let is_subject =
        !line.is_set_off && (starts_with_any(tail, GOES_ON) || is_verb && !starts_with_any(tail, GOOD_WISHES));
    // "e5, right?" asks about the move, and "e5, how are you?" does not.
    let asks = tail.ends_with(['?', '？']) && !said.contains(' ') && (said.is_ascii() || said.chars().count() <= 3);
    let offers_draw =
        matches!(line.order, Some(Ok(Order::Move(_, Some(Command::OfferDraw)) | Order::Command(Command::OfferDraw))));
    line.is_question
        || line.is_joined
        || is_subject
        || (asks && !offers_draw)
        || starts_with_any(tail, ALTERNATIVES)
        || has_any(tail, HEDGES)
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
    let words = format!(" {}", words(line));
    let is_unfinished = UNFINISHED.split('|').any(|form| words.ends_with(spaced(form).trim_end()));
    let is_supposing = !line.ends_with(['.', '!', '。', '！']) && starts_with_any(line, "if|如果|要是");
    is_supposing || line.ends_with(char::is_alphanumeric) && (is_unfinished || line.chars().count() >= WRAPPED)
}
