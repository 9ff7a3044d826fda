//! The page that starts a game.

use askama::Template;
use games::{NewGame, SideChoice};

use super::board::{Board, Clicks};
use super::browser::{self, Sitter};
use super::form::Form;
use super::frame::Frame;
use super::game::Table;
use super::{Page, PageRequest, PageRoute, go_to};
use crate::app::home::Habits;
use crate::app::positions::{Setup, replay};
use crate::app::{App, games};
use crate::domain::game::{Occupant, Role};
use crate::domain::refusal::Refusal;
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
    habits: Habits,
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
        habits: browser::habits(app, request).await?,
        board: Board::new(&frame, start.info(), &Scene::new(&start, Side::White), &Clicks::Nothing),
    })
}

async fn create(app: &App, request: &PageRequest) -> Page {
    let form = request.form();
    let permit = games::permit_creation(app, request.client(), form.get("creation_key").unwrap_or(request.bearer()))?;
    let language = Frame::new(request).language;
    let read_player =
        |prefix: &str| form.player(prefix)?.or_computer(prefix, form.number(&format!("{prefix}computer"))?, &language);
    let player = Occupant { time_zone: form.time_zone(), ..read_player("player.")? };
    let opponent = match (read_player("opponent.")?, form.text("earlier")) {
        (opponent, earlier) if earlier.is_empty() || opponent.computer.is_some() => opponent,
        (_, earlier) => earlier_opponent(app, request, earlier).await?,
    };
    let is_watched = player.computer.and(opponent.computer).is_some();
    let has_computer = player.computer.or(opponent.computer).is_some();
    let side = match SideChoice::parse(form.get("side"))? {
        // One screen is for two people.
        SideChoice::Both if has_computer => SideChoice::One(Side::White),
        side => side,
    };
    let sitter = if player.computer.is_some() { Sitter::Nobody } else { Sitter::of(app, request, &player).await? };
    let opponent = if matches!(side, SideChoice::Both) { sitter.hold(opponent) } else { opponent };
    let new = NewGame {
        setup: Setup {
            variant: form.get("variant"),
            fen: form.get("fen"),
            start_number: form.number("start_number")?,
            move_limit: form.number("move_limit")?,
        },
        terms: form.terms()?,
        side,
        player: sitter.hold(player),
        opponent,
    };
    let issued = games::create(app, permit, new, form.idempotency_key("create", None)?.as_ref()).await?;
    if let Some(&spectator) = issued.others.iter().find(|other| is_watched && other.role == Role::Spectator) {
        return go_to(app.links.game_path(spectator));
    }
    sitter.seated(app, &issued, go_to(Table::href_of(app, &issued).to_string())).await
}

/// The page names an earlier game by its id, so that it holds no token.
async fn earlier_opponent(app: &App, request: &PageRequest, id: &str) -> Result<Occupant, Refusal> {
    let opponents = browser::habits(app, request).await?.opponents;
    let found = opponents.iter().find(|(seat, _)| seat.grant.game.to_string() == id);
    let (seat, _) = found.ok_or_else(|| Refusal::invalid("earlier", phrase!("opponent-not-invitable")))?;
    seat.game().opponent_to_invite(seat.grant)
}
