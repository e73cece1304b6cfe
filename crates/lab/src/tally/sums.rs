//! Running sums of one number that every run has.

use serde::{Deserialize, Serialize};

use super::interval::{student, tango, wilson};
use crate::finding::Estimate;

/// A run whose number is 0 need not be added, so the count of runs is kept elsewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sums {
    pub(super) total: i128,
    pub(super) squares: i128,
}

impl Sums {
    #[inline]
    pub(super) fn add(&mut self, number: i64) {
        let number = i128::from(number);
        self.merge(Self { total: number, squares: number * number });
    }

    #[inline]
    pub(super) fn merge(&mut self, other: Self) {
        self.total = self.total.saturating_add(other.total);
        self.squares = self.squares.saturating_add(other.squares);
    }

    pub(super) fn mean(self, runs: u64) -> Estimate {
        let value = self.per_run(runs);
        let variance = self.spread(runs) / (runs as f64 - 1.0);
        Estimate { value, ci95: student(value, variance, runs) }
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
