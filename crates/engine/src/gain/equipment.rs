//! Putting items on and taking them off.

use super::Holding;
use crate::def::{ItemId, Kit, Slot};
use crate::holder::Holder;
use crate::refusal::{Flow, require};
use crate::resolver::Resolver;
use crate::stat::Headroom;
use crate::world::World;
use crate::{Command, Event, Fixed, Id, Refusal, Side, UnitId};

impl World<'_> {
    pub(crate) fn worn_in(&self, unit: UnitId, slot: Id<Slot>) -> Option<ItemId> {
        let worn = self.state.gains.of(unit.into()).filter(|it| it.equipped).map(|it| it.item);
        worn.into_iter().find(|&item| self.rules.items[item].slot == Some(slot))
    }

    /// Refuses unless `unit` could put `item` on, were it the time for that.
    pub(crate) fn check_equip(&self, unit: UnitId, item: ItemId) -> Flow {
        let (definition, key) = (&self.rules.items[item], || self.rules.items.key(item));
        if self.within_reach(unit.into(), item) == 0 {
            return Err(Refusal::LacksItem { item: key(), cost: 1, held: 0 }.into());
        }
        let fits = definition.slot.is_some()
            && !self.state.gains.wears(unit.into(), item)
            && self.allows(&definition.when, &self.frame(unit))?;
        require(fits, Refusal::CannotEquip { unit, item: key() })
    }

    /// Every change of equipment that might be legal.
    pub(crate) fn equipment_changes(&self) -> impl Iterator<Item = Command> {
        let gains = &self.state.gains;
        let gear = gains.holdings.iter().filter(|it| self.rules.items[it.item].slot.is_some());
        gear.flat_map(move |&Holding { holder, item, equipped, .. }| {
            // A member that has one of its own would otherwise be listed twice.
            let is_for = move |&unit: &UnitId| match holder {
                Holder::Party => gains.loose(unit.into(), item) == 0,
                _ => holder == unit.into(),
            };
            self.state.roster(Side::Left).filter(is_for).map(move |unit| match equipped {
                true => Command::Unequip { unit, item },
                false => Command::Equip { unit, item },
            })
        })
    }

    /// How much more `item` is worth to `unit` than what it wears in that slot.
    pub(crate) fn upgrade(&self, unit: UnitId, item: ItemId) -> Flow<Fixed> {
        let worth = |item: ItemId| {
            let item = &self.rules.items[item];
            let price = item.price.iter().map(|&(_, price)| price);
            let price = price.fold(Fixed::ONE, Fixed::saturating_plus);
            item.score.as_ref().map_or(Ok(price), |score| self.value(score, &self.frame(unit)))
        };
        let worn = self.rules.items[item].slot.and_then(|slot| self.worn_in(unit, slot));
        Ok(worth(item)?.saturating_minus(worn.map_or(Ok(Fixed::ZERO), worth)?))
    }
}

impl Resolver<'_> {
    /// Puts on an item that is within reach. Stats change once for the whole swap, and a higher
    /// maximum is left empty, so that no swap either hurts or heals.
    pub(crate) fn equip(&mut self, unit: UnitId, item: ItemId) -> Flow {
        let Some(slot) = self.rules.items[item].slot else { return Ok(()) };
        if self.state.gains.shift(unit.into(), item, -1) == 0 {
            self.state.gains.shift(Holder::Party, item, -1);
        }
        if let Some(old) = self.seen().worn_in(unit, slot) {
            self.take_off(unit, old, self.bag_of(unit));
        }
        self.emit(|world| Event::Equipped { unit, item: world.rules.items.key(item) });
        self.put_on(unit, item)?;
        self.settle_whole(unit.into(), Headroom::LeftEmpty)
    }

    pub(crate) fn unequip(&mut self, unit: UnitId, item: ItemId) -> Flow {
        self.unequip_to(unit, item, self.bag_of(unit))
    }

    pub(super) fn unequip_to(&mut self, unit: UnitId, item: ItemId, bag: Holder) -> Flow {
        self.take_off(unit, item, bag);
        self.settle_whole(unit.into(), Headroom::LeftEmpty)
    }

    /// Gives a unit that has just entered its kit, with the first item for each slot equipped.
    pub(crate) fn outfit(&mut self, unit: UnitId, kit: &Kit) -> Flow {
        if kit.is_empty() {
            return Ok(());
        }
        for &(item, count) in kit {
            let slot = self.rules.items[item].slot;
            let is_worn = slot.is_some_and(|slot| self.seen().worn_in(unit, slot).is_none());
            if is_worn {
                self.put_on(unit, item)?;
            }
            self.state.gains.shift(unit.into(), item, i64::from(count) - i64::from(is_worn));
        }
        self.unheard(|it| it.settle_whole(unit.into(), Headroom::Filled))
    }

    /// Leaves stats to the caller.
    pub(crate) fn put_on(&mut self, unit: UnitId, item: ItemId) -> Flow {
        let holding = Holding { holder: unit.into(), item, count: 1, equipped: true };
        self.state.gains.holdings.push(holding);
        let modifiers = &self.rules.items[item].modifiers;
        modifiers.iter().try_for_each(|&passive| self.lend(unit, passive, item))
    }

    fn take_off(&mut self, unit: UnitId, item: ItemId, bag: Holder) {
        let holdings = &mut self.state.gains.holdings;
        holdings.retain(|it| (it.holder, it.item, it.equipped) != (unit.into(), item, true));
        self.state.gains.shift(bag, item, 1);
        while let Some(&lent) =
            self.state.modifiers.on(unit.into()).iter().find(|it| it.item == Some(item))
        {
            self.detach(&lent);
        }
        self.emit(|world| Event::Unequipped { unit, item: world.rules.items.key(item) });
    }

    fn bag_of(&self, unit: UnitId) -> Holder {
        if self.seen().is_member(unit.into()) { Holder::Party } else { unit.into() }
    }
}
