//! What the forms of a tournament's pages do. Each names its `action`.

use crate::domain::tournament::TournamentGrant;
use crate::server::http::Answer;
use crate::server::http::Id;
use crate::server::http::Token;
use crate::server::pages::browser::Browser;
use crate::server::pages::href::go_to;
use actix_web::web::Data;
use std::ops::ControlFlow::{self, Break, Continue};

use actix_web::HttpResponse;

use super::{Event, number};
use crate::app::{App, clubs, tournaments};
use crate::domain::names::{Comment, Name};
use crate::domain::people::Place;
use crate::domain::people::{Newcomer, Taker};
use crate::domain::refusal::Refusal;
use crate::domain::tournament::TournamentCommand::{self, *};
use crate::domain::tournament::{Changes, Correction, Entry, LogEntry, Score, TournamentViewer};
use crate::server::pages::form::Form;
use crate::server::pages::frame::Frame;
use crate::server::pages::who::Sitter;
use crate::text::{excerpt, phrase};

/// `number` is that of the player or the game whose page has the form, and `sender` is who they say they are.
fn command(form: &Form, number: Option<u32>, sender: Newcomer) -> Result<TournamentCommand, Refusal> {
    let entry = |who| Entry::new(who, form.number("rating")?, form.get("team")).map(Box::new);
    let (note, numbered) = (LogEntry::parse_note(form.get("note"))?, number.unwrap_or(0));
    Ok(match form.text("action") {
        "enter" => Enter(entry(sender)?),
        "join" => Join(Box::new(sender)),
        "confirm" => Confirm(Box::new(sender), Taker::Addressee),
        "email" => ChangeAddress(sender.address),
        "rotate" => Rotate,
        "withdraw" => Withdraw { player: number, annuls: form.has("annul"), note },
        "return" => Return { player: number },
        action @ ("approve" | "turn-down") => {
            Decide { applicant: form.number("applicant")?.unwrap_or(u32::MAX), approves: action == "approve" }
        }
        "start" => Start,
        "rule" => Rule { game: numbered, score: Score::parse(form.text("result"))?, note },
        "substitute" => Substitute { player: numbered, entry: entry(form.player("")?)?, note },
        "correct" => Correct {
            player: numbered,
            correction: Correction::parse(["corrected.name", "corrected.email", "note"].map(|field| form.get(field)))?,
        },
        "bye" => GiveBye { player: numbered },
        "announce" => Announce(Comment::message(form.text("text"))?),
        "closing" => Change(Changes { closes_at: Some(form.closing_date()?), ..Changes::default() }),
        "limits" => Change(Changes {
            max_players: Some(form.number("max_players")?),
            needs_approval: Some(form.has("needs_approval")),
            rounds: form.number("rounds")?,
            closes_at: None,
        }),
        other => return Err(Refusal::invalid("action", phrase!("form-no-such-choice", text = excerpt(other)))),
    })
}

pub async fn submit(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    id: Id,
    browser: Browser,
    frame: Frame,
    form: Form,
) -> Answer {
    let key = form.idempotency_key(form.action(), None)?;
    match form.text("action") {
        "delete" => {
            tournaments::delete(&app, grant).await?;
            return go_to(format!("{}/tournaments", app.links.prefix()));
        }
        "club" => {
            let permit = browser.permit_creation(&form)?;
            let club = clubs::found(&app, permit, Name::required(form.text("name"))?, grant, key.as_ref()).await?;
            return go_to(app.links.club_path(club));
        }
        _ => {}
    }
    let who = Newcomer { language: Some(frame.language.clone()), time_zone: form.time_zone(), ..form.player("")? };
    let sitter = match sitter(grant, &browser, &frame, &form, &who).await? {
        Break(question) => return Ok(question),
        Continue(sitter) => sitter,
    };
    let command = command(&form, number(&id), sitter.hold(who))?;
    let is_ruling = matches!(command, Rule { .. });
    let after = tournaments::act(&app, browser.client, grant, command, key.as_ref()).await?;
    // While games are overdue, the organiser goes back to their list.
    let is_overdue = tournaments::open(&app, after).await?.tournament().is_overdue(app.now());
    let is_managing = grant.role.is_organiser() && (!is_ruling || is_overdue);
    let page = if is_managing { "/manage?saved" } else { "?saved" };
    sitter.remembered(&browser, &form, go_to(format!("{}{page}", app.links.tournament_path(after))))
}

/// Whose home gets the link, if the form takes one.
async fn sitter(
    grant: TournamentGrant,
    browser: &Browser,
    frame: &Frame,
    form: &Form,
    typed: &Newcomer,
) -> Result<ControlFlow<HttpResponse, Sitter>, Refusal> {
    let action = form.text("action");
    if !matches!(action, "enter" | "join" | "confirm") {
        return Ok(Continue(Sitter(None)));
    }
    // A dead invitation may be the second half of a double click.
    let event = Event::open(&browser.app, grant).await;
    let who = match event.as_ref().map(|event| (event, event.visit.viewer)) {
        Ok((event, TournamentViewer::Invitation(id))) => {
            Newcomer { name: typed.name.clone().or(event.tournament().entrant(id).place.name.clone()), ..typed.clone() }
        }
        Ok((event, _)) if action == "confirm" => event.visit.place().map(Place::as_newcomer).unwrap_or_default(),
        Err(refusal) if action == "confirm" => return Err(refusal.clone()),
        _ => typed.clone(),
    };
    Ok(
        match Sitter::find(browser, frame, form, &who, |kept| {
            event.as_ref().is_ok_and(|event| event.has_other_entry(kept))
        })
        .await?
        {
            Continue(sitter) if action == "confirm" => Continue(sitter.stored(browser).await?),
            found => found,
        },
    )
}
