//! The examples in openapi.yaml. Answers come from a game that is really played, so they cannot go out of date.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Value, json};
use uuid::Uuid;

use super::conditionals::Conditionals;
use super::errors;
use super::games::IssuedLinksBody;
use super::imports::ImportBody;
use super::live::{LookupResult, LookupResults};
use super::messages::Messages;
use super::my_games::{Acknowledgement, Erasure, LeaveResults, MyGamesBody};
use super::positions::variants;
use super::rematch::RematchBody;
use super::seats::{Link, SeatBody};
use crate::access::links::Links;
use crate::access::token::{OwnerGrant, Signer};
use crate::app::view::{GameView, PositionView};
use crate::app::{
    CachedGame, Imported, IssuedLinks, LeaveReport, MailReport, MailState, MyGames, MySeat, RematchReport, SeatReport,
    Setup, Visit, replay,
};
use crate::domain::game::{
    Action, ClockAction, Consent, DAY, DrawAction, Game, Generation, Moment, MoveOrder, Notifications, Player,
    Preparation, Role, Terms, TimeControl, Viewer,
};
use crate::domain::names::Comment;
use crate::domain::refusal::Code;
use crate::picture::Scene;
use crate::records::{File, Hints, pgn};
use crate::rules::Side::{Black, White};
use crate::rules::Style;
use crate::server::http::Problem;
use crate::text::{Language, phrase};

pub fn request(operation: &str) -> Option<Value> {
    Some(match operation {
        "create_game" => json!({
            "variant": "chess",
            "player": {"name": "Ada", "email": "ada@example.org"},
            "opponent": {"name": "Bo"},
            "time_control": {"kind": "per-move", "seconds": 259_200},
        }),
        "join" | "invite" => json!({"name": "Bo", "email": "bo@example.org"}),
        "play_move" => json!({"move": "e4", "revision": 1}),
        "draw" | "takeback" | "rematch" => json!({"action": "offer"}),
        "use_clock" | "leave_my_games" => json!({"action": "leave", "seconds": 604_800}),
        "put_conditionals" => json!({"lines": [["e5", "Nf3", "Nc6", "Bb5"], ["c5", "Nc3"]]}),
        "send_message" => json!({"text": "Good luck"}),
        "lookup" => json!({"tokens": ["mistyped"]}),
        "ask_for_my_games" => json!({"email": "ada@example.org"}),
        "change_seat" | "change_my_games" => json!({"notifications": "every-move"}),
        "resign" | "abort" | "rotate" => json!({}),
        _ => return None,
    })
}

