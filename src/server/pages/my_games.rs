//! All of a player's games: by a link that was mailed, or as their browser remembers them.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use jiff::Timestamp;

use super::form::Form;
use super::frame::Frame;
use super::game::name;
use super::{Page, go_to, or_refusal};
use crate::access::token::Signer;
use crate::app::view::NotificationsView;
use crate::app::{MyGames, Service};
use crate::domain::game::{Game, Grant, Player};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::server::http::{Rate, look_up, verified};
use crate::text::{Phrase, instant, phrase, span};

/// One game of a list.
struct GameEntry {
    href: String,
    title: String,
    tag: String,
    state: String,
    is_own_turn: bool,
    changed_at: Timestamp,
}

impl GameEntry {
    fn new(service: &Service, frame: &Frame, grant: Grant, game: &Game, side: Side) -> Self {
        let info = game.history.info();
        let is_own_turn = game.is_turn_of(side);
        let status = match game.outcome() {
            Some(outcome) if outcome.winner == Some(side) => phrase!("my-games-won"),
            Some(outcome) if outcome.winner == Some(!side) => phrase!("my-games-lost"),
            Some(outcome) => game.history.describe(outcome),
            None if !game.seat(side).joined => phrase!("my-games-invited"),
            None if is_own_turn => phrase!("status-your-move"),
            None => phrase!("status-their-move", side = name(game, !side)),
        };
        let left =
            game.clock.filter(|_| is_own_turn && game.ply() >= 2).map(|clock| clock.left(side, side, service.now()));
        let parts = [
            Some(status),
            game.outcome().and_then(|outcome| outcome.result()).map(|result| phrase!("game-result", result = result)),
            left.map(|left| phrase!("mail-time-left", time = span(left), count = game.moves_to_go(side).unwrap_or(1))),
            game.leave_until(side).map(|_| phrase!("my-games-on-leave")),
        ];
        Self {
            href: service.links.game_path(grant),
            title: frame.say(&phrase!(
                "my-games-entry",
                variant = info.name(),
                opponent = name(game, !side),
                side = info.side_name(side)
            )),
            state: parts.iter().flatten().map(|part| frame.say(part)).collect::<Vec<_>>().join(" "),
            is_own_turn,
            tag: game.tag(),
            changed_at: game.end.map(|end| end.at).or(game.last_moved_at()).unwrap_or(game.created_at),
        }
    }
}

#[derive(Template)]
#[template(path = "pages/my-games/ask.html")]
struct AskPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    done: Option<Phrase>,
    entries: Vec<GameEntry>,
    /// Remembered tokens that will never work again, separated by commas.
    dead: String,
}

fn ask_page(frame: &Frame, form: &Form, done: Option<Phrase>) -> Page {
    frame.render(&AskPage { frame, form, done, entries: Vec::new(), dead: String::new() })
}

pub async fn show(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    let query = Form::of_query(&request);
    let done = query
        .has("asked")
        .then(|| service.my_games_answer())
        .or(query.has("erased").then(|| phrase!("my-games-erased")));
    or_refusal(&request, async { ask_page(&Frame::new(&service, &request), &Form::default(), done) }).await
}

pub async fn ask(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let form = Form::read(payload).await?;
        let frame = Frame::new(&service, &request);
        let asked = async {
            Rate::NewGames.spend(&request)?;
            service.ask_for_my_games(&Player { language: Some(frame.language.clone()), ..form.player("")? }).await
        };
        match asked.await {
            Ok(()) => go_to(format!("{}/my-games?asked", frame.root)),
            Err(refusal) => ask_page(&frame.refusing(Some(refusal)), &form, None),
        }
    })
    .await
}

