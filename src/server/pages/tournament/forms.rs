//! What the forms of a tournament's pages do. Each names its `action`.

use super::number;
use crate::app::{App, clubs, games, tournaments};
use crate::domain::game::Occupant;
use crate::domain::names::{Comment, Name};
use crate::domain::refusal::Refusal;
use crate::domain::tournament::TournamentCommand::{self, *};
use crate::domain::tournament::{Changes, Entry, LogEntry, Score, TournamentRole};
use crate::server::pages::browser::Sitter;
use crate::server::pages::form::Form;
use crate::server::pages::frame::Frame;
use crate::server::pages::{Page, PageRequest, go_to};
use crate::text::{excerpt, phrase};

/// `number` is that of the player or the game whose page has the form, and `sender` is who they say they are.
fn command(form: &Form, number: Option<u32>, sender: Occupant) -> Result<TournamentCommand, Refusal> {
    let entry = |who| Entry::new(who, form.number("rating")?, form.get("team")).map(Box::new);
    let (note, numbered) = (LogEntry::parse_note(form.get("note"))?, number.unwrap_or(0));
    Ok(match form.text("action") {
        "enter" => Enter(entry(sender)?),
        "join" => Join(Box::new(sender)),
        "confirm" => Confirm(Box::new(sender)),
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

pub async fn submit(app: &App, request: &PageRequest) -> Page {
    let (grant, form) = (request.tournament_grant()?, request.form());
    let key = form.idempotency_key(request.path(), None)?;
    match form.text("action") {
        "delete" => {
            tournaments::delete(app, grant).await?;
            return go_to(format!("{}/tournaments", app.links.prefix()));
        }
        "club" => {
            let permit = games::permit_creation(app, request.client(), form.text("creation_key"))?;
            let club = clubs::found(app, permit, Name::required(form.text("name"))?, grant, key.as_ref()).await?;
            return go_to(app.links.club_path(club));
        }
        _ => {}
    }
    let who =
        Occupant { language: Some(Frame::new(request).language), time_zone: form.time_zone(), ..form.player("")? };
    let takes_link = matches!(form.text("action"), "enter" | "join" | "confirm");
    let sitter = if takes_link { Sitter::of(app, request, &who).await? } else { Sitter::Nobody };
    let command = command(form, number(request), sitter.hold(who))?;
    let is_ruling = matches!(command, Rule { .. });
    let after = tournaments::act(app, request.client(), grant, command, key.as_ref()).await?;
    // While games are overdue, the organiser goes back to their list.
    let is_overdue = tournaments::open(app, after).await?.tournament().is_overdue(app.now());
    let is_managing = grant.role == TournamentRole::Organiser && (!is_ruling || is_overdue);
    let page = if is_managing { "/manage?saved" } else { "?saved" };
    let keep = async |player| tournaments::act(app, request.client(), after, Keep(player), None).await;
    sitter.entered(request, go_to(format!("{}{page}", app.links.tournament_path(after))), keep).await
}
