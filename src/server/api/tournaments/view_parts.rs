//! A tournament's tables, bracket, draft, appeals, officials and log, as programs see them.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::domain::address::Address;
use crate::domain::names::{Comment, Name};
use crate::domain::official::Official;
use crate::domain::tournament::{
    Act, Appeal, Draft, KnockoutTie, LogEntry, Section, Stage, Standing, Tournament, Verdict,
};
use crate::text::Language;

pub fn points(quarters: u32) -> f64 {
    f64::from(quarters) / 4.0
}

/// A win is 1 in every variant.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentStanding)]
pub struct StandingView {
    player: usize,
    /// Players who are level share one.
    rank: usize,
    points: f64,
    wins: u32,
    sonneborn_berger: f64,
    /// Only in a Swiss, like the next.
    #[schema(required)]
    buchholz: Option<f64>,
    #[schema(required)]
    buchholz_cut1: Option<f64>,
    /// Only in a round-robin.
    #[schema(required)]
    koya: Option<f64>,
}

/// The table of one group, or of the final.
#[derive(Serialize, ToSchema)]
#[schema(as = Group)]
pub struct GroupView {
    /// Null for the final.
    #[schema(required)]
    number: Option<usize>,
    /// The leader first.
    standings: Vec<StandingView>,
}

/// Two places of a knock-out's bracket, of which one goes on.
#[derive(Serialize, ToSchema)]
#[schema(as = Tie)]
pub struct TieView {
    /// Two players' numbers. Null is a bye, or a place that has yet to be won.
    players: [Option<usize>; 2],
    points: [f64; 2],
    /// The numbers of its games.
    games: Vec<usize>,
    decided: bool,
    /// Null too where both have withdrawn, or neither has come.
    #[schema(required)]
    winner: Option<usize>,
}

/// A round of a Swiss that has not gone out.
#[derive(Serialize, ToSchema)]
#[schema(as = Draft)]
pub struct DraftView {
    /// Each game's White and Black, by their numbers.
    games: Vec<[usize; 2]>,
    /// Who is left over.
    #[schema(required)]
    bye: Option<usize>,
    /// When it goes out by itself.
    #[schema(value_type = String, format = DateTime)]
    goes_out_at: Timestamp,
}

/// What a player has written to the organiser from a game.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentAppeal)]
pub struct AppealView<'a> {
    number: usize,
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    /// The writer's number. Null once somebody else has it.
    #[schema(required)]
    player: Option<usize>,
    /// The game's number.
    game: usize,
    #[schema(required)]
    text: Option<&'a str>,
    /// The one message of the opponent's that it reports.
    #[schema(required)]
    reported: Option<&'a str>,
    #[schema(required)]
    answer: Option<&'a str>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = LogEntry)]
pub struct LogView<'a> {
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    /// `started`, `announced`, `adjudicated`, `corrected`, `entered-late`, `renamed`, `amended`, `left`, `withdrawn`,
    /// `annulled`, `absent`, `returned`, `given-bye`, `substituted`, `replayed`, `closing-moved`, `game-deleted`, `ended-early`,
    /// `restored`, `reinstated`, `ruling-undone`, `bye-undone`, `rerated`, `swapped`, `chat-set`, `appointed`,
    /// `dismissed` or `deletion-planned`. More may come.
    kind: &'static str,
    /// The same in a sentence.
    detail: String,
    /// Who has decided it, in a tournament that has had co-organisers or captains.
    #[schema(required)]
    by: Option<String>,
    /// The organiser's reason, or the text of an announcement.
    #[schema(required)]
    note: Option<&'a str>,
}

impl GroupView {
    pub fn new(section: &Section) -> Option<Self> {
        let number = match section.stage {
            Stage::Whole => return None,
            Stage::Group(index) => Some(index + 1),
            Stage::Final => None,
        };
        Some(Self { number, standings: section.standings.iter().map(StandingView::new).collect() })
    }
}

