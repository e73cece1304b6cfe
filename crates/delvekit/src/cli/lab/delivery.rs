//! Printing a finding, filing it, and holding it to what was expected.

use std::path::{Path, PathBuf};

use clap::Args;
use delvekit::lab::finding::Finding;
use delvekit::lab::report::{self, Kind};
use delvekit::lab::{Expectation, Experiment};
use delvekit::pack::Pack;
use delvekit::text::Narrator;
use delvekit_disk::folder_of;

use crate::cli::failure::print_before_verdict;
use crate::cli::writing::{Replace, Unwritten};
use crate::cli::{Failure, Output};

#[derive(Debug, Args)]
pub(super) struct Reports {
    /// Also write a report: a `.html` page with plots, `.csv` or `.json`; may be repeated
    #[arg(long = "report", value_name = "FILE", value_parser = report_file)]
    files: Vec<(PathBuf, Kind)>,

    /// Replace files that are not earlier reports or replays
    #[arg(long)]
    pub(super) force: bool,
}

#[derive(Debug, Args)]
pub(super) struct Expectations {
    /// Exit with 1 unless this holds, as in `win_rate in 0.55..0.70`; may be repeated
    #[arg(long = "expect", value_name = "BOUND")]
    all: Vec<Expectation>,
}

/// A mistake in the name should show before the work, not after it.
fn report_file(name: &str) -> Result<(PathBuf, Kind), &'static str> {
    let path = Path::new(name);
    let kind = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
    let kind = kind.ok_or("the name must end in `.html`, `.csv` or `.json`")?;
    folder_of(path).is_dir().then(|| (path.into(), kind)).ok_or("there is no such folder")
}

impl Reports {
    /// Refuses, before the work, a file that could not be written after it.
    pub(super) fn check(&self) -> Result<(), Failure> {
        Ok(self.each_file(|path, _, replace| replace.check(path))?)
    }

    fn each_file(
        &self,
        visit: impl Fn(&Path, Kind, Replace) -> Result<(), Unwritten>,
    ) -> Result<(), Unwritten> {
        self.files.iter().try_for_each(|(path, kind)| {
            let is_a_report = |old: &[u8]| str::from_utf8(old).is_ok_and(|it| kind.recognises(it));
            visit(path, *kind, Replace::If(&is_a_report).unless_forced(self.force))
        })
    }

    /// Fails, once all is written, if the finding is partial or has a faulted run.
    pub(super) fn deliver(
        &self,
        finding: &Finding,
        pack: &Pack,
        output: Output,
    ) -> Result<(), Failure> {
        let narrator = Narrator::new(pack.rules().clone(), output.language);
        let filed = self.each_file(|path, kind, replace| {
            replace.write(path, kind.write(finding, &narrator).as_bytes())
        });
        let printed = match output.json {
            true => Kind::Json.write(finding, &narrator),
            false => report::text(finding, &narrator),
        };
        print_before_verdict(&printed)?;
        filed?;
        if let Some(first) = finding.first_fault() {
            let (faults, seed, cause) = (finding.faults(), &first.seed, &first.cause);
            return Err(Failure::of(format!(
                "{faults} runs ended in a fault; the first, with seed {seed}: {cause}"
            )));
        }
        if finding.is_partial() { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

impl Expectations {
    /// Refuses, before the work, a bound that it would have nothing to hold to.
    pub(super) fn fit(&self, experiment: &Experiment) -> Result<(), Failure> {
        Ok(self.all.iter().try_for_each(|it| it.check(experiment))?)
    }

    pub(super) fn check(&self, finding: &Finding) -> Result<(), Failure> {
        let broken = self.all.iter().filter_map(|expected| {
            Some(format!("expected `{expected}`, but measured {}", expected.broken_by(finding)?))
        });
        let broken: Vec<_> = broken.collect();
        if broken.is_empty() { Ok(()) } else { Err(Failure::of(broken.join("; "))) }
    }
}
