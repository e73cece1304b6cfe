//! Units that nobody commands, following their skill lists.

use smallvec::SmallVec;

use super::course::is_decided;
use super::intent::commit;
use super::luck::{draw_lots, draws_lots};
use super::movement::take_move;
use crate::base::{Fixed, Flow};
use crate::def::{Creature, FactionId};
use crate::play::action;
use crate::play::resolver::Resolver;
use crate::query::{Frame, Tactic};
use crate::state::{Aims, Battle, Holder, Holders, Order, UnitRef};

/// Everyone whose turn it is follows their list.
#[inline(always)]
pub(crate) fn follow_lists(play: &mut Resolver) -> Flow {
    match play.state.battle {
        Some(Battle { actor: Some(actor), .. }) => follow_list(play, actor),
        Some(Battle { faction, .. }) => follow_lists_of(play, faction),
        None => Ok(()),
    }
}

#[inline(never)]
fn follow_lists_of(play: &mut Resolver, faction: FactionId) -> Flow {
    for unit in play.state.units.list(play.state.units.faction(faction)) {
        // One before it may have driven it over to another.
        if play.state[unit].faction() == faction {
            follow_list(play, unit)?;
        }
    }
    Ok(())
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
    let Some((next_entry, tactic)) = decide(play, unit, creature, frame)? else {
        return Ok(false);
    };
    let (skill, at) = match tactic {
        Tactic::Move(to) => return take_move(play, unit, to).map(|()| true),
        Tactic::Use(skill, at) => (skill, at),
    };
    if creature.cycles {
        play.state[unit].next_entry = next_entry;
    }
    let card = frame.played_card();
    if at.is_some() || creature.plans || card.is_some() {
        aim_and_take(play, Order { unit, skill, card, aims: Aims::new() }, at)?;
    } else {
        action::use_in(play, frame, skill, None)?;
    }
    Ok(!creature.plans && !play.seen().skill_ends_turn())
}

/// `first` is the first of the best targets, if the skill has a choice of them.
#[inline(never)]
fn aim_and_take(play: &mut Resolver, mut order: Order, first: Option<Holder>) -> Flow {
    if first.is_some()
        && (draws_lots(play)
            || play.rules.terms[order.skill]
                .target
                .iter()
                .any(|it| it.weight.is_some() || it.most_chosen.is_some()))
    {
        aim_by_list(play, &mut order)?;
    } else {
        order.aims.extend(first);
    }
    if play.rules.creatures[play.state[order.unit].creature].plans {
        commit(play, order.unit, order.skill, order.aims.first().copied())
    } else {
        action::use_as_ordered(play, &order)
    }
}

/// What a unit's list would have it declare.
pub(super) fn choose_skill(play: &mut Resolver, unit: UnitRef) -> Flow<Option<Order>> {
    let (creature, frame) =
        (&play.rules.creatures[play.state[unit].creature], &mut play.seen().frame(unit));
    let Some((next_entry, Tactic::Use(skill, _))) = decide(play, unit, creature, frame)? else {
        return Ok(None);
    };
    if creature.cycles {
        play.state[unit].next_entry = next_entry;
    }
    Ok(Some(Order { unit, skill, card: frame.played_card(), aims: Aims::new() }))
}

/// Adds to an order as many targets as it can have and are worth it. Each is drawn by the rule's
/// weights or among the best, so that the order of a party does not decide who is struck.
pub(crate) fn aim_by_list(play: &mut Resolver, order: &mut Order) -> Flow {
    let terms = &play.rules.terms[order.skill];
    let Some(rule) = terms.chosen_target() else { return Ok(()) };
    let frame = &mut play.seen().order_frame(order);

    for _ in order.aims.len()..play.seen().most_targets(rule, frame)? {
        let (world, mut equals) = (play.seen(), Holders::new());
        let found = world.further_targets(order)?;
        order.aims.extend(if rule.weight.is_some() {
            let is_worth_it =
                |it| Ok(world.score(terms, frame, &[it])?.is_none_or(Fixed::is_positive));
            let worthy = found.passing(play.state, is_worth_it)?;
            action::draw_among(play, rule, frame, &worthy)?
        } else {
            world.weigh(terms, frame, &found, |it, is_better| {
                equals.truncate(if is_better { 0 } else { usize::MAX });
                equals.push(it);
            })?;
            equals.get(draw_lots(play, equals.len())?).copied()
        });
    }
    Ok(())
}

/// The first entry that can be acted on. It comes with where a cycling list goes on from.
#[inline(always)]
fn decide(
    play: &mut Resolver,
    unit: UnitRef,
    creature: &Creature,
    frame: &mut Frame,
) -> Flow<Option<(u32, Tactic)>> {
    let (world, list) = (play.seen(), &creature.skills);
    let mut place = play.state[unit].next_entry as usize;
    if play.state.ground.encounter().is_some()
        && let Some(to) = world.dash(unit)?
    {
        return Ok(Some((place as u32, Tactic::Move(to))));
    }
    if (play.state.belongings.may_grant_skills() || play.state.deck.is_any_held())
        && let Some(tactic) = world.attempt_gained(unit, frame)?
    {
        return Ok(Some((place as u32, tactic)));
    }
    for _ in list {
        place = if place < list.len() { place + 1 } else { 1 };
        let entry = &list[place - 1];
        let weight = entry.weight.as_ref().map(|it| world.value(it, frame)).transpose()?;
        if weight.is_none_or(Fixed::is_positive)
            && let Some(tactic) = world.heed(unit, entry, frame)?
        {
            let first = (place as u32, tactic);
            return weight.map_or(Ok(Some(first)), |it| draw_by_weight(play, unit, it, first));
        }
    }
    Ok(world.idle_move(unit)?.map(|to| (place as u32, Tactic::Move(to))))
}

/// Where the first entry is weighted, the dice choose among all the weighted ones that can be
/// acted on.
#[inline(never)]
fn draw_by_weight(
    play: &mut Resolver,
    unit: UnitRef,
    weight: Fixed,
    first: (u32, Tactic),
) -> Flow<Option<(u32, Tactic)>> {
    let (world, frame) = (play.seen(), &mut play.seen().frame(unit));
    let (mut weights, mut choices) =
        (SmallVec::<[_; 8]>::from_slice(&[weight]), SmallVec::<[_; 8]>::from_slice(&[first]));
    let later = world.entries(unit).skip_while(|&(place, _)| place as u32 + 1 != first.0).skip(1);
    for (place, entry) in later {
        let weight = entry.weight.as_ref().map_or(Ok(Fixed::ZERO), |it| world.value(it, frame))?;
        if weight.is_positive()
            && let Some(tactic) = world.heed(unit, entry, frame)?
        {
            weights.push(weight);
            choices.push((place as u32 + 1, tactic));
        }
    }
    if let Some(window) = play.rules.creatures[play.state[unit].creature].weight_window {
        let floor =
            weights.iter().fold(weight, |highest, &it| highest.max(it)).saturating_minus(window);
        weights.iter_mut().for_each(|it| *it = it.saturating_minus(floor));
    }
    Ok(choices.get(play.chance().pick_by_weight(&weights)?).copied())
}
