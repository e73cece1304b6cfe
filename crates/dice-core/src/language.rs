//! The languages that delvekit speaks. Every crate chooses between them through this module.

use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A language, written `en` or `ja`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    En,
    /// Japanese.
    Ja,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::En, Self::Ja];

    /// Its ISO 639-1 code.
    pub fn code(self) -> &'static str {
        Localized { ja: "ja", en: "en" }[self]
    }

    /// The languages in which to look for users' text, which need not be in all: this one first.
    pub fn with_fallbacks(self) -> impl Iterator<Item = Self> {
        [self].into_iter().chain(Self::ALL.iter().copied().filter(move |&other| other != self))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, UnknownLanguage> {
        let known = Self::ALL.iter().copied().find(|language| language.code() == code);
        known.ok_or_else(|| UnknownLanguage(code.into()))
    }
}

/// Text that is not the code of a [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown language `{}`; use `en` or `ja`", .0.escape_debug())]
pub struct UnknownLanguage(String);

/// One value for each language.
///
/// ```
/// use delvekit_dice::{Language, Localized};
///
/// let greeting = Localized { ja: "こんにちは", en: "Hello" };
/// assert_eq!(greeting[Language::En], "Hello");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Localized<T> {
    /// For Japanese.
    pub ja: T,
    /// For English.
    pub en: T,
}

impl<T> Localized<T> {
    /// What `value` gives for each language.
    pub fn from_fn(mut value: impl FnMut(Language) -> T) -> Self {
        Self { ja: value(Language::Ja), en: value(Language::En) }
    }
}

impl<T> Index<Language> for Localized<T> {
    type Output = T;

    #[inline]
    fn index(&self, language: Language) -> &T {
        match language {
            Language::Ja => &self.ja,
            Language::En => &self.en,
        }
    }
}
