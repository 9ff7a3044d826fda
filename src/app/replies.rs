//! Mail that comes back: players' replies, and bounces.

use std::time::Duration;

use data_encoding::HEXLOWER_PERMISSIVE;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use uuid::Uuid;

use super::commit::retry_on_conflict;
use super::limits::{Client, Rate, Slot};
use super::{App, IdempotencyKey, tablebase, unavailable};
use crate::access::token::ReplyGrant;
use crate::domain::game::{Bounce, Typed};
use crate::domain::refusal::{Code, Detail, Refusal};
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
        let verdict = tablebase::verdict(app, &before).await?;
        let pending = app
            .decide(&before, at, |game, at| {
                game.reply(grant.side, grant.turn, typed, verdict.as_ref(), Uuid::new_v4(), at)
            })
            .await?;
        Ok(app.commit(pending, Some(idempotency_key.receipt(Some(id), &true, at.now))).await?.map(drop))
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

pub async fn bounce(app: &App, grant: ReplyGrant, bounce: &Bounce) -> Result<(), Refusal> {
    let Some(cached) = app.load_by_key(grant.game).await? else { return Ok(()) };
    let game = tracing::field::display(cached.game.id);
    match bounce {
        Bounce::Failed(failure) => tracing::warn!(game, is_bad_address = failure.blocks, "a mail has bounced"),
        Bounce::Deferred(_) => tracing::warn!(game, "a mail has met a sending limit, and will be tried again"),
    }
    app.change(cached.game.id, |game, at| Ok(game.bounced(grant.side, grant.turn, bounce.clone(), at))).await.map(drop)
}

/// While replies cannot be read, those who play by reply cannot move. So their clocks get the grace of an outage.
pub fn note_mailbox(app: &App, is_readable: bool) {
    app.note_mailbox(is_readable);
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

/// Makes room to read a form of Mailgun's, whose signature is inside it.
pub fn admit_mailgun(app: &App, client: Client) -> Result<Slot, Refusal> {
    const FOR_CLIENT: usize = 4;
    const FOR_SERVER: usize = 8;
    app.keys.mailgun.as_ref().ok_or_else(|| Code::NotFound.because(phrase!("request-no-route")))?;
    let full =
        |_| Code::Unavailable.because(phrase!("server-unavailable")).with(Detail::RetryAfter(Duration::from_secs(30)));
    app.limits.unchecked_mail.take(Some(client), FOR_CLIENT, FOR_SERVER).map_err(full)
}

/// Mailgun signs its timestamp and its token with HMAC-SHA256, and tries again for eight hours.
pub fn check_mailgun_signature(
    app: &App,
    client: Client,
    [timestamp, token, signature]: [&str; 3],
) -> Result<(), Refusal> {
    const MAX_AGE_SECONDS: u64 = 24 * 3600;
    let is_fresh =
        timestamp.parse::<i64>().is_ok_and(|second| second.abs_diff(app.now().as_second()) < MAX_AGE_SECONDS);
    let mac = app.keys.mailgun.as_ref().and_then(|key| Hmac::<Sha256>::new_from_slice(key.as_bytes()).ok());
    let given = HEXLOWER_PERMISSIVE.decode(signature.as_bytes()).unwrap_or_default();
    if is_fresh && mac.is_some_and(|mac| mac.chain_update(timestamp).chain_update(token).verify_slice(&given).is_ok()) {
        return Ok(());
    }
    app.limits.spend(client, Rate::WrongLinks)?;
    Err(Code::NotAllowed.because(phrase!("key-wrong")))
}
