//! Units that nobody commands, following their skill lists.

use smallvec::SmallVec;

use super::course::is_decided;
use super::intent::commit;
use super::luck::{draw_lots, draws_lots};
use super::movement::take_move;
use crate::base::{Flow, Side};
use crate::def::{Creature, SkillId};
use crate::play::action;
use crate::play::resolver::Resolver;
use crate::query::{Frame, Order};
use crate::state::{Battle, Holder, Holders, UnitRef};

/// Everyone whose turn it is follows their list.
#[inline(always)]
pub(crate) fn follow_lists(play: &mut Resolver) -> Flow {
    match play.state.battle {
        Some(Battle { actor: Some(actor), .. }) => follow_list(play, actor),
        Some(Battle { side, .. }) => follow_lists_of(play, side),
        None => Ok(()),
    }
}

#[inline(never)]
fn follow_lists_of(play: &mut Resolver, side: Side) -> Flow {
    play.state.roster(side).try_for_each(|it| follow_list(play, it))
}

#[inline(always)]
pub(crate) fn follow_list(play: &mut Resolver, unit: UnitRef) -> Flow {
    while play.seen().can_act(unit) && !is_decided(play)? && take_step(play, unit)? {}
    Ok(())
}

/// Returns whether the unit may go on.
#[inline(never)]
fn take_step(play: &mut Resolver, unit: UnitRef) -> Flow<bool> {
    let (creature, frame) =
        (&play.rules.creatures[play.state[unit].creature], &mut play.seen().frame(unit));
    let Some((next_entry, order)) = decide(play, unit, creature, frame)? else {
        return Ok(false);
    };
    let (skill, at) = match order {
        Order::Move(to) => return take_move(play, unit, to).map(|()| true),
        Order::Use(skill, Some(_)) if draws_lots(play) => (skill, any_best_aim(play, unit, skill)?),
        Order::Use(skill, first) => (skill, first),
    };
    if creature.cycles {
        play.state[unit].next_entry = next_entry;
    }
    if creature.plans {
        return commit(play, unit, skill, at).map(|()| false);
    }
    action::use_in(play, frame, skill, at)?;
    Ok(!play.seen().skill_ends_turn())
}

/// One of the best targets by lot, so that the order of a party does not decide who is struck.
#[inline(never)]
fn any_best_aim(play: &mut Resolver, unit: UnitRef, skill: SkillId) -> Flow<Option<Holder>> {
    let (world, terms, mut equals) = (play.seen(), &play.rules.terms[skill], Holders::new());
    let (frame, Some(rule)) = (&mut world.skill_frame(unit.into(), skill), &terms.target) else {
        return Ok(None);
    };
    let found = world.possible_targets(rule, frame)?;
    if !found.has_several() {
        return Ok(found.nth(0, play.state));
    }
    world.weigh(terms, frame, &found, |it, is_better| {
        equals.truncate(if is_better { 0 } else { usize::MAX });
        equals.push(it);
    })?;
    Ok(equals.get(draw_lots(play, equals.len())?).copied())
}

/// The first entry that can be acted on. It comes with where a cycling list goes on from.
#[inline(always)]
fn decide(
    play: &mut Resolver,
    unit: UnitRef,
    creature: &Creature,
    frame: &mut Frame,
) -> Flow<Option<(u32, Order)>> {
    let (world, list) = (play.seen(), &creature.skills);
    let mut place = play.state[unit].next_entry as usize;
    if play.state.belongings.may_grant_skills()
        && let Some(order) = world.attempt_gained(unit, frame)?
    {
        return Ok(Some((place as u32, order)));
    }
    for _ in list {
        place = if place < list.len() { place + 1 } else { 1 };
        let entry = &list[place - 1];
        if entry.weight != Some(0)
            && let Some(order) = world.heed(unit, entry, frame)?
        {
            let first = (place as u32, order);
            return entry
                .weight
                .map_or(Ok(Some(first)), |it| draw_by_weight(play, unit, it, first));
        }
    }
    Ok(None)
}

/// Where the first entry is weighted, the dice choose among all the weighted ones that can be
/// acted on.
#[inline(never)]
fn draw_by_weight(
    play: &mut Resolver,
    unit: UnitRef,
    mut total: u32,
    first: (u32, Order),
) -> Flow<Option<(u32, Order)>> {
    let (world, mut lots) = (play.seen(), SmallVec::<[_; 4]>::from_slice(&[(total, first)]));
    let later = world.entries(unit).skip_while(|&(place, _)| place as u32 + 1 != first.0).skip(1);
    for (place, entry) in later {
        if let Some(weight @ 1..) = entry.weight
            && let Some(order) = world.heed(unit, entry, &mut world.frame(unit))?
        {
            total = total.saturating_add(weight);
            lots.push((total, (place as u32 + 1, order)));
        }
    }
    let roll = if lots.len() > 1 { play.chance().roll(total)? } else { 0 };
    Ok(lots.iter().find(|&&(up_to, _)| roll <= up_to).map(|&(_, choice)| choice))
}
