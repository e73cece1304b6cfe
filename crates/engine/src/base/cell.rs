//! Where something is.

use serde::{Deserialize, Serialize};

/// A column from the far left, and a row from the top. In JSON: `[4, 0]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Cell(u16);

impl From<(u8, u8)> for Cell {
    fn from((column, row): (u8, u8)) -> Self {
        Self::new(column, row)
    }
}

impl From<Cell> for (u8, u8) {
    fn from(cell: Cell) -> Self {
        (cell.column(), cell.row())
    }
}

impl std::fmt::Debug for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Cell({}, {})", self.column(), self.row())
    }
}

impl Cell {
    /// The cell at `column` and `row`, both from 0.
    pub const fn new(column: u8, row: u8) -> Self {
        Self(u16::from_le_bytes([column, row]))
    }

    /// Its column, from the far left.
    pub const fn column(self) -> u8 {
        self.0.to_le_bytes()[0]
    }

    /// Its row, from the top.
    pub const fn row(self) -> u8 {
        self.0.to_le_bytes()[1]
    }

    /// The orthogonal steps between two cells.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.column().abs_diff(other.column()))
            + u32::from(self.row().abs_diff(other.row()))
    }
}

/// What something takes up on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    /// The first cell of its top row.
    pub cell: Cell,
    /// How many cells across it is.
    pub size: u8,
}

impl Body {
    pub const LARGEST: u8 = 4;
}

impl From<Cell> for Body {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self { cell, size: 1 }
    }
}
