//! Reading the value of one setting. An error says what would be right, and quotes no secret.

use std::net::{SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;

use jiff::{SignedDuration, Span, SpanRelativeTo};
use lettre::message::Mailbox;
use url::Url;

use crate::access::links::ReplyAddress;
use crate::access::token::REPLY_TOKEN_LENGTH;
use crate::app::Key;
use crate::app::people::forgetting::ForgetAfter;
use crate::domain::address::Address;

pub fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let names = || choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    found.map(|(_, value)| *value).ok_or_else(|| format!("{text:?} is not one of: {}", names()))
}

pub fn listen(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| format!("{text:?} is not an address and a port, such as 127.0.0.1:8080 or 0.0.0.0:8080"))
}

pub fn public_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("it must start with https:// or http:// and a host, such as https://chess.example.org")?;
    if url.query().or(url.fragment()).or(url.password()).is_some() || !url.username().is_empty() {
        return Err("it can have a path, but no user, query or fragment".into());
    }
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/-._~".contains(c);
    if !url.path().chars().all(is_plain) || url.path().trim_end_matches('/').contains("//") {
        return Err("its path can hold only letters, digits, - . _ ~ and single slashes".into());
    }
    Ok(url)
}

pub fn token_url(text: &str) -> Result<Url, String> {
    let is_loopback = |url: &Url| matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let url = Url::parse(text).ok().filter(|url| url.scheme() == "https" || url.scheme() == "http" && is_loopback(url));
    url.ok_or("it must start with https://, since the refresh token is sent there".into())
}

pub fn creation_key(text: &str) -> Result<Key, String> {
    let is_fit = text.len() >= 8 && text.chars().all(|c| c == ' ' || c.is_ascii_graphic());
    is_fit
        .then(|| Key::new(text))
        .ok_or("it needs 8 characters or more, all ASCII, so that any client can send it".into())
}

pub fn sender(text: &str, site_name: &str) -> Result<Mailbox, String> {
    let mailbox = text
        .parse::<Mailbox>()
        .ok()
        .filter(|mailbox| mailbox.email.to_string().is_ascii() && !text.contains(char::is_control));
    let mailbox = mailbox.ok_or("write one ASCII address, as chess@example.org or as Name <chess@example.org>")?;
    Ok(Mailbox::new(mailbox.name.or(Some(site_name.into())), mailbox.email))
}

pub fn site_name(text: &str) -> Result<String, String> {
    let is_fit = text.chars().count() <= 40 && !text.contains(char::is_control);
    is_fit.then(|| text.into()).ok_or("it must be one line of up to 40 characters".into())
}

pub fn contact(text: &str) -> Result<Url, String> {
    let page = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let address = || Address::parse(text.trim_start_matches("mailto:")).ok().flatten();
    let contact = page.or_else(|| Url::parse(&format!("mailto:{}", address()?.as_str())).ok());
    contact.ok_or("write a mail address, or a web page that starts with https://".into())
}

fn length_of_time(text: &str, seconds: RangeInclusive<i64>) -> Option<SignedDuration> {
    let length = text.parse::<Span>().and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()));
    length.ok().filter(|length| seconds.contains(&length.as_secs()))
}

pub fn interval(text: &str) -> Result<SignedDuration, String> {
    length_of_time(text, 1..=366 * 86_400)
        .ok_or_else(|| format!("{text:?} is not a length of time from 1s to 366d, such as 30m, 24h or 7d"))
}

/// Reads how long a thing may go unused. Minutes are refused, since "12m" may have been meant as months.
pub fn idle_time(text: &str) -> Result<ForgetAfter, String> {
    let length = length_of_time(text, 1..=36_500 * 86_400).filter(|_| !text.contains(['m', 'M']));
    length.map(ForgetAfter).ok_or_else(|| format!("{text:?} is not a number of days up to 36500, such as 365d"))
}

pub fn switch(text: &str) -> Result<bool, String> {
    one_of(text, &[("on", true), ("off", false)])
}

pub fn reply_address(text: &str, takes_tags: bool) -> Result<ReplyAddress, String> {
    const ROOM: usize = 64 - 1 - REPLY_TOKEN_LENGTH;
    let mailbox =
        Address::parse(text).ok().flatten().ok_or("write one address with no name, such as play@example.org")?;
    let name = mailbox.as_str().split('@').next().unwrap_or_default();
    if takes_tags && (name.len() > ROOM || name.contains('+')) {
        return Err(format!(
            "before the @ it can have {ROOM} characters and no +, so that a token fits. Or set PENPAWN_REPLY_TAGS=off"
        ));
    }
    Ok(ReplyAddress { mailbox, takes_tags })
}
