//! Reading a pack's own measures.

use super::world::World;
use crate::base::{Fixed, Flow};
use crate::state::Holder;

impl World<'_> {
    /// Each of the pack's measures, as the run stands.
    pub(crate) fn measures(&self) -> impl Iterator<Item = Flow<Fixed>> {
        let held = self.state.toll.held.unwrap_or(0);
        self.rules.measures.iter().map(move |(id, measure)| match measure.is_ever {
            true => Ok((held >> id.index() & 1 == 1).into()),
            false => self.seeing_all().value(&measure.formula, &self.frame(Holder::Nobody)),
        })
    }
}
