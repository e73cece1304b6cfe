//! A table whose rows each cover a range of sums.

use std::ops::RangeInclusive;

use crate::{Dice, RollError, Source};

/// Rows that between them cover every sum of some dice exactly once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RangeTable<T> {
    dice: Dice,
    /// In ascending order, with no gaps.
    rows: Vec<(RangeInclusive<i64>, T)>,
}

/// Why some rows do not make a [`RangeTable`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// A row ends before it starts.
    #[error("the row {}..{} runs backwards", .0.start(), .0.end())]
    Backwards(RangeInclusive<i64>),
    /// These sums, at either end or between two rows, have no row.
    #[error("no row covers {}", numbers(.0))]
    Uncovered(RangeInclusive<i64>),
    /// These sums have more than one row.
    #[error("two rows cover {}", numbers(.0))]
    Overlap(RangeInclusive<i64>),
}

fn numbers(range: &RangeInclusive<i64>) -> String {
    match (range.start(), range.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first} to {last}"),
    }
}

impl<T> RangeTable<T> {
    /// Checks `rows`, which may come in any order and may reach past what `dice` can roll.
    pub fn new(
        dice: Dice,
        rows: impl IntoIterator<Item = (RangeInclusive<i64>, T)>,
    ) -> Result<Self, TableError> {
        let mut rows: Vec<_> = rows.into_iter().collect();
        rows.sort_by_key(|(range, _)| *range.start());
        let (lowest, highest) = dice.sums().into_inner();
        let mut covered: Option<i64> = None;
        for (range, _) in &rows {
            let (first, last) = (*range.start(), *range.end());
            let next = covered.map_or(lowest, |covered| covered.saturating_add(1));
            if range.is_empty() {
                return Err(TableError::Backwards(range.clone()));
            } else if let Some(covered) = covered.filter(|&covered| first <= covered) {
                return Err(TableError::Overlap(first..=last.min(covered)));
            } else if first > next {
                return Err(TableError::Uncovered(next..=first - 1));
            }
            covered = Some(last);
        }
        match covered.unwrap_or(lowest - 1) {
            covered if covered < highest => Err(TableError::Uncovered(covered + 1..=highest)),
            _ => Ok(Self { dice, rows }),
        }
    }

    /// The dice that the table is rolled with.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The entry for `sum`, if a row covers it.
    pub fn get(&self, sum: i64) -> Option<&T> {
        let (range, entry) = self.rows.get(self.position(sum))?;
        range.contains(&sum).then_some(entry)
    }

    /// Rolls the dice and looks up their sum.
    pub fn roll(&self, source: &mut impl Source) -> Result<TableRoll<'_, T>, RollError> {
        let faces = self.dice.roll(source)?;
        let sum = faces.iter().copied().map(i64::from).sum();
        Ok(TableRoll { faces, sum, entry: &self.rows[self.position(sum)].1 })
    }

    fn position(&self, sum: i64) -> usize {
        self.rows.partition_point(|(range, _)| *range.end() < sum)
    }
}

/// One roll on a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRoll<'a, T> {
    faces: Vec<u32>,
    sum: i64,
    entry: &'a T,
}

impl<'a, T> TableRoll<'a, T> {
    /// The dice, in the order drawn.
    pub fn faces(&self) -> &[u32] {
        &self.faces
    }

    /// What they add up to.
    pub fn sum(&self) -> i64 {
        self.sum
    }

    /// The row that came up.
    pub fn entry(&self) -> &'a T {
        self.entry
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complaint(ranges: &[RangeInclusive<i64>]) -> String {
        let rows = ranges.iter().map(|range| (range.clone(), ()));
        RangeTable::new("2D6".parse().unwrap(), rows).unwrap_err().to_string()
    }

    #[test]
    fn faulty_rows_are_named_by_their_numbers() {
        assert_eq!(complaint(&[4..=6, 7..=12]), "no row covers 2 to 3");
        assert_eq!(complaint(&[2..=6, 7..=11]), "no row covers 12");
        assert_eq!(complaint(&[2..=5, 8..=12]), "no row covers 6 to 7");
        assert_eq!(complaint(&[2..=8, 7..=12]), "two rows cover 7 to 8");
        assert_eq!(complaint(&[]), "no row covers 2 to 12");
    }

    #[test]
    fn rows_may_come_in_any_order_and_overhang() {
        let table = RangeTable::new("1D6".parse().unwrap(), [(4..=9, 'b'), (0..=3, 'a')]).unwrap();
        assert_eq!([-1, 3, 4, 10].map(|sum| table.get(sum)), [None, Some(&'a'), Some(&'b'), None]);
    }
}
