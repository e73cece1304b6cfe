//! The quick way to a number from lists and texts that are kept somewhere already.

use super::{Glance, Quick, code, test};
use crate::format::formula::{Fold, Formula, Function, Machine, Operation, Slot, Value};
use crate::notation::Comparison;

/// Where a value can be read without a copy.
enum Place {
    Constant(Value),
    Name(Slot),
}

impl Place {
    fn of(formula: &Formula) -> Option<Self> {
        match &formula.operation {
            Operation::Constant(value) => Some(Self::Constant(value.clone())),
            &Operation::Name(slot) => Some(Self::Name(slot)),
            _ => None,
        }
    }

    /// Works it out if need be, and pays for reading it.
    #[inline(always)]
    fn prepare(&self, machine: &mut Machine) -> Option<()> {
        let weight = match self {
            Self::Constant(value) => value.weight(),
            &Self::Name(slot) => machine.slot(slot).ok()?.weight(),
        };
        machine.spend(weight).ok()
    }

    #[inline(always)]
    fn read<'a>(&'a self, machine: &'a Machine) -> &'a Value {
        match self {
            Self::Constant(value) => value,
            &Self::Name(slot) => machine.slots.get(slot).unwrap_or(&Value::None),
        }
    }
}

pub(super) fn call(function: Function, arguments: &[Formula]) -> Option<Quick> {
    Some(match (function, arguments) {
        (Function::Len, [list]) => of_items(list, |items| Some(items.len() as i64))?,
        (Function::Sum, [list]) => of_items(list, |items| {
            items.iter().try_fold(0_i64, |sum, item| sum.checked_add(number(item)?))
        })?,
        (Function::Max | Function::Min, [list]) => of_items(list, move |items| {
            let first = number(items.first()?)?;
            items.iter().try_fold(first, |best, item| function.of_numbers(best, number(item)?))
        })?,
        (Function::Contains, [list, item]) => {
            of_two(list, item, |list, item| Some(list.items().ok()?.contains(item)))?
        }
        (Function::Compare(it @ (Comparison::Equal | Comparison::Unequal)), [left, right]) => {
            of_two(left, right, move |left, right| {
                Some((left == right) == (it == Comparison::Equal))
            })?
        }
        _ => return None,
    })
}

/// For the usual shape, `count(dice, it >= least)`.
pub(super) fn count(fold: Fold, list: &Formula, item: Slot, rule: &Formula) -> Option<Quick> {
    let (&Operation::Call(Function::Compare(comparison)), [it, bound]) =
        (&rule.operation, &rule.arguments[..])
    else {
        return None;
    };
    let is_about_it = matches!(it.operation, Operation::Name(slot) if slot == item);
    if !is_about_it || bound.items.contains(&item) || matches!(fold, Fold::Filter | Fold::Map) {
        return None;
    }
    let (list, test, bound) = (Place::of(list)?, test(comparison), bound.quick.clone()?);
    Some(code(move |machine| {
        let bound = bound.run(machine).number()??;
        list.prepare(machine)?;
        let (items, mut total) = (list.read(machine).items().ok()?, 0);
        for item in items {
            total += test(number(item)?, bound);
        }
        Some(Glance(fold.of_total(total, items.len())))
    }))
}

#[inline(always)]
fn number(value: &Value) -> Option<i64> {
    if let &Value::Number(number) = value { Some(number) } else { None }
}

fn of_items(
    list: &Formula,
    read: impl Fn(&[Value]) -> Option<i64> + Send + Sync + 'static,
) -> Option<Quick> {
    let list = Place::of(list)?;
    Some(code(move |machine| {
        list.prepare(machine)?;
        Some(Glance::of_number(read(list.read(machine).items().ok()?)))
    }))
}

fn of_two(
    left: &Formula,
    right: &Formula,
    holds: impl Fn(&Value, &Value) -> Option<bool> + Send + Sync + 'static,
) -> Option<Quick> {
    let (left, right) = (Place::of(left)?, Place::of(right)?);
    Some(code(move |machine| {
        left.prepare(machine)?;
        right.prepare(machine)?;
        Some(Glance(holds(left.read(machine), right.read(machine))?.into()))
    }))
}
