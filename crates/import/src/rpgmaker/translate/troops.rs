//! Troops. Each is an encounter, `like` one that has the party and the rules of a battle.

use serde_json::{Value, json};

use super::Translator;
use crate::rpgmaker::omission::Cause;

/// A battle that is still going after this many turns is not won.
const MOST_TURNS: u8 = 200;
/// The end of a list of commands, and the two kinds of line in a comment.
const IDLE_COMMANDS: [i64; 3] = [0, 108, 408];

impl Translator<'_> {
    pub(super) fn troops(&mut self) {
        self.examples.party = self.party().iter().map(|it| self.ids.actors.of(it.id)).collect();
        self.file.table(&["encounter", "troop"], &template(&self.examples.party));
        for troop in self.project.troops.iter().filter(|it| !it.members.is_empty()) {
            let mut right = Vec::new();
            for member in &troop.members {
                match self.find(&self.project.enemies, member.enemy_id) {
                    Some(enemy) if member.hidden => {
                        self.leave_out(Cause::HiddenEnemies, &enemy.label())
                    }
                    found => right.extend(found.map(|enemy| self.ids.enemies.of(enemy.id))),
                }
            }
            if right.is_empty() {
                self.leave_out(Cause::NoEnemies, "");
                self.omissions.attribute(&troop.origin(), &troop.name);
                continue;
            }
            if troop
                .pages
                .iter()
                .flat_map(|page| &page.list)
                .any(|it| !IDLE_COMMANDS.contains(&it.code))
            {
                self.leave_out(Cause::TroopEvents, "");
            }
            let id = format!("troop_{}", troop.id);
            self.define("encounter", &id, troop, json!({ "like": "troop", "right": right }));
            self.first_troop.get_or_insert(id);
        }
    }
}

fn template(party: &[String]) -> Value {
    // Equipment raises the maximums after the pools are first filled.
    let fill = |pool, most| {
        json!({
            "do": "set",
            "pool": pool,
            "amount": most,
            "to": { "side": "any" },
        })
    };
    let rules = json!({
        "do": "apply",
        "modifier": "rules_of_battle",
        "role": "buff",
        "to": "party",
        "until": "battle_end",
    });
    json!({
        "name": text!("Every troop", "すべての敵グループ"),
        "left": party,
        "right": [],
        "lose": format!("round > {MOST_TURNS}"),
        "on_start": [fill("hp", "target.mhp"), fill("mp", "target.mmp"), rules],
    })
}
