//! Tables whose rows may pass the roll on to another table.

use std::sync::Arc;

use super::{RangeTable, Table, TableDice, TableRoll};
use crate::roller::Roller;
use crate::{Refusal, Source};

/// What a row of a [`ChainTable`] holds.
#[derive(Clone, Debug)]
pub enum Link<T> {
    /// The end of the chain.
    Entry(T),
    /// A table that is rolled next.
    Table(ChainTable<T>),
}

/// A table whose entries may be tables. Its text reads `A(3) > B(5) > entry`. Clones share rows.
#[derive(Debug)]
pub struct ChainTable<T>(Arc<RangeTable<Link<T>, TableDice>>);

impl<T> ChainTable<T> {
    /// Follows the links of `table` when it is rolled.
    pub fn new(table: RangeTable<Link<T>, TableDice>) -> Self {
        Self(Arc::new(table))
    }

    /// Its name, dice and rows.
    pub fn links(&self) -> &RangeTable<Link<T>, TableDice> {
        &self.0
    }

    /// Follows the links to an entry. The dice are left with `roller`.
    pub(crate) fn follow(&self, roller: &mut Roller) -> Result<TableRoll<'_, T>, Refusal> {
        let (first, mut link) = self.0.draw(roller)?;
        let mut chained = Vec::new();
        let entry = loop {
            match link {
                Link::Entry(entry) => break entry,
                Link::Table(table) => {
                    let (step, next) = table.0.draw(roller)?;
                    chained.push(step);
                    link = next;
                }
            }
        };
        Ok(TableRoll {
            first,
            chained,
            dice: Vec::new(),
            entry,
            within: Vec::new(),
            formatter: None,
        })
    }
}

impl<T> Clone for ChainTable<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Table for ChainTable<T> {
    type Entry = T;

    fn roll_in_detail(&self, source: &mut dyn Source) -> Result<TableRoll<'_, T>, Refusal> {
        let mut roller = Roller::new(source);
        let roll = self.follow(&mut roller)?;
        Ok(TableRoll { dice: roller.drawn, ..roll })
    }
}
