//! Tables as any format gives them, before they are checked and chained.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Fault, FileError, Place, UserTable};
use crate::table::{ChainTable, Link, RangeTable, TableDice, TableError};

pub(super) const LONGEST_CHAIN: usize = 64;

pub(super) struct Draft {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) dice: TableDice,
    /// Where a table with no rows is at fault.
    pub(super) place: Place,
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    pub(super) range: RangeInclusive<i64>,
    pub(super) text: String,
    pub(super) place: Place,
}

impl Row {
    /// The table that a text of the form `[[Name]]` chains to.
    fn target(&self) -> Option<&str> {
        let name = self.text.strip_prefix("[[")?.strip_suffix("]]")?;
        (!name.contains(['[', ']'])).then_some(name.trim())
    }
}

impl Draft {
    /// A row that cannot come up most likely means that the dice are wrong.
    pub(super) fn refuse_idle_rows(&self) -> Result<(), FileError> {
        let (lowest, highest) = self.dice.span().into_inner();
        let is_idle = |row: &&Row| {
            let mut within = lowest.max(*row.range.start())..=highest.min(*row.range.end());
            !row.range.is_empty() && !within.any(|value| self.dice.can_roll(value))
        };
        self.rows.iter().find(is_idle).map_or(Ok(()), |row| {
            Err(Fault::NeverRolled(row.range.clone(), self.dice).at(row.place.clone()))
        })
    }

    /// `links` has an item for each row.
    pub(super) fn finish(
        &self,
        links: impl IntoIterator<Item = Link<String>>,
    ) -> Result<UserTable, FileError> {
        let rows = self.rows.iter().map(|row| row.range.clone()).zip(links);
        let table = RangeTable::with_dice(self.dice, rows).map_err(|error| {
            let place = self.culprit(&error).map_or(&self.place, |row| &row.place);
            Fault::Coverage(error, self.dice).at(place.clone())
        })?;
        Ok(UserTable { id: self.id.clone(), table: ChainTable::new(table.named(&self.name)) })
    }

    /// The row at fault, or the one next to those that are missing.
    fn culprit(&self, error: &TableError) -> Option<&Row> {
        let mut rows = self.rows.iter();
        match error {
            TableError::Backwards(range) => rows.find(|row| row.range == *range),
            TableError::Overlap(twice) => rows.rfind(|row| row.range.contains(twice.start())),
            TableError::UncoveredEnd(_) => rows.max_by_key(|row| row.range.end()),
            TableError::UncoveredStart(gap) | TableError::Gap(gap) => {
                rows.filter(|row| row.range.start() > gap.end()).min_by_key(|row| row.range.start())
            }
        }
    }
}

/// Checks the tables of one file, and joins those that chain.
pub(super) fn link(drafts: Vec<Draft>) -> Result<Vec<UserTable>, FileError> {
    if drafts.is_empty() {
        return Err(Fault::NoTable.at(Place::File));
    }
    let names = drafts.iter().map(|draft| draft.name.as_str()).zip(0..);
    let ids = drafts.iter().map(|draft| draft.id.as_str()).zip(0..);
    let mut linker = Linker {
        drafts: &drafts,
        positions: names.chain(ids).collect(),
        finished: vec![None; drafts.len()],
        path: Vec::new(),
    };
    (0..drafts.len()).map(|position| Ok(linker.table(position)?.0)).collect()
}

/// A table, and the number of tables in its longest chain.
type Linked = (UserTable, usize);

struct Linker<'a> {
    drafts: &'a [Draft],
    positions: BTreeMap<&'a str, usize>,
    finished: Vec<Option<Linked>>,
    /// The tables that wait for the one in hand.
    path: Vec<usize>,
}

impl Linker<'_> {
    fn table(&mut self, position: usize) -> Result<Linked, FileError> {
        if let Some(linked) = &self.finished[position] {
            return Ok(linked.clone());
        }
        let draft = &self.drafts[position];
        let (mut links, mut longest) = (Vec::new(), 0);
        self.path.push(position);
        for row in &draft.rows {
            links.push(match row.target() {
                None => Link::Entry(row.text.clone()),
                Some(name) => {
                    let (next, length) = self.follow(name, &row.place)?;
                    longest = longest.max(length);
                    Link::Table(next.table)
                }
            });
        }
        self.path.pop();
        Ok(self.finished[position].insert((draft.finish(links)?, longest + 1)).clone())
    }

    fn follow(&mut self, name: &str, place: &Place) -> Result<Linked, FileError> {
        let fault = match self.positions.get(name).copied() {
            None => Fault::NoSuchTable(name.into()),
            Some(next) if self.path.contains(&next) => Fault::Cycle(name.into()),
            Some(next) => {
                let length = self.finished[next].as_ref().map_or(1, |(_, length)| *length);
                if self.path.len() + length <= LONGEST_CHAIN {
                    return self.table(next);
                }
                Fault::ChainTooLong
            }
        };
        Err(fault.at(place.clone()))
    }
}
