//! Tournaments that run for months, with the caps on mail on.

use super::*;
use crate::app::tournaments;
use crate::app::tournaments::{Plan, Reach, TournamentVisit};
use crate::domain::game::{DAY, DrawAction};
use crate::domain::names::{Comment, Name};
use crate::domain::tournament::TournamentCommand::*;
use crate::domain::tournament::tests::entry;
use crate::domain::tournament::{Act, Format, Score, Status, System, TournamentCommand, TournamentGrant};
use crate::rules::Reason;

const ORGANISER: &str = "organiser@example.org";

fn address(player: usize) -> String {
    format!("p{player}@example.org")
}

impl World {
    pub(super) async fn start_tournament(
        &self,
        players: usize,
        system: System,
        edit: impl Fn(&mut Format),
    ) -> TournamentGrant {
        let mut format = tournaments::format(Setup::default(), terms(Format::USUAL_CLOCK), system).unwrap();
        edit(&mut format);
        let plan = Plan {
            name: Name::stored("Winter league".into()),
            format,
            organiser: entry("Olga", ORGANISER).who,
            entries: Some((0..players).map(|player| entry(&format!("P{player}"), &address(player))).collect()),
            club: None,
            starts: true,
            follows: None,
        };
        tournaments::create(&self.app, PERMIT, plan, None).await.unwrap()
    }

    pub(super) async fn visit(&self, grant: TournamentGrant) -> TournamentVisit {
        tournaments::open(&self.app, grant).await.unwrap()
    }

    pub(super) async fn order(&self, grant: TournamentGrant, command: TournamentCommand) {
        tournaments::act(&self.app, CLIENT, grant, command, None).await.unwrap();
    }

    /// The link in a player's one waiting mail.
    async fn mailed_link(&self, player: usize) -> TournamentGrant {
        let [mail] = &self.mail(&address(player)).await[..] else { panic!("not one mail") };
        self.app.links.signer.verify_tournament(mail.split("/t/").nth(1).unwrap().lines().next().unwrap()).unwrap()
    }

    pub(super) async fn seats(&self, links: &[TournamentGrant], index: usize) -> MailedLinks {
        let pairing = self.visit(links[0]).await.tournament().pairings[index].clone();
        let seat = async |player: usize| {
            self.visit(links[player]).await.seat(&self.app, &pairing).await.unwrap().unwrap().grant
        };
        MailedLinks { white: seat(pairing.players[0]).await, black: seat(pairing.players[1]).await }
    }
}

#[tokio::test]
async fn a_season_of_twelve_ends_despite_a_no_show_a_withdrawal_and_slow_players() {
    const NO_SHOW: usize = 11;
    const LEAVER: usize = 10;
    let world = World::with_cap(Some(500)).await;
    let closes_at = world.app.now() + SignedDuration::from_hours(60 * 24);
    let organiser = world
        .start_tournament(12, System::RoundRobin { cycles: 1 }, |format| {
            format.closes_at = Some(closes_at);
            format.terms.time_control =
                TimeControl::Bank { seconds: 10 * DAY, increment_seconds: 60 * DAY, cap_seconds: None };
        })
        .await;
    let mut links = Vec::new();
    for player in 0..12 {
        links.push(world.mailed_link(player).await);
    }
    for &link in &links[..NO_SHOW] {
        world.order(link, Confirm(Box::default(), Taker::Addressee)).await;
    }
    let reach = world.visit(organiser).await.reach(&world.app).await.unwrap();
    assert_eq!(reach[LEAVER..], [Reach::Appeared, Reach::Sent]);

    // The lower number wins, but the leaver finishes only one game, and 0 and 1 take their time.
    let pairings = world.visit(organiser).await.tournament().pairings.clone();
    for (index, pairing) in pairings.iter().enumerate() {
        let (seats, [white, black]) = (world.seats(&links, index).await, pairing.players);
        match (white.min(black), white.max(black)) {
            _ if white == NO_SHOW => {}
            (_, NO_SHOW) => drop(world.play(seats, "e4").await),
            (0, 1) | (1.., LEAVER) => drop(world.play(seats, "e4 e5 Nf3 Nc6").await),
            _ => drop(world.play(seats, if white < black { "e4 f6 d4 g5 Qh5" } else { "f3 e5 g4 Qh4" }).await),
        }
    }
    world.pass(5 * DAY).await;
    world.forget_mail().await;
    world.order(links[LEAVER], Withdraw { player: None, annuls: false, note: None }).await;
    assert_eq!(world.headlines(&address(LEAVER)).await, [""; 0]);
    assert_eq!(world.headlines(&address(3)).await.len(), 1);
    assert_eq!(world.headlines(ORGANISER).await, ["Winter league: a player has withdrawn"]);

    world.pass(10 * DAY).await;
    assert_eq!(world.headlines(&address(NO_SHOW)).await, ["Winter league: a reminder that your games are waiting"]);
    let running = |visit: &TournamentVisit| visit.tournament().pairings.iter().position(|it| it.result().is_none());
    let slow = running(&world.visit(organiser).await).unwrap();
    assert_eq!(pairings[slow].players, [0, 1]);

    world.pass(46 * DAY).await;
    let [notice] = &world.mail(ORGANISER).await[..] else { panic!("not one mail") };
    assert!(notice.contains("one game is still running") && notice.contains("P0 – P1, round 2"), "{notice}");
    world.forget_mail().await;
    world.order(organiser, Rule { game: slow as u32 + 1, score: Score::Draw, note: None }).await;
    assert_eq!(world.game(world.seats(&links, slow).await).await.outcome().unwrap().reason, Reason::Adjudication);

    let visit = world.visit(organiser).await;
    let table: Vec<_> = visit.tournament().standings().iter().map(|it| (it.player, it.rank, it.points / 2)).collect();
    assert_eq!(table[..4], [(0, 1, 21), (1, 1, 21), (2, 3, 18), (3, 4, 16)]);
    // The leaver's forfeit against the no-show came first.
    assert_eq!(table[10..], [(NO_SHOW, 11, 2), (LEAVER, 12, 0)]);
    assert_eq!(visit.tournament().status(), Status::Finished);
    let [end] = &world.mail(&address(2)).await[..] else { panic!("not one mail") };
    assert!(end.contains("Shared by P0, P1") && end.contains("Place 3 of 12"), "{end}");
}

