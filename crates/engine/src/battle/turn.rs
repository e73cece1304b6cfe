//! Rounds and turns.

use super::{Battle, MOST_ROUNDS, Squad};
use crate::def::{Countdown, Moment, TurnOrder};
use crate::formula::Frame;
use crate::holder::{Holder, Holders};
use crate::modifier::{Instance, Occasion};
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Aim, Event, Outcome, Side, SkillId, UnitId};

impl World<'_> {
    /// An automatic battle waits at every turn, so that it can be watched.
    pub(crate) fn waits_for_command(&self) -> bool {
        self.rules.battle.automatic
            || self.state.battle.is_some_and(|it| self.commands(it.side))
            || self.state.staged
    }

    /// Whether the player would be giving orders to a unit that has fallen. A scenario test
    /// still ends such a turn itself.
    pub(super) fn has_nobody_to_command(&self) -> bool {
        let actor = self.state.battle.and_then(|battle| battle.actor);
        !self.state.staged
            && actor.is_some_and(|it| self.commands(it.side()) && !self.state[it].is_standing())
    }

    /// Whether the player gives the orders of `side`.
    #[inline]
    pub(crate) fn commands(&self, side: Side) -> bool {
        let state = self.state;
        let has_player = side == Side::Left || state.is_contest;
        state.sole_commander.is_none_or(|it| it == side)
            && (state.commands_both || has_player && !self.rules.battle.automatic)
    }

    /// Whether a unit follows its list though its side has a player. To show a skill a turn
    /// ahead is a rule of the game, which a bot on the right must keep to.
    pub(super) fn keeps_to_its_list(&self, unit: UnitId) -> bool {
        self.state.is_contest
            && unit.side() == Side::Right
            && self.rules.creatures[self.state[unit].creature].plans
    }

    /// Whether the turn is one that the player gives orders in.
    pub(crate) fn takes_orders(&self) -> bool {
        self.state.staged || self.commands(self.state.battle.map_or(Side::Left, |it| it.side))
    }

    /// Whether using a skill ends the turn.
    #[inline]
    pub(super) fn skill_ends_turn(&self) -> bool {
        self.state.battle.is_some_and(|it| it.actor.is_some()) && !self.rules.battle.several_skills
    }

    #[inline]
    pub(crate) fn one_skill_a_turn(&self) -> bool {
        self.skill_ends_turn() && !self.state.staged
    }

    pub(crate) fn has_turn(&self, unit: UnitId) -> bool {
        self.state.battle.is_some_and(|battle| match battle.actor {
            Some(actor) if !self.state.staged => actor == unit,
            _ => battle.side == unit.side(),
        })
    }

    /// Whether the player can give `unit` orders in this turn.
    pub(crate) fn awaits_orders(&self, unit: UnitId) -> bool {
        self.has_turn(unit) && !self.keeps_to_its_list(unit)
    }

    /// Whether `instance` counts its bites, and its bearer's turn is under way.
    pub(crate) fn is_due_a_bite(&self, instance: &Instance) -> bool {
        let (bearer, definition) = (instance.bearer, &self.rules.modifiers[instance.modifier]);
        let is_its_turn = |battle: Battle| match battle.actor {
            Some(actor) => bearer.unit().is_none_or(|it| it == actor || self.state[it].object),
            None => self.side_of(bearer) == Some(battle.side),
        };
        instance.counts_bites(definition) && self.state.battle.is_some_and(is_its_turn)
    }

    /// Adds the party and the cells that count with `side`, where they have modifiers or pools.
    fn add_surroundings(&self, side: Side, bearers: &mut Holders) {
        let on_cells = self
            .state
            .modifiers
            .all()
            .iter()
            .map(|it| it.bearer)
            .take_while(|it| matches!(it, Holder::Cell(_)));
        for cell in on_cells.filter(|&cell| self.side_of(cell) == Some(side)) {
            if bearers.last() != Some(&cell) {
                bearers.push(cell);
            }
        }
        if side == Side::Left {
            bearers.push(Holder::Party);
        }
    }

    /// Where units take turns, what is not a fighter has one turn a round, which spans it.
    fn add_round_bearers(&self, bearers: &mut Holders) {
        if self.rules.battle.turn_order == TurnOrder::Sides {
            return;
        }
        Side::BOTH.into_iter().for_each(|side| self.add_surroundings(side, bearers));
        for side in Side::BOTH {
            let ranks = self.state.ranks(side);
            let idle = Squad(side, ranks.present & !ranks.fighters() & !ranks.acted);
            idle.for_each(|unit| bearers.push(unit.into()));
        }
    }
}

