//! What an area covers.

use crate::base::{Body, Cell};
use crate::def::Area;
use crate::query::world::World;

impl World<'_> {
    /// Whether an area that `user` centres on `centre` reaches any of `body`.
    #[inline(always)]
    pub(crate) fn is_in_area(
        &self,
        area: Area,
        user: Option<Body>,
        centre: Body,
        body: Body,
    ) -> bool {
        match area {
            Area::Burst(radius) => {
                self.state.ground.grid().gap(centre, body) <= radius.into()
                    && self.sees(centre, body)
            }
            _ if body.size == 1 => self.has_in_shape(area, user, centre, body.cell),
            _ => self
                .state
                .ground
                .grid()
                .cells_of(body)
                .any(|it| self.has_in_shape(area, user, centre, it)),
        }
    }

    fn has_in_shape(&self, area: Area, user: Option<Body>, centre: Body, cell: Cell) -> bool {
        let grid = self.state.ground.grid();
        let (from, middle) =
            user.map_or((centre.cell, centre.cell), |it| grid.nearest_cells(it, centre));
        let is_in_shape = match area {
            Area::Burst(radius) => grid.distance(middle, cell) <= radius.into(),
            Area::Row => cell.row() == middle.row(),
            Area::Column => cell.column() == middle.column(),
            Area::Line(length) => {
                let (steps, way) = (grid.distance(middle, cell), grid.way(middle, cell));
                steps < length.into()
                    && grid.heading(from, middle).is_some_and(|it| it.times(steps) == way)
            }
            Area::Cone(length) => {
                grid.distance(from, cell) <= length.into()
                    && grid.is_in_cone(grid.way(from, middle), grid.way(from, cell))
                    && !self.overlaps(user, cell.into())
            }
        };
        let source = if matches!(area, Area::Cone(_)) { from } else { middle };
        is_in_shape && self.sees(source.into(), cell.into())
    }

    /// The cells of such an area, with those of its centre.
    pub(crate) fn cells_of_area(
        &self,
        area: Option<Area>,
        user: Option<Body>,
        centre: Body,
    ) -> impl Iterator<Item = Cell> {
        let near = self
            .board()
            .into_iter()
            .flat_map(move |it| it.around(centre, area.map_or(0, Area::extent)));
        near.filter(move |&cell| self.is_struck(area, user, centre, cell.into()))
    }

    /// Whether `body` is on the centre, or in the area if there is one.
    #[inline]
    pub(crate) fn is_struck(
        &self,
        area: Option<Area>,
        user: Option<Body>,
        centre: Body,
        body: Body,
    ) -> bool {
        self.overlaps(Some(centre), body)
            || area.is_some_and(|it| self.is_in_area(it, user, centre, body))
    }
}

impl Area {
    /// No cell that it covers is further than this from its centre.
    pub(crate) fn extent(self) -> u8 {
        match self {
            Self::Burst(cells) | Self::Line(cells) => cells,
            // A cone starts at its user, however far off that is.
            Self::Row | Self::Column | Self::Cone(_) => u8::MAX,
        }
    }
}
