//! Working a sheet out from its bases and the modifiers in force.

use serde::Serialize;
use smallvec::SmallVec;

use super::def::BOTTOMLESS;
use crate::def::{Figure, Formula, Kind, ModifierId, PoolId, Rounding, StatChange, StatId, Who};
use crate::formula::{Frame, Local};
use crate::holder::{Holder, Subject};
use crate::modifier::Instance;
use crate::number::MathError;
use crate::ratio::Ratio;
use crate::refusal::{Flow, Stop};
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Fixed, PoolReason};

/// How a modifier changes a stat: (base + Σ add) × (1 + Σ percent / 100) × Π scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Operation {
    /// Added to the base.
    Add,
    /// Added to the other percentages.
    Percent,
    /// Multiplies the result.
    Scale,
}

/// What a pool does when its maximum rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Headroom {
    Filled,
    LeftEmpty,
}

/// The stages of one stat's derivation.
pub(super) struct Derived {
    /// The base and all that is added to it.
    pub(super) sum: Ratio,
    pub(super) percent: Ratio,
    pub(super) after_percent: Ratio,
    pub(super) unrounded: Fixed,
    pub(super) unclamped: Fixed,
    pub(super) min: Option<Fixed>,
    pub(super) max: Option<Fixed>,
    pub(super) value: Fixed,
}

