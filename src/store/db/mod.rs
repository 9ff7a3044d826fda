//! The database as a whole: connecting, migrating, the one writer, and sharing it with other processes.

pub(super) mod location;
pub(super) mod open;
pub(super) mod reading;
pub(super) mod replicas;
pub(super) mod schema;
pub(super) mod secret;
pub(super) mod signals;
pub(super) mod sql;
pub(super) mod versions;
pub(super) mod writer;
