//! The outline of a map.

use super::cell::{Body, Cell};
use super::grid::Grid;
use super::unit_id::Side;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub grid: Grid,
    columns: u8,
    rows: u8,
    /// Its halves are the two sides' fields, front to front.
    has_fields: bool,
}

impl Board {
    /// A field holds this many cells.
    pub const MOST_IN_A_FIELD: usize = 64;
    /// A drawn map has this many columns and rows.
    pub const LONGEST_EDGE: usize = 64;

    /// Two fields of this size.
    pub fn of_fields(grid: Grid, columns: u8, rows: u8) -> Option<Self> {
        let fits =
            (1..=Self::MOST_IN_A_FIELD).contains(&(usize::from(columns) * usize::from(rows)));
        fits.then(|| Self { grid, columns: 2 * columns, rows, has_fields: true })
    }

    pub fn drawn(grid: Grid, columns: usize, rows: usize) -> Option<Self> {
        let fits = [columns, rows].iter().all(|it| (1..=Self::LONGEST_EDGE).contains(it));
        fits.then_some(Self { grid, columns: columns as u8, rows: rows as u8, has_fields: false })
    }

    /// The columns and rows of one field, if it has fields.
    pub fn field(self) -> Option<[u8; 2]> {
        self.has_fields.then_some([self.columns / 2, self.rows])
    }

    pub fn columns(self) -> u8 {
        self.columns
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    /// How many cells it has.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.column() < self.columns && cell.row() < self.rows
    }

    /// Whether all of `body` is on it.
    pub fn holds(self, Body { cell, size }: Body) -> bool {
        let is_on = |way| self.grid.step(cell, way).is_some_and(|it| self.contains(it));
        if size == 1 { self.contains(cell) } else { self.grid.footprint(size).all(is_on) }
    }

    /// A cell's place among them all, row by row.
    #[inline]
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.columns) + usize::from(cell.column())
    }

    #[inline]
    pub(crate) fn cell(self, index: usize) -> Cell {
        let (index, columns) = (index as u16, u16::from(self.columns));
        Cell::new((index % columns) as u8, (index / columns) as u8)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.around(Cell::new(0, 0).into(), u8::MAX)
    }

    /// A rectangle that holds every cell within `steps` of `body`, row by row.
    pub(crate) fn around(self, Body { cell, size }: Body, steps: u8) -> impl Iterator<Item = Cell> {
        let reach = steps.saturating_add(size - 1);
        let span = move |at: u8, count: u8| {
            at.saturating_sub(reach)..at.saturating_add(reach).saturating_add(1).min(count)
        };
        span(cell.row(), self.rows).flat_map(move |row| {
            span(cell.column(), self.columns).map(move |column| Cell::new(column, row))
        })
    }

    /// The side whose field a cell lies in.
    #[inline]
    pub fn owner(self, cell: Cell) -> Option<Side> {
        let side = if cell.column() < self.columns / 2 { Side::Left } else { Side::Right };
        self.has_fields.then_some(side)
    }

    /// Whether all of `body` is in the field of `side` or, where there are no fields, on the map.
    pub fn has_on_side(self, side: Side, body: Body) -> bool {
        let is_own = |cell| self.owner(cell).is_none_or(|it| it == side);
        self.holds(body)
            && is_own(body.cell)
            && (body.size == 1 || self.grid.cells_of(body).all(is_own))
    }

    /// What a pack means by `at`: on a field, so many columns behind its front. It may be off the board.
    pub fn body_at(self, side: Side, [column, row]: [u8; 2], size: u8) -> Body {
        let column = match (self.has_fields, side) {
            (false, _) => column,
            (true, Side::Left) => (self.columns / 2).wrapping_sub(column).wrapping_sub(size),
            (true, Side::Right) => (self.columns / 2).saturating_add(column),
        };
        Body { cell: Cell::new(column, row), size }
    }

    /// The `column` of formulas: how far behind a side's front a cell is, which is negative in
    /// the other field. Without fields it counts from the far left.
    pub(crate) fn depth(self, cell: Cell, side: Option<Side>) -> i32 {
        let column = i32::from(cell.column());
        let past_middle = column - i32::from(self.columns / 2);
        match self.owner(cell).map(|owner| side.unwrap_or(owner)) {
            Some(Side::Left) => -1 - past_middle,
            Some(Side::Right) => past_middle,
            None => column,
        }
    }

    /// The cells that a side fills, a column at a time and from the top down: its field from the
    /// front, or else the whole map from its own edge.
    pub(crate) fn ranks(self, side: Side) -> impl Iterator<Item = Cell> {
        let depth = if self.has_fields { self.columns / 2 } else { self.columns };
        let column = move |nth: u8| match (self.has_fields, side) {
            (true, Side::Left) | (false, Side::Right) => depth - 1 - nth,
            (true, Side::Right) => depth + nth,
            (false, Side::Left) => nth,
        };
        (0..depth).flat_map(move |nth| (0..self.rows).map(move |row| Cell::new(column(nth), row)))
    }
}
