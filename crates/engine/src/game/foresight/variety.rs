//! Thinning out commands that come to much the same.

use smallvec::SmallVec;

use crate::base::{Aim, Body, Cell, UnitId};
use crate::def::{SkillId, TileId};
use crate::game::seen::Seen;
use crate::query::World;
use crate::state::{Command, Holder, Squad};

/// Enemies that are further off than this are all just far.
const FAR_OFF: u32 = 8;

/// What tells one move, or one use of a skill on a cell, from another.
#[derive(PartialEq)]
struct Character {
    unit: UnitId,
    skill: Option<SkillId>,
    /// Whom the skill reaches or, for a move, the enemies that would be next to the unit.
    involved: Squad,
    /// The nearest enemy, the tile, and whether the cell bears a modifier. It is absent for a
    /// skill that reaches someone.
    ground: Option<(u32, Option<TileId>, bool)>,
}

impl Seen<'_> {
    /// A map offers far more cells than a bot can try. Of the moves that a glance cannot tell
    /// apart, this keeps the one nearest the unit's objective, or else the shortest; and likewise
    /// of skills aimed at cells.
    #[doc(hidden)]
    pub fn keep_varied(&self, commands: &mut Vec<Command>) {
        let (world, mut kept) =
            (self.world(), SmallVec::<[(Character, (u32, u32), Command); 32]>::new());
        commands.retain(|&command| {
            let Some((character, effort)) = world.character(command) else { return true };
            match kept.iter_mut().find(|it| it.0 == character) {
                Some(known) if effort < known.1 => (known.1, known.2) = (effort, command),
                Some(_) => {}
                None => kept.push((character, effort, command)),
            }
            false
        });
        commands.extend(kept.into_iter().map(|it| it.2));
    }
}

impl World<'_> {
    /// It comes with what to choose by among its like.
    fn character(&self, command: Command) -> Option<(Character, (u32, u32))> {
        let (id, skill, cell) = match command {
            Command::Move { unit, to } => (unit, None, to),
            Command::Use { unit, skill, at: Some(Aim::Cell(cell)) } => (unit, Some(skill), cell),
            _ => return None,
        };
        let (units, grid) = (&self.state.units, self.state.ground.grid());
        let unit = units.find(id)?;
        let own = units[unit].body()?;
        let there = if skill.is_some() { cell.into() } else { Body { cell, ..own } };
        let enemies = self.enemies_of(units[unit].faction()) & units.fighters();
        let gap =
            |it: UnitId| units[units.named(it)].body().map_or(FAR_OFF, |it| grid.gap(it, there));
        let involved = match skill {
            Some(skill) => self.reached(skill, own, cell),
            None => enemies.filter(|&it| gap(it) <= 1).collect(),
        };
        let ground = (skill.is_none() || involved.is_empty()).then(|| {
            let is_marked = !self.state.modifiers.on(Holder::Cell(cell)).is_empty();
            (enemies.map(gap).fold(FAR_OFF, u32::min), self.tile_id(cell), is_marked)
        });
        let effort =
            (self.cost_to_objective(unit, cell).unwrap_or(0), grid.distance(own.cell, cell));
        Some((Character { unit: id, skill, involved, ground }, effort))
    }

    fn reached(&self, skill: SkillId, user: Body, aim: Cell) -> Squad {
        let (units, area) =
            (&self.state.units, self.rules.terms[skill].target.as_ref().and_then(|it| it.area));
        let is_reached = |body| self.is_struck(area, Some(user), aim.into(), body);
        units
            .each(units.standing())
            .filter(|(_, it)| it.body().is_some_and(is_reached))
            .map(|(_, it)| it.id())
            .collect()
    }
}
