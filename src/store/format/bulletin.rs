//! The mail of a tournament or a club, as a row of `outbox`.
//!
//! Its `reader` is `organiser`, `official-INDEX`, an entrant's index or `member-ID`. Its `serial` is the number that
//! its kind carries, if it carries one.

use uuid::Uuid;

use super::mail::Subject;
use crate::domain::club::{ClubBulletin, ClubBulletinKind, ClubReader};
use crate::domain::people::MemberId;
use crate::domain::tournament::{Bulletin, BulletinKind, Reader};
use crate::store::OutboxRow;

/// Returns the `kind` and the `serial`.
pub fn kind(kind: BulletinKind) -> (&'static str, i64) {
    let id = match kind {
        BulletinKind::Announcement(index) => return ("tournament-announcement", index as i64),
        BulletinKind::Appeal(number) => return ("tournament-appeal", number as i64),
        BulletinKind::Link => "tournament-link",
        BulletinKind::Games => "tournament-games",
        BulletinKind::Reminder => "tournament-reminder",
        BulletinKind::Removed => "tournament-removed",
        BulletinKind::Replaced => "tournament-replaced",
        BulletinKind::Absent => "tournament-absent",
        BulletinKind::End => "tournament-end",
        BulletinKind::Applicants => "tournament-applicants",
        BulletinKind::Left => "tournament-left",
        BulletinKind::Closing => "tournament-closing",
        BulletinKind::NoShows => "tournament-no-shows",
        BulletinKind::Draft => "tournament-draft",
        BulletinKind::Revised => "tournament-revised",
        BulletinKind::Deletion => "tournament-deletion",
    };
    (id, 0)
}

pub fn reader(reader: Reader) -> String {
    match reader {
        Reader::Organiser => "organiser".into(),
        Reader::Official(index) => format!("official-{index}"),
        Reader::Entrant(id) => id.to_string(),
    }
}

pub(super) fn read_reader(text: &str) -> Option<Reader> {
    match text.strip_prefix("official-") {
        Some(index) => index.parse().ok().map(Reader::Official),
        None if text == "organiser" => Some(Reader::Organiser),
        None => text.parse().ok().map(Reader::Entrant),
    }
}

/// The tournament, and the bulletin. `None` for any other mail.
pub fn read(row: &OutboxRow) -> Option<(Uuid, Bulletin)> {
    use BulletinKind::*;
    let Subject::Tournament(owner) = row.about()? else { return None };
    let number = row.serial.try_into().ok()?;
    let plain = [Link, Games, Reminder, Removed, Replaced, Absent, End, Applicants, Left, Closing, NoShows, Draft];
    let mut kinds = plain.into_iter().chain([Revised, Deletion, Announcement(number), Appeal(number)]);
    Some((owner, Bulletin { to: read_reader(&row.reader)?, kind: kinds.find(|&known| kind(known).0 == row.kind)? }))
}

/// Returns the `kind` and the `serial`.
pub fn club_kind(kind: ClubBulletinKind) -> (&'static str, i64) {
    match kind {
        ClubBulletinKind::Link => ("club-link", 0),
        ClubBulletinKind::Handover => ("club-handover", 0),
        ClubBulletinKind::News(number) => ("club-news", number.into()),
        ClubBulletinKind::Challenge(member) => ("club-challenge", member.0),
        ClubBulletinKind::Deletion => ("club-deletion", 0),
    }
}

/// A successor's mail is told from the organiser's by its kind.
pub fn club_reader(to: ClubReader) -> String {
    match to {
        ClubReader::Organiser | ClubReader::Successor => reader(Reader::Organiser),
        ClubReader::CoOrganiser(index) => reader(Reader::Official(index)),
        ClubReader::Member(id) => format!("member-{}", id.0),
    }
}

/// The club, and the bulletin. `None` for any other mail.
pub fn read_club(row: &OutboxRow) -> Option<(Uuid, ClubBulletin)> {
    use ClubBulletinKind::*;
    let Subject::Club(owner) = row.about()? else { return None };
    let kinds = [Link, Handover, Deletion, Challenge(MemberId(row.serial))];
    let mut kinds = kinds.into_iter().chain(row.serial.try_into().ok().map(News));
    let kind = kinds.find(|&known| club_kind(known).0 == row.kind)?;
    let to = match read_reader(&row.reader) {
        Some(Reader::Organiser) if kind == Handover => ClubReader::Successor,
        Some(Reader::Organiser) => ClubReader::Organiser,
        Some(Reader::Official(index)) => ClubReader::CoOrganiser(index),
        _ => ClubReader::Member(MemberId(row.reader.strip_prefix("member-")?.parse().ok()?)),
    };
    Some((owner, ClubBulletin { to, kind }))
}
