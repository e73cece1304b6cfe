//! What units and the party keep from one adventure to the next: items, growth and skills.

use super::holder::Holder;
use super::unit::UnitRef;
use crate::base::{Fixed, clone_by_field};
use crate::def::{ItemId, MOST_HELD, SkillId, StatId};

#[derive(Debug, Default)]
pub(crate) struct Belongings {
    /// In the order gained. A holder's loose ones of an item are one holding, which is never empty.
    holdings: Vec<Holding>,
    /// One for each unit and stat at most.
    bases: Vec<OwnBase>,
    /// Each once.
    lessons: Vec<(UnitRef, SkillId)>,
}

clone_by_field!(Belongings { holdings, bases, lessons });

/// Some of one item. What is equipped is a holding of its own, of one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Holding {
    pub(crate) holder: Holder,
    pub(crate) item: ItemId,
    pub(crate) count: u32,
    pub(crate) equipped: bool,
}

/// How one unit's base stat differs from its creature's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OwnBase {
    pub(crate) unit: UnitRef,
    pub(crate) stat: StatId,
    pub(crate) value: Fixed,
    /// The value stands in place of the creature's, instead of being added to it.
    pub(crate) replaces: bool,
}

impl Belongings {
    #[inline]
    pub(crate) fn holdings(&self) -> &[Holding] {
        &self.holdings
    }

    #[inline]
    pub(crate) fn of(&self, holder: Holder) -> impl Iterator<Item = &Holding> {
        self.holdings.iter().filter(move |it| it.holder == holder)
    }

    /// How many `holder` has that are not equipped.
    #[inline]
    pub(crate) fn loose(&self, holder: Holder, item: ItemId) -> u32 {
        self.place(holder, item, false).map_or(0, |index| self.holdings[index].count)
    }

    pub(crate) fn wears(&self, holder: Holder, item: ItemId) -> bool {
        self.place(holder, item, true).is_some()
    }

    #[inline]
    fn place(&self, holder: Holder, item: ItemId, equipped: bool) -> Option<usize> {
        let is_it =
            |it: &Holding| it.item == item && it.equipped == equipped && it.holder == holder;
        self.holdings.iter().position(is_it)
    }

    /// Adds to the loose ones or takes from them, as far as that goes. Returns the change.
    pub(crate) fn shift(&mut self, holder: Holder, item: ItemId, by: i64) -> i64 {
        let old = self.loose(holder, item);
        let count = i64::from(old).saturating_add(by).clamp(0, MOST_HELD.into()) as u32;
        match (self.place(holder, item, false), count) {
            (None, 0) => {}
            (None, _) => self.holdings.push(Holding { holder, item, count, equipped: false }),
            (Some(index), 0) => drop(self.holdings.remove(index)),
            (Some(index), _) => self.holdings[index].count = count,
        }
        i64::from(count) - i64::from(old)
    }

    pub(crate) fn put_on(&mut self, unit: UnitRef, item: ItemId) {
        self.holdings.push(Holding { holder: unit.into(), item, count: 1, equipped: true });
    }

    /// Makes what a unit wears one of the loose ones of `bag`.
    pub(crate) fn take_off(&mut self, unit: UnitRef, item: ItemId, bag: Holder) {
        if let Some(index) = self.place(unit.into(), item, true) {
            self.holdings.remove(index);
            self.shift(bag, item, 1);
        }
    }

    /// Counts all that a unit has as the latest gained.
    pub(crate) fn renew(&mut self, unit: UnitRef) {
        self.holdings.sort_by_key(|it| it.holder == unit.into());
    }

    #[inline]
    pub(crate) fn bases(&self) -> &[OwnBase] {
        &self.bases
    }

    #[inline]
    pub(crate) fn own_base(&self, holder: Holder, stat: StatId) -> Option<&OwnBase> {
        self.bases.iter().find(|it| it.stat == stat && holder == it.unit.into())
    }

    /// Returns false, and changes nothing, if the unit has its own base for that stat already.
    pub(crate) fn add_base(&mut self, base: OwnBase) -> bool {
        let is_new = self.own_base(base.unit.into(), base.stat).is_none();
        self.bases.extend(is_new.then_some(base));
        is_new
    }

    /// A roll stands in place of the creature's formula. Any growth so far is added to it.
    pub(crate) fn set_rolled(&mut self, unit: UnitRef, stat: StatId, roll: Fixed) {
        match self.bases.iter_mut().find(|it| (it.unit, it.stat) == (unit, stat)) {
            Some(own) if own.replaces => own.value = roll,
            Some(own) => (own.value, own.replaces) = (own.value.saturating_plus(roll), true),
            None => self.bases.push(OwnBase { unit, stat, value: roll, replaces: true }),
        }
    }

    pub(crate) fn grow(&mut self, unit: UnitRef, stat: StatId, by: Fixed) {
        match self.bases.iter_mut().find(|it| (it.unit, it.stat) == (unit, stat)) {
            Some(own) => own.value = own.value.saturating_plus(by),
            None => self.bases.push(OwnBase { unit, stat, value: by, replaces: false }),
        }
    }

    #[inline]
    pub(crate) fn lessons(&self) -> &[(UnitRef, SkillId)] {
        &self.lessons
    }

    /// Returns whether the unit had not been taught it before.
    pub(crate) fn teach(&mut self, unit: UnitRef, skill: SkillId) -> bool {
        let is_new = !self.lessons.contains(&(unit, skill));
        self.lessons.extend(is_new.then_some((unit, skill)));
        is_new
    }

    #[inline]
    pub(crate) fn may_grant_skills(&self) -> bool {
        !self.holdings.is_empty() || !self.lessons.is_empty()
    }

    pub(crate) fn has_grown(&self, unit: UnitRef) -> bool {
        self.bases.iter().any(|it| it.unit == unit) || self.lessons.iter().any(|it| it.0 == unit)
    }

    pub(super) fn forget(&mut self, leaves: impl Fn(UnitRef) -> bool) {
        self.holdings.retain(|it| !it.holder.unit().is_some_and(&leaves));
        self.bases.retain(|it| !leaves(it.unit));
        self.lessons.retain(|&(unit, _)| !leaves(unit));
    }
}
