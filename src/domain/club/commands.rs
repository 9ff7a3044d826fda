//! What a club's links can do.

use jiff::Timestamp;

use super::{Club, ClubGrant, ClubReader, ClubViewer, Post};
use crate::domain::address::Address;
use crate::domain::names::{Comment, Name};
use crate::domain::official::{self, Appointment, Official};
use crate::domain::people::{LinkKind, MemberId, Newcomer, Person, Place, Taker};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{DELETION_NOTICE, Entry, Occasion};
use crate::text::phrase;

/// Beyond this many items of news, the oldest makes room.
const MAX_POSTS: usize = 50;

pub enum ClubCommand {
    /// Only shows that the link has reached its holder.
    Come,
    Patch(ClubPatch),
    /// Replaces the sender's links. The organiser's withdraws a handover, and ends all appointments and cards.
    Rotate,
    /// Offers the club to somebody, by mail. Nothing else changes until they accept.
    HandOver(Newcomer),
    /// The successor takes the office, with a link that only they have seen.
    Accept(Option<Person>),
    /// The sender says that the place is theirs.
    Claim(Option<Person>),
    Post(Comment),
    RemovePost(u32),
    Appoint(Appointment),
    Dismiss(u32),
    /// Mails their link to each member who has not used one yet.
    InviteMembers,
    /// Makes a card for each member who can get one.
    MakeCards,
    /// Replaces one member's card, or else all cards.
    ReplaceCards(Option<MemberId>),
    ReplacePublicLinks,
    /// Gives notice that the club will be deleted, or with false withdraws it.
    PlanDeletion(bool),
}

