//! Requests that hand out links. With an idempotency key, a lost answer can be asked for again.

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::caps;
use super::commit::PendingCommit;
use super::retry::retry_on_conflict;
use crate::app::{App, CachedGame, unavailable};
use crate::domain::game::{Decision, Game, Grant, Moment, Role};
use crate::domain::refusal::Refusal;
use crate::store::format::receipts::{StoredGrant, StoredLink, StoredLinks};
use crate::store::format::{game as stored, receipts};
use crate::store::{ReceiptRow, Write};
use crate::text::phrase;

/// Names one request, so that it takes effect once.
pub struct IdempotencyKey {
    key: Vec<u8>,
    request: Vec<u8>,
    life: SignedDuration,
}

impl IdempotencyKey {
    pub const FIELD: &str = "Idempotency-Key";

    /// A key counts only for one route and link, so it cannot fetch somebody else's answer through another.
    pub fn new(key: &[u8], route: &str, link: Option<Grant>, request: &[u8]) -> Result<Self, Refusal> {
        const LENGTH: std::ops::RangeInclusive<usize> = 16..=255;
        if !LENGTH.contains(&key.len()) {
            return Err(Refusal::invalid(
                Self::FIELD,
                phrase!("key-length", least = *LENGTH.start(), most = *LENGTH.end()),
            ));
        }
        let scope = [route.as_bytes(), &[0], &link.map(Grant::to_bytes).unwrap_or_default()].concat();
        Ok(Self {
            key: Sha256::digest([&scope, key].concat()).to_vec(),
            request: Sha256::digest(request).to_vec(),
            life: SignedDuration::from_hours(24),
        })
    }

    /// Makes the key for an incoming mail.
    /// It lasts as long as the mailbox reader looks back, since the mail can be delivered again until then.
    pub(in crate::app) fn for_mail(identity: &[u8]) -> Self {
        let key = Sha256::digest([b"mail\0", identity].concat()).to_vec();
        Self { key, request: Vec::new(), life: SignedDuration::from_hours(32 * 24) }
    }

    pub(in crate::app) fn receipt(&self, game: Option<Uuid>, answer: &impl Serialize, now: Timestamp) -> ReceiptRow {
        ReceiptRow {
            key: self.key.clone(),
            game: game.map(stored::key),
            request: self.request.clone(),
            answer: receipts::write(answer),
            expires_at: (now + self.life).as_millisecond(),
        }
    }
}

/// The links that a request gave, with the game as it stood then.
pub struct IssuedLinks {
    /// The game as the holder of `own` sees it.
    pub game: Box<RawValue>,
    pub own: Grant,
    pub others: Vec<Grant>,
    pub warnings: Vec<String>,
}

impl From<&IssuedLinks> for StoredLinks {
    fn from(IssuedLinks { game, own, others, warnings }: &IssuedLinks) -> Self {
        Self {
            game: game.clone(),
            own: StoredGrant(*own),
            others: others.iter().copied().map(StoredGrant).collect(),
            warnings: warnings.clone(),
        }
    }
}

impl From<StoredLinks> for IssuedLinks {
    fn from(StoredLinks { game, own, others, warnings }: StoredLinks) -> Self {
        Self { game, own: own.0, others: others.into_iter().map(|grant| grant.0).collect(), warnings }
    }
}

impl App {
    /// Runs a command through a link, and hands out the link that `own` picks from the game before and after.
    pub(in crate::app) async fn change_and_issue(
        &self,
        grant: Grant,
        idempotency_key: Option<&IdempotencyKey>,
        command: impl Fn(&mut Game, Moment) -> Decision,
        own: impl Fn(&Game, &Game) -> Grant,
    ) -> Result<IssuedLinks, Refusal> {
        retry_on_conflict(|| async {
            // The game is read before the receipt, so if it shows the first request's effect, the receipt is found too.
            let Some((before, at)) = self.load_up_to_date(grant.game).await? else { return Ok(None) };
            if let Some(earlier) = self.earlier_answer::<StoredLinks>(idempotency_key).await? {
                return Ok(Some(earlier.into()));
            }
            let pending = self.decide(&before, at, &command).await?;
            let own = own(&before.game, &pending.cached.game);
            self.commit_and_issue(pending, own, idempotency_key).await
        })
        .await
    }

