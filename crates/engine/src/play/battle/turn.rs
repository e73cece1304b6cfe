//! Rounds and turns.

use super::course::{decide_battle, is_decided, judge};
use super::intent::carry_out_intents;
use super::luck::draw_lots;
use super::tactics::follow_list;
use crate::base::{Flow, Outcome, Side};
use crate::def::{Countdown, FactionId, Moment, Rolling, TurnOrder};
use crate::play::event::Event;
use crate::play::modifier::{self, Occasion};
use crate::play::piles;
use crate::play::pool::gain_per_turn;
use crate::play::resolver::Resolver;
use crate::play::rolled::roll_anew;
use crate::query::Frame;
use crate::state::{Battle, Holder, Holders, Instance, MOST_ROUNDS, Phase, UnitRef};

pub(super) fn first_faction(play: &mut Resolver) -> Flow<FactionId> {
    let is_drawn = play.rules.battle.turn_order == TurnOrder::Alternating;
    Ok(FactionId::of(Side::BOTH[if is_drawn { draw_lots(play, 2)? } else { 0 }]))
}

pub(super) fn begin_round(play: &mut Resolver, faction: FactionId) -> Flow {
    if judge(play)?.is_some() {
        return Ok(());
    }
    let Some(battle) = &mut play.state.battle else { return Ok(()) };
    if battle.round >= MOST_ROUNDS {
        play.state.tally.round_limits = play.state.tally.round_limits.saturating_add(1);
        decide_battle(play, Outcome::Draw);
        return Ok(());
    }
    battle.round += 1;
    battle.phase = Phase::Interval;
    let round = battle.round;
    play.state.tally.rounds = play.state.tally.rounds.saturating_add(1);
    play.state.units.begin_round();
    play.emit(|_| Event::RoundBegan { round });
    roll_anew(play, Rolling::Round)?;
    modifier::announce(play, Moment::RoundStart)?;
    let mut bearers = Holders::new();
    play.seen().add_round_bearers(&mut bearers);
    open_turn(play, &bearers)?;
    judge(play)?;
    pass_turn_to(play, faction)
}

#[inline(never)]
pub(super) fn end_round(play: &mut Resolver, next: FactionId) -> Flow {
    play.state.battle.iter_mut().for_each(|it| it.phase = Phase::Interval);
    let mut bearers = Holders::new();
    play.seen().add_round_bearers(&mut bearers);
    close_turn(play, &bearers)?;
    let horizon = play.state.modifiers.horizon();
    modifier::announce(play, Moment::RoundEnd)?;
    if play.plans.has_round_clocks {
        let everyone: Holders =
            play.rules.factions.iter().flat_map(|(it, _)| bearers_of(play, it)).collect();
        modifier::count_down(play, &everyone, Countdown::RoundEnd, horizon)?;
        piles::count_down(play, &everyone, Countdown::RoundEnd, horizon)?;
    }
    begin_round(play, next)
}

pub(super) fn pass_turn_to(play: &mut Resolver, faction: FactionId) -> Flow {
    if is_decided(play)? {
        return Ok(());
    } else if play.seen().vacancy().is_some() {
        play.state.enter_phase(Phase::Interval, faction, None);
        return Ok(());
    }
    let waiting = play.state.units.fighters() & !play.state.units.acted();
    let next = match play.rules.battle.turn_order {
        TurnOrder::Sides => return begin_side_turn(play, faction),
        TurnOrder::Declared => {
            play.state.enter_phase(Phase::Orders, FactionId::LEFT, None);
            return Ok(());
        }
        TurnOrder::Initiative => play.seen().by_initiative(waiting)?.next(),
        TurnOrder::Alternating => {
            // A faction with nobody left to act is skipped.
            let (mut next, mut due) = (faction, waiting & play.state.units.faction(faction));
            while due.is_empty() && !waiting.is_empty() {
                next = play.rules.factions.after(next);
                due = waiting & play.state.units.faction(next);
            }
            due.nth(draw_lots(play, due.len())?)
        }
    };
    let Some(actor) = next.map(|id| play.state.units.named(id)) else {
        return end_round(play, faction);
    };
    begin_turn(play, play.state[actor].faction(), Some(actor), &[actor.into()])
}

#[inline(never)]
fn begin_side_turn(play: &mut Resolver, faction: FactionId) -> Flow {
    begin_turn(play, faction, None, &bearers_of(play, faction))
}

/// Everything whose turn it is when a whole faction has it.
fn bearers_of(play: &Resolver, faction: FactionId) -> Holders {
    let mut bearers = Holders::new();
    play.seen().add_surroundings(faction, &mut bearers);
    let units = &play.state.units;
    units
        .each(units.faction(faction) & !units.reserve())
        .for_each(|(unit, _)| bearers.push(unit.into()));
    bearers
}

