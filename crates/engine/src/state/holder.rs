//! The things that formulas read, actions reach and modifiers attach to.

use smallvec::SmallVec;

use super::deck::CardId;
use super::sheets::SheetAt;
use super::unit::UnitRef;
use crate::base::Cell;
use crate::def::Kind;

// Each variant carries 16 bits, so that a holder goes in two registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u16, align(4))]
pub(crate) enum Holder {
    /// The user of a trap, or a source that has left the game.
    #[default]
    Nobody,
    Cell(Cell),
    Party,
    Unit(UnitRef),
    Card(CardId),
    Guild,
}

/// Targets, in order. An ordinary battle never spills it to the heap.
pub(crate) type Holders = SmallVec<[Holder; 32]>;

impl Holder {
    #[inline]
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Nobody | Self::Unit(_) => Kind::Unit,
            Self::Cell(_) => Kind::Cell,
            Self::Party => Kind::Party,
            Self::Card(_) => Kind::Card,
            Self::Guild => Kind::Guild,
        }
    }

    #[inline]
    pub(crate) fn unit(self) -> Option<UnitRef> {
        if let Self::Unit(unit) = self { Some(unit) } else { None }
    }

    /// A number that is different for every holder, to sort by.
    #[inline]
    pub(crate) fn rank(self) -> u32 {
        let kind = match self {
            Self::Nobody => 0,
            Self::Cell(_) => 1,
            Self::Party => 2,
            Self::Unit(_) => 3,
            Self::Card(_) => 4,
            Self::Guild => 5,
        };
        kind << 16 | u32::from(self.number())
    }

    /// The same among holders of one kind. Cells go row by row.
    #[inline]
    pub(super) fn number(self) -> u16 {
        match self {
            Self::Cell(cell) => u16::from_be_bytes([cell.row(), cell.column()]),
            Self::Unit(unit) => unit.number(),
            Self::Card(card) => card.0,
            Self::Nobody | Self::Party | Self::Guild => 0,
        }
    }
}

impl From<UnitRef> for Holder {
    #[inline]
    fn from(unit: UnitRef) -> Self {
        Self::Unit(unit)
    }
}

impl From<Option<UnitRef>> for Holder {
    #[inline]
    fn from(unit: Option<UnitRef>) -> Self {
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
