//! Who acts next under the `initiative` turn order.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::Unit;
use crate::refusal::Flow;
use crate::world::World;
use crate::{Fixed, UnitId};

impl World<'_> {
    /// The fighters that `is_due` accepts, quickest first. It is worked out anew for each turn, so
    /// haste and slow take effect at once. Ties go to the left side, and then by place.
    pub(crate) fn by_initiative(
        &self,
        is_due: impl Fn(&Unit) -> bool,
    ) -> Flow<impl Iterator<Item = UnitId>> {
        let mut order = SmallVec::<[(Reverse<Fixed>, UnitId); 16]>::new();
        for (id, _) in self.state.all_units().filter(|(_, unit)| unit.is_fighter() && is_due(unit))
        {
            order.push((Reverse(self.value(&self.rules.battle.initiative, &self.frame(id))?), id));
        }
        order.sort_unstable();
        Ok(order.into_iter().map(|(_, unit)| unit))
    }
}
