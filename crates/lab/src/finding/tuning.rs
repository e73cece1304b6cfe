//! The result of searching for a value.

use serde::Serialize;

use super::{Estimate, Measure, Setup, Wording};

/// The value that brings a measure nearest to a target.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuning {
    #[serde(flatten)]
    pub setup: Setup,
    pub partial: bool,
    pub path: String,
    /// What the value is called, if its definition has an `origin`.
    pub name: Option<Wording>,
    pub measure: Measure,
    /// For a rate, from 0 to 1.
    pub target: f64,
    /// In the order tried, all on the same seeds.
    pub trials: Vec<Trial>,
    /// The nearest of them, measured again on fresh seeds. Absent if cancelled, or if the value
    /// has no effect.
    pub answer: Option<Trial>,
    /// Absent if cancelled.
    pub reach: Option<Reach>,
    /// Whether the answer is one to use: confirmed, or nearest and within 5 points of the target, or
    /// for a mean within 5% of it.
    pub answered: bool,
}

/// What one value came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trial {
    pub value: String,
    pub runs: u64,
    pub win_rate: Estimate,
    /// The measure that is being tuned.
    pub measured: Estimate,
    /// Runs in which the round limit ended a battle.
    pub round_limits: u64,
}

/// Whether the answer meets the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reach {
    /// The target is inside the interval from fresh seeds.
    Confirmed,
    /// The win rate passes the target here, but fresh seeds put this value to one side of it.
    Nearest,
    /// Every value tried falls on the same side of the target.
    OutOfReach,
    /// The win rate is near the target, but these runs cannot tell that the value moves it.
    NoEffect,
}
