//! The game page's forms: moving, offers, the clock, messages and giving up.

use super::table::Table;
use super::{confirm, game, seats_held};
use crate::app::games;
use crate::app::games::{Visit, one_screen, seats, tablebase};
use crate::app::view::{ClaimedResult, ConsentView, DrawActionView};
use crate::domain::game::{Action, ClockAction, Consent, DrawAction, MoveOrder};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::server::http::{Answer, Cost, Route, Token};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;
use crate::text::phrase;

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/g/{token}/moves", Cost::Light, play_move, game::show),
        routing::form("/g/{token}/draw", Cost::Light, draw, game::show).opening(confirm::draw),
        routing::form("/g/{token}/claim", Cost::Light, claim, game::show),
        routing::form("/g/{token}/resign", Cost::Light, resign, game::show).opening(confirm::resignation),
        routing::form("/g/{token}/abort", Cost::Light, abort, game::show).opening(confirm::abort),
        routing::form("/g/{token}/takeback", Cost::Light, takeback, game::show).opening(confirm::takeback),
        routing::form("/g/{token}/clock", Cost::Light, use_clock, game::show),
        routing::form("/g/{token}/messages", Cost::Light, say, game::show),
    ]
}

async fn act(table: &Table, browser: &Browser, form: &Form, action: Action) -> Answer {
    let app = &browser.app;
    let side = Side::from_id(form.text("side"));
    let seat =
        table.visit.viewer.side().filter(|_| table.partner.is_none()).map(|side| table.visit.cached.game.seat(side));
    if let Some(zone) =
        form.time_zone().filter(|zone| seat.is_some_and(|seat| seat.place.browser_zone.as_ref() != Some(zone)))
    {
        seats::note_time_zone(app, table.grant, zone).await?;
    }
    seats_held::keep_if_own(browser, table).await?;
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

/// Whether an action has already taken effect. The second click of a double click is refused as stale, but has not
/// failed.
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

async fn play_move(table: Table, browser: Browser, frame: Frame, form: Form) -> Answer {
    let typed = Some(form.text("move")).filter(|text| !text.trim().is_empty());
    if let Some(text) = typed.filter(|_| form.has("ask")) {
        let game = &table.visit.cached.game;
        if form.number("revision")? >= Some(game.position_revision) && game.end.is_none() {
            game.history.position().read_move(text)?;
            return game::show(Token(table.own), browser, frame, Query(table.query), form).await;
        }
        return Err(Code::Stale.because(phrase!("game-stale")));
    }
    let text = typed.unwrap_or(form.text("chosen"));
    let order = MoveOrder {
        text: text.to_owned(),
        comment: Comment::parse(form.text("comment")).map_err(|why| Refusal::invalid("comment", why))?,
        offer_draw: form.has("offer_draw"),
        claim_draw: form.has("claim_draw"),
        lines: match form.list("arm").split_first() {
            // The line is for its own first move, and another may have been chosen since.
            Some((first, rest)) if first == text => vec![rest.to_vec()],
            _ => game::reply::kept_lines(&table, &form, text),
        },
    };
    let page = act(&table, &browser, &form, Action::Move(order)).await?;
    if form.has("first_line") {
        game::reply::play_first_lines(&browser, &table).await?;
    }
    Ok(page)
}

async fn draw(table: Table, browser: Browser, form: Form) -> Answer {
    act(&table, &browser, &form, Action::Draw(form.choice::<DrawActionView>("action")?.into())).await
}

async fn claim(table: Table, browser: Browser, form: Form) -> Answer {
    let winner = form.choice::<ClaimedResult>("result")?.winner();
    act(&table, &browser, &form, tablebase::claim(&browser.app, table.own, winner).await?).await
}

async fn resign(table: Table, browser: Browser, form: Form) -> Answer {
    act(&table, &browser, &form, Action::Resign).await
}

async fn abort(table: Table, browser: Browser, form: Form) -> Answer {
    act(&table, &browser, &form, Action::Abort).await
}

async fn takeback(table: Table, browser: Browser, form: Form) -> Answer {
    act(&table, &browser, &form, Action::Takeback(form.choice::<ConsentView>("action")?.into())).await
}

async fn use_clock(table: Table, browser: Browser, form: Form) -> Answer {
    act(&table, &browser, &form, Action::Clock(form.clock_action()?)).await
}

async fn say(table: Table, browser: Browser, form: Form) -> Answer {
    act(&table, &browser, &form, Action::Say(Comment::message(form.text("text"))?)).await
}
