//! Troops. Each is an encounter, `like` one that has the party and the rules of a battle.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::Translator;
use crate::rpgmaker::omission::Cause;

/// A battle that is still going after this many turns is not won.
const MOST_TURNS: u8 = 200;
/// The codes of the event commands that leave a battle as it was.
const IDLE_COMMANDS: [RangeInclusive<i64>; 8] = [
    0..=0,     // The end of a list
    101..=101, // Show Text
    105..=108, // Show Scrolling Text, Comment
    221..=251, // The screen, pictures and sounds, and Wait
    283..=283, // Change Battle Back
    337..=337, // Show Battle Animation
    401..=401, // A line of text
    405..=408, // A line of scrolling text, or of a comment
];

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
            let mut commands = troop.pages.iter().flat_map(|page| &page.list);
            if commands.any(|it| !IDLE_COMMANDS.iter().any(|idle| idle.contains(&it.code))) {
                self.leave_out(Cause::TroopEvents, "");
            }
            let id = format!("troop_{}", troop.id);
            // The editor lists it so. Names repeat, and the number is what leads to the id.
            let name = (!troop.name.is_empty()).then(|| format!("{:04} {}", troop.id, troop.name));
            let name = name.unwrap_or_else(|| troop.origin());
            self.define(
                "encounter",
                &id,
                troop,
                json!({ "name": name, "like": "troop", "right": right }),
            );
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
