//! Numbers in even steps.

use std::str::FromStr;

use delvekit_engine::Fixed;

use crate::LabError;

/// Written `10..50`, or with a step, `10..50:5`. Both ends are part of it. With no step, it goes
/// by the last decimal place that its ends are written to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// In millionths.
    low: i64,
    high: i64,
    step: i64,
    has_own_step: bool,
}

impl Span {
    /// The place of the high end, counted from 0.
    pub(super) fn last(self) -> u64 {
        self.high.abs_diff(self.low).div_ceil(self.step.unsigned_abs())
    }

    pub(super) fn value(self, place: u64) -> String {
        let number = i128::from(self.low) + i128::from(place) * i128::from(self.step);
        Fixed::from_millionths(number.min(self.high.into()) as i64).to_string()
    }

    /// Unless it was given a step, takes a round one that leaves at most `steps` of them.
    pub(super) fn coarsened(self, steps: u64) -> Self {
        let multiples = (0..19).flat_map(|power| [1, 2, 5].map(|it| it * 10_i64.pow(power)));
        let mut spans = multiples.map(|it| Self { step: self.step.saturating_mul(it), ..self });
        spans.find(|span| self.has_own_step || span.last() <= steps).unwrap_or(self)
    }
}

impl FromStr for Span {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let malformed =
            || LabError::invalid(format!("`{text}` is not a range like `10..50` or `10..50:5`"));
        let number =
            |text: &str| text.trim().parse().map(Fixed::millionths).map_err(|_| malformed());
        let (ends, step) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        // With a third dot, the high end would be read as a fraction.
        let (low, high) =
            ends.split_once("..").filter(|_| !ends.contains("...")).ok_or_else(malformed)?;
        let decimals = |text: &str| text.trim().split_once('.').map_or(0, |it| it.1.len());
        let finest = 10_i64.pow(6_usize.saturating_sub(decimals(low).max(decimals(high))) as u32);
        let span = Self {
            low: number(low)?,
            high: number(high)?,
            step: step.map_or(Ok(finest), number)?,
            has_own_step: step.is_some(),
        };
        if span.low >= span.high || span.step <= 0 {
            return Err(LabError::invalid(format!("`{text}` must go upward, in steps above 0")));
        }
        Ok(span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(text: &str) -> String {
        let span = text.parse::<Span>().unwrap().coarsened(4);
        (0..=span.last()).map(|place| span.value(place)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_span_holds_both_of_its_ends() {
        assert_eq!(values("-1..2"), "-1 0 1 2");
        assert_eq!(values("0..100"), "0 50 100");
        assert_eq!(values("1..1.3"), "1 1.1 1.2 1.3");
        assert_eq!(values("0..11:2"), "0 2 4 6 8 10 11");
    }

    #[test]
    fn a_span_that_goes_nowhere_is_refused() {
        for text in ["5..5", "5..1", "1..5:0", "1..5:-1", "1-5", "0...5", "a..b", "1..1e99"] {
            assert!(text.parse::<Span>().is_err(), "{text}");
        }
    }
}
