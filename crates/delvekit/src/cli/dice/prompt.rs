//! `delvekit roll` with no command: one command a line, from a person or a pipe.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use delvekit::dice::System;
use delvekit::dice::api::SystemDetails;
use delvekit::text::say;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::console::Console;
use super::source::Faces;
use super::{odds, roll, systems};
use crate::cli::Failure;
use crate::cli::lines::read_line;

/// Well past the longest command, so that a line that is cut short is refused and never rolled.
const MOST_BYTES: usize = 64 * 1024;

struct Prompt<'a> {
    system: System,
    faces: &'a mut Faces,
    console: &'a Console,
    has_refused: bool,
}

pub(super) fn run(system: System, faces: &mut Faces, console: &Console) -> Result<(), Failure> {
    let prompt = Prompt { system, faces, console, has_refused: false };
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        prompt.converse()
    } else {
        prompt.read_pipe()
    }
}

impl Prompt<'_> {
    fn converse(mut self) -> Result<(), Failure> {
        let config = Config::builder().auto_add_history(true).build();
        let mut editor = DefaultEditor::with_config(config).map_err(Failure::of)?;
        anstream::eprintln!("{}", say!(self.console, "welcome"));
        loop {
            let name = if systems::is_common(self.system) { "dice" } else { self.system.id() };
            match editor.readline(&format!("{name}> ")) {
                Ok(line) if self.answer(&line)?.is_break() => return Ok(()),
                Ok(_) | Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Eof) => return Ok(()),
                Err(error) => return Err(Failure::of(error)),
            }
        }
    }

    /// It reads on past a refusal, and fails at the end.
    fn read_pipe(mut self) -> Result<(), Failure> {
        let mut input = io::stdin().lock();
        while let Some(line) = read_line(&mut input, MOST_BYTES)? {
            if self.answer(&String::from_utf8_lossy(&line))?.is_break() {
                break;
            }
        }
        if self.has_refused { Err(Failure::Reported) } else { Ok(()) }
    }

    /// Only broken output is an error here. A refusal is reported, and the prompt goes on.
    fn answer(&mut self, line: &str) -> Result<ControlFlow<()>, Failure> {
        let console = self.console;
        let line = line.trim_start_matches('\u{FEFF}').trim();
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let answered = match (&*verb.to_lowercase(), rest.trim_start()) {
            ("", _) => Ok(()),
            ("quit" | "exit" | "q", "") => return Ok(ControlFlow::Break(())),
            ("help" | "?", "") => self.help(),
            ("system" | "systems", "") => systems::list(console),
            ("system", id) => systems::find(Some(id), console).map(|found| self.system = found),
            ("odds", "") => Err(console.fail(say!(console, "odds-of-what"))),
            ("odds", text) => odds::show_exact(self.system, text, console),
            _ => roll::roll(self.system, line, self.faces, console),
        };
        match answered {
            Ok(()) => {}
            Err(broken @ Failure::Output(_)) => return Err(broken),
            Err(refusal) => {
                refusal.report(console.language);
                self.has_refused = true;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn help(&self) -> Result<(), Failure> {
        let sections = if systems::is_common(self.system) {
            vec![self.system]
        } else {
            vec![System::common(), self.system]
        };
        let details = SystemDetails::new(self.system, self.console.language);
        self.console.show(&details, || {
            let help = |system| systems::help(system, self.console).join("\n") + "\n\n";
            vec![sections.into_iter().map(help).collect::<String>() + &say!(self.console, "verbs")]
        })
    }
}
