//! Adding seats to a home by their tokens.

use super::addresses;
use crate::app::App;
use crate::app::games::seats::{bookmark, claim};
use crate::app::games::{self, Visit};
use crate::app::limits::Client;
use crate::app::shared::persons;
use crate::domain::game::{Decision, Game, Grant};
use crate::domain::people::{PersonGrant, Taker};
use crate::domain::refusal::Refusal;
use crate::text::phrase;

/// Returns the links of these tokens, if `command` works with each. Otherwise the refusal says which token failed.
async fn checked_links(
    app: &App,
    client: Client,
    tokens: &[String],
    command: impl Fn(&mut Game, Grant) -> Decision,
) -> Result<Vec<Grant>, Refusal> {
    let check = |(index, found): (usize, Result<(Grant, Visit), Refusal>)| {
        let checked = found.and_then(|(link, visit)| visit.cached.game.after(|game| command(game, link)).map(|_| link));
        checked.map_err(|refusal| Refusal {
            why: phrase!("player-token-refused", number = index + 1, why = refusal.why),
            ..refusal
        })
    };
    games::look_up(app, client, tokens).await?.into_iter().enumerate().map(check).collect()
}

/// Adds seats by their tokens. If one is not a seat's working token, none is added.
pub async fn bookmark_all(app: &App, client: Client, home: PersonGrant, tokens: &[String]) -> Result<(), Refusal> {
    let person = persons::open(app, home).await?.id;
    for link in checked_links(app, client, tokens, |game, link| game.bookmark(link, person)).await? {
        bookmark(app, link, person).await?;
    }
    Ok(())
}

/// Records that a person says these seats are theirs, and that their address is still in use.
pub async fn claim_all(app: &App, client: Client, home: PersonGrant, tokens: &[String]) -> Result<(), Refusal> {
    let person = persons::open(app, home).await?;
    let command = |game: &mut Game, link| game.claim(link, Some(&person), Taker::Addressee, app.moment());
    for link in checked_links(app, client, tokens, command).await? {
        claim(app, link, Some(&person), Taker::Addressee).await?;
    }
    addresses::keep(app, &person).await
}
