//! The secrets with which an operator closes parts of the server.

use sha2::{Digest, Sha256};

#[derive(Clone, Default)]
pub struct Keys {
    /// For handing over mail by HTTP.
    pub inbound: Option<Key>,
    /// With which Mailgun signs what it hands over.
    pub mailgun: Option<String>,
    /// For creating games on a private server.
    pub creation: Option<Key>,
}

/// Only a hash is compared, so the time that it takes gives nothing away.
#[derive(Clone)]
pub struct Key([u8; 32]);

impl Key {
    pub fn new(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    pub(in crate::app) fn fits(&self, given: &str) -> bool {
        Self::new(given.trim()).0 == self.0
    }
}
