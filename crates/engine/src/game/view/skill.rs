//! What a view shows of skills, options and moves: their costs, and why they are refused.

use serde::Serialize;

use crate::base::{Aim, Fixed, Flow, Halt, Key, Refusal, Stop};
use crate::def::{Currency, Kind, SkillId};
use crate::query::{Frame, Price, Prices, World};
use crate::state::{Command, Holder, UnitRef};

/// A unit's skill, or an option of a happening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SkillView {
    pub id: Key,
    /// What it would cost now.
    pub cost: Vec<Charge>,
    /// How often it can still be used in this battle, if that is limited.
    pub uses_left: Option<u32>,
    /// Why it cannot be used now.
    pub refusal: Option<Refusal>,
}

/// What a unit's move takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MovementView {
    pub cost: Vec<Charge>,
    /// Why it cannot move now.
    pub refusal: Option<Refusal>,
}

/// One part of a cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Charge {
    pub kind: ChargeKind,
    pub id: Key,
    pub value: Fixed,
    /// How much the payer has to pay it with.
    pub held: Fixed,
}

/// What a charge is paid in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChargeKind {
    Pool,
    PartyPool,
    GuildPool,
    Item,
}

impl World<'_> {
    /// A skill is refused only if every way of aiming it is.
    pub(crate) fn skill_view(
        &self,
        user: Holder,
        skill: SkillId,
        command: impl Fn(Option<Aim>) -> Command,
    ) -> SkillView {
        let cost = self.cost_view(&self.rules.terms[skill].cost, &self.skill_frame(user, skill));
        let mut verdict = self.check(&command(None));
        // Only an option's user depends on its aim, so no aim mends what else is wrong with a skill.
        let is_hopeless = |stop: &Stop| {
            user != Holder::Nobody && !matches!(*stop.0, Halt::Refused(Refusal::TargetNeeded))
        };
        if verdict.as_ref().is_err_and(|it| !is_hopeless(it)) {
            self.for_each_aim(user, skill, |at| {
                if verdict.is_err() {
                    verdict = self.check(&command(at));
                }
            });
        }
        let refusal = verdict.err().map(|stop| match stop.into() {
            Refusal::WrongTarget => Refusal::NoTarget,
            refusal => refusal,
        });
        let used = self.state.usage.of(user.unit(), skill).map_or(0, |it| it.this_battle);
        let uses_left = self.rules.skills[skill].per_battle.map(|limit| limit.saturating_sub(used));
        SkillView { id: self.rules.skills.key(skill), cost, uses_left, refusal }
    }

    pub(super) fn movement_view(&self, unit: UnitRef) -> Option<MovementView> {
        self.rules.battle.movement.as_ref().filter(|_| self.state.battle.is_some())?;
        let mut to = self.state[unit].cell?;
        // A fault in how it moves comes up again in the check.
        let _ = self.for_each_destination(unit, &mut |cell| to = cell);
        Some(MovementView {
            cost: self.cost_view(&self.rules.move_cost, &self.frame(unit)),
            refusal: self
                .check(&Command::Move { unit: self.id(unit), to })
                .err()
                .map(Refusal::from),
        })
    }

    fn cost_view(&self, cost: &Prices, frame: &Frame) -> Vec<Charge> {
        self.charges(cost, frame, |price| self.price(price, frame))
    }

    /// A card shows what it costs in battle wherever it is.
    pub(super) fn printed_cost(&self, cost: &Prices, frame: &Frame) -> Vec<Charge> {
        self.charges(cost, frame, |price| self.full_price(price, frame))
    }

    fn charges(
        &self,
        cost: &Prices,
        frame: &Frame,
        due: impl Fn(&Price) -> Flow<Fixed>,
    ) -> Vec<Charge> {
        let shown = cost.0.iter().filter(|it| !self.is_hidden(it.currency));
        let charges = shown.filter_map(|price @ &Price { currency, .. }| {
            let value = due(price).ok().filter(|price| price.is_true())?;
            let (id, held) = (self.rules.currency_key(currency), self.held(price, frame));
            Some(Charge { kind: charge_kind(currency), id, value, held })
        });
        charges.collect()
    }
}

pub(super) fn charge_kind(currency: Currency) -> ChargeKind {
    match currency {
        Currency::Pool(pool) if pool.of == Kind::Party => ChargeKind::PartyPool,
        Currency::Pool(pool) if pool.of == Kind::Guild => ChargeKind::GuildPool,
        Currency::Pool(_) => ChargeKind::Pool,
        Currency::Item(_) => ChargeKind::Item,
    }
}
