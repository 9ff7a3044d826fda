//! Mail that comes back: players' replies, and bounces.

use uuid::Uuid;

use super::commit::{PendingCommit, retry_on_conflict};
use super::limits::{Client, Rate};
use super::{App, IdempotencyKey, unavailable};
use crate::access::token::ReplyGrant;
use crate::domain::game::{DeliveryFailure, Typed};
use crate::domain::refusal::{Code, Refusal};
use crate::store::Write;
use crate::text::{Phrase, phrase};

const BOOKMARK: &str = "imap_bookmark";

/// Returns once the reply's effect, or the answer to it, is stored. `mail` tells one message from another.
pub async fn reply(app: &App, grant: ReplyGrant, mail: &[u8], typed: Result<&Typed, &Phrase>) -> Result<(), Refusal> {
    let Some(id) = app.load_by_key(grant.game).await?.map(|cached| cached.game.id) else { return Ok(()) };
    let idempotency_key =
        IdempotencyKey::for_mail(&[id.as_bytes(), &grant.turn.0[..], grant.side.id().as_bytes(), mail].concat());
    retry_on_conflict(|| async {
        let Some((before, at)) = app.load_up_to_date(id).await? else { return Ok(None) };
        if app.earlier_answer::<bool>(Some(&idempotency_key)).await?.is_some() {
            return Ok(Some(()));
        }
        let pending = PendingCommit::decide(&before, at, |game, at| {
            game.reply(grant.side, grant.turn, typed, Uuid::new_v4(), at)
        })?;
        Ok(app.commit(pending, Some(idempotency_key.receipt(id, &true, at.now))).await?.map(drop))
    })
    .await
}

/// The UID up to which this IMAP mailbox has been handled.
pub async fn imap_bookmark(app: &App, mailbox: &str) -> Result<Option<u32>, Refusal> {
    let stored = app.store.setting(BOOKMARK).await.map_err(unavailable)?;
    Ok(stored.and_then(|stored| stored.strip_prefix(mailbox)?.strip_prefix(' ')?.parse().ok()))
}

pub async fn set_imap_bookmark(app: &App, mailbox: &str, uid: u32) -> Result<(), Refusal> {
    app.store.write(Write::SetSetting { name: BOOKMARK, value: format!("{mailbox} {uid}") }).await.map_err(unavailable)
}

pub async fn bounce(app: &App, grant: ReplyGrant, failure: &DeliveryFailure) -> Result<(), Refusal> {
    let Some(cached) = app.load_by_key(grant.game).await? else { return Ok(()) };
    app.change(cached.game.id, |game, _| Ok(game.bounced(grant.side, grant.turn, failure.clone()))).await.map(drop)
}

/// Checks the key of whoever hands over mail by HTTP. A wrong one counts against its sender.
pub fn check_inbound_key(app: &App, client: Client, key: &str) -> Result<(), Refusal> {
    let Some(wanted) = &app.keys.inbound else { return Err(Code::NotFound.because(phrase!("request-no-route"))) };
    if wanted.fits(key) {
        return Ok(());
    }
    app.limits.spend(client, Rate::WrongLinks)?;
    Err(Code::NotAllowed.because(phrase!("key-wrong")))
}
