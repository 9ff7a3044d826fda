//! A request, as every handler gets it.

use std::cell::{Cell, OnceCell};
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::http::header::{self, AcceptLanguage, Header};
use actix_web::web::{Bytes, Data, Payload};
use futures_util::{Stream, StreamExt};

use super::{Doubts, Proxies};
use crate::access::token::{AddressGrant, Signer};
use crate::app::limits::{self, Client, UploadSlot};
use crate::app::work::{self, HangUp};
use crate::app::{App, games, unavailable};
use crate::domain::club::ClubGrant;
use crate::domain::game::Grant;
use crate::domain::people::PersonGrant;
use crate::domain::refusal::{Code, Refusal};
use crate::domain::roster;
use crate::domain::tournament::TournamentGrant;
use crate::notify::email::incoming;
use crate::text::{Language, phrase};
use uuid::Uuid;

/// What all requests share.
pub struct Site {
    pub app: Arc<App>,
    pub proxies: Proxies,
    pub doubts: Doubts,
}

pub struct Request {
    site: Data<Site>,
    http: HttpRequest,
    /// `None` once it has been read.
    payload: Cell<Option<Payload>>,
    /// Kept, so that a forged token counts against its sender once however often it is looked at.
    forgery: OnceCell<Refusal>,
    /// Held from before a large body is received.
    upload: Cell<Option<UploadSlot>>,
}

/// How large a body may be, and how long it may take to arrive.
#[derive(Clone, Copy)]
pub struct BodyLimit {
    bytes: usize,
    in_words: &'static str,
    seconds: u64,
    /// Whether it waits for one of its client's places. Mail has places of its own.
    is_upload: bool,
}

impl BodyLimit {
    /// JSON, or a form.
    pub const USUAL: Self = Self { bytes: 64 << 10, in_words: "64 KiB", seconds: 30, is_upload: false };
    /// Room for the most conditional moves that a seat can have, or the longest game, written in Chinese.
    pub const MANY_MOVES: Self = Self { bytes: 256 << 10, in_words: "256 KiB", seconds: 30, is_upload: false };
    /// A roster as a file, or the most players as JSON.
    pub const ROSTER: Self = Self { bytes: roster::MAX_BYTES, in_words: "1 MiB", seconds: 60, is_upload: true };
    pub const FILE: Self = Self { bytes: 8 << 20, in_words: "8 MiB", seconds: 120, is_upload: true };
    /// A file inside a form, with room for the form around it.
    pub const UPLOAD: Self = Self { bytes: Self::FILE.bytes + 4096, ..Self::FILE };
    pub const MAIL: Self = Self { bytes: incoming::MAX_BYTES, in_words: "10 MiB", seconds: 120, is_upload: false };
    /// A mail inside a provider's form, which may hold its attachments a second time.
    pub const WRAPPED_MAIL: Self = Self { bytes: 24 << 20, in_words: "24 MiB", seconds: 120, is_upload: false };
}

impl Deref for Request {
    type Target = HttpRequest;

    fn deref(&self) -> &HttpRequest {
        &self.http
    }
}

impl Request {
    pub(super) fn new(site: Data<Site>, http: HttpRequest, payload: Payload) -> Self {
        Self { site, http, payload: Cell::new(Some(payload)), forgery: OnceCell::new(), upload: Cell::new(None) }
    }