impl TieView {
    pub fn new(tie: &KnockoutTie) -> Self {
        Self {
            players: tie.players.map(|player| player.map(|player| player + 1)),
            points: tie.halves.map(|halves| points(2 * halves)),
            games: tie.games.iter().map(|index| index + 1).collect(),
            decided: tie.verdict != Verdict::Open,
            winner: tie.verdict.winner().map(|player| player + 1),
        }
    }
}

impl DraftView {
    pub fn new(draft: &Draft) -> Self {
        let games = draft.games.iter().map(|game| game.map(|player| player + 1)).collect();
        Self { games, bye: draft.bye.map(|player| player + 1), goes_out_at: draft.goes_out_at }
    }
}

impl<'a> AppealView<'a> {
    pub fn new(tournament: &Tournament, appeal: &'a Appeal) -> Self {
        let [text, reported, answer] =
            [&appeal.text, &appeal.reported, &appeal.answer].map(|it| it.as_ref().map(Comment::as_str));
        let player = tournament.player_of(appeal.from).map(|player| player + 1);
        Self { number: appeal.number, at: appeal.at, player, game: appeal.game + 1, text, reported, answer }
    }
}

impl StandingView {
    pub fn new(standing: &Standing) -> Self {
        Self {
            player: standing.player + 1,
            rank: standing.rank,
            points: points(standing.points),
            wins: standing.wins,
            sonneborn_berger: points(standing.sonneborn_berger),
            buchholz: standing.buchholz.map(points),
            buchholz_cut1: standing.buchholz_cut1.map(points),
            koya: standing.koya.map(points),
        }
    }
}

impl<'a> LogView<'a> {
    pub fn new(tournament: &Tournament, entry: &'a LogEntry, language: &Language) -> Self {
        let kind = match entry.act {
            Act::Started => "started",
            Act::Announced => "announced",
            Act::Ruled { earlier: None, .. } => "adjudicated",
            Act::Ruled { .. } => "corrected",
            Act::EnteredLate(_) => "entered-late",
            Act::Renamed(_) => "renamed",
            Act::Left(_) => "left",
            Act::Withdrawn(_) => "withdrawn",
            Act::Annulled(_) => "annulled",
            Act::Absent(_) => "absent",
            Act::Returned(_) => "returned",
            Act::Replayed(_) => "replayed",
            Act::GivenBye(_) => "given-bye",
            Act::Amended(_) => "amended",
            Act::Substituted { .. } | Act::NewLink(_) => "substituted",
            Act::ClosingMoved(_) => "closing-moved",
            Act::GameDeleted(_) => "game-deleted",
            Act::EndedEarly => "ended-early",
            Act::Restored(_) => "restored",
            Act::Reinstated(_) => "reinstated",
            Act::RulingUndone(_) => "ruling-undone",
            Act::ByeUndone(_) => "bye-undone",
            Act::Rerated { .. } => "rerated",
            Act::Swapped(..) => "swapped",
            Act::ChatSet(_) => "chat-set",
            Act::Appointed(_) => "appointed",
            Act::Dismissed(_) => "dismissed",
            Act::DeletionPlanned(_) => "deletion-planned",
        };
        let detail = language.say(&tournament.describe_act(entry.act));
        let by = tournament.author(entry).map(|name| language.say(&name));
        Self { at: entry.at, kind, detail, by, note: entry.note.as_ref().map(Comment::as_str) }
    }
}

/// A co-organiser, or a team's captain.
#[derive(Serialize, ToSchema)]
#[schema(as = Official)]
pub struct OfficialView<'a> {
    number: usize,
    #[schema(required)]
    name: Option<&'a str>,
    /// A captain's.
    #[schema(required)]
    team: Option<&'a str>,
    /// Only for the organiser, like the next.
    #[schema(required)]
    email: Option<&'a str>,
    /// A token to pass on to them, until they have used one.
    #[schema(required)]
    token: Option<String>,
}

impl<'a> OfficialView<'a> {
    pub fn new(index: usize, official: &'a Official, is_for_organiser: bool, token: Option<String>) -> Self {
        Self {
            number: index + 1,
            name: official.place.name(),
            team: official.team.as_ref().map(Name::as_str),
            email: official.place.address().map(Address::as_str).filter(|_| is_for_organiser),
            token,
        }
    }
}
