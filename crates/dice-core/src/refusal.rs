//! Why a command that was recognised cannot be rolled.

use crate::words::words;
use crate::{Language, Localized, RollError, Words};

pub const DIVISION_BY_ZERO: Words = words("0で割ることはできません", "division by zero");
pub const TOO_LARGE: Words = words("数値が大きすぎます", "a number is too large");

/// A command that is understood and is past a limit or makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::En))]
pub struct Refusal(Localized<String>);

impl Refusal {
    #[doc(hidden)]
    pub fn new(ja: impl Into<String>, en: impl Into<String>) -> Self {
        Self(Localized { ja: ja.into(), en: en.into() })
    }

    #[doc(hidden)]
    pub fn division_by_zero() -> Self {
        DIVISION_BY_ZERO.into()
    }

    #[doc(hidden)]
    pub fn too_large() -> Self {
        TOO_LARGE.into()
    }

    /// The cause, as a sentence.
    pub fn message(&self, language: Language) -> &str {
        &self.0[language]
    }
}

impl From<Words> for Refusal {
    fn from(words: Words) -> Self {
        Self::new(words.ja, words.en)
    }
}

impl From<RollError> for Refusal {
    fn from(error: RollError) -> Self {
        let ja = match error {
            RollError::RanOut => "指定された出目が足りません".to_owned(),
            RollError::NoSuchFace { face, sides } => {
                format!("指定された出目{face}は{sides}面ダイスにありません")
            }
        };
        Self::new(ja, error.to_string())
    }
}
