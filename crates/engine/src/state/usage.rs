//! How much skills with limits have been used.

use super::unit::UnitRef;
use crate::base::clone_by_field;
use crate::def::SkillId;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    /// Absent for an option, whose limits are the whole party's.
    pub(crate) unit: Option<UnitRef>,
    pub(crate) skill: SkillId,
    pub(crate) this_turn: u32,
    pub(crate) this_battle: u32,
    pub(crate) ready_in_round: u32,
}

/// One for each unit and skill at most.
#[derive(Debug, Default)]
pub(crate) struct Usages {
    entries: Vec<Usage>,
}

clone_by_field!(Usages { entries });

impl Usages {
    #[inline]
    pub(crate) fn all(&self) -> &[Usage] {
        &self.entries
    }

    #[inline]
    pub(crate) fn of(&self, unit: Option<UnitRef>, skill: SkillId) -> Option<&Usage> {
        self.entries.iter().find(|it| it.skill == skill && it.unit == unit)
    }

    pub(crate) fn set(&mut self, usage: Usage) {
        match self.entries.iter_mut().find(|it| (it.skill, it.unit) == (usage.skill, usage.unit)) {
            Some(known) => *known = usage,
            None => self.entries.push(usage),
        }
    }

    #[inline]
    pub(crate) fn begin_turn(&mut self) {
        self.entries.iter_mut().for_each(|usage| usage.this_turn = 0);
    }

    pub(crate) fn clear(&mut self) {
        self.entries.clear();
    }

    pub(super) fn forget(&mut self, leaves: impl Fn(UnitRef) -> bool) {
        self.entries.retain(|it| !it.unit.is_some_and(&leaves));
    }
}
