//! From what was typed to a command.

use clap::Args;
use delvekit::dice::api::Refused;
use delvekit::dice::{Command, System};
use delvekit::text::say;

use super::console::{Console, printable_line};
use super::near_miss::quoted;
use crate::cli::Failure;
use crate::cli::layout::abridge;

/// How much of the input an error repeats.
const QUOTED_COLUMNS: usize = 60;

// The first word stands apart so that it may start with `-` while options may still follow it.
#[derive(Debug, Args)]
pub(super) struct CommandWords {
    /// Such as `2D6+3`; quote it if it holds `<`, `>`, `*` or brackets
    #[arg(allow_hyphen_values = true, value_parser = not_an_option)]
    command: Option<String>,

    #[arg(hide = true, allow_negative_numbers = true)]
    more: Vec<String>,
}

impl CommandWords {
    pub(super) fn text(&self) -> Option<String> {
        let first = self.command.clone()?;
        Some(self.more.iter().fold(first, |text, word| text + " " + word))
    }
}

fn not_an_option(word: &str) -> Result<String, &'static str> {
    match word.as_bytes() {
        [b'-', b'-', b'a'..=b'z', b'a'..=b'z', ..] => Err("there is no such option"),
        _ => Ok(word.to_owned()),
    }
}

pub(super) fn parse(system: System, text: &str, console: &Console) -> Result<Command, Failure> {
    let command = system.parse_with(text, console.house.get(console.language));
    let command = command.map_err(|refusal| console.refuse(refusal))?;
    let hint = system.hint(text, console.language);
    let Some(command) = command else { return Err(not_a_command(system, text, hint, console)) };
    if let Some(comment) = command.comment() {
        console.note(&say!(console, "comment", comment = comment));
    }
    if let Some(hint) = hint {
        console.note(&say!(console, "hint", hint = hint));
    }
    Ok(command)
}

fn not_a_command(system: System, text: &str, hint: Option<String>, console: &Console) -> Failure {
    let others = console.systems.all().into_iter().filter(|&other| knows(other, text));
    let others = Vec::from_iter(others.map(System::id));
    let shown = abridge(&printable_line(text), QUOTED_COLUMNS);
    let message = match (&others[..], hint) {
        (_, Some(hint)) => say!(console, "other-spelling", text = shown, hint = hint),
        ([], None) => say!(console, "not-a-command", text = shown, system = system.id()),
        (ids, _) => {
            say!(console, "other-system", text = shown, system = system.id(), ids = quoted(ids))
        }
    };
    console.fail_with(&Refused::unsupported_command(), &message)
}

fn knows(system: System, text: &str) -> bool {
    matches!(system.parse(text), Ok(Some(_)))
}
