//! Anything that the lab can measure: a figure, a member's falling, or one of the pack's own.

use serde::{Deserialize, Serialize};

use super::{Estimate, Figure, Verdict};

/// Something that every run has a number for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Measure {
    /// A [`Figure`]'s key, `falls.CREATURE`, `anyone_falls`, or the id of a pack's `[measure]`.
    pub id: String,
    /// Whether it is a share of the runs, and not a mean.
    pub is_rate: bool,
}

impl Measure {
    pub(crate) const FALLS: &str = "falls.";
    pub(crate) const ANYONE_FALLS: &str = "anyone_falls";

    pub(crate) fn figure(&self) -> Option<Figure> {
        self.id.parse().ok()
    }

    /// What a run's number is divided by. A pack's formula may have a fraction.
    pub(crate) fn unit(&self) -> f64 {
        if self.is_rate || self.figure().is_some() { 1.0 } else { 1e6 }
    }
}

impl From<Figure> for Measure {
    fn from(figure: Figure) -> Self {
        Self { id: figure.to_string(), is_rate: figure.is_rate() }
    }
}

/// What a measure came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Measured {
    #[serde(flatten)]
    pub measure: Measure,
    #[serde(flatten)]
    pub estimate: Estimate,
}

/// How a measure changed between two versions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    #[serde(flatten)]
    pub measure: Measure,
    /// After, less before.
    pub change: Estimate,
    pub verdict: Verdict,
}
