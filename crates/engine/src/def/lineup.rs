//! The units of a battle that a host game gives.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lasts::Lasts;
use super::modifier::Role;
use crate::base::{Cell, Fixed, Key};

/// Both sides of a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Lineup {
    /// It gives the battle's modifiers and conditions, and the units of a side that has none here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encounter: Option<Key>,
    pub left: Vec<Profile>,
    pub right: Vec<Profile>,
    /// What the left side has in common.
    pub party: Party,
    /// The right side waits for commands too.
    pub commands_both: bool,
}

/// One unit. Whatever is left out is as its creature has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object such as {\"creature\": \"ghoul\"}")]
#[non_exhaustive]
pub struct Profile {
    pub creature: Key,
    /// The host's own id for it, which no other unit has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Key>,
    /// What the log calls it, in place of its creature's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Key>,
    /// Base stats, in place of the creature's.
    #[serde(default)]
    pub stats: BTreeMap<Key, Fixed>,
    /// Added to base stats that go on following the creature's formulas.
    #[serde(default)]
    pub growth: BTreeMap<Key, Fixed>,
    /// With nothing in the vital pool, it starts the battle down.
    #[serde(default)]
    pub pools: BTreeMap<Key, Fixed>,
    /// Skills beyond the creature's.
    #[serde(default)]
    pub skills: Vec<Key>,
    /// In place of the creature's.
    pub items: Option<Vec<Carried>>,
    /// Modifiers other than its passives and its equipment's.
    #[serde(default)]
    pub modifiers: Vec<Borne>,
    /// In place of the creature's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<Vec<HeldCard>>,
    /// Where it starts, on the whole board.
    pub cell: Option<Cell>,
}

impl Profile {
    /// A unit that is just its creature.
    pub fn of(creature: impl Into<Key>) -> Self {
        Self { creature: creature.into(), ..Self::default() }
    }
}

/// The party's own pools, bag and modifiers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Party {
    pub pools: BTreeMap<Key, Fixed>,
    pub items: Vec<Carried>,
    pub modifiers: Vec<Borne>,
}

/// Some of one item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object such as {\"item\": \"salve\"}")]
#[non_exhaustive]
pub struct Carried {
    pub item: Key,
    #[serde(default = "one")]
    pub count: u32,
    /// One of them is worn.
    #[serde(default)]
    pub equipped: bool,
}

impl Carried {
    /// `count` of `item`, none of them worn.
    pub fn new(item: impl Into<Key>, count: u32) -> Self {
        Self { item: item.into(), count, equipped: false }
    }
}

/// One card of a unit's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object such as {\"skill\": \"strike\"}")]
#[non_exhaustive]
pub struct HeldCard {
    pub skill: Key,
    /// Its home. If absent, the pile that the hand draws from.
    pub pile: Option<Key>,
    /// Modifiers other than its passives.
    #[serde(default)]
    pub modifiers: Vec<Borne>,
}

impl HeldCard {
    /// A card that is just its skill.
    pub fn of(skill: impl Into<Key>) -> Self {
        Self { skill: skill.into(), pile: None, modifiers: Vec::new() }
    }
}

/// One instance of a modifier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Borne {
    pub modifier: Key,
    pub role: Role,
    pub amount: Option<Fixed>,
    #[serde(default)]
    pub power: Fixed,
    #[serde(default = "adventure_end")]
    pub lasts: Lasts,
    /// The modifier's own number, if absent.
    pub uses: Option<u32>,
}

impl Borne {
    /// An instance with no amount, which outlasts the battle.
    pub fn new(modifier: impl Into<Key>, role: Role) -> Self {
        let (power, lasts) = (Fixed::ZERO, adventure_end());
        Self { modifier: modifier.into(), role, amount: None, power, lasts, uses: None }
    }
}

fn one() -> u32 {
    1
}

fn adventure_end() -> Lasts {
    Lasts::AdventureEnd
}
