//! Arithmetic and comparisons.

use num_integer::Integer;

use super::lists;
use crate::format::formula::{Datum, Formula, Function, Machine, Operation, Worked};
use crate::notation::{Comparison, Fault, Rounding, evaluate};
use crate::refusal::{DIVISION_BY_ZERO, TOO_LARGE};

/// Of a text that is worked out as arithmetic.
const MOST_BYTES: usize = 256;

#[inline(always)]
pub(super) fn arithmetic(
    formula: &Formula,
    machine: &mut Machine,
    operate: impl Fn(i64, i64) -> Option<i64>,
) -> Worked {
    let (left, right) = machine.operands(formula)?;
    let numbers = left.as_number().zip(right.as_number());
    match Datum::of_number(numbers.and_then(|(left, right)| operate(left, right))) {
        Some(result) => Ok(result),
        None => without_a_number(formula, machine, left, right),
    }
}

/// For an operator that is not between two numbers, or has no result.
#[inline(never)]
fn without_a_number(formula: &Formula, machine: &mut Machine, left: Datum, right: Datum) -> Worked {
    if let Operation::Call(Function::Add) = formula.operation
        && (left.is_list() || right.is_list())
    {
        return lists::joined(machine, left, right);
    }
    match left.number()?.zip(right.number()?) {
        None => Ok(Datum::NONE),
        Some((_, 0)) => Err(DIVISION_BY_ZERO.into()),
        Some(_) => Err(TOO_LARGE.into()),
    }
}

#[inline(always)]
pub(super) fn quotient(formula: &Formula, machine: &mut Machine, rounding: Rounding) -> Worked {
    arithmetic(formula, machine, |left, right| rounding.divide(&left, &right))
}

pub(super) fn remainder(formula: &Formula, machine: &mut Machine) -> Worked {
    arithmetic(formula, machine, |left, right| (right != 0).then(|| left.mod_floor(&right)))
}

pub(super) fn power(formula: &Formula, machine: &mut Machine) -> Worked {
    arithmetic(formula, machine, |base, times| base.checked_pow(times.max(0).try_into().ok()?))
}

#[inline(always)]
pub(super) fn order(
    formula: &Formula,
    machine: &mut Machine,
    holds: fn(&i64, &i64) -> bool,
) -> Worked {
    let (left, right) = machine.operands(formula)?;
    match left.as_number().zip(right.as_number()) {
        Some((left, right)) => Ok(holds(&left, &right).into()),
        None => without_a_number(formula, machine, left, right).map(|_| false.into()),
    }
}

#[inline(always)]
pub(super) fn equality(formula: &Formula, machine: &mut Machine, wanted: bool) -> Worked {
    let (left, right) = machine.operands(formula)?;
    Ok((machine.are_equal(left, right)? == wanted).into())
}

pub(super) fn holds(formula: &Formula, machine: &mut Machine) -> Worked {
    let (left, sign) = machine.operands(formula)?;
    let sides = left.number()?.zip(machine.argument(formula, 2)?.number()?);
    let is_usual = |it: &Comparison| Datum::of_short_text(it.sign()) == Some(sign);
    let comparison = match [Comparison::AtLeast, Comparison::AtMost].into_iter().find(is_usual) {
        None => machine.text(sign)?.and_then(|sign| Comparison::spelled(&sign)),
        usual => usual,
    };
    Ok(comparison.zip(sides).is_some_and(|(it, (left, right))| it.holds(&left, &right)).into())
}

fn perhaps(number: Option<i64>) -> Worked {
    Ok(Datum::of_number(number).unwrap_or(Datum::NONE))
}

pub(super) fn abs(formula: &Formula, machine: &mut Machine) -> Worked {
    perhaps(machine.argument(formula, 0)?.number()?.map(i64::abs))
}

pub(super) fn clamp(formula: &Formula, machine: &mut Machine) -> Worked {
    let (number, least) = machine.operands(formula)?;
    let (least, most) = (least.number()?, machine.argument(formula, 2)?.number()?);
    let clamp = |it: i64| it.min(most.unwrap_or(it)).max(least.unwrap_or(i64::MIN));
    perhaps(number.number()?.map(clamp))
}

/// Of the items of one list, or of several arguments.
#[inline(always)]
pub(super) fn best(
    formula: &Formula,
    machine: &mut Machine,
    better: impl Fn(i64, i64) -> i64,
) -> Worked {
    let mut best = None;
    let mut consider = |item: Datum| {
        item.number().map(|it| best = it.map(|it| better(best.unwrap_or(it), it)).or(best))
    };
    if formula.arguments.len() == 1 {
        let cells = machine.items(formula)?;
        machine.memory.cells[cells].iter().try_for_each(|&item| consider(item))?;
    } else {
        formula.arguments.iter().try_for_each(|it| consider(machine.part(it)?))?;
    }
    perhaps(best)
}

pub(super) fn number(formula: &Formula, machine: &mut Machine) -> Worked {
    let spelled = machine.argument(formula, 0)?;
    if spelled.is_list() {
        let (cells, mut number) = (machine.cells(spelled)?, Some(0_i64));
        for digit in &machine.memory.cells[cells] {
            let digit = digit.number()?.unwrap_or(0);
            number = number.and_then(|so_far| so_far.checked_mul(10)?.checked_add(digit));
        }
        return Datum::fitting(number);
    }
    match machine.text(spelled)? {
        None => Ok(spelled),
        Some(text) if text.len() > MOST_BYTES => Err(TOO_LARGE.into()),
        Some(text) => Fault::unless_invalid(evaluate::<i64>(&text, Rounding::Floor))?
            .map_or(Ok(Datum::NONE), |number| Datum::fitting(Some(number))),
    }
}
