//! TLS for the connections that we open ourselves.

use std::sync::Arc;

use tokio_rustls::rustls::crypto::{CryptoProvider, ring};

#[allow(deprecated, reason = "the mail and database crates use ring too, and a second library would slow every build")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}
