//! The notebook's page.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use askama::Template;

use crate::app::shared::work;
use crate::app::study::explorer::{self, ExploredMove};
use crate::app::study::notebooks::{self, OpenNotebook};
use crate::domain::game::{Game, MAX_LINE_PLIES};
use crate::domain::people::Resident;
use crate::domain::refusal::Refusal;
use crate::records::{commands, pgn};
use crate::rules::Move;
use crate::rules::tree::{NodeId, Tree};
use crate::server::http::Answer;
use crate::server::pages::games::names::player;
use crate::server::pages::games::table::Table;
use crate::server::pages::shared::board::{Board, Clicks, Script, steps};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::{Draft, Frame};
use crate::server::pages::shared::href::{Href, go_to, listed};
use crate::server::pages::shared::picker::Picker;
use crate::server::pages::study::explorer::ExplorerTable;
use crate::server::pages::study::tree::{self, Study, TreeSheet};
use crate::text::{Phrase, phrase};

/// PGN's numbers for `!!`, `!`, `!?`, `?!`, `?` and `??`.
const MARKS: [u8; 6] = [3, 1, 5, 6, 2, 4];

#[derive(Template)]
#[template(path = "pages/study/notebook.html")]
struct NotebookPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    table: &'a Table,
    opened: &'a OpenNotebook,
    game: &'a Game,
    study: &'a Study<'a>,
    sheet: TreeSheet<'a>,
    board: Board,
    /// The page, at the end of the line that is on the board.
    href: &'a Href,
    /// A move that was chosen by links, which a button then stores.
    unsent: Option<Move>,
    armed: HashSet<NodeId>,
    loaded: &'a Loaded,
    warnings: Vec<String>,
}

/// What the page needs from the application besides the notebook.
struct Loaded {
    download: String,
    shared_link: Option<String>,
    /// `None` unless the browser remembers the person who plays the seat.
    own: Option<OwnOpenings>,
    warnings: Vec<Phrase>,
}

struct OwnOpenings {
    moves: Vec<ExploredMove>,
    /// The path of the page of their openings.
    page: String,
}

/// The page with a node on the board.
pub fn at(table: &Table, tree: &Tree, id: NodeId) -> Href {
    tree::href_at(&table.href.below("notebook"), tree, id)
}

/// The person whom the browser remembers, if they play the link's seat. The link alone shows nothing of theirs.
pub async fn seat_owner(browser: &Browser, table: &Table) -> Result<Option<Resident>, Refusal> {
    let game = &table.visit.cached.game;
    let side = game.player(table.own)?;
    let plays = |kept: &Resident| game.seat_of(kept, side).is_some_and(|(tie, _)| tie.plays_in(&game.seat(side).place));
    Ok(browser.resident().await?.filter(plays))
}

pub async fn show(browser: Browser, table: Table, frame: Frame, form: Form) -> Answer {
    page(&browser, table, frame, form, Vec::new()).await
}

/// The line that the request names, as one of its nodes and the ply on the board, or else the node to go to.
fn wanted(
    opened: &OpenNotebook,
    query: &Form,
    form: &Form,
) -> Result<ControlFlow<NodeId, (NodeId, Option<u32>)>, Refusal> {
    let (notebook, tree) = (&opened.notebook, &opened.notebook.tree);
    // A refused form names its move by listing all the moves that lead to it.
    if form.has("moves") || form.posted().is_some() {
        let line: Vec<_> = form.list("moves").iter().map_while(|text| Move::from_uci(text)).collect();
        let id = tree.find(&line[..form.number("ply")?.map_or(line.len(), |ply| line.len().min(ply as usize))]);
        let id = id.unwrap_or(notebook.present);
        return Ok(Continue((id, u32::try_from(tree.path(id).len() - 1).ok())));
    }
    let armed = query.number("armed")?.and_then(|index| notebook.armed_line(index as usize));
    let played = query.number("ply")?.and_then(|ply| notebook.played().get(ply as usize).copied());
    Ok(match (tree::by_key(tree, query.text("go")).or(armed), tree::line_in(query, tree)?) {
        (None, Some(line)) => Continue(line),
        (id, _) => Break(id.or(played).unwrap_or(notebook.present)),
    })
}

