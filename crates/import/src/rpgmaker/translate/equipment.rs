//! Weapons and armors, and which of them an actor keeps on.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Translator;
use crate::document::{merged, unless_empty};
use crate::rpgmaker::data::code::{ADD_SKILL, EQUIP_ARMOR, EQUIP_WEAPON, SEAL_EQUIP, SLOT_TYPE};
use crate::rpgmaker::data::{
    Actor, Class, Entry, Equipment, Id, PARAMETERS, Trait, listed_name, named_by,
};

/// Types of equipment, which are also the numbers of their slots.
const WEAPON: Id = 1;
const SHIELD: Id = 2;

#[derive(Clone, Copy)]
struct Worn<'p> {
    slot: Id,
    is_weapon: bool,
    item: &'p Entry<Equipment>,
}

impl Worn<'_> {
    fn is_allowed(&self, traits: &[Trait]) -> bool {
        let has = |code, id| named_by(traits, code).any(|it| it == id);
        let Equipment { etype_id, wtype_id, atype_id, .. } = **self.item;
        let is_permitted =
            if self.is_weapon { has(EQUIP_WEAPON, wtype_id) } else { has(EQUIP_ARMOR, atype_id) };
        is_permitted && etype_id == slot_type(self.slot, traits) && !has(SEAL_EQUIP, etype_id)
    }
}

fn slot_type(slot: Id, traits: &[Trait]) -> Id {
    if slot == SHIELD && named_by(traits, SLOT_TYPE).max() == Some(1) { WEAPON } else { slot }
}

impl Translator<'_> {
    /// The ids of its initial equipment, less what the game would take off.
    pub(super) fn starting_gear(
        &mut self,
        actor: &Entry<Actor>,
        class: &Entry<Class>,
    ) -> Vec<String> {
        let (project, innate) = (self.project, [&actor.traits[..], &class.traits].concat());
        let slots = (WEAPON..project.system.equip_types.len() as Id).zip(&actor.equips);
        let mut worn = Vec::from_iter(slots.filter_map(|(slot, &id)| {
            let is_weapon = slot_type(slot, &innate) == WEAPON;
            let table = if is_weapon { &project.weapons } else { &project.armors };
            Some(Worn { slot, is_weapon, item: table.get(id?)? })
        }));
        // One item can be what permits another.
        loop {
            let traits =
                Vec::from_iter(worn.iter().flat_map(|it| &it.item.traits).chain(&innate).copied());
            let Some(barred) = worn.iter().position(|it| !it.is_allowed(&traits)) else { break };
            worn.remove(barred);
        }
        worn.into_iter().map(|it| self.wear(it)).collect()
    }

    fn wear(&mut self, Worn { slot, is_weapon, item }: Worn) -> String {
        let mut id = if is_weapon { &self.ids.weapons } else { &self.ids.armors }.of(item.id);
        self.worn.insert(id.clone(), item.etype_id);
        if slot != item.etype_id {
            let claim =
                || self.ids.usables.claim(&format!("second {id}"), "weapon", item.id as usize);
            id = self.off_hand.entry(item.id).or_insert_with(claim).clone();
            self.worn.insert(id.clone(), item.etype_id);
        }
        id
    }

    pub(super) fn equipment(&mut self) {
        let project = self.project;
        let names = &project.system.equip_types;
        let slot = |id| Some((self.ids.slots.of(id), json!({ "name": listed_name(names, id)? })));
        self.file.table(
            &["slot"],
            &Value::Object((WEAPON..names.len() as Id).filter_map(slot).collect()),
        );
        let required: BTreeSet<_> =
            project.usables().flat_map(|it| it.required_weapons()).collect();
        for (table, is_weapon) in [(&project.weapons, true), (&project.armors, false)] {
            for item in table.iter() {
                let id = if is_weapon { &self.ids.weapons } else { &self.ids.armors }.of(item.id);
                if item.name.is_empty() && !self.worn.contains_key(&id) {
                    continue;
                }
                let mut changes = self.changes(&item.traits);
                for (parameter, amount) in PARAMETERS.iter().zip(&item.params) {
                    changes.add(*parameter, amount.unwrap_or(0.0));
                }
                changes.add("armed", f64::from(is_weapon));
                if is_weapon && required.contains(&item.wtype_id) {
                    changes.add(self.wielding(item.wtype_id), 1.0);
                }
                let skills = named_by(&item.traits, ADD_SKILL);
                let skills = skills.flat_map(|id| {
                    self.find(&project.skills, id)
                        .map(|_| self.menu_entries(id))
                        .unwrap_or_default()
                });
                let skills = unless_empty(Value::from_iter(skills));
                let body = json!({ "slot": self.ids.slots.of(item.etype_id), "skills": skills });
                self.define("item", &id, item, merged(body, changes.as_modifier()));
                if let Some(twin) = self.off_hand.get(&item.id).filter(|_| is_weapon) {
                    let body = json!({
                        "like": id,
                        "name": item.label(),
                        "slot": self.ids.slots.of(SHIELD),
                    });
                    self.file.table(&["item", twin], &body);
                }
            }
        }
    }

    /// The stat that counts a battler's weapons of one type.
    pub(super) fn wielding(&mut self, weapon_type: Id) -> String {
        let id = self.ids.weapon_types.of(weapon_type);
        let (stat, name) = (
            format!("{id}_wielded"),
            listed_name(&self.project.system.weapon_types, weapon_type).unwrap_or(id),
        );
        self.stats.insert(
            stat.clone(),
            json!({ "name": text!("Weapon: {name}", "武器: {name}"), "default": 0 }),
        );
        stat
    }
}
