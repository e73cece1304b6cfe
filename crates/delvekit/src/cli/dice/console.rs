//! Printing results and refusals. Commands and tables are users' text, so none reaches the
//! terminal with its control characters.

use std::fmt::Display;
use std::io::{self, Write};

use delvekit::dice::api::Refused;
use delvekit::dice::{Language, Refusal, Systems};
use delvekit::text::{Locales, locales};
use delvekit_server::HouseTables;
use serde::Serialize;

use super::systems::OwnSystems;
use crate::cli::layout::{NOTICE, paint};
use crate::cli::{Failure, Output};

static LOCALES: Locales = locales!("locales");

pub(super) struct Console {
    pub(super) json: bool,
    pub(super) language: Language,
    pub(super) systems: Systems,
    pub(super) house: HouseTables,
}

impl Console {
    pub(super) fn new(output: Output) -> Self {
        Self {
            json: output.json,
            language: output.language,
            systems: Systems::default(),
            house: HouseTables::default(),
        }
    }

    /// With the systems of `--systems`.
    pub(super) fn with_systems(output: Output, own: &OwnSystems) -> Result<Self, Failure> {
        let console = Self::new(output);
        let systems = own.load().map_err(|faults| console.fail(faults))?;
        Ok(Self { systems, ..console })
    }

    pub(super) fn say(&self, id: &str, args: &[(&str, &dyn Display)]) -> String {
        LOCALES[self.language].say(id, args)
    }

    /// Prints `body` under `--json`, and otherwise `lines`, whose users' text is [`printable`].
    pub(super) fn show(
        &self,
        body: &impl Serialize,
        lines: impl FnOnce() -> Vec<String>,
    ) -> Result<(), Failure> {
        if self.json {
            return Ok(print_json(body)?);
        }
        let mut out = anstream::stdout().lock();
        Ok(lines().iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?)
    }

    /// An aside that is no part of the result.
    pub(super) fn note(&self, message: &str) {
        anstream::eprintln!("{}", paint(NOTICE, printable(message)));
    }

    /// Fails with `message`. Under `--json` there is still a result: `body`.
    pub(super) fn fail_with(&self, body: &Refused, message: &str) -> Failure {
        match self.show(body, Vec::new) {
            Ok(()) => Failure::of(printable(message)),
            Err(failure) => failure,
        }
    }

    pub(super) fn fail(&self, message: impl AsRef<str>) -> Failure {
        self.fail_with(&Refused::new(message.as_ref()), message.as_ref())
    }

    pub(super) fn refuse(&self, refusal: Refusal) -> Failure {
        self.fail(refusal.message(self.language))
    }
}

/// One line, flushed, for a program that waits for it.
pub(super) fn print_json(body: &impl Serialize) -> io::Result<()> {
    // JSON itself escapes only the first 32 characters. The others can be only in its strings.
    let json = replace_controls(&serde_json::to_string(body)?, |code| format!("\\u{code:04x}"));
    let mut out = io::stdout().lock();
    out.write_all((json + "\n").as_bytes())?;
    out.flush()
}

/// `text` with its line breaks, and with whatever else would steer a terminal spelled out.
pub(in crate::cli) fn printable(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\t', " ");
    replace_controls(&text, |code| format!("\\u{{{code:x}}}"))
}

/// [`printable`], for a heading or a cell.
pub(super) fn printable_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

fn replace_controls(text: &str, spell: impl Fn(u32) -> String) -> String {
    let mut replaced = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders_text = matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if reorders_text || letter.is_control() && letter != '\n' {
            replaced += &spell(letter.into());
        } else {
            replaced.push(letter);
        }
    }
    replaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_phrases() {
        assert_eq!(LOCALES.faults(), [""; 0]);
    }

    #[test]
    fn controls_are_spelled_out_and_line_breaks_are_kept() {
        assert_eq!(printable("a\x1b[2J\u{9b}\r\n毒\t\u{202e}"), "a\\u{1b}[2J\\u{9b}\n毒 \\u{202e}");
    }
}
