//! Orders that are not carried out at once: those that are still being aimed, and those that
//! are declared in secret.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::course::is_decided;
use super::intent::{commit, report_thwarted};
use super::tactics::{aim_by_list, choose_skill};
use super::turn::{begin_turn, close_turn, end_round, end_turn};
use crate::base::{Flow, Side, Unknown};
use crate::def::{FactionId, Local, Retarget, TurnOrder};
use crate::play::action;
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::World;
use crate::state::{Decision, Order, Phase, Squad, UnitRef};

/// Waits for another target if there can be one, and otherwise gives the order.
pub(crate) fn aim_further(play: &mut Resolver, order: Order) -> Flow {
    if !play.rules.terms[order.skill].takes_several()
        || play.seen().further_targets(&order)?.is_empty()
    {
        return give_order(play, order);
    }
    let at = order.aims.last().and_then(|&it| play.seen().aim_at(it));
    if let Some(at) = at.filter(|_| play.state.phase() != Some(Phase::Orders)) {
        play.emit(|world| Event::Aimed {
            unit: world.id(order.unit),
            skill: world.rules.skills.key(order.skill),
            at,
        });
    }
    play.state.orders.aiming = Some(order);
    Ok(())
}

pub(crate) fn give_order(play: &mut Resolver, order: Order) -> Flow {
    if play.state.phase() != Some(Phase::Orders) {
        action::use_as_ordered(play, &order)?;
        return if play.seen().one_skill_a_turn() { end_turn(play) } else { Ok(()) };
    }
    let unit = order.unit;
    play.state.orders.declare(order);
    if play.seen().orders_left(unit)? == 0 {
        pass(play);
    }
    Ok(())
}

/// The unit whose orders are awaited gives no more.
pub(crate) fn pass(play: &mut Resolver) {
    if let Some(unit) = play.state.battle.and_then(|it| it.actor) {
        play.state.units.set_acted(unit, true);
        play.emit(|world| Event::Ordered { unit: world.id(unit) });
    }
}

/// The `auto` command: for the unit whose orders are awaited or, with none, for everyone.
pub(crate) fn declare_by_list(play: &mut Resolver) -> Flow {
    match play.state.battle.and_then(|it| it.actor) {
        Some(unit) => choose_orders(play, unit).map(|()| pass(play)),
        None => reveal_orders(play),
    }
}

/// Asks for the next unit's orders or, once all are given, reveals them.
pub(super) fn gather_orders(play: &mut Resolver) -> Flow<Option<Decision>> {
    let units = &play.state.units;
    for unit in units.list(units.fighters() & !units.acted()) {
        if play.seen().is_commanded(unit) && has_an_order_to_give(&play.seen(), unit)? {
            let faction = play.state[unit].faction();
            play.state.enter_phase(Phase::Orders, faction, Some(unit));
            return Ok(Some(Decision::Orders(play.seen().commander(faction))));
        }
    }
    let was_asked = play.state.battle.is_some_and(|it| it.actor.is_some());
    if play.rules.battle.automatic && !was_asked {
        Ok(Some(Decision::AutomaticTurn))
    } else {
        reveal_orders(play).map(|()| None)
    }
}

fn has_an_order_to_give(world: &World, unit: UnitRef) -> Flow<bool> {
    // A skill with a pack fault is offered, so that the fault is met and not masked.
    let is_usable = |skill| world.is_usable(skill, &mut world.frame(unit)).unwrap_or(true);
    let is_playable = |card| world.is_playable(unit, card).unwrap_or(true);
    Ok(world.can_act(unit)
        && world.orders_left(unit)? > 0
        && (world.skills_of(unit).any(is_usable) || world.playable_cards(unit).any(is_playable)))
}

/// Those who follow their lists choose only now, so that until now there was no secret of
/// theirs to keep. No formula can read an order, so they learn nothing by waiting.
fn reveal_orders(play: &mut Resolver) -> Flow {
    play.chance().learn(Unknown::Orders)?;
    // Many rounds can pass in one command while nobody has an order to give.
    play.chain.actions_run = 0;
    let fighters = play.state.units.fighters();
    for unit in play.state.units.list(fighters & !play.state.units.acted()) {
        choose_orders(play, unit)?;
    }
    play.state.units.begin_round();
    play.state.enter_phase(Phase::Resolution, FactionId::LEFT, None);
    line_up(play, fighters)
}

fn choose_orders(play: &mut Resolver, unit: UnitRef) -> Flow {
    for _ in 0..if play.seen().can_act(unit) { play.seen().orders_left(unit)? } else { 0 } {
        if let Some(order) = choose_skill(play, unit)? {
            play.state.orders.declare(order);
        }
    }
    Ok(())
}

