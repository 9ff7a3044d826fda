//! Access tokens for XOAUTH2, from a refresh token (RFC 6749, section 6).

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use serde::Deserialize;
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;
use url::Url;

use crate::notify::tls;
use crate::store::{SettingWrite, Store};
use crate::text::is_unprintable;

/// The setting that holds a hash of the configured refresh token, a space,
/// and the provider's replacement for that token.
const SETTING: &str = "oauth_refresh_token";

/// How long before its expiry an access token is renewed.
const MARGIN: Duration = Duration::from_secs(60);

/// An OAuth client and its tokens. It has no `Debug`, since it holds secrets.
pub struct OAuth {
    token_url: Url,
    /// The fields of every request but the refresh token.
    client: Vec<(&'static str, String)>,
    first_refresh_token: String,
    store: OnceLock<Arc<Store>>,
    access_token: Mutex<Option<(String, Instant)>>,
}

#[derive(Debug, thiserror::Error)]
pub enum OAuthError {
    #[error("PENPAWN_OAUTH_TOKEN_URL cannot be reached: {0}")]
    Unreachable(String),
    #[error("PENPAWN_OAUTH_TOKEN_URL gives no access token: {0}")]
    Refused(String),
}

impl OAuthError {
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused(_))
    }
}

#[derive(Default, Deserialize)]
struct TokenAnswer {
    access_token: Option<String>,
    /// Some providers write the number as a string.
    expires_in: Option<serde_json::Value>,
    refresh_token: Option<String>,
    error: Option<String>,
    error_description: Option<String>,
}

impl TokenAnswer {
    fn life(&self) -> Duration {
        let seconds =
            self.expires_in.as_ref().and_then(|value| value.to_string().trim_matches('"').parse::<u32>().ok());
        Duration::from_secs(seconds.unwrap_or(600).into())
    }

    /// Returns the provider's error for the log, so on one line and with no address.
    fn reason(&self) -> String {
        let words = self.error.iter().chain(&self.error_description).flat_map(|text| text.split_whitespace());
        let reason = words.filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ");
        reason.chars().filter(|&c| !is_unprintable(c)).take(300).collect()
    }
}

impl OAuth {
    pub fn new(token_url: Url, client_id: &str, client_secret: Option<&str>, refresh_token: &str) -> Self {
        let fields =
            [("grant_type", Some("refresh_token")), ("client_id", Some(client_id)), ("client_secret", client_secret)];
        Self {
            token_url,
            client: fields.into_iter().filter_map(|(name, value)| Some((name, value?.to_owned()))).collect(),
            first_refresh_token: refresh_token.to_owned(),
            store: OnceLock::new(),
            access_token: Mutex::default(),
        }
    }

    /// Keeps the latest refresh token in the store, since Microsoft replaces it at each use and lets an old one expire.
    pub fn keep_tokens_in(&self, store: Arc<Store>) {
        let _ = self.store.set(store);
    }

    pub(super) async fn forget_access_token(&self) {
        self.access_token.lock().await.take();
    }

    pub(super) async fn access_token(&self) -> Result<String, OAuthError> {
        let mut cached = self.access_token.lock().await;
        if let Some((token, _)) = cached.as_ref().filter(|(_, expiry)| Instant::now() + MARGIN < *expiry) {
            return Ok(token.clone());
        }
        let prefix = format!("{} ", data_encoding::HEXLOWER.encode(&Sha256::digest(&self.first_refresh_token)));
        let stored = match self.store.get() {
            Some(store) => store.setting(SETTING).await.map_err(|error| OAuthError::Unreachable(error.to_string()))?,
            None => None,
        };
        let latest =
            stored.as_deref().and_then(|stored| stored.strip_prefix(&prefix)).unwrap_or(&self.first_refresh_token);
        let fields = [self.client.clone(), vec![("refresh_token", latest.to_owned())]].concat();
        let url = self.token_url.clone();
        let request = tokio::task::spawn_blocking(move || request(&url, fields));
        let (token, answer) = request.await.map_err(|error| OAuthError::Unreachable(error.to_string()))??;

        if let Some((store, newer)) = self.store.get().zip(answer.refresh_token.as_ref())
            && let Err(error) = store.write(SettingWrite::Set { name: SETTING, value: prefix + newer }.into()).await
        {
            tracing::error!(%error, "a new refresh token could not be stored");
        }
        *cached = Some((token.clone(), Instant::now() + answer.life()));
        Ok(token)
    }
}

/// Gives the access token, and the rest of the answer.
fn request(url: &Url, fields: Vec<(&str, String)>) -> Result<(String, TokenAnswer), OAuthError> {
    let unreachable = |error: ureq::Error| OAuthError::Unreachable(error.to_string());
    let mut response = tls::http_agent().post(url.as_str()).send_form(fields).map_err(unreachable)?;
    let status = response.status();
    let body = response.body_mut().with_config().limit(64 << 10).read_to_vec().map_err(unreachable)?;
    let mut answer: TokenAnswer = serde_json::from_slice(&body).unwrap_or_default();
    match answer.access_token.take() {
        Some(token) if status.is_success() => Ok((token, answer)),
        _ if status.is_server_error() => Err(OAuthError::Unreachable(status.to_string())),
        _ => Err(OAuthError::Refused(format!("{status} {}", answer.reason()))),
    }
}
