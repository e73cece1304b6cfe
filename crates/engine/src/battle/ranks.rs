//! Who is on each side, as bits. These sets are asked for several times a turn.

use super::Unit;
use crate::{Side, UnitId};

/// Some units of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Squad(pub(crate) Side, pub(crate) u64);

impl Iterator for Squad {
    type Item = UnitId;

    #[inline]
    fn next(&mut self) -> Option<UnitId> {
        let place = (self.1 != 0).then(|| self.1.trailing_zeros())?;
        self.1 &= self.1 - 1;
        Some(UnitId::at(self.0, place as usize))
    }
}

/// What follows from one side's units, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ranks {
    pub(crate) present: u64,
    pub(crate) standing: u64,
    pub(crate) objects: u64,
    pub(crate) summoned: u64,
    pub(crate) acted: u64,
}

impl Ranks {
    pub(crate) fn of(units: &[Unit]) -> Self {
        let those = |is_one: fn(&Unit) -> bool| {
            units.iter().rev().fold(0, |bits, unit| bits << 1 | u64::from(is_one(unit)))
        };
        Self {
            present: those(|_| true),
            standing: those(Unit::is_standing),
            objects: those(|unit| unit.object),
            summoned: those(|unit| unit.summoned),
            acted: those(|unit| unit.acted),
        }
    }

    #[inline]
    pub(crate) fn fighters(self) -> u64 {
        self.standing & !self.objects
    }
}