pub async fn page(browser: &Browser, table: Table, frame: Frame, form: Form, warnings: Vec<Phrase>) -> Answer {
    let app = &browser.app;
    // On one screen too, the notebook is that of the link's own seat.
    let opened = notebooks::open(app, table.own).await?;
    let tree = &opened.notebook.tree;
    let line = match wanted(&opened, &table.query, &form)? {
        Break(id) => return go_to(at(&table, tree, id).to_string()),
        Continue(line) => line,
    };
    let mut own = None;
    if let Some(owner) = seat_owner(browser, &table).await? {
        let (mut shown, mut moves) = (opened.start(), tree.moves_to(tree.end_of(line.0)));
        moves.truncate(line.1.map_or(usize::MAX, |ply| ply as usize));
        let is_long = work::is_long(shown.variant(), moves.len());
        let replay = move || moves.into_iter().try_for_each(|played| shown.play(played)).map(|()| shown);
        let shown = app.run_blocking_if(is_long, replay).await??;
        let moves = explorer::explore(app, &owner, &shown, opened.side).await?.moves;
        own = Some(OwnOpenings { moves, page: format!("{}/openings", app.links.home_path(owner.person.grant())) });
    }
    let too_early = opened.game().check_arranged().is_err().then(|| phrase!("notebook-after-setups"));
    let loaded = Loaded {
        download: format!("{}/api/v1/games/{}/notebook/pgn", frame.root, app.links.signer.sign(table.own)),
        shared_link: opened.shared_link().map(|grant| app.links.shared_notebook(grant)),
        own,
        warnings: too_early.into_iter().chain(warnings).collect(),
    };
    let (variant, plies) = (table.visit.cached.game.history.variant().clone(), tree.walk(Tree::ROOT).count());
    Draft::of_plies(app, &variant, plies, move || draft(&opened, line, &table, frame, &form, &loaded)).await
}

fn draft(
    opened: &OpenNotebook,
    (through, ply): (NodeId, Option<u32>),
    table: &Table,
    frame: Frame,
    form: &Form,
    loaded: &Loaded,
) -> Result<Draft, Refusal> {
    let (game, notebook, query) = (opened.game(), &opened.notebook, &table.query);
    let tree = &notebook.tree;
    let frame = frame.for_owner(&table.href.path, game.seat(opened.side).place.language());
    let study = Study::new(tree, &opened.start(), through, ply)?;
    let href = at(table, tree, tree.end_of(through));
    let picker = Picker::new(&study.shown, href.with("ply", study.ply()), query);
    if let Some(known) = picker.chosen().and_then(|chosen| tree.child(study.node(), chosen)) {
        return Ok(Draft::GoTo(at(table, tree, known).to_string()));
    }

    let (played, armed): (HashSet<_>, HashSet<_>) =
        (HashSet::from_iter(notebook.played()), HashSet::from_iter(notebook.armed()));
    let class_of = |id| {
        if played.contains(&id) {
            "played"
        } else if armed.contains(&id) {
            "armed"
        } else {
            ""
        }
    };
    let near = if table.href.has("flip") { !opened.side } else { opened.side };
    let script = Script::new(&frame, &study.whole, |_| None).with_moves(&frame, &picker);
    frame.draft(&NotebookPage {
        frame: &frame,
        form,
        table,
        opened,
        game,
        study: &study,
        sheet: study.sheet(&frame, &href, class_of),
        board: Board::of(&frame, &study.shown, near, &Clicks::Pick(&picker), |side| player(game, side))
            .with_script(script),
        href: &href,
        unsent: picker.chosen(),
        armed,
        loaded,
        warnings: loaded
            .warnings
            .iter()
            .chain(&study.shown.position().remarks())
            .map(|warning| frame.say(warning))
            .collect(),
    })
}

