//! Who sees whom, and from behind what.

use crate::base::{Body, Cell, Fixed, Point};
use crate::def::Map;
use crate::query::world::World;

/// The two lines between cells, which differ only where one runs just between two cells.
const BIASES: [i32; 2] = [1, -1];

impl World<'_> {
    /// Whether any cell of one sees any of the other. It is the same both ways.
    #[inline]
    pub(crate) fn sees(&self, one: Body, other: Body) -> bool {
        !self.rules.has_walls || self.sees_past_walls(one, other)
    }

    #[inline(never)]
    fn sees_past_walls(&self, one: Body, other: Body) -> bool {
        let Some(map) = self.map() else { return true };
        let sees = |(from, to)| BIASES.into_iter().any(|bias| self.is_clear(map, from, to, bias));
        if one.size | other.size == 1 {
            sees((one.cell, other.cell))
        } else {
            map.board.grid.pairs(one, other).any(sees)
        }
    }

    fn is_clear(&self, map: &Map, from: Cell, to: Cell, bias: i32) -> bool {
        let grid = map.board.grid;
        let is_wall = |point: Point| {
            let tile = grid.cell(point).and_then(|cell| map.tile(cell));
            tile.is_none_or(|it| self.rules.tiles[it].blocks_sight)
        };
        let (mut last, end) = (grid.point(from), grid.point(to));
        grid.line(from, to, bias).skip(1).all(|point| {
            let corners = grid.corners(std::mem::replace(&mut last, point), point);
            (point == end || !is_wall(point))
                && !corners.is_some_and(|it| it.into_iter().all(is_wall))
        })
    }

    /// The cover that `target` has from `user`, by the clearest line.
    pub(crate) fn cover(&self, user: Body, target: Body) -> Fixed {
        let Some(map) = self.map() else { return Fixed::ZERO };
        let (grid, unit_cover) = (map.board.grid, self.rules.battle.unit_cover);
        let gives = |cell: Cell| {
            let [from_user, from_target] = [user, target].map(|it| grid.gap(it, cell.into()));
            // Whoever stands behind a low wall shoots over it.
            let is_shot_over = from_user == 1 && from_target > 1;
            let of_tile = self.tile(cell).filter(|_| !is_shot_over).map(|it| it.cover);
            let of_unit =
                Some(unit_cover).filter(|it| it.is_true() && self.state.unit_at(cell).is_some());
            of_tile.max(of_unit).filter(|_| from_user > 0 && from_target > 0)
        };
        let lines = grid.pairs(user, target).flat_map(|(from, to)| {
            BIASES.map(|bias| {
                let between =
                    grid.line(from, to, bias).filter_map(|point| gives(grid.cell(point)?));
                let cover = between.max().unwrap_or_default();
                (self.rules.has_walls && !self.is_clear(map, from, to, bias), cover)
            })
        });
        lines.min().unwrap_or_default().1
    }
}
