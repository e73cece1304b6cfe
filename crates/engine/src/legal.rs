//! Which commands the game takes now. The list is whatever the check lets through, so the two
//! cannot disagree.

use crate::action::Reach;
use crate::holder::{Holder, Holders};
use crate::refusal::{Flow, require};
use crate::world::World;
use crate::{Aim, Command, Refusal, Side, SkillId, UnitId};

impl World<'_> {
    pub(crate) fn check(&self, command: &Command) -> Flow {
        let now = |fits| require(fits, Refusal::NotNow);
        let in_battle = self.state.battle.is_some();
        match *command {
            Command::Retry if self.can_retry() => Ok(()),
            _ if self.state.outcome.is_some() => Err(Refusal::GameOver.into()),
            Command::Auto | Command::Concede if in_battle => Ok(()),
            Command::Auto | Command::Retry => now(false),
            Command::Concede => now(self.is_between_adventures()),
            Command::Enlist { recruit } => self.check_enlist(recruit),
            Command::Bench { unit } => self.check_bench(unit),
            Command::EndTurn => now(in_battle && self.takes_orders()),
            Command::Use { unit, skill, at } => {
                self.check_actor(unit)?;
                require(
                    self.skills_of(unit).any(|it| it == skill),
                    Refusal::SkillNotKnown { unit },
                )?;
                self.check_skill(unit.into(), skill, at)
            }
            Command::Move { unit, to } => {
                now(in_battle)?;
                self.check_actor(unit)?;
                self.check_move(unit, to)
            }
            Command::Proceed => now(self.can_proceed()),
            Command::Choose { option, at } => {
                now(self.options().contains(&option))?;
                self.check_offer(option)?;
                self.check_skill(self.option_user(at), option, at)
            }
            Command::Pick { card } => {
                now(self.is_choosing())?;
                require(self.choices().nth(card.into()).is_some(), Refusal::NoSuchCard)
            }
            Command::Arrange { unit, to } => {
                self.check_at_leisure(unit)?;
                self.check_arrange(unit, to)
            }
            Command::Equip { unit, item } => {
                self.check_at_leisure(unit)?;
                self.check_equip(unit, item)
            }
            Command::Unequip { unit, item } => {
                self.check_at_leisure(unit)?;
                let refusal = Refusal::NotEquipped { unit, item: self.rules.items.key(item) };
                require(self.state.gains.wears(unit.into(), item), refusal)
            }
            Command::Retreat => {
                now(self.is_choosing())?;
                self.check_retreat()
            }
        }
    }

    /// Refuses unless `unit` is a member, between cards or at the guild.
    fn check_at_leisure(&self, unit: UnitId) -> Flow {
        require(self.is_choosing() || self.at_guild().is_some(), Refusal::NotNow)?;
        require(self.state.find_unit(unit).is_some(), Refusal::NoSuchUnit { unit })
    }

    /// Refuses unless the player can give `unit` an order now.
    pub(crate) fn check_actor(&self, unit: UnitId) -> Flow {
        let in_battle = self.state.battle.is_some();
        let refusal = match self.state.find_unit(unit) {
            None => Refusal::NoSuchUnit { unit },
            Some(_) if in_battle && !self.takes_orders() || self.is_between_adventures() => {
                Refusal::NotNow
            }
            Some(found) if found.object || in_battle && !self.awaits_orders(unit) => {
                Refusal::NotItsTurn { unit }
            }
            Some(found) if !found.is_standing() => Refusal::Down { unit },
            Some(_) if !self.can_act(unit) => Refusal::TurnLost { unit },
            Some(_) => return Ok(()),
        };
        Err(refusal.into())
    }

    /// The units that the player can give an order now.
    pub(crate) fn actors(&self) -> impl Iterator<Item = UnitId> {
        let side = self.state.battle.map_or(Side::Left, |battle| battle.side);
        let is_free = move |&unit: &UnitId| match self.state.battle {
            Some(_) => self.takes_orders() && self.awaits_orders(unit),
            None => !self.is_between_adventures(),
        };
        self.state.roster(side).filter(is_free).filter(|&unit| self.can_act(unit))
    }

    fn is_between_adventures(&self) -> bool {
        self.at_guild().is_some() || self.is_homebound()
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
        if self.state.outcome.is_some() {
            commands.extend(self.can_retry().then_some(Command::Retry));
            return;
        }
        let offer = |commands: &mut Vec<Command>, command| {
            if self.check(&command).map_or_else(|stop| stop.is_pack_fault(), |()| true) {
                commands.push(command);
            }
        };
        for unit in self.actors() {
            for skill in self.distinct_skills(unit) {
                let is_hindered = matches!(
                    self.hindrance(skill, &self.skill_frame(unit.into(), skill)),
                    Ok(Some(_))
                );
                if !is_hindered {
                    self.for_each_aim(unit.into(), skill, |at| {
                        offer(commands, Command::Use { unit, skill, at })
                    });
                }
            }
            if self.state.battle.is_some() {
                commands.extend(
                    self.destinations(unit)
                        .into_iter()
                        .flatten()
                        .map(|to| Command::Move { unit, to }),
                );
            }
        }
        if self.state.battle.is_some() {
            commands.extend(self.takes_orders().then_some(Command::EndTurn));
            commands.extend([Command::Auto, Command::Concede]);
            return;
        }
        commands.extend(self.can_proceed().then_some(Command::Proceed));
        for &option in self.options() {
            self.for_each_aim(Holder::Nobody, option, |at| {
                offer(commands, Command::Choose { option, at })
            });
        }
        if self.is_choosing() {
            commands.extend(self.choices().zip(0..).map(|(_, card)| Command::Pick { card }));
            offer(commands, Command::Retreat);
            self.list_arrangements(commands);
        }
        if self.at_guild().is_some() {
            (0..self.state.guild.recruits.len() as u16)
                .for_each(|recruit| offer(commands, Command::Enlist { recruit }));
            self.state.roster(Side::Left).for_each(|unit| offer(commands, Command::Bench { unit }));
            self.list_arrangements(commands);
        }
        self.equipment_changes().for_each(|change| offer(commands, change));
        commands.extend(self.is_between_adventures().then_some(Command::Concede));
    }

    fn list_arrangements(&self, commands: &mut Vec<Command>) {
        let Some(board) = self.rules.battle.board else { return };
        for (unit, member) in self.state.side(Side::Left) {
            let elsewhere = board.ranks(Side::Left).filter(|&cell| member.home != Some(cell));
            commands.extend(elsewhere.map(|to| Command::Arrange { unit, to }));
        }
    }

    /// Calls `visit` with each way of aiming `skill` that might be legal.
    pub(crate) fn for_each_aim(
        &self,
        user: Holder,
        skill: SkillId,
        mut visit: impl FnMut(Option<Aim>),
    ) {
        let mut found = Holders::new();
        let Some(rule) = self.rules.skills[skill].chosen_target() else { return visit(None) };
        if user == Holder::Nobody {
            // An option's user depends on the aim, so its filters cannot be tried beforehand.
            self.gather(rule.among, user, &mut found);
        } else if self
            .candidates(rule, &self.skill_frame(user, skill), Reach::InRange, &mut found)
            .is_err()
        {
            return visit(None);
        }
        found.iter().for_each(|&holder| visit(self.aim_at(holder)));
    }
}
