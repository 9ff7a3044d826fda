//! A seat's private notebook.

use crate::text::EncodingHints;
use std::collections::HashSet;
use utoipa::IntoParams;

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::app::limits::Client;
use crate::app::study::notebooks;
use crate::app::study::notebooks::OpenNotebook;
use crate::app::{App, unavailable};
use crate::domain::game::Grant;
use crate::domain::names::Comment;
use crate::domain::notebook::{Edit, Notebook};
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::rules::tree::{NodeId, Tree};
use crate::rules::{Position, Side, Style};
use crate::server::api::files::exports::{PgnQuery, pgn_example};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Json, NoQuery, Query};
use crate::server::http::body::{Body, GAME_FILE, MANY_MOVES};
use crate::server::http::{AcceptedLanguage, Answer, Token, pgn_download};
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(get_notebook, Heavy).refuses(&[NotAllowed]).answers(example),
        endpoint!(edit_notebook, Heavy)
            .refuses(&[NotAllowed, Stale, GameOver, UnreadableMove, IllegalMove, AmbiguousMove])
            .given(json!({"action": "add", "moves": ["e4", "c5", "c3"], "comment": "Quiet"}))
            .answers(example),
        endpoint!(get_notebook_pgn, Heavy).refuses(&[NotAllowed]).answers(pgn_example),
        endpoint!(add_to_notebook, Heavy).refuses(&[NotAllowed, UnreadableRecord]).answers(example),
    ]
}

#[derive(Serialize, ToSchema)]
#[schema(as = Notebook)]
struct NotebookBody {
    /// Rises with every edit.
    version: i64,
    /// Those before the first move.
    comments: Vec<String>,
    /// The game's moves, and then the main line from its present position.
    moves: Vec<NotebookMove>,
    /// After adding a file: sentences about how it was read.
    warnings: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct NotebookLine {
    /// Always empty. What a file says before a variation is kept with its first move.
    comments: Vec<String>,
    #[schema(no_recursion)]
    moves: Vec<NotebookMove>,
}

#[derive(Serialize, ToSchema)]
struct NotebookMove {
    uci: String,
    notation: String,
    #[schema(required)]
    chinese: Option<String>,
    #[schema(required)]
    japanese: Option<String>,
    /// PGN's numbers, such as 1 for `!` and 2 for `?`.
    #[schema(value_type = Vec<u32>)]
    marks: Vec<u8>,
    /// At most one. Arrows and circles are in it as `[%cal Ge2e4]` and `[%csl Ge4]`.
    comments: Vec<String>,
    /// The alternatives to this move.
    variations: Vec<NotebookLine>,
    /// Whether it is a move of the game.
    played: bool,
    /// Whether it is in one of your conditional lines.
    armed: bool,
}

struct Writer<'a> {
    tree: &'a Tree,
    played: HashSet<NodeId>,
    armed: HashSet<NodeId>,
}

impl Writer<'_> {
    fn comments(&self, id: NodeId) -> Vec<String> {
        Some(&self.tree[id].notes.comment).filter(|text| !text.is_empty()).cloned().into_iter().collect()
    }

    /// The line that starts with the first of these moves. It recurses only as deep as variations nest.
    fn line<'a>(&'a self, mut choices: &'a [NodeId], before: &dyn Position) -> Vec<NotebookMove> {
        let (mut moves, mut position) = (Vec::new(), before.without_past());
        while let Some((&id, others)) = choices.split_first() {
            let other = |other: &[NodeId]| NotebookLine { comments: Vec::new(), moves: self.line(other, &*position) };
            let variations = others.chunks(1).map(other).collect();
            let Some(ply) = self.tree[id].played.and_then(|played| position.play(played).ok()) else { break };
            moves.push(NotebookMove {
                uci: ply.played.to_string(),
                notation: ply.notation.to_string(),
                chinese: ply.text_in(Style::Chinese).map(String::from),
                japanese: ply.text_in(Style::Japanese).map(String::from),
                marks: self.tree[id].notes.marks.clone(),
                comments: self.comments(id),
                variations,
                played: self.played.contains(&id),
                armed: self.armed.contains(&id),
            });
            choices = &self.tree[id].children;
        }
        moves
    }
}

impl NotebookBody {
    fn new(opened: &OpenNotebook, warnings: Vec<String>) -> Self {
        let notebook = &opened.notebook;
        let writer = Writer {
            tree: &notebook.tree,
            played: HashSet::from_iter(notebook.played()),
            armed: HashSet::from_iter(notebook.armed()),
        };
        let moves = writer.line(&notebook.tree[Tree::ROOT].children, opened.game().history.start());
        Self { version: opened.version, comments: writer.comments(Tree::ROOT), moves, warnings }
    }
}

async fn answer(app: &App, opened: OpenNotebook, warnings: Vec<String>) -> Answer {
    let json = app.run_blocking(move || serde_json::to_vec(&NotebookBody::new(&opened, warnings))).await?;
    Ok(HttpResponse::Ok().content_type("application/json").body(json.map_err(unavailable)?))
}

