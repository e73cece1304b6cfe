//! Arithmetic as a tree, with or without dice in it.

use super::pool::Pool;
use super::{Fault, Rounding};
use crate::BigInt;
use crate::words::Page;

/// Only parentheses make it deep, so walking it by recursion is safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expression {
    Constant(BigInt),
    Roll(Pool),
    /// In parentheses.
    Group(Box<Self>),
    Negate(Box<Self>),
    /// A sum or a product, worked from left to right.
    Chain(Box<Self>, Vec<(Operator, Self)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide { rounding: Rounding, has_suffix: bool },
}

impl Operator {
    pub(crate) fn apply(self, left: BigInt, right: &BigInt) -> Result<BigInt, Fault> {
        match self {
            Self::Add => Ok(left + right),
            Self::Subtract => Ok(left - right),
            Self::Multiply => Ok(left * right),
            Self::Divide { rounding, .. } => rounding.quotient(&left, right),
        }
    }

    /// What is written before the right operand, and after it.
    fn spelling(self) -> (&'static str, &'static str) {
        match self {
            Self::Add => ("+", ""),
            Self::Subtract => ("-", ""),
            Self::Multiply => ("*", ""),
            Self::Divide { has_suffix: false, .. } => ("/", ""),
            Self::Divide { rounding: Rounding::Floor, .. } => ("/", "F"),
            Self::Divide { rounding: Rounding::Ceiling, .. } => ("/", "U"),
            Self::Divide { rounding: Rounding::Nearest, .. } => ("/", "R"),
        }
    }
}

impl Expression {
    pub(super) fn chain(first: Self, rest: Vec<(Operator, Self)>) -> Self {
        if rest.is_empty() { first } else { Self::Chain(Box::new(first), rest) }
    }

    /// Visits every roll, from left to right.
    pub(crate) fn for_each_pool<'a>(&'a self, visit: &mut impl FnMut(&'a Pool)) {
        match self {
            Self::Constant(_) => {}
            Self::Roll(pool) => visit(pool),
            Self::Group(inner) | Self::Negate(inner) => inner.for_each_pool(visit),
            Self::Chain(first, rest) => {
                first.for_each_pool(visit);
                rest.iter().for_each(|(_, operand)| operand.for_each_pool(visit));
            }
        }
    }

    pub(crate) fn has_dice(&self) -> bool {
        let mut found = false;
        self.for_each_pool(&mut |_| found = true);
        found
    }

    /// Its value, given that of each roll from left to right.
    pub(crate) fn evaluate<E: From<Fault>>(
        &self,
        roll: &mut impl FnMut(&Pool) -> Result<i64, E>,
    ) -> Result<BigInt, E> {
        match self {
            Self::Constant(value) => Ok(value.clone()),
            Self::Roll(pool) => roll(pool).map(BigInt::from),
            Self::Group(inner) => inner.evaluate(roll),
            Self::Negate(inner) => Ok(-inner.evaluate(roll)?),
            Self::Chain(first, rest) => {
                rest.iter().try_fold(first.evaluate(roll)?, |left, (operator, right)| {
                    Ok(operator.apply(left, &right.evaluate(roll)?)?)
                })
            }
        }
    }

    /// Writes it out, leaving each roll to `roll`.
    pub(super) fn write(&self, page: &mut Page, roll: &mut impl FnMut(&mut Page, &Pool)) {
        match self {
            Self::Constant(value) => _ = page.big_number(value),
            Self::Roll(pool) => roll(page, pool),
            Self::Group(inner) => {
                inner.write(page.push("("), roll);
                page.push(")");
            }
            Self::Negate(inner) => inner.write(page.push("-"), roll),
            Self::Chain(first, rest) => {
                first.write(page, roll);
                for (operator, operand) in rest {
                    let (sign, suffix) = operator.spelling();
                    operand.write(page.push(sign), roll);
                    page.push(suffix);
                }
            }
        }
    }
}
