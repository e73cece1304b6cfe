//! How a subcommand fails.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use delvekit::lab::LabError;
use delvekit::pack::Diagnostics;
use delvekit::text::Language;

#[derive(Debug)]
pub(super) enum Failure {
    /// The pack does not load.
    Pack(Diagnostics),
    Message(String),
    /// What went wrong was the result, and has been printed.
    Reported,
    /// Ctrl-C cut the work short.
    Interrupted,
    Output(io::Error),
}

impl Failure {
    pub(super) fn of(cause: impl ToString) -> Self {
        Self::Message(cause.to_string())
    }

    pub(super) fn report(self, language: Language) -> ExitCode {
        const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
        match self {
            // The reader has all that it wanted, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => anstream::eprintln!("{ERROR}error{ERROR:#}: {error}"),
            Self::Message(message) => anstream::eprintln!("{ERROR}error{ERROR:#}: {message}"),
            Self::Pack(diagnostics) => {
                anstream::eprintln!("{}", diagnostics.in_language(language).styled())
            }
            Self::Reported => {}
            // As a shell reports it, so that a script cannot take a part for the whole.
            Self::Interrupted => return ExitCode::from(130),
        }
        ExitCode::FAILURE
    }
}

/// For a command whose exit status is a verdict, which must not depend on whether its output is read
/// to the end.
pub(super) fn print_before_verdict(text: &str) -> io::Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}

impl From<Diagnostics> for Failure {
    fn from(diagnostics: Diagnostics) -> Self {
        Self::Pack(diagnostics)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<LabError> for Failure {
    fn from(error: LabError) -> Self {
        match error {
            LabError::Pack(diagnostics) => Self::Pack(diagnostics),
            error => Self::of(error),
        }
    }
}
