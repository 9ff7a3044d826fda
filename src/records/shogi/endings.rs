//! The words with which a shogi record ends. They speak of the side to move.

use super::diagram::side_named;
use crate::records::bare;
use crate::records::draft::{Draft, Ending};
use crate::rules::{Outcome, Reason, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Loses(Reason),
    Wins(Reason),
    Draws(Reason),
    Unfinished,
}

use Verdict::*;

/// Each verdict with its word in KIF and in CSA. Where a verdict has several entries, the first is the one written.
const WORDS: [(Verdict, &str, &str); 21] = [
    (Loses(Reason::Resignation), "投了", "TORYO"),
    (Loses(Reason::Checkmate), "詰み", "TSUMI"),
    (Loses(Reason::Stalemate), "詰み", "TSUMI"),
    (Loses(Reason::Timeout), "切れ負け", "TIME_UP"),
    (Loses(Reason::Timeout), "時間切れ", "TIME_UP"),
    (Loses(Reason::PerpetualCheck), "反則負け", "ILLEGAL_MOVE"),
    (Wins(Reason::PerpetualCheck), "反則勝ち", "OUTE_SENNICHITE"),
    (Wins(Reason::PerpetualCheck), "反則手", ""),
    (Wins(Reason::Impasse), "入玉勝ち", "KACHI"),
    (Wins(Reason::Impasse), "宣言勝ち", ""),
    (Loses(Reason::Forfeit), "不戦敗", ""),
    (Loses(Reason::Forfeit), "接続切れ", ""),
    (Wins(Reason::Forfeit), "不戦勝", ""),
    (Draws(Reason::Repetition), "千日手", "SENNICHITE"),
    (Draws(Reason::Impasse), "持将棋", "JISHOGI"),
    (Draws(Reason::MoveLimit), "持将棋", "MAX_MOVES"),
    (Draws(Reason::Agreement), "持将棋", "HIKIWAKE"),
    (Draws(Reason::Agreement), "引き分け", ""),
    (Unfinished, "中断", "CHUDAN"),
    (Unfinished, "封じ手", "MATTA"),
    (Unfinished, "不詰", "FUZUMI"),
];

/// The English words of PSN, USI and the playing sites, in small letters and without spaces or signs.
const ENGLISH: [(Verdict, &[&str]); 8] = [
    (Loses(Reason::Resignation), &["resign", "resigns", "resignation"]),
    (Loses(Reason::Checkmate), &["checkmate", "mated"]),
    (Loses(Reason::Timeout), &["timeup", "timeout"]),
    (Loses(Reason::PerpetualCheck), &["illegalmove"]),
    (Loses(Reason::Forfeit), &["disconnect", "disconnection"]),
    (Draws(Reason::Repetition), &["repetition"]),
    (Draws(Reason::Impasse), &["impasse"]),
    (Unfinished, &["interrupt", "interrupted", "suspend", "suspended"]),
];

/// PGN's tag for a game that was lost by a foul.
pub const FOUL: (&str, &str) = ("Termination", "rules infraction");

/// The word that ends a record, once it has been read.
#[derive(Clone, Copy)]
pub struct LastWord(Verdict);

impl LastWord {
    /// Reads the KIF ending that a text starts with, which must be a whole word.
    pub fn in_kif(text: &str) -> Option<Self> {
        let is_first = |word: &str| text.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        let known = WORDS.iter().find(|(_, word, _)| is_first(word)).map(|&(verdict, ..)| Self(verdict));
        known.or_else(|| Self::in_letters(text[..text.floor_char_boundary(40)].split('(').next()?))
    }

    /// Reads the ending that 81Dojo gives as a comment, such as "時間切れにて終局". Either side can lose its
    /// connection at any time, so that names no loser.
    pub fn in_comment(comment: &str) -> Option<Self> {
        comment.strip_suffix("にて終局").and_then(Self::in_kif).filter(|word| word.0 != Loses(Reason::Forfeit))
    }

