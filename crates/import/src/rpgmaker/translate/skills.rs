//! Skills and items: when they can be used, at what cost, and on whom.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::effects::LEARN_SKILL;
use super::{Translator, kept};
use crate::document::{fitted, merged, unless_empty};
use crate::rpgmaker::data::code::{ADD_SKILL, SEAL_SKILL, SEAL_SKILL_TYPE};
use crate::rpgmaker::data::{Entry, GUARD, Id, Occasion, Scope, Usable};

impl Translator<'_> {
    pub(super) fn skills(&mut self) {
        let project = self.project;
        let patterns = project.enemies.iter().flat_map(|enemy| &enemy.actions);
        let of_enemies: BTreeSet<Id> = patterns.map(|it| it.skill_id).collect();
        let learnings = project.classes.iter().flat_map(|class| &class.learnings);
        let lessons =
            project.usables().flat_map(|it| &it.effects).filter(|it| it.code == LEARN_SKILL);
        let mut used = BTreeSet::from([GUARD]);
        used.extend(self.attack_skills());
        used.extend(of_enemies.iter().copied().chain(self.in_use(ADD_SKILL)));
        used.extend(learnings.map(|it| it.skill_id).chain(lessons.map(|it| it.data_id)));
        let skills = kept(&project.skills, &used);
        // One skill can teach a later one.
        for skill in skills.iter().filter(|it| project.scope(it) == Scope::OneAllyFallenOrNot) {
            let twin = self.twin_id("fallen", &self.ids.skills.of(skill.id), skill);
            self.for_the_fallen.insert(skill.id, twin);
        }
        for skill in skills {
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
            if self.is_attack(skill) {
                body = merged(body.clone(), self.normal_attack(skill, &body["actions"]));
            }
            let twin = self.for_the_fallen.get(&skill.id).cloned();
            let twin = twin.map(|twin| (self.on_one_fallen(&id, &twin, skill), twin));
            self.define("skill", &id, skill, body);
            if let Some((body, twin)) = twin {
                self.file.table(&["skill", &twin], &body);
            }
            if of_enemies.contains(&skill.id) {
                self.as_enemies_aim_it(&id, skill);
            }
        }
        self.attack_routines();
    }

    /// The ids by which an actor has a skill.
    pub(super) fn menu_entries(&self, id: Id) -> Vec<String> {
        [self.ids.skills.of(id)].into_iter().chain(self.for_the_fallen.get(&id).cloned()).collect()
    }

    fn twin_id(&mut self, prefix: &str, id: &str, usable: &Entry<Usable>) -> String {
        self.ids.usables.claim(&format!("{prefix} {id}"), "skill", usable.id as usize)
    }

    /// An enemy chooses no target, which for these scopes does not mean one at random.
    fn as_enemies_aim_it(&mut self, id: &str, skill: &Entry<Usable>) {
        let aim = match self.project.scope(skill) {
            Scope::OneFallenAlly => json!({ "target": { "pick": { "top": 1 } } }),
            Scope::OneAllyFallenOrNot => json!({ "actions": [] }),
            _ => return,
        };
        let twin = self.twin_id("enemy", id, skill);
        self.file
            .table(&["skill", &twin], &merged(json!({ "like": id, "name": skill.label() }), aim));
        self.for_enemies.insert(skill.id, twin);
    }

    /// The twin of a skill or an item that can also be used on a fallen ally.
    fn on_one_fallen(&mut self, id: &str, twin: &str, usable: &Entry<Usable>) -> Value {
        let name = usable.label();
        json!({
            "like": id,
            "name": text!("{name} (on the fallen)", "{name}（戦闘不能の味方に）"),
            "target": fallen_allies(),
            "actions": self.hits(twin, usable, true),
        })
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
            let twin = (self.project.scope(item) == Scope::OneAllyFallenOrNot).then(|| {
                let twin = self.twin_id("fallen", &id, item);
                (self.on_one_fallen(&id, &twin, item), twin)
            });
            self.define("skill", &id, item, body);
            let mut skills = vec![id.clone()];
            if let Some((body, twin)) = twin {
                self.file.table(&["skill", &twin], &body);
                skills.push(twin);
            }
            let body = json!({ "name": item.label(), "origin": item.origin(), "skills": skills });
            self.file.table(&["item", &id], &body);
            self.examples.item.get_or_insert(id);
        }
    }

    /// The keys that skills and items share.
    fn usable(&mut self, id: &str, usable: &Entry<Usable>) -> Value {
        let aimed = |side| json!({ "side": side, "weight": "target.tgr" });
        let fallen = merged(fallen_allies(), json!({ "optional": true }));
        let scope = self.project.scope(usable);
        let target = match scope {
            Scope::OneEnemy => aimed("enemy"),
            Scope::AllEnemies => json!({ "side": "enemy", "pick": "all" }),
            Scope::RandomEnemies(count) => {
                merged(aimed("enemy"), json!({ "pick": { "random": count } }))
            }
            Scope::OneAlly | Scope::OneAllyFallenOrNot => aimed("ally"),
            Scope::AllAllies | Scope::AllAlliesFallenOrNot => {
                json!({ "side": "ally", "pick": "all" })
            }
            Scope::OneFallenAlly => fallen,
            Scope::AllFallenAllies => merged(fallen, json!({ "pick": "all" })),
            Scope::Everyone => json!({ "side": "any", "pick": "all" }),
            Scope::User | Scope::Nobody => Value::Null,
        };
        let mut actions =
            self.hits(id, usable, matches!(scope, Scope::OneFallenAlly | Scope::AllFallenAllies));
        if scope == Scope::Nobody {
            actions.clear();
        }
        if scope == Scope::AllAlliesFallenOrNot {
            let twin = self.twin_id("fallen", id, usable);
            let hits = self.hits(&twin, usable, true).into_iter();
            actions.extend(hits.map(|hit| merged(hit, json!({ "to": fallen_allies() }))));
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

    /// Its hit, with its repeats. Those of a normal attack are added by its routines.
    fn hits(&mut self, id: &str, usable: &Entry<Usable>, is_on_the_fallen: bool) -> Vec<Value> {
        let mut actions = self.hit(id, usable, is_on_the_fallen);
        if let Some(hit) =
            actions.last_mut().filter(|_| usable.repeats != 1.0 && !self.is_attack(usable))
        {
            hit["times"] = json!(usable.repeats.floor().max(0.0));
        }
        actions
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

fn fallen_allies() -> Value {
    json!({ "side": "ally", "fallen": true, "where": "not has(target, fled)" })
}

pub(super) fn mp_cost(skill: &Usable, user: &str) -> Option<String> {
    (skill.mp_cost > 0.0).then(|| format!("{} * {user}mcr / 100", fitted(skill.mp_cost)))
}
