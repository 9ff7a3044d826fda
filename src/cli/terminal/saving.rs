//! Writing a game to a file, without ever leaving less than was there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::records::{self, Hints};

/// Returns the path that was typed, with `~/` expanded, since no shell does that for our prompt.
pub fn path(typed: &str) -> PathBuf {
    typed.strip_prefix("~/").zip(std::env::home_dir()).map_or(typed.into(), |(rest, home)| home.join(rest))
}

pub fn holds_several_games(path: &Path) -> bool {
    let bytes = if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() };
    records::File::open(&bytes, Hints::default()).is_ok_and(|file| file.games().nth(1).is_some())
}

pub fn create(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let Ok(path) = path.canonicalize() else { return create(path, text) };
    let old = path.metadata()?;
    let draft = path.with_added_extension(format!("{:08x}", fastrand::u32(..)));
    if !old.is_file() || old.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    create(&draft, text)?;
    fs::set_permissions(&draft, old.permissions()).and_then(|()| fs::rename(&draft, path))
}
