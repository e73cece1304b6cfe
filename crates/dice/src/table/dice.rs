//! What a table is rolled with.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::roller::{D66Order, Roller};
use crate::{Dice, NotationError, Refusal};

/// What a table is rolled with. It reads and prints as `2D6`, `D66`, `D66A` or `D66D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableDice {
    /// Dice that are added up.
    Sum(Dice),
    /// Two six-sided dice, read as tens and units.
    D66(D66Order),
}

impl TableDice {
    /// Every value that can come up, in ascending order.
    pub fn values(self) -> impl DoubleEndedIterator<Item = i64> {
        self.span().filter(move |&value| self.can_roll(value))
    }

    /// From the lowest value to the highest.
    pub(crate) fn span(self) -> RangeInclusive<i64> {
        match self {
            Self::Sum(dice) => dice.sums(),
            Self::D66(_) => 11..=66,
        }
    }

    pub(crate) fn can_roll(self, value: i64) -> bool {
        let (tens, units) = (value / 10, value % 10);
        self.span().contains(&value)
            && match self {
                Self::Sum(_) => true,
                Self::D66(D66Order::AsRolled) => (1..=6).contains(&units),
                Self::D66(D66Order::Ascending) => (tens..=6).contains(&units),
                Self::D66(D66Order::Descending) => (1..=tens).contains(&units),
            }
    }

    pub(crate) fn draw(self, roller: &mut Roller) -> Result<u32, Refusal> {
        match self {
            Self::Sum(dice) => (0..dice.count()).map(|_| roller.single(dice.sides())).sum(),
            Self::D66(order) => roller.d66(order),
        }
    }
}

impl From<Dice> for TableDice {
    fn from(dice: Dice) -> Self {
        Self::Sum(dice)
    }
}

impl From<D66Order> for TableDice {
    fn from(order: D66Order) -> Self {
        Self::D66(order)
    }
}

impl FromStr for TableDice {
    type Err = NotationError;

    /// `1D66` is one die of 66 sides.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        Ok(match text.trim().to_ascii_uppercase().as_str() {
            "D66" | "D66N" => Self::D66(D66Order::AsRolled),
            "D66A" | "D66S" => Self::D66(D66Order::Ascending),
            "D66D" => Self::D66(D66Order::Descending),
            _ => Self::Sum(text.parse()?),
        })
    }
}

impl fmt::Display for TableDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sum(dice) => dice.fmt(f),
            Self::D66(D66Order::AsRolled) => f.write_str("D66"),
            Self::D66(D66Order::Ascending) => f.write_str("D66A"),
            Self::D66(D66Order::Descending) => f.write_str("D66D"),
        }
    }
}
