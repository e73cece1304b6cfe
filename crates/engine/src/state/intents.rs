//! Skills that units have committed to a turn ahead, for all to see.

use super::holder::Holder;
use super::unit::UnitRef;
use crate::base::clone_by_field;
use crate::def::SkillId;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Intent {
    pub(crate) unit: UnitRef,
    pub(crate) skill: SkillId,
    /// On a board this is a cell, so that stepping aside works. It is absent where the skill
    /// reaches all that fit its rule.
    pub(crate) at: Option<Holder>,
}

/// A unit has one at most.
#[derive(Debug, Default)]
pub(crate) struct Intents {
    entries: Vec<Intent>,
}

clone_by_field!(Intents { entries });

impl Intents {
    #[inline]
    pub(crate) fn all(&self) -> &[Intent] {
        &self.entries
    }

    pub(crate) fn of(&self, unit: UnitRef) -> Option<Intent> {
        self.entries.iter().find(|it| it.unit == unit).copied()
    }

    pub(crate) fn set(&mut self, intent: Intent) {
        self.cancel(intent.unit);
        self.entries.push(intent);
    }

    pub(crate) fn cancel(&mut self, unit: UnitRef) {
        self.entries.retain(|it| it.unit != unit);
    }

    /// Whatever is aimed at one unit goes to another.
    pub(crate) fn divert(&mut self, from: UnitRef, to: UnitRef) {
        let aimed = self.entries.iter_mut().filter(|it| it.at == Some(from.into()));
        aimed.for_each(|it| it.at = Some(to.into()));
    }

    pub(crate) fn clear(&mut self) {
        self.entries.clear();
    }

    pub(super) fn forget(&mut self, leaves: impl Fn(UnitRef) -> bool) {
        self.entries
            .retain(|it| !leaves(it.unit) && !it.at.and_then(Holder::unit).is_some_and(&leaves));
    }
}
