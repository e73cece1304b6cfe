//! Questions about items, equipment and gained skills.

use smallvec::SmallVec;

use super::world::World;
use crate::base::{Fixed, Flow, Id, Refusal, Side, require};
use crate::def::{Formula, ItemId, SkillEntry, SkillId, Slot};
use crate::state::{Command, Holder, Holding, UnitRef};

impl<'a> World<'a> {
    /// Whether `user` can reach into the party's bag, as its enemies and summons cannot.
    #[inline]
    pub(crate) fn shares_bag(&self, user: Holder) -> bool {
        user == Holder::Nobody || self.state.is_member(user)
    }

    /// How many `user` could spend or equip: its own loose ones, and the party's.
    pub(crate) fn within_reach(&self, user: Holder, item: ItemId) -> u32 {
        let belongings = &self.state.belongings;
        let shared = if self.shares_bag(user) { belongings.loose(Holder::Party, item) } else { 0 };
        belongings.loose(user, item) + shared
    }

    /// The skills that a unit has been taught, and then those of items. One may come twice.
    #[inline]
    pub(crate) fn gained_skills(&self, unit: UnitRef) -> impl Iterator<Item = SkillId> + use<'a> {
        let (world, belongings) = (*self, &self.state.belongings);
        let grants = move |holding: &&Holding| {
            let is_at_hand = holding.holder == unit.into()
                || holding.holder == Holder::Party && world.state.is_member(unit.into());
            is_at_hand && (holding.equipped || world.rules.items[holding.item].slot.is_none())
        };
        let taught = belongings.lessons().iter().filter(move |it| it.0 == unit).map(|it| it.1);
        let lent = belongings.holdings().iter().filter(grants);
        taught.chain(lent.flat_map(move |it| &world.rules.items[it.item].skills).copied())
    }

    /// Its creature's skills, and then those that it has gained. One may come twice.
    #[inline]
    pub(crate) fn skills_of(&self, unit: UnitRef) -> impl Iterator<Item = SkillId> + use<'a> {
        let (world, list) = (*self, &self.rules.creatures[self.state[unit].creature].skills);
        let known = list.iter().filter(move |entry| world.is_known(unit, entry));
        known.map(|entry| entry.skill).chain(self.gained_skills(unit))
    }

    /// A pack fault in the condition counts as a no.
    #[inline(always)]
    pub(crate) fn is_known(&self, unit: UnitRef, entry: &SkillEntry) -> bool {
        entry.known.as_ref().is_none_or(|known| self.holds_for(unit, known))
    }

    #[inline(never)]
    fn holds_for(&self, unit: UnitRef, condition: &Formula) -> bool {
        self.holds(condition, &self.frame(unit)).unwrap_or(false)
    }

    /// The same, each once.
    pub(crate) fn distinct_skills(&self, unit: UnitRef) -> SmallVec<[SkillId; 16]> {
        let mut skills = SmallVec::new();
        self.skills_of(unit).for_each(|skill| {
            if !skills.contains(&skill) {
                skills.push(skill);
            }
        });
        skills
    }

    pub(crate) fn has_skill(&self, unit: UnitRef, skill: SkillId) -> bool {
        self.knows(unit, skill) || self.gained_skills(unit).any(|it| it == skill)
    }

    /// Whether a unit has `skill` as its own, with no item.
    pub(crate) fn knows(&self, unit: UnitRef, skill: SkillId) -> bool {
        let list = &self.rules.creatures[self.state[unit].creature].skills;
        list.iter().any(|it| it.skill == skill && self.is_known(unit, it))
            || self.state.belongings.lessons().contains(&(unit, skill))
    }

    pub(crate) fn worn_in(&self, unit: UnitRef, slot: Id<Slot>) -> Option<ItemId> {
        let worn = self.state.belongings.of(unit.into()).filter(|it| it.equipped).map(|it| it.item);
        worn.into_iter().find(|&item| self.rules.items[item].slot == Some(slot))
    }

    /// Refuses unless `unit` could put `item` on, were it the time for that.
    pub(crate) fn check_equip(&self, unit: UnitRef, item: ItemId) -> Flow {
        let (definition, key) = (&self.rules.items[item], || self.rules.items.key(item));
        if self.within_reach(unit.into(), item) == 0 {
            return Err(Refusal::LacksItem { item: key(), cost: 1, held: 0 }.into());
        }
        let fits = definition.slot.is_some()
            && !self.state.belongings.wears(unit.into(), item)
            && self.allows(&definition.when, &self.frame(unit))?;
        require(fits, Refusal::CannotEquip { unit: self.id(unit), item: key() })
    }

    /// Every change of equipment that might be legal.
    pub(crate) fn equipment_changes(&self) -> impl Iterator<Item = Command> {
        let belongings = &self.state.belongings;
        let gear =
            belongings.holdings().iter().filter(|it| self.rules.items[it.item].slot.is_some());
        gear.flat_map(move |&Holding { holder, item, equipped, .. }| {
            // A member that has one of its own would otherwise be listed twice.
            let is_for = move |&unit: &UnitRef| match holder {
                Holder::Party => belongings.loose(unit.into(), item) == 0,
                _ => holder == unit.into(),
            };
            self.state.roster(Side::Left).filter(is_for).map(move |unit| match equipped {
                true => Command::Unequip { unit: self.id(unit), item },
                false => Command::Equip { unit: self.id(unit), item },
            })
        })
    }

    /// How much more `item` is worth to `unit` than what it wears in that slot.
    pub(crate) fn upgrade(&self, unit: UnitRef, item: ItemId) -> Flow<Fixed> {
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
