use std::collections::BTreeMap;

use super::{Answer, Server};

/// A browser that runs no script.
pub struct Browser<'a> {
    server: &'a Server,
    cookies: BTreeMap<String, String>,
    /// The path of the page that it shows.
    pub at: String,
}

impl<'a> Browser<'a> {
    pub fn new(server: &'a Server) -> Self {
        Self { server, cookies: BTreeMap::new(), at: String::new() }
    }

    /// Follows redirects.
    pub fn send(&mut self, path: &str, form: &str, site: &str) -> Answer {
        let cookies: String = self.cookies.iter().map(|(name, value)| format!("{name}={value}; ")).collect();
        let method = if form.is_empty() { "GET" } else { "POST" };
        let answer =
            self.server.request(method, path, &[("Cookie", &cookies), ("Sec-Fetch-Site", site)], form.as_bytes());
        for line in answer.headers.get_all("set-cookie") {
            let (name, value) = line.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.into(), value.into());
        }
        self.at = path.into();
        if answer.status == 303 { self.send(answer.header("location"), "", site) } else { answer }
    }

    pub fn get(&mut self, path: &str) -> String {
        self.send(path, "", "none").text()
    }

    pub fn post(&mut self, path: &str, form: &str) -> String {
        let answer = self.send(path, form, "same-origin");
        assert_eq!(answer.status, 200, "{}", answer.text());
        answer.text()
    }

    /// The token of the person whom it remembers.
    pub fn person(&self) -> Option<String> {
        self.cookies.get("penpawn-player").filter(|token| !token.is_empty()).cloned()
    }

    /// Opens the link that an address was mailed, and there the home of the person with this button.
    pub fn enter(&mut self, token: &str, button: &str) -> String {
        let path = format!("/my-games/{token}");
        let page = self.get(&path);
        let id = page.split_once(&format!("\">{button}")).unwrap().0.rsplit('"').next().unwrap();
        self.post(&path, &format!("person={id}"))
    }

    pub fn games(&mut self) -> usize {
        self.get("/my-games").matches("/board.svg?").count()
    }
}