/// The games of the tokens that a script has sent.
pub async fn remembered(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let form = Form::read(payload).await?;
        let frame = Frame::new(&service, &request);
        let tokens = form.list("tokens");
        let found = look_up(&service, &request, &tokens).await?;
        let mut seats: Vec<_> = found
            .iter()
            .flatten()
            .filter_map(|(grant, visit)| Some((*grant, &visit.cached.game, visit.viewer.side()?)))
            .collect();
        seats.sort_by_key(|(_, game, side)| {
            let finished = game.end.map(|end| std::cmp::Reverse(end.at));
            (finished, !game.is_turn_of(*side), game.expiry().is_none(), game.expiry(), game.last_moved_at())
        });
        let is_dead = |refusal: &Refusal| matches!(refusal.code, Code::NotFound | Code::LinkRevoked);
        let dead = tokens.iter().zip(&found).filter(|(_, found)| found.as_ref().is_err_and(is_dead));
        frame.render(&AskPage {
            frame: &frame,
            form: &form,
            done: None,
            entries: seats
                .into_iter()
                .map(|(grant, game, side)| GameEntry::new(&service, &frame, grant, game, side))
                .collect(),
            dead: dead.map(|(token, _)| token.as_str()).collect::<Vec<_>>().join(","),
        })
    })
    .await
}

#[derive(Template)]
#[template(path = "pages/my-games/list.html")]
struct ListPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    mine: &'a MyGames,
    entries: Vec<GameEntry>,
    token: String,
    page: u32,
    expires_at: Timestamp,
    /// What the last form did.
    done: Vec<String>,
}

async fn list_page(service: &Service, request: &HttpRequest, form: &Form, done: Result<Vec<Phrase>, Refusal>) -> Page {
    let grant = verified(request, Signer::verify_owner)?;
    let frame = Frame::new(service, request);
    let page = Form::of_query(request).number("page")?.unwrap_or(1);
    let mine = match service.my_games(grant, page).await {
        Err(refusal) if refusal.code == Code::LinkRevoked => {
            return ask_page(&frame.refusing(Some(refusal)), form, None);
        }
        mine => mine?,
    };
    let frame = frame.refusing(done.as_ref().err().cloned());
    frame.render(&ListPage {
        frame: &frame,
        form,
        entries: mine
            .seats
            .iter()
            .map(|seat| GameEntry::new(service, &frame, seat.grant, seat.game(), seat.side))
            .collect(),
        mine: &mine,
        token: service.links.signer.sign_owner(grant),
        page,
        expires_at: grant.expires_at,
        done: done.iter().flatten().map(|line| frame.say(line)).collect(),
    })
}

pub async fn list(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    or_refusal(&request, list_page(&service, &request, &Form::default(), Ok(Vec::new()))).await
}

/// Sending any of these twice does no harm, so the answer is the page itself, with what came of it.
pub async fn change(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let grant = verified(&request, Signer::verify_owner)?;
        let form = Form::read(payload).await?;
        if form.text("action") == "erase" && form.has("sure") {
            service.erase_me(grant).await?;
            return go_to(format!("{}/my-games?erased", service.links.prefix()));
        }
        let done = async {
            match form.text("action") {
                "erase" => Err(Refusal::invalid("sure", phrase!("my-games-not-sure"))),
                "mail" => service
                    .choose_for_my_games(grant, form.choice::<NotificationsView>("notifications")?.into())
                    .await
                    .map(|()| vec![phrase!("seat-saved")]),
                _ => {
                    let reports = service.leave_my_games(grant, form.leave_action()?).await?;
                    let refused: Vec<_> = reports
                        .iter()
                        .filter_map(|report| {
                            let opponent = name(report.seat.game(), !report.seat.side);
                            Some(phrase!(
                                "my-games-leave-refused",
                                opponent = opponent,
                                tag = report.seat.game().tag(),
                                why = report.refusal.clone()?.why
                            ))
                        })
                        .collect();
                    let away = reports
                        .iter()
                        .filter(|report| report.seat.game().leave_until(report.seat.side).is_some())
                        .count();
                    Ok([phrase!("my-games-leave-done", count = away)].into_iter().chain(refused).collect())
                }
            }
        };
        list_page(&service, &request, &form, done.await).await
    })
    .await
}
