//! Why things happen.

use serde::Serialize;

use crate::base::{Key, UnitId};

/// What made something happen, so that a modifier's damage is not drawn as a sword stroke.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// The course of the game itself.
    Rules,
    /// A unit's own act, or an option that the party took.
    Skill { unit: Option<UnitId>, skill: Key },
    /// A hook or trigger, on behalf of `unit`.
    Modifier { unit: Option<UnitId>, modifier: Key },
    /// A card.
    Happening { happening: Key },
}

/// Which rule moved a pool. The [`Cause`] says on whose behalf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PoolReason {
    /// A `change` or a `set` action.
    Change,
    /// It paid for a skill, an option or a move.
    Cost,
    /// An item was sold.
    Sale,
    /// Its own `per_turn`.
    PerTurn,
    /// The vital pool took what was left of a blow.
    Damage,
    /// It took part of a blow in place of the vital pool.
    Absorption,
    Heal,
    Revival,
    /// A trigger stopped a death, or turned it on another unit.
    Reprieve,
    /// Its maximum moved.
    Maximum,
}
