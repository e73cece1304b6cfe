//! A subcommand's own phrases, in each language.

use delvekit::text::{Language, Phrases};

/// A phrase from `locales/`, as in `say!(words, "saved", file = path)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.phrases.say($id, &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*])
    };
}

/// The text of a Fluent file for each language.
pub(super) struct Locales {
    pub(super) english: &'static str,
    pub(super) japanese: &'static str,
}

impl Locales {
    pub(super) fn phrases(&self, language: Language) -> Phrases {
        Phrases::new(language, if language == Language::Ja { self.japanese } else { self.english })
    }

    /// Every file parses, and has the same phrases as the others.
    #[cfg(test)]
    pub(super) fn assert_complete(&self) {
        let ids = |source: &'static str| {
            let messages = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
            messages.filter_map(|line| line.split(' ').next()).collect::<Vec<_>>()
        };
        assert_eq!(ids(self.english), ids(self.japanese));
        assert!(Language::ALL.iter().all(|&language| self.phrases(language).faults().is_empty()));
    }
}
