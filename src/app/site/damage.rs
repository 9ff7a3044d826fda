//! Reading all that is stored besides games, to name what is damaged. `admin::check_game` replays the games.

use data_encoding::HEXLOWER;
use serde::de::IgnoredAny;

use crate::app::{App, tournaments, unavailable};
use crate::domain::refusal::Refusal;
use crate::store::format::undo::UndoLog;
use crate::store::format::{Unreadable, channel, notebook, people, queued, receipts, review};
use crate::store::{
    CallRow, ChallengeRow, ChannelRow, ClubRow, NotebookRow, OutboxRow, PersonRow, ReceiptRow, RepertoireRow,
    ReviewRow, TableRow, TournamentRow,
};

/// How many rows are in memory at once. A notebook or a tournament can have megabytes.
const LARGE_ROWS: i64 = 32;
const SMALL_ROWS: i64 = 2000;

/// Returns a line of text for each damaged row.
pub async fn find(app: &App) -> Result<Vec<String>, Refusal> {
    let tournament = async |row: TournamentRow| {
        let read = tournaments::load_since(app, row.id.parse().map_err(unavailable)?, row.version).await;
        Ok((format!("tournament {}", row.id), Refusal::unless_gone(read)?.and_then(Result::err)))
    };
    let club = async |row: ClubRow| {
        let read = tournaments::club::read(app, row.id.parse().map_err(unavailable)?).await;
        Ok((format!("club {}", row.id), Refusal::unless_gone(read)?.and_then(Result::err)))
    };
    let notebook = async |row: NotebookRow| {
        let fault = notebook::read(&row.tree).and(UndoLog::read(&row.undo)).err();
        Ok((format!("{}'s notebook in the game with the key {}", row.side, row.game), fault))
    };
    let repertoire = async |row: RepertoireRow| {
        let fault = notebook::read(&row.tree).and(UndoLog::read(&row.undo)).err();
        Ok((format!("the {} repertoire of player {}", row.variant, HEXLOWER.encode(&row.player)), fault))
    };
    let review = async |row: ReviewRow| {
        Ok((format!("the review of the game with the key {}", row.game), review::read(&row.opinions).err()))
    };
    let person = async |row: PersonRow| Ok((format!("player {}", HEXLOWER.encode(&row.id)), people::read(row).err()));
    let challenge = async |row: ChallengeRow| Ok((format!("challenge {}", row.id), people::read_challenge(row).err()));
    let channel = async |row: ChannelRow| Ok((format!("channel {}", row.id), channel::read(&row).err()));
    let mail =
        async |row: OutboxRow| Ok((format!("the mail {} in the outbox", row.id), queued::check_mail(&row).err()));
    let call = async |row: CallRow| {
        Ok((format!("the call {} to channel {}", row.id, row.channel), queued::check_call(&row).err()))
    };
    let receipt = async |row: ReceiptRow| {
        Ok((format!("the receipt {}", HEXLOWER.encode(&row.key)), receipts::read::<IgnoredAny>(&row.answer).err()))
    };
    Ok([
        in_table(app, LARGE_ROWS, tournament).await?,
        in_table(app, LARGE_ROWS, club).await?,
        in_table(app, LARGE_ROWS, notebook).await?,
        in_table(app, LARGE_ROWS, repertoire).await?,
        in_table(app, SMALL_ROWS, review).await?,
        in_table(app, SMALL_ROWS, person).await?,
        in_table(app, SMALL_ROWS, challenge).await?,
        in_table(app, SMALL_ROWS, channel).await?,
        in_table(app, SMALL_ROWS, mail).await?,
        in_table(app, SMALL_ROWS, call).await?,
        in_table(app, LARGE_ROWS, receipt).await?,
    ]
    .concat())
}

/// `read` gives a row's name, and what is wrong with it.
async fn in_table<R: TableRow>(
    app: &App,
    batch: i64,
    read: impl AsyncFn(R) -> Result<(String, Option<Unreadable>), Refusal>,
) -> Result<Vec<String>, Refusal> {
    let (mut faults, mut skipped) = (Vec::new(), 0);
    loop {
        let rows = app.store.rows::<R>(skipped, batch).await.map_err(unavailable)?;
        if rows.is_empty() {
            return Ok(faults);
        }
        for row in rows {
            let (name, fault) = read(row).await?;
            faults.extend(fault.map(|fault| format!("{name}: it has {fault}")));
        }
        skipped += batch;
    }
}
