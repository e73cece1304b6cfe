//! Exact odds.
mod budget;
mod denominator;
mod distribution;
mod enumerate;
mod error;
mod fraction;
mod json;
mod reading;
mod sample;
mod summary;

pub use budget::Budget;
pub use enumerate::{Enumeration, enumerate};
pub use error::OddsError;
pub use fraction::Fraction;
pub use summary::{Odds, Row};

use crate::Command;

impl Odds {
    /// The exact odds of `command`, if they can be had within the default [`Budget`].
    pub fn of(command: &Command) -> Result<Self, OddsError> {
        let budget = &mut Budget::default();
        Self::new(&reading::of_every_roll(command, budget)?, budget)
    }
}