impl Resolver<'_> {
    pub(super) fn first_side(&mut self) -> Flow<Side> {
        let is_drawn = self.rules.battle.turn_order == TurnOrder::Alternating;
        Ok(Side::BOTH[if is_drawn { self.draw_lots(2)? } else { 0 }])
    }

    pub(super) fn begin_round(&mut self, side: Side) -> Flow {
        if self.is_decided()? {
            return Ok(());
        }
        let Some(battle) = &mut self.state.battle else { return Ok(()) };
        if battle.round >= MOST_ROUNDS {
            self.state.tally.round_limits = self.state.tally.round_limits.saturating_add(1);
            self.decide_battle(Outcome::Draw);
            return Ok(());
        }
        battle.round += 1;
        let round = battle.round;
        self.state.tally.rounds = self.state.tally.rounds.saturating_add(1);
        self.state.mark_none_acted();
        self.emit(|_| Event::RoundBegan { round });
        self.announce(Moment::RoundStart)?;
        let mut bearers = Holders::new();
        self.seen().add_round_bearers(&mut bearers);
        self.open_turn(&bearers)?;
        self.pass_turn_to(side)
    }

    fn end_round(&mut self, next: Side) -> Flow {
        let mut bearers = Holders::new();
        self.seen().add_round_bearers(&mut bearers);
        self.close_turn(&bearers)?;
        self.announce(Moment::RoundEnd)?;
        self.begin_round(next)
    }

    fn pass_turn_to(&mut self, side: Side) -> Flow {
        if self.is_decided()? {
            return Ok(());
        }
        match self.rules.battle.turn_order {
            TurnOrder::Sides => self.begin_turn(side, None),
            TurnOrder::Alternating => self.alternate(side),
            TurnOrder::Initiative => {
                let next = self.seen().by_initiative(|unit| !unit.acted)?.next();
                match next {
                    Some(unit) => self.begin_turn(unit.side(), Some(unit)),
                    None => self.end_round(side),
                }
            }
        }
    }

    /// A side with nobody left to act is skipped.
    fn alternate(&mut self, side: Side) -> Flow {
        for side in [side, side.opponent()] {
            let ranks = self.state.ranks(side);
            let mut waiting = Squad(side, ranks.fighters() & !ranks.acted);
            if waiting.1 != 0 {
                let lot = self.draw_lots(waiting.1.count_ones() as usize)?;
                return self.begin_turn(side, waiting.nth(lot));
            }
        }
        self.end_round(side)
    }

    fn begin_turn(&mut self, side: Side, actor: Option<UnitId>) -> Flow {
        let Some(battle) = &mut self.state.battle else { return Ok(()) };
        (battle.side, battle.actor) = (side, actor);
        let battle = *battle;
        self.emit(|_| Event::TurnBegan { side, unit: actor });
        if let Some(census) = &mut self.census {
            census.take(self.state);
        }
        self.state.usage.iter_mut().for_each(|usage| usage.this_turn = 0);
        self.with_turn_bearers(battle, |it, bearers| {
            it.open_turn(bearers)?;
            it.carry_out_intents(bearers)
        })
    }

    /// Calls `step` with everything whose turn it is.
    #[inline(always)]
    fn with_turn_bearers(
        &mut self,
        battle: Battle,
        step: impl Fn(&mut Self, &[Holder]) -> Flow,
    ) -> Flow {
        if let Some(actor) = battle.actor {
            return step(self, &[actor.into()]);
        }
        let mut bearers = Holders::new();
        self.seen().add_surroundings(battle.side, &mut bearers);
        bearers.extend(self.state.roster(battle.side).map(Holder::Unit));
        step(self, &bearers)
    }

    /// Clocks that run from the start of a turn fall first, then pools fill, then hooks run.
    #[inline(always)]
    fn open_turn(&mut self, bearers: &[Holder]) -> Flow {
        self.count_down(bearers, Countdown::TurnStart, self.state.modifiers.next_id)?;
        for &bearer in bearers {
            if let Some(unit) =
                self.state.standing_unit(bearer).filter(|&unit| !self.state[unit].object)
            {
                self.state.mark_acted(unit);
                self.state[unit].moved = false;
                self.state.tally.unit_turns = self.state.tally.unit_turns.saturating_add(1);
                self.gain_per_turn(bearer)?;
            } else if bearer == Holder::Party {
                self.gain_per_turn(bearer)?;
            }
        }
        if self.state.modifiers.hooked {
            self.run_turn_hooks(bearers)?;
        }
        self.fire_for_units(Moment::TurnStart, bearers)
    }

    /// Durations fall only now, so a one-turn stun always costs a turn.
    #[inline(always)]
    fn close_turn(&mut self, bearers: &[Holder]) -> Flow {
        let horizon = self.state.modifiers.next_id;
        bearers
            .iter()
            .filter_map(|bearer| bearer.unit())
            .for_each(|unit| self.state[unit].skips = false);
        self.fire_for_units(Moment::TurnEnd, bearers)?;
        self.count_down(bearers, Countdown::TurnEnd, horizon)
    }

    #[inline]
    fn fire_for_units(&mut self, moment: Moment, bearers: &[Holder]) -> Flow {
        if !self.state.modifiers.awaited.contains(moment) {
            return Ok(());
        }
        for &bearer in bearers {
            if self.state.standing_unit(bearer).is_some() {
                self.fire(moment, bearer, Occasion::default)?;
            }
        }
        Ok(())
    }

    pub(crate) fn end_turn(&mut self) -> Flow {
        let Some(battle) = self.state.battle else { return Ok(()) };
        if self.is_decided()? {
            return Ok(());
        }
        self.with_turn_bearers(battle, Self::close_turn)?;
        match (battle.actor, battle.side) {
            (None, Side::Right) if !self.is_decided()? => self.end_round(Side::Left),
            _ => self.pass_turn_to(battle.side.opponent()),
        }
    }

    /// The player ends the turn.
    pub(crate) fn finish_orders(&mut self) -> Flow {
        for unit in self.state.roster(Side::Right) {
            if self.seen().keeps_to_its_list(unit) && self.seen().has_turn(unit) {
                self.follow_list(unit)?;
            }
        }
        self.end_turn()
    }

    /// A commanded unit uses a skill.
    pub(crate) fn act(&mut self, unit: UnitId, skill: SkillId, at: Option<Aim>) -> Flow {
        self.use_skill(unit.into(), skill, at)?;
        if self.seen().one_skill_a_turn() { self.end_turn() } else { Ok(()) }
    }

    /// Everyone whose turn it is follows their list, and the turn ends.
    pub(crate) fn play_turn(&mut self) -> Flow {
        match self.state.battle {
            Some(Battle { actor: Some(actor), .. }) => self.follow_list(actor)?,
            Some(Battle { side, .. }) => {
                self.state.roster(side).try_for_each(|unit| self.follow_list(unit))?
            }
            None => {}
        }
        self.end_turn()
    }

    /// The `skip_turn` action.
    pub(crate) fn skip_turn(&mut self, frame: &Frame) -> bool {
        let unit = self.state.standing_unit(frame.target().holder);
        let Some(unit) = unit.filter(|&unit| !self.state[unit].skips) else { return false };
        self.state[unit].skips = true;
        self.emit(|world| Event::TurnLost { unit, cause: world.cause(frame) });
        true
    }
}
