//! Skills that a unit commits to a turn ahead, for all to see.

use crate::def::{Skill, TargetRule};
use crate::holder::{Holder, Holders};
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Aim, Cell, Event, SkillId, UnitId};

/// A unit has one at most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intent {
    pub(crate) unit: UnitId,
    pub(crate) skill: SkillId,
    /// On a board this is a cell, so that stepping aside works. It is absent where the skill
    /// reaches all that fit its rule.
    pub(crate) at: Option<Aim>,
}

impl Skill {
    fn has_one_aim(&self) -> bool {
        self.target.as_ref().is_some_and(TargetRule::picks_one)
    }
}

impl World<'_> {
    /// The cells that an intent would reach.
    pub(crate) fn threatened(&self, intent: Intent) -> Vec<Cell> {
        let cells = self.rules.battle.board.into_iter().flat_map(|board| board.cells(board.all()));
        cells.filter(|&cell| self.would_reach(intent, cell)).collect()
    }

    pub(crate) fn would_reach(&self, Intent { unit, skill, at }: Intent, cell: Cell) -> bool {
        let Some(Aim::Cell(centre)) = at else { return false };
        let area = self.rules.skills[skill].target.as_ref().and_then(|rule| rule.area);
        cell == centre || area.is_some_and(|it| it.covers(self.state[unit].cell, centre, cell))
    }
}

impl Resolver<'_> {
    /// The `plan` action. It replaces any earlier intent, and costs nothing.
    pub(crate) fn plan(&mut self, user: Holder, skill: SkillId, target: Holder) -> bool {
        let Some(unit) = self.state.standing_unit(user).filter(|_| self.state.battle.is_some())
        else {
            return false;
        };
        let at = self.state.cell_of(target).map(Aim::Cell).or(target.unit().map(Aim::Unit));
        let at = at.filter(|_| self.rules.skills[skill].has_one_aim());
        self.state.intents.retain(|intent| intent.unit != unit);
        self.state.intents.push(Intent { unit, skill, at });
        self.emit(|world| Event::Planned { unit, skill: world.rules.skills.key(skill), at });
        true
    }

    /// A unit that plans pays for a skill now, and uses it as its next turn starts.
    pub(super) fn commit(&mut self, unit: UnitId, id: SkillId, at: Option<Aim>) -> Flow {
        let (skill, frame) = (&self.rules.skills[id], self.seen().skill_frame(unit.into(), id));
        let mut picked = Holders::from_iter(at.map(|aim| self.seen().aimed(aim)));
        if let Some(rule) = skill.target.as_ref().filter(|_| at.is_none() && skill.has_one_aim()) {
            self.select(rule, &frame, &mut picked)?;
        }
        self.plan(unit.into(), id, picked.first().copied().unwrap_or_default());
        self.settle_up(id, &frame)
    }

    /// So that the first turn holds no surprise either.
    pub(super) fn make_opening_plans(&mut self) -> Flow {
        for unit in self.state.full_roster() {
            if self.rules.creatures[self.state[unit].creature].plans
                && (!self.seen().commands(unit.side()) || self.seen().keeps_to_its_list(unit))
            {
                self.follow_list(unit)?;
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn carry_out_intents(&mut self, bearers: &[Holder]) -> Flow {
        if self.state.intents.is_empty() {
            return Ok(());
        }
        for unit in bearers.iter().filter_map(|bearer| bearer.unit()) {
            if let Some(index) = self.state.intents.iter().position(|it| it.unit == unit)
                && !self.is_decided()?
            {
                let intent = self.state.intents.remove(index);
                self.carry_out_intent(intent)?;
            }
        }
        Ok(())
    }

    /// Range and sides no longer matter: whoever is on the cell now is the target.
    fn carry_out_intent(&mut self, Intent { unit, skill: id, at }: Intent) -> Flow {
        let (skill, world) = (&self.rules.skills[id], self.seen());
        let mut frame = world.skill_frame(unit.into(), id);
        if !world.can_act(unit) || world.forbidder(id, unit.into()).is_some() {
            self.emit(|world| Event::Thwarted { unit, skill: world.rules.skills.key(id) });
            return Ok(());
        }
        self.count_action(frame.origin)?;
        self.emit(|world| Event::Used { unit: Some(unit), skill: world.rules.skills.key(id), at });
        let mut picked = Holders::new();
        match (&skill.target, at) {
            (Some(rule), Some(aim)) => {
                picked.push(match aim {
                    Aim::Cell(cell) if rule.among.kind() == crate::def::Kind::Unit => {
                        self.state.unit_at(cell).map_or(Holder::Cell(cell), Holder::Unit)
                    }
                    _ => self.seen().aimed(aim),
                });
                self.world().spread(rule, &frame, &mut picked)?;
            }
            (Some(rule), None) => self.select(rule, &frame, &mut picked)?,
            (None, _) => picked.push(unit.into()),
        }
        self.run_skill(skill, &picked, at.is_some(), &mut frame)
    }
}
