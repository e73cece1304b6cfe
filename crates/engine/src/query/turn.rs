//! Whose turn it is, and who gives the orders.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::world::World;
use crate::base::{Fixed, Flow, Side, UnitId};
use crate::def::TurnOrder;
use crate::state::{Battle, Control, Decision, Holder, Holders, Instance, Squad, UnitRef};

impl World<'_> {
    /// What the turn under way waits for, unless it is played by the skill lists. An automatic
    /// battle waits at every turn, so that it can be watched.
    #[inline]
    pub(crate) fn turn_decision(&self, battle: &Battle) -> Option<Decision> {
        if self.state.control.is_staged || self.commands(battle.side) {
            Some(Decision::Orders(battle.side))
        } else {
            self.rules.battle.automatic.then_some(Decision::AutomaticTurn)
        }
    }

    /// Whether the player would be giving orders to a unit that has fallen. A scenario test
    /// still ends such a turn itself.
    #[inline]
    pub(crate) fn has_nobody_to_command(&self, battle: &Battle) -> bool {
        battle.actor.is_some_and(|it| !self.state[it].is_standing())
            && !self.state.control.is_staged
            && self.commands(battle.side)
    }

    /// Whether the player gives the orders of `side`.
    #[inline]
    pub(crate) fn commands(&self, side: Side) -> bool {
        let Control { commands_both, is_contest, sole_commander, .. } = self.state.control;
        (commands_both || !self.rules.battle.automatic && (side == Side::Left || is_contest))
            && sole_commander.is_none_or(|it| it == side)
    }

    /// Whether a unit follows its list though its side has a player. To show a skill a turn
    /// ahead is a rule of the game, which a bot on the right must keep to.
    #[inline]
    pub(crate) fn keeps_to_its_list(&self, unit: UnitRef) -> bool {
        self.state.control.is_contest
            && self.state[unit].faction() == Side::Right
            && self.rules.creatures[self.state[unit].creature].plans
    }

    /// Whether using a skill ends the turn.
    #[inline]
    pub(crate) fn skill_ends_turn(&self) -> bool {
        self.state.battle.as_ref().is_some_and(|it| it.actor.is_some())
            && !self.rules.battle.several_skills
    }

    #[inline]
    pub(crate) fn one_skill_a_turn(&self) -> bool {
        self.skill_ends_turn() && !self.state.control.is_staged
    }

    #[inline]
    pub(crate) fn has_turn(&self, unit: UnitRef) -> bool {
        self.state.battle.as_ref().is_some_and(|battle| match battle.actor {
            Some(actor) if !self.state.control.is_staged => actor == unit,
            _ => battle.side == self.state[unit].faction(),
        })
    }

    /// Whether the player can give `unit` orders in this turn.
    #[inline]
    pub(crate) fn awaits_orders(&self, unit: UnitRef) -> bool {
        self.has_turn(unit) && !self.keeps_to_its_list(unit)
    }

    /// Whether `instance` counts its bites, and its bearer's turn is under way.
    pub(crate) fn is_due_a_bite(&self, instance: &Instance) -> bool {
        let (bearer, definition) = (instance.bearer, &self.rules.modifiers[instance.modifier]);
        let is_its_turn = |battle: Battle| match battle.actor {
            Some(actor) => bearer.unit().is_none_or(|it| it == actor || self.state[it].is_object()),
            None => self.side_of(bearer) == Some(battle.side),
        };
        instance.counts_bites(definition) && self.state.battle.is_some_and(is_its_turn)
    }

    /// Adds the party and the cells that count with `side`, where they have modifiers or pools.
    pub(crate) fn add_surroundings(&self, side: Side, bearers: &mut Holders) {
        for (_, &Instance { bearer, .. }) in self.state.modifiers.on_cells() {
            if self.side_of(bearer) == Some(side) && bearers.last() != Some(&bearer) {
                bearers.push(bearer);
            }
        }
        if side == Side::Left {
            bearers.push(Holder::Party);
        }
    }

    /// Where units take turns, what is not a fighter has one turn a round, which spans it.
    pub(crate) fn add_round_bearers(&self, bearers: &mut Holders) {
        if self.rules.battle.turn_order == TurnOrder::Sides {
            return;
        }
        let units = &self.state.units;
        Side::BOTH.into_iter().for_each(|side| self.add_surroundings(side, bearers));
        let idle = units.everyone() & !units.fighters() & !units.acted();
        idle.for_each(|id| bearers.push(units.named(id).into()));
    }

    /// The fighters among `due`, quickest first. It is worked out anew for each turn, so haste
    /// and slow take effect at once. Ties go to the left side, and then by place.
    #[inline(never)]
    pub(crate) fn by_initiative(&self, due: Squad) -> Flow<impl Iterator<Item = UnitId> + use<>> {
        let mut order = SmallVec::<[(Reverse<Fixed>, UnitId); 16]>::new();
        for (unit, it) in self.state.units.each(due & self.state.units.fighters()) {
            order.push((
                Reverse(self.value(&self.rules.battle.initiative, &self.frame(unit))?),
                it.id(),
            ));
        }
        order.sort_unstable();
        Ok(order.into_iter().map(|(_, unit)| unit))
    }
}
