//! Whether the game takes a command now, and if not, why.

use super::world::World;
use crate::base::{Flow, Refusal, UnitId, require};
use crate::def::SkillId;
use crate::state::{Command, Decision, Order, Squad, UnitRef};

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
}
