//! Posting to a URL that a user has given.

use std::sync::OnceLock;
use std::time::Duration;

use data_encoding::BASE64;
use percent_encoding::percent_decode_str;
use tokio::sync::oneshot;
use ureq::Agent;
use ureq::config::Config;
use ureq::http::Uri;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};
use url::Url;

use crate::access::outbound::Policy;
use crate::notify::tls;

/// The time limit for a whole call, from looking up the name to receiving the answer's headers.
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Post {
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

/// All that is read of an answer. Its body is never read.
pub struct Response {
    pub status: u16,
    pub retry_after: Option<String>,
}

/// A resolver that returns only the addresses that the policy allows. The connection uses those same addresses, so a
/// name cannot be judged by one address and called at another.
#[derive(Debug)]
struct JudgingResolver(Policy);

impl Resolver for JudgingResolver {
    fn resolve(&self, uri: &Uri, config: &Config, timeout: NextTimeout) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let url = Url::parse(&uri.to_string()).ok().filter(|url| self.0.check_url(url).is_ok());
        let url = url.ok_or(ureq::Error::HostNotFound)?;
        let mut allowed = self.empty();
        for &address in DefaultResolver::default().resolve(uri, config, timeout)?.iter() {
            if self.0.allows(&url, address.ip()) {
                allowed.push(address);
            }
        }
        if allowed.is_empty() { Err(ureq::Error::HostNotFound) } else { Ok(allowed) }
    }
}

pub struct Client {
    policy: Policy,
    /// Made on first use, since the certificates take memory.
    agent: OnceLock<Agent>,
}

impl Client {
    pub fn new(policy: Policy) -> Self {
        Self { policy, agent: OnceLock::new() }
    }

    fn agent(&self) -> &Agent {
        self.agent.get_or_init(|| {
            // No proxy is used, since a proxy would look the name up by itself.
            let config = tls::http_config().proxy(None).max_idle_connections(0).user_agent("Penpawn");
            let config = config.timeout_global(Some(TIMEOUT)).build();
            Agent::with_parts(config, DefaultConnector::default(), JudgingResolver(self.policy.clone()))
        })
    }

    /// Posts to a URL. Returns `None` if there was no answer.
    pub async fn post(&self, url: &Url, post: Post) -> Option<Response> {
        let mut request = self.agent().post(url.as_str());
        // ureq would send the user name and password still percent-encoded, as they are in the URL.
        if !url.username().is_empty() || url.password().is_some() {
            let login = format!("{}:{}", url.username(), url.password().unwrap_or_default());
            let login = BASE64.encode(&Vec::from_iter(percent_decode_str(&login)));
            request = request.header("authorization", format!("Basic {login}"));
        }
        for (name, value) in post.headers {
            request = request.header(name, value);
        }
        // The call gets its own thread, since the runtime would wait for a thread of its pool when the server stops.
        let (sender, receiver) = oneshot::channel();
        let call = move || {
            let response = request.send(&post.body[..]).ok()?;
            let retry_after = response.headers().get("retry-after").and_then(|value| value.to_str().ok());
            sender.send(Response { status: response.status().as_u16(), retry_after: retry_after.map(Into::into) }).ok()
        };
        std::thread::Builder::new().name("call".into()).spawn(call).ok()?;
        receiver.await.ok()
    }
}
