//! What the lab finds out. No finding holds a timing, so equal questions give equal bytes.

mod breakdown;
mod cards;
mod caveat;
mod comparison;
mod difficulty;
mod figure;
mod heat;
mod measure;
mod summary;
mod sweep;
mod tuning;
mod worth;

use std::collections::HashSet;

use serde::Serialize;

pub use breakdown::{
    Breakdown, Contribution, Downfall, Favourite, ModifierUse, Place, Source, UnusedSkill,
};
pub use cards::{Advice, CardUsage, CardWorth, Cards};
pub use caveat::{Caveat, Wording};
pub use comparison::{Comparison, Difference, Verdict};
pub use difficulty::{Cell, Difficulty, Fight, Record};
pub use figure::{Estimate, Figure, UnknownFigure};
pub use heat::{FactionHeat, Ground, GroundTile, Heat, MapHeat};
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
    /// What does each card add?
    Cards(Cards),
    /// How hard is every fight, at every level?
    Difficulty(Difficulty),
}

impl Finding {
    /// What was played, or played first.
    pub fn setup(&self) -> &Setup {
        match self {
            Self::Sim(summary) => &summary.setup,
            Self::Compare(comparison) => &comparison.before.setup,
            Self::Sweep(sweep) => &sweep.setup,
            Self::Tune(tuning) => &tuning.setup,
            Self::Worth(worth) => &worth.setup,
            Self::Cards(cards) => &cards.setup,
            Self::Difficulty(difficulty) => &difficulty.fights[0].setup,
        }
    }

    /// The caveats of all that was played, each once.
    pub fn caveats(&self) -> Vec<&Caveat> {
        let mut met = HashSet::new();
        let all = self.setups().into_iter().flat_map(|setup| &setup.caveats);
        all.filter(|&caveat| met.insert(caveat)).collect()
    }

    pub(crate) fn setups(&self) -> Vec<&Setup> {
        match self {
            Self::Difficulty(it) => it.fights.iter().map(|fight| &fight.setup).collect(),
            _ => {
                let of_summaries = self.summaries().into_iter().map(|it| &it.setup);
                [self.setup()].into_iter().chain(of_summaries).collect()
            }
        }
    }

    /// Every summary in it.
    pub(crate) fn summaries(&self) -> Vec<&Summary> {
        match self {
            Self::Sim(summary) => vec![summary],
            Self::Compare(comparison) => vec![&comparison.before, &comparison.after],
            Self::Sweep(sweep) => sweep.points.iter().map(|point| &point.summary).collect(),
            Self::Tune(_) | Self::Worth(_) | Self::Cards(_) | Self::Difficulty(_) => Vec::new(),
        }
    }

    /// How many of its runs a fault in the pack cut short.
    pub fn faults(&self) -> u64 {
        match self {
            Self::Difficulty(it) => it.cells().map(|it| it.faults).sum(),
            _ => self.summaries().iter().map(|it| it.faults).sum(),
        }
    }

    /// The first of those.
    pub fn first_fault(&self) -> Option<&FaultedRun> {
        match self {
            Self::Difficulty(it) => it.cells().find_map(|it| it.first_fault.as_ref()),
            _ => self.summaries().into_iter().find_map(|it| it.first_fault.as_ref()),
        }
    }

    /// In how many of its runs the round limit ended a battle.
    pub fn round_limits(&self) -> u64 {
        match self {
            Self::Tune(it) => it.trials.iter().chain(&it.answer).map(|it| it.round_limits).sum(),
            Self::Worth(it) => {
                it.ranking.iter().map(|it| it.round_limits).chain([it.round_limits]).sum()
            }
            Self::Cards(it) => {
                it.ranking.iter().map(|it| it.round_limits).chain([it.round_limits]).sum()
            }
            Self::Difficulty(it) => it.cells().map(|it| it.round_limits).sum(),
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
            Self::Cards(cards) => cards.partial,
            Self::Difficulty(difficulty) => difficulty.partial,
        }
    }
}
