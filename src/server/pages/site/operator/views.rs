//! The views of the operator's page, none of which changes anything.

use crate::domain::people::Pseudonym;
use actix_web::web::Data;
use askama::Template;
use jiff::Timestamp;
use jiff::civil::Date;

use super::desk::Desk;
use crate::app::site::admin::{self, FailedMail};
use crate::app::site::health::{Doctor, Finding, Grade};
use crate::app::site::operator::{self, Activity, AddressRecord, Card, Failure, LogLine, Report, Sender};
use crate::domain::address::Address;
use crate::domain::topic::{Topic, TopicKind};
use crate::server::http::Answer;
use crate::text::instant;

/// The longest that any list on the page gets.
const LISTED: u32 = 50;

#[derive(Template)]
#[template(path = "pages/operator/overview.html")]
struct OverviewPage<'a> {
    desk: &'a Desk,
    reports: Vec<Report>,
    senders: Vec<Sender>,
    counts: Vec<(String, i64)>,
    days: Vec<(Date, Activity)>,
}

impl OverviewPage<'_> {
    fn busiest_day(&self) -> i64 {
        self.days.iter().map(|(_, day)| day.games_started).max().unwrap_or_default().max(1)
    }
}

pub async fn overview(desk: Desk) -> Answer {
    desk.show(async {
        let (app, desk) = (&desk.app, &desk);
        let (reports, senders) = (operator::reports(app).await?, operator::senders(app, None).await?);
        let (counts, days) = (admin::counts(app).await?, operator::activity(app).await?);
        Ok(desk.frame.render(&OverviewPage { desk, reports, senders, counts, days }))
    })
    .await
}

#[derive(Template)]
#[template(path = "pages/operator/mail.html")]
struct MailPage<'a> {
    desk: &'a Desk,
    mail: FailedMail,
    most: usize,
}

fn time(millisecond: &i64) -> String {
    instant(Timestamp::from_millisecond(*millisecond).unwrap_or_default())
}

pub async fn mail(desk: Desk) -> Answer {
    desk.show(async {
        let mail = admin::failed_mail(&desk.app, LISTED.into()).await?;
        Ok(desk.frame.render(&MailPage { desk: &desk, mail, most: LISTED as usize }))
    })
    .await
}

#[derive(Template)]
#[template(path = "pages/operator/search.html")]
struct SearchPage<'a> {
    desk: &'a Desk,
    /// Each kind's heading, what was found of it, and whether there is more.
    found: Vec<(&'static str, Vec<Card>, bool)>,
    addresses: Vec<Address>,
    senders: Vec<Sender>,
}

pub async fn search(desk: Desk) -> Answer {
    desk.show(async {
        let (text, mut found) = (desk.query.text("q"), Vec::new());
        for (heading, kind) in
            [("Clubs", TopicKind::Club), ("Tournaments", TopicKind::Tournament), ("Games", TopicKind::Game)]
        {
            let (cards, has_more) = operator::find(&desk.app, kind, text, LISTED as usize).await?;
            found.extend((!cards.is_empty()).then_some((heading, cards, has_more)));
        }
        let mut addresses = operator::find_addresses(&desk.app, text, LISTED as usize).await?;
        // An address that has nothing here can still be blocked or unblocked.
        addresses
            .extend(Address::parse(text).ok().flatten().filter(|typed| addresses.iter().all(|it| !it.is_like(typed))));
        let senders = match text.trim().parse::<Pseudonym>() {
            Ok(id) => operator::senders(&desk.app, None).await?.into_iter().filter(|sender| sender.id == id).collect(),
            Err(_) => Vec::new(),
        };
        Ok(desk.frame.render(&SearchPage { desk: &desk, found, addresses, senders }))
    })
    .await
}

#[derive(Template)]
#[template(path = "pages/operator/item.html")]
struct ItemPage<'a> {
    desk: &'a Desk,
    card: Card,
    senders: Vec<Sender>,
}

impl ItemPage<'_> {
    /// Each role that has a link, with how it is shown.
    fn roles(&self) -> Vec<(String, String)> {
        let named = operator::roles(self.card.topic.kind).iter().map(|&role| (role.into(), role.into()));
        let players = self.card.people.iter().filter(|it| it.role.parse::<u32>().is_ok());
        let numbered =
            players.map(|it| (it.role.clone(), format!("{}. {}", it.role, it.name.as_deref().unwrap_or("?"))));
        named.chain(numbered).collect()
    }
}

pub async fn item(desk: Desk) -> Answer {
    desk.show(async {
        let gone = || Failure::mistake("there is no such game, tournament or club. It may have been deleted");
        let topic = Topic::parse(desk.query.text("topic")).ok_or_else(gone)?;
        let card = operator::card(&desk.app, topic).await.ok_or_else(gone)?;
        let senders = operator::senders(&desk.app, Some(topic)).await?;
        Ok(desk.frame.render(&ItemPage { desk: &desk, card, senders }))
    })
    .await
}

#[derive(Template)]
#[template(path = "pages/operator/address.html")]
struct AddressPage<'a> {
    desk: &'a Desk,
    record: AddressRecord,
}

pub async fn address(desk: Desk) -> Answer {
    desk.show(async {
        let address = operator::read_address(desk.query.text("email"))?;
        let record = operator::address_record(&desk.app, &address, LISTED).await?;
        Ok(desk.frame.render(&AddressPage { desk: &desk, record }))
    })
    .await
}

#[derive(Template)]
#[template(path = "pages/operator/doctor.html")]
struct DoctorPage<'a> {
    desk: &'a Desk,
    findings: Vec<Finding>,
}

pub async fn doctor(desk: Desk, doctor: Data<Doctor>) -> Answer {
    desk.frame.render(&DoctorPage { desk: &desk, findings: doctor(&desk.app).await })
}

#[derive(Template)]
#[template(path = "pages/operator/log.html")]
struct LogPage<'a> {
    desk: &'a Desk,
    lines: Vec<LogLine>,
}

pub async fn log(desk: Desk) -> Answer {
    desk.show(async {
        Ok(desk.frame.render(&LogPage { desk: &desk, lines: operator::log(&desk.app, 10 * LISTED).await? }))
    })
    .await
}

#[derive(Template)]
#[template(path = "pages/operator/challenges.html")]
struct ChallengesPage<'a> {
    desk: &'a Desk,
    challenges: Vec<(uuid::Uuid, String)>,
}

pub async fn challenges(desk: Desk) -> Answer {
    desk.show(async {
        Ok(desk
            .frame
            .render(&ChallengesPage { desk: &desk, challenges: operator::listed_challenges(&desk.app).await? }))
    })
    .await
}
