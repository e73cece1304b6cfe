//! Where a unit can go, and by what way.

use super::footing::{Footing, Path};
use crate::base::{Body, Cell, Cells, Flow, Refusal, require};
use crate::query::world::World;
use crate::state::UnitRef;

impl World<'_> {
    /// Whether the unit has a move left, and can pay for it.
    pub(crate) fn can_move(&self, unit: UnitRef) -> Flow<bool> {
        Ok(self.rules.battle.movement.is_some()
            && !self.has_made_free_move(unit)
            && self.shortfall(&self.rules.move_cost, &self.frame(unit))?.is_none())
    }

    /// How far one move of the unit goes.
    pub(crate) fn pace(&self, unit: UnitRef) -> Flow<u32> {
        let Some(movement) = &self.rules.battle.movement else { return Ok(0) };
        Ok(self.value(&movement.cells, &self.frame(unit))?.to_count())
    }

    /// The same, if it can make one.
    pub(super) fn stride(&self, unit: UnitRef) -> Flow<Option<u32>> {
        self.can_move(unit)?.then(|| self.pace(unit)).transpose()
    }

    fn has_made_free_move(&self, unit: UnitRef) -> bool {
        self.state[unit].moved && self.is_free(&self.rules.move_cost, &self.frame(unit))
    }

    /// Calls `visit` with each cell that one move can take the unit to.
    pub(crate) fn for_each_destination(&self, unit: UnitRef, visit: &mut dyn FnMut(Cell)) -> Flow {
        if let Some(stride) = self.stride(unit)? {
            with_footing!(self, unit, |it| it.lattice.each(it.within(stride)).for_each(visit));
        }
        Ok(())
    }

    pub(crate) fn check_move(&self, unit: UnitRef, to: Cell) -> Flow {
        require(self.rules.battle.movement.is_some(), Refusal::NotNow)?;
        require(!self.has_made_free_move(unit), Refusal::UsedThisTurn)?;
        if let Some(shortfall) = self.shortfall(&self.rules.move_cost, &self.frame(unit))? {
            return Err(self.cannot_afford(shortfall, &self.frame(unit)).into());
        }
        let pace = self.pace(unit)?;
        let is_reached = with_footing!(self, unit, |it| {
            it.lattice.board.contains(to) && it.lattice.has(&it.within(pace), to)
        });
        require(is_reached == Some(true), Refusal::Unreachable)
    }

    /// The way that a move of `pace` takes to `to`.
    pub(crate) fn way_to(&self, unit: UnitRef, to: Cell, pace: u32) -> Flow<Path> {
        let found =
            with_footing!(self, unit, |it| self.safest_path(it, self.hazards(it, unit)?, to, pace));
        Ok(found.flatten().unwrap_or_default().1)
    }

    pub(super) fn safest_path<const N: usize>(
        &self,
        footing: &Footing<N>,
        hazards: Cells<N>,
        to: Cell,
        pace: u32,
    ) -> Option<(u32, Path)> {
        let marked = hazards | self.marked(footing);
        let wary = (!hazards.is_empty()).then(|| footing.shunning(hazards).path(to, pace, marked));
        wary.flatten().or_else(|| footing.path(to, u32::MAX, marked))
    }

    /// The way that an action takes a unit toward `goal`, heeding no hazard: a walk of at most
    /// `cells`, or without them one jump.
    pub(crate) fn way_toward(&self, unit: UnitRef, goal: Body, cells: Option<u32>) -> Flow<Path> {
        let found = with_footing!(self, unit, |it| self.lunge(it, goal, cells));
        Ok(found.flatten().unwrap_or_default())
    }

    fn lunge<const N: usize>(
        &self,
        footing: &Footing<N>,
        goal: Body,
        cells: Option<u32>,
    ) -> Option<Path> {
        let Footing { lattice, from, size, free, .. } = *footing;
        let onto = lattice.touching(lattice.only(goal), size);
        let is_vacant = self.state.unit_at(goal.cell).is_none() && onto.meets(free);
        let goals = if is_vacant { onto } else { lattice.widen(onto, 1) };
        match cells {
            _ if lattice.has(&goals, from) => None,
            Some(cells) => {
                let to = footing.closest(goals, cells, Cells::NONE)?;
                Some(footing.path(to, cells, self.marked(footing))?.1)
            }
            None => {
                Some(Path::from_slice(&[footing.aloft().closest(goals, u32::MAX, Cells::NONE)?]))
            }
        }
    }
}
