//! A tournament as programs see it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::names::{ScoreName, SystemName, TiebreakName};
use crate::access::links::Links;
use crate::app::App;
use crate::app::people::home::MySeat;
use crate::app::tournaments::{Reach, TournamentVisit};
use crate::app::view::{TimeControlView, VariantId, wire_enum};
use crate::domain::address::Address;
use crate::domain::club::ClubGrant;
use crate::domain::names::{Comment, Name};
use crate::domain::people::Place;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{
    Act, ByeKind, EntrantId, LogEntry, Pairing, Participation, Score, Standing, Status, Tournament, TournamentRole,
    TournamentViewer,
};
use crate::text::Language;

wire_enum! {
    #[schema(as = TournamentStatus)]
    StatusView for Status { Open, Running, Finished }
}

wire_enum! {
    /// `pairing` is a point, for being left over in a Swiss round. `half` is given by the organiser. `zero` is a rest, or
    /// a round before entering or after withdrawing.
    #[schema(as = ByeKind)]
    ByeKindView for ByeKind { Pairing, Half, Zero }
}

/// `appeared` has used a link. Otherwise it says what came of their mail, of which there is none before the start.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = Reach)]
enum ReachView {
    Appeared,
    NotYet,
    Waiting,
    Sent,
    Held,
    Refused,
    NoAddress,
    NoMailServer,
}

impl From<Reach> for ReachView {
    fn from(reach: Reach) -> Self {
        match reach {
            Reach::Appeared => Self::Appeared,
            Reach::NotYet => Self::NotYet,
            Reach::Waiting => Self::Waiting,
            Reach::Sent => Self::Sent,
            Reach::Held | Reach::Awaiting => Self::Held,
            Reach::Refused => Self::Refused,
            Reach::NoAddress => Self::NoAddress,
            Reach::NoMailServer => Self::NoMailServer,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentView<'a> {
    /// Names the tournament, but opens nothing.
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    name: &'a str,
    status: StatusView,
    /// The earliest that is not over, or else the last. Null before the start.
    #[schema(required)]
    round: Option<u32>,
    #[schema(inline)]
    you: You,
    /// The token of its public page.
    spectator: String,
    /// Only for the organiser.
    #[schema(required)]
    signup: Option<String>,
    /// The public token of its club.
    #[schema(required)]
    club: Option<String>,
    #[schema(required)]
    organiser: Option<&'a str>,
    variant: VariantId<'a>,
    #[schema(required)]
    fen: Option<&'a str>,
    #[schema(value_type = SystemName)]
    system: &'static str,
    #[schema(required)]
    cycles: Option<u32>,
    #[schema(required)]
    rounds: Option<u32>,
    #[schema(value_type = Vec<TiebreakName>)]
    tiebreaks: Vec<&'static str>,
    time_control: TimeControlView,
    leave_seconds: u32,
    takebacks: bool,
    gifts_of_time: bool,
    tablebase_claims: bool,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    closes_at: Option<Timestamp>,
    #[schema(required)]
    round_seconds: Option<u32>,
    /// Whether games are still running after the closing date, or after their round's.
    overdue: bool,
    delay_moves: u32,
    #[schema(required)]
    max_players: Option<u32>,
    needs_approval: bool,
    players: Vec<PlayerView<'a>>,
    /// Those who wait for approval. Only the organiser sees any.
    applicants: Vec<ApplicantView<'a>>,
    games: Vec<PairingView>,
    byes: Vec<ByeView>,
    /// The leader first. They may lag a result by a second.
    standings: Vec<StandingView>,
    /// Only in a team match.
    teams: Vec<TeamView<'a>>,
    /// The oldest first.
    log: Vec<LogView<'a>>,
}

/// `organiser`, `signup`, `spectator`, `invitation`, a player's number, or `entrant` for one who has no number.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum You {
    Role(&'static str),
    Player(usize),
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentPlayer)]
struct PlayerView<'a> {
    number: usize,
    /// Null once it has been erased.
    #[schema(required)]
    name: Option<&'a str>,
    #[schema(required)]
    rating: Option<u32>,
    #[schema(required)]
    team: Option<&'a str>,
    withdrawn: bool,
    /// Left out of a Swiss after a forfeit, so that `POST /returns` can bring them back.
    absent: bool,
    /// Only for the organiser and the player.
    #[schema(required)]
    email: Option<&'a str>,
    /// Only for the organiser, like the next two.
    #[schema(required)]
    reach: Option<ReachView>,
    /// What the mail server said, if it refused their mail.
    #[schema(required)]
    mail_failure: Option<&'a str>,
    /// A token to pass on to a player whom no mail reaches. It works once, in `POST /join`.
    #[schema(required)]
    invitation: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Applicant)]
