//! Playing again.

use uuid::Uuid;

use super::{IssuedLinks, Service};
use crate::domain::game::{Consent, Grant};
use crate::domain::refusal::Refusal;
use crate::rules::Side;

pub struct RematchReport {
    pub offer: Option<Side>,
    /// The caller's own seat in the new game, once that is agreed.
    pub issued: Option<IssuedLinks>,
}

impl Service {
    pub async fn answer_rematch(
        &self,
        grant: Grant,
        consent: Consent,
        expected_revision: Option<u32>,
    ) -> Result<(), Refusal> {
        self.change(grant.game, |game, at| game.rematch(grant, consent, expected_revision, Uuid::new_v4(), at))
            .await
            .map(drop)
    }

    pub async fn rematch(&self, grant: Grant) -> Result<RematchReport, Refusal> {
        let game = &self.load(grant.game).await?.game;
        let issued = match game.rematch_grant(game.player(grant)?) {
            Some(own) => {
                let mut issued = self.issued(&self.visit(own).await?.cached, own.role)?;
                // One person may have been given both seats, but has perhaps passed one on.
                issued.others.retain(|other| other.role.viewer().side().is_none());
                Some(issued)
            }
            None => None,
        };
        Ok(RematchReport { offer: game.rematch_offer(), issued })
    }
}
