//! Making lists, and the functions of one.

use std::collections::BTreeSet;

use crate::format::formula::stop::MOST_STEPS;
use crate::format::formula::{Datum, Formula, Function, Machine, Operation, Worked};
use crate::refusal::TOO_LARGE;

/// Up to this many items, comparing each pair is quicker than a set.
const FEW: usize = 16;

pub(super) fn list(formula: &Formula, machine: &mut Machine) -> Worked {
    let cells = machine.arguments(formula)?;
    machine.memory.list_at(cells)
}

pub(super) fn range(formula: &Formula, machine: &mut Machine) -> Worked {
    let (from, to) = machine.operands(formula)?;
    let Some((from, to)) = from.number()?.zip(to.number()?) else { return Ok(Datum::EMPTY_LIST) };
    machine.spend(to.saturating_sub(from).clamp(0, MOST_STEPS as i64 + 1) as usize)?;
    machine.memory.keep_list((from..=to).filter_map(|it| Datum::of_number(Some(it))))
}

pub(super) fn joined(machine: &mut Machine, left: Datum, right: Datum) -> Worked {
    let start = machine.memory.size();
    for list in [left, right] {
        let cells = machine.cells(list)?;
        machine.memory.cells.extend_from_within(cells);
    }
    machine.memory.list_from(start)
}

pub(super) fn contains(formula: &Formula, machine: &mut Machine) -> Worked {
    let (list, wanted) = machine.operands(formula)?;
    for cell in machine.cells(list)? {
        if machine.are_equal(machine.memory.cells[cell], wanted)? {
            return Ok(true.into());
        }
    }
    Ok(false.into())
}

/// From 0, where formulas count from 1.
fn place(number: Datum) -> Worked<usize> {
    let place = number.number()?.and_then(|it| usize::try_from(it).ok()?.checked_sub(1));
    Ok(place.unwrap_or(usize::MAX))
}

pub(super) fn index(formula: &Formula, machine: &mut Machine) -> Worked {
    let (list, number) = machine.operands(formula)?;
    Ok(*machine.memory.cells[list.cells()?].get(place(number)?).unwrap_or(&Datum::NONE))
}

/// Such a list is often a whole table, so only the one item is put into the memory.
pub(super) fn index_of_constant(formula: &Formula, machine: &mut Machine) -> Worked {
    let Operation::Constant(list) = &formula.arguments[0].operation else { return Ok(Datum::NONE) };
    let item = list.items()?.get(place(machine.argument(formula, 1)?)?);
    item.map_or(Ok(Datum::NONE), |item| machine.keep(item))
}

pub(super) fn end(
    formula: &Formula,
    machine: &mut Machine,
    of: impl Fn(&[Datum]) -> Option<&Datum>,
) -> Worked {
    let cells = machine.argument(formula, 0)?.cells()?;
    Ok(*of(&machine.memory.cells[cells]).unwrap_or(&Datum::NONE))
}

pub(super) fn sum(formula: &Formula, machine: &mut Machine) -> Worked {
    let (cells, mut sum) = (machine.items(formula)?, 0_i64);
    for item in &machine.memory.cells[cells] {
        sum = sum.checked_add(item.number()?.unwrap_or(0)).ok_or(TOO_LARGE)?;
    }
    Datum::fitting(Some(sum))
}

/// The numbers of a list in ascending order: all of them, or the highest or lowest few.
pub(super) fn sorted(formula: &Formula, machine: &mut Machine) -> Worked {
    let cells = machine.items(formula)?;
    let how_many = match formula.arguments.get(1) {
        Some(how_many) => machine.part(how_many)?.number()?.unwrap_or(0),
        None => i64::MAX,
    };
    let (start, all) = (machine.memory.size(), &mut machine.memory.cells);
    for cell in cells {
        if all[cell].number()?.is_some() {
            all.push(all[cell]);
        }
    }
    all[start..].sort_unstable();
    let (end, kept) = (all.len(), how_many.clamp(0, (all.len() - start) as i64) as usize);
    machine.memory.list_at(match formula.operation {
        Operation::Call(Function::Highest) => end - kept..end,
        _ => start..start + kept,
    })
}

pub(super) fn reverse(formula: &Formula, machine: &mut Machine) -> Worked {
    let (cells, start) = (machine.items(formula)?, machine.memory.size());
    machine.memory.cells.extend_from_within(cells);
    machine.memory.cells[start..].reverse();
    machine.memory.list_from(start)
}

pub(super) fn unique(formula: &Formula, machine: &mut Machine) -> Worked {
    let (cells, start) = (machine.items(formula)?, machine.memory.size());
    let (are_few, mut seen) = (cells.len() <= FEW, BTreeSet::new());
    for cell in cells {
        let (item, mut is_new) = (machine.memory.cells[cell], true);
        if are_few {
            for kept in start..machine.memory.size() {
                is_new &= !machine.are_equal(machine.memory.cells[kept], item)?;
            }
        } else {
            is_new = seen.insert(machine.value_of(item)?);
        }
        if is_new {
            machine.memory.cells.push(item);
        }
    }
    machine.memory.list_from(start)
}

pub(super) fn flat(formula: &Formula, machine: &mut Machine) -> Worked {
    let (cells, start) = (machine.items(formula)?, machine.memory.size());
    for cell in cells {
        match machine.memory.cells[cell] {
            Datum::NONE => {}
            list if list.is_list() => {
                let inner = machine.cells(list)?;
                machine.memory.cells.extend_from_within(inner);
            }
            item => machine.memory.cells.push(item),
        }
    }
    machine.memory.list_from(start)
}
