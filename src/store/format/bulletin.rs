//! The mail of a tournament or a club, as a row of `outbox`.
//!
//! Its `reader` is `organiser` or an entrant's index. An announcement's `serial` is its index in the log.

use uuid::Uuid;

use super::mail::Subject;
use crate::domain::tournament::{Bulletin, BulletinKind, Reader};
use crate::store::OutboxRow;

/// The kind of the mail with a club's link.
pub const CLUB_LINK: &str = "club-link";
/// The kind of the mail that offers a club to a successor.
pub const CLUB_HANDOVER: &str = "club-handover";

pub fn kind(kind: BulletinKind) -> &'static str {
    match kind {
        BulletinKind::Link => "tournament-link",
        BulletinKind::Games => "tournament-games",
        BulletinKind::Reminder => "tournament-reminder",
        BulletinKind::Announcement(_) => "tournament-announcement",
        BulletinKind::Removed => "tournament-removed",
        BulletinKind::Replaced => "tournament-replaced",
        BulletinKind::Absent => "tournament-absent",
        BulletinKind::End => "tournament-end",
        BulletinKind::Applicants => "tournament-applicants",
        BulletinKind::Left => "tournament-left",
        BulletinKind::Closing => "tournament-closing",
    }
}

pub fn reader(reader: Reader) -> String {
    match reader {
        Reader::Organiser => "organiser".into(),
        Reader::Entrant(id) => id.to_string(),
    }
}

pub fn serial(kind: BulletinKind) -> i64 {
    if let BulletinKind::Announcement(index) = kind { index as i64 } else { 0 }
}

/// The tournament or club, and the bulletin. `None` for any other mail.
pub fn read(row: &OutboxRow) -> Option<(Uuid, Bulletin)> {
    use BulletinKind::*;
    let (Subject::Tournament(owner) | Subject::Club(owner)) = row.about()? else { return None };
    let to = match row.reader.as_str() {
        "organiser" => Reader::Organiser,
        id => Reader::Entrant(id.parse().ok()?),
    };
    let announcement = Announcement(row.serial.try_into().ok()?);
    let kinds = [Link, Games, Reminder, announcement, Removed, Replaced, Absent, End, Applicants, Left, Closing];
    let found = kinds.into_iter().find(|&known| kind(known) == row.kind);
    Some((owner, Bulletin { to, kind: found.or([CLUB_LINK, CLUB_HANDOVER].contains(&&*row.kind).then_some(Link))? }))
}
