//! The mail of tournaments and clubs. Each has its reader's one link, and is worded when it is sent.

mod club;
mod tournament;

use std::sync::Arc;

use jiff::SignedDuration;
use uuid::Uuid;

use super::outgoing::gameless_letter;
use super::{Button, Letter, Quote, board, cut_short, inert};
use crate::app::shared::caps::Purpose;
use crate::app::shared::{delays, places};
use crate::app::tournaments::{self, CachedTournament};
use crate::app::{App, clubs, mail, people};
use crate::domain::address::Address;
use crate::domain::club::{Club, ClubBulletin, ClubBulletinKind};
use crate::domain::people::{DeliveryFailure, LinkKind, Notifications, Place, PlaceKind};
use crate::domain::refusal::Refusal;
use crate::domain::topic::{Topic, TopicKind};
use crate::domain::tournament::{Bulletin, BulletinKind, Reader};
use crate::notify::news::{language_of, zone_of};
use crate::rules::Side;
use crate::store::OutboxRow;
use crate::store::format::bulletin;
use crate::text::{Language, Phrase, Zone, phrase};

pub struct BulletinMail {
    pub row: OutboxRow,
    pub place: Place,
    /// Whether several people share its address.
    is_shared: bool,
    origin: Origin,
    language: Language,
    zone: Zone,
    /// How long the mail has been delayed, which its games' clocks will make up for.
    delay: SignedDuration,
}

enum Origin {
    Tournament(Arc<CachedTournament>, Bulletin),
    Club(Box<Club>, ClubBulletin),
}

#[derive(Default)]
struct Words {
    lead: Vec<Phrase>,
    list: Vec<Phrase>,
    paragraphs: Vec<Phrase>,
    /// Somebody's own words, after the id of the phrase that introduces them.
    quote: Option<(&'static str, String)>,
}

impl Words {
    fn leading(lead: impl Into<Vec<Phrase>>) -> Self {
        Self { lead: lead.into(), ..Self::default() }
    }
}

impl Origin {
    /// Returns it with its reader's place, or `None` if the mail is no longer news.
    async fn load(app: &App, row: &OutboxRow) -> Result<Option<(Self, Place)>, Refusal> {
        if let Some((id, owed)) = bulletin::read_club(row) {
            let club = clubs::by_id(app, id).await?.filter(|club| club::is_news(club, owed));
            return Ok(
                club.and_then(|club| club.place(owed.to).cloned().map(|to| (Self::Club(Box::new(club), owed), to)))
            );
        }
        let Some((id, owed)) = bulletin::read(row) else { return Ok(None) };
        let cached = tournaments::by_id(app, id).await?.filter(|cached| tournament::is_news(&cached.tournament, owed));
        Ok(cached.and_then(|it| it.tournament.place(owed.to).cloned().map(|to| (Self::Tournament(it, owed), to))))
    }

    fn is(&self, kind: BulletinKind) -> bool {
        matches!(self, Self::Tournament(_, owed) if owed.kind == kind)
    }

    /// Whether somebody who wants no mail about games can do without it.
    fn is_optional(&self) -> bool {
        match self {
            Self::Tournament(_, owed) => {
                matches!(owed.kind, BulletinKind::Announcement(_) | BulletinKind::End | BulletinKind::Revised)
            }
            Self::Club(_, owed) => matches!(owed.kind, ClubBulletinKind::News(_) | ClubBulletinKind::Challenge(_)),
        }
    }
}

impl BulletinMail {
    /// Loads a bulletin's mail. Returns `None` if it is no longer news, or not wanted.
    pub async fn load(app: &App, row: &OutboxRow) -> Result<Option<Self>, Refusal> {
        let Some((origin, place)) = Origin::load(app, row).await? else { return Ok(None) };
        let (to, is_to_former) = (Address::stored(row.address.clone()), origin.is(BulletinKind::Replaced));
        if place.has_address(Some(&to)) == is_to_former {
            if !is_to_former && place.is_confirmed() {
                mail::readdress(app, row, &place).await?;
            }
            return Ok(None);
        }
        let reader = places::reader_of(app, &place).await?;
        if origin.is_optional() && reader.as_ref().is_some_and(|reader| reader.notifications == Notifications::None) {
            return Ok(None);
        }
        Ok(Some(Self {
            row: row.clone(),
            language: language_of(&place, reader.as_ref()),
            zone: zone_of(&place, reader.as_ref()),
            delay: delays::allowance_for(row, app.now()),
            is_shared: people::addresses::is_shared(app, &to).await?,
            place,
            origin,
        }))
    }

    /// The games that the mail tells an entrant of.
    pub fn game_ids(&self) -> Vec<Uuid> {
        let Origin::Tournament(cached, Bulletin { to: Reader::Entrant(id), kind: BulletinKind::Games }) = &self.origin
        else {
            return Vec::new();
        };
        let own = cached.tournament.player_of(*id).into_iter().flat_map(|player| cached.tournament.pairings_of(player));
        own.map(|(_, pairing)| pairing.game).collect()
    }

    pub fn is_confirmed(&self) -> bool {
        self.place.is_confirmed() && !self.origin.is(BulletinKind::Replaced)
    }

