//! What a pack says about itself that bears on an answer.

use delvekit_engine::Key;
use delvekit_text::{Language, Localized};
use serde::{Deserialize, Serialize};

/// One line of text in each language. Where the pack gives only one, both are that.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wording {
    pub en: String,
    pub ja: String,
}

impl Wording {
    /// The text in one language.
    pub fn of(&self, language: Language) -> &str {
        Localized { en: &self.en, ja: &self.ja }[language]
    }
}

/// A way in which the pack says that it falls short of the game that it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Caveat {
    /// The definition that it is about. Absent, as is `name`, if it is about every battle.
    pub id: Option<Key>,
    /// That definition's name, with its origin: "Orc (Enemies 0003)".
    pub name: Option<Wording>,
    pub text: Wording,
}
