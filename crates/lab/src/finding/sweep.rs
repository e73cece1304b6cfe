//! The result of trying values in turn.

use serde::Serialize;

use super::{Measure, Setup, Summary, Wording};

/// An experiment for each value, or each pair of values, all on the same seeds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sweep {
    #[serde(flatten)]
    pub setup: Setup,
    /// If so, the last points are missing.
    pub partial: bool,
    /// What its reports are chiefly about.
    pub measure: Measure,
    /// One or two.
    pub axes: Vec<Axis>,
    /// The last axis changes fastest.
    pub points: Vec<Point>,
}

/// A path in the pack, and the values to give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Axis {
    pub path: String,
    /// In a finding, what the value is called, if its definition has an `origin`.
    pub name: Option<Wording>,
    /// As they would be written in a pack.
    pub values: Vec<String>,
}

/// One experiment of a sweep.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Point {
    /// One for each axis.
    pub values: Vec<String>,
    /// It has no breakdown.
    pub summary: Summary,
}
