//! Two players at one screen. Both links are at hand, so an offer is accepted at once.

use super::{Visit, rematch};
use crate::app::limits::Client;
use crate::app::{App, games};
use crate::domain::game::{Action, ClockAction, Consent, DrawAction, Grant};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;

/// The links that somebody at a game's page holds.
#[derive(Clone, Copy)]
pub struct HeldLinks {
    /// The link that acts. On one screen, it is that of the side to move.
    pub grant: Grant,
    /// On one screen, the other side's link.
    pub partner: Option<Grant>,
}

impl HeldLinks {
    /// The link that an action goes through. `named` is the side that the form was shown for.
    pub fn actor(self, action: &Action, named: Option<Side>) -> Grant {
        let is_partners = |partner: &Grant| match action {
            Action::Takeback(Consent::Offer) | Action::Clock(ClockAction::Claim) => true,
            // The form's side decides, since the turn has already passed when the second half of a double click
            // arrives.
            _ => partner.role.viewer().side() == named,
        };
        self.partner.filter(is_partners).unwrap_or(self.grant)
    }
}

/// Opens a game by one link. `second` counts only if it is the working link of the other seat.
pub async fn open(app: &App, own: Grant, second: Option<Grant>) -> Result<(HeldLinks, Visit), Refusal> {
    let visit = games::open(app, own).await?;
    let game = &visit.cached.game;
    let is_opponent = |other: &Grant| {
        other.game == own.game && game.player(*other).is_ok_and(|side| visit.viewer.side() == Some(!side))
    };
    let links = match second.filter(is_opponent) {
        Some(second) if visit.viewer.side() != Some(game.turn()) => HeldLinks { grant: second, partner: Some(own) },
        partner => HeldLinks { grant: own, partner },
    };
    Ok((links, Visit { viewer: links.grant.role.viewer(), ..visit }))
}

pub async fn act(
    app: &App,
    links: HeldLinks,
    named: Option<Side>,
    action: &Action,
    expected_revision: Option<u32>,
) -> Result<(), Refusal> {
    games::act(app, links.actor(action, named), action, expected_revision).await?;
    let accepted = match (action, links.partner) {
        (Action::Draw(DrawAction::Offer), Some(partner)) => {
            games::act(app, partner, &Action::Draw(DrawAction::Accept), None).await
        }
        (Action::Takeback(Consent::Offer), Some(_)) => {
            games::act(app, links.grant, &Action::Takeback(Consent::Accept), None).await
        }
        _ => return Ok(()),
    };
    match accepted {
        // The opponent had already offered a draw, so this offer has ended the game.
        Err(refusal) if refusal.code == Code::GameOver => Ok(()),
        accepted => accepted.map(drop),
    }
}

pub async fn answer_rematch(app: &App, client: Client, links: HeldLinks, consent: Consent) -> Result<(), Refusal> {
    rematch::answer(app, client, links.grant, consent, None).await?;
    match (consent, links.partner) {
        (Consent::Offer, Some(partner)) => rematch::commit_answer(app, partner, Consent::Accept, None).await,
        _ => Ok(()),
    }
}
