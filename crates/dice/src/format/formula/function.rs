//! The operators and functions that only need the values of their arguments.

use std::ops::RangeInclusive;

use crate::notation::{Comparison, Rounding};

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
}
