//! The pair of six-sided dice that several games turn on.

use std::fmt;

use crate::Refusal;
use crate::roller::Roller;

/// Prints as `3,4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TwoD6(pub(crate) u32, pub(crate) u32);

impl TwoD6 {
    pub(crate) fn roll(roller: &mut Roller) -> Result<Self, Refusal> {
        Ok(Self(roller.single(6)?, roller.single(6)?))
    }

    pub(crate) fn sum(self) -> u32 {
        self.0 + self.1
    }
}

impl fmt::Display for TwoD6 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}
