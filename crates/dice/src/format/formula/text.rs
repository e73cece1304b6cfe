//! Text as a value.

use std::sync::Arc;

use crate::{Language, Localized};

/// In both languages, since a roll is made before anyone asks for its text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format) enum Text {
    Common(Arc<str>),
    /// The two differ.
    Translated(Arc<Localized<String>>),
}

impl Text {
    /// Text as its author wrote it, where ` ＞ ` stands for each language's separator.
    pub(in crate::format) fn authored(ja: &str, en: &str) -> Self {
        Localized { ja: ja.to_owned(), en: en.replace('＞', ">") }.into()
    }

    #[inline]
    pub(in crate::format) fn get(&self, language: Language) -> &str {
        match self {
            Self::Common(text) => text,
            Self::Translated(texts) if language == Language::Ja => &texts.ja,
            Self::Translated(texts) => &texts.en,
        }
    }

    pub(super) fn shared(&self, language: Language) -> Arc<str> {
        match self {
            Self::Common(text) => Arc::clone(text),
            Self::Translated(_) => self.get(language).into(),
        }
    }

    /// What it costs to read.
    pub(super) fn steps(&self) -> usize {
        self.len() / 8
    }

    /// In bytes, of the longer one.
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Common(text) => text.len(),
            Self::Translated(texts) => texts.ja.len().max(texts.en.len()),
        }
    }
}

impl From<Localized<String>> for Text {
    fn from(texts: Localized<String>) -> Self {
        match texts.ja == texts.en {
            true => Self::Common(texts.ja.into()),
            false => Self::Translated(Arc::new(texts)),
        }
    }
}
