//! A user's table, rolled by its name. `Weather`.

use super::input::{after, is_space, narrow};
use crate::Command;
use crate::command::{Rollable, Rolled};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::system::House;
use crate::table::file::UserTable;
use crate::table::{ChainTable, TableRoll};

impl House for &[UserTable] {
    fn command(&self, line: &str) -> Option<Command> {
        parse(line, self)
    }

    fn table(&self, name: &str) -> Option<ChainTable<String>> {
        named_by(name, self).filter(|&(comment, _)| comment == 0).map(|(_, it)| it.table.clone())
    }
}

/// Many names start with an `S`, so it marks a secret only if no name has it.
fn parse(line: &str, tables: &[UserTable]) -> Option<Command> {
    let command = |text, is_secret| {
        let (comment_bytes, table) = named_by(text, tables)?;
        let command = Command::new(Box::new(FullRoll(table.table.clone())), is_secret);
        Some(Command { comment_bytes, ..command })
    };
    command(line, false).or_else(|| command(after(line, "S")?, true))
}

/// The bytes of the comment, and the table. Names are everyday words, and `weather is nice today`
/// is chat, so a comment needs a `#`.
fn named_by<'a>(text: &str, tables: &'a [UserTable]) -> Option<(usize, &'a UserTable)> {
    let ids = tables.iter().map(|table| (table.id(), table));
    let names = ids.chain(tables.iter().map(|table| (table.name(), table)));
    let fitting = names.filter(|(name, _)| !name.is_empty()).filter_map(|(name, table)| {
        let comment = after(text, name)?.trim_start_matches(|letter| is_space(narrow(letter)));
        (comment.is_empty() || after(comment, "#").is_some()).then_some((comment.len(), table))
    });
    fitting.min_by_key(|&(left_over, _)| left_over)
}

/// A roll on a table, and of the dice in its entry. Its odds are those of the table alone.
pub(crate) struct FullRoll(pub(crate) ChainTable<String>);

impl Rollable for FullRoll {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut roll = self.0.follow(roller)?;
        roll.roll_entry(roller)?;
        Ok(outcome(roll))
    }
}

impl Rollable for ChainTable<String> {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        Ok(outcome(self.follow(roller)?))
    }
}

fn outcome(roll: TableRoll<'_, String>) -> Outcome<'_> {
    let sum = roll.sum();
    let outcome = Outcome::new(move |page| {
        page.push(&roll.text(page.language));
    });
    outcome.value(sum)
}
