//! What the lab finds out. No finding holds a timing, so equal questions give equal bytes.

mod breakdown;
mod comparison;
mod figure;
mod measure;
mod summary;
mod sweep;
mod tuning;
mod worth;

use serde::Serialize;

pub use breakdown::{
    Breakdown, Contribution, Downfall, Favourite, ModifierUse, Place, Source, UnusedSkill,
};
pub use comparison::{Comparison, Difference, Verdict};
pub use figure::{Estimate, Figure, UnknownFigure};
pub use measure::{Change, Measure, Measured};
pub use summary::{FaultedRun, LoneSkill, NotableRun, NotableRuns, Rung, Setup, Summary};
pub use sweep::{Axis, Point, Sweep};
pub use tuning::{Reach, Trial, Tuning};
pub use worth::{Omission, Part, Worth};

/// The answer to any of the lab's questions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "finding", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Finding {
    /// How hard is it, and why?
    Sim(Box<Summary>),
    /// Did a change matter?
    Compare(Box<Comparison>),
    /// How does it go as one or two values change?
    Sweep(Sweep),
    /// What should a value be?
    Tune(Tuning),
    /// What does the party owe to each job and skill?
    Worth(Worth),
}

impl Finding {
    /// What was played.
    pub fn setup(&self) -> &Setup {
        match self {
            Self::Sim(summary) => &summary.setup,
            Self::Compare(comparison) => &comparison.before.setup,
            Self::Sweep(sweep) => &sweep.setup,
            Self::Tune(tuning) => &tuning.setup,
            Self::Worth(worth) => &worth.setup,
        }
    }

    /// Every summary in it.
    pub fn summaries(&self) -> Vec<&Summary> {
        match self {
            Self::Sim(summary) => vec![summary],
            Self::Compare(comparison) => vec![&comparison.before, &comparison.after],
            Self::Sweep(sweep) => sweep.points.iter().map(|point| &point.summary).collect(),
            Self::Tune(_) | Self::Worth(_) => Vec::new(),
        }
    }

    /// How many of its runs a fault in the pack cut short.
    pub fn faults(&self) -> u64 {
        self.summaries().iter().map(|it| it.faults).sum()
    }

    /// In how many of its runs the round limit ended a battle.
    pub fn round_limits(&self) -> u64 {
        match self {
            Self::Tune(it) => it.trials.iter().chain(&it.answer).map(|it| it.round_limits).sum(),
            Self::Worth(it) => {
                it.ranking.iter().map(|it| it.round_limits).chain([it.round_limits]).sum()
            }
            _ => self.summaries().iter().map(|it| it.round_limits).sum(),
        }
    }

    /// Whether the work was cancelled before it was all done.
    pub fn is_partial(&self) -> bool {
        match self {
            Self::Sim(summary) => summary.partial,
            Self::Compare(comparison) => comparison.partial,
            Self::Sweep(sweep) => sweep.partial,
            Self::Tune(tuning) => tuning.partial,
            Self::Worth(worth) => worth.partial,
        }
    }
}
