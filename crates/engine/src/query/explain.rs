//! Why a stat is what it is.

use serde::Serialize;

use super::reading::Reading;
use super::world::World;
use crate::base::{Fixed, Flow, Key, Ratio, UnitId};
use crate::def::{Operation, Quantity, Rounding, StatId};
use crate::state::Holder;

/// A stat taken apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StatExplanation {
    pub stat: Key,
    pub base: Fixed,
    /// The formula that the base comes from, unless it is a plain number.
    pub base_formula: Option<String>,
    pub base_readings: Vec<Reading>,
    /// The part of the base that it has grown by.
    pub growth: Option<Fixed>,
    /// In the order computed: what is added, then percentages, then scales.
    pub contributions: Vec<Contribution>,
    /// The base and all that is added to it.
    pub sum: Fixed,
    /// 100 and all the percentages.
    pub percent: Fixed,
    /// That percentage of the sum.
    pub after_percent: Fixed,
    /// That, with the scales.
    pub unrounded: Fixed,
    pub rounding: Rounding,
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
    /// Who applied it. Nobody applied a passive.
    pub source: Option<UnitId>,
    pub operation: Operation,
    pub value: Fixed,
    /// The value as a fraction such as `2/3`, where six decimals cannot hold it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fraction: Option<String>,
    /// False if it is outranked or dormant, and so does not count.
    pub in_force: bool,
}

impl World<'_> {
    pub(crate) fn explain(&self, holder: Holder, stat: StatId) -> Flow<StatExplanation> {
        let (world, kind, own) = (self.seeing_all(), holder.kind(), self.frame(holder));
        let cut = |exact: Ratio| exact.value().map_err(|error| self.overflow(error, kind, stat));
        let contributions = world.changes_to(holder, kind, stat).map(|(instance, change)| {
            let exact = world.change_value(&own, instance, change)?;
            Ok(Contribution {
                modifier: self.rules.modifiers.key(instance.modifier),
                source: self.id_of(instance.applied_by()),
                operation: change.operation,
                value: cut(exact)?,
                fraction: exact.as_fraction(),
                in_force: instance.in_force,
            })
        });
        let mut contributions: Vec<_> = contributions.collect::<Flow<_>>()?;
        contributions.sort_by_key(|it| it.operation);

        let own_base = self.state.belongings.own_base(holder, stat);
        let formula = Some(self.base_formula(holder, kind, stat))
            .filter(|it| !it.terms().is_empty() && own_base.is_none_or(|base| !base.replaces));
        let mut base_readings = formula.map_or_else(Vec::new, |it| world.readings(it, &own));
        base_readings.iter_mut().for_each(Reading::drop_prefix);

        let derived = world.derive_stat(&own, kind, stat)?;
        Ok(StatExplanation {
            stat: self.rules.sheets[kind].stats.key(stat),
            base: world.read(holder, Quantity::Base(stat)),
            base_formula: formula.map(|it| it.text().to_owned()),
            base_readings,
            growth: own_base.filter(|it| !it.replaces && it.value.is_true()).map(|it| it.value),
            contributions,
            sum: cut(derived.sum)?,
            percent: cut(derived.percent)?,
            after_percent: cut(derived.after_percent)?,
            unrounded: derived.unrounded,
            rounding: self.rules.sheets[kind].stats[stat].rounding,
            unclamped: derived.unclamped,
            min: derived.min,
            max: derived.max,
            value: derived.value,
        })
    }
}
