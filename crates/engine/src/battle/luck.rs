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

impl Resolver<'_> {
    #[inline(always)]
    pub(crate) fn test(&mut self, odds: &Percentage, whose: Holder, frame: &Frame) -> Flow<bool> {
        let percent = self.value(&odds.percent, frame)?;
        self.comes_up(odds.name, percent, whose)
    }

    #[inline(always)]
    pub(crate) fn comes_up(
        &mut self,
        chance: Id<NamedChance>,
        percent: Fixed,
        whose: Holder,
    ) -> Flow<bool> {
        if !percent.is_positive() || percent >= Fixed::HUNDRED {
            return Ok(percent.is_positive());
        }
        match self.rules.battle.luck {
            Luck::Dice => Ok(self.chance.percent(percent)?),
            Luck::Gauge => Ok(self.fill_meter(chance, percent, whose.unit())),
        }
    }

    #[inline(never)]
    fn fill_meter(
        &mut self,
        chance: Id<NamedChance>,
        percent: Fixed,
        unit: Option<UnitId>,
    ) -> bool {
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
        fires
    }
}
