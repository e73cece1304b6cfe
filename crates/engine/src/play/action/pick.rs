//! Picking targets by a rule, with whatever lots that takes.

use crate::base::{Flow, MOST_UNITS};
use crate::def::{Among, Pick};
use crate::play::piles;
use crate::play::resolver::Resolver;
use crate::query::{Candidates, Code, Frame, Reach, Targeting};
use crate::state::{Holder, Holders};

/// What was aimed at and whatever its area adds or, with no aim, what the rule picks.
#[inline(always)]
pub(crate) fn pick_targets(
    play: &mut Resolver,
    rule: &Targeting,
    at: Option<Holder>,
    frame: &mut Frame,
) -> Flow<Holders> {
    let mut picked = Holders::new();
    match at {
        Some(aim) => {
            picked.push(aim);
            play.world().spread(rule, frame, &mut picked)?;
        }
        None => select(play, rule, frame, &mut picked)?,
    }
    Ok(picked)
}

/// Fills `picked` by a rule that leaves the player no choice.
pub(super) fn select(
    play: &mut Resolver,
    rule: &Targeting,
    frame: &mut Frame,
    picked: &mut Holders,
) -> Flow {
    if let Among::Held(_) = rule.among {
        return piles::pick_cards(play, rule, frame, picked);
    }
    let found = play.world().candidates(rule, frame, Reach::InRange)?;
    match &rule.pick {
        Pick::Random => picked.extend(draw_among(play, rule, frame, &found)?),
        Pick::Draws(count) => {
            for _ in 0..(play.value(count, frame)?.to_count() as usize).min(MOST_UNITS) {
                picked.extend(draw_among(play, rule, frame, &found)?);
            }
        }
        Pick::Chosen if rule.is_optional => {}
        pick => {
            play.world().narrow(pick, frame, found)?.iter(play.state).for_each(|it| picked.push(it))
        }
    }
    play.world().spread(rule, frame, picked)
}

#[inline(always)]
pub(super) fn draw_target(
    play: &mut Resolver,
    rule: &Targeting,
    frame: &mut Frame,
) -> Flow<Option<Holder>> {
    let found = play.world().candidates_inline(rule, frame, Reach::InRange)?;
    draw_among(play, rule, frame, &found)
}

/// One of those found by lot, with the weights of the rule.
#[inline(always)]
pub(crate) fn draw_among(
    play: &mut Resolver,
    rule: &Targeting,
    frame: &Frame,
    found: &Candidates,
) -> Flow<Option<Holder>> {
    let lot = match &rule.weight {
        None => play.chance().pick(found.len())?,
        Some(weight) => draw_weighted(play, weight, frame, found)?,
    };
    Ok(found.nth(lot, play.state))
}

#[inline(never)]
fn draw_weighted(
    play: &mut Resolver,
    weight: &Code,
    frame: &Frame,
    found: &Candidates,
) -> Flow<usize> {
    let weights = play.world().weights(weight, frame, found)?;
    Ok(play.chance().pick_by_weight(&weights)?)
}
