//! What the rest of this module takes for granted about a tournament, and so what is checked when one is read.

use super::{Act, Tournament};

impl Tournament {
    /// Returns the name of the first part that refers to an entrant, a player or a game that does not exist.
    pub fn unsound_part(&self) -> Option<&'static str> {
        let is_entrant = |id: usize| id < self.entrants.len();
        let is_player = |player: usize| player < self.field.len();
        let is_sound_act = |act: Act| match act {
            Act::Started | Act::Announced | Act::ClosingMoved(_) | Act::EndedEarly => true,
            Act::ChatSet(_) | Act::DeletionPlanned(_) => true,
            Act::Ruled { game, .. } | Act::GameDeleted(game) | Act::Reinstated(game) | Act::RulingUndone(game) => {
                game < self.pairings.len()
            }
            Act::Appointed(index) | Act::Dismissed(index) => index < self.officials.len(),
            Act::Swapped(one, other) => is_entrant(one) && is_entrant(other),
            Act::Substituted { former, substitute } => is_entrant(former) && is_entrant(substitute),
            Act::EnteredLate(id)
            | Act::Renamed(id)
            | Act::Amended(id)
            | Act::NewLink(id)
            | Act::Left(id)
            | Act::Withdrawn(id)
            | Act::Annulled(id)
            | Act::Absent(id)
            | Act::Returned(id)
            | Act::GivenBye(id)
            | Act::Restored(id)
            | Act::ByeUndone(id)
            | Act::Rerated { entrant: id, .. }
            | Act::Replayed(id) => is_entrant(id),
        };
        // No system has more rounds than a double round-robin of the most players.
        let is_round = |round: u32| (1..=2 * super::MAX_PLAYERS).contains(&(round as usize));
        let is_sound_pairing = |pairing: &super::Pairing| {
            let [white, black] = pairing.players;
            is_round(pairing.round)
                && white != black
                && pairing.players.into_iter().all(is_player)
                && pairing.ended.is_none_or(|(_, entrants)| entrants.into_iter().all(is_entrant))
        };
        let parts = [
            ("field", self.field.iter().copied().all(is_entrant)),
            ("pairing", self.pairings.iter().all(is_sound_pairing)),
            ("bye", self.byes.iter().all(|bye| is_round(bye.round) && is_player(bye.player))),
            ("stage", self.stages.iter().flatten().flatten().copied().all(is_player)),
            (
                "draft",
                self.draft.iter().flat_map(|it| it.games.as_flattened().iter().chain(&it.bye)).copied().all(is_player),
            ),
            (
                "appeal",
                self.appeals.iter().all(|appeal| {
                    is_entrant(appeal.from) && is_entrant(appeal.opponent) && appeal.game < self.pairings.len()
                }),
            ),
            ("log", self.log.iter().all(|entry| is_sound_act(entry.act))),
        ];
        parts.into_iter().find(|&(_, is_sound)| !is_sound).map(|(part, _)| part)
    }
}
