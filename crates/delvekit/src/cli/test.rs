//! `delvekit test`

use anstyle::{AnsiColor, Style};
use clap::Args;
use delvekit::pack::TestResult;
use serde_json::json;

use super::failure::print_before_verdict;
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
    let report = if output.json {
        json!({ "passed": passed, "failed": failed, "tests": results }).to_string()
    } else {
        let lines = results.iter().map(|result| {
            let (style, verdict) =
                if result.failure().is_some() { (FAILED, "FAILED") } else { (PASSED, "ok") };
            format!("{style}{verdict:6}{style:#} {}\n", result.name().escape_debug())
        });
        let causes =
            failures.iter().map(|it| format!("\n{}\n", it.in_language(output.language).styled()));
        lines.chain(causes).chain([format!("\n{passed} passed, {failed} failed")]).collect()
    };
    print_before_verdict(&(report + "\n"))?;
    if failures.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
