//! The Attack command, which counters and confusion use too.

use serde_json::{Value, json};

use super::Translator;
use super::skills::mp_cost;
use crate::document::{fitted, merged, unless_empty};
use crate::rpgmaker::actions::{gain, run};
use crate::rpgmaker::data::code::ATTACK_TIMES;
use crate::rpgmaker::data::{ATTACK, Entry, Usable};

impl Translator<'_> {
    pub(super) fn is_attack(&self, usable: &Entry<Usable>) -> bool {
        usable.tab == self.project.skills.tab && usable.id == ATTACK
    }

    /// Moves the `actions` of skill 1 to where counters and forced attacks find them too, and
    /// returns its keys.
    pub(super) fn normal_attack(&mut self, skill: &Entry<Usable>, actions: &Value) -> Value {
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
}
