//! `penpawn check` and `replace-secret`, which go through every game.

use admin::MailedSeats;
use indicatif::ProgressBar;

use super::common::{self, failed, progress, refused, say, with_app};
use super::settings::Flags;
use crate::app::site::{admin, damage};
use crate::domain::refusal::Refusal;
use crate::server::Settings;
use crate::store::Access;

pub fn check(flags: &Flags) -> Result<(), String> {
    common::run(flags, async |settings| check_all(&settings).await)
}

pub async fn check_all(settings: &Settings) -> Result<(), String> {
    with_app(settings, Access::Beside, false, async |app| {
        let bar = progress(admin::game_count(app).await.map_err(failed)?).with_message("the file");
        let mut damage = admin::file_damage(app).await.map_err(failed)?;
        bar.set_message("tournaments, clubs and players");
        damage.extend(
            damage::find(app).await.unwrap_or_else(|why| vec![format!("a table could not be read: {}", refused(why))]),
        );
        for line in &damage {
            bar.suspend(|| say(line));
        }
        let mut faults = damage.len();
        bar.set_message("games");
        let checked = admin::for_all_games(
            app,
            async |key| admin::check_game(app, key).await,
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
                "this kills every link, and mails new ones to organisers and to the players of running games. Add --yes to do it".into(),
            );
        }
        common::run(&self.flags, async |settings| {
            with_app(&settings, Access::Alone, false, async |app| {
                if let Some(given) = &settings.secret
                    && admin::is_current_secret(app, given).await.map_err(failed)?
                {
                    return Err("PENPAWN_SECRET is still the old secret. Set a new one, or unset it".into());
                }
                let bar = progress(admin::game_count(app).await.map_err(failed)?);
                let mut mailed = 0;
                // Mail is signed only when it is sent, so it is queued before the secret changes. An
                // interrupted run can be repeated.
                let queued = admin::for_all_games(
                    app,
                    async |key| admin::mail_links(app, key).await,
                    |seats| {
                        bar.inc(1);
                        mailed += report_seats(seats, &bar);
                    },
                );
                queued.await.map_err(failed)?;
                for (topic, is_mailed) in admin::mail_organisers(app).await.map_err(refused)? {
                    mailed += usize::from(is_mailed);
                    if !is_mailed {
                        bar.suspend(|| {
                            say(format!(
                                "No mail reaches this organiser: penpawn {} link {}",
                                topic.kind.id(),
                                topic.id
                            ))
                        });
                    }
                }
                admin::replace_secret(app, settings.secret.as_deref()).await.map_err(failed)?;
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
