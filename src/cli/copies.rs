//! `penpawn backup`, `restore` and `copy-database`.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;

use super::common::{self, progress, say};
use super::settings::Flags;
use super::upkeep::check_all;
use crate::app::site::restore;
use crate::server::Settings;
use crate::store::backup::{self, PartialFile};
use crate::store::{Access, Location, OpenError, private_files};

#[derive(clap::Args)]
pub struct Backup {
    /// The file to write; - for standard output
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Args)]
pub struct Restore {
    /// A file from `penpawn backup`; - for standard input
    file: PathBuf,
    /// Go on even if there is a SQLite database with games. It is kept under another name
    #[arg(long)]
    force: bool,
    /// Also repeat the erasures that this newer backup knows of, where the database itself is gone
    #[arg(long, value_name = "FILE")]
    erasures_from: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Args)]
pub struct CopyDatabase {
    /// The database to fill, which must have no games: postgres://user:password@host/database or sqlite:PATH
    #[arg(value_name = "URL")]
    to: String,
    #[command(flatten)]
    flags: Flags,
}

fn by_table(bar: &ProgressBar) -> impl Fn(&str, u64, u64) {
    |table, done, all| {
        bar.set_message(table.to_owned());
        bar.set_length(all);
        bar.set_position(done);
    }
}

