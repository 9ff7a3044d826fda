//! Another program's engine, spoken to by UCI. Nothing that the engine does or fails to do can hang the caller.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::uci::uci_name;
use super::{SearchResult, WIN};
use crate::rules::{self, Family, History, Move, Side, Sketch, VariantInfo};
use crate::text::excerpt;

/// The time that an engine gets to start up, and to answer beyond the time that it was given to think.
const GRACE: Duration = Duration::from_secs(5);
const MAX_LINE_BYTES: u64 = 1 << 16;

#[derive(Clone, Debug)]
pub struct EngineCommand {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// Names and values for `setoption`.
    pub options: Vec<(String, String)>,
}

pub struct OutsideEngine {
    process: Child,
    commands: Sender<String>,
    lines: Receiver<String>,
    pub name: String,
    /// Each option's name, in lower case, with the words that describe it.
    options: HashMap<String, Vec<String>>,
    /// For each variant that was tried: what the engine adds to our rank numbers, or `None` if it does not play it.
    rank_shifts: HashMap<&'static str, Option<i32>>,
}

impl Drop for OutsideEngine {
    fn drop(&mut self) {
        // The process may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl OutsideEngine {
    pub fn start(command: &EngineCommand) -> Result<Self, String> {
        let mut process = Command::new(&command.program)
            .args(&command.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|error| format!("cannot start {}: {error}", command.program.display()))?;
        let ((commands, to_write), (read, lines)) = (mpsc::channel::<String>(), mpsc::sync_channel(256));
        let pipes = process.stdin.take().zip(process.stdout.take());
        let name = command.program.display().to_string();
        let mut engine = Self { process, commands, lines, name, options: HashMap::new(), rank_shifts: HashMap::new() };
        let (mut input, output) = pipes.ok_or("the engine has no pipes")?;
        // Both threads end with the process.
        let write = move || to_write.iter().try_for_each(|line| writeln!(input, "{line}")).ok();
        let listen = move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
                read.send(String::from_utf8_lossy(&line).trim().to_owned()).ok()?;
            }
        };
        std::thread::Builder::new()
            .spawn::<_, Option<()>>(write)
            .and(std::thread::Builder::new().spawn::<_, Option<()>>(listen))
            .map_err(|error| error.to_string())?;
        engine.shake_hands(&command.options)?;
        Ok(engine)
    }

    fn send(&self, line: impl Into<String>) {
        // An error is ignored here. If the engine has ended, waiting for its answer reports that.
        let _ = self.commands.send(line.into());
    }

    /// Passes each line to `hear` until one starts with `word`, and gives the rest of that one.
    fn wait_for(&self, word: &str, time: Duration, mut hear: impl FnMut(&str)) -> Result<String, String> {
        let deadline = Instant::now() + time + GRACE;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lines.recv_timeout(left) {
                Ok(line) if line.split(' ').next() == Some(word) => return Ok(line[word.len()..].trim().into()),
                Ok(line) => hear(&line),
                Err(mpsc::RecvTimeoutError::Timeout) => break,
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    return Err(format!("{} ended before it said {word}", self.name));
                }
            }
        }
        Err(format!("{} did not say {word} in time", self.name))
    }

    fn shake_hands(&mut self, chosen: &[(String, String)]) -> Result<(), String> {
        let (mut name, mut options) = (None, HashMap::new());
        self.send("uci");
        self.wait_for("uciok", Duration::ZERO, |line| {
            name = line.strip_prefix("id name ").map(excerpt).or(name.take());
            if let Some((name, rest)) = line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type ")) {
                options.insert(name.to_lowercase(), rest.split(' ').map(String::from).collect());
            }
        })
        .map_err(|why| format!("{why}. Is it a UCI engine?"))?;
        (self.name, self.options) = (name.unwrap_or(self.name.clone()), options);
        for (name, value) in chosen {
            if !self.options.contains_key(&name.to_lowercase()) {
                return Err(format!("{} has no option {name:?}", self.name));
            }
            self.send(format!("setoption name {name} value {value}"));
        }
        Ok(())
    }

    /// Sets the engine up for a variant. Returns false if its options show that it does not have the variant.
    fn choose(&self, info: &VariantInfo) -> Result<bool, String> {
        let is_chess960 = info.id == "chess960";
        let name = if is_chess960 { "chess".into() } else { uci_name(info.id) };
        match self.options.get("uci_variant") {
            Some(known) if known.contains(&name) => self.send(format!("setoption name UCI_Variant value {name}")),
            None if name == info.family.main_variant().id => {}
            _ => return Ok(false),
        }
        if self.options.contains_key("uci_chess960") {
            self.send(format!("setoption name UCI_Chess960 value {is_chess960}"));
        } else if is_chess960 {
            return Ok(false);
        }
        self.send("ucinewgame\nisready");
        self.wait_for("readyok", Duration::ZERO, |_| {}).map(|_| true)
    }

    /// Returns what the engine adds to our rank numbers, or `None` if it does not play the variant. UCI cannot say
    /// which game an engine plays, or how it numbers Xiangqi's ranks, but the engine's first move shows both.
    fn find_rank_shift(&self, info: &VariantInfo) -> Result<Option<i32>, String> {
        self.send("position startpos\ngo depth 2");
        let first = self.wait_for("bestmove", Duration::ZERO, |_| {})?;
        let is_legal = |id, shift: i32| {
            let start =
                rules::variant(Some(id)).and_then(|variant| History::new(variant, None, variant.info().options(None)?));
            start.is_ok_and(|start| legal_move(&start, &first, shift).is_some())
        };
        // A first move of chess can also be one of Xiangqi.
        if info.family != Family::Western && !self.options.contains_key("uci_variant") && is_legal("chess", 0) {
            return Ok(None);
        }
        let id = if info.id == "chess960" { "chess" } else { info.id };
        Ok([0, 1].into_iter().find(|&shift| is_legal(id, shift)))
    }

    /// Asks the engine for a move. Returns `None` if it does not play the variant. After an error, start a new engine.
    pub fn think(&mut self, history: &History, time: Duration) -> Result<Option<SearchResult>, String> {
        let info = history.info();
        if !self.choose(info)? {
            return Ok(None);
        }
        let shift = match self.rank_shifts.get(info.id) {
            Some(&shift) => shift,
            None => self.find_rank_shift(info)?,
        };
        self.rank_shifts.insert(info.id, shift);
        let Some(shift) = shift else { return Ok(None) };
        let moves: String =
            history.plies().iter().map(|ply| format!(" {}", move_text(info, ply.played, shift))).collect();
        self.send(format!("position fen {} moves{moves}\ngo movetime {}", start_fen(history), time.as_millis().max(1)));
        let mut score = 0;
        let answer = self.wait_for("bestmove", time, |line| score = score_in(line).unwrap_or(score))?;
        let illegal = || format!("{} gave a move that is not legal: {}", self.name, excerpt(&answer));
        let best = legal_move(history, &answer, shift).ok_or_else(illegal)?;
        Ok(Some(SearchResult { best: Some(best), score, ..SearchResult::default() }))
    }
}

