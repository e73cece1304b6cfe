//! Printing a finding, filing it, and holding it to what was expected.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use delvekit::lab::Expectation;
use delvekit::lab::finding::{Finding, Summary};
use delvekit::lab::report::{self, Kind};
use delvekit::pack::Pack;
use delvekit::protocol::Session;
use delvekit::text::Narrator;

use crate::cli::{Failure, Output, files};

#[derive(Debug, Args)]
pub(super) struct Reports {
    /// Also write a report: a `.html` page with plots, `.csv` or `.json`; may be repeated
    #[arg(long = "report", value_name = "FILE", value_parser = report_file)]
    files: Vec<(PathBuf, Kind)>,
}

#[derive(Debug, Args)]
pub(super) struct Expectations {
    /// Exit with 1 unless this holds, as in `win_rate in 0.55..0.70`; may be repeated
    #[arg(long = "expect", value_name = "BOUND")]
    all: Vec<Expectation>,
}

#[derive(Debug, Args)]
pub(super) struct Replays {
    /// Save the typical, best and worst runs in this folder, to import and replay in the browser
    #[arg(long = "replays", value_name = "DIR")]
    folder: Option<PathBuf>,
}

/// A mistake in the name should show before the work, not after it.
fn report_file(name: &str) -> Result<(PathBuf, Kind), &'static str> {
    let path = Path::new(name);
    let kind = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
    let kind = kind.ok_or("the name must end in `.html`, `.csv` or `.json`")?;
    files::folder_of(path).is_dir().then(|| (path.into(), kind)).ok_or("there is no such folder")
}

impl Reports {
    /// Fails, once all is written, if the finding is partial or has a faulted run.
    pub(super) fn deliver(
        &self,
        finding: &Finding,
        pack: &Pack,
        output: Output,
    ) -> Result<(), Failure> {
        let narrator = Narrator::new(pack.rules().clone(), output.language);
        let filed = self.files.iter().try_for_each(|(path, kind)| {
            files::write(path, kind.write(finding, &narrator).as_bytes())
                .map_err(|it| unwritable(path, it))
        });
        let printed = match output.json {
            true => Kind::Json.write(finding, &narrator),
            false => report::text(finding, &narrator),
        };
        anstream::stdout().write_all(printed.as_bytes())?;
        filed?;
        let summaries = finding.summaries();
        if let Some(first) = summaries.iter().find_map(|summary| summary.first_fault.as_ref()) {
            let faults: u64 = summaries.iter().map(|summary| summary.faults).sum();
            let (seed, cause) = (&first.seed, &first.cause);
            return Err(Failure::of(format!(
                "{faults} runs ended in a fault; the first, with seed {seed}: {cause}"
            )));
        }
        if finding.is_partial() { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

impl Expectations {
    pub(super) fn check(&self, finding: &Finding) -> Result<(), Failure> {
        let broken = self.all.iter().filter_map(|expected| {
            Some(format!("expected `{expected}`, but measured {}", expected.broken_by(finding)?))
        });
        let broken: Vec<_> = broken.collect();
        if broken.is_empty() { Ok(()) } else { Err(Failure::of(broken.join("; "))) }
    }
}

impl Replays {
    pub(super) fn save(&self, summary: &Summary, pack: &Pack) -> Result<(), Failure> {
        let Some(folder) = &self.folder else { return Ok(()) };
        std::fs::create_dir_all(folder).map_err(|cause| unwritable(folder, cause))?;
        summary.seeds_to_replay().try_for_each(|(name, seed)| {
            let (setup, path) = (summary.setup.clone(), folder.join(name).with_extension("json"));
            let played =
                Session::played_by(setup.bot, pack.clone(), setup.start, seed, Default::default());
            // A game that faults as it opens has nothing to replay.
            played
                .iter()
                .try_for_each(|it| files::write_save(&path, &it.save()))
                .map_err(|it| unwritable(&path, it))
        })
    }
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::of(format!("cannot write {}: {cause}", path.display()))
}
