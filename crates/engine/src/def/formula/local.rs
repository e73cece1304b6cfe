//! The named numbers of formulas, such as `amount` and `result`.

/// A named number's place in a frame. Names that are never in scope together share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Local(u8);

impl Local {
    /// With what `let` names, which takes the places after them.
    pub const MOST_PARAMETERS: usize = 10;
    pub const AMOUNT: Self = Self::parameter(0);
    pub const RESULT: Self = Self(0);
    pub(crate) const POWER: Self = Self(1);
    pub(crate) const TURNS: Self = Self(2);
    pub(crate) const USES: Self = Self(3);
    pub(crate) const ENDING: Self = Self(4);
    pub(crate) const DAMAGE: Self = Self(2);
    pub(crate) const CRITICAL: Self = Self(3);
    pub(crate) const LOST: Self = Self(4);
    pub(crate) const AMBUSH: Self = Self(4);
    /// It can have a fraction, which the places from 2 to 4 are known not to.
    pub(crate) const PRIORITY: Self = Self(1);
    pub(crate) const EVENT_AMOUNT: Self = Self::parameter(1);
    pub(crate) const EVENT_CRITICAL: Self = Self::parameter(2);

    pub(crate) const COUNT: usize = 5 + Self::MOST_PARAMETERS;

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn parameter(index: usize) -> Self {
        Self(5 + index as u8)
    }
}
