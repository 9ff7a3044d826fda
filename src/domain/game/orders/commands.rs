//! Orders in words, such as "resign". A command counts only if it is a whole clause.

use super::words::{after, clauses, is_wrapping, skip_spaces, split_clause, words};
use super::{Command, Offer};
use crate::rules::{Side, plain};
use crate::text::vocabulary;

/// Each command with the list of its words in the locales.
const COMMANDS: [(Command, &str); 19] = [
    (Command::Resign, "words-resign"),
    (Command::OfferDraw, "words-offer-draw"),
    (Command::Claim, "words-claim"),
    (Command::ClaimWin, "words-claim-win"),
    (Command::Answer(true, None), "words-accept"),
    (Command::Answer(false, None), "words-decline"),
    (Command::Answer(true, Some(Offer::Draw)), "words-accept-draw"),
    (Command::Answer(false, Some(Offer::Draw)), "words-decline-draw"),
    (Command::Answer(true, Some(Offer::Takeback)), "words-accept-takeback"),
    (Command::Answer(false, Some(Offer::Takeback)), "words-decline-takeback"),
    (Command::Answer(true, Some(Offer::Rematch)), "words-accept-rematch"),
    (Command::Answer(false, Some(Offer::Rematch)), "words-decline-rematch"),
    (Command::Takeback, "words-takeback"),
    (Command::Rematch, "words-rematch"),
    (Command::Board, "words-board"),
    (Command::Help, "words-help"),
    (Command::Stop, "words-unsubscribe"),
    (Command::Yes, "words-yes"),
    (Command::No, "words-no"),
];

impl Command {
    /// Returns the command's name in the locales and in the database, such as `accept-draw`.
    pub fn id(self) -> &'static str {
        let listed = COMMANDS.iter().find(|&&(command, _)| command == self);
        let unlisted = if self == Self::Prepare { "prepare" } else { "say" };
        listed.map_or(unlisted, |(_, list)| list.trim_start_matches("words-"))
    }

    pub fn from_id(id: &str) -> Option<Self> {
        COMMANDS
            .iter()
            .map(|&(command, _)| command)
            .chain([Self::Say, Self::Prepare])
            .find(|command| command.id() == id)
    }

    pub(super) fn changes_the_game(self) -> bool {
        !matches!(self, Self::Board | Self::Help | Self::Stop | Self::Say | Self::Yes | Self::No)
    }

    pub(super) fn goes_with_a_move(self) -> bool {
        matches!(self, Self::OfferDraw | Self::Claim)
    }

    /// Whether the command ends the game, or may end it.
    pub(super) fn is_final(self) -> bool {
        matches!(self, Self::Resign | Self::Claim | Self::ClaimWin | Self::Answer(true, _) | Self::Yes)
    }
}

fn whole(clause: &str) -> Option<Command> {
    // A sign or a picture is a word too: "resign 😜".
    if clause
        .contains(|c: char| !c.is_alphanumeric() && !is_wrapping(c) && plain(c).is_some_and(|c| !" -()".contains(c)))
    {
        return None;
    }
    let mut said = words(clause);
    said.retain(|word| !vocabulary("words-filler").contains(word));
    let said = said.join(" ");
    COMMANDS.iter().find(|(_, list)| vocabulary(list).contains(&said)).map(|&(command, _)| command)
}

/// The command that is a text's first clause, and the rest from its punctuation on.
pub fn leading(text: &str) -> Option<(Command, &str)> {
    // FIDE's sign for an offer on a score sheet.
    if let Some(rest) = text.strip_prefix("(=)") {
        return Some((Command::OfferDraw, rest));
    }
    let clause = split_clause(text).0;
    // "Yes 👍" is a command and then a picture.
    let words_end = clause.trim_end_matches(|c: char| !c.is_alphanumeric() && c != ')').len();
    Some((whole(&clause[..words_end])?, &text[words_end..]))
}

/// The winner of the result that a text starts with, and the rest.
pub fn result(text: &str) -> Option<(Option<Side>, &str)> {
    let is_part = |c| plain(c).is_some_and(|c| "012½/-: ".contains(c));
    let written = text[..text.len() - text.trim_start_matches(is_part).len()].trim_end();
    let score: String = written.chars().filter_map(plain).filter(|&c| c != ' ').collect();
    let winner = match score.replace(':', "-").as_str() {
        "1-0" => Some(Side::White),
        "0-1" => Some(Side::Black),
        "½-½" | "1/2-1/2" | "½" | "1/2" => None,
        _ => return None,
    };
    Some((winner, &text[written.len()..])).filter(|(_, rest)| !rest.starts_with(char::is_alphanumeric))
}

pub fn all_in(text: &str) -> impl Iterator<Item = Command> {
    clauses(text).filter_map(whole)
}

/// The message of a text that starts with "say:".
pub fn after_say(text: &str) -> Option<&str> {
    Some(skip_spaces(after(text, "words-say")?).strip_prefix([':', '：'])?.trim_start())
}
