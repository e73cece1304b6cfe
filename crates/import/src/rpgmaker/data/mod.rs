//! The database, as far as battles read it.

mod usable;

use std::ops::Deref;

use serde::Deserialize;

pub(super) use usable::{DamageType, Effect, HitType, Occasion, Scope, Usable};

use crate::text::one_line;

/// An entry's place in its file.
pub(super) type Id = i64;

pub(super) const ATTACK: Id = 1;
pub(super) const GUARD: Id = 2;
pub(super) const KNOCKOUT: Id = 1;
pub(super) const BARE_HANDS: Id = 1;

/// The names that formulas and the bundled pack have for parameters. Traits add up the
/// Ex-Parameters, and multiply the Sp-Parameters.
pub(super) const PARAMETERS: [&str; 8] = ["mhp", "mmp", "atk", "def", "mat", "mdf", "agi", "luk"];
pub(super) const EX_PARAMETERS: [&str; 10] =
    ["hit", "eva", "cri", "cev", "mev", "mrf", "cnt", "hrg", "mrg", "trg"];
pub(super) const SP_PARAMETERS: [&str; 8] =
    ["tgr", "grd", "rec", "pha", "mcr", "tcr", "pdr", "mdr"];

pub(super) fn nth<T>(items: &[T], id: Id) -> Option<&T> {
    items.get(usize::try_from(id).ok()?)
}

/// One tab of the database.
#[derive(Debug)]
pub(super) struct Table<T> {
    pub(super) tab: &'static str,
    pub(super) entries: Vec<Option<Entry<T>>>,
}

impl<T> Table<T> {
    pub(super) fn get(&self, id: Id) -> Option<&Entry<T>> {
        nth(&self.entries, id)?.as_ref()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Entry<T>> {
        self.entries.iter().flatten()
    }

    pub(super) fn traits(&self) -> impl Iterator<Item = &Trait> {
        self.iter().flat_map(|entry| &entry.traits)
    }
}

#[derive(Debug, Deserialize)]
pub(super) struct Entry<T> {
    #[serde(skip)]
    pub(super) tab: &'static str,
    #[serde(skip)]
    pub(super) id: Id,
    #[serde(default)]
    pub(super) name: String,
    #[serde(default)]
    pub(super) description: String,
    #[serde(default)]
    pub(super) note: String,
    #[serde(default)]
    pub(super) traits: Vec<Trait>,
    #[serde(flatten)]
    data: T,
}

impl<T> Entry<T> {
    /// Where it is in the editor.
    pub(super) fn origin(&self) -> String {
        origin(self.tab, self.id)
    }

    /// Its name, or else where it is.
    pub(super) fn label(&self) -> String {
        if self.name.is_empty() { self.origin() } else { self.name.clone() }
    }
}

pub(super) fn origin(tab: &str, id: Id) -> String {
    format!("{tab} {id:04}")
}

impl<T> Deref for Entry<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.data
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Trait {
    pub(super) code: i64,
    pub(super) data_id: Id,
    pub(super) value: f64,
}

/// The codes of traits.
pub(super) mod code {
    pub(crate) const ELEMENT_RATE: i64 = 11;
    pub(crate) const DEBUFF_RATE: i64 = 12;
    pub(crate) const STATE_RATE: i64 = 13;
    pub(crate) const STATE_RESIST: i64 = 14;
    pub(crate) const PARAMETER: i64 = 21;
    pub(crate) const EX_PARAMETER: i64 = 22;
    pub(crate) const SP_PARAMETER: i64 = 23;
    pub(crate) const ATTACK_ELEMENT: i64 = 31;
    pub(crate) const ATTACK_STATE: i64 = 32;
    pub(crate) const ATTACK_SPEED: i64 = 33;
    pub(crate) const ATTACK_TIMES: i64 = 34;
    pub(crate) const ATTACK_SKILL: i64 = 35;
    pub(crate) const ADD_SKILL_TYPE: i64 = 41;
    pub(crate) const SEAL_SKILL_TYPE: i64 = 42;
    pub(crate) const ADD_SKILL: i64 = 43;
    pub(crate) const SEAL_SKILL: i64 = 44;
    pub(crate) const EQUIP_WEAPON: i64 = 51;
    pub(crate) const EQUIP_ARMOR: i64 = 52;
    pub(crate) const LOCK_EQUIP: i64 = 53;
    pub(crate) const SEAL_EQUIP: i64 = 54;
    pub(crate) const SLOT_TYPE: i64 = 55;
    pub(crate) const ACTION_TIMES: i64 = 61;
    pub(crate) const SPECIAL_FLAG: i64 = 62;
    pub(crate) const COLLAPSE: i64 = 63;
    pub(crate) const PARTY_ABILITY: i64 = 64;
}

/// The `dataId` of each trait with this code.
pub(super) fn named_by<'a>(
    traits: impl IntoIterator<Item = &'a Trait>,
    code: i64,
) -> impl Iterator<Item = Id> {
    traits.into_iter().filter(move |it| it.code == code).map(|it| it.data_id)
}

