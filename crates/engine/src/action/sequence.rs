//! Who is acting, so that a unit felled in the middle of its actions stops.

use crate::UnitId;
use crate::refusal::Flow;
use crate::resolver::Resolver;

/// The skill, trigger or hook whose actions are running.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sequence {
    pub(super) doer: Option<UnitId>,
    /// Something other than its own actions has felled the doer.
    pub(super) is_cut_short: bool,
}

impl Resolver<'_> {
    /// Runs `actions` as a sequence of their own. If they fell the doer of the sequence that they
    /// interrupt, that one ends with the action under way.
    #[inline(always)]
    pub(crate) fn as_sequence<T>(
        &mut self,
        doer: Option<UnitId>,
        actions: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<T> {
        let outer = std::mem::replace(&mut self.sequence, Sequence { doer, is_cut_short: false });
        let exposed = outer.doer.filter(|&unit| self.state[unit].is_standing());
        let result = actions(self)?;
        self.sequence = outer;
        self.sequence.is_cut_short |= exposed.is_some_and(|unit| !self.state[unit].is_standing());
        Ok(result)
    }

    /// Runs `actions` that belong to the action under way, even if the sequence ends with it.
    #[inline(always)]
    pub(super) fn see_through(&mut self, actions: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let was_cut_short = std::mem::take(&mut self.sequence.is_cut_short);
        actions(self)?;
        self.sequence.is_cut_short |= was_cut_short;
        Ok(())
    }
}
