//! `[item]`, the kits that list items, and the growth actions.

use std::num::NonZeroU32;

use delvekit_engine::Fixed;
use delvekit_engine::def::*;

use super::{Decode, Fields, Reader, modifier};
use crate::tree::Node;

pub(super) fn item(fields: &mut Fields, id: ItemId) -> Item {
    let slot = fields.optional::<String>("slot", "where it is equipped, such as `weapon`");
    fields.scope(Scope::default().with(Who::User, Kind::Unit));
    let mut item = Item {
        slot: slot.map(|slot| fields.reader.defs.slots.declare(&slot)),
        price: fields
            .optional_with("price", "what it costs from each pool", price)
            .unwrap_or_default(),
        when: fields.optional("when", "a condition on `user` for equipping it"),
        score: fields.optional("score", "what wearing it is worth to a bot"),
        modifiers: fields.or_default("modifiers", "the modifiers that its wearer has"),
        skills: fields.or_default("skills", "the skills that it grants"),
    };
    item.modifiers.extend(own_modifier(fields, id));
    fields.refuse_loose_stats("add");
    let needs_slot = ["modifiers", "add", "percent", "scale", "when", "score"];
    if let Some(key) = needs_slot.into_iter().find(|key| fields.has(key) && !fields.has("slot")) {
        fields.fault(key, "this is for equipment, and the item has no slot").suggest("add `slot`");
    }
    let defs = &fields.reader.defs;
    let key = defs.items.key(id);
    if Kind::ALL.into_iter().any(|kind| defs.sheets[kind].pools.find(&key).is_some()) {
        let message =
            format!("`{key}` is both an item and a pool, so no cost could tell them apart");
        fields.reader.faults.add(fields.node.key, message);
    }
    item
}

/// An item's own `add`, `percent` and `scale` make a modifier that goes by the item's name.
fn own_modifier(fields: &mut Fields, item: ItemId) -> Option<Passive> {
    let changes = modifier::stat_changes(fields, Bearer::Object);
    if changes.is_empty() {
        return None;
    }
    let defs = &mut *fields.reader.defs;
    let Meta { key, name, icon, .. } = defs.items.meta(item).clone();
    let key = format!("item.{key}");
    let (modifier, group) = (defs.modifiers.declare(&key), defs.groups.declare(&key));
    defs.modifiers[modifier] = Modifier { changes, group, dispel_level: 1, ..Modifier::default() };
    let meta = defs.modifiers.meta_mut(modifier);
    (meta.name, meta.icon) = (name, icon);
    Some(Passive { modifier, amount: Fixed::ZERO })
}

fn price(reader: &mut Reader, node: &Node) -> Option<Vec<(PoolRef, Fixed)>> {
    if node.table().is_none() {
        return reader.expected(node, "a pool and an amount, as in `{ gold = 30 }`");
    }
    reader.entries(node, |reader, key, amount| {
        reader.pool_named(key, amount.key).zip(u32::decode(reader, amount).map(Fixed::from))
    })
}

impl Reader<'_, '_> {
    /// Ids, or `{ item, count }`.
    pub(super) fn kit(&mut self, node: &Node) -> Option<Kit> {
        self.list(node, |reader, entry| match entry.table() {
            None => Some((ItemId::decode(reader, entry)?, 1)),
            Some(_) => reader.fields(entry, "carried item", |fields| {
                let count = fields.optional("count", "how many").map_or(1, NonZeroU32::get);
                Some((fields.required("item", "what is carried")?, count))
            })?,
        })
    }
}

impl Fields<'_, '_, '_, '_> {
    pub(super) fn kit(&mut self, meaning: &'static str) -> Kit {
        self.optional_with("items", meaning, Reader::kit).unwrap_or_default()
    }

    pub(super) fn buys_at(&mut self) -> Option<Formula> {
        self.scope(Scope::default());
        self.optional("buys_at", "the percentage of its price for which an item can be sold here")
    }
}

/// An option's `buy`: it costs the item's price as well, gives it, and goes by its name.
pub(super) fn sell_through(fields: &mut Fields, id: delvekit_engine::SkillId, option: &mut Skill) {
    let Some(item) = fields.optional::<ItemId>("buy", "an item that it gives, for its price")
    else {
        return;
    };
    if fields.reader.defs.items[item].price.is_empty() {
        fields.fault("buy", "this item has no `price`");
    }
    let defs = &mut *fields.reader.defs;
    let price = defs.items[item].price.iter();
    option.cost.extend(price.map(|&(pool, it)| (Currency::Pool(pool), Formula::constant(it))));
    let verb = Verb::Give { item, count: Formula::constant(Fixed::ONE), equips: false };
    let (to, reaches) = (To::One(Who::Party), Kind::Party);
    option.actions.push(Action {
        verb,
        to,
        reaches,
        by: None,
        when: None,
        chance: None,
        times: None,
    });
    let (of_item, own) = (defs.items.meta(item).clone(), defs.skills.meta_mut(id));
    for (text, fallback) in [(&mut own.name, of_item.name), (&mut own.about, of_item.about)] {
        if text.en.is_none() && text.ja.is_none() {
            *text = fallback;
        }
    }
    own.icon = own.icon.take().or(of_item.icon);
}

fn counted(fields: &mut Fields) -> Option<(ItemId, Formula)> {
    if fields.has("pool") {
        fields.fault("do", "this action is for items").suggest("a pool takes `do = \"change\"`");
        fields.abandon();
        return None;
    }
    if matches!(fields.context().targets, Some(Kind::Card | Kind::Cell | Kind::Guild)) {
        fields.fault("to", "only a unit or the party holds items").suggest("say which with `to`");
    }
    let count = fields.optional("count", "how many").unwrap_or(Formula::constant(Fixed::ONE));
    Some((fields.required("item", "the item")?, count))
}

pub(super) fn give(fields: &mut Fields) -> Option<Verb> {
    let equips = fields.or_default("equip", "whether the unit puts it on");
    counted(fields).map(|(item, count)| Verb::Give { item, count, equips })
}

pub(super) fn take(fields: &mut Fields) -> Option<Verb> {
    counted(fields).map(|(item, count)| Verb::Take { item, count })
}

pub(super) fn grow(fields: &mut Fields) -> Option<Verb> {
    let stat = fields.required_with("stat", "the stat whose base changes", Reader::unit_stat);
    let amount = fields.required("amount", "what is added; a negative number takes away");
    fields.reader.ledger.grown.extend(stat.map(|it| (it, fields.node.key)));
    Some(Verb::Grow { stat: stat?, amount: amount? })
}
