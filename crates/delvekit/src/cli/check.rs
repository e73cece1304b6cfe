//! `delvekit check`

use std::io::Write;

use clap::Args;
use delvekit::pack::{Pack, PackSource};
use serde_json::json;

use super::options::PackOptions;
use super::{Failure, Output};

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(flatten)]
    pack: PackOptions,

    /// Exit with 1 for a warning too
    #[arg(long)]
    strict: bool,
}

/// The faults are this command's result, so they go to standard output.
pub(super) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let mut out = anstream::stdout();
    let source = options.pack.open();
    for (file, encoding) in source.iter().flat_map(PackSource::guessed_encodings) {
        anstream::eprintln!(
            "note: {file} is not Unicode, and was read as {encoding}; if its text looks wrong, save it as UTF-8"
        );
    }
    let loaded = source.and_then(|source| options.pack.load_from(source));
    let faults = loaded.as_ref().err().map_or(&[][..], |faults| faults.as_slice());
    let warnings = loaded.as_ref().map(Pack::warnings).unwrap_or_default();
    let ok = faults.is_empty() && (warnings.is_empty() || !options.strict);
    if output.json {
        writeln!(out, "{}", json!({ "ok": ok, "faults": faults, "warnings": warnings }))?;
    } else {
        faults.iter().chain(&warnings).try_for_each(|it| writeln!(out, "{}\n", it.styled()))?;
        match (loaded.as_ref().map(|pack| pack.rules().id()), warnings.len()) {
            (Err(_), _) => writeln!(out, "{}", counted(faults.len(), "fault"))?,
            (Ok(id), 0) => writeln!(out, "`{id}` has no faults")?,
            (Ok(id), count) => {
                writeln!(out, "`{id}` has no faults, and {}", counted(count, "warning"))?
            }
        }
    }
    if ok { Ok(()) } else { Err(Failure::Reported) }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
