//! The layers of docs/architecture.md: a module may use only those below it.

#![cfg(test)]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// From the top. Modules in one layer do not use each other.
const LAYERS: &[&[&str]] = &[
    &["cli", "fuzz"],
    &["server"],
    &["server::api", "server::pages"],
    &["server::http"],
    &["notify"],
    &["app"],
    &["store"],
    &["access"],
    &["domain"],
    &["records", "picture", "engine"],
    &["rules"],
    &["text"],
];

/// The crates for the web, mail, databases and the command line, and those that do I/O.
const OUTER_CRATES: &[&str] =
    &["actix_web", "askama", "async_imap", "clap", "lettre", "mail_parser", "sqlx", "tokio", "ureq", "utoipa"];

struct Source {
    /// Such as `["server", "api", "games"]`.
    module: Vec<String>,
    /// Without comments and tests.
    code: String,
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Tests may use any layer, so they are left out. A page's template counts as a part of `server::pages`.
fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut sources = Vec::new();
    for path in files(&root.join("src")).into_iter().filter(|path| path.extension() == Some("rs".as_ref())) {
        let relative = path.strip_prefix(root.join("src")).unwrap().with_extension("");
        let module: Vec<String> =
            relative.iter().map(|part| part.to_str().unwrap().into()).filter(|part| part != "mod").collect();
        if !module.iter().any(|part| ["tests", "lib", "main"].contains(&part.as_str())) {
            let text = fs::read_to_string(path).unwrap();
            let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code = before_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.push(Source { module, code });
        }
    }
    for path in files(&root.join("templates/pages")) {
        sources.push(Source { module: vec!["server".into(), "pages".into()], code: fs::read_to_string(path).unwrap() });
    }
    sources
}

/// The paths that a `use` tree or an expression at the start of a text names: `a::{b, c}` is `a::b` and `a::c`.
fn paths_at(text: &str) -> Vec<String> {
    let length = text.find(|c: char| !c.is_alphanumeric() && c != '_' && c != ':').unwrap_or(text.len());
    let (stem, rest) = text.split_at(length);
    let Some(group) = rest.strip_prefix('{').filter(|_| stem.ends_with("::")) else { return vec![stem.into()] };
    let mut starts = vec![0];
    let mut depth = 0;
    for (index, c) in group.char_indices() {
        match c {
            '}' if depth == 0 => break,
            '{' => depth += 1,
            '}' => depth -= 1,
            ',' if depth == 0 => starts.push(index + 1),
            _ => {}
        }
    }
    let branches = starts.into_iter().flat_map(|start| paths_at(group[start..].trim_start()));
    branches.filter(|branch| !branch.is_empty()).map(|branch| format!("{stem}{branch}")).collect()
}

impl Source {
    /// Every path through `crate` or `super`, from the crate's root.
    fn uses(&self) -> Vec<String> {
        let starts = ["crate::", "super::"].into_iter().flat_map(|word| self.code.match_indices(word));
        let starts = starts.filter(|&(at, _)| !self.code[..at].ends_with(':'));
        let resolve = |path: String| {
            let mut parts: Vec<&str> = self.module.iter().map(String::as_str).collect();
            for part in path.split("::") {
                match part {
                    "crate" => parts.clear(),
                    "super" => parts.truncate(parts.len() - 1),
                    _ => parts.push(part),
                }
            }
            parts.join("::")
        };
        starts.flat_map(|(at, _)| paths_at(&self.code[at..])).map(resolve).collect()
    }

    fn faults(&self) -> Vec<String> {
        let name = self.module.join("::");
        let (own_depth, own) = layer_of(&name);
        let mut faults = Vec::new();
        for path in self.uses() {
            let (depth, used) = layer_of(&path);
            let skips_use_cases = own.starts_with("server::") && used == "store";
            if (used != own && depth <= own_depth) || skips_use_cases {
                faults.push(format!("{name} uses {path}"));
            }
        }
        let banned = match own {
            "domain" | "rules" => [OUTER_CRATES, &["serde", "serde_json"]].concat(),
            // JSON is one of its file formats.
            "records" => OUTER_CRATES.to_vec(),
            _ => Vec::new(),
        };
        faults.extend(
            banned
                .iter()
                .filter(|name| self.code.contains(&format!("{name}::")))
                .map(|used| format!("{name} uses {used}")),
        );
        faults
    }
}

/// The depth and the name of the innermost module in `LAYERS` that holds a path.
fn layer_of(path: &str) -> (usize, &'static str) {
    let modules = LAYERS.iter().enumerate().flat_map(|(depth, layer)| layer.iter().map(move |&name| (depth, name)));
    let holding = modules.filter(|(_, name)| format!("{path}::").starts_with(&format!("{name}::")));
    holding.max_by_key(|(_, name)| name.len()).unwrap_or_else(|| panic!("{path} is in no layer"))
}

#[test]
fn no_module_reaches_upwards_or_sideways() {
    let faults: Vec<_> = sources().iter().flat_map(Source::faults).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The modules of `app` and `server` that reach themselves through their siblings. A module stands for all that it holds.
fn circles(sources: &[Source]) -> BTreeSet<String> {
    let mut uses = BTreeSet::new();
    for source in sources.iter().filter(|source| ["app", "server"].contains(&source.module[0].as_str())) {
        for path in source.uses() {
            let used: Vec<_> = path.split("::").collect();
            if let Some(fork @ 1..) = used.iter().zip(&source.module).position(|(used, own)| used != own) {
                uses.insert((source.module[..=fork].join("::"), used[..=fork].join("::")));
            }
        }
    }
    // What is left after taking away, again and again, every use of a module that uses nothing.
    loop {
        let (before, users): (_, BTreeSet<_>) = (uses.len(), uses.iter().map(|(user, _)| user.clone()).collect());
        uses.retain(|(_, used)| users.contains(used));
        if uses.len() == before {
            return users;
        }
    }
}

#[test]
fn the_subjects_and_their_files_form_no_circle() {
    assert_eq!(circles(&sources()), BTreeSet::new());
    let source =
        |module: &str, code: &str| Source { module: module.split("::").map(Into::into).collect(), code: code.into() };
    let circle = [
        source("app::games::seats", "use crate::app::people::home;"),
        source("app::people", "use super::games::Visit;"),
    ];
    assert_eq!(Vec::from_iter(circles(&circle)), ["app::games", "app::people"]);
}

#[test]
fn there_are_at_most_13_top_level_modules() {
    assert!(LAYERS.concat().iter().filter(|name| !name.contains("::")).count() <= 13);
}

#[test]
fn each_way_of_reaching_upwards_is_found() {
    for (module, code, fault) in [
        ("rules::board", "use crate::{text::Phrase, domain::game};", "rules::board uses domain::game"),
        (
            "server::http::problem",
            "let page = super::super::pages::show();",
            "server::http::problem uses server::pages::show",
        ),
        ("server::api", "use super::pages;", "server::api uses server::pages"),
        ("server::api::games", "use crate::store::Store;", "server::api::games uses store::Store"),
        ("domain::names", "#[derive(utoipa::ToSchema)]", "domain::names uses utoipa"),
    ] {
        let source = Source { module: module.split("::").map(Into::into).collect(), code: code.into() };
        assert_eq!(source.faults(), [fault]);
    }
}
