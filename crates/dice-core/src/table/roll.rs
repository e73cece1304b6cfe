//! What all tables have in common: how they are rolled, and what comes of it.

use std::fmt;
use std::sync::Arc;

use super::spelling;
use crate::roller::Roller;
use crate::words::Page;
use crate::{Die, Language, Refusal, Source};

const MOST_MENTIONS: usize = 20;

/// Any kind of table.
pub trait Table {
    /// What its rows hold.
    type Entry;

    /// Rolls it, and gives the dice, their sum and the entry.
    fn roll_in_detail(
        &self,
        source: &mut dyn Source,
    ) -> Result<TableRoll<'_, Self::Entry>, Refusal>;

    /// Rolls it, and gives the text.
    fn roll(&self, source: &mut dyn Source, language: Language) -> Result<String, Refusal>
    where
        Self::Entry: fmt::Display,
    {
        Ok(self.roll_in_detail(source)?.text(language))
    }
}

type Format<T> = dyn Fn(&TableRoll<T>, Language) -> String + Send + Sync;

/// A table's own way of writing a roll.
pub(super) struct Formatter<T>(pub(super) Arc<Format<T>>);

impl<T> Clone for Formatter<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> fmt::Debug for Formatter<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Formatter")
    }
}

/// A table's name, and what was rolled on it.
pub(super) type Step<'a> = (&'a str, i64);

/// One roll on a table.
#[derive(Clone, Debug)]
pub struct TableRoll<'a, T> {
    pub(super) first: Step<'a>,
    pub(super) chained: Vec<Step<'a>>,
    pub(super) dice: Vec<Die>,
    pub(super) entry: &'a T,
    /// The dice of the entry, as it writes them, and their totals.
    pub(super) within: Vec<Step<'a>>,
    pub(super) formatter: Option<&'a Formatter<T>>,
}

impl<'a, T> TableRoll<'a, T> {
    /// The name of the table.
    pub fn name(&self) -> &'a str {
        self.first.0
    }

    /// The number that was looked up: the sum of the dice, or the two digits of a D66.
    pub fn sum(&self) -> i64 {
        self.first.1
    }

    /// The name and sum of each further table that the roll was passed on to.
    pub fn chained(&self) -> &[(&'a str, i64)] {
        &self.chained
    }

    /// Every die in the order drawn, those for chained tables too.
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// The entry that the roll ended on.
    pub fn entry(&self) -> &'a T {
        self.entry
    }

    /// `name(sum) > entry`, unless the table has a formatter.
    pub fn text(&self, language: Language) -> String
    where
        T: fmt::Display,
    {
        if let Some(Formatter(format)) = self.formatter {
            return format(self, language);
        }
        let mut page = Page::new(language);
        for (name, sum) in [&self.first].into_iter().chain(&self.chained) {
            heading(&mut page, name, *sum);
        }
        write!(page, "{}", self.entry);
        if !self.within.is_empty() {
            let totals = self.within.iter().map(|(dice, total)| format!("{dice} = {total}"));
            page.then().list(totals, ", ");
        }
        page.text
    }
}

impl TableRoll<'_, String> {
    /// Rolls the first 20 dice that the entry mentions too. Its text then ends with their totals:
    /// `Lair(3) > 2d6 goblins > 2d6 = 7`.
    pub fn with_entry_rolled(mut self, source: &mut dyn Source) -> Result<Self, Refusal> {
        let mut roller = Roller::new(source);
        self.roll_entry(&mut roller)?;
        self.dice.append(&mut roller.drawn);
        Ok(self)
    }

    pub(crate) fn roll_entry(&mut self, roller: &mut Roller) -> Result<(), Refusal> {
        for (bytes, dice) in spelling::mentions(self.entry).take(MOST_MENTIONS) {
            self.within.push((&self.entry[bytes], dice.draw(roller)?));
        }
        Ok(())
    }
}

/// What stands before an entry.
pub(super) fn heading<'p>(page: &'p mut Page, name: &str, sum: i64) -> &'p mut Page {
    write!(page, "{name}({sum})");
    page.then()
}
