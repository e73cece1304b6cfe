//! Filling, spending and reporting pools.

use super::battle;
use super::cause::PoolReason;
use super::event::Event;
use super::measure::note_life;
use super::modifier::{self, Occasion};
use super::resolver::Resolver;
use super::sheet::{Headroom, derive};
use crate::base::{Fixed, Flow};
use crate::def::{Moment, Pool, PoolId, PoolRef, Quantity};
use crate::query::Frame;
use crate::state::Holder;

/// Adds `by` to a pool as far as it will go, and returns the change. Nobody falls here.
pub(crate) fn shift_pool(
    play: &mut Resolver,
    holder: Holder,
    pool: PoolId,
    by: Fixed,
    reason: PoolReason,
    frame: &Frame,
) -> Flow<Fixed> {
    shift_inline(play, holder, pool, by, reason, frame)
}

/// The same, for a caller that knows what kind of holder and pool it has.
#[inline(always)]
pub(crate) fn shift_inline(
    play: &mut Resolver,
    holder: Holder,
    pool: PoolId,
    by: Fixed,
    reason: PoolReason,
    frame: &Frame,
) -> Flow<Fixed> {
    let (subject, kind) = (play.state.subject(holder), holder.kind());
    let slot = play.rules.sheets[kind].slot(Quantity::Pool(pool));
    let (stored, max) = play.state.sheets.pool_mut(subject.sheet, slot);
    let (old, mut new) = (*stored, stored.saturating_plus(by).min(max));
    if new.is_negative() {
        new = new.max(play.rules.sheets[kind].pools[pool].min);
    }
    *stored = new;
    let change = new.less(old);
    if new == old {
        return Ok(change);
    }
    report_pool(play, holder, pool, old, new, reason, frame);
    if let Some(unit) = holder.unit().filter(|_| pool == play.rules.battle.vital) {
        note_life(play, unit, change, frame);
    }
    if play.rules.derivation.is_read(kind, slot) {
        let reached = play.rules.derivation.reached_by_pool(kind, pool, slot);
        derive(play, subject, kind, reached, Headroom::LeftEmpty)?;
    }
    let occasion = || Occasion {
        pool: Some(PoolRef { of: kind, pool }),
        ..Occasion::caused_by(frame, change)
    };
    modifier::fire(play, Moment::PoolChange, holder, occasion).map(|()| change)
}

#[inline(always)]
pub(crate) fn report_pool(
    play: &mut Resolver,
    holder: Holder,
    pool: PoolId,
    from: Fixed,
    to: Fixed,
    reason: PoolReason,
    frame: &Frame,
) {
    if play.is_heard() && from != to && !play.rules.sheets[holder.kind()].pools[pool].is_hidden {
        play.emit_about(holder, |world, whom| {
            let pool = world.rules.sheets[holder.kind()].pools.key(pool);
            Event::PoolChanged { whom, pool, from, to, reason, cause: world.cause(frame) }
        });
    }
}

/// Puts the pools that `which` accepts at their starting values, without a word. The fallen get
/// no life by it.
pub(crate) fn reset_pools(
    play: &mut Resolver,
    holder: Holder,
    which: impl Fn(&Pool) -> bool,
) -> Flow {
    let (subject, kind, rules) = (play.state.subject(holder), holder.kind(), play.rules);
    let sheet = &rules.sheets[kind];
    for (id, pool) in sheet.pools.iter().filter(|(_, pool)| which(pool)) {
        let is_vital = holder.unit().is_some() && id == rules.battle.vital;
        if is_vital && play.state.standing_unit(holder).is_none() {
            continue;
        }
        let max = play.seen().read(holder, Quantity::PoolMax(id));
        let start = match &pool.start {
            Some(start) => play.seen().amount(start, &Frame::of(subject))?,
            None if pool.max.is_some() => max,
            None => Fixed::ZERO,
        };

        let slot = sheet.slot(Quantity::Pool(id));
        play.state.sheets.set(
            subject.sheet,
            slot,
            start.min(max).max(if is_vital { Fixed::ONE } else { pool.min }),
        );
        derive(
            play,
            subject,
            kind,
            rules.derivation.reached_by_pool(kind, id, slot),
            Headroom::LeftEmpty,
        )?;
    }
    Ok(())
}

/// Gives `holder` what each pool gains at the start of a turn, less any debt.
#[inline(always)]
pub(crate) fn gain_per_turn(play: &mut Resolver, holder: Holder) -> Flow {
    if play.plans.refills[holder.kind() as usize].is_empty() {
        Ok(())
    } else {
        refill(play, holder)
    }
}

#[inline(never)]
fn refill(play: &mut Resolver, holder: Holder) -> Flow {
    let rules = play.rules;
    for &(id, ref per_turn) in &play.plans.refills[holder.kind() as usize] {
        let mut gain = play.amount(per_turn, &play.seen().frame(holder))?;
        if let Holder::Unit(unit) = holder
            && rules.battle.margin.as_ref().is_some_and(|margin| margin.pool == id)
        {
            let paid = play.state[unit].debt.min(gain.max(Fixed::ZERO));
            play.state[unit].debt = play.state[unit].debt.saturating_minus(paid);
            gain = gain.saturating_minus(paid);
        }
        battle::change_pool(play, holder, id, gain, PoolReason::PerTurn, &play.rules_frame())?;
    }
    Ok(())
}
