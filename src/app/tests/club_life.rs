//! A club over two seasons. Every side is chosen, so nothing here depends on chance.

use super::*;
use crate::app::challenges::NewChallenge;
use crate::app::challenges::in_club::{self, Offer};
use crate::app::challenges::listing::{self, Wanted};
use crate::app::clubs::NewClub;
use crate::app::tournaments::Plan;
use crate::app::{challenges, clubs, tournaments};
use crate::domain::club::{ClubCommand, ClubGrant};
use crate::domain::game::DAY;
use crate::domain::names::Name;
use crate::domain::tournament::TournamentCommand::*;
use crate::domain::tournament::tests::entry;
use crate::domain::tournament::{Format, Status, System, TournamentGrant};
use crate::rules::Reason;

const OLGA: &str = "olga@example.org";
const CY: &str = "cy@example.org";
const MEMBERS: [(&str, &str); 3] = [("Ada", ADA), ("Bo", BO), ("Cy", CY)];
const WHITE_WINS: &str = "e4 f6 d4 g5 Qh5";
const BLACK_WINS: &str = "f3 e5 g4 Qh4";

fn challenge(is_listed: bool) -> NewChallenge<'static> {
    NewChallenge {
        setup: Setup::default(),
        terms: None,
        side: SideChoice::One(Side::White),
        max_games: None,
        is_listed,
    }
}

impl World {
    /// Returns the organiser's link, and each member's as it is mailed.
    async fn found_club(&self) -> (ClubGrant, Vec<ClubGrant>) {
        let members = MEMBERS.map(|(name, address)| entry(name, address)).into();
        let new = NewClub { name: Name::stored("Riverside".into()), organiser: entry("Olga", OLGA).who, members };
        let club = clubs::create(&self.app, PERMIT, new, None).await.unwrap();
        self.tell_club(club, ClubCommand::InviteMembers).await;
        let mut links = Vec::new();
        for (_, address) in MEMBERS {
            let mail = self.mail(address).await.remove(0);
            let token = mail.split("/club/").nth(1).unwrap().lines().next().unwrap();
            links.push(self.app.links.signer.verify_club(token).unwrap());
        }
        (club, links)
    }

    async fn tell_club(&self, club: ClubGrant, command: ClubCommand) {
        clubs::act(&self.app, CLIENT, club, &command, None).await.unwrap();
    }

    /// Has the members enter an event in their order, and starts it. Returns their links to it.
    async fn enter_and_start(&self, members: &[ClubGrant], event: TournamentGrant) -> Vec<TournamentGrant> {
        let mut links = Vec::new();
        for &member in members {
            links.push(clubs::enter(&self.app, CLIENT, member, event.tournament).await.unwrap());
        }
        self.order(event, Start).await;
        self.forget_mail().await;
        links
    }

    async fn ratings(&self, club: ClubGrant) -> Vec<(String, usize)> {
        let visit = clubs::open(&self.app, club).await.unwrap();
        visit.ratings["chess"].iter().map(|rating| (rating.name.as_str().into(), rating.games)).collect()
    }
}

#[tokio::test]
async fn a_club_plays_two_seasons_with_a_challenge_between_them_and_is_then_deleted() {
    let world = World::with_cap(Some(500)).await;
    let (club, members) = Box::pin(world.found_club()).await;
    let first = Box::pin(first_season(&world, club, &members)).await;
    let friendly = Box::pin(summer(&world, &members)).await;
    let world = world.restart_after(200 * DAY).await;
    Box::pin(second_season(&world, club, &members)).await;
    Box::pin(deletion(&world, club)).await;
    assert_eq!(tournaments::open(&world.app, first).await.err().unwrap().code, Code::NotFound);
    assert_eq!(games::open(&world.app, friendly).await.err().unwrap().code, Code::NotFound);
}

async fn first_season(world: &World, club: ClubGrant, members: &[ClubGrant]) -> TournamentGrant {
    let format =
        tournaments::format(Setup::default(), terms(Format::USUAL_CLOCK), System::RoundRobin { cycles: 1 }).unwrap();
    let plan = Plan {
        name: Name::stored("League 2027".into()),
        format: Format { is_open_to_members: true, ..format },
        organiser: Newcomer::default(),
        entries: None,
        club: Some(club),
        starts: false,
        follows: None,
    };
    let first = tournaments::create(&world.app, PERMIT, plan, None).await.unwrap();
    let links = world.enter_and_start(members, first).await;
    let pairings = world.visit(first).await.tournament().pairings.clone();
    assert_eq!(Vec::from_iter(pairings.iter().map(|it| it.players)), [[1, 2], [0, 1], [2, 0]]);

    // Ada beats Bo, who beats Cy. Against Cy she runs out of time, and is reinstated after the end.
    world.play(world.seats(&links, 0).await, WHITE_WINS).await;
    world.play(world.seats(&links, 1).await, WHITE_WINS).await;
    let late = world.seats(&links, 2).await;
    world.play(late, "f3 e5 g4").await;
    world.pass(20 * DAY).await;
    assert_eq!(world.game(late).await.outcome().unwrap().reason, Reason::Timeout);
    assert_eq!(world.visit(first).await.tournament().winners().len(), 3);
    world.forget_mail().await;
    world.order(first, Reinstate { game: 3, seconds: Some(2 * DAY), note: None }).await;
    assert_eq!((world.visit(first).await.tournament().status(), world.hours(late).await[1]), (Status::Running, 48));
    assert_eq!(world.headlines(CY).await, ["The organiser has decided that this game goes on where it stood."]);
    world.play(late, "Qh4").await;
    world.pass(HOUR).await;
    assert!(world.mail(BO).await.last().unwrap().contains("Won by Ada"));
    assert_eq!(world.ratings(club).await, [("Ada".into(), 2), ("Bo".into(), 2), ("Cy".into(), 2)]);
    first
}

