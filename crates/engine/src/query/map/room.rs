//! The map in use, and where on it a unit can be put.

use crate::base::{Board, Body, Cell, Fixed, Flow, Id, Refusal, Side, require};
use crate::def::{Map, Tile, TileId, TileStat};
use crate::query::world::World;
use crate::state::{Holder, Unit, UnitRef};

impl<'a> World<'a> {
    /// Nothing, where there are no positions.
    #[inline]
    pub(crate) fn map(&self) -> Option<&'a Map> {
        self.state.ground.altered().or_else(|| self.drawn_map())
    }

    /// The same, as it was before any action changed a tile.
    #[inline]
    pub(crate) fn drawn_map(&self) -> Option<&'a Map> {
        self.rules.map_of(self.state.ground.encounter())
    }

    #[inline]
    pub(crate) fn board(&self) -> Option<Board> {
        self.drawn_map().map(|map| map.board)
    }

    /// Nothing, for a cell that is off the map.
    #[inline]
    pub(crate) fn tile_id(&self, cell: Cell) -> Option<TileId> {
        self.map()?.tile(cell)
    }

    #[inline]
    pub(crate) fn tile(&self, cell: Cell) -> Option<&'a Tile> {
        self.tile_id(cell).map(|id| &self.rules.tiles[id])
    }

    /// The cells that a unit covers.
    pub(crate) fn footprint(&self, unit: &Unit) -> Vec<Cell> {
        unit.body().into_iter().flat_map(|it| self.state.ground.grid().cells_of(it)).collect()
    }

    /// A large unit has the highest of the tiles under it.
    pub(crate) fn tile_stat(&self, holder: Holder, stat: Id<TileStat>) -> Fixed {
        let default = self.rules.tile_stats[stat].default;
        let of = |tile: &Tile| tile.stats.iter().find(|it| it.0 == stat).map_or(default, |it| it.1);
        let cells =
            self.body_of(holder).into_iter().flat_map(|it| self.state.ground.grid().cells_of(it));
        cells.filter_map(|cell| self.tile(cell)).map(of).max().unwrap_or(default)
    }

    /// Whether a cell's tile lets `unit` in or, with none, lets anyone in.
    pub(crate) fn is_open(&self, cell: Cell, unit: Option<UnitRef>) -> bool {
        self.tile(cell).is_some_and(|tile| match unit.filter(|_| tile.admits.is_some()) {
            Some(unit) => self.is_admitted(tile, &self.frame(unit)).unwrap_or(false),
            None => !tile.blocks_move && tile.admits.is_none(),
        })
    }

    /// The standing unit, other than `unit`, that is on some of `body`.
    #[inline]
    pub(crate) fn unit_in_the_way(&self, body: Body, unit: Option<UnitRef>) -> Option<UnitRef> {
        for (other, it) in self.state.units.each(self.state.units.standing()) {
            if self.overlaps(it.body(), body) && Some(other) != unit {
                return Some(other);
            }
        }
        None
    }

    #[inline(always)]
    pub(crate) fn overlaps(&self, one: Option<Body>, other: Body) -> bool {
        one.is_some_and(|one| {
            one.cell == other.cell
                || one.size | other.size > 1 && self.state.ground.grid().gap(one, other) == 0
        })
    }

    /// Whether all of `body` is on tiles that are [open](Self::is_open).
    pub(crate) fn has_footing(&self, body: Body, unit: Option<UnitRef>) -> bool {
        let is_open = |cell| self.is_open(cell, unit);
        let is_whole = |board: Board| board.holds(body) && board.grid.cells_of(body).all(is_open);
        is_open(body.cell) && (body.size == 1 || self.board().is_some_and(is_whole))
    }

    /// The tile that keeps `unit` from one step: one that it cannot enter, or whose corner it would cut.
    pub(crate) fn wall_in_the_way(&self, from: Body, to: Body, unit: UnitRef) -> Option<TileId> {
        let grid = self.state.ground.grid();
        let corners =
            grid.corners(grid.point(from.cell), grid.point(to.cell)).into_iter().flatten();
        let stands = [to.cell].into_iter().chain(corners.filter_map(|it| grid.cell(it)));
        let mut cells = stands.flat_map(|cell| grid.cells_of(Body { cell, ..to }));
        self.tile_id(cells.find(|&cell| !self.is_open(cell, Some(unit)))?)
    }

    pub(crate) fn has_room(&self, body: Body, unit: Option<UnitRef>) -> bool {
        self.unit_in_the_way(body, unit).is_none() && self.has_footing(body, unit)
    }

    /// The cell nearest to `wanted` at which there is room for it.
    pub(crate) fn nearest_room(&self, wanted: Body, unit: Option<UnitRef>) -> Option<Cell> {
        if self.has_room(wanted, unit) {
            return Some(wanted.cell);
        }
        let (board, mut best) = (self.board()?, None);
        for cell in (0..board.area()).map(|index| board.cell(index)) {
            let distance = board.grid.distance(cell, wanted.cell);
            if best.is_none_or(|(least, _)| distance < least)
                && self.has_room(Body { cell, ..wanted }, unit)
            {
                best = Some((distance, cell));
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// Whether nobody is on `body`, standing or down.
    pub(crate) fn is_vacant(&self, body: Body) -> bool {
        self.state.all_units().all(|(_, unit)| !self.overlaps(unit.body(), body))
    }

    /// Where a unit of `side` starts if nothing says where, keeping off what others have `claimed`.
    pub(crate) fn starting_cell(&self, side: Side, size: u8, claimed: &[Body]) -> Option<Cell> {
        let map = self.map()?;
        let zone = if side == Side::Left { map.deployment_zone() } else { &[] };
        zone.iter().copied().chain(map.board.ranks(side)).find(|&cell| {
            let body = Body { cell, size };
            self.is_vacant(body)
                && claimed.iter().all(|&it| !self.overlaps(Some(it), body))
                && map.board.has_on_side(side, body)
                && self.has_footing(body, None)
        })
    }

    /// The cells that members can be arranged on: the zone of deployment, or else their field.
    pub(crate) fn formation_cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let zone = self.map().map_or(&[][..], Map::deployment_zone);
        let field = self.board().filter(|it| it.field().is_some());
        zone.iter().copied().chain(field.into_iter().flat_map(|it| it.ranks(Side::Left)))
    }

    /// Whom a member would change places with by being arranged on `to`.
    pub(crate) fn displaced(&self, unit: UnitRef, to: Cell) -> Option<UnitRef> {
        let mut members = self.state.units.each(self.state.units.members());
        members.find(|&(other, it)| other != unit && it.cell == Some(to)).map(|it| it.0)
    }

    pub(crate) fn check_arrange(&self, unit: UnitRef, to: Cell) -> Flow {
        require(self.can_arrange(unit, to), Refusal::Unreachable)
    }

    pub(crate) fn can_arrange(&self, unit: UnitRef, to: Cell) -> bool {
        let (it, other) = (&self.state[unit], self.displaced(unit, to));
        let Some((map, from)) = self.map().zip(it.cell) else { return false };
        let is_in_zone =
            |cell| map.board.field().is_some() || map.deployment_zone().contains(&cell);
        let fits = |who: UnitRef, body: Body| {
            let is_clear = |(bystander, it): (UnitRef, &Unit)| {
                !self.overlaps(it.body(), body) || bystander == unit || Some(bystander) == other
            };
            map.board.has_on_side(Side::Left, body)
                && self.has_footing(body, Some(who))
                && self.state.all_units().all(is_clear)
        };
        let moved = Body { cell: to, size: it.size() };
        let swapped =
            other.map(|other| (other, Body { cell: from, size: self.state[other].size() }));
        it.is_member()
            && from != to
            && is_in_zone(from)
            && is_in_zone(to)
            && fits(unit, moved)
            && swapped
                .is_none_or(|(other, body)| fits(other, body) && !self.overlaps(Some(moved), body))
    }
}
