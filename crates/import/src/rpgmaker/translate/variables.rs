//! The game's variables and switches. Each that a battle reads is a party stat for the user to set.

use serde_json::json;

use super::{Translator, listed_name};
use crate::rpgmaker::data::{Id, origin};
use crate::rpgmaker::omission::Cause;

impl Translator<'_> {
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
