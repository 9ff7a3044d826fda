//! Importing the games that a person has played elsewhere, into their home.

use std::collections::HashSet;
use std::sync::Arc;

use crate::app::App;
use crate::app::files::imports::{self, Import, ImportReport, Owner};
use crate::app::games::CreationPermit;
use crate::app::people::home::catalogue::{self, OwnResult, fingerprint};
use crate::app::shared::persons;
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, PersonGrant};
use crate::domain::refusal::Refusal;
use crate::records::{Hints, Record};
use crate::rules::Side;
use crate::text::{Language, Phrase, phrase};

/// How the person is found in each game.
pub enum Identified {
    Side(Side),
    /// By this name, or else by their own.
    Name(Option<Name>),
}

impl Identified {
    pub fn parse(side: Option<Side>, name: Option<&str>) -> Result<Self, Refusal> {
        let name = Name::parse(name.unwrap_or_default()).map_err(|why| Refusal::invalid("name", why))?;
        Ok(side.map_or(Self::Name(name), Self::Side))
    }
}

/// The side whose player has the name, in full or in part, as "Brook, Ada" has "Ada".
fn side_named(name: &Name, names: &[Option<Name>; 2]) -> Result<Side, Phrase> {
    let spaced = |name: &Name| Name::stored(name.as_str().replace(',', " "));
    let only = |is_theirs: &dyn Fn(&Name) -> bool| {
        let mut sides = Side::BOTH.into_iter().filter(|side| names[side.index()].as_ref().is_some_and(is_theirs));
        sides.next().filter(|_| sides.next().is_none())
    };
    only(&|written| written.is_like(name))
        .or_else(|| only(&|written| spaced(written).is_form_of(&spaced(name))))
        .ok_or_else(|| {
            let [white, black] = names.each_ref().map(|name| name.as_ref().map_or("?", Name::as_str));
            phrase!("own-games-which-side", name = name.as_str(), white = white, black = black)
        })
}

/// Gives the person their seat in each finished game of a file that they do not have yet.
pub async fn import(
    app: &Arc<App>,
    permit: CreationPermit,
    grant: PersonGrant,
    bytes: impl AsRef<[u8]> + Send + 'static,
    (hints, language): (Hints, &Language),
    identified: Identified,
) -> Result<ImportReport, Refusal> {
    let resident = persons::open_resident(app, grant).await?;
    let identified = match identified {
        Identified::Side(side) => Ok(side),
        Identified::Name(name) => Err(name
            .or(resident.person.name.clone())
            .ok_or_else(|| Refusal::invalid("name", phrase!("own-games-name-needed")))?),
    };
    let mut known: HashSet<_> = {
        let catalogue = catalogue::open(app, &resident).await?;
        catalogue.entries.values().filter_map(|entry| Some(entry.played.as_ref()?.fingerprint)).collect()
    };
    let side_in = move |record: &Record| {
        let names = Side::BOTH.map(|side| Newcomer::recorded(&record.annotations, side).name);
        let side = identified.as_ref().map_or_else(|name| side_named(name, &names), |&side| Ok(side))?;
        let result = record.outcome.and_then(|outcome| OwnResult::of(outcome, side));
        let print = fingerprint(
            &record.history,
            side,
            names[(!side).index()].as_ref(),
            result.ok_or_else(|| phrase!("own-games-no-result"))?,
            record.annotations.day(),
        );
        if known.insert(print) { Ok(side) } else { Err(phrase!("own-games-known")) }
    };
    let owner = Some(Owner { person: resident.person, side_in: Box::new(side_in) });
    imports::import(app, permit, bytes, Import { hints, stores: true, key: None, language, owner }).await
}
