//! Scheduled backups, and pruning the old ones. The files' names are the only state, so a restart keeps the schedule.

use std::path::PathBuf;
use std::{fs, io};

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::backup::{self, PartialFile};
use super::{Location, OpenError, private_files};

const NAME: &str = "penpawn-%Y%m%dT%H%M%SZ.db";
const RETRY: SignedDuration = SignedDuration::from_mins(10);
/// The wall clock can jump, so no sleep is long.
const LOOK_EVERY: SignedDuration = SignedDuration::from_mins(1);

#[derive(Clone)]
pub struct Schedule {
    pub every: SignedDuration,
    pub keep: usize,
    pub folder: PathBuf,
}

impl Schedule {
    /// Returns the backups with their times, oldest first. Other files in the folder are left alone.
    fn made(&self) -> Vec<(Timestamp, PathBuf)> {
        let dated = |file: fs::DirEntry| {
            let time = DateTime::strptime(NAME, file.file_name().to_str()?).ok()?;
            Some((TimeZone::UTC.to_timestamp(time).ok()?, file.path()))
        };
        let mut made: Vec<_> = fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(dated).collect();
        made.sort();
        made
    }

    /// When the last good backup was made. One that a wrong system clock has dated ahead does not count.
    pub fn latest(&self) -> Option<Timestamp> {
        let now = Timestamp::now();
        self.made().into_iter().map(|(time, _)| time).rfind(|&time| time <= now)
    }

    /// Runs until it is dropped.
    pub async fn run(self, database: Location) {
        loop {
            let due_in = self.latest().map(|latest| self.every - Timestamp::now().duration_since(latest));
            let mut wait = due_in.unwrap_or_default().min(LOOK_EVERY);
            if !wait.is_positive() {
                wait = match self.clone().back_up_aside(database.clone()).await {
                    Ok(games) => {
                        tracing::info!(games, "a backup is in {}", self.folder.display());
                        SignedDuration::ZERO
                    }
                    Err(error) => {
                        tracing::error!(%error, "no backup could be made in {}", self.folder.display());
                        self.every.min(RETRY)
                    }
                };
            }
            tokio::time::sleep(wait.unsigned_abs()).await;
        }
    }

    /// Makes a backup on its own thread, so that copying and syncing hold up no move,
    /// and a stop does not wait for them.
    async fn back_up_aside(self, database: Location) -> Result<i64, OpenError> {
        let (answer, answered) = tokio::sync::oneshot::channel();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::Builder::new().spawn(move || drop(answer.send(runtime.block_on(self.back_up(&database)))))?;
        answered.await.map_err(io::Error::other)?
    }

    /// Makes a backup, and returns its number of games.
    /// Older ones are removed only once the new one is whole and checked.
    async fn back_up(&self, database: &Location) -> Result<i64, OpenError> {
        private_files::create_folder(&self.folder)?;
        let path = self.folder.join(Timestamp::now().strftime(NAME).to_string());
        let partial = PartialFile::beside(&self.folder.join("penpawn"))?;
        let games = backup::back_up(database, &partial, &|_, _, _| {}).await?;
        partial.finish(&path)?;
        for (_, old) in self.made().into_iter().rev().filter(|(_, old)| *old != path).skip(self.keep - 1) {
            fs::remove_file(old)?;
        }
        Ok(games)
    }
}
