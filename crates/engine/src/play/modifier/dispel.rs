//! The `dispel` action.

use std::cmp::Reverse;

use super::remove::{Batch, end_together, report};
use crate::base::{Fixed, Flow};
use crate::def::{Dispel, Ending};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::Frame;
use crate::state::{Holder, Instance};

/// Removes whole kinds from the frame's target, newest first, and returns how many.
pub(crate) fn dispel(play: &mut Resolver, dispel: &Dispel, frame: &Frame) -> Flow<Fixed> {
    let (modifiers, bearer) = (&play.rules.modifiers, frame.target().holder);
    let wanted = play.optional_amount(&dispel.kinds, frame)?.map_or(u32::MAX, Fixed::to_count);
    let fits = |it: &&Instance| {
        !it.passive
            && dispel.bearer.is_none_or(|bearer| modifiers[it.modifier].bearer == bearer)
            && dispel.role.is_none_or(|role| it.role == role)
            && dispel.modifier.is_none_or(|modifier| it.modifier == modifier)
            && dispel
                .condition
                .is_none_or(|condition| modifiers[it.modifier].condition == condition)
            && dispel.tag.is_none_or(|tag| modifiers.is_tagged(it.modifier, tag))
    };
    let mut candidates: Batch =
        play.state.modifiers.on(bearer).iter().filter(fits).copied().collect();
    candidates.sort_unstable_by_key(|it| Reverse(it.renewed));
    let is_out_of_reach = bearer == Holder::Party && play.state.battle.is_some();
    let (mut doomed, mut removed) = (Batch::new(), 0);
    while let Some(&newest) = candidates.first().filter(|_| removed < wanted) {
        let (level, needs) = (dispel.level, modifiers[newest.modifier].dispel_level);
        if is_out_of_reach || needs > level {
            let needs = (!is_out_of_reach).then_some(needs);
            report(play, &newest, |whom, modifier| Event::DispelFailed {
                whom,
                modifier,
                level,
                needs,
            });
        } else {
            doomed.extend(candidates.iter().filter(|it| it.modifier == newest.modifier).copied());
            removed += 1;
        }
        candidates.retain(|it| it.modifier != newest.modifier);
    }
    end_together(play, &mut doomed, Ending::Dispel)?;
    Ok(removed.into())
}
