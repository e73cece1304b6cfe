//! Exact fractions, which keep a share whole until its last step.

use std::cmp::Ordering;

use super::number::{Fixed, MathError, SCALE};

type Exact = Result<Ratio, MathError>;

/// A fraction, not always in lowest terms. Its denominator is positive.
#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    above: i64,
    below: i64,
}

impl From<Fixed> for Ratio {
    #[inline]
    fn from(number: Fixed) -> Self {
        const HUNDREDTH: i64 = SCALE / 100;
        match number.millionths() {
            _ if number.is_whole() => Self { above: number.whole(), below: 1 },
            // Most fractions are hundredths, whose products then seldom need reducing.
            above if above % HUNDREDTH == 0 => Self { above: above / HUNDREDTH, below: 100 },
            above => Self { above, below: SCALE },
        }
    }
}

impl Ratio {
    pub(crate) const ZERO: Self = Self { above: 0, below: 1 };
    pub(crate) const ONE: Self = Self { above: 1, below: 1 };
    pub(crate) const HUNDRED: Self = Self { above: 100, below: 1 };

    /// The fraction over `below` that was cut to `number`.
    pub(crate) fn uncut(number: Fixed, below: u16) -> Self {
        let above = (u128::from(number.magnitude()) * u128::from(below)).div_ceil(SCALE as u128);
        Self { above: above as i64 * number.millionths().signum(), below: below.into() }
    }

    /// The denominator with which [`uncut`](Self::uncut) finds it again, unless it needs none,
    /// or one too large.
    #[inline]
    pub(crate) fn recurring_denominator(self) -> Option<u16> {
        if self.below == 1 || self.fits_six_decimals() {
            return None;
        }
        Self::lowest_terms(self.above.into(), self.below.into()).ok()?.below.try_into().ok()
    }

    /// It as `2/3`, if six decimals cannot hold it.
    pub(crate) fn as_fraction(self) -> Option<String> {
        self.recurring_denominator()?;
        let Self { above, below } =
            Self::lowest_terms(self.above.into(), self.below.into()).ok()?;
        Some(format!("{above}/{below}"))
    }

