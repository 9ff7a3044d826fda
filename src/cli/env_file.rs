//! The file `.env` in the working folder, which has settings that no variable and no flag gives.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs};

use crate::store::backup::PartialFile;
use crate::store::private_files;

pub const NAME: &str = ".env";
const PREFIX: &str = "PENPAWN_";

/// The warnings about the file, or why it could not be loaded.
static LOADED: OnceLock<Result<Vec<String>, String>> = OnceLock::new();

/// Puts the file's settings into the environment. Call it before any thread is started.
pub fn load() {
    LOADED.get_or_init(|| {
        let text = read()?;
        let is_blank = |name: &str| env::var(name).is_ok_and(|value| value.trim().is_empty());
        let hidden = parse(&text)?
            .into_iter()
            .filter(|(name, value)| name.starts_with(PREFIX) && !value.is_empty() && is_blank(name));
        let warnings =
            hidden.map(|(name, _)| format!("{name} is empty in the environment, which wins over its value in {NAME}"));
        let warnings = warnings.collect();
        dotenvy::from_read(text.as_bytes()).map_err(|_| format!("{NAME} cannot be read"))?;
        Ok(warnings)
    });
}

/// Fails if the file could not be loaded. A command that takes no settings does not ask, so it works in any folder.
pub fn check() -> Result<(), String> {
    LOADED.get().cloned().transpose().map(drop)
}

/// A warning for each setting of the file that an empty variable has taken away.
pub fn overridden() -> Vec<String> {
    LOADED.get().cloned().and_then(Result::ok).unwrap_or_default()
}

/// Whether the file is that of a server which is set up, and has no key.
pub fn is_of_public_server() -> bool {
    let settings = read().and_then(|text| parse(&text)).unwrap_or_default();
    let has = |start: &str| settings.iter().any(|(name, value)| name.starts_with(start) && !value.is_empty());
    has("PENPAWN_PUBLIC_URL") && !has("PENPAWN_CREATION_KEY")
}

fn read() -> Result<String, String> {
    match fs::read_to_string(NAME) {
        Ok(text) => Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n")),
        Err(error) if error.kind() == io::ErrorKind::NotFound && Path::new(".env.txt").is_file() => {
            Err(format!("there is a .env.txt, as Notepad names it. Rename it to {NAME}"))
        }
        // Python's virtual environments are often folders of that name.
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory) => {
            Ok(String::new())
        }
        Err(error) if error.kind() == io::ErrorKind::InvalidData => Err(format!("{NAME} must be saved as UTF-8")),
        Err(error) => Err(format!("cannot read {NAME}: {error}")),
    }
}

/// The name that a line sets, if it sets one.
fn name_in(line: &str) -> Option<&str> {
    let name = line.trim_start().trim_start_matches("export ").split_once('=')?.0.trim();
    (!name.starts_with('#')).then_some(name)
}

/// Returns the names and values. An error never quotes a line, which may hold a password.
fn parse(text: &str) -> Result<Vec<(String, String)>, String> {
    let mut seen = HashSet::new();
    for (number, line) in (1..).zip(text.lines()) {
        let wrong = |why: String| Err(format!("{NAME}, line {number}: {why}"));
        let quoting = "Write NAME=value, with the value in single quotes if it has a space, a \\ or a $, or in double quotes if it has a '";
        if dotenvy::from_read_iter(line.as_bytes()).any(|setting| setting.is_err() || line.contains('\0')) {
            return wrong(format!("it cannot be read. {quoting}"));
        }
        let Some(name) = name_in(line).filter(|name| name.starts_with(PREFIX)) else { continue };
        // Of two values, dotenvy takes the first, and Docker the last.
        if !seen.insert(name) {
            return wrong(format!("{name} is set a second time"));
        }
        // The rest of a password would be taken for the name of a variable, and vanish.
        let value = line.split_once('=').map_or("", |(_, value)| value.trim_start());
        if !value.starts_with('\'')
            && value.replace("${", "").replace("\\$", "").split(" #").next().is_some_and(|it| it.contains('$'))
        {
            return wrong(format!("{name} has a $. {quoting}"));
        }
    }
    dotenvy::from_read_iter(text.as_bytes()).collect::<Result<_, _>>().map_err(|_| format!("{NAME} cannot be read"))
}

/// Writes a value so that dotenvy, Docker Compose and systemd all read it back.
fn quoted(value: &str) -> String {
    if value.chars().all(|c| c.is_ascii_alphanumeric() || "@:/._-+?=,".contains(c)) {
        value.into()
    } else if value.contains(['\'', '\\']) {
        format!("\"{}\"", value.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$"))
    } else {
        format!("'{value}'")
    }
}

/// Returns the text with these settings, where `None` removes one. All other lines stay.
fn changed(text: &str, settings: &[(String, Option<String>)]) -> String {
    let is_kept = |line: &&str| settings.iter().all(|(name, _)| name_in(line) != Some(name));
    let new = settings.iter().filter_map(|(name, value)| Some(format!("{name}={}", quoted(value.as_ref()?))));
    text.lines().filter(is_kept).map(str::to_owned).chain(new).map(|line| line + "\n").collect()
}

/// Changes the file in one step. It holds passwords, so only its owner can read it.
pub fn write(settings: &[(String, Option<String>)]) -> Result<(), String> {
    let (text, path) = (changed(&read()?, settings), Path::new(NAME));
    let written = PartialFile::beside(path).and_then(|draft| {
        private_files::open(&draft.path)?.write_all(text.as_bytes())?;
        draft.finish(path)?;
        private_files::leave_to_folder_owner(&std::path::absolute(path)?)
    });
    written.map_err(|error| format!("cannot write {NAME}: {error}"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::tests::seeded;

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn any_password_is_read_back_as_it_was_written(password in "[a1 #$'\"\\\\{}=é]{1,8}") {
            let text = changed("# Mine\nPENPAWN_A=old\nOTHER=1", &[("PENPAWN_A".into(), Some(password.clone()))]);
            prop_assert_eq!(parse(&text), Ok(vec![("OTHER".into(), "1".into()), ("PENPAWN_A".into(), password)]));
        }
    }

    #[test]
    fn a_line_that_would_be_misread_is_named_and_not_quoted() {
        for second in [
            "PENPAWN_B=hunter2 two",
            "PENPAWN_B=hunter2$x",
            "PENPAWN_B=\"hunter2$x\"",
            "PENPAWN_A=hunter2",
            "hunter2",
            "PENPAWN_B='hunter2",
        ] {
            let why = parse(&format!("PENPAWN_A=1\n{second}\n")).unwrap_err();
            assert!(why.contains("line 2") && !why.contains("hunter2"), "{second}: {why}");
        }
    }
}
