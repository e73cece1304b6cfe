//! What each operation does. A formula is given the code for its own as it is read.

mod choices;
mod dice;
mod folds;
mod lists;
mod numbers;
mod texts;

use std::ops::Range;

pub(in crate::format) use dice::{batch, most_results};

use super::{Datum, Formula, Function, Machine, Operation, Value, Worked};
use crate::notation::{Comparison, Rounding};

/// Reading has counted the formula's arguments.
pub(super) type Code = fn(&Formula, &mut Machine) -> Worked;

pub(super) fn of(operation: &Operation, arguments: &[Formula]) -> Code {
    match *operation {
        Operation::Constant(_) => constant,
        Operation::Name(_) => |formula, machine| machine.fill(formula.slot),
        Operation::If => choices::of_if(arguments),
        Operation::Pick => choices::pick,
        Operation::Otherwise => choices::otherwise,
        Operation::Call(function) => of_function(function, arguments),
        Operation::Each(fold, item) => folds::of(fold, item, &arguments[1]),
        Operation::Die => dice::die,
        Operation::Roll => dice::roll,
        Operation::Again(_) => dice::again,
        Operation::Explode(_) => dice::explode,
        Operation::Row(_) => texts::row,
        Operation::Template | Operation::Parts => texts::template,
        Operation::Translated => texts::translated,
    }
}

fn of_function(function: Function, arguments: &[Formula]) -> Code {
    use Function as F;
    use numbers::{arithmetic, equality, order, quotient};
    match function {
        F::Add => |it, machine| arithmetic(it, machine, i64::checked_add),
        F::Subtract => |it, machine| arithmetic(it, machine, i64::checked_sub),
        F::Multiply => |it, machine| arithmetic(it, machine, i64::checked_mul),
        F::Divide(Rounding::Floor) => |it, machine| quotient(it, machine, Rounding::Floor),
        F::Divide(Rounding::Ceiling) => |it, machine| quotient(it, machine, Rounding::Ceiling),
        F::Divide(Rounding::Nearest) => |it, machine| quotient(it, machine, Rounding::Nearest),
        F::Remainder => numbers::remainder,
        F::Power => numbers::power,
        F::Compare(Comparison::AtMost) => |it, machine| order(it, machine, i64::le),
        F::Compare(Comparison::AtLeast) => |it, machine| order(it, machine, i64::ge),
        F::Compare(Comparison::Below) => |it, machine| order(it, machine, i64::lt),
        F::Compare(Comparison::Above) => |it, machine| order(it, machine, i64::gt),
        F::Compare(Comparison::Equal) => |it, machine| equality(it, machine, true),
        F::Compare(Comparison::Unequal) => |it, machine| equality(it, machine, false),
        F::Holds => numbers::holds,
        F::Abs => numbers::abs,
        F::Clamp => numbers::clamp,
        F::Max => |it, machine| numbers::best(it, machine, i64::max),
        F::Min => |it, machine| numbers::best(it, machine, i64::min),
        F::Number => numbers::number,
        F::Not => |it, machine| Ok((!machine.argument(it, 0)?.is_true()).into()),
        F::List => lists::list,
        F::Range => lists::range,
        F::Contains => lists::contains,
        F::Index if is_constant_list(&arguments[0]) => lists::index_of_constant,
        F::Index => lists::index,
        F::First => |it, machine| lists::end(it, machine, <[_]>::first),
        F::Last => |it, machine| lists::end(it, machine, <[_]>::last),
        F::Len => |it, machine| Ok(machine.argument(it, 0)?.cells()?.len().into()),
        F::Sum => lists::sum,
        F::Highest | F::Lowest | F::Sort => lists::sorted,
        F::Reverse => lists::reverse,
        F::Unique => lists::unique,
        F::Flat => lists::flat,
        F::Join => texts::join,
        F::Letters => texts::letters,
        F::Signed => texts::signed,
        F::Pad => texts::pad,
        F::Spelled => texts::spelled,
    }
}

/// The first two arguments.
#[inline(always)]
fn pair(formula: &Formula) -> [&Formula; 2] {
    let second = &formula.arguments[1];
    [&formula.arguments[0], second]
}

fn is_constant_list(formula: &Formula) -> bool {
    matches!(formula.operation, Operation::Constant(Value::List(_)))
}

fn constant(formula: &Formula, machine: &mut Machine) -> Worked {
    let Operation::Constant(value) = &formula.operation else { return Ok(Datum::NONE) };
    machine.keep(value)
}

impl Machine<'_, '_> {
    #[inline(always)]
    fn argument(&mut self, formula: &Formula, place: usize) -> Worked {
        self.part(&formula.arguments[place])
    }

    /// What the first two arguments come to.
    #[inline(always)]
    fn operands(&mut self, formula: &Formula) -> Worked<(Datum, Datum)> {
        let [left, right] = pair(formula);
        Ok((self.part(left)?, self.part(right)?))
    }

    /// The cells of the items of the first argument.
    #[inline(always)]
    fn items(&mut self, formula: &Formula) -> Worked<Range<usize>> {
        let list = self.argument(formula, 0)?;
        self.cells(list)
    }

    /// Cells with what each argument comes to.
    fn arguments(&mut self, formula: &Formula) -> Worked<Range<usize>> {
        let cells = self.memory.reserve(formula.arguments.len());
        for (cell, argument) in cells.clone().zip(formula.arguments.iter()) {
            self.memory.cells[cell] = self.part(argument)?;
        }
        Ok(cells)
    }
}
