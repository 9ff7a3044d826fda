//! Trying again after a lost race.

use crate::app::unavailable;
use crate::domain::refusal::Refusal;

/// The most attempts. Each lost race means that another request won, so only a flood on one game gets this far.
const MAX_CONFLICTS: usize = 100;

/// Runs an attempt again each time that it loses a race, which it reports as `None`.
pub(in crate::app) async fn retry_on_conflict<T, F>(mut attempt: impl FnMut() -> F) -> Result<T, Refusal>
where
    F: Future<Output = Result<Option<T>, Refusal>>,
{
    for _ in 0..MAX_CONFLICTS {
        if let Some(won) = attempt().await? {
            return Ok(won);
        }
    }
    Err(unavailable("too many requests are changing one game"))
}
