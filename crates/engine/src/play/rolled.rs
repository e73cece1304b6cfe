//! Base stats that are rolled.

use super::action;
use super::event::Event;
use super::pool::reset_pools;
use super::resolver::Resolver;
use super::sheet::{Headroom, refresh_whole};
use crate::base::{ById, Flow};
use crate::def::{Creature, Kind, Quantity, Rolling, StatId};
use crate::query::{Reading, Rulebook};
use crate::state::{Holder, UnitRef};

pub(super) fn rolled_stats(rules: &Rulebook) -> ById<Creature, Box<[StatId]>> {
    let sheet = &rules.sheets[Kind::Unit];
    let in_order =
        rules.derivation.whole(Kind::Unit).iter().filter_map(|&slot| match sheet.quantity(slot) {
            Quantity::Base(stat) => Some(stat),
            _ => None,
        });
    let any_default_rolls = sheet.stats.iter().any(|(_, it)| it.default.rolls());
    rules.creatures.map(|(_, creature)| {
        let rolls =
            |&stat: &StatId| creature.base(stat).unwrap_or(&sheet.stats[stat].default).rolls();
        let has_dice = any_default_rolls || creature.bases.iter().any(|it| it.1.rolls());
        if has_dice { in_order.clone().filter(rolls).collect() } else { Box::default() }
    })
}

/// Rolls what a unit enters with, but for a base that its host has given, and fills its pools.
#[inline(always)]
pub(crate) fn roll_on_entry(play: &mut Resolver, unit: UnitRef) -> Flow {
    if play.plans.rolled[play.state[unit].creature].is_empty() {
        return Ok(());
    }
    roll_stats(play, unit, Rolling::Entry)?;
    reset_pools(play, unit.into(), |_| true)
}

/// Rolls everyone's stats that are due.
#[inline(always)]
pub(crate) fn roll_anew(play: &mut Resolver, when: Rolling) -> Flow {
    if play.plans.rolls_anew {
        play.state.full_roster().try_for_each(|unit| roll_stats(play, unit, when))
    } else {
        Ok(())
    }
}

pub(crate) fn roll_stats(play: &mut Resolver, unit: UnitRef, when: Rolling) -> Flow {
    let (rules, holder) = (play.rules, Holder::Unit(unit));
    let (stats, is_entry) = (&rules.sheets[Kind::Unit].stats, when == Rolling::Entry);
    for &stat in
        play.plans.rolled[play.state[unit].creature].iter().filter(|&&it| stats[it].roll == when)
    {
        let is_given = play.state.belongings.own_base(holder, stat).is_some_and(|it| it.replaces);
        if is_entry && is_given || when == Rolling::Round && !play.state[unit].is_standing() {
            continue;
        }
        let formula =
            rules.creatures[play.state[unit].creature].base(stat).unwrap_or(&stats[stat].default);
        let frame = play.seen().frame(unit);
        play.note_throws();
        let value = play.value(formula, &frame)?;
        if play.is_heard() {
            let mut value = action::note(play, &stats.key(stat), formula, value, &frame);
            value.readings.iter_mut().for_each(Reading::drop_prefix);
            play.emit(|world| Event::StatRolled { unit: world.id(unit), value });
        }
        play.state.belongings.set_rolled(unit, stat, value);
        let refresh = |play: &mut Resolver| refresh_whole(play, holder, Headroom::LeftEmpty);
        if is_entry { play.unheard(refresh) } else { refresh(play) }?;
    }
    Ok(())
}
