//! Mail that comes back: players' replies, and bounces.

use std::time::Duration;

use data_encoding::HEXLOWER_PERMISSIVE;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use uuid::Uuid;

use crate::access::token::ReplyGrant;
use crate::app::games::tablebase;
use crate::app::limits::{Client, Rate, Slot};
use crate::app::shared::places;
use crate::app::shared::retry::retry_on_conflict;
use crate::app::{App, IdempotencyKey, unavailable};
use crate::domain::game::{Bounce, Ending, Grant, ProposalAnswer, Reply, TurnId, Typed, WritingHabits};
use crate::domain::people::Place;
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::rules::Move;
use crate::store::SettingWrite;
use crate::text::{Phrase, phrase};

/// Handles a reply, and returns once its effect or the answer to it is stored. `mail` identifies the message.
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
        let place = &before.game.seat(grant.side).place;
        let habits = habits(app, place).await?;
        let reply = Reply { side: grant.side, verdict: verdict.as_ref(), new_id: Uuid::new_v4(), at };
        let pending = app.decide(&before, at, |game, _| Ok(game.reply(reply, grant.turn, typed, &habits))).await?;
        let receipt = idempotency_key.receipt(Some(id), &true, at.now);
        Ok(app.commit(pending, Some(receipt)).await?.map(drop))
    })
    .await
}

async fn habits(app: &App, place: &Place) -> Result<WritingHabits, Refusal> {
    let Some(address) = place.address() else { return Ok(WritingHabits::default()) };
    let reader = places::reader_of(app, place).await?;
    let lines = app.store.reply_ending(&address.id().0).await.map_err(unavailable)?.unwrap_or_default();
    Ok(WritingHabits {
        plays_first_line: place.reply_first_line.or(reader.map(|reader| reader.reply_first_line)).unwrap_or(false),
        ending: Ending(lines.as_chunks().0.to_vec()),
    })
}

/// Confirms, from a page, what a reply probably meant. `chosen` is one of the proposed moves.
pub async fn confirm(app: &App, grant: Grant, question: TurnId, chosen: Option<Move>) -> Result<(), Refusal> {
    let verdict = tablebase::verdict(app, &app.load(grant.game).await?).await?;
    let yes = ProposalAnswer::Yes { chosen, verdict: verdict.as_ref(), new_id: Uuid::new_v4() };
    app.change(grant.game, |game, at| game.answer_proposal(grant, question, yes, at)).await.map(drop)
}

pub async fn turn_down(app: &App, grant: Grant, question: TurnId) -> Result<(), Refusal> {
    app.change(grant.game, |game, at| game.answer_proposal(grant, question, ProposalAnswer::No, at)).await.map(drop)
}

/// A folder of the IMAP mailbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Folder {
    Replies,
    Spam,
}

impl Folder {
    fn setting(self) -> &'static str {
        match self {
            Self::Replies => "imap_bookmark",
            Self::Spam => "imap_spam_bookmark",
        }
    }
}

/// The UID up to which a folder has been handled, if it is still the one that `mailbox` names.
pub async fn imap_bookmark(app: &App, folder: Folder, mailbox: &str) -> Result<Option<u32>, Refusal> {
    let stored = app.store.setting(folder.setting()).await.map_err(unavailable)?;
    Ok(stored.and_then(|stored| stored.strip_prefix(mailbox)?.strip_prefix(' ')?.parse().ok()))
}

pub async fn set_imap_bookmark(app: &App, folder: Folder, mailbox: &str, uid: u32) -> Result<(), Refusal> {
    let set = SettingWrite::Set { name: folder.setting(), value: format!("{mailbox} {uid}") }.into();
    app.store.write(set).await.map_err(unavailable)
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

/// Notes whether the mailbox can be read.
/// While it cannot, those who play by reply cannot move, so clocks get the grace of an outage.
pub fn note_mailbox(app: &App, is_readable: bool) {
    app.note_mailbox(is_readable);
}

/// Checks the key of whoever hands over mail by HTTP. A wrong one counts against its sender.
pub fn check_inbound_key(app: &App, client: Client, key: &str) -> Result<(), Refusal> {
    let Some(wanted) = &app.keys.inbound else { return Err(Code::NotFound.because(phrase!("request-no-route"))) };
    if wanted.fits(key) {
        return Ok(());
    }
    Err(refuse_key(app, client, "PENPAWN_INBOUND_SECRET"))
}

/// Reserves a slot for reading a form from Mailgun, which must be read first because its signature is inside it.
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
    Err(refuse_key(app, client, "PENPAWN_MAILGUN_SIGNING_KEY"))
}

/// The status is 401, since Postmark gives a mail up for good at a 403.
fn refuse_key(app: &App, client: Client, setting: &str) -> Refusal {
    if let Err(too_many) = app.limits.spend(client, Rate::WrongLinks) {
        return too_many;
    }
    tracing::warn!("incoming mail was turned away, because it did not fit {setting}");
    Code::Unauthorized.because(phrase!("key-wrong"))
}
