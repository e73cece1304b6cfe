//! `roll`, `table` and `odds`, run as a user runs them.

mod batch;
mod odds;
mod roll;
mod systems;
mod table;

use std::fs::File;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// What would retitle and clear a terminal.
const CONTROLS: &str = "\x1b]0;marker\x07\u{9b}2J";

/// A folder to run delvekit in.
struct Desk(TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap()).with("input", "")
    }

    /// Adds a file. The one called `input` is standard input.
    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    /// In an English locale.
    fn command(&self, arguments: &str) -> Command {
        let mut command = crate::program();
        command.current_dir(&self.0).args(arguments.split(' '));
        command.env_remove("CLICOLOR_FORCE");
        command.stdin(File::open(self.0.path().join("input")).unwrap());
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// The text of `CONTROLS` is printed, and its controls are not, even where colours are.
    #[track_caller]
    fn assert_disarms(&self, arguments: &str) {
        let ran =
            Ran::of(self.command(arguments).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"));
        let printed = ran.out + &ran.errors;
        assert!(printed.contains("marker"), "{printed:?}");
        assert!(!["\x1b]", "\x07", "\u{9b}"].iter().any(|it| printed.contains(it)), "{printed:?}");
    }
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code().unwrap(), out, errors }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert!(self.status == 1 && self.errors.contains(cause), "{self:?}");
    }
}

fn run(arguments: &str) -> Ran {
    Desk::new().run(arguments)
}

fn pipe(input: impl AsRef<[u8]>, arguments: &str) -> Ran {
    Desk::new().with("input", input).run(arguments)
}
