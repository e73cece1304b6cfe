//! Maps and their tiles, as a pack defines them.

use super::battle::Passive;
use super::formula::Formula;
use crate::base::{Board, Cell, Fixed, Id, Lattice, Outline, Stencil};

pub type TileId = Id<Tile>;

pub type PlaceId = Id<Place>;

/// The distance to a place that the map does not have.
pub(crate) const FAR: u32 = 1_000;

#[derive(Clone, Debug, Default)]
pub struct Tile {
    pub glyph: Option<char>,
    /// What it takes for `user` to enter, if not 1.
    pub cost: Option<Formula>,
    pub blocks_move: bool,
    pub blocks_sight: bool,
    /// It is closed to a `user` for whom this does not hold.
    pub admits: Option<Formula>,
    pub cover: Fixed,
    pub passives: Vec<Passive>,
    /// Where they are not the defaults.
    pub stats: Vec<(Id<TileStat>, Fixed)>,
    pub color: Option<String>,
}

impl Tile {
    /// The id of what lies wherever nothing else does. A pack declares it first.
    pub const GROUND: &str = "ground";
    pub const DEAREST: u32 = 99;

    /// A cost as it is paid.
    pub(crate) fn paid(cost: Fixed) -> u32 {
        cost.to_count().saturating_add((!cost.is_whole()).into()).clamp(1, Self::DEAREST)
    }

    /// What it costs everyone, unless that depends on who enters.
    pub(crate) fn fixed_cost(&self) -> Option<u32> {
        self.cost.as_ref().map_or(Some(1), |it| it.as_constant().map(Self::paid))
    }
}

/// A number that every tile has, such as its height.
#[derive(Clone, Debug, Default)]
pub struct TileStat {
    pub default: Fixed,
}

/// A name for some cells. Each map says which.
#[derive(Clone, Debug, Default)]
pub struct Place;

/// Two facing fields, or an encounter's own ground.
#[derive(Clone, Debug)]
pub struct Map {
    pub board: Board,
    /// None is empty.
    pub places: Vec<(PlaceId, Vec<Cell>)>,
    /// Where the party starts, and may be moved about.
    pub deploy: Option<PlaceId>,
    /// Row by row.
    tiles: Vec<TileId>,
    /// The same, by tile.
    patches: Vec<(TileId, Stencil)>,
    outline: Outline,
}

impl Map {
    /// With nothing but ground.
    pub fn plain(board: Board) -> Self {
        Self {
            board,
            places: Vec::new(),
            deploy: None,
            tiles: vec![TileId::default(); board.area()],
            patches: vec![(TileId::default(), Stencil::new(board, board.cells()))],
            outline: Outline::of(board),
        }
    }

    /// Nothing, for a cell that is off the map.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Option<TileId> {
        self.board.contains(cell).then(|| self.tiles[self.board.index(cell)])
    }

    pub fn set_tile(&mut self, cell: Cell, tile: TileId) {
        let Some(old) = self.tile(cell).filter(|&old| old != tile) else { return };
        if self.patches.iter().all(|&(known, _)| known != tile) {
            self.patches.push((tile, Stencil::new(self.board, [])));
        }
        let index = self.board.index(cell);
        self.tiles[index] = tile;
        let changed = self.patches.iter_mut().filter(|it| it.0 == old || it.0 == tile);
        changed.for_each(|(_, stencil)| stencil.flip(index));
    }

    /// Row by row.
    pub(crate) fn tiles(&self) -> &[TileId] {
        &self.tiles
    }

    /// Each tile that it has or has had, and where that lies.
    #[inline]
    pub(crate) fn patches(&self) -> &[(TileId, Stencil)] {
        &self.patches
    }

    /// Empty, if it has no such place.
    pub fn place(&self, place: PlaceId) -> &[Cell] {
        self.places.iter().find(|it| it.0 == place).map_or(&[], |it| &it.1)
    }

    pub(crate) fn deployment_zone(&self) -> &[Cell] {
        self.deploy.map_or(&[], |place| self.place(place))
    }

    /// The size of the sets that its [`lattice`](Self::lattice) takes.
    #[inline(always)]
    pub(crate) fn words(&self) -> usize {
        self.outline.words()
    }

    #[inline(always)]
    pub(crate) fn lattice<const N: usize>(&self) -> Lattice<N> {
        self.outline.lattice(self.board)
    }
}
