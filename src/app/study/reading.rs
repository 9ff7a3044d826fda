//! Reading a file of lines for a notebook or a repertoire. All of its games are taken, or none.

use crate::app::App;
use crate::app::limits::{Client, Rate};
use crate::app::shared::work::Presence;
use crate::domain::refusal::{Code, Refusal};
use crate::records::{File, ParsedGame, Record};
use crate::text::{Phrase, phrase};

const MAX_WARNINGS: usize = 20;
/// A text up to this size may have been typed, and counts as any other edit does.
const TYPED_BYTES: usize = 2000;

/// Counts a file against its sender by its size.
pub fn count_file(app: &App, client: Client, bytes: &[u8]) -> Result<(), Refusal> {
    app.limits.spend_many(client, Rate::NewGames, usize::from(bytes.len() > TYPED_BYTES) + (bytes.len() >> 17))
}

pub fn unreadable(why: Phrase) -> Refusal {
    Code::UnreadableRecord.because(why)
}

/// Gives each game to `add`, which says whether it has left out a line with a null move. Returns the warnings.
pub fn add_each(
    file: &File<'_>,
    games: impl Iterator<Item = ParsedGame>,
    presence: &Presence,
    mut add: impl FnMut(&Record) -> Result<bool, Refusal>,
) -> Result<Vec<Phrase>, Refusal> {
    let (mut warnings, mut is_empty) = (Vec::from_iter(file.doubt.clone()), true);
    let mut games = games.peekable();
    while let Some(entry) = games.next() {
        presence.check()?;
        // In a single game, the move that a message names is all that a reader needs to find the place.
        let is_alone = std::mem::take(&mut is_empty) && games.peek().is_none();
        let located = |why: &Phrase| if is_alone { why.clone() } else { entry.located(why) };
        let (record, said) = entry.game.as_ref().map_err(|why| unreadable(located(why)))?;
        let has_gap = add(record).map_err(|refusal| Refusal { why: located(&refusal.why), ..refusal })?;
        let gap = has_gap.then(|| phrase!("notebook-null-move"));
        let own = said.iter().filter(|&why| Some(why) != file.doubt.as_ref()).chain(&gap);
        warnings.extend(own.map(located).take(MAX_WARNINGS.saturating_sub(warnings.len())));
    }
    if is_empty { Err(unreadable(file.nothing_found())) } else { Ok(warnings) }
}
