//! The form that odds are serialized in.

use serde::{Serialize, Serializer};

use super::{Fraction, Odds};
use crate::Language;

#[derive(Serialize)]
struct Document<'a> {
    outcomes: Chances<'a, String>,
    flags: Chances<'a, &'static str>,
    verdicts: Chances<'a, &'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    entries: Vec<Entry<'a>>,
    mean: Option<Fraction>,
    cut_off: &'a Fraction,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sampled: Option<u32>,
}

#[derive(Serialize)]
struct Entry<'a> {
    text: &'a str,
    chance: &'a Fraction,
}

/// A map that keeps its order.
struct Chances<'a, K>(Vec<(K, &'a Fraction)>);

impl<K: Serialize> Serialize for Chances<'_, K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, chance)| (key, chance)))
    }
}

impl Odds {
    /// The odds for serde, with words in `language` and every fraction as `"a/b"`.
    ///
    /// It has the maps `outcomes`, `flags` and `verdicts`, then `mean` and `cut_off`. Where they
    /// apply it also has `entries` (each a `text` and a `chance`), `note` and `sampled` (the number
    /// of rolls).
    pub fn json(&self, language: Language) -> impl Serialize + '_ {
        let outcomes = self.outcomes.iter().map(|(value, chance)| (value.to_string(), chance));
        let verdicts = self.verdicts.iter().map(|(words, chance)| (words.get(language), chance));
        Document {
            outcomes: Chances(outcomes.collect()),
            flags: Chances(vec![
                ("success", &self.success),
                ("failure", &self.failure),
                ("critical", &self.critical),
                ("fumble", &self.fumble),
            ]),
            verdicts: Chances(verdicts.collect()),
            entries: self.entries.iter().map(|(text, chance)| Entry { text, chance }).collect(),
            mean: self.mean(),
            cut_off: &self.cut_off,
            note: self.note.map(|note| note.get(language)),
            sampled: self.sample_size,
        }
    }
}
