//! `penpawn game find`, `link` and `delete`.

use serde_json::{Value, json};

use super::common::{self, failed, notify_server, refused, say, with_app};
use super::settings::Flags;
use crate::app::site::admin;
use crate::app::{App, games};
use crate::domain::game::{Game, Role};
use crate::rules::Side;
use crate::store::Access;
use crate::text::instant;

#[derive(clap::Subcommand)]
pub enum GameCommand {
    /// List the newest games that fit
    Find {
        /// A link, the start of an id, or part of a name or an address [default: any game]
        text: Option<String>,
        /// List this many at most
        #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..), value_name = "NUMBER")]
        limit: u32,
        /// Print one JSON object, with `games` and `has_more`
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        flags: Flags,
    },
    /// Print a link to a game, for somebody who has lost theirs
    Link {
        /// A link, an id, or the start of one
        game: String,
        #[arg(value_parser = ["white", "red", "black", "invitation", "spectator"])]
        role: String,
        /// Kill the role's earlier links first. A seat is also mailed its new one
        #[arg(long)]
        replace: bool,
        #[command(flatten)]
        flags: Flags,
    },
    /// Delete a game with its seats, messages and waiting mail
    Delete {
        /// A link, an id, or the start of one
        game: String,
        /// Really do it. It cannot be undone
        #[arg(long)]
        yes: bool,
        #[command(flatten)]
        flags: Flags,
    },
}

/// The key of the one game that a text names.
pub async fn one_game(app: &App, text: &str) -> Result<i64, String> {
    if text.trim().len() < 6 {
        return Err("give a link, or at least 6 characters of a game's id. `penpawn game find` lists them".into());
    }
    match admin::find_games(app, text.trim(), false, 2).await.map_err(failed)?[..] {
        [key] => Ok(key),
        [] => Err("no game has that link or id. `penpawn game find` lists them".into()),
        _ => Err("several games' ids start like that. Give more of it".into()),
    }
}

pub async fn load(app: &App, key: i64) -> Result<Game, String> {
    match games::by_key(app, key).await {
        Ok(Some(cached)) => Ok(cached.game.clone()),
        _ => Err(format!("the game with the key {key} cannot be read. `penpawn check` gives its id")),
    }
}

fn summary(game: &Game) -> String {
    let [white, black] = game.seats.each_ref().map(|seat| {
        let name = seat.name().map_or("?", |name| name.as_str());
        seat.address().map_or(name.to_owned(), |address| format!("{name} <{}>", address.as_str()))
    });
    let state = game.outcome().map_or("ongoing", |outcome| outcome.result().unwrap_or("aborted"));
    let variant = game.history.info().id;
    let since = instant(game.created_at);
    format!("{}  {since}  {variant}, {state}, ply {}  {white} – {black}", game.id, game.ply())
}

fn described(game: &Game) -> Value {
    let [white, black] = game.seats.each_ref().map(
        |seat| json!({"name": seat.name().map(|name| name.as_str()), "email": seat.address().map(|it| it.as_str())}),
    );
    json!({
        "id": game.id.to_string(), "created_at": game.created_at, "variant": game.history.info().id, "ply": game.ply(),
        "result": game.outcome().map(|outcome| outcome.result().unwrap_or("aborted")), "white": white, "black": black,
    })
}

async fn find(app: &App, text: &str, limit: u32, as_json: bool) -> Result<(), String> {
    let mut keys = admin::find_games(app, text, true, i64::from(limit) + 1).await.map_err(failed)?;
    let has_more = keys.len() > limit as usize;
    keys.truncate(limit as usize);
    if as_json {
        let mut games = Vec::new();
        for key in keys {
            games.push(load(app, key).await.map_or_else(|why| json!({"error": why}), |game| described(&game)));
        }
        say(json!({"games": games, "has_more": has_more}));
        return Ok(());
    }
    if keys.is_empty() {
        return Err("no game fits".into());
    }
    for key in keys {
        say(load(app, key).await.map_or_else(|why| why, |game| summary(&game)));
    }
    if has_more {
        say("There are more. Narrow the search, or raise --limit.");
    }
    Ok(())
}

impl GameCommand {
    pub fn run(&self) -> Result<(), String> {
        let (Self::Find { flags, .. } | Self::Link { flags, .. } | Self::Delete { flags, .. }) = self;
        common::run(flags, async |settings| {
            with_app(&settings, Access::Beside, true, async |app| self.work(app).await).await
        })
    }

    async fn work(&self, app: &App) -> Result<(), String> {
        match self {
            Self::Find { text, limit, json, .. } => {
                find(app, text.as_deref().unwrap_or_default().trim(), *limit, *json).await?;
            }
            Self::Link { game, role, replace, .. } => {
                let mut game = load(app, one_game(app, game).await?).await?;
                let role = match Side::from_id(role) {
                    Some(side) => Role::Seat(side),
                    None if role == "spectator" => Role::Spectator,
                    None if game.open_seat().is_some() => Role::Invitation,
                    None => return Err("both seats are taken, so there is no invitation".into()),
                };
                if *replace {
                    game = admin::replace_link(app, game.id, role).await.map_err(refused)?.game.clone();
                    notify_server(app).await?;
                }
                if let Some(grant) = game.grant(role) {
                    say(app.links.game(grant));
                }
            }
            Self::Delete { game, yes, .. } => {
                let key = one_game(app, game).await?;
                // A damaged game must be deletable too.
                say(load(app, key).await.map_or_else(|why| why, |game| summary(&game)));
                if !yes {
                    return Err("nothing was deleted. Add --yes to delete this game for good".into());
                }
                admin::delete_game(app, key).await.map_err(failed)?;
                notify_server(app).await?;
                say("Deleted.");
            }
        }
        Ok(())
    }
}
