//! Skills and items: when they can be used, at what cost, and on whom.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::effects::{LEARN_SKILL, gain, run};
use super::{Translator, kept, name_of, origin_of};
use crate::document::{fitted, merged, unless_empty};
use crate::rpgmaker::data::code::{ADD_SKILL, ATTACK_TIMES, SEAL_SKILL, SEAL_SKILL_TYPE};
use crate::rpgmaker::data::{ATTACK, Entry, GUARD, Id, Usable};
use crate::rpgmaker::omission::Cause;

const ONE_FALLEN_ALLY: i64 = 9;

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
            if skill.scope == ONE_FALLEN_ALLY && of_enemies.contains(&skill.id) {
                let twin =
                    self.ids.usables.claim(&format!("enemy {id}"), "skill", skill.id as usize);
                let body = json!({
                    "like": id,
                    "name": name_of(skill),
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
            if item.occasion > 2 {
                self.define("item", &id, item, json!({}));
                continue;
            }
            let cost = (item.consumable == Some(true)).then(|| json!({ &id: 1 }));
            let body = merged(json!({ "cost": cost }), self.usable(&id, item));
            self.define("skill", &id, item, body);
            let body = json!({ "name": name_of(item), "origin": origin_of(item), "skills": [id] });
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
            1 => aimed("enemy"),
            2 => json!({ "side": "enemy", "pick": "all" }),
            3..=6 => merged(aimed("enemy"), json!({ "pick": { "random": usable.scope - 2 } })),
            7 => aimed("ally"),
            8 => json!({ "side": "ally", "pick": "all" }),
            ONE_FALLEN_ALLY => fallen,
            10 => merged(fallen, json!({ "pick": "all" })),
            _ => Value::Null,
        };
        if usable.scope > 11 {
            self.leave_out(Cause::MzScope, "");
        }
        let mut actions = self.hit(id, usable);
        if !(1..=11).contains(&usable.scope) {
            actions.clear();
        }
        if let Some(hit) =
            actions.last_mut().filter(|_| usable.repeats != 1.0 && !self.is_attack(usable))
        {
            hit["times"] = json!(usable.repeats.floor().max(0.0));
        }
        json!({
            "usable": match usable.occasion { 0 => Some("both"), 2 => Some("outside"), _ => None },
            "priority": (usable.speed != 0.0).then_some(usable.speed),
            "target": target,
            "actions": actions,
        })
    }

    fn is_attack(&self, usable: &Entry<Usable>) -> bool {
        usable.tab == self.project.skills.tab && usable.id == ATTACK
    }

    /// Moves the `actions` of skill 1 to where counters and forced attacks find them too, and
    /// returns its keys.
    fn normal_attack(&mut self, skill: &Entry<Usable>, actions: &Value) -> Value {
        let repeats = fitted(skill.repeats);
        let times = match self.in_use(ATTACK_TIMES).is_empty() {
            true => json!((repeats != 1.0).then_some(repeats.floor())),
            false => json!(format!("{repeats} + user.attack_times")),
        };
        let fully = [merged(run("attack_once"), json!({ "times": times }))];
        let tp = (skill.tp_cost > 0.0).then(|| fitted(skill.tp_cost).to_string());
        let costs = [("mp", mp_cost(skill, "user.")), ("tp", tp)].into_iter();
        let payments = costs.filter_map(|(pool, cost)| Some(gain(pool, format!("-({})", cost?))));
        self.file.table(&["routine", "attack_once"], &json!({ "actions": actions }));
        self.file.table(&["routine", "attack_fully"], &json!({ "actions": fully }));
        self.file.table(
            &["routine", "pay_for_attack"],
            &json!({ "actions": unless_empty(Value::from_iter(payments)) }),
        );
        if let Some(condition) = self.can_attack() {
            self.stats.insert("can_attack".into(), json!({ "default": condition }));
        }
        let priority = match fitted(skill.speed) {
            0.0 => "user.attack_speed".into(),
            speed => format!("{speed} + user.attack_speed"),
        };
        json!({ "priority": priority, "actions": fully })
    }

    /// When a battler can use skill 1, as a sheet formula, unless it always can.
    pub(super) fn can_attack(&mut self) -> Option<String> {
        let Some(skill) = self.project.skills.get(ATTACK).filter(|it| it.works_in_battle()) else {
            return Some("false".into());
        };
        let mut conditions = self.conditions(skill, "");
        conditions.extend(mp_cost(skill, "").map(|cost| format!("mp >= floor({cost})")));
        conditions
            .extend((skill.tp_cost > 0.0).then(|| format!("tp >= {}", fitted(skill.tp_cost))));
        (!conditions.is_empty()).then(|| conditions.join(" and "))
    }

    /// What has to hold of the user, apart from costs. `user` goes before each of its stats.
    fn conditions(&mut self, skill: &Entry<Usable>, user: &str) -> Vec<String> {
        if skill.occasion > 2 {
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

fn mp_cost(skill: &Usable, user: &str) -> Option<String> {
    (skill.mp_cost > 0.0).then(|| format!("{} * {user}mcr / 100", fitted(skill.mp_cost)))
}