/// The score of an `info` line about the best move, on our own engine's scale.
fn score_in(line: &str) -> Option<i32> {
    let after = |name| line.split(' ').skip_while(move |&word| word != name).skip(1);
    let mut words = after("score");
    let (unit, number) = (words.next()?, words.next()?.parse::<i32>().ok()?.clamp(-10_000, 10_000));
    let score =
        if unit == "mate" { (WIN - 2 * number.abs().min(100)) * if number > 0 { 1 } else { -1 } } else { number };
    after("multipv").next().is_none_or(|rank| rank == "1").then_some(score)
}

/// Returns the legal move that an engine's answer names. `answer` is what follows `bestmove`.
fn legal_move(history: &History, answer: &str, shift: i32) -> Option<Move> {
    let text = answer.split(' ').next()?;
    history.position().legal_moves().into_iter().find(|&legal| move_text(history.info(), legal, shift) == text)
}

/// Writes a move for UCI, where every board's squares are named as in chess, from White's left-hand corner.
fn move_text(info: &VariantInfo, played: Move, shift: i32) -> String {
    let layout = info.layout;
    let name = |square| {
        let (column, row) = layout.column_and_row(Side::White, square).unwrap_or_default();
        format!("{}{}", char::from(b'a' + column), i32::from(layout.first_rank + layout.ranks - 1 - row) + shift)
    };
    match played {
        Move::Normal { from, to, promotion } => name(from) + &name(to) + &String::from_iter(promotion),
        Move::Drop { letter, to } => format!("{letter}@{}", name(to)),
    }
}

fn start_fen(history: &History) -> String {
    match history.info().family {
        Family::Western | Family::Xiangqi => history.start_fen().into(),
        // Fairy-Stockfish writes shogi as it does crazyhouse.
        Family::Shogi => Sketch::of(history.info(), history.start()).chess_fen(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_read_from_the_best_line_only() {
        assert_eq!(score_in("info depth 9 multipv 1 score cp -35 lowerbound pv e2e4"), Some(-35));
        assert_eq!(score_in("info depth 9 score mate -2 pv e2e4"), Some(4 - WIN));
        assert_eq!([score_in("info multipv 2 score cp 5"), score_in("info string hello")], [None; 2]);
    }

    #[test]
    fn moves_are_named_as_in_chess() {
        let text =
            |id, uci, shift| move_text(rules::variant(Some(id)).unwrap().info(), Move::from_uci(uci).unwrap(), shift);
        assert_eq!(text("xiangqi", "h9g7", 1), "h10g8");
        assert_eq!(text("chess", "e7e8q", 0), "e7e8q");
        assert_eq!([text("shogi", "8h2b+", 0), text("minishogi", "P*1b", 0)], ["b2h8+", "P@e4"]);
    }
}
