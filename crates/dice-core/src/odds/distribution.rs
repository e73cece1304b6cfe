//! Whole-number weights over one denominator.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};
use num_traits::{CheckedSub, One, Zero};

use super::budget::{ENTRY, room_for};
use super::denominator::Denominator;
use super::{Budget, Fraction, OddsError};

/// A distribution, if it can be had.
pub type Found<K> = Result<Distribution<K>, OddsError>;

/// Whether an unbounded roll that goes on in `part` of `whole` ways is followed no further.
pub fn is_negligible(part: &BigUint, whole: &BigUint) -> bool {
    &(part << 50) < whole
}

/// The ways to get each `K`. Whatever the weights lack of the denominator was cut off.
#[derive(Clone, Debug)]
pub struct Distribution<K> {
    /// None is 0.
    pub weights: BTreeMap<K, BigUint>,
    pub denominator: Denominator,
}

impl<K: Ord> Distribution<K> {
    /// Weights with equal keys are added up.
    pub fn new(denominator: Denominator, weights: impl IntoIterator<Item = (K, BigUint)>) -> Self {
        let mut distribution = Self { weights: BTreeMap::new(), denominator };
        for (key, weight) in weights {
            distribution.add(key, weight);
        }
        distribution
    }

    pub fn empty() -> Self {
        Self::new(Denominator::one(), [])
    }

    pub fn certain(key: K) -> Self {
        Self::new(Denominator::one(), [(key, BigUint::one())])
    }

    /// One die, with each face as `read` reads it.
    pub fn die(sides: u32, read: impl Fn(u32) -> K, budget: &mut Budget) -> Found<K> {
        budget.spend(sides.into(), 3 * ENTRY)?;
        Ok(Self::new(Denominator::of(sides), (1..=sides).map(|face| (read(face), BigUint::one()))))
    }

    pub fn add(&mut self, key: K, weight: BigUint) {
        if !weight.is_zero() {
            *self.weights.entry(key).or_default() += weight;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.weights.is_empty()
    }

    pub fn len(&self) -> u64 {
        self.weights.len() as u64
    }

    /// Of everything that is not cut off.
    pub fn weight(&self) -> BigUint {
        self.weights.values().sum()
    }

    pub fn map<L: Ord>(self, change: impl Fn(K) -> L) -> Distribution<L> {
        self.filter_map(|key| Some(change(key)))
    }

    pub fn try_map<L: Ord>(self, change: impl Fn(K) -> Result<L, OddsError>) -> Found<L> {
        let mut changed = Distribution::new(self.denominator, []);
        for (key, weight) in self.weights {
            changed.add(change(key)?, weight);
        }
        Ok(changed)
    }

    /// A part of it, over the same denominator.
    pub fn filter_map<L: Ord>(self, change: impl Fn(K) -> Option<L>) -> Distribution<L> {
        let changed = |(key, weight)| Some((change(key)?, weight));
        Distribution::new(self.denominator, self.weights.into_iter().filter_map(changed))
    }

    /// The part that is `wanted` and the rest, over the same denominator.
    pub fn split(self, wanted: impl Fn(&K) -> bool) -> (Self, Self) {
        let (part, rest) = self.weights.into_iter().partition(|(key, _)| wanted(key));
        let over = |weights| Self { weights, denominator: self.denominator.clone() };
        (over(part), over(rest))
    }

    /// What `join` makes of this and `other`, which are independent. A key that it makes takes up
    /// to `key_words` words.
    pub fn combine<L: Ord, M: Ord>(
        &self,
        other: &Distribution<L>,
        key_words: u64,
        budget: &mut Budget,
        join: impl Fn(&K, &L) -> Result<M, OddsError>,
    ) -> Found<M> {
        let (these, those) = (self.denominator.words(), other.denominator.words());
        let steps = 2 * ENTRY + 2 * (these * those + these + those) + key_words * (key_words + 8);
        budget.spend(self.len() * other.len(), steps)?;
        let mut joined = Distribution::new(self.denominator.times(&other.denominator), []);
        for (this, ways) in &self.weights {
            for (that, other_ways) in &other.weights {
                joined.add(join(this, that)?, ways * other_ways);
                room_for(joined.len(), these + those + key_words)?;
            }
        }
        Ok(joined)
    }

    /// This roll, and then the one that `next` gives for its result.
    pub fn and_then<L: Ord>(
        self,
        budget: &mut Budget,
        mut next: impl FnMut(K, &mut Budget) -> Found<L>,
    ) -> Found<L> {
        // Parts seldom differ in their denominators, and only those that do need scaling.
        let mut parts = BTreeMap::new();
        for (key, ways) in self.weights {
            let part = next(key, budget)?;
            budget.spend(
                part.len(),
                ENTRY + 2 * part.denominator.words() * self.denominator.words(),
            )?;
            let denominator = self.denominator.times(&part.denominator);
            let alike = parts.entry(denominator.value().clone());
            let alike = alike.or_insert_with(|| Distribution::new(denominator, []));
            part.weights.into_iter().for_each(|(key, weight)| alike.add(key, weight * &ways));
            room_for(alike.len(), alike.denominator.words())?;
        }
        parts.into_values().try_fold(Distribution::empty(), |whole, part| whole.union(part, budget))
    }

    /// Both parts of one roll as a whole.
    pub fn union(self, other: Self, budget: &mut Budget) -> Found<K> {
        let shared = self.denominator.shared_with(&other.denominator);
        room_for(self.len() + other.len(), shared.words())?;
        let mut whole = Self::new(shared, []);
        for part in [self, other] {
            let scale = whole.denominator.value() / part.denominator.value();
            budget.spend(
                part.len(),
                2 * ENTRY + whole.denominator.words() * (scale.bits() / 32 + 2),
            )?;
            for (key, weight) in part.weights {
                whole.add(key, weight * &scale);
            }
        }
        Ok(whole)
    }

    /// Cuts off each result that is less likely than 1 in 2⁷⁰.
    pub fn without_the_negligible(mut self) -> Self {
        let least = self.denominator.value() >> 70;
        self.weights.retain(|_, weight| *weight > least);
        self
    }

    pub fn chance(&self, wanted: impl Fn(&K) -> bool) -> Fraction {
        let weights = self.weights.iter().filter(|(key, _)| wanted(key));
        self.denominator.under(&weights.map(|(_, weight)| weight).sum())
    }

    pub fn cut_off(&self) -> Fraction {
        let missing = self.denominator.value().checked_sub(&self.weight());
        self.denominator.under(&missing.unwrap_or_default())
    }

    pub fn into_chances(self) -> Vec<(K, Fraction)> {
        let chance = |(key, weight)| (key, self.denominator.under(&weight));
        self.weights.into_iter().map(chance).collect()
    }
}

impl Distribution<i64> {
    /// With `modifier` added, which may be long enough to take up more room than the weights.
    pub fn plus(self, modifier: &BigInt) -> Found<BigInt> {
        room_for(self.len(), self.denominator.words() + modifier.bits() / 64)?;
        Ok(self.map(|score| modifier + score))
    }
}
