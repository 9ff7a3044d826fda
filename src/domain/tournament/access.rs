//! Who a tournament's link makes you, and whether it is still good.

use uuid::Uuid;

use super::{EntrantId, Participation, Reader, Tournament};
use crate::domain::game::Generation;
use crate::domain::player::PlayerId;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// Of the links that are never replaced.
const LASTING: Generation = Generation([0; 5]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRole {
    Organiser,
    Signup,
    Spectator,
    Entrant(EntrantId),
    /// An entrant's link as it went out by mail. It dies with the address, and using it confirms the address.
    Mailed(EntrantId),
    /// For the organiser to pass on. It works once, and only for an entrant who has not appeared.
    Invitation(EntrantId),
}

/// What a tournament's token says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentGrant {
    pub tournament: Uuid,
    pub role: TournamentRole,
    pub generation: Generation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentViewer {
    Organiser,
    Signup,
    Spectator,
    Entrant(EntrantId),
    Invitation(EntrantId),
}

impl TournamentGrant {
    pub fn public(tournament: Uuid) -> Self {
        Self { tournament, role: TournamentRole::Spectator, generation: LASTING }
    }
}

impl TournamentViewer {
    pub fn reader(self) -> Option<Reader> {
        match self {
            Self::Organiser => Some(Reader::Organiser),
            Self::Entrant(id) => Some(Reader::Entrant(id)),
            Self::Signup | Self::Spectator | Self::Invitation(_) => None,
        }
    }

    pub fn entrant(self) -> Option<EntrantId> {
        if let Self::Entrant(id) = self { Some(id) } else { None }
    }
}

impl Tournament {
    /// The role's present grant.
    pub fn grant(&self, role: TournamentRole) -> TournamentGrant {
        let contact = |id| self.contact(Reader::Entrant(id));
        let generation = match role {
            TournamentRole::Organiser => Some(self.organiser.generation),
            TournamentRole::Signup | TournamentRole::Spectator => None,
            TournamentRole::Entrant(id) | TournamentRole::Invitation(id) => contact(id).map(|it| it.generation),
            TournamentRole::Mailed(id) => contact(id).map(|it| it.mail_generation),
        };
        TournamentGrant { tournament: self.id, role, generation: generation.unwrap_or(LASTING) }
    }

    /// The link that goes to a reader's address.
    pub fn mailed_grant(&self, reader: Reader) -> TournamentGrant {
        self.grant(match reader {
            Reader::Organiser => TournamentRole::Organiser,
            Reader::Entrant(id) => TournamentRole::Mailed(id),
        })
    }

    pub fn viewer(&self, grant: TournamentGrant) -> Result<TournamentViewer, Refusal> {
        let revoked = |why| Err(Code::LinkRevoked.because(why));
        let is_current = self.grant(grant.role) == grant;
        let (id, viewer) = match grant.role {
            TournamentRole::Organiser if is_current => return Ok(TournamentViewer::Organiser),
            TournamentRole::Organiser => return revoked(phrase!("tournament-link-replaced")),
            TournamentRole::Signup => return Ok(TournamentViewer::Signup),
            TournamentRole::Spectator => return Ok(TournamentViewer::Spectator),
            TournamentRole::Entrant(id) | TournamentRole::Mailed(id) => (id, TournamentViewer::Entrant(id)),
            TournamentRole::Invitation(id) => (id, TournamentViewer::Invitation(id)),
        };
        let is_invitation = viewer == TournamentViewer::Invitation(id);
        match self.entrants.get(id) {
            Some(entrant) if entrant.participation == Participation::Removed => {
                revoked(phrase!("tournament-link-removed"))
            }
            Some(entrant) if is_invitation && entrant.has_appeared => revoked(phrase!("tournament-invitation-used")),
            Some(_) if is_current => Ok(viewer),
            _ => revoked(phrase!("tournament-link-replaced")),
        }
    }

    /// The links that a player's home has. None is one that they could not have got otherwise.
    pub fn grants_of(&self, player: PlayerId) -> Vec<TournamentGrant> {
        let grants =
            self.contacts().filter(|(_, contact)| contact.is_of(player)).map(|(reader, contact)| match reader {
                Reader::Entrant(id) if !contact.has_address_of(player) => self.grant(TournamentRole::Entrant(id)),
                _ => self.mailed_grant(reader),
            });
        grants.filter(|&grant| self.viewer(grant).is_ok()).collect()
    }
}
