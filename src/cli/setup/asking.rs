//! Questions at a terminal. Without one, each takes its default.

use std::io::{self, BufRead, Write};

use console::Term;

pub struct Asker {
    pub is_interactive: bool,
}

fn ended(error: impl std::fmt::Display) -> String {
    format!("nothing was written, since no answer could be read: {error}")
}

impl Asker {
    /// Returns the answer, or `default` for an empty one.
    pub fn line(&self, question: &str, default: &str) -> Result<String, String> {
        if !self.is_interactive {
            return Ok(default.into());
        }
        prompt(&if default.is_empty() { format!("{question}: ") } else { format!("{question} [{default}]: ") })?;
        let answer = io::stdin().lock().lines().next().ok_or_else(|| ended("the input has ended"))?.map_err(ended)?;
        Ok(Some(answer.trim()).filter(|answer| !answer.is_empty()).unwrap_or(default).into())
    }

    /// Like `line`, but neither the answer nor the default is shown.
    pub fn password(&self, question: &str, default: &str) -> Result<String, String> {
        if !self.is_interactive {
            return Ok(default.into());
        }
        prompt(&format!("{question}{}: ", if default.is_empty() { "" } else { " [as before]" }))?;
        let answer = Term::stdout().read_secure_line().map_err(ended)?;
        Ok(if answer.is_empty() { default.into() } else { answer })
    }

    pub fn yes_or_no(&self, question: &str, default: bool) -> Result<bool, String> {
        loop {
            match self
                .line(&format!("{question} (yes or no)"), if default { "yes" } else { "no" })?
                .to_lowercase()
                .as_str()
            {
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => self.object("answer yes or no".into())?,
            }
        }
    }

    /// Explains the next question, if it is asked.
    pub fn explain(&self, text: &str) {
        if self.is_interactive {
            let _ = writeln!(io::stdout(), "\n{text}");
        }
    }

    /// Shows why an answer will not do, so that it can be asked for again. With nobody to ask, that is the end.
    pub fn object(&self, why: String) -> Result<(), String> {
        if !self.is_interactive {
            return Err(format!("nothing was written. {why}"));
        }
        crate::cli::mail_test::say("FAULT", why);
        Ok(())
    }
}

fn prompt(text: &str) -> Result<(), String> {
    io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()).map_err(ended)
}
