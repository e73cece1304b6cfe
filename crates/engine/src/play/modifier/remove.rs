//! How modifiers end.

use smallvec::SmallVec;

use super::stacking::{settle, settle_whole};
use crate::base::{Flow, Key, Whom};
use crate::def::{Ending, Kind, Local};
use crate::play::action;
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::play::sheet::Headroom;
use crate::state::Instance;

pub(crate) type Batch = SmallVec<[Instance; 4]>;

/// Ends modifiers together. All are gone before any stat or hook sees it, so no pool is cut
/// by a maximum that held only in between.
pub(crate) fn end_together(play: &mut Resolver, batch: &mut [Instance], ending: Ending) -> Flow {
    for instance in &*batch {
        discard(play, instance, ending);
    }
    for on_one in batch.chunk_by(|this, next| this.bearer == next.bearer) {
        // Stats must change in one step, or a pool could be cut by a maximum that it never had.
        let (rules, bearer) = (play.rules, on_one[0].bearer);
        let mut telling = on_one.iter().map(|it| it.modifier).filter(|&modifier| {
            [bearer.kind(), Kind::Unit]
                .into_iter()
                .any(|kind| !rules.derivation.reached_by_modifier(rules, modifier, kind).is_empty())
        });
        match telling.next().unwrap_or(on_one[0].modifier) {
            only if telling.all(|it| it == only) => {
                settle(play, bearer, only, Headroom::LeftEmpty)?
            }
            _ => settle_whole(play, bearer, Headroom::LeftEmpty)?,
        }
    }
    if Ending::HOOKED.iter().all(|&(_, hooked)| hooked != ending) {
        return Ok(());
    }
    batch.sort_unstable_by_key(|instance| instance.id);
    for instance in batch.iter().filter(|instance| instance.in_force) {
        let actions = &play.plans.modifiers[instance.modifier].on_remove;
        if !actions.is_empty() {
            let mut frame = play.seen().hook_frame(instance);
            frame[Local::ENDING] = ending.number();
            action::as_sequence(play, None, |play| {
                action::run_on_target(play, actions, &mut frame)
            })?;
        }
    }
    Ok(())
}

/// Ends every modifier that `doomed` accepts.
pub(crate) fn end_where(
    play: &mut Resolver,
    ending: Ending,
    doomed: impl Fn(&Instance) -> bool,
) -> Flow {
    let mut batch: Batch =
        play.state.modifiers.all().iter().filter(|it| doomed(it)).copied().collect();
    batch.sort_by_key(|it| play.state.seniority(it.bearer));
    end_together(play, &mut batch, ending)
}

/// Takes an instance out of play and says so, leaving stats to the caller.
pub(crate) fn discard(play: &mut Resolver, instance: &Instance, ending: Ending) {
    detach(play, instance);
    if !instance.passive || ending != Ending::Cleared {
        report(play, instance, |whom, modifier| Event::Removed { whom, modifier, ending });
    }
}

pub(crate) fn detach(play: &mut Resolver, instance: &Instance) {
    if let Some(taken) = play.state.modifiers.take(instance.bearer, instance.id) {
        release_source(play, &taken);
    }
}

pub(crate) fn release_source(play: &mut Resolver, instance: &Instance) {
    if let Some(sheet) = instance.source_sheet {
        play.state.sheets.release_unit(sheet);
    }
}

/// Reports on an instance, unless it is on a card that the player cannot see.
pub(crate) fn report(
    play: &mut Resolver,
    instance: &Instance,
    event: impl FnOnce(Whom, Key) -> Event,
) {
    if play.is_heard() && !play.seen().is_face_down(instance.bearer) {
        play.emit_about(instance.bearer, |world, whom| {
            event(whom, world.rules.modifiers.key(instance.modifier))
        });
    }
}
