//! What clap does not do with environment variables: reading secrets from files, warning of mistyped names, and knowing
//! which command uses which setting.

use std::{env, fs};

use clap::{Command, CommandFactory};

use super::Arguments;

const PREFIX: &str = "PENPAWN_";

/// Reads a setting from the file that its `_FILE` variable names.
pub fn from_file(setting: &str) -> Result<Option<String>, String> {
    let variable = format!("{PREFIX}{setting}_FILE");
    let Some(path) = env::var_os(&variable).filter(|path| !path.is_empty()) else { return Ok(None) };
    let text = fs::read_to_string(&path).map_err(|error| format!("{variable}: cannot read {path:?}: {error}"))?;
    match text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']) {
        // An empty file is refused. If it counted as an unset key, it would make a private server public.
        value if value.trim().is_empty() => Err(format!("{variable}: {path:?} is empty")),
        value if value.contains('\n') => Err(format!("{variable}: {path:?} has more than one line")),
        value => Ok(Some(value.into())),
    }
}

fn variables_of(command: &Command) -> Vec<String> {
    let mut names: Vec<_> = command.get_subcommands().flat_map(variables_of).collect();
    for argument in command.get_arguments() {
        let Some(name) = argument.get_env().and_then(|name| name.to_str()) else { continue };
        names.push(name.into());
        names.extend((argument.is_hide_env_values_set() && !argument.is_positional()).then(|| format!("{name}_FILE")));
    }
    names
}

/// A warning for each variable that looks like ours and is not.
pub fn unknown_variables() -> Vec<String> {
    let known = variables_of(&Arguments::command());
    let names = env::vars_os().map(|(name, _)| name.to_string_lossy().into_owned());
    let unknown = names.filter(|name| name.to_uppercase().starts_with(PREFIX) && !known.contains(name));
    let warn = |name: String| {
        let nearest = known.iter().min_by_key(|known| strsim::damerau_levenshtein(known, &name.to_uppercase()))?;
        Some(format!("{} is no setting, and is ignored. The nearest is {nearest}", name.escape_debug()))
    };
    unknown.filter_map(warn).collect()
}

/// Returns the prefixes of the names of the settings that a command uses. The command accepts the other settings too.
fn settings_used_by(command: &str) -> Option<&'static [&'static str]> {
    Some(match command {
        "backup" | "check" | "copy-database" | "stats" | "failed" => &["data"],
        "restore" | "replace-secret" | "retry" | "find" | "delete" | "export" | "drop" | "erase" | "block"
        | "unblock" | "list" | "release" | "trust" | "reset" | "dismiss" | "delete-games" | "show" => {
            &["data", "secret"]
        }
        "link" | "admin" => &["data", "secret", "public_url", "listen"],
        "test" => &["data", "smtp", "oauth", "mail_from", "reply", "imap", "public_url"],
        "setup" => &["public_url", "listen", "smtp_u", "smtp_password", "mail_from", "imap", "creation_key", "contact"],
        "health" => &["listen"],
        _ => return None,
    })
}

/// Leaves out of each command's help the settings that it does not use.
pub fn with_short_help(command: Command) -> Command {
    let used = settings_used_by(command.get_name());
    let command = command.mut_args(|argument| {
        let is_unused = |used: &[&str]| !used.iter().any(|start| argument.get_id().as_str().starts_with(start));
        if argument.get_env().is_some() && used.is_some_and(is_unused) { argument.hide(true) } else { argument }
    });
    command.mut_subcommands(with_short_help)
}
