//! What a seat should hear of. An event becomes a notice, and a notice becomes one row for each channel, in the same
//! commit as its cause. Whether it is still news is asked here too, when its turn comes.

use jiff::Timestamp;

use crate::domain::channel::ChannelOwner;
use crate::domain::game::{Event, Game, Role};
use crate::domain::notice::NoticeKind;
use crate::rules::Side;
use crate::store::format::channel::owner_key;
use crate::store::format::mail::MailDetail;
use crate::store::format::place;
use crate::store::{ChannelNotice, ChannelWrite, Write};

pub(in crate::app) struct Notice {
    pub side: Side,
    pub kind: NoticeKind,
    pub detail: Option<MailDetail>,
}

/// What a webhook or a push message is about. Programs know these, so they are fewer than the kinds of notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Started,
    Turn,
    Moved,
    Offer,
    Message,
    Reminder,
    Finished,
}

impl Topic {
    /// Returns a notice's topic, or `None` for a notice that only goes by mail.
    pub fn of(kind: NoticeKind) -> Option<Self> {
        use NoticeKind as Kind;
        Some(match kind {
            Kind::Started | Kind::Invitation | Kind::Rematch | Kind::Challenged | Kind::Joined => Self::Started,
            Kind::Turn | Kind::TakenBack => Self::Turn,
            Kind::Resumed => Self::Started,
            Kind::Moved | Kind::Conditional => Self::Moved,
            Kind::DrawOffer | Kind::TakebackOffer | Kind::RematchOffer => Self::Offer,
            Kind::Message => Self::Message,
            Kind::Reminder | Kind::Reprieve | Kind::OutOfTime | Kind::ReissueAsked | Kind::Abandoned => Self::Reminder,
            Kind::End | Kind::Corrected => Self::Finished,
            Kind::Link
            | Kind::NewLink
            | Kind::AddressChanged
            | Kind::InvitationFailed
            | Kind::MyGames
            | Kind::PersonMoved
            | Kind::AlertsEnded
            | Kind::PassedOn
            | Kind::ForOperator
            | Kind::Answer
            | Kind::DrawDeclined
            | Kind::TakebackDeclined
            | Kind::TimeGiven
            | Kind::Leave => return None,
        })
    }
}

