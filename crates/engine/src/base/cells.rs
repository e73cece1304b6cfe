//! Sets of cells, one bit each, so that a step from all of them at once is a few shifts.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::board::Board;
use super::cell::{Body, Cell};
use super::grid::{Grid, Point};

/// The sizes, in words, that sets come in. A small map must not pay for the largest.
pub(crate) const SMALL: usize = 2;
pub(crate) const MEDIUM: usize = 8;
pub(crate) const LARGE: usize = 64;

/// A set as a map keeps it, in as many words as the map needs.
#[derive(Clone, Debug)]
pub(crate) struct Stencil(Box<[u64]>);

impl Stencil {
    pub(crate) fn new(board: Board, cells: impl IntoIterator<Item = Cell>) -> Self {
        let words = [SMALL, MEDIUM].into_iter().find(|words| board.area() <= 64 * words);
        let mut stencil = Self(vec![0; words.unwrap_or(LARGE)].into());
        cells.into_iter().for_each(|cell| stencil.flip(board.index(cell)));
        stencil
    }

    pub(crate) fn flip(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> usize {
        self.0.len()
    }

    /// `N` is its number of [words](Self::words).
    #[inline(always)]
    pub(crate) fn cells<const N: usize>(&self) -> Cells<N> {
        Cells(self.0.first_chunk().copied().unwrap_or([0; N]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cells<const N: usize>([u64; N]);

impl<const N: usize> Cells<N> {
    pub(crate) const NONE: Self = Self([0; N]);

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Each cell moved so many places on, from 1 to 64.
    #[inline(always)]
    fn later(self, places: u32) -> Self {
        let carry = |word: usize| if word == 0 { 0 } else { self.0[word - 1] >> (64 - places) };
        Self(from_fn(|word| self.0[word] << 1 << (places - 1) | carry(word)))
    }

    #[inline(always)]
    fn earlier(self, places: u32) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - places));
        Self(from_fn(|word| self.0[word] >> 1 >> (places - 1) | carry(word)))
    }
}

impl<const N: usize> BitOr for Cells<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> BitOrAssign for Cells<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> BitAnd for Cells<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> Sub for Cells<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// The sets that a [`Lattice`] is made of.
#[derive(Clone, Debug)]
pub(crate) struct Outline([Stencil; 3]);

impl Outline {
    pub(crate) fn of(board: Board) -> Self {
        let tests: [&dyn Fn(&Cell) -> bool; 3] =
            [&|_| true, &|it| it.column() == 0, &|&it| board.grid.is_shifted(it)];
        Self(tests.map(|test| Stencil::new(board, board.cells().filter(test))))
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> usize {
        self.0[0].words()
    }

    #[inline(always)]
    pub(crate) fn lattice<const N: usize>(&self, board: Board) -> Lattice<N> {
        let [all, first_column, shifted] = &self.0;
        Lattice {
            board,
            all: all.cells(),
            first_column: first_column.cells(),
            shifted: shifted.cells(),
        }
    }
}

/// A board, for working on sets of its cells.
#[derive(Clone, Copy)]
pub(crate) struct Lattice<const N: usize> {
    pub(crate) board: Board,
    pub(crate) all: Cells<N>,
    first_column: Cells<N>,
    shifted: Cells<N>,
}

impl<const N: usize> Lattice<N> {
    #[inline(always)]
    pub(crate) fn add(&self, cells: &mut Cells<N>, cell: Cell) {
        let index = self.board.index(cell);
        cells.0[index / 64 % N] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub(crate) fn add_body(&self, cells: &mut Cells<N>, body: Body) {
        match body.size {
            1 => self.add(cells, body.cell),
            _ => self.board.grid.cells_of(body).for_each(|cell| self.add(cells, cell)),
        }
    }

    #[inline(always)]
    pub(crate) fn only(&self, body: impl Into<Body>) -> Cells<N> {
        let mut cells = Cells::NONE;
        self.add_body(&mut cells, body.into());
        cells
    }

    #[inline(always)]
    pub(crate) fn has(&self, cells: &Cells<N>, cell: Cell) -> bool {
        let index = self.board.index(cell);
        cells.0[index / 64 % N] >> (index % 64) & 1 == 1
    }

    /// Row by row.
    #[inline]
    pub(crate) fn each(&self, mut cells: Cells<N>) -> impl Iterator<Item = Cell> + use<N> {
        let (board, mut word) = (self.board, 0);
        std::iter::from_fn(move || {
            while *cells.0.get(word)? == 0 {
                word += 1;
            }
            let bit = cells.0[word].trailing_zeros() as usize;
            cells.0[word] &= cells.0[word] - 1;
            Some(board.cell(64 * word + bit))
        })
    }

    pub(crate) fn nearest(&self, cells: Cells<N>, to: Cell) -> Option<Cell> {
        self.each(cells).min_by_key(|&cell| self.board.grid.distance(cell, to))
    }

    /// Every cell moved one column or, if `is_vertical`, one row, toward the far edge or the near.
    #[inline(always)]
    fn slide(&self, cells: Cells<N>, is_vertical: bool, is_onward: bool) -> Cells<N> {
        match (is_vertical, is_onward, u32::from(self.board.columns())) {
            (false, true, _) => (cells.later(1) - self.first_column) & self.all,
            (false, false, _) => (cells - self.first_column).earlier(1),
            (true, true, width @ 1..=64) => cells.later(width) & self.all,
            (true, false, width @ 1..=64) => cells.earlier(width),
            // Only a single row is wider.
            (true, ..) => Cells::NONE,
        }
    }

    #[inline(always)]
    fn slide_both_ways(&self, cells: Cells<N>, is_vertical: bool) -> Cells<N> {
        self.slide(cells, is_vertical, true) | self.slide(cells, is_vertical, false)
    }

    /// `cells` and their neighbours. A diagonal step needs `ground` on both sides of it.
    #[inline(always)]
    pub(crate) fn grow(&self, cells: Cells<N>, ground: &Cells<N>) -> Cells<N> {
        match self.board.grid {
            Grid::Square4 => {
                cells | self.slide_both_ways(cells, false) | self.slide_both_ways(cells, true)
            }
            Grid::Square8 => self.grow_with_diagonals(cells, ground),
            _ => self.grow_on_hexes(cells),
        }
    }

    #[inline(never)]
    fn grow_with_diagonals(&self, cells: Cells<N>, ground: &Cells<N>) -> Cells<N> {
        let mut grown = cells;
        let [across, down] = [false, true].map(|is_vertical| {
            [false, true].map(|is_onward| self.slide(cells, is_vertical, is_onward))
        });
        for (is_right, is_down) in [(false, false), (false, true), (true, false), (true, true)] {
            let (across, down) = (across[usize::from(is_right)], down[usize::from(is_down)]);
            let corner = self.slide(across & *ground, true, is_down)
                & self.slide(down & *ground, false, is_right);
            grown |= across | down | corner;
        }
        grown
    }

    #[inline(never)]
    fn grow_on_hexes(&self, cells: Cells<N>) -> Cells<N> {
        let along = self.board.grid.is_by_columns();
        let leaning = cells
            | self.slide(cells & self.shifted, along, true)
            | self.slide(cells - self.shifted, along, false);
        cells | self.slide_both_ways(cells, along) | self.slide_both_ways(leaning, !along)
    }

    /// All within `steps` of `cells`, whatever lies between.
    #[inline]
    pub(crate) fn widen(&self, mut cells: Cells<N>, steps: u32) -> Cells<N> {
        for _ in 0..steps {
            let grown = self.grow(cells, &self.all);
            if std::mem::replace(&mut cells, grown) == grown {
                break;
            }
        }
        cells
    }

    /// Where a body of `size` would cover some of `cells`.
    #[inline(always)]
    pub(crate) fn touching(&self, cells: Cells<N>, size: u8) -> Cells<N> {
        if size == 1 { cells } else { self.pulled(cells, size, BitOr::bitor) }
    }

    /// Where it would cover nothing else.
    #[inline(always)]
    pub(crate) fn fitting(&self, cells: Cells<N>, size: u8) -> Cells<N> {
        if size == 1 { cells } else { self.pulled(cells, size, BitAnd::bitand) }
    }

    /// For each cell of a footprint, where that cell would be one of `cells`.
    #[inline(never)]
    fn pulled(
        &self,
        cells: Cells<N>,
        size: u8,
        join: fn(Cells<N>, Cells<N>) -> Cells<N>,
    ) -> Cells<N> {
        let (grid, along) = (self.board.grid, self.board.grid.is_by_columns());
        let back_a_line = |cells: Cells<N>| {
            let upright = if grid.is_hex() { cells & self.shifted } else { cells };
            self.slide(upright | self.slide(cells - upright, along, false), !along, false)
        };
        let pull = |Point(places, lines)| {
            let slid = (0..places.abs()).fold(cells, |it, _| self.slide(it, along, places < 0));
            (0..lines).fold(slid, |it, _| back_a_line(it))
        };
        grid.footprint(size).map(pull).fold(cells, join)
    }
}
