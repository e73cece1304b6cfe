//! Holding, giving, taking and selling items.

use super::equipment::unequip_to;
use crate::base::{Fixed, Flow};
use crate::def::{ItemId, Kit};
use crate::play::cause::PoolReason;
use crate::play::event::Event;
use crate::play::pool::shift_pool;
use crate::play::resolver::Resolver;
use crate::query::Frame;
use crate::state::{Holder, Holding, UnitRef};

/// The `give` action. With nobody in particular for a target, the party gets them.
pub(crate) fn give(play: &mut Resolver, item: ItemId, count: Fixed, frame: &Frame) -> Fixed {
    shift_items(play, recipient(frame), item, count.to_count().into(), frame)
}

/// The `take` action. What is equipped goes last. Returns how many were taken.
pub(crate) fn take(play: &mut Resolver, item: ItemId, count: Fixed, frame: &Frame) -> Flow<Fixed> {
    let (holder, count) = (recipient(frame), count.to_count());
    if let Some(unit) = holder.unit()
        && count > play.state.belongings.loose(holder, item)
        && play.state.belongings.wears(holder, item)
    {
        unequip_to(play, unit, item, holder)?;
    }
    Ok(shift_items(play, holder, item, -i64::from(count), frame).negated())
}

/// Pays a cost from the user's own items first, and then from the party's.
pub(crate) fn spend(play: &mut Resolver, item: ItemId, count: Fixed, frame: &Frame) {
    let (user, count) = (frame.user().holder, i64::from(count.to_count()));
    let owed = count + shift_items(play, user, item, -count, frame).whole();
    shift_items(play, Holder::Party, item, -owed, frame);
}

/// The `sell` command, once it has been checked.
pub(crate) fn sell(play: &mut Resolver, item: ItemId) -> Flow {
    let (proceeds, frame) = (play.seen().proceeds(item)?, play.rules_frame());
    let Some(seller) = play.seen().sellers(item).next() else { return Ok(()) };
    play.emit(|world| Event::Sold { item: world.rules.items.key(item) });
    shift_items(play, seller, item, -1, &frame);
    proceeds.into_iter().try_for_each(|(purse, pool, paid)| {
        shift_pool(play, purse, pool.pool, paid, PoolReason::Sale, &frame).map(drop)
    })
}

fn shift_items(play: &mut Resolver, holder: Holder, item: ItemId, by: i64, frame: &Frame) -> Fixed {
    let by = play.state.belongings.shift(holder, item, by);
    if by != 0 {
        play.emit_about(holder, |world, whom| Event::ItemsChanged {
            whom,
            item: world.rules.items.key(item),
            by,
            to: world.state.belongings.loose(holder, item),
            cause: world.cause(frame),
        });
    }
    Fixed::new(by as i32)
}

/// Puts a kit into the party's bag, without a word.
pub(crate) fn stock(play: &mut Resolver, kit: &Kit) {
    for &(item, count) in kit {
        play.state.belongings.shift(Holder::Party, item, count.into());
    }
}

/// Moves all that a member has into the party's bag, as it leaves the party.
pub(crate) fn hand_back(play: &mut Resolver, unit: UnitRef) {
    let held: Vec<_> = play.state.belongings.of(unit.into()).copied().collect();
    for Holding { item, count, .. } in held {
        play.state.belongings.shift(Holder::Party, item, count.into());
    }
}

fn recipient(frame: &Frame) -> Holder {
    frame.target().holder.unit().map_or(Holder::Party, Holder::Unit)
}
