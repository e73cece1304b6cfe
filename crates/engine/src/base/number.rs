//! Numbers that are the same on every machine.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(crate) const DECIMALS: usize = 6;

pub(crate) const SCALE: i64 = 1_000_000;

/// A number with six decimals, within about ±9.2 trillion.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(i64);

impl Fixed {
    /// 0, which a formula also reads as false.
    pub const ZERO: Self = Self(0);
    /// 1, which a formula gives for true.
    pub const ONE: Self = Self(SCALE);
    pub(crate) const HUNDRED: Self = Self::new(100);

    /// A whole number.
    pub const fn new(whole: i32) -> Self {
        Self(whole as i64 * SCALE)
    }

    /// The whole part, cut toward zero.
    pub const fn whole(self) -> i64 {
        self.0 / SCALE
    }

    /// The number in millionths, which is exact.
    pub const fn millionths(self) -> i64 {
        self.0
    }

    /// Whether it has no fraction.
    pub const fn is_whole(self) -> bool {
        self.0 % SCALE == 0
    }

    /// The number that is so many millionths.
    pub const fn from_millionths(millionths: i64) -> Self {
        Self(millionths)
    }

    pub(crate) fn count(count: usize) -> Self {
        Self::new(i32::try_from(count).unwrap_or(i32::MAX))
    }

    /// The whole part as a count of things, so never negative.
    pub(crate) fn to_count(self) -> u32 {
        self.whole().clamp(0, i64::from(i32::MAX)) as u32
    }

    pub(crate) const fn is_true(self) -> bool {
        self.0 != 0
    }

    #[doc(hidden)]
    pub const fn is_positive(self) -> bool {
        self.0 > 0
    }

    pub(crate) const fn is_negative(self) -> bool {
        self.0 < 0
    }

    pub(crate) const fn magnitude(self) -> u64 {
        self.0.unsigned_abs()
    }

    #[doc(hidden)]
    pub const fn trunc(self) -> Self {
        Self(self.0 - self.0 % SCALE)
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Result<Self, MathError> {
        self.0.checked_add(other.0).map(Self).ok_or(MathError::Overflow)
    }

    #[inline]
    pub(crate) fn minus(self, other: Self) -> Result<Self, MathError> {
        self.0.checked_sub(other.0).map(Self).ok_or(MathError::Overflow)
    }

    /// For a sum that is clamped next, where the edge of the range is as good as beyond it.
    pub(crate) const fn saturating_plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub(crate) const fn saturating_minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// The difference of two numbers that are not negative, which cannot overflow.
    pub(crate) const fn less(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }

    pub(crate) const fn negated(self) -> Self {
        Self(self.0.saturating_neg())
    }

    pub(crate) fn floor(self) -> Result<Self, MathError> {
        self.minus(Self(self.0.rem_euclid(SCALE)))
    }

    pub(crate) fn ceil(self) -> Result<Self, MathError> {
        if self.is_whole() { Ok(self) } else { self.floor()?.plus(Self::ONE) }
    }

    /// The remainder, which is never negative.
    pub(crate) fn modulo(self, divisor: Self) -> Result<Self, MathError> {
        self.0.checked_rem_euclid(divisor.0).map(Self).ok_or(MathError::DivisionByZero)
    }

    /// How many decimals it needs.
    pub(crate) fn decimals(self) -> u8 {
        (0..DECIMALS as u8)
            .find(|&it| self.0 % (SCALE / 10_i64.pow(it.into())) == 0)
            .unwrap_or(DECIMALS as u8)
    }

    /// Rounds to `decimals` places, halves away from zero.
    pub(crate) fn round(self, decimals: u8) -> Result<Self, MathError> {
        let unit = SCALE / 10_i64.pow(u32::from(decimals).min(DECIMALS as u32));
        let nudged = self.plus(Self(unit / 2 * self.0.signum()))?;
        Ok(Self(nudged.0 - nudged.0 % unit))
    }
}

impl From<bool> for Fixed {
    fn from(truth: bool) -> Self {
        Self(i64::from(truth) * SCALE)
    }
}

impl From<u32> for Fixed {
    fn from(count: u32) -> Self {
        Self(i64::from(count) * SCALE)
    }
}

/// It is as wide as a number, so that either comes back in the same register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i64)]
pub(crate) enum MathError {
    Overflow,
    DivisionByZero,
    NoRoot,
}

/// Why some text is not a [`Fixed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidNumber {
    /// It is not a number at all.
    #[error("this is not a number")]
    Malformed,
    /// It has more than six decimals.
    #[error("a number has at most six decimals")]
    TooPrecise,
    /// It is out of range.
    #[error("a number lies within ±9,223,372,036,854")]
    TooLarge,
}

