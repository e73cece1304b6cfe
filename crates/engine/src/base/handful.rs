//! The dice of a formula, before they are rolled.

use std::fmt;

use super::number::{Fixed, MathError, SCALE};

const MOST_DICE: i64 = 200;
const MOST_SIDES: i64 = 10_000;

/// Equal dice, such as `4D6DL1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handful {
    pub(crate) count: u32,
    pub(crate) sides: u32,
    pub(crate) sieve: Option<Sieve>,
}

/// Which of the dice count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sieve {
    /// It names those that are kept, and not those that are dropped.
    pub keeps: bool,
    pub highest: bool,
    pub count: u8,
}

impl Handful {
    /// Less than 1 of either is no dice at all.
    pub(crate) fn new(count: Fixed, sides: Fixed, sieve: Option<Sieve>) -> Result<Self, MathError> {
        if count.whole() > MOST_DICE || sides.whole() > MOST_SIDES {
            return Err(MathError::Overflow);
        }
        let sides = sides.to_count();
        Ok(Self { count: if sides == 0 { 0 } else { count.to_count() }, sides, sieve })
    }

    /// As a number, which is how a parameter holds it.
    pub(crate) fn packed(self) -> Fixed {
        let sieve = self.sieve.map_or(0, |Sieve { keeps, highest, count }| {
            i64::from(count) << 3 | i64::from(keeps) << 2 | i64::from(highest) << 1 | 1
        });
        Fixed::from_millionths((sieve << 22 | i64::from(self.sides << 8 | self.count)) * SCALE)
    }

    pub fn unpacked(number: Fixed) -> Self {
        let bits = number.whole();
        let has = |bit: u32| bits >> bit & 1 == 1;
        let sieve = has(22).then_some(Sieve {
            keeps: has(24),
            highest: has(23),
            count: (bits >> 25) as u8,
        });
        Self { count: bits as u32 & 0xFF, sides: bits as u32 >> 8 & 0x3FFF, sieve }
    }

    /// How many dice do not count.
    fn dropped(self) -> u32 {
        self.sieve.map_or(0, |it| {
            let named = self.count.min(it.count.into());
            if it.keeps { self.count - named } else { named }
        })
    }

    /// Takes the faces that do not count out of `faces`.
    pub(crate) fn sift(self, faces: &mut Vec<u32>) -> Vec<u32> {
        let Some(Sieve { keeps, highest, .. }) = self.sieve else { return Vec::new() };
        faces.sort_unstable();
        if keeps == highest {
            faces.reverse();
        }
        faces.split_off((self.count - self.dropped()) as usize)
    }

    /// The average of as many dice as count, cut to a whole number.
    pub(crate) fn average(self) -> Fixed {
        ((self.count - self.dropped()) * (self.sides + 1) / 2).into()
    }
}

impl Sieve {
    /// Reads `kh1`, `dl`, `max` and the like, in either case.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let way = text.trim_end_matches(|it: char| it.is_ascii_digit());
        let (keeps, highest, count) = match (&*way.to_ascii_lowercase(), &text[way.len()..]) {
            ("kh", count) | ("max", count @ "") => (true, true, count),
            ("kl", count) | ("min", count @ "") => (true, false, count),
            ("dh", count) => (false, true, count),
            ("dl", count) => (false, false, count),
            _ => return None,
        };
        let count = if count.is_empty() { 1 } else { count.parse().unwrap_or(u8::MAX) };
        Some(Self { keeps, highest, count })
    }
}

impl fmt::Display for Handful {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}D{}", self.count, self.sides)?;
        self.sieve.map_or(Ok(()), |it| it.fmt(f))
    }
}

impl fmt::Display for Sieve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (way, end) = (if self.keeps { 'K' } else { 'D' }, if self.highest { 'H' } else { 'L' });
        write!(f, "{way}{end}{}", self.count)
    }
}
