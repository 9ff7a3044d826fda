//! What the forms of a club's pages do. Each names its `action`.

use std::ops::ControlFlow::{Break, Continue};

use actix_web::web::Data;
use uuid::Uuid;

use crate::app::challenges::in_club;
use crate::app::{App, clubs};
use crate::domain::club::{ClubCommand, ClubGrant, ClubPatch};
use crate::domain::names::{Comment, Name};
use crate::domain::official::Appointment;
use crate::domain::people::{MemberId, Person, Place};
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, Token};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::who::NewHolder;
use crate::text::{excerpt, phrase};

fn no_such_choice(form: &Form, field: &str) -> Refusal {
    Refusal::invalid(field, phrase!("form-no-such-choice", text = excerpt(form.text(field))))
}

fn id(form: &Form, field: &str) -> Result<Uuid, Refusal> {
    form.text(field).parse().map_err(|_| no_such_choice(form, field))
}

/// `person` is whose home gets the link, if the form takes one.
fn command(form: &Form, person: Option<Person>) -> Result<ClubCommand, Refusal> {
    use ClubCommand::*;
    Ok(match form.text("action") {
        "settings" => Patch(ClubPatch {
            name: Some(Name::required(form.text("name"))?),
            shows_members: Some(form.has("shows_members")),
            has_chat: Some(form.has("chat")),
            ..ClubPatch::default()
        }),
        "email" => Patch(ClubPatch { address: Some(form.player("")?.address), ..ClubPatch::default() }),
        "rotate" => Rotate,
        "hand-over" => HandOver(form.player("successor.")?),
        "accept" => Accept(person),
        "confirm" => Claim(person),
        "post" => Post(Comment::message(form.text("text"))?),
        "remove-post" => RemovePost(form.number("post")?.unwrap_or(0)),
        "appoint" => Appoint(Appointment::new(form.player("official.")?, None)?),
        "dismiss" => Dismiss(form.number("official")?.unwrap_or(0)),
        "invite" => InviteMembers,
        "cards" => MakeCards,
        "replace-card" => {
            ReplaceCards(Some(MemberId::parse(form.get("member"))?.ok_or_else(|| no_such_choice(form, "member"))?))
        }
        "public-links" => ReplacePublicLinks,
        action @ ("plan-deletion" | "keep") => PlanDeletion(action != "keep"),
        _ => return Err(no_such_choice(form, "action")),
    })
}

pub async fn submit(
    app: Data<App>,
    Token(grant): Token<ClubGrant>,
    browser: Browser,
    frame: Frame,
    form: Form,
) -> Answer {
    let (key, client, links) = (form.idempotency_key(form.action(), None)?, browser.client, &app.links);
    let mut holder = NewHolder(None);
    match form.text("action") {
        "season" => {
            let (permit, last) =
                (browser.permit_creation(&form)?, form.get("tournament").map(|_| id(&form, "tournament")));
            let season = clubs::start_next_season(&app, permit, grant, last.transpose()?, key.as_ref()).await?;
            return go_to(format!("{}/manage", links.tournament_path(season)));
        }
        "enter" => {
            return go_to(links.tournament_path(clubs::enter(&app, client, grant, id(&form, "tournament")?).await?));
        }
        "play" => {
            let issued = in_club::accept(&app, client, grant, id(&form, "challenge")?, key.as_ref()).await?;
            return go_to(links.game_path(issued.own));
        }
        "end-challenge" => {
            in_club::end(&app, grant, form.text("challenge")).await?;
            return go_to(links.club_path(grant));
        }
        "accept" | "confirm" => {
            let named = clubs::open(&app, grant).await?.place().map(Place::as_newcomer).unwrap_or_default();
            holder = match NewHolder::find(&browser, &frame, &form, &named, |_| false).await? {
                Break(question) => return Ok(question),
                Continue(holder) => holder.stored(&browser).await?,
            };
        }
        _ => {}
    }
    let after = clubs::act(&app, client, grant, &command(&form, holder.0.clone())?, key.as_ref()).await?;
    let page = ["/manage", "/cards"].into_iter().find(|page| form.action().ends_with(page)).unwrap_or_default();
    holder.remembered(&browser, &form, go_to(format!("{}{page}?saved", links.club_path(after))))
}
