//! The table of a person's own moves in a position, for the notebook and the page of their openings.

use askama::Template;

use crate::app::study::explorer::ExploredMove;
use crate::server::pages::shared::frame::Frame;

/// Each move is a button of the form around it.
#[derive(Template)]
#[template(path = "pages/study/explorer.html")]
pub struct ExplorerTable<'a> {
    pub frame: &'a Frame,
    pub moves: &'a [ExploredMove],
    /// The buttons' name.
    pub field: &'static str,
}
