//! The operators and functions that only need the values of their arguments.

use std::ops::RangeInclusive;

use num_integer::Integer;

use super::list::{self, list};
use super::stop::{MOST_STEPS, TOO_MUCH_WORK, fitting};
use super::{Value, Worked};
use crate::Language;
use crate::notation::{Comparison, Fault, Rounding, evaluate};
use crate::refusal::{DIVISION_BY_ZERO, TOO_LARGE};
use crate::words::Signed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Function {
    Add,
    Subtract,
    Multiply,
    Divide(Rounding),
    Remainder,
    Compare(Comparison),
    /// The list comes first, as it does for every function of one.
    Contains,
    Index,
    List,
    Not,
    Abs,
    Clamp,
    Power,
    Letters,
    Len,
    Sum,
    Max,
    Min,
    Highest,
    Lowest,
    Sort,
    Reverse,
    Unique,
    First,
    Last,
    Flat,
    Range,
    Number,
    Holds,
    Join,
    Signed,
    Pad,
    Spelled,
}

impl Function {
    /// With how many arguments each takes.
    pub(super) const NAMED: [(&str, Self, RangeInclusive<usize>); 23] = [
        ("abs", Self::Abs, 1..=1),
        ("clamp", Self::Clamp, 3..=3),
        ("power", Self::Power, 2..=2),
        ("letters", Self::Letters, 1..=1),
        ("len", Self::Len, 1..=1),
        ("sum", Self::Sum, 1..=1),
        ("max", Self::Max, 1..=99),
        ("min", Self::Min, 1..=99),
        ("highest", Self::Highest, 2..=2),
        ("lowest", Self::Lowest, 2..=2),
        ("sort", Self::Sort, 1..=1),
        ("reverse", Self::Reverse, 1..=1),
        ("unique", Self::Unique, 1..=1),
        ("first", Self::First, 1..=1),
        ("last", Self::Last, 1..=1),
        ("flat", Self::Flat, 1..=1),
        ("range", Self::Range, 2..=2),
        ("number", Self::Number, 1..=1),
        ("holds", Self::Holds, 3..=3),
        ("join", Self::Join, 2..=2),
        ("signed", Self::Signed, 1..=1),
        ("pad", Self::Pad, 2..=2),
        ("spelled", Self::Spelled, 1..=1),
    ];

    pub(super) fn apply(self, arguments: &[&Value]) -> Worked {
        let argument = |place: usize| *arguments.get(place).unwrap_or(&&Value::None);
        let (first, second) = (argument(0), argument(1));
        Ok(match self {
            Self::Add
                if matches!(first, Value::List { .. }) || matches!(second, Value::List { .. }) =>
            {
                first.items()?.iter().chain(second.items()?).cloned().collect()
            }
            Self::Compare(Comparison::Equal) => (first == second).into(),
            Self::Compare(Comparison::Unequal) => (first != second).into(),
            Self::Add
            | Self::Subtract
            | Self::Multiply
            | Self::Divide(_)
            | Self::Remainder
            | Self::Power
            | Self::Compare(_) => match first.number()?.zip(second.number()?) {
                Some((_, 0)) if matches!(self, Self::Divide(_) | Self::Remainder) => {
                    return Err(DIVISION_BY_ZERO.into());
                }
                Some((left, right)) => fitting(self.of_numbers(left, right))?.into(),
                None if matches!(self, Self::Compare(_)) => false.into(),
                None => Value::None,
            },
            Self::Not => (!first.is_true()).into(),
            Self::Abs => first.number()?.map(|it| fitting(it.checked_abs())).transpose()?.into(),
            Self::Clamp => {
                let (least, most) = (second.number()?, argument(2).number()?);
                let clamp = |it: i64| it.min(most.unwrap_or(it)).max(least.unwrap_or(i64::MIN));
                first.number()?.map(clamp).into()
            }
            Self::List => list(arguments.iter().map(|&it| it.clone()).collect())?,
            Self::Range => match first.number()?.zip(second.number()?) {
                Some((from, to)) if to.saturating_sub(from) > MOST_STEPS as i64 => {
                    return Err(TOO_MUCH_WORK.into());
                }
                Some((from, to)) => (from..=to).map(Value::from).collect(),
                None => Vec::new().into(),
            },
            Self::Letters => {
                let letters = first.as_text().unwrap_or_default().chars();
                letters.map(|letter| Value::text(letter.encode_utf8(&mut [0; 4]))).collect()
            }
            Self::Number => number(first)?,
            Self::Holds => {
                let comparison = second.as_text().and_then(Comparison::spelled);
                let sides = first.number()?.zip(argument(2).number()?);
                comparison.zip(sides).is_some_and(|(it, (a, b))| it.holds(&a, &b)).into()
            }
            Self::Signed => Value::text(&Signed(first.number()?.unwrap_or(0)).to_string()),
            Self::Pad => {
                let width = second.number()?.unwrap_or(0).clamp(0, 20) as usize;
                first.number()?.map(|number| Value::text(&format!("{number:0width$}"))).into()
            }
            Self::Spelled => match first.as_text() {
                Some("=") => Value::text("=="),
                Some("<>") => Value::text("!="),
                _ => first.clone(),
            },
            Self::Max | Self::Min if arguments.len() > 1 => {
                list::best(self, &mut arguments.iter().copied())?
            }
            _ => list::apply(self, first.items()?, second)?,
        })
    }

    /// For an operator between two numbers. Nothing, if the result does not fit or there is none.
    #[inline]
    pub(super) fn of_numbers(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Compare(comparison) => Some(comparison.holds(&left, &right).into()),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Max => Some(left.max(right)),
            Self::Min => Some(left.min(right)),
            Self::Power => left.checked_pow(u32::try_from(right.max(0)).ok()?),
            _ if right == 0 || left == i64::MIN || right == i64::MIN => None,
            Self::Divide(rounding) => rounding.divide(&left, &right),
            _ => Some(left.mod_floor(&right)),
        }
    }
}

fn number(of: &Value) -> Worked {
    match of {
        Value::List { items: digits, .. } => {
            let longer = |so_far: i64, digit: &Value| {
                let digit = digit.number()?.unwrap_or(0);
                fitting(so_far.checked_mul(10).and_then(|tens| tens.checked_add(digit)))
            };
            Ok(digits.iter().try_fold(0, longer)?.into())
        }
        Value::Text(text) if text.len() > 256 => Err(TOO_LARGE.into()),
        Value::Text(text) => {
            Ok(Fault::unless_invalid(evaluate::<i64>(text.get(Language::Ja), Rounding::Floor))?
                .into())
        }
        other => Ok(other.clone()),
    }
}
