//! Playing again.

use uuid::Uuid;

use super::{Handout, Service};
use crate::domain::game::{Consent, Grant};
use crate::domain::refusal::Refusal;
use crate::rules::Side;

pub struct RematchReport {
    pub offer: Option<Side>,
    /// The caller's own seat in the new game, once that is agreed.
    pub handout: Option<Handout>,
}

impl Service {
    pub async fn answer_rematch(&self, grant: Grant, consent: Consent, cited: Option<u32>) -> Result<(), Refusal> {
        self.change(grant.game, |game, at| game.rematch(grant, consent, cited, Uuid::new_v4(), at)).await.map(drop)
    }

    pub async fn rematch(&self, grant: Grant) -> Result<RematchReport, Refusal> {
        let game = &self.load(grant.game).await?.game;
        let handout = match game.rematch_grant(game.player(grant)?) {
            Some(own) => {
                let mut handout = self.handout(&self.visit(own).await?.loaded, own.role)?;
                // One person may have been given both seats, but has perhaps passed one on.
                handout.others.retain(|other| other.role.viewer().side().is_none());
                Some(handout)
            }
            None => None,
        };
        Ok(RematchReport { offer: game.rematch_offer(), handout })
    }
}
