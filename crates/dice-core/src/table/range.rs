//! A table whose rows each cover a range of rolls.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::roll::{Formatter, Step};
use super::{Table, TableDice, TableError, TableRoll, coverage};
use crate::roller::Roller;
use crate::{Dice, Language, Refusal, Source};

/// Rows that between them cover every roll of the dice `D` exactly once.
#[derive(Clone, Debug)]
pub struct RangeTable<T, D = Dice> {
    name: String,
    dice: D,
    /// In ascending order.
    rows: Vec<(RangeInclusive<i64>, T)>,
    formatter: Option<Formatter<T>>,
}

impl<T> RangeTable<T> {
    /// Checks `rows`, which may come in any order and may reach past what `dice` can roll.
    pub fn new(
        dice: Dice,
        rows: impl IntoIterator<Item = (RangeInclusive<i64>, T)>,
    ) -> Result<Self, TableError> {
        Self::with_dice(dice, rows)
    }
}

impl<T, D: Copy + Into<TableDice>> RangeTable<T, D> {
    /// As [`new`](RangeTable::new), for a [`D66Order`](super::D66Order) or any [`TableDice`] too.
    pub fn with_dice(
        dice: D,
        rows: impl IntoIterator<Item = (RangeInclusive<i64>, T)>,
    ) -> Result<Self, TableError> {
        let mut rows: Vec<_> = rows.into_iter().collect();
        rows.sort_by_key(|(range, _)| *range.start());
        coverage::check(dice.into(), rows.iter().map(|(range, _)| range.clone()))?;
        Ok(Self { name: String::new(), dice, rows, formatter: None })
    }

    /// One entry for each possible roll, lowest first. Entries beyond the last roll are left out.
    pub fn plain(dice: D, entries: impl IntoIterator<Item = T>) -> Result<Self, TableError> {
        Self::keyed(dice, dice.into().values().zip(entries))
    }

    /// One entry for each possible roll, in any order.
    pub fn keyed(dice: D, rows: impl IntoIterator<Item = (i64, T)>) -> Result<Self, TableError> {
        Self::with_dice(dice, rows.into_iter().map(|(roll, entry)| (roll..=roll, entry)))
    }

    /// Rows in ascending order, each given by its highest roll.
    pub fn sparse(dice: D, rows: impl IntoIterator<Item = (i64, T)>) -> Result<Self, TableError> {
        Self::with_dice(dice, coverage::up_to(dice.into(), rows))
    }

    /// Gives it the name that its text starts with.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Has `format` write the text of its rolls.
    #[must_use]
    pub fn formatted(
        self,
        format: impl Fn(&TableRoll<T>, Language) -> String + Send + Sync + 'static,
    ) -> Self {
        Self { formatter: Some(Formatter(Arc::new(format))), ..self }
    }

    /// Its name, which is empty until it is given one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The dice that the table is rolled with.
    pub fn dice(&self) -> D {
        self.dice
    }

    /// The rows, in ascending order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (RangeInclusive<i64>, &T)> {
        self.rows.iter().map(|(range, entry)| (range.clone(), entry))
    }

    /// The entry for `sum`, if a row covers it.
    pub fn get(&self, sum: i64) -> Option<&T> {
        let (range, entry) = self.rows.get(self.position(sum))?;
        range.contains(&sum).then_some(entry)
    }

    pub(super) fn draw(&self, roller: &mut Roller) -> Result<(Step<'_>, &T), Refusal> {
        let sum = self.dice.into().draw(roller)?;
        // Only a source that gives faces which its dice lack can pass the last row.
        let (_, entry) = &self.rows[self.position(sum).min(self.rows.len() - 1)];
        Ok(((&self.name, sum), entry))
    }

    fn position(&self, sum: i64) -> usize {
        self.rows.partition_point(|(range, _)| *range.end() < sum)
    }
}

impl<T, D: Copy + Into<TableDice>> Table for RangeTable<T, D> {
    type Entry = T;

    fn roll_in_detail(&self, source: &mut dyn Source) -> Result<TableRoll<'_, T>, Refusal> {
        let mut roller = Roller::new(source);
        let (first, entry) = self.draw(&mut roller)?;
        let formatter = self.formatter.as_ref();
        Ok(TableRoll {
            first,
            chained: Vec::new(),
            dice: roller.drawn,
            entry,
            within: Vec::new(),
            formatter,
        })
    }
}
