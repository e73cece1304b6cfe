//! Who fights whom.

use std::ops::{Deref, DerefMut};

use serde::Serialize;

use crate::base::{Catalog, Id, Key, Side};

pub type FactionId = Id<Faction>;

/// A pack has this many, `left` and `right` included.
pub const MOST_FACTIONS: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Faction {
    /// They fight it too, whatever they say.
    pub hostile: Vec<FactionId>,
    /// The player who gives its orders, if that side has one.
    pub commander: Option<Side>,
    pub color: Option<String>,
}

impl FactionId {
    pub const LEFT: Self = Self::new(0);
    pub const RIGHT: Self = Self::new(1);

    /// The faction of the same name.
    #[inline]
    pub fn of(side: Side) -> Self {
        Self::new(side as usize)
    }
}

/// What one faction is to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stance {
    Own,
    /// They do not fight each other, and have an enemy in common.
    Ally,
    Neutral,
    Enemy,
}

/// `left`, `right`, and then the pack's own, in the order of their turns.
#[derive(Clone, Debug)]
pub struct Factions(Catalog<Faction>);

impl Default for Factions {
    fn default() -> Self {
        let mut all = Catalog::<Faction>::default();
        for side in Side::BOTH {
            let id = all.declare(side.name());
            all[id].commander = Some(side);
        }
        Self(all)
    }
}

impl Factions {
    #[inline(always)]
    pub(crate) fn are_only_two(&self) -> bool {
        self.len() == 2
    }

    #[inline(always)]
    pub(crate) fn are_enemies(&self, one: FactionId, other: FactionId) -> bool {
        one != other && (one.index() | other.index() == 1 || self.have_declared_war(one, other))
    }

    #[inline(never)]
    fn have_declared_war(&self, one: FactionId, other: FactionId) -> bool {
        self[one].hostile.contains(&other) || self[other].hostile.contains(&one)
    }

    /// Whether they are one faction, or allies.
    #[inline(always)]
    pub(crate) fn are_friends(&self, one: FactionId, other: FactionId) -> bool {
        one == other || !self.are_only_two() && self.stance(one, other) == Stance::Ally
    }

    pub fn stance(&self, one: FactionId, other: FactionId) -> Stance {
        let is_common = |(it, _)| self.are_enemies(one, it) && self.are_enemies(other, it);
        if one == other {
            Stance::Own
        } else if self.are_enemies(one, other) {
            Stance::Enemy
        } else if self.iter().any(is_common) {
            Stance::Ally
        } else {
            Stance::Neutral
        }
    }

    /// The side that its units enter on: the right if it fights the left.
    #[inline]
    pub fn side(&self, faction: FactionId) -> Side {
        if self.are_enemies(faction, FactionId::LEFT) { Side::Right } else { Side::Left }
    }

    /// Its id, unless that is the name of `side`.
    pub(crate) fn key_unless_of(&self, faction: FactionId, side: Side) -> Option<Key> {
        (faction != FactionId::of(side)).then(|| self.key(faction))
    }

    /// The one whose turn comes next.
    #[inline(always)]
    pub(crate) fn after(&self, faction: FactionId) -> FactionId {
        Id::new(if faction.index() + 1 == self.len() { 0 } else { faction.index() + 1 })
    }
}

impl Deref for Factions {
    type Target = Catalog<Faction>;

    fn deref(&self) -> &Catalog<Faction> {
        &self.0
    }
}

impl DerefMut for Factions {
    fn deref_mut(&mut self) -> &mut Catalog<Faction> {
        &mut self.0
    }
}
