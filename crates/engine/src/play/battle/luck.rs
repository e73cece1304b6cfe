//! Chances: rolled, or counted up on a gauge.

use crate::base::{Fixed, Flow, Id};
use crate::def::{Luck, NamedChance};
use crate::play::resolver::Resolver;
use crate::query::Code;
use crate::state::Holder;

/// A [`Percentage`], compiled.
pub(crate) struct Gamble {
    pub(crate) name: Id<NamedChance>,
    pub(crate) percent: Code,
}

/// How the try of a chance went. One that is certain has no roll and no gauge.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fortune {
    pub(crate) came_up: bool,
    pub(crate) roll: Option<Fixed>,
    pub(crate) gauge: Option<Fixed>,
}

/// Whether dice settle what the rules leave open. A scenario test always takes the first.
#[inline(always)]
pub(crate) fn draws_lots(play: &Resolver) -> bool {
    play.rules.battle.luck == Luck::Dice && !play.state.control.is_staged
}

/// An index below `count`.
#[inline(always)]
pub(crate) fn draw_lots(play: &mut Resolver, count: usize) -> Flow<usize> {
    Ok(if draws_lots(play) { play.chance().pick(count)? } else { 0 })
}

#[inline(always)]
pub(crate) fn fortune(
    play: &mut Resolver,
    chance: Id<NamedChance>,
    percent: Fixed,
    whose: Holder,
) -> Flow<Fortune> {
    if !percent.is_positive() || percent >= Fixed::HUNDRED {
        return Ok(Fortune { came_up: percent.is_positive(), ..Fortune::default() });
    }
    if play.rules.battle.luck == Luck::Gauge && !play.chance().rolls_gauges {
        let level = play.state.meters.fill(whose.unit(), chance, percent);
        return Ok(Fortune { came_up: level >= Fixed::HUNDRED, roll: None, gauge: Some(level) });
    }
    let roll = play.chance().roll_against(percent)?;
    Ok(Fortune { came_up: roll <= percent, roll: Some(roll), gauge: None })
}
