//! A program's Fluent files, in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::sync::OnceLock;

use crate::{Language, Localized, Phrases};

/// The [`Locales`] made of `en.ftl` and `ja.ftl` in each of some folders, which are found as
/// `include_str!` finds a file.
#[macro_export]
macro_rules! locales {
    ($($folder:literal),+) => {
        $crate::Locales::new($crate::Localized {
            ja: concat!($(include_str!(concat!($folder, "/ja.ftl"))),+),
            en: concat!($(include_str!(concat!($folder, "/en.ftl"))),+),
        })
    };
}

/// A message with named arguments, from anything with the `say` method of [`Phrases`].
#[macro_export]
macro_rules! say {
    ($speaker:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $speaker.say($id, &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),*])
    };
}

/// The [`Phrases`] of each language, parsed when they are first asked for.
///
/// ```
/// use delvekit_text::{Language, Locales, Localized, say};
///
/// static LOCALES: Locales =
///     Locales::new(Localized { ja: "found = { $item }を発見", en: "found = Found { $item }" });
/// assert_eq!(say!(LOCALES[Language::En], "found", item = "a key"), "Found a key");
/// assert!(LOCALES.faults().is_empty());
/// ```
#[derive(Debug)]
pub struct Locales {
    sources: Localized<&'static str>,
    parsed: Localized<OnceLock<Phrases>>,
}

impl Locales {
    /// From the text of each language's file. [`locales!`] reads them from folders.
    pub const fn new(sources: Localized<&'static str>) -> Self {
        Self { sources, parsed: Localized { ja: OnceLock::new(), en: OnceLock::new() } }
    }

    /// The id of every message, in any language.
    pub fn ids(&self) -> BTreeSet<&'static str> {
        Language::ALL.iter().flat_map(|&it| variables(self.sources[it]).into_keys()).collect()
    }

    /// Each entry that does not parse, and each message that a language lacks or gives other
    /// variables. A test should check that there are none.
    pub fn faults(&self) -> Vec<String> {
        let broken = Language::ALL.iter().flat_map(|&language| {
            self[language].faults().iter().map(move |fault| format!("{language}: {fault}"))
        });
        let Localized { ja, en } = Localized::from_fn(|it| variables(self.sources[it]));
        let unequal = self.ids().into_iter().filter(|id| ja.get(id) != en.get(id));
        broken.chain(unequal.map(|id| format!("the languages disagree about `{id}`"))).collect()
    }
}

impl Index<Language> for Locales {
    type Output = Phrases;

    fn index(&self, language: Language) -> &Phrases {
        self.parsed[language].get_or_init(|| Phrases::new(language, self.sources[language]))
    }
}

/// The variables of each message. A message begins at the margin, and a line that goes on does not.
fn variables(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    fn name(text: &str) -> &str {
        let is_past_it = |it: char| !it.is_ascii_alphanumeric() && !matches!(it, '-' | '_');
        text.split(is_past_it).next().unwrap_or_default()
    }
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), None);
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            id = Some(name(line));
        }
        if let Some(id) = id {
            messages.entry(id).or_default().extend(line.split('$').skip(1).map(name));
        }
    }
    messages
}