/// Ada challenges anybody, and Cy wins. Bo's challenge finds nobody, and drops off. Returns a link to the game.
async fn summer(world: &World, members: &[ClubGrant]) -> Grant {
    world.pass(120 * DAY).await;
    let offer = Offer { opponent: None, is_rated: true, owner: None };
    let taken = in_club::create(&world.app, CLIENT, members[0], challenge(false), offer).await.unwrap().challenge.id;
    let stale = in_club::create(&world.app, CLIENT, members[1], challenge(false), offer).await.unwrap().challenge.id;
    let black = in_club::accept(&world.app, CLIENT, members[2], taken, None).await.unwrap().own;
    let white = world.app.load(black.game).await.unwrap().game.grant(Role::Mailed(Side::White)).unwrap();
    world.play(MailedLinks { white, black }, BLACK_WINS).await;
    world.pass(14 * DAY).await;
    let refusal = in_club::accept(&world.app, CLIENT, members[2], stale, None).await.err().unwrap();
    assert_eq!(refusal.code, Code::LinkRevoked);
    let visit = clubs::open(&world.app, members[0]).await.unwrap();
    let rungs: Vec<_> =
        visit.ladders().flat_map(|(_, rungs)| rungs).map(|(_, name)| name.as_str().to_owned()).collect();
    assert_eq!(rungs, ["Cy", "Ada"]);
    let profile = visit.profile(&visit.members()[2].id().to_string(), world.app.now()).unwrap();
    assert_eq!((profile.readers_tally.map(|it| (it.wins, it.losses)), profile.ratings[0].2.len()), (Some((1, 1)), 3));
    black
}

/// Only Ada and Bo enter, and neither comes.
async fn second_season(world: &World, club: ClubGrant, members: &[ClubGrant]) {
    let second = clubs::start_next_season(&world.app, PERMIT, club, None, None).await.unwrap();
    assert_eq!(world.visit(second).await.tournament().name.as_str(), "League 2028");
    world.enter_and_start(&members[..2], second).await;
    assert!(world.visit(second).await.tournament().player(0).rating > Some(1500));
    world.pass(20 * DAY).await;
    assert!(world.headlines(OLGA).await.contains(&"League 2028: games to which nobody came".into()));
    let ended = world.visit(second).await;
    assert_eq!((ended.tournament().status(), ended.tournament().winners().len()), (Status::Finished, 0));
    assert_eq!(world.ratings(club).await.iter().map(|(_, games)| games).sum::<usize>(), 8);
}

async fn deletion(world: &World, club: ClubGrant) {
    world.forget_mail().await;
    world.tell_club(club, ClubCommand::PlanDeletion(true)).await;
    assert_eq!(world.headlines(CY).await, ["Riverside will be deleted"]);
    world.pass(6 * DAY).await;
    world.tell_club(club, ClubCommand::PlanDeletion(false)).await;
    world.pass(2 * DAY).await;
    assert_eq!(clubs::open(&world.app, club).await.unwrap().events().count(), 2);
    world.tell_club(club, ClubCommand::PlanDeletion(true)).await;
    world.pass(7 * DAY + 1).await;
    assert_eq!(clubs::open(&world.app, club).await.err().unwrap().code, Code::NotFound);
}

#[tokio::test]
async fn a_round_that_nobody_looks_over_goes_out_and_a_tournament_goes_after_its_notice() {
    let world = World::new().await;
    let organiser = world.start_tournament(4, System::Swiss { rounds: 2 }, |format| format.reviews_rounds = true).await;
    let paired = async || world.visit(organiser).await.tournament().pairings.clone();
    world.pass(3 * DAY - 1).await;
    assert!(paired().await.is_empty() && world.mail("p0@example.org").await.is_empty());
    world.pass(1).await;
    let game = paired().await[0].grant();
    assert_eq!(world.headlines("p0@example.org").await, ["Winter league: round 1 has started"]);

    world.order(organiser, PlanDeletion(true)).await;
    assert_eq!(world.headlines("p0@example.org").await, ["Winter league will be deleted"]);
    world.pass(7 * DAY - 1).await;
    assert!(games::open(&world.app, game).await.is_ok());
    world.pass(1).await;
    assert_eq!(games::open(&world.app, game).await.err().unwrap().code, Code::NotFound);
}

#[tokio::test]
async fn a_listed_challenge_drops_off_after_two_weeks_and_its_link_goes_on() {
    let world = World::new().await;
    let owner = people::unsaved(&world.app, None, None);
    people::create(&world.app, CLIENT, &owner).await.unwrap();
    let id = challenges::create(&world.app, PERMIT, owner.grant(), challenge(true), None).await.unwrap().challenge.id;
    let listed = async || listing::page(&world.app, Wanted::default(), 10).await.unwrap().challenges.len();
    world.pass(14 * DAY - 1).await;
    assert_eq!(listed().await, 1);
    world.pass(1).await;
    assert_eq!((listed().await, challenges::open(&world.app, id).await.unwrap().listed_until), (0, None));
    listing::set(&world.app, owner.grant(), &id.to_string(), true).await.unwrap();
    assert_eq!(listed().await, 1);
}
