//! Who a tournament's link makes you, and whether it is still good.

use uuid::Uuid;

use super::{EntrantId, Participation, Reader, Tournament};
use crate::domain::people::{Generation, Link, LinkKind, Resident, Tie};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRole {
    Organiser,
    MailedOrganiser,
    Official(usize),
    MailedOfficial(usize),
    Signup,
    Spectator,
    Entrant(EntrantId),
    /// An entrant's link as it went out by mail.
    Mailed(EntrantId),
    /// A link for the organiser to pass on. It works once, and only for an entrant who has not appeared.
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
    CoOrganiser(usize),
    Captain(usize),
    Signup,
    Spectator,
    Entrant(EntrantId),
    Invitation(EntrantId),
}

impl TournamentRole {
    /// Whether it is the link of an organiser or an official.
    pub fn is_staff(self) -> bool {
        matches!(self, Self::Organiser | Self::MailedOrganiser | Self::Official(_) | Self::MailedOfficial(_))
    }
}

impl TournamentGrant {
    pub fn public(tournament: Uuid, generation: Generation) -> Self {
        Self { tournament, role: TournamentRole::Spectator, generation }
    }
}

impl TournamentViewer {
    pub fn reader(self) -> Option<Reader> {
        match self {
            Self::Organiser => Some(Reader::Organiser),
            Self::CoOrganiser(index) | Self::Captain(index) => Some(Reader::Official(index)),
            Self::Entrant(id) => Some(Reader::Entrant(id)),
            Self::Signup | Self::Spectator | Self::Invitation(_) => None,
        }
    }

    pub fn organises(self) -> bool {
        matches!(self, Self::Organiser | Self::CoOrganiser(_))
    }

    pub fn entrant(self) -> Option<EntrantId> {
        if let Self::Entrant(id) = self { Some(id) } else { None }
    }
}

impl Tournament {
    /// The role's present grant.
    pub fn grant(&self, role: TournamentRole) -> TournamentGrant {
        let generation = match role {
            TournamentRole::Organiser => return self.link(Reader::Organiser, LinkKind::Own),
            TournamentRole::MailedOrganiser => return self.link(Reader::Organiser, LinkKind::Mailed),
            TournamentRole::Official(index) => return self.link(Reader::Official(index), LinkKind::Own),
            TournamentRole::MailedOfficial(index) => return self.link(Reader::Official(index), LinkKind::Mailed),
            TournamentRole::Entrant(id) => return self.link(Reader::Entrant(id), LinkKind::Own),
            TournamentRole::Mailed(id) => return self.link(Reader::Entrant(id), LinkKind::Mailed),
            TournamentRole::Invitation(id) => self.link(Reader::Entrant(id), LinkKind::Own).generation,
            TournamentRole::Signup | TournamentRole::Spectator => self.public,
        };
        TournamentGrant { tournament: self.id, role, generation }
    }

    pub fn link(&self, reader: Reader, kind: LinkKind) -> TournamentGrant {
        let role = match (reader, kind) {
            (Reader::Organiser, LinkKind::Mailed) => TournamentRole::MailedOrganiser,
            (Reader::Organiser, _) => TournamentRole::Organiser,
            (Reader::Official(index), LinkKind::Mailed) => TournamentRole::MailedOfficial(index),
            (Reader::Official(index), _) => TournamentRole::Official(index),
            (Reader::Entrant(id), LinkKind::Mailed) => TournamentRole::Mailed(id),
            (Reader::Entrant(id), _) => TournamentRole::Entrant(id),
        };
        let generation = self.place(reader).map_or(Generation::FIRST, |place| place.link(kind).generation);
        TournamentGrant { tournament: self.id, role, generation }
    }

    /// Whose working link this is, and which link to their place.
    pub fn reader_link(&self, grant: TournamentGrant) -> Option<(Reader, Link)> {
        let reader = match grant.role {
            TournamentRole::Organiser | TournamentRole::MailedOrganiser => Reader::Organiser,
            TournamentRole::Official(index) | TournamentRole::MailedOfficial(index) => Reader::Official(index),
            TournamentRole::Entrant(id) | TournamentRole::Mailed(id) => Reader::Entrant(id),
            TournamentRole::Signup | TournamentRole::Spectator | TournamentRole::Invitation(_) => return None,
        };
        Some((reader, self.place(reader)?.links().find(|link| self.link(reader, link.kind) == grant)?))
    }

    pub fn viewer(&self, grant: TournamentGrant) -> Result<TournamentViewer, Refusal> {
        let revoked = |why| Err(Code::LinkRevoked.because(why));
        let is_current = self.reader_link(grant).is_some();
        let (id, viewer) = match grant.role {
            TournamentRole::Signup | TournamentRole::Spectator if grant.generation != self.public => {
                return revoked(phrase!("public-link-replaced"));
            }
            TournamentRole::Official(index) | TournamentRole::MailedOfficial(index) if is_current => {
                return match &self.officials[index] {
                    official if !official.serves(&self.organiser) => revoked(phrase!("official-link-ended")),
                    official if official.team.is_some() => Ok(TournamentViewer::Captain(index)),
                    _ => Ok(TournamentViewer::CoOrganiser(index)),
                };
            }
            TournamentRole::Signup => return Ok(TournamentViewer::Signup),
            TournamentRole::Spectator => return Ok(TournamentViewer::Spectator),
            TournamentRole::Entrant(id) | TournamentRole::Mailed(id) => (id, TournamentViewer::Entrant(id)),
            TournamentRole::Invitation(id) => (id, TournamentViewer::Invitation(id)),
            _ if is_current => return Ok(TournamentViewer::Organiser),
            _ => return revoked(phrase!("tournament-link-replaced")),
        };
        let is_invitation = viewer == TournamentViewer::Invitation(id);
        match self.entrants.get(id) {
            Some(entrant) if entrant.participation == Participation::Removed => {
                revoked(phrase!("tournament-link-removed"))
            }
            Some(entrant) if is_invitation && entrant.has_appeared => revoked(phrase!("tournament-invitation-used")),
            Some(_) if is_current || is_invitation && self.grant(grant.role) == grant => Ok(viewer),
            _ => revoked(phrase!("tournament-link-replaced")),
        }
    }

    /// The links that a home has, each with the reason.
    pub fn grants_of(&self, resident: &Resident) -> Vec<(Tie, TournamentGrant)> {
        let tied =
            |(reader, place)| resident.tie_to(place, &[self.id]).map(|(tie, kind)| (tie, self.link(reader, kind)));
        self.places().filter_map(tied).filter(|&(_, grant)| self.viewer(grant).is_ok()).collect()
    }
}