impl<'a> World<'a> {
    pub(crate) fn base_formula(&self, holder: Holder, kind: Kind, stat: StatId) -> &'a Formula {
        let bases = match holder {
            Holder::Unit(unit) => self.rules.creatures[self.state[unit].creature].bases.as_slice(),
            Holder::Card(card) => self.face(card).bases.as_slice(),
            _ => &[],
        };
        let own = bases.iter().find(|(overridden, _)| *overridden == stat);
        own.map_or(&self.rules.sheets[kind].stats[stat].default, |(_, base)| base)
    }

    fn base(&self, own: &Frame, kind: Kind, stat: StatId) -> Flow<Ratio> {
        let holder = own.bearer().holder;
        let formula = self.base_formula(holder, kind, stat);
        match self.state.gains.own_base(holder, stat) {
            None => formula.exact(self, own),
            Some(base) if base.replaces => Ok(base.value.into()),
            Some(growth) => {
                let grown = formula.exact(self, own)?.plus(growth.value.into());
                grown.map_err(|error| self.overflow(error, kind, stat))
            }
        }
    }

    #[cold]
    pub(super) fn overflow(&self, error: MathError, kind: Kind, stat: StatId) -> Stop {
        error.at(&self.rules.sheets[kind].stats.meta(stat).key)
    }

    /// Every change to `stat` that `holder` is under, in force or not.
    pub(super) fn changes_to(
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

    pub(super) fn change_value(
        &self,
        own: &Frame,
        by: &Instance,
        change: &StatChange,
    ) -> Flow<Ratio> {
        let sheet = by.source_sheet.unwrap_or(self.state.sheets.nobody);
        let mut frame = own.with(Who::Source, Subject { holder: Holder::Nobody, sheet });
        frame[Local::AMOUNT] = by.amount;
        frame[Local::POWER] = by.power;
        change.value.exact(self, &frame)
    }

    pub(super) fn derive_stat(&self, own: &Frame, kind: Kind, stat: StatId) -> Flow<Derived> {
        let definition = &self.rules.sheets[kind].stats[stat];
        let overflow = |error| self.overflow(error, kind, stat);
        // The sheet has a base to six decimals, and a share needs them all.
        let mut sum = match self.figure(own.bearer(), kind, Figure::Base(stat)) {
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
        let bound =
            |bound: &Option<Formula>| bound.as_ref().map(|it| self.value(it, own)).transpose();
        let (min, max) = (bound(&definition.min)?, bound(&definition.max)?);
        let capped = max.map_or(unclamped, |max| unclamped.min(max));
        let value = min.map_or(capped, |min| capped.max(min));
        Ok(Derived { sum, percent, after_percent, unrounded, unclamped, min, max, value })
    }

    fn pool_max(&self, own: &Frame, kind: Kind, pool: PoolId) -> Flow<Fixed> {
        let Some(max) = &self.rules.sheets[kind].pools[pool].max else { return Ok(BOTTOMLESS) };
        // Losing a bonus never kills.
        let is_vital = kind == Kind::Unit && pool == self.rules.battle.vital;
        Ok(self.amount(max, own)?.max(is_vital.into()))
    }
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

impl Rounding {
    fn apply(self, exact: Fixed) -> Result<Fixed, MathError> {
        match self {
            Self::TowardZero => Ok(exact.trunc()),
            Self::Down => exact.floor(),
            Self::Up => exact.ceil(),
            Self::Nearest(decimals) => exact.round(decimals),
        }
    }
}

impl Resolver<'_> {
    /// Brings up to date whatever `modifier` coming to or leaving `bearer` can have changed.
    pub(crate) fn refresh(
        &mut self,
        bearer: Holder,
        modifier: ModifierId,
        headroom: Headroom,
    ) -> Flow {
        let rules = self.rules;
        self.refresh_slots(bearer, headroom, |kind| {
            rules.derivation.reached_by_modifier(rules, modifier, kind)
        })
    }

    pub(crate) fn refresh_whole(&mut self, holder: Holder, headroom: Headroom) -> Flow {
        let rules = self.rules;
        self.refresh_slots(holder, headroom, |kind| rules.derivation.whole(kind))
    }

    fn refresh_slots<'r>(
        &mut self,
        bearer: Holder,
        headroom: Headroom,
        reached: impl Fn(Kind) -> &'r [usize],
    ) -> Flow {
        self.derive(self.state.subject(bearer), bearer.kind(), reached(bearer.kind()), headroom)?;
        if bearer == Holder::Party {
            for member in self.state.roster(crate::Side::Left) {
                let member = self.state.subject(member.into());
                self.derive(member, Kind::Unit, reached(Kind::Unit), headroom)?;
            }
        }
        Ok(())
    }

    /// Works out `slots`, in their order.
    pub(super) fn derive(
        &mut self,
        subject: Subject,
        kind: Kind,
        slots: &[usize],
        headroom: Headroom,
    ) -> Flow {
        if slots.is_empty() {
            return Ok(());
        }
        let (sheet, own) = (&self.rules.sheets[kind], Frame::of(subject));
        let mut raised = SmallVec::<[(PoolId, Fixed); 4]>::new();
        for &slot in slots {
            let world = self.seen().seeing_all();
            let old = self.state.sheets.get(subject.sheet, slot);
            let new = match sheet.figure(slot) {
                Figure::Base(stat) => {
                    let base = world.base(&own, kind, stat)?.value();
                    base.map_err(|error| world.overflow(error, kind, stat))?
                }
                Figure::Stat(stat) => world.derive_stat(&own, kind, stat)?.value,
                Figure::PoolMax(pool) => {
                    let max = world.pool_max(&own, kind, pool)?;
                    let is_down =
                        subject.holder.unit().is_some_and(|it| !self.state[it].is_standing());
                    if headroom == Headroom::Filled
                        && sheet.pools[pool].follows_max
                        && max > old
                        && !is_down
                    {
                        raised.push((pool, max.saturating_minus(old)));
                    }
                    max
                }
                Figure::Pool(pool) => {
                    let gain = raised.iter().find(|it| it.0 == pool).map_or(Fixed::ZERO, |it| it.1);
                    let new = old.saturating_plus(gain).min(world.figure(
                        subject,
                        kind,
                        Figure::PoolMax(pool),
                    ));
                    let frame = self.rules_frame();
                    self.report_pool(subject.holder, pool, old, new, PoolReason::Maximum, &frame);
                    new
                }
            };
            self.state.sheets.set(subject.sheet, slot, new);
        }
        Ok(())
    }
}
