//! Dice as people write them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{RollError, Source};

const MOST_DICE: u32 = 200;
const MOST_SIDES: u32 = 10_000;

/// A handful of equal dice, such as `2D6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    count: u32,
    sides: u32,
}

/// Why some text or numbers are not [`Dice`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text is not a count, `D` and a number of sides.
    #[error("`{0}` is not dice; write a count and the sides, such as `2D6`")]
    Malformed(String),
    /// There are no dice, or too many.
    #[error("a roll has 1 to {MOST_DICE} dice")]
    Count,
    /// The dice have no sides, or too many.
    #[error("a die has 1 to {MOST_SIDES} sides")]
    Sides,
}

impl Dice {
    /// `count` dice of `sides` sides each.
    pub fn new(count: u32, sides: u32) -> Result<Self, NotationError> {
        if !(1..=MOST_DICE).contains(&count) {
            return Err(NotationError::Count);
        }
        if !(1..=MOST_SIDES).contains(&sides) {
            return Err(NotationError::Sides);
        }
        Ok(Self { count, sides })
    }

    /// Dice for a `static`, where passing a limit fails the build.
    pub(crate) const fn fixed(count: u32, sides: u32) -> Self {
        assert!(matches!((count, sides), (1..=MOST_DICE, 1..=MOST_SIDES)));
        Self { count, sides }
    }

    /// How many dice are rolled.
    pub fn count(self) -> u32 {
        self.count
    }

    /// How many sides each has.
    pub fn sides(self) -> u32 {
        self.sides
    }

    /// Every sum that can come up.
    pub fn sums(self) -> RangeInclusive<i64> {
        i64::from(self.count)..=i64::from(self.count * self.sides)
    }

    /// The faces of one roll, in the order drawn.
    pub fn roll(self, source: &mut impl Source) -> Result<Vec<u32>, RollError> {
        (0..self.count).map(|_| source.roll(self.sides)).collect()
    }
}

impl FromStr for Dice {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let malformed = || NotationError::Malformed(text.to_owned());
        let number = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(u32::MAX)).ok_or_else(malformed)
        };
        let (count, sides) = text.trim().split_once(['D', 'd']).ok_or_else(malformed)?;
        Self::new(number(count)?, number(sides)?)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}D{}", self.count, self.sides)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_read_in_either_case_and_print_in_upper() {
        assert_eq!("3d8".parse::<Dice>().unwrap().to_string(), "3D8");
        assert_eq!("2D6".parse::<Dice>().unwrap().sums(), 2..=12);
    }

    #[test]
    fn limits_hold_on_both_sides() {
        assert!("200D10000".parse::<Dice>().is_ok());
        assert_eq!("201D6".parse::<Dice>(), Err(NotationError::Count));
        assert_eq!("1D0".parse::<Dice>(), Err(NotationError::Sides));
        assert_eq!("1D99999999999".parse::<Dice>(), Err(NotationError::Sides));
        assert!(matches!("2D+6".parse::<Dice>(), Err(NotationError::Malformed(_))));
    }
}
