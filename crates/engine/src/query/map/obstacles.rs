//! What is in one unit's way: tiles, other units and their zones of control.

use super::footing::{Footing, Rings, add_to_ring};
use crate::base::{Body, Cells, Flow, Lattice};
use crate::def::{Formula, Map, Tile, Who};
use crate::query::frame::Frame;
use crate::query::world::World;
use crate::state::{Squad, UnitRef};

impl World<'_> {
    pub(crate) fn flies(&self, unit: UnitRef) -> Flow<bool> {
        self.meets(&self.rules.battle.flying, &self.frame(unit))
    }

    /// Whether the user of `frame` can enter a tile.
    #[inline]
    pub(super) fn is_admitted(&self, tile: &Tile, frame: &Frame) -> Flow<bool> {
        Ok(!tile.blocks_move && self.allows(&tile.admits, frame)?)
    }

    pub(super) fn footing<const N: usize>(
        &self,
        map: &Map,
        unit: UnitRef,
        Body { cell: from, size }: Body,
    ) -> Flow<Footing<N>> {
        let (lattice, frame) = (map.lattice::<N>(), self.frame(unit));
        let (mut ground, mut entry_costs) = (Cells::NONE, Rings::new());
        for (tile, stencil) in map.patches() {
            let tile = &self.rules.tiles[*tile];
            if self.is_admitted(tile, &frame)? {
                let entry_cost = tile
                    .cost
                    .as_ref()
                    .map_or(Ok(1), |it| self.value(it, &frame).map(Tile::paid))?;
                add_to_ring(&mut entry_costs, entry_cost, stencil.cells());
                ground |= stencil.cells();
            }
        }
        if size > 1 {
            ground = lattice.fitting(ground, size);
            let mut unpriced = ground;
            for (_, tiles) in &mut entry_costs {
                *tiles = lattice.touching(*tiles, size) & unpriced;
                unpriced = unpriced - *tiles;
            }
        }
        let (here, movement) = (lattice.only(from), self.rules.battle.movement.as_ref());
        let others = self.state.units.standing() & !Squad::only(self.id(unit));
        let clear_of = |squad| ground - lattice.touching(self.cells_of(&lattice, squad), size);
        let free = clear_of(others);
        let open = if self.meets(&self.rules.battle.flying, &frame)? {
            ground
        } else if movement.is_some_and(|it| it.passes_allies) {
            let friends = self.friends_of(self.state[unit].faction()) & self.state.units.fighters();
            clear_of(others & !friends)
        } else {
            free
        };
        let halts = match movement.and_then(|it| it.control.as_ref()) {
            Some(control) => {
                lattice.touching(self.controlled(&lattice, control, unit)?, size) - here
            }
            None => Cells::NONE,
        };
        Ok(Footing {
            lattice,
            from,
            size,
            ground,
            entry_costs,
            open: open | here,
            free: free - here,
            halts,
        })
    }

    #[inline(always)]
    fn cells_of<const N: usize>(&self, lattice: &Lattice<N>, squad: Squad) -> Cells<N> {
        let mut cells = Cells::NONE;
        let bodies = self.state.units.each(squad).filter_map(|(_, it)| it.body());
        bodies.for_each(|body| lattice.add_body(&mut cells, body));
        cells
    }

    /// The cells in which the enemies of `mover` stop it.
    #[inline(never)]
    fn controlled<const N: usize>(
        &self,
        lattice: &Lattice<N>,
        control: &Formula,
        mover: UnitRef,
    ) -> Flow<Cells<N>> {
        let (units, mut zones) = (&self.state.units, Rings::new());
        for (enemy, it) in units.each(self.enemies_of(units[mover].faction()) & units.fighters()) {
            let frame = self.frame(enemy).with(Who::Target, self.state.subject(mover.into()));
            let cells = it.body().map_or(Cells::NONE, |body| lattice.only(body));
            add_to_ring(&mut zones, self.value(control, &frame)?.to_count(), cells);
        }
        let zones = zones.into_iter().filter(|&(reach, _)| reach > 0);
        Ok(zones.fold(Cells::NONE, |all, (reach, cells)| all | lattice.widen(cells, reach)))
    }
}
