//! What a view shows of the decision that a battle waits for.

use serde::Serialize;

use crate::base::{Aim, Fixed, Key, UnitId};
use crate::query::World;
use crate::state::{Decision, Order, Question, UnitRef};

/// What a battle waits for, from its `side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WaitsFor {
    Orders,
    /// One more target for a skill that takes several.
    Target,
    /// Who comes out of reserve.
    Replacement,
    /// Whether a unit uses an optional reaction.
    Reaction,
    /// Where on the map the party starts.
    Deployment,
    /// One of some cards.
    Cards,
    /// Leave to go on with a battle that runs by itself.
    AutomaticTurn,
}

/// An order that has been declared, and not yet carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OrderView {
    pub skill: Key,
    pub at: Vec<Aim>,
}

/// A skill whose several targets are being chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AimingView {
    pub unit: UnitId,
    /// With the targets so far.
    #[serde(flatten)]
    pub order: OrderView,
    /// How many it can have.
    pub most: usize,
}

/// An optional reaction that is on offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct QuestionView {
    pub unit: UnitId,
    pub skill: Key,
    pub at: Option<Aim>,
    /// That of the event, such as the damage about to be taken, unless it is 0.
    pub amount: Option<Fixed>,
}

impl World<'_> {
    pub(super) fn waits_for(&self) -> WaitsFor {
        match self.decision() {
            Decision::Target(_) => WaitsFor::Target,
            Decision::Replacement(_) => WaitsFor::Replacement,
            Decision::Reaction(_) => WaitsFor::Reaction,
            Decision::Deployment => WaitsFor::Deployment,
            Decision::Cards(_) => WaitsFor::Cards,
            Decision::AutomaticTurn => WaitsFor::AutomaticTurn,
            _ => WaitsFor::Orders,
        }
    }

    /// Only the side that is waited for sees its orders.
    pub(super) fn order_views(&self, unit: UnitRef) -> Vec<OrderView> {
        let is_shown = self.commander(self.state[unit].faction()) == self.state.decision.side()
            && self.is_commanded(unit);
        self.state.orders.of(unit).filter(|_| is_shown).map(|it| self.order_view(it)).collect()
    }

    fn order_view(&self, order: &Order) -> OrderView {
        OrderView {
            skill: self.rules.skills.key(order.skill),
            at: order.aims.iter().filter_map(|&it| self.aim_at(it)).collect(),
        }
    }

    pub(super) fn aiming_view(&self) -> Option<AimingView> {
        let order = self.state.orders.aiming.as_ref()?;
        let rule = self.rules.terms[order.skill].target.as_ref()?;
        let most = self.most_targets(rule, &self.order_frame(order));
        Some(AimingView {
            unit: self.id(order.unit),
            order: self.order_view(order),
            most: most.unwrap_or(order.aims.len()),
        })
    }

    pub(super) fn question_view(&self) -> Option<QuestionView> {
        let Question { unit, skill, at, amount } = *self.state.question()?;
        Some(QuestionView {
            unit: self.id(unit),
            skill: self.rules.skills.key(skill),
            at: at.and_then(|it| self.aim_at(it)),
            amount: amount.is_true().then_some(amount),
        })
    }
}
