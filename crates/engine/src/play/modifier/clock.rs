//! How long modifiers last.

use super::remove::{Batch, end_together};
use crate::base::Flow;
use crate::def::{Countdown, Ending, Lasts};
use crate::play::resolver::Resolver;
use crate::state::{Holder, Holders, Instance, InstanceId};

/// Takes a battle turn off the modifiers of `bearers`. Those applied at `horizon` or since
/// keep their full duration.
#[inline(always)]
pub(crate) fn count_down(
    play: &mut Resolver,
    bearers: &[Holder],
    when: Countdown,
    horizon: InstanceId,
) -> Flow {
    if !play.state.modifiers.is_timed() {
        return Ok(());
    }
    let modifiers = &play.rules.modifiers;
    tick(play, bearers, |it| {
        let (definition, has_bitten) =
            (&modifiers[it.modifier], std::mem::take(&mut it.has_bitten));
        matches!(it.lasts, Lasts::Turns(_))
            && it.renewed < horizon
            && definition.counts_down == when
            && (has_bitten || !it.counts_bites(definition))
    })
}

/// Takes an adventure turn off every modifier from before `horizon`, but those of `spared`.
pub(crate) fn count_down_adventure(
    play: &mut Resolver,
    spared: Holder,
    horizon: InstanceId,
) -> Flow {
    let is_due = |it: &Instance| {
        matches!(it.lasts, Lasts::AdventureTurns(_)) && it.bearer != spared && it.renewed < horizon
    };
    let due = play.state.modifiers.all().iter().filter(|it| is_due(it));
    let mut bearers: Holders = due.map(|it| it.bearer).collect();
    bearers.dedup();
    bearers.sort_by_key(|&it| play.state.seniority(it));
    tick(play, &bearers, |it| is_due(it))
}

#[inline(never)]
fn tick(play: &mut Resolver, bearers: &[Holder], is_due: impl Fn(&mut Instance) -> bool) -> Flow {
    let mut expired = Batch::new();
    for &bearer in bearers {
        for instance in play.state.modifiers.on_mut(bearer) {
            if !is_due(instance) {
                continue;
            }
            instance.lasts = instance.lasts.map_turns(|turns| turns.saturating_sub(1));
            if instance.lasts.turns() == Some(0) {
                expired.push(*instance);
            }
        }
    }
    if expired.is_empty() { Ok(()) } else { end_together(play, &mut expired, Ending::Expiry) }
}
