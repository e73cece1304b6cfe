//! `delvekit test`

use std::io::Write;

use anstyle::{AnsiColor, Style};
use clap::Args;
use delvekit::pack::TestResult;
use serde_json::json;

use super::options::PackOptions;
use super::{Failure, Output};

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
    let mut out = anstream::stdout();
    if output.json {
        writeln!(out, "{}", json!({ "passed": passed, "failed": failed, "tests": results }))?;
    } else {
        for result in &results {
            let (style, verdict) =
                if result.failure().is_some() { (FAILED, "FAILED") } else { (PASSED, "ok") };
            writeln!(out, "{style}{verdict:6}{style:#} {}", result.name().escape_debug())?;
        }
        failures.iter().try_for_each(|failure| {
            writeln!(out, "\n{}", failure.in_language(output.language).styled())
        })?;
        writeln!(out, "\n{passed} passed, {failed} failed")?;
    }
    if failures.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
