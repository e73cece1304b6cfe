//! Warnings of names that a formula will read as something else.

use std::collections::HashSet;

use delvekit_engine::def::{Global, StatChange, Term};

use super::Linter;

impl Linter<'_, '_> {
    pub(super) fn hidden_names(&mut self) {
        self.parameter_names();
        self.stats_called_power();
    }

    fn parameter_names(&mut self) {
        for section in ["attack", "routine", "table"] {
            let definitions = self.tree.root.entries_of(section);
            for (key, node) in definitions.flat_map(|(_, it)| it.entries_of("parameters")) {
                let is_of_an_attack =
                    section == "attack" && ["damage", "critical", "lost"].contains(&key);
                if is_of_an_attack || key == "result" || key.parse::<Global>().is_ok() {
                    let message = format!("`{key}` means something else here");
                    self.warn(node.key, message, "give it another name");
                }
            }
        }
    }

    /// In a modifier's stat changes, a bare `power` is that of the instance.
    fn stats_called_power(&mut self) {
        let rules = self.rules;
        let misreads = |change: &StatChange| {
            let is_power = |term: &Term| matches!(term, Term::Local(it) if &*it.name == "power");
            rules.sheets[change.of].stats.find("power").is_some()
                && change.value.terms().iter().any(|it| is_power(&it.expr().term))
        };
        let given_power: HashSet<_> = self
            .actions()
            .filter(|(_, it)| ["power", "buff", "debuff"].iter().any(|key| it.get(key).is_some()))
            .filter_map(|(_, it)| it.get("modifier")?.text())
            .collect();
        for (id, _) in rules.modifiers.iter().filter(|(_, it)| it.changes.iter().any(misreads)) {
            let id = rules.modifiers.key(id);
            let written = match id.strip_prefix("item.") {
                Some(item) => self.definition("item", item),
                None => self.definition("modifier", &id),
            };
            if let Some(written) = written.filter(|_| !given_power.contains(&*id)) {
                let message = "`power` here is that of the modifier, which is given none";
                self.warn(written.key, message.into(), "for the stat, write `bearer.power`");
            }
        }
    }
}
