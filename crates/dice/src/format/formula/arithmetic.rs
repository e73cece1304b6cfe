//! A quick way through formulas of numbers alone, which most conditions are. It makes no values,
//! and leaves whatever is unusual, such as `none` or an overflow, to the machine's full way.

use super::{Formula, Function, Machine, Operation, Value};

pub(super) fn covers(operation: &Operation, arguments: usize) -> bool {
    use Function as F;
    match operation {
        Operation::Constant(value) => matches!(value, Value::Number(_)),
        Operation::Name(_) | Operation::If | Operation::Call(F::Not | F::Clamp) => true,
        Operation::Call(
            F::Add
            | F::Subtract
            | F::Multiply
            | F::Divide(_)
            | F::Remainder
            | F::Compare(_)
            | F::Max
            | F::Min,
        ) => arguments == 2,
        _ => false,
    }
}

impl Machine<'_, '_> {
    #[inline(always)]
    pub(super) fn quick(&mut self, formula: &Formula) -> Option<i64> {
        match formula.operation {
            Operation::Constant(Value::Number(number)) => Some(number),
            Operation::Name(slot) => match self.slots[slot] {
                Some(Value::Number(number)) => Some(number),
                Some(_) => None,
                None => self.slot(slot).ok()?.number().ok()?,
            },
            _ => self.calculate(formula),
        }
    }

    fn calculate(&mut self, formula: &Formula) -> Option<i64> {
        match (&formula.operation, &formula.arguments[..]) {
            (Operation::Call(function), [left, right]) => {
                function.of_numbers(self.quick(left)?, self.quick(right)?)
            }
            (Operation::Call(_), [negated]) => Some((self.quick(negated)? == 0).into()),
            (Operation::Call(_), [number, least, most]) => {
                Some(self.quick(number)?.min(self.quick(most)?).max(self.quick(least)?))
            }
            (_, branches) => {
                let (pairs, otherwise) = branches.as_chunks();
                for [condition, result] in pairs {
                    if self.quick(condition)? != 0 {
                        return self.quick(result);
                    }
                }
                self.quick(otherwise.first()?)
            }
        }
    }
}
