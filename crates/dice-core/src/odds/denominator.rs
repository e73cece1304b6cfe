//! The number of equally likely ways for some dice to fall.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::{Fraction, OddsError};

/// Of a denominator that is a power: about 80,000 digits.
const MOST_BITS: u64 = 1 << 18;

/// A product of dice's sides. Knowing its few small primes, a fraction over it is reduced by
/// some short divisions, far quicker than by a greatest common divisor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Denominator {
    value: BigUint,
    /// The power of each prime.
    powers: BTreeMap<u32, u32>,
}

impl Denominator {
    pub fn one() -> Self {
        Self { value: BigUint::one(), powers: BTreeMap::new() }
    }

    /// Of one die.
    pub fn of(sides: u32) -> Self {
        let mut powers = BTreeMap::new();
        let (mut rest, mut prime) = (sides, 2);
        while rest > 1 {
            if prime > rest / prime {
                prime = rest;
            }
            while rest.is_multiple_of(prime) {
                rest /= prime;
                *powers.entry(prime).or_default() += 1;
            }
            prime = prime.saturating_add(1);
        }
        Self { value: sides.into(), powers }
    }

    pub fn value(&self) -> &BigUint {
        &self.value
    }

    /// The most machine words that a weight over it takes.
    pub fn words(&self) -> u64 {
        self.value.bits() / 64 + 1
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut powers = self.powers.clone();
        for (&prime, power) in &other.powers {
            *powers.entry(prime).or_default() += power;
        }
        Self { value: &self.value * &other.value, powers }
    }

    pub fn pow(&self, dice: u32) -> Result<Self, OddsError> {
        if self.value.bits() * u64::from(dice) > MOST_BITS {
            return Err(OddsError::TooCostly);
        }
        let powers = self.powers.iter().map(|(&prime, power)| (prime, power * dice)).collect();
        Ok(Self { value: self.value.pow(dice), powers })
    }

    /// The least common multiple.
    pub fn shared_with(&self, other: &Self) -> Self {
        let mut shared = self.clone();
        for (&prime, &wanted) in &other.powers {
            let power = shared.powers.entry(prime).or_default();
            if wanted > *power {
                shared.value *= BigUint::from(prime).pow(wanted - *power);
                *power = wanted;
            }
        }
        shared
    }

    /// The steps that [`Self::under`] takes, at a guess.
    pub fn steps_to_reduce(&self) -> u64 {
        (self.powers.len() as u64 + 1) * (200 + self.words() * (60 + 12 * self.words()))
    }

    /// `weight` over this, in lowest terms.
    pub fn under(&self, weight: &BigUint) -> Fraction {
        if weight.is_zero() {
            return Fraction::default();
        }
        let (mut above, mut below) = (weight.clone(), self.value.clone());
        for (&prime, &power) in &self.powers {
            let mut left = power;
            for stride in [u32::MAX.ilog(prime), 1] {
                let factor = prime.pow(stride);
                while left >= stride && (&above % factor).is_zero() {
                    above /= factor;
                    below /= factor;
                    left -= stride;
                }
            }
        }
        Fraction(BigRational::new_raw(above.into(), below.into()))
    }
}
