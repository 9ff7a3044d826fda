//! The legal moves.

use super::board::{Board, Origin, Step};
use super::geometry::{Cell, Cells, attacks, between, ray};
use super::role::Role;

impl Board {
    /// Visits the legal moves in groups: an origin, its targets, and whether the piece promotes there.
    pub fn for_each_group(&self, with_drops: bool, mut visit: impl FnMut(Origin, Cells, bool)) {
        let (side, occupied, zone) = (self.turn(), self.occupied(), self.zone(self.turn()));
        let open = self.cells() & !self.of_side(side);
        let (king, checkers, pinned) = (self.king(side), self.checkers(side), self.pinned());
        // Where a piece other than the king may go.
        let allowed = match king.zip(checkers.into_iter().next()) {
            None => open,
            Some((king, checker)) if checkers.size() == 1 => between(king, checker) | checkers,
            Some(_) => Cells::NONE,
        };
        for (from, role) in self.pieces(side) {
            let reach = attacks(side, role, from, occupied);
            let targets = match king {
                _ if role == Role::King => {
                    let vacated = occupied & !Cells::only(from);
                    let safe = (reach & open).filter(|&to| self.attackers(!side, to, vacated).is_empty());
                    safe.fold(Cells::NONE, |all, to| all | Cells::only(to))
                }
                Some(king) if pinned.has(from) => reach & allowed & ray(king, from),
                _ => reach & allowed,
            };
            if role.promoted().is_some() {
                visit(Origin::Board(from), if zone.has(from) { targets } else { targets & zone }, true);
            }
            visit(Origin::Board(from), targets & self.alive(role), false);
        }
        for (role, _) in self.hand(side).filter(|_| with_drops) {
            let targets = allowed & !occupied & self.alive(role);
            visit(Origin::Hand(role), if role == Role::Pawn { self.pawn_drops(targets) } else { targets }, false);
        }
    }

    /// Returns the cells from which a piece of this role, of the side to move, could still move.
    pub(super) fn alive(&self, role: Role) -> Cells {
        match role.dead_ranks() {
            0 => !Cells::NONE,
            count => !self.far_ranks(self.turn(), count),
        }
    }

    fn pinned(&self) -> Cells {
        let side = self.turn();
        let Some(king) = self.king(side) else { return Cells::NONE };
        let aiming = |role| attacks(side, role, king, Cells::NONE) & self.moving_like(!side, role);
        (aiming(Role::Lance) | aiming(Role::Bishop) | aiming(Role::Rook))
            .map(|slider| between(king, slider) & self.occupied())
            .filter(|screens| screens.size() == 1)
            .fold(Cells::NONE, |all, screen| all | screen)
    }

    /// The files on which the side to move has an unpromoted pawn.
    pub(super) fn pawn_files(&self) -> Cells {
        self.moving_like(self.turn(), Role::Pawn).fold(Cells::NONE, |files, pawn| files | Cells::file_of(pawn))
    }

    fn pawn_drops(&self, targets: Cells) -> Cells {
        let (side, targets) = (self.turn(), targets & !self.pawn_files());
        let checking = self.king(!side).map_or(Cells::NONE, |king| attacks(!side, Role::Pawn, king, Cells::NONE));
        let mates = |&to: &Cell| self.after(Step { from: Origin::Hand(Role::Pawn), to, promotes: false }).perft(1) == 0;
        (targets & checking).find(mates).map_or(targets, |mate| targets & !Cells::only(mate))
    }

    pub fn legal_moves(&self) -> Vec<Step> {
        let mut moves = Vec::with_capacity(128);
        self.for_each_group(true, |from, targets, promotes| {
            moves.extend(targets.map(|to| Step { from, to, promotes }))
        });
        moves
    }

    pub fn is_legal(&self, step: Step) -> bool {
        let (side, Some(role)) = (self.turn(), self.mover(step)) else { return false };
        let targets = match step.from {
            Origin::Board(from) if !self.of_side(side).has(from) => return false,
            Origin::Board(from) => attacks(side, role, from, self.occupied()) & !self.of_side(side),
            Origin::Hand(_) if self.in_hand(side, role) == 0 => return false,
            Origin::Hand(Role::Pawn) => self.pawn_drops(Cells::only(step.to) & !self.occupied()),
            Origin::Hand(_) => !self.occupied(),
        };
        let may_arrive = if step.promotes { self.may_promote(step) } else { self.alive(role).has(step.to) };
        may_arrive && (targets & self.cells()).has(step.to) && self.after(step).checkers(side).is_empty()
    }

    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut count = 0;
        self.for_each_group(true, |from, targets, promotes| {
            count += match depth {
                1 => targets.size() as u64,
                _ => targets.map(|to| self.after(Step { from, to, promotes }).perft(depth - 1)).sum(),
            };
        });
        count
    }

    /// The mover's pieces of one role that attack a cell, pinned or not.
    pub(super) fn reaching(&self, role: Role, to: Cell) -> Vec<Cell> {
        self.attackers(self.turn(), to, self.occupied()).filter(|&from| self.role_at(from) == Some(role)).collect()
    }

    /// Whether the piece could promote with this move.
    pub(super) fn may_promote(&self, step: Step) -> bool {
        let Origin::Board(from) = step.from else { return false };
        let zone = self.zone(self.turn());
        self.role_at(from).and_then(Role::promoted).is_some() && (zone.has(from) || zone.has(step.to))
    }
}
