//! The game from which the examples in openapi.yaml are made. It is really played, so they cannot go out of date.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;
use uuid::Uuid;

use super::link::Link;
use crate::access::links::Links;
use crate::access::token::Signer;
use crate::app::games::Visit;
use crate::app::shared::positions::{Setup, replay};
use crate::app::view::{GameView, ViewOptions};
use crate::app::{CachedGame, IssuedLinks};
use crate::domain::game::{Action, ClockAction, DAY, Game, Grant, Moment, MoveOrder, Role, Terms, TimeControl, Viewer};
use crate::domain::people::{Generation, Newcomer, Person};
use crate::rules::Side;
use crate::rules::Side::White;

/// Ada, as White, has invited Bo.
pub struct Example {
    pub links: Links,
    pub at: Moment,
    /// Before any move.
    pub game: Game,
    /// After 1. e4.
    pub moved: Game,
    /// Ada's link.
    pub own: Grant,
}

impl Example {
    pub fn new() -> Option<Self> {
        let links = Links::new(Signer::new("an example"), &"https://chess.example.org".parse().ok()?);
        let at =
            Moment { now: Timestamp::from_second(1_800_000_000).ok()?, fresh: Generation(*b"first"), outage: None };
        let player = |name, email| Newcomer::parse("", [Some(name), email, None]).ok();
        let players = [player("Ada", Some("ada@example.org"))?, player("Bo", None)?];
        let id = Uuid::from_u128(0x3f2a9c41_7be0_4d15_9a6c_52e8d07b14f3);
        let terms = Terms::new(Some(TimeControl::PerMove { seconds: 3 * DAY }), None, None).ok()?;
        let (game, _) = Game::create(id, replay(Setup::default(), "").ok()?, terms, Some(White), players, at);
        let own = game.grant(Role::Seat(White))?;
        let first_move = Action::Move(MoveOrder { text: "e4".into(), ..MoveOrder::default() });
        let (moved, _) = game.after(|game| game.act(own, &first_move, None, at)).ok()?;
        Some(Self { links, at, game, moved, own })
    }

    /// One of the two games, after an action of Ada's.
    pub fn after(&self, game: &Game, action: Action) -> Option<Game> {
        game.after(|game| game.act(self.own, &action, None, self.at)).ok().map(|(game, _)| game)
    }

    /// Ada.
    pub fn player(&self) -> Option<Person> {
        let place = &self.game.seat(White).place;
        let person = Person::new(self.links.signer.person_from(b"Ada"), place.name.clone(), self.at.now);
        Some(Person { address: Some(place.address()?.clone()), ..person })
    }

    pub fn on_leave(&self) -> Option<Game> {
        self.after(&self.moved, Action::Clock(ClockAction::Leave(Some(7 * DAY))))
    }
}

pub fn visit(game: &Game) -> Visit {
    Visit { cached: Arc::new(CachedGame::new(game.clone(), 1)), viewer: Viewer::Player(White) }
}

pub fn view(game: &Game) -> Option<Value> {
    value(GameView::new(game, &game.history, Viewer::Player(White), &ViewOptions::default()))
}

/// A seat's own link, and those of some other roles.
pub fn issued(game: &Game, side: Side, others: &[Role]) -> Option<IssuedLinks> {
    Some(IssuedLinks {
        game: serde_json::value::to_raw_value(&GameView::new(
            game,
            &game.history,
            Viewer::Player(side),
            &ViewOptions::default(),
        ))
        .ok()?,
        own: game.grant(Role::Seat(side))?,
        others: others.iter().filter_map(|&role| game.grant(role)).collect(),
        warnings: Vec::new(),
    })
}

pub fn player_link(example: &Example) -> Option<Value> {
    value(Link::of_player(example.player()?.grant(), &example.links))
}

pub fn value(body: impl Serialize) -> Option<Value> {
    serde_json::to_value(body).ok()
}
