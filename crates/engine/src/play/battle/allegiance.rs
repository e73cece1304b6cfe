//! Changing factions.

use crate::def::{Allegiance, FactionId};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::Frame;
use crate::state::UnitRef;

/// The `change_faction` action. Returns whether the frame's target changed.
pub(crate) fn change_faction(play: &mut Resolver, to: Allegiance, frame: &Frame) -> bool {
    let Some(unit) = frame.target().holder.unit().filter(|_| play.state.battle.is_some()) else {
        return false;
    };
    let faction = match to {
        Allegiance::Named(faction) => Some(faction),
        Allegiance::Original => Some(play.state[unit].original_faction),
        Allegiance::Users => play.seen().faction_of(frame.user().holder),
    };
    faction.is_some_and(|faction| bring_over(play, unit, faction, frame))
}

pub(super) fn restore_factions(play: &mut Resolver) {
    for unit in play.state.full_roster() {
        let original = play.state[unit].original_faction;
        if play.state[unit].faction() != original {
            bring_over(play, unit, original, &play.rules_frame());
        }
    }
}

fn bring_over(play: &mut Resolver, unit: UnitRef, faction: FactionId, frame: &Frame) -> bool {
    if play.state[unit].faction() == faction {
        return false;
    }
    play.state.units.set_faction(unit, faction, play.rules.factions.side(faction));
    // What it meant to do was for the others.
    play.state.intents.cancel(unit);
    play.state.orders.cancel(unit);
    if let Some(battle) = play.state.battle.as_mut().filter(|it| it.actor == Some(unit)) {
        battle.faction = faction;
    }
    play.emit(|world| Event::FactionChanged {
        unit: world.id(unit),
        faction: world.rules.factions.key(faction),
        cause: world.cause(frame),
    });
    true
}
