//! What is measured, and how well.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A measured value, and the range that holds the true one 95 times in 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub ci95: [f64; 2],
}

impl Estimate {
    /// Half the width of the interval.
    pub fn margin(&self) -> f64 {
        (self.ci95[1] - self.ci95[0]) / 2.0
    }

    pub(crate) fn per(self, unit: f64) -> Self {
        Self { value: self.value / unit, ci95: self.ci95.map(|end| end / unit) }
    }

    /// Whether `value` is inside the interval.
    pub fn covers(&self, value: f64) -> bool {
        (self.ci95[0]..=self.ci95[1]).contains(&value)
    }
}

/// Something that every run has a number for. It is displayed as its key in a summary's JSON.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", parse_err_ty = UnknownFigure, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Figure {
    WinRate,
    DefeatRate,
    RetreatRate,
    DrawRate,
    MeanCommands,
    MeanBattles,
    MeanRounds,
    MeanUnitTurns,
    MeanReward,
    /// The party's total, which is 0 unless it won.
    MeanLifeLeft,
    /// By the party, whatever it then regained.
    MeanLifeLost,
}

impl Figure {
    /// Every figure, rates first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether it is a share of the runs, from 0 to 1.
    pub fn is_rate(self) -> bool {
        matches!(self, Self::WinRate | Self::DefeatRate | Self::RetreatRate | Self::DrawRate)
    }
}

/// The text is not the key of a figure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the figures are {}", Figure::ALL.iter().map(|it| format!("`{it}`")).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownFigure;

fn unknown(_: &str) -> UnknownFigure {
    UnknownFigure
}
