//! What a form sent. It is kept as text, so that a refused form comes back as it was filled in.

use std::sync::Arc;

use actix_web::{HttpMessage, HttpRequest};
use uuid::Uuid;

use crate::app::IdempotencyKey;
use crate::app::people::home::Habits;
use crate::domain::game::Grant;
use crate::domain::people::Newcomer;
use crate::domain::refusal::Refusal;
use crate::server::http::ready_extractor;
use crate::text::{Zone, excerpt, phrase};

/// As an extractor, the fields that were posted. A GET has none.
#[derive(Clone, Default)]
pub struct Form {
    fields: Option<Arc<[(String, String)]>>,
    /// The path that the form was posted to, if it was posted.
    action: Option<String>,
}

ready_extractor!(Form, |request| Ok(Self::posted_with(request)));

/// The fields of a page's address.
pub struct Query(pub Form);

ready_extractor!(Query, |request| Ok(Self::of(request)));

impl Query {
    pub fn of(request: &HttpRequest) -> Self {
        Self(Form::parse(request.query_string().as_bytes()))
    }
}

impl From<Vec<(String, String)>> for Form {
    fn from(fields: Vec<(String, String)>) -> Self {
        Self { fields: Some(fields.into()), action: None }
    }
}

impl Form {
    pub const EMPTY: &Self = &Self { fields: None, action: None };

    pub fn posted_with(request: &HttpRequest) -> Self {
        request.extensions().get().cloned().unwrap_or_default()
    }

    pub fn posted_to(self, path: &str) -> Self {
        Self { action: Some(path.to_owned()), ..self }
    }

    /// Returns the form if it was posted, and `None` for a GET.
    pub fn posted(&self) -> Option<&Self> {
        self.action.as_ref().map(|_| self)
    }

    pub fn action(&self) -> &str {
        self.action.as_deref().unwrap_or_default()
    }

    pub fn only(&self, names: &[&str]) -> Self {
        self.fields().iter().filter(|(name, _)| names.contains(&name.as_str())).cloned().collect::<Vec<_>>().into()
    }

    /// Returns this form, with the other's fields filling in for any that it lacks.
    pub fn or(&self, other: &Self) -> Self {
        [self.fields(), other.fields()].concat().into()
    }

    pub fn parse(encoded: &[u8]) -> Self {
        url::form_urlencoded::parse(encoded).into_owned().collect::<Vec<_>>().into()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields().iter().find(|(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    /// The values of a field that comes many times, in their order.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.fields().iter().filter(move |(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    /// A field for one's own name or address: as it was typed, or else as in earlier games.
    pub fn own<'a>(&'a self, name: &str, habits: &'a Habits) -> &'a str {
        let usual = if name.ends_with("email") {
            habits.address.as_ref().map(|address| address.as_str())
        } else {
            habits.name.as_ref().map(|name| name.as_str())
        };
        self.get(name).or(usual).unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// What was typed at length, to give back if the form is refused and its page is gone.
    pub fn typed(&self, fields: &[&str]) -> Option<String> {
        fields.iter().find_map(|field| self.get(field)).filter(|text| !text.trim().is_empty()).map(str::to_owned)
    }

    /// A field that holds a list, separated by commas.
    pub fn list(&self, name: &str) -> Vec<String> {
        self.text(name).split(',').filter(|item| !item.is_empty()).map(str::to_owned).collect()
    }

    pub fn number(&self, name: &str) -> Result<Option<u32>, Refusal> {
        let text = Some(self.text(name).trim()).filter(|text| !text.is_empty());
        text.map(|text| {
            text.parse().map_err(|_| Refusal::invalid(name, phrase!("form-not-a-number", text = excerpt(text))))
        })
        .transpose()
    }

    /// The value of a button or a list, as one of an enum's names.
    pub fn choice<T: serde::de::DeserializeOwned>(&self, name: &str) -> Result<T, Refusal> {
        let unknown = |_| Refusal::invalid(name, phrase!("form-no-such-choice", text = excerpt(self.text(name))));
        serde_json::from_value(self.text(name).into()).map_err(unknown)
    }

    pub fn player(&self, prefix: &str) -> Result<Newcomer, Refusal> {
        Newcomer::parse(prefix, ["name", "email", "language"].map(|field| self.get(&format!("{prefix}{field}"))))
    }

    /// The choice about a reply's first line, if it differs from what the form was shown with.
    pub fn reply_first_line(&self) -> Option<bool> {
        let shown = self.get("first-line-shown")? == "on";
        Some(self.has("first_line")).filter(|&chosen| chosen != shown)
    }

    /// The zone that a script has added to the form. An unknown one is no reason to refuse a move.
    pub fn time_zone(&self) -> Option<Zone> {
        Zone::parse(self.text("time_zone")).ok()?
    }

    /// The field `back`, if it is a path of this site. So a form cannot send anybody elsewhere.
    pub fn way_back(&self, root: &str) -> Option<&str> {
        self.get("back").filter(|path| {
            let is_plain = path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
            is_plain && path.starts_with(root) && path.starts_with('/') && !path.starts_with("//")
        })
    }

    pub fn fields(&self) -> &[(String, String)] {
        self.fields.as_deref().unwrap_or_default()
    }

    pub fn encoded(&self) -> String {
        url::form_urlencoded::Serializer::new(String::new()).extend_pairs(self.fields()).finish()
    }

    /// Makes a double click harmless. The fields are part of the key, so that going back and changing the form
    /// is a new request.
    pub fn idempotency_key(&self, route: &str, link: Option<Grant>) -> Result<Option<IdempotencyKey>, Refusal> {
        let fields = self.encoded();
        self.get("key")
            .map(|key| IdempotencyKey::new(key.as_bytes(), &format!("form {route} {fields}"), link, &[]))
            .transpose()
    }

    /// Returns a random value for a form's hidden `key` field.
    pub fn new_key(&self) -> String {
        Uuid::new_v4().simple().to_string()
    }
}
