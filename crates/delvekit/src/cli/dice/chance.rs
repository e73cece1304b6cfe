//! Chances for people to read.

use std::fmt;
use std::iter::Sum;

use delvekit::dice::odds::Fraction;

/// Sums of floats are off by less than this.
const ROUNDING_ERROR: f64 = 1e-10;

/// From 0 to 1. It is 0 only if it is impossible, and 1 only if it is certain.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Chance(f64);

impl Chance {
    pub(super) const CERTAIN: Self = Self(1.0);

    pub(super) fn of(exact: &Fraction) -> Self {
        match exact {
            _ if exact.is_zero() => Self(0.0),
            _ if exact.numerator() == exact.denominator() => Self::CERTAIN,
            _ => Self(exact.to_f64().clamp(f64::MIN_POSITIVE, 1_f64.next_down())),
        }
    }

    pub(super) fn share(self) -> f64 {
        self.0
    }

    /// Whether a sum may stand for a certainty, which rounding hides.
    pub(super) fn is_nearly_certain(self) -> bool {
        self.0 > 1.0 - ROUNDING_ERROR
    }
}

impl Sum for Chance {
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        Self(chances.map(Self::share).sum::<f64>().min(1_f64.next_down()))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = ((self.0 + ROUNDING_ERROR) * 10_000.0).round() as u32;
        match hundredths {
            0 if self.0 > 0.0 => f.pad("<0.01%"),
            10_000 if self.0 < 1.0 => f.pad(">99.99%"),
            _ => f.pad(&format!("{}.{:02}%", hundredths / 100, hundredths % 100)),
        }
    }
}

#[cfg(test)]
mod tests {
    use delvekit::dice::BigInt;

    use super::*;

    #[test]
    fn only_the_impossible_is_0_percent_and_only_the_certain_is_100() {
        let huge = BigInt::from(10).pow(400);
        let ways = [0.into(), 1.into(), &huge / 32, &huge - 1, huge.clone()];
        let shown =
            ways.map(|ways: BigInt| Chance::of(&Fraction::new(ways, huge.clone()).unwrap()));
        assert_eq!(
            shown.map(|it| it.to_string()),
            ["0.00%", "<0.01%", "3.13%", ">99.99%", "100.00%"]
        );
    }
}
