//! Finding the tables among cells, however they are laid out. Files and packs both read their
//! sheets here, so it needs no feature: a save keeps a pack's cells and not its files.

mod cell;
mod columns;
mod fault;
mod heading;
mod rows;
mod section;
mod settle;
mod weights;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub use cell::{Cell, CellKind, Spot};
pub use fault::Misread;
pub(crate) use fault::{Excerpt, Fault};
pub use settle::Guess;
#[cfg(feature = "files")]
pub(crate) use {cell::rolls, heading::Heading, settle::follows, weights::Weight};

use super::TableDice;

pub(crate) const MOST_TABLES: usize = 1000;

/// A table as it is written, before its rows are checked against its dice.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    pub name: String,
    /// The cell of a `table` column that names it.
    pub named_at: Option<Spot>,
    /// Its first roll.
    pub at: Spot,
    pub dice: Option<TableDice>,
    /// The heading or cell that states the dice. Those of a title have none.
    pub dice_at: Option<Spot>,
    pub guess: Option<Guess>,
    pub entries: Vec<Entry>,
    /// Why its dice must not be guessed.
    pub(crate) doubt: Option<Misread>,
}

/// One row of a [`Listing`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    pub rolls: RangeInclusive<i64>,
    /// Where its rolls are.
    pub at: Spot,
    pub text: String,
    pub japanese: String,
    /// The columns of notes, each under its heading.
    pub notes: String,
    pub actions: Option<Cell>,
}

impl Entry {
    pub(crate) fn new(rolls: RangeInclusive<i64>, at: Spot, text: String) -> Self {
        Self { rolls, at, text, japanese: String::new(), notes: String::new(), actions: None }
    }

    pub(crate) fn is_open(&self) -> bool {
        *self.rolls.start() == i64::MIN || *self.rolls.end() == i64::MAX
    }
}

/// Whether a header among `cells` says which column holds rolls or weights.
pub fn is_headed(cells: &[Cell]) -> bool {
    section::first_body(&lines(cells)).is_some_and(|(_, _, is_headed)| is_headed)
}

/// The tables among `cells`, each with the name that a title or a heading gives it, if any.
pub(crate) fn find(cells: &[Cell]) -> Result<Vec<Listing>, Misread> {
    rows::listings(&section::split(&lines(cells))?)
}

fn lines(cells: &[Cell]) -> Vec<&[Cell]> {
    cells.chunk_by(|left, right| left.row() == right.row()).collect()
}

/// The tables of the sheet `name`, whose `cells` are in reading order. A lone one has its name.
pub fn read(name: &str, cells: &[Cell]) -> Result<Vec<Listing>, Misread> {
    let mut listings = find(cells)?;
    let in_name = super::spelling::dice_within(name);
    for listing in &mut listings {
        listing.dice = listing.dice.or(in_name);
    }
    match &mut listings[..] {
        [only] if only.named_at.is_none() => name.clone_into(&mut only.name),
        several => name_apart(several.iter_mut().map(|it| &mut it.name), name),
    }
    Ok(listings)
}

/// Gives `fallback` to those with no name, and numbers the second and later of each name.
pub(crate) fn name_apart<'a>(names: impl Iterator<Item = &'a mut String>, fallback: &str) {
    let mut uses = BTreeMap::new();
    for name in names {
        if name.is_empty() {
            fallback.clone_into(name);
        }
        let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            *name = format!("{name} {count}");
        }
    }
}
