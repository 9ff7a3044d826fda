//! Conditional moves: "if you play that, I play this". A seat has lines only while its opponent is to move.

use super::{Decision, Game};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::{Move, Ply, Side};
use crate::text::{Phrase, excerpt, phrase};

pub const MAX_LINES: usize = 100;
pub const MAX_LINE_PLIES: usize = 60;

/// The opponent's move, the reply, and so on.
pub type ConditionalLine = Vec<Move>;

/// A change to a seat's conditional lines. The moves are text, as they were typed.
#[derive(Clone, Debug)]
pub enum Preparation {
    Replace(Vec<Vec<String>>),
    /// Adds a line, which replaces any lines that it continues.
    Add(Vec<String>),
    Remove(Vec<String>),
}

fn refused(why: Phrase) -> Refusal {
    Refusal::invalid("lines", why)
}

impl Game {
    pub(super) fn prepare(&mut self, side: Side, preparation: &Preparation) -> Decision {
        let mut lines = self.seat(side).lines.clone();
        match preparation {
            Preparation::Replace(typed) if typed.is_empty() => lines.clear(),
            _ if self.turn() == side => return Err(refused(phrase!("lines-on-own-turn"))),
            Preparation::Replace(typed) => {
                check_count(typed.len())?;
                lines =
                    (1..).zip(typed).map(|(number, line)| self.read_line(number, line)).collect::<Result<_, _>>()?;
            }
            Preparation::Add(typed) => {
                let new = self.read_line(lines.len() + 1, typed)?;
                if !lines.iter().any(|line| line.starts_with(&new)) {
                    lines.retain(|line| !new.starts_with(line));
                    lines.push(new);
                }
                check_count(lines.len())?;
            }
            Preparation::Remove(typed) => {
                lines.retain(|line| !line.iter().map(Move::to_string).eq(typed.iter().map(String::as_str)));
            }
        }
        self.check_agreement(&lines)?;
        self.seat_mut(side).lines = lines;
        Ok(Vec::new())
    }

    fn read_line(&self, number: usize, typed: &[String]) -> Result<ConditionalLine, Refusal> {
        if typed.len() > MAX_LINE_PLIES {
            let why = phrase!("line-too-long", number = number, count = typed.len(), most = MAX_LINE_PLIES);
            return Err(Code::TooLarge.because(why));
        }
        let mut position = self.history.position().without_past();
        let mut line = ConditionalLine::new();
        for (place, text) in (1_usize..).zip(typed) {
            let played = position.read_move(text).and_then(|found| position.play(found)).map_err(|error| {
                error.reworded(|why| {
                    phrase!("line-refused", number = number, place = place, text = excerpt(text), why = why)
                })
            })?;
            line.push(played.played);
        }
        if line.is_empty() || !line.len().is_multiple_of(2) {
            return Err(refused(phrase!("line-without-reply", number = number)));
        }
        Ok(line)
    }

    /// Checks that the lines branch only at the opponent's moves, so that no move has two different replies.
    fn check_agreement(&self, lines: &[ConditionalLine]) -> Result<(), Refusal> {
        for (second, later) in lines.iter().enumerate() {
            for (first, earlier) in lines[..second].iter().enumerate() {
                if let Some(place) = earlier.iter().zip(later).position(|(a, b)| a != b).filter(|place| place % 2 == 1)
                {
                    let asked = self.plies_of(&later[..place]).pop().map(|ply| ply.notation.to_string());
                    let asked = asked.unwrap_or_default();
                    return Err(refused(phrase!(
                        "lines-disagree",
                        first = first + 1,
                        second = second + 1,
                        asked = asked
                    )));
                }
            }
        }
        Ok(())
    }

    /// Returns a line's plies, with their notation, as played from the present position.
    pub fn plies_of(&self, line: &[Move]) -> Vec<Ply> {
        let mut position = self.history.position().without_past();
        line.iter().map_while(|&played| position.play(played).ok()).collect()
    }

    /// The reply that the side to move has prepared for the last move. Only the lines that go on from it are kept.
    pub(super) fn take_prepared_reply(&mut self) -> Option<Move> {
        let last = self.history.plies().last()?.played;
        let turn = self.turn();
        let lines = &mut self.seat_mut(turn).lines;
        lines.retain(|line| line.first() == Some(&last));
        let reply = *lines.first()?.get(1)?;
        *lines = lines.iter().filter_map(|line| line.get(2..)).filter(|rest| !rest.is_empty()).map(Vec::from).collect();
        Some(reply)
    }
}

fn check_count(count: usize) -> Result<(), Refusal> {
    if count > MAX_LINES {
        return Err(Code::TooLarge.because(phrase!("lines-too-many", count = count, most = MAX_LINES)));
    }
    Ok(())
}
