//! Watching an ordinary mailbox. It may be somebody's own, so only our mail is touched, and only by marking it as
//! read. How far we have come is kept in the database, not in the flags, which its owner can change.

mod session;

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::SignedDuration;
pub use session::{ImapError, ImapSession};

use super::incoming::{Handled, MAX_BYTES, may_be_ours, receive_from_mailbox};
use crate::app::App;
use crate::app::mail::replies::{self, Folder};
use crate::domain::refusal::Code;
use crate::notify::email::Endpoint;

/// How far back a mailbox is read when it is new to us.
const LOOK_BACK: SignedDuration = SignedDuration::from_hours(30 * 24);

/// How often the spam folder is read, since IDLE watches only one folder.
const SPAM_EVERY: Duration = Duration::from_secs(55);

const STEADY: Duration = Duration::from_secs(30);

struct Watcher {
    app: Arc<App>,
    endpoint: Endpoint,
    failures_in_a_row: u32,
    /// The messages after the bookmark, by folder, UID validity and UID:
    /// `None` if a message is done, or else how often it has failed.
    tried: BTreeMap<(Folder, u32, u32), Option<u32>>,
}

/// Runs until it is dropped.
pub async fn run(app: Arc<App>, endpoint: Endpoint) {
    let mut watcher = Watcher { app, endpoint, failures_in_a_row: 0, tried: BTreeMap::new() };
    loop {
        let Err(error) = watcher.watch().await;
        tracing::warn!(%error, "the IMAP mailbox cannot be read; replies wait there");
        // Providers drop a session now and then, which is no outage if the next one opens.
        if watcher.failures_in_a_row > 0 || !matches!(error, ImapError::Lost) {
            replies::note_mailbox(&watcher.app, false);
        }
        // Providers lock an account whose password is tried too often.
        let longest = if matches!(error, ImapError::Login) { 900 } else { 60 };
        tokio::time::sleep(Duration::from_secs((1 << watcher.failures_in_a_row.min(10)).min(longest))).await;
        watcher.failures_in_a_row += 1;
    }
}

impl Watcher {
    async fn watch(&mut self) -> Result<Infallible, ImapError> {
        let mut session = ImapSession::open(&self.endpoint).await?;
        let (opened_at, mut spam_read_at) = (Instant::now(), None);
        tracing::info!("reading replies from {}:{}", self.endpoint.host, self.endpoint.port);
        loop {
            if spam_read_at.is_none_or(|read_at: Instant| read_at.elapsed() > SPAM_EVERY) {
                self.catch_up_on_spam(&mut session).await?;
                spam_read_at = Some(Instant::now());
            }
            self.catch_up(&mut session, Folder::Replies, &self.endpoint.folder.clone()).await?;
            replies::note_mailbox(&self.app, !self.is_stuck());
            // Only a session that has lasted counts, or a server that drops each one would get a login every second.
            if opened_at.elapsed() > STEADY {
                self.failures_in_a_row = 0;
            }
            session.wait().await?;
        }
    }

    /// Whether the two newest messages have both failed. A single failure may be that message's own fault.
    fn is_stuck(&self) -> bool {
        let tried = self.tried.iter().filter(|((folder, ..), _)| *folder == Folder::Replies);
        tried.rev().take(2).filter(|(_, failures)| failures.is_some()).count() == 2
    }

    /// Reads the spam folder. If it cannot be read, the folder for replies is still read.
    async fn catch_up_on_spam(&mut self, session: &mut ImapSession) -> Result<(), ImapError> {
        let Some(name) = session.spam_folder().await?.filter(|name| *name != self.endpoint.folder) else {
            return Ok(());
        };
        let read = async {
            session.select(&name).await?;
            self.catch_up(session, Folder::Spam, &name).await
        };
        match read.await {
            Err(error @ (ImapError::Folder | ImapError::Search)) => {
                tracing::warn!(%error, "the folder for spam cannot be read")
            }
            read => read?,
        }
        session.select(&self.endpoint.folder).await
    }

    /// Handles a folder's new messages. The folder called `name` must be the selected one.
    async fn catch_up(&mut self, session: &mut ImapSession, folder: Folder, name: &str) -> Result<(), ImapError> {
        let Endpoint { host, login, .. } = &self.endpoint;
        let validity = session.validity;
        let mailbox = format!("{host} {} {name} {validity}", login.as_ref().map_or("", |login| &login.user));
        // The cause is in the log, and the next round tries again.
        let Ok(bookmark) = replies::imap_bookmark(&self.app, folder, &mailbox).await else { return Ok(()) };
        let criteria = match bookmark {
            Some(done) => format!("UID {}:*", done.saturating_add(1)),
            None => format!("SINCE {}", (self.app.now() - LOOK_BACK).strftime("%d-%b-%Y")),
        };
        let mut uids = session.search(&criteria).await?;
        // "n:*" always includes the last message.
        uids.retain(|&uid| Some(uid) > bookmark);
        uids.sort_unstable();
        self.tried.retain(|&(other, of, uid), _| other != folder || of == validity && uids.binary_search(&uid).is_ok());

        // Messages that have failed before go last, in case one of them breaks the connection.
        let failures = |&uid: &u32| Some((self.tried.get(&(folder, validity, uid)).copied().unwrap_or(Some(0))?, uid));
        let mut waiting: Vec<_> = uids.iter().filter_map(failures).collect();
        waiting.sort_unstable();
        // What the mailbox held before it was first read was not written to this server.
        let passes_on = folder == Folder::Replies && bookmark.is_some();
        for (failures, uid) in waiting {
            let handled = self.handle(session, uid, passes_on).await;
            self.tried.insert((folder, validity, uid), handled.as_ref().err().map(|_| failures + 1));
            match handled {
                Err(ImapError::Refused) => {
                    tracing::warn!(uid, "a message could not be handled, and will be tried again")
                }
                other => other?,
            }
        }
        let done = uids.iter().take_while(|&&uid| self.tried.get(&(folder, validity, uid)) == Some(&None)).last();
        // If the last 30 days had no mail, the bookmark goes to the newest message,
        // since all later mail comes after it.
        let newest = session.uid_next.checked_sub(1).filter(|_| bookmark.is_none() && uids.is_empty());
        if let Some(done) = done.copied().or(newest) {
            let _ = replies::set_imap_bookmark(&self.app, folder, &mailbox, done).await;
        }
        Ok(())
    }

    async fn handle(&self, session: &mut ImapSession, uid: u32, passes_on: bool) -> Result<(), ImapError> {
        let (headers, size) = session.headers(uid).await?;
        if !may_be_ours(&self.app, &headers, passes_on) {
            return Ok(());
        }
        let is_whole = size <= MAX_BYTES;
        let raw = if is_whole { session.message(uid, MAX_BYTES).await? } else { headers };
        match receive_from_mailbox(&self.app, raw, is_whole, passes_on).await {
            Ok(Handled::NotOurs) => Ok(()),
            Err(refusal) if refusal.code == Code::Unavailable => Err(ImapError::Refused),
            Ok(Handled::Done) | Err(_) => match session.mark_read(uid).await {
                // A folder that we may only read still works.
                Err(ImapError::Refused) => Ok(()),
                marked => marked,
            },
        }
    }
}
