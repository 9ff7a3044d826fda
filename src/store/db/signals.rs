//! How a server learns of writes that are not its own.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::{open, replicas};
use crate::store::{Location, OpenError, SettingWrite, Store};

/// On SQLite, a command sets this, and the server removes it once it has forgotten what it had cached.
const EXTERNAL_WRITE: &str = "changed_from_outside";

pub enum Signal {
    /// These games have changed, and there may be new work.
    Games(Vec<i64>),
    /// Changes may have been missed, or a command has made some.
    Anything,
    /// The database cannot be reached.
    Lost,
}

impl Store {
    /// Passes signals to `on_signal`. A server runs this for as long as it serves.
    /// On PostgreSQL, `try_lock_work` needs it too.
    pub async fn watch(&self, on_signal: impl Fn(Signal)) -> Infallible {
        if let Location::Postgres(options) = &self.location {
            return self.replicas.watch(options, &on_signal).await;
        }
        loop {
            // Whatever keeps this from working is logged by the heartbeat.
            if let Ok(Some(value)) = self.setting(EXTERNAL_WRITE).await
                && self.wait_for_writer().await.is_ok()
            {
                on_signal(Signal::Anything);
                let _ = self.write(SettingWrite::Unset { name: EXTERNAL_WRITE, value }.into()).await;
            }
            sleep(Duration::from_millis(500)).await;
        }
    }

    /// Tells any running server that a command has written. Returns true once no server can show the earlier state.
    pub async fn notify_server(&self) -> Result<bool, OpenError> {
        let Location::Sqlite(path) = &self.location else {
            self.readers.first::<i64>(replicas::notify_external_write()).await?;
            return Ok(true);
        };
        self.write(SettingWrite::Set { name: EXTERNAL_WRITE, value: Uuid::new_v4().to_string() }.into()).await?;
        let deadline = Instant::now() + Duration::from_secs(30);
        while self.setting(EXTERNAL_WRITE).await?.is_some() && open::try_lock(path)?.is_none() {
            if Instant::now() > deadline {
                return Ok(false);
            }
            sleep(Duration::from_millis(100)).await;
        }
        Ok(true)
    }
}
