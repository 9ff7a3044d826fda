//! Mail that comes back: players' replies, and bounces.

use uuid::Uuid;

use super::commit::{Draft, until_won};
use super::{Once, Service, unavailable};
use crate::access::token::ReplyGrant;
use crate::domain::game::{Failure, Typed};
use crate::domain::refusal::Refusal;
use crate::store::Chore;
use crate::text::Phrase;

const BOOKMARK: &str = "imap_bookmark";

impl Service {
    /// Returns once the reply's effect, or the answer to it, is stored. `mail` tells one message from another.
    pub async fn reply(&self, grant: ReplyGrant, mail: &[u8], typed: Result<&Typed, &Phrase>) -> Result<(), Refusal> {
        let Some(id) = self.load_by_key(grant.game).await?.map(|loaded| loaded.game.id) else { return Ok(()) };
        let once = Once::for_mail(&[id.as_bytes(), &grant.turn.0[..], grant.side.id().as_bytes(), mail].concat());
        until_won(|| async {
            let Some((before, at)) = self.load_up_to_date(id).await? else { return Ok(None) };
            if self.earlier_answer::<bool>(Some(&once)).await?.is_some() {
                return Ok(Some(()));
            }
            let draft =
                Draft::decide(&before, at, |game, at| game.reply(grant.side, grant.turn, typed, Uuid::new_v4(), at))?;
            Ok(self.commit(draft, Some(once.receipt(id, &true, at.now)?)).await?.map(drop))
        })
        .await
    }

    /// The UID up to which this IMAP mailbox has been handled.
    pub async fn inbox_bookmark(&self, mailbox: &str) -> Result<Option<u32>, Refusal> {
        let stored = self.store.setting(BOOKMARK).await.map_err(unavailable)?;
        Ok(stored.and_then(|stored| stored.strip_prefix(mailbox)?.strip_prefix(' ')?.parse().ok()))
    }

    pub async fn set_inbox_bookmark(&self, mailbox: &str, uid: u32) -> Result<(), Refusal> {
        self.store.chore(Chore::Set { name: BOOKMARK, value: format!("{mailbox} {uid}") }).await.map_err(unavailable)
    }

    pub async fn bounce(&self, grant: ReplyGrant, failure: &Failure) -> Result<(), Refusal> {
        let Some(loaded) = self.load_by_key(grant.game).await? else { return Ok(()) };
        self.change(loaded.game.id, |game, _| Ok(game.bounced(grant.side, grant.turn, failure.clone()))).await.map(drop)
    }
}
