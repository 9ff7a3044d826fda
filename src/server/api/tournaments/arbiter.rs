//! An arbiter's second thoughts, the round that is looked over, and answers to players.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::view::TournamentView;
use super::{TournamentLink, example};
use crate::domain::names::Comment;
use crate::domain::refusal::Code::*;
use crate::domain::tournament::{LogEntry, TournamentCommand};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::input::{Json, Keyed, NoFields, NoQuery};
use crate::server::http::{Answer, Id};

pub fn endpoints() -> Vec<Endpoint> {
    let all = [
        endpoint!(reinstate_game, Heavy)
            .refuses(&[NotAllowed])
            .given(json!({"game": 1, "seconds": 172_800, "note": "In hospital"})),
        endpoint!(undo_ruling, Heavy).refuses(&[NotAllowed]),
        endpoint!(undo_bye, Heavy).refuses(&[NotAllowed]),
        endpoint!(swap_players, Heavy).refuses(&[NotAllowed]).idempotent().given(json!({"players": [1, 2]})),
        endpoint!(publish_round, Heavy).refuses(&[NotAllowed, MalformedRequest, TooLarge]).idempotent(),
        endpoint!(answer_appeal, Heavy).refuses(&[NotAllowed]).given(json!({"appeal": 1, "text": "Play on"})),
    ];
    all.map(|endpoint| endpoint.answers(example::view)).into()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Reinstatement {
    /// The game's number.
    game: u32,
    /// The time for the side to move. The default is what it had, but at least a day, or the clock's own time if that
    /// is shorter.
    #[schema(minimum = 1, maximum = 31_622_400)]
    seconds: Option<u32>,
    /// The reason, for the log.
    #[schema(max_length = 300)]
    note: Option<String>,
}

/// Reinstate a game
///
/// A game that ended on time, by forfeit or by a ruling goes on where it stood, and its players are mailed. A finished
/// tournament runs again. It is too late once a final, or the next round of a knock-out, has been paired.
#[utoipa::path(post, path = "/tournaments/{token}/reinstatements", tag = "Tournaments", request_body = Reinstatement,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn reinstate_game(
    link: TournamentLink,
    Json(Reinstatement { game, seconds, note }): Json<Reinstatement>,
) -> Answer {
    link.act(TournamentCommand::Reinstate { game, seconds, note: LogEntry::parse_note(note.as_deref())? }).await
}

/// Undo a ruling
///
/// `id` is the game's number. If a ruling has ended the game, it goes on. Otherwise it has its own result again.
#[utoipa::path(delete, path = "/tournaments/{token}/results/{id}", tag = "Tournaments",
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn undo_ruling(link: TournamentLink, id: Id, _: NoQuery) -> Answer {
    link.act(TournamentCommand::UndoRuling { game: id.number()? }).await
}

/// Undo a bye
///
/// `id` is the player's number. If the bye's round has been paired already, they lose its half point.
#[utoipa::path(delete, path = "/tournaments/{token}/byes/{id}", tag = "Tournaments",
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn undo_bye(link: TournamentLink, id: Id, _: NoQuery) -> Answer {
    link.act(TournamentCommand::UndoBye { player: id.number()? }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Swap {
    /// Two players' numbers.
    #[schema(min_items = 2, max_items = 2)]
    players: [u32; 2],
}

/// Have two players change places in the draft of a round
///
/// The two of one game change sides. Nobody may come to meet an earlier opponent. It goes on the log.
#[utoipa::path(post, path = "/tournaments/{token}/swaps", tag = "Tournaments", request_body = Swap,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn swap_players(link: TournamentLink, Keyed(Swap { players }, key): Keyed<Swap>) -> Answer {
    link.act_once(TournamentCommand::Swap(players), key.for_path()?.as_ref()).await
}

/// Send out the draft of a round
///
/// In groups or a knock-out: pair the stage that waits until `next_stage_at`.
#[utoipa::path(post, path = "/tournaments/{token}/rounds", tag = "Tournaments",
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn publish_round(link: TournamentLink, Keyed(_, key): Keyed<NoFields>) -> Answer {
    link.act_once(TournamentCommand::PublishRound, key.for_path()?.as_ref()).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AppealAnswer {
    /// Its `number`, from `appeals`.
    appeal: u32,
    #[schema(min_length = 1, max_length = 2000)]
    text: String,
}

/// Answer a player who has written to the organiser
#[utoipa::path(post, path = "/tournaments/{token}/answers", tag = "Tournaments", request_body = AppealAnswer,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn answer_appeal(link: TournamentLink, Json(AppealAnswer { appeal, text }): Json<AppealAnswer>) -> Answer {
    link.act(TournamentCommand::Answer { appeal, text: Comment::message(&text)? }).await
}
