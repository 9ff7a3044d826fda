//! What is done for all of a home's games alike.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::future::join_all;
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::Mutex;

use super::{MySeat, listed, load};
use crate::app::files::exports;
use crate::app::shared::persons;
use crate::app::{App, CachedGame};
use crate::domain::game::{ClockAction, DAY, Decision, Game, Moment, check_seconds};
use crate::domain::people::{Notifications, Person, PersonGrant, Resident, Tie};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Style;
use crate::store::{ListedSeat, PeopleWrite};
use crate::text::phrase;

/// How many games are changed together, and so share a commit.
const BATCH: usize = 16;

/// For how long a vacation with no length covers new games. It is a game's usual allowance.
const USUAL_VACATION: u32 = 30 * DAY;

/// What came of a vacation in one game that has a clock.
pub struct LeaveReport {
    pub seat: MySeat,
    pub refusal: Option<Refusal>,
}

/// Runs a job for each seat. After a failure, the whole can be run again.
async fn for_each_seat<T, F>(app: &App, resident: &Resident, job: impl Fn(MySeat) -> F) -> Result<Vec<T>, Refusal>
where
    F: Future<Output = Result<Option<T>, Refusal>>,
{
    let one = async |listed| match load(app, resident, listed).await? {
        Some(seat) => job(seat).await,
        None => Ok(None),
    };
    let all = listed(app, resident, 0, i64::MAX).await?;
    let mut results = Vec::new();
    for batch in all.chunks(BATCH) {
        for result in join_all(batch.iter().map(&one)).await {
            results.extend(result?);
        }
    }
    Ok(results)
}

/// Changes a seat, unless its link has been revoked meanwhile.
async fn change_seat(
    app: &App,
    seat: &MySeat,
    command: impl Fn(&mut Game, Moment) -> Decision + Sync,
) -> Result<Arc<CachedGame>, Refusal> {
    app.change(
        seat.grant.game,
        |game, at| if game.viewer(seat.grant).is_ok() { command(game, at) } else { Ok(Vec::new()) },
    )
    .await
}

/// Puts a person's new choice of mail in place of what was chosen in single games.
pub(in crate::app) async fn follow_mail_choice(
    app: &App,
    grant: PersonGrant,
    choice: Notifications,
) -> Result<(), Refusal> {
    let follow = async |seat: MySeat| {
        if !seat.tie.plays_in(seat.place()) {
            return Ok(None);
        }
        // A seat that the person holds or is offered follows their choice.
        // A bookmarked seat needs its own copy of the choice.
        let own = Some(choice).filter(|_| seat.tie != Tie::Holds && !seat.is_only_offered());
        change_seat(app, &seat, |game, _| game.choose_notifications(seat.side, own)).await.map(|_| None::<()>)
    };
    for_each_seat(app, &persons::open_resident(app, grant).await?, follow).await.map(drop)
}

/// Starts or ends a vacation, in every running game that has a clock and in those that begin during it. A game with
/// less leave left gives what it has.
pub async fn take_leave(app: &App, grant: PersonGrant, action: ClockAction) -> Result<Vec<LeaveReport>, Refusal> {
    let away_until = match action {
        ClockAction::Leave(count) => Some(app.now() + check_seconds("seconds", count.unwrap_or(USUAL_VACATION), 1)?),
        _ => None,
    };
    let note = async |person| {
        Ok((Person { away_until, ..person }, vec![PeopleWrite::OutdatePlacesOf(grant.person.0.into()).into()]))
    };
    let resident = persons::resident(app, persons::change(app, grant, note).await?).await?;
    let leave = async |seat: MySeat| {
        // An invitation waits for no move yet.
        if seat.game().clock.is_none() || seat.game().end.is_some() || !seat.game().seat(seat.side).joined {
            return Ok(None);
        }
        if !seat.tie.plays_in(seat.place()) {
            let is_missed = seat.tie == Tie::AtAddress && away_until.is_some();
            return Ok(is_missed.then(|| LeaveReport {
                seat,
                refusal: Some(Code::NotAllowed.because(phrase!("leave-only-offered"))),
            }));
        }
        match change_seat(app, &seat, |game, at| game.follow_vacation(seat.side, action, at)).await {
            Ok(cached) => Ok(MySeat::new(cached, seat.side, &resident).map(|seat| LeaveReport { seat, refusal: None })),
            Err(refusal) if refusal.code == Code::Unavailable => Err(refusal),
            Err(refusal) => Ok(Some(LeaveReport { seat, refusal: Some(refusal) })),
        }
    };
    for_each_seat(app, &resident, leave).await
}

/// The PGN of each of the home's games. Each is written only when it is asked for.
pub async fn pgn(
    app: Arc<App>,
    grant: PersonGrant,
    style: Style,
    has_messages: bool,
) -> Result<impl Stream<Item = Result<String, Refusal>>, Refusal> {
    let resident = Arc::new(persons::open_resident(&app, grant).await?);
    let all = listed(&app, &resident, 0, i64::MAX).await?;
    // One home can have both seats of a game.
    let written = Arc::new(Mutex::new(HashSet::new()));
    let write = move |listed: ListedSeat| {
        let (app, resident, written) = (app.clone(), resident.clone(), written.clone());
        async move {
            match load(&app, &resident, &listed).await? {
                Some(seat) if written.lock().await.insert(listed.game) => {
                    exports::pgn(&app, &seat.visit, style, has_messages).await.map(|(pgn, _)| pgn)
                }
                // The chunk must not be empty, since an empty chunk would end the answer.
                _ => Ok("\n".to_owned()),
            }
        }
    };
    Ok(stream::iter(all).then(write))
}
