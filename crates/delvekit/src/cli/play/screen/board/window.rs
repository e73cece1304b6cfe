//! The part of a map that fits the screen.

use std::ops::Range;

use delvekit::engine::Cell;

pub(super) struct Window {
    pub(super) columns: Range<u8>,
    pub(super) rows: Range<u8>,
}

impl Window {
    /// With `cell` as near its middle as the edges of a map of `size` allow.
    pub(super) fn around(cell: Cell, most: [u8; 2], size: [u8; 2]) -> Self {
        let span = |axis: usize, middle: u8| {
            let length = most[axis].min(size[axis]);
            let first = middle.saturating_sub(length / 2).min(size[axis] - length);
            first..first + length
        };
        Self { columns: span(0, cell.column()), rows: span(1, cell.row()) }
    }

    /// Strips from top to bottom, which between them have every cell once.
    pub(super) fn covering([most, _]: [u8; 2], [columns, rows]: [u8; 2]) -> Vec<Self> {
        let strip = |first: u8| Self { columns: first..columns.min(first + most), rows: 0..rows };
        (0..columns).step_by(most.into()).map(strip).collect()
    }

    /// Its first and last cells, unless it is the whole map.
    pub(super) fn corners_within(&self, size: [u8; 2]) -> Option<[Cell; 2]> {
        let Self { columns, rows } = self;
        ([columns.len(), rows.len()] != size.map(usize::from)).then(|| {
            [Cell::new(columns.start, rows.start), Cell::new(columns.end - 1, rows.end - 1)]
        })
    }
}
