//! Writing numbers.

use maud::{Markup, html};

use crate::finding::{Estimate, Figure};

/// What a number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// A share, as a percentage.
    Rate,
    /// A change in a share, in percentage points.
    Points,
    Number,
    /// A change in a number.
    Change,
}

impl Format {
    pub(super) fn of(figure: Figure) -> Self {
        if figure.is_rate() { Self::Rate } else { Self::Number }
    }

    pub(super) fn of_change(figure: Figure) -> Self {
        if figure.is_rate() { Self::Points } else { Self::Change }
    }

    pub(super) fn value(self, value: f64) -> String {
        let decimals = match value.abs() {
            100.0.. => 0,
            10.0.. => 1,
            _ => 2,
        };
        let text = match self {
            Self::Rate => format!("{:.1}%", value * 100.0),
            Self::Points => format!("{:+.1}", value * 100.0),
            Self::Number => format!("{value:.decimals$}"),
            Self::Change => format!("{value:+.decimals$}"),
        };
        let is_zero = !text.contains(|it| matches!(it, '1'..='9'));
        if is_zero { text.replace(['+', '-'], "") } else { text.replace('-', "−") }
    }

    pub(super) fn interval(self, estimate: Estimate) -> String {
        if estimate.margin().is_infinite() {
            return "?".into();
        }
        let [low, high] = estimate.ci95.map(|end| self.value(end));
        format!("{} … {high}", low.trim_end_matches('%'))
    }

    /// A value above its interval.
    pub(super) fn figure(self, estimate: Estimate) -> Markup {
        html! { b { (self.value(estimate.value)) } " " small { (self.interval(estimate)) } }
    }

    /// A round number, with no more digits than it needs.
    pub(super) fn tick(self, value: f64) -> String {
        let (value, unit) = if self == Self::Rate { (value * 100.0, "%") } else { (value, "") };
        let digits = format!("{value:.6}").replace('-', "−");
        format!("{}{unit}", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// A count, with its thousands set apart.
pub(super) fn count(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", self::count(count / 1000), count % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_has_a_sign_unless_it_rounds_to_nothing() {
        let points = [0.0312, -0.0312, -0.0004].map(|it| Format::Points.value(it));
        assert_eq!(points, ["+3.1", "−3.1", "0.0"]);
    }

    #[test]
    fn ticks_and_counts_are_easy_to_read() {
        assert_eq!(Format::Rate.tick(0.1 + 0.2), "30%");
        assert_eq!([100.0, 0.0, 2.5].map(|it| Format::Number.tick(it)), ["100", "0", "2.5"]);
        assert_eq!(count(1_002_030), "1,002,030");
    }
}