/// Makes a temporary file. It goes beside a SQLite database, so that it can be renamed into place,
/// and otherwise in the data folder.
fn scratch(settings: &Settings) -> Result<PartialFile, String> {
    let path = match &settings.database {
        Location::Sqlite(path) => path.canonicalize().unwrap_or(path.clone()),
        Location::Postgres(_) => settings.data.join("backup"),
    };
    let made = path.parent().map(private_files::create_folder).transpose().and_then(|_| PartialFile::beside(&path));
    made.map_err(|error| format!("cannot write beside {} (PENPAWN_DATA): {error}", path.display()))
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

impl Backup {
    pub fn run(&self) -> Result<(), String> {
        common::run(&self.flags, async |settings| {
            let is_piped = self.file.as_os_str() == "-";
            let name = self.file.display();
            let cannot_write = |error| format!("cannot write {name}: {error}");
            let source = if let Location::Sqlite(path) = &settings.database { path.canonicalize().ok() } else { None };
            if is_piped && io::stdout().is_terminal() {
                return Err("standard output is a terminal. Redirect it, or name a file".into());
            } else if source.is_some() && self.file.canonicalize().ok() == source {
                return Err(format!("{name} is the database itself"));
            } else if !is_piped && self.file.exists() && !(self.force && self.file.is_file()) {
                return Err(format!("{name} exists. Name a new file, or replace a file with --force"));
            }
            let partial =
                if is_piped { scratch(&settings)? } else { PartialFile::beside(&self.file).map_err(cannot_write)? };
            let bar = progress(source.as_deref().map_or(0, size));
            // SQLite makes its copy in one call, so the growing file is all there is to see.
            let growth = async {
                while source.is_some() {
                    bar.set_position(size(&partial.path));
                    tokio::time::sleep(Duration::from_millis(200)).await;
                }
                std::future::pending().await
            };
            let told = by_table(&bar);
            let made = tokio::select! { made = backup::back_up(&settings.database, &partial, &told) => made, never = growth => never };
            let games = made.map_err(|error| format!("cannot back up {}: {error}", settings.database))?;
            bar.finish_and_clear();
            if is_piped {
                let sent = File::open(&partial.path).and_then(|mut file| io::copy(&mut file, &mut io::stdout()));
                return sent.and_then(|_| io::stdout().flush()).map_err(cannot_write);
            }
            partial.finish(&self.file).map_err(cannot_write)?;
            say(format!("Backed up to {name}. Games: {games}."));
            Ok(())
        })
    }
}

impl Restore {
    /// Has the draft keep the erasures and blocks of the present database, and of the backup in `--erasures-from`.
    async fn carry_over(&self, database: &Location, partial: &PartialFile) -> Result<(), String> {
        // A damaged database is the usual reason for a restore, so it must not stand in the way.
        if let Err(error) = backup::carry_over(database, partial).await {
            say(format!("The erasures in {database} cannot be read, and may not be repeated: {error}"));
        }
        let Some(file) = &self.erasures_from else { return Ok(()) };
        let cannot_read = |error: &dyn std::fmt::Display| format!("cannot read {}: {error}", file.display());
        File::open(file).map_err(|error| cannot_read(&error))?;
        backup::carry_over(&Location::Sqlite(file.clone()), partial).await.map_err(|error| cannot_read(&error))
    }

    pub fn run(&self) -> Result<(), String> {
        common::run(&self.flags, async |settings| {
            let name = self.file.display();
            let database = &settings.database;
            if size(&backup::with_ending(&self.file, "-wal")) > 0 {
                return Err(format!(
                    "{name} is a database whose latest moves are in {name}-wal. Use `penpawn backup` on it first"
                ));
            }
            let source: io::Result<Box<dyn Read>> = if self.file.as_os_str() == "-" {
                Ok(Box::new(io::stdin()))
            } else {
                File::open(&self.file).map(|file| Box::new(file) as _)
            };
            let source = source.map_err(|error| format!("cannot read {name}: {error}"))?;
            let partial = scratch(&settings)?;
            let bar = progress(size(&self.file));
            let copied =
                private_files::open(&partial.path).and_then(|mut file| io::copy(&mut bar.wrap_read(source), &mut file));
            copied.map_err(|error| format!("cannot copy {name} to {}: {error}", partial.path.display()))?;
            let games = backup::prepare(&partial, &restore::after_restore())
                .await
                .map_err(|error| format!("{name} cannot be restored: {error}"))?;
            self.carry_over(database, &partial).await?;
            let old_copy = backup::restore(partial, database, self.force, &by_table(&bar)).await.map_err(|error| {
                let advice = match (&error, database) {
                    (OpenError::NotEmpty, Location::Sqlite(_)) => {
                        ". With --force it is replaced, and kept under another name"
                    }
                    (OpenError::NotEmpty, _) => ". Restore into a new database",
                    (OpenError::InUse, _) => ". Stop the server first",
                    _ => "",
                };
                format!("cannot restore to {database}: {error}{advice}")
            })?;
            bar.finish_and_clear();
            let place = match database {
                Location::Sqlite(path) => Location::Sqlite(path.canonicalize().unwrap_or(path.clone())),
                Location::Postgres(_) => database.clone(),
            };
            say(format!("Restored to {place}. Games: {games}."));
            say("The operator's page has a new link, which `penpawn admin` prints.");
            if let Some(old_copy) = old_copy {
                say(format!("What was there is now {}.", old_copy.display()));
            }
            let erased = common::with_app(&settings, Access::Beside, false, async |app| {
                if restore::repeat_erasures(app).await.map_err(common::refused)? {
                    say("Erased again what was erased after that backup.");
                }
                Ok(())
            })
            .await;
            // The check comes after the restore, so that one damaged game does not keep all the
            // others from coming back.
            let checked = check_all(&settings).await;
            let signed = common::with_app(&settings, Access::Beside, true, async |_| Ok(())).await;
            erased.and(checked).and(signed).map_err(|why| format!("it is restored, but {why}"))
        })
    }
}

impl CopyDatabase {
    pub fn run(&self) -> Result<(), String> {
        common::run(&self.flags, async |settings| {
            let to = Location::parse(&self.to).map_err(|why| format!("URL: {why}"))?;
            let bar = progress(0);
            let games = backup::copy_database(&settings.database, &to, &by_table(&bar)).await.map_err(
                |(location, error)| {
                    let advice = if matches!(error, OpenError::InUse) {
                        ". Stop every server first, or its next moves would be lost"
                    } else {
                        ""
                    };
                    format!("nothing was copied. {location}: {error}{advice}")
                },
            )?;
            bar.finish_and_clear();
            say(format!("Copied to {to}. Games: {games}. Now set PENPAWN_DATABASE_URL to it."));
            Ok(())
        })
    }
}

/// Gives a folder that Docker has made for root to the image's user.
#[derive(clap::Args)]
pub struct OwnFolder {
    folder: PathBuf,
    user: u32,
}

impl OwnFolder {
    pub fn run(&self) -> Result<(), String> {
        private_files::give_folder(&self.folder, self.user)
            .map_err(|error| format!("cannot give {} away: {error}", self.folder.display()))
    }
}
