//! The cells that a unit had better keep off.

use super::footing::Footing;
use crate::base::{Cell, Cells, Flow};
use crate::def::{Bearer, ModifierId};
use crate::query::world::World;
use crate::state::UnitRef;

impl World<'_> {
    fn is_hazard(&self, id: ModifierId, unit: UnitRef) -> Flow<bool> {
        let modifier = &self.rules.modifiers[id];
        let is_feared = match &modifier.hazard {
            Some(hazard) => self.holds(hazard, &self.frame(unit))?,
            None => self.rules.is_harmful[id],
        };
        Ok(is_feared && !(modifier.bearer == Bearer::Floor && self.flies(unit)?))
    }

    #[inline]
    pub(super) fn hazards<const N: usize>(
        &self,
        footing: &Footing<N>,
        unit: UnitRef,
    ) -> Flow<Cells<N>> {
        let mut hazards = Cells::NONE;
        for (cell, instance) in self.state.modifiers.on_cells() {
            if self.is_hazard(instance.modifier, unit)? {
                footing.lattice.add(&mut hazards, cell);
            }
        }
        for (tile, stencil) in
            self.map().filter(|_| self.rules.has_tile_passives).iter().flat_map(|it| it.patches())
        {
            for passive in &self.rules.tiles[*tile].passives {
                if self.is_hazard(passive.modifier, unit)? {
                    hazards |= stencil.cells();
                }
            }
        }
        Ok(footing.lattice.touching(hazards, footing.size))
    }

    /// The cells that bear any modifier.
    pub(super) fn marked<const N: usize>(&self, footing: &Footing<N>) -> Cells<N> {
        let mut marked = Cells::NONE;
        self.state
            .modifiers
            .on_cells()
            .for_each(|(cell, _)| footing.lattice.add(&mut marked, cell));
        footing.lattice.touching(marked, footing.size)
    }

    /// Whether a unit stands in a hazard.
    #[inline]
    pub(crate) fn is_in_hazard(&self, unit: UnitRef) -> Flow<bool> {
        let (modifiers, Some(body)) = (&self.state.modifiers, self.state[unit].body()) else {
            return Ok(false);
        };
        let of_cells =
            modifiers.on_cells().filter(|it| self.state.ground.grid().covers(body, it.0));
        let borne = if self.rules.has_tile_passives { modifiers.on(unit.into()) } else { &[] };
        for instance in of_cells.map(|it| it.1).chain(borne.iter().filter(|it| it.is_of_tile)) {
            if self.is_hazard(instance.modifier, unit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The move that takes a unit out of the hazard that it stands in, or toward the way out.
    pub(super) fn escape(&self, unit: UnitRef) -> Flow<Option<Cell>> {
        let Some(stride) = self.stride(unit)? else { return Ok(None) };
        let found = with_footing!(self, unit, |it| {
            let hazards = self.hazards(it, unit)?;
            it.closest(it.free - hazards, stride, hazards)
        });
        Ok(found.flatten())
    }
}
