//! The words with which a shogi record ends. They speak of the side to move.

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

/// Each with KIF's word and CSA's. The first for a verdict is the one that is written.
const WORDS: [(Verdict, &str, &str); 17] = [
    (Loses(Reason::Resignation), "投了", "TORYO"),
    (Loses(Reason::Checkmate), "詰み", "TSUMI"),
    (Loses(Reason::Stalemate), "詰み", "TSUMI"),
    (Loses(Reason::Timeout), "切れ負け", "TIME_UP"),
    (Loses(Reason::Timeout), "時間切れ", "TIME_UP"),
    (Loses(Reason::PerpetualCheck), "反則負け", "ILLEGAL_MOVE"),
    (Wins(Reason::PerpetualCheck), "反則勝ち", "OUTE_SENNICHITE"),
    (Wins(Reason::Impasse), "入玉勝ち", "KACHI"),
    (Loses(Reason::Forfeit), "不戦敗", ""),
    (Wins(Reason::Forfeit), "不戦勝", ""),
    (Draws(Reason::Repetition), "千日手", "SENNICHITE"),
    (Draws(Reason::Impasse), "持将棋", "JISHOGI"),
    (Draws(Reason::MoveLimit), "持将棋", "MAX_MOVES"),
    (Draws(Reason::Agreement), "持将棋", "HIKIWAKE"),
    (Unfinished, "中断", "CHUDAN"),
    (Unfinished, "封じ手", "MATTA"),
    (Unfinished, "不詰", "FUZUMI"),
];

/// A word that has been read.
#[derive(Clone, Copy)]
pub struct LastWord(Verdict);

impl LastWord {
    pub fn in_kif(text: &str) -> Option<Self> {
        WORDS.iter().find(|(_, word, _)| text.starts_with(word)).map(|&(verdict, ..)| Self(verdict))
    }

    pub fn in_csa(text: &str) -> Option<Self> {
        WORDS.iter().find(|(.., word)| !text.is_empty() && text == *word).map(|&(verdict, ..)| Self(verdict))
    }

    /// What follows "まで107手", such as "で先手の勝ち".
    pub fn in_summary(text: &str, turn: Side) -> Option<Self> {
        let named = [("先手", Side::White), ("下手", Side::White), ("後手", Side::Black), ("上手", Side::Black)];
        let Some((_, side)) = named.into_iter().find(|(name, _)| text.contains(name)) else {
            return Self::in_kif(text.trim_start_matches('で'))
                .or(text.contains('詰').then_some(Self(Loses(Reason::Checkmate))));
        };
        let reasons = [("反則", Reason::PerpetualCheck), ("切れ", Reason::Timeout), ("入玉", Reason::Impasse)];
        let reason =
            reasons.into_iter().find(|(word, _)| text.contains(word)).map_or(Reason::Recorded, |(_, reason)| reason);
        let winner = if text.contains("勝ち") { side } else { text.contains("負け").then_some(!side)? };
        Some(Self(if winner == turn { Wins(reason) } else { Loses(reason) }))
    }

    pub fn foul(by: Side, turn: Side) -> Self {
        Self(if by == turn { Loses(Reason::PerpetualCheck) } else { Wins(Reason::PerpetualCheck) })
    }

    /// `plies` have been played, and it is `turn`'s move.
    pub fn apply(self, draft: &mut Draft<'_>, plies: usize, turn: Side) {
        let outcome = match self.0 {
            Loses(reason) => Outcome::win(!turn, reason),
            Wins(reason) => Outcome::win(turn, reason),
            Draws(reason) => Outcome::draw(reason),
            Unfinished => return,
        };
        // Perpetual check is the one foul that can be played here. Any other is a last move that is not legal.
        if outcome.reason == Reason::PerpetualCheck {
            draft.possible_foul = plies.checked_sub(1);
        }
        draft.ending.get_or_insert(Ending::Is(outcome));
    }
}

/// KIF has no word for some endings, such as resigning out of turn. The summary below it then has the winner.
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
        Wins(_) | Unfinished => "中断",
    };
    WORDS.iter().find(|(known, ..)| *known == verdict).map_or(usual, |(_, word, _)| word)
}
