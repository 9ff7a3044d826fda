//! TLS for the connections that we open ourselves.

use std::sync::Arc;
use std::time::Duration;

use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use ureq::Agent;
use ureq::config::ConfigBuilder;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::typestate::AgentScope;

#[allow(deprecated, reason = "the mail and database crates use ring too, and a second library would slow every build")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}

/// An HTTP client that trusts the system's certificates, and leaves statuses to its caller.
pub fn http_agent() -> Agent {
    http_config().build().into()
}

pub fn http_config() -> ConfigBuilder<AgentScope> {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots: Vec<_> = roots.iter().map(|root| Certificate::from_der(root).to_owned()).collect();
    let tls = TlsConfig::builder().root_certs(RootCerts::new_with_certs(&roots));
    Agent::config_builder()
        .tls_config(tls.unversioned_rustls_crypto_provider(provider()).build())
        .http_status_as_error(false)
        // A redirect would turn a POST into a GET.
        .max_redirects(0)
        .timeout_global(Some(Duration::from_secs(20)))
}
