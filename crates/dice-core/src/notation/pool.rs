//! One roll within add dice: `2D6`, `4D6KH3`, `3D6!`, `4DF`, `D%`.

use std::ops::Range;

use num_traits::{Signed, ToPrimitive};

use super::{Batch, Cursor, Expression, Fault};
use crate::refusal::TOO_LARGE;
use crate::roller::{D66Order, Roller};
use crate::system::Settings;
use crate::words::{Page, words};
use crate::{BigInt, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pool {
    pub(crate) batch: Batch,
    pub(crate) kind: PoolKind,
    pub(crate) filter: Option<Filter>,
    /// A negative count rolls nothing, and is echoed all the same.
    written_count: i64,
    is_sorted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PoolKind {
    #[default]
    Plain,
    /// Each top face adds another die to the pool, which a filter sees as any other.
    Exploding,
    /// Three sides, worth -1, 0 and 1.
    Fudge,
    /// "66 sides": two d6, read as tens and units.
    D66(D66Order),
    /// "9 sides", in a system that reads a d10 from 0.
    D9,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Filter {
    pub(crate) kind: FilterKind,
    /// Not negative, but it may be more than there are dice.
    number: BigInt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FilterKind {
    KeepHighest,
    KeepLowest,
    DropHighest,
    DropLowest,
}

const FILTERS: [(&str, FilterKind); 4] = [
    ("KH", FilterKind::KeepHighest),
    ("KL", FilterKind::KeepLowest),
    ("DH", FilterKind::DropHighest),
    ("DL", FilterKind::DropLowest),
];

impl Filter {
    fn read(at: &mut Cursor) -> Option<Self> {
        let extremes = [("MAX", FilterKind::KeepHighest), ("MIN", FilterKind::KeepLowest)];
        if let Some(kind) = at.one_of(&extremes) {
            return Some(Self { kind, number: 1.into() });
        }
        if let Some(number) = at.marked("K", Cursor::digits) {
            return Some(Self { kind: FilterKind::KeepHighest, number });
        }
        let kind = at.one_of(&FILTERS)?;
        Some(Self { kind, number: at.atom().unwrap_or_else(|| 1.into()) })
    }

    /// Which of `count` dice in ascending order are kept.
    pub(crate) fn kept(&self, count: usize) -> Range<usize> {
        let number = self.number.to_usize().map_or(count, |number| number.min(count));
        match self.kind {
            FilterKind::KeepHighest => count - number..count,
            FilterKind::KeepLowest => 0..number,
            FilterKind::DropHighest => 0..count - number,
            FilterKind::DropLowest => number..count,
        }
    }
}

/// How a pool fell.
#[derive(Debug)]
pub(super) struct Throw {
    /// In the order shown, dropped ones too.
    pub(super) values: Vec<i32>,
    pub(super) subtotal: i64,
}

impl Pool {
    /// Reads what follows the `D`. In a divisor, `2DF` is `2D` rounded down.
    pub(super) fn read(
        at: &mut Cursor,
        count: Option<Expression>,
        settings: &Settings,
        is_divisor: bool,
    ) -> Option<Self> {
        let is_literal = !at.rest().starts_with('(');
        let (sides, kind) = match at.atom() {
            // That is the D66 command.
            Some(sides) if sides.to_u32() == Some(66) && is_literal && count.is_none() => None?,
            Some(sides) if sides.to_u32() == Some(66) => (sides, PoolKind::D66(settings.d66)),
            Some(sides) if sides.to_u32() == Some(9) && settings.has_d9 => (sides, PoolKind::D9),
            Some(sides) => (sides, PoolKind::Plain),
            None if at.eat("%") => (100.into(), PoolKind::Plain),
            None if !is_divisor && at.eat("F") => (3.into(), PoolKind::Fudge),
            None if count.is_some() => (settings.implicit_sides.into(), PoolKind::Plain),
            None => return None,
        };
        let explodes = kind == PoolKind::Plain && !at.rest().starts_with("!=") && at.eat("!");
        let kind = if explodes { PoolKind::Exploding } else { kind };
        let count = match count {
            Some(count) => at.constant(count)?,
            None => 1.into(),
        };
        let filter = Filter::read(at);
        let pool = at.defer(Self::new(&count, &sides, kind, filter));
        Some(Self { is_sorted: settings.sorts_sums, ..pool })
    }

    fn new(
        count: &BigInt,
        sides: &BigInt,
        kind: PoolKind,
        filter: Option<Filter>,
    ) -> Result<Self, Fault> {
        let batch = match kind {
            PoolKind::D66(_) | PoolKind::D9 => Batch::one_by_one(count, sides)?,
            _ => Batch::new(count, sides)?,
        };
        if kind == PoolKind::Exploding && batch.sides == 1 {
            return Err(Fault::OutOfRange(words(
                "1面ダイスは振り足しが終わりません",
                "a die with one side would explode for ever",
            )));
        }
        if filter.as_ref().is_some_and(|filter| filter.number.is_negative()) {
            return Err(Fault::OutOfRange(words(
                "残すダイスや除くダイスの個数が負の数です",
                "the number of dice to keep or drop is negative",
            )));
        }
        let written_count = count.to_i64().ok_or(Fault::OutOfRange(TOO_LARGE))?;
        Ok(Self { batch, kind, filter, written_count, is_sorted: false })
    }

    pub(super) fn throw(&self, roller: &mut Roller) -> Result<Throw, Refusal> {
        let Batch { count, sides } = self.batch;
        let mut values = Vec::with_capacity(count as usize);
        let (mut left, first) = (count, roller.drawn.len());
        if self.kind == PoolKind::Plain {
            roller.expect_pool(count);
        }
        while left > 0 {
            let face = match self.kind {
                PoolKind::D66(order) => roller.d66(order)?,
                PoolKind::D9 => roller.d9()?,
                _ => roller.single(sides)?,
            };
            values.push(face as i32 - if self.kind == PoolKind::Fudge { 2 } else { 0 });
            if self.kind != PoolKind::Exploding || face < sides {
                left -= 1;
            }
        }
        if self.kind == PoolKind::Fudge {
            roller.mark_as_fudge(first);
        }
        if self.is_sorted || self.filter.is_some() {
            values.sort_unstable();
        }
        let kept = match &self.filter {
            Some(filter) => &values[filter.kept(values.len())],
            None => &values[..],
        };
        let subtotal = kept.iter().copied().map(i64::from).sum();
        Ok(Throw { values, subtotal })
    }

    pub(super) fn echo(&self, page: &mut Page) {
        page.number(self.written_count).push("D");
        match self.kind {
            PoolKind::Plain | PoolKind::D66(_) | PoolKind::D9 => page.number(self.batch.sides),
            PoolKind::Exploding => page.number(self.batch.sides).push("!"),
            PoolKind::Fudge => page.push("F"),
        };
        if let Some(Filter { kind, number }) = &self.filter
            && let Some((name, _)) = FILTERS.iter().find(|(_, named)| named == kind)
        {
            page.push(name).big_number(number);
        }
    }
}
