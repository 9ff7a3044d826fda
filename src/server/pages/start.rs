//! The page that starts a game.

use askama::Template;
use games::{NewGame, SideChoice};

use super::board::{Board, Clicks};
use super::form::Form;
use super::frame::Frame;
use super::game::Table;
use super::{Page, PageRequest, PageRoute, go_to};
use crate::app::positions::{Setup, replay};
use crate::app::{App, games};
use crate::domain::game::{Player, Role};
use crate::engine::LEVELS;
use crate::picture::Scene;
use crate::rules::{Side, VariantInfo, variant_infos};
use crate::text::phrase;

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::form("/", create, show), PageRoute::form("", create, show)]
}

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

pub async fn show(app: &App, request: &PageRequest) -> Page {
    // A link may choose the position, but not fill in anybody's address.
    let preset = Form::of_query(request).only(&["variant", "fen"]);
    let form = request.posted().unwrap_or(&preset);
    let frame = Frame::new(request);
    let asked = Setup { variant: form.get("variant"), fen: form.get("fen"), ..Setup::default() };
    let start = replay(asked, "").or_else(|_| replay(Setup::default(), ""))?;
    frame.render(&StartPage {
        frame: &frame,
        form,
        variants: variant_infos().collect(),
        sends_mail: app.sends_mail,
        board: Board::new(&frame, start.info(), &Scene::new(&start, Side::White), &Clicks::Nothing),
    })
}

async fn create(app: &App, request: &PageRequest) -> Page {
    let form = request.form();
    let permit = games::permit_creation(app, request.client(), form.get("creation_key").unwrap_or(request.bearer()))?;
    let language = Frame::new(request).language;
    let read_player =
        |prefix: &str| form.player(prefix)?.or_computer(prefix, form.number(&format!("{prefix}computer"))?, &language);
    let player = Player { time_zone: form.time_zone(), ..read_player("player.")? };
    let opponent = read_player("opponent.")?;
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
    let issued = games::create(app, permit, new, form.idempotency_key("create", None)?.as_ref()).await?;
    if let Some(&spectator) = issued.others.iter().find(|other| is_watched && other.role == Role::Spectator) {
        return go_to(app.links.game_path(spectator));
    }
    go_to(Table::href_of(app, &issued).to_string())
}
