//! All of a player's games: by a link that was mailed, or as their browser remembers them.

use askama::Template;
use jiff::Timestamp;
use my_games::{LeaveReport, MyGames};

use super::form::Form;
use super::frame::Frame;
use super::game::name;
use super::{Page, PageRequest, PageRoute, go_to};
use crate::app::view::NotificationsView;
use crate::app::{App, games, my_games};
use crate::domain::game::{Game, Grant, Player};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::{Phrase, instant, phrase, span};

pub fn routes() -> Vec<PageRoute> {
    vec![
        PageRoute::form("/my-games", ask, show),
        PageRoute::form("/remembered", remembered, show),
        PageRoute::form("/my-games/{token}", change, list),
    ]
}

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
    fn new(app: &App, frame: &Frame, grant: Grant, game: &Game, side: Side) -> Self {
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
        let left = game.clock.filter(|_| is_own_turn && game.ply() >= 2).map(|clock| clock.left(side, side, app.now()));
        let parts = [
            Some(status),
            game.outcome().and_then(|outcome| outcome.result()).map(|result| phrase!("game-result", result = result)),
            left.map(|left| phrase!("mail-time-left", time = span(left), count = game.moves_to_go(side).unwrap_or(1))),
            game.leave_until(side).map(|_| phrase!("my-games-on-leave")),
        ];
        Self {
            href: app.links.game_path(grant),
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

async fn show(app: &App, request: &PageRequest) -> Page {
    let query = Form::of_query(request);
    let done = query
        .has("asked")
        .then(|| my_games::acknowledgement(app))
        .or(query.has("erased").then(|| phrase!("my-games-erased")));
    ask_page(&Frame::new(request), request.form(), done)
}

async fn ask(app: &App, request: &PageRequest) -> Page {
    let frame = Frame::new(request);
    let player = Player { language: Some(frame.language), ..request.form().player("")? };
    my_games::ask(app, request.client(), &player).await?;
    go_to(format!("{}/my-games?asked", frame.root))
}

/// The games of the tokens that a script has sent.
async fn remembered(app: &App, request: &PageRequest) -> Page {
    let form = request.form();
    let frame = Frame::new(request);
    let tokens = form.list("tokens");
    let found = games::look_up(app, request.client(), &tokens).await?;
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
        form,
        done: None,
        entries: seats.into_iter().map(|(grant, game, side)| GameEntry::new(app, &frame, grant, game, side)).collect(),
        dead: dead.map(|(token, _)| token.as_str()).collect::<Vec<_>>().join(","),
    })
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

async fn list_page(app: &App, request: &PageRequest, done: &[Phrase]) -> Page {
    let grant = request.owner_grant()?;
    let frame = Frame::new(request);
    let form = request.form();
    let page = Form::of_query(request).number("page")?.unwrap_or(1);
    let mine = match my_games::list(app, grant, page).await {
        Err(refusal) if refusal.code == Code::LinkRevoked => {
            return ask_page(&frame.refusing(refusal), form, None);
        }
        mine => mine?,
    };
    frame.render(&ListPage {
        frame: &frame,
        form,
        entries: mine
            .seats
            .iter()
            .map(|seat| GameEntry::new(app, &frame, seat.grant, seat.game(), seat.side))
            .collect(),
        mine: &mine,
        token: app.links.signer.sign_owner(grant),
        page,
        expires_at: grant.expires_at,
        done: done.iter().map(|line| frame.say(line)).collect(),
    })
}

async fn list(app: &App, request: &PageRequest) -> Page {
    list_page(app, request, &[]).await
}

/// Sending any of these twice does no harm, so the answer is the page itself, with what came of it.
async fn change(app: &App, request: &PageRequest) -> Page {
    let grant = request.owner_grant()?;
    let form = request.form();
    let done = match form.text("action") {
        "erase" if form.has("sure") => {
            my_games::erase(app, grant).await?;
            return go_to(format!("{}/my-games?erased", app.links.prefix()));
        }
        "erase" => return Err(Refusal::invalid("sure", phrase!("my-games-not-sure"))),
        "confirm" => {
            my_games::confirm(app, grant).await?;
            vec![phrase!("my-games-confirmed")]
        }
        "mail" => {
            my_games::choose_notifications(app, grant, form.choice::<NotificationsView>("notifications")?.into())
                .await?;
            vec![phrase!("seat-saved")]
        }
        _ => describe_leave(&my_games::take_leave(app, grant, form.leave_action()?).await?),
    };
    list_page(app, request, &done).await
}

fn describe_leave(reports: &[LeaveReport]) -> Vec<Phrase> {
    let away = reports.iter().filter(|report| report.seat.game().leave_until(report.seat.side).is_some()).count();
    let mut lines = vec![phrase!("my-games-leave-done", count = away)];
    for LeaveReport { seat, refusal } in reports {
        if let Some(refusal) = refusal {
            let opponent = name(seat.game(), !seat.side);
            let why = refusal.why.clone();
            lines.push(phrase!("my-games-leave-refused", opponent = opponent, tag = seat.game().tag(), why = why));
        }
    }
    lines
}
