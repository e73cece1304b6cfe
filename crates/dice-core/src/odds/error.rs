//! Why there are no odds.

use crate::words::words;
use crate::{Language, Refusal, Words};

const TOO_COSTLY: Words =
    words("正確な確率を求めるには計算量が多すぎます", "the exact odds are too much work");

/// Why odds were not given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::En))]
#[non_exhaustive]
pub enum OddsError {
    /// They are past the [`Budget`](super::Budget). [`Odds::sampled`](super::Odds::sampled) can
    /// still estimate them.
    TooCostly,
    /// The roll itself is refused, at least for some faces of its dice.
    Refused(Refusal),
}

impl OddsError {
    /// The cause, as a sentence.
    pub fn message(&self, language: Language) -> &str {
        match self {
            Self::TooCostly => TOO_COSTLY.get(language),
            Self::Refused(refusal) => refusal.message(language),
        }
    }
}

impl From<Refusal> for OddsError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
