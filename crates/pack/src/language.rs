//! Faults in Japanese. They are written in English where they are found, here and in the crates and
//! parsers below, and `locales/ja.toml` has the Japanese for each of those format strings.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use delvekit_dice::{Language, Localized};
use toml::de::DeTable;

/// How deep a phrase may lie within others.
const DEEPEST: usize = 6;

const FILES: &[&str] = &[
    include_str!("../locales/ja.toml"),
    #[cfg(feature = "meanings")]
    include_str!("../locales/ja_meanings.toml"),
];

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::parse(&FILES.concat()));

/// A message or a key's meaning in `language`. What the catalogue lacks stays in English.
pub fn translated(english: &str, language: Language) -> String {
    translated_among(english, language, &[])
}

/// `worded` has the passages whose makers gave them in every language. One that is the same in
/// all is still to be translated.
pub(crate) fn translated_among(
    text: &str,
    language: Language,
    worded: &[Localized<String>],
) -> String {
    let found = match worded.iter().find(|it| it.en != it.ja && (it.en == text || it.ja == text)) {
        Some(passage) => Some(passage[language].clone()),
        None if language == Language::Ja => CATALOGUE.japanese(text, worded, 0),
        None => None,
    };
    found.unwrap_or_else(|| text.to_owned())
}

#[derive(Default)]
struct Catalogue {
    phrases: HashMap<String, String>,
    /// Those that start with words are first, and of those the longest.
    patterns: Vec<Pattern>,
    /// What stands between the items of a list.
    joints: Vec<(String, String)>,
}

/// A format string, and its Japanese.
struct Pattern {
    /// What stands before, between and after the holes.
    words: Vec<String>,
    holes: Vec<String>,
    japanese: String,
}

impl Catalogue {
    fn parse(text: &str) -> Self {
        let mut catalogue = Self::default();
        let groups = DeTable::parse_recoverable(text).0.into_inner();
        for (english, japanese) in
            groups.values().filter_map(|it| it.get_ref().as_table()).flatten()
        {
            let japanese = japanese.get_ref().as_str().unwrap_or_default().to_owned();
            let (words, holes) = split(english.get_ref());
            catalogue.phrases.insert(english.get_ref().to_string(), japanese.clone());
            if words[0].starts_with([' ', ',']) {
                catalogue.joints.push((words.concat(), japanese));
            } else if !holes.is_empty() {
                catalogue.patterns.push(Pattern { words, holes, japanese });
            }
        }
        catalogue
            .patterns
            .sort_by_cached_key(|it| (it.words[0].is_empty(), Reverse(it.words.concat().len())));
        catalogue
    }

    fn japanese(&self, text: &str, worded: &[Localized<String>], depth: usize) -> Option<String> {
        let passage = worded.iter().find(|it| it.en == text && it.ja != text).map(|it| &it.ja);
        if let Some(known) = passage.or_else(|| self.phrases.get(text)) {
            return Some(known.clone());
        }
        if depth == DEEPEST {
            return None;
        }
        let inner = |text: &str| self.japanese(text, worded, depth + 1);
        let by_pattern = self.patterns.iter().find_map(|it| it.fill(&it.values_in(text)?, inner));
        by_pattern.or_else(|| {
            let (joint, japanese) = self.joints.iter().find(|it| text.contains(&it.0))?;
            let items = text.split(joint).map(|item| inner(item).or_else(|| wordless(item)));
            Some(items.collect::<Option<Vec<_>>>()?.join(japanese))
        })
    }
}

/// Text that is the same in any language: numbers, and names in backticks.
fn wordless(text: &str) -> Option<String> {
    let mut unquoted = text.split('`').step_by(2);
    (!unquoted.any(|it| it.contains(|letter: char| letter.is_ascii_lowercase())))
        .then(|| text.to_owned())
}

impl Pattern {
    fn fill(&self, values: &[&str], translate: impl Fn(&str) -> Option<String>) -> Option<String> {
        // One that is open at both ends could pass for part of any sentence.
        let is_open = self.words.first()?.is_empty() && self.words.last()?.is_empty();
        let (words, holes) = split(&self.japanese);
        let mut result = words[0].clone();
        for (hole, after) in holes.iter().zip(&words[1..]) {
            let place = hole.parse().ok().or(self.holes.iter().position(|it| it == hole))?;
            let value = *values.get(place)?;
            // What stands in backticks is the pack's own.
            let is_quoted = result.matches('`').count() % 2 == 1;
            result += &match (!is_quoted).then(|| translate(value)).flatten() {
                Some(japanese) => japanese,
                None if is_open => wordless(value)?,
                None => value.to_owned(),
            };
            result += after;
        }
        Some(result)
    }

    /// What was put in each hole, if this made `text`.
    fn values_in<'t>(&self, text: &'t str) -> Option<Vec<&'t str>> {
        let [first, between @ .., last] = &self.words[..] else { return None };
        let mut rest = text.strip_prefix(first)?.strip_suffix(last)?;
        let mut values = Vec::new();
        for words in between {
            let (value, after) = rest.split_once(words)?;
            values.push(value);
            rest = after;
        }
        values.push(rest);
        Some(values)
    }
}

/// The words around the holes, and the names of those. Braces with a space in them are words.
fn split(format: &str) -> (Vec<String>, Vec<String>) {
    let (mut words, mut holes, mut start) = (Vec::new(), Vec::new(), 0);
    for (at, _) in format.match_indices('{') {
        let inside = format[at + 1..].split_once('}').map(|it| it.0);
        if let Some(name) = inside.filter(|it| !it.contains([' ', '{'])) {
            words.push(format[start..at].to_owned());
            holes.push(name.to_owned());
            start = at + name.len() + 2;
        }
    }
    words.push(format[start..].to_owned());
    (words, holes)
}