pub(super) type Names = Vec<Option<String>>;

pub(super) fn listed_name(names: &[Option<String>], id: Id) -> Option<String> {
    nth(names, id)?.as_deref().map(one_line).filter(|name| !name.is_empty())
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct System {
    pub(super) party_members: Vec<Id>,
    pub(super) equip_types: Names,
    #[serde(default)]
    pub(super) game_title: String,
    #[serde(default)]
    pub(super) opt_slip_death: bool,
    #[serde(default)]
    pub(super) elements: Names,
    #[serde(default)]
    pub(super) skill_types: Names,
    #[serde(default)]
    pub(super) weapon_types: Names,
    #[serde(default)]
    pub(super) variables: Names,
    #[serde(default)]
    pub(super) switches: Names,
    /// Only MZ has it.
    pub(super) advanced: Option<serde::de::IgnoredAny>,
    #[serde(default)]
    pub(super) battle_system: i64,
    #[serde(default)]
    pub(super) terms: Terms,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Terms {
    pub(super) commands: Names,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Actor {
    pub(super) class_id: Id,
    initial_level: i64,
    max_level: i64,
    pub(super) equips: Vec<Option<Id>>,
}

impl Actor {
    /// Its initial level and its highest.
    pub(super) fn levels(&self) -> [i64; 2] {
        [self.initial_level, self.max_level].map(|level| level.clamp(1, 9999))
    }
}

#[derive(Debug, Deserialize)]
pub(super) struct Class {
    /// By parameter, and then by level.
    pub(super) params: Vec<Vec<Option<f64>>>,
    pub(super) learnings: Vec<Learning>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Learning {
    pub(super) level: i64,
    pub(super) skill_id: Id,
}

/// A weapon or an armor.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Equipment {
    pub(super) params: Vec<Option<f64>>,
    pub(super) etype_id: Id,
    #[serde(default)]
    pub(super) wtype_id: Id,
    #[serde(default)]
    pub(super) atype_id: Id,
}

#[derive(Debug, Deserialize)]
pub(super) struct Enemy {
    pub(super) params: Vec<Option<f64>>,
    pub(super) actions: Vec<Pattern>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Pattern {
    pub(super) skill_id: Id,
    pub(super) rating: f64,
    pub(super) condition_type: i64,
    pub(super) condition_param1: f64,
    pub(super) condition_param2: f64,
}

#[derive(Debug, Deserialize)]
pub(super) struct Troop {
    pub(super) members: Vec<Member>,
    #[serde(default)]
    pub(super) pages: Vec<Page>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Member {
    pub(super) enemy_id: Id,
    pub(super) hidden: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Page {
    pub(super) list: Vec<Command>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Command {
    pub(super) code: i64,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct State {
    pub(super) restriction: i64,
    pub(super) auto_removal_timing: i64,
    #[serde(default)]
    pub(super) min_turns: i64,
    #[serde(default)]
    pub(super) max_turns: i64,
    #[serde(default)]
    pub(super) remove_by_damage: bool,
    #[serde(default)]
    pub(super) chance_by_damage: f64,
    #[serde(default)]
    pub(super) remove_by_restriction: bool,
    #[serde(default)]
    pub(super) remove_at_battle_end: bool,
}