struct ApplicantView<'a> {
    /// For `POST /approvals`.
    #[schema(value_type = u32)]
    applicant: EntrantId,
    #[schema(required)]
    name: Option<&'a str>,
    #[schema(required)]
    email: Option<&'a str>,
    #[schema(required)]
    rating: Option<u32>,
    #[schema(required)]
    team: Option<&'a str>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pairing)]
struct PairingView {
    number: usize,
    round: u32,
    /// A player's number, like `black`.
    white: usize,
    black: usize,
    /// `1-0`, `0-1`, `1/2-1/2`, or for a forfeit `+-`, `-+` or `--`.
    #[schema(required, value_type = Option<ScoreName>)]
    result: Option<&'static str>,
    /// Whether the result is the organiser's.
    adjudicated: bool,
    /// A game's token. Null while `delay_moves` hides the latest moves from you.
    #[schema(required)]
    spectator: Option<String>,
    /// The token of your seat, if you play in it.
    #[schema(required)]
    token: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Bye)]
struct ByeView {
    round: u32,
    player: usize,
    kind: ByeKindView,
}

/// A win is 1 in every variant.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentStanding)]
struct StandingView {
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

#[derive(Serialize, ToSchema)]
#[schema(as = Team)]
struct TeamView<'a> {
    name: &'a str,
    points: f64,
}

#[derive(Serialize, ToSchema)]
#[schema(as = LogEntry)]
struct LogView<'a> {
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    /// `started`, `announced`, `adjudicated`, `corrected`, `entered-late`, `renamed`, `amended`, `left`, `withdrawn`,
    /// `annulled`, `absent`, `returned`, `given-bye`, `substituted`, `replayed`, `closing-moved`, `game-deleted` or `ended-early`.
    /// More may come.
    kind: &'static str,
    /// The same in a sentence.
    detail: String,
    /// The organiser's reason, or the text of an announcement.
    #[schema(required)]
    note: Option<&'a str>,
}

/// What a view needs besides the tournament itself.
#[derive(Default)]
pub struct Extras {
    seats: BTreeMap<usize, MySeat>,
    reach: Vec<Reach>,
    is_overdue: bool,
    language: Language,
}

impl Extras {
    pub async fn load(app: &App, visit: &TournamentVisit, language: Option<Language>) -> Result<Self, Refusal> {
        Ok(Self {
            seats: visit.seats(app).await?,
            reach: visit.reach(app).await?,
            is_overdue: visit.tournament().is_overdue(app.now()),
            language: language.unwrap_or_default(),
        })
    }
}

fn points(quarters: u32) -> f64 {
    f64::from(quarters) / 4.0
}

fn email(place: &Place) -> Option<&str> {
    place.address().map(Address::as_str)
}

impl<'a> TournamentView<'a> {
    pub fn new(visit: &'a TournamentVisit, extras: &Extras, links: &Links) -> Self {
        let tournament = visit.tournament();
        let (format, standings) = (&tournament.format, tournament.standings());
        let sign = |role| links.signer.sign_tournament(tournament.grant(role));
        let applicants = tournament.applicants().filter(|_| visit.is_organiser()).map(|(id, entrant)| ApplicantView {
            applicant: id,
            name: entrant.name(),
            email: email(&entrant.place),
            rating: entrant.rating,
            team: entrant.team.as_ref().map(Name::as_str),
        });
        let pairing = |(index, pairing): (usize, &Pairing)| PairingView {
            number: index + 1,
            round: pairing.round,
            white: pairing.players[0] + 1,
            black: pairing.players[1] + 1,
            result: pairing.result().map(Score::id),
            adjudicated: pairing.ruling.is_some(),
            spectator: visit.spectator(pairing).map(|grant| links.signer.sign(grant)),
            token: extras.seats.get(&index).map(|seat| links.signer.sign(seat.grant)),
        };
        let byes = tournament.byes.iter().map(|bye| ByeView {
            round: bye.round,
            player: bye.player + 1,
            kind: bye.kind.into(),
        });
        let teams = tournament
            .team_scores(&standings)
            .into_iter()
            .map(|(name, score)| TeamView { name, points: points(score) });
        Self {
            id: tournament.id,
            name: tournament.name.as_str(),
            status: tournament.status().into(),
            round: tournament.round(),
            you: You::of(visit),
            spectator: sign(TournamentRole::Spectator),
            signup: visit.is_organiser().then(|| sign(TournamentRole::Signup)),
            club: tournament.club.map(|club| links.signer.sign_club(ClubGrant::public(club))),
            organiser: tournament.organiser.name.as_ref().map(Name::as_str),
            variant: VariantId(&format.variant),
            fen: format.fen.as_deref(),
            system: format.system.id(),
            cycles: format.system.cycles(),
            rounds: format.system.rounds(),
            tiebreaks: format.tiebreaks.iter().map(|tiebreak| tiebreak.id()).collect(),
            time_control: format.terms.time_control.into(),
            leave_seconds: format.terms.leave_seconds,
            takebacks: format.courtesies.takebacks,
            gifts_of_time: format.courtesies.gifts_of_time,
            tablebase_claims: format.tablebase_claims,
            closes_at: format.closes_at,
            round_seconds: format.round_seconds,
            overdue: extras.is_overdue,
            delay_moves: format.delay_moves,
            max_players: format.max_players,
            needs_approval: format.needs_approval,
            players: (0..tournament.field.len())
                .map(|player| PlayerView::new(visit, player, &extras.reach, links))
                .collect(),
            applicants: applicants.collect(),
            games: tournament.pairings.iter().enumerate().map(pairing).collect(),
            byes: byes.collect(),
            teams: teams.collect(),
            standings: standings.iter().map(StandingView::new).collect(),
            log: tournament.log.iter().map(|entry| LogView::new(tournament, entry, &extras.language)).collect(),
        }
    }
}

