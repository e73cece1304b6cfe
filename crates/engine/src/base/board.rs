//! The two fields, joined into one board.

use serde::{Deserialize, Serialize};

use super::unit_id::Side;

/// A column, counted across both fields from the far left, and a row. In JSON: `[4, 0]`.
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

/// One orthogonal step, as columns and rows.
pub(crate) type Heading = (i8, i8);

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

    /// The way that `other` mostly lies. On a diagonal it is along the row.
    pub(crate) fn heading(self, other: Self) -> Option<Heading> {
        let (across, down) =
            (other.column().cmp(&self.column()) as i8, other.row().cmp(&self.row()) as i8);
        let is_across = self.column().abs_diff(other.column()) >= self.row().abs_diff(other.row());
        (self != other).then_some(if is_across { (across, 0) } else { (0, down) })
    }

    /// The next cell that way, which may be off the far edges.
    pub(crate) fn step(self, (across, down): Heading) -> Option<Self> {
        Some(Self::new(
            self.column().checked_add_signed(across)?,
            self.row().checked_add_signed(down)?,
        ))
    }
}

/// A set of cells, one bit each, so that a flood fill is a few shifts a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells(u128);

impl Cells {
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Of one field.
    columns: u8,
    rows: u8,
    first_column: Cells,
}

impl Board {
    /// A field holds this many cells.
    pub const MOST_CELLS: usize = 64;

    pub fn new(columns: u8, rows: u8) -> Option<Self> {
        (1..=Self::MOST_CELLS).contains(&(usize::from(columns) * usize::from(rows))).then(|| {
            let first_column = (0..rows).fold(0, |bits, row| bits | 1 << (row * 2 * columns));
            Self { columns, rows, first_column: Cells(first_column) }
        })
    }

    /// The columns and rows of one field.
    pub fn field(self) -> [u8; 2] {
        [self.columns, self.rows]
    }

    fn width(self) -> u8 {
        2 * self.columns
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.rows
    }

    pub(crate) fn owner(self, cell: Cell) -> Side {
        if cell.column() < self.columns { Side::Left } else { Side::Right }
    }

    /// The cell `depth` columns behind the front of a side's field.
    pub(crate) fn place(self, side: Side, [depth, row]: [u8; 2]) -> Cell {
        Cell::new(
            if side == Side::Left { self.columns - 1 - depth } else { self.columns + depth },
            row,
        )
    }

    /// How far behind a side's front a cell is. It is negative in the other field.
    pub(crate) fn depth(self, cell: Cell, side: Option<Side>) -> i32 {
        let past_middle = i32::from(cell.column()) - i32::from(self.columns);
        if side.unwrap_or(self.owner(cell)) == Side::Left { -1 - past_middle } else { past_middle }
    }

    /// A side's field, from the front column back and from the top down.
    pub(crate) fn ranks(self, side: Side) -> impl Iterator<Item = Cell> {
        (0..self.columns)
            .flat_map(move |depth| (0..self.rows).map(move |row| self.place(side, [depth, row])))
    }

    pub(crate) fn all(self) -> Cells {
        Cells(u128::MAX >> (128 - self.width() * self.rows))
    }

    #[inline]
    pub(crate) fn only(self, cell: Cell) -> Cells {
        Cells(1 << (cell.row() * self.width() + cell.column()))
    }

    /// `cells` and their neighbours.
    #[inline]
    pub(crate) fn grow(self, cells: Cells) -> Cells {
        let (bits, first, width) = (cells.0, self.first_column.0, u32::from(self.width()));
        let across = bits << 1 & !first | (bits & !first) >> 1;
        Cells(bits | across | bits.unbounded_shl(width) | bits.unbounded_shr(width))
            .within(self.all())
    }

    /// What can be reached from `cells` in `steps`, stepping only on `open` ones.
    pub(crate) fn flood(self, mut cells: Cells, steps: u32, open: Cells) -> Cells {
        for _ in 0..steps {
            let grown = cells.with(self.grow(cells).within(open));
            if std::mem::replace(&mut cells, grown) == grown {
                break;
            }
        }
        cells
    }

    /// Row by row.
    pub(crate) fn cells(self, mut cells: Cells) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let index = (!cells.is_empty()).then(|| cells.0.trailing_zeros() as u8)?;
            cells.0 &= cells.0 - 1;
            Some(Cell::new(index % self.width(), index / self.width()))
        })
    }

    pub(crate) fn nearest(self, cells: Cells, to: Cell) -> Option<Cell> {
        self.cells(cells).min_by_key(|cell| cell.distance(to))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cells that a picture marks with any of `marks`.
    fn marked(board: Board, picture: &[&str], marks: &str) -> Cells {
        let is_marked = |cell: &Cell| {
            marks
                .as_bytes()
                .contains(&picture[cell.row() as usize].as_bytes()[cell.column() as usize])
        };
        board
            .cells(board.all())
            .filter(is_marked)
            .fold(Cells::default(), |all, cell| all.with(board.only(cell)))
    }

    #[test]
    fn a_flood_goes_round_walls_and_never_wraps_at_an_edge() {
        let picture = [
            "..#o", //
            ".#o@", //
            "..oo",
        ];
        let board = Board::new(2, 3).unwrap();
        let reached = board.flood(marked(board, &picture, "@"), 2, marked(board, &picture, ".o"));
        assert_eq!(reached, marked(board, &picture, "o@"));
    }

    #[test]
    fn the_largest_boards_fill_every_bit() {
        for (columns, rows) in [(8, 8), (64, 1), (1, 64)] {
            let board = Board::new(columns, rows).unwrap();
            let reached = board.flood(board.only(Cell::new(0, 0)), u32::MAX, board.all());
            assert_eq!(board.cells(reached).count(), 128);
        }
        assert_eq!(Board::new(9, 8), None);
    }
}
