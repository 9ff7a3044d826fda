//! The outside engines that the operator has named. Their processes are kept between searches, and one that fails is
//! thrown away. Whoever asks then uses our own engine, so that no game depends on another program.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::SearchResult;
use super::outside::{EngineCommand, OutsideEngine};
use crate::rules::{
    History, {self},
};

/// Besides these, there is one process for each search under way, and the callers bound those.
const MAX_IDLE: usize = 4;
/// After a failure, a variant's engine is not started again for so long.
const REST: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Engines {
    /// By the variant's id.
    commands: HashMap<&'static str, EngineCommand>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Each with its variant, the latest to be used last.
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

    /// Has each make a move, so that a wrong one shows at the start.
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

    /// `None` if the variant has no engine, or if that fails. It blocks.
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
