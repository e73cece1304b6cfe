//! Whole-number weights over one denominator.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::{CheckedSub, Zero};

use super::Fraction;
use super::denominator::Denominator;

/// The ways to get each `K`. Whatever the weights lack of the denominator was cut off.
#[derive(Clone, Debug)]
pub(super) struct Distribution<K> {
    /// None is 0.
    pub(super) weights: BTreeMap<K, BigUint>,
    pub(super) denominator: Denominator,
}

impl<K: Ord> Distribution<K> {
    /// Weights with equal keys are added up.
    pub(super) fn new(
        denominator: Denominator,
        weights: impl IntoIterator<Item = (K, BigUint)>,
    ) -> Self {
        let mut distribution = Self { weights: BTreeMap::new(), denominator };
        for (key, weight) in weights {
            distribution.add(key, weight);
        }
        distribution
    }

    pub(super) fn add(&mut self, key: K, weight: BigUint) {
        if !weight.is_zero() {
            *self.weights.entry(key).or_default() += weight;
        }
    }

    pub(super) fn len(&self) -> u64 {
        self.weights.len() as u64
    }

    pub(super) fn chance(&self, wanted: impl Fn(&K) -> bool) -> Fraction {
        let weights = self.weights.iter().filter(|(key, _)| wanted(key));
        self.denominator.under(&weights.map(|(_, weight)| weight).sum())
    }

    pub(super) fn cut_off(&self) -> Fraction {
        let counted: BigUint = self.weights.values().sum();
        let missing = self.denominator.value().checked_sub(&counted);
        self.denominator.under(&missing.unwrap_or_default())
    }

    pub(super) fn into_chances(self) -> Vec<(K, Fraction)> {
        let chance = |(key, weight)| (key, self.denominator.under(&weight));
        self.weights.into_iter().map(chance).collect()
    }
}
