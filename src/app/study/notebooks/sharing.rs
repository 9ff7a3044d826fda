//! A finished game's notebook as an annotated game, behind a link that only reads.

use super::{OpenNotebook, change, read};
use crate::app::App;
use crate::domain::game::Grant;
use crate::domain::notebook::{NotebookGrant, Sharing};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

impl OpenNotebook {
    /// The link that reads the notebook, while it is shared.
    pub fn shared_link(&self) -> Option<NotebookGrant> {
        let game = self.game();
        let sharing = self.sharing.filter(|sharing| game.end.is_some() && game.player(sharing.by) == Ok(self.side))?;
        Some(NotebookGrant { game: game.id, side: self.side, generation: sharing.generation })
    }
}

/// Gives the notebook a link unless it has one, or with `is_shared` false ends that link for good.
pub async fn share(app: &App, grant: Grant, is_shared: bool, expected: Option<i64>) -> Result<OpenNotebook, Refusal> {
    let generation = app.moment().fresh;
    let decide = move |opened: &mut OpenNotebook| {
        match is_shared {
            false => opened.sharing = None,
            true if opened.game().end.is_none() => return Err(Code::NotAllowed.because(phrase!("share-too-early"))),
            true if opened.shared_link().is_none() => opened.sharing = Some(Sharing { generation, by: grant }),
            true => {}
        }
        Ok(())
    };
    Ok(change(app, grant, expected, decide).await?.0)
}

pub async fn open(app: &App, grant: NotebookGrant) -> Result<OpenNotebook, Refusal> {
    let opened = read(app, app.load(grant.game).await?, grant.side).await?;
    (opened.shared_link() == Some(grant))
        .then_some(opened)
        .ok_or_else(|| Code::LinkRevoked.because(phrase!("share-ended")))
}
