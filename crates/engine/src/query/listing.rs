//! Every command that the game takes now. The list asks what the check does, so the two cannot
//! disagree.

use super::frame::Frame;
use super::target::Reach;
use super::world::World;
use crate::base::Aim;
use crate::def::SkillId;
use crate::state::{Command, Decision, Holder, Order, Origin, UnitRef};

impl World<'_> {
    /// A command that fails by a pack fault is listed, so that the fault is met and not masked.
    pub(crate) fn list_commands(&self, commands: &mut Vec<Command>) {
        use Command::{Auto, Concede, Decline, EndTurn, Proceed, React, Retry, SendIn};
        commands.clear();
        if let Some(choice) = self.state.choice() {
            return self.list_answers(choice, commands);
        } else if let Some(order) = &self.state.orders.aiming {
            return self.list_further_aims(order, commands);
        }
        let ready = self.state.units.each(self.those_in_turn()).filter(|it| self.is_ready(it.0));
        ready.for_each(|(unit, _)| self.list_orders(unit, commands));
        match self.state.decision {
            Decision::None => commands.extend(self.can_retry().then_some(Retry)),
            Decision::Orders(_) => commands.extend([EndTurn, Auto, Concede]),
            Decision::Deployment => {
                commands.push(Proceed);
                self.list_arrangements(commands);
                commands.extend([Auto, Concede]);
            }
            Decision::Replacement(_) => {
                commands.extend(self.replacements().map(|unit| SendIn { unit }));
                commands.extend([Auto, Concede]);
            }
            Decision::Reaction(_) => commands.extend([React, Decline, Auto, Concede]),
            Decision::AutomaticTurn => commands.extend([Auto, Concede]),
            decision => self.list_outside_battle(decision, commands),
        }
    }

    fn list_further_aims(&self, order: &Order, commands: &mut Vec<Command>) {
        let (unit, skill) = (self.id(order.unit), order.skill);
        for holder in self.further_targets(order).iter().flat_map(|it| it.iter(self.state)) {
            commands.push(Command::Use { unit, skill, at: self.aim_at(holder) });
        }
        commands.extend([Command::Proceed, Command::Auto]);
        commands.extend(self.state.battle.map(|_| Command::Concede));
    }

    fn list_outside_battle(&self, decision: Decision, commands: &mut Vec<Command>) {
        let offer = |commands: &mut Vec<Command>, command| {
            if self.check(&command).map_or_else(|stop| stop.is_pack_fault(), |()| true) {
                commands.push(command);
            }
        };
        commands.extend(self.can_proceed().then_some(Command::Proceed));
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
