//! The effects of skills and items.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Translator;
use crate::document::{fitted, merged};
use crate::rpgmaker::actions::{buff, gain, run};
use crate::rpgmaker::data::code::{ATTACK_STATE, DEBUFF_RATE};
use crate::rpgmaker::data::{Effect, HitType, Id, KNOCKOUT, PARAMETERS, Usable, nth};
use crate::rpgmaker::omission::Cause;

const RECOVER_HP: i64 = 11;
const RECOVER_MP: i64 = 12;
const GAIN_TP: i64 = 13;
const ADD_STATE: i64 = 21;
const REMOVE_STATE: i64 = 22;
const ADD_BUFF: i64 = 31;
const ADD_DEBUFF: i64 = 32;
const REMOVE_BUFF: i64 = 33;
const REMOVE_DEBUFF: i64 = 34;
const ESCAPE: i64 = 41;
const GROW: i64 = 42;
pub(super) const LEARN_SKILL: i64 = 43;
const COMMON_EVENT: i64 = 44;

/// The state of `ADD_STATE` that stands for the user's attack states.
const NORMAL_ATTACK: Id = 0;
const LUCK: &str = "(1 + (user.luk - target.luk) / 1000)";

impl Translator<'_> {
    /// What has to come before its first hit, and what each hit does after its damage.
    pub(super) fn effects(&mut self, usable: &Usable) -> (Vec<Value>, Vec<Value>) {
        let (mut actions, lost_and_added) = (Vec::new(), self.lost_and_added(usable));
        for effect in &usable.effects {
            match self.effect(effect, usable, &lost_and_added) {
                Some(more) => actions.extend(more),
                None => self.leave_out(
                    Cause::Unknown,
                    &format!("effect {} ({})", effect.code, effect.data_id),
                ),
            }
        }
        if usable.tp_gain != 0.0 {
            let charge = gain("tp", format!("{} * user.tcr / 100", fitted(usable.tp_gain)));
            actions.push(merged(charge, json!({ "to": "user" })));
        }
        let forget = |&id| json!({ "do": "set", "pool": self.just_lost(id), "amount": 0 });
        actions.extend(lost_and_added.iter().map(forget));
        let first = lost_and_added
            .iter()
            .map(|id| merged(forget(id), json!({ "to": { "side": "any" } })))
            .collect();
        self.lost_and_added_states.extend(lost_and_added);
        (first, actions)
    }

    /// The states that one hit could remove and then add, which MV does not let it.
    fn lost_and_added(&self, usable: &Usable) -> BTreeSet<Id> {
        if self.is_mz() {
            return BTreeSet::new();
        }
        let named =
            |code| usable.effects.iter().filter(move |it| it.code == code).map(|it| it.data_id);
        let added = named(ADD_STATE).flat_map(|id| self.states_meant(id));
        let states =
            added.filter(|&id| id != KNOCKOUT).filter_map(|id| self.project.states.get(id));
        let lost = states.filter(|state| {
            state.remove_by_damage && usable.takes_hp()
                || named(REMOVE_STATE).any(|id| id == state.id)
        });
        lost.map(|state| state.id).collect()
    }

    fn states_meant(&self, id: Id) -> Vec<Id> {
        if id == NORMAL_ATTACK { self.in_use(ATTACK_STATE) } else { vec![id] }
    }

    /// Nothing if it names what does not exist.
    fn effect(
        &mut self,
        effect: &Effect,
        usable: &Usable,
        lost_and_added: &BTreeSet<Id>,
    ) -> Option<Vec<Value>> {
        let (id, value, percent) =
            (effect.data_id, fitted(effect.value1), fitted(effect.value1 * 100.0));
        let parameter = nth(&PARAMETERS, id);
        let action = match effect.code {
            RECOVER_HP => gain("hp", recovery("mhp", effect, usable)),
            RECOVER_MP => gain("mp", recovery("mmp", effect, usable)),
            GAIN_TP => gain("tp", value.floor().to_string()),
            ADD_STATE if id == NORMAL_ATTACK => {
                let states = self.states_meant(id).into_iter();
                return Some(
                    states
                        .filter_map(|id| self.attack_state(id, percent, lost_and_added))
                        .collect(),
                );
            }
            ADD_STATE => {
                let chance = match usable.hit_type == HitType::Certain {
                    true => json!((percent < 100.0).then_some(percent)),
                    false => json!(resisted(percent.to_string(), self.state_rate(id))),
                };
                let when = lost_and_added
                    .contains(&id)
                    .then(|| format!("not target.{}", self.just_lost(id)));
                merged(self.add_state(id)?, json!({ "when": when, "chance": chance }))
            }
            REMOVE_STATE => merged(
                self.remove_state(id)?,
                json!({ "chance": (percent < 100.0).then_some(percent) }),
            ),
            ADD_BUFF => buff(parameter?, 1, json!(value)),
            ADD_DEBUFF => {
                let chance = resisted("100".into(), self.stat_in_use(DEBUFF_RATE, id));
                merged(buff(parameter?, -1, json!(value)), json!({ "chance": chance }))
            }
            REMOVE_BUFF | REMOVE_DEBUFF => {
                let (buff, sign) = (
                    format!("{}_buff", parameter?),
                    if effect.code == REMOVE_BUFF { '>' } else { '<' },
                );
                json!({
                    "do": "dispel",
                    "modifier": buff,
                    "when": format!("amount(target, {buff}) {sign} 0"),
                })
            }
            ESCAPE => run("flee"),
            GROW => json!({ "do": "grow", "stat": parameter?, "amount": value.floor() }),
            LEARN_SKILL => {
                let skills = self.menu_entries(self.project.skills.get(id)?.id).into_iter();
                let teach =
                    |skill| json!({ "do": "teach", "skill": skill, "when": "target.level" });
                return Some(skills.map(teach).collect());
            }
            COMMON_EVENT => {
                self.leave_out(Cause::CommonEvents, &format!("{id:04}"));
                return Some(Vec::new());
            }
            _ => return None,
        };
        Some(vec![action])
    }

    /// Each of the user's traits for the state is a try, and each try has the sum of their chances.
    fn attack_state(
        &mut self,
        id: Id,
        percent: f64,
        lost_and_added: &BTreeSet<Id>,
    ) -> Option<Value> {
        let stat = self.stat_in_use(ATTACK_STATE, id)?;
        let mut when = format!("user.{stat}");
        when.extend(
            lost_and_added.contains(&id).then(|| format!(" and not target.{}", self.just_lost(id))),
        );
        let share = if percent == 100.0 { String::new() } else { format!(" * {percent} / 100") };
        let once = resisted(format!("user.{stat}{share}"), self.state_rate(id));
        let chance = format!("100 - 100 * pow(1 - min({once}, 100) / 100, user.{stat}_tries)");
        Some(merged(self.add_state(id)?, json!({ "when": when, "chance": chance })))
    }
}

fn resisted(percent: String, rate: Option<String>) -> String {
    let rate = rate.map(|stat| format!(" * target.{stat} / 100")).unwrap_or_default();
    format!("{percent}{rate} * {LUCK}")
}

fn recovery(maximum: &str, effect: &Effect, usable: &Usable) -> String {
    let amount = match [effect.value1, effect.value2].map(fitted) {
        [0.0, flat] => flat.to_string(),
        [share, 0.0] => format!("target.{maximum} * {share}"),
        [share, flat] => format!("(target.{maximum} * {share} + {flat})"),
    };
    let of_items = if usable.consumable.is_some() { " * user.pha / 100" } else { "" };
    format!("floor({amount} * target.rec / 100{of_items})")
}
