//! Sets of units, as bits.

use std::ops::{BitAnd, BitOr, Not};

use crate::base::{Side, UnitId};

/// Some units, by their ids. It is gone through from `left1` on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Squad([u64; 2]);

impl Squad {
    #[inline]
    pub(crate) fn only(unit: UnitId) -> Self {
        let mut squad = Self::default();
        squad.set(unit, true);
        squad
    }

    /// Those of them whose names are of `side`.
    #[inline]
    pub(crate) fn on(mut self, side: Side) -> Self {
        self.0[side.opponent() as usize] = 0;
        self
    }

    #[inline]
    pub(crate) fn contains(&self, unit: UnitId) -> bool {
        self.0[unit.side() as usize] >> unit.index() & 1 == 1
    }

    #[inline]
    pub(crate) fn set(&mut self, unit: UnitId, is_in: bool) {
        let bits = &mut self.0[unit.side() as usize];
        *bits = *bits & !(1 << unit.index()) | u64::from(is_in) << unit.index();
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline]
    pub(crate) fn has_several(self) -> bool {
        let [left, right] = self.0;
        let either = left | right;
        either & either.wrapping_sub(1) != 0 || left & right != 0
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        // Most are on one side, and counting bits is dear where the processor has no instruction.
        match self.0 {
            [bits, 0] | [0, bits] => bits.count_ones() as usize,
            [left, right] => (left.count_ones() + right.count_ones()) as usize,
        }
    }

    /// Those that `passes` accepts. Who does is hard to predict, so this does not branch on it.
    #[inline(always)]
    pub(crate) fn passing<E>(
        self,
        mut passes: impl FnMut(UnitId) -> Result<bool, E>,
    ) -> Result<Self, E> {
        let mut kept = self;
        for (side, kept) in Side::BOTH.into_iter().zip(&mut kept.0) {
            let mut rest = *kept;
            while rest != 0 {
                let place = rest.trailing_zeros();
                rest &= rest - 1;
                *kept ^= u64::from(!passes(UnitId::at(side, place as usize))?) << place;
            }
        }
        Ok(kept)
    }
}

impl Iterator for Squad {
    type Item = UnitId;

    #[inline(always)]
    fn next(&mut self) -> Option<UnitId> {
        let [left, right] = &mut self.0;
        let (side, bits) = if *left != 0 { (Side::Left, left) } else { (Side::Right, right) };
        let place = (*bits != 0).then(|| bits.trailing_zeros())?;
        *bits &= *bits - 1;
        Some(UnitId::at(side, place as usize))
    }
}

impl FromIterator<UnitId> for Squad {
    fn from_iter<I: IntoIterator<Item = UnitId>>(units: I) -> Self {
        units.into_iter().fold(Self::default(), |all, unit| all | Self::only(unit))
    }
}

impl BitAnd for Squad {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Squad {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl Not for Squad {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}
