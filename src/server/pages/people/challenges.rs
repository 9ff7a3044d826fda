//! Making challenge links, and taking one up.

use std::ops::ControlFlow::{Break, Continue};

use actix_web::web::Data;
use askama::Template;

use super::person;
use crate::access::token::ChallengeGrant;
use crate::app::App;
use crate::app::games::SideChoice;
use crate::app::people::challenges;
use crate::app::people::challenges::{NewChallenge, OpenChallenge};
use crate::app::people::home::Habits;
use crate::app::shared::positions::Setup;
use crate::domain::people::{Newcomer, PersonGrant, Resident};
use crate::picture::Scene;
use crate::rules;
use crate::rules::{Handicap, Side};
use crate::server::http::{Answer, Cost, Route, Token};
use crate::server::pages::shared::board::{Board, Clicks};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::routing::routes;
use crate::server::pages::shared::who::NewHolder;
use crate::server::pages::shared::{routing, share};
use crate::text::{Phrase, phrase};

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/p/{token}/challenges", Cost::Light, change, list),
        routing::form("/c/{token}", Cost::Light, accept, show)
    ]
}

/// The game, the reader's side and the clock.
fn terms(frame: &Frame, open: &OpenChallenge, is_for_owner: bool) -> String {
    let challenge = &open.challenge;
    let Ok(info) = rules::variant(Some(&challenge.variant)).map(|variant| variant.info()) else { return String::new() };
    let sides = match challenge.side {
        Some(side) => phrase!(
            "challenge-side",
            variant = info.name(),
            side = info.side_name(if is_for_owner { side } else { !side })
        ),
        None => phrase!("challenge-side-random", variant = info.name()),
    };
    let position = challenge
        .fen
        .as_deref()
        .map(|fen| info.handicap_at(fen).map_or(phrase!("challenge-set-up"), Handicap::describe));
    let clock = challenge.terms.map_or(phrase!("clock-none-at-all"), |terms| terms.describe());
    [Some(sides), position, Some(clock), challenge.tablebase_claims.then(|| phrase!("tablebase-allowed"))]
        .iter()
        .flatten()
        .map(|part| frame.say(part))
        .collect::<Vec<_>>()
        .join(" ")
}

fn running(open: &OpenChallenge) -> Phrase {
    phrase!("challenge-running", count = open.taken.len(), most = open.challenge.max_games)
}

#[derive(Template)]
#[template(path = "pages/home/challenges.html")]
struct ListPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    home: String,
    /// The person's challenges, each with its link.
    challenges: Vec<(OpenChallenge, String)>,
}

async fn list(app: Data<App>, Token(grant): Token<PersonGrant>, frame: Frame, form: Form) -> Answer {
    let (player, frame) = person::open(&app, grant, frame).await?;
    let with_link = |open: OpenChallenge| {
        let link = app.links.challenge(open.challenge.id);
        (open, link)
    };
    let challenges = challenges::list(&app, player.grant()).await?.into_iter().map(with_link).collect();
    frame.render(&ListPage { frame: &frame, form: &form, home: app.links.home_path(player.grant()), challenges })
}

async fn change(app: Data<App>, Token(grant): Token<PersonGrant>, browser: Browser, form: Form) -> Answer {
    if let Some(id) = form.get("end") {
        challenges::end(&app, grant, id).await?;
    } else {
        let permit = browser.permit_creation(&form)?;
        let new = NewChallenge {
            setup: Setup {
                variant: form.get("variant"),
                handicap: form.get("handicap"),
                tablebase_claims: form.has("tablebase_claims"),
                ..Setup::default()
            },
            terms: form.terms()?,
            side: SideChoice::parse(form.get("side"))?,
            max_games: form.number("max_games")?,
        };
        challenges::create(&app, permit, grant, new, None).await?;
    }
    go_to(format!("{}/challenges", app.links.home_path(grant)))
}

#[derive(Template)]
#[template(path = "pages/challenge.html")]
struct ChallengePage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    open: &'a OpenChallenge,
    headline: String,
    rules: String,
    board: Board,
    path: String,
    habits: Habits,
    is_own: bool,
    sends_mail: bool,
}

async fn show(
    app: Data<App>,
    Token(ChallengeGrant(id)): Token<ChallengeGrant>,
    browser: Browser,
    frame: Frame,
    form: Form,
) -> Answer {
    let open = challenges::open(&app, id).await?;
    let start = open.start(None)?;
    let (variant, near) = (start.info().name(), open.challenge.side.map_or(Side::White, |side| !side));
    let headline = match open.owner_name() {
        Some(name) => phrase!("challenge-headline", name = name, variant = variant),
        None => phrase!("challenge-headline-unnamed", variant = variant),
    };
    frame.render(&ChallengePage {
        frame: &frame,
        form: &form,
        open: &open,
        headline: frame.say(&headline),
        rules: frame.say(&start.info().rules()),
        board: Board::new(&frame, start.info(), &Scene::new(&start, near), &Clicks::Nothing),
        path: format!("{}/c/{}", frame.root, app.links.signer.sign_challenge(id)),
        habits: browser.habits().await?,
        is_own: browser.kept().await?.is_some_and(|kept| open.is_owned_by(kept.id)),
        sends_mail: app.sends_mail,
    })
}

async fn accept(
    app: Data<App>,
    Token(ChallengeGrant(id)): Token<ChallengeGrant>,
    browser: Browser,
    frame: Frame,
    form: Form,
) -> Answer {
    let who = Newcomer { time_zone: form.time_zone(), ..form.player("")? };
    let open = challenges::open(&app, id).await.ok();
    let is_owner = |kept: &Resident| open.as_ref().is_some_and(|open| open.is_owned_by(kept.person.id));
    let holder = match NewHolder::find(&browser, &frame, &form, &who, is_owner).await? {
        Break(question) => return Ok(question),
        Continue(holder) => holder,
    };
    let key = form.idempotency_key(&format!("accept {id}"), None)?;
    let issued = challenges::accept(&app, browser.client, id, holder.hold(who), key.as_ref()).await?;
    holder.remembered(&browser, &form, go_to(app.links.game_path(issued.own)))
}
