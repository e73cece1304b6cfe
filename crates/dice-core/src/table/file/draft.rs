//! Tables as any format gives them, before they are checked and chained.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::format::{Found, Home};
use super::{Fault, FileError, Place, UserTable};
use crate::table::coverage::rolled;
use crate::table::layout::{Entry, Guess};
use crate::table::{ChainTable, Link, RangeTable, TableDice, TableError};
use crate::{Language, Localized};

pub(super) const LONGEST_CHAIN: usize = 64;

pub(super) struct Draft {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) dice: TableDice,
    pub(super) guess: Option<Guess>,
    /// Whether `[[Name]]` may be a link to another note or an inline roll, and so only text.
    pub(super) is_document: bool,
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
    pub(super) fn new(
        Found { mut listing, home }: Found,
        language: Language,
    ) -> Result<Self, FileError> {
        let dice = listing.settle().map_err(|it| FileError::of(it, |at| home.place(at)))?;
        refuse_idle_rows(&listing.entries, dice, &home)?;
        let row = |entry: Entry| Row {
            range: dice.close(entry.rolls.clone()),
            place: home.place(entry.at),
            text: text(entry, language),
        };
        Ok(Self {
            id: listing.name.clone(),
            name: listing.name,
            dice,
            guess: listing.guess,
            is_document: matches!(home, Home::Document | Home::Foundry),
            place: home.place(listing.at),
            rows: listing.entries.into_iter().map(row).collect(),
        })
    }

    /// A blank row is most likely one that is yet to be written, or a merged cell that CSV lost.
    pub(super) fn refuse_blank_rows(&self) -> Result<(), FileError> {
        match self.rows.iter().find(|row| row.text.is_empty()) {
            Some(_) if self.rows.iter().all(|row| row.text.is_empty()) => {
                Err(Fault::expected("出目の隣に内容", "text beside the rolls")
                    .at(self.place.clone()))
            }
            Some(row) => Err(Fault::Blank.at(row.place.clone())),
            None => Ok(()),
        }
    }

    /// As a table none of whose rows chains.
    pub(super) fn unlinked(&self) -> Result<UserTable, FileError> {
        self.finish(self.rows.iter().map(|row| Link::Entry(row.text.clone())))
    }

    /// `links` has an item for each row.
    fn finish(
        &self,
        links: impl IntoIterator<Item = Link<String>>,
    ) -> Result<UserTable, FileError> {
        let rows = self.rows.iter().map(|row| row.range.clone()).zip(links);
        let table = RangeTable::with_dice(self.dice, rows).map_err(|error| {
            let place = self.culprit(&error).map_or(&self.place, |row| &row.place);
            Fault::Coverage(error, self.dice).at(place.clone())
        })?;
        let table = ChainTable::new(table.named(&self.name));
        Ok(UserTable { id: self.id.clone(), guess: self.guess.clone(), table })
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

fn text(Entry { text, japanese, notes, actions, .. }: Entry, language: Language) -> String {
    let actions = actions.map(|cell| cell.text().to_owned()).unwrap_or_default();
    let texts = Localized { ja: japanese, en: text };
    let given = language.with_fallbacks().map(|it| &texts[it]).find(|it| !it.is_empty());
    let text = given.cloned().unwrap_or(actions);
    if text.is_empty() || notes.is_empty() || is_link(&text) {
        text
    } else {
        format!("{text}, {notes}")
    }
}

fn is_link(text: &str) -> bool {
    text.starts_with("[[") && text.ends_with("]]")
}

/// A row that cannot come up most likely means that the dice are wrong, unless an open end shows
/// that the table is made for rolls with a modifier.
fn refuse_idle_rows(entries: &[Entry], dice: TableDice, home: &Home) -> Result<(), FileError> {
    if entries.iter().any(Entry::is_open) {
        return Ok(());
    }
    let runs = dice.runs();
    let is_idle = |it: &&Entry| !it.rolls.is_empty() && rolled(&runs, it.rolls.clone()).is_none();
    entries.iter().find(is_idle).map_or(Ok(()), |entry| {
        Err(Fault::NeverRolled(entry.rolls.clone(), dice).at(home.place(entry.at)))
    })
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
            let is_table = |name: &&str| !draft.is_document || self.positions.contains_key(name);
            links.push(match row.target().filter(is_table) {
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
