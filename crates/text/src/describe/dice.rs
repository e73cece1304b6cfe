//! Checks and tables, each as a clause with the lines that belong under it.

use delvekit_engine::def::{Check, Formula, TableId};

use super::Describer;

impl Describer<'_> {
    pub(super) fn check(&self, check: &Check) -> (String, Vec<String>) {
        let (who, rating) = (self.who(check.of), self.amount(&check.rating));
        let name = check.name.map(|name| self.name(&self.rules.chances, name));
        let clause =
            match (name, check.grader.as_ref().map(|it| it.written(&format!("({rating})")))) {
                (Some(name), None) => {
                    say!(self, "do-check-named", who = who, check = name, rating = rating)
                }
                (None, None) => say!(self, "do-check", who = who, rating = rating),
                (Some(name), Some(command)) => {
                    say!(self, "do-command-named", who = who, check = name, command = command)
                }
                (None, Some(command)) => say!(self, "do-command", who = who, command = command),
            };
        let branches = check.branches.iter().flat_map(|(grade, actions)| {
            let heading = say!(self, "check-grade", grade = self.narrator.grade(*grade));
            self.block(&heading, self.actions(actions))
        });
        (clause, branches.collect())
    }

    pub(super) fn roll(
        &self,
        id: TableId,
        plus: Option<&Formula>,
        arguments: &[Formula],
    ) -> (String, Vec<String>) {
        let (table, name) = (&self.rules.tables[id], self.name(&self.rules.tables, id));
        let dice = table.rows.as_ref().map(|rows| rows.dice().to_string()).unwrap_or_default();
        let clause = match plus.map(|plus| self.factor(plus)) {
            Some(plus) => say!(self, "do-roll-plus", dice = dice, plus = plus, table = name),
            None => say!(self, "do-roll", dice = dice, table = name),
        };
        let given = table.parameters.iter().zip(arguments);
        let clause = self.noted(clause, given.map(|(it, value)| self.argument(it, value)));
        if !self.spells_out("table", &self.rules.tables.key(id)) {
            return (clause, Vec::new());
        }
        let rows = self.narrator.rows(table).flat_map(|(sums, row)| {
            let heading = self.noted(sums, self.narrator.translation(&row.text));
            if row.actions.is_empty() {
                return vec![heading];
            }
            self.block(&heading, self.actions(&row.actions))
        });
        (clause, rows.collect())
    }
}
