//! The totals of two versions that play the same seeds.

use super::Totals;
use super::interval::Z;
use super::sums::Sums;
use crate::finding::{Change, Estimate, Figure, Measure, Verdict};
use crate::play::{Plan, Played, Sample};

#[derive(Clone, Debug)]
pub(crate) struct Pairs {
    pub(crate) before: Totals,
    pub(crate) after: Totals,
    /// The seeds on which both finished.
    pub(crate) count: u64,
    shared: Vec<Shared>,
}

/// A measure that both versions have.
#[derive(Clone, Debug)]
struct Shared {
    measure: Measure,
    /// In the plan before, and in the plan after.
    places: [usize; 2],
    changes: Sums,
}

impl Pairs {
    pub(crate) fn of(before: &Plan, after: &Plan) -> Self {
        let shared = after.measures.iter().enumerate().filter_map(|(place, measure)| {
            let places = [before.measures.iter().position(|it| it == measure)?, place];
            Some(Shared { measure: measure.clone(), places, changes: Sums::default() })
        });
        Self {
            before: Totals::of(before),
            after: Totals::of(after),
            count: 0,
            shared: shared.collect(),
        }
    }

    pub(crate) fn add(&mut self, index: u64, before: &Played, after: &Played) {
        self.before.add(index, before);
        self.after.add(index, after);
        let both_finished = before.is_ok() && after.is_ok();
        self.count += u64::from(both_finished);
        // A run that faulted has come to no outcome, and has no length to compare.
        for it in self.shared.iter_mut().filter(|it| both_finished || it.measure.is_rate) {
            let number =
                |played: &Played, at: usize| played.as_ref().map_or(0, |run| run.numbers[at]);
            it.changes
                .add(number(after, it.places[1]).saturating_sub(number(before, it.places[0])));
        }
    }

    /// For rules that are not equal, and so may differ on seeds that were not played. `noise` is
    /// that of the players' win rates, and each measure is taken to have as much for its size.
    pub(crate) fn change(&self, measure: &Measure, noise: f64) -> Option<Change> {
        let Shared { places, changes, .. } =
            self.shared.iter().find(|it| it.measure == *measure)?;
        let usual = self.before.size(places[0]).unwrap_or(measure.unit());
        let Estimate { value, ci95: [low, high] } = match measure.is_rate {
            true => changes.change_in_rate(self.runs()),
            false => changes.change_in_mean(self.count, usual),
        };
        let blur = Z * noise * usual;
        let widened = |reach: f64| {
            if blur == 0.0 { 0.0 } else { (reach * reach + blur * blur).sqrt() - reach }
        };
        let ci95 = [low - widened(value - low), high + widened(high - value)];
        let verdict = match ci95 {
            [low, _] if low > 0.0 => Verdict::Higher,
            [_, high] if high < 0.0 => Verdict::Lower,
            _ => Verdict::Unclear,
        };
        Some(Change {
            measure: measure.clone(),
            change: Estimate { value, ci95 }.per(measure.unit()),
            verdict,
        })
    }
}

impl Sample for Pairs {
    fn absorb(&mut self, other: Self) {
        self.before.merge(other.before);
        self.after.merge(other.after);
        self.count += other.count;
        self.shared
            .iter_mut()
            .zip(other.shared)
            .for_each(|(it, more)| it.changes.merge(more.changes));
    }

    fn runs(&self) -> u64 {
        self.before.played()
    }

    fn margin(&self) -> Option<f64> {
        let wins = self.change(&Figure::WinRate.into(), 0.0).filter(|_| self.count == self.runs());
        wins.map(|it| it.change.margin())
    }
}
