//! The operations that draw dice.

use smallvec::SmallVec;

use super::folds;
use crate::format::formula::{Datum, Formula, Machine, Worked};
use crate::roller::{MOST_IN_A_BATCH, Roller, impossible_sides, too_many_dice};
use crate::words::words;

type Results = SmallVec<[Datum; 8]>;

/// The count and the sides that two values ask for, which may still be too large to roll.
pub(in crate::format) fn batch(count: Option<i64>, sides: Option<i64>) -> Worked<(u32, u32)> {
    let count = count.unwrap_or(0).clamp(0, u32::MAX.into()) as u32;
    let sides = sides.and_then(|sides| u32::try_from(sides).ok());
    Ok((count, sides.ok_or_else(impossible_sides)?))
}

/// What the last argument of `again` or `explode` allows.
pub(in crate::format) fn most_results(most: Option<i64>) -> usize {
    usize::try_from(most.unwrap_or(i64::MAX).max(0)).unwrap_or(usize::MAX)
}

/// Reading a file makes sure that dice come only where there is a roller.
fn roller<'a, 'source>(
    roller: &'a mut Option<&mut Roller<'source>>,
) -> Worked<&'a mut Roller<'source>> {
    let absent = || words("ここではダイスを振れません", "no dice can be rolled here").into();
    roller.as_deref_mut().ok_or_else(absent)
}

pub(super) fn die(formula: &Formula, machine: &mut Machine) -> Worked {
    let (_, sides) = batch(None, machine.argument(formula, 0)?.number()?)?;
    Ok(roller(&mut machine.roller)?.single(sides)?.into())
}

pub(super) fn roll(formula: &Formula, machine: &mut Machine) -> Worked {
    let (count, sides) = machine.operands(formula)?;
    pool(machine, count.number()?, sides.number()?)
}

#[inline]
fn pool(machine: &mut Machine, count: Option<i64>, sides: Option<i64>) -> Worked {
    let (count, sides) = batch(count, sides)?;
    if count > MOST_IN_A_BATCH {
        return Err(too_many_dice().into());
    }
    machine.spend(count as usize)?;
    let (roller, start) = (roller(&mut machine.roller)?, machine.memory.size());
    for _ in 0..count {
        machine.memory.cells.push(roller.single(sides)?.into());
    }
    Ok(Datum::of_list(start..machine.memory.size(), 0))
}

pub(super) fn explode(formula: &Formula, machine: &mut Machine) -> Worked {
    let (count, sides) = machine.operands(formula)?;
    let (mut count, sides) = (count.number()?, sides.number()?);
    let (most, mut waves) = (most_results(machine.argument(formula, 3)?.number()?), Results::new());
    while count > Some(0) && waves.len() < most {
        let wave = pool(machine, count, sides)?;
        count =
            folds::sum(machine, wave.cells()?, formula.item(), &formula.arguments[2])?.number()?;
        waves.push(wave);
    }
    machine.memory.keep_list(waves.iter().copied())
}

pub(super) fn again(formula: &Formula, machine: &mut Machine) -> Worked {
    let (dice, rule, item) = (&formula.arguments[0], &formula.arguments[1], formula.item());
    let most = most_results(machine.argument(formula, 2)?.number()?);
    let (mut results, mut before) = (Results::new(), Datum::NONE);
    while results.len() < most && (results.is_empty() || machine.holds(rule)?) {
        let latest = machine.datum(dice)?;
        machine.memory.set(item, latest);
        machine.memory.set(item + 1, std::mem::replace(&mut before, latest));
        results.push(latest);
    }
    machine.memory.keep_list(results.iter().copied())
}
