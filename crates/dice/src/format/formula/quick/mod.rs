//! A quick way through conditions and arithmetic, which are compiled to closures. It makes no
//! values, and leaves whatever is unusual, such as an overflow, to the machine's full way.

mod glance;
mod lists;

use std::sync::Arc;

pub(super) use glance::Glance;

use super::{Fold, Formula, Function, Machine, Operation, Slot, Value};
use crate::notation::Comparison;

#[derive(Clone)]
pub(super) enum Quick {
    Constant(Glance),
    Name(Slot),
    Code(Arc<dyn Fn(&mut Machine) -> Glance + Send + Sync>),
}

impl Quick {
    #[inline(always)]
    pub(super) fn run(&self, machine: &mut Machine) -> Glance {
        match *self {
            Self::Constant(glance) => glance,
            Self::Name(slot) => match machine.slots.get(slot) {
                Some(&Value::Number(number)) => Glance::of_number(Some(number)),
                Some(Value::None) => Glance::NONE,
                _ => glance_at(slot, machine),
            },
            Self::Code(ref code) => code(machine),
        }
    }

    /// For arguments that roll no dice, since the full way may have to work them out again.
    pub(super) fn compile(operation: &Operation, arguments: &[Formula]) -> Option<Self> {
        use Function as F;
        let are_numbers = || arguments.iter().all(seems_a_number);
        Some(match (operation, arguments) {
            (Operation::Constant(value @ (Value::None | Value::Number(_))), _) => {
                Self::Constant(Glance::of(value))
            }
            (&Operation::Name(slot), _) => Self::Name(slot),
            (Operation::If, _) => logical(arguments).or_else(|| conditional(arguments))?,
            (Operation::Otherwise, [usual, spare]) if are_numbers() => {
                let (usual, spare) = (operand(usual), operand(spare));
                code(move |machine| match usual.run(machine) {
                    Glance::NONE => Some(spare.run(machine)),
                    other => Some(other),
                })
            }
            (Operation::Call(F::Not), [only]) => {
                let only = operand(only);
                code(move |machine| Some(Glance((!only.run(machine).truth()?).into())))
            }
            (&Operation::Call(F::Compare(comparison)), [left, right]) if are_numbers() => {
                compare(comparison, left, right)
            }
            (Operation::Call(F::Add), [left, right]) if are_numbers() => {
                arithmetic(left, right, Glance::NONE, i64::checked_add)
            }
            (Operation::Call(F::Subtract), [left, right]) => {
                arithmetic(left, right, Glance::NONE, i64::checked_sub)
            }
            (
                &Operation::Call(
                    it @ (F::Multiply | F::Divide(_) | F::Remainder | F::Max | F::Min),
                ),
                [left, right],
            ) => {
                let of_none =
                    if matches!(it, F::Max | F::Min) { Glance::UNKNOWN } else { Glance::NONE };
                arithmetic(left, right, of_none, move |left, right| it.of_numbers(left, right))
            }
            (Operation::Call(F::Clamp), [number, least, most]) => {
                let (number, least, most) = (operand(number), operand(least), operand(most));
                code(move |machine| {
                    let mut run = |it: &Self| it.run(machine).number()?;
                    Some(Glance(run(&number)?.min(run(&most)?).max(run(&least)?)))
                })
            }
            (&Operation::Each(fold, item), [list, rule]) => lists::count(fold, list, item, rule)?,
            (&Operation::Call(function), _) => lists::call(function, arguments)?,
            _ => return None,
        })
    }
}

#[inline(never)]
fn glance_at(slot: Slot, machine: &mut Machine) -> Glance {
    machine.slot(slot).map_or(Glance::UNKNOWN, Glance::of)
}

fn code(run: impl Fn(&mut Machine) -> Option<Glance> + Send + Sync + 'static) -> Quick {
    Quick::Code(Arc::new(move |machine| run(machine).unwrap_or(Glance::UNKNOWN)))
}

/// A part with no quick way of its own goes the full way.
fn operand(formula: &Formula) -> Quick {
    formula.quick.clone().unwrap_or_else(|| {
        let formula = formula.clone();
        code(move |machine| Some(Glance::of(&machine.full_value(&formula).ok()?)))
    })
}

/// A wrong guess costs only time.
fn seems_a_number(formula: &Formula) -> bool {
    use Function as F;
    match formula.operation {
        Operation::Call(F::Sum | F::Len | F::Max | F::Min | F::Abs | F::Power | F::Number) => true,
        Operation::Call(F::Contains | F::Holds | F::Compare(_)) => true,
        Operation::Each(fold, _) => !matches!(fold, Fold::Filter | Fold::Map),
        _ => formula.quick.is_some(),
    }
}

