//! The game page, for a player, a spectator or somebody who is invited.

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;

use super::form::Form;
use super::{Frame, Page, link, or_refusal};
use crate::game::{Game, Grant, Role, Viewer};
use crate::picture::Scene;
use crate::refusal::Refusal;
use crate::rules::{History, Side};
use crate::service::{MailState, SeatReport, Service};
use crate::text::{Phrase, phrase};

#[derive(Template)]
#[template(path = "pages/game.html")]
struct GamePage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    game: &'a Game,
    /// The game's history, or the start of it.
    shown: &'a History,
    viewer: Viewer,
    /// The side at the bottom of the board.
    near: Side,
    seat: Option<SeatReport>,
    path: String,
    api_path: String,
    own_link: String,
    spectator_link: Option<String>,
    invitation_link: Option<String>,
}

/// A line of the score sheet: its number, and each side's ply and notation.
struct Line<'a> {
    number: usize,
    plies: [Option<(usize, &'a str)>; 2],
}

pub async fn show(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    or_refusal(&request, async {
        let ply = Form::parse(request.query_string().as_bytes()).number("ply")?;
        page(&service, link(&request)?, ply, &Form::default(), None).await
    })
    .await
}

pub async fn page(service: &Service, grant: Grant, ply: Option<u32>, form: &Form, refusal: Option<Refusal>) -> Page {
    let (visit, links) = (service.visit(grant).await?, &service.links);
    let (game, frame) = (&visit.loaded.game, Frame::new(service, refusal));
    let seat = if visit.viewer.side().is_some() { Some(service.seat(grant).await?) } else { None };
    frame.render(&GamePage {
        frame: &frame,
        form,
        game,
        shown: &*visit.history(ply)?,
        viewer: visit.viewer,
        near: visit.near_side(),
        path: links.game_path(grant),
        api_path: format!("{}/api/v1/games/{}", links.prefix(), links.signer.sign(grant)),
        own_link: links.game(grant),
        spectator_link: game.grant(Role::Spectator).map(|grant| links.game(grant)),
        invitation_link: seat.as_ref().and_then(|seat| seat.invitation).map(|grant| links.game(grant)),
        seat,
    })
}

impl GamePage<'_> {
    fn side_name(&self, side: Side) -> Phrase {
        self.game.history.about().side_name(side)
    }

    fn name(&self, side: Side) -> Phrase {
        let name = self.game.seat(side).name.as_ref();
        name.map_or_else(|| self.side_name(side), |name| phrase!("player-name", name = name.as_str()))
    }

    fn title(&self) -> String {
        let (white, black) = (self.name(Side::White), self.name(Side::Black));
        self.frame.say(&phrase!("game-title", variant = self.game.history.about().name(), white = white, black = black))
    }

    /// The name beside the board.
    fn player(&self, is_near: bool) -> String {
        let side = if is_near { self.near } else { !self.near };
        let seat = self.game.seat(side);
        let player = match &seat.name {
            Some(name) => phrase!("game-player", name = name.as_str(), side = self.side_name(side)),
            None => self.side_name(side),
        };
        self.frame.say(&if seat.joined { player } else { phrase!("game-player-invited", player = player) })
    }

    fn headline(&self) -> String {
        let about = self.game.history.about();
        self.frame.say(&match (self.game.ending(), self.viewer) {
            (Some(ending), _) => ending,
            (None, Viewer::Invitation) => {
                phrase!(
                    "game-invited",
                    opponent = self.name(!self.near),
                    variant = about.name(),
                    side = self.side_name(self.near)
                )
            }
            _ if self.is_own_turn() => phrase!("status-your-move"),
            _ => phrase!("status-their-move", side = self.name(self.game.turn())),
        })
    }

    /// What else there is to know about the position.
    fn notes(&self) -> Vec<String> {
        let game = self.game;
        let last_move = game.ply().checked_sub(1).and_then(|last| game.history.numbered(last));
        let check = if self.is_own_turn() { phrase!("status-in-check") } else { phrase!("game-check") };
        let offer = |side| match self.viewer.side() {
            Some(own) if own == side => phrase!("game-own-offer"),
            _ => phrase!("draw-offered", opponent = self.name(side)),
        };
        let notes = [
            last_move.map(|played| phrase!("status-last-move", played = played)),
            game.history.position().check().filter(|_| game.end.is_none()).map(|_| check),
            game.draw_offer.map(offer),
            game.draw_claim()
                .filter(|_| self.is_own_turn())
                .map(|claim| phrase!("draw-claimable", reason = claim.reason().id())),
            game.creator.is_none().then(|| phrase!("game-one-holder")),
        ];
        let remarks = if self.is_own_turn() { game.history.remarks() } else { Vec::new() };
        notes.iter().flatten().chain(&remarks).map(|note| self.frame.say(note)).collect()
    }

    fn is_own_turn(&self) -> bool {
        self.viewer.side().is_some_and(|side| self.game.is_turn_of(side))
    }

    fn is_playing(&self) -> bool {
        self.viewer.side().is_some() && self.game.end.is_none()
    }

    fn is_present(&self) -> bool {
        self.shown.plies().len() == self.game.ply()
    }

    fn is_offered_a_draw(&self) -> bool {
        self.game.draw_offer == Some(!self.near)
    }

    fn scene(&self) -> Scene {
        Scene::new(self.shown, self.near)
    }

    fn board_description(&self) -> String {
        self.frame.say(&phrase!(
            "board-description",
            side = self.side_name(self.near),
            fen = self.shown.position().fen()
        ))
    }

    fn legal_moves(&self) -> Vec<String> {
        let history = &self.game.history;
        let mut moves = history.notations(history.position().legal_moves());
        moves.sort();
        moves
    }

    fn lines(&self) -> Vec<Line<'_>> {
        let history = &self.game.history;
        let mut lines: Vec<Line> = Vec::new();
        for (index, ply) in history.plies().iter().enumerate() {
            let (number, entry) = (history.move_number(index), Some((index + 1, &*ply.notation)));
            match lines.last_mut().filter(|line| line.number == number) {
                Some(line) => line.plies[1] = entry,
                None if history.mover(index) == Side::White => lines.push(Line { number, plies: [entry, None] }),
                None => lines.push(Line { number, plies: [None, entry] }),
            }
        }
        lines
    }

    /// Who said what with which move, newest first.
    fn comments(&self) -> Vec<(String, &str)> {
        let said = |index| {
            let (text, history) = (self.game.comment(index, self.viewer)?, &self.game.history);
            let who = phrase!("game-said", player = self.name(history.mover(index)), played = history.numbered(index)?);
            Some((self.frame.say(&who), text.as_str()))
        };
        (0..self.game.ply()).rev().filter_map(said).collect()
    }

    /// Why this seat will not be told by mail, if it is not by its own choice.
    fn mail_warning(&self) -> Option<String> {
        let mail = &self.seat.as_ref()?.mail;
        matches!(mail.state, MailState::NotSent | MailState::Refused | MailState::Stopped)
            .then(|| self.frame.say(&mail.detail))
    }

    fn invited_name(&self) -> &str {
        let invited = self.game.open_seat().and_then(|side| self.game.seat(side).name.as_ref());
        self.form.get("name").or(invited.map(|name| name.as_str())).unwrap_or_default()
    }

    /// Only for the creator, who typed it.
    fn invited_address(&self) -> &str {
        let invited = self.seat.as_ref().and_then(|_| self.game.seat(self.game.open_seat()?).address());
        self.form.get("email").or(invited.map(|address| address.as_str())).unwrap_or_default()
    }
}