/// Get your notebook
///
/// The game's moves with your own comments, marks and variations. Nobody else can tell that it exists.
#[utoipa::path(get, path = "/games/{token}/notebook", tag = "Analysis",
    responses((status = 200, description = "The notebook", body = NotebookBody)))]
async fn get_notebook(app: Data<App>, Token(grant): Token<Grant>, _: NoQuery) -> Answer {
    answer(&app, notebooks::open(&app, grant).await?, Vec::new()).await
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum NotebookAction {
    Add,
    Comment,
    Mark,
    Promote,
    Remove,
    Arm,
    Disarm,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NotebookEdit {
    action: NotebookAction,
    /// A line from the game's start, in any notation.
    #[serde(default)]
    moves: Vec<String>,
    /// For `add` and `comment`. It is kept on one line, as PGN has it.
    #[schema(max_length = 5000)]
    comment: Option<String>,
    /// For `mark`.
    #[schema(value_type = Option<Vec<u32>>, max_items = 8)]
    marks: Option<Vec<u8>>,
    /// Refuses the request as `stale` unless the notebook is at this version.
    version: Option<u32>,
}

/// Change your notebook
///
/// `add` stores the line, and adds `comment` to its last move. `comment` and `mark` replace that move's, `promote` makes
/// the line the main one where the game allows, and `remove` takes the move out with all that follows. `arm` makes the
/// rest of the line after the game's moves a conditional line, and `disarm` ends that. A notebook holds 50,000 moves
/// and 1 MiB of comments, with variations 62 deep.
#[utoipa::path(post, path = "/games/{token}/notebook", tag = "Analysis", request_body = NotebookEdit,
    responses((status = 200, description = "The notebook afterwards", body = NotebookBody)))]
async fn edit_notebook(
    app: Data<App>,
    Token(grant): Token<Grant>,
    Json(fields): Json<NotebookEdit, MANY_MOVES>,
) -> Answer {
    use NotebookAction as Action;
    let NotebookEdit { action, moves, comment, marks, version } = fields;
    let unused = [
        ("comment", comment.is_some() && ![Action::Add, Action::Comment].contains(&action)),
        ("marks", marks.is_some() && action != Action::Mark),
    ];
    if let Some((field, _)) = unused.into_iter().find(|&(_, is_unused)| is_unused) {
        return Err(Refusal::invalid(field, phrase!("clock-field-unused")));
    }
    let comment = Comment::parse_notes(&comment.unwrap_or_default()).map_err(|why| Refusal::invalid("comment", why))?;
    let version = version.map(i64::from);
    let edit = match action {
        Action::Add => Edit::Add(comment),
        Action::Comment => Edit::Comment(comment),
        Action::Mark => Edit::Marks(marks.unwrap_or_default()),
        Action::Promote => Edit::Promote,
        Action::Remove => Edit::Remove,
        Action::Arm | Action::Disarm => {
            return answer(&app, notebooks::arm(&app, grant, moves, action == Action::Arm, version).await?, Vec::new())
                .await;
        }
    };
    answer(&app, notebooks::edit(&app, grant, moves, edit, version).await?.0, Vec::new()).await
}

/// Get your notebook as PGN
#[utoipa::path(get, path = "/games/{token}/notebook/pgn", tag = "Analysis", params(PgnQuery),
    responses((status = 200, description = "The record", body = String, content_type = "application/x-chess-pgn")))]
async fn get_notebook_pgn(app: Data<App>, Token(grant): Token<Grant>, Query(query): Query<PgnQuery>) -> Answer {
    let (pgn, stem) = notebooks::pgn(&app, grant, query.style()).await?;
    Ok(pgn_download(&stem).body(pgn))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct FileQuery {
    /// As for an import.
    encoding: Option<String>,
}

/// Add a file to your notebook
///
/// Any file that can be imported, such as a repertoire. Each of its games must start at one of this game's positions.
/// If one is refused, none is added.
#[utoipa::path(post, path = "/games/{token}/notebook/pgn", tag = "Analysis", params(FileQuery),
    request_body(content = String, content_type = "application/octet-stream", example = "1. e4 e5 (1... c5 2. c3) *"),
    responses((status = 200, description = "The notebook afterwards", body = NotebookBody)))]
async fn add_to_notebook(
    app: Data<App>,
    Token(grant): Token<Grant>,
    client: Client,
    AcceptedLanguage(accepted): AcceptedLanguage,
    reader: EncodingHints,
    Query(query): Query<FileQuery>,
    file: Body<GAME_FILE>,
) -> Answer {
    let hints = reader.with_choice(query.encoding.as_deref()).map_err(|why| Refusal::invalid("encoding", why))?;
    let (opened, warnings) = notebooks::add_file(&app, client, grant, file.bytes.into(), hints).await?;
    let language = accepted.unwrap_or_default();
    answer(&app, opened, warnings.iter().map(|warning| language.say(warning)).collect()).await
}

fn example(example: &Example) -> Option<Value> {
    let notebook = Notebook::new(Tree::default(), &example.moved, Side::White);
    let opened = OpenNotebook {
        stored_bytes: 0,
        cached: examples::visit(&example.moved).cached,
        side: Side::White,
        version: 0,
        notebook,
    };
    examples::value(NotebookBody::new(&opened, Vec::new()))
}
