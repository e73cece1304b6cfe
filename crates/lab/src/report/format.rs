//! Writing numbers.

use maud::{Markup, html};

use crate::finding::{Estimate, Measure};

const MOST_DECIMALS: usize = 8;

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
    pub(super) fn of(measure: &Measure) -> Self {
        if measure.is_rate { Self::Rate } else { Self::Number }
    }

    /// That of a change in what this is the format of.
    pub(super) fn changed(self) -> Self {
        if self == Self::Rate { Self::Points } else { Self::Change }
    }

    /// It takes more decimals where fewer would pass off a little as none, or nearly all as all.
    pub(super) fn value(self, value: f64) -> String {
        let is_share = matches!(self, Self::Rate | Self::Points);
        let number = if is_share { value * 100.0 } else { value };
        let usual = match number.abs() {
            _ if is_share => 1,
            100.0.. => 0,
            10.0.. => 1,
            _ => 2,
        };
        let digits = |decimals: usize| format!("{:.decimals$}", number.abs());
        let reads_as = |digits: &str, round: f64| digits.parse() == Ok(round);
        let is_telling = |it: &String| !(reads_as(it, 0.0) || is_share && reads_as(it, 100.0));
        let digits = (usual..=MOST_DECIMALS).map(digits).find(is_telling).unwrap_or(digits(usual));
        let sign = match self {
            _ if reads_as(&digits, 0.0) => "",
            _ if number < 0.0 => "−",
            Self::Points | Self::Change => "+",
            Self::Rate | Self::Number => "",
        };
        format!("{sign}{digits}{}", if self == Self::Rate { "%" } else { "" })
    }

    /// The size of a change, with no sign.
    pub(super) fn size(self, change: f64) -> String {
        self.value(change.abs()).replace('+', "")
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
    fn a_change_has_a_sign_unless_it_is_nothing() {
        let points = [0.0312, -0.0312, -0.0004, -0.0].map(|it| Format::Points.value(it));
        assert_eq!(points, ["+3.1", "−3.1", "−0.04", "0.0"]);
    }

    #[test]
    fn only_all_reads_as_all_and_only_none_as_none() {
        let rates = [1.0, 0.9999, 0.00002, 0.0].map(|it| Format::Rate.value(it));
        assert_eq!(rates, ["100.0%", "99.99%", "0.002%", "0.0%"]);
    }

    #[test]
    fn ticks_and_counts_are_easy_to_read() {
        assert_eq!(Format::Rate.tick(0.1 + 0.2), "30%");
        assert_eq!([100.0, 0.0, 2.5].map(|it| Format::Number.tick(it)), ["100", "0", "2.5"]);
        assert_eq!(count(1_002_030), "1,002,030");
    }
}
