//! Enemies, and their action patterns.

use serde_json::{Map, Value, json};

use super::variables::ENEMY_NUMBER;
use super::{Translator, kept};
use crate::document::fitted;
use crate::rpgmaker::data::{Id, PARAMETERS, Pattern};

/// Patterns rated this far below the best are never chosen.
const RATING_WINDOW: u8 = 3;

impl Translator<'_> {
    pub(super) fn enemies(&mut self) {
        let members = self.project.troops.iter().flat_map(|troop| &troop.members);
        for enemy in kept(&self.project.enemies, &members.map(|it| it.enemy_id).collect()) {
            let id = self.ids.enemies.of(enemy.id);
            let parameters = PARAMETERS.iter().zip(&enemy.params);
            let mut stats =
                Map::from_iter(parameters.map(|(&stat, value)| (stat.into(), json!(value))));
            stats.extend(self.changes(&enemy.traits).as_stats());
            stats.extend(self.number(ENEMY_NUMBER, enemy.id));
            let skills: Vec<_> = enemy.actions.iter().filter_map(|it| self.pattern(it)).collect();
            let passives = self.passive(&id, enemy).map(|it| [it]);
            let body = json!({
                "stats": stats,
                "passives": passives,
                "weight_window": RATING_WINDOW,
                "skills": skills,
            });
            self.define("creature", &id, enemy, body);
            self.examples.enemy.get_or_insert(id);
        }
    }

    fn pattern(&mut self, pattern: &Pattern) -> Option<Value> {
        let skill =
            self.find(&self.project.skills, pattern.skill_id).filter(|it| it.works_in_battle())?;
        let [first, second] = [pattern.condition_param1, pattern.condition_param2].map(fitted);
        let when = match pattern.condition_type {
            1 => Some(on_turns(first, second, self.is_mz())),
            2 => Some(between("user.hp / user.mhp", first, second)),
            3 => Some(between("user.mp / max(user.mmp, 1)", first, second)),
            4 => Some(self.has_state("user", first as Id)?),
            5 => Some(format!(
                "max(highest(x in enemies, x.level), highest(x in fallen_enemies, x.level)) >= {first}"
            )),
            6 => Some(self.switch(first as Id)),
            _ => None,
        };
        let id = self
            .for_enemies
            .get(&skill.id)
            .cloned()
            .unwrap_or_else(|| self.ids.skills.of(skill.id));
        Some(json!({ "skill": id, "weight": pattern.rating, "when": when }))
    }
}

/// On turn `first`, and then on `every` so many. MV calls the first turn 0, and MZ calls it 1.
fn on_turns(first: f64, every: f64, is_mz: bool) -> String {
    let (turn, lag) = if is_mz { ("round", 0.0) } else { ("round - 1", 1.0) };
    match every {
        0.0 => format!("round == {}", first + lag),
        _ => format!(
            "round >= {} and mod({turn}, {every}) == {}",
            first.max(1.0) + lag,
            first % every
        ),
    }
}

fn between(share: &str, lowest: f64, highest: f64) -> String {
    match lowest > 0.0 {
        true => format!("{share} >= {lowest} and {share} <= {highest}"),
        false => format!("{share} <= {highest}"),
    }
}
