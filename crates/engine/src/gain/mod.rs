//! What units and the party gain and keep from one adventure to the next: items, growth, skills.

pub(crate) mod def;
mod equipment;
mod growth;
mod items;

use crate::def::{ItemId, StatId};
use crate::holder::Holder;
use crate::state::clone_by_field;
use crate::{Fixed, SkillId, UnitId};

#[derive(Debug, Default)]
pub(crate) struct Gains {
    /// In the order gained.
    pub(crate) holdings: Vec<Holding>,
    pub(crate) bases: Vec<OwnBase>,
    pub(crate) taught: Vec<(UnitId, SkillId)>,
}

clone_by_field!(Gains { holdings, bases, taught });

/// Some of one item. What is equipped is a holding of its own, of one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Holding {
    pub(crate) holder: Holder,
    pub(crate) item: ItemId,
    pub(crate) count: u32,
    pub(crate) equipped: bool,
}

/// How one unit's base stat differs from its creature's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OwnBase {
    pub(crate) unit: UnitId,
    pub(crate) stat: StatId,
    pub(crate) value: Fixed,
    /// The value stands in place of the creature's, instead of being added to it.
    pub(crate) replaces: bool,
}

impl Gains {
    pub(crate) fn forget(&mut self, leaves: impl Fn(UnitId) -> bool) {
        self.holdings.retain(|it| !it.holder.unit().is_some_and(&leaves));
        self.bases.retain(|it| !leaves(it.unit));
        self.taught.retain(|&(unit, _)| !leaves(unit));
    }
}