    #[inline]
    pub(crate) fn fits_six_decimals(self) -> bool {
        i128::from(self.above) * i128::from(SCALE) % i128::from(self.below) == 0
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Exact {
        match self.above.checked_add(other.above) {
            Some(above) if self.below == other.below => Ok(Self { above, ..self }),
            _ => {
                let [one, other_one] = self.crossed(other);
                Self::lowest_terms(one + other_one, wide(self.below, other.below))
            }
        }
    }

    pub(crate) fn negated(self) -> Self {
        Self { above: self.above.saturating_neg(), ..self }
    }

    pub(crate) fn magnitude(self) -> Self {
        self.max(self.negated())
    }

    /// Its numerator and denominator.
    pub(super) fn terms(self) -> (i64, i64) {
        (self.above, self.below)
    }

    /// The same in lowest terms, which leaves the most room to multiply by it.
    pub(crate) fn reduced(self) -> Self {
        Self::lowest_terms(self.above.into(), self.below.into()).unwrap_or(self)
    }

    #[inline]
    pub(crate) fn times(self, factor: Self) -> Exact {
        match (self.above.checked_mul(factor.above), self.below.checked_mul(factor.below)) {
            (Some(above), Some(below)) => Ok(Self { above, below }),
            _ => Self::lowest_terms(wide(self.above, factor.above), wide(self.below, factor.below)),
        }
    }

    #[inline]
    pub(crate) fn over(self, Self { above, below }: Self) -> Exact {
        if above == 0 {
            return Err(MathError::DivisionByZero);
        }
        self.times(Self { above: below * above.signum(), below: above.saturating_abs() })
    }

    /// Multiplies a number by this, in a single multiplication where that fits.
    pub(crate) fn scaler(self) -> impl Fn(Fixed) -> Result<Fixed, MathError> + Copy {
        #[inline(always)]
        move |factor| match factor.millionths().checked_mul(self.above) {
            Some(above) if self.below > 0 => Ok(Fixed::from_millionths(above / self.below)),
            _ => self.scale_widely([factor, Fixed::ONE]),
        }
    }

    /// The same with two numbers.
    pub(crate) fn scaler_of_two(self) -> impl Fn(Fixed, Fixed) -> Result<Fixed, MathError> + Copy {
        let below = self.below.checked_mul(SCALE).unwrap_or(0);
        #[inline(always)]
        move |one, other| {
            let product = one.millionths().checked_mul(other.millionths());
            match product.and_then(|it| it.checked_mul(self.above)) {
                Some(above) if below > 0 => Ok(Fixed::from_millionths(above / below)),
                _ => self.scale_widely([one, other]),
            }
        }
    }

    /// Multiplies this by one number and divides it by another.
    pub(crate) fn divider(self) -> impl Fn(Fixed, Fixed) -> Result<Fixed, MathError> + Copy {
        let above = self.above.checked_mul(SCALE);
        move |factor, divisor| {
            let narrow = || {
                let below = self.below.checked_mul(divisor.millionths())?;
                above?.checked_mul(factor.millionths())?.checked_div(below)
            };
            match narrow() {
                Some(millionths) => Ok(Fixed::from_millionths(millionths)),
                None => self.times(factor.into())?.over(divisor.into())?.value(),
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn scale_widely(&self, [one, other]: [Fixed; 2]) -> Result<Fixed, MathError> {
        self.times(one.into())?.times(other.into())?.value()
    }

    /// Divides, cutting toward zero at the sixth decimal.
    #[inline]
    pub(crate) fn value(self) -> Result<Fixed, MathError> {
        match self.above.checked_mul(SCALE) {
            Some(above) if self.below == 1 => Ok(Fixed::from_millionths(above)),
            Some(above) => Ok(Fixed::from_millionths(above / self.below)),
            None => self.wide_value(),
        }
    }

    #[cold]
    fn wide_value(self) -> Result<Fixed, MathError> {
        let millionths = wide(self.above, SCALE) / i128::from(self.below);
        i64::try_from(millionths).map(Fixed::from_millionths).map_err(|_| MathError::Overflow)
    }

    /// Both numerators, over the product of the denominators.
    fn crossed(self, other: Self) -> [i128; 2] {
        [wide(self.above, other.below), wide(other.above, self.below)]
    }

    /// If even those are too long, it keeps their leading 63 bits.
    #[cold]
    fn lowest_terms(above: i128, below: i128) -> Exact {
        let (mut divisor, mut rest) = (below, above.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let (above, below) = (above / divisor, below / divisor);
        let excess = 1 << 65_u32.saturating_sub((above.abs() | below).leading_zeros());
        let narrow = Self { above: (above / excess) as i64, below: (below / excess) as i64 };
        if narrow.below == 0 { Err(MathError::Overflow) } else { Ok(narrow) }
    }
}

fn wide(one: i64, other: i64) -> i128 {
    i128::from(one) * i128::from(other)
}

impl Ord for Ratio {
    fn cmp(&self, other: &Self) -> Ordering {
        let [one, other] = self.crossed(*other);
        one.cmp(&other)
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Ratio {}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Fixed {
        text.parse().unwrap()
    }

    #[test]
    fn a_long_product_of_fractions_does_not_overflow() {
        let product = (0..20).try_fold(Ratio::ONE, |all, _| all.times(number("1.1").into()));
        assert_eq!(product.and_then(Ratio::value), Ok(number("6.727499")));
    }

    #[test]
    fn a_product_past_the_range_is_an_overflow() {
        for factors in [2, 3, 9] {
            let product =
                (0..factors).try_fold(Ratio::ONE, |all, _| all.times(number("9e12").into()));
            assert_eq!(product.and_then(Ratio::value), Err(MathError::Overflow));
        }
    }

    #[test]
    fn a_cut_fraction_is_found_again_from_its_denominator() {
        for below in [3, 7, 137, 65_533] {
            for above in [-1_000_000_007, -2, 1, 2, 1_000_000_007] {
                let share = Ratio { above, below };
                let denominator = share.recurring_denominator().unwrap();
                assert_eq!(Ratio::uncut(share.value().unwrap(), denominator), share);
            }
        }
    }
}
