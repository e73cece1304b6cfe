//! The pack format, described for editors and for people. Both come from the loader itself.

#[cfg(feature = "edit")]
mod forms;
mod json;
mod markdown;

use indexmap::IndexMap;

/// The JSON Schema (draft 7) of a pack's TOML files.
pub fn json() -> String {
    format!("{:#}\n", json::schema(&crate::read::outline()))
}

/// Every section, key and action, as a Markdown page.
pub fn markdown() -> String {
    markdown::page(&crate::read::outline())
}

/// Every section and key with the shapes that it takes, as the Workbench's forms read them.
#[cfg(feature = "edit")]
#[doc(hidden)]
pub fn forms(language: delvekit_text::Language) -> serde_json::Value {
    forms::outline(&crate::read::outline(), language)
}

/// The keys that every definition has.
pub(crate) const LABELS: [&str; 7] = ["name", "about", "icon", "caveats", "origin", "tags", "like"];

pub(crate) struct Outline {
    pub(crate) sections: Vec<Key>,
    /// Each kind of table, by name.
    pub(crate) forms: IndexMap<&'static str, Form>,
}

/// One way to write a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Text,
    Truth,
    Number,
    Whole(i64, i64),
    Formula,
    /// A column and a row.
    Cell,
    Word(Vec<String>),
    /// The id of a definition of this kind.
    Id(&'static str),
    List(Vec<Shape>),
    /// A table whose keys the pack chooses.
    Entries(Vec<Shape>),
    Table(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) name: &'static str,
    pub(crate) meaning: &'static str,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) is_required: bool,
}

/// A kind of table.
#[derive(Debug, Default)]
pub(crate) struct Form {
    common: Part,
    /// The key whose word picks one of the `cases`, as `do` does.
    pub(crate) switch: &'static str,
    cases: IndexMap<String, Part>,
}

#[derive(Debug, Default)]
pub(crate) struct Part {
    pub(crate) summary: &'static str,
    pub(crate) keys: Vec<Key>,
    /// What any other key is, where the pack can declare some.
    pub(crate) others: Option<&'static str>,
}

impl Form {
    pub(crate) fn part(&mut self, case: Option<&str>) -> &mut Part {
        match case {
            Some(case) => self.cases.entry(case.to_owned()).or_default(),
            None => &mut self.common,
        }
    }

    /// Those of every case too.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &Key> {
        self.parts().flat_map(|part| &part.keys)
    }

    pub(crate) fn takes_others(&self) -> bool {
        self.parts().any(|part| part.others.is_some())
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        [&self.common].into_iter().chain(self.cases.values())
    }

    pub(crate) fn has(&self, key: &str, case: Option<&str>) -> bool {
        let parts = [Some(&self.common), case.and_then(|case| self.cases.get(case))];
        parts.into_iter().flatten().flat_map(|part| &part.keys).any(|it| it.name == key)
    }

    /// Moves the keys that every case has out of the cases.
    pub(crate) fn share_common_keys(&mut self) {
        let mut shared = self.cases.values().next().map(|it| it.keys.clone()).unwrap_or_default();
        shared.retain(|key| self.cases.values().all(|case| case.keys.contains(key)));
        self.cases.values_mut().for_each(|case| case.keys.retain(|key| !shared.contains(key)));
        self.common.keys.append(&mut shared);
    }
}

/// A meaning, as the loader's hints have it, made a sentence.
fn sentence(meaning: &str) -> String {
    let mut letters = meaning.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
