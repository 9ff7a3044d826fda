//! What a club's links can do.

use super::{Club, ClubGrant, ClubViewer};
use crate::domain::address::Address;
use crate::domain::names::Name;
use crate::domain::people::{LinkKind, Newcomer, Person, Place, Taker};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Entry, Occasion};
use crate::text::phrase;

pub enum ClubCommand {
    Patch(ClubPatch),
    /// Replaces the organiser's links, and withdraws a handover.
    Rotate,
    /// Offers the club to somebody, by mail. Nothing else changes until they accept.
    HandOver(Newcomer),
    /// The successor takes the office, with a link that only they have seen.
    Accept(Option<Person>),
    /// The organiser says that the office is theirs.
    Claim(Option<Person>),
}

/// `None` keeps a setting.
#[derive(Default)]
pub struct ClubPatch {
    pub name: Option<Name>,
    pub members: Option<Vec<Entry>>,
    /// The organiser's address.
    pub address: Option<Option<Address>>,
}

/// A mail with the link to an office.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubMail {
    Link,
    Handover,
}

impl Club {
    /// Carries out a command. Returns the kind of link that the sender uses from now on, and any mail that is owed.
    pub fn act(
        &mut self,
        grant: ClubGrant,
        command: &ClubCommand,
        occasion: Occasion,
    ) -> Result<(LinkKind, Option<ClubMail>), Refusal> {
        let fresh = occasion.at.fresh;
        if let ClubCommand::Accept(person) = command {
            let is_successor = self.viewer(grant)? == ClubViewer::Successor;
            let successor = self.successor.take_if(|_| is_successor);
            self.organiser = successor.ok_or_else(|| Code::NotAllowed.because(phrase!("club-needs-successor")))?;
            self.organiser.claim(person.as_ref(), LinkKind::Mailed, self.id, Taker::Addressee, fresh)?;
            return Ok((LinkKind::Own, None));
        }
        let used = self.check_organiser(grant)?;
        if let ClubCommand::Claim(person) = command {
            self.organiser.claim(person.as_ref(), used.kind, self.id, Taker::Addressee, fresh)?;
        }
        self.organiser.come(used.kind, fresh);
        let mail = match command {
            ClubCommand::Patch(ClubPatch { name, members, address }) => {
                members.iter().try_for_each(|members| self.set_members(members, occasion))?;
                self.name = name.clone().unwrap_or(self.name.clone());
                address.as_ref().map(|address| {
                    self.organiser.change_address(address.clone(), fresh);
                    self.organiser.note_typist(occasion.typist);
                    ClubMail::Link
                })
            }
            ClubCommand::Rotate => {
                self.organiser.renew_links(fresh);
                self.successor = None;
                return Ok((LinkKind::Own, Some(ClubMail::Link)));
            }
            ClubCommand::HandOver(who) => {
                who.address.as_ref().ok_or_else(|| Refusal::invalid("email", phrase!("email-needed")))?;
                let language = who.language.as_ref().or(self.organiser.language()).cloned();
                let office = occasion.office(self.id, Newcomer { language, ..who.clone() });
                self.successor = Some(Place { is_taken: false, generation: self.organiser.generation, ..office });
                Some(ClubMail::Handover)
            }
            ClubCommand::Accept(_) | ClubCommand::Claim(_) => None,
        };
        Ok((self.organiser.link_after(used), mail))
    }
}
