//! Playing with no terminal: a command on each line, and plain boards.

use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::mpsc::{Receiver, Sender, sync_channel};
use std::thread;

use jiff::Timestamp;

use super::commands::{self, Command};
use super::{News, Order, Session};
use crate::picture::Scene;
use crate::text::phrase;

pub fn run(session: &mut Session, news: Sender<News>, heard: &Receiver<News>) -> io::Result<()> {
    // Input is read one line at a time, so that endless input cannot pile up.
    let (want_line, wanted) = sync_channel::<()>(1);
    thread::spawn(move || {
        for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned();
            if news.send(News::Line(line)).is_err() || wanted.recv().is_err() {
                return;
            }
        }
        let _ = news.send(News::EndOfInput);
    });
    let mut printer = Printer::default();
    let mut line = None::<String>;
    let mut has_ended = false;
    let mut is_moving = false;
    loop {
        // A script cannot see that a move was refused, so its next move would be played a turn early. A game on a
        // server ends the session here, since that move could not be taken back.
        if !session.is_busy && std::mem::take(&mut is_moving) && session.was_refused && !io::stdin().is_terminal() {
            session.closed = Some(session.language.word("terminal-move-refused"));
            session.has_quit |= session.state.pgn.is_none();
        }
        if let Err(error) = printer.print(session) {
            return if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) };
        }
        if session.has_quit || (has_ended && !session.is_busy && !session.state.awaits_computer()) {
            return Ok(());
        }
        if let Some(line) = line.take_if(|line| is_ready_for(session, line)) {
            if commands::read(&line, &session.state) == Ok(Command::Board) && !line.trim().is_empty() {
                printer.board = None;
            }
            is_moving = is_move(session, &line);
            session.obey(&line);
            let _ = want_line.send(());
            continue;
        }
        match heard.recv().unwrap_or(News::Stop) {
            News::Line(typed) => line = Some(typed),
            News::EndOfInput => has_ended = true,
            news => session.hear(news),
        }
    }
}

fn is_move(session: &Session, line: &str) -> bool {
    matches!(commands::read(line, &session.state), Ok(Command::Order(Order::Move(_), Some(_))))
}

/// Whether a line can be carried out now. A move waits for its turn, so that a file of moves can be piped in.
fn is_ready_for(session: &Session, line: &str) -> bool {
    let state = &session.state;
    let is_early = (is_move(session, line) && !state.is_over() && !state.is_own_turn())
        || (!state.own.is_empty() && state.awaits_computer());
    !session.is_busy && !is_early
}

/// Prints only what has changed.
#[derive(Default)]
struct Printer {
    board: Option<String>,
    status: Vec<String>,
    messages: usize,
    is_offline: bool,
}

impl Printer {
    fn print(&mut self, session: &mut Session) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let state = &session.state;
        let language = &session.language;
        let last = state.history.plies().len().checked_sub(1).and_then(|last| state.numbered(last, language));
        let last = last.map(|played| language.say(&phrase!("status-last-move", played = played)) + "\n");
        let diagram = Scene::new(&state.history, session.near).text(false);
        let last = last.unwrap_or_default();
        if self.board.replace(format!("{diagram}{last}")) != self.board {
            let [far, near] = [!session.near, session.near].map(|side| state.player(side, language, Timestamp::now()));
            write!(out, "\n{far}\n{diagram}{near}\n{last}")?;
            self.status.clear();
        }
        let said = state.said(language);
        let status = state.status(&state.history, language);
        let drop_notice = (!session.is_connected && !self.is_offline).then(|| language.word("terminal-offline"));
        let news = said.iter().skip(self.messages).chain(status.iter().filter(|line| !self.status.contains(line)));
        for line in news.chain(&session.replies).chain(&drop_notice) {
            writeln!(out, "{line}")?;
        }
        self.messages = said.len();
        self.status = status;
        self.is_offline = !session.is_connected;
        session.replies.clear();
        session.annotations.clear();
        out.flush()
    }
}
