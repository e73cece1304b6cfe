//! Findings as documents: a page to read, and a table to work on.

mod breakdown;
mod comparison;
mod format;
mod page;
mod plot;
mod scale;
mod sheet;
mod summary;
mod sweep;
mod tuning;
mod words;
mod worth;

use delvekit_text::Narrator;

use crate::finding::Finding;
use words::Words;

/// One page in the narrator's language, which opens with the answer and plots each figure with its
/// interval. It has no script, and loads nothing.
pub fn html(finding: &Finding, narrator: &Narrator) -> String {
    let words = Words { narrator };
    let content = match finding {
        Finding::Sim(summary) => summary::content(summary, words),
        Finding::Compare(comparison) => comparison::content(comparison, words),
        Finding::Sweep(sweep) => sweep::content(sweep, words),
        Finding::Tune(tuning) => tuning::content(tuning, words),
        Finding::Worth(worth) => worth::content(worth, words),
    };
    page::around(&content, finding, words).into_string()
}

/// A row for each measurement. The first columns say what was measured, and the last are always
/// `figure`, `value`, `ci95_low`, `ci95_high`, `runs` and `partial`.
///
/// Text that a spreadsheet would run as a formula gets a `'` in front. A table that is not all
/// ASCII starts with a byte order mark, without which Excel misreads it.
pub fn csv(finding: &Finding, narrator: &Narrator) -> String {
    sheet::of(finding, Words { narrator })
}
