//! The five grades of a percentile check.

use serde::Serialize;

use crate::Source;
use crate::notation::Rounding;

/// A check that some game system rolls and grades, for rules that know no systems.
pub trait Grader: std::fmt::Debug + Send + Sync {
    /// The command, with `rating` in the place of its rating.
    fn written(&self, rating: &str) -> String;

    /// The number rolled and its grade, unless the command cannot be rolled with that rating.
    fn roll(&self, rating: i64, source: &mut dyn Source) -> Option<(i64, Grade)>;
}

/// How a d100 came out against a rating, as RuneQuest: Roleplaying in Glorantha grades it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The worst twentieth of the failures.
    Fumble,
    /// Over the rating.
    Failure,
    /// At most the rating.
    Success,
    /// At most a fifth of the rating.
    Special,
    /// At most a twentieth of the rating.
    Critical,
}

impl Grade {
    /// Whatever the rating, 1 is critical, 96 and over fails, and 100 fumbles. Up to 5 succeeds
    /// unless the rating is so far below 0 that it fumbles.
    pub fn of(roll: u32, rating: i64) -> Self {
        let (roll, rating) = (i128::from(roll), i128::from(rating));
        let part = |whole: i128, parts: i128| Rounding::Nearest.divide(&whole, &parts).unwrap_or(0);
        if roll == 1 || roll <= part(rating, 20).min(95) {
            Self::Critical
        } else if roll == 100 || roll >= 101 - part(100 - rating, 20) {
            Self::Fumble
        } else if roll >= 96 || roll > rating.max(5) {
            Self::Failure
        } else if roll <= part(rating, 5) {
            Self::Special
        } else {
            Self::Success
        }
    }
}
