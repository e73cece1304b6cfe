//! Healing, falling and rising again.

use smallvec::SmallVec;

use super::ground::feel_ground;
use crate::base::{Fixed, Flow};
use crate::def::{Ending, Lasts, Modifier, Moment, PoolId, Quantity};
use crate::play::action;
use crate::play::cause::PoolReason;
use crate::play::event::Event;
use crate::play::measure::note_fall;
use crate::play::modifier::{self, Batch, Occasion};
use crate::play::pool::shift_pool;
use crate::play::resolver::Resolver;
use crate::play::sheet::Headroom;
use crate::query::Frame;
use crate::state::{Holder, Instance, Posture, UnitRef};

/// Modifiers of this dispel level outlast death.
const LASTING_LEVEL: u8 = 3;

/// Adds to any pool, and returns the change. Emptying the vital one kills, and filling it
/// never raises the fallen.
#[inline]
pub(crate) fn change_pool(
    play: &mut Resolver,
    holder: Holder,
    pool: PoolId,
    by: Fixed,
    reason: PoolReason,
    frame: &Frame,
) -> Flow<Fixed> {
    match holder {
        Holder::Nobody => Ok(Fixed::ZERO),
        Holder::Unit(unit) if pool == play.rules.battle.vital => {
            change_vital(play, unit, by, reason, frame)
        }
        _ => shift_pool(play, holder, pool, by, reason, frame),
    }
}

fn change_vital(
    play: &mut Resolver,
    unit: UnitRef,
    by: Fixed,
    reason: PoolReason,
    frame: &Frame,
) -> Flow<Fixed> {
    if !play.state[unit].is_standing() {
        return Ok(Fixed::ZERO);
    }
    let change = shift_pool(play, unit.into(), play.rules.battle.vital, by, reason, frame)?;
    if strike_down_if_spent(play, unit, frame)? {
        mourn(play, unit, Occasion::caused_by(frame, change.negated()))?;
    }
    Ok(change)
}

/// Heals the frame's target, and returns what it gained.
pub(crate) fn heal(play: &mut Resolver, amount: Fixed, frame: &Frame) -> Flow<Fixed> {
    let aimed_at = frame.target().holder;
    if !amount.is_positive() || play.state.standing_unit(aimed_at).is_none() {
        return Ok(Fixed::ZERO);
    }
    let offered = modifier::before(play, Moment::BeforeHeal, aimed_at, amount, || {
        Occasion::caused_by(frame, amount)
    })?;
    let Some((Holder::Unit(unit), amount)) = offered else { return Ok(Fixed::ZERO) };
    let (world, vital) = (play.seen(), play.rules.battle.vital);
    let room =
        world.read(unit.into(), Quantity::PoolMax(vital)).saturating_minus(world.pool(unit, vital));
    let amount = amount.min(room);
    if !amount.is_positive() || !play.state[unit].is_standing() {
        return Ok(Fixed::ZERO);
    }
    play.emit(|world| Event::Healed { unit: world.id(unit), amount, cause: world.cause(frame) });
    change_vital(play, unit, amount, PoolReason::Heal, frame)?;
    modifier::fire(play, Moment::Healed, unit.into(), || Occasion::caused_by(frame, amount))?;
    Ok(amount)
}

/// Fells a unit whose vital pool is empty, unless a trigger saves it. If this returns true,
/// [`mourn`] must follow; hit triggers run in between.
#[inline(always)]
pub(crate) fn strike_down_if_spent(
    play: &mut Resolver,
    unit: UnitRef,
    frame: &Frame,
) -> Flow<bool> {
    if is_spent(play, unit) { strike_down(play, unit, frame) } else { Ok(false) }
}

#[inline(always)]
fn is_spent(play: &Resolver, unit: UnitRef) -> bool {
    play.state[unit].is_standing() && !play.seen().pool(unit, play.rules.battle.vital).is_positive()
}