impl You {
    pub fn of(visit: &TournamentVisit) -> Self {
        match visit.viewer {
            TournamentViewer::Organiser => Self::Role("organiser"),
            TournamentViewer::Signup => Self::Role("signup"),
            TournamentViewer::Spectator => Self::Role("spectator"),
            TournamentViewer::Invitation(_) => Self::Role("invitation"),
            TournamentViewer::Entrant(_) => {
                visit.player().map_or(Self::Role("entrant"), |player| Self::Player(player + 1))
            }
        }
    }
}

impl<'a> PlayerView<'a> {
    fn new(visit: &'a TournamentVisit, player: usize, reach: &[Reach], links: &Links) -> Self {
        let (id, entrant) = (visit.tournament().field[player], visit.tournament().player(player));
        Self {
            number: player + 1,
            name: entrant.name(),
            rating: entrant.rating,
            team: entrant.team.as_ref().map(Name::as_str),
            withdrawn: entrant.has_withdrawn(),
            absent: entrant.participation == Participation::Absent,
            email: email(&entrant.place).filter(|_| visit.is_organiser() || visit.viewer.entrant() == Some(id)),
            reach: reach.get(id).map(|&reach| reach.into()),
            mail_failure: entrant
                .place
                .failure
                .as_ref()
                .map(|failure| failure.reply.as_str())
                .filter(|_| visit.is_organiser()),
            invitation: visit.invitation(id, reach).map(|grant| links.signer.sign_tournament(grant)),
        }
    }
}

impl StandingView {
    fn new(standing: &Standing) -> Self {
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
    fn new(tournament: &Tournament, entry: &'a LogEntry, language: &Language) -> Self {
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
        };
        let detail = language.say(&tournament.describe_act(entry.act));
        Self { at: entry.at, kind, detail, note: entry.note.as_ref().map(Comment::as_str) }
    }
}

/// A tournament in a list.
#[derive(Serialize, ToSchema)]
#[schema(as = BriefTournament)]
pub struct BriefTournamentView<'a> {
    token: String,
    /// The page for the token.
    link: String,
    name: &'a str,
    status: StatusView,
    #[schema(inline)]
    you: You,
    variant: VariantId<'a>,
    #[schema(value_type = SystemName)]
    system: &'static str,
    player_count: usize,
    /// The players or teams who have won. A name that has been erased is left out.
    winners: Vec<&'a str>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

impl<'a> BriefTournamentView<'a> {
    pub fn new(visit: &'a TournamentVisit, links: &Links) -> Self {
        let tournament = visit.tournament();
        Self {
            token: links.signer.sign_tournament(visit.grant),
            link: links.tournament(visit.grant),
            name: tournament.name.as_str(),
            status: tournament.status().into(),
            you: You::of(visit),
            variant: VariantId(&tournament.format.variant),
            system: tournament.format.system.id(),
            player_count: tournament.field.len(),
            winners: tournament.winners().into_iter().flatten().collect(),
            created_at: tournament.created_at,
        }
    }
}
