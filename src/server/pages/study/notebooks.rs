//! A seat's notebook. `line` names the line on the board by one of its moves, and `ply` is the position in it.

use std::collections::HashSet;

use actix_web::web::Data;
use askama::Template;

use super::tree::{Study, TreeSheet};
use super::{puzzle, tree};
use crate::app::App;
use crate::app::limits::Client;
use crate::app::shared::positions;
use crate::app::study::notebooks;
use crate::app::study::notebooks::OpenNotebook;
use crate::domain::game::{Game, MAX_LINE_PLIES};
use crate::domain::names::Comment;
use crate::domain::notebook::Edit;
use crate::domain::refusal::Refusal;
use crate::records::{commands, pgn};
use crate::rules::tree::{NodeId, Tree};
use crate::rules::{Move, Square};
use crate::server::http::{Answer, Cost, Route};
use crate::server::pages::games::names::player;
use crate::server::pages::games::table::Table;
use crate::server::pages::shared::board::{Board, Clicks, Script, steps};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::{Draft, Frame};
use crate::server::pages::shared::href::{Href, go_to};
use crate::server::pages::shared::picker::Picker;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;
use crate::server::pages::shared::upload::Upload;
use crate::text::{Phrase, excerpt, phrase};

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/g/{token}/notebook", Cost::Heavy, change, show),
        routing::form("/g/{token}/notebook/file", Cost::Heavy, add_file, show).with_file(),
    ]
}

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
    download: String,
    warnings: Vec<String>,
}

/// The page with a node on the board.
fn at(table: &Table, tree: &Tree, id: NodeId) -> Href {
    let end = tree.end_of(id);
    table
        .href
        .below("notebook")
        .with("line", tree::key_of(tree, end))
        .at_ply(tree.path(id).len() - 1, tree.path(end).len() - 1)
}

fn listed(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(",")
}

async fn show(app: Data<App>, table: Table, frame: Frame, form: Form) -> Answer {
    page(&app, table, frame, form, Vec::new()).await
}

async fn page(app: &App, table: Table, frame: Frame, form: Form, warnings: Vec<Phrase>) -> Answer {
    // On one screen too, the notebook is that of the link's own seat.
    let opened = notebooks::open(app, table.own).await?;
    let download = format!("{}/api/v1/games/{}/notebook/pgn", frame.root, app.links.signer.sign(table.own));
    let plies = opened.notebook.tree.walk(Tree::ROOT).count();
    Draft::of_plies(app, plies, move || draft(&opened, &table, frame, &form, &warnings, download)).await
}

fn draft(
    opened: &OpenNotebook,
    table: &Table,
    frame: Frame,
    form: &Form,
    warnings: &[Phrase],
    download: String,
) -> Result<Draft, Refusal> {
    let (game, notebook, query) = (opened.game(), &opened.notebook, &table.query);
    let tree = &notebook.tree;
    let frame = frame.for_owner(&table.href.path, game.seat(opened.side).place.language());

    // A refused form names its move by listing all the moves that lead to it.
    let posted =
        form.posted().map(|form| form.list("moves").iter().map_while(|text| Move::from_uci(text)).collect::<Vec<_>>());
    let (through, ply) = match (posted, tree::by_key(tree, query.text("go")), tree::by_key(tree, query.text("line"))) {
        (Some(line), ..) => {
            let line = &line[..form.number("ply")?.map_or(line.len(), |ply| line.len().min(ply as usize))];
            let id = tree.find(line).unwrap_or(notebook.present);
            (id, u32::try_from(tree.path(id).len() - 1).ok())
        }
        (None, Some(id), _) => return Ok(Draft::GoTo(at(table, tree, id).to_string())),
        // The line may have grown since the link was made. With no `ply`, the board shows the move that ended it then.
        (None, None, Some(id)) => (id, query.number("ply")?.or(u32::try_from(tree.path(id).len() - 1).ok())),
        (None, None, None) => {
            let played = notebook.played();
            let id = query.number("ply")?.and_then(|ply| played.get(ply as usize).copied()).unwrap_or(notebook.present);
            return Ok(Draft::GoTo(at(table, tree, id).to_string()));
        }
    };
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
        download,
        warnings: warnings.iter().chain(&study.shown.position().remarks()).map(|warning| frame.say(warning)).collect(),
    })
}

