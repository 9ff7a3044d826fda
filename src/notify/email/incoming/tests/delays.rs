//! Mail that does not get through at once, and mail that is no reply.

use super::*;
use crate::app::people;
use crate::app::tests::HOUR;
use crate::domain::game::{DAY, SeatPatch};
use crate::domain::people::{Notifications, PersonPatch};
use crate::rules::Reason;

#[tokio::test]
async fn a_deadline_waits_for_our_mail_and_the_time_that_it_has_cost_comes_back() {
    let world = world().await;
    let bank = TimeControl::Bank { seconds: 3 * DAY, increment_seconds: 0, cap_seconds: None };
    let table = world.start(terms(bank), "e4 e5").await;
    world.break_mail();
    world.play(table, "Nf3").await;
    world.pass(10 * DAY).await;
    for seat in [table.white, table.black] {
        assert!(seats::report(&world.app, seat).await.unwrap().is_turn_mail_delayed);
    }
    world.mend_mail();
    let mail = world.mail(BO).await.concat();
    assert!(mail.contains("You have 3 days: move by"), "{mail}");
    assert_eq!(world.hours(table).await, [72, 72]);
    assert!(!seats::report(&world.app, table.white).await.unwrap().is_turn_mail_delayed);
    world.pass(3 * DAY + 1).await;
    assert_eq!(world.game(table).await.outcome().unwrap().reason, Reason::Timeout);
}

#[tokio::test]
async fn mail_that_comes_just_before_the_deadline_brings_the_whole_time() {
    let world = world().await;
    let table = world.start(terms(TimeControl::PerMove { seconds: DAY }), "e4 e5").await;
    world.break_mail();
    world.play(table, "Nf3").await;
    world.pass(23 * HOUR).await;
    world.mend_mail();
    world.forget_mail().await;
    assert_eq!(world.hours(table).await, [24, 24]);
}

#[tokio::test]
async fn a_deadline_waits_for_fourteen_days_and_only_for_somebody_who_has_not_been_told() {
    let world = world().await;
    let daily = terms(TimeControl::PerMove { seconds: DAY });
    let (told, untold, unstarted) =
        (world.start(daily, "e4 e5 Nf3").await, world.start(daily, "e4 e5").await, world.start(daily, "").await);
    world.break_mail();
    world.play(untold, "Nf3").await;
    world.play(unstarted, "e4").await;
    world.pass(15 * DAY - HOUR).await;
    let is_over = async |table| world.game(table).await.end.is_some();
    assert_eq!([is_over(told).await, is_over(untold).await, is_over(unstarted).await], [true, false, false]);
    world.pass(2 * HOUR).await;
    assert!(is_over(untold).await);
}

#[tokio::test]
async fn a_digest_that_meets_a_sending_limit_is_sent_again() {
    let world = world().await;
    let tables = [world.start(None, "e4 e5").await, world.start(None, "d4 d5").await];
    let patch = PersonPatch { notifications: Some(Notifications::Digest), ..PersonPatch::default() };
    people::patch(&world.app, world.home_at(BO).await, &patch).await.unwrap();
    for table in tables {
        world.play(table, "a3").await;
    }
    world.pass(DAY).await;
    let id = header(&world.raw_mail(BO).await[0], "Message-ID");
    let notice =
        format!("From: mailer-daemon@example.org\nIn-Reply-To: {id}\n\nYou have reached a limit for sending mail.\n");
    send(&world, notice.as_bytes()).await;
    assert_eq!(receive(&world.app, notice, true).await, Ok(Handled::NotOurs));
    world.pass(HOUR).await;
    assert_eq!(world.headlines(BO).await, ["News in 2 of your games"]);
}

#[tokio::test]
async fn mail_to_the_server_that_is_no_reply_goes_to_the_operator_once_and_without_links() {
    const OPERATOR: &str = "operator@example.org";
    let mut world = world().await;
    std::sync::Arc::get_mut(&mut world.app).unwrap().about.contact = format!("mailto:{OPERATOR}").parse().ok();
    let write = async |to: &str, number: usize, more: &str| {
        let text = format!("I am locked out of http://localhost/p/{}\n\n> a quote", "a".repeat(64));
        let mail = format!("From: {BO}\nTo: {to}\nSubject: Help\nMessage-ID: <{number}@example.org>\n{more}\n{text}");
        assert_eq!(receive(&world.app, mail, true).await, Ok(Handled::NotOurs));
    };
    write("somebody@example.org", 0, "").await;
    write("play@example.org", 1, "Auto-Submitted: auto-replied\n").await;
    for _ in 0..2 {
        write("Penpawn <Play@example.org>", 2, "").await;
    }
    let [mail] = &world.raw_mail(OPERATOR).await[..] else { panic!("not one mail") };
    let text = MessageParser::default().parse(mail).unwrap().body_text(0).unwrap().into_owned();
    assert!(text.contains("I am locked out of http://localhost/p/…") && !text.contains("a quote"), "{text}");
    assert_eq!(header(mail, "Reply-To"), BO);
    assert!(!String::from_utf8_lossy(mail.as_ref()).contains("/mail/"));
    for number in 3..40 {
        write("play@example.org", number, "").await;
    }
    assert_eq!(world.raw_mail(OPERATOR).await.len(), 19);
}

#[tokio::test]
async fn another_address_in_an_outage_keeps_the_clock_stopped() {
    let world = world().await;
    let table = world.start(terms(TimeControl::PerMove { seconds: DAY }), "e4 e5").await;
    world.break_mail();
    world.play(table, "Nf3").await;
    world.pass(20 * HOUR).await;
    let patch = SeatPatch { address: Some(Address::parse("bo2@example.org").unwrap()), ..SeatPatch::default() };
    seats::change(&world.app, crate::app::tests::CLIENT, table.black, patch, None).await.unwrap();
    world.pass(3 * DAY).await;
    world.mend_mail();
    world.forget_mail().await;
    assert_eq!(world.hours(table).await, [24, 24]);
}

#[tokio::test]
async fn a_digests_wait_for_its_morning_is_no_delay() {
    let world = world().await;
    let table = world.start(terms(TimeControl::PerMove { seconds: 9 * DAY }), "e4 e5").await;
    let patch = PersonPatch { notifications: Some(Notifications::Digest), ..PersonPatch::default() };
    people::patch(&world.app, world.home_at(BO).await, &patch).await.unwrap();
    world.play(table, "Nf3").await;
    let morning = crate::notify::queue::schedule::next_digest(world.app.now().as_millisecond());
    let wait = u32::try_from((morning - world.app.now().as_millisecond()) / 1000).unwrap();
    world.forget_mail().await;
    world.break_mail();
    world.pass(wait + DAY).await;
    world.mend_mail();
    world.forget_mail().await;
    assert_eq!(u32::try_from(world.hours(table).await[1]).unwrap(), (9 * DAY - wait) / HOUR);
}

#[tokio::test]
async fn a_turn_that_the_provider_would_not_send_is_sent_again_with_its_time() {
    let world = world().await;
    let table = world.start(terms(TimeControl::PerMove { seconds: DAY }), "e4 e5 Nf3").await;
    note_reported_failure(&world.app, BO, "The account is not approved", Blame::Sender).await.unwrap();
    assert!(seats::report(&world.app, table.white).await.unwrap().is_turn_mail_delayed);
    world.pass(HOUR).await;
    assert_eq!((world.mail(BO).await.len(), world.hours(table).await), (1, [24, 24]));
}