/// The notices of one of a command's events.
pub(in crate::app) fn of(event: &Event, events: &[Event]) -> Vec<Notice> {
    let to = |side, kind| vec![Notice { side, kind, detail: None }];
    let to_both = |kind| Side::BOTH.map(|side| Notice { side, kind, detail: None }).into();
    match *event {
        Event::LinkIssued(side) => to(side, NoticeKind::Link),
        Event::LinkReplaced(side) => to(side, NoticeKind::NewLink),
        Event::Invited(side) => to(side, NoticeKind::Invitation),
        Event::Joined(side) => to(!side, NoticeKind::Joined),
        Event::Challenged(side) => to(side, NoticeKind::Challenged),
        Event::ReissueAsked(side) => to(side, NoticeKind::ReissueAsked),
        Event::Moved(side) => {
            let declines_draw = events.contains(&Event::DrawDeclined(side));
            let detail = declines_draw.then(|| MailDetail { declines_draw, ..MailDetail::default() });
            vec![Notice { side: !side, kind: NoticeKind::Turn, detail }]
        }
        Event::DrawDeclined(side) if events.contains(&Event::Moved(side)) => Vec::new(),
        Event::DrawDeclined(side) => to(!side, NoticeKind::DrawDeclined),
        Event::Answered(side) => to(side, NoticeKind::Conditional),
        Event::Said(side) => to(!side, NoticeKind::Message),
        Event::TakebackOffered(side) => to(!side, NoticeKind::TakebackOffer),
        Event::TakebackDeclined(side) => to(!side, NoticeKind::TakebackDeclined),
        Event::TakenBack(side) => to(side, NoticeKind::TakenBack),
        Event::RematchOffered(side) => to(!side, NoticeKind::RematchOffer),
        Event::Rematched(side) => to(side, NoticeKind::Rematch),
        Event::Reminded(side) => to(side, NoticeKind::Reminder),
        Event::Reprieved(side) => to(side, NoticeKind::Reprieve),
        Event::Abandoned => to_both(NoticeKind::Abandoned),
        Event::Flagged => to_both(NoticeKind::OutOfTime),
        Event::GaveTime(side, seconds) => {
            let detail = Some(MailDetail { seconds: Some(seconds), ..MailDetail::default() });
            vec![Notice { side: !side, kind: NoticeKind::TimeGiven, detail }]
        }
        Event::ProposalPlayed { side, .. } => to(side, NoticeKind::Moved),
        Event::LeaveChanged(side) => to(!side, NoticeKind::Leave),
        Event::DrawOffered(side) => to(!side, NoticeKind::DrawOffer),
        Event::Paired(side) => to(side, NoticeKind::Started),
        // Whoever leaves a tournament is not told of each game that this ends.
        Event::Ended | Event::Corrected => {
            let kind = if *event == Event::Ended { NoticeKind::End } else { NoticeKind::Corrected };
            let stayers = Side::BOTH.into_iter().filter(|&side| !events.contains(&Event::Withdrew(side)));
            stayers.flat_map(|side| to(side, kind)).collect()
        }
        Event::Resumed => to_both(NoticeKind::Resumed),
        Event::InvitationFailed(side) => to(!side, NoticeKind::InvitationFailed),
        // These events are about mail itself, or need no notice.
        Event::MailMissed(_)
        | Event::MailDeferred { .. }
        | Event::ReplyAnswered { .. }
        | Event::ReplyEnded(..)
        | Event::AddressLeft { .. }
        | Event::Withdrew(_)
        | Event::SeatWiped(_) => Vec::new(),
    }
}

/// Whether a notice is still worth sending. `position` is the game's position revision when it was queued.
pub fn is_news(game: &Game, side: Side, kind: NoticeKind, position: i64) -> bool {
    let stands = game.end.is_none() && position == i64::from(game.position_revision);
    let has_joined = game.seat(side).joined;
    match kind {
        NoticeKind::Turn
        | NoticeKind::Conditional
        | NoticeKind::TakenBack
        | NoticeKind::TakebackDeclined
        | NoticeKind::DrawDeclined => stands,
        NoticeKind::Reminder | NoticeKind::Reprieve => {
            stands && game.flagged().is_none() && game.leave_until(side).is_none()
        }
        NoticeKind::End | NoticeKind::Corrected => game.end.is_some(),
        NoticeKind::Resumed => game.end.is_none(),
        NoticeKind::Abandoned => has_joined && game.forget_at.is_some(),
        NoticeKind::OutOfTime => game.flagged().is_some(),
        NoticeKind::DrawOffer => game.draw_offer == Some(!side),
        NoticeKind::TakebackOffer => game.takeback_offer == Some(!side),
        NoticeKind::RematchOffer => game.rematch_offer() == Some(!side),
        NoticeKind::Invitation => !has_joined && game.end.is_none(),
        NoticeKind::InvitationFailed => game.open_seat() == Some(!side) && game.seat(!side).place.failure.is_some(),
        NoticeKind::ReissueAsked => game.reissue_notice.is_some_and(|notice| notice.side == side),
        // Somebody who has not accepted cannot be written to at will.
        NoticeKind::Message => has_joined,
        NoticeKind::TimeGiven | NoticeKind::Leave => has_joined && game.end.is_none(),
        NoticeKind::Link
        | NoticeKind::NewLink
        | NoticeKind::Rematch
        | NoticeKind::Challenged
        | NoticeKind::Started
        | NoticeKind::Joined
        | NoticeKind::Moved
        | NoticeKind::AddressChanged
        | NoticeKind::Answer => true,
        NoticeKind::MyGames
        | NoticeKind::PersonMoved
        | NoticeKind::AlertsEnded
        | NoticeKind::PassedOn
        | NoticeKind::ForOperator => false,
    }
}

