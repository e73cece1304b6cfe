//! The operations that work out only some of their arguments.

use super::Code;
use crate::format::formula::{Datum, Formula, Function, Machine, Operation, Worked};

/// `and` and `or` are read as `if`s, so that odds need know only those.
pub(super) fn of_if(arguments: &[Formula]) -> Code {
    let [left, early, _, yes, no] = arguments else { return first_that_holds };
    let are = |truths: [bool; 3]| [early, yes, no].map(|it| it.constant) == truths.map(Datum::from);
    match left.operation {
        _ if are([true, true, false]) => or,
        Operation::Call(Function::Not) if are([false, true, false]) => and,
        _ => first_that_holds,
    }
}

fn or(formula: &Formula, machine: &mut Machine) -> Worked {
    let holds = machine.argument(formula, 0)?.is_true() || machine.argument(formula, 2)?.is_true();
    Ok(holds.into())
}

fn and(formula: &Formula, machine: &mut Machine) -> Worked {
    let left = machine.argument(&formula.arguments[0], 0)?;
    Ok((left.is_true() && machine.argument(formula, 2)?.is_true()).into())
}

fn first_that_holds(formula: &Formula, machine: &mut Machine) -> Worked {
    let (pairs, otherwise) = formula.arguments.as_chunks();
    for [condition, result] in pairs {
        if machine.part(condition)?.is_true() {
            return machine.part(result);
        }
    }
    otherwise.first().map_or(Ok(Datum::NONE), |it| machine.part(it))
}

pub(super) fn pick(formula: &Formula, machine: &mut Machine) -> Worked {
    let place = machine.argument(formula, 0)?.number()?;
    let picked = place.and_then(|place| formula.arguments[1..].get(place as usize));
    picked.map_or(Ok(Datum::NONE), |it| machine.part(it))
}

pub(super) fn otherwise(formula: &Formula, machine: &mut Machine) -> Worked {
    match machine.argument(formula, 0)? {
        Datum::NONE => machine.argument(formula, 1),
        usual => Ok(usual),
    }
}
