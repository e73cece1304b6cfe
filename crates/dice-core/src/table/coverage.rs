//! The rule that every table keeps: each roll has exactly one row.

use std::ops::RangeInclusive;

use super::TableDice;
use crate::notation::Runs;

/// Why some rows do not make a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// A row ends before it starts.
    #[error("the row {}..{} runs backwards", .0.start(), .0.end())]
    Backwards(RangeInclusive<i64>),
    /// These rolls come before the first row.
    #[error("no row covers {}", numbers(.0))]
    UncoveredStart(RangeInclusive<i64>),
    /// These rolls fall between two rows.
    #[error("no row covers {}", numbers(.0))]
    Gap(RangeInclusive<i64>),
    /// These rolls come after the last row.
    #[error("no row covers {}", numbers(.0))]
    UncoveredEnd(RangeInclusive<i64>),
    /// These rolls have more than one row.
    #[error("two rows cover {}", numbers(.0))]
    Overlap(RangeInclusive<i64>),
}

pub(super) fn numbers(range: &RangeInclusive<i64>) -> String {
    match (range.start(), range.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first} to {last}"),
    }
}

pub(super) fn japanese(range: &RangeInclusive<i64>) -> String {
    numbers(range).replace(" to ", "～")
}

/// Checks ranges that are sorted by their starts.
pub(super) fn check(
    dice: TableDice,
    ranges: impl IntoIterator<Item = RangeInclusive<i64>>,
) -> Result<(), TableError> {
    let (lowest, highest) = dice.span().into_inner();
    let runs = dice.runs();
    let mut covered: Option<i64> = None;
    for range in ranges {
        let (first, last) = (*range.start(), *range.end());
        let before = first.saturating_sub(1);
        let fault = match covered {
            _ if range.is_empty() => Some(TableError::Backwards(range)),
            None => rolled(&runs, lowest..=before).map(TableError::UncoveredStart),
            Some(end) if first <= end => Some(TableError::Overlap(first..=last.min(end))),
            Some(end) => rolled(&runs, end + 1..=before).map(TableError::Gap),
        };
        fault.map_or(Ok(()), Err)?;
        covered = Some(last);
    }
    let next = covered.map_or(lowest, |end| end.saturating_add(1));
    rolled(&runs, next..=highest).map(TableError::UncoveredEnd).map_or(Ok(()), Err)
}

/// From the first to the last value of `runs` within a stretch. A D66 has none in 17 to 20.
pub(super) fn rolled(runs: &Runs, stretch: RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
    let (from, to) = stretch.into_inner();
    let parts = runs.iter().map(|run| from.max(*run.start())..=to.min(*run.end()));
    let mut parts = parts.filter(|part| !part.is_empty());
    let first = parts.next()?;
    Some(*first.start()..=*parts.next_back().unwrap_or(first).end())
}

/// The ranges of rows that each give only their highest roll.
pub(super) fn up_to<T>(
    dice: TableDice,
    rows: impl IntoIterator<Item = (i64, T)>,
) -> impl Iterator<Item = (RangeInclusive<i64>, T)> {
    let mut next = None;
    rows.into_iter().map(move |(highest, entry)| {
        let first = next.replace(highest.saturating_add(1));
        (first.unwrap_or(highest.min(*dice.span().start()))..=highest, entry)
    })
}
