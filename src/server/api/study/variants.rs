//! The games that can be played: those that come with Penpawn, and those that users define.

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::{Data, Path};
use serde::Serialize;
use utoipa::ToSchema;

use crate::access::links::Links;
use crate::app::App;
use crate::app::games::{CreationPermit, designs};
use crate::app::shared::variants;
use crate::domain::refusal::Code::*;
use crate::rules::described;
use crate::rules::{MainGame, Side, Variant, shipped};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples::{self, Example};
use crate::server::api::shared::input::NoQuery;
use crate::server::http::body::{Body, USUAL};
use crate::server::http::{AcceptedLanguage, Answer};
use crate::text::Language;

const CAMELS: &str = "[Camels:chess]\ncustomPiece1 = n:C\npromotionPieceTypes = nbrq\n";

pub fn endpoints() -> Vec<Endpoint> {
    let camels = |example: &Example| {
        examples::value(VariantBody::new(&described::pasted(CAMELS).ok()?, &example.links, &Language::default()))
    };
    vec![
        endpoint!(list_variants, Light).answers(|example| {
            examples::value([VariantBody::new(MainGame::Chess.variant(), &example.links, &Language::default())])
        }),
        endpoint!(create_variant, Upload)
            .refuses(&[NotAllowed, InvalidVariant, RateLimited, Unavailable])
            .answers(camels),
        endpoint!(get_variant, Light).refuses(&[NotFound, Unavailable]).answers(camels),
    ]
}

#[derive(Serialize, ToSchema)]
#[schema(as = Variant)]
struct VariantBody {
    id: String,
    name: String,
    /// A paragraph for players.
    rules: String,
    #[schema(inline)]
    board: BoardSize,
    /// What players call the sides.
    #[schema(inline)]
    sides: SideNames,
    start_fen: String,
    /// The starts that `handicap` can name.
    handicaps: Vec<&'static str>,
    /// The default, or null where the rules fix the limit.
    #[schema(required)]
    move_limit: Option<u32>,
    /// The page on which anybody can read the rules and start a game.
    link: String,
    /// The rules in the format of `variants.ini`, written out in full. Null for a game that is programmed.
    #[schema(required)]
    definition: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct BoardSize {
    files: u8,
    ranks: u8,
    /// The lowest number of a rank: 1, or 0 in Xiangqi.
    first_rank: u8,
}

#[derive(Serialize, ToSchema)]
struct SideNames {
    white: String,
    black: String,
}

impl VariantBody {
    fn new(variant: &Variant, links: &Links, language: &Language) -> Self {
        let ([white, black], layout) = (Side::BOTH.map(|side| language.say(&variant.side_name(side))), &variant.layout);
        Self {
            id: variant.id.clone(),
            name: match variant.pasted() {
                Some(game) => game.title.clone(),
                None => language.say(&variant.name()),
            },
            rules: language.say(&variant.rules),
            board: BoardSize { files: layout.files, ranks: layout.ranks, first_rank: layout.first_rank },
            sides: SideNames { white, black },
            start_fen: variant.start_fen.clone(),
            handicaps: variant.handicaps.iter().map(|handicap| handicap.id).collect(),
            move_limit: variant.move_limit,
            link: format!("{}/variants/{}", links.base(), variant.id),
            definition: variant.described().map(|game| game.definition()),
        }
    }
}

/// List the variants
///
/// Those that come with Penpawn, in the language of `Accept-Language`. Users' own are not listed.
#[utoipa::path(get, path = "/variants", tag = "Rules",
    responses((status = 200, description = "Every variant, the default first", body = Vec<VariantBody>)))]
async fn list_variants(app: Data<App>, AcceptedLanguage(accepted): AcceptedLanguage, _: NoQuery) -> Answer {
    let language = accepted.unwrap_or_default();
    let all: Vec<_> = shipped().iter().map(|variant| VariantBody::new(variant, &app.links, &language)).collect();
    Ok(HttpResponse::Ok().json(all))
}

/// Define a variant
///
/// The body is up to 32 KiB of UTF-8 in the format of Fairy-Stockfish's `variants.ini`, and its last section is the
/// variant. The same rules give the same `id` on any server, and keep the name under which they were first saved
/// there. The `id` works wherever a `variant` does.
#[utoipa::path(post, path = "/variants", tag = "Rules", security((), ("creation_key" = [])),
    request_body(content = String, content_type = "application/octet-stream", example = json!(CAMELS)),
    responses((status = 201, description = "The variant", body = VariantBody)))]
async fn create_variant(
    app: Data<App>,
    permit: CreationPermit,
    AcceptedLanguage(accepted): AcceptedLanguage,
    _: NoQuery,
    body: Body<USUAL>,
) -> Answer {
    let variant = designs::save(&app, permit, encoding_rs::UTF_8.decode(&body.bytes).0.into_owned()).await?.variant;
    let body = VariantBody::new(&variant, &app.links, &accepted.unwrap_or_default());
    let location = format!("{}/api/v1/variants/{}", app.links.base(), variant.id);
    Ok(HttpResponse::Created().insert_header((header::LOCATION, location)).json(body))
}

/// Get a variant
///
/// A shipped one, or one that a user has defined.
#[utoipa::path(get, path = "/variants/{id}", tag = "Rules", params(("id" = String, Path, example = "makruk")),
    responses((status = 200, description = "The variant", body = VariantBody)))]
async fn get_variant(
    app: Data<App>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    id: Path<String>,
    _: NoQuery,
) -> Answer {
    let variant = variants::at_address(&app, &id).await?;
    Ok(HttpResponse::Ok().json(VariantBody::new(&variant, &app.links, &accepted.unwrap_or_default())))
}
