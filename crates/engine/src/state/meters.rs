//! The gauges that stand in for dice under `gauge` luck.

use super::unit::UnitRef;
use crate::base::{Fixed, Id, clone_by_field};
use crate::def::NamedChance;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Meter {
    /// Absent for the chances of traps and the like.
    pub(crate) unit: Option<UnitRef>,
    pub(crate) chance: Id<NamedChance>,
    /// From 0 to just under 100.
    pub(crate) level: Fixed,
}

/// Those that have been tried this battle.
#[derive(Debug, Default)]
pub(crate) struct Meters {
    entries: Vec<Meter>,
}

clone_by_field!(Meters { entries });

impl Meters {
    const START: Fixed = Fixed::new(50);

    pub(crate) fn all(&self) -> &[Meter] {
        &self.entries
    }

    /// Adds to a gauge, and returns what that came to. At 100 or more it has come up.
    pub(crate) fn fill(
        &mut self,
        unit: Option<UnitRef>,
        chance: Id<NamedChance>,
        by: Fixed,
    ) -> Fixed {
        let meter = self.entry(unit, chance);
        let level = meter.level.saturating_plus(by);
        meter.level =
            if level >= Fixed::HUNDRED { level.saturating_minus(Fixed::HUNDRED) } else { level };
        level
    }

    /// Returns false, and changes nothing, if no gauge can stand at that level.
    pub(crate) fn restore(&mut self, Meter { unit, chance, level }: Meter) -> bool {
        let is_in_range = (Fixed::ZERO..Fixed::HUNDRED).contains(&level);
        if is_in_range {
            self.entry(unit, chance).level = level;
        }
        is_in_range
    }

    fn entry(&mut self, unit: Option<UnitRef>, chance: Id<NamedChance>) -> &mut Meter {
        let known = self.entries.iter().position(|it| (it.unit, it.chance) == (unit, chance));
        let index = known.unwrap_or_else(|| {
            self.entries.push(Meter { unit, chance, level: Self::START });
            self.entries.len() - 1
        });
        &mut self.entries[index]
    }

    pub(crate) fn clear(&mut self) {
        self.entries.clear();
    }

    pub(super) fn forget(&mut self, leaves: impl Fn(UnitRef) -> bool) {
        self.entries.retain(|it| !it.unit.is_some_and(&leaves));
    }
}
