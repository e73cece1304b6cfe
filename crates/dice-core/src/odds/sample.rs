//! Estimates, for commands whose exact odds are too much work.

use super::budget::room_for;
use super::denominator::Denominator;
use super::distribution::Distribution;
use super::subject::Subject;
use super::{Budget, Odds};
use crate::roller::Roller;
use crate::words::words;
use crate::{Command, Refusal, Source, Words};

const MOST_ROLLS: u32 = 10_000_000;
const ROLLS: Words = words("試行回数は1から10000000までです", "a sample has 1 to 10,000,000 rolls");
const TOO_VARIED: Words = words(
    "結果の種類が多すぎます。試行回数を減らしてください",
    "the sample has too many different results; take fewer rolls",
);

impl Odds {
    /// How often each result came up in `rolls` rolls of `command`, 1 to 10,000,000 of them.
    pub fn sampled(
        command: &Command,
        rolls: u32,
        source: &mut dyn Source,
    ) -> Result<Self, Refusal> {
        if !(1..=MOST_ROLLS).contains(&rolls) {
            return Err(ROLLS.into());
        }
        let subject = Subject::of(command)?;
        let mut seen = Distribution::new(Denominator::of(rolls), []);
        for _ in 0..rolls {
            let reading = subject.read(&mut Roller::new(source))?;
            let words = reading.value.as_ref().map_or(0, |value| value.bits() / 64) + 1;
            seen.add(reading, 1_u32.into());
            room_for(seen.len(), words).map_err(|_| TOO_VARIED)?;
        }
        let odds = Self::new(&seen, &mut Budget::default()).map_err(|_| TOO_VARIED)?;
        Ok(Self { sample_size: Some(rolls), ..subject.describe(odds) })
    }
}