#[tokio::test]
async fn a_swiss_that_nobody_looks_after_pairs_its_rounds_and_drops_the_absent() {
    let world = World::with_cap(Some(500)).await;
    let organiser = world.start_tournament(6, System::Swiss { rounds: 3 }, |_| {}).await;
    let mut links = Vec::new();
    for player in 0..6 {
        links.push(world.mailed_link(player).await);
    }
    // One game is drawn, one is lost on time, and in the third neither player comes.
    let (drawn, flagged) = (world.seats(&links, 0).await, world.seats(&links, 1).await);
    world.play(drawn, "e4 e5").await;
    world.act(drawn.white, Action::Draw(DrawAction::Offer)).await.unwrap();
    world.act(drawn.black, Action::Draw(DrawAction::Accept)).await.unwrap();
    world.play(flagged, "d4 d5").await;
    world.pass(13 * DAY).await;
    world.forget_mail().await;
    let world = world.restart_after(0).await;
    world.pass(2 * DAY).await;
    let visit = world.visit(organiser).await;
    let results: Vec<_> = visit.tournament().pairings.iter().map(|it| it.result().map(Score::id)).collect();
    assert_eq!(results, [Some("1/2-1/2"), Some("0-1"), Some("--"), None, None]);
    assert_eq!(
        visit.tournament().log.iter().map(|it| it.act).collect::<Vec<_>>(),
        [Act::Started, Act::Absent(2), Act::Absent(5)]
    );
    assert_eq!(world.headlines(&address(2)).await, ["Winter league: do you want to stay?"]);
    assert_eq!(world.headlines(ORGANISER).await, ["Winter league: games to which nobody came"]);
    assert_eq!(world.headlines(&address(0)).await, ["Winter league: round 2 has started"]);
    world.pass(40 * DAY).await;
    assert_eq!(world.visit(organiser).await.tournament().status(), Status::Finished);
}

#[tokio::test]
async fn the_wait_for_a_first_move_is_as_long_as_for_any_other() {
    let world = World::new().await;
    let links = world.start(terms(TimeControl::PerMove { seconds: 30 * DAY }), "").await;
    world.pass(30 * DAY - 1).await;
    assert_eq!(world.game(links).await.outcome(), None);
    world.pass(1).await;
    assert_eq!(world.game(links).await.outcome().unwrap().reason, Reason::Aborted);
}

#[tokio::test]
async fn mail_to_strangers_is_capped_and_the_organiser_sees_whose_is_held() {
    // One client has two fifths of it.
    let world = World::with_cap(Some(20)).await;
    let organiser = world.start_tournament(12, System::RoundRobin { cycles: 1 }, |_| {}).await;
    let mut reached = Vec::new();
    for player in 0..12 {
        reached.push(if world.mail(&address(player)).await.is_empty() { Reach::Held } else { Reach::Sent });
    }
    let visit = world.visit(organiser).await;
    let reach = visit.reach(&world.app).await.unwrap();
    assert_eq!(
        (&reach, reach.iter().filter(|&&it| it == Reach::Sent).count() + world.mail(ORGANISER).await.len()),
        (&reached, 8)
    );
    assert!((0..12).all(|id| visit.invitation(id, &reach).is_some() == (reach[id] == Reach::Held)));
    world.pass(DAY + HOUR).await;
    assert_eq!(world.visit(organiser).await.reach(&world.app).await.unwrap(), [Reach::Sent; 12]);
}

#[tokio::test]
async fn only_a_confirmed_address_is_mailed_the_organisers_words() {
    let world = World::with_cap(Some(500)).await;
    let organiser = world.start_tournament(2, System::Match { games: 2 }, |_| {}).await;
    world.order(world.mailed_link(0).await, Confirm(Box::default(), Taker::Addressee)).await;
    world.forget_mail().await;
    for text in ["See example.org/one", "See example.org/two"] {
        world.order(organiser, Announce(Comment::message(text).unwrap())).await;
    }
    let quoting = async |player| {
        world.mail(&address(player)).await.iter().map(|it| it.contains("See example")).collect::<Vec<_>>()
    };
    assert_eq!([quoting(0).await, quoting(1).await], [[true; 2], [false; 2]]);
}
