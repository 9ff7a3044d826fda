//! E-mail addresses, checked once on the way in.

use std::fmt;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::text::{Phrase, excerpt, is_unprintable, phrase};

/// An e-mail address that is safe in a header and in an SMTP command.
#[derive(Clone, PartialEq, Eq)]
pub struct Address(Arc<str>);

/// A hash that identifies an inbox, however its address is spelt, without showing the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InboxId(pub [u8; 16]);

/// A hash that identifies an address, ignoring case. The plus-tag counts, since some providers give different tags to
/// different people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AddressId(pub [u8; 16]);

fn hash(address: &str) -> [u8; 16] {
    let digest = Sha256::digest(address.to_ascii_lowercase());
    std::array::from_fn(|index| digest[index])
}

/// The unquoted form of the part before the @ (RFC 5322, 3.2.3).
fn is_dot_atom(text: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "!#$%&'*+-/=?^_`{|}~".contains(c);
    text.split('.').all(|atom| !atom.is_empty() && atom.chars().all(is_allowed))
}

/// One part of a host name (RFC 1123, 2.1).
fn is_label(label: &str) -> bool {
    let has_outer_hyphen = label.starts_with('-') || label.ends_with('-');
    (1..=63).contains(&label.len()) && !has_outer_hyphen && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

impl Address {
    /// The length of the longest address that fits an SMTP path (RFC 5321).
    const MAX_BYTES: usize = 254;
    const MAX_LOCAL_BYTES: usize = 64;

    /// Blank text is no address. Quoted local parts and IP addresses, which no inbox needs, are refused.
    pub fn parse(text: &str) -> Result<Option<Self>, Phrase> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(None);
        }
        let refused = || phrase!("email-unreadable", text = excerpt(text));
        let (local, domain) = text.rsplit_once('@').ok_or_else(refused)?;
        if !local.is_ascii() {
            return Err(phrase!("email-not-ascii"));
        }
        // The host parser drops tabs and line breaks and decodes escapes, which would change the address.
        let is_plain = !domain.contains(|c: char| c == '%' || c.is_whitespace() || is_unprintable(c));
        let Some(url::Host::Domain(domain)) = url::Host::parse(domain).ok().filter(|_| is_plain) else {
            return Err(refused());
        };
        let is_public = domain.split('.').all(is_label) && (domain.contains('.') || domain == "localhost");
        let address = format!("{local}@{domain}");
        let is_valid = local.len() <= Self::MAX_LOCAL_BYTES && is_dot_atom(local) && address.len() <= Self::MAX_BYTES;
        if is_public && is_valid { Ok(Some(Self(address.into()))) } else { Err(refused()) }
    }

    /// An address from the database, which was checked by the rules of its day.
    pub fn stored(text: String) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn inbox(&self) -> InboxId {
        let (local, domain) = self.0.rsplit_once('@').unwrap_or_default();
        let untagged = local.split('+').next().unwrap_or_default();
        InboxId(hash(&format!("{untagged}@{domain}")))
    }

    /// Whether the two are the same in all but case.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }

    pub fn id(&self) -> AddressId {
        AddressId(hash(&self.0))
    }
}

/// Keeps addresses out of logs, whatever holds one.
impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Address(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        Address::parse(text).unwrap().unwrap()
    }

    #[test]
    fn an_address_keeps_its_local_part_and_gets_a_plain_domain() {
        assert_eq!(address(" O'Neil+chess@Example.ORG ").as_str(), "O'Neil+chess@example.org");
        assert_eq!(address("bo@bücher.example").as_str(), "bo@xn--bcher-kva.example");
    }

    #[test]
    fn what_is_not_one_plain_address_is_refused() {
        for text in [
            "bo",
            "bo@",
            "@example.org",
            "bo@example",
            "bo@example..org",
            "bo@example.org.",
            "bo@example,org",
            "b o@example.org",
            "Bo <bo@example.org>",
            "bo@example.org, cy@example.org",
            "bo@example.org\r\nBcc: cy@example.org",
            "bo@exam\nple.org",
            "bo@ex%61mple.org",
            "\"b o\"@example.org",
            "bo@[127.0.0.1]",
            "bo@127.0.0.1",
            "bö@example.org",
        ] {
            assert!(Address::parse(text).is_err(), "{text:?}");
        }
    }

    #[test]
    fn case_and_tags_do_not_make_another_inbox() {
        assert_eq!(address("Bo+one@example.org").inbox(), address("bo@EXAMPLE.org").inbox());
        assert_ne!(address("bo@example.org").inbox(), address("cy@example.org").inbox());
    }
}
