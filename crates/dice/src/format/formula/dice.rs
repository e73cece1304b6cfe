//! The operations that draw dice.

use super::list::list;
use super::{Fold, Formula, Machine, Slot, Value, Worked};
use crate::roller::{MOST_IN_A_BATCH, Roller, impossible_sides, too_many_dice};
use crate::words::words;

/// The count and the sides that two values ask for, which may still be too large to roll.
pub(in crate::format) fn dice(count: Option<i64>, sides: Option<i64>) -> Worked<(u32, u32)> {
    let count = count.unwrap_or(0).clamp(0, u32::MAX.into()) as u32;
    let sides = sides.and_then(|sides| u32::try_from(sides).ok());
    Ok((count, sides.ok_or_else(impossible_sides)?))
}

impl<'source> Machine<'_, 'source> {
    pub(super) fn die(&mut self, sides: Option<i64>) -> Worked {
        let (_, sides) = dice(None, sides)?;
        Ok(i64::from(self.roller()?.single(sides)?).into())
    }

    pub(super) fn roll(&mut self, count: Option<i64>, sides: Option<i64>) -> Worked {
        let ((count, sides), roller) = (dice(count, sides)?, self.roller()?);
        if count > MOST_IN_A_BATCH {
            return Err(too_many_dice().into());
        }
        let first = roller.drawn.len();
        for _ in 0..count {
            roller.single(sides)?;
        }
        Ok(roller.drawn[first..].iter().map(|die| i64::from(die.value).into()).collect())
    }

    #[inline(never)]
    pub(super) fn explode(
        &mut self,
        item: Slot,
        (count, sides): (&Formula, &Formula),
        rule: &Formula,
        most: &Formula,
    ) -> Worked {
        let (mut count, sides) = (self.number(count)?, self.number(sides)?);
        let (most, mut waves) = (self.most(most)?, Vec::new());
        while count > Some(0) && waves.len() < most {
            let wave = self.roll(count, sides)?;
            count = self.fold(Fold::Sum, &wave, item, rule)?.number()?;
            waves.push(wave);
        }
        Ok(waves.into())
    }

    #[inline(never)]
    pub(super) fn again(
        &mut self,
        item: Slot,
        dice: &Formula,
        rule: &Formula,
        most: &Formula,
    ) -> Worked {
        let (most, mut results) = (self.most(most)?, Vec::new());
        while results.len() < most && (results.is_empty() || self.goes_on(&results, item, rule)?) {
            results.push(self.value(dice)?);
        }
        list(results)
    }

    /// Whether `again` rolls once more after `results`.
    pub(in crate::format) fn goes_on(
        &mut self,
        results: &[Value],
        item: Slot,
        rule: &Formula,
    ) -> Worked<bool> {
        let mut latest = results.iter().rev().cloned();
        self.slots.set(item, latest.next().into());
        self.slots.set(item + 1, latest.next().into());
        self.holds(rule)
    }

    /// The last argument of `again` or `explode`.
    pub(in crate::format) fn most(&mut self, formula: &Formula) -> Worked<usize> {
        let most = self.number(formula)?.unwrap_or(i64::MAX);
        Ok(usize::try_from(most.max(0)).unwrap_or(usize::MAX))
    }

    /// Reading a file makes sure that dice come only where there is a roller.
    fn roller(&mut self) -> Worked<&mut Roller<'source>> {
        let absent = words("ここではダイスを振れません", "no dice can be rolled here");
        self.roller.as_deref_mut().ok_or_else(|| absent.into())
    }
}
