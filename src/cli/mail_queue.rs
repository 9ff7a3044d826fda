//! `penpawn mail failed` and `mail retry`.

use jiff::Timestamp;

use super::admin::{self, failed, notify_server, refused, say, with_service};
use super::games::{load, one_game};
use super::settings::Flags;
use crate::app::Service;
use crate::store::{Access, Write};
use crate::text::instant;

const SHOWN: i64 = 200;

async fn id(service: &Service, key: i64) -> String {
    load(service, key).await.map_or("-".into(), |game| game.id.to_string())
}

pub fn list_failed(flags: &Flags) -> Result<(), String> {
    admin::run(flags, async |settings| {
        with_service(&settings, Access::Beside, false, async |service| {
            let deferred = service.store.deferred_mail(SHOWN).await.map_err(failed)?;
            for mail in &deferred {
                let since = instant(Timestamp::from_millisecond(mail.created_at).unwrap_or_default());
                let game = id(service, mail.game).await;
                let reply = mail.last_reply.as_deref().unwrap_or_default();
                say(format!("waiting  {game}  {}  {} since {since}: {reply}", mail.address, mail.kind));
            }
            let given_up = service.store.refused_seats(SHOWN).await.map_err(failed)?;
            for seat in &given_up {
                let [address, reply] = [&seat.address, &seat.failure].map(|text| text.as_deref().unwrap_or_default());
                say(format!("refused  {}  {address}  {reply}", id(service, seat.game).await));
            }
            let all = service.store.backlog(0).await.map_err(failed)?.mail;
            let count =
                |shown: usize| if shown as i64 == SHOWN { format!("{SHOWN} or more") } else { shown.to_string() };
            say(format!(
                "In the outbox: {all}. Tried and waiting: {}. Refused: {}.",
                count(deferred.len()),
                count(given_up.len())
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
        admin::run(&self.flags, async |settings| {
            with_service(&settings, Access::Beside, true, async |service| {
                let mut ids = Vec::new();
                for game in &self.games {
                    ids.push(load(service, one_game(service, game).await?).await?.id);
                }
                for id in ids {
                    service.retry_refused_mail(id).await.map_err(refused)?;
                }
                service.store.write(Write::RetryMail).await.map_err(failed)?;
                let all = service.store.backlog(0).await.map_err(failed)?.mail;
                notify_server(service).await?;
                say(format!("Due again: {all}."));
                Ok(())
            })
            .await
        })
    }
}
