//! Who a club's link makes you, and whether it is still good.

use uuid::Uuid;

use super::{Club, Member};
use crate::domain::people::{Generation, Link, LinkKind, MemberId, Place};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// What a club's token says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubGrant {
    pub club: Uuid,
    pub role: ClubRole,
    pub generation: Generation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubRole {
    Public,
    /// The generation tells which office it is.
    Office {
        is_mailed: bool,
    },
    Member {
        id: MemberId,
        is_mailed: bool,
    },
}

/// Somebody who has a place in a club.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubReader {
    Organiser,
    Successor,
    /// The official at this index.
    CoOrganiser(usize),
    Member(MemberId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubViewer {
    Reader(ClubReader, Link),
    Spectator,
}

impl ClubGrant {
    pub fn public(club: Uuid, generation: Generation) -> Self {
        Self { club, role: ClubRole::Public, generation }
    }

    /// The link of a kind to an office or a membership.
    pub fn to_place(club: Uuid, place: &Place, kind: LinkKind) -> Self {
        let is_mailed = kind == LinkKind::Mailed;
        let role = place.member.map_or(ClubRole::Office { is_mailed }, |id| ClubRole::Member { id, is_mailed });
        Self { club, role, generation: place.link(kind).generation }
    }
}

impl ClubViewer {
    pub fn reader(self) -> Option<ClubReader> {
        if let Self::Reader(reader, _) = self { Some(reader) } else { None }
    }

    pub fn organises(self) -> bool {
        matches!(self.reader(), Some(ClubReader::Organiser | ClubReader::CoOrganiser(_)))
    }

    pub fn member(self) -> Option<MemberId> {
        if let Self::Reader(ClubReader::Member(id), _) = self { Some(id) } else { None }
    }
}

impl Club {
    pub fn link(&self, place: &Place, kind: LinkKind) -> ClubGrant {
        ClubGrant::to_place(self.id, place, kind)
    }

    pub fn public_link(&self) -> ClubGrant {
        ClubGrant::public(self.id, self.public)
    }

    /// A reader's place, for as long as they have it.
    pub fn place(&self, reader: ClubReader) -> Option<&Place> {
        match reader {
            ClubReader::Organiser => Some(&self.organiser),
            ClubReader::Successor => self.successor(),
            ClubReader::CoOrganiser(index) => {
                self.officials.get(index).filter(|it| it.serves(&self.organiser)).map(|official| &official.place)
            }
            ClubReader::Member(id) => self.member(id).map(|member| &member.place),
        }
    }

    pub(super) fn place_mut(&mut self, reader: ClubReader) -> Option<&mut Place> {
        let id = self.place(reader)?.id;
        self.places_mut().find(|place| place.id == id)
    }

    /// Everybody who has an office, the organiser first.
    pub fn staff(&self) -> impl Iterator<Item = ClubReader> {
        let helpers = self.serving().map(|(index, _)| ClubReader::CoOrganiser(index));
        [ClubReader::Organiser].into_iter().chain(helpers).chain([ClubReader::Successor])
    }

    pub fn viewer(&self, grant: ClubGrant) -> Result<ClubViewer, Refusal> {
        let through = |reader| {
            let place = self.place(reader)?;
            // A successor's own link begins only when they accept.
            let mut links = place.links().filter(|it| reader != ClubReader::Successor || it.kind == LinkKind::Mailed);
            links.find(|link| self.link(place, link.kind) == grant).map(|link| ClubViewer::Reader(reader, link))
        };
        let (viewer, why) = match grant.role {
            ClubRole::Public => {
                ((grant == self.public_link()).then_some(ClubViewer::Spectator), "public-link-replaced")
            }
            ClubRole::Office { .. } => (self.staff().find_map(through), "tournament-link-replaced"),
            ClubRole::Member { id, .. } => (through(ClubReader::Member(id)), "club-member-link-ended"),
        };
        viewer.ok_or_else(|| Code::LinkRevoked.because(phrase!(why)))
    }

    /// Refuses a grant that is not an organiser's or a co-organiser's.
    pub fn check_organiser(&self, grant: ClubGrant) -> Result<(), Refusal> {
        let refusal = || Code::NotAllowed.because(phrase!("tournament-needs-organiser"));
        self.viewer(grant)?.organises().then_some(()).ok_or_else(refusal)
    }

    /// Returns the member whose link it is, and the link's kind.
    pub fn check_member(&self, grant: ClubGrant) -> Result<(&Member, LinkKind), Refusal> {
        let found = match self.viewer(grant)? {
            ClubViewer::Reader(ClubReader::Member(id), link) => self.member(id).map(|member| (member, link.kind)),
            _ => None,
        };
        found.ok_or_else(|| Code::NotAllowed.because(phrase!("club-needs-member")))
    }

    /// Whether a viewer is shown the members, and the news, tournaments and ratings that name them.
    pub fn is_open_to(&self, viewer: ClubViewer) -> bool {
        self.shows_members || viewer.reader().is_some_and(|reader| reader != ClubReader::Successor)
    }
}