impl NotebookPage<'_> {
    fn key(&self) -> String {
        tree::key_of(self.study.tree, self.study.node())
    }

    /// The whole line on the board. With `ply`, it names a move even if another tab has removed that.
    fn moves(&self) -> String {
        listed(&self.study.whole.plies().iter().map(|ply| ply.played).collect::<Vec<_>>())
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

    /// The moves from the game's present position to the one that is shown, if it lies ahead in a running game.
    fn ahead(&self) -> Vec<Move> {
        let goes_on =
            self.game.end.is_none() && self.study.line.get(self.game.ply()) == Some(&self.opened.notebook.present);
        self.study.shown.plies().iter().skip(self.game.ply()).filter(|_| goes_on).map(|ply| ply.played).collect()
    }

    /// Whether the line so far ends with an answer of the reader's to a move of the opponent's.
    fn ends_with_answer(&self) -> bool {
        let count = self.ahead().len();
        (2..=MAX_LINE_PLIES).contains(&count)
            && self.study.shown.position().turn() != self.opened.side
            && self.table.partner.is_none()
    }

    fn can_arm(&self) -> bool {
        self.ends_with_answer() && self.game.turn() != self.opened.side && !self.is_armed()
    }

    /// On the reader's turn: the line's first move, its text, and the rest if that can be armed with it.
    fn to_play(&self) -> Option<(Move, String, Option<String>)> {
        let ahead = self.ahead();
        let (&first, rest) = ahead.split_first().filter(|_| self.game.turn() == self.opened.side)?;
        Some((
            first,
            self.study.written_from(self.frame, self.game.ply(), self.game.ply() + 1),
            self.ends_with_answer().then(|| listed(rest)),
        ))
    }

    fn say(&self, id: &'static str, played: &str) -> String {
        self.frame.say(&phrase!(id, played = played))
    }

    /// The game's page, with the move waiting to be confirmed.
    fn proposing(&self, chosen: &Move) -> Href {
        let href = self.table.href.with("at", self.game.ply()).with("from", chosen.origin()).with("to", chosen.to());
        href.with("piece", chosen.promotion().map(String::from).unwrap_or_default())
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

fn arrows(form: &Form) -> Result<Vec<[Square; 2]>, Refusal> {
    let read = |mark: &String| {
        let ends = mark.split_once(' ').and_then(|(from, to)| Some([Square::parse(from)?, Square::parse(to)?]));
        ends.ok_or_else(|| Refusal::invalid("arrows", phrase!("form-no-such-choice", text = excerpt(mark))))
    };
    form.list("arrows").iter().map(read).collect()
}

async fn change(app: Data<App>, table: Table, form: Form) -> Answer {
    let grant = table.own;
    let mut moves = form.list("moves");
    moves.truncate(form.number("ply")?.map_or(usize::MAX, |ply| ply as usize));
    let mut expected = None;
    let edit = match form.text("action") {
        action @ ("arm" | "disarm") => {
            notebooks::arm(&app, grant, moves.clone(), action == "arm", None).await?;
            Edit::Add(None)
        }
        "comment" => Edit::Words {
            seen: form.text("seen").into(),
            new: Comment::parse_notes(form.text("notes")).map_err(|why| Refusal::invalid("notes", why))?,
        },
        "arrows" => Edit::Arrows(arrows(&form)?),
        "promote" => Edit::Promote,
        "remove" => {
            // Another tab may have added something there that this one does not show.
            expected = form.number("version")?.map(i64::from);
            Edit::Remove
        }
        "puzzle" => {
            let opened = notebooks::open(&app, grant).await?;
            let position = positions::play_on(opened.start(), &moves)?;
            let mut tree = opened.notebook.tree;
            let id = tree.add_line(Tree::ROOT, position.plies().iter().map(|ply| ply.played));
            return go_to(puzzle::href(app.links.prefix(), &position, &tree, id, form.text("caption"))?.to_string());
        }
        _ if form.has("mark") => {
            Edit::Marks(form.number("mark")?.and_then(|mark| u8::try_from(mark).ok()).into_iter().collect())
        }
        _ => {
            moves.extend(
                [form.text("move"), form.text("chosen")]
                    .into_iter()
                    .find(|text| !text.trim().is_empty())
                    .map(String::from),
            );
            Edit::Add(None)
        }
    };
    let has_words = matches!(edit, Edit::Words { .. });
    let (opened, line) = notebooks::edit(&app, grant, moves, edit, expected).await?;
    let tree = &opened.notebook.tree;
    let id = tree.find(&line).or_else(|| tree.find(line.split_last()?.1)).unwrap_or(opened.notebook.present);
    // The board stays on the line that it was on, if that still goes through the move.
    let earlier: Vec<_> = form.list("moves").iter().map_while(|text| Move::from_uci(text)).collect();
    let through = tree.find(&earlier).filter(|&end| tree.path(end).contains(&id)).unwrap_or(id);
    let end = tree.end_of(through);
    let href = at(&table, tree, end).at_ply(tree.path(id).len() - 1, tree.path(end).len() - 1);
    go_to(href.with("saved", if has_words { "1" } else { "" }).to_string())
}

async fn add_file(app: Data<App>, table: Table, client: Client, frame: Frame, form: Form, upload: Upload) -> Answer {
    table.visit.cached.game.player(table.grant)?;
    let hints = upload.hints(&frame, form.get("encoding"))?;
    let (opened, warnings) = notebooks::add_file(&app, client, table.own, upload.bytes.into(), hints).await?;
    if !warnings.is_empty() {
        return page(&app, table, frame, form, warnings).await;
    }
    go_to(at(&table, &opened.notebook.tree, opened.notebook.present).with("saved", 1).to_string())
}
