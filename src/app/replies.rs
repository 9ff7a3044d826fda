//! Mail that comes back: players' replies, and bounces.

use uuid::Uuid;

use super::commit::{PendingCommit, retry_on_conflict};
use super::{IdempotencyKey, Service, unavailable};
use crate::access::token::ReplyGrant;
use crate::domain::game::{DeliveryFailure, Typed};
use crate::domain::refusal::Refusal;
use crate::store::Write;
use crate::text::Phrase;

const BOOKMARK: &str = "imap_bookmark";

impl Service {
    /// Returns once the reply's effect, or the answer to it, is stored. `mail` tells one message from another.
    pub async fn reply(&self, grant: ReplyGrant, mail: &[u8], typed: Result<&Typed, &Phrase>) -> Result<(), Refusal> {
        let Some(id) = self.load_by_key(grant.game).await?.map(|cached| cached.game.id) else { return Ok(()) };
        let once =
            IdempotencyKey::for_mail(&[id.as_bytes(), &grant.turn.0[..], grant.side.id().as_bytes(), mail].concat());
        retry_on_conflict(|| async {
            let Some((before, at)) = self.load_up_to_date(id).await? else { return Ok(None) };
            if self.earlier_answer::<bool>(Some(&once)).await?.is_some() {
                return Ok(Some(()));
            }
            let pending = PendingCommit::decide(&before, at, |game, at| {
                game.reply(grant.side, grant.turn, typed, Uuid::new_v4(), at)
            })?;
            Ok(self.commit(pending, Some(once.receipt(id, &true, at.now)?)).await?.map(drop))
        })
        .await
    }

    /// The UID up to which this IMAP mailbox has been handled.
    pub async fn inbox_bookmark(&self, mailbox: &str) -> Result<Option<u32>, Refusal> {
        let stored = self.store.setting(BOOKMARK).await.map_err(unavailable)?;
        Ok(stored.and_then(|stored| stored.strip_prefix(mailbox)?.strip_prefix(' ')?.parse().ok()))
    }

    pub async fn set_inbox_bookmark(&self, mailbox: &str, uid: u32) -> Result<(), Refusal> {
        self.store
            .write(Write::SetSetting { name: BOOKMARK, value: format!("{mailbox} {uid}") })
            .await
            .map_err(unavailable)
    }

    pub async fn bounce(&self, grant: ReplyGrant, failure: &DeliveryFailure) -> Result<(), Refusal> {
        let Some(cached) = self.load_by_key(grant.game).await? else { return Ok(()) };
        self.change(cached.game.id, |game, _| Ok(game.bounced(grant.side, grant.turn, failure.clone()))).await.map(drop)
    }
}