/// `None` keeps a setting.
#[derive(Default)]
pub struct ClubPatch {
    pub name: Option<Name>,
    pub members: Option<Vec<Entry>>,
    pub shows_members: Option<bool>,
    pub has_chat: Option<bool>,
    /// The sender's own address.
    pub address: Option<Option<Address>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubBulletin {
    pub to: ClubReader,
    pub kind: ClubBulletinKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubBulletinKind {
    Link,
    Handover,
    /// The post with this number.
    News(u32),
    /// This member challenges the reader.
    Challenge(MemberId),
    Deletion,
}

type Decision = Result<Vec<ClubBulletin>, Refusal>;

fn needs_organiser() -> Refusal {
    Code::NotAllowed.because(phrase!("tournament-needs-organiser"))
}

impl Club {
    /// Carries out a command. Returns the link that the sender uses from now on, and the mail that is owed.
    pub fn act(
        &mut self,
        grant: ClubGrant,
        command: &ClubCommand,
        occasion: Occasion,
    ) -> Result<(ClubGrant, Vec<ClubBulletin>), Refusal> {
        let (id, fresh, viewer) = (self.id, occasion.at.fresh, self.viewer(grant)?);
        if let ClubCommand::Accept(person) = command {
            let successor = self.successor.take_if(|_| viewer.reader() == Some(ClubReader::Successor));
            self.organiser = successor.ok_or_else(|| Code::NotAllowed.because(phrase!("club-needs-successor")))?;
            self.organiser.claim(person.as_ref(), LinkKind::Mailed, id, Taker::Addressee, fresh)?;
            // The former organiser knows what is on them.
            self.replace_cards(None, fresh)?;
            return Ok((self.link(&self.organiser, LinkKind::Own), Vec::new()));
        }
        let ClubViewer::Reader(reader, used) = viewer else { return Err(needs_organiser()) };
        let place = self.place_mut(reader).filter(|_| reader != ClubReader::Successor).ok_or_else(needs_organiser)?;
        if let ClubCommand::Claim(person) = command {
            place.claim(person.as_ref(), used.kind, id, Taker::Addressee, fresh)?;
        }
        place.come(used.kind, fresh);
        let has_new_link = match command {
            ClubCommand::Rotate => {
                place.renew_links(fresh);
                true
            }
            ClubCommand::Patch(ClubPatch { address: Some(address), .. }) => {
                place.change_address(address.clone(), fresh);
                place.note_typist(occasion.typist);
                true
            }
            _ => false,
        };
        let kind = if matches!(command, ClubCommand::Rotate) { LinkKind::Own } else { place.link_after(used) };
        let after = ClubGrant::to_place(id, place, kind);
        let mut mail = self.carry_out(reader, command, occasion)?;
        mail.extend(has_new_link.then_some(ClubBulletin { to: reader, kind: ClubBulletinKind::Link }));
        Ok((after, mail))
    }

    /// Does the part of a command that is not about the sender's own place.
    fn carry_out(&mut self, reader: ClubReader, command: &ClubCommand, occasion: Occasion) -> Decision {
        use ClubCommand::*;
        let (fresh, is_organiser) = (occasion.at.fresh, reader == ClubReader::Organiser);
        match command {
            Rotate if is_organiser => {
                self.successor = None;
                self.replace_cards(None, fresh)?;
            }
            Come | Rotate | Accept(_) | Claim(_) => {}
            Patch(ClubPatch { name: None, members: None, shows_members: None, has_chat: None, .. }) => {}
            _ if matches!(reader, ClubReader::Member(_)) => return Err(needs_organiser()),
            HandOver(_) | Appoint(_) | Dismiss(_) | PlanDeletion(_) | MakeCards | ReplaceCards(_) if !is_organiser => {
                return Err(Code::NotAllowed.because(phrase!("official-needs-organiser")));
            }
            Patch(ClubPatch { name, members, shows_members, has_chat, .. }) => {
                members.iter().try_for_each(|members| self.set_members(members, occasion))?;
                self.name = name.clone().unwrap_or(self.name.clone());
                self.shows_members = shows_members.unwrap_or(self.shows_members);
                self.has_chat = has_chat.unwrap_or(self.has_chat);
            }
            HandOver(who) => {
                who.address.as_ref().ok_or_else(|| Refusal::invalid("email", phrase!("email-needed")))?;
                let office = self.new_office(who, occasion);
                self.successor = Some(Place { is_taken: false, generation: self.organiser.generation, ..office });
                return Ok(vec![ClubBulletin { to: ClubReader::Successor, kind: ClubBulletinKind::Handover }]);
            }
            Appoint(Appointment { who, .. }) => {
                let official = Official::new(self.new_office(who, occasion), None, &self.organiser);
                let index = official::appoint(&mut self.officials, official, &self.organiser)?;
                return Ok(vec![ClubBulletin { to: ClubReader::CoOrganiser(index), kind: ClubBulletinKind::Link }]);
            }
            &Dismiss(number) => drop(official::dismiss(&mut self.officials, number, &self.organiser)?),
            Post(text) => return Ok(self.post(text, occasion.at.now)),
            &RemovePost(number) => {
                let index = self.news.iter().position(|post| post.number == number);
                self.news.remove(index.ok_or_else(|| Code::NotFound.because(phrase!("club-post-unknown")))?);
            }
            InviteMembers => {
                let unseen = self.members.iter().filter(|member| !member.place.is_taken);
                let link = |id| ClubBulletin { to: ClubReader::Member(id), kind: ClubBulletinKind::Link };
                return Ok(unseen.map(|member| link(member.id())).collect());
            }
            MakeCards => self.make_cards(fresh),
            &ReplaceCards(only) => self.replace_cards(only, fresh)?,
            ReplacePublicLinks => self.public = fresh,
            &PlanDeletion(is_wanted) => return Ok(self.plan_deletion(is_wanted, occasion.at.now)),
        }
        Ok(Vec::new())
    }

    fn new_office(&self, who: &Newcomer, occasion: Occasion) -> Place {
        let language = who.language.as_ref().or(self.organiser.language()).cloned();
        occasion.office(self.id, Newcomer { language, ..who.clone() })
    }

    /// Those who have never used a link may not know of the club, and are not written to.
    fn tell_members(&self, kind: ClubBulletinKind) -> Vec<ClubBulletin> {
        let told = self.members.iter().filter(|member| member.place.is_taken);
        told.map(|member| ClubBulletin { to: ClubReader::Member(member.id()), kind }).collect()
    }

    fn post(&mut self, text: &Comment, now: Timestamp) -> Vec<ClubBulletin> {
        // The same words again are a double click, or a client that has lost the answer.
        if self.news.last().is_some_and(|last| last.text == *text) {
            return Vec::new();
        }
        let number = self.news.last().map_or(0, |last| last.number) + 1;
        self.news.drain(..self.news.len().saturating_sub(MAX_POSTS - 1));
        self.news.push(Post { number, at: now, text: text.clone() });
        self.tell_members(ClubBulletinKind::News(number))
    }

    fn plan_deletion(&mut self, is_wanted: bool, now: Timestamp) -> Vec<ClubBulletin> {
        let is_news = is_wanted && self.delete_at.is_none();
        self.delete_at = is_wanted.then(|| self.delete_at.unwrap_or(now + DELETION_NOTICE));
        let kind = ClubBulletinKind::Deletion;
        let staff = self.staff().filter(|&to| to != ClubReader::Successor).map(|to| ClubBulletin { to, kind });
        staff.chain(self.tell_members(kind)).filter(|_| is_news).collect()
    }
}
