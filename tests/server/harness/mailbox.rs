use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use mail_parser::{Message, MessageParser};

use super::wait_for;

/// An SMTP server that keeps what it is sent, and misbehaves on request.
pub struct Mailbox {
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    mail: Vec<Mail>,
    /// By the start of the client's line.
    manners: HashMap<String, Manner>,
    heard: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Manner {
    Reply(&'static str),
    HangUp,
    Hang,
}

#[derive(Clone)]
pub struct Mail {
    pub to: String,
    pub raw: Vec<u8>,
}

impl Mailbox {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mailbox = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = mailbox.state.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = state.clone();
                std::thread::spawn(move || converse(&stream, &state));
            }
        });
        mailbox
    }

    /// Treats lines that start this way badly. The line "." ends a message, which is kept whatever follows.
    pub fn on(&self, start: &str, manner: Manner) {
        self.state.lock().unwrap().manners.insert(start.into(), manner);
    }

    pub fn mend(&self) {
        self.state.lock().unwrap().manners.clear();
    }

    pub fn times_heard(&self, start: &str) -> usize {
        self.state.lock().unwrap().heard.iter().filter(|line| line.starts_with(start)).count()
    }

    #[track_caller]
    pub fn hear(&self, start: &str, times: usize) {
        wait_for(start, || (self.times_heard(start) >= times).then_some(()));
    }

    pub fn to(&self, address: &str) -> Vec<Mail> {
        self.state.lock().unwrap().mail.iter().filter(|mail| mail.to == address).cloned().collect()
    }

    /// Waits for a mail whose plain text holds these words.
    #[track_caller]
    pub fn saying(&self, address: &str, words: &str) -> Mail {
        wait_for(&format!("mail to {address} saying {words:?}"), || {
            self.to(address).into_iter().rfind(|mail| mail.text().contains(words))
        })
    }
}

fn converse(mut stream: &TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let mut lines = BufReader::new(stream).lines();
    let (mut to, mut body) = (String::new(), None::<Vec<u8>>);
    stream.write_all(b"220 localhost\r\n")?;
    while let Some(line) = lines.next().transpose()? {
        if let Some(raw) = body.as_mut().filter(|_| line != ".") {
            write!(raw, "{}\r\n", line.strip_prefix('.').unwrap_or(&line))?;
            continue;
        }
        let manner = {
            let mut state = state.lock().unwrap();
            state.mail.extend(body.take().map(|raw| Mail { to: to.clone(), raw }));
            state.heard.push(line.clone());
            state.manners.iter().find(|(start, _)| line.starts_with(*start)).map(|(_, manner)| *manner)
        };
        let reply = match (manner, line.split([' ', ':']).next()) {
            (Some(Manner::Reply(reply)), _) => reply,
            (Some(Manner::HangUp), _) => break,
            (Some(Manner::Hang), _) => continue,
            (_, Some("EHLO")) => "250-localhost\r\n250 AUTH PLAIN",
            (_, Some("AUTH")) => "235 welcome",
            (_, Some("RCPT")) => {
                to = line.split(['<', '>']).nth(1).unwrap().to_owned();
                "250 OK"
            }
            (_, Some("DATA")) => {
                body = Some(Vec::new());
                "354 go on"
            }
            (_, Some("QUIT")) => "221 bye",
            _ => "250 OK",
        };
        stream.write_all(format!("{reply}\r\n").as_bytes())?;
    }
    Ok(())
}

impl Mail {
    pub fn parsed(&self) -> Message<'_> {
        MessageParser::default().parse(&self.raw).unwrap()
    }

    pub fn text(&self) -> String {
        self.parsed().body_text(0).unwrap().replace("\r\n", "\n")
    }

    pub fn html(&self) -> String {
        self.parsed().body_html(0).unwrap().into_owned()
    }

    pub fn header(&self, name: &str) -> String {
        let message = self.parsed();
        let found = message.headers_raw().find(|(header, _)| header.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim().to_owned()).unwrap_or_default()
    }

    fn after(&self, start: &str) -> String {
        self.text().split_once(start).unwrap().1.chars().take_while(char::is_ascii_alphanumeric).collect()
    }

    /// The token of the seat's link.
    pub fn token(&self) -> String {
        self.after("/g/")
    }

    pub fn my_games_token(&self) -> String {
        self.after("/my-games/")
    }

    pub fn club_token(&self) -> String {
        self.after("/club/")
    }

    /// The code that proves an address.
    pub fn code(&self) -> String {
        self.text().split_once("code there: ").unwrap().1.lines().next().unwrap().into()
    }

    pub fn tournament_token(&self) -> String {
        self.after("/t/")
    }

    /// The path of the link that stops mail.
    pub fn stop_path(&self) -> String {
        format!("/mail/{}", self.after("/mail/"))
    }
}
