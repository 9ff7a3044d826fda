pub mod model;

use super::*;
use crate::domain::names::{Comment, Name};
use crate::rules::Side::{Black, White};
use crate::rules::tests::played;
use crate::rules::{MAX_PLIES, Reason};

pub fn moment(fresh: u8) -> Moment {
    Moment { now: Timestamp::from_second(1_800_000_000).unwrap(), fresh: Generation([fresh; 5]), outage: None }
}

fn player(name: &str) -> Newcomer {
    let address = Address::parse(&format!("{}@example.org", name.to_lowercase())).unwrap();
    Newcomer { name: Name::parse(name).unwrap(), address, ..Newcomer::default() }
}

/// Ada has invited Bo.
pub fn new_game(variant: &str, fen: Option<&str>) -> Game {
    Game::create(
        Uuid::from_u128(7),
        played(variant, fen, ""),
        None,
        Some(White),
        [player("Ada"), player("Bo")],
        moment(0),
    )
    .0
}

pub fn order(text: &str) -> MoveOrder {
    MoveOrder { text: text.into(), ..MoveOrder::default() }
}

impl Game {
    fn run(&mut self, command: impl FnOnce(&mut Game) -> Decision) -> Result<Vec<Event>, Code> {
        let (next, events) = self.after(command).map_err(|refusal| refusal.code)?;
        *self = next;
        Ok(events)
    }

    pub fn does(&mut self, side: Side, action: Action, expected_revision: Option<u32>) -> Result<Vec<Event>, Code> {
        let grant = self.grant(Role::Seat(side)).unwrap();
        self.run(|game| game.act(grant, &action, expected_revision, moment(1)))
    }

    pub fn with_moves(mut self, moves: &str) -> Self {
        for text in moves.split_whitespace() {
            self.does(self.turn(), Action::Move(order(text)), None).unwrap();
        }
        self
    }

    fn reason(&self) -> Option<Reason> {
        self.outcome().map(|outcome| outcome.reason)
    }
}

#[test]
fn a_repeated_move_changes_nothing_even_after_the_reply() {
    let mut game = new_game("chess", None);
    game.does(White, Action::Move(order("e4")), Some(1)).unwrap();
    game = game.with_moves("e5");
    assert_eq!(game.does(White, Action::Move(order("e2e4")), Some(1)), Ok(vec![]));
    assert_eq!(game.does(White, Action::Move(order("d4")), Some(1)), Err(Code::Stale));
    assert_eq!(game.does(White, Action::Move(order("d4")), Some(9)), Err(Code::Stale));
    assert_eq!((game.ply(), game.revision), (2, 3));
}

#[test]
fn a_setup_withdraws_the_notice_of_deletion() {
    let mut game = Game { arranging: Some(Black), ..new_game("janggi", None) };
    for side in [Black, White] {
        game.plan_to_forget(Some(moment(0).now));
        game.does(side, Action::Move(order("heeh")), None).unwrap();
        assert_eq!(game.forget_at, None);
    }
}

#[test]
fn stale_comes_before_game_over_and_that_before_the_turn() {
    let mut game = new_game("chess", None).with_moves("f3 e5 g4 Qh4");
    assert_eq!(game.does(Black, Action::Move(order("a6")), Some(1)), Err(Code::Stale));
    assert_eq!(game.does(Black, Action::Move(order("a6")), None), Err(Code::GameOver));
}

#[test]
fn an_offer_makes_a_resignation_stale_but_not_a_move() {
    let mut game = new_game("chess", None);
    assert_eq!(game.does(Black, Action::Draw(DrawAction::Offer), None), Ok(vec![Event::DrawOffered(Black)]));
    assert_eq!(game.does(Black, Action::Draw(DrawAction::Offer), None), Ok(vec![]));
    assert_eq!(game.does(White, Action::Resign, Some(1)), Err(Code::Stale));
    assert_eq!(
        game.does(White, Action::Move(order("e4")), Some(1)),
        Ok(vec![Event::Moved(White), Event::DrawDeclined(White)])
    );
    assert_eq!(game.draw_offer, None);
}

#[test]
fn an_offer_outlasts_the_offerers_move_and_two_offers_agree() {
    let mut game = new_game("chess", None);
    game.does(White, Action::Draw(DrawAction::Offer), None).unwrap();
    game = game.with_moves("e4");
    assert_eq!(game.does(White, Action::Draw(DrawAction::Decline), None), Err(Code::NoOffer));
    game.does(Black, Action::Draw(DrawAction::Offer), None).unwrap();
    assert_eq!((game.reason(), game.draw_offer), (Some(Reason::Agreement), None));
}

