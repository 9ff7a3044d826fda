//! Proposals, from the question to the deadline.

use super::*;
use crate::app::people;
use crate::app::tests::{HOUR, MailedLinks};
use crate::domain::game::{DAY, DrawAction};
use crate::domain::people::PersonPatch;
use crate::rules::Reason;

fn text_of(mail: &[u8]) -> String {
    MessageParser::default().parse(mail).unwrap().body_text(0).unwrap().into_owned()
}

/// Answers Bo's latest mail, and gives the next one that he gets.
async fn bo_replies(world: &World, to: &[u8], text: &str) -> Option<Vec<u8>> {
    send(world, &reply_to(to, text)).await;
    world.raw_mail(BO).await.pop()
}

async fn after_e4(world: &World) -> (MailedLinks, Vec<u8>) {
    let table = world.start(terms(TimeControl::PerMove { seconds: 4 * DAY }), "").await;
    world.play(table, "e4").await;
    (table, world.raw_mail(BO).await.remove(0))
}

#[tokio::test]
async fn a_proposal_keeps_its_offer_its_lines_and_its_message() {
    let world = world().await;
    let (table, turn) = after_e4(&world).await;
    let question = bo_replies(&world, &turn, "c5 draw?\nIf Nf3 d6\nThe roof leaks.").await.unwrap();
    let text = text_of(&question);
    for words in ["to play 1... c5 and offer a draw", "“The roof leaks.”", "1... c5 2. Nf3 d6", "&first_line=1"] {
        assert!(text.contains(words), "{words}: {text}");
    }
    let again = bo_replies(&world, &question, "Yes, and so does the tap.").await.unwrap();
    assert_eq!(bo_replies(&world, &again, "yes").await, None);
    let game = world.game(table).await;
    assert_eq!(game.draw_offer, Some(Side::Black));
    assert_eq!(game.messages[0].text.as_str(), "The roof leaks.\n\nand so does the tap.");
    assert_eq!(world.play(table, "Nf3").await.ply(), 4);
}

#[tokio::test]
async fn one_of_several_moves_is_chosen_by_name_and_none_is_played_at_the_deadline() {
    let world = world().await;
    let (table, turn) = after_e4(&world).await;
    let question = bo_replies(&world, &turn, "f6\ncon el caballo").await.unwrap();
    let again = bo_replies(&world, &question, "yes").await.unwrap();
    bo_replies(&world, &again, "Nf6").await;
    assert_eq!(world.game(table).await.messages[0].text.as_str(), "con el caballo");

    world.play(table, "e5").await;
    bo_replies(&world, &world.raw_mail(BO).await.remove(0), "Nd5 or Ng8?").await;
    world.pass(5 * DAY).await;
    assert_eq!(world.game(table).await.outcome().unwrap().reason, Reason::Timeout);
}

#[tokio::test]
async fn an_unanswered_proposal_is_in_the_reminder_and_is_played_at_the_deadline() {
    let world = world().await;
    let table = world.start(terms(TimeControl::PerMove { seconds: 4 * DAY }), "e4 e5").await;
    world.play(table, "Nf3").await;
    bo_replies(&world, &world.raw_mail(BO).await.remove(0), "Nc6\nThe roof leaks.").await;
    world.pass(3 * DAY + HOUR).await;
    let reminder = world.raw_mail(BO).await.remove(0);
    assert!(
        text_of(&reminder).contains("has not been carried out yet. Reply “yes”, or press the button, to play 2... Nc6")
    );
    bo_replies(&world, &reminder, "yes").await;

    world.play(table, "Bb5").await;
    bo_replies(&world, &world.raw_mail(BO).await.remove(0), "a6\nSo does the tap.").await;
    world.pass(4 * DAY + HOUR).await;
    let game = world.game(table).await;
    assert_eq!((game.ply(), game.end, game.messages.len()), (6, None, 2));
    assert_eq!(
        world.headlines(BO).await.pop().unwrap(),
        "Your time ran out, so the move of your reply was played: 3... a6"
    );

    world.play(table, "Ba4").await;
    let question = bo_replies(&world, &world.raw_mail(BO).await.remove(0), "Nf6. Wait, no.").await.unwrap();
    bo_replies(&world, &question, "no").await;
    world.pass(5 * DAY).await;
    assert_eq!(world.game(table).await.outcome().unwrap().reason, Reason::Timeout);
}

