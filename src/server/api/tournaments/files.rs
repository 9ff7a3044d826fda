//! A tournament as files, and reading a roster.

use crate::app::view::wire_enum;
use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::example;
use crate::app::{App, tournaments};
use crate::domain::address::Address;
use crate::domain::names::Name;
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::domain::roster;
use crate::domain::roster::{Choices, ColumnSummary, ColumnUse, ListedPlayer, Remark, Roster};
use crate::domain::tournament::{TournamentGrant, TournamentRole, exports};
use crate::server::api::files::exports::{PgnQuery, pgn_example};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{NoQuery, Query};
use crate::server::http::body::{Body, MANY_PLAYERS};
use crate::server::http::{AcceptedLanguage, Answer, Token, download, in_parts, pgn_download};
use crate::text::{EncodingHints, Language};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(get_tournament_pgn, Heavy).answers(pgn_example),
        endpoint!(get_tournament_trf, Heavy)
            .answers(|it| examples::value(exports::trf(example::visit(it, TournamentRole::Spectator)?.tournament()))),
        endpoint!(get_tournament_csv, Heavy).answers(|it| {
            let csv = exports::csv(example::visit(it, TournamentRole::Spectator)?.tournament(), &Language::default());
            examples::value(csv.trim_start_matches('\u{feff}'))
        }),
        endpoint!(read_roster, Upload).refuses(&[UnreadableRecord, Unavailable]).answers(roster_example),
    ]
}

/// Get a tournament's games as PGN
///
/// With `Event` and `Round`, and each with the score that counts. Running games are as far behind as `delay_moves` says.
#[utoipa::path(get, path = "/tournaments/{token}/pgn", tag = "Tournaments", params(PgnQuery),
    responses((status = 200, description = "Every game", body = String, content_type = "application/x-chess-pgn")))]
async fn get_tournament_pgn(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    Query(query): Query<PgnQuery>,
) -> Answer {
    let style = query.style();
    let visit = tournaments::open(&app, grant).await?;
    let mut response = pgn_download(visit.tournament().name.as_str());
    let records = tournaments::pgn(app.into_inner(), visit, style);
    Ok(response.streaming(in_parts(records)))
}

/// Get a tournament as TRF
///
/// FIDE's tournament report. The players' lines are in ASCII, and comments in UTF-8 have the names as they are written.
#[utoipa::path(get, path = "/tournaments/{token}/trf", tag = "Tournaments",
    responses((status = 200, description = "The report", body = String, content_type = "text/plain")))]
async fn get_tournament_trf(app: Data<App>, Token(grant): Token<TournamentGrant>, _: NoQuery) -> Answer {
    let visit = tournaments::open(&app, grant).await?;
    Ok(download(visit.tournament().name.as_str(), "trf", "text/plain").body(exports::trf(visit.tournament())))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct CsvQuery {
    /// Of the headings. The default is that of `Accept-Language`.
    language: Option<String>,
}

/// Get a tournament's crosstable as CSV
///
/// In UTF-8 with a byte-order mark. A name that starts like a formula gets an apostrophe before it. Xiangqi counts 2
/// for a win.
#[utoipa::path(get, path = "/tournaments/{token}/csv", tag = "Tournaments", params(CsvQuery),
    responses((status = 200, description = "The crosstable", body = String, content_type = "text/csv")))]
async fn get_tournament_csv(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Query(query): Query<CsvQuery>,
) -> Answer {
    let asked = Language::parse(&query.language.unwrap_or_default());
    let language = asked.map_err(|why| Refusal::invalid("language", why))?.or(accepted);
    let visit = tournaments::open(&app, grant).await?;
    let csv = exports::csv(visit.tournament(), &language.unwrap_or_default());
    Ok(download(visit.tournament().name.as_str(), "csv", "text/csv").body(csv))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Roster)]
