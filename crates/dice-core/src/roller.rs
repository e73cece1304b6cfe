//! Drawing dice for one command: the limits, and the record of what was drawn.

use crate::words::words;
use crate::{Refusal, RollError, Source, Words};

pub const MOST_IN_A_BATCH: u32 = 200;
pub const MOST_SIDES: u32 = 10_000;
/// For one command, with all its repeats.
pub const MOST_DRAWS: u32 = 10_000;

pub const TOO_MANY_DICE: Words =
    words("一度に振れるダイスは200個までです", "at most 200 dice are rolled at once");
pub const IMPOSSIBLE_SIDES: Words =
    words("ダイスの面数は1から10000までです", "a die has 1 to 10,000 sides");
pub const TOO_MANY_DRAWS: Words =
    words("1つのコマンドで振れるダイスは10000個までです", "one command rolls at most 10,000 dice");

/// One die that was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Die {
    pub kind: DieKind,
    pub sides: u32,
    /// What it counts as, which for a tens die is 0 to 90.
    pub value: u32,
}

/// How a die's face is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DieKind {
    /// As it lies.
    Normal,
    /// A d10 for the tens of a percentile roll.
    Tens,
    /// A d10 that is read from 0 to 9.
    D9,
    /// A Fudge die, whose values 1, 2 and 3 are minus, blank and plus.
    Fudge,
}

/// Which of the two dice of a D66 is the tens digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum D66Order {
    /// The first drawn.
    #[default]
    AsRolled,
    /// The lower.
    Ascending,
    /// The higher.
    Descending,
}

pub struct Roller<'a> {
    source: &'a mut dyn Source,
    pub drawn: Vec<Die>,
}

impl<'a> Roller<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self { source, drawn: Vec::with_capacity(16) }
    }

    pub fn single(&mut self, sides: u32) -> Result<u32, Refusal> {
        self.draw(DieKind::Normal, sides, |face| face)
    }

    /// In the order drawn.
    pub fn batch(&mut self, count: u32, sides: u32) -> Result<Vec<u32>, Refusal> {
        if count > MOST_IN_A_BATCH {
            return Err(too_many_dice());
        }
        let mut faces = Vec::with_capacity(count as usize);
        for _ in 0..count {
            faces.push(self.single(sides)?);
        }
        Ok(faces)
    }

    /// As [`Self::batch`], where only the text depends on the order, so that odds skip the orders.
    pub fn pool(&mut self, count: u32, sides: u32) -> Result<Vec<u32>, Refusal> {
        self.source.expect_pool(count);
        self.batch(count, sides)
    }

    pub(crate) fn expect_pool(&mut self, count: u32) {
        self.source.expect_pool(count);
    }

    /// Counts work other than drawing dice against the limit on odds.
    pub fn charge(&mut self, steps: u64) {
        self.source.charge(steps);
    }

    /// Says that the d3s from the `first`th die on are Fudge dice.
    pub fn mark_as_fudge(&mut self, first: usize) {
        let dice = self.drawn.iter_mut().skip(first).filter(|die| die.sides == 3);
        dice.for_each(|die| die.kind = DieKind::Fudge);
    }

    pub(crate) fn d9(&mut self) -> Result<u32, Refusal> {
        self.draw(DieKind::D9, 10, |face| face - 1)
    }

    /// 0, 10 and so on to 90.
    pub fn tens(&mut self) -> Result<u32, Refusal> {
        self.draw(DieKind::Tens, 10, |face| face % 10 * 10)
    }

    pub fn d66(&mut self, order: D66Order) -> Result<u32, Refusal> {
        let (first, second) = (self.single(6)?, self.single(6)?);
        Ok(match order {
            D66Order::AsRolled => 10 * first + second,
            D66Order::Ascending => 10 * first.min(second) + first.max(second),
            D66Order::Descending => 10 * first.max(second) + first.min(second),
        })
    }

    fn draw(&mut self, kind: DieKind, sides: u32, read: fn(u32) -> u32) -> Result<u32, Refusal> {
        if !(1..=MOST_SIDES).contains(&sides) {
            return Err(impossible_sides());
        }
        if self.drawn.len() == MOST_DRAWS as usize {
            return Err(TOO_MANY_DRAWS.into());
        }
        let face = self.source.roll(sides)?;
        // Anyone can write a source, and commands look things up by the face.
        if !(1..=sides).contains(&face) {
            return Err(RollError::NoSuchFace { face, sides }.into());
        }
        let value = read(face);
        self.drawn.push(Die { kind, sides, value });
        Ok(value)
    }
}

pub fn too_many_dice() -> Refusal {
    TOO_MANY_DICE.into()
}

pub fn impossible_sides() -> Refusal {
    IMPOSSIBLE_SIDES.into()
}
