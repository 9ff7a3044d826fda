//! Writes to tournaments and clubs, apart from their versions.

use super::in_batches;
use crate::store::db::sql::{Statement, sql};
use crate::store::tables::channels::end_channels;
use crate::store::tables::rows::{ReportRow, RosterRow, TableRow};

#[derive(Clone)]
pub enum TournamentWrite {
    /// Replaces the whole list of places that a tournament or a club has.
    SetRoster {
        owner: String,
        places: Vec<i64>,
    },
    OweReport(ReportRow),
    /// Deletes reports that have been handled, except any that a later version of the game has replaced.
    FinishReports(Vec<ReportRow>),
    Delete(String),
}

impl TournamentWrite {
    pub(super) fn statements(self) -> Vec<Statement> {
        match self {
            Self::SetRoster { owner, places } => {
                let rows: Vec<_> = places.into_iter().map(|place| RosterRow { owner: owner.clone(), place }).collect();
                [sql!("DELETE FROM rosters WHERE owner = ?", owner)]
                    .into_iter()
                    .chain(in_batches(&rows, RosterRow::insert))
                    .collect()
            }
            Self::OweReport(row) => vec![ReportRow::upsert(&[&row], 1)],
            Self::FinishReports(rows) => in_batches(&rows, |rows| {
                let delete = sql!("DELETE FROM tournament_reports WHERE (game, version, tournament) IN (");
                delete.then(ReportRow::values(rows)).then(sql!(")"))
            }),
            Self::Delete(id) => {
                let own = ["DELETE FROM rosters WHERE owner = ?", "DELETE FROM tournaments WHERE id = ?"];
                let webhooks = end_channels(|| sql!("tournament = ?", id.as_str()));
                own.into_iter().map(|delete| sql!(delete, id.as_str())).chain(webhooks).collect()
            }
        }
    }
}