impl FromStr for Fixed {
    type Err = InvalidNumber;

    /// Reads decimal text such as `-1.25` or `2e3` exactly.
    fn from_str(text: &str) -> Result<Self, InvalidNumber> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent: i16 = exponent.parse().map_err(|_| InvalidNumber::Malformed)?;
        let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = [whole, fraction].concat();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(InvalidNumber::Malformed);
        }
        let significant = digits.trim_end_matches('0');
        if significant.is_empty() {
            return Ok(Self::ZERO);
        }
        let shift =
            (whole.len() + DECIMALS) as i64 + i64::from(exponent) - significant.len() as i64;
        let shift = u32::try_from(shift).map_err(|_| InvalidNumber::TooPrecise)?;
        let millionths =
            || significant.parse::<i64>().ok()?.checked_mul(10_i64.checked_pow(shift)?);
        let millionths = millionths().ok_or(InvalidNumber::TooLarge)?;
        Ok(Self(if mantissa.starts_with('-') { -millionths } else { millionths }))
    }
}

impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, fraction) = (self.magnitude() / SCALE as u64, self.magnitude() % SCALE as u64);
        let digits = format!("{whole}.{fraction:06}");
        f.pad_integral(!self.is_negative(), "", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Fixed {
    /// A JSON number, unless it has more digits than a double holds; then a string.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() {
            serializer.serialize_i64(self.whole())
        } else if self.magnitude() < 10_u64.pow(15) {
            serializer.serialize_f64(self.0 as f64 / SCALE as f64)
        } else {
            serializer.collect_str(self)
        }
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Fixed {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Fixed".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "A number with up to six decimals. \
                The rare one that is past a billion and not whole is a string.",
            "type": ["number", "string"],
        })
    }
}

impl<'de> Deserialize<'de> for Fixed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a number")]
        enum Written {
            Number(f64),
            Text(String),
        }
        let text = match Written::deserialize(deserializer)? {
            Written::Number(number) => format!("{number:.DECIMALS$}"),
            Written::Text(text) => text,
        };
        text.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Fixed {
        text.parse().unwrap()
    }

    #[test]
    fn decimals_are_read_from_their_text() {
        for (written, read) in [("0.1", "0.1"), ("-1.250", "-1.25"), ("2e3", "2000"), ("0.0", "0")]
        {
            assert_eq!(number(written).to_string(), read);
        }
        assert_eq!("0.0000001".parse::<Fixed>(), Err(InvalidNumber::TooPrecise));
        assert_eq!("1e13".parse::<Fixed>(), Err(InvalidNumber::TooLarge));
        assert_eq!("inf".parse::<Fixed>(), Err(InvalidNumber::Malformed));
    }

    #[test]
    fn each_rounding_goes_its_own_way_below_zero() {
        let value = number("-2.5");
        let rounded = [Ok(value.trunc()), value.floor(), value.ceil(), value.round(0)];
        assert_eq!(rounded, [-2, -3, -2, -3].map(|whole| Ok(Fixed::new(whole))));
        assert_eq!(number("1.405").round(2), Ok(number("1.41")));
    }

    #[test]
    fn json_keeps_every_digit() {
        for text in ["3", "-0.000001", "123456789.123456", "9000000000000.000001"] {
            let json = serde_json::to_string(&number(text)).unwrap();
            assert_eq!(serde_json::from_str::<Fixed>(&json).unwrap(), number(text));
        }
    }
}