#[test]
fn a_claim_is_for_the_side_to_move_and_a_failed_one_is_an_offer() {
    let mut game = new_game("chess", None).with_moves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
    game.does(White, Action::Move(MoveOrder { claim_draw: true, ..order("Ng1") }), None).unwrap();
    assert_eq!((game.reason(), game.draw_offer), (None, Some(White)));
    game = game.with_moves("Ng8");
    assert_eq!(game.does(Black, Action::Draw(DrawAction::Claim), None), Err(Code::NoClaim));
    game.does(White, Action::Draw(DrawAction::Claim), None).unwrap();
    assert_eq!(game.reason(), Some(Reason::Repetition));
}

#[test]
fn abort_works_until_both_have_moved() {
    let mut game = new_game("chess", None).with_moves("e4");
    assert_eq!(game.clone().with_moves("e5").does(White, Action::Abort, None), Err(Code::NotAllowed));
    game.does(Black, Action::Abort, None).unwrap();
    assert_eq!(game.outcome().unwrap().result(), None);
}

#[test]
fn the_last_ply_allowed_draws_the_game() {
    let mut game = new_game("chess", None);
    game.history = played("chess", None, &("Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_PLIES / 4 - 1) + "e4 e5"));
    game = game.with_moves("d4");
    assert_eq!(game.reason(), None);
    assert_eq!(game.with_moves("d5").reason(), Some(Reason::MoveLimit));
}

#[test]
fn private_changes_leave_the_revision_alone() {
    let mut game = new_game("chess", None);
    let grant = game.grant(Role::Seat(White)).unwrap();
    let patch = SeatPatch { address: Some(player("Cy").address), ..SeatPatch::default() };
    game.run(|game| game.change_seat(grant, patch, moment(1))).unwrap();
    game.run(|game| game.rotate(grant, None, moment(2))).unwrap();
    assert_eq!(game.revision, 1);
}

#[test]
fn a_mailed_link_confirms_its_address_and_dies_with_it() {
    let mut game = new_game("chess", None);
    let mailed = game.grant(Role::Mailed(Black)).unwrap();
    let patch = SeatPatch { address: Some(player("Cy").address), ..SeatPatch::default() };
    let left =
        Event::AddressLeft { side: Black, address: player("Bo").address.unwrap(), was_confirmed: true, named_by: None };
    assert_eq!(game.run(|game| game.change_seat(mailed, patch, moment(1))), Ok(vec![left, Event::LinkIssued(Black)]));
    assert_eq!(game.viewer(mailed).unwrap_err().code, Code::LinkRevoked);
    assert!(game.seat(Black).joined && !game.seat(Black).place.is_confirmed());
}

#[test]
fn joining_and_inviting_anew_both_kill_the_mailed_invitation() {
    let game = new_game("chess", None);
    let [creator, invitation, mailed] =
        [Role::Seat(White), Role::Invitation, Role::Mailed(Black)].map(|role| game.grant(role).unwrap());

    let mut joined = game.clone();
    joined.run(|game| game.join(invitation, Newcomer::default(), None, moment(1))).unwrap();
    assert_eq!(joined.seat(Black).place.name, player("Bo").name);
    assert_eq!(joined.run(|game| game.join(invitation, Newcomer::default(), None, moment(2))), Err(Code::SeatTaken));

    let mut invited = game.clone();
    assert_eq!(invited.run(|game| game.invite(mailed, Newcomer::default(), None, moment(1))), Err(Code::NotAllowed));
    invited.run(|game| game.invite(creator, Newcomer::default(), None, moment(1))).unwrap();
    assert_eq!(invited.seat(Black).place.name, None);
    assert_eq!(invited.run(|game| game.join(invitation, Newcomer::default(), None, moment(2))), Err(Code::LinkRevoked));

    assert!(joined.viewer(mailed).is_err() && invited.viewer(mailed).is_err());
}

#[test]
fn a_game_holds_only_so_much_talk() {
    let mut game = new_game("chess", None);
    let long = Message { side: White, ply: 0, text: Comment::stored("x".repeat(1 << 20)), sent_at: moment(0).now };
    game.messages.push(long);
    let chatty = MoveOrder { comment: Comment::parse("Hello").unwrap(), ..order("e4") };
    assert_eq!(game.does(White, Action::Move(chatty), None), Err(Code::InvalidField));
    assert_eq!(game.with_moves("e4").ply(), 1);
}
