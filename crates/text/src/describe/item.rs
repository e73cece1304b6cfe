//! Items, and the actions that give, take, grow and teach.

use delvekit_engine::Fixed;
use delvekit_engine::def::{Formula, ItemId, Kind, StatId, To, Who};

use super::Describer;

impl Describer<'_> {
    pub(super) fn item(&self, id: ItemId) -> Vec<String> {
        let (rules, item) = (self.rules, &self.rules.items[id]);
        let price = self.narrator.list(item.price.iter().map(|&(pool, price)| {
            say!(self, "named-figure", name = self.pool(pool), value = price)
        }));
        let terms = [
            item.slot.map(|it| say!(self, "item-slot", slot = self.name(&rules.slots, it))),
            (!price.is_empty()).then(|| say!(self, "item-price", price = price)),
            item.when.as_ref().map(|it| say!(self, "item-when", condition = self.condition(it))),
        ];
        let modifiers = item.modifiers.iter().flat_map(|passive| {
            let (meta, lines) =
                (rules.modifiers.meta(passive.modifier), self.effects(passive.modifier));
            if meta.is_nested() { lines } else { self.block(&self.passive(passive), lines) }
        });
        let skills = item.skills.iter().map(|&skill| self.skill_line(skill)).collect();
        let skills = self.block(&say!(self, "item-grants"), skills);
        terms.into_iter().flatten().chain(modifiers).chain(skills).collect()
    }

    pub(super) fn buying(&self, buys_at: &Option<Formula>) -> Option<String> {
        buys_at.as_ref().map(|it| say!(self, "buys-at", percent = self.factor(it)))
    }

    /// The clause `id`, about `count` of an item. With no target they are the party's.
    pub(super) fn transfer(
        &self,
        id: &str,
        (item, count): (ItemId, &Formula),
        (to, whom): (&To, &str),
    ) -> String {
        let name = self.name(&self.rules.items, item);
        let items = match count.as_constant() {
            Some(Fixed::ONE) => name,
            _ => say!(self, "items-counted", item = name, count = self.factor(count)),
        };
        let whom = if matches!(to, To::Nobody) { self.who(Who::Party) } else { whom.into() };
        say!(self, id, whom = whom, items = items)
    }

    pub(super) fn grow(&self, stat: StatId, amount: &Formula, whom: &str) -> String {
        let (is_loss, amount) = self.signed(amount);
        let stat = self.name(&self.rules.sheets[Kind::Unit].stats, stat);
        let id = if is_loss { "do-shrink" } else { "do-grow" };
        say!(self, id, whom = whom, stat = stat, amount = amount)
    }
}
