//! Mail that has come back with no reply token, and mail to the server that is no reply.

use std::collections::BTreeSet;

use uuid::Uuid;

use crate::app::shared::announce::{new_row, sent_back};
use crate::app::shared::places;
use crate::app::shared::retry::retry_on_conflict;
use crate::app::{App, IdempotencyKey, mail, unavailable};
use crate::domain::address::Address;
use crate::domain::game::{DAY, Event, seat_of_own_place};
use crate::domain::notice::NoticeKind;
use crate::domain::people::{DeliveryFailure, PlaceKind};
use crate::domain::refusal::Refusal;
use crate::store::format::mail::{MailDetail, PassedOn, Subject};
use crate::store::{MailWrite, OutboxRow, SentMailRow, Write};

/// The most mails passed on in a day, so that spam to the server's address cannot use up its provider's sending limit.
const PASSED_ON_IN_A_DAY: i64 = 20;

/// Queues again a digest, bundle or bulletin that has met a sending limit. Returns false if `message` is none of ours.
pub async fn send_again(app: &App, message: &str, reply: &str) -> Result<bool, Refusal> {
    let sent = app.store.sent_mail(message).await.map_err(unavailable)?;
    let mut again = Vec::new();
    for row in sent {
        let Some(subject) = Subject::read(&row.subject, &row.subject_id) else { continue };
        let SentMailRow { reader, kind, serial, address, position, detail, created_at, sent_at, .. } = row;
        // If a newer mail of the same kind is waiting, it says more, so the old one is not queued.
        let unsent = app.store.unsent_mail(subject, &reader).await.map_err(unavailable)?;
        if unsent.iter().all(|newer| (&newer.kind, newer.serial, &newer.address) != (&kind, serial, &address)) {
            let row = new_row(subject, &kind, &Address::stored(address), Uuid::new_v4(), app.now());
            let row = OutboxRow { reader, serial, position, detail, created_at, due_at: sent_at, ..row };
            again.push(sent_back(row, reply, app.now()));
        }
    }
    if again.is_empty() {
        return Ok(false);
    }
    tracing::warn!("a mail has met a sending limit, and will be tried again");
    let writes = vec![MailWrite::Queue(again).into(), MailWrite::ForgetSent(message.into()).into()];
    app.store.write(Write::Together(writes)).await.map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    Ok(true)
}

/// Calls `note_failure` for the address of a digest, bundle or bulletin. Returns false if `message` is none of ours.
pub async fn note_failure_of(app: &App, message: &str, failure: &DeliveryFailure) -> Result<bool, Refusal> {
    let Some(sent) = app.store.sent_mail(message).await.map_err(unavailable)?.pop() else { return Ok(false) };
    note_failure(app, &Address::stored(sent.address), failure).await.map(|()| true)
}

/// Notes a failure in every running game, entry and office that writes to an address.
pub async fn note_failure(app: &App, address: &Address, failure: &DeliveryFailure) -> Result<(), Refusal> {
    tracing::warn!(is_bad_address = failure.blocks, "a mail has bounced");
    let seats = retry_on_conflict(|| async {
        let (mut of_events, seats): (Vec<_>, Vec<_>) = places::writing_to(app, address)
            .await?
            .into_iter()
            .partition(|place| matches!(place.kind, PlaceKind::Entry | PlaceKind::Office));
        of_events.iter_mut().for_each(|place| place.note_delivery(address, Some(failure.clone())));
        let write = Write::Together(Vec::from_iter(places::store(of_events)));
        Ok(app.write_unless_raced(write).await?.then(|| BTreeSet::from_iter(seats.iter().map(|place| place.id))))
    })
    .await?;
    for (key, side) in seats.into_iter().map(seat_of_own_place) {
        if let Some(cached) = app.load_by_key(key).await?.filter(|cached| cached.game.end.is_none()) {
            mail::note_delivery(app, cached.game.id, side, address, Some(failure.clone())).await?;
        }
    }
    Ok(())
}

/// Queues mail again for each game whose clock waits for a move from this address. This is for a provider that took a
/// mail and then would not send it, without saying which mail.
pub async fn send_turns_again(app: &App, address: &Address, reply: &str) -> Result<(), Refusal> {
    tracing::warn!("the mail provider has refused a mail that it had taken");
    let places = places::writing_to(app, address).await?;
    let seats = places.iter().filter(|place| !matches!(place.kind, PlaceKind::Entry | PlaceKind::Office));
    for (key, side) in seats.map(|place| seat_of_own_place(place.id)) {
        let Some(cached) = app.load_by_key(key).await? else { continue };
        let again = app.change(cached.game.id, |game, _| {
            let is_awaited = game.is_turn_of(side) && game.clock.is_some_and(|clock| clock.allows_for_mail());
            Ok(Vec::from_iter(is_awaited.then(|| Event::MailDeferred { side, reply: reply.into() })))
        });
        Refusal::unless_gone(again.await)?;
    }
    Ok(())
}

/// The operator's address, unless mail to it would only come back here.
pub fn operators_address(app: &App) -> Option<Address> {
    let contact = app.about.contact.as_ref().filter(|contact| contact.scheme() == "mailto")?;
    let address = Address::parse(contact.path()).ok()??;
    Some(address).filter(|address| app.links.replies.as_ref().is_none_or(|own| own.mailbox.inbox() != address.inbox()))
}

/// Sends the operator what somebody has written to the server. `identity` tells one message from another.
pub async fn pass_on(app: &App, identity: &[u8], mail: PassedOn) -> Result<(), Refusal> {
    let Some(to) = operators_address(app) else {
        tracing::warn!(
            "a mail that is no reply has come. Set PENPAWN_CONTACT to an address to have such mail passed on"
        );
        return Ok(());
    };
    let (now, key, account) = (app.now(), IdempotencyKey::for_mail(identity), b"passed-on".to_vec());
    if app.earlier_answer::<bool>(Some(&key)).await?.is_some() {
        return Ok(());
    }
    let day_ago = now.as_millisecond() - i64::from(DAY) * 1000;
    if app.store.mail_counted(&account, day_ago).await.map_err(unavailable)? >= PASSED_ON_IN_A_DAY {
        tracing::warn!("a mail that is no reply was not passed on, since {PASSED_ON_IN_A_DAY} have been today");
        return Ok(());
    }
    let (id, detail) = (Uuid::new_v4(), MailDetail { passed_on: Some(mail), ..MailDetail::default() });
    let row = new_row(Subject::Address, NoticeKind::PassedOn.id(), &to, id, now);
    let row = OutboxRow { serial: fastrand::i64(1..), detail: Some(detail.to_json()), was_confirmed: true, ..row };
    let counted = MailWrite::Count { account, at: now.as_millisecond() }.into();
    let writes = vec![Write::AddReceipt(key.receipt(None, &true, now)), counted, MailWrite::Queue(vec![row]).into()];
    app.write_unless_raced(Write::Together(writes)).await?;
    app.wakeups.mail_due.notify_one();
    Ok(())
}