impl NotebookPage<'_> {
    fn key(&self) -> String {
        tree::key_of(self.study.tree, self.study.node())
    }

    /// The whole line on the board. With `ply`, it names a move even if another tab has removed that.
    fn moves(&self) -> String {
        listed(&self.study.whole.moves())
    }

    fn comment(&self) -> &str {
        &self.study.tree[self.study.node()].notes.comment
    }

    fn words(&self) -> String {
        commands::words(self.comment())
    }

    fn arrows(&self) -> String {
        commands::arrows(self.comment()).iter().map(|[from, to]| format!("{from} {to}")).collect::<Vec<_>>().join(",")
    }

    /// Returns each mark with its sign, and whether the move has it.
    fn marks(&self) -> [(u8, &'static str, bool); 6] {
        MARKS.map(|mark| {
            (mark, pgn::sign(mark).unwrap_or_default(), self.study.tree[self.study.node()].notes.marks.contains(&mark))
        })
    }

    fn is_played(&self) -> bool {
        self.opened.notebook.played().contains(&self.study.node())
    }

    fn is_armed(&self) -> bool {
        self.armed.contains(&self.study.node())
    }

    /// The rest of the line on the board after the game's present position, if the position that is shown lies ahead.
    fn ahead(&self) -> Vec<Move> {
        let (present, ply) = (self.opened.notebook.present, self.game.ply());
        let goes_on = self.game.end.is_none() && self.study.line.get(ply) == Some(&present) && self.study.ply() > ply;
        self.study.whole.moves().into_iter().skip(ply).filter(|_| goes_on).collect()
    }

    /// How many of the moves ahead can be armed or played together: all up to the reader's last answer.
    fn armable(&self) -> usize {
        let own_first = usize::from(self.game.turn() == self.opened.side);
        let pairs = self.ahead().len().saturating_sub(own_first).min(MAX_LINE_PLIES) / 2;
        if pairs == 0 || self.table.partner.is_some() { 0 } else { own_first + 2 * pairs }
    }

    /// On the opponent's turn: the ply up to which the line can be armed, unless it is so already, and those moves.
    fn to_arm(&self) -> Option<(usize, String)> {
        let end = self.game.ply() + self.armable();
        let is_open =
            self.armable() > 0 && self.game.turn() != self.opened.side && !self.armed.contains(&self.study.line[end]);
        is_open.then(|| (end, self.study.written_from(self.frame, self.game.ply(), end)))
    }

    /// On the reader's turn: the text of the line's first move, the page that asks whether to play it, and the one that
    /// asks whether to arm the rest with it.
    fn to_play(&self) -> Option<(String, Href, Option<Href>)> {
        let ahead = self.ahead();
        let first = ahead.first().filter(|_| self.game.turn() == self.opened.side)?;
        let asking = self.table.proposing(*first);
        let arming = (self.armable() > 0).then(|| asking.with("arm", listed(&ahead[..self.armable()])));
        Some((self.study.written_from(self.frame, self.game.ply(), self.game.ply() + 1), asking, arming))
    }

    /// The notes on the whole game: as a refused form had them in a field, or else as they are stored.
    fn notes(&self, field: &str) -> &str {
        let saved = self.game.seat(self.opened.side).notes.as_ref().map(|notes| notes.as_str());
        self.form.get(field).or(saved).unwrap_or_default()
    }

    fn explorer(&self) -> Option<ExplorerTable<'_>> {
        let moves = &self.loaded.own.as_ref()?.moves;
        (!moves.is_empty()).then_some(ExplorerTable { frame: self.frame, moves, field: "chosen" })
    }

    /// The page of the reader's openings at the position on the board. They begin at the usual start.
    fn openings(&self) -> Option<Href> {
        let history = &self.study.shown;
        let own = self.loaded.own.as_ref().filter(|_| history.start_fen() == history.variant().start_fen)?;
        let page =
            Href::new(own.page.clone()).with("variant", &history.variant().id).with("side", self.opened.side.id());
        Some(page.with("moves", listed(&history.moves())))
    }

    fn say(&self, id: &'static str, played: &str) -> String {
        self.frame.say(&phrase!(id, played = played))
    }

    fn status(&self) -> String {
        self.frame.word(match () {
            () if self.study.node() == self.opened.notebook.present => "notebook-at-present",
            () if self.is_played() => "notebook-at-played",
            () if self.is_armed() => "notebook-at-armed",
            () => "notebook-at-tried",
        })
    }
}