    /// What stands in the path where the route has `{name}`.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        super::routing::parameter(self, name)
    }

    pub fn app(&self) -> &Arc<App> {
        &self.site.app
    }

    pub fn client(&self) -> Client {
        self.site.proxies.sender(&self.http).map_or(Client::UNKNOWN, Client::at)
    }

    pub fn hang_up(&self) -> Option<HangUp> {
        self.conn_data::<HangUp>().cloned()
    }

    /// The body of an answer whose parts are each made only when the client has taken the last.
    pub fn in_parts<S, B>(&self, parts: S) -> impl Stream<Item = Result<Bytes, Refusal>> + use<S, B>
    where
        S: Stream<Item = Result<B, Refusal>>,
        B: Into<Bytes>,
    {
        let upload = self.upload.take();
        work::in_parts(self.client(), parts).map(move |part| {
            let _held_until_done = &upload;
            part.map(Into::into)
        })
    }

    /// What the `{token}` of the path says. A forged one is refused before any query.
    pub fn verified<T>(&self, verify: impl FnOnce(&Signer, &str) -> Option<T>) -> Result<T, Refusal> {
        let token = self.parameter("token").unwrap_or_default();
        let refuse = || self.forgery.get_or_init(|| games::refuse_forged_token(self.app(), self.client())).clone();
        verify(&self.app().links.signer, token).ok_or_else(refuse)
    }

    /// The token of a game's link.
    pub fn grant(&self) -> Result<Grant, Refusal> {
        self.verified(Signer::verify)
    }

    /// The token of a link to all of an address's games.
    pub fn address_grant(&self) -> Result<AddressGrant, Refusal> {
        self.verified(Signer::verify_address)
    }

    pub fn player_grant(&self) -> Result<PersonGrant, Refusal> {
        self.verified(Signer::verify_player)
    }

    /// The id of the challenge whose token this is.
    pub fn challenge(&self) -> Result<Uuid, Refusal> {
        self.verified(Signer::verify_challenge)
    }

    pub fn tournament_grant(&self) -> Result<TournamentGrant, Refusal> {
        self.verified(Signer::verify_tournament)
    }

    pub fn club_grant(&self) -> Result<ClubGrant, Refusal> {
        self.verified(Signer::verify_club)
    }

    /// The `{id}` of the path.
    pub fn id(&self) -> &str {
        self.parameter("id").unwrap_or_default()
    }

    /// The key in `Authorization: Bearer`, or nothing.
    pub fn bearer(&self) -> &str {
        self.credentials("bearer")
    }

    fn credentials(&self, wanted: &str) -> &str {
        let value = self.headers().get(header::AUTHORIZATION).and_then(|value| str::from_utf8(value.as_bytes()).ok());
        match value.and_then(|value| value.split_once(' ')) {
            Some((scheme, key)) if scheme.eq_ignore_ascii_case(wanted) => key,
            _ => "",
        }
    }

    /// The password in `Authorization: Basic`, or nothing.
    pub fn basic_password(&self) -> String {
        let login = data_encoding::BASE64.decode(self.credentials("basic").trim().as_bytes()).unwrap_or_default();
        String::from_utf8_lossy(&login).split_once(':').map(|(_, password)| password.to_owned()).unwrap_or_default()
    }

    /// The language with texts that the client likes best.
    pub fn accepted_language(&self) -> Option<Language> {
        let mut ranked = AcceptLanguage::parse(&self.http).ok()?.ranked().into_iter();
        ranked.find_map(|choice| Language::parse(choice.item()?.as_str()).ok()?.filter(Language::has_texts))
    }

    pub async fn body(&self, limit: BodyLimit) -> Result<Bytes, Refusal> {
        let length = self.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse::<usize>().ok());
        if limit.is_upload && length.is_none_or(|length| length > BodyLimit::USUAL.bytes) {
            self.upload.set(Some(limits::reserve_upload(self.app(), self.client()).await?));
        }
        let payload = self.payload.take().ok_or_else(|| unavailable("a body was read twice"))?;
        match tokio::time::timeout(Duration::from_secs(limit.seconds), payload.to_bytes_limited(limit.bytes)).await {
            Ok(Ok(Ok(bytes))) => Ok(bytes),
            Ok(Err(_)) => Err(Code::TooLarge.because(phrase!("request-too-large", size = limit.in_words))),
            Ok(Ok(Err(_))) | Err(_) => Err(Code::MalformedRequest.because(phrase!("request-broken"))),
        }
    }
}
