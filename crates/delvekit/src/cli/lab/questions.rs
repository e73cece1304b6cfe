//! `delvekit compare`, `sweep`, `tune`, `worth` and `cards`

use clap::Args;
use delvekit::lab::finding::{Axis, Finding};
use delvekit::lab::{self, Experiment, Target};
use delvekit::pack::{Pack, PackSource};

use super::Design;
use super::delivery::{Expectations, Reports};
use super::progress::with_bar;
use crate::cli::{Failure, Output};

#[derive(Debug, Args)]
pub(in crate::cli) struct Compare {
    #[command(flatten)]
    design: Design,

    /// The version to compare PACK with; --set changes this one alone [default: PACK]
    after: Option<String>,

    #[command(flatten)]
    reports: Reports,

    #[command(flatten)]
    expectations: Expectations,
}

impl Compare {
    pub(in crate::cli) fn run(&self, output: Output) -> Result<(), Failure> {
        self.reports.check()?;
        let design = &self.design;
        if self.after.is_none() && design.pack.overrides.is_empty() {
            return Err(Failure::of(
                "there is nothing to compare; name a second pack, or change this one with --set",
            ));
        }
        let before = Pack::load(design.pack.open()?)?;
        design.pack.warn_of_unread_sheets(&before);
        let after = self.after.as_deref().unwrap_or(design.pack.name());
        let after = Pack::load(PackSource::open_allowing(after, &design.pack.allowed)?)?;
        if self.after.is_some() {
            design.pack.warn_of_unread_sheets(&after);
        }
        let start = design.start.start(before.rules())?;
        let before = design.with_party(before, &start)?;
        let after = design.with_party(after, &start)?.with(design.pack.overrides.clone())?;
        self.expectations.fit(&Experiment::new(&after, start.clone()))?;
        let experiment = design.experiment(&before, start)?;
        self.expectations.fit(&experiment)?;
        let comparison = with_bar(|| experiment.compare(&after))?;
        let finding = Finding::Compare(comparison.into());
        self.reports.deliver(&finding, &before, output)?;
        self.expectations.check(&finding)
    }
}

/// A design, and what is asked about.
#[derive(Debug, Args)]
struct Focused {
    #[command(flatten)]
    design: Design,
    /// What to go by, such as `mean_life_left`, `falls.warden` or one of the pack's own measures
    #[arg(long, value_name = "ID", default_value = "win_rate")]
    measure: String,
}

impl Focused {
    fn prepare(&self) -> Result<(Experiment, Pack), Failure> {
        let (experiment, pack) = self.design.prepare()?;
        Ok((experiment.measure(&self.measure), pack))
    }
}

#[derive(Debug, Args)]
pub(in crate::cli) struct Sweep {
    #[command(flatten)]
    design: Focused,

    /// The values to try, as `PATH=10..50`, `PATH=10..50:5` or `PATH=1,2,4`; once or twice
    #[arg(long, value_name = "PATH=VALUES", required = true)]
    vary: Vec<Axis>,

    #[command(flatten)]
    reports: Reports,

    #[command(flatten)]
    expectations: Expectations,
}

impl Sweep {
    pub(in crate::cli) fn run(&self, output: Output) -> Result<(), Failure> {
        self.reports.check()?;
        let (experiment, pack) = self.design.prepare()?;
        self.expectations.fit(&experiment)?;
        let finding = Finding::Sweep(with_bar(|| experiment.sweep(&self.vary))?);
        self.reports.deliver(&finding, &pack, output)?;
        self.expectations.check(&finding)
    }
}

#[derive(Debug, Args)]
pub(in crate::cli) struct Tune {
    #[command(flatten)]
    design: Focused,

    /// The range to search, as `PATH=10..50`, or with a step, `PATH=10..50:5`
    #[arg(long, value_name = "PATH=RANGE")]
    vary: String,

    /// What the measure is to reach, as `0.6` or `60%`
    #[arg(long, value_name = "LEVEL", value_parser = |text: &str| lab::share(text).ok_or("not a number"))]
    target: f64,

    #[command(flatten)]
    reports: Reports,
}

impl Tune {
    pub(in crate::cli) fn run(&self, output: Output) -> Result<(), Failure> {
        self.reports.check()?;
        let target = Target::new(&self.vary, self.target)?;
        let (experiment, pack) = self.design.prepare()?;
        let tuning = with_bar(|| experiment.tune(&target))?;
        let verdict = if tuning.answered { Ok(()) } else { Err(Failure::Reported) };
        self.reports.deliver(&Finding::Tune(tuning), &pack, output).and(verdict)
    }
}

#[derive(Debug, Args)]
pub(in crate::cli) struct Worth {
    #[command(flatten)]
    design: Focused,

    #[command(flatten)]
    reports: Reports,
}

impl Worth {
    pub(in crate::cli) fn run(&self, output: Output) -> Result<(), Failure> {
        self.reports.check()?;
        let (experiment, pack) = self.design.prepare()?;
        self.reports.deliver(&Finding::Worth(with_bar(|| experiment.worth())?), &pack, output)
    }
}

#[derive(Debug, Args)]
pub(in crate::cli) struct Cards {
    #[command(flatten)]
    design: Focused,

    /// The only cards to measure [default: all that the party can come to have]
    #[arg(long = "card", value_name = "ID,ID", value_delimiter = ',')]
    only: Vec<String>,

    #[command(flatten)]
    reports: Reports,
}

impl Cards {
    pub(in crate::cli) fn run(&self, output: Output) -> Result<(), Failure> {
        self.reports.check()?;
        let (experiment, pack) = self.design.prepare()?;
        let cards = with_bar(|| experiment.cards(&self.only))?;
        self.reports.deliver(&Finding::Cards(cards), &pack, output)
    }
}
