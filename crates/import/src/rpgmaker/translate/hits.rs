//! One hit of a skill or an item: whether it lands, and its damage.

use serde_json::{Value, json};

use super::Translator;
use crate::document::{fitted, merged, unless_empty};
use crate::rpgmaker::actions::run;
use crate::rpgmaker::data::{DamageType, Entry, HitType, Usable};
use crate::rpgmaker::formula::{self, Script};

const ATTACK_ELEMENTS: i64 = -1;
const HIGHEST_ATTACK_RATE: &str = "if(count(e in attack_element where user.{e}_attack), \
    highest(e in attack_element where user.{e}_attack, target.{e}_rate), 100)";

impl Translator<'_> {
    /// Its actions. Only the last is to be repeated.
    pub(super) fn hit(
        &mut self,
        id: &str,
        usable: &Entry<Usable>,
        is_on_the_fallen: bool,
    ) -> Vec<Value> {
        let (mut actions, effects) = self.effects(usable);
        let kind = match usable.hit_type {
            HitType::Physical => "physical",
            HitType::Magical => "magical",
            HitType::Certain => "certain",
        };
        let success = (usable.success_rate != 100.0).then_some(usable.success_rate);
        let script = (usable.damage.kind != DamageType::None)
            .then(|| formula::translate(&usable.damage.formula, self));
        actions.push(match script {
            Some(script) if usable.takes_hp() && !is_on_the_fallen && is_plain(&script) => {
                let attack = json!({ "do": "damage", "attack": kind, "success": success });
                let on_hit = Vec::from_iter(drain(usable).into_iter().chain(effects));
                let figures = figures(usable, script.result, self.element(usable));
                merged(merged(attack, figures), json!({ "on_hit": unless_empty(on_hit) }))
            }
            script => {
                let damage = script.map(|it| self.landed(id, usable, it)).unwrap_or_default();
                let on_hit = [damage, effects].concat();
                match is_on_the_fallen {
                    true => on_the_fallen(usable, on_hit),
                    false => json!({
                        "do": "damage",
                        "attack": format!("{kind}_effect"),
                        "success": success,
                        "on_hit": unless_empty(on_hit),
                    }),
                }
            }
        });
        actions
    }

    /// The damage of a hit that has landed.
    fn landed(&mut self, id: &str, usable: &Entry<Usable>, script: Script) -> Vec<Value> {
        let is_plain = is_plain(&script);
        let of_type = match usable.hit_type {
            HitType::Physical => Some("target.pdr"),
            HitType::Magical => Some("target.mdr"),
            HitType::Certain => None,
        };
        let of_recovery =
            matches!(usable.damage.kind, DamageType::HpRecover | DamageType::MpRecover)
                .then_some("target.rec");
        let rates = self
            .element(usable)
            .into_iter()
            .chain([of_type, of_recovery].into_iter().flatten().map(String::from));
        let figures = figures(
            usable,
            script.result,
            rates.reduce(|all, next| format!("{all} * {next} / 100")),
        );
        let damage = match usable.damage.kind {
            DamageType::MpDamage | DamageType::MpDrain => run("damage_mp"),
            DamageType::HpRecover => run("recover_hp"),
            DamageType::MpRecover => run("recover_mp"),
            _ => json!({ "do": "damage", "attack": "certain" }),
        };
        let mut actions = script.side_effects;
        actions.extend([merged(damage, figures)].into_iter().chain(drain(usable)));
        if is_plain {
            return actions;
        }
        let routine = format!("formula_of_{id}");
        let body = json!({
            "name": usable.label(),
            "let": unless_empty(script.named),
            "actions": actions,
        });
        self.file.table(&["routine", &routine], &body);
        vec![run(&routine)]
    }

    /// The target's rate for its element, unless that is always 100.
    fn element(&self, usable: &Usable) -> Option<String> {
        match usable.damage.element_id {
            ..=ATTACK_ELEMENTS => {
                let matters =
                    self.attack_elements().into_iter().any(|id| self.element_rate(id).is_some());
                matters.then(|| HIGHEST_ATTACK_RATE.into())
            }
            id => self.element_rate(id).map(|stat| format!("target.{stat}")),
        }
    }
}

fn is_plain(script: &Script) -> bool {
    script.named.is_empty() && script.side_effects.is_empty()
}

/// The parameters that all damage and recovery takes.
fn figures(usable: &Usable, amount: Value, rate: Option<String>) -> Value {
    let damage = &usable.damage;
    json!({
        "amount": amount,
        "rate": rate,
        "variance": (damage.variance > 0.0).then_some(damage.variance),
        "can_crit": damage.critical.then_some(true),
    })
}

fn drain(usable: &Usable) -> Option<Value> {
    match usable.damage.kind {
        DamageType::HpDrain => Some(merged(run("drain_hp"), json!({ "amount": "result" }))),
        DamageType::MpDrain => Some(merged(run("drain_mp"), json!({ "amount": "-result" }))),
        _ => None,
    }
}

/// No attack reaches the fallen, so the chances of landing are rolled here.
fn on_the_fallen(usable: &Usable, actions: Vec<Value>) -> Value {
    let success = fitted(usable.success_rate);
    let chance = match usable.hit_type {
        HitType::Physical => json!(format!(
            "min({success} * user.hit / 100, 100) * min(100 - target.eva, 100) / 100"
        )),
        HitType::Magical => json!(format!("{success} * min(100 - target.mev, 100) / 100")),
        HitType::Certain => json!((success < 100.0).then_some(success)),
    };
    json!({ "do": "branch", "if": "not target.standing", "chance": chance, "then": actions })
}
