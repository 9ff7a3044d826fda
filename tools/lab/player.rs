//! A UCI engine with its limit, as the command line names one.

use std::str::FromStr;
use std::time::Duration;

use crate::Fallible;
use crate::engine::SearchResult;
use crate::engine::outside::{EngineCommand, Limit, OutsideEngine};
use crate::rules::History;

/// A command, and after commas a limit and any UCI options: `penpawn uci,ms=100,Level=7` or `stockfish,nodes=8000`.
#[derive(Clone)]
pub struct Recipe {
    command: EngineCommand,
    limit: Limit,
}

impl FromStr for Recipe {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(',');
        let mut words = parts.next().unwrap_or_default().split(' ');
        let mut command = EngineCommand::of(words.next().unwrap_or_default());
        command.arguments = words.map(Into::into).collect();
        let mut limit = None;
        for part in parts {
            let (name, value) = part.split_once('=').ok_or(format!("write {part:?} as NAME=VALUE"))?;
            let number = || value.parse::<u32>().map_err(|error| format!("{part}: {error}"));
            match name {
                "ms" => limit = Some(Limit::Time(Duration::from_millis(number()?.into()))),
                "nodes" => limit = Some(Limit::Nodes(number()?.into(), Duration::from_secs(60))),
                "depth" => limit = Some(Limit::Depth(number()?)),
                _ => command.options.push((name.into(), value.into())),
            }
        }
        Ok(Self { command, limit: limit.ok_or("name a limit: ms=, nodes= or depth=")? })
    }
}

pub struct Player {
    pub engine: OutsideEngine,
    pub limit: Limit,
}

impl Player {
    pub fn start(recipe: &Recipe) -> Fallible<Self> {
        Ok(Self { engine: OutsideEngine::start(&recipe.command)?, limit: recipe.limit })
    }

    pub fn think(&mut self, history: &History) -> Fallible<SearchResult> {
        Ok(self.engine.think(history, self.limit, &[])?.ok_or("the engine does not play this variant")?)
    }
}