#[inline(always)]
pub(super) fn begin_turn(
    play: &mut Resolver,
    faction: FactionId,
    actor: Option<UnitRef>,
    bearers: &[Holder],
) -> Flow {
    play.state.enter_phase(Phase::Turn, faction, actor);
    play.emit(|world| {
        let side = world.rules.factions.side(faction);
        let faction = world.rules.factions.key_unless_of(faction, side);
        Event::TurnBegan { side, faction, unit: world.id_of(actor) }
    });
    if let Some(census) = &mut play.census {
        census.take(play.state);
    }
    play.state.usage.begin_turn();
    open_turn(play, bearers)?;
    if play.state.intents.all().is_empty() { Ok(()) } else { carry_out_intents(play, bearers) }
}

/// Clocks that run from the start of a turn fall first, then pools fill, hooks run and cards are drawn.
#[inline(always)]
fn open_turn(play: &mut Resolver, bearers: &[Holder]) -> Flow {
    let horizon = play.state.modifiers.horizon();
    modifier::count_down(play, bearers, Countdown::TurnStart, horizon)?;
    for &bearer in bearers {
        if let Some(unit) = bearer.unit().filter(|&unit| play.state[unit].is_fighter()) {
            play.state.units.set_acted(unit, true);
            play.state[unit].moved = false;
            play.state.tally.unit_turns = play.state.tally.unit_turns.saturating_add(1);
            gain_per_turn(play, bearer)?;
        } else if bearer == Holder::Party {
            gain_per_turn(play, bearer)?;
        }
    }
    if play.state.modifiers.interest().has_turn_hook {
        modifier::run_turn_hooks(play, bearers)?;
    }
    if play.state.deck.is_any_held() {
        piles::open_turn(play, bearers, horizon)?;
    }
    fire_for_units(play, Moment::TurnStart, bearers)
}

/// Durations fall only now, so a one-turn stun always costs a turn.
#[inline(always)]
pub(super) fn close_turn(play: &mut Resolver, bearers: &[Holder]) -> Flow {
    let horizon = play.state.modifiers.horizon();
    bearers.iter().filter_map(|it| it.unit()).for_each(|unit| play.state[unit].skips = false);
    fire_for_units(play, Moment::TurnEnd, bearers)?;
    if play.state.deck.is_any_held() {
        piles::close_turn(play, bearers, horizon)?;
    }
    modifier::count_down(play, bearers, Countdown::TurnEnd, horizon)
}

#[inline(always)]
fn fire_for_units(play: &mut Resolver, moment: Moment, bearers: &[Holder]) -> Flow {
    for &bearer in if modifier::is_awaited(play, moment) { bearers } else { &[] } {
        let is_awake = |it: &Instance| play.rules.modifiers[it.modifier].is_awake;
        if bearer.unit().is_some_and(|it| {
            play.state[it].is_standing() || play.state.modifiers.on(bearer).iter().any(is_awake)
        }) {
            modifier::fire(play, moment, bearer, Occasion::default)?;
        }
    }
    Ok(())
}

pub(crate) fn end_turn(play: &mut Resolver) -> Flow {
    let Some(Battle { faction, actor, .. }) = play.state.battle else { return Ok(()) };
    if is_decided(play)? {
        return Ok(());
    }
    let Some(actor) = actor else { return end_side_turn(play, faction) };
    close_turn(play, &[actor.into()])?;
    pass_turn_to(play, play.rules.factions.after(faction))
}

#[inline(never)]
fn end_side_turn(play: &mut Resolver, faction: FactionId) -> Flow {
    close_turn(play, &bearers_of(play, faction))?;
    // The left and the right always have a turn, since the party and the cells share theirs.
    let (factions, units) = (&play.rules.factions, &play.state.units);
    let mut next = factions.after(faction);
    while next.index() >= Side::BOTH.len() && (units.faction(next) & units.standing()).is_empty() {
        next = factions.after(next);
    }
    if next == FactionId::LEFT && !is_decided(play)? {
        end_round(play, next)
    } else {
        pass_turn_to(play, next)
    }
}

/// The player ends the turn.
pub(crate) fn finish_orders(play: &mut Resolver) -> Flow {
    for unit in play.state.units.list(play.state.units.faction(FactionId::RIGHT)) {
        if play.seen().keeps_to_its_list(unit) && play.seen().has_turn(unit) {
            follow_list(play, unit)?;
        }
    }
    end_turn(play)
}

/// The `skip_turn` action.
pub(crate) fn skip_turn(play: &mut Resolver, frame: &Frame) -> bool {
    let unit = play.state.standing_unit(frame.target().holder);
    let Some(unit) = unit.filter(|&unit| !play.state[unit].skips) else { return false };
    play.state[unit].skips = true;
    play.emit(|world| Event::TurnLost { unit: world.id(unit), cause: world.cause(frame) });
    true
}
