//! A pack's own measures of a simulated run.

use super::formula::Formula;

/// A pack has this many at most.
pub const MOST_MEASURES: usize = 64;

/// One of a pack's own.
#[derive(Clone, Debug, Default)]
pub struct Measure {
    pub formula: Formula,
    /// It asks whether the formula ever held, and not what it came to in the end.
    pub is_ever: bool,
}
