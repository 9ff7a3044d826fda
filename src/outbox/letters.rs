//! What each kind of mail says. It is worded when it is sent, so it shows the game as it stands.

use uuid::Uuid;

use crate::game::{Address, Game, Name, Notifications, Role, Viewer};
use crate::mail::{Board, Button, Letter, Quote, inert};
use crate::picture::Scene;
use crate::refusal::Refusal;
use crate::rules::Side;
use crate::service::{MailKind, Service};
use crate::store::OutboxRow;
use crate::text::{Phrase, phrase};
use crate::token::MailGrant;

const RECENT_PLIES: usize = 6;

/// A mail that is still worth sending.
pub struct Notice<'a> {
    pub game: &'a Game,
    pub side: Side,
    pub kind: MailKind,
    pub to: Address,
    pub is_confirmed: bool,
    id: Uuid,
}

impl<'a> Notice<'a> {
    /// `None` if the player has answered already, or no longer wants it.
    pub fn new(mail: &OutboxRow, game: &'a Game) -> Option<Self> {
        let (side, kind) = (Side::from_id(&mail.side)?, MailKind::from_id(&mail.kind)?);
        let to = Address::stored(mail.address.clone());
        let is_confirmed = match kind {
            MailKind::AddressChanged => mail.was_confirmed,
            _ => game.reachable(side).filter(|mailbox| mailbox.address == to)?.confirmed,
        };
        let is_news = match kind {
            MailKind::Turn => game.is_turn_of(side) && mail.ply == game.ply() as i64,
            MailKind::DrawOffer => game.draw_offer == Some(!side),
            MailKind::Invitation => !game.seat(side).joined && game.end.is_none(),
            MailKind::InvitationFailed => {
                game.open_seat() == Some(!side) && game.seat(!side).mailbox.as_ref()?.failure.is_some()
            }
            MailKind::Link | MailKind::End | MailKind::AddressChanged => true,
        };
        is_news.then_some(Self { game, side, kind, to, is_confirmed, id: mail.id.parse().ok()? })
    }

    pub fn is_for_digest(&self) -> bool {
        let is_about_play = matches!(self.kind, MailKind::Turn | MailKind::DrawOffer | MailKind::End);
        is_about_play && self.game.seat(self.side).notifications == Notifications::Digest
    }

    pub async fn letter(&self, service: &Service) -> Result<Letter, Refusal> {
        let (game, side) = (self.game, self.side);
        let language = game.seat(side).language();
        // An address that has lost the seat learns nothing more of the game.
        let mailbox = game.seat(side).mailbox.as_ref().filter(|_| self.kind != MailKind::AddressChanged);
        let thread = mailbox.and_then(|mailbox| mailbox.thread.as_ref());
        let mut letter = Letter {
            id: self.id,
            thread: thread.map_or(self.id, |thread| thread.first_mail),
            to: self.to.clone(),
            subject: language.say(&self.subject(thread.map_or(&game.seat(!side).name, |thread| &thread.opponent))),
            headline: language.say(&self.headline()),
            paragraphs: self.paragraphs().iter().map(|paragraph| language.say(paragraph)).collect(),
            quote: None,
            board: None,
            button: None,
            mail_choices: service.links.mail_choices(MailGrant { game: game.id, side, inbox: self.to.key() }),
            language,
        };
        if let Some(grant) = mailbox.and(game.grant(Role::Mailed(side))) {
            let say = |phrase| letter.language.say(&phrase);
            let scene = Scene::new(&game.history, side);
            let about = game.history.about();
            letter.quote = self.comment().filter(|_| self.is_confirmed).map(|text| Quote {
                introduction: say(phrase!("mail-comment", opponent = self.opponent())),
                text: text.to_owned(),
            });
            letter.board = Some(Board {
                diagram: scene.text(),
                legend: say(phrase!("mail-legend", first = about.side_name(Side::White))),
                description: say(phrase!(
                    "board-description",
                    side = about.side_name(side),
                    fen = game.history.position().fen()
                )),
                recent_moves: self.recent_moves().map(say),
                png: service.png(scene).await?,
            });
            let label = if game.is_turn_of(side) { phrase!("mail-button-move") } else { phrase!("mail-button-open") };
            letter.button = Some(Button { label: say(label), link: service.links.game(grant) });
        }
        Ok(letter)
    }

    fn opponent(&self) -> Phrase {
        match &self.game.seat(!self.side).name {
            Some(name) => phrase!("player-name", name = inert(name.as_str())),
            None => phrase!("mail-unnamed", side = self.game.history.about().side_name(!self.side)),
        }
    }

    fn subject(&self, opponent: &Option<Name>) -> Phrase {
        // Some clients thread by subject alone, so two games with one friend need two subjects.
        let (variant, tag) = (self.game.history.about().name(), self.game.tag());
        match opponent {
            Some(name) => phrase!("mail-subject", variant = variant, opponent = inert(name.as_str()), tag = tag),
            None => phrase!("mail-subject-unnamed", variant = variant, tag = tag),
        }
    }

