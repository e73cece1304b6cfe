//! `delvekit sim`

use std::io::Write;

use clap::Args;
use delvekit::bot::BotKind;
use delvekit::lab::finding::{Finding, Summary};
use delvekit::lab::{Experiment, Slice};
use delvekit::pack::Pack;

use super::Design;
use super::delivery::{Expectations, Reports};
use super::progress::with_bar;
use super::replays::Replays;
use crate::cli::{Failure, Output};

/// Shards cannot agree on when to stop, so without `--runs` they share this many.
const RUNS_TO_SHARE: u64 = 10_000;

#[derive(Debug, Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    design: Design,

    /// How many of the runs to follow event by event, for the breakdown
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    detail: u64,

    /// Play only this part of the runs, as in `2/8`, and print it as JSON for `merge`
    #[arg(long, value_name = "I/N", requires = "seed", conflicts_with_all = ["until", "files", "all", "folder"])]
    shard: Option<Slice>,

    #[command(flatten)]
    handling: Handling,
}

/// What is done with a summary.
#[derive(Debug, Args)]
pub(super) struct Handling {
    #[command(flatten)]
    reports: Reports,

    #[command(flatten)]
    replays: Replays,

    #[command(flatten)]
    expectations: Expectations,
}

pub(in crate::cli) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let (experiment, pack) = options.design.prepare()?;
    options.handling.check()?;
    options.handling.fit(&experiment, options.design.playing.right_bot)?;
    let experiment = experiment.detail(options.detail);
    match options.shard {
        Some(slice) => {
            let runs = options.design.playing.runs.unwrap_or(RUNS_TO_SHARE);
            print_shard(&experiment.sized(Some(runs), None), slice)
        }
        None => options.handling.handle(with_bar(|| experiment.run())?, &experiment, &pack, output),
    }
}

impl Handling {
    /// Refuses, before the work, a file that could not be written after it.
    pub(super) fn check(&self) -> Result<(), Failure> {
        self.reports.check()?;
        self.replays.check(self.reports.force)
    }

    /// Refuses what could not be done with the summary of `experiment`.
    pub(super) fn fit(
        &self,
        experiment: &Experiment,
        right_bot: Option<BotKind>,
    ) -> Result<(), Failure> {
        if right_bot.is_some() && self.replays.are_wanted() {
            return Err(Failure::of(
                "a saved game has no player on the right, so --replays cannot go with --right-bot",
            ));
        }
        self.expectations.fit(experiment)
    }

    pub(super) fn handle(
        &self,
        summary: Summary,
        experiment: &Experiment,
        pack: &Pack,
        output: Output,
    ) -> Result<(), Failure> {
        let saved = self.replays.save(&summary, experiment, pack, self.reports.force);
        let finding = Finding::Sim(summary.into());
        self.reports.deliver(&finding, pack, output).and(saved)?;
        self.expectations.check(&finding)
    }
}

fn print_shard(experiment: &Experiment, slice: Slice) -> Result<(), Failure> {
    let shard = with_bar(|| experiment.shard(slice))?;
    writeln!(std::io::stdout(), "{}", serde_json::to_string(&shard).map_err(Failure::of)?)?;
    if shard.is_partial() { Err(Failure::Interrupted) } else { Ok(()) }
}
