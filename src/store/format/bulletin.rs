//! The mail of a tournament or a club, as a row of `outbox`.
//!
//! Its `game` is 0. Its `side` is `OWNER/READER`, where the reader is `organiser` or an entrant's index. An announcement
//! adds `/N`, its index in the log, so that a later one does not replace it.

use uuid::Uuid;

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

pub fn side(owner: Uuid, bulletin: Bulletin) -> String {
    match (bulletin.to, bulletin.kind) {
        (Reader::Organiser, _) => format!("{owner}/organiser"),
        (Reader::Entrant(id), BulletinKind::Announcement(index)) => format!("{owner}/{id}/{index}"),
        (Reader::Entrant(id), _) => format!("{owner}/{id}"),
    }
}

/// The tournament or club, and the bulletin. `None` for any other mail.
pub fn read(row: &OutboxRow) -> Option<(Uuid, Bulletin)> {
    use BulletinKind::*;
    let mut parts = row.side.split('/');
    let owner = parts.next()?.parse().ok()?;
    let to = match parts.next()? {
        "organiser" => Reader::Organiser,
        id => Reader::Entrant(id.parse().ok()?),
    };
    let announcement = Announcement(parts.next().and_then(|index| index.parse().ok()).unwrap_or_default());
    let kinds = [Link, Games, Reminder, announcement, Removed, Replaced, Absent, End, Applicants, Left, Closing];
    let found = kinds.into_iter().find(|&known| kind(known) == row.kind);
    Some((owner, Bulletin { to, kind: found.or([CLUB_LINK, CLUB_HANDOVER].contains(&&*row.kind).then_some(Link))? }))
}
