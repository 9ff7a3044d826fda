//! Months of play in a moment: the real service, database and outbox, on a clock that the test sets.

mod clocks;
mod computer;
mod conversation;
mod my_games;

use std::sync::{Arc, Mutex};

use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;

use super::*;
use crate::domain::game::tests::order;
use crate::domain::game::{Game, OnTimeout, Player, Role, Terms, TimeControl};
use crate::notify::email::{Folder, Transport, readable};
use crate::notify::queue::Sender;
use crate::store::{Access, Location};

pub const HOUR: u32 = 3600;
pub const ADA: &str = "ada@example.org";
pub const BO: &str = "bo@example.org";

pub struct World {
    pub service: Arc<Service>,
    time: Arc<Mutex<Timestamp>>,
    home: TempDir,
}

/// Ada's mailed link, and Bo's.
#[derive(Clone, Copy)]
pub struct Seats {
    pub white: Grant,
    pub black: Grant,
}

pub fn terms(time_control: TimeControl) -> Option<Terms> {
    Terms::new(Some(time_control), None, None).unwrap()
}

pub fn claimable(time_control: TimeControl) -> Option<Terms> {
    Terms::new(Some(time_control), Some(OnTimeout::Claim), None).unwrap()
}

async fn open(home: &TempDir, time: &Arc<Mutex<Timestamp>>) -> Arc<Service> {
    let (store, signer) =
        Store::open(&Location::Sqlite(home.path().join("test.db")), Access::Serve, None).await.unwrap();
    let (links, time) = (Links::new(signer, &"http://localhost".parse().unwrap()), time.clone());
    let service = Service::start(store, links, true, Box::new(move || *time.lock().unwrap())).await.unwrap();
    service.heartbeat().await.unwrap();
    Arc::new(service)
}

impl World {
    /// At noon UTC.
    pub async fn new() -> Self {
        let (home, time) =
            (tempfile::tempdir().unwrap(), Arc::new(Mutex::new("2027-01-01T12:00:00Z".parse().unwrap())));
        Self { service: open(&home, &time).await, time, home }
    }

    /// Sets the clock forward, with no job running.
    pub fn jump(&self, length: SignedDuration) {
        *self.time.lock().unwrap() += length;
    }

    /// Lets time pass on a running server, stopping wherever a game or a mail is due.
    pub async fn pass(&self, seconds: u32) {
        let end = self.service.now() + SignedDuration::from_secs(seconds.into());
        loop {
            let game = self.service.catch_up_due().await.unwrap();
            let next = [game, self.send_mail().await].into_iter().flatten().min().filter(|&next| next <= end);
            self.jump(next.unwrap_or(end).duration_since(self.service.now()).max(SignedDuration::ZERO));
            self.service.has_been_up();
            if next.is_none() {
                return;
            }
        }
    }

    pub async fn restart_after(self, seconds: u32) -> Self {
        self.service.heartbeat().await.unwrap();
        self.service.store.close().await;
        self.jump(SignedDuration::from_secs(seconds.into()));
        let Self { service, time, home } = self;
        drop(service);
        Self { service: open(&home, &time).await, time, home }
    }

    fn folder(&self) -> Folder {
        Folder(self.home.path().join("mail"))
    }

    /// Sends what is due, and says when the next is.
    async fn send_mail(&self) -> Option<Timestamp> {
        let (service, from) = (self.service.clone(), "chess@example.org".parse().unwrap());
        let sender = Sender { service, transport: Transport::Files(self.folder()), from, caps: None };
        loop {
            let mail = self.service.store.next_mail(&[]).await.unwrap()?;
            if mail.due_at > self.service.now().as_millisecond() {
                return Timestamp::from_millisecond(mail.due_at).ok();
            }
            sender.deliver(mail).await;
        }
    }

    /// Takes the mail that an address has got, oldest first, as it went over the wire.
    pub async fn raw_mail(&self, address: &str) -> Vec<Vec<u8>> {
        self.send_mail().await;
        let read =
            |path| Some((std::fs::read(&path).unwrap(), path)).filter(|(raw, _)| readable(raw).unwrap().0 == address);
        let found = self.folder().list().unwrap_or_default().into_iter().rev().filter_map(read);
        found.map(|(raw, path)| (raw, std::fs::remove_file(path).unwrap()).0).collect()
    }

    /// The same, as plain text.
    pub async fn mail(&self, address: &str) -> Vec<String> {
        let text = |raw: &Vec<u8>| readable(raw).unwrap().1.split_once("\n\n").unwrap().1.to_owned();
        self.raw_mail(address).await.iter().map(text).collect()
    }

    pub async fn headlines(&self, address: &str) -> Vec<String> {
        self.mail(address).await.iter().map(|text| text.lines().next().unwrap().to_owned()).collect()
    }

    pub async fn forget_mail(&self) {
        self.send_mail().await;
        self.folder().list().unwrap_or_default().iter().for_each(|path| std::fs::remove_file(path).unwrap());
    }

    pub async fn start(&self, terms: Option<Terms>, moves: &str) -> Seats {
        self.start_from(Setup::default(), terms, moves).await
    }

    /// The mail of the start and of these moves is thrown away.
    pub async fn start_from(&self, setup: Setup<'_>, terms: Option<Terms>, moves: &str) -> Seats {
        let player = |name, email| Player::parse("", [Some(name), Some(email), None]).unwrap();
        let new = NewGame {
            setup,
            terms,
            side: SideChoice::One(Side::White),
            player: player("Ada", ADA),
            opponent: player("Bo", BO),
        };
        let own = self.service.create(new, None).await.unwrap().own;
        let game = self.service.visit(own).await.unwrap().cached.game.clone();
        let [white, black] = Side::BOTH.map(|side| game.grant(Role::Mailed(side)).unwrap());
        let seats = Seats { white, black };
        self.play(seats, moves).await;
        self.forget_mail().await;
        seats
    }

    pub async fn game(&self, seats: Seats) -> Game {
        self.service.load(seats.white.game).await.unwrap().game.clone()
    }

    pub async fn act(&self, grant: Grant, action: Action) -> Result<Game, Code> {
        let acted = self.service.act(grant, &action, None).await;
        acted.map(|visit| visit.cached.game.clone()).map_err(|refusal| refusal.code)
    }

    pub async fn play(&self, seats: Seats, moves: &str) -> Game {
        for text in moves.split_whitespace() {
            let grant = if self.game(seats).await.turn() == Side::White { seats.white } else { seats.black };
            self.act(grant, Action::Move(order(text))).await.unwrap();
        }
        self.game(seats).await
    }

    /// Each side's hours left.
    pub async fn hours(&self, seats: Seats) -> [i64; 2] {
        let game = self.game(seats).await;
        Side::BOTH.map(|side| game.clock.unwrap().left(side, game.turn(), self.service.now()).as_hours())
    }
}
