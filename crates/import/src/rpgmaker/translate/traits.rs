//! Traits. Each is a change to a stat, so they combine alike on battlers, equipment and states.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::Translator;
use super::normal_attack::attack_trait_stat;
use super::trait_stats::{extra_action_stat, percent};
use crate::document::{fitted, unless_empty};
use crate::rpgmaker::data::code::*;
use crate::rpgmaker::data::{ATTACK, EX_PARAMETERS, Entry, PARAMETERS, SP_PARAMETERS, Trait, nth};
use crate::rpgmaker::omission::Cause;

/// What some traits come to. Rates are percentages that start at 100, and sums start at 0.
#[derive(Default)]
pub(super) struct Changes {
    add: BTreeMap<String, f64>,
    scale: BTreeMap<String, f64>,
}

impl Changes {
    pub(super) fn add(&mut self, stat: impl Into<String>, amount: f64) {
        if amount != 0.0 {
            *self.add.entry(stat.into()).or_default() += amount;
        }
    }

    fn scale(&mut self, stat: impl Into<String>, factor: f64) {
        let product = self.scale.entry(stat.into()).or_insert(1.0);
        *product = fitted(*product * factor);
    }

    /// As keys of a modifier or an item.
    pub(super) fn as_modifier(&self) -> Value {
        json!({ "add": unless_empty(json!(self.add)), "scale": unless_empty(json!(self.scale)) })
    }

    /// As a creature's stats. Rates of parameters are not here, as they apply to equipment too.
    pub(super) fn as_stats(&self) -> Map<String, Value> {
        let rates = self.scale.iter().filter(|(stat, _)| !PARAMETERS.contains(&stat.as_str()));
        let sums = self.add.iter().map(|(stat, sum)| (stat.clone(), json!(sum)));
        sums.chain(rates.map(|(stat, rate)| (stat.clone(), json!(rate * 100.0)))).collect()
    }
}

impl Translator<'_> {
    pub(super) fn changes<'t>(&mut self, traits: impl IntoIterator<Item = &'t Trait>) -> Changes {
        let mut changes = Changes::default();
        for it in traits {
            if self.change(it, &mut changes).is_none() {
                self.leave_out(Cause::Unknown, &format!("trait {} ({})", it.code, it.data_id));
            }
        }
        changes
    }

    fn change(
        &mut self,
        &Trait { code, data_id: id, value }: &Trait,
        to: &mut Changes,
    ) -> Option<()> {
        match (code, id) {
            (ELEMENT_RATE | DEBUFF_RATE | STATE_RATE, _) => to.scale(self.stat(code, id)?, value),
            (STATE_RESIST | ATTACK_ELEMENT | ADD_SKILL_TYPE | SEAL_SKILL_TYPE | SEAL_SKILL, _) => {
                to.add(self.stat(code, id)?, 1.0);
            }
            (PARAMETER, _) => to.scale(*nth(&PARAMETERS, id)?, value),
            (EX_PARAMETER, _) => to.add(*nth(&EX_PARAMETERS, id)?, value * 100.0),
            (SP_PARAMETER, ..8) => to.scale(*nth(&SP_PARAMETERS, id)?, value),
            (ATTACK_STATE, _) => {
                let stat = self.stat(code, id)?;
                to.add(format!("{stat}_tries"), 1.0);
                to.add(stat, value * 100.0);
            }
            (ATTACK_SPEED, _) => to.add("attack_speed", value),
            (ATTACK_TIMES, _) => to.add("attack_times", value),
            (ACTION_TIMES, _) => {
                to.add(extra_action_stat(percent(value)), 1.0);
                to.add("extra_action_chances", 1.0);
            }
            (SPECIAL_FLAG, 1) => to.add("guarding", 1.0),
            (SPECIAL_FLAG, 2) => to.add("substitute", 1.0),
            (SPECIAL_FLAG, 3) => to.add("preserve_tp", 1.0),
            (SPECIAL_FLAG, 0) => self.leave_out(Cause::AutoBattle, ""),
            (ATTACK_SKILL, _) if self.attack_skills()[1..].contains(&id) => {
                to.add(attack_trait_stat(id), 1.0)
            }
            // MV ignores it, and skill 1 is the attack without it.
            (ATTACK_SKILL, _) if id == ATTACK || !self.is_mz() => {}
            // These are read with the actor.
            (ADD_SKILL | EQUIP_WEAPON | EQUIP_ARMOR | SEAL_EQUIP | SLOT_TYPE, _) => {}
            // And these do nothing to a battle. The rates are of floor damage and experience.
            (LOCK_EQUIP | COLLAPSE | PARTY_ABILITY, _) | (SP_PARAMETER, 8 | 9) => {}
            _ => return None,
        }
        Some(())
    }

    /// A creature's passive for its rates of parameters, if it has any.
    pub(super) fn passive<T>(&mut self, creature: &str, entry: &Entry<T>) -> Option<String> {
        let rates = entry.traits.iter().filter(|it| it.code == PARAMETER);
        let changes = Some(self.changes(rates)).filter(|it| !it.scale.is_empty())?;
        let id =
            self.ids.modifiers.claim(&format!("{creature} traits"), "traits", entry.id as usize);
        let name = entry.label();
        let name = text!("Traits of {name}", "{name}の特徴");
        self.file.table(
            &["modifier", &id],
            &json!({ "name": name, "awake": true, "scale": changes.scale }),
        );
        Some(id)
    }
}
