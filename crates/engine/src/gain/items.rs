//! Holding, giving and taking items.

use super::{Gains, Holding};
use crate::def::{ItemId, Kit, MOST_HELD};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Event, Fixed, UnitId};

impl Gains {
    pub(crate) fn of(&self, holder: Holder) -> impl Iterator<Item = &Holding> {
        self.holdings.iter().filter(move |it| it.holder == holder)
    }

    /// How many `holder` has that are not equipped.
    pub(crate) fn loose(&self, holder: Holder, item: ItemId) -> u32 {
        self.of(holder).find(|it| it.item == item && !it.equipped).map_or(0, |it| it.count)
    }

    pub(crate) fn wears(&self, holder: Holder, item: ItemId) -> bool {
        self.of(holder).any(|it| it.item == item && it.equipped)
    }

    /// Adds to the loose ones or takes from them, as far as that goes. Returns the change.
    pub(crate) fn shift(&mut self, holder: Holder, item: ItemId, by: i64) -> i64 {
        let old = self.loose(holder, item);
        let count = i64::from(old).saturating_add(by).clamp(0, MOST_HELD.into()) as u32;
        let is_it = |it: &Holding| (it.holder, it.item, it.equipped) == (holder, item, false);
        match (self.holdings.iter().position(is_it), count) {
            (None, 0) => {}
            (None, _) => self.holdings.push(Holding { holder, item, count, equipped: false }),
            (Some(index), 0) => drop(self.holdings.remove(index)),
            (Some(index), _) => self.holdings[index].count = count,
        }
        i64::from(count) - i64::from(old)
    }
}

impl World<'_> {
    /// Whether `user` can reach into the party's bag, as its enemies and summons cannot.
    #[inline]
    pub(crate) fn shares_bag(&self, user: Holder) -> bool {
        user == Holder::Nobody || self.is_member(user)
    }

    /// How many `user` could spend or equip: its own loose ones, and the party's.
    pub(crate) fn within_reach(&self, user: Holder, item: ItemId) -> u32 {
        let gains = &self.state.gains;
        let shared = if self.shares_bag(user) { gains.loose(Holder::Party, item) } else { 0 };
        gains.loose(user, item) + shared
    }
}

impl Resolver<'_> {
    /// The `give` action. With nobody in particular for a target, the party gets them.
    pub(crate) fn give(&mut self, item: ItemId, count: Fixed, frame: &Frame) -> Fixed {
        self.shift_items(recipient(frame), item, count.to_count().into(), frame)
    }

    /// The `take` action. What is equipped goes last. Returns how many were taken.
    pub(crate) fn take(&mut self, item: ItemId, count: Fixed, frame: &Frame) -> Flow<Fixed> {
        let (holder, count) = (recipient(frame), count.to_count());
        if let Some(unit) = holder.unit()
            && count > self.state.gains.loose(holder, item)
            && self.state.gains.wears(holder, item)
        {
            self.unequip_to(unit, item, holder)?;
        }
        Ok(self.shift_items(holder, item, -i64::from(count), frame).negated())
    }

    /// Pays a cost from the user's own items first, and then from the party's.
    pub(crate) fn spend(&mut self, item: ItemId, count: Fixed, frame: &Frame) {
        let (user, count) = (frame.user().holder, i64::from(count.to_count()));
        let owed = count + self.shift_items(user, item, -count, frame).whole();
        self.shift_items(Holder::Party, item, -owed, frame);
    }

    fn shift_items(&mut self, holder: Holder, item: ItemId, by: i64, frame: &Frame) -> Fixed {
        let by = self.state.gains.shift(holder, item, by);
        if by != 0 {
            self.emit_about(holder, |world, whom| Event::ItemsChanged {
                whom,
                item: world.rules.items.key(item),
                by,
                to: world.state.gains.loose(holder, item),
                cause: world.cause(frame),
            });
        }
        Fixed::new(by as i32)
    }

    /// Puts a kit into the party's bag, without a word.
    pub(crate) fn stock(&mut self, kit: &Kit) {
        for &(item, count) in kit {
            self.state.gains.shift(Holder::Party, item, count.into());
        }
    }

    /// Moves all that a member has into the party's bag, as it leaves the party.
    pub(crate) fn hand_back(&mut self, unit: UnitId) {
        let held: Vec<_> = self.state.gains.of(unit.into()).copied().collect();
        for Holding { item, count, .. } in held {
            self.state.gains.shift(Holder::Party, item, count.into());
        }
    }
}

fn recipient(frame: &Frame) -> Holder {
    frame.target().holder.unit().map_or(Holder::Party, Holder::Unit)
}
