//! Months of play in a moment: the real service, database and outbox, on a clock that the test sets.

mod all_games;
mod allowances;
mod clocks;
mod club_life;
mod computer_turns;
mod conversation;
mod forgetting;
mod queued_work;
mod season;

use std::sync::{Arc, Mutex};

use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;

use super::games::{CreationPermit, NewGame, SideChoice};
use super::limits::Client;
use super::shared::positions::Setup;
use super::*;
use crate::access::links::Links;
use crate::app::files::exports;
use crate::app::games::{computer, deadlines, rematch, seats};
use crate::app::people::home;
use crate::app::site::health;
use crate::domain::address::Address;
use crate::domain::game::tests::order;
use crate::domain::game::{Action, Game, Grant, OnTimeout, Role, Terms, TimeControl};
use crate::domain::people::{Newcomer, Notifications, PersonGrant, PersonPatch, Taker};
use crate::domain::refusal::Code;
use crate::notify::email::{Folder, Transport, readable};
use crate::notify::queue::{AttemptResult, Sender};
use crate::rules::Side;
use crate::store::{Access, Location, Store};

pub const CLIENT: Client = Client::UNKNOWN;
pub const PERMIT: CreationPermit = CreationPermit { client: CLIENT };
pub const HOUR: u32 = 3600;
pub const ADA: &str = "ada@example.org";
pub const BO: &str = "bo@example.org";

pub struct World {
    pub app: Arc<App>,
    time: Arc<Mutex<Timestamp>>,
    home: TempDir,
}

/// Ada's mailed link, and Bo's.
#[derive(Clone, Copy)]
pub struct MailedLinks {
    pub white: Grant,
    pub black: Grant,
}

pub fn terms(time_control: TimeControl) -> Option<Terms> {
    Terms::new(Some(time_control), None, None).unwrap()
}

pub fn claimable(time_control: TimeControl) -> Option<Terms> {
    Terms::new(Some(time_control), Some(OnTimeout::Claim), None).unwrap()
}

async fn open(home: &TempDir, time: &Arc<Mutex<Timestamp>>, mail_cap: Option<u32>, about: SiteInfo) -> Arc<App> {
    let (store, signer) =
        Store::open(&Location::Sqlite(home.path().join("test.db")), Access::Serve, None).await.unwrap();
    let (links, time) = (Links::new(signer, &"http://localhost".parse().unwrap()), time.clone());
    let time = Box::new(move || *time.lock().unwrap());
    let config = AppConfig {
        about,
        outbound: Default::default(),
        engines: Default::default(),
        tablebase: None,
        lists_challenges: true,
        push_key: None,
        links,
        sends_mail: true,
        keys: Keys::default(),
        has_rate_limits: false,
        mail_cap,
        new_inboxes_per_day: None,
        time,
    };
    let app = App::start(Arc::new(store), config).await.unwrap();
    app.heartbeat().await.unwrap();
    Arc::new(app)
}

impl World {
    /// At noon UTC.
    pub async fn new() -> Self {
        Self::with_cap(None).await
    }

    pub async fn with_cap(mail_cap: Option<u32>) -> Self {
        let (home, time) =
            (tempfile::tempdir().unwrap(), Arc::new(Mutex::new("2027-01-01T12:00:00Z".parse().unwrap())));
        Self { app: open(&home, &time, mail_cap, SiteInfo::default()).await, time, home }
    }

    /// Sets the clock forward, with no job running.
    pub fn jump(&self, length: SignedDuration) {
        *self.time.lock().unwrap() += length;
    }

    /// Lets time pass on a running server, stopping wherever a game, a tournament or a mail is due.
    pub async fn pass(&self, seconds: u32) {
        let end = self.app.now() + SignedDuration::from_secs(seconds.into());
        loop {
            let game = deadlines::catch_up_due(&self.app).await.unwrap();
            let tournament = tournaments::catch_up_due(&self.app).await.unwrap();
            let club = crate::app::clubs::delete_due(&self.app).await.unwrap();
            let next = [game, tournament, club, self.send_mail().await]
                .into_iter()
                .flatten()
                .min()
                .filter(|&next| next <= end);
            self.jump(next.unwrap_or(end).duration_since(self.app.now()).max(SignedDuration::ZERO));
            self.app.has_been_up();
            if next.is_none() {
                return;
            }
        }
    }

