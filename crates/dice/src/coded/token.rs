//! The numbers that systems' own grammars are made of.

use std::ops::RangeInclusive;

use num_traits::{Signed, ToPrimitive};
use winnow::ascii::digit1;
use winnow::combinator::opt;
use winnow::error::EmptyError;
use winnow::prelude::*;

use crate::BigInt;

/// A failure needs no detail: the command is simply passed on.
pub(super) type Read<T> = Result<T, EmptyError>;

pub(super) fn natural(input: &mut &str) -> Read<BigInt> {
    digit1.parse_to().parse_next(input)
}

/// Digits, perhaps after a minus sign.
pub(super) fn integer(input: &mut &str) -> Read<BigInt> {
    (opt('-'), digit1).take().parse_to().parse_next(input)
}

/// The nearest number that fits, which compares with any die just as `number` does.
pub(super) fn saturate(number: &BigInt) -> i64 {
    number.to_i64().unwrap_or(if number.is_negative() { i64::MIN } else { i64::MAX })
}

/// The nearest number to `number` in `range`.
pub(super) fn clamped(number: &BigInt, range: RangeInclusive<u32>) -> u32 {
    saturate(number).clamp((*range.start()).into(), (*range.end()).into()) as u32
}
