//! Who is acting, so that a unit felled in the middle of its actions stops.

use crate::base::Flow;
use crate::play::resolver::Resolver;
use crate::state::UnitRef;

/// The skill, trigger or hook whose actions are running.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sequence {
    pub(crate) doer: Option<UnitRef>,
    /// Something other than its own actions has felled the doer.
    pub(crate) is_cut_short: bool,
}

/// Runs `actions` as a sequence of their own. If they fell the doer of the sequence that they
/// interrupt, that one ends with the action under way.
#[inline(always)]
pub(crate) fn as_sequence<T>(
    play: &mut Resolver,
    doer: Option<UnitRef>,
    actions: impl FnOnce(&mut Resolver) -> Flow<T>,
) -> Flow<T> {
    let outer = std::mem::replace(&mut play.chain.sequence, Sequence { doer, is_cut_short: false });
    let exposed = play.state.standing_unit(outer.doer.into());
    let result = actions(play)?;
    play.chain.sequence = outer;
    if exposed.is_some_and(|unit| !play.state[unit].is_standing()) {
        play.chain.sequence.is_cut_short = true;
    }
    Ok(result)
}

/// Runs `actions` that belong to the action under way, even if the sequence ends with it.
#[inline(always)]
pub(crate) fn see_through(
    play: &mut Resolver,
    actions: impl FnOnce(&mut Resolver) -> Flow,
) -> Flow {
    let was_cut_short = std::mem::take(&mut play.chain.sequence.is_cut_short);
    actions(play)?;
    play.chain.sequence.is_cut_short |= was_cut_short;
    Ok(())
}