    pub(in crate::app) async fn commit_and_issue(
        &self,
        pending: PendingCommit,
        own: Grant,
        idempotency_key: Option<&IdempotencyKey>,
    ) -> Result<Option<IssuedLinks>, Refusal> {
        let mut issued = self.issue_links(&pending.cached, own)?;
        let game = &pending.cached.game;
        // Both seats are handed out only when the game is made. One may have been passed on since.
        issued.others.retain(|other| {
            pending.cached.version == 1 && pending.has_change() || other.role.viewer().side().is_none()
        });
        if let Some(invited) = game.open_seat().filter(|_| pending.invites())
            && own.role.viewer().side() == Some(!invited)
            && let Some(address) = game.seat(invited).address()
            && caps::would_hold_invitation(self, address, game.seat(invited).place.named_by).await?
        {
            issued.others.extend(game.grant(Role::Invitation));
            issued.warnings.push(game.seat(!invited).language().word("warning-invitation-held"));
        }
        let receipt = idempotency_key.map(|idempotency_key| {
            idempotency_key.receipt(Some(issued.own.game), &StoredLinks::from(&issued), self.now())
        });
        Ok(self.commit(pending, receipt).await?.map(|_| issued))
    }

    pub(in crate::app) async fn earlier_answer<T: DeserializeOwned>(
        &self,
        idempotency_key: Option<&IdempotencyKey>,
    ) -> Result<Option<T>, Refusal> {
        let Some(idempotency_key) = idempotency_key else { return Ok(None) };
        let Some(receipt) = self.store.receipt(&idempotency_key.key).await.map_err(unavailable)? else {
            return Ok(None);
        };
        if receipt.request != idempotency_key.request {
            return Err(Refusal::invalid(IdempotencyKey::FIELD, phrase!("key-reused")));
        }
        // The stored answer's links must work as soon as the caller has them.
        self.store.wait_for_writer().await.map_err(unavailable)?;
        receipts::read(&receipt.answer).map(Some).map_err(unavailable)
    }

    /// The link that an earlier request with this key gave.
    pub(in crate::app) async fn earlier_link<G>(
        &self,
        idempotency_key: Option<&IdempotencyKey>,
        read: fn(&[u8]) -> Option<G>,
    ) -> Result<Option<G>, Refusal> {
        let earlier = self.earlier_answer::<StoredLink>(idempotency_key).await?;
        earlier.map(|link| read(&link.0).ok_or_else(|| unavailable("a receipt holds no link"))).transpose()
    }

    /// Returns the write that lets `earlier_link` find the link again.
    pub(in crate::app) fn link_receipt(
        &self,
        idempotency_key: Option<&IdempotencyKey>,
        link: Vec<u8>,
    ) -> Option<Write> {
        idempotency_key.map(|key| Write::AddReceipt(key.receipt(None, &StoredLink(link), self.now())))
    }

    pub(in crate::app) fn issue_links(&self, cached: &CachedGame, own: Grant) -> Result<IssuedLinks, Refusal> {
        Ok(IssuedLinks {
            game: cached.view(own.role.viewer()).raw().to_owned(),
            ..self.links_alone(&cached.game, own)?
        })
    }

    /// Returns the links to hand out, with null in place of the game's view.
    pub(in crate::app) fn links_alone(&self, game: &Game, own: Grant) -> Result<IssuedLinks, Refusal> {
        let side = own.role.viewer().side().ok_or_else(|| unavailable("a seat has no link"))?;
        // Somebody who holds both seats was handed both own links, and only an own link leads to the other.
        let other_seat =
            (game.creator.is_none() && game.grant(Role::Seat(side)) == Some(own)).then_some(Role::Seat(!side));
        let others = [other_seat, Some(Role::Spectator)].into_iter().flatten().filter_map(|role| game.grant(role));
        let warnings = [
            (!self.sends_mail).then(|| phrase!("warning-no-mail")),
            game.ending().map(|ending| phrase!("game-is-over", outcome = ending)),
        ];
        Ok(IssuedLinks {
            game: RawValue::NULL.to_owned(),
            own,
            others: others.chain(self.invitation_to_pass_on(game)).collect(),
            warnings: warnings.iter().flatten().map(|warning| game.seat(side).language().say(warning)).collect(),
        })
    }

    /// Returns the invitation link, if no mail carries the open seat's link.
    pub(in crate::app) fn invitation_to_pass_on(&self, game: &Game) -> Option<Grant> {
        let is_mailed = self.sends_mail && game.seat(game.open_seat()?).address().is_some();
        game.open_seat().and(game.grant(Role::Invitation)).filter(|_| !is_mailed)
    }
}
