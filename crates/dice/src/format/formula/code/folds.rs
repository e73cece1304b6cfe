//! The functions of a list and a rule about each item.

use std::ops::Range;

use super::{Code, pair};
use crate::format::formula::{Datum, Fold, Formula, Function, Machine, Operation, Slot, Worked};
use crate::notation::Comparison;

pub(super) fn of(fold: Fold, item: Slot, rule: &Formula) -> Code {
    let comparison = match (&rule.operation, &rule.arguments[..]) {
        (&Operation::Call(Function::Compare(comparison)), [it, bound]) => {
            (it.slot == item && !bound.items.contains(&item)).then_some(comparison)
        }
        _ => None,
    };
    match fold {
        Fold::Sum => |formula, machine| {
            let cells = machine.items(formula)?;
            sum(machine, cells, formula.item(), &formula.arguments[1])
        },
        Fold::Count => match comparison {
            Some(Comparison::AtLeast) => |it, machine| count_by_bound(it, machine, i64::ge),
            Some(Comparison::AtMost) => |it, machine| count_by_bound(it, machine, i64::le),
            Some(Comparison::Equal) => |it, machine| count_by_bound(it, machine, i64::eq),
            _ => |it, machine| Ok(counted(it, machine)?.0.into()),
        },
        Fold::Any => |it, machine| Ok((counted(it, machine)?.0 > 0).into()),
        Fold::All => |it, machine| counted(it, machine).map(|(met, all)| (met == all).into()),
        Fold::Filter => filter,
        Fold::Map => map,
    }
}

/// Gives `take` each item in `cells`, and what `rule` comes to with that in the slot `item`.
#[inline(always)]
fn each(
    machine: &mut Machine,
    cells: Range<usize>,
    (item, rule): (Slot, &Formula),
    mut take: impl FnMut(&mut Machine, Datum, Datum) -> Worked<()>,
) -> Worked<()> {
    for cell in cells {
        let it = machine.memory.cells[cell];
        machine.memory.set(item, it);
        let result = machine.datum(rule)?;
        take(machine, it, result)?;
    }
    Ok(())
}

fn rule(formula: &Formula) -> (Slot, &Formula) {
    (formula.item(), &formula.arguments[1])
}

pub(super) fn sum(
    machine: &mut Machine,
    cells: Range<usize>,
    item: Slot,
    rule: &Formula,
) -> Worked {
    let mut sum = 0_i128;
    each(machine, cells, (item, rule), |_, _, result| {
        result.number().map(|number| sum += i128::from(number.unwrap_or(0)))
    })?;
    Datum::fitting(sum.try_into().ok())
}

/// How many items meet the rule, and how many there are.
fn counted(formula: &Formula, machine: &mut Machine) -> Worked<(usize, usize)> {
    let cells = machine.items(formula)?;
    Ok((count(formula, machine, cells.clone())?, cells.len()))
}

#[inline(never)]
fn count(formula: &Formula, machine: &mut Machine, cells: Range<usize>) -> Worked<usize> {
    let mut met = 0;
    each(machine, cells, rule(formula), |_, _, result| {
        met += usize::from(result.is_true());
        Ok(())
    })?;
    Ok(met)
}

/// The usual shape, `count(dice, it >= least)`, works its bound out once.
#[inline(always)]
fn count_by_bound(
    formula: &Formula,
    machine: &mut Machine,
    holds: fn(&i64, &i64) -> bool,
) -> Worked {
    let [_, rule] = pair(formula);
    let (cells, mut met) = (machine.items(formula)?, 0_usize);
    let bound = if cells.is_empty() { None } else { machine.argument(rule, 1)?.as_number() };
    for item in &machine.memory.cells[cells.clone()] {
        match item.as_number().zip(bound) {
            Some((item, bound)) => met += usize::from(holds(&item, &bound)),
            None => return count(formula, machine, cells).map(Datum::from),
        }
    }
    Ok(met.into())
}

fn filter(formula: &Formula, machine: &mut Machine) -> Worked {
    gather(formula, machine, |item, result| result.is_true().then_some(item))
}

fn map(formula: &Formula, machine: &mut Machine) -> Worked {
    gather(formula, machine, |_, result| Some(result))
}

/// The list of what is `kept` of each item and its result.
#[inline(always)]
fn gather(
    formula: &Formula,
    machine: &mut Machine,
    kept: impl Fn(Datum, Datum) -> Option<Datum>,
) -> Worked {
    let cells = machine.items(formula)?;
    let start = machine.memory.reserve(cells.len()).start;
    let mut end = start;
    each(machine, cells, rule(formula), |machine, item, result| {
        if let Some(kept) = kept(item, result) {
            machine.memory.cells[end] = kept;
            end += 1;
        }
        Ok(())
    })?;
    machine.memory.list_at(start..end)
}
