//! Mail as `.eml` files, for a server with no SMTP.

use std::io::{self, Write};
use std::path::PathBuf;

use jiff::Timestamp;
use mail_parser::MessageParser;

use crate::store::private_files;
use crate::text::is_unprintable;

#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

impl Folder {
    pub const KEPT: usize = 1000;

    /// The messages, newest first.
    pub fn list(&self) -> io::Result<Vec<PathBuf>> {
        let mut files = std::fs::read_dir(&self.0)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        files.retain(|path| path.extension().is_some_and(|extension| extension == "eml"));
        files.sort_unstable_by(|a, b| b.cmp(a));
        Ok(files)
    }

    pub(super) async fn write(&self, message: Vec<u8>) -> io::Result<()> {
        let folder = self.clone();
        tokio::task::spawn_blocking(move || folder.write_now(&message)).await?
    }

    fn write_now(&self, message: &[u8]) -> io::Result<()> {
        private_files::create_folder(&self.0)?;
        let name =
            format!("{}-{:08x}", Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f"), uuid::Uuid::new_v4().as_fields().0);
        // The file is renamed once it is complete, so that nobody reads half a message.
        let partial = self.0.join(name).with_extension("part");
        let written =
            private_files::open(&partial).and_then(|mut file| file.write_all(message).and_then(|()| file.sync_all()));
        if let Err(error) = written.and_then(|()| std::fs::rename(&partial, partial.with_extension("eml"))) {
            let _ = std::fs::remove_file(&partial);
            return Err(error);
        }
        for old in self.list()?.iter().skip(Self::KEPT) {
            // Another delivery may have removed it first.
            let _ = std::fs::remove_file(old);
        }
        Ok(())
    }
}

/// A message's recipient, and its main headers and plain text, safe to print on a terminal.
pub fn readable(message: &[u8]) -> Option<(String, String)> {
    let message = MessageParser::default().parse(message)?;
    let to = message.to()?.first()?.address()?;
    let date = message.date()?.to_rfc822();
    let subject = message.subject()?;
    let text = format!("To: {to}\nDate: {date}\nSubject: {subject}\n\n{}", message.body_text(0)?.trim_end());
    Some((to.to_owned(), text.replace(|c| is_unprintable(c) && !matches!(c, '\n' | '\t'), "")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_newest_messages_are_kept() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().into());
        for number in 0..Folder::KEPT {
            std::fs::write(home.path().join(format!("2001-{number:04}.eml")), "old").unwrap();
        }
        folder.write_now(b"new").unwrap();
        let files = folder.list().unwrap();
        assert_eq!((files.len(), std::fs::read(&files[0]).unwrap()), (Folder::KEPT, b"new".to_vec()));
        assert!(!home.path().join("2001-0000.eml").exists());
    }
}
