//! Units that wait out of the field, and their changing places with those in it.

use super::ground::feel_ground;
use crate::base::{Body, Cell, Flow};
use crate::def::{Ending, Moment, TurnOrder};
use crate::play::action;
use crate::play::event::Event;
use crate::play::modifier::{self, Occasion};
use crate::play::resolver::Resolver;
use crate::query::Frame;
use crate::state::{Origin, State, UnitRef};

/// Leaves in the field only as many of each faction as may be there.
pub(super) fn hold_reserves(play: &mut Resolver) {
    let Some(active) = play.rules.battle.active else { return };
    for (faction, _) in play.rules.factions.iter() {
        let mut room = active;
        for unit in play.state.units.list(play.state.units.faction(faction)) {
            if play.state[unit].is_fighter() && room > 0 {
                room -= 1;
            } else if !play.state[unit].is_object() {
                play.state.units.send_to_reserve(unit);
                play.emit(|world| Event::Reserved { unit: world.id(unit) });
            }
        }
    }
}

/// The `switch` action.
pub(crate) fn switch(play: &mut Resolver, frame: &Frame) -> Flow<bool> {
    let Some((leaver, comer)) = frame.user().holder.unit().zip(frame.target().holder.unit()) else {
        return Ok(false);
    };
    exchange(play, leaver, comer, play.rules.battle.turn_order != TurnOrder::Sides)
}

/// Fills the first vacancy with `chosen`, or else with the first in reserve.
pub(crate) fn replace_fallen(play: &mut Resolver, chosen: Option<UnitRef>) -> Flow {
    let (world, units) = (play.seen(), &play.state.units);
    let Some(fallen) = world.vacancy() else { return Ok(()) };
    let Some(comer) = chosen.or(units.list(world.replacements()).next()) else {
        return Ok(());
    };
    // Triggers that keep undoing it must not go on for ever.
    action::count_action(play, &Origin::Rules)?;
    exchange(play, fallen, comer, play.state.units.has_acted(fallen)).map(drop)
}

fn can_exchange(play: &Resolver, leaver: UnitRef, comer: UnitRef) -> bool {
    let it = &play.state[leaver];
    let holds_a_place = !(it.is_in_reserve() || it.is_summon() || it.is_object());
    play.state.battle.is_some()
        && holds_a_place
        && play.seen().reserves(it.faction()).contains(play.state[comer].id())
}

fn exchange(play: &mut Resolver, leaver: UnitRef, comer: UnitRef, has_acted: bool) -> Flow<bool> {
    let with = |other: UnitRef| move || Occasion { other: other.into(), ..Occasion::default() };
    if can_exchange(play, leaver, comer) && play.state[leaver].is_standing() {
        modifier::fire(play, Moment::SwitchOut, leaver.into(), with(comer))?;
    }
    let modifiers = &play.rules.modifiers;
    if can_exchange(play, leaver, comer) {
        modifier::end_where(play, Ending::Expiry, |it| {
            it.bearer == leaver.into() && !it.passive && modifiers[it.modifier].ends_in_reserve
        })?;
    }
    let Some(cell) = place_of(play, leaver, comer).filter(|_| can_exchange(play, leaver, comer))
    else {
        return Ok(false);
    };
    let State { units, orders, intents, .. } = play.state;
    units.send_to_reserve(leaver);
    units.send_into_the_field(comer, cell);
    units.set_acted(comer, has_acted);
    (units[leaver].skips, units[comer].moved) = (false, false);
    orders.cancel(leaver);
    orders.divert(leaver, comer);
    intents.cancel(leaver);
    intents.divert(leaver, comer);
    modifier::divert(play, leaver, comer);
    play.emit(|world| Event::Switched { unit: world.id(comer), replaces: world.id(leaver), cell });
    if cell.is_some() {
        feel_ground(play, leaver)?;
        feel_ground(play, comer)?;
        modifier::fire(play, Moment::Enter, comer.into(), Occasion::default)?;
    }
    modifier::fire(play, Moment::SwitchIn, comer.into(), with(leaver)).map(|()| true)
}

/// Where `comer` would stand in place of `leaver`. Nothing, if the map has no room for it.
fn place_of(play: &Resolver, leaver: UnitRef, comer: UnitRef) -> Option<Option<Cell>> {
    let (world, Some(cell)) = (play.seen(), play.state[leaver].cell) else { return Some(None) };
    let wanted = Body { cell, size: play.state[comer].size() };
    let fits = world.unit_in_the_way(wanted, Some(leaver)).is_none()
        && world.has_footing(wanted, Some(comer));
    if fits { Some(Some(cell)) } else { world.nearest_room(wanted, Some(comer)).map(Some) }
}
