//! What a table is rolled with.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::notation::{DiceSum, Runs};
use crate::roller::{D66Order, Roller};
use crate::{Dice, NotationError, Refusal, Scripted};

/// What a table is rolled with. It reads and prints as `2D6`, `D66`, `D66A` or `1D8+1D12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableDice {
    /// Dice that are added up.
    Sum(Dice),
    /// Two six-sided dice, read as tens and units.
    D66(D66Order),
    /// Dice of several kinds, or with arithmetic.
    Arithmetic(DiceSum),
}

impl TableDice {
    /// Every value that can come up, in ascending order.
    pub fn values(self) -> impl DoubleEndedIterator<Item = i64> {
        self.runs().into_iter().flatten()
    }

    /// Ends an open range such as `12+` where the dice do, or where it starts if that is past them.
    pub fn close(self, rolls: RangeInclusive<i64>) -> RangeInclusive<i64> {
        match rolls.into_inner() {
            (i64::MIN, last) => last.min(*self.span().start())..=last,
            (first, i64::MAX) => first..=first.max(*self.span().end()),
            (first, last) => first..=last,
        }
    }

    /// The sides of each die in the order drawn, for a game that rolls its own.
    pub fn sides(self) -> Vec<u32> {
        let mut sides = Vec::new();
        let mut add = |count, each| sides.extend(std::iter::repeat_n(each, count as usize));
        match self {
            Self::Sum(dice) => add(dice.count(), dice.sides()),
            Self::D66(_) => add(2, 6),
            Self::Arithmetic(sum) => {
                sum.expression().for_each_pool(&mut |pool| add(pool.batch.count, pool.batch.sides));
            }
        }
        sides
    }

    /// The value of `faces`, unless they are not those of dice with these [`sides`](Self::sides).
    pub fn value(self, faces: &[u32]) -> Option<i64> {
        self.draw(&mut Roller::new(&mut Scripted::new(faces.iter().copied()))).ok()
    }

    /// From the lowest value to the highest.
    pub(crate) fn span(self) -> RangeInclusive<i64> {
        match self {
            Self::Sum(dice) => dice.sums(),
            Self::D66(_) => 11..=66,
            Self::Arithmetic(sum) => sum.span(),
        }
    }

    pub(crate) fn runs(self) -> Runs {
        let units = |order, tens| match order {
            D66Order::AsRolled => (1, 6),
            D66Order::Ascending => (tens, 6),
            D66Order::Descending => (1, tens),
        };
        let run = |tens: i64, (first, last): (i64, i64)| 10 * tens + first..=10 * tens + last;
        match self {
            Self::Sum(dice) => vec![dice.sums()],
            Self::D66(order) => (1..=6).map(|tens| run(tens, units(order, tens))).collect(),
            Self::Arithmetic(sum) => sum.runs(),
        }
    }

    pub(crate) fn draw(self, roller: &mut Roller) -> Result<i64, Refusal> {
        match self {
            Self::Sum(dice) => {
                (0..dice.count()).map(|_| roller.single(dice.sides()).map(i64::from)).sum()
            }
            Self::D66(order) => roller.d66(order).map(i64::from),
            Self::Arithmetic(sum) => sum.draw(roller),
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
            word => match text.parse() {
                Ok(dice) => Self::Sum(dice),
                Err(error) => Self::Arithmetic(DiceSum::parse(word).ok_or(error)?),
            },
        })
    }
}

impl fmt::Display for TableDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sum(dice) => dice.fmt(f),
            Self::Arithmetic(sum) => sum.fmt(f),
            Self::D66(D66Order::AsRolled) => f.write_str("D66"),
            Self::D66(D66Order::Ascending) => f.write_str("D66A"),
            Self::D66(D66Order::Descending) => f.write_str("D66D"),
        }
    }
}
