//! Why a stat is what it is.

use serde::Serialize;

use crate::def::{Figure, StatId};
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::world::World;
use crate::{Fixed, Key, Operation, UnitId};

/// A stat taken apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StatExplanation {
    pub stat: Key,
    pub base: Fixed,
    pub contributions: Vec<Contribution>,
    /// The result after rounding, before `min` and `max`.
    pub unclamped: Fixed,
    pub min: Option<Fixed>,
    pub max: Option<Fixed>,
    pub value: Fixed,
}

/// What one modifier does to a stat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Contribution {
    pub modifier: Key,
    pub source: Option<UnitId>,
    pub operation: Operation,
    pub value: Fixed,
    /// False if it is outranked or dormant, and so does not count.
    pub in_force: bool,
}

impl World<'_> {
    pub(crate) fn explain(&self, holder: Holder, stat: StatId) -> Flow<StatExplanation> {
        let (world, kind, own) = (self.seeing_all(), holder.kind(), self.frame(holder));
        let contributions = world.changes_to(holder, kind, stat).map(|(instance, change)| {
            Ok(Contribution {
                modifier: self.rules.modifiers.key(instance.modifier),
                source: instance.source,
                operation: change.operation,
                value: world.change_value(&own, instance, change)?,
                in_force: instance.in_force,
            })
        });
        let derived = world.derive_stat(&own, kind, stat)?;
        Ok(StatExplanation {
            stat: self.rules.sheets[kind].stats.key(stat),
            base: world.read(holder, Figure::Base(stat)),
            contributions: contributions.collect::<Flow<_>>()?,
            unclamped: derived.unclamped,
            min: derived.min,
            max: derived.max,
            value: derived.value,
        })
    }
}
