//! The things that formulas read, actions reach and modifiers attach to.

use smallvec::SmallVec;

use crate::adventure::CardId;
use crate::stat::SheetAt;
use crate::{Cell, UnitId};

/// What sort of thing a name stands for. It is settled when a pack loads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Unit,
    Party,
    Card,
    Cell,
    Guild,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Unit, Self::Party, Self::Card, Self::Cell, Self::Guild];

    pub fn noun(self) -> &'static str {
        match self {
            Self::Unit => "unit",
            Self::Party => "party",
            Self::Card => "card",
            Self::Cell => "cell",
            Self::Guild => "guild",
        }
    }

    pub fn stat_noun(self) -> &'static str {
        match self {
            Self::Unit => "stat",
            Self::Party => "party stat",
            Self::Card => "card stat",
            Self::Cell => "property of a cell",
            Self::Guild => "guild pool",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Holder {
    /// The user of a trap, or a source that has left the game.
    #[default]
    Nobody,
    Cell(Cell),
    Party,
    Unit(UnitId),
    Card(CardId),
    Guild,
}

/// Targets, in order. An ordinary battle never spills it to the heap.
pub(crate) type Holders = SmallVec<[Holder; 32]>;

impl Holder {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Nobody | Self::Unit(_) => Kind::Unit,
            Self::Cell(_) => Kind::Cell,
            Self::Party => Kind::Party,
            Self::Card(_) => Kind::Card,
            Self::Guild => Kind::Guild,
        }
    }

    pub(crate) fn unit(self) -> Option<UnitId> {
        if let Self::Unit(unit) = self { Some(unit) } else { None }
    }

    /// A number that is different for every holder, to sort by.
    #[inline]
    pub(crate) fn rank(self) -> u32 {
        let (kind, which) = match self {
            Self::Nobody => (0, 0),
            Self::Cell(cell) => (1, u16::from_be_bytes([cell.row(), cell.column()])),
            Self::Party => (2, 0),
            Self::Unit(unit) => (3, unit.number().into()),
            Self::Card(card) => (4, card.0),
            Self::Guild => (5, 0),
        };
        kind << 16 | u32::from(which)
    }
}

impl From<UnitId> for Holder {
    fn from(unit: UnitId) -> Self {
        Self::Unit(unit)
    }
}

impl From<Option<UnitId>> for Holder {
    fn from(unit: Option<UnitId>) -> Self {
        unit.map_or(Self::Nobody, Self::Unit)
    }
}

/// A holder and the sheet that its stats are read from. That is its own sheet, except for a
/// modifier's source, whose stats are read as they were when the modifier was applied.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Subject {
    pub(crate) holder: Holder,
    pub(crate) sheet: SheetAt,
}
