//! Which commands the game takes now. The list asks what the check does, so the two cannot
//! disagree.

use super::frame::{Frame, Origin};
use super::target::Reach;
use super::world::World;
use crate::base::{Aim, Flow, Refusal, UnitId, require};
use crate::def::SkillId;
use crate::state::{Command, Decision, Holder, Order, Squad, UnitRef};

impl World<'_> {
    #[inline]
    pub(crate) fn check(&self, command: &Command) -> Flow {
        let decision = self.state.decision;
        match command {
            Command::Auto | Command::Concede if decision.is_in_battle() => Ok(()),
            _ => self.check_closely(command, decision),
        }
    }

    fn check_closely(&self, command: &Command, decision: Decision) -> Flow {
        let now = |fits| require(fits, Refusal::NotNow);
        let at_leisure = |unit| {
            now(matches!(decision, Decision::Card | Decision::Guild)).and_then(|()| self.find(unit))
        };
        let free_to_change =
            |unit| if self.is_shopping() { self.find(unit) } else { at_leisure(unit) };
        match *command {
            _ if let Some(order) = &self.state.orders.aiming => {
                self.check_further_aim(order, command)
            }
            _ if let Some(choice) = self.state.choice() => self.check_answer(choice, command),
            Command::Retry if self.can_retry() => Ok(()),
            _ if self.state.outcome.is_some() => Err(Refusal::GameOver.into()),
            Command::Auto | Command::Retry | Command::Select { .. } => now(false),
            Command::Play { unit, card, at } => self.check_play(self.check_actor(unit)?, card, at),
            Command::Concede => now(decision.is_between_adventures()),
            Command::React | Command::Decline => now(matches!(decision, Decision::Reaction(_))),
            Command::SendIn { unit } => {
                now(matches!(decision, Decision::Replacement(_)))?;
                self.find(unit)?;
                require(self.replacements().contains(unit), Refusal::WrongTarget)
            }
            Command::Enlist { recruit } => self.check_enlist(recruit),
            Command::Bench { unit } => self.check_bench(unit),
            Command::EndTurn => now(matches!(decision, Decision::Orders(_))),
            Command::Use { unit, skill, at } => {
                let user = self.check_actor(unit)?;
                require(self.has_skill(user, skill), Refusal::SkillNotKnown { unit })?;
                self.check_skill(user.into(), skill, at)
            }
            Command::Move { unit, to } => {
                now(decision.is_in_battle())?;
                self.check_move(self.check_actor(unit)?, to)
            }
            Command::Proceed => now(self.can_proceed() || decision == Decision::Deployment),
            Command::Choose { option, at } => {
                now(self.options().contains(&option))?;
                self.check_offer(option)?;
                self.check_skill(self.option_user(at), option, at)
            }
            Command::Pick { card } => {
                now(decision == Decision::Card)?;
                require(self.choices().nth(card.into()).is_some(), Refusal::NoSuchCard)
            }
            Command::Arrange { unit, to } if decision == Decision::Deployment => {
                self.check_arrange(self.find(unit)?, to)
            }
            Command::Arrange { unit, to } => self.check_arrange(at_leisure(unit)?, to),
            Command::Sell { item } => self.proceeds(item).map(drop),
            Command::Equip { unit, item } => self.check_equip(free_to_change(unit)?, item),
            Command::Unequip { unit, item } => {
                let is_worn = self.state.belongings.wears(free_to_change(unit)?.into(), item);
                require(is_worn, Refusal::NotEquipped { unit, item: self.rules.items.key(item) })
            }
            Command::Retreat => {
                now(decision == Decision::Card)?;
                self.check_retreat()
            }
        }
    }

    fn check_further_aim(&self, order: &Order, command: &Command) -> Flow {
        match *command {
            Command::Proceed | Command::Auto => Ok(()),
            Command::Use { unit, skill, at }
                if (unit, skill) == (self.id(order.unit), order.skill) =>
            {
                let aim = self.aimed(at.ok_or(Refusal::TargetNeeded)?);
                require(
                    self.further_targets(order)?.contains(aim, self.state),
                    Refusal::WrongTarget,
                )
            }
            _ => Err(Refusal::NotNow.into()),
        }
    }

    /// Refuses unless the player can give `unit` an order now.
    fn check_actor(&self, unit: UnitId) -> Flow<UnitRef> {
        let (found, decision) = (self.find(unit)?, self.state.decision);
        let refusal = match &self.state[found] {
            _ if self.those_in_turn().contains(unit) && self.is_ready(found) => return Ok(found),
            _ if !matches!(
                decision,
                Decision::Orders(_) | Decision::Happening | Decision::Card
            ) =>
            {
                Refusal::NotNow
            }
            it if it.is_object()
                || it.is_in_reserve()
                || decision.is_in_battle() && !self.awaits_orders(found) =>
            {
                Refusal::NotItsTurn { unit }
            }
            it if !it.is_standing() => Refusal::Down { unit },
            _ => Refusal::TurnLost { unit },
        };
        Err(refusal.into())
    }

    /// The fighters of the faction that the game waits for.
    #[inline]
    pub(crate) fn those_in_turn(&self) -> Squad {
        let units = &self.state.units;
        match self.state.decision {
            Decision::Orders(_) if let Some(battle) = &self.state.battle => {
                units.faction(battle.faction) & units.fighters()
            }
            Decision::Happening | Decision::Card => units.members() & units.fighters(),
            _ => Squad::default(),
        }
    }

    /// Whether one of [those in turn](Self::those_in_turn) can be given an order now.
    #[inline]
    pub(crate) fn is_ready(&self, unit: UnitRef) -> bool {
        self.state.battle.is_none() || self.awaits_orders(unit) && !self.state[unit].skips
    }

    /// The guild's offers, or the options of the happening at hand.
    pub(crate) fn options(&self) -> &[SkillId] {
        match self.at_guild() {
            Some((_, campaign)) => &campaign.offers,
            None => self.pending_happening().map_or(&[], |(_, happening)| &happening.options),
        }
    }

    /// A command that fails by a pack fault is listed, so that the fault is met and not masked.
    pub(crate) fn list_commands(&self, commands: &mut Vec<Command>) {
        commands.clear();
        if let Some(choice) = self.state.choice() {
            return self.list_answers(choice, commands);
        }
        if let Some(order @ &Order { unit, skill, .. }) = self.state.orders.aiming.as_ref() {
            for holder in self.further_targets(order).iter().flat_map(|it| it.iter(self.state)) {
                commands.push(Command::Use { unit: self.id(unit), skill, at: self.aim_at(holder) });
            }
            commands.extend([Command::Proceed, Command::Auto]);
            return commands.extend(self.state.battle.map(|_| Command::Concede));
        }
        self.state
            .units
            .each(self.those_in_turn())
            .filter(|it| self.is_ready(it.0))
            .for_each(|(unit, _)| self.list_orders(unit, commands));
        let offer = |commands: &mut Vec<Command>, command| {
            if self.check(&command).map_or_else(|stop| stop.is_pack_fault(), |()| true) {
                commands.push(command);
            }
        };
        let decision = self.state.decision;
        match decision {
            Decision::None => return commands.extend(self.can_retry().then_some(Command::Retry)),
            Decision::Orders(_) => {
                return commands.extend([Command::EndTurn, Command::Auto, Command::Concede]);
            }
            Decision::Deployment => {
                commands.push(Command::Proceed);
                self.list_arrangements(commands);
                return commands.extend([Command::Auto, Command::Concede]);
            }
            Decision::Replacement(_) => {
                commands.extend(self.replacements().map(|unit| Command::SendIn { unit }));
                return commands.extend([Command::Auto, Command::Concede]);
            }
            Decision::Reaction(_) => {
                return commands.extend([
                    Command::React,
                    Command::Decline,
                    Command::Auto,
                    Command::Concede,
                ]);
            }
            Decision::AutomaticTurn => return commands.extend([Command::Auto, Command::Concede]),
            _ => commands.extend(self.can_proceed().then_some(Command::Proceed)),
        }
        for &option in self.options() {
            self.for_each_aim(Holder::Nobody, option, |at| {
                offer(commands, Command::Choose { option, at })
            });
        }
        if decision == Decision::Card {
            commands.extend(self.choices().zip(0..).map(|(_, card)| Command::Pick { card }));
            offer(commands, Command::Retreat);
            self.list_arrangements(commands);
        } else if decision == Decision::Guild {
            let recruits = 0..self.state.guild.recruits().len() as u16;
            recruits.for_each(|recruit| offer(commands, Command::Enlist { recruit }));
            self.state.units.members().for_each(|unit| offer(commands, Command::Bench { unit }));
            self.list_arrangements(commands);
        }
        self.equipment_changes().for_each(|change| offer(commands, change));
        self.items_to_sell().into_iter().for_each(|item| offer(commands, Command::Sell { item }));
        commands.extend(decision.is_between_adventures().then_some(Command::Concede));
    }

    fn list_orders(&self, actor: UnitRef, commands: &mut Vec<Command>) {
        let (unit, mut frame) = (self.id(actor), self.frame(actor));
        for skill in self.distinct_skills(actor) {
            self.list_uses(skill, &mut frame, |at| commands.push(Command::Use { unit, skill, at }));
        }
        if self.state.deck.is_any_held() {
            self.list_plays(actor, commands);
        }
        if self.state.battle.is_some() {
            // A fault in how it moves leaves it with no move to list.
            let _ = self
                .for_each_destination(actor, &mut |to| commands.push(Command::Move { unit, to }));
        }
    }

    /// Calls `offer` with each aim at which the user of `frame` can use a skill.
    #[inline(always)]
    pub(super) fn list_uses(
        &self,
        skill: SkillId,
        frame: &mut Frame,
        mut offer: impl FnMut(Option<Aim>),
    ) {
        let terms = &self.rules.terms[skill];
        frame.origin = Origin::Skill(skill);
        let is_faulty = match self.hindrance(terms, frame) {
            Ok(Some(_)) => return,
            verdict => verdict.is_err(),
        };
        match terms.target.as_ref().map(|it| (it, self.possible_targets(it, frame))) {
            Some((rule, Ok(found))) if rule.is_optional && found.is_empty() => offer(None),
            Some((rule, Ok(found))) if rule.is_chosen() => {
                let aims = found.iter(self.state).map(|it| self.aim_at(it));
                aims.filter(|at| at.is_some() || is_faulty).for_each(offer);
            }
            Some((_, Ok(found))) if found.is_empty() && !is_faulty => {}
            _ => offer(None),
        }
    }

    fn list_arrangements(&self, commands: &mut Vec<Command>) {
        let members = || self.state.units.each(self.state.units.members());
        // Most parties can be put anywhere, and this is listed at every stop on the road.
        let is_plain = self.state.battle.is_none() && members().all(|(_, it)| it.size() == 1);
        for (unit, member) in members() {
            let is_allowed = |&to: &_| {
                if is_plain { member.cell != Some(to) } else { self.can_arrange(unit, to) }
            };
            let cells = self.formation_cells().filter(is_allowed);
            cells.for_each(|to| commands.push(Command::Arrange { unit: member.id(), to }));
        }
    }

    /// Calls `visit` with each way of aiming `skill` that might be legal.
    pub(crate) fn for_each_aim(
        &self,
        user: Holder,
        skill: SkillId,
        mut visit: impl FnMut(Option<Aim>),
    ) {
        let found = self.rules.terms[skill].chosen_target().and_then(|rule| match user {
            // An option's user depends on the aim, so its filters cannot be tried beforehand.
            Holder::Nobody => Some(self.gather(rule.among, user)),
            _ => self.candidates(rule, &mut self.skill_frame(user, skill), Reach::InRange).ok(),
        });
        let Some(found) = found else { return visit(None) };
        found.iter(self.state).for_each(|holder| visit(self.aim_at(holder)));
    }
}
