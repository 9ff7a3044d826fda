//! What both fronts share: the latest state, and carrying out commands.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::sync::mpsc::Sender;

use super::commands::{self, Command};
use super::{News, Order, Request, State, inert};
use crate::rules::Side;
use crate::text::{Language, Phrase, phrase};

pub struct Session {
    pub state: State,
    pub language: Language,
    /// The side at the bottom.
    pub near: Side,
    /// What the player has not been told yet.
    pub replies: Vec<String>,
    /// Lines that must outlast the screen.
    pub notes: Vec<String>,
    pub is_connected: bool,
    /// An order is on its way.
    pub is_busy: bool,
    pub has_quit: bool,
    pub closed: Option<String>,
    /// Whether what cannot be undone must be typed twice.
    pub asks_twice: bool,
    orders: Sender<Request>,
    asked: Option<String>,
    /// The file that `save` may write again, and the PGN that is known to be safe.
    file: Option<String>,
    saved: Option<String>,
}

impl Session {
    pub fn new(state: State, orders: Sender<Request>, language: Language) -> Self {
        Self {
            near: state.own.first().copied().unwrap_or(Side::White),
            saved: state.pgn.clone(),
            state,
            language,
            replies: Vec::new(),
            notes: Vec::new(),
            is_connected: true,
            is_busy: false,
            has_quit: false,
            closed: None,
            asks_twice: false,
            orders,
            asked: None,
            file: None,
        }
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Game(state) => {
                if self.state.own.is_empty() {
                    self.near = state.own.first().copied().unwrap_or(self.near);
                }
                self.state = *state;
            }
            News::Done(result) => {
                self.is_busy = false;
                self.replies.extend(result.err().as_deref().map(inert));
            }
            News::Note(note) => {
                self.replies.push(inert(&note));
                self.notes.push(inert(&note));
            }
            News::Connected(is_connected) => self.is_connected = is_connected,
            News::Closed(why) => (self.closed, self.has_quit) = (Some(inert(&why)), true),
            News::Stop => self.has_quit = true,
            News::Input(_) | News::Line(_) | News::EndOfInput => {}
        }
    }

    pub fn reply(&mut self, phrase: &Phrase) {
        self.replies.push(inert(&self.language.say(phrase)));
    }

    pub fn obey(&mut self, line: &str) {
        let is_repeated = self.asked.take().as_deref() == Some(line.trim());
        match commands::read(line, &self.state) {
            Err(why) => self.reply(&why),
            Ok(Command::Order(Order::Resign | Order::Abort, _)) if self.asks_twice && !is_repeated => {
                self.ask_again(line, &phrase!("terminal-sure"));
            }
            Ok(Command::Order(order, side)) => self.send(order, side),
            Ok(Command::Save(file)) => self.save(line, file, is_repeated),
            Ok(Command::Flip) => self.near = !self.near,
            Ok(Command::Board) => {}
            Ok(Command::Moves) => {
                let legal = if self.state.is_over() { Vec::new() } else { self.state.history.position().legal_moves() };
                let plies = self.state.history.as_plies(legal);
                let mut moves: Vec<_> = plies.map(|ply| self.state.notation(&ply, &self.language)).collect();
                moves.sort_unstable();
                self.replies.push(moves.join(" "));
            }
            Ok(Command::Help) => {
                self.reply(&phrase!("terminal-help", hint = phrase!(self.state.history.about().move_hint)))
            }
            Ok(Command::Quit) => self.has_quit = true,
        }
    }

    pub fn send(&mut self, order: Order, side: Option<Side>) {
        self.is_busy = self.orders.send(Request { order, side, revision: self.state.game.revision }).is_ok();
    }

    fn ask_again(&mut self, line: &str, question: &Phrase) {
        self.asked = Some(line.trim().to_owned());
        self.reply(question);
    }

    fn save(&mut self, line: &str, file: String, is_repeated: bool) {
        let Some(pgn) = self.state.pgn.clone() else { return self.reply(&phrase!("terminal-saved-on-server")) };
        let file = Some(file).filter(|file| !file.is_empty()).or(self.file.clone()).unwrap_or("game.pgn".into());
        let opened = if is_repeated || self.file.as_ref() == Some(&file) {
            File::create(&file)
        } else {
            File::create_new(&file)
        };
        match opened.and_then(|mut opened| opened.write_all(pgn.as_bytes()).and_then(|()| opened.sync_all())) {
            Ok(()) => {
                self.reply(&phrase!("terminal-saved", file = file.as_str()));
                (self.file, self.saved) = (Some(file), Some(pgn));
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.ask_again(line, &phrase!("terminal-file-exists", file = file));
            }
            Err(error) => self.reply(&phrase!("terminal-not-saved", file = file, cause = error.to_string())),
        }
    }

    /// What would otherwise be gone with the process: new links, and a game that was not saved.
    pub fn farewell(&self) -> String {
        let unsaved = self.state.pgn.as_ref().filter(|_| self.state.pgn != self.saved);
        let unsaved = unsaved.map(|pgn| format!("{}\n\n{pgn}", self.language.word("terminal-unsaved")));
        self.notes.iter().map(|note| format!("{note}\n")).chain(unsaved).collect()
    }
}
