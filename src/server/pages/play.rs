//! The game page's forms: moving, offers, the clock, messages and giving up.

use super::game::{self, Table};
use super::{Page, PageRequest, PageRoute, confirm, go_to, seats_held};
use crate::app::games::{self, Visit};
use crate::app::view::{ClaimedResult, ConsentView, DrawActionView};
use crate::app::{App, one_screen, seats, tablebase};
use crate::domain::game::{Action, ClockAction, Consent, DrawAction, MoveOrder};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::phrase;

pub fn routes() -> Vec<PageRoute> {
    vec![
        PageRoute::form("/g/{token}/moves", play_move, game::show),
        PageRoute::form("/g/{token}/draw", draw, game::show).opens(confirm::draw),
        PageRoute::form("/g/{token}/claim", claim, game::show),
        PageRoute::form("/g/{token}/resign", resign, game::show).opens(confirm::resignation),
        PageRoute::form("/g/{token}/abort", abort, game::show).opens(confirm::abort),
        PageRoute::form("/g/{token}/takeback", takeback, game::show).opens(confirm::takeback),
        PageRoute::form("/g/{token}/clock", use_clock, game::show),
        PageRoute::form("/g/{token}/messages", say, game::show),
    ]
}

async fn act(app: &App, request: &PageRequest, action: Action) -> Page {
    let table = Table::open(app, request).await?;
    let form = request.form();
    let side = Side::from_id(form.text("side"));
    let seat =
        table.visit.viewer.side().filter(|_| table.partner.is_none()).map(|side| table.visit.cached.game.seat(side));
    if let Some(zone) =
        form.time_zone().filter(|zone| seat.is_some_and(|seat| seat.place.browser_zone.as_ref() != Some(zone)))
    {
        seats::note_time_zone(app, table.grant, zone).await?;
    }
    seats_held::keep_if_own(app, request, &table).await?;
    if let Err(refusal) = one_screen::act(app, table.links(), side, &action, form.number("revision")?).await {
        let grant = table.links().actor(&action, side);
        if refusal.code != Code::Stale || !is_done(&games::open(app, grant).await?, &action) {
            return Err(refusal);
        }
    }
    // A gift of time changes only the opponent's clock, which is easily missed.
    let has_saved = matches!(action, Action::Clock(ClockAction::Give(_)));
    go_to(table.href.with("saved", if has_saved { "1" } else { "" }).to_string())
}

/// The second half of a double click is refused as stale, but finds its work done.
fn is_done(visit: &Visit, action: &Action) -> bool {
    let game = &visit.cached.game;
    match action {
        Action::Move(_) => false,
        _ if game.end.is_some() => true,
        Action::Draw(DrawAction::Offer) => game.draw_offer == visit.viewer.side(),
        Action::Draw(DrawAction::Decline) => game.draw_offer.is_none(),
        Action::Takeback(Consent::Offer) => game.takeback_offer == visit.viewer.side(),
        Action::Takeback(_) => game.takeback_offer.is_none(),
        _ => false,
    }
}

async fn play_move(app: &App, request: &PageRequest) -> Page {
    let form = request.form();
    let typed = Some(form.text("move")).filter(|text| !text.trim().is_empty());
    if let Some(text) = typed.filter(|_| form.has("ask")) {
        let table = Table::open(app, request).await?;
        let game = &table.visit.cached.game;
        if form.number("revision")? >= Some(game.position_revision) && game.end.is_none() {
            game.history.position().read_move(text)?;
            return game::show(app, request).await;
        }
        return Err(Code::Stale.because(phrase!("game-stale")));
    }
    let text = typed.unwrap_or(form.text("chosen"));
    let order = MoveOrder {
        text: text.to_owned(),
        comment: Comment::parse(form.text("comment")).map_err(|why| Refusal::invalid("comment", why))?,
        offer_draw: form.has("offer_draw"),
        claim_draw: form.has("claim_draw"),
        lines: if form.has("line") {
            vec![form.list("line")]
        } else {
            game::reply::kept_lines(app, request, text).await?
        },
    };
    let page = act(app, request, Action::Move(order)).await?;
    if form.has("first_line") {
        game::reply::play_first_lines(app, request).await?;
    }
    Ok(page)
}

async fn draw(app: &App, request: &PageRequest) -> Page {
    act(app, request, Action::Draw(request.form().choice::<DrawActionView>("action")?.into())).await
}

async fn claim(app: &App, request: &PageRequest) -> Page {
    let winner = request.form().choice::<ClaimedResult>("result")?.winner();
    act(app, request, tablebase::claim(app, request.grant()?, winner).await?).await
}

async fn resign(app: &App, request: &PageRequest) -> Page {
    act(app, request, Action::Resign).await
}

async fn abort(app: &App, request: &PageRequest) -> Page {
    act(app, request, Action::Abort).await
}

async fn takeback(app: &App, request: &PageRequest) -> Page {
    act(app, request, Action::Takeback(request.form().choice::<ConsentView>("action")?.into())).await
}

async fn use_clock(app: &App, request: &PageRequest) -> Page {
    act(app, request, Action::Clock(request.form().clock_action()?)).await
}

async fn say(app: &App, request: &PageRequest) -> Page {
    act(app, request, Action::Say(Comment::message(request.form().text("text"))?)).await
}