struct RosterBody<'a> {
    /// In the order of the file, and in the form that `POST /tournaments` takes.
    players: Vec<RosterPlayer<'a>>,
    /// What needs mending. Whatever could be read of such a row is among the players.
    errors: Vec<RosterRemark>,
    /// What was left out on purpose, such as a title or a repeat, and what was guessed.
    warnings: Vec<RosterRemark>,
    /// Null for a workbook.
    #[schema(required)]
    encoding: Option<&'static str>,
    /// Empty for a list that is no table.
    columns: Vec<RosterColumn<'a>>,
    /// The sheet that was read, of a workbook's `sheets`.
    #[schema(required)]
    sheet: Option<&'a str>,
    sheets: &'a [String],
}

wire_enum! {
    ColumnUseView for ColumnUse { Name, GivenName, MiddleName, FamilyName, Email, Rating, Team, None }
}

#[derive(Serialize, ToSchema)]
struct RosterColumn<'a> {
    #[schema(required)]
    heading: Option<&'a str>,
    examples: &'a [String],
    #[serde(rename = "use")]
    #[schema(inline)]
    taken_for: ColumnUseView,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct RosterQuery {
    /// Each column's `use` in turn, such as `none,email,name`. Otherwise they are guessed.
    columns: Option<String>,
    /// As for an import.
    encoding: Option<String>,
    /// The name of a workbook's sheet.
    sheet: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct RosterPlayer<'a> {
    /// Null where there was only an address.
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
struct RosterRemark {
    line: usize,
    detail: String,
}

impl<'a> RosterBody<'a> {
    fn new(roster: &'a Roster, language: &Language) -> Self {
        let player = |player: &'a ListedPlayer| RosterPlayer {
            name: player.name.as_ref().map(Name::as_str),
            email: player.address.as_ref().map(Address::as_str),
            rating: player.rating,
            team: player.team.as_ref().map(Name::as_str),
        };
        let remarks = |all: &[Remark]| {
            all.iter().map(|it| RosterRemark { line: it.line, detail: language.say(&it.why) }).collect()
        };
        let column = |column: &'a ColumnSummary| RosterColumn {
            heading: column.heading.as_deref(),
            examples: &column.examples,
            taken_for: column.taken_for.into(),
        };
        Self {
            encoding: roster.encoding.map(|encoding| encoding.name()),
            columns: roster.columns.iter().map(column).collect(),
            sheet: roster.sheet.as_deref(),
            sheets: &roster.sheets,
            players: roster.players.iter().map(player).collect(),
            errors: remarks(&roster.errors),
            warnings: remarks(&roster.warnings),
        }
    }
}

/// Read a roster
///
/// The body is a file's bytes: `.xlsx`, `.ods`, CSV, cells from a spreadsheet, a mail's recipients, contact cards or a typed
/// list. It can have 1 MiB and 2,000 rows. Nothing is stored.
#[utoipa::path(post, path = "/rosters", tag = "Tournaments", request_body(content_type = "application/octet-stream", example = "Ada Brook <ada@example.org>"),
    responses((status = 200, description = "The players that were found", body = RosterBody)))]
async fn read_roster(
    app: Data<App>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    reader: EncodingHints,
    Query(query): Query<RosterQuery>,
    file: Body<MANY_PLAYERS>,
) -> Answer {
    let columns = query.columns.map(|uses| uses.split(',').map(ColumnUse::parse).collect()).transpose();
    let choices = Choices {
        encoding: reader.with_choice(query.encoding.as_deref()).map_err(|why| Refusal::invalid("encoding", why))?,
        sheet: query.sheet,
        columns: columns.map_err(|why| Refusal::invalid("columns", why))?,
    };
    let roster = tournaments::read_roster(&app, file.bytes, choices).await?;
    Ok(HttpResponse::Ok().json(RosterBody::new(&roster, &accepted.unwrap_or_default())))
}

fn roster_example(_: &Example) -> Option<Value> {
    let roster = roster::read(b"Name,Email,Elo\nAda,ada@example.org,1800\nBo,bo@,\n", &Choices::default()).ok()?;
    examples::value(RosterBody::new(&roster, &Language::default()))
}
