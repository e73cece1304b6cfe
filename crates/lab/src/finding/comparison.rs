//! The result of playing two versions on the same seeds.

use serde::Serialize;

use super::{Change, Estimate, Figure, Summary};

/// Two versions of a pack, run for run. Neither summary has a breakdown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    pub partial: bool,
    /// The seeds on which both finished, which a change in a mean is taken from.
    pub pairs: u64,
    /// The paths at which the rules differ, each with `=` and its value after if that is a plain one.
    pub differing: Vec<String>,
    /// One for each of [`Figure::ALL`], so the win rate's is first.
    pub differences: Vec<Difference>,
    /// One for each other measure that both versions have.
    pub measures: Vec<Change>,
    /// If the versions needed different players, the standard deviation that their learning adds
    /// to the change in the win rate. The intervals allow for it.
    pub learning_noise: f64,
    pub before: Summary,
    pub after: Summary,
}

impl Comparison {
    /// The figures' changes, and then those of the other measures.
    pub(crate) fn all_changes(&self) -> impl Iterator<Item = Change> {
        let of_figure = |&Difference { figure, change, verdict }| Change {
            measure: figure.into(),
            change,
            verdict,
        };
        self.differences.iter().map(of_figure).chain(self.measures.iter().cloned())
    }
}

/// How one figure changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    pub figure: Figure,
    /// After, less before.
    pub change: Estimate,
    pub verdict: Verdict,
}

/// Whether a difference is real.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    /// The whole interval is above zero.
    Higher,
    /// The whole interval is below zero.
    Lower,
    /// Chance could explain it.
    Unclear,
    /// The rules are equal, so no run can differ.
    Identical,
}
