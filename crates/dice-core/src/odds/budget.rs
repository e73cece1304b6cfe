//! The limit on work and memory. It is counted, not timed, so a command is answered or refused
//! alike on every machine.

use super::OddsError;
use crate::roller::MOST_DRAWS;

/// A step is about one multiplication of two machine words.
const STEPS: u64 = 4_000_000_000;
/// Steps for one die of an enumeration, with its share of the rules that read it.
pub(super) const DRAW: u64 = 60;
/// Steps to make a big number and file it under its key.
pub(super) const ENTRY: u64 = 150;

pub(super) const MOST_OUTCOMES: u64 = 250_000;
/// In the numbers of one distribution: 32 MiB.
const MOST_WORDS: u64 = 1 << 22;

/// How much work odds may take. The default is about two seconds of it, for dice commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Budget {
    steps: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { steps: STEPS }
    }
}

impl Budget {
    /// Enough for [`enumerate`](super::enumerate) to draw about `dice` dice over all its runs.
    /// Rules that do much work for each die should ask for less than the default 60 million.
    pub fn of_dice(dice: u64) -> Self {
        Self { steps: dice.saturating_mul(DRAW) }
    }

    /// Takes half of what is left.
    #[doc(hidden)]
    pub fn half(&mut self) -> Self {
        self.steps /= 2;
        self.clone()
    }

    /// Pays for `times` pieces of work, before they are done.
    #[doc(hidden)]
    pub fn spend(&mut self, times: u64, steps: u64) -> Result<(), OddsError> {
        let left = self.steps.checked_sub(times.saturating_mul(steps));
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(OddsError::TooCostly)
    }
}

/// Refuses a distribution of `outcomes` numbers of `words` words each that is too large to hold.
pub(super) fn room_for(outcomes: u64, words: u64) -> Result<(), OddsError> {
    let fits = outcomes <= MOST_OUTCOMES && outcomes.saturating_mul(words) <= MOST_WORDS;
    if fits { Ok(()) } else { Err(OddsError::TooCostly) }
}

/// Refuses to follow a roll past the most dice that a command may draw.
pub fn room_to_draw(dice: u32) -> Result<(), OddsError> {
    if dice <= MOST_DRAWS { Ok(()) } else { Err(OddsError::TooCostly) }
}
