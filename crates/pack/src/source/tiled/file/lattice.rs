//! Where a map's cells are: in the editor's columns and rows, in ours, and in pixels.

use super::element::Element;
use crate::source::tiled::{Layout, MapLayer, TiledMap};

const WIDEST: i32 = 64;

/// A column and a row, as the editor counts them.
pub(super) type Spot = [i32; 2];
/// In the pixels that objects are placed by. On an isometric map, these run along the cells.
pub(super) type Point = [f64; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Orientation {
    Orthogonal,
    Isometric,
    Staggered,
    Hexagonal,
}

pub(super) struct Lattice {
    pub(super) orientation: Orientation,
    /// The width and height of a tile.
    pub(super) tile: Point,
    hex_side: f64,
    /// The axis along which every other line of cells is shifted: 0 for columns, 1 for rows.
    axis: usize,
    is_even: bool,
    /// The [`slot`](Self::slot) of our first cell.
    corner: [i32; 2],
    size: [i32; 2],
}

impl Lattice {
    /// `None` for an infinite map.
    pub(super) fn finite(map: Element) -> Result<Option<Self>, String> {
        if map.whole("infinite")? != 0 {
            return Ok(None);
        }
        let [columns, rows] = [map.whole("width")?, map.whole("height")?];
        let is_staggered = map.text("orientation") == "staggered";
        check_size([columns, rows], if is_staggered { 2 * WIDEST } else { WIDEST }, "")?;
        Self::around(map, (0..rows).flat_map(|y| (0..columns).map(move |x| [x, y]))).map(Some)
    }

    /// The least that holds all of `spots`.
    pub(super) fn around(map: Element, spots: impl Iterator<Item = Spot>) -> Result<Self, String> {
        let orientation = match map.text("orientation") {
            "orthogonal" | "oblique" => Orientation::Orthogonal,
            "isometric" => Orientation::Isometric,
            "staggered" => Orientation::Staggered,
            "hexagonal" => Orientation::Hexagonal,
            other => return Err(format!("the orientation `{other:.40}` is unknown")),
        };
        let mut lattice = Self {
            orientation,
            tile: [map.real("tilewidth")?.max(1.0), map.real("tileheight")?.max(1.0)],
            hex_side: map.real("hexsidelength")?.max(0.0),
            axis: usize::from(map.text("staggeraxis") != "x"),
            is_even: map.text("staggerindex") == "even",
            corner: [0; 2],
            size: [0; 2],
        };
        let each =
            |pick: fn(i32, i32) -> i32, a: Spot, b: Spot| [0, 1].map(|it| pick(a[it], b[it]));
        let slots = spots.map(|spot| lattice.slot(spot)).map(|slot| (slot, slot));
        let bounds = slots.reduce(|a, b| (each(i32::min, a.0, b.0), each(i32::max, a.1, b.1)));
        let (first, last) =
            bounds.ok_or("the map is infinite, and has no tiles to give it a size")?;
        (lattice.corner, lattice.size) = (first, each(|last, first| last - first + 1, last, first));
        let how = if orientation == Orientation::Staggered { " once it is turned" } else { "" };
        check_size(lattice.size, WIDEST, how).map(|()| lattice)
    }

    pub(super) fn with(&self, layers: Vec<MapLayer>) -> TiledMap {
        let layout = match self.orientation {
            Orientation::Orthogonal | Orientation::Isometric => Layout::Squares,
            Orientation::Staggered => Layout::Turned,
            Orientation::Hexagonal => {
                Layout::Hexes { by_columns: self.axis == 0, is_even: self.shift(self.corner) == 1 }
            }
        };
        TiledMap { layout, columns: self.size[0] as u8, rows: self.size[1] as u8, layers }
    }

    /// 1 if the line of cells that `spot` is in lies half a cell further along.
    fn shift(&self, spot: Spot) -> i32 {
        (spot[self.axis] & 1) ^ i32::from(self.is_even)
    }

    /// Its place on our grid, which differs only for staggered diamonds.
    fn slot(&self, spot: Spot) -> [i32; 2] {
        if self.orientation != Orientation::Staggered {
            return spot;
        }
        let mut halves = spot;
        halves[1 - self.axis] = 2 * spot[1 - self.axis] + self.shift(spot);
        let [across, down] = halves;
        [(down + across).div_euclid(2), (down - across).div_euclid(2)]
    }

    /// The inverse of [`cell`](Self::cell).
    pub(super) fn spot(&self, cell: u16) -> Spot {
        let (cell, [left, top]) = (i32::from(cell), self.corner);
        let [column, row] = [left + cell % self.size[0], top + cell / self.size[0]];
        if self.orientation != Orientation::Staggered {
            return [column, row];
        }
        let mut spot = [column - row, column + row + i32::from(self.is_even)];
        spot[1 - self.axis] = spot[1 - self.axis].div_euclid(2);
        spot
    }

    pub(super) fn cell(&self, spot: Spot) -> Option<u16> {
        let slot = self.slot(spot);
        let [column, row] = [0, 1].map(|it| slot[it] - self.corner[it]);
        let is_inside = (0..self.size[0]).contains(&column) && (0..self.size[1]).contains(&row);
        is_inside.then(|| (row * self.size[0] + column) as u16)
    }

    /// The middle of each cell, row by row.
    pub(super) fn middles(&self) -> Vec<Point> {
        (0..self.size[0] * self.size[1]).map(|cell| self.middle(self.spot(cell as u16))).collect()
    }

    /// The width and height of a cell, in the pixels of a [`Point`].
    pub(super) fn extent(&self) -> Point {
        if self.orientation == Orientation::Isometric { [self.tile[1]; 2] } else { self.tile }
    }

    fn middle(&self, spot: Spot) -> Point {
        let side = match self.orientation {
            Orientation::Hexagonal => self.hex_side,
            Orientation::Staggered => 0.0,
            _ => return [0, 1].map(|it| (f64::from(spot[it]) + 0.5) * self.extent()[it]),
        };
        // The editor halves these in whole pixels.
        let (along, across) = (self.axis, 1 - self.axis);
        let (slope, half) =
            (((self.tile[along] - side) / 2.0).trunc(), (self.tile[across] / 2.0).trunc());
        let mut middle = [0.0; 2];
        middle[along] = f64::from(spot[along]) * (slope + side) + slope + side / 2.0;
        middle[across] = f64::from(2 * spot[across] + self.shift(spot) + 1) * half;
        middle
    }

    /// A distance on the screen, in the pixels of a [`Point`].
    pub(super) fn projected(&self, [right, down]: Point) -> Point {
        let across = right * self.tile[1] / self.tile[0];
        match self.orientation {
            Orientation::Isometric => [down + across, down - across],
            _ => [right, down],
        }
    }
}

fn check_size([columns, rows]: [i32; 2], widest: i32, how: &str) -> Result<(), String> {
    match [columns, rows].iter().all(|side| (1..=widest).contains(side)) {
        true => Ok(()),
        false => Err(format!(
            "the map is {columns} by {rows} cells{how}, and may be from 1 by 1 to {WIDEST} by {WIDEST}"
        )),
    }
}
