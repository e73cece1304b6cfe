//! The totals of two versions that play the same seeds.

use super::Totals;
use super::sums::Sums;
use crate::finding::{Difference, Estimate, Figure, Verdict};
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
        let (Ok(before), Ok(after)) = (before, after) else { return };
        self.count += 1;
        for (sums, &figure) in self.changes.iter_mut().zip(Figure::ALL) {
            sums.add(after.figure(figure) - before.figure(figure));
        }
    }

    pub(crate) fn difference(&self, figure: Figure) -> Difference {
        let sums = self.changes[figure as usize];
        // Games that differ in other ways could differ in this one too, on seeds not yet played.
        let games_are_alike = self.count > 0 && self.changes.iter().all(|it| it.squares == 0);
        let change = match figure.is_rate() {
            _ if games_are_alike => Estimate::default(),
            true => sums.change_in_rate(self.count),
            false => sums.mean(self.count),
        };
        let verdict = match change.ci95 {
            _ if self.count > 0 && sums.squares == 0 => Verdict::Identical,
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
        let change = || self.changes[Figure::WinRate as usize].change_in_rate(self.count);
        (self.count == self.runs()).then(|| change().margin())
    }
}
