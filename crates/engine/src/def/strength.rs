//! How strong a modifier is applied, as a pack defines it.

use super::formula::Formula;
use super::lasts::Lasts;
use super::modifier::Role;
use crate::base::{Fixed, Flow};

/// How strong an application is. With both formulas, a friend gets the buff and a foe the debuff.
#[derive(Clone, Debug)]
pub enum Strength {
    Fixed { values: Values, role: Option<Role> },
    Buff(Values),
    Debuff(Debuff),
    Either(Values, Debuff),
}

/// Figures that nothing resists. `amount` and `duration` can read `power`.
#[derive(Clone, Debug, Default)]
pub struct Values {
    pub power: Option<Formula>,
    pub amount: Option<Formula>,
    pub duration: Duration<Formula>,
}

#[derive(Clone, Debug, Default)]
pub struct Debuff {
    pub power: Formula,
    pub against: Formula,
    pub amount: Option<Bands>,
    pub duration: Duration<Bands>,
}

#[derive(Clone, Debug)]
pub enum Duration<T> {
    Turns(T),
    AdventureTurns(T),
    Until(Lasts),
}

impl<T> Default for Duration<T> {
    fn default() -> Self {
        Self::Until(Lasts::AdventureEnd)
    }
}

/// The values that a debuff's amount or duration can take: `min`, `min + step` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bands {
    pub min: i32,
    /// Negative for a debuff whose amount falls as it grows stronger.
    pub step: i32,
    /// Steps above `min`.
    pub standard: u32,
    /// Steps above `min`.
    pub top: u32,
}

impl Bands {
    pub fn value(&self, steps: u32) -> Fixed {
        Fixed::new((i64::from(self.min) + i64::from(self.step) * i64::from(steps)) as i32)
    }
}

impl<T> Duration<T> {
    pub fn count(&self) -> Option<&T> {
        match self {
            Self::Turns(count) | Self::AdventureTurns(count) => Some(count),
            Self::Until(_) => None,
        }
    }

    pub(crate) fn settle(&self, value: impl FnOnce(&T) -> Flow<Fixed>) -> Flow<Lasts> {
        Ok(match self {
            Self::Turns(turns) => Lasts::Turns(value(turns)?.to_count()),
            Self::AdventureTurns(turns) => Lasts::AdventureTurns(value(turns)?.to_count()),
            Self::Until(lasts) => *lasts,
        })
    }
}
