//! Reading and setting the site's cookies.

use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};

use crate::app::App;

/// Keeps one person's link. Only a form of this site sets it: if a link could, its sender would get every game that the
/// browser then starts.
pub const KEPT: &str = "penpawn-player";
/// Tells the next page that somebody has just left, so that its script ends their push messages.
pub const FORGOTTEN: &str = "penpawn-forgotten";
/// Says that somebody else has used the browser since, so that "My games" does not open the remembered home unasked.
pub const GUEST: &str = "penpawn-guest";
pub const PREFERENCES: &str = "penpawn";

pub enum Life {
    Lasting,
    Moment,
    Over,
}

pub fn cookie<'a>(request: &'a HttpRequest, name: &str) -> Option<&'a str> {
    let lines = request.headers().get_all(header::COOKIE);
    let mut cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    str::from_utf8(cookies.find_map(|cookie| cookie.trim_ascii().strip_prefix(name.as_bytes())?.strip_prefix(b"="))?)
        .ok()
}

pub fn set_cookie(app: &App, mut response: HttpResponse, name: &str, value: &str, life: Life) -> HttpResponse {
    let path = Some(app.links.prefix()).filter(|root| !root.is_empty()).unwrap_or("/");
    // 400 days is the most that browsers grant.
    let age = match life {
        Life::Lasting => "; Max-Age=34560000",
        Life::Moment => "; Max-Age=10",
        Life::Over => "; Max-Age=0",
    };
    let secure = if app.links.base().starts_with("https:") { "; Secure" } else { "" };
    if let Ok(line) = HeaderValue::try_from(format!("{name}={value}; Path={path}{age}; SameSite=Lax; HttpOnly{secure}"))
    {
        response.headers_mut().append(header::SET_COOKIE, line);
    }
    response
}
