//! The tokens of one word, and the arithmetic that is made of them:
//!
//! ```text
//! sum      = product {(+|-) product}
//! product  = unary {* unary | / unary [C|U|R|F]}
//! unary    = {+|-} atom
//! atom     = digits | ( sum )
//! modifier = (+|-) product {(+|-) product}
//! ```

use super::expression::{Expression, Operator};
use super::pool::Pool;
use super::{Comparison, Condition, Fault, MOST_DEPTH, Rounding};
use crate::BigInt;
use crate::refusal::TOO_LARGE;
use crate::system::Settings;

/// The value of `text`, which is one whole sum, as any kind of integer.
pub fn evaluate<T: TryFrom<BigInt>>(text: &str, rounding: Rounding) -> Result<T, Fault> {
    let value = Cursor::new(text, rounding).read(Cursor::sum)?;
    T::try_from(value).map_err(|_| Fault::OutOfRange(TOO_LARGE))
}

/// A place in a word. Letters match in either case, and a method that finds nothing stays put.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    rest: &'a str,
    rounding: Rounding,
    takes_suffixes: bool,
    /// Present where the arithmetic may hold dice.
    dice: Option<&'static Settings>,
    depth: usize,
    /// Held back to the end: `1/0th` is chat, and no division.
    fault: Option<Fault>,
}

impl<'a> Cursor<'a> {
    pub fn new(word: &'a str, rounding: Rounding) -> Self {
        Self { rest: word, rounding, takes_suffixes: true, dice: None, depth: 0, fault: None }
    }

    /// Leaves the letter after a division to the command.
    pub fn without_rounding_suffixes(self) -> Self {
        Self { takes_suffixes: false, ..self }
    }

    pub(super) fn with_dice(self, settings: &'static Settings) -> Self {
        Self { dice: Some(settings), ..self }
    }

