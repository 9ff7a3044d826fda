//! Scheduled backups, and pruning the old ones. The files' names are the only state, so a restart keeps the schedule.

use std::path::PathBuf;
use std::{fs, io};

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::backup::{self, PartialFile};
use super::{Location, OpenError, disk, private_files};

const NAME: &str = "penpawn-%Y%m%dT%H%M%SZ.db";
/// The wait after a failure, which doubles up to the second.
const FIRST_RETRY: SignedDuration = SignedDuration::from_secs(10);
const RETRY: SignedDuration = SignedDuration::from_mins(10);
/// The wall clock can jump, so no sleep is long.
const LOOK_EVERY: SignedDuration = SignedDuration::from_mins(1);

/// What a backup leaves free, so that it never takes the room that moves need.
const RESERVE: u64 = 100 << 20;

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

    /// Says so if a backup would leave too little room on its disk.
    pub fn shortage(&self, database: &Location) -> Option<String> {
        let size = |path: &PathBuf| fs::metadata(path).map_or(0, |file| file.len());
        let copy = match database {
            Location::Sqlite(path) => size(path) + size(&backup::with_ending(path, "-wal")),
            Location::Postgres(_) => self.made().last().map_or(0, |(_, path)| size(path)),
        };
        let free = disk::free_bytes(&self.folder).filter(|&free| free < copy + RESERVE)?;
        Some(format!("its disk has {} MB free, and a backup needs {} MB", free >> 20, (copy + RESERVE) >> 20))
    }

    /// How long a backup lasts while each is made in time.
    pub fn lifetime(&self) -> SignedDuration {
        self.every.saturating_mul(self.keep.try_into().unwrap_or(i32::MAX))
    }

    /// Removes the backups that would have gone by now, except the newest.
    fn remove_overdue(&self) -> io::Result<()> {
        let is_overdue = |(time, _): &(Timestamp, PathBuf)| Timestamp::now().duration_since(*time) >= self.lifetime();
        self.made().into_iter().rev().skip(1).filter(is_overdue).try_for_each(|(_, old)| fs::remove_file(old))
    }

    /// Runs until it is dropped.
    pub async fn run(self, database: Location) {
        let mut retry = FIRST_RETRY / 2;
        loop {
            let due_in = self.latest().map(|latest| self.every - Timestamp::now().duration_since(latest));
            let mut wait = due_in.unwrap_or_default().min(LOOK_EVERY);
            if !wait.is_positive() {
                wait = match self.clone().back_up_aside(database.clone()).await {
                    Ok(None) => {
                        tracing::info!(
                            "the database is empty, so the backups in {} are left as they are",
                            self.folder.display()
                        );
                        self.every.min(RETRY)
                    }
                    Ok(Some(games)) => {
                        tracing::info!(games, "a backup is in {}", self.folder.display());
                        SignedDuration::ZERO
                    }
                    Err(error) => {
                        tracing::error!(%error, "no backup could be made in {}", self.folder.display());
                        retry = RETRY.min(retry * 2);
                        self.every.min(retry)
                    }
                };
            }
            tokio::time::sleep(wait.unsigned_abs()).await;
        }
    }

    /// Makes a backup on its own thread, so that copying and syncing hold up no move,
    /// and a stop does not wait for them.
    async fn back_up_aside(self, database: Location) -> Result<Option<i64>, OpenError> {
        let (answer, answered) = tokio::sync::oneshot::channel();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::Builder::new().spawn(move || drop(answer.send(runtime.block_on(self.back_up(&database)))))?;
        answered.await.map_err(io::Error::other)?
    }

    /// Makes a backup, and returns its number of games, or `None` if there is nothing to keep.
    /// Older ones are removed only once the new one is whole and checked.
    async fn back_up(&self, database: &Location) -> Result<Option<i64>, OpenError> {
        if self.shortage(database).is_some() {
            self.remove_overdue()?;
        }
        if let Some(shortage) = self.shortage(database) {
            return Err(io::Error::other(shortage).into());
        }
        private_files::create_folder(&self.folder)?;
        let path = self.folder.join(Timestamp::now().strftime(NAME).to_string());
        let partial = PartialFile::beside(&self.folder.join("penpawn"))?;
        let games = backup::back_up(database, &partial, &|_, _, _| {}).await?;
        // After the database has been lost, copies of the new and empty one must not push the good ones out.
        if self.latest().is_some() && partial.is_unused().await? {
            return Ok(None);
        }
        partial.finish(&path)?;
        for (_, old) in self.made().into_iter().rev().filter(|(_, old)| *old != path).skip(self.keep - 1) {
            fs::remove_file(old)?;
        }
        Ok(Some(games))
    }
}
