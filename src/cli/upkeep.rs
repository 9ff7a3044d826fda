//! `penpawn check` and `replace-secret`, which go through every game.

use indicatif::ProgressBar;

use super::admin::{self, failed, progress, refused, say, with_service};
use super::settings::{Flags, Settings};
use crate::app::MailedSeats;
use crate::domain::refusal::Refusal;
use crate::store::Access;

pub fn check(flags: &Flags) -> Result<(), String> {
    admin::run(flags, async |settings| check_all(&settings).await)
}

pub async fn check_all(settings: &Settings) -> Result<(), String> {
    with_service(settings, Access::Beside, false, async |service| {
        let bar = progress(service.store.game_count().await.map_err(failed)?.unsigned_abs()).with_message("the file");
        let damage = service.store.damage().await.map_err(failed)?;
        for line in &damage {
            bar.suspend(|| say(line));
        }
        let mut faults = damage.len();
        bar.set_message("games");
        let checked = service.for_all_games(
            async |key| service.check_game(key).await,
            |found| {
                bar.inc(1);
                if let Some(fault) = found.unwrap_or_else(|_| Some("a game could not be read".into())) {
                    faults += 1;
                    bar.suspend(|| say(fault));
                }
            },
        );
        checked.await.map_err(failed)?;
        let games = bar.position();
        bar.finish_and_clear();
        if faults > 0 {
            return Err(format!("games replayed: {games}. Faults: {faults}"));
        }
        say(format!("Games replayed: {games}. No faults."));
        Ok(())
    })
    .await
}

#[derive(clap::Args)]
#[command(
    after_help = "Stop every server first. The new secret is PENPAWN_SECRET if that is set, and is otherwise made and kept \
    in the database. The old one is not needed. The mail goes out when a server starts."
)]
pub struct ReplaceSecret {
    /// Really do it. Every link that was ever handed out stops working
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    flags: Flags,
}

impl ReplaceSecret {
    pub fn run(&self) -> Result<(), String> {
        if !self.yes {
            return Err(
                "this kills every link, and mails new ones to the players of running games. Add --yes to do it".into(),
            );
        }
        admin::run(&self.flags, async |settings| {
            with_service(&settings, Access::Alone, false, async |service| {
                if let Some(given) = &settings.secret
                    && service.store.is_own_secret(given).await.map_err(failed)?
                {
                    return Err("PENPAWN_SECRET is still the old secret. Set a new one, or unset it".into());
                }
                let bar = progress(service.store.game_count().await.map_err(failed)?.unsigned_abs());
                let mut mailed = 0;
                // Mail is signed when it is sent. So it is queued first, and an interrupted run can be repeated.
                let queued = service.for_all_games(
                    async |key| service.mail_links(key).await,
                    |seats| {
                        bar.inc(1);
                        mailed += report_seats(seats, &bar);
                    },
                );
                queued.await.map_err(failed)?;
                service.store.replace_secret(settings.secret.as_deref()).await.map_err(failed)?;
                bar.finish_and_clear();
                say(format!("The secret is replaced. New links waiting to be mailed: {mailed}."));
                Ok(())
            })
            .await
        })
    }
}

/// Names the seats that no mail reaches, and gives the number of the others.
fn report_seats(seats: Result<Option<MailedSeats>, Refusal>, bar: &ProgressBar) -> usize {
    let seats = seats.map_err(|refusal| bar.suspend(|| say(format!("A game gets no mail: {}", refused(refusal)))));
    let Ok(Some((id, seats))) = seats else { return 0 };
    for (side, _) in seats.iter().filter(|(_, is_mailed)| !is_mailed) {
        bar.suspend(|| say(format!("No mail reaches this seat: penpawn game link {id} {}", side.id())));
    }
    seats.iter().filter(|(_, is_mailed)| *is_mailed).count()
}
