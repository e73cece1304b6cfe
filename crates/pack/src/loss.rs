//! What a pack is read without, since it did not parse. Much then seems wrong that is not.

use std::collections::{BTreeSet, HashSet};

use crate::tree::Origin;

/// Keys that bring in names which are written elsewhere.
const FAR_REACHING: [&str; 3] = ["extends", "like", "bearer"];

#[derive(Debug, Default)]
pub(crate) struct Loss {
    /// Those of the text that is left out, in lower case.
    words: HashSet<String>,
    /// The tables that it stood in, none of which overlap.
    tables: BTreeSet<Origin>,
    /// There is no telling what is lost.
    pub(crate) is_unbounded: bool,
}

impl Loss {
    pub(crate) fn add(&mut self, text: &str, table: Origin) {
        self.words.extend(words(text));
        self.tables.insert(table);
        self.is_unbounded |= FAR_REACHING.iter().any(|&key| self.words.contains(key));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.tables.is_empty() && !self.is_unbounded
    }

    /// Whether a name might be known, had everything parsed.
    pub(crate) fn may_explain(&self, name: &str, at: Origin) -> bool {
        let table = self.tables.range(..=Origin { end: usize::MAX, ..at }).next_back();
        self.is_unbounded
            || table.is_some_and(|it| it.file == at.file && at.start < it.end)
            || words(name).any(|word| self.words.contains(&word))
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}
