//! Checking the rows of `outbox` and `calls`. Their readers drop a row that they do not understand.

use super::mail::{MailDetail, Subject};
use super::{Unreadable, bulletin, channel, from_json};
use crate::domain::notice::NoticeKind;
use crate::rules::Side;
use crate::store::{CallRow, OutboxRow};

pub fn check_mail(mail: &OutboxRow) -> Result<(), Unreadable> {
    let is_known = match mail.about().ok_or_else(|| Unreadable::new("subject", &mail.subject))? {
        Subject::Game(_) => NoticeKind::from_id(&mail.kind).is_some() && Side::from_id(&mail.reader).is_some(),
        Subject::Address => NoticeKind::from_id(&mail.kind).is_some(),
        Subject::Tournament(_) => bulletin::read(mail).is_some(),
        Subject::Club(_) => bulletin::read_club(mail).is_some(),
    };
    mail.detail.as_deref().map(|json| from_json::<MailDetail>("mail detail", json)).transpose()?;
    is_known.then_some(()).ok_or_else(|| Unreadable::new("kind or reader", &mail.kind))
}

pub fn check_call(call: &CallRow) -> Result<(), Unreadable> {
    let is_known = NoticeKind::from_id(&call.kind).is_some()
        && (call.side.is_empty() || Side::from_id(&call.side).is_some())
        || channel::tournament_news(call).is_some();
    is_known.then_some(()).ok_or_else(|| Unreadable::new("kind or side", &call.kind))
}
