//! Skills and items: when they can be used, at what cost, and on whom.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::effects::LEARN_SKILL;
use super::{Translator, kept};
use crate::document::{fitted, merged, unless_empty};
use crate::rpgmaker::data::code::{ADD_SKILL, SEAL_SKILL, SEAL_SKILL_TYPE};
use crate::rpgmaker::data::{ATTACK, Entry, GUARD, Id, Occasion, Scope, Usable};
use crate::rpgmaker::omission::Cause;

impl Translator<'_> {
    pub(super) fn skills(&mut self) {
        let project = self.project;
        let patterns = project.enemies.iter().flat_map(|enemy| &enemy.actions);
        let of_enemies: BTreeSet<Id> = patterns.map(|it| it.skill_id).collect();
        let learnings = project.classes.iter().flat_map(|class| &class.learnings);
        let lessons =
            project.usables().flat_map(|it| &it.effects).filter(|it| it.code == LEARN_SKILL);
        let mut used = BTreeSet::from([ATTACK, GUARD]);
        used.extend(of_enemies.iter().copied().chain(self.in_use(ADD_SKILL)));
        used.extend(learnings.map(|it| it.skill_id).chain(lessons.map(|it| it.data_id)));
        for skill in kept(&project.skills, &used) {
            let id = self.ids.skills.of(skill.id);
            let cost = json!({
                "mp": mp_cost(skill, "user."),
                "tp": (skill.tp_cost > 0.0).then_some(skill.tp_cost),
            });
            let terms = json!({
                "cost": (skill.mp_cost > 0.0 || skill.tp_cost > 0.0).then_some(cost),
                "when": unless_empty(self.conditions(skill, "user.").join(" and ")),
            });
            let mut body = merged(terms, self.usable(&id, skill));
            if skill.id == ATTACK {
                body = merged(body.clone(), self.normal_attack(skill, &body["actions"]));
            }
            self.define("skill", &id, skill, body);
            if skill.scope == Scope::OneFallenAlly && of_enemies.contains(&skill.id) {
                let twin =
                    self.ids.usables.claim(&format!("enemy {id}"), "skill", skill.id as usize);
                let body = json!({
                    "like": id,
                    "name": skill.label(),
                    "target": { "pick": { "top": 1 } },
                });
                self.file.table(&["skill", &twin], &body);
                self.for_enemies.insert(skill.id, twin);
            }
        }
    }

    pub(super) fn items(&mut self) {
        for item in kept(&self.project.items, &BTreeSet::new()) {
            let id = self.ids.items.of(item.id);
            if item.occasion == Occasion::Never {
                self.define("item", &id, item, json!({}));
                continue;
            }
            let cost = (item.consumable == Some(true)).then(|| json!({ &id: 1 }));
            let body = merged(json!({ "cost": cost }), self.usable(&id, item));
            self.define("skill", &id, item, body);
            let body = json!({ "name": item.label(), "origin": item.origin(), "skills": [id] });
            self.file.table(&["item", &id], &body);
            self.examples.item.get_or_insert(id);
        }
    }

    /// The keys that skills and items share.
    fn usable(&mut self, id: &str, usable: &Entry<Usable>) -> Value {
        let aimed = |side| json!({ "side": side, "weight": "target.tgr" });
        let fallen = json!({
            "side": "ally",
            "fallen": true,
            "where": "not has(target, fled)",
            "optional": true,
        });
        let target = match usable.scope {
            Scope::OneEnemy => aimed("enemy"),
            Scope::AllEnemies => json!({ "side": "enemy", "pick": "all" }),
            Scope::RandomEnemies(count) => {
                merged(aimed("enemy"), json!({ "pick": { "random": count } }))
            }
            Scope::OneAlly => aimed("ally"),
            Scope::AllAllies => json!({ "side": "ally", "pick": "all" }),
            Scope::OneFallenAlly => fallen,
            Scope::AllFallenAllies => merged(fallen, json!({ "pick": "all" })),
            Scope::User | Scope::Nobody | Scope::OnlyInMz => Value::Null,
        };
        if usable.scope == Scope::OnlyInMz {
            self.leave_out(Cause::MzScope, "");
        }
        let mut actions = self.hit(id, usable);
        if matches!(usable.scope, Scope::Nobody | Scope::OnlyInMz) {
            actions.clear();
        }
        if let Some(hit) =
            actions.last_mut().filter(|_| usable.repeats != 1.0 && !self.is_attack(usable))
        {
            hit["times"] = json!(usable.repeats.floor().max(0.0));
        }
        let occasion = match usable.occasion {
            Occasion::Always => Some("both"),
            Occasion::Menu => Some("outside"),
            Occasion::Battle | Occasion::Never => None,
        };
        json!({
            "usable": occasion,
            "priority": (usable.speed != 0.0).then_some(usable.speed),
            "target": target,
            "actions": actions,
        })
    }

    /// What has to hold of the user, apart from costs. `user` goes before each of its stats.
    pub(super) fn conditions(&mut self, skill: &Entry<Usable>, user: &str) -> Vec<String> {
        if skill.occasion == Occasion::Never {
            return vec!["false".into()];
        }
        let seals = [
            self.stat_in_use(SEAL_SKILL, skill.id),
            self.stat_in_use(SEAL_SKILL_TYPE, skill.stype_id),
        ];
        let mut conditions =
            Vec::from_iter(seals.iter().flatten().map(|seal| format!("not {user}{seal}")));
        let weapons = skill.required_weapons().map(|it| format!(" or {user}{}", self.wielding(it)));
        let weapons = String::from_iter(weapons);
        conditions.extend((!weapons.is_empty()).then(|| format!("(not {user}level{weapons})")));
        conditions
    }
}

pub(super) fn mp_cost(skill: &Usable, user: &str) -> Option<String> {
    (skill.mp_cost > 0.0).then(|| format!("{} * {user}mcr / 100", fitted(skill.mp_cost)))
}
