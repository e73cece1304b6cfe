//! What members put on, take off and sell.

use delvekit::engine::view::{ItemView, SaleView, UnitView};
use delvekit::engine::{Command, Key};
use delvekit::text::{Noun, Topic, say};

use super::{Builder, Entry, Leads};
use crate::cli::play::screen::{item_text, priced};

impl Builder<'_> {
    /// It is there throughout a game that has equipment, so that later entries keep their numbers.
    pub(super) fn equipment(&self) -> Option<Entry> {
        let words = self.words;
        words.rules.items.iter().any(|(_, item)| item.slot.is_some()).then(|| {
            let members = self.view.units.iter().map(|member| self.outfit(member));
            self.list(say!(words, "equipment"), say!(words, "menu-member"), members.collect())
        })
    }

    pub(super) fn sales(&self) -> Entry {
        let words = self.words;
        let entries = self.view.sales.iter().map(|SaleView { item, count, pays, .. }| {
            let label = priced(words, words.items(item, (*count).into()), pays, None);
            Entry::new(label, Leads::Command(Command::Sell { item: item.clone() }))
                .concerning(Topic::Item, Some(item))
        });
        self.list(say!(words, "sell"), say!(words, "menu-sell"), entries.collect())
    }

    fn outfit(&self, member: &UnitView) -> Entry {
        let (words, name) = (self.words, self.words.listed(member.id));
        let carried = member.sheet.items.iter().chain(&self.view.party.items);
        let mut spare: Vec<_> = carried.filter(|it| it.slot.is_some()).collect();
        spare.retain(|spare| worn(member).all(|it| it.item != spare.item));
        spare.sort_by_key(|&it| (&it.slot, &it.item));
        spare.dedup_by_key(|it| it.item.clone());
        let put_on = spare.into_iter().map(|item| self.put_on(member, item));
        let take_off = worn(member).map(|item| self.take_off(member, item));
        let title = say!(words, "menu-equipment", unit = name);
        self.list(name, title, put_on.chain(take_off).collect())
            .noting(words.list(worn(member).map(|item| item_text(words, item))))
    }

    fn put_on(&self, member: &UnitView, item: &ItemView) -> Entry {
        let (words, slot) = (self.words, self.slot_of(item));
        let note = match worn(member).find(|it| it.slot == item.slot) {
            Some(old) => {
                say!(words, "replaces", slot = slot, item = words.name(Noun::Item, &old.item))
            }
            None => say!(words, "fills", slot = slot),
        };
        let command = Command::Equip { unit: member.id, item: item.item.clone() };
        self.change("put-on", item, command).noting(note)
    }

    fn take_off(&self, member: &UnitView, item: &ItemView) -> Entry {
        let command = Command::Unequip { unit: member.id, item: item.item.clone() };
        let note = say!(self.words, "empties", slot = self.slot_of(item));
        self.change("take-off", item, command).noting(note)
    }

    fn change(&self, phrase: &str, item: &ItemView, command: Command<Key>) -> Entry {
        let label = say!(self.words, phrase, item = self.words.name(Noun::Item, &item.item));
        Entry { label, ..self.attempt(command) }.concerning(Topic::Item, Some(&item.item))
    }

    fn slot_of(&self, item: &ItemView) -> String {
        item.slot.iter().map(|slot| self.words.name(Noun::Slot, slot)).collect()
    }
}

fn worn(member: &UnitView) -> impl Iterator<Item = &ItemView> {
    member.sheet.items.iter().filter(|item| item.equipped)
}
