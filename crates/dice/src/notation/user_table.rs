//! A user's table, rolled by its name. `Weather`.

use super::input::{after, is_space, narrow};
use crate::Command;
use crate::command::{Rollable, Rolled};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::table::ChainTable;
use crate::table::file::UserTable;

/// Many names start with an `S`, so it marks a secret only if no name has it.
pub(crate) fn parse(line: &str, tables: &[UserTable]) -> Option<Command> {
    let command = |text, is_secret| {
        Some(Command::new(Box::new(named_by(text, tables)?.table.clone()), is_secret))
    };
    command(line, false).or_else(|| command(after(line, "S")?, true))
}

/// A name may hold spaces, so the longest wins. What follows it is a comment.
fn named_by<'a>(text: &str, tables: &'a [UserTable]) -> Option<&'a UserTable> {
    let names = tables.iter().flat_map(|table| [(table.id(), table), (table.name(), table)]);
    let fitting = names.filter(|(name, _)| !name.is_empty()).filter_map(|(name, table)| {
        let comment = after(text, name)?;
        comment.chars().next().map(narrow).is_none_or(is_space).then_some((comment.len(), table))
    });
    fitting.min_by_key(|&(left_over, _)| left_over).map(|(_, table)| table)
}

impl Rollable for ChainTable<String> {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let roll = self.follow(roller)?;
        let sum = roll.sum();
        let outcome = Outcome::new(move |page| {
            page.push(&roll.text(page.language));
        });
        Ok(outcome.value(sum))
    }
}
