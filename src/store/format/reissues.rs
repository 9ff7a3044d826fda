//! A standing notice to reissue a seat, and the past reissues, as the JSON of `games.reissues`.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::game::side;
use super::{Unreadable, from_json, to_json};
use crate::domain::game::{Game, Reissue};

/// The notice and each past reissue are a side and a time.
#[derive(Default, Serialize, Deserialize)]
struct StoredReissues {
    notice: Option<(String, Timestamp)>,
    done: Vec<(String, Timestamp)>,
}

pub fn write(game: &Game) -> Option<String> {
    let stored = |reissue: &Reissue| (reissue.side.id().to_owned(), reissue.at);
    let notice = game.reissue_notice.as_ref().map(stored);
    let done: Vec<_> = game.reissues.iter().map(stored).collect();
    (notice.is_some() || !done.is_empty()).then(|| to_json(&StoredReissues { notice, done }))
}

pub fn read(json: Option<&str>) -> Result<(Option<Reissue>, Vec<Reissue>), Unreadable> {
    let StoredReissues { notice, done } = json.map(|json| from_json("reissue", json)).transpose()?.unwrap_or_default();
    let reissue = |(id, at): (String, Timestamp)| Ok(Reissue { side: side(&id)?, at });
    Ok((notice.map(reissue).transpose()?, done.into_iter().map(reissue).collect::<Result<_, _>>()?))
}
