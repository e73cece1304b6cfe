//! What operators and functions do to numbers, both when a formula is folded and when it runs.

use strum::EnumString;

use crate::base::{Fixed, MathError, Ratio};
use crate::def::stat::Rounding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Below,
    AtMost,
    Above,
    AtLeast,
    Plus,
    Minus,
    Times,
    Over,
}

impl Operator {
    /// As a formula writes it.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Or => "or",
            Self::And => "and",
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::Below => "<",
            Self::AtMost => "<=",
            Self::Above => ">",
            Self::AtLeast => ">=",
            Self::Plus => "+",
            Self::Minus => "-",
            Self::Times => "*",
            Self::Over => "/",
        }
    }

    /// The test that a comparison makes. It does not branch, since it is hard to predict.
    pub(crate) fn comparer(self) -> impl Fn(Fixed, Fixed) -> Fixed + Copy {
        let if_below = matches!(self, Self::Below | Self::AtMost | Self::Unequal);
        let if_equal = matches!(self, Self::Equal | Self::AtMost | Self::AtLeast);
        let if_above = matches!(self, Self::Above | Self::AtLeast | Self::Unequal);
        let answers = [if_below, if_equal, if_above].map(Fixed::from);
        move |left, right| answers[usize::from(left >= right) + usize::from(left > right)]
    }

    /// How a term of a sum joins those before it.
    pub(crate) fn combine(self) -> Combine {
        if self == Self::Minus { Combine::Subtract } else { Combine::Add }
    }

    /// A product with one more factor, or divisor.
    #[inline]
    pub(crate) fn include(self, product: Ratio, factor: Ratio) -> Result<Ratio, MathError> {
        if self == Self::Over { product.over(factor) } else { product.times(factor) }
    }
}

/// The functions of numbers alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Function {
    If,
    Min,
    Max,
    Clamp,
    Floor,
    Ceil,
    Round,
    Trunc,
    Abs,
    Mod,
    Pow,
    Sqrt,
    Random,
}

impl Function {
    pub(super) fn takes(self, arguments: usize) -> bool {
        match self {
            Self::If | Self::Clamp => arguments == 3,
            Self::Min | Self::Max => arguments >= 2,
            Self::Mod | Self::Pow | Self::Random => arguments == 2,
            Self::Sqrt => arguments == 1,
            Self::Floor | Self::Ceil | Self::Round | Self::Trunc | Self::Abs => arguments == 1,
        }
    }

    /// The rounding that it is, if it is one.
    pub(crate) fn rounding(self) -> Option<Rounding> {
        match self {
            Self::Floor => Some(Rounding::Down),
            Self::Ceil => Some(Rounding::Up),
            Self::Round => Some(Rounding::Nearest(0)),
            Self::Trunc => Some(Rounding::TowardZero),
            _ => None,
        }
    }

    /// How each argument of `min`, `max` or `clamp` after the first joins those before it.
    pub(crate) fn combines(self) -> impl Iterator<Item = Combine> {
        let second = if self == Self::Min { Combine::Lowest } else { Combine::Highest };
        let later = if self == Self::Max { Combine::Highest } else { Combine::Lowest };
        [second].into_iter().chain(std::iter::repeat(later))
    }
}

/// How a number joins a running total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combine {
    Add,
    Subtract,
    Multiply,
    Lowest,
    Highest,
}

impl Combine {
    /// What it makes of no numbers at all.
    pub(crate) fn of_nothing(self) -> Fixed {
        (self == Self::Multiply).into()
    }

    #[inline]
    pub(crate) fn apply(self, left: Fixed, right: Fixed) -> Result<Fixed, MathError> {
        match self {
            Self::Add => left.plus(right),
            Self::Subtract => left.minus(right),
            Self::Multiply => Ratio::from(left).times(right.into())?.value(),
            Self::Lowest => Ok(left.min(right)),
            Self::Highest => Ok(left.max(right)),
        }
    }

    #[inline]
    pub(crate) fn apply_exactly(self, left: Ratio, right: Ratio) -> Result<Ratio, MathError> {
        match self {
            Self::Add => left.plus(right),
            Self::Subtract => left.plus(right.negated()),
            Self::Multiply => left.times(right),
            Self::Lowest => Ok(left.min(right)),
            Self::Highest => Ok(left.max(right)),
        }
    }
}
