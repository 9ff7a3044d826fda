//! What the game page says.

use jiff::Timestamp;

use super::GamePage;
use crate::game::{Game, Viewer};
use crate::records::pgn;
use crate::rules::{History, Side};
use crate::service::MailState;
use crate::text::{Language, Phrase, phrase};

/// The name beside the board.
pub fn player(game: &Game, side: Side) -> Phrase {
    let (seat, side_name) = (game.seat(side), game.history.about().side_name(side));
    let player = seat
        .name
        .as_ref()
        .map_or(side_name.clone(), |name| phrase!("game-player", name = name.as_str(), side = side_name));
    if seat.joined { player } else { phrase!("game-player-invited", player = player) }
}

impl GamePage<'_> {
    fn name(&self, side: Side) -> Phrase {
        let name = self.game.seat(side).name.as_ref();
        name.map_or_else(
            || self.game.history.about().side_name(side),
            |name| phrase!("player-name", name = name.as_str()),
        )
    }

    /// "12... Nf6", in the reader's notation.
    pub(super) fn numbered(&self, history: &History, index: usize) -> String {
        history
            .plies()
            .get(index)
            .map(|ply| format!("{} {}", history.number(index), self.frame.notation(ply)))
            .unwrap_or_default()
    }

    fn last_move(&self) -> Option<String> {
        self.game.ply().checked_sub(1).map(|last| self.numbered(&self.game.history, last))
    }

    pub(super) fn title(&self) -> String {
        let (white, black) = (self.name(Side::White), self.name(Side::Black));
        self.frame.say(&phrase!("game-title", variant = self.game.history.about().name(), white = white, black = black))
    }

    pub(super) fn rules_title(&self) -> String {
        self.frame.say(&phrase!("game-rules", variant = self.game.history.about().name()))
    }

    pub(super) fn headline(&self) -> String {
        let (about, near) = (self.game.history.about(), self.table.visit.near_side());
        self.frame.say(&match (self.game.ending(), self.table.visit.viewer) {
            (Some(ending), _) => ending,
            (None, Viewer::Invitation) => {
                phrase!(
                    "game-invited",
                    opponent = self.name(!near),
                    variant = about.name(),
                    side = about.side_name(near)
                )
            }
            _ if self.is_own_turn() && self.table.partner.is_none() => phrase!("status-your-move"),
            _ => phrase!("status-their-move", side = self.name(self.game.turn())),
        })
    }

    /// The line under the headline.
    pub(super) fn subline(&self) -> String {
        let game = self.game;
        if !self.is_present() {
            let played = self.shown.plies().len().checked_sub(1).map(|last| self.numbered(self.shown, last));
            return self
                .frame
                .say(&played.map_or(phrase!("game-at-start"), |played| phrase!("game-after", played = played)));
        }
        let check = if self.is_own_turn() { phrase!("status-in-check") } else { phrase!("game-check") };
        let parts = [
            game.outcome().and_then(|outcome| outcome.result()).map(|result| phrase!("game-result", result = result)),
            Some(
                self.last_move()
                    .map_or(game.history.about().name(), |played| phrase!("status-last-move", played = played)),
            ),
            game.history.position().check().filter(|_| game.end.is_none()).map(|_| check),
        ];
        parts.iter().flatten().map(|part| self.frame.say(part)).collect::<Vec<_>>().join(" · ")
    }

    /// What calls for a decision, or for care.
    pub(super) fn notices(&self) -> Vec<String> {
        let game = self.game;
        let offer = |side| {
            if self.side() == Some(side) {
                phrase!("game-own-offer")
            } else {
                phrase!("draw-offered", opponent = self.name(side))
            }
        };
        let losing = if self.is_own_turn() { game.history.losing_repetitions() } else { Vec::new() };
        let warning = match &self.proposal {
            Some((chosen, _)) => losing.contains(chosen).then(|| phrase!("game-move-loses")),
            None => {
                let moves: Vec<_> = game.history.as_plies(losing).map(|ply| self.frame.notation(&ply)).collect();
                (!moves.is_empty()).then(|| phrase!("status-losing-moves", moves = moves.join(", ")))
            }
        };
        let claim = game
            .draw_claim()
            .filter(|_| self.is_own_turn())
            .map(|claim| phrase!("draw-claimable", reason = claim.reason().id()));
        [game.draw_offer.map(offer), claim, warning].iter().flatten().map(|notice| self.frame.say(notice)).collect()
    }

    /// Who said what with which move, newest first.
    pub(super) fn comments(&self) -> Vec<(String, &str)> {
        let said = |index| {
            let (text, history) = (self.game.comment(index, self.table.visit.viewer)?, &self.game.history);
            let who =
                phrase!("game-said", player = self.name(history.mover(index)), played = self.numbered(history, index));
            Some((self.frame.say(&who), text.as_str()))
        };
        (0..self.game.ply()).rev().filter_map(said).collect()
    }

    /// What the game's file says about the ply that is shown.
    pub(super) fn annotation(&self) -> Option<String> {
        let (ply, notation) = (self.shown.plies().len(), self.notation());
        // Later notes are the players' own messages, which have their own place.
        let is_imported = self.game.played_at.get(ply.saturating_sub(1)).is_none_or(Option::is_none) || ply == 0;
        is_imported.then(|| pgn::annotation(&self.record, ply, notation)).filter(|text| !text.is_empty())
    }

    /// Why this seat will not be told by mail, if it is not by its own choice.
    pub(super) fn mail_warning(&self) -> Option<String> {
        let mail = &self.seat.as_ref().filter(|_| self.game.end.is_none())?.mail;
        matches!(mail.state, MailState::NotSent | MailState::Refused | MailState::Stopped)
            .then(|| self.frame.say(&mail.detail))
    }

    /// The language that the creator chose for the invitation. Once the seat is taken, that setting is private.
    pub(super) fn opponents_language(&self) -> &Language {
        self.game.open_seat().and_then(|side| self.game.seat(side).language.as_ref()).unwrap_or(&self.frame.language)
    }

    /// After a move that no mail will report: a line for the opponent.
    pub(super) fn relay(&self) -> Option<String> {
        let seat = self.seat.as_ref().filter(|seat| self.game.turn() != seat.side && self.game.creator.is_some())?;
        if seat.mail.state != MailState::NotSent && self.game.reachable(!seat.side).is_some() {
            return None;
        }
        let (played, variant) = (self.last_move()?, self.game.history.about().name());
        Some(self.opponents_language().say(&match (self.game.ending(), &self.links.invitation) {
            (Some(ending), _) => {
                phrase!("relay-end", played = played, ending = ending, link = self.links.spectator.as_str())
            }
            (None, Some(link)) => phrase!("relay-invitation", played = played, variant = variant, link = link.as_str()),
            (None, None) => phrase!("relay-move", played = played, link = self.links.spectator.as_str()),
        }))
    }

    pub(super) fn invitation_text(&self, link: &str) -> String {
        self.opponents_language().say(&phrase!(
            "relay-plain-invitation",
            variant = self.game.history.about().name(),
            link = link
        ))
    }

    /// Each with the id of its label.
    pub(super) fn dates(&self) -> Vec<(&'static str, Timestamp)> {
        let last_move = self.game.played_at.last().copied().flatten();
        [("game-started", Some(self.game.created_at)), ("game-last-moved", last_move)]
            .into_iter()
            .filter_map(|(id, at)| Some((id, at?)))
            .collect()
    }

    /// The event, place and date of an imported game.
    pub(super) fn occasion(&self) -> Option<String> {
        let tags = ["Event", "Site", "Date"]
            .map(|name| self.record.notes.tag(name).filter(|value| !value.is_empty() && !value.starts_with('?')));
        let is_imported = self.game.played_at.first().is_some_and(Option::is_none);
        Some(tags.into_iter().flatten().collect::<Vec<_>>().join(" · ")).filter(|line| is_imported && !line.is_empty())
    }
}
