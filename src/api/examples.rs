//! The examples in openapi.yaml. Answers come from a game that is really played, so they cannot go out of date.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Value, json};
use uuid::Uuid;

use super::games::HandoutBody;
use super::imports::ImportBody;
use super::positions::variants;
use super::seats::{Link, SeatBody};
use crate::game::{Action, DrawAction, Game, Generation, Moment, MoveOrder, Player, Role, Viewer};
use crate::links::Links;
use crate::picture::Scene;
use crate::records::{File, Hints, Record, pgn};
use crate::rules::Side::{Black, White};
use crate::service::{Handout, Imported, Loaded, MailReport, MailState, SeatReport, Setup, Visit, replay};
use crate::text::{Language, phrase};
use crate::token::Signer;
use crate::view::{GameView, PositionView};

pub fn request(operation: &str) -> Option<Value> {
    Some(match operation {
        "create_game" => json!({
            "variant": "chess",
            "player": {"name": "Ada", "email": "ada@example.org"},
            "opponent": {"name": "Bo"},
        }),
        "join" | "invite" => json!({"name": "Bo", "email": "bo@example.org"}),
        "play_move" => json!({"move": "e4", "revision": 1}),
        "draw" => json!({"action": "offer"}),
        "change_seat" => json!({"notifications": "every-move"}),
        "resign" | "abort" | "rotate" => json!({}),
        _ => return None,
    })
}

pub fn answer(operation: &str) -> Option<Value> {
    let links = Links::new(Signer::new("an example"), &"https://chess.example.org".parse().ok()?);
    let at = Moment { now: Timestamp::from_second(1_800_000_000).ok()?, fresh: Generation(*b"first") };
    let player = |name, email| Player::parse("", [Some(name), email, None]).ok();
    let players = [player("Ada", Some("ada@example.org"))?, player("Bo", None)?];
    let id = Uuid::from_u128(0x3f2a9c41_7be0_4d15_9a6c_52e8d07b14f3);
    let (game, _) = Game::create(id, replay(Setup::default(), "").ok()?, Some(White), players, at);
    let (own, spectator) = (game.grant(Role::Seat(White))?, game.grant(Role::Spectator)?);
    let invitation = game.grant(Role::Invitation)?;

    let after = |action| game.after(|game| game.act(own, &action, None, at)).ok().map(|(game, _)| game);
    let moved = after(Action::Move(MoveOrder { text: "e4".into(), ..MoveOrder::default() }))?;
    let view = |game: &Game| value(GameView::new(game, &game.history, Viewer::Player(White)));
    let handout = |game: &Game, side, others| {
        let view = serde_json::value::to_raw_value(&GameView::new(game, &game.history, Viewer::Player(side))).ok()?;
        Some(Handout { game: view, own: game.grant(Role::Seat(side))?, others, warnings: Vec::new() })
    };
    let links_to = |handout: Option<Handout>| value(HandoutBody::new(&handout?, &links));
    match operation {
        "create_game" | "invite" => links_to(handout(&game, White, vec![spectator, invitation])),
        "join" => {
            let (joined, _) = game.after(|game| game.join(invitation, Player::default(), None, at)).ok()?;
            links_to(handout(&joined, Black, vec![spectator]))
        }
        "get_game" | "play_move" => view(&moved),
        "draw" => view(&after(Action::Draw(DrawAction::Offer))?),
        "resign" => view(&after(Action::Resign)?),
        "abort" => view(&after(Action::Abort)?),
        "get_seat" | "change_seat" => {
            let report = SeatReport {
                visit: Visit { loaded: Arc::new(Loaded::new(game, 1)), viewer: Viewer::Player(White) },
                side: White,
                mail: MailReport { state: MailState::Ok, detail: phrase!("mail-state-ok") },
                invitation_mail: Some(MailReport {
                    state: MailState::NoAddress,
                    detail: phrase!("mail-state-no-address"),
                }),
                invitation: Some(invitation),
            };
            value(SeatBody::new(&report, own, &links))
        }
        "import" => {
            let file = File::open(b"1. e4 *\n\n1. e4 e4 *", Hints::default()).ok()?;
            let (read, refused): (Vec<_>, Vec<_>) = file.games().partition(|entry| entry.game.is_ok());
            let (record, _) = read.into_iter().next()?.game.ok()?;
            let game = Game::imported(id, record.history, record.outcome, Default::default(), at);
            let games = [Imported {
                number: 1,
                title: phrase!("variant-chess"),
                handout: handout(&game, White, vec![game.grant(Role::Seat(Black))?, spectator])?,
            }];
            value(ImportBody::new(file.format, file.encoding, &games, &refused, Some(&links), &Language::default()))
        }
        "rotate" => value(Link::new(own, &links)),
        "get_pgn" => value(pgn::write(&Record::of(&moved, Viewer::Spectator, None, links.base()), pgn::Notation::Iccs)),
        "get_board_text" => value(Scene::new(&moved.history, White).text()),
        "list_variants" => value(variants()),
        "get_position" => value(PositionView::judged(&replay(Setup::default(), "f3,e5,g4,Qh4").ok()?)),
        _ => None,
    }
}

fn value(body: impl Serialize) -> Option<Value> {
    serde_json::to_value(body).ok()
}
