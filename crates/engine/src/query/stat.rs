//! Working a sheet out from its bases and the modifiers in force.

use smallvec::SmallVec;

use super::code::Evaluate;
use super::frame::Frame;
use super::world::World;
use crate::base::{Fixed, Flow, MathError, Ratio, Stop};
use crate::def::{
    BOTTOMLESS, Formula, Kind, Local, Operation, PoolId, Quantity, Stat, StatChange, StatId, Who,
};
use crate::state::{Holder, Instance, Subject};

/// The stages of one stat's derivation.
pub(crate) struct Derived {
    /// The base and all that is added to it.
    pub(crate) sum: Ratio,
    pub(crate) percent: Ratio,
    pub(crate) after_percent: Ratio,
    pub(crate) unrounded: Fixed,
    pub(crate) unclamped: Fixed,
    pub(crate) min: Option<Fixed>,
    pub(crate) max: Option<Fixed>,
    pub(crate) value: Fixed,
}

impl<'a> World<'a> {
    pub(crate) fn base_formula(&self, holder: Holder, kind: Kind, stat: StatId) -> &'a Formula {
        let bases = match holder {
            Holder::Unit(unit) => self.rules.creatures[self.state[unit].creature].bases.as_slice(),
            Holder::Card(card) if card.is_held() => {
                &self.rules.skills[self.skill_of(card)].imprint.bases[..]
            }
            Holder::Card(card) => self.face(card).bases.as_slice(),
            _ => &[],
        };
        let own = bases.iter().find(|(overridden, _)| *overridden == stat);
        own.map_or(&self.rules.sheets[kind].stats[stat].default, |(_, base)| base)
    }

    fn base(&self, own: &Frame, kind: Kind, stat: StatId) -> Flow<Ratio> {
        let holder = own.bearer().holder;
        let formula = self.base_formula(holder, kind, stat);
        match self.state.belongings.own_base(holder, stat) {
            None => formula.exact(self, own),
            Some(base) if base.replaces => Ok(base.value.into()),
            Some(growth) => {
                let grown = formula.exact(self, own)?.plus(growth.value.into());
                grown.map_err(|error| self.overflow(error, kind, stat))
            }
        }
    }

    /// The same, to six decimals.
    #[inline]
    pub(crate) fn base_value(&self, own: &Frame, kind: Kind, stat: StatId) -> Flow<Fixed> {
        let holder = own.bearer().holder;
        match self.base_formula(holder, kind, stat).as_constant() {
            Some(base) if self.state.belongings.own_base(holder, stat).is_none() => Ok(base),
            _ => self
                .base(own, kind, stat)?
                .value()
                .map_err(|error| self.overflow(error, kind, stat)),
        }
    }

    #[cold]
    pub(crate) fn overflow(&self, error: MathError, kind: Kind, stat: StatId) -> Stop {
        error.at(&self.rules.sheets[kind].stats.meta(stat).key)
    }

    /// Every change to `stat` that `holder` is under, in force or not.
    pub(crate) fn changes_to(
        &self,
        holder: Holder,
        kind: Kind,
        stat: StatId,
    ) -> impl Iterator<Item = (&'a Instance, &'a StatChange)> + use<'a> {
        let rules = self.rules;
        self.modifiers_over(holder).flat_map(move |instance| {
            let changes = rules.modifiers[instance.modifier].changes.iter();
            changes.filter(move |it| it.stat == stat && it.of == kind).map(move |it| (instance, it))
        })
    }

    pub(crate) fn change_value(
        &self,
        own: &Frame,
        by: &Instance,
        change: &StatChange,
    ) -> Flow<Ratio> {
        if let Some(known) = change.value.expr().known() {
            return Ok(known);
        }
        let sheet = by.source_sheet.unwrap_or(self.state.sheets.common(Kind::Unit));
        let mut frame = own.with(Who::Source, Subject { holder: Holder::Nobody, sheet });
        frame[Local::AMOUNT] = by.amount;
        frame[Local::POWER] = by.power;
        change.value.exact(self, &frame)
    }

    /// A sieve of the stats that modifiers change for `holder`. It may let others through too.
    pub(crate) fn changed_stats(&self, holder: Holder) -> impl Fn(StatId) -> bool + use<> {
        let (bit, mut bits) = (|stat: StatId| 1_u128 << (stat.index() % 128), 0);
        for instance in self.modifiers_over(holder) {
            self.rules.modifiers[instance.modifier]
                .changes
                .iter()
                .for_each(|it| bits |= bit(it.stat));
        }
        move |stat| bits & bit(stat) != 0
    }

    /// The value alone, which for most stats is just the base within its bounds.
    #[inline]
    pub(crate) fn stat_value(
        &self,
        own: &Frame,
        kind: Kind,
        stat: StatId,
        is_changed: bool,
    ) -> Flow<Fixed> {
        let base = self.quantity(own.bearer(), kind, Quantity::Base(stat));
        if is_changed || !base.is_whole() {
            return Ok(self.derive_stat(own, kind, stat)?.value);
        }
        Ok(bounded(base, self.bounds(own, &self.rules.sheets[kind].stats[stat])?))
    }

    #[inline(always)]
    fn bounds(&self, own: &Frame, stat: &Stat) -> Flow<[Option<Fixed>; 2]> {
        let bound = |it: &Option<Formula>| it.as_ref().map(|it| self.value(it, own)).transpose();
        Ok([bound(&stat.min)?, bound(&stat.max)?])
    }

    pub(crate) fn derive_stat(&self, own: &Frame, kind: Kind, stat: StatId) -> Flow<Derived> {
        let definition = &self.rules.sheets[kind].stats[stat];
        let overflow = |error| self.overflow(error, kind, stat);
        // The sheet has a base to six decimals, and a share needs them all.
        let mut sum = match self.quantity(own.bearer(), kind, Quantity::Base(stat)) {
            base if base.is_whole() => base.into(),
            _ => self.base(own, kind, stat)?,
        };
        let mut percent = Ratio::HUNDRED;
        let mut scales = SmallVec::<[Ratio; 4]>::new();
        for (instance, change) in self.changes_to(own.bearer().holder, kind, stat) {
            if instance.in_force {
                let value = self.change_value(own, instance, change)?;
                match change.operation {
                    Operation::Add => sum = sum.plus(value).map_err(overflow)?,
                    Operation::Percent => percent = percent.plus(value).map_err(overflow)?,
                    Operation::Scale => scales.push(value),
                }
            }
        }
        let (after_percent, unrounded) = multiply(sum, percent, &mut scales).map_err(overflow)?;
        let unclamped = definition.rounding.apply(unrounded).map_err(overflow)?;
        let [min, max] = self.bounds(own, definition)?;
        let value = bounded(unclamped, [min, max]);
        Ok(Derived { sum, percent, after_percent, unrounded, unclamped, min, max, value })
    }

    pub(crate) fn pool_max(&self, own: &Frame, kind: Kind, pool: PoolId) -> Flow<Fixed> {
        let Some(max) = &self.rules.sheets[kind].pools[pool].max else { return Ok(BOTTOMLESS) };
        // Losing a bonus never kills.
        let is_vital = kind == Kind::Unit && pool == self.rules.battle.vital;
        Ok(self.amount(max, own)?.max(is_vital.into()))
    }
}

/// Where the bounds cross, the minimum wins.
fn bounded(value: Fixed, [min, max]: [Option<Fixed>; 2]) -> Fixed {
    let capped = max.map_or(value, |max| value.min(max));
    min.map_or(capped, |min| capped.max(min))
}

/// The sum with its percentage, and then with its scales too.
fn multiply(sum: Ratio, percent: Ratio, scales: &mut [Ratio]) -> Result<(Ratio, Fixed), MathError> {
    let after_percent =
        if percent == Ratio::HUNDRED { sum } else { sum.times(percent)?.over(Ratio::HUNDRED)? };
    // Sorted, so that the order of application cannot show even in the last decimal.
    scales.sort_unstable();
    let scaled = scales.iter().try_fold(after_percent, |product, &scale| product.times(scale))?;
    Ok((after_percent, scaled.value()?))
}
