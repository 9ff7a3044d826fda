//! Mail about a turn that is waiting for our mail server. Its reader's clock must not suffer from the delay.

use jiff::{SignedDuration, Timestamp};

use super::places;
use crate::app::{App, unavailable};
use crate::domain::game::{Game, LONGEST_MAIL_DELAY};
use crate::domain::notice::NoticeKind;
use crate::domain::people::Notifications;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{Bulletin, BulletinKind, Reader};
use crate::store::format::mail::Subject;
use crate::store::format::{bulletin, game as stored};
use crate::store::{OutboxRow, QueueState};

/// Mail that has been due for less than this counts as on its way, not as delayed.
const ON_ITS_WAY: SignedDuration = SignedDuration::from_secs(60);

/// Whether a mail is what tells the side to move of this very turn.
pub fn tells_of_turn(game: &Game, mail: &OutboxRow) -> bool {
    let turn = game.turn();
    let Some((tournament, Bulletin { to, kind })) = bulletin::read(mail) else {
        return NoticeKind::from_id(&mail.kind).is_some_and(NoticeKind::tells_of_turn)
            && (mail.game(), mail.reader.as_str()) == (Some(stored::key(game.id)), turn.id())
            && mail.position == i64::from(game.position_revision);
    };
    kind == BulletinKind::Games
        && game.fixture().is_some_and(|fixture| fixture.tournament == tournament)
        && game.entrant(turn).is_some_and(|seated| to == Reader::Entrant(seated.entrant))
        && game.last_by_hand(turn).is_none()
}

/// Whether a mail tells an entrant of their games.
pub fn tells_of_pairings(mail: &OutboxRow) -> bool {
    bulletin::read(mail).is_some_and(|(_, bulletin)| bulletin.kind == BulletinKind::Games)
}

/// Returns since when the mail about the present turn has waited for the mail server. `None` if it is not waiting, or
/// the clock makes no allowance for mail.
pub async fn turn_delayed_since(app: &App, game: &Game) -> Result<Option<Timestamp>, Refusal> {
    let (turn, now) = (game.turn(), app.now());
    let Some(address) = game.reachable(turn).filter(|_| game.clock.is_some_and(|clock| clock.allows_for_mail())) else {
        return Ok(None);
    };
    let mut unsent =
        app.store.unsent_mail(Subject::Game(stored::key(game.id)), turn.id()).await.map_err(unavailable)?;
    if let Some((fixture, seated)) =
        game.fixture().zip(game.entrant(turn)).filter(|_| game.last_by_hand(turn).is_none())
    {
        let reader = bulletin::reader(Reader::Entrant(seated.entrant));
        unsent.extend(
            app.store.unsent_mail(Subject::Tournament(fixture.tournament), &reader).await.map_err(unavailable)?,
        );
    }
    let waits_since = |mail: &OutboxRow| {
        let is_overdue = mail.state == QueueState::Queued
            && mail.due_at < (now - ON_ITS_WAY).as_millisecond()
            && mail.held_by.is_none();
        mail.delayed_at.or(is_overdue.then_some(mail.due_at))
    };
    unsent.retain(|mail| tells_of_turn(game, mail) && mail.address.eq_ignore_ascii_case(address.as_str()));
    // Whoever has come by another link no longer depends on the operator's word.
    unsent.retain(|mail| mail.state != QueueState::Awaiting || !game.seat(turn).place.is_taken);
    let since = unsent.iter().filter_map(waits_since).min();
    let Some(since) = since.and_then(|since| Timestamp::from_millisecond(since).ok()) else { return Ok(None) };
    // Mail to a reader who wants none is queued all the same, and dropped when its turn comes.
    let seat = game.seat(turn);
    let reader = places::reader_of(app, &seat.place).await?;
    let wants_none = seat.notifications.or(reader.map(|reader| reader.notifications)) == Some(Notifications::None);
    Ok(Some(since).filter(|_| !wants_none))
}

/// Since when a mail that is about to go out has been delayed by the mail server, or by the lack of one.
pub fn delayed_since(mail: &OutboxRow) -> Option<Timestamp> {
    Timestamp::from_millisecond(mail.delayed_at?).ok()
}

/// Returns how much a deadline is extended because the mail that tells of it was delayed.
pub fn allowance_for(mail: &OutboxRow, now: Timestamp) -> SignedDuration {
    delayed_since(mail).map_or(SignedDuration::ZERO, |since| now.duration_since(since).min(LONGEST_MAIL_DELAY))
}

/// Whether a game's clock still waits for this mail.
pub async fn holds_clock(app: &App, game: uuid::Uuid, mail: &OutboxRow) -> Result<bool, Refusal> {
    let Some(cached) = Refusal::unless_gone(app.load(game).await)? else { return Ok(false) };
    let allows = cached.game.clock.is_some_and(|clock| clock.allows_for_mail());
    let is_in_time = mail.delayed_at.is_some() && allowance_for(mail, app.now()) < LONGEST_MAIL_DELAY;
    Ok(allows && is_in_time && tells_of_turn(&cached.game, mail))
}

/// Makes up for the delay of a mail that leaves the outbox, if it tells of the game's present turn.
pub async fn make_up_for(app: &App, game: uuid::Uuid, mail: &OutboxRow) -> Result<(), Refusal> {
    let Some(since) = delayed_since(mail) else { return Ok(()) };
    let made_up = app.change(game, |game, at| {
        if tells_of_turn(game, mail) {
            game.allow_for_mail(since, at.now);
        }
        Ok(Vec::new())
    });
    Refusal::unless_gone(made_up.await).map(drop)
}