    pub fn purpose(&self) -> Purpose {
        match &self.origin {
            Origin::Tournament(_, owed) => match owed.kind {
                BulletinKind::Games => Purpose::Invitation,
                BulletinKind::Link | BulletinKind::Absent => Purpose::Link,
                BulletinKind::Reminder | BulletinKind::Deletion => Purpose::Warning,
                _ => Purpose::Play,
            },
            Origin::Club(_, owed) => match owed.kind {
                ClubBulletinKind::Link if self.place.member.is_some() => Purpose::Invitation,
                ClubBulletinKind::Link | ClubBulletinKind::Handover => Purpose::Link,
                ClubBulletinKind::Deletion => Purpose::Warning,
                ClubBulletinKind::News(_) | ClubBulletinKind::Challenge(_) => Purpose::Play,
            },
        }
    }

    pub async fn note_delivery(&self, app: &App, failure: Option<DeliveryFailure>) -> Result<(), Refusal> {
        match &self.origin {
            Origin::Tournament(cached, owed) if failure != self.place.failure => {
                let to = Address::stored(self.row.address.clone());
                tournaments::note_delivery(app, cached.tournament.id, owed.to, to, failure).await
            }
            _ => Ok(()),
        }
    }

    pub fn topic(&self) -> Topic {
        match &self.origin {
            Origin::Tournament(cached, _) => TopicKind::Tournament.with(cached.tournament.id),
            Origin::Club(club, _) => TopicKind::Club.with(club.id),
        }
    }

    /// Returns the headline and the rest, for a tournament or a club that is called `name`.
    fn news(&self, name: Phrase) -> (Phrase, Words) {
        let (headline, mut words) = match &self.origin {
            Origin::Club(club, owed) => self.of_club(club, *owed, name),
            Origin::Tournament(cached, owed) => self.of_tournament(&cached.tournament, *owed, name),
        };
        // Otherwise anybody could mail their own words to a stranger.
        if words.quote.take_if(|_| !self.is_confirmed()).is_some() {
            words.lead.push(phrase!("bulletin-announcement-waits"));
        }
        // The mail names its player, since two children may share an address.
        if self.place.kind != PlaceKind::Office {
            words.lead.insert(0, phrase!("bulletin-for", player = inert(self.place.name().unwrap_or("?"))));
        }
        (headline, words)
    }

    /// The reader's name, if the subject must say whom the mail is for.
    fn addressee(&self) -> Option<&str> {
        self.place.name().filter(|_| self.is_shared && self.place.kind != PlaceKind::Office)
    }

    /// The subject for an inbox with no proof. Its one name is the reader's, where that is needed, or else the organiser's.
    pub fn plain_subject(&self) -> Phrase {
        let (name, organiser) = match &self.origin {
            Origin::Club(club, _) => (phrase!("bulletin-some-club"), &club.organiser),
            Origin::Tournament(cached, _) => (phrase!("bulletin-some-tournament"), &cached.tournament.organiser),
        };
        let (subject, _) = self.news(name);
        match (self.addressee(), organiser.name().filter(|_| organiser.id != self.place.id)) {
            (Some(name), _) => phrase!("mail-subject-for", name = cut_short(name), subject = subject),
            (None, Some(name)) => phrase!("mail-subject-from", name = cut_short(name), subject = subject),
            (None, None) => subject,
        }
    }

    pub async fn letter(&self, app: &App) -> Result<Letter, Refusal> {
        let language = &self.language;
        let (name, label, link, start) = match &self.origin {
            Origin::Club(club, _) => {
                (&club.name, "bulletin-open-club", app.links.club(club.link(&self.place, LinkKind::Mailed)), None)
            }
            Origin::Tournament(cached, owed) => {
                let tournament = &cached.tournament;
                let (label, page) = tournament::button(tournament, *owed);
                let link = app.links.tournament(tournament.link(owed.to, LinkKind::Mailed)) + &page;
                (&tournament.name, label, link, tournament::start_to_show(tournament, *owed))
            }
        };
        let (headline, words) = self.news(phrase!("player-name", name = inert(name.as_str())));
        let say_all = |phrases: Vec<Phrase>| phrases.iter().map(|phrase| language.say(phrase)).collect();
        let board = match start {
            Some(start) => Some(board::of(app, &start, Side::White, language, link.clone()).await?),
            None => None,
        };
        let has_button = !self.origin.is(BulletinKind::Removed) && !self.origin.is(BulletinKind::Replaced);
        let subject = match self.addressee() {
            Some(name) => phrase!("mail-subject-for", name = inert(name), subject = headline.clone()),
            None => headline.clone(),
        };
        Ok(Letter {
            subject: language.say(&subject),
            lead: say_all(words.lead),
            list: say_all(words.list),
            paragraphs: say_all(words.paragraphs),
            quote: words.quote.map(|(id, text)| Quote { introduction: language.word(id), text }),
            board,
            buttons: Vec::from_iter(has_button.then(|| Button { label: language.word(label), link })),
            caution: if self.place.kind == PlaceKind::Office {
                "bulletin-do-not-forward"
            } else {
                "mail-do-not-forward"
            },
            ..gameless_letter(app, &self.row, language.clone(), &headline)
        })
    }
}