    fn headline(&self) -> Phrase {
        let (about, opponent) = (self.game.history.about(), self.opponent());
        match (self.kind, self.game.ending()) {
            (MailKind::Link, _) => phrase!("mail-link", variant = about.name()),
            (MailKind::Invitation, _) => phrase!("mail-invitation", opponent = opponent, variant = about.name()),
            (MailKind::DrawOffer, _) => phrase!("draw-offered", opponent = opponent),
            (MailKind::AddressChanged, _) => phrase!("mail-address-changed"),
            (MailKind::InvitationFailed, _) => phrase!("mail-invitation-failed"),
            (MailKind::End, Some(ending)) => ending,
            (MailKind::Turn | MailKind::End, _) => {
                phrase!("mail-turn", opponent = opponent, played = self.last_move().unwrap_or_default())
            }
        }
    }

    fn paragraphs(&self) -> Vec<Phrase> {
        let (game, side, about) = (self.game, self.side, self.game.history.about());
        if self.kind == MailKind::AddressChanged {
            return vec![phrase!("mail-address-changed-detail")];
        }
        let (is_turn, is_first) = (game.is_turn_of(side), matches!(self.kind, MailKind::Link | MailKind::Invitation));
        let failure = game.seat(!side).mailbox.as_ref().and_then(|mailbox| mailbox.failure.as_ref());
        let status = match game.ending() {
            Some(ending) => ending,
            None if is_turn => phrase!("status-your-move"),
            None => phrase!("status-their-move", side = about.side_name(!side)),
        };
        let paragraphs = [
            failure
                .filter(|_| self.kind == MailKind::InvitationFailed)
                .map(|_| phrase!("mail-invitation-failed-detail")),
            (!matches!(self.kind, MailKind::Turn | MailKind::End))
                .then(|| phrase!("mail-status", side = about.side_name(side), status = status)),
            (self.kind == MailKind::End)
                .then(|| phrase!("mail-end", side = about.side_name(side), opponent = self.opponent())),
            self.last_move()
                .filter(|_| self.kind != MailKind::Turn)
                .map(|played| phrase!("status-last-move", played = played)),
            game.history.position().check().filter(|_| is_turn).map(|_| phrase!("status-in-check")),
            (game.draw_offer == Some(!side) && self.kind != MailKind::DrawOffer)
                .then(|| phrase!("draw-offered", opponent = self.opponent())),
            game.draw_claim().filter(|_| is_turn).map(|claim| phrase!("draw-claimable", reason = claim.reason().id())),
            (self.comment().is_some() && !self.is_confirmed).then(|| phrase!("mail-comment-waits")),
            (self.kind == MailKind::Invitation).then(|| about.rules()),
            is_first.then(|| phrase!("mail-how-it-works")),
        ];
        let remarks = if is_turn && !is_first { game.history.remarks() } else { Vec::new() };
        paragraphs.into_iter().flatten().chain(remarks).collect()
    }

    fn last_move(&self) -> Option<String> {
        self.game
            .ply()
            .checked_sub(1)
            .map(|last| format!("{} {}", self.game.history.number(last), self.notation(last, true)))
    }

    /// Readers of Chinese get Xiangqi moves in Chinese, with WXF beside it if `in_full`.
    fn notation(&self, index: usize, in_full: bool) -> String {
        let (ply, language) = (&self.game.history.plies()[index], self.game.seat(self.side).language());
        match ply.chinese.as_deref().filter(|_| language.is_chinese()).map(|chinese| language.in_own_script(chinese)) {
            Some(chinese) if in_full => format!("{chinese} ({})", ply.notation),
            chinese => chinese.unwrap_or_else(|| ply.notation.to_string()),
        }
    }

    /// What the opponent said with the move that this mail is about.
    fn comment(&self) -> Option<&str> {
        let last = self.game.ply().checked_sub(1).filter(|&last| self.game.history.mover(last) != self.side)?;
        let said = self.game.comment(last, Viewer::Player(self.side))?;
        matches!(self.kind, MailKind::Turn | MailKind::End).then_some(said.as_str())
    }

    fn recent_moves(&self) -> Option<Phrase> {
        let history = &self.game.history;
        let first = self.game.ply().saturating_sub(RECENT_PLIES);
        let written = |index: usize| match history.mover(index) {
            Side::Black if index > first => self.notation(index, false),
            _ => format!("{} {}", history.number(index), self.notation(index, false)),
        };
        let moves: Vec<_> = (first..self.game.ply()).map(written).collect();
        (moves.len() > 1).then(|| phrase!("mail-recent-moves", moves = moves.join(" ")))
    }
}
