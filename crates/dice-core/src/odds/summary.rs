//! The odds of a command, as they are shown.

use num_bigint::BigUint;

use super::denominator::Denominator;
use super::distribution::Distribution;
use super::reading::Reading;
use super::{Budget, Fraction, OddsError};
use crate::{BigInt, Words};

/// How likely each result of a command is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    pub(super) outcomes: Vec<(BigInt, Fraction)>,
    /// Of `outcomes`, over `denominator`.
    pub(super) weights: Vec<BigUint>,
    pub(super) denominator: Denominator,
    pub(super) success: Fraction,
    pub(super) failure: Fraction,
    pub(super) critical: Fraction,
    pub(super) fumble: Fraction,
    pub(super) verdicts: Vec<(Words, Fraction)>,
    pub(super) entries: Vec<(String, Fraction)>,
    pub(super) cut_off: Fraction,
    pub(super) note: Option<Words>,
    pub(super) sample_size: Option<u32>,
}

/// One bar of a histogram. None of its chances includes what was cut off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row<'a> {
    pub value: &'a BigInt,
    /// Of exactly this value.
    pub chance: &'a Fraction,
    pub at_least: Fraction,
    pub at_most: Fraction,
}

impl Odds {
    pub(super) fn new(
        readings: &Distribution<Reading>,
        budget: &mut Budget,
    ) -> Result<Self, OddsError> {
        let denominator = readings.denominator.clone();
        budget.spend(readings.len(), denominator.steps_to_reduce())?;
        let values = totals(readings);
        let verdicts = first_seen(readings.weights.keys().filter_map(|reading| reading.verdict));
        let chance_of = |verdict| (verdict, readings.chance(|it| it.verdict == Some(verdict)));
        Ok(Self {
            outcomes: values
                .iter()
                .map(|(at, ways)| (at.clone(), denominator.under(ways)))
                .collect(),
            weights: values.into_iter().map(|(_, ways)| ways).collect(),
            denominator,
            success: readings.chance(|reading| reading.flags.success),
            failure: readings.chance(|reading| reading.flags.failure),
            critical: readings.chance(|reading| reading.flags.critical),
            fumble: readings.chance(|reading| reading.flags.fumble),
            verdicts: verdicts.into_iter().map(chance_of).collect(),
            entries: Vec::new(),
            cut_off: readings.cut_off(),
            note: None,
            sample_size: None,
        })
    }

    /// Each total, count of successes or number looked up that can come up, in ascending order.
    pub fn outcomes(&self) -> &[(BigInt, Fraction)] {
        &self.outcomes
    }

    /// The outcomes, with their running totals.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        let (mut below, all) = (BigUint::ZERO, self.weights.iter().sum::<BigUint>());
        self.outcomes.iter().zip(&self.weights).map(move |((value, chance), weight)| {
            let at_least = self.denominator.under(&(&all - &below));
            below += weight;
            Row { value, chance, at_least, at_most: self.denominator.under(&below) }
        })
    }

    /// The mean of the outcomes, if there are any.
    pub fn mean(&self) -> Option<Fraction> {
        let weights = self.weights.iter().cloned().map(BigInt::from);
        let moments = self.outcomes.iter().zip(weights).map(|((value, _), weight)| value * weight);
        Fraction::new(moments.sum::<BigInt>(), self.weights.iter().sum::<BigUint>())
    }

    /// The chance of a roll that counts as a success.
    pub fn success(&self) -> &Fraction {
        &self.success
    }

    /// The chance of a roll that counts as a failure.
    pub fn failure(&self) -> &Fraction {
        &self.failure
    }

    /// The chance of a roll that counts as critical.
    pub fn critical(&self) -> &Fraction {
        &self.critical
    }

    /// The chance of a roll that counts as a fumble.
    pub fn fumble(&self) -> &Fraction {
        &self.fumble
    }

    /// Each grade of a check, in the order of the lowest outcome that earns it.
    pub fn verdicts(&self) -> &[(Words, Fraction)] {
        &self.verdicts
    }

    /// Each item of a `choice` or row of a user's table, with its chance of being picked.
    pub fn entries(&self) -> &[(String, Fraction)] {
        &self.entries
    }

    /// The chance of the rolls that went on too long to follow. It is 0 for a bounded roll.
    pub fn cut_off(&self) -> &Fraction {
        &self.cut_off
    }

    /// What the outcomes count, where the command does not make it plain.
    pub fn note(&self) -> Option<Words> {
        self.note
    }

    /// The number of rolls behind an estimate. Exact odds have none.
    pub fn sample_size(&self) -> Option<u32> {
        self.sample_size
    }
}

/// The weight of each value. Readings are sorted by value first, so equal ones are neighbours.
fn totals(readings: &Distribution<Reading>) -> Vec<(BigInt, BigUint)> {
    let mut totals: Vec<(BigInt, BigUint)> = Vec::new();
    for (reading, weight) in &readings.weights {
        match (&reading.value, totals.last_mut()) {
            (Some(value), Some((last, total))) if last == value => *total += weight,
            (Some(value), _) => totals.push((value.clone(), weight.clone())),
            (None, _) => {}
        }
    }
    totals
}

fn first_seen(verdicts: impl Iterator<Item = Words>) -> Vec<Words> {
    let mut distinct = Vec::new();
    for verdict in verdicts {
        if !distinct.contains(&verdict) {
            distinct.push(verdict);
        }
    }
    distinct
}