fn line_up(play: &mut Resolver, due: Squad) -> Flow {
    let mut line = SmallVec::<[_; 16]>::new();
    for unit in play.state.units.list(due) {
        let mut frame = play.seen().frame(unit);
        let mut lowest = None;
        for order in play.state.orders.of(unit) {
            frame[Local::PRIORITY] = play.value(&play.rules.terms[order.skill].priority, &frame)?;
            let initiative = play.value(&play.rules.battle.initiative, &frame)?;
            lowest = Some(initiative.min(lowest.unwrap_or(initiative)));
        }
        let initiative =
            lowest.map_or_else(|| play.value(&play.rules.battle.initiative, &frame), Ok)?;
        line.push((Reverse(initiative), unit));
    }
    line.sort_by_key(|it| it.0);
    play.state.orders.line_up(line.into_iter().map(|it| it.1));
    Ok(())
}

/// Plays the next turn of the round, or ends it.
pub(super) fn resolve_next(play: &mut Resolver) -> Flow {
    play.chance().learn(Unknown::Orders)?;
    let Some(unit) = play.state.orders.take_next_in_line() else {
        play.state.orders.clear();
        return end_round(play, FactionId::LEFT);
    };
    if !play.state[unit].is_fighter() || play.state.units.has_acted(unit) {
        return Ok(());
    }
    begin_turn(play, play.state[unit].faction(), Some(unit), &[unit.into()])?;
    while !is_decided(play)? && play.state[unit].is_fighter() {
        play.chance().learn(Unknown::Orders)?;
        let Some(order) = play.state.orders.take_next_of(unit) else { break };
        execute(play, order)?;
    }
    if !is_decided(play)? {
        close_turn(play, &[unit.into()])?;
    }
    play.state.enter_phase(Phase::Resolution, FactionId::LEFT, None);
    Ok(())
}

fn execute(play: &mut Resolver, mut order: Order) -> Flow {
    let (world, unit, skill) = (play.seen(), order.unit, order.skill);
    let has_it = match order.card {
        Some(card) => world.hand(unit).any(|it| it == card),
        None => world.has_skill(unit, skill),
    };
    let is_able =
        world.can_act(unit) && has_it && world.is_usable(skill, &mut world.order_frame(&order))?;
    if !is_able || !take_aim(play, &mut order)? {
        report_thwarted(play, unit, skill);
        Ok(())
    } else if play.rules.creatures[play.state[unit].creature].plans
        && !play.seen().is_commanded(unit)
        && order.card.is_none()
    {
        commit(play, unit, skill, order.aims.first().copied())
    } else {
        action::use_as_ordered(play, &order)
    }
}

/// Aims an order at what is there now, and returns whether it can go ahead.
fn take_aim(play: &mut Resolver, order: &mut Order) -> Flow<bool> {
    // A saved order may have aims for a skill that, since an edit to the pack, picks for itself.
    let meant = std::mem::take(&mut order.aims);
    let Some(rule) = play.rules.terms[order.skill].chosen_target() else { return Ok(true) };
    if meant.is_empty() {
        aim_by_list(play, order)?;
    }
    for &aim in &meant {
        let found = play.seen().further_targets(order)?;
        let others = found.passing(play.state, |it| Ok(!meant.contains(&it)))?;
        let frame = play.seen().order_frame(order);
        order.aims.extend(match play.rules.battle.retarget {
            _ if found.contains(aim, play.state) => Some(aim),
            Retarget::None => None,
            Retarget::First => others.nth(0, play.state),
            Retarget::Random => action::draw_among(play, rule, &frame, &others)?,
        });
    }
    Ok(rule.is_optional || !order.aims.is_empty())
}

/// Puts a guess in place of the orders that `side` cannot know.
pub(crate) fn guess_at_orders(play: &mut Resolver, side: Side) -> Flow {
    if play.rules.battle.turn_order != TurnOrder::Declared {
        return Ok(());
    }
    let is_gathering = play.state.phase() == Some(Phase::Orders);
    let strangers = play.seen().strangers_to(side);
    for unit in play.state.units.list(strangers) {
        play.state.orders.cancel(unit);
        if is_gathering {
            play.state.units.set_acted(unit, false);
        }
    }
    if play.state.phase() != Some(Phase::Turn) {
        return Ok(());
    }
    let units = &play.state.units;
    let due = units.fighters() & !units.acted();
    units.list(due & strangers).try_for_each(|unit| choose_orders(play, unit))?;
    line_up(play, due)
}
