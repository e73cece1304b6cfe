//! Gathering outcomes into few enough rows for one screen.

use delvekit::dice::BigInt;
use delvekit::dice::odds::Fraction;

use super::chance::Chance;

type Outcome = (BigInt, Fraction);

/// Up to this many outcomes are all shown, however unlikely.
const MOST_UNFOLDED: usize = 25;
const MOST_ROWS: usize = 40;
/// The outcomes at either end that together are less likely than this share one row.
const NEGLIGIBLE: f64 = 0.001;

/// Neighbouring outcomes that share a row.
#[derive(Debug)]
pub(super) struct Band {
    pub(super) label: String,
    pub(super) chance: Chance,
}

impl Band {
    fn spanning(outcomes: &[Outcome]) -> Option<Self> {
        let (label, chance) = match outcomes {
            [] => return None,
            [(value, chance)] => (value.to_string(), Chance::of(chance)),
            [(low, _), .., (high, _)] => (format!("{low}..{high}"), chances(outcomes).sum()),
        };
        Some(Self { label, chance })
    }
}

pub(super) fn one_each(outcomes: &[Outcome]) -> Vec<Band> {
    outcomes.chunks(1).filter_map(Band::spanning).collect()
}

/// Folds each tail into a row, and splits the rest at multiples of a round number.
pub(super) fn gathered(outcomes: &[Outcome]) -> Vec<Band> {
    if outcomes.len() <= MOST_UNFOLDED {
        return one_each(outcomes);
    }
    let (low_tail, rest) = outcomes.split_at(tail_length(chances(outcomes)));
    let (body, high_tail) = rest.split_at(rest.len() - tail_length(chances(rest).rev()));
    let width = band_width(body);
    let groups = body.chunk_by(|a, b| band_number(&a.0, &width) == band_number(&b.0, &width));
    [low_tail].into_iter().chain(groups).chain([high_tail]).filter_map(Band::spanning).collect()
}

fn chances(outcomes: &[Outcome]) -> impl DoubleEndedIterator<Item = Chance> {
    outcomes.iter().map(|(_, chance)| Chance::of(chance))
}

/// A tail of one outcome has nothing to fold.
fn tail_length(from_the_end: impl Iterator<Item = Chance>) -> usize {
    let mut mass = 0.0;
    let tail = from_the_end.take_while(|chance| {
        mass += chance.share();
        mass < NEGLIGIBLE
    });
    Some(tail.count()).filter(|&length| length > 1).unwrap_or(0)
}

/// The least of 1, 2, 5, 10, 20 and so on that leaves few enough rows.
fn band_width(body: &[Outcome]) -> BigInt {
    let (least, power) = match body {
        [(low, _), .., (high, _)] if body.len() > MOST_ROWS => {
            let least: BigInt = (high - low) / MOST_ROWS + 1;
            let digits = least.to_string().len() as u32;
            (least, BigInt::from(10).pow(digits - 1))
        }
        _ => return 1.into(),
    };
    let widths = [1, 2, 5].map(|step| &power * step);
    widths.into_iter().find(|width| *width >= least).unwrap_or(power * 10)
}

/// Bands end on a multiple of their width, as 1 to 5 and 6 to 10 do.
fn band_number(value: &BigInt, width: &BigInt) -> BigInt {
    // Division cuts toward zero, which rounds a negative value up already.
    if *value > BigInt::ZERO { (value + width - 1) / width } else { value / width }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The labels for outcomes from `lowest` up, with `weights`.
    fn labels(lowest: i32, weights: &[u32]) -> Vec<String> {
        let all: u32 = weights.iter().sum();
        let outcome =
            |(value, &ways): (i32, &u32)| (value.into(), Fraction::new(ways, all).unwrap());
        let outcomes: Vec<_> = (lowest..).zip(weights).map(outcome).collect();
        gathered(&outcomes).into_iter().map(|band| band.label).collect()
    }

    #[test]
    fn bands_are_equally_wide_on_both_sides_of_zero() {
        let labels = labels(-9, &[1; 100]);
        assert_eq!(labels[..4], ["-9..-5", "-4..0", "1..5", "6..10"]);
        assert_eq!(labels.len(), 20);
    }

    #[test]
    fn a_negligible_tail_shares_one_row() {
        let weights = [&[1; 12][..], &[50_000; 2], &[1; 12]].concat();
        assert_eq!(labels(1, &weights), ["1..12", "13", "14", "15..26"]);
    }
}
