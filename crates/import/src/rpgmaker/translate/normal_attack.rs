//! The Attack command, which counters and confusion use too.

use serde_json::{Value, json};

use super::Translator;
use super::skills::mp_cost;
use crate::document::{fitted, merged, unless_empty};
use crate::rpgmaker::actions::{gain, run};
use crate::rpgmaker::data::code::{ATTACK_SKILL, ATTACK_TIMES};
use crate::rpgmaker::data::{ATTACK, Entry, Id, Usable};

impl Translator<'_> {
    /// Skill 1, and those that MZ's traits can put in its place. A battler's highest counts.
    pub(super) fn attack_skills(&self) -> Vec<Id> {
        let others = self.in_use(ATTACK_SKILL).into_iter();
        let is_other =
            |&id: &Id| self.is_mz() && id != ATTACK && self.project.skills.get(id).is_some();
        [ATTACK].into_iter().chain(others.filter(is_other)).collect()
    }

    pub(super) fn is_attack(&self, usable: &Entry<Usable>) -> bool {
        usable.tab == self.project.skills.tab && self.attack_skills().contains(&usable.id)
    }

    /// Moves an attack's `actions` to where counters and forced attacks find them too, and returns
    /// its keys.
    pub(super) fn normal_attack(&mut self, skill: &Entry<Usable>, actions: &Value) -> Value {
        self.file.table(&["routine", &self.one_hit(skill.id)], &json!({ "actions": actions }));
        let priority = match (fitted(skill.speed), self.if_attack(skill.id, "attack_speed")) {
            (0.0, bonus) => bonus,
            (speed, bonus) => format!("{speed} + {bonus}"),
        };
        json!({ "priority": priority, "actions": [self.every_hit(skill)] })
    }

    /// The start of an actor's list of skills.
    pub(super) fn attack_command(&self) -> Vec<Value> {
        let attacks =
            self.attack_skills().into_iter().filter(|&id| self.project.skills.get(id).is_some());
        let attacks = attacks.map(|id| match self.is_sole_attack() {
            true => json!(self.ids.skills.of(id)),
            false => json!({ "skill": self.ids.skills.of(id), "known": format!("user.attack_skill == {id}") }),
        });
        let wait = json!({ "skill": "wait", "known": "not user.can_attack" });
        attacks.chain(self.stats.contains_key("can_attack").then_some(wait)).collect()
    }

    /// Replaces the bundled pack's routines and stat for the normal attack.
    pub(super) fn attack_routines(&mut self) {
        let project = self.project;
        let attacks = Vec::from_iter(
            self.attack_skills().into_iter().filter_map(|id| project.skills.get(id)),
        );
        let is_sole = self.is_sole_attack();
        let routine = |actions: &dyn Fn(&Entry<Usable>) -> Vec<Value>| {
            let all = attacks.iter().flat_map(|skill| {
                let when =
                    json!({ "when": (!is_sole).then(|| format!("skill_number == {}", skill.id)) });
                actions(skill).into_iter().map(move |action| merged(action, when.clone()))
            });
            let named = (!is_sole).then(|| json!({ "skill_number": "user.attack_skill" }));
            json!({ "let": named, "actions": unless_empty(Value::from_iter(all)) })
        };
        let once =
            (!is_sole).then(|| ("attack_once", routine(&|it| vec![run(&self.one_hit(it.id))])));
        let fully = ("attack_fully", routine(&|it| vec![self.every_hit(it)]));
        for (id, body) in once.into_iter().chain([fully, ("pay_for_attack", routine(&payments))]) {
            self.file.table(&["routine", id], &body);
        }
        self.attack_stats();
    }

    /// Each skill's stats fall back on those of the one below, so no formula grows with their number.
    fn attack_stats(&mut self) {
        let (mut number, mut usable) = (ATTACK.to_string(), self.can_attack_with(ATTACK));
        for id in self.attack_skills().into_iter().skip(1) {
            let (has_trait, own) = (attack_trait_stat(id), self.can_attack_with(id));
            let [own, below] = [own, usable].map(|it| it.unwrap_or_else(|| "true".into()));
            let [up_to, can_up_to] =
                ["attack_skill", "can_attack"].map(|it| format!("{it}_up_to_{id}"));
            let name = text!("Attack Skill: {id}", "攻撃スキル: {id}");
            self.stats.extend([
                (has_trait.clone(), json!({ "name": name, "default": 0 })),
                (up_to.clone(), json!({ "default": format!("if({has_trait}, {id}, {number})") })),
                (
                    can_up_to.clone(),
                    json!({ "default": format!("if({has_trait}, {own}, {below})") }),
                ),
            ]);
            (number, usable) = (up_to, Some(can_up_to));
        }
        if !self.is_sole_attack() {
            let name = text!("Attack Skill", "攻撃スキル");
            self.stats.insert("attack_skill".into(), json!({ "name": name, "default": number }));
        }
        self.stats.extend(usable.map(|it| ("can_attack".into(), json!({ "default": it }))));
    }

    /// When a battler can use the skill, as a sheet formula, unless it always can.
    fn can_attack_with(&mut self, id: Id) -> Option<String> {
        let Some(skill) = self.project.skills.get(id).filter(|it| it.works_in_battle()) else {
            return Some("false".into());
        };
        let mut conditions = self.conditions(skill, "");
        conditions.extend(mp_cost(skill, "").map(|cost| format!("mp >= floor({cost})")));
        conditions
            .extend((skill.tp_cost > 0.0).then(|| format!("tp >= {}", fitted(skill.tp_cost))));
        (!conditions.is_empty()).then(|| conditions.join(" and "))
    }

    fn is_sole_attack(&self) -> bool {
        self.attack_skills().len() == 1
    }

    /// The id of the routine.
    fn one_hit(&self, id: Id) -> String {
        if self.is_sole_attack() { "attack_once".into() } else { format!("attack_once_{id}") }
    }

    fn every_hit(&self, skill: &Entry<Usable>) -> Value {
        let repeats = fitted(skill.repeats);
        let times = match self.in_use(ATTACK_TIMES).is_empty() {
            true => json!((repeats != 1.0).then_some(repeats.floor())),
            false => json!(format!("{repeats} + {}", self.if_attack(skill.id, "attack_times"))),
        };
        merged(run(&self.one_hit(skill.id)), json!({ "times": times }))
    }

    /// A stat of the user that counts only while the skill is its normal attack.
    fn if_attack(&self, id: Id, stat: &str) -> String {
        match self.is_sole_attack() {
            true => format!("user.{stat}"),
            false => format!("if(user.attack_skill == {id}, user.{stat}, 0)"),
        }
    }
}

/// It counts the traits that make this skill the normal attack.
pub(super) fn attack_trait_stat(id: Id) -> String {
    format!("attack_skill_{id}")
}

fn payments(skill: &Entry<Usable>) -> Vec<Value> {
    let tp = (skill.tp_cost > 0.0).then(|| fitted(skill.tp_cost).to_string());
    let costs = [("mp", mp_cost(skill, "user.")), ("tp", tp)].into_iter();
    costs.filter_map(|(pool, cost)| Some(gain(pool, format!("-({})", cost?)))).collect()
}
