//! The result of an experiment.

use delvekit_bot::BotKind;
use delvekit_engine::{Key, Start};
use serde::Serialize;

use crate::Experiment;
use crate::interval::wilson;
use crate::totals::Totals;

/// What the runs came to. Rates and means are over those that finished. It holds no timings, so
/// equal experiments give equal summaries.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    pub pack: Key,
    #[serde(flatten)]
    pub start: Start,
    pub bot: BotKind,
    /// As text, since some readers of JSON round large numbers.
    pub seed: String,
    pub runs: u64,
    /// Of the party or the left side.
    pub wins: u64,
    pub defeats: u64,
    pub draws: u64,
    pub retreats: u64,
    /// Runs that a fault in the pack cut short.
    pub faults: u64,
    pub first_fault: Option<FaultedRun>,
    /// From 0 to 1.
    pub win_rate: f64,
    pub win_rate_ci95: [f64; 2],
    pub mean_commands: f64,
    pub mean_battles: f64,
    pub mean_rounds: f64,
    pub mean_unit_turns: f64,
    /// What was taken home.
    pub mean_reward: f64,
}

/// A run to look into.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FaultedRun {
    /// The seed of its game and its bot.
    pub seed: String,
    pub cause: String,
}

impl Summary {
    pub(crate) fn new(experiment: &Experiment, totals: Totals) -> Self {
        let finished = totals.finished();
        let mean = |total: f64| total / finished.max(1) as f64;
        let faulted =
            |(index, cause)| FaultedRun { seed: experiment.seed_of_run(index).to_string(), cause };
        Self {
            pack: experiment.rules.id().clone(),
            start: experiment.start.clone(),
            bot: experiment.bot,
            seed: experiment.seed.to_string(),
            runs: experiment.runs,
            wins: totals.wins,
            defeats: totals.defeats,
            draws: totals.draws,
            retreats: totals.retreats,
            faults: totals.faults,
            first_fault: totals.first_fault.map(faulted),
            win_rate: mean(totals.wins as f64),
            win_rate_ci95: wilson(totals.wins, finished),
            mean_commands: mean(totals.commands as f64),
            mean_battles: mean(totals.battles as f64),
            mean_rounds: mean(totals.rounds as f64),
            mean_unit_turns: mean(totals.unit_turns as f64),
            mean_reward: mean(totals.reward as f64),
        }
    }
}