    /// Reads the whole word with `grammar`.
    pub fn read<T>(mut self, grammar: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, Fault> {
        let found = grammar(&mut self).filter(|_| self.rest.is_empty()).ok_or(Fault::Malformed)?;
        self.fault.map_or(Ok(found), Err)
    }

    /// Goes back if `grammar` finds nothing.
    pub fn attempt<T>(&mut self, grammar: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = *self;
        let found = grammar(self);
        if found.is_none() {
            *self = start;
        }
        found
    }

    /// What has not been read yet.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Passes over `token`, if it is next.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        match self.rest.split_at_checked(token.len()) {
            Some((next, rest)) if next.eq_ignore_ascii_case(token) => {
                self.rest = rest;
                true
            }
            _ => false,
        }
    }

    /// [`Self::eat`], for use with `?`.
    pub fn expect(&mut self, token: &str) -> Option<()> {
        self.eat(token).then_some(())
    }

    /// The meaning of the first of `tokens` that is next.
    pub fn one_of<T: Copy>(&mut self, tokens: &[(&str, T)]) -> Option<T> {
        tokens.iter().find(|(token, _)| self.eat(token)).map(|&(_, meaning)| meaning)
    }

    /// `mark`, and then what `grammar` finds.
    pub fn marked<T>(
        &mut self,
        mark: &str,
        grammar: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        self.attempt(|at| at.expect(mark).and_then(|()| grammar(at)))
    }

    /// What `grammar` finds between square brackets.
    pub fn bracketed<T>(&mut self, grammar: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.marked("[", |at| grammar(at).filter(|_| at.eat("]")))
    }

    pub(super) fn next_character(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    pub fn digits(&mut self) -> Option<BigInt> {
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(length);
        self.rest = rest;
        match digits.parse::<u64>() {
            Ok(small) => Some(small.into()),
            Err(_) if digits.is_empty() => None,
            Err(_) => digits.parse().ok(),
        }
    }

    pub fn comparison(&mut self) -> Option<Comparison> {
        let rest = self.rest.trim_start_matches(Comparison::SIGNS);
        let comparison = Comparison::spelled(&self.rest[..self.rest.len() - rest.len()])?;
        self.rest = rest;
        Some(comparison)
    }

    /// A comparison and then a sum.
    pub fn condition(&mut self) -> Option<Condition> {
        self.attempt(|at| Some(Condition { comparison: at.comparison()?, target: at.sum()? }))
    }

    pub fn atom(&mut self) -> Option<BigInt> {
        self.value_of(Self::atom_tree)
    }

    pub fn unary(&mut self) -> Option<BigInt> {
        self.value_of(|at| at.unary_tree(false))
    }

    pub fn sum(&mut self) -> Option<BigInt> {
        self.value_of(Self::sum_tree)
    }

    /// Unlike in a sum, the first sign is of the whole product: `-5/2` takes away 2.
    pub fn modifier(&mut self) -> Option<BigInt> {
        if !self.rest.starts_with(['+', '-']) {
            return None;
        }
        self.value_of(|at| at.terms_after(Expression::Constant(BigInt::ZERO)))
    }

    /// Carries on with a stand-in, and keeps the first fault for [`Self::read`] to report.
    pub(super) fn defer<T: Default>(&mut self, result: Result<T, Fault>) -> T {
        result.unwrap_or_else(|fault| {
            self.fault.get_or_insert(fault);
            T::default()
        })
    }

    /// Nothing, if it holds dice.
    pub(super) fn constant(&mut self, expression: Expression) -> Option<BigInt> {
        match expression {
            Expression::Constant(value) => Some(value),
            _ if expression.has_dice() => None,
            _ => Some(self.defer(expression.evaluate(&mut |_| Err(Fault::Malformed)))),
        }
    }

    fn value_of(&mut self, tree: impl FnOnce(&mut Self) -> Option<Expression>) -> Option<BigInt> {
        self.attempt(|at| tree(at).and_then(|expression| at.constant(expression)))
    }

    pub(super) fn sum_tree(&mut self) -> Option<Expression> {
        let first = self.product_tree()?;
        self.terms_after(first)
    }

    fn terms_after(&mut self, first: Expression) -> Option<Expression> {
        let mut terms = Vec::new();
        while let Some(adds) = self.one_of(&[("+", true), ("-", false)]) {
            let (adds, term) = match self.product_tree()? {
                Expression::Negate(term) => (!adds, *term),
                term => (adds, term),
            };
            terms.push((if adds { Operator::Add } else { Operator::Subtract }, term));
        }
        Some(Expression::chain(first, terms))
    }

    fn product_tree(&mut self) -> Option<Expression> {
        let first = self.unary_tree(false)?;
        let mut factors = Vec::new();
        while let Some(divides) = self.one_of(&[("*", false), ("/", true)]) {
            let factor = self.unary_tree(divides)?;
            factors.push((if divides { self.division() } else { Operator::Multiply }, factor));
        }
        Some(Expression::chain(first, factors))
    }

    fn division(&mut self) -> Operator {
        use Rounding::{Ceiling, Floor, Nearest};
        let suffixes = [("C", Ceiling), ("U", Ceiling), ("R", Nearest), ("F", Floor)];
        let suffix = if self.takes_suffixes { self.one_of(&suffixes) } else { None };
        Operator::Divide { rounding: suffix.unwrap_or(self.rounding), has_suffix: suffix.is_some() }
    }

    fn unary_tree(&mut self, is_divisor: bool) -> Option<Expression> {
        let mut is_negative = false;
        while let Some(negates) = self.one_of(&[("+", false), ("-", true)]) {
            is_negative ^= negates;
        }
        let is_bare_roll = self.rest.starts_with(['D', 'd']);
        let atom = if is_bare_roll { None } else { Some(self.atom_tree()?) };
        let operand = match self.dice.filter(|_| self.eat("D")) {
            Some(settings) => Expression::Roll(Pool::read(self, atom, settings, is_divisor)?),
            None => atom?,
        };
        Some(if is_negative { Expression::Negate(Box::new(operand)) } else { operand })
    }

    fn atom_tree(&mut self) -> Option<Expression> {
        if self.depth == MOST_DEPTH || !self.eat("(") {
            return self.digits().map(Expression::Constant);
        }
        self.depth += 1;
        let inner = self.sum_tree()?;
        self.depth -= 1;
        self.expect(")")?;
        Some(Expression::Group(Box::new(inner)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn floored(text: &str) -> Result<i64, Fault> {
        evaluate(text, Rounding::Floor)
    }

    #[test]
    fn a_suffix_overrides_the_rounding() {
        let values = ["-7/2", "7/2c", "7/2U", "-7/2R", "9/4R"].map(floored);
        assert_eq!(values, [-4, 4, 4, -4, 2].map(Ok));
        assert_eq!(evaluate("7/2F+7/2", Rounding::Ceiling), Ok(7));
    }

    #[test]
    fn faults_are_told_apart() {
        assert_eq!(floored("3/0+"), Err(Fault::Malformed));
        assert_eq!(floored("3/(2-2)R"), Err(Fault::DivisionByZero(Rounding::Nearest)));
        assert_eq!(floored("4294967296*4294967296"), Err(Fault::OutOfRange(TOO_LARGE)));
    }

    #[test]
    fn a_modifier_divides_before_it_takes_away() {
        let modifier = Cursor::new("-5/2", Rounding::Floor).read(Cursor::modifier);
        assert_eq!((modifier, floored("-5/2")), (Ok((-2).into()), Ok(-3)));
    }
}
