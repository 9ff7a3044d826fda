//! The way to an address's games: a link that is mailed there, and works for a day.

use jiff::SignedDuration;

use super::limits::{Client, Rate};
use super::{App, announce, unavailable};
use crate::access::token::OwnerGrant;
use crate::domain::address::{Address, AddressId};
use crate::domain::game::Occupant;
use crate::domain::player::Player;
use crate::domain::refusal::{Code, Refusal};
use crate::store::Write;
use crate::text::{Phrase, phrase};

/// How long a link to all of an address's games works.
pub(super) const LIFE: SignedDuration = SignedDuration::from_hours(24);

/// Does the same work for every address, so that not even its speed shows which are known. The outbox drops
/// the mail if the address has no games, tournaments, clubs or player.
pub async fn ask(app: &App, client: Client, player: &Occupant) -> Result<(), Refusal> {
    let address = player.address.as_ref().ok_or_else(|| Refusal::invalid("email", phrase!("email-needed")))?;
    app.limits.spend(client, Rate::NewGames)?;
    let mail = announce::my_games(address, player.language.as_ref(), app.tag_of(client), app.now());
    app.store.write(Write::QueueMail(vec![mail])).await.map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    Ok(())
}

/// What everybody who asks is told.
pub fn acknowledgement(app: &App) -> Phrase {
    if app.sends_mail { phrase!("my-games-asked") } else { phrase!("my-games-no-mail") }
}

pub fn grant_for(app: &App, address: &Address) -> OwnerGrant {
    OwnerGrant { identity: address.id(), expires_at: app.now() + LIFE }
}

pub(super) fn owner(app: &App, grant: OwnerGrant) -> Result<AddressId, Refusal> {
    let expired = || Code::LinkRevoked.because(phrase!("link-expired"));
    (app.now() < grant.expires_at).then_some(grant.identity).ok_or_else(expired)
}

/// A link that was mailed before the player's was replaced would give the new one to whoever had the old.
pub(super) fn check_not_outdated(grant: OwnerGrant, player: &Player) -> Result<(), Refusal> {
    let is_outdated =
        player.rotated_at.is_some_and(|at| grant.expires_at.as_second() - LIFE.as_secs() < at.as_second());
    if is_outdated { Err(Code::LinkRevoked.because(phrase!("link-expired"))) } else { Ok(()) }
}
