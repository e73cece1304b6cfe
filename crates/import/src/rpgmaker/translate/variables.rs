//! What has a stat only if a battle reads it: the game's variables and switches, which are for the
//! user to set, and the numbers of actors and enemies.

use serde_json::{Value, json};

use super::Translator;
use crate::rpgmaker::data::{Id, listed_name, origin};
use crate::rpgmaker::omission::Cause;

pub(super) const ACTOR_NUMBER: &str = "actor_number";
pub(super) const ENEMY_NUMBER: &str = "enemy_number";

impl Translator<'_> {
    /// The stat that has an actor's place in the database, or an enemy's. For the other it is 0.
    pub(crate) fn number_stat(&mut self, of_actors: bool) -> &'static str {
        let (stat, name) = match of_actors {
            true => (ACTOR_NUMBER, text!("Actor ID", "アクターID")),
            false => (ENEMY_NUMBER, text!("Enemy ID", "敵キャラID")),
        };
        self.stats.insert(stat.into(), json!({ "name": name, "default": 0 }));
        stat
    }

    /// That stat for one creature, if a formula has asked for it.
    pub(super) fn number(&self, stat: &str, id: Id) -> Option<(String, Value)> {
        self.stats.contains_key(stat).then(|| (stat.into(), id.into()))
    }

    /// The formula that reads a game variable. With `_is_set` after it, it tells if it has a value.
    pub(crate) fn variable(&mut self, id: Id) -> String {
        let stat = format!("variable_{id}");
        let name = self.declare(&stat, "Variables", &self.project.system.variables, id);
        let name = text!("{name} is set", "{name}は設定済み");
        let is_set = json!({ "name": name, "default": format!("{stat} != 0") });
        self.party_stats.insert(format!("{stat}_is_set"), is_set);
        format!("party.{stat}")
    }

    pub(crate) fn switch(&mut self, id: Id) -> String {
        let stat = format!("switch_{}", id.max(0));
        self.declare(&stat, "Switches", &self.project.system.switches, id);
        format!("party.{stat}")
    }

    /// Returns its name.
    fn declare(&mut self, stat: &str, tab: &str, names: &[Option<String>], id: Id) -> String {
        let origin = origin(tab, id);
        let name = listed_name(names, id).unwrap_or_else(|| origin.clone());
        self.party_stats
            .insert(stat.into(), json!({ "name": name, "origin": origin, "default": 0 }));
        self.examples.variable.get_or_insert_with(|| stat.into());
        self.leave_out(Cause::Variables, stat);
        name
    }
}
