//! Stats and pools, as a pack defines them.

use std::ops::{Index, IndexMut};

use super::formula::Formula;
use super::kind::Kind;
use crate::base::{Catalog, Fixed, Id, MathError, Meta};

pub type StatId = Id<Stat>;

pub type PoolId = Id<Pool>;

/// A number derived from a base and the modifiers in force.
#[derive(Clone, Debug, Default)]
pub struct Stat {
    pub default: Formula,
    pub min: Option<Formula>,
    pub max: Option<Formula>,
    pub rounding: Rounding,
    pub roll: Rolling,
}

/// When a base that has dice is rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rolling {
    #[default]
    Entry,
    Battle,
    Round,
}

/// How a stat loses its fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Rounding {
    #[default]
    TowardZero,
    Down,
    Up,
    /// To this many decimals, halves away from zero.
    Nearest(u8),
}

/// A number that is spent and refilled.
#[derive(Clone, Debug, Default)]
pub struct Pool {
    /// It is 0 or less.
    pub min: Fixed,
    /// It is in no view or event.
    pub is_hidden: bool,
    pub max: Option<Formula>,
    /// Full if absent, or empty where there is no maximum.
    pub start: Option<Formula>,
    pub per_turn: Option<Formula>,
    /// It starts afresh in each battle, and costs in it are waived outside battle.
    pub battle_only: bool,
    /// It gains what applying a modifier adds to its maximum.
    pub follows_max: bool,
}

/// A pool of the user's, the party's or the guild's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PoolRef {
    pub of: Kind,
    pub pool: PoolId,
}

/// Base values that replace the defaults, for one creature or card.
pub type Bases = Vec<(StatId, Formula)>;

/// The stats and pools of one kind of holder.
#[derive(Clone, Debug, Default)]
pub struct SheetDef {
    pub stats: Catalog<Stat>,
    pub pools: Catalog<Pool>,
}

/// One quantity on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Stat(StatId),
    Base(StatId),
    Pool(PoolId),
    PoolMax(PoolId),
}

impl SheetDef {
    pub(crate) fn width(&self) -> usize {
        2 * (self.stats.len() + self.pools.len())
    }

    /// Where `quantity` lies on a sheet.
    #[inline]
    pub(crate) fn slot(&self, quantity: Quantity) -> usize {
        let stats = self.stats.len();
        match quantity {
            Quantity::Stat(stat) => stat.index(),
            Quantity::Base(stat) => stats + stat.index(),
            Quantity::Pool(pool) => 2 * (stats + pool.index()),
            Quantity::PoolMax(pool) => 2 * (stats + pool.index()) + 1,
        }
    }

    pub(crate) fn quantity(&self, slot: usize) -> Quantity {
        let stats = self.stats.len();
        match slot.checked_sub(2 * stats) {
            None if slot < stats => Quantity::Stat(Id::new(slot)),
            None => Quantity::Base(Id::new(slot - stats)),
            Some(rest) if rest % 2 == 0 => Quantity::Pool(Id::new(rest / 2)),
            Some(rest) => Quantity::PoolMax(Id::new(rest / 2)),
        }
    }

    pub fn meta(&self, quantity: Quantity) -> &Meta {
        match quantity {
            Quantity::Stat(stat) | Quantity::Base(stat) => self.stats.meta(stat),
            Quantity::Pool(pool) | Quantity::PoolMax(pool) => self.pools.meta(pool),
        }
    }
}

/// The maximum of a pool that has none.
pub(crate) const BOTTOMLESS: Fixed = Fixed::from_millionths(9_000_000_000_000_000_000);

/// A sheet for each kind of holder. A cell's is empty.
#[derive(Clone, Debug, Default)]
pub struct SheetDefs([SheetDef; Kind::ALL.len()]);

impl Index<Kind> for SheetDefs {
    type Output = SheetDef;

    fn index(&self, kind: Kind) -> &SheetDef {
        &self.0[kind as usize]
    }
}

impl IndexMut<Kind> for SheetDefs {
    fn index_mut(&mut self, kind: Kind) -> &mut SheetDef {
        &mut self.0[kind as usize]
    }
}

impl Rounding {
    #[inline]
    pub(crate) fn apply(self, exact: Fixed) -> Result<Fixed, MathError> {
        match self {
            Self::TowardZero => Ok(exact.trunc()),
            Self::Down => exact.floor(),
            Self::Up => exact.ceil(),
            Self::Nearest(decimals) => exact.round(decimals),
        }
    }
}
