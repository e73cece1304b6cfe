//! Noting what a simulated run is measured by, beyond its outcome.

use super::resolver::Resolver;
use super::trace::{Impact, note_deed};
use crate::base::{Fixed, Flow};
use crate::query::Frame;
use crate::state::UnitRef;

/// Notes a change to a unit's vital pool.
#[inline(always)]
pub(crate) fn note_life(play: &mut Resolver, unit: UnitRef, change: Fixed, frame: &Frame) {
    if change.is_negative() && play.state[unit].is_member() {
        play.state.toll.life_lost = play.state.toll.life_lost.saturating_minus(change);
    }
    if play.census.is_some() {
        note_deed(play, unit, Impact::LifeLost, change.negated(), frame);
        note_deed(play, unit, Impact::LifeGained, change, frame);
    }
}

pub(crate) fn note_fall(play: &mut Resolver, fallen: UnitRef) {
    let unit = &play.state[fallen];
    play.state.toll.fallen |= u64::from(unit.is_member()) << unit.id().index();
    if let Some(census) = &mut play.census {
        census.note_fall(play.state, fallen);
    }
}

/// Tests the measures that ask whether something ever held.
#[inline(always)]
pub(crate) fn watch_measures(play: &mut Resolver) -> Flow {
    if play.state.toll.held.is_some() { test_measures(play) } else { Ok(()) }
}

#[inline(never)]
fn test_measures(play: &mut Resolver) -> Flow {
    let (world, mut held) = (play.seen().seeing_all(), play.state.toll.held.unwrap_or(0));
    for (id, measure) in play.rules.measures.iter().filter(|(_, it)| it.is_ever) {
        held |= u64::from(world.holds(&measure.formula, &play.rules_frame())?) << id.index();
    }
    play.state.toll.held = Some(held);
    Ok(())
}
