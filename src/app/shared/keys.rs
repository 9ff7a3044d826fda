//! The secrets with which an operator closes parts of the server.

use sha2::{Digest, Sha256};

#[derive(Clone, Default)]
pub struct Keys {
    /// The key for handing over mail by HTTP.
    pub inbound: Option<Key>,
    /// The key with which Mailgun signs the mail that it hands over.
    pub mailgun: Option<String>,
    /// The key for creating games on a private server.
    pub creation: Option<Key>,
}

/// A secret, kept as its hash. Only hashes are compared, so the time that a comparison takes gives nothing away.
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
