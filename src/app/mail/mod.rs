//! What happens to mail: the recipient's choices from the link at its foot, and the mail server's verdicts.

pub mod bounces;
pub mod replies;
pub mod reports;

use std::sync::Arc;

use uuid::Uuid;

use super::shared::announce;
use super::{App, CachedGame, unavailable};
use crate::access::token::MailGrant;
use crate::domain::address::Address;
use crate::domain::game::Game;
use crate::domain::people::{DeliveryFailure, Place};
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::store::{MailWrite, OutboxRow, QueueState};

#[derive(Clone, Copy, Debug)]
pub enum MailChoice {
    StopGame,
    ResumeGame,
    StopAll,
    ResumeAll,
}

pub struct MailChoices {
    /// Whether the game's mail is on. `None` if the game no longer writes to this address.
    pub game: Option<bool>,
    pub is_all_stopped: bool,
}

fn writes_to(game: &Game, grant: MailGrant) -> bool {
    game.seat(grant.side).address().is_some_and(|address| address.inbox() == grant.inbox)
}

/// Returns the recipient's present choices. A deleted game sends no mail, but its links can still stop all other mail.
pub async fn choices(app: &App, grant: MailGrant) -> Result<MailChoices, Refusal> {
    let cached = Refusal::unless_gone(app.load(grant.game).await)?.filter(|cached| writes_to(&cached.game, grant));
    Ok(MailChoices {
        game: cached.map(|cached| cached.game.wants_mail(grant.side)),
        is_all_stopped: app.store.is_stopped(&grant.inbox.0).await.map_err(unavailable)?,
    })
}

pub async fn choose(app: &App, grant: MailGrant, choice: MailChoice) -> Result<(), Refusal> {
    let inbox = grant.inbox.0.to_vec();
    // Mail about all games has no single game to stop.
    let choice =
        if grant.game.is_nil() && matches!(choice, MailChoice::StopGame) { MailChoice::StopAll } else { choice };
    let wants_mail = match choice {
        MailChoice::StopGame => false,
        MailChoice::ResumeGame => true,
        MailChoice::StopAll => {
            return app
                .store
                .write(MailWrite::StopInbox { inbox, at: app.now().as_millisecond() }.into())
                .await
                .map_err(unavailable);
        }
        MailChoice::ResumeAll => {
            return app.store.write(MailWrite::ResumeInbox { inbox }.into()).await.map_err(unavailable);
        }
    };
    let chosen = app.change(grant.game, |game, _| {
        game.choose_mail(grant.side, grant.inbox, wants_mail);
        Ok(Vec::new())
    });
    Refusal::unless_gone(chosen.await).map(drop)
}

pub async fn note_delivery(
    app: &App,
    game: Uuid,
    side: Side,
    to: &Address,
    failure: Option<DeliveryFailure>,
) -> Result<(), Refusal> {
    app.change(game, |game, _| Ok(game.note_delivery(side, to, failure.clone()))).await.map(drop)
}

/// The game that a mail is about, if it is about one that still exists.
pub async fn game_of(app: &App, mail: &OutboxRow) -> Result<Option<Arc<CachedGame>>, Refusal> {
    let Some(key) = mail.game() else { return Ok(None) };
    app.load_by_key(key).await
}

/// Undoes what a refusal did, and queues its mail again.
pub async fn forgive(app: &App, mail: OutboxRow) -> Result<(), Refusal> {
    if let Some((cached, side)) = game_of(app, &mail).await?.zip(Side::from_id(&mail.reader)) {
        let to = Address::stored(mail.address.clone());
        app.change(cached.game.id, |game, _| Ok(game.forgive(side, &to, mail.position))).await?;
    }
    let again = OutboxRow { state: QueueState::Queued, due_at: app.now().as_millisecond(), ..mail };
    app.store.write(MailWrite::Reschedule(again).into()).await.map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    Ok(())
}

/// Queues a tournament's or a club's mail again, for a place whose holder has since changed address.
pub async fn readdress(app: &App, mail: &OutboxRow, place: &Place) -> Result<(), Refusal> {
    let anew = mail.about().zip(place.address()).map(|(subject, to)| OutboxRow {
        reader: mail.reader.clone(),
        serial: mail.serial,
        ..announce::new_row(subject, &mail.kind, to, Uuid::new_v4(), app.now())
    });
    app.store.write(MailWrite::Queue(Vec::from_iter(anew)).into()).await.map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    Ok(())
}
