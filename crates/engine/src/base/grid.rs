//! The geometry of squares and hexes, in whole numbers.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use super::cell::{Body, Cell};

/// The shape of a map's cells, and which of them are neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grid {
    /// Squares with four neighbours.
    #[default]
    Square4,
    /// Squares with eight.
    Square8,
    /// Hexes whose odd rows lie half a cell to the right.
    Hex,
    /// Hexes whose even rows do.
    HexEven,
    /// Hexes whose odd columns lie half a cell lower.
    HexColumns,
    /// Hexes whose even columns do.
    HexColumnsEven,
}

/// A cell, or the way from one to another, on axes along which a step is the same everywhere:
/// how far along a line of cells, and which line. The lines are rows, but for `HexColumns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point(pub(super) i32, pub(super) i32);

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Point {
    pub(crate) fn times(self, count: u32) -> Self {
        Self(self.0 * count as i32, self.1 * count as i32)
    }

    pub(crate) fn reversed(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl Grid {
    /// Whether its cells are hexes.
    #[inline]
    pub fn is_hex(self) -> bool {
        !matches!(self, Self::Square4 | Self::Square8)
    }

    /// Whether it is columns of hexes that are shifted, and not rows.
    #[inline]
    pub fn is_by_columns(self) -> bool {
        matches!(self, Self::HexColumns | Self::HexColumnsEven)
    }

    /// Whether `cell` lies half a cell to the right or, by columns, half a cell lower.
    pub fn is_shifted(self, cell: Cell) -> bool {
        let line = self.point(cell).1;
        self.lean(line + 1) > self.lean(line)
    }

    /// How far a line's first cell is from the axis.
    fn lean(self, line: i32) -> i32 {
        match self {
            Self::Square4 | Self::Square8 => 0,
            Self::Hex | Self::HexColumns => line >> 1,
            Self::HexEven | Self::HexColumnsEven => (line + 1) >> 1,
        }
    }

    pub(crate) fn point(self, cell: Cell) -> Point {
        let (column, row) = (i32::from(cell.column()), i32::from(cell.row()));
        let (along, line) = if self.is_by_columns() { (row, column) } else { (column, row) };
        Point(along - self.lean(line), line)
    }

    /// It may be off the far edges of a map.
    pub(crate) fn cell(self, Point(along, line): Point) -> Option<Cell> {
        let (along, line) = ((along + self.lean(line)).try_into().ok()?, line.try_into().ok()?);
        Some(if self.is_by_columns() { Cell::new(line, along) } else { Cell::new(along, line) })
    }

    pub(crate) fn way(self, from: Cell, to: Cell) -> Point {
        self.point(to) - self.point(from)
    }

    /// The fewest steps between two cells on open ground.
    #[inline(always)]
    pub fn distance(self, from: Cell, to: Cell) -> u32 {
        if self == Self::Square4 { from.distance(to) } else { self.steps(self.way(from, to)) }
    }

    fn steps(self, Point(along, across): Point) -> u32 {
        let straight = along.unsigned_abs().max(across.unsigned_abs());
        if self.is_hex() { straight.max((along + across).unsigned_abs()) } else { straight }
    }

    /// Twice the dot product of two ways, as they are drawn.
    pub(crate) fn dot(self, one: Point, other: Point) -> i64 {
        let skew = if self.is_hex() { one.0 * other.1 + one.1 * other.0 } else { 0 };
        (2 * (one.0 * other.0 + one.1 * other.1) + skew).into()
    }

    /// The steps to a cell's neighbours, those along a line first.
    pub(crate) fn headings(self) -> &'static [Point] {
        const ALL: [Point; 8] = [
            Point(1, 0),
            Point(-1, 0),
            Point(0, 1),
            Point(0, -1),
            Point(1, -1),
            Point(-1, 1),
            Point(1, 1),
            Point(-1, -1),
        ];
        match self {
            Self::Square4 => &ALL[..4],
            Self::Square8 => &ALL,
            _ => &ALL[..6],
        }
    }

    /// The step that is most like the way from one cell to another.
    pub(crate) fn heading(self, from: Cell, to: Cell) -> Option<Point> {
        let way = self.way(from, to);
        let likeness = |&&step: &&Point| {
            let along = self.dot(way, step).max(0);
            4 * along * along / self.dot(step, step)
        };
        self.headings().iter().rev().max_by_key(likeness).copied().filter(|_| from != to)
    }

    pub(crate) fn step(self, from: Cell, heading: Point) -> Option<Cell> {
        self.cell(self.point(from) + heading)
    }

    /// Whether `way` is within an eighth of a turn of `aim` on squares, or a twelfth on hexes.
    pub(crate) fn is_in_cone(self, aim: Point, way: Point) -> bool {
        let (along, quarters) = (self.dot(aim, way), if self.is_hex() { 3 } else { 2 });
        along > 0 && 4 * along * along >= quarters * self.dot(aim, aim) * self.dot(way, way)
    }

    /// The ways from a body's own cell to each that it covers: a square, or 3, 7 or 12 hexes.
    pub(crate) fn footprint(self, size: u8) -> impl Iterator<Item = Point> + Clone {
        let size = i32::from(size);
        let first = if self.is_hex() { -((size - 1) / 2) } else { 0 };
        let all =
            (0..size).flat_map(move |line| (first..first + size).map(move |it| Point(it, line)));
        all.filter(move |it| !self.is_hex() || (0..size).contains(&(it.0 + it.1)))
    }

    /// Those that it covers, but for any off the near edges.
    pub fn cells_of(self, Body { cell, size }: Body) -> impl Iterator<Item = Cell> + Clone {
        self.footprint(size).filter_map(move |way| self.step(cell, way))
    }

    #[inline(always)]
    pub(crate) fn covers(self, body: Body, cell: Cell) -> bool {
        body.cell == cell || body.size > 1 && self.gap(body, cell.into()) == 0
    }

    /// The distance between the nearest cells of two bodies.
    #[inline(always)]
    pub fn gap(self, one: Body, other: Body) -> u32 {
        if self == Self::Square4 && one.size | other.size == 1 {
            one.cell.distance(other.cell)
        } else {
            self.any_gap(one, other)
        }
    }

    #[inline(never)]
    fn any_gap(self, one: Body, other: Body) -> u32 {
        let (from, to) = self.nearest_cells(one, other);
        self.distance(from, to)
    }

    /// The cell of each at which they come closest.
    #[inline(always)]
    pub(crate) fn nearest_cells(self, one: Body, other: Body) -> (Cell, Cell) {
        if one.size | other.size == 1 { (one.cell, other.cell) } else { self.closest(one, other) }
    }

    #[inline(never)]
    fn closest(self, one: Body, other: Body) -> (Cell, Cell) {
        let length = |&(from, to): &(Cell, Cell)| {
            (self.distance(from, to), self.dot(self.way(from, to), self.way(from, to)))
        };
        self.pairs(one, other).min_by_key(length).unwrap_or((one.cell, other.cell))
    }

    /// Each cell of one body with each of the other.
    pub(crate) fn pairs(self, one: Body, other: Body) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells_of(one).flat_map(move |from| self.cells_of(other).map(move |to| (from, to)))
    }

    /// The straight line between two cells, both included. Where it runs just between two cells,
    /// a `bias` of 1 takes one and -1 the other. A point depends only on where it is, so the line
    /// is the same from either end.
    pub(crate) fn line(self, from: Cell, to: Cell, bias: i32) -> impl Iterator<Item = Point> {
        let (start, way) = (self.point(from), self.way(from, to));
        let length = self.steps(way) as i32;
        // In parts of a cell so fine that the bias can only break ties.
        let (half, strides) = (4 * length.max(1), [way.0, way.1, -way.0 - way.1].map(|it| 8 * it));
        let (mut axes, mut errors) = ([0; 3], [bias, 2 * bias, -3 * bias]);
        (0..=length).map(move |_| {
            let [along, across, third] = axes;
            // The three axes of a hex add up to 0, so the least certain follows from the others.
            let point = match errors.map(i32::abs) {
                [a, b, c] if self.is_hex() && a > b && a > c => Point(-across - third, across),
                [_, b, c] if self.is_hex() && b > c => Point(along, -along - third),
                _ => Point(along, across),
            };
            for axis in 0..if self.is_hex() { 3 } else { 2 } {
                errors[axis] += strides[axis];
                let carry = i32::from(errors[axis] >= half) - i32::from(errors[axis] < -half);
                axes[axis] += carry;
                errors[axis] -= 2 * half * carry;
            }
            start + point
        })
    }

    /// The two squares that a diagonal step goes between.
    pub(crate) fn corners(self, from: Point, to: Point) -> Option<[Point; 2]> {
        let is_diagonal = !self.is_hex() && from.0 != to.0 && from.1 != to.1;
        is_diagonal.then_some([Point(from.0, to.1), Point(to.0, from.1)])
    }
}