    /// Reads an ending in Latin letters: CSA's word, or an English one, in any case and with any signs.
    pub fn in_letters(text: &str) -> Option<Self> {
        let text = Some(bare(text)).filter(|text| !text.is_empty())?;
        let in_csa = WORDS.iter().find(|(.., word)| bare(word) == text).map(|&(verdict, ..)| verdict);
        in_csa.or_else(|| Some(ENGLISH.iter().find(|(_, words)| words.contains(&&*text))?.0)).map(Self)
    }

    /// Reads the ending from what follows "まで107手", such as "で先手の反則により後手の勝ち". The side that counts is
    /// the last one named before the verb.
    pub fn in_summary(text: &str, turn: Side) -> Option<Self> {
        let said = |(at, _)| {
            let verb = ["勝ち", "負け", "投了"].into_iter().find(|verb| text[at..].starts_with(verb))?;
            let side = text[..at].char_indices().rev().find_map(|(start, _)| side_named(&text[start..]))?.0;
            Some(if verb == "勝ち" { side } else { !side })
        };
        let Some(winner) = text.char_indices().find_map(said) else {
            let word = text.trim_start_matches(|c: char| c == 'で' || !c.is_alphabetic());
            let known = WORDS.iter().find(|(_, known, _)| word.starts_with(known)).map(|&(verdict, ..)| verdict);
            return known.or(text.contains('詰').then_some(Loses(Reason::Checkmate))).map(Self);
        };
        let reasons = [
            ("反則", Reason::PerpetualCheck),
            ("切れ", Reason::Timeout),
            ("入玉", Reason::Impasse),
            ("投了", Reason::Resignation),
        ];
        let reason = reasons.into_iter().find(|(word, _)| text.contains(word)).map(|(_, reason)| reason);
        Some(Self::win(winner, reason.unwrap_or(Reason::Recorded), turn))
    }

    pub fn win(winner: Side, reason: Reason, turn: Side) -> Self {
        Self(if winner == turn { Wins(reason) } else { Loses(reason) })
    }

    pub fn winner(self, turn: Side) -> Option<Side> {
        match self.0 {
            Wins(_) => Some(turn),
            Loses(_) => Some(!turn),
            Draws(_) | Unfinished => None,
        }
    }

    pub fn foul(by: Side, turn: Side) -> Self {
        Self::win(!by, Reason::PerpetualCheck, turn)
    }

    /// Records the ending in a draft that has `plies` moves, unless it has one.
    pub fn apply(self, draft: &mut Draft<'_>, plies: usize) {
        let (ending, reason) = match self.0 {
            Loses(reason) => (Ending::Loss(reason), reason),
            Wins(reason) => (Ending::Win(reason), reason),
            Draws(reason) => (Ending::Is(Outcome::draw(reason)), reason),
            Unfinished => return,
        };
        // Perpetual check is the only foul that our rules let a player commit, so it stands for every foul. Any other
        // foul is a last move that is not legal.
        if reason == Reason::PerpetualCheck {
            draft.possible_foul = plies.checked_sub(1);
            if draft.tag(FOUL.0).is_none() {
                draft.set(FOUL.0, FOUL.1);
            }
        }
        draft.ending.get_or_insert(ending);
    }
}

/// Returns KIF's word for an outcome. KIF has none for some endings, such as resigning out of turn. They get the
/// plainest word with the same winner.
pub fn kif_word(outcome: Outcome, turn: Side) -> &'static str {
    let verdict = match outcome.winner {
        Some(winner) if winner == turn => Wins(outcome.reason),
        Some(_) => Loses(outcome.reason),
        None if outcome.result().is_some() => Draws(outcome.reason),
        None => Unfinished,
    };
    let usual = match verdict {
        Loses(_) => "投了",
        Draws(_) => "持将棋",
        Wins(_) => "不戦勝",
        Unfinished => "中断",
    };
    WORDS.iter().find(|(known, ..)| *known == verdict).map_or(usual, |(_, word, _)| word)
}
