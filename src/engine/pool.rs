//! The outside engines that the operator has named. Their processes are kept between searches, and one that fails is
//! thrown away. Whoever asks then uses our own engine, so that no game depends on another program.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::SearchResult;
use super::outside::{EngineCommand, OutsideEngine};
use crate::rules::{self, History};

/// The most idle processes that are kept. Each search under way has one more, and the callers limit those searches.
const MAX_IDLE: usize = 4;
/// How long to wait after a failure before a variant's engine is started again.
const REST: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Engines {
    /// The command that starts each engine, by the variant's id.
    commands: HashMap<&'static str, EngineCommand>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The idle engines, each with its variant. The most recently used comes last.
    idle: Vec<(&'static str, OutsideEngine)>,
    failed_at: HashMap<&'static str, Instant>,
}

impl FromStr for Engines {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let mut engines = Self::default();
        for entry in list.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let (id, program) = entry.split_once('=').ok_or(format!("write {entry:?} as VARIANT=PATH"))?;
            let known = rules::variant_infos().map(|info| info.id).find(|&known| known == id.trim());
            let command = EngineCommand { program: program.trim().into(), arguments: Vec::new(), options: Vec::new() };
            engines.commands.insert(known.ok_or(format!("{id:?} is no variant's id"))?, command);
        }
        Ok(engines)
    }
}

impl Engines {
    pub fn plays(&self, variant: &str) -> bool {
        self.commands.contains_key(variant)
    }

    pub fn is_empty(&self) -> bool {
        self.commands.is_empty()
    }

    /// Asks each engine for a move, so that a wrong setting shows when the server starts.
    pub fn check(&self) -> Result<(), String> {
        for (&id, command) in &self.commands {
            let start =
                rules::variant(Some(id)).and_then(|variant| History::new(variant, None, variant.info().options(None)?));
            let mut engine = OutsideEngine::start(command)?;
            let found = engine.think(&start.map_err(|_| format!("{id} has no start"))?, Duration::from_millis(1))?;
            found.ok_or(format!("{} does not play {id}", engine.name))?;
        }
        Ok(())
    }

    /// Asks the variant's engine for a move, blocking until it answers. Returns `None` if the variant has no engine, if
    /// the engine fails, or if its move would lose by repetition.
    pub fn think(&self, history: &History, time: Duration) -> Option<SearchResult> {
        let (&id, command) = self.commands.get_key_value(history.info().id)?;
        let state = || self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = {
            let mut state = state();
            if state.failed_at.get(id).is_some_and(|at| at.elapsed() < REST) {
                return None;
            }
            state.idle.iter().rposition(|&(variant, _)| variant == id).map(|index| state.idle.remove(index).1)
        };
        let ask = || {
            let mut engine = kept.map_or_else(|| OutsideEngine::start(command), Ok)?;
            Ok::<_, String>((engine.think(history, time)?, engine))
        };
        match ask() {
            Ok((found, engine)) => {
                let mut state = state();
                state.idle.push((id, engine));
                if state.idle.len() > MAX_IDLE {
                    state.idle.remove(0);
                }
                // An engine need not know our rules on perpetual check and chase.
                found.filter(|found| found.best.is_none_or(|best| !history.losing_repetitions().contains(&best)))
            }
            Err(why) => {
                tracing::warn!(variant = id, why, "an outside engine has failed, and the built-in one stands in");
                state().failed_at.insert(id, Instant::now());
                None
            }
        }
    }
}
