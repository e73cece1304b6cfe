//! Making for the places that a battle is won or lost at.

use std::sync::OnceLock;

use super::footing::{Footing, Rings, Way, add_to_ring};
use crate::base::{Cell, Cells, Flow, LARGE, MEDIUM, SMALL};
use crate::def::{Definitions, Encounter, FAR, Map, Objective, PlaceId};
use crate::query::code::{Code, Compiler};
use crate::query::world::World;
use crate::state::{Holder, UnitRef};

/// What a wall counts as in a rough distance, since an action may yet open it.
const WALL_COST: u32 = 20;

/// Those of one encounter.
pub(crate) struct Objectives(Box<[Goal]>);

pub(crate) struct Goal {
    objective: Objective,
    concerns: Code,
    /// It is named in `lose`, so it is the party's enemies that make for it.
    is_for_foes: bool,
    /// By cell, what it roughly costs anyone to get there over the map as it is drawn.
    costs: OnceLock<Box<[u32]>>,
}

impl Objectives {
    pub(crate) fn new(encounter: &Encounter, compiler: Compiler) -> Self {
        let conditions = [(&encounter.win, false), (&encounter.lose, true)];
        let goals = conditions.into_iter().flat_map(|(condition, is_for_foes)| {
            let objectives = condition.iter().flat_map(|it| it.objectives());
            let is_there =
                |it: &Objective| encounter.map.iter().any(|map| !map.place(it.place).is_empty());
            objectives.filter(is_there).map(move |objective| Goal {
                concerns: compiler.compile(&objective.concerns),
                objective,
                is_for_foes,
                costs: OnceLock::new(),
            })
        });
        Self(goals.collect())
    }
}

impl<'a> World<'a> {
    /// The place that a unit has to get to.
    #[inline]
    pub(crate) fn objective_of(&self, unit: UnitRef) -> Flow<Option<&'a Goal>> {
        let Some(encounter) = self.state.ground.encounter() else { return Ok(None) };
        for goal @ Goal { objective, concerns, .. } in &self.rules.objectives[encounter].0 {
            if goal.is_for_foes == self.state[unit].is_foe()
                && self.gather(objective.among, Holder::Nobody).contains(unit.into(), self.state)
                && self.holds(
                    concerns,
                    &self
                        .frame(Holder::Nobody)
                        .with(objective.who, self.state.subject(unit.into())),
                )?
            {
                return Ok(Some(goal));
            }
        }
        Ok(None)
    }

    /// The distance to the nearest cell of a place.
    pub(crate) fn remoteness(&self, holder: Holder, place: PlaceId) -> u32 {
        let Some((map, body)) = self.map().zip(self.body_of(holder)) else { return FAR };
        map.place(place)
            .iter()
            .map(|&cell| map.board.grid.gap(body, cell.into()))
            .min()
            .unwrap_or(FAR)
    }

    /// The move that takes a unit onto its objective now.
    #[inline]
    pub(crate) fn dash(&self, unit: UnitRef) -> Flow<Option<Cell>> {
        Ok(self.march(unit)?.filter(|&(_, arrives)| arrives).map(|(to, _)| to))
    }

    /// The move of a unit with nothing else to do: toward its objective, or out of a hazard.
    #[inline]
    pub(crate) fn idle_move(&self, unit: UnitRef) -> Flow<Option<Cell>> {
        match self.objective_of(unit)? {
            Some(_) => Ok(self.march(unit)?.map(|(to, _)| to)),
            None if self.is_in_hazard(unit)? => self.escape(unit),
            None => Ok(None),
        }
    }

    /// The move toward a unit's objective, and whether it gets there.
    #[inline]
    fn march(&self, unit: UnitRef) -> Flow<Option<(Cell, bool)>> {
        match self.objective_of(unit)? {
            Some(goal) => self.march_to(unit, goal.objective.place),
            None => Ok(None),
        }
    }

    #[inline(never)]
    fn march_to(&self, unit: UnitRef, place: PlaceId) -> Flow<Option<(Cell, bool)>> {
        let stride = self.stride(unit)?.filter(|_| self.remoteness(unit.into(), place) > 0);
        let Some((stride, map)) = stride.zip(self.map()) else { return Ok(None) };
        let found = with_footing!(self, unit, |it| {
            let mut cells = Cells::NONE;
            map.place(place).iter().for_each(|&cell| it.lattice.add(&mut cells, cell));
            let goals = it.lattice.touching(cells, it.size);
            let to = it.closest(goals, stride, self.hazards(it, unit)?);
            to.map(|to| (to, it.lattice.has(&goals, to)))
        });
        Ok(found.flatten())
    }

    /// What it would roughly cost a unit to get from a cell to its objective, if it has one.
    pub(crate) fn cost_to_objective(&self, unit: UnitRef, from: Cell) -> Option<u32> {
        let (goal, map) = (self.objective_of(unit).ok()??, self.drawn_map()?);
        let costs = goal.costs.get_or_init(|| {
            let cells = map.place(goal.objective.place);
            match map.words() {
                SMALL => rough_costs::<SMALL>(self.rules, map, cells),
                MEDIUM => rough_costs::<MEDIUM>(self.rules, map, cells),
                _ => rough_costs::<LARGE>(self.rules, map, cells),
            }
        });
        costs.get(map.board.index(from)).copied()
    }
}

fn rough_costs<const N: usize>(rules: &Definitions, map: &Map, goals: &[Cell]) -> Box<[u32]> {
    let (lattice, mut entry_costs, mut seeds) = (map.lattice::<N>(), Rings::new(), Cells::NONE);
    for (tile, stencil) in map.patches() {
        let tile = &rules.tiles[*tile];
        let is_closed = tile.blocks_move || tile.admits.is_some();
        add_to_ring(
            &mut entry_costs,
            if is_closed { WALL_COST } else { tile.fixed_cost().unwrap_or(2) },
            stencil.cells(),
        );
    }
    goals.iter().for_each(|&cell| lattice.add(&mut seeds, cell));
    let (all, halts, from) = (lattice.all, Cells::NONE, Cell::new(0, 0));
    let anyone =
        Footing { lattice, from, size: 1, ground: all, entry_costs, open: all, free: all, halts };
    let mut costs = vec![0; map.board.area()];
    anyone.spread(Way::Homeward, (seeds, all, halts), u32::MAX, |cost, ring| {
        lattice.each(ring).for_each(|cell| costs[map.board.index(cell)] = cost);
        None::<()>
    });
    costs.into()
}
