//! Why a formula could not be worked out.

use super::Datum;
use crate::words::words;
use crate::{Refusal, Words};

pub(super) const MOST_STEPS: u64 = 200_000;
pub(super) const TOO_MUCH_WORK: Words =
    words("このロールは計算量が多すぎます", "this roll is too much work");

/// A refusal in one word, so that results stay small.
#[derive(Debug)]
pub(in crate::format) struct Stop(Box<Refusal>);

impl From<Refusal> for Stop {
    #[cold]
    fn from(refusal: Refusal) -> Self {
        Self(Box::new(refusal))
    }
}

impl From<Words> for Stop {
    #[cold]
    fn from(words: Words) -> Self {
        Refusal::from(words).into()
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        *stop.0
    }
}

pub(in crate::format) type Worked<T = Datum> = Result<T, Stop>;
