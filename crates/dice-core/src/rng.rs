//! The seeded generator. Range sampling and shuffling are written here, and pinned by tests,
//! because a saved seed must mean the same game for good.

use std::fmt;
use std::str::FromStr;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// A seed for one purpose or one run, unrelated to that of any other `index`.
pub fn derive_seed(master: u64, index: u64) -> u64 {
    scramble(scramble(master).wrapping_add(index))
}

/// One step of SplitMix64.
fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

#[inline(always)]
pub(crate) fn below(generator: &mut impl rand_pcg::rand_core::Rng, bound: u32) -> u32 {
    // Lemire's method: the few products that would bias the result are drawn again.
    loop {
        let product = u64::from(generator.next_u32()) * u64::from(bound);
        let low = product as u32;
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}

/// A fast generator that gives the same numbers on every platform. It is not cryptographic.
///
/// Its state prints as 32 hexadecimal digits and parses back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    /// The generator that `seed` stands for.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(derive_seed(seed, 0), derive_seed(seed, 1)))
    }

    /// A uniform number in `0..bound`, or 0 if `bound` is 0.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        below(&mut self.0, bound)
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of `items`, each as likely as any other.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

impl Default for Rng {
    /// A fixed generator, for a field that is seeded later.
    fn default() -> Self {
        Self(Pcg32::from_state(0, 0))
    }
}

impl fmt::Display for Rng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}{:016x}", self.0.state(), self.0.stream())
    }
}

/// The text is not the printed state of an [`Rng`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a generator state is 32 hexadecimal digits")]
#[non_exhaustive]
pub struct InvalidState;

impl FromStr for Rng {
    type Err = InvalidState;

    fn from_str(text: &str) -> Result<Self, InvalidState> {
        let bits = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32);
        let bits = bits.ok_or(InvalidState)?;
        Ok(Self(Pcg32::from_state((bits >> 64) as u64, bits as u64)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_means_the_same_numbers_for_good() {
        let mut rng = Rng::new(1);
        assert_eq!([6, 6, 100, 100].map(|bound| rng.below(bound)), [0, 5, 14, 5]);
        let mut cards = [1, 2, 3, 4, 5, 6];
        rng.shuffle(&mut cards);
        assert_eq!(cards, [1, 2, 6, 3, 4, 5]);
    }

    #[test]
    fn scrambling_matches_the_published_splitmix_value() {
        assert_eq!(scramble(0), 0xE220_A839_7B1D_CDAF);
    }

    #[test]
    fn a_printed_state_continues_where_it_stopped() {
        let mut rng = Rng::new(7);
        rng.below(6);
        assert_eq!(rng.to_string().parse(), Ok(rng));
        assert_eq!("12ab".parse::<Rng>(), Err(InvalidState));
    }

    #[test]
    fn every_order_of_three_is_about_as_likely() {
        let mut rng = Rng::new(3);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..60_000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }
}