/// Returns the notices that a change owes to webhooks and push subscriptions. `before` is `None` for a new game.
pub(in crate::app) fn channel_notices(
    before: Option<&Game>,
    game: &Game,
    events: &[Event],
    now: Timestamp,
) -> Vec<ChannelNotice> {
    let mut owed: Vec<(Option<Side>, NoticeKind)> = Vec::new();
    for Notice { side, kind, .. } in events.iter().flat_map(|event| of(event, events)) {
        let has_new_seat = before.is_none() || events.contains(&Event::SeatWiped(side));
        let kind = if kind == NoticeKind::Link && has_new_seat { NoticeKind::Started } else { kind };
        owed.extend(Topic::of(kind).map(|_| (Some(side), kind)));
        // A program that only listens for its turn must not miss the first.
        let begins = has_new_seat && Topic::of(kind) == Some(Topic::Started) || kind == NoticeKind::Resumed;
        if begins && game.is_turn_of(side) {
            owed.push((Some(side), NoticeKind::Turn));
        }
    }
    if let Some(before) = before {
        // A turn's mail tells of an offer that came with the move, but a program listens for each by itself.
        let offering = game.draw_offer.filter(|&side| before.draw_offer != Some(side));
        owed.extend(offering.map(|side| (Some(!side), NoticeKind::DrawOffer)));
        let for_spectators = [
            (before.open_seat().is_some() && game.open_seat().is_none(), NoticeKind::Started),
            (before.position_revision != game.position_revision, NoticeKind::Moved),
            (events.contains(&Event::Ended), NoticeKind::End),
            (events.contains(&Event::Corrected), NoticeKind::Corrected),
            (events.contains(&Event::Resumed), NoticeKind::Resumed),
        ];
        owed.extend(for_spectators.into_iter().filter(|&(is_owed, _)| is_owed).map(|(_, kind)| (None, kind)));
    }
    let first_of_each = owed.iter().enumerate().filter(|&(index, notice)| !owed[..index].contains(notice));
    let announce = |(_, &(side, kind)): (usize, &(Option<Side>, NoticeKind))| ChannelNotice {
        owners: listeners(game, side).collect(),
        side: side.map_or("", Side::id),
        kind: kind.id(),
        at: now.as_millisecond(),
    };
    first_of_each.map(announce).collect()
}

/// The owner keys of the channels that hear a seat's notices, or the spectators' if `side` is `None`.
fn listeners(game: &Game, side: Option<Side>) -> impl Iterator<Item = Vec<u8>> {
    let homes = side.into_iter().flat_map(|side| place::home_keys(&game.seat(side).place));
    links_of(game, side).map(owner_key).chain(homes)
}

/// The working links of a seat, or the spectators'.
pub(in crate::app) fn links_of(game: &Game, side: Option<Side>) -> impl Iterator<Item = ChannelOwner> {
    let watching = game.grant(Role::Spectator).filter(|_| side.is_none());
    side.into_iter().flat_map(|side| game.links(side)).chain(watching).map(ChannelOwner::Link)
}

/// Ends the channels of the links that a change has revoked.
pub(in crate::app) fn end_revoked_channels(before: &Game, game: &Game) -> Vec<Write> {
    // Where a seat keeps its place, the store ends that place's revoked channels itself.
    let keeps_places = Side::BOTH.iter().all(|&side| before.seat(side).place.id == game.seat(side).place.id);
    if keeps_places && before.spectator == game.spectator {
        return Vec::new();
    }
    let links = [None, Some(Side::White), Some(Side::Black)].into_iter().flat_map(|side| links_of(before, side));
    let is_revoked = |link: &ChannelOwner| matches!(*link, ChannelOwner::Link(grant) if game.viewer(grant).is_err());
    links.filter(is_revoked).map(|link| ChannelWrite::EndAllOf(owner_key(link)).into()).collect()
}
