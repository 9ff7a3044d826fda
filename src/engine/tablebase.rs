//! Syzygy tables, which know the result of a chess ending under best play.

use std::any::Any;
use std::path::Path;

use shakmaty::variant::VariantPosition;
use shakmaty::{Chess, Position as _};
use shakmaty_syzygy::SyzygyError;

use crate::rules::western::WesternPosition;
use crate::rules::{Position, Side};
use crate::text::{Phrase, phrase};

pub struct Tablebase(shakmaty_syzygy::Tablebase<Chess>);

impl Tablebase {
    /// Opens the tables in a folder. A file that is not a table is skipped with a warning, so only
    /// its own endings are lost.
    pub fn open(folder: &Path) -> Result<Self, String> {
        let mut tables = shakmaty_syzygy::Tablebase::new();
        let cannot_read = |error| format!("cannot read {}: {error}", folder.display());
        for entry in folder.read_dir().map_err(cannot_read)? {
            let path = entry.map_err(cannot_read)?.path();
            if path.extension().is_some_and(|extension| extension == "rtbw")
                && let Err(error) = tables.add_file(&path)
            {
                tracing::warn!(%error, "{} is left out of the tablebase", path.display());
            }
        }
        if tables.max_pieces() == 0 {
            return Err(format!("{} holds no Syzygy tables, whose names end in .rtbw", folder.display()));
        }
        Ok(Self(tables))
    }

    /// Returns the side that wins, if either does, ignoring the fifty-move rule. This reads from the disk.
    pub fn winner(&self, position: &dyn Position) -> Result<Option<Side>, Phrase> {
        let western = (position as &dyn Any).downcast_ref::<WesternPosition>().map(WesternPosition::as_shakmaty);
        let Some(VariantPosition::Chess(chess)) = western else { return Err(phrase!("tablebase-only-chess")) };
        let value = self.value(chess)?;
        // A damaged table still gives values, but they disagree with the values one move later.
        let after = |legal| {
            let mut next = chess.clone();
            next.play_unchecked(legal);
            self.value(&next).ok().map(|value| -value)
        };
        let next: Vec<_> = chess.legal_moves().into_iter().map(after).collect();
        let best = next.iter().copied().max().flatten();
        if best > Some(value) || best < Some(value) && !next.contains(&None) {
            tracing::error!(fen = position.fen(), "a Syzygy table contradicts itself, so it is damaged");
            return Err(phrase!("tablebase-damaged"));
        }
        Ok((value != 0).then(|| if value > 0 { position.turn() } else { !position.turn() }))
    }

    /// Returns 1, 0 or -1 if the side to move wins, draws or loses.
    fn value(&self, position: &Chess) -> Result<i32, Phrase> {
        self.0.probe_wdl_after_zeroing(position).map(|value| i32::from(value).signum()).map_err(|error| match error {
            SyzygyError::Castling => phrase!("tablebase-castling"),
            SyzygyError::TooManyPieces => phrase!("tablebase-too-many", most = self.0.max_pieces()),
            SyzygyError::MissingTable { material, .. } => phrase!("tablebase-missing", ending = material.to_string()),
            SyzygyError::ProbeFailed { .. } => {
                tracing::error!(%error, "a Syzygy table cannot be read");
                phrase!("tablebase-damaged")
            }
        })
    }
}
