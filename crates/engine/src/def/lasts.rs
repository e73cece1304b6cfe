//! How long modifiers last, and why they end.

use serde::{Deserialize, Serialize};

use crate::base::Fixed;

/// What is left of a modifier's duration. Later variants count as longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lasts {
    /// Turns of its bearer's, in battle.
    Turns(u32),
    BattleEnd,
    AdventureTurns(u32),
    Shuffle,
    AdventureEnd,
    /// It outlasts death and adventures.
    Never,
}

impl Lasts {
    /// The turns left, on either clock that counts them.
    pub fn turns(self) -> Option<u32> {
        match self {
            Self::Turns(turns) | Self::AdventureTurns(turns) => Some(turns),
            _ => None,
        }
    }

    pub(crate) fn map_turns(self, change: impl FnOnce(u32) -> u32) -> Self {
        match self {
            Self::Turns(turns) => Self::Turns(change(turns)),
            Self::AdventureTurns(turns) => Self::AdventureTurns(change(turns)),
            _ => self,
        }
    }

    /// The sum on one clock, or the longer across two.
    pub(crate) fn plus(self, other: Self) -> Self {
        match other.turns() {
            Some(more) if self.map_turns(|_| more) == other => {
                self.map_turns(|it| it.saturating_add(more))
            }
            _ => self.max(other),
        }
    }
}

/// Why a modifier ended. Only the first four run its `on_remove`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// Its duration or amount ran out.
    Expiry,
    Dispel,
    LastUse,
    /// Its bearer fell.
    Death,
    /// Another overwrote it, outdid it or cancelled it out.
    Replaced,
    /// The battle or adventure ended.
    Cleared,
}

impl Ending {
    /// As `on_remove` formulas name them.
    pub(crate) const HOOKED: [(&str, Self); 4] = [
        ("expiry", Self::Expiry),
        ("dispel", Self::Dispel),
        ("last_use", Self::LastUse),
        ("death", Self::Death),
    ];

    /// What `ending` is in a formula.
    pub(crate) fn number(self) -> Fixed {
        Fixed::new(self as i32)
    }
}