pub fn answer(operation: &str) -> Option<Value> {
    let links = Links::new(Signer::new("an example"), &"https://chess.example.org".parse().ok()?);
    let at = Moment { now: Timestamp::from_second(1_800_000_000).ok()?, fresh: Generation(*b"first"), outage: None };
    let player = |name, email| Player::parse("", [Some(name), email, None]).ok();
    let players = [player("Ada", Some("ada@example.org"))?, player("Bo", None)?];
    let id = Uuid::from_u128(0x3f2a9c41_7be0_4d15_9a6c_52e8d07b14f3);
    let terms = Terms::new(Some(TimeControl::PerMove { seconds: 3 * DAY }), None, None).ok()?;
    let (game, _) = Game::create(id, replay(Setup::default(), "").ok()?, terms, Some(White), players, at);
    let own = game.grant(Role::Seat(White))?;
    let spectator = game.grant(Role::Spectator)?;
    let invitation = game.grant(Role::Invitation)?;

    let after = |action| game.after(|game| game.act(own, &action, None, at)).ok().map(|(game, _)| game);
    let moved = after(Action::Move(MoveOrder { text: "e4".into(), ..MoveOrder::default() }))?;
    let view = |game: &Game| value(GameView::new(game, &game.history, Viewer::Player(White)));
    let issued = |game: &Game, side, others| {
        let view = serde_json::value::to_raw_value(&GameView::new(game, &game.history, Viewer::Player(side))).ok()?;
        Some(IssuedLinks { game: view, own: game.grant(Role::Seat(side))?, others, warnings: Vec::new() })
    };
    let links_to = |issued: Option<IssuedLinks>| value(IssuedLinksBody::new(&issued?, &links));
    let then = |action| moved.after(|game| game.act(own, &action, None, at)).ok().map(|(game, _)| game);
    let away = then(Action::Clock(ClockAction::Leave(Some(7 * DAY))))?;
    let my_seat = |game: &Game| {
        let visit = Visit { cached: Arc::new(CachedGame::new(game.clone(), 1)), viewer: Viewer::Player(White) };
        Some(MySeat { grant: game.grant(Role::Mailed(White))?, side: White, visit })
    };
    match operation {
        "create_game" | "invite" => links_to(issued(&game, White, vec![spectator, invitation])),
        "join" => {
            let (joined, _) = game.after(|game| game.join(invitation, Player::default(), None, at)).ok()?;
            links_to(issued(&joined, Black, vec![spectator]))
        }
        "get_game" | "play_move" => view(&moved),
        "draw" => view(&after(Action::Draw(DrawAction::Offer))?),
        "resign" => view(&after(Action::Resign)?),
        "abort" => view(&after(Action::Abort)?),
        "takeback" => view(&then(Action::Takeback(Consent::Offer))?),
        "use_clock" => view(&away),
        "get_conditionals" | "put_conditionals" => {
            let lines = serde_json::from_value(request("put_conditionals")?["lines"].take()).ok()?;
            value(Conditionals::new(&then(Action::Prepare(Preparation::Replace(lines)))?, White))
        }
        "get_messages" | "send_message" => {
            value(Messages::new(&then(Action::Say(Comment::message("Good luck").ok()?))?))
        }
        "get_rematch" | "rematch" => {
            value(RematchBody::new(&RematchReport { offer: Some(White), issued: None }, &links))
        }
        "events" => value(format!("event: game\ndata: {}\n\n: keep-alive\n\n", view(&game)?)),
        "lookup" => {
            let error = Some(Problem::new(&errors::example(Code::NotFound), &Language::default()));
            value(LookupResults { games: vec![LookupResult { token: "mistyped", game: None, error }] })
        }
        "ask_for_my_games" => value(Acknowledgement { detail: Language::default().word("my-games-asked") }),
        "get_my_games" | "change_my_games" => {
            let address = game.seat(White).address()?.clone();
            let grant = OwnerGrant { identity: address.id(), expires_at: at.now };
            let mine = MyGames {
                address: Some(address),
                notifications: Notifications::EveryMove,
                seats: vec![my_seat(&moved)?],
                has_more: false,
            };
            value(MyGamesBody::new(&mine, grant, &links))
        }
        "leave_my_games" => value(LeaveResults::new(
            &[LeaveReport { seat: my_seat(&away)?, refusal: None }],
            &links,
            &Language::default(),
        )),
        "erase_me" => value(Erasure { seats: 1 }),
        "get_seat" | "change_seat" => {
            let report = SeatReport {
                visit: Visit { cached: Arc::new(CachedGame::new(game, 1)), viewer: Viewer::Player(White) },
                side: White,
                notifications: Notifications::EveryMove,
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
                issued: issued(&game, White, vec![game.grant(Role::Seat(Black))?, spectator])?,
            }];
            value(ImportBody::new(file.format, file.encoding, &games, &refused, Some(&links), &Language::default()))
        }
        "rotate" => value(Link::new(own, &links)),
        "get_pgn" | "get_my_pgn" => {
            value(pgn::write(&moved.record(Viewer::Spectator, None, links.base()), Style::Iccs))
        }
        "get_board_text" => value(Scene::new(&moved.history, White).text()),
        "list_variants" => value(variants()),
        "get_position" => value(PositionView::judged(&replay(Setup::default(), "f3,e5,g4,Qh4").ok()?)),
        _ => None,
    }
}

fn value(body: impl Serialize) -> Option<Value> {
    serde_json::to_value(body).ok()
}
