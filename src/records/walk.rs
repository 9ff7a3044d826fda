//! Going through a record in reading order, with its variations.

use super::{Annotation, Record};
use crate::rules::tree::Movetext;
use crate::rules::{Move, MoveError, Ply, Position, Side};

/// A move with its place in the game.
pub struct NumberedMove<'a> {
    pub number: u32,
    pub side: Side,
    /// The move, or `None` for a null move.
    pub ply: Option<&'a Ply>,
}

/// Where one line of play has got to.
pub struct LineCursor {
    pub now: Box<dyn Position>,
    /// The position before the last move, from which an alternative to that move starts.
    before: Option<Box<dyn Position>>,
}

impl LineCursor {
    pub fn new(start: &dyn Position) -> Self {
        Self { now: start.without_past(), before: None }
    }

    pub fn play(&mut self, played: Move) -> Result<Ply, MoveError> {
        let mut next = self.now.without_past();
        let ply = next.play(played)?;
        self.before = Some(std::mem::replace(&mut self.now, next));
        Ok(ply)
    }

    /// Takes over the position after a move that was played elsewhere.
    pub fn follow(&mut self, next: &dyn Position) {
        self.before = Some(std::mem::replace(&mut self.now, next.without_past()));
    }

    /// Plays a null move. Returns `None` if the side to move is in check.
    pub fn pass(&mut self) -> Option<()> {
        let next = self.now.after_passing()?;
        self.before = Some(std::mem::replace(&mut self.now, next));
        Some(())
    }

    /// Returns a cursor from which to play an alternative to the last move, or `None` if no move has been played.
    pub fn branch(&self) -> Option<Self> {
        self.before.as_deref().map(Self::new)
    }
}

pub fn walk(record: &Record, mut visit: impl FnMut(Movetext<NumberedMove<'_>, &str>)) {
    let mut lines = vec![LineCursor::new(record.history.start())];
    let mut annotations = record.annotations.items.iter().peekable();
    let main_line = record.history.plies().iter().map(|ply| Some(ply.played));
    for (count, played) in [None].into_iter().chain(main_line).enumerate() {
        if played.is_some() {
            play(&mut lines, played, &mut visit);
        }
        while let Some((_, note)) = annotations.next_if(|(after, _)| *after <= count) {
            match note {
                Annotation::Comment(text) => visit(Movetext::Comment(text)),
                Annotation::Mark(mark) => visit(Movetext::Mark(*mark)),
                Annotation::Move(played) => play(&mut lines, *played, &mut visit),
                Annotation::Open => {
                    lines.extend(lines.last().and_then(LineCursor::branch));
                    visit(Movetext::Open);
                }
                Annotation::Close => {
                    lines.pop();
                    visit(Movetext::Close);
                }
            }
        }
    }
}

fn play(lines: &mut [LineCursor], played: Option<Move>, visit: &mut impl FnMut(Movetext<NumberedMove<'_>, &str>)) {
    let Some(line) = lines.last_mut() else { return };
    let number = line.now.move_number();
    let side = line.now.turn();
    // Every move was legal when the record was read.
    let ply = match played {
        Some(played) => line.play(played).ok(),
        None => line.pass().and(None),
    };
    visit(Movetext::Move(NumberedMove { number, side, ply: ply.as_ref() }));
}
