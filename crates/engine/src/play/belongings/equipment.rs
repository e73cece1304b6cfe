//! Putting items on and taking them off.

use crate::base::Flow;
use crate::def::{ItemId, Kit};
use crate::play::event::Event;
use crate::play::modifier;
use crate::play::resolver::Resolver;
use crate::play::sheet::Headroom;
use crate::state::{Holder, UnitRef};

/// Puts on an item that is within reach. Stats change once for the whole swap, and a higher
/// maximum is left empty, so that no swap either hurts or heals.
pub(crate) fn equip(play: &mut Resolver, unit: UnitRef, item: ItemId) -> Flow {
    let Some(slot) = play.rules.items[item].slot else { return Ok(()) };
    if play.state.belongings.shift(unit.into(), item, -1) == 0 {
        play.state.belongings.shift(Holder::Party, item, -1);
    }
    if let Some(old) = play.seen().worn_in(unit, slot) {
        take_off(play, unit, old, bag_of(play, unit));
    }
    play.emit(|world| Event::Equipped { unit: world.id(unit), item: world.rules.items.key(item) });
    put_on(play, unit, item)?;
    modifier::settle_whole(play, unit.into(), Headroom::LeftEmpty)
}

pub(crate) fn unequip(play: &mut Resolver, unit: UnitRef, item: ItemId) -> Flow {
    unequip_to(play, unit, item, bag_of(play, unit))
}

pub(crate) fn unequip_to(play: &mut Resolver, unit: UnitRef, item: ItemId, bag: Holder) -> Flow {
    take_off(play, unit, item, bag);
    modifier::settle_whole(play, unit.into(), Headroom::LeftEmpty)
}

/// Gives a unit that has just entered its kit, with the first item for each slot equipped.
pub(crate) fn outfit(play: &mut Resolver, unit: UnitRef, kit: &Kit) -> Flow {
    if kit.is_empty() {
        return Ok(());
    }
    for &(item, count) in kit {
        let slot = play.rules.items[item].slot;
        let is_worn = slot.is_some_and(|slot| play.seen().worn_in(unit, slot).is_none());
        if is_worn {
            put_on(play, unit, item)?;
        }
        play.state.belongings.shift(unit.into(), item, i64::from(count) - i64::from(is_worn));
    }
    play.unheard(|play| modifier::settle_whole(play, unit.into(), Headroom::Filled))
}

/// Leaves stats to the caller.
pub(crate) fn put_on(play: &mut Resolver, unit: UnitRef, item: ItemId) -> Flow {
    play.state.belongings.put_on(unit, item);
    let modifiers = &play.rules.items[item].modifiers;
    modifiers.iter().try_for_each(|&passive| modifier::lend(play, unit, passive, item))
}

fn take_off(play: &mut Resolver, unit: UnitRef, item: ItemId, bag: Holder) {
    play.state.belongings.take_off(unit, item, bag);
    while let Some(&lent) =
        play.state.modifiers.on(unit.into()).iter().find(|it| it.item == Some(item))
    {
        modifier::detach(play, &lent);
    }
    play.emit(|world| Event::Unequipped {
        unit: world.id(unit),
        item: world.rules.items.key(item),
    });
}

fn bag_of(play: &Resolver, unit: UnitRef) -> Holder {
    if play.state.is_member(unit.into()) { Holder::Party } else { unit.into() }
}
