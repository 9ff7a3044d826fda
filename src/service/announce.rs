//! Which mail each event owes. It is stored in the same commit as its cause.

use jiff::Timestamp;
use uuid::Uuid;

use super::stored;
use crate::game::{Address, Event, Game, Thread};
use crate::rules::Side;
use crate::store::OutboxRow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MailKind {
    Link,
    Invitation,
    Turn,
    DrawOffer,
    End,
    AddressChanged,
    InvitationFailed,
}

impl MailKind {
    const ALL: [Self; 7] = [
        Self::Link,
        Self::Invitation,
        Self::Turn,
        Self::DrawOffer,
        Self::End,
        Self::AddressChanged,
        Self::InvitationFailed,
    ];

    /// Its name in the database and the log.
    pub fn id(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Invitation => "invitation",
            Self::Turn => "turn",
            Self::DrawOffer => "draw-offer",
            Self::End => "end",
            Self::AddressChanged => "address-changed",
            Self::InvitationFailed => "invitation-failed",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }
}

/// The mail that the events owe. A seat's first mail also starts its thread.
pub(super) fn mail(game: &mut Game, events: &[Event], now: Timestamp) -> Vec<OutboxRow> {
    let mut rows = Vec::new();
    for event in events {
        let owed: &[(Side, MailKind)] = match *event {
            Event::LinkIssued(side) => &[(side, MailKind::Link)],
            Event::Invited(side) => &[(side, MailKind::Invitation)],
            Event::Moved(side) => &[(!side, MailKind::Turn)],
            Event::DrawOffered(side) => &[(!side, MailKind::DrawOffer)],
            Event::Ended => &[(Side::White, MailKind::End), (Side::Black, MailKind::End)],
            Event::InvitationFailed(side) => &[(!side, MailKind::InvitationFailed)],
            Event::SeatWiped(_) => &[],
            Event::AddressLeft { side, ref address, was_confirmed } => {
                let farewell = row(game, side, MailKind::AddressChanged, address, Uuid::new_v4(), now);
                rows.push(OutboxRow { was_confirmed, ..farewell });
                &[]
            }
        };
        rows.extend(owed.iter().filter_map(|&(side, kind)| to_seat(game, side, kind, now)));
    }
    rows
}

fn to_seat(game: &mut Game, side: Side, kind: MailKind, now: Timestamp) -> Option<OutboxRow> {
    let (address, id) = (game.reachable(side)?.address.clone(), Uuid::new_v4());
    let opponent = game.seat(!side).name.clone();
    game.seat_mut(side).mailbox.as_mut()?.thread.get_or_insert(Thread { first_mail: id, opponent });
    Some(row(game, side, kind, &address, id, now))
}

fn row(game: &Game, side: Side, kind: MailKind, to: &Address, id: Uuid, now: Timestamp) -> OutboxRow {
    OutboxRow {
        game: stored::key(game.id),
        side: side.id().into(),
        kind: kind.id().into(),
        address: to.as_str().into(),
        inbox: to.key().0.into(),
        id: id.to_string(),
        ply: game.ply() as i64,
        was_confirmed: false,
        created_at: now.as_millisecond(),
        due_at: now.as_millisecond(),
        attempts: 0,
    }
}
