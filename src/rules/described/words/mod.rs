//! A definition in words: how its pieces move, its rules, and what a position's players should know.

mod cautions;
mod pieces;
mod rules;
mod status;

use super::Game;
use super::board::{Man, Past};
use super::role::{Role, Roles};
use super::squares::{Cell, Cells};
use crate::rules::Side;
use crate::text::{Phrase, phrase};

fn sentences(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    let joined = all.into_iter().reduce(|first, rest| phrase!("joined-sentences", first = first, rest = rest));
    joined.unwrap_or(phrase!("as-written", text = ""))
}

fn list(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    let joined = all.into_iter().reduce(|first, rest| phrase!("pocket-more", first = first, rest = rest));
    joined.unwrap_or(phrase!("pocket-empty"))
}

/// Lists alternatives: "a, b or c".
fn either(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    let mut all: Vec<_> = all.into_iter().collect();
    match all.pop() {
        Some(last) if !all.is_empty() => phrase!("either", first = list(all), rest = last),
        last => list(last),
    }
}

/// Two opposite corners, if a region is a rectangle that is too large to be listed.
fn corners_of_block(region: Cells) -> Option<[Cell; 2]> {
    let (first, last) = (region.first()?, region.last()?);
    let is_inside = |cell: Cell| {
        (first.file()..=last.file()).contains(&cell.file()) && (first.rank()..=last.rank()).contains(&cell.rank())
    };
    (region.size() > 4 && Cells::ALL.filter(is_inside) == region).then_some([first, last])
}

impl Game {
    fn side_name(&self, side: Side) -> Phrase {
        phrase!(self.sides[side.index()])
    }

    /// A type's name, in the plural if `count` is more than one.
    fn role_name(&self, role: Role, count: usize) -> Phrase {
        if role == Role::ANY { phrase!("any-piece", count = count) } else { self.kind(role.into()).counted(count) }
    }

    /// The name of a type, or those of all the turned pieces that have it as their face. With `is_turned`, the name of
    /// its other face.
    pub(super) fn names_of_face(&self, role: Role, is_turned: bool) -> Phrase {
        if let Some(form) = self.rules.promoted_form(role).filter(|_| is_turned) {
            return self.kind(Man { role: form, past: Past::Turned(role) }).name();
        }
        let faces: Vec<_> = self.kinds.iter().filter(|(man, _)| man.role == role).collect();
        match faces.iter().all(|(_, kind)| kind.is_promoted) {
            true if !faces.is_empty() => either(faces.iter().map(|(_, kind)| kind.name())),
            _ => self.kind(role.into()).name(),
        }
    }

    /// Lists those of some types that are in play.
    fn role_names(&self, roles: Roles, count: usize) -> Phrase {
        list(self.in_play(roles).roles().map(|role| self.role_name(role, count)))
    }

    fn in_play(&self, roles: Roles) -> Roles {
        roles.roles().filter(|&role| role == Role::ANY || self.kinds.iter().any(|(man, _)| man.role == role)).collect()
    }

    /// Names a region by its ranks or its files if it is made of whole ones, and otherwise by its squares.
    pub(super) fn region_name(&self, region: Cells) -> Phrase {
        let (open, definition) = (self.rules.open, &self.rules.definition);
        let region = region & open;
        let written = |text: String| phrase!("as-written", text = text);
        let whole = |count: u8, line: fn(u8) -> Cells| {
            let touched: Vec<_> = (0..count).filter(|&index| region.meets(line(index))).collect();
            touched.iter().all(|&index| (line(index) & open & !region).is_empty()).then_some(touched)
        };
        match (whole(definition.ranks, Cells::rank), whole(definition.files, Cells::file)) {
            _ if region.is_empty() => phrase!("region-nowhere"),
            _ if region == open => phrase!("region-anywhere"),
            (Some(ranks), _) => {
                phrase!("region-ranks", ranks = either(ranks.iter().map(|rank| written((rank + 1).to_string()))))
            }
            (_, Some(files)) => {
                phrase!(
                    "region-files",
                    files = either(files.iter().map(|file| written(char::from(b'a' + file).into())))
                )
            }
            _ if let Some([from, to]) = corners_of_block(region) => {
                phrase!("region-block", from = self.square_name(from), to = self.square_name(to))
            }
            _ => either(region.cells().map(|cell| written(self.square_name(cell)))),
        }
    }

    /// Whether a side's pieces of a type may step twice from where they start, and from no other rank.
    fn steps_twice_from_start(&self, side: Side, role: Role) -> bool {
        let (pieces, region) = (self.start.of_role(side, role), self.rules.options().double_step_region[side.index()]);
        let ranks = pieces.cells().fold(Cells::NONE, |ranks, cell| ranks | Cells::rank(cell.rank()));
        (pieces & !region).is_empty() && (region & self.rules.open & !ranks).is_empty()
    }
}
