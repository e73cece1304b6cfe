//! Setting sheets up, and keeping them up to date.

use smallvec::SmallVec;

use super::cause::PoolReason;
use super::pool::{report_pool, reset_pools};
use super::resolver::Resolver;
use crate::base::{Fixed, Flow, Side};
use crate::def::{Kind, ModifierId, PoolId, Quantity};
use crate::query::Frame;
use crate::state::{Ground, Holder, Sheets, Subject, UnitRef};

/// What a pool does when its maximum rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Headroom {
    Filled,
    LeftEmpty,
}

/// Brings up to date whatever `modifier` coming to or leaving `bearer` can have changed.
pub(crate) fn refresh(
    play: &mut Resolver,
    bearer: Holder,
    modifier: ModifierId,
    headroom: Headroom,
) -> Flow {
    let rules = play.rules;
    refresh_slots(play, bearer, headroom, |kind| {
        rules.derivation.reached_by_modifier(rules, modifier, kind)
    })
}

pub(crate) fn refresh_whole(play: &mut Resolver, holder: Holder, headroom: Headroom) -> Flow {
    let rules = play.rules;
    refresh_slots(play, holder, headroom, |kind| rules.derivation.whole(kind))
}

fn refresh_slots<'r>(
    play: &mut Resolver,
    bearer: Holder,
    headroom: Headroom,
    reached: impl Fn(Kind) -> &'r [usize],
) -> Flow {
    derive(play, play.state.subject(bearer), bearer.kind(), reached(bearer.kind()), headroom)?;
    if bearer == Holder::Party {
        for member in play.state.roster(Side::Left) {
            let member = play.state.subject(member.into());
            derive(play, member, Kind::Unit, reached(Kind::Unit), headroom)?;
        }
    }
    Ok(())
}

/// Works out `slots`, in their order.
pub(crate) fn derive(
    play: &mut Resolver,
    subject: Subject,
    kind: Kind,
    slots: &[usize],
    headroom: Headroom,
) -> Flow {
    if slots.is_empty() {
        return Ok(());
    }
    let (sheet, own) = (&play.rules.sheets[kind], Frame::of(subject));
    let mut raised = SmallVec::<[(PoolId, Fixed); 4]>::new();
    let is_changed = play.seen().changed_stats(subject.holder);
    for &slot in slots {
        let world = play.seen().seeing_all();
        let old = play.state.sheets.get(subject.sheet, slot);
        let new = match sheet.quantity(slot) {
            Quantity::Base(stat) => world.base_value(&own, kind, stat)?,
            Quantity::Stat(stat) => world.stat_value(&own, kind, stat, is_changed(stat))?,
            Quantity::PoolMax(pool) => {
                let max = world.pool_max(&own, kind, pool)?;
                let is_down = subject.holder.unit().is_some_and(|it| !play.state[it].is_standing());
                if headroom == Headroom::Filled
                    && sheet.pools[pool].follows_max
                    && max > old
                    && !is_down
                {
                    raised.push((pool, max.saturating_minus(old)));
                }
                max
            }
            Quantity::Pool(pool) => {
                let gain = raised.iter().find(|it| it.0 == pool).map_or(Fixed::ZERO, |it| it.1);
                let new = old.saturating_plus(gain).min(world.quantity(
                    subject,
                    kind,
                    Quantity::PoolMax(pool),
                ));
                let frame = play.rules_frame();
                report_pool(play, subject.holder, pool, old, new, PoolReason::Maximum, &frame);
                new
            }
        };
        play.state.sheets.set(subject.sheet, slot, new);
    }
    Ok(())
}

/// Lays out the sheets that every game has.
pub(crate) fn lay_out_sheets(play: &mut Resolver) -> Flow {
    let rules = play.rules;
    play.state.sheets = Sheets::new(&rules.sheets);
    play.state.ground = Ground::new(None, rules.battle.grid);
    play.state.modifiers.await_too(play.plans.reactions.moments);
    let blank_card = play.state.blank_card();
    derive(play, blank_card, Kind::Card, rules.derivation.whole(Kind::Card), Headroom::LeftEmpty)?;
    refresh_whole(play, Holder::Nobody, Headroom::LeftEmpty)?;
    [Holder::Party, Holder::Guild].into_iter().try_for_each(|holder| {
        refresh_whole(play, holder, Headroom::LeftEmpty)?;
        reset_pools(play, holder, |_| true)
    })
}

/// Works out the sheet of a unit that has no modifiers of its own yet.
pub(crate) fn fill_new_sheet(play: &mut Resolver, unit: UnitRef) -> Flow {
    let (rules, sheet) = (play.rules, play.state[unit].sheet);
    let width = rules.sheets[Kind::Unit].width();
    let fresh = &rules.derivation.fresh[play.state[unit].creature.index()];
    let is_plain =
        !play.state.is_member(unit.into()) || play.state.modifiers.on(Holder::Party).is_empty();
    if let Some(figures) = fresh.get().filter(|_| is_plain) {
        play.state.sheets.figures_mut(sheet, width).copy_from_slice(figures);
        return Ok(());
    }
    play.state.sheets.figures_mut(sheet, width).fill(Fixed::ZERO);
    refresh_whole(play, unit.into(), Headroom::LeftEmpty)?;
    reset_pools(play, unit.into(), |_| true)?;
    if is_plain {
        fresh.get_or_init(|| (&*play.state.sheets.figures_mut(sheet, width)).into());
    }
    Ok(())
}
