//! Playing in a terminal. A `GameHost` holds the game, on a server or in this process. It takes orders and sends news,
//! which a front end shows as a full screen or as plain lines.

mod board;

mod commands;
mod cursor;
mod lines;
mod local;
mod remote;
mod saving;
mod screen;
mod session;
mod state;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

pub use local::Local;
use ratatui::crossterm::event::Event;
pub use remote::Remote;
use session::Session;
use state::State;

use crate::domain::game::Consent;
use crate::rules::Side;
use crate::text::{Language, is_unprintable};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Order {
    Move(String),
    Draw(Consent),
    ClaimDraw,
    ClaimTime,
    Takeback(Consent),
    Rematch(Consent),
    Resign,
    Abort,
    Say(String),
    Join(String),
}

/// An order, with the side that gives it and the revision that the player was looking at.
struct Request {
    order: Order,
    side: Option<Side>,
    revision: u32,
}

enum News {
    Game(Box<State>),
    /// The latest order has been carried out, or refused for this reason. The resulting `Game` has already been sent.
    Done(Result<(), String>),
    /// A line to keep, such as a new link.
    Keep(String),
    Connected(bool),
    /// The game's host is gone for good.
    Closed(String),
    Input(Event),
    Line(String),
    EndOfInput,
    Stop,
}

pub enum GameHost {
    Local(Box<Local>),
    Remote(Remote),
}

/// Plays until the player leaves.
pub fn play(host: GameHost, language: Language) -> Result<(), String> {
    let (news, heard) = channel();
    let (orders, taken) = channel();
    let state = match &host {
        GameHost::Local(local) => local.state()?,
        GameHost::Remote(remote) => remote.state().map_err(|fault| inert(&fault.words))?,
    };
    let sender = news.clone();
    thread::spawn(move || match host {
        GameHost::Local(local) => local.run(&taken, &sender),
        GameHost::Remote(remote) => remote.run(&taken, &sender),
    });
    let mut session = Session::new(state, orders, language);
    let played = front(&mut session, news, &heard).map_err(|error| format!("the terminal failed: {error}"));
    let told = io::stdout().write_all(session.farewell().as_bytes()).and_then(|()| io::stdout().flush());
    // If the farewell cannot be printed, the window was closed or the connection has dropped, so the
    // game goes to a file.
    if let Some(pgn) = session.unsaved().filter(|_| told.is_err_and(|error| error.kind() != io::ErrorKind::BrokenPipe))
    {
        let name = jiff::Timestamp::now().strftime("penpawn-%Y%m%d-%H%M%S.pgn").to_string();
        let _ = saving::create(name.as_ref(), pgn);
    }
    played.and(session.closed.map_or(Ok(()), Err))
}

fn front(session: &mut Session, news: Sender<News>, heard: &Receiver<News>) -> io::Result<()> {
    stop_on_signals(news.clone())?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
        screen::run(session, news, heard)
    } else {
        lines::run(session, news, heard)
    }
}

/// Turns signals into `News::Stop`, so that the terminal is restored and an unsaved game is not lost.
#[cfg(unix)]
fn stop_on_signals(news: Sender<News>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().try_for_each(|_| news.send(News::Stop).map_err(drop)));
    Ok(())
}

#[cfg(not(unix))]
fn stop_on_signals(_: Sender<News>) -> io::Result<()> {
    Ok(())
}

/// Returns text from elsewhere on one line, and without any character that could control a terminal.
pub fn inert(text: &str) -> String {
    let shown = |c: char| match c {
        '\n' | '\r' | '\t' => ' ',
        _ if is_unprintable(c) => '\u{fffd}',
        _ => c,
    };
    text.chars().map(shown).collect()
}
