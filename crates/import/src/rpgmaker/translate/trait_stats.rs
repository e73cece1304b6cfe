//! The stats that a project's traits need: one for each element, state or type that they name.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Translator;
use crate::Text;
use crate::document::unless_empty;
use crate::rpgmaker::data::code::*;
use crate::rpgmaker::data::{BARE_HANDS, Id, KNOCKOUT, PARAMETERS, listed_name, nth};

impl Translator<'_> {
    pub(crate) fn element_rate(&self, id: Id) -> Option<String> {
        self.stat_in_use(ELEMENT_RATE, id)
    }

    pub(crate) fn state_rate(&self, id: Id) -> Option<String> {
        self.stat_in_use(STATE_RATE, id)
    }

    /// The stat of a trait, if anything in the project has that trait.
    pub(super) fn stat_in_use(&self, code: i64, id: Id) -> Option<String> {
        self.stat(code, id).filter(|_| self.traits.contains(&(code, id)))
    }

    /// Every `dataId` that the project has with this code.
    pub(super) fn in_use(&self, code: i64) -> Vec<Id> {
        self.traits.range((code, 0)..=(code, Id::MAX)).map(|&(_, id)| id).collect()
    }

    /// The elements that a normal attack can have.
    pub(super) fn attack_elements(&self) -> Vec<Id> {
        let others = self.in_use(ATTACK_ELEMENT).into_iter().filter(|&id| id != BARE_HANDS);
        [BARE_HANDS].into_iter().chain(others).collect()
    }

    pub(super) fn stat(&self, code: i64, id: Id) -> Option<String> {
        let Self { project, ids, .. } = self;
        let state = || project.states.get(id).map(|_| ids.states.of(id));
        Some(match code {
            _ if id < 0 => return None,
            ELEMENT_RATE => format!("{}_rate", ids.elements.of(id)),
            ATTACK_ELEMENT => format!("{}_attack", ids.elements.of(id)),
            DEBUFF_RATE => format!("{}_debuff", nth(&PARAMETERS, id)?),
            STATE_RATE => format!("{}_rate", state()?),
            STATE_RESIST if id == KNOCKOUT => "immortal".into(),
            STATE_RESIST => format!("{}_resist", state()?),
            ATTACK_STATE => format!("{}_attack", state()?),
            ADD_SKILL_TYPE => format!("{}_skills", ids.skill_types.of(id)),
            SEAL_SKILL_TYPE => format!("{}_barred", ids.skill_types.of(id)),
            SEAL_SKILL => format!("{}_sealed", project.skills.get(id).map(|_| ids.skills.of(id))?),
            _ => return None,
        })
    }

    /// As the editor's list of traits has it.
    fn stat_name(&self, code: i64, id: Id) -> Option<Text> {
        let (project, system) = (self.project, &self.project.system);
        let listed = |names| listed_name(names, id).unwrap_or_else(|| id.to_string());
        let of = match code {
            ELEMENT_RATE | ATTACK_ELEMENT => listed(&system.elements),
            ADD_SKILL_TYPE | SEAL_SKILL_TYPE => listed(&system.skill_types),
            DEBUFF_RATE => nth(&PARAMETERS, id)?.to_uppercase(),
            SEAL_SKILL => project.skills.get(id)?.label(),
            _ => project.states.get(id)?.label(),
        };
        Some(match code {
            ELEMENT_RATE => text!("Element Rate: {of}", "属性有効度: {of}"),
            DEBUFF_RATE => text!("Debuff Rate: {of}", "弱体有効度: {of}"),
            STATE_RATE => text!("State Rate: {of}", "ステート有効度: {of}"),
            STATE_RESIST => text!("State Resist: {of}", "ステート無効化: {of}"),
            ATTACK_ELEMENT => text!("Attack Element: {of}", "攻撃時属性: {of}"),
            ATTACK_STATE => text!("Attack State: {of}", "攻撃時ステート: {of}"),
            ADD_SKILL_TYPE => text!("Add Skill Type: {of}", "スキルタイプ追加: {of}"),
            SEAL_SKILL_TYPE => text!("Seal Skill Type: {of}", "スキルタイプ封印: {of}"),
            _ => text!("Seal Skill: {of}", "スキル封印: {of}"),
        })
    }

    /// Declares the stats of the project's traits, and what reads them all.
    pub(super) fn declare_trait_stats(&mut self) {
        let elements = self.attack_elements();
        let of_attacks = elements.iter().flat_map(|&id| [(ELEMENT_RATE, id), (ATTACK_ELEMENT, id)]);
        self.traits.extend(of_attacks);
        for &(code, id) in &self.traits {
            let Some((stat, name)) = self.stat(code, id).zip(self.stat_name(code, id)) else {
                continue;
            };
            let (default, decimals) = match (code, id) {
                (ELEMENT_RATE | DEBUFF_RATE | STATE_RATE, _) => (json!(100), Some(2)),
                (ATTACK_ELEMENT, BARE_HANDS) => (json!("level and not armed"), None),
                _ => (json!(0), None),
            };
            if code == ATTACK_STATE {
                let Text { en, ja } = &name;
                let tries = json!({ "name": text!("{en} (tries)", "{ja}（回数）"), "default": 0 });
                self.stats.insert(format!("{stat}_tries"), tries);
            }
            self.stats
                .insert(stat, json!({ "name": name, "default": default, "decimals": decimals }));
        }
        let members: Vec<_> = elements.iter().map(|&id| self.ids.elements.of(id)).collect();
        self.file.table(&["list"], &json!({ "attack_element": members }));
        let named = |&id| {
            Some((
                self.ids.elements.of(id),
                json!({ "name": listed_name(&self.project.system.elements, id)? }),
            ))
        };
        self.file.table(&["word"], &Value::Object(elements.iter().filter_map(named).collect()));
        self.extra_actions();
    }

    fn extra_actions(&mut self) {
        let traits = self.project.traits().filter(|it| it.code == ACTION_TIMES);
        let chances: BTreeSet<_> = traits.map(|it| percent(it.value)).collect();
        let rolls = chances.into_iter().map(|chance| {
            let stat = extra_action_stat(chance);
            let name = text!("Action Times + {chance}%", "行動回数追加 {chance}%");
            self.stats.insert(stat.clone(), json!({ "name": name, "default": 0 }));
            let times = format!("target.{stat}");
            json!({
                "do": "change",
                "pool": "extra_actions",
                "amount": 1,
                "chance": chance,
                "times": times,
            })
        });
        let actions = unless_empty(Value::from_iter(rolls));
        self.file.table(&["routine", "roll_extra_actions"], &json!({ "actions": actions }));
    }
}

pub(super) fn percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(0.0, 100.0) as u8
}

/// It counts the traits that give an extra action with this chance.
pub(super) fn extra_action_stat(percent: u8) -> String {
    format!("extra_action_{percent}")
}
