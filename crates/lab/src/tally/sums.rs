//! Running sums of one number that every run has.

use serde::{Deserialize, Serialize};

use super::interval::{student, tango, unseen, wilson};
use crate::finding::Estimate;

/// A run whose number is 0 need not be added, so the count of runs is kept elsewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sums {
    pub(super) total: i128,
    squares: i128,
    /// The runs whose number is not 0.
    nonzero: u64,
}

impl Sums {
    #[inline]
    pub(super) fn add(&mut self, number: i64) {
        let number = i128::from(number);
        self.merge(Self { total: number, squares: number * number, nonzero: (number != 0).into() });
    }

    #[inline]
    pub(super) fn merge(&mut self, other: Self) {
        self.total = self.total.saturating_add(other.total);
        self.squares = self.squares.saturating_add(other.squares);
        self.nonzero = self.nonzero.saturating_add(other.nonzero);
    }

    /// The rarer it is for a run to have any, the more room is left for runs that were not seen.
    pub(super) fn mean(self, runs: u64) -> Estimate {
        let rarity = 1.0 - self.nonzero as f64 / runs.max(1) as f64;
        self.mean_allowing(rarity * self.size().unwrap_or(0.0), runs)
    }

    /// For differences between whole numbers. If none was seen, one may be as large as `usual`.
    pub(super) fn change_in_mean(self, pairs: u64, usual: f64) -> Estimate {
        self.mean_allowing(self.size().unwrap_or(usual), pairs)
    }

    /// With room for a few more runs of `size` than were seen.
    fn mean_allowing(self, size: f64, runs: u64) -> Estimate {
        let value = self.per_run(runs);
        let variance = self.spread(runs) / (runs as f64 - 1.0) + unseen(size, runs);
        Estimate { value, ci95: student(value, variance, runs) }
    }

    /// The root mean square of the numbers that are not 0.
    pub(super) fn size(self) -> Option<f64> {
        (self.nonzero > 0).then(|| (self.squares as f64 / self.nonzero as f64).sqrt())
    }

    /// For numbers that are 0 or 1.
    pub(super) fn rate(self, runs: u64) -> Estimate {
        let value = self.per_run(runs);
        Estimate { value, ci95: wilson(value, runs as f64) }
    }

    /// For numbers that are -1, 0 or 1.
    pub(super) fn change_in_rate(self, pairs: u64) -> Estimate {
        let (net, apart) = (self.total as f64, self.squares as f64);
        let ci95 = tango((apart + net) / 2.0, (apart - net) / 2.0, pairs as f64);
        Estimate { value: self.per_run(pairs), ci95 }
    }

    /// The share that it is of `whole`, given the sum of each run's part times its whole.
    ///
    /// What happens within one run goes together, so the interval is Wilson's for as many
    /// independent trials as would vary as much as the runs do.
    pub(super) fn share_of(self, whole: Self, products: i128) -> Estimate {
        let all = whole.total as f64;
        let value = self.total as f64 / all.max(1.0);
        let spread = self.squares as f64 - 2.0 * value * products as f64
            + value * value * whole.squares as f64;
        let trials = match spread > 1e-6 {
            true => (value * (1.0 - value) * all * all / spread).min(all),
            // With no spread to go by, each run counts as one trial, weighted by its size.
            false => all * all / (whole.squares as f64).max(1.0),
        };
        Estimate { value, ci95: wilson(value, trials) }
    }

    fn per_run(self, runs: u64) -> f64 {
        self.total as f64 / runs.max(1) as f64
    }

    /// The sum of squared distances from the mean. It is exact where it fits, so that a number
    /// that never varies has none.
    fn spread(self, runs: u64) -> f64 {
        let scaled = self.squares.checked_mul(runs.into()).zip(self.total.checked_pow(2));
        let rough = || self.squares as f64 - self.total as f64 * self.per_run(runs);
        scaled.map_or_else(rough, |(a, b)| a.saturating_sub(b) as f64 / runs.max(1) as f64).max(0.0)
    }
}
