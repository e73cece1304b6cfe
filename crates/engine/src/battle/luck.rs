//! Chances: rolled, or counted up on a gauge.

use crate::def::{Luck, NamedChance, Percentage};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::{Fixed, Id, UnitId};

/// A gauge that has been tried this battle. One that has not stands at [`Meter::START`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meter {
    /// Absent for the chances of traps and the like.
    pub(crate) unit: Option<UnitId>,
    pub(crate) chance: Id<NamedChance>,
    pub(crate) level: Fixed,
}

impl Meter {
    pub(crate) const START: Fixed = Fixed::new(50);
}

/// How the try of a chance went. One that is certain has no roll and no gauge.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fortune {
    pub(crate) came_up: bool,
    pub(crate) roll: Option<Fixed>,
    pub(crate) gauge: Option<Fixed>,
}

impl Resolver<'_> {
    /// Whether dice settle what the rules leave open. A scenario test always takes the first.
    #[inline(always)]
    pub(super) fn draws_lots(&self) -> bool {
        self.rules.battle.luck == Luck::Dice && !self.state.staged
    }

    /// An index below `count`.
    #[inline(always)]
    pub(super) fn draw_lots(&mut self, count: usize) -> Flow<usize> {
        Ok(if self.draws_lots() { self.chance.pick(count)? } else { 0 })
    }

    #[inline(always)]
    pub(crate) fn test(&mut self, odds: &Percentage, whose: Holder, frame: &Frame) -> Flow<bool> {
        let percent = self.value(&odds.percent, frame)?;
        Ok(self.fortune(odds.name, percent, whose)?.came_up)
    }

    #[inline(always)]
    pub(crate) fn fortune(
        &mut self,
        chance: Id<NamedChance>,
        percent: Fixed,
        whose: Holder,
    ) -> Flow<Fortune> {
        if !percent.is_positive() || percent >= Fixed::HUNDRED {
            return Ok(Fortune { came_up: percent.is_positive(), ..Fortune::default() });
        }
        if self.rules.battle.luck == Luck::Gauge && !self.chance.rolls_gauges {
            return Ok(self.fill_meter(chance, percent, whose.unit()));
        }
        let roll = self.chance.roll_against(percent)?;
        Ok(Fortune { came_up: roll <= percent, roll: Some(roll), gauge: None })
    }

    #[inline(never)]
    fn fill_meter(
        &mut self,
        chance: Id<NamedChance>,
        percent: Fixed,
        unit: Option<UnitId>,
    ) -> Fortune {
        let meters = &mut self.state.meters;
        let index = meters
            .iter()
            .position(|it| (it.unit, it.chance) == (unit, chance))
            .unwrap_or_else(|| {
                meters.push(Meter { unit, chance, level: Meter::START });
                meters.len() - 1
            });
        let level = meters[index].level.saturating_plus(percent);
        let fires = level >= Fixed::HUNDRED;
        meters[index].level = if fires { level.saturating_minus(Fixed::HUNDRED) } else { level };
        Fortune { came_up: fires, roll: None, gauge: Some(level) }
    }
}
