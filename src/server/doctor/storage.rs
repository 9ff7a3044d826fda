//! The doctor's look at the database, its disk and its backups.

use std::path::Path;

use jiff::Timestamp;

use super::{Database, Verdicts, fault, remark, sound};
use crate::app::site::admin;
use crate::server::Settings;
use crate::store::backup::PartialFile;
use crate::store::{Location, disk};
use crate::text::instant;

/// With less than this free, moves may soon be refused.
const LEAST_ROOM: u64 = 100 << 20;

/// Tries to make a file in a folder, or where that folder would be made.
fn try_writing(folder: &Path) -> std::io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(&folder);
    PartialFile::beside(&existing.join("doctor")).map(drop)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub async fn database(settings: &Settings, database: &Database<'_>) -> Verdicts {
    let location = &settings.database;
    match database {
        Database::Open(app) => match admin::game_count(app).await {
            Ok(games) => sound(format!("{location} answers. Games: {games}")),
            Err(error) => fault(format!("{location} cannot be read: {error}. Run `penpawn check`")),
        },
        Database::Missing => remark(format!(
            "{location} is made when the server first starts. If it has run before, check PENPAWN_DATA and PENPAWN_DATABASE_URL"
        )),
        Database::Unusable(why) => fault(why),
    }
}

pub fn disk(settings: &Settings) -> Verdicts {
    let Location::Sqlite(path) = &settings.database else {
        return sound("PostgreSQL keeps the data, so watch its disk");
    };
    let folder = folder_of(path);
    let verdicts = match (try_writing(folder), disk::free_bytes(folder)) {
        (Err(error), _) => {
            fault(format!("{} cannot be written: {error}. Check PENPAWN_DATA, and who owns it", folder.display()))
        }
        (_, Some(free @ ..LEAST_ROOM)) => {
            fault(format!("only {} MB are free. Make room, or move PENPAWN_DATA to another disk", free >> 20))
        }
        (_, Some(free)) => sound(format!("{} MB are free", free >> 20)),
        (_, None) => sound("it can be written"),
    };
    [verdicts, old_copies(path)].concat()
}

/// Names the copies that an upgrade or a restore has left beside the database.
fn old_copies(database: &Path) -> Verdicts {
    let own = database.file_name().unwrap_or_default().to_string_lossy();
    let is_copy =
        |name: &String| [".format-", ".replaced-"].iter().any(|mark| name.starts_with(&format!("{own}{mark}")));
    let files = folder_of(database).read_dir().into_iter().flatten().flatten();
    let mut copies: Vec<_> =
        files.map(|file| file.file_name().to_string_lossy().into_owned()).filter(is_copy).collect();
    copies.sort();
    match copies.is_empty() {
        true => Vec::new(),
        false => remark(format!(
            "erasure does not reach old copies. Delete these once you are content: {}",
            copies.join(", ")
        )),
    }
}

pub fn backups(settings: &Settings) -> Verdicts {
    let Some(schedule) = &settings.backups else {
        return remark("none is made. PENPAWN_BACKUP_EVERY=24h makes one a day");
    };
    let folder = schedule.folder.display();
    if let Err(error) = try_writing(&schedule.folder) {
        return fault(format!("{folder} cannot be written: {error}. Check PENPAWN_BACKUP_FOLDER, and who owns it"));
    }
    match (schedule.shortage(&settings.database), schedule.latest()) {
        (Some(why), _) => fault(format!("none is made, since {why}. Make room, or change PENPAWN_BACKUP_FOLDER")),
        (None, Some(latest)) if Timestamp::now().duration_since(latest) > schedule.every * 2 => remark(format!(
            "the latest in {folder} is from {}. If the server has run since, its log says why",
            instant(latest)
        )),
        (None, Some(latest)) => {
            sound(format!("the latest in {folder} is from {}. Copy them to another machine", instant(latest)))
        }
        (None, None) => sound(format!("a running server makes the first in {folder}")),
    }
}
