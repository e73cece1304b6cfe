//! Sums of dice as polynomials: the coefficient of `xⁿ` is the number of ways to score `n`.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::OddsError;
use super::budget::{Budget, ENTRY, room_for};
use super::denominator::Denominator;
use super::distribution::{Distribution, Found};

/// The faces of one die, as stretches of consecutive scores that are equally likely.
#[derive(Clone, Debug, Default)]
pub(super) struct Faces(Vec<Stretch>);

#[derive(Clone, Debug)]
struct Stretch {
    first: usize,
    length: usize,
    weight: BigUint,
}

impl Faces {
    /// `weights` are in ascending order of score.
    pub(super) fn new(weights: impl IntoIterator<Item = (usize, BigUint)>) -> Self {
        let mut stretches: Vec<Stretch> = Vec::new();
        for (score, weight) in weights {
            match stretches.last_mut() {
                Some(last) if last.first + last.length == score && last.weight == weight => {
                    last.length += 1;
                }
                _ => stretches.push(Stretch { first: score, length: 1, weight }),
            }
        }
        Self(stretches)
    }

    pub(super) fn weight(&self) -> BigUint {
        self.0.iter().map(|stretch| &stretch.weight * stretch.length).sum()
    }

    /// The faces over `score`, by how far they are over it.
    pub(super) fn above(&self, score: usize) -> Self {
        let stretches = self.0.iter().filter_map(|stretch| {
            let first = stretch.first.max(score + 1);
            let length = (stretch.first + stretch.length).saturating_sub(first);
            (length > 0).then(|| Stretch {
                first: first - score,
                length,
                weight: stretch.weight.clone(),
            })
        });
        Self(stretches.collect())
    }

    pub(super) fn highest(&self) -> usize {
        self.0.last().map_or(0, |last| last.first + last.length - 1)
    }

    /// The steps to multiply a polynomial by these faces, for each of its terms of `words` words.
    pub(super) fn steps(&self, words: u64) -> u64 {
        let one = |stretch: &Stretch| match stretch.weight.bits() {
            1 => 50 + 3 * words,
            bits => 90 + (4 + bits / 64) * words,
        };
        self.0.iter().map(one).sum()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Polynomial(Vec<BigUint>);

impl Polynomial {
    /// `weights` are in ascending order of score.
    pub(super) fn new(weights: impl IntoIterator<Item = (usize, BigUint)>) -> Self {
        let mut terms = Vec::new();
        for (score, weight) in weights {
            terms.resize(score, BigUint::ZERO);
            terms.push(weight);
        }
        Self(terms)
    }

    pub(super) fn constant(ways: BigUint) -> Self {
        Self(vec![ways])
    }

    /// Adds `other` with every score raised by `shift`.
    pub(super) fn add(&mut self, other: &Self, shift: usize) {
        self.0.resize(self.0.len().max(other.0.len() + shift), BigUint::ZERO);
        for (sum, term) in self.0.iter_mut().skip(shift).zip(&other.0) {
            *sum += term;
        }
    }

    /// With one more die. A window slides over the terms once for each stretch of faces, so a
    /// plain die costs the same however many sides it has.
    pub(super) fn times(&self, faces: &Faces) -> Self {
        let mut product = vec![BigUint::ZERO; self.0.len() + faces.highest()];
        for Stretch { first, length, weight } in &faces.0 {
            let mut window = BigUint::zero();
            let reach = self.0.len() + length - 1;
            for (index, sum) in product.iter_mut().skip(*first).take(reach).enumerate() {
                if let Some(entering) = self.0.get(index) {
                    window += entering;
                }
                if let Some(leaving) = index.checked_sub(*length).and_then(|at| self.0.get(at)) {
                    window -= leaving;
                }
                if weight.is_one() {
                    *sum += &window;
                } else {
                    *sum += &window * weight;
                }
            }
        }
        Self(product)
    }

    /// With `count` more dice, after which a term takes up to `words` words.
    pub(super) fn times_many(
        self,
        count: u32,
        faces: &Faces,
        words: u64,
        budget: &mut Budget,
    ) -> Result<Self, OddsError> {
        let (before, count) = (self.0.len() as u64, u64::from(count));
        let after = before + count * faces.highest() as u64;
        room_for(after, words)?;
        budget.spend(count * before.midpoint(after), faces.steps(words))?;
        Ok((0..count).fold(self, |sum, _| sum.times(faces)))
    }

    /// The scores, each raised by `offset`.
    pub(super) fn over(
        self,
        denominator: Denominator,
        offset: i64,
        budget: &mut Budget,
    ) -> Found<i64> {
        budget.spend(self.0.len() as u64, 2 * ENTRY)?;
        Ok(Distribution::new(denominator, (offset..).zip(self.0)))
    }
}
