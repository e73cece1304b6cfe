//! Rounding and comparing, as every command does it.

use std::fmt;

use num_integer::Integer;
use num_traits::Signed;

/// How a division is made whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rounding {
    Floor,
    Ceiling,
    /// Halves go away from zero.
    Nearest,
}

impl Rounding {
    /// Nothing, for a divisor of 0.
    pub(crate) fn divide<T: Integer + Signed + Clone>(
        self,
        dividend: &T,
        divisor: &T,
    ) -> Option<T> {
        (!divisor.is_zero()).then(|| match self {
            Self::Floor => dividend.div_floor(divisor),
            Self::Ceiling => dividend.div_ceil(divisor),
            Self::Nearest => {
                let (whole, rest) = dividend.div_rem(divisor);
                let is_half_or_more = rest.abs() >= divisor.abs() - rest.abs();
                if is_half_or_more { whole + dividend.signum() * divisor.signum() } else { whole }
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    AtMost,
    AtLeast,
    Unequal,
    Below,
    Above,
    Equal,
}

impl Comparison {
    pub(crate) fn holds<T: Ord>(self, value: &T, target: &T) -> bool {
        match self {
            Self::AtMost => value <= target,
            Self::AtLeast => value >= target,
            Self::Unequal => value != target,
            Self::Below => value < target,
            Self::Above => value > target,
            Self::Equal => value == target,
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AtMost => "<=",
            Self::AtLeast => ">=",
            Self::Unequal => "<>",
            Self::Below => "<",
            Self::Above => ">",
            Self::Equal => "=",
        })
    }
}
