//! What a club's mail says.

use super::{BulletinMail, Words};
use crate::domain::club::{Club, ClubBulletin, ClubBulletinKind as Kind, ClubReader};
use crate::notify::email::inert;
use crate::text::{Phrase, phrase};

/// Whether a bulletin is still worth sending.
pub(super) fn is_news(club: &Club, owed: ClubBulletin) -> bool {
    match owed.kind {
        Kind::Link | Kind::Handover => true,
        Kind::News(number) => club.news.iter().any(|post| post.number == number),
        Kind::Challenge(member) => club.member(member).is_some(),
        Kind::Deletion => club.delete_at.is_some(),
    }
}

impl BulletinMail {
    pub(super) fn of_club(&self, club: &Club, owed: ClubBulletin, name: Phrase) -> (Phrase, Words) {
        match (owed.kind, owed.to) {
            (Kind::Handover, _) => {
                (phrase!("bulletin-handover", name = name), Words::leading([club.describe_handover(inert)]))
            }
            (Kind::Link, ClubReader::Member(_)) => {
                (phrase!("bulletin-link", name = name), Words::leading([phrase!("bulletin-member-lead")]))
            }
            (Kind::Link, ClubReader::CoOrganiser(_)) => {
                (phrase!("bulletin-official", name = name), Words::leading([phrase!("bulletin-official-lead")]))
            }
            (Kind::Link, _) => {
                (phrase!("bulletin-organiser", name = name), Words::leading([phrase!("bulletin-club-lead")]))
            }
            (Kind::News(number), _) => {
                let post = club.news.iter().find(|post| post.number == number);
                let quote = post.map(|post| ("bulletin-quote", post.text.as_str().into()));
                (phrase!("bulletin-announcement", name = name), Words { quote, ..Words::default() })
            }
            (Kind::Challenge(member), _) => {
                let challenger = inert(club.member(member).and_then(|it| it.place.name()).unwrap_or("?"));
                let lead = phrase!("bulletin-challenge-lead", opponent = challenger);
                (phrase!("bulletin-challenge", name = name), Words::leading([lead]))
            }
            (Kind::Deletion, _) => self.of_deletion(club.delete_at, name),
        }
    }
}
