//! `penpawn mail failed`, `mail retry` and `mail drop`.

use jiff::Timestamp;

use super::acting::{self, perform};
use crate::app::App;
use crate::app::games;
use crate::app::site::admin::{self, FailedMail};
use crate::app::site::operator::{self, Act, MailFilter};
use crate::cli::common::{self, failed, refused, say, with_app};
use crate::cli::settings::Flags;
use crate::domain::people::Pseudonym;
use crate::domain::topic::TopicKind;
use crate::store::{Access, OutboxRow, RefusedPlace};
use crate::text::instant;

const SHOWN: i64 = 200;

/// The id of a mail's game, tournament or club.
async fn id(app: &App, mail: &OutboxRow) -> String {
    let id = match mail.game() {
        Some(key) => games::by_key(app, key).await.ok().flatten().map(|cached| cached.game.id.to_string()),
        None => Some(mail.subject_id.clone()),
    };
    id.filter(|id| !id.is_empty()).unwrap_or("-".into())
}

pub fn list_failed(flags: &Flags) -> Result<(), String> {
    common::run(flags, async |settings| {
        with_app(&settings, Access::Beside, false, async |app| {
            let FailedMail { deferred, held, refused: given_up, queued: all } =
                admin::failed_mail(app, SHOWN).await.map_err(failed)?;
            for mail in &deferred {
                let since = instant(Timestamp::from_millisecond(mail.created_at).unwrap_or_default());
                let game = id(app, mail).await;
                let reply = mail.last_reply.as_deref().unwrap_or_default();
                say(format!("waiting  {game}  {}  {} since {since}: {reply}", mail.address, mail.kind));
            }

            for mail in &held {
                let why = admin::describe_hold(mail);
                say(format!("held     {}  {}  {} {why}", id(app, mail).await, mail.address, mail.kind));
            }
            for RefusedPlace { owner, address, reply } in &given_up {
                say(format!("refused  {owner}  {address}  {reply}"));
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
        acting::run(&self.flags, async |app| {
            let mut games = Vec::new();
            for game in &self.games {
                games.push(operator::find_one(app, TopicKind::Game, game).await?);
            }
            for game in games {
                admin::retry_refused_mail(app, game.id).await.map_err(refused)?;
            }
            perform(app, Act::RetryMail, false).await
        })
    }
}

#[derive(clap::Args)]
pub struct DropMail {
    #[command(flatten)]
    which: Which,
    /// Really do it. It cannot be undone
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Args)]
#[group(multiple = false)]
struct Which {
    /// Only the mail to this address [default: the mail that is held]
    #[arg(long, value_name = "ADDRESS")]
    to: Option<String>,
    /// Only the mail of this game, given as a link, an id or the start of one
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// Only the mail of this tournament and its games
    #[arg(long, value_name = "ID")]
    tournament: Option<String>,
    /// Only the mail of this club and its tournaments
    #[arg(long, value_name = "ID")]
    club: Option<String>,
    /// Only the mail that waits for your word on this sender
    #[arg(long, value_name = "ID")]
    sender: Option<Pseudonym>,
    /// All mail in the outbox
    #[arg(long)]
    all: bool,
}

impl DropMail {
    pub fn run(&self) -> Result<(), String> {
        acting::run(&self.flags, async |app| {
            let about = async |kind, id| operator::find_one(app, kind, id).await.map(MailFilter::About);
            let filter = match &self.which {
                Which { to: Some(address), .. } => MailFilter::To(operator::read_address(address)?),
                Which { game: Some(id), .. } => about(TopicKind::Game, id).await?,
                Which { tournament: Some(id), .. } => about(TopicKind::Tournament, id).await?,
                Which { club: Some(id), .. } => about(TopicKind::Club, id).await?,
                &Which { sender: Some(sender), .. } => MailFilter::AwaitingFrom(sender),
                Which { all: true, .. } => MailFilter::All,
                Which { all: false, .. } => MailFilter::Held,
            };
            perform(app, Act::DropMail(filter), self.yes).await
        })
    }
}
