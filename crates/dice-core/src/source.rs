//! Where the faces of dice come from.

use std::collections::VecDeque;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::Rng;

/// Something that dice can be rolled from.
pub trait Source {
    /// The face of one die, from 1 to `sides`.
    fn roll(&mut self, sides: u32) -> Result<u32, RollError>;

    /// Says that the order of the next `count` dice makes no difference to the outcome.
    #[doc(hidden)]
    fn expect_pool(&mut self, _count: u32) {}

    /// Says that the rules did this many steps of work beside their dice.
    #[doc(hidden)]
    fn charge(&mut self, _steps: u64) {}
}

/// Why a die could not be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RollError {
    /// More dice were rolled than were scripted.
    #[error("the scripted dice ran out")]
    RanOut,
    /// The next scripted face is not on the die.
    #[error("the scripted face {face} is not on a die of {sides} sides")]
    NoSuchFace { face: u32, sides: u32 },
}

impl Source for Rng {
    #[inline]
    fn roll(&mut self, sides: u32) -> Result<u32, RollError> {
        Ok(self.below(sides) + 1)
    }
}

/// Dice that no player can foresee, however many they have seen: ChaCha20 under a secret key.
#[derive(Debug)]
pub struct Unpredictable(ChaCha20Rng);

impl Unpredictable {
    /// `key` must come from the operating system's entropy.
    pub fn new(key: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }
}

impl Source for Unpredictable {
    fn roll(&mut self, sides: u32) -> Result<u32, RollError> {
        Ok(crate::rng::below(&mut self.0, sides) + 1)
    }
}

/// Faces decided beforehand, for tests and for dice rolled on a real table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scripted(VecDeque<u32>);

impl Scripted {
    /// A source that gives `faces` in order.
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Self {
        Self(faces.into_iter().collect())
    }

    /// How many faces have not been rolled yet.
    pub fn remaining(&self) -> usize {
        self.0.len()
    }
}

impl Extend<u32> for Scripted {
    fn extend<I: IntoIterator<Item = u32>>(&mut self, faces: I) {
        self.0.extend(faces);
    }
}

impl Source for Scripted {
    fn roll(&mut self, sides: u32) -> Result<u32, RollError> {
        match self.0.pop_front() {
            Some(face) if (1..=sides).contains(&face) => Ok(face),
            Some(face) => Err(RollError::NoSuchFace { face, sides }),
            None => Err(RollError::RanOut),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_refuses_faces_that_it_cannot_give() {
        let mut script = Scripted::new([4, 7]);
        assert_eq!(script.roll(6), Ok(4));
        assert_eq!(script.roll(6), Err(RollError::NoSuchFace { face: 7, sides: 6 }));
        assert_eq!(script.roll(6), Err(RollError::RanOut));
    }
}
