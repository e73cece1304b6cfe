//! Whose turn it is, and who gives the orders.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::world::World;
use crate::base::{Body, Fixed, Flow, Side, UnitId};
use crate::def::{FactionId, TurnOrder};
use crate::state::{
    Battle, Control, Decision, Holder, Holders, Instance, MOST_ORDERS, Phase, Squad, Unit, UnitRef,
};

impl World<'_> {
    /// What the game waits for. The choosing of targets comes on top of whatever else it does.
    #[inline]
    pub(crate) fn decision(&self) -> Decision {
        let decision = self.state.decision;
        if self.state.orders.aiming.is_some() {
            Decision::Target(decision.side())
        } else {
            decision
        }
    }

    /// What the turn under way waits for, unless it is played by the skill lists. An automatic
    /// battle waits at every turn, so that it can be watched.
    #[inline]
    pub(crate) fn turn_decision(&self, battle: &Battle) -> Option<Decision> {
        if self.state.control.is_staged || self.commands(battle.faction) {
            Some(Decision::Orders(self.commander(battle.faction)))
        } else {
            self.rules.battle.automatic.then_some(Decision::AutomaticTurn)
        }
    }

    /// Whether the player would be giving orders to a unit that has fallen. A scenario test
    /// still ends such a turn itself.
    #[inline]
    pub(crate) fn has_nobody_to_command(&self, battle: &Battle) -> bool {
        battle.actor.is_some_and(|it| !self.state[it].is_fighter())
            && !self.state.control.is_staged
            && self.commands(battle.faction)
    }

    /// Whether a player gives the orders of `faction`.
    #[inline]
    pub(crate) fn commands(&self, faction: FactionId) -> bool {
        self.rules.factions[faction].commander.is_some_and(|side| self.has_player(side))
    }

    /// The side that a decision of `faction` is put to. A scenario test makes everyone's.
    #[inline]
    pub(crate) fn commander(&self, faction: FactionId) -> Side {
        self.rules.factions[faction].commander.unwrap_or(Side::Right)
    }

    #[inline]
    pub(crate) fn has_player(&self, side: Side) -> bool {
        let Control { commands_both, is_contest, sole_commander, .. } = self.state.control;
        (commands_both || !self.rules.battle.automatic && (side == Side::Left || is_contest))
            && sole_commander.is_none_or(|it| it == side)
    }

    /// Whether a unit follows its list though its side has a player. To show a skill a turn
    /// ahead is a rule of the game, which a bot on the right must keep to.
    #[inline]
    pub(crate) fn keeps_to_its_list(&self, unit: UnitRef) -> bool {
        self.state.control.is_contest
            && self.state[unit].faction() == FactionId::RIGHT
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
        self.skill_ends_turn() && !self.turns_are_loose()
    }

    /// In a scenario test any unit of a side can act in its turn, unless orders are declared.
    #[inline]
    fn turns_are_loose(&self) -> bool {
        self.state.control.is_staged && self.rules.battle.turn_order != TurnOrder::Declared
    }

    /// Whether the game waits for a player to make the decisions of `unit`.
    pub(crate) fn is_commanded(&self, unit: UnitRef) -> bool {
        self.state.control.is_staged
            || self.commands(self.state[unit].faction()) && !self.keeps_to_its_list(unit)
    }

    /// Whether a unit's turn in this round is still to come, or under way.
    pub(crate) fn has_turn_left(&self, unit: UnitRef) -> bool {
        let is_left = |Battle { phase, faction, actor, .. }| match phase {
            _ if !self.state.units.has_acted(unit) => true,
            Phase::Turn => actor.map_or(faction == self.state[unit].faction(), |it| it == unit),
            _ => phase == Phase::Orders,
        };
        self.state[unit].is_fighter() && self.state.battle.is_some_and(is_left)
    }

    /// How many more orders a unit may declare in this round.
    pub(crate) fn orders_left(&self, unit: UnitRef) -> Flow<u32> {
        let most = match &self.rules.battle.orders {
            Some(orders) => self.value(orders, &self.frame(unit))?.to_count().min(MOST_ORDERS),
            None => 1,
        };
        Ok(most.saturating_sub(self.state.orders.of(unit).count() as u32))
    }

    /// The standing units that a faction has in reserve.
    pub(crate) fn reserves(&self, faction: FactionId) -> Squad {
        let units = &self.state.units;
        units.faction(faction) & units.reserve() & units.standing()
    }

    /// Nothing, unless a player has a choice of replacements.
    pub(crate) fn replacement_decision(&self) -> Option<Decision> {
        let faction = self.state[self.vacancy()?].faction();
        let is_asked = self.state.control.is_staged || self.commands(faction);
        (is_asked && self.reserves(faction).has_several())
            .then_some(Decision::Replacement(self.commander(faction)))
    }

    /// Those that could fill the first [vacancy](Self::vacancy).
    pub(crate) fn replacements(&self) -> Squad {
        self.vacancy().map_or(Squad::default(), |it| self.reserves(self.state[it].faction()))
    }

    /// Whether the player places the party before a battle on this map.
    pub(crate) fn awaits_deployment(&self) -> bool {
        self.map().is_some_and(|it| it.deploy.is_some())
            && (self.state.control.is_staged || self.has_player(Side::Left))
    }

    /// The first fallen unit in the field that can be replaced.
    #[inline(always)]
    pub(crate) fn vacancy(&self) -> Option<UnitRef> {
        if self.state.units.reserve().is_empty() { None } else { self.first_vacancy() }
    }

    fn first_vacancy(&self) -> Option<UnitRef> {
        let units = &self.state.units;
        let fallen = units.everyone()
            & !(units.standing() | units.reserve() | units.summons() | units.objects());
        let can_come = |fallen: UnitRef, (comer, it): (UnitRef, &Unit)| {
            let wanted = units[fallen].cell.map(|cell| Body { cell, size: it.size() });
            wanted.is_none_or(|body| self.nearest_room(body, Some(comer)).is_some())
        };
        units.list(fallen).find(|&fallen| {
            let reserves = self.reserves(units[fallen].faction());
            !reserves.is_empty() && units.each(reserves).all(|it| can_come(fallen, it))
        })
    }

    #[inline]
    pub(crate) fn has_turn(&self, unit: UnitRef) -> bool {
        self.state.battle.as_ref().is_some_and(|battle| match battle.actor {
            Some(actor) if !self.turns_are_loose() => actor == unit,
            _ => battle.faction == self.state[unit].faction(),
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
            None => self.faction_of(bearer) == Some(battle.faction),
        };
        instance.counts_bites(definition)
            && self.state.battle.filter(|it| it.phase == Phase::Turn).is_some_and(is_its_turn)
    }

    /// Adds the party and the cells that count with `faction`, where they have modifiers or pools.
    pub(crate) fn add_surroundings(&self, faction: FactionId, bearers: &mut Holders) {
        for (_, &Instance { bearer, .. }) in self.state.modifiers.on_cells() {
            if self.faction_of(bearer) == Some(faction) && bearers.last() != Some(&bearer) {
                bearers.push(bearer);
            }
        }
        if faction == FactionId::LEFT {
            bearers.push(Holder::Party);
        }
    }

    /// Where units take turns, what is not a fighter has one turn a round, which spans it.
    pub(crate) fn add_round_bearers(&self, bearers: &mut Holders) {
        if self.rules.battle.turn_order == TurnOrder::Sides {
            return;
        }
        let units = &self.state.units;
        Side::BOTH.into_iter().for_each(|side| self.add_surroundings(FactionId::of(side), bearers));
        let idle = units.everyone() & !(units.fighters() | units.acted() | units.reserve());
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