fn arithmetic(
    left: &Formula,
    right: &Formula,
    of_none: Glance,
    operate: impl Fn(i64, i64) -> Option<i64> + Copy + Send + Sync + 'static,
) -> Quick {
    let (one, other) = (operand(left), operand(right));
    let general =
        code(move |machine| match (one.run(machine).number()?, other.run(machine).number()?) {
            (Some(left), Some(right)) => Some(Glance::of_number(operate(left, right))),
            _ => Some(of_none),
        });
    of_known(left, right, operate, general)
}

/// A shortcut past `general` for a name and a name or a constant, where both are known numbers.
fn of_known(
    left: &Formula,
    right: &Formula,
    operate: impl Fn(i64, i64) -> Option<i64> + Send + Sync + 'static,
    general: Quick,
) -> Quick {
    match (&left.operation, &right.operation, general) {
        (
            &Operation::Name(left),
            &Operation::Constant(Value::Number(right)),
            Quick::Code(general),
        ) => Quick::Code(Arc::new(move |machine| match machine.slots.get(left) {
            Some(&Value::Number(left)) => Glance::of_number(operate(left, right)),
            _ => general(machine),
        })),
        (&Operation::Name(left), &Operation::Name(right), Quick::Code(general)) => {
            Quick::Code(Arc::new(move |machine| {
                match (machine.slots.get(left), machine.slots.get(right)) {
                    (Some(&Value::Number(left)), Some(&Value::Number(right))) => {
                        Glance::of_number(operate(left, right))
                    }
                    _ => general(machine),
                }
            }))
        }
        (.., general) => general,
    }
}

/// Tells whether `comparison` holds of two numbers, without a branch.
fn test(comparison: Comparison) -> impl Fn(i64, i64) -> i64 + Copy {
    let results = [-1, 0, 1].map(|left| u8::from(comparison.holds(&left, &0)));
    move |left, right| results[(left.cmp(&right) as i8 + 1) as usize].into()
}

fn compare(comparison: Comparison, left: &Formula, right: &Formula) -> Quick {
    let (test, one, other) = (test(comparison), operand(left), operand(right));
    let is_identity = matches!(comparison, Comparison::Equal | Comparison::Unequal);
    let general = code(move |machine| {
        let (left, right) = (one.run(machine), other.run(machine));
        if left.is_number() && right.is_number() {
            return Some(Glance(test(left.0, right.0)));
        }
        if is_identity {
            // Two texts or lists cannot be told apart at a glance.
            left.truth().and(right.truth()).and(left.number().or(right.number()))?;
            return Some(Glance(test(left.0, right.0)));
        }
        left.number().and(right.number()).map(|_| Glance(0))
    });
    of_known(left, right, move |left, right| Some(test(left, right)), general)
}

/// The operand and the truth of it for which `condition` holds.
fn condition(condition: &Formula) -> (Quick, bool) {
    match (&condition.operation, &condition.arguments[..]) {
        (Operation::Call(Function::Not), [negated]) => (operand(negated), false),
        _ => (operand(condition), true),
    }
}

/// An `If` of the shape that `and` and `or` are read as.
fn logical(arguments: &[Formula]) -> Option<Quick> {
    let [left, early, right, yes, no] = arguments else { return None };
    let [Some(Quick::Constant(early)), Some(Quick::Constant(yes)), Some(Quick::Constant(no))] =
        [early, yes, no].map(|it| it.quick.clone())
    else {
        return None;
    };
    let ((left, settles), (right, wanted)) = (condition(left), condition(right));
    Some(code(move |machine| {
        if left.run(machine).truth()? == settles {
            return Some(early);
        }
        Some(if right.run(machine).truth()? == wanted { yes } else { no })
    }))
}

fn conditional(arguments: &[Formula]) -> Option<Quick> {
    let (pairs, otherwise) = arguments.as_chunks();
    if !pairs.iter().map(|[_, result]| result).chain(otherwise).all(seems_a_number) {
        return None;
    }
    let branch = |[when, result]: &[Formula; 2]| (condition(when), operand(result));
    let branches = Vec::from_iter(pairs.iter().map(branch));
    let otherwise = otherwise.first().map_or(Quick::Constant(Glance::NONE), operand);
    Some(code(move |machine| {
        for ((condition, wanted), result) in &branches {
            if condition.run(machine).truth()? == *wanted {
                return Some(result.run(machine));
            }
        }
        Some(otherwise.run(machine))
    }))
}
