//! When the server was last known to work, as the JSON of a setting.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Unreadable, from_json, to_json};
use crate::domain::game::Outage;

pub const SETTING: &str = "uptime";

#[derive(Serialize, Deserialize)]
struct StoredUptime {
    alive_at: Option<Timestamp>,
    outage: Option<StoredOutage>,
}

#[derive(Serialize, Deserialize)]
struct StoredOutage {
    ended_at: Timestamp,
    grace_until: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    standstill: Option<(Timestamp, Timestamp)>,
}

pub fn write(alive_at: Timestamp, outage: Option<Outage>) -> String {
    let outage =
        outage.map(|Outage { ended_at, grace_until, standstill }| StoredOutage { ended_at, grace_until, standstill });
    to_json(&StoredUptime { alive_at: Some(alive_at), outage })
}

/// The time of the latest heartbeat, and the latest outage before it.
pub fn read(json: &str) -> Result<(Option<Timestamp>, Option<Outage>), Unreadable> {
    let StoredUptime { alive_at, outage } = from_json("uptime", json)?;
    Ok((
        alive_at,
        outage.map(|StoredOutage { ended_at, grace_until, standstill }| Outage { ended_at, grace_until, standstill }),
    ))
}
