//! `delvekit check`

use clap::Args;
use delvekit::pack::{Pack, PackSource};
use delvekit::text::{Locales, locales, say};
use serde_json::json;

use super::failure::print_before_verdict;
use super::options::PackOptions;
use super::{Failure, Output};

static LOCALES: Locales = locales!("locales");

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
    let words = &LOCALES[output.language];
    let source = options.pack.open();
    for (file, encoding) in source.iter().flat_map(PackSource::guessed_encodings) {
        anstream::eprintln!(
            "{}",
            say!(words, "guessed-encoding", file = file, encoding = encoding)
        );
    }
    let loaded = source.and_then(|source| options.pack.load_from(source));
    let faults = loaded.as_ref().err().map_or(&[][..], |faults| faults.as_slice());
    let warnings = loaded.as_ref().map(Pack::warnings).unwrap_or_default();
    let ok = faults.is_empty() && (warnings.is_empty() || !options.strict);
    let report = if output.json {
        json!({ "ok": ok, "faults": faults, "warnings": warnings }).to_string()
    } else {
        let findings = faults.iter().chain(&warnings);
        let findings = findings.map(|it| it.in_language(output.language).styled().to_string());
        let summary = match (loaded.as_ref().map(|pack| pack.rules().id()), warnings.len()) {
            (Err(_), _) => say!(words, "faults", count = faults.len()),
            (Ok(id), 0) => say!(words, "sound", id = id),
            (Ok(id), count) => say!(words, "warnings", id = id, count = count),
        };
        Vec::from_iter(findings.chain([summary])).join("\n\n")
    };
    print_before_verdict(&(report + "\n"))?;
    if ok { Ok(()) } else { Err(Failure::Reported) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_message() {
        assert_eq!(LOCALES.faults(), [""; 0]);
    }
}
