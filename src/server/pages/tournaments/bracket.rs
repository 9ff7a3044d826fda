//! A knock-out's bracket, in words and figures.

use super::table::figure;
use crate::domain::tournament::{KnockoutTie, Tournament, Verdict};
use crate::server::pages::shared::frame::Frame;

pub struct BracketRound {
    pub title: String,
    pub ties: Vec<[Slot; 2]>,
}

/// One of the two places of a tie.
#[derive(Default)]
pub struct Slot {
    /// The player's number, which is their seed. A place that nobody has is a bye, or has yet to be won.
    pub number: Option<usize>,
    pub name: String,
    /// Each game's number, with the mark for what it has brought this player.
    pub marks: Vec<(usize, String)>,
    pub points: String,
    pub class: &'static str,
}

pub fn rounds(frame: &Frame, tournament: &Tournament) -> Vec<BracketRound> {
    let cells = tournament.cells();
    let slot = |tie: &KnockoutTie, place: usize| {
        let Some(player) = tie.players[place] else {
            let name = if tie.verdict.winner().is_some() { frame.word("bracket-bye") } else { String::new() };
            return Slot { name, class: "vacant", ..Slot::default() };
        };
        let mark =
            |&game: &usize| (game + 1, tournament.mark(cells[player][tournament.pairings[game].round as usize - 1]));
        Slot {
            number: Some(player + 1),
            name: frame.say(&tournament.name_of(tournament.field[player])),
            marks: tie.games.iter().map(mark).collect(),
            points: if tie.games.is_empty() {
                String::new()
            } else {
                figure(tournament.shown_points(2 * tie.halves[place]))
            },
            class: match tie.verdict {
                Verdict::Open => "playing",
                Verdict::GoesOn(winner) if winner == player => "through",
                Verdict::GoesOn(_) | Verdict::NobodyGoesOn => "out",
            },
        }
    };
    let round = |ties: Vec<KnockoutTie>| BracketRound {
        title: frame.say(&KnockoutTie::name_of_round(ties.len())),
        ties: ties.iter().map(|tie| [0, 1].map(|place| slot(tie, place))).collect(),
    };
    tournament.bracket().into_iter().map(round).collect()
}
