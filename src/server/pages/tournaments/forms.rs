//! What the forms of a tournament's pages do. Each names its `action`.

use std::ops::ControlFlow::{self, Break, Continue};

use actix_web::HttpResponse;
use actix_web::web::Data;

use super::{TournamentPage, number};
use crate::app::{App, clubs, tournaments};
use crate::domain::names::{Comment, Name};
use crate::domain::official::Appointment;
use crate::domain::people::{Newcomer, Place, Taker};
use crate::domain::refusal::Refusal;
use crate::domain::tournament::TournamentCommand::*;
use crate::domain::tournament::{
    Changes, Correction, Entry, LogEntry, Score, TournamentCommand, TournamentGrant, TournamentViewer,
};
use crate::server::http::{Answer, Id, Token};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::who::NewHolder;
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
            correction: Correction {
                rating: form.get("corrected.rating").map(|_| form.number("corrected.rating")).transpose()?,
                ..Correction::parse(["corrected.name", "corrected.email", "note"].map(|field| form.get(field)))?
            },
        },
        "bye" => GiveBye { player: numbered },
        "announce" => Announce(Comment::message(form.text("text"))?),
        "closing" => Change(Changes { closes_at: Some(form.closing_date()?), ..Changes::default() }),
        "limits" => Change(Changes {
            max_players: Some(form.number("max_players")?),
            needs_approval: Some(form.has("needs_approval")),
            rounds: form.number("rounds")?,
            is_open_to_members: form.has("in_club").then(|| form.has("open_to_members")),
            ..Changes::default()
        }),
        "rules" => Change(Changes {
            chat: Some(form.has("chat")),
            reviews_rounds: form.has("is_swiss").then(|| form.has("review_rounds")),
            engines_allowed: form.has("is_open").then(|| form.has("engines_allowed")),
            first_move_seconds: form.has("is_open").then(|| form.duration("first_move", 1)).transpose()?,
            ..Changes::default()
        }),
        "reinstate" => Reinstate { game: numbered, seconds: form.duration("time", 1)?, note },
        "undo-ruling" => UndoRuling { game: numbered },
        "undo-bye" => UndoBye { player: numbered },
        "swap" => Swap([form.number("one")?.unwrap_or(0), form.number("other")?.unwrap_or(0)]),
        "publish" => PublishRound,
        "answer" => TournamentCommand::Answer {
            appeal: form.number("appeal")?.unwrap_or(0),
            text: Comment::message(form.text("answer"))?,
        },
        "appoint" => Appoint(Box::new(Appointment::new(form.player("official.")?, form.get("team"))?)),
        "dismiss" => Dismiss { official: form.number("official")?.unwrap_or(0) },
        "public-links" => ReplacePublicLinks,
        action @ ("plan-deletion" | "keep") => PlanDeletion(action != "keep"),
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
    let holder = match holder(grant, &browser, &frame, &form, &who).await? {
        Break(question) => return Ok(question),
        Continue(holder) => holder,
    };
    let command = command(&form, number(&id), holder.hold(who))?;
    let is_ruling = matches!(command, Rule { .. } | Reinstate { .. } | UndoRuling { .. });
    let after = tournaments::act(&app, browser.client, grant, command, key.as_ref()).await?;
    // While games are overdue, the organiser goes back to their list.
    let visit = tournaments::open(&app, after).await?;
    let page = match visit.viewer {
        TournamentViewer::Captain(_) => "/teams?saved",
        _ if visit.is_organiser() && (!is_ruling || visit.tournament().is_overdue(app.now())) => "/manage?saved",
        _ => "?saved",
    };
    holder.remembered(&browser, &form, go_to(format!("{}{page}", app.links.tournament_path(after))))
}

/// Whose home gets the link, if the form takes one.
async fn holder(
    grant: TournamentGrant,
    browser: &Browser,
    frame: &Frame,
    form: &Form,
    typed: &Newcomer,
) -> Result<ControlFlow<HttpResponse, NewHolder>, Refusal> {
    let action = form.text("action");
    if !matches!(action, "enter" | "join" | "confirm") {
        return Ok(Continue(NewHolder(None)));
    }
    // A dead invitation may be the second half of a double click.
    let event = TournamentPage::open(&browser.app, grant).await;
    let who = match event.as_ref().map(|event| (event, event.visit.viewer)) {
        Ok((event, TournamentViewer::Invitation(id))) => {
            Newcomer { name: typed.name.clone().or(event.tournament().entrant(id).place.name.clone()), ..typed.clone() }
        }
        Ok((event, _)) if action == "confirm" => event.visit.place().map(Place::as_newcomer).unwrap_or_default(),
        Err(refusal) if action == "confirm" => return Err(refusal.clone()),
        _ => typed.clone(),
    };
    Ok(
        match NewHolder::find(browser, frame, form, &who, |kept| {
            event.as_ref().is_ok_and(|event| event.has_other_entry(kept))
        })
        .await?
        {
            Continue(holder) if action == "confirm" => Continue(holder.stored(browser).await?),
            found => found,
        },
    )
}
