//! The totals of two versions that play the same seeds.

use super::Totals;
use super::sums::Sums;
use crate::finding::{Difference, Figure, Verdict};
use crate::play::{Played, Sample};

#[derive(Clone, Debug, Default)]
pub(crate) struct Pairs {
    pub(crate) before: Totals,
    pub(crate) after: Totals,
    /// The seeds on which both finished.
    pub(crate) count: u64,
    changes: [Sums; Figure::ALL.len()],
}

impl Pairs {
    pub(crate) fn add(&mut self, index: u64, before: &Played, after: &Played) {
        self.before.add(index, before);
        self.after.add(index, after);
        let both_finished = before.is_ok() && after.is_ok();
        self.count += u64::from(both_finished);
        for (sums, &figure) in self.changes.iter_mut().zip(Figure::ALL) {
            // A run that faulted has come to no outcome, and has no length to compare.
            if both_finished || figure.is_rate() {
                let number = |played: &Played| played.as_ref().map_or(0, |run| run.figure(figure));
                sums.add(number(after) - number(before));
            }
        }
    }

    /// For rules that are not equal, and so may differ on seeds that were not played.
    pub(crate) fn difference(&self, figure: Figure) -> Difference {
        let sums = self.changes[figure as usize];
        let change = match figure.is_rate() {
            true => sums.change_in_rate(self.runs()),
            false => sums.change_in_mean(self.count, self.before.size(figure)),
        };
        let verdict = match change.ci95 {
            [low, _] if low > 0.0 => Verdict::Higher,
            [_, high] if high < 0.0 => Verdict::Lower,
            _ => Verdict::Unclear,
        };
        Difference { figure, change, verdict }
    }
}

impl Sample for Pairs {
    fn absorb(&mut self, other: Self) {
        self.before.merge(other.before);
        self.after.merge(other.after);
        self.count += other.count;
        self.changes.iter_mut().zip(other.changes).for_each(|(sums, more)| sums.merge(more));
    }

    fn runs(&self) -> u64 {
        self.before.played()
    }

    fn margin(&self) -> Option<f64> {
        (self.count == self.runs()).then(|| self.difference(Figure::WinRate).change.margin())
    }
}
