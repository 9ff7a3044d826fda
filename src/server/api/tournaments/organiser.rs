//! What only a tournament's organiser can do.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::names::ScoreName;
use super::view::TournamentView;
use super::{TournamentLink, example};
use crate::domain::names::Comment;
use crate::domain::people::{MemberId, Newcomer};
use crate::domain::refusal::Code::*;
use crate::domain::tournament::{Correction, Entry, LogEntry, Score, TournamentCommand};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::input::{Json, Keyed, NoBody, present};
use crate::server::http::Answer;

pub fn endpoints() -> Vec<Endpoint> {
    let all = [
        endpoint!(decide_on_applicant, Heavy)
            .refuses(&[NotAllowed, SeatTaken])
            .given(json!({"applicant": 2, "approve": true})),
        endpoint!(start_tournament, Heavy).refuses(&[NotAllowed, MalformedRequest, TooLarge]),
        endpoint!(set_result, Heavy)
            .refuses(&[NotAllowed])
            .given(json!({"game": 1, "result": "1/2-1/2", "note": "At the closing date"})),
        endpoint!(substitute_player, Heavy)
            .refuses(&[NotAllowed, GameOver])
            .idempotent()
            .given(json!({"player": 2, "name": "Cy"})),
        endpoint!(correct_player, Heavy).refuses(&[NotAllowed]).given(json!({"player": 2, "name": "Bob"})),
        endpoint!(give_bye, Heavy).refuses(&[NotAllowed]).given(json!({"player": 2})),
        endpoint!(announce, Heavy).refuses(&[NotAllowed]).given(json!({"text": "Good luck, everybody"})),
    ];
    all.map(|endpoint| endpoint.answers(example::view)).into()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Approval {
    /// From `applicants`.
    applicant: u32,
    approve: bool,
}

/// Approve an applicant, or turn them down
#[utoipa::path(post, path = "/tournaments/{token}/approvals", tag = "Tournaments", request_body = Approval,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn decide_on_applicant(link: TournamentLink, Json(Approval { applicant, approve }): Json<Approval>) -> Answer {
    link.act(TournamentCommand::Decide { applicant, approves: approve }).await
}

/// Start a tournament
///
/// All its games start at once, or none does, and each player gets one mail. A Swiss starts its first round, and pairs
/// each later one by itself. Those who have withdrawn are dropped, and the rest numbered anew. Ten games or messages
/// count as one new game against your rate. Starting again changes nothing.
#[utoipa::path(post, path = "/tournaments/{token}/start", tag = "Tournaments",
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn start_tournament(link: TournamentLink, _: NoBody) -> Answer {
    link.act(TournamentCommand::Start).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Ruling {
    /// The game's number.
    game: u32,
    /// `1-0`, `0-1`, `1/2-1/2`, or for a forfeit `+-`, `-+` or `--`.
    #[schema(value_type = ScoreName)]
    result: String,
    /// The reason, for the log.
    #[schema(max_length = 300)]
    note: Option<String>,
}

/// Adjudicate a game, or correct its score
///
/// A running game ends as `adjudication` or `forfeit`. A finished game keeps how it ended on the board, and gets
/// another score, of which its players are told. Both go on the log.
#[utoipa::path(post, path = "/tournaments/{token}/results", tag = "Tournaments", request_body = Ruling,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn set_result(link: TournamentLink, Json(Ruling { game, result, note }): Json<Ruling>) -> Answer {
    let (score, note) = (Score::parse(&result)?, LogEntry::parse_note(note.as_deref())?);
    link.act(TournamentCommand::Rule { game, score, note }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Substitution {
    /// The number of the player who is replaced.
    player: u32,
    /// In a club: the member who comes in.
    id: Option<String>,
    #[schema(min_length = 1, max_length = 80)]
    name: String,
    email: Option<String>,
    language: Option<String>,
    #[schema(maximum = 4000)]
    rating: Option<u32>,
    /// The reason, for the log.
    #[schema(max_length = 300)]
    note: Option<String>,
}

/// Substitute a player
///
/// The substitute takes over the number, with its positions, clocks and results, but no notes or messages. Under the
/// same name, it gives a player a new address or a new invitation. The old links are revoked. For somebody who has
/// withdrawn, the games that they forfeited go on where they stood, but not in a Swiss.
#[utoipa::path(post, path = "/tournaments/{token}/substitutions", tag = "Tournaments", request_body = Substitution,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn substitute_player(link: TournamentLink, Keyed(fields, key): Keyed<Substitution>) -> Answer {
    let Substitution { player, id, name, email, language, rating, note } = fields;
    let entry = Entry::new(Newcomer::parse("", [Some(&name), email.as_deref(), language.as_deref()])?, rating, None)?;
    let entry = Entry { member: MemberId::parse(id.as_deref())?, ..entry };
    let command =
        TournamentCommand::Substitute { player, entry: Box::new(entry), note: LogEntry::parse_note(note.as_deref())? };
    link.act_once(command, key.for_path()?.as_ref()).await
}

/// A field that is left out stays.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PlayerCorrection {
    /// The player's number.
    player: u32,
    #[schema(min_length = 1, max_length = 80)]
    name: Option<String>,
    /// Only until the player has come. An empty one removes it.
    email: Option<String>,
    /// Null removes it. After the start, the players keep their numbers.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<u32>, maximum = 4000)]
    rating: Option<Option<u32>>,
    /// The reason, for the log.
    #[schema(max_length = 300)]
    note: Option<String>,
}

/// Correct a player's name, address or rating
///
/// The player stays who they are, and loses nothing. It holds in all their games and in the club, and goes on the log. A
/// new address ends the links that were sent before.
#[utoipa::path(post, path = "/tournaments/{token}/corrections", tag = "Tournaments", request_body = PlayerCorrection,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn correct_player(link: TournamentLink, Json(fields): Json<PlayerCorrection>) -> Answer {
    let PlayerCorrection { player, name, email, rating, note } = fields;
    let correction = Correction { rating, ..Correction::parse([&name, &email, &note].map(Option::as_deref))? };
    link.act(TournamentCommand::Correct { player, correction }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewBye {
    /// The player's number.
    player: u32,
}

/// Give a half-point bye
///
/// The player sits out the next round of a Swiss.
#[utoipa::path(post, path = "/tournaments/{token}/byes", tag = "Tournaments", request_body = NewBye,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn give_bye(link: TournamentLink, Json(NewBye { player }): Json<NewBye>) -> Answer {
    link.act(TournamentCommand::GiveBye { player }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewAnnouncement {
    #[schema(min_length = 1, max_length = 2000)]
    text: String,
}

/// Announce something
///
/// It goes on the log, and is mailed to the players. An address that is not confirmed is only told that there is
/// one. A tournament can have 100.
#[utoipa::path(post, path = "/tournaments/{token}/announcements", tag = "Tournaments", request_body = NewAnnouncement,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn announce(link: TournamentLink, Json(NewAnnouncement { text }): Json<NewAnnouncement>) -> Answer {
    link.act(TournamentCommand::Announce(Comment::message(&text)?)).await
}
