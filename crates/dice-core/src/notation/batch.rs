//! Equal dice, in numbers that the limits allow.

use std::fmt;

use num_traits::{Signed, ToPrimitive};

use super::{Cursor, Fault};
use crate::roller::{
    IMPOSSIBLE_SIDES, MOST_DRAWS, MOST_IN_A_BATCH, MOST_SIDES, Roller, TOO_MANY_DICE,
    TOO_MANY_DRAWS,
};
use crate::system::GameSystem;
use crate::words::words;
use crate::{BigInt, Refusal};

/// Unlike [`super::Dice`], it may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    pub count: u32,
    pub sides: u32,
}

impl Batch {
    /// Dice that are rolled at once. A negative count is no dice.
    pub fn new(count: &BigInt, sides: &BigInt) -> Result<Self, Fault> {
        let count = if count.is_negative() { Some(0) } else { count.to_u32() };
        let count = count.filter(|&count| count <= MOST_IN_A_BATCH);
        Self::with_sides(count.ok_or(Fault::OutOfRange(TOO_MANY_DICE))?, sides)
    }

    /// Dice that are rolled one by one, so that there may be more of them.
    pub(super) fn one_by_one(count: &BigInt, sides: &BigInt) -> Result<Self, Fault> {
        if count.is_negative() {
            let negative = words("ダイスの個数が負の数です", "the number of dice is negative");
            return Err(Fault::OutOfRange(negative));
        }
        let count = count.to_u32().filter(|&count| count <= MOST_DRAWS);
        Self::with_sides(count.ok_or(Fault::OutOfRange(TOO_MANY_DRAWS))?, sides)
    }

    /// In the order that `system` shows them in.
    pub(super) fn roll_pool(
        self,
        system: &dyn GameSystem,
        roller: &mut Roller,
    ) -> Result<Vec<u32>, Refusal> {
        let mut faces = roller.batch(self.count, self.sides)?;
        if system.settings().sorts_pools {
            faces.sort_unstable();
        }
        Ok(faces)
    }

    fn with_sides(count: u32, sides: &BigInt) -> Result<Self, Fault> {
        let sides = sides.to_u32().filter(|sides| (1..=MOST_SIDES).contains(sides));
        Ok(Self { count, sides: sides.ok_or(Fault::OutOfRange(IMPOSSIBLE_SIDES))? })
    }
}

/// The dice at the head of a command, such as `2B6+3B4`, before any limit is applied.
pub(super) struct Groups {
    letter: &'static str,
    counts_and_sides: Vec<(BigInt, BigInt)>,
}

impl Groups {
    pub(super) fn read(at: &mut Cursor, letter: &'static str) -> Option<Self> {
        let group = |at: &mut Cursor| {
            let count = at.atom()?;
            at.expect(letter)?;
            Some((count, at.atom()?))
        };
        let mut counts_and_sides = vec![group(at)?];
        while let Some(next) = at.marked("+", group) {
            counts_and_sides.push(next);
        }
        Some(Self { letter, counts_and_sides })
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = &BigInt> {
        self.counts_and_sides.iter().map(|(_, sides)| sides)
    }

    pub(super) fn batches(
        &self,
        batch: fn(&BigInt, &BigInt) -> Result<Batch, Fault>,
    ) -> Result<Vec<Batch>, Fault> {
        self.counts_and_sides.iter().map(|(count, sides)| batch(count, sides)).collect()
    }
}

impl fmt::Display for Groups {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (count, sides)) in self.counts_and_sides.iter().enumerate() {
            write!(f, "{}{count}{}{sides}", if index == 0 { "" } else { "+" }, self.letter)?;
        }
        Ok(())
    }
}
