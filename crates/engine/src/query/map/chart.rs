//! A map as plain data for a screen.

use serde::Serialize;

use crate::base::{Cell, Fixed, Grid, Key};
use crate::def::{Formula, Map, PlaceId, TileId};
use crate::query::card_face::Figure;
use crate::query::world::World;

/// An encounter's own map, or the two fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MapView {
    pub grid: Grid,
    pub columns: u8,
    pub rows: u8,
    /// Those that are on it.
    pub tiles: Vec<TileView>,
    /// Row by row, each as an index of `tiles`.
    pub cells: Vec<u16>,
    pub places: Vec<PlaceView>,
}

/// One kind of ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TileView {
    pub id: Key,
    pub glyph: Option<char>,
    /// As `#rrggbb`.
    pub color: Option<String>,
    /// What it takes to enter, unless that depends on who does.
    pub cost: Option<u32>,
    pub blocks_move: bool,
    pub blocks_sight: bool,
    /// It admits only some units.
    pub is_restricted: bool,
    pub cover: Fixed,
    pub passives: Vec<Key>,
    pub stats: Vec<Figure>,
}

/// Some cells that have a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlaceView {
    pub id: Key,
    pub cells: Vec<Cell>,
    pub role: Option<PlaceRole>,
}

/// Why a place matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlaceRole {
    /// The condition for winning names it.
    Goal,
    /// The condition for losing does.
    Guard,
    /// The party starts there.
    Deploy,
}

impl MapView {
    /// The tile of a cell, unless that is off the map.
    pub fn tile(&self, cell: Cell) -> Option<&TileView> {
        let index =
            usize::from(cell.row()) * usize::from(self.columns) + usize::from(cell.column());
        self.tiles
            .get(usize::from(*self.cells.get(index).filter(|_| cell.column() < self.columns)?))
    }
}

impl World<'_> {
    pub(crate) fn map_view(&self, map: &Map) -> MapView {
        let mut tiles = map.tiles().to_vec();
        tiles.sort_unstable_by_key(|it| it.index());
        tiles.dedup();
        let index = |tile: &TileId| tiles.partition_point(|it| it.index() < tile.index()) as u16;
        let place = |(id, cells): &(PlaceId, Vec<Cell>)| PlaceView {
            id: self.rules.places.key(*id),
            cells: cells.clone(),
            role: self.role_of(map, *id),
        };
        MapView {
            grid: map.board.grid,
            columns: map.board.columns(),
            rows: map.board.rows(),
            tiles: tiles.iter().map(|&it| self.tile_view(it)).collect(),
            cells: map.tiles().iter().map(index).collect(),
            places: map.places.iter().map(place).collect(),
        }
    }

    fn role_of(&self, map: &Map, place: PlaceId) -> Option<PlaceRole> {
        let encounter = &self.rules.encounters[self.state.ground.encounter()?];
        let names =
            |it: &Option<Formula>| it.iter().flat_map(Formula::places).any(|it| it == place);
        let roles = [
            (names(&encounter.win), PlaceRole::Goal),
            (names(&encounter.lose), PlaceRole::Guard),
            (map.deploy == Some(place), PlaceRole::Deploy),
        ];
        roles.into_iter().find_map(|(has_it, role)| has_it.then_some(role))
    }

    pub(crate) fn tile_view(&self, id: TileId) -> TileView {
        let (rules, tile) = (self.rules, &self.rules.tiles[id]);
        let stats = rules.tile_stats.iter().map(|(id, stat)| Figure {
            id: rules.tile_stats.key(id),
            value: tile.stats.iter().find(|it| it.0 == id).map_or(stat.default, |it| it.1),
        });
        TileView {
            id: rules.tiles.key(id),
            glyph: tile.glyph,
            color: tile.color.clone(),
            cost: tile.fixed_cost(),
            blocks_move: tile.blocks_move,
            blocks_sight: tile.blocks_sight,
            is_restricted: tile.admits.is_some(),
            cover: tile.cover,
            passives: tile.passives.iter().map(|it| rules.modifiers.key(it.modifier)).collect(),
            stats: stats.collect(),
        }
    }
}
