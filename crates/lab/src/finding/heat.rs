//! Where on a map things happen.

use delvekit_engine::def::Map;
use delvekit_engine::{Cell, Grid, Key, Rules, Side};
use serde::{Deserialize, Serialize};

use super::Estimate;

/// Where units stood and fell, in the battles on one map.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MapHeat {
    #[serde(flatten)]
    pub ground: Ground,
    /// Those that were on it, the party first.
    pub factions: Vec<FactionHeat>,
}

/// A map as its battles begin.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ground {
    /// Absent for the two fields, on which all battles are taken together.
    pub encounter: Option<Key>,
    pub grid: Grid,
    pub columns: u8,
    pub rows: u8,
    pub tiles: Vec<GroundTile>,
    /// Row by row, each as an index of `tiles`.
    pub cells: Vec<u16>,
}

/// Enough of a tile to draw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GroundTile {
    pub id: Key,
    pub color: Option<String>,
    pub blocks_move: bool,
}

/// The cells of one faction, largest value first. A large unit counts on each that it covers, and
/// objects are left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FactionHeat {
    pub faction: Key,
    /// The right, if it fights the party.
    pub side: Side,
    /// The share of turns that began with one of its units standing there.
    pub stands: Vec<Heat>,
    /// How many of its units fell there in a run.
    pub falls: Vec<Heat>,
}

/// A figure for one cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Heat {
    pub cell: Cell,
    #[serde(flatten)]
    pub estimate: Estimate,
}

impl Ground {
    pub(crate) fn of(encounter: Option<Key>, map: &Map, rules: &Rules) -> Self {
        let (board, mut ids) = (map.board, Vec::new());
        let index = |id| {
            ids.iter().position(|&it| it == id).unwrap_or_else(|| {
                ids.push(id);
                ids.len() - 1
            }) as u16
        };
        let cells = board.cells().filter_map(|cell| map.tile(cell)).map(index).collect();
        let tiles = ids.into_iter().map(|id| GroundTile {
            id: rules.tiles.key(id),
            color: rules.tiles[id].color.clone(),
            blocks_move: rules.tiles[id].blocks_move,
        });
        let (grid, columns, rows) = (board.grid, board.columns(), board.rows());
        Self { encounter, grid, columns, rows, tiles: tiles.collect(), cells }
    }

    pub(crate) fn tile(&self, cell: Cell) -> Option<&GroundTile> {
        let index =
            usize::from(cell.row()) * usize::from(self.columns) + usize::from(cell.column());
        self.tiles.get(usize::from(*self.cells.get(index)?))
    }
}