#[tokio::test]
async fn a_signature_is_learnt_for_all_games_but_only_from_a_reply_that_was_meant() {
    const SIGNATURE: &str = "\n\nHead of Widgets\nAcme Ltd";
    let world = world().await;
    let (first, turn) = after_e4(&world).await;
    bo_replies(&world, &turn, "e5\nWait, no.").await;
    let question = bo_replies(&world, &turn, "e5\nWait, no.").await.unwrap();
    bo_replies(&world, &question, "no").await;
    assert!(bo_replies(&world, &turn, "c5\nWait, no.").await.is_some());
    let (other, others_turn) = after_e4(&world).await;
    assert!(bo_replies(&world, &others_turn, "c5\nWait, no.").await.is_some());
    assert_eq!(world.game(other).await.ply(), 1);

    let question = bo_replies(&world, &turn, &format!("e5{SIGNATURE}")).await.unwrap();
    assert_eq!(bo_replies(&world, &question, &format!("yes{SIGNATURE}")).await, None);
    let (second, turn) = after_e4(&world).await;
    assert_eq!(bo_replies(&world, &turn, &format!("c5{SIGNATURE}")).await, None);
    let (first, second) = (world.game(first).await, world.game(second).await);
    assert_eq!((first.ply(), second.ply(), first.messages.len() + second.messages.len()), (2, 2, 0));
}

#[tokio::test]
async fn a_persons_choice_of_the_first_line_holds_also_in_a_game_that_is_only_offered() {
    let world = world().await;
    let (table, turn) = after_e4(&world).await;
    let patch = PersonPatch { reply_first_line: Some(true), ..PersonPatch::default() };
    people::patch(&world.app, world.home_at(BO).await, &patch).await.unwrap();
    let answer = bo_replies(&world, &turn, "c5\nIf Nf3 Qd4\nThe roof leaks.").await.unwrap();
    assert!(text_of(&answer).starts_with("Your conditional moves were left out."));
    assert_eq!(world.game(table).await.messages[0].text.as_str(), "The roof leaks.");
}

#[tokio::test]
async fn lines_that_contradict_each_other_do_not_cost_the_move() {
    let world = world().await;
    let (table, turn) = after_e4(&world).await;
    let question = bo_replies(&world, &turn, "c5\nIf Nf3 d6\nIf Nf3 Nc6").await.unwrap();
    assert!(text_of(&question).contains("Your conditional moves were left out."));
    bo_replies(&world, &question, "yes").await;
    assert_eq!(world.play(table, "Nf3").await.ply(), 3);
}

#[tokio::test]
async fn a_headline_does_not_break_inside_its_move() {
    let world = world().await;
    let (_, turn) = after_e4(&world).await;
    let html = MessageParser::default().parse(&turn).unwrap().body_html(0).unwrap().into_owned();
    assert!(html.contains(r#"Ada played <span style="white-space:nowrap">1. e4</span></h1>"#), "{html}");
}

#[tokio::test]
async fn no_words_at_an_open_question_are_taken_for_chat_and_a_no_to_any_mail_drops_it() {
    let world = world().await;
    let (table, turn) = after_e4(&world).await;
    let question = bo_replies(&world, &turn, "e5?").await.unwrap();
    let again = bo_replies(&world, &question, "Lieber doch nicht").await.unwrap();
    assert!(text_of(&again).contains("to play 1... e5"));
    bo_replies(&world, &turn, "Nein").await;
    let game = world.game(table).await;
    assert!(game.messages.is_empty() && game.proposal(Side::Black).is_none());
}

#[tokio::test]
async fn asking_about_the_opponents_offer_does_not_accept_it() {
    let world = world().await;
    let (table, turn) = after_e4(&world).await;
    world.act(table.white, Action::Draw(DrawAction::Offer)).await.unwrap();
    world.forget_mail().await;
    let question = bo_replies(&world, &turn, "Draw offer?").await.unwrap();
    assert!(text_of(&question).contains("to accept the draw") && world.game(table).await.end.is_none());
}

#[tokio::test]
async fn a_correction_below_a_rule_is_not_passed_over() {
    let world = world().await;
    let (_, turn) = after_e4(&world).await;
    let question = bo_replies(&world, &turn, "e5\n-----------\nActually make that c5").await.unwrap();
    assert!(text_of(&question).contains("Play 1... c5"));
}
