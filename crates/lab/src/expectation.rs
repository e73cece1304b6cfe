//! A bound that a measure must keep to.

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::str::FromStr;

use crate::finding::{Figure, Finding};
use crate::{Experiment, LabError, share};

/// Written `win_rate in 0.55..0.70`, `mean_rounds < 12` or `defeat_rate <= 5%`. A range includes
/// its ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    text: String,
    measure: String,
    bounds: (Bound<f64>, Bound<f64>),
}

impl Expectation {
    /// The first measured value that breaks it: of a summary, of any point of a sweep, or of the
    /// change in a comparison. Other findings have none.
    pub fn broken_by(&self, finding: &Finding) -> Option<f64> {
        let values: Vec<_> = match finding {
            Finding::Compare(it) => it
                .all_changes()
                .filter(|it| it.measure.id == self.measure)
                .map(|it| it.change)
                .collect(),
            _ => finding.summaries().iter().filter_map(|it| it.measured(&self.measure)).collect(),
        };
        values.iter().map(|it| it.value).find(|value| !self.bounds.contains(value))
    }

    /// Refuses, before any run, a bound on something that `experiment` does not measure.
    pub fn check(&self, experiment: &Experiment) -> Result<(), LabError> {
        self.check_scale(experiment.find_measure(&self.measure)?.is_rate)
    }

    fn check_scale(&self, is_rate: bool) -> Result<(), LabError> {
        let is_above_one =
            |end| matches!(end, Bound::Included(it) | Bound::Excluded(it) if it > 1.0);
        if is_rate && (is_above_one(self.bounds.0) || is_above_one(self.bounds.1)) {
            return Err(LabError::invalid("a rate is at most 1; write 55% as `0.55` or `55%`"));
        }
        Ok(())
    }
}

impl FromStr for Expectation {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let text = text.trim();
        let (name, test) = text.split_at(text.find([' ', '<', '>', '=']).unwrap_or(text.len()));
        let malformed = || {
            LabError::invalid(
                "write it as `win_rate in 0.55..0.70`, or with `<`, `<=`, `>` or `>=`",
            )
        };
        let bounds = bounds(test.trim()).ok_or_else(malformed)?;
        let expectation = Self { text: text.to_owned(), measure: name.to_owned(), bounds };
        expectation.check_scale(name.parse().is_ok_and(Figure::is_rate))?;
        Ok(expectation)
    }
}

fn bounds(test: &str) -> Option<(Bound<f64>, Bound<f64>)> {
    use Bound::{Excluded, Included, Unbounded};
    let (operator, rest) = ["in", "<=", ">=", "<", ">"]
        .into_iter()
        .find_map(|operator| Some((operator, test.strip_prefix(operator)?)))?;
    Some(match operator {
        "<=" => (Unbounded, Included(share(rest)?)),
        ">=" => (Included(share(rest)?), Unbounded),
        "<" => (Unbounded, Excluded(share(rest)?)),
        ">" => (Excluded(share(rest)?), Unbounded),
        _ => {
            let (low, high) = rest.split_once("..")?;
            // In `55..70%`, the one sign is meant for both ends.
            let sign = if high.ends_with('%') && !low.contains('%') { "%" } else { "" };
            let (low, high) = (share(&format!("{low}{sign}"))?, share(high)?);
            (low <= high).then_some((Included(low), Included(high)))?
        }
    })
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_and_percentages_give_the_same_bounds() {
        for text in ["in 0.55..0.70", "in 55%..70%", "in 55..70%", "in 0.55 .. 0.7"] {
            assert_eq!(bounds(text), Some((Bound::Included(0.55), Bound::Included(0.7))), "{text}");
        }
    }

    #[test]
    fn a_bound_that_could_never_fail_or_never_hold_is_refused() {
        for text in ["win_rate < 70", "win_rate in 0.7..0.5", "win_rate > nan", "win_rate"] {
            assert!(text.parse::<Expectation>().is_err(), "{text}");
        }
    }
}
