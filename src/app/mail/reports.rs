//! The link "This is not for me", and telling the operator of what needs them.

use jiff::SignedDuration;
use uuid::Uuid;

use super::bounces::operators_address;
use crate::access::token::ReportGrant;
use crate::app::shared::announce::new_row;
use crate::app::shared::senders;
use crate::app::{App, unavailable};
use crate::domain::notice::NoticeKind;
use crate::domain::refusal::Refusal;
use crate::store::format::mail::Subject;
use crate::store::{MailReportRow, MailWrite, OutboxRow, SenderWrite, Write};

/// The operator gets at most one such mail in this time.
const PAUSE: SignedDuration = SignedDuration::from_hours(1);

fn row(app: &App, grant: ReportGrant) -> MailReportRow {
    let [client, person] = senders::stored(grant.typist);
    let topic = grant.topic.map(|topic| topic.to_string()).unwrap_or_default();
    let reported_at = app.now().as_millisecond();
    MailReportRow { inbox: grant.inbox.0.into(), topic, client, person, reported_at, is_settled: false }
}

pub async fn is_reported(app: &App, grant: ReportGrant) -> Result<bool, Refusal> {
    let (own, all) = (row(app, grant), app.store.reports_from(&grant.inbox.0).await.map_err(unavailable)?);
    Ok(all.iter().any(|report| report.topic == own.topic && report.client == own.client))
}

/// Stops the mail about that topic, and all other mail that its sender causes to this inbox.
pub async fn report(app: &App, grant: ReportGrant) -> Result<(), Refusal> {
    if is_reported(app, grant).await? {
        return Ok(());
    }
    app.store.write(SenderWrite::Report(row(app, grant)).into()).await.map_err(unavailable)?;
    let sender = grant.typist.map(|typist| tracing::field::display(typist.client));
    tracing::warn!(sender, "a reader has reported a mail. `penpawn admin` prints the link to your page");
    tell_operator(app).await
}

pub async fn withdraw(app: &App, grant: ReportGrant) -> Result<(), Refusal> {
    app.store.write(SenderWrite::WithdrawReport(row(app, grant)).into()).await.map_err(unavailable)
}

/// How many mails wait for the operator's word, and how many reports are open.
pub async fn waiting_for_operator(app: &App) -> Result<(i64, i64), Refusal> {
    app.store.waiting_for_operator().await.map_err(unavailable)
}

/// Mails the operator that mail waits for their word or has been reported, if they have an address.
pub async fn tell_operator(app: &App) -> Result<(), Refusal> {
    let Some(to) = operators_address(app) else { return Ok(()) };
    let (now, account) = (app.now(), b"for-operator".to_vec());
    // The count is read before the queue. A mail queued between the two would otherwise be replaced by a later one.
    let last = app.store.counted_at(&account, (now - PAUSE).as_millisecond(), 0).await.map_err(unavailable)?;
    let is_queued = |mail: &OutboxRow| mail.kind == NoticeKind::ForOperator.id();
    if app.store.unsent_mail(Subject::Address, "operator").await.map_err(unavailable)?.iter().any(is_queued) {
        return Ok(());
    }
    let due_at = last.map_or(now.as_millisecond(), |last| last + PAUSE.as_millis() as i64);
    let row = new_row(Subject::Address, NoticeKind::ForOperator.id(), &to, Uuid::new_v4(), now);
    let row = OutboxRow { reader: "operator".into(), was_confirmed: true, due_at, ..row };
    let writes = vec![MailWrite::Count { account, at: due_at }.into(), MailWrite::Queue(vec![row]).into()];
    app.store.write(Write::Together(writes)).await.map_err(unavailable)?;
    app.wakeups.mail_due.notify_one();
    Ok(())
}
