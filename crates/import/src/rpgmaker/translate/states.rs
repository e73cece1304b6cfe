//! States. Each is a modifier, and a routine that adds it if it can be added.

use serde_json::{Value, json};

use super::{Translator, kept};
use crate::document::{merged, unless_empty};
use crate::rpgmaker::actions::run;
use crate::rpgmaker::data::code::{SEAL_EQUIP, STATE_RESIST};
use crate::rpgmaker::data::{Entry, Id, KNOCKOUT, State, named_by, nth};

/// The stat that counts each restriction, from 1.
const RESTRICTIONS: [&str; 4] = ["attacks_enemy", "attacks_anyone", "attacks_ally", "cannot_move"];
const ACTION_END: i64 = 1;
const TURN_END: i64 = 2;
const REMOVED_BY_RESTRICTION: &str = "removed_by_restriction";

impl Translator<'_> {
    /// The id of a state that exists, which is then sure to be written.
    fn state(&mut self, id: Id) -> Option<String> {
        self.named_states.insert(self.project.states.get(id)?.id);
        Some(self.ids.states.of(id))
    }

    pub(crate) fn has_state(&mut self, holder: &str, id: Id) -> Option<String> {
        match id {
            KNOCKOUT => Some(format!("not {holder}.standing")),
            _ => Some(format!("has({holder}, {})", self.state(id)?)),
        }
    }

    pub(crate) fn add_state(&mut self, id: Id) -> Option<Value> {
        Some(if id == KNOCKOUT {
            run("knock_out")
        } else {
            run(&format!("add_{}", self.state(id)?))
        })
    }

    pub(crate) fn remove_state(&mut self, id: Id) -> Option<Value> {
        Some(if id == KNOCKOUT {
            run("revive")
        } else {
            json!({ "do": "dispel", "modifier": self.state(id)? })
        })
    }

    /// The hidden pool that marks a battler which has lost the state.
    pub(super) fn just_lost(&self, id: Id) -> String {
        format!("{}_just_lost", self.ids.states.of(id))
    }

    pub(super) fn states(&mut self) {
        self.named_states.extend(self.in_use(STATE_RESIST));
        let mut states = kept(&self.project.states, &self.named_states);
        states.retain(|state| state.id != KNOCKOUT);
        // Whoever becomes restricted loses the rest of its turn, and some of its states.
        let mut on_restriction = vec![json!({ "do": "skip_turn", "when": "target.has_turn_left" })];
        if states.iter().any(|state| state.remove_by_restriction) {
            on_restriction.push(json!({ "do": "dispel", "tag": REMOVED_BY_RESTRICTION }));
            let name = text!("removed by restriction", "行動制約で解除");
            self.file.table(&["word", REMOVED_BY_RESTRICTION], &json!({ "name": name }));
        }
        for state in states {
            let (id, body) = (self.ids.states.of(state.id), self.modifier(state, &on_restriction));
            self.define("modifier", &id, state, body);
            let body = json!({ "name": state.label(), "actions": [self.application(&id, state)] });
            self.file.table(&["routine", &format!("add_{id}")], &body);
        }
        let pool = |&id| (self.just_lost(id), json!({ "hidden": true, "reset": "battle" }));
        self.file.table(
            &["pool"],
            &Value::Object(self.lost_and_added_states.iter().map(pool).collect()),
        );
    }

    fn modifier(&mut self, state: &Entry<State>, on_restriction: &[Value]) -> Value {
        let (mut changes, mut on_apply, mut on_remove) =
            (self.changes(&state.traits), vec![], vec![]);
        if let Some(stat) = nth(&RESTRICTIONS, state.restriction.saturating_sub(1)) {
            changes.add(*stat, 1.0);
            on_apply.push(
                json!({ "do": "branch", "if": "target.restrictions == 1", "then": on_restriction }),
            );
        }
        for resisted in named_by(&state.traits, STATE_RESIST) {
            match resisted {
                KNOCKOUT => on_remove.push(run("become_mortal")),
                _ => on_apply.extend(self.remove_state(resisted)),
            }
        }
        for sealed in named_by(&state.traits, SEAL_EQUIP) {
            let items = self.worn.iter().filter(|(_, kind)| **kind == sealed).map(|(item, _)| item);
            on_apply.extend(items.map(|item| {
                json!({ "do": "take", "item": item, "when": format!("equipped(target, {item})") })
            }));
        }
        if self.lost_and_added_states.contains(&state.id) {
            on_remove.push(json!({ "do": "set", "pool": self.just_lost(state.id), "amount": 1 }));
        }
        let chance = (state.chance_by_damage < 100.0).then_some(state.chance_by_damage);
        let shake_off =
            json!({ "do": "dispel", "modifier": self.ids.states.of(state.id), "chance": chance });
        let on_damage =
            json!({ "on": "was_hit", "when": "event.amount > 0", "actions": [shake_off] });
        let rules = json!({
            "tags": state.remove_by_restriction.then_some([REMOVED_BY_RESTRICTION]),
            "stacking": { "update": { "duration": "newer" } },
            "counts_down": (state.auto_removal_timing == TURN_END).then_some("round_end"),
            "on_apply": unless_empty(on_apply),
            "on_remove": unless_empty(on_remove),
            "triggers": state.remove_by_damage.then_some([on_damage]),
        });
        merged(changes.as_modifier(), rules)
    }

    fn application(&self, id: &str, state: &Entry<State>) -> Value {
        let [least, most] = [state.min_turns, state.max_turns].map(|turns| turns.clamp(0, 9999));
        let count =
            if most > least { format!("random({least}, {most})") } else { least.to_string() };
        let turns = match state.auto_removal_timing {
            // The game counts as a round ends, and removes the state after its bearer's next action.
            ACTION_END => Some(format!("{count} + target.has_turn_left")),
            TURN_END => Some(count),
            _ => None,
        };
        let mut bars = Vec::from_iter(self.stat_in_use(STATE_RESIST, state.id));
        bars.extend(state.remove_by_restriction.then(|| "restrictions".into()));
        let when = Vec::from_iter(bars.iter().map(|stat| format!("not target.{stat}")));
        json!({
            "do": "apply",
            "modifier": id,
            "until": (turns.is_none() && state.remove_at_battle_end).then_some("battle_end"),
            "turns": turns.map(|turns| if least == 0 { format!("max({turns}, 1)") } else { turns }),
            "when": unless_empty(when.join(" and ")),
        })
    }
}
