//! The page that starts a game.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;

use super::board::{Board, Clicks};
use super::form::Form;
use super::frame::Frame;
use super::game::Table;
use super::{Page, go_to, or_refusal};
use crate::app::{NewGame, Service, Setup, SideChoice, replay};
use crate::domain::game::Role;
use crate::domain::refusal::Refusal;
use crate::engine::LEVELS;
use crate::picture::Scene;
use crate::rules::{Side, VariantInfo, variant_infos};
use crate::server::http::{Keys, Rate};
use crate::text::phrase;

#[derive(Template)]
#[template(path = "pages/start.html")]
struct StartPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    variants: Vec<&'static VariantInfo>,
    sends_mail: bool,
    board: Board,
}

impl StartPage<'_> {
    fn invited_language(&self) -> &str {
        self.form.get("opponent.language").unwrap_or(self.frame.language.texts_tag())
    }
}

impl Frame {
    /// Each level of the computer, with its label.
    fn levels(&self) -> Vec<(String, String)> {
        LEVELS.map(|level| (level.to_string(), self.say(&phrase!("start-level", level = u32::from(level))))).collect()
    }
}

fn page(service: &Service, request: &HttpRequest, form: &Form, refusal: Option<Refusal>) -> Page {
    let frame = Frame::new(service, request).refusing(refusal);
    let asked = Setup { variant: form.get("variant"), fen: form.get("fen"), ..Setup::default() };
    let start = replay(asked, "").or_else(|_| replay(Setup::default(), ""))?;
    frame.render(&StartPage {
        frame: &frame,
        form,
        variants: variant_infos().collect(),
        sends_mail: service.sends_mail,
        board: Board::new(&frame, start.info(), &Scene::new(&start, Side::White), &Clicks::Nothing),
    })
}

pub async fn show(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    // A link may choose the position, but not fill in anybody's address.
    let preset = Form::of_query(&request).only(&["variant", "fen"]);
    or_refusal(&request, async { page(&service, &request, &preset, None) }).await
}

pub async fn create(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let form = Form::read(payload).await?;
        create_game(&service, &request, &form).await.or_else(|refusal| page(&service, &request, &form, Some(refusal)))
    })
    .await
}

async fn create_game(service: &Service, request: &HttpRequest, form: &Form) -> Page {
    Keys::check_creation(request, form.get("creation_key"))?;
    let language = Frame::new(service, request).language;
    let player =
        |prefix: &str| form.player(prefix)?.or_computer(prefix, form.number(&format!("{prefix}computer"))?, &language);
    let (player, opponent) = (player("player.")?, player("opponent.")?);
    let is_watched = player.computer.and(opponent.computer).is_some();
    let has_computer = player.computer.or(opponent.computer).is_some();
    let side = match SideChoice::parse(form.get("side"))? {
        // One screen is for two people.
        SideChoice::Both if has_computer => SideChoice::One(Side::White),
        side => side,
    };
    let new = NewGame {
        setup: Setup {
            variant: form.get("variant"),
            fen: form.get("fen"),
            start_number: form.number("start_number")?,
            move_limit: form.number("move_limit")?,
        },
        terms: form.terms()?,
        side,
        player,
        opponent,
    };
    Rate::NewGames.spend(request)?;
    let issued = service.create(new, form.once("create", None)?.as_ref()).await?;
    if let Some(&spectator) = issued.others.iter().find(|other| is_watched && other.role == Role::Spectator) {
        return go_to(service.links.game_path(spectator));
    }
    go_to(Table::href_of(service, &issued).to_string())
}
