//! Rounding and comparing, as every command does it.

use std::fmt;

use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};

use crate::refusal::TOO_LARGE;
use crate::words::words;
use crate::{BigInt, Refusal, Words};

/// Why some arithmetic has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Malformed,
    DivisionByZero(Rounding),
    /// A number is too large, or past some other limit, which the words name.
    OutOfRange(Words),
}

impl Fault {
    /// BCDice's usual rule: malformed text and a floored division by zero are merely invalid,
    /// which gives `None`, and every other fault is refused.
    pub fn unless_invalid<T>(result: Result<T, Self>) -> Result<Option<T>, Refusal> {
        match result {
            Err(Self::DivisionByZero(Rounding::Floor)) => Ok(None),
            other => Self::unless_malformed(other),
        }
    }

    /// Malformed text gives `None`, and every other fault is refused.
    pub fn unless_malformed<T>(result: Result<T, Self>) -> Result<Option<T>, Refusal> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::Malformed) => Ok(None),
            Err(fault) => Err(fault.into()),
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Malformed => words("式が正しくありません", "the arithmetic is malformed").into(),
            Fault::DivisionByZero(_) => Self::division_by_zero(),
            Fault::OutOfRange(limit) => limit.into(),
        }
    }
}

/// How a division is made whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Floor,
    Ceiling,
    /// Halves go away from zero.
    Nearest,
}

impl Rounding {
    /// Nothing, for a divisor of 0.
    pub fn divide<T: Integer + Signed + Clone>(self, dividend: &T, divisor: &T) -> Option<T> {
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

    /// Division in a command. BCDice rounds up and to nearest through floats, which differs from
    /// [`Self::divide`] only past 2⁵².
    pub fn quotient(self, dividend: &BigInt, divisor: &BigInt) -> Result<BigInt, Fault> {
        let round = match self {
            _ if divisor.is_zero() => return Err(Fault::DivisionByZero(self)),
            Self::Floor => return Ok(dividend.div_floor(divisor)),
            Self::Ceiling => f64::ceil,
            Self::Nearest => f64::round,
        };
        let ratio = dividend.to_f64().zip(divisor.to_f64()).map(|(over, under)| over / under);
        ratio.map(round).and_then(BigInt::from_f64).ok_or(Fault::OutOfRange(TOO_LARGE))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    AtMost,
    AtLeast,
    Unequal,
    Below,
    Above,
    Equal,
}

impl Comparison {
    pub const SIGNS: [char; 4] = ['<', '>', '!', '='];

    /// What a run of [`Self::SIGNS`] means: the first of these spellings that it contains.
    pub fn spelled(run: &str) -> Option<Self> {
        let has = |pair: &[u8; 2]| run.as_bytes().windows(2).any(|window| window == pair);
        Some(match run {
            _ if has(b"<=") || has(b"=<") => Self::AtMost,
            _ if has(b">=") || has(b"=>") => Self::AtLeast,
            _ if has(b"<>") || has(b"!=") || has(b"=!") => Self::Unequal,
            _ if run.contains('<') => Self::Below,
            _ if run.contains('>') => Self::Above,
            _ if run.contains('=') => Self::Equal,
            _ => return None,
        })
    }

    pub fn holds<T: Ord>(self, value: &T, target: &T) -> bool {
        match self {
            Self::AtMost => value <= target,
            Self::AtLeast => value >= target,
            Self::Unequal => value != target,
            Self::Below => value < target,
            Self::Above => value > target,
            Self::Equal => value == target,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::AtMost => "<=",
            Self::AtLeast => ">=",
            Self::Unequal => "<>",
            Self::Below => "<",
            Self::Above => ">",
            Self::Equal => "=",
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.sign())
    }
}

/// A comparison and its target, such as `>=7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub comparison: Comparison,
    pub target: BigInt,
}

impl Condition {
    pub fn holds(&self, value: impl Into<BigInt>) -> bool {
        self.comparison.holds(&value.into(), &self.target)
    }

    /// How many of `faces` meet it.
    pub(super) fn count(&self, faces: &[u32]) -> usize {
        faces.iter().filter(|&&face| self.holds(face)).count()
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.comparison, self.target)
    }
}