fn strike_down(play: &mut Resolver, unit: UnitRef, frame: &Frame) -> Flow<bool> {
    let doom = modifier::before(play, Moment::BeforeDeath, unit.into(), Fixed::ZERO, || {
        Occasion::caused_by(frame, Fixed::ZERO)
    })?;
    if !is_spent(play, unit) {
        return Ok(false);
    }
    match doom {
        Some((victim, life)) if victim == unit.into() && !life.is_positive() => {
            play.state.units.set_posture(unit, Posture::Falling);
            note_fall(play, unit);
            play.emit(|world| Event::Fell { unit: world.id(unit), cause: world.cause(frame) });
            return Ok(true);
        }
        // An amended death leaves that much life, and a redirected one falls on another.
        Some((victim, life)) => {
            change_vital(play, unit, life.max(Fixed::ONE), PoolReason::Reprieve, frame)?;
            if victim != unit.into() {
                pass_death_on(play, victim, frame)?;
            }
        }
        None => drop(change_vital(play, unit, Fixed::ONE, PoolReason::Reprieve, frame)?),
    }
    Ok(false)
}

/// Its victim can pass it on in turn, so it counts toward the depth of the chain.
fn pass_death_on(play: &mut Resolver, victim: Holder, frame: &Frame) -> Flow {
    let vital = play.rules.battle.vital;
    let all_of_it = play.seen().pool(victim, vital).negated();
    action::descend(play, &frame.origin)?;
    change_pool(play, victim, vital, all_of_it, PoolReason::Reprieve, frame)?;
    play.chain.depth -= 1;
    Ok(())
}

/// Runs the triggers of a death, then clears what death clears.
pub(crate) fn mourn(play: &mut Resolver, unit: UnitRef, blow: Occasion) -> Flow {
    let (rules, horizon) = (play.rules, play.state.modifiers.horizon());
    modifier::fire(play, Moment::Death, unit.into(), || blow)?;
    if blow.other != Holder::Nobody {
        modifier::fire(play, Moment::Kill, blow.other, || Occasion { other: unit.into(), ..blow })?;
    }
    let is_doomed = |it: &&Instance| {
        let Modifier { dispel_level, is_awake, .. } = rules.modifiers[it.modifier];
        let is_lasting =
            it.passive || it.lasts == Lasts::Never || dispel_level >= LASTING_LEVEL || is_awake;
        !is_lasting && it.id < horizon
    };
    let mut doomed: Batch =
        play.state.modifiers.on(unit.into()).iter().filter(is_doomed).copied().collect();
    modifier::end_together(play, &mut doomed, Ending::Death)?;
    if play.state[unit].posture() == Posture::Falling {
        play.state.units.set_posture(unit, Posture::Down);
        play.state[unit].skips = false;
        play.state.intents.cancel(unit);
        play.state.orders.cancel(unit);
        settle_passives(play, unit)?;
    }
    Ok(())
}

/// Raises the frame's target with `life`, and returns what it has then.
pub(crate) fn resurrect(play: &mut Resolver, life: Fixed, frame: &Frame) -> Flow<Fixed> {
    let Some(unit) = frame.target().holder.unit().filter(|&it| !play.state[it].is_standing())
    else {
        return Ok(Fixed::ZERO);
    };
    let mut cell = play.state[unit].cell;
    if let Some(fallen) = play.state[unit].body() {
        cell = play.seen().nearest_room(fallen, Some(unit));
        if cell.is_none() {
            return Ok(Fixed::ZERO);
        }
    }
    play.state[unit].cell = cell;
    play.state.units.set_posture(unit, Posture::Standing);
    play.emit(|world| Event::Revived { unit: world.id(unit), cell, cause: world.cause(frame) });
    settle_passives(play, unit)?;
    let life = change_vital(play, unit, life.max(Fixed::ONE), PoolReason::Revival, frame)?;
    feel_ground(play, unit)?;
    modifier::fire(play, Moment::Revived, unit.into(), || Occasion::caused_by(frame, life))?;
    Ok(life)
}

/// Passives lie dormant while their bearer is down.
fn settle_passives(play: &mut Resolver, unit: UnitRef) -> Flow {
    let modifiers = play.state.modifiers.on(unit.into()).iter();
    let passives: SmallVec<[_; 4]> =
        modifiers.filter(|it| it.passive).map(|it| it.modifier).collect();
    passives
        .into_iter()
        .try_for_each(|passive| modifier::settle(play, unit.into(), passive, Headroom::LeftEmpty))
}
