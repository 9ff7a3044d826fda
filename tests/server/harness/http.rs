use std::sync::LazyLock;

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

static OPENAPI: LazyLock<Value> =
    LazyLock::new(|| yaml_serde::from_str(include_str!("../../../openapi.yaml")).unwrap());

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

pub fn send(method: &str, url: &str, headers: &[(&str, &str)], body: &[u8]) -> Result<Answer, ureq::Error> {
    let agent =
        ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None).build().new_agent();
    let request = headers
        .iter()
        .fold(Request::builder().method(method).uri(url), |request, &(name, value)| request.header(name, value));
    let (head, mut body) =
        if body.is_empty() { agent.run(request.body(())?) } else { agent.run(request.body(body)?) }?.into_parts();
    let answer = Answer { status: head.status.as_u16(), headers: head.headers, body: body.read_to_vec()? };
    answer.check_documented(method, url);
    Ok(answer)
}

impl Answer {
    /// Every test doubles as a check that openapi.yaml lists each status and error code that really comes.
    fn check_documented(&self, method: &str, url: &str) {
        let Some((_, path)) = url.split('?').next().unwrap().split_once("/api/v1") else { return };
        let mut steps: Vec<_> = path.split('/').collect();
        if let ["", "games" | "my-games" | "players" | "challenges" | "tournaments" | "clubs", token, ..] =
            &mut steps[..]
        {
            *token = "{token}";
        }
        if let [_, _, _, list, id] = &mut steps[..]
            && !["seat", "messages"].contains(list)
        {
            *id = "{id}";
        }
        let operation = &OPENAPI["paths"][steps.join("/")][method.to_lowercase()];
        if operation.is_object() {
            let response = &operation["responses"][self.status.to_string()];
            assert!(response.is_object(), "{method} {path} gave an undocumented {}: {}", self.status, self.text());
            if self.status >= 400 {
                let response = OPENAPI.pointer(&response["$ref"].as_str().unwrap()[1..]).unwrap();
                let code = self.json()["code"].as_str().unwrap().to_owned();
                assert!(
                    response["content"]["application/problem+json"]["examples"][&code].is_object(),
                    "{code} is undocumented"
                );
            }
        }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(matches!(self.status, 200 | 201), "{}: {}", self.status, self.text());
        self.json()
    }

    #[track_caller]
    pub fn token(&self) -> String {
        self.ok()["token"].as_str().unwrap().into()
    }

    /// Gives the problem's `detail`.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        assert_eq!((self.status, self.json()["code"].as_str()), (status, Some(code)), "{}", self.text());
        assert_eq!(self.header("content-type"), "application/problem+json");
        self.json()["detail"].as_str().unwrap().to_owned()
    }
}
