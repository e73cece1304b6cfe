//! Equal dice, in numbers that the limits allow.

use num_traits::{Signed, ToPrimitive};

use super::Fault;
use crate::BigInt;
use crate::roller::{
    IMPOSSIBLE_SIDES, MOST_DRAWS, MOST_IN_A_BATCH, MOST_SIDES, TOO_MANY_DICE, TOO_MANY_DRAWS,
};
use crate::words::words;

/// Unlike [`super::Dice`], it may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Batch {
    pub(crate) count: u32,
    pub(crate) sides: u32,
}

impl Batch {
    /// Dice that are rolled at once. A negative count is no dice.
    pub(crate) fn new(count: &BigInt, sides: &BigInt) -> Result<Self, Fault> {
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

    fn with_sides(count: u32, sides: &BigInt) -> Result<Self, Fault> {
        let sides = sides.to_u32().filter(|sides| (1..=MOST_SIDES).contains(sides));
        Ok(Self { count, sides: sides.ok_or(Fault::OutOfRange(IMPOSSIBLE_SIDES))? })
    }
}
