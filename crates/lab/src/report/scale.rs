//! Placing numbers along an axis.

use std::fmt;

/// About how many gaps an axis has between its ticks. A phone has room for no more.
const GAPS: f64 = 4.0;

/// A stretch of numbers, laid over the width or height of a plot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scale {
    low: f64,
    high: f64,
}

/// A place in a plot, as a percentage of its size. Plots drawn so fit any width, and their text
/// keeps its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place(pub(super) f64);

impl Scale {
    /// From none to all.
    pub(super) const WHOLE: Self = Self { low: 0.0, high: 1.0 };

    /// The least that holds all of `values`. It is never empty.
    pub(super) fn over(values: impl IntoIterator<Item = f64>) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        match finite.map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
            Some((low, high)) if low < high => Self { low, high },
            Some((only, _)) if only != 0.0 => Self::over([0.0, 2.0 * only]),
            _ => Self::WHOLE,
        }
    }

    /// Widened so that it ends on ticks.
    pub(super) fn rounded(self) -> Self {
        let step = self.step();
        Self { low: (self.low / step).floor() * step, high: (self.high / step).ceil() * step }
    }

    /// Counted from the left.
    pub(super) fn across(self, value: f64) -> Place {
        Place(((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) * 100.0)
    }

    /// Counted from the top.
    pub(super) fn down(self, value: f64) -> Place {
        Place(100.0 - self.across(value).0)
    }

    /// The round numbers within it.
    pub(super) fn ticks(self) -> impl Iterator<Item = f64> {
        const SLACK: f64 = 1e-9;
        let step = self.step();
        let (first, last) = ((self.low / step - SLACK).ceil(), (self.high / step + SLACK).floor());
        (first as i64..=last as i64).map(move |count| count as f64 * step)
    }

    /// 1, 2, 2.5 or 5 times a power of ten.
    fn step(self) -> f64 {
        let rough = (self.high - self.low) / GAPS;
        let power = 10f64.powf(rough.log10().floor());
        let mut steps = [1.0, 2.0, 2.5, 5.0].into_iter().map(|it| it * power);
        steps.find(|&step| step >= rough * 0.85).unwrap_or(10.0 * power)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}%", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_fall_on_round_numbers() {
        let ticks = |scale: Scale| scale.ticks().collect::<Vec<_>>();
        assert_eq!(ticks(Scale::WHOLE), [0.0, 0.25, 0.5, 0.75, 1.0]);
        assert_eq!(ticks(Scale::over([-7.0, 31.0])), [0.0, 10.0, 20.0, 30.0]);
        assert_eq!(Scale::over([-7.0, 31.0]).rounded(), Scale { low: -10.0, high: 40.0 });
    }

    #[test]
    fn a_lone_value_sits_in_the_middle() {
        assert_eq!(Scale::over([6.0, 6.0, f64::INFINITY]).across(6.0), Place(50.0));
        assert_eq!(Scale::over([]), Scale::WHOLE);
    }
}
