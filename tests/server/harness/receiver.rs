use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::wait_for;

/// Takes webhooks on loopback.
pub struct Receiver {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    calls: Vec<Call>,
    /// By path: what follows `HTTP/1.1 `, or nothing for no answer at all. The default is 204.
    answers: HashMap<String, String>,
    unanswered: Vec<TcpStream>,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub path: String,
    pub headers: HashMap<String, String>,
    pub body: String,
}

impl Call {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

fn read_call(stream: &TcpStream) -> Option<Call> {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let headers: HashMap<_, _> = head
        .iter()
        .filter_map(|line| line.split_once(": "))
        .map(|(name, value)| (name.to_lowercase(), value.to_owned()))
        .collect();
    let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).ok()?;
    Some(Call { path: head.first()?.split(' ').nth(1)?.into(), headers, body: String::from_utf8_lossy(&body).into() })
}

impl Receiver {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let receiver = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = receiver.state.clone();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let Some(call) = read_call(&stream) else { continue };
                let mut state = state.lock().unwrap();
                match state.answers.get(&call.path).map_or("204 No Content", String::as_str) {
                    "" => state.unanswered.push(stream),
                    answer => {
                        drop(write!(stream, "HTTP/1.1 {answer}\r\nConnection: close\r\n\r\nan answer's own words"))
                    }
                }
                state.calls.push(call);
            }
        });
        receiver
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn answer(&self, path: &str, answer: &str) {
        self.state.lock().unwrap().answers.insert(path.into(), answer.into());
    }

    pub fn calls(&self, path: &str) -> Vec<Call> {
        self.state.lock().unwrap().calls.iter().filter(|call| call.path == path).cloned().collect()
    }

    /// Waits for a call with this text in its body.
    #[track_caller]
    pub fn saying(&self, path: &str, text: &str) -> Call {
        wait_for(text, || self.calls(path).into_iter().find(|call| call.body.contains(text)))
    }
}