    pub async fn restart_after(self, seconds: u32) -> Self {
        self.restart_as(SiteInfo::default(), seconds).await
    }

    pub async fn restart_as(self, about: SiteInfo, seconds: u32) -> Self {
        self.app.heartbeat().await.unwrap();
        self.app.store.close().await;
        self.jump(SignedDuration::from_secs(seconds.into()));
        let Self { app, time, home } = self;
        drop(app);
        Self { app: open(&home, &time, None, about).await, time, home }
    }

    fn folder(&self) -> Folder {
        Folder(self.home.path().join("mail"))
    }

    /// Makes the mail server fail: a file stands where its folder should be.
    pub fn break_mail(&self) {
        std::fs::remove_dir_all(self.folder().0).unwrap();
        std::fs::write(self.folder().0, "").unwrap();
    }

    pub fn mend_mail(&self) {
        std::fs::remove_file(self.folder().0).unwrap();
    }

    /// Sends what is due, and says when the next is.
    async fn send_mail(&self) -> Option<Timestamp> {
        let (app, from) = (self.app.clone(), "chess@example.org".parse().unwrap());
        let sender = Sender::new(app, self.app.store.clone(), Transport::Files(self.folder()), from);
        loop {
            let mail = self.app.store.next_mail(&[], true).await.unwrap()?;
            if mail.due_at > self.app.now().as_millisecond() {
                return Timestamp::from_millisecond(mail.due_at).ok();
            }
            // The queue would rest now.
            if sender.deliver(mail).await == AttemptResult::Outage {
                return None;
            }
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

    pub async fn start(&self, terms: Option<Terms>, moves: &str) -> MailedLinks {
        self.start_from(Setup::default(), terms, moves).await
    }

    /// The mail of the start and of these moves is thrown away.
    pub async fn start_from(&self, setup: Setup<'_>, terms: Option<Terms>, moves: &str) -> MailedLinks {
        let player = |name, email| Newcomer::parse("", [Some(name), Some(email), None]).unwrap();
        let new = NewGame {
            note: None,
            setup,
            terms,
            side: SideChoice::One(Side::White),
            player: player("Ada", ADA),
            opponent: player("Bo", BO),
        };
        let own = games::create(&self.app, PERMIT, new, None).await.unwrap().own;
        let game = games::open(&self.app, own).await.unwrap().cached.game.clone();
        let [white, black] = Side::BOTH.map(|side| game.grant(Role::Mailed(side)).unwrap());
        let links = MailedLinks { white, black };
        self.play(links, moves).await;
        self.forget_mail().await;
        links
    }

    /// The home of an address's first person, as its mailed link hands it out.
    pub async fn home_at(&self, address: &str) -> PersonGrant {
        let link = people::addresses::grant_for(&self.app, &Address::stored(address.into()));
        people::addresses::enter(&self.app, link, |_| true).await.unwrap()[0].grant()
    }

    pub async fn game(&self, links: MailedLinks) -> Game {
        self.app.load(links.white.game).await.unwrap().game.clone()
    }

    pub async fn act(&self, grant: Grant, action: Action) -> Result<Game, Code> {
        let acted = games::act(&self.app, grant, &action, None).await;
        acted.map(|visit| visit.cached.game.clone()).map_err(|refusal| refusal.code)
    }

    pub async fn play(&self, links: MailedLinks, moves: &str) -> Game {
        for text in moves.split_whitespace() {
            let grant = if self.game(links).await.turn() == Side::White { links.white } else { links.black };
            self.act(grant, Action::Move(order(text))).await.unwrap();
        }
        self.game(links).await
    }

    /// Each side's hours left.
    pub async fn hours(&self, links: MailedLinks) -> [i64; 2] {
        let game = self.game(links).await;
        Side::BOTH.map(|side| game.clock.unwrap().left(side, game.turn(), self.app.now()).as_hours())
    }
}
