//! `penpawn mail failed` and `mail retry`.

use jiff::Timestamp;

use super::common::{self, failed, notify_server, refused, say, with_app};
use super::games::{load, one_game};
use super::settings::Flags;
use crate::app::App;
use crate::app::site::admin::{self, FailedMail};
use crate::store::Access;
use crate::text::instant;

const SHOWN: i64 = 200;

async fn id(app: &App, key: Option<i64>) -> String {
    let Some(key) = key else { return "-".into() };
    load(app, key).await.map_or("-".into(), |game| game.id.to_string())
}

pub fn list_failed(flags: &Flags) -> Result<(), String> {
    common::run(flags, async |settings| {
        with_app(&settings, Access::Beside, false, async |app| {
            let FailedMail { deferred, held, refused: given_up, queued: all } =
                admin::failed_mail(app, SHOWN).await.map_err(failed)?;
            for mail in &deferred {
                let since = instant(Timestamp::from_millisecond(mail.created_at).unwrap_or_default());
                let game = id(app, mail.game()).await;
                let reply = mail.last_reply.as_deref().unwrap_or_default();
                say(format!("waiting  {game}  {}  {} since {since}: {reply}", mail.address, mail.kind));
            }

            for mail in &held {
                let until = instant(Timestamp::from_millisecond(mail.due_at).unwrap_or_default());
                say(format!("held     {}  {}  {} until {until}", id(app, mail.game()).await, mail.address, mail.kind));
            }

            for (game, (address, reply)) in &given_up {
                say(format!("refused  {}  {address}  {reply}", id(app, Some(*game)).await));
            }

            let count =
                |shown: usize| if shown as i64 == SHOWN { format!("{SHOWN} or more") } else { shown.to_string() };
            say(format!(
                "In the outbox: {all}. Tried and waiting: {}. Refused: {}. Held: {}.",
                count(deferred.len()),
                count(given_up.len()),
                count(held.len())
            ));
            Ok(())
        })
        .await
    })
}

#[derive(clap::Args)]
pub struct Retry {
    /// Also write again to these games' addresses that were refused. Each is a link, an id, or the start of one
    games: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

impl Retry {
    pub fn run(&self) -> Result<(), String> {
        common::run(&self.flags, async |settings| {
            with_app(&settings, Access::Beside, true, async |app| {
                let mut ids = Vec::new();
                for game in &self.games {
                    ids.push(load(app, one_game(app, game).await?).await?.id);
                }
                for id in ids {
                    admin::retry_refused_mail(app, id).await.map_err(refused)?;
                }
                let all = admin::retry_all_mail(app).await.map_err(refused)?;
                notify_server(app).await?;
                say(format!("Due again: {all}."));
                Ok(())
            })
            .await
        })
    }
}
