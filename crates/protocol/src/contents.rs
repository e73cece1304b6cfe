//! What a pack offers to play.

use delvekit_engine::{Key, Start};
use delvekit_pack::Pack;
use delvekit_text::{Language, Narrator, Noun};
use serde::Serialize;

use crate::Name;

/// A pack, as a menu of games shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Contents {
    /// The pack's id.
    pub id: Key,
    /// What it is called.
    #[serde(flatten)]
    pub name: Name,
    /// Campaigns, then dungeons, then encounters.
    pub starts: Vec<Playable>,
}

/// One thing to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Playable {
    /// It can be sent back as it is.
    pub start: Start,
    /// What it is called.
    #[serde(flatten)]
    pub name: Name,
}

impl Contents {
    /// The contents of `pack`, named in `language`.
    pub fn of(pack: &Pack, language: Language) -> Self {
        let (rules, narrator) = (pack.rules(), Narrator::new(pack.rules().clone(), language));
        let starts = rules.starts().map(|start| Playable::of(start, &narrator)).collect();
        Self { id: rules.id().clone(), name: Name::of(Noun::Pack, rules.id(), &narrator), starts }
    }
}

impl Playable {
    pub(crate) fn of(start: Start, narrator: &Narrator) -> Self {
        let (noun, id) = match &start {
            Start::Campaign(id) => (Noun::Campaign, &**id),
            Start::Dungeon(id) => (Noun::Dungeon, &**id),
            Start::Encounter(id) => (Noun::Encounter, &**id),
            _ => (Noun::Encounter, delvekit_engine::def::HOSTED),
        };
        Self { name: Name::of(noun, id, narrator), start }
    }
}
