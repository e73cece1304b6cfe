//! `delvekit test`

use anstyle::{AnsiColor, Style};
use clap::Args;
use delvekit::pack::TestResult;
use delvekit::text::{Locales, locales, say};
use serde_json::json;

use super::failure::print_before_verdict;
use super::options::PackOptions;
use super::{Failure, Output};

static LOCALES: Locales = locales!("locales");

const PASSED: Style = AnsiColor::Green.on_default();
const FAILED: Style = AnsiColor::BrightRed.on_default().bold();

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(flatten)]
    pack: PackOptions,
}

pub(super) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let results: Vec<_> = options.pack.load()?.run_tests().collect();
    let failures: Vec<_> = results.iter().filter_map(TestResult::failure).collect();
    let (passed, failed) = (results.len() - failures.len(), failures.len());
    let report = if output.json {
        json!({ "passed": passed, "failed": failed, "tests": results }).to_string()
    } else {
        let words = &LOCALES[output.language];
        let lines = results.iter().map(|result| {
            let (style, verdict) =
                if result.failure().is_some() { (FAILED, "failed") } else { (PASSED, "passed") };
            format!("{style}{:6}{style:#} {}\n", say!(words, verdict), result.name().escape_debug())
        });
        let causes =
            failures.iter().map(|it| format!("\n{}\n", it.in_language(output.language).styled()));
        let tally = say!(words, "tally", passed = passed, failed = failed);
        lines.chain(causes).chain([format!("\n{tally}")]).collect()
    };
    print_before_verdict(&(report + "\n"))?;
    if failures.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_message() {
        assert_eq!(LOCALES.faults(), [""; 0]);
    }
}
