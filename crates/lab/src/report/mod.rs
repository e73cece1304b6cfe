//! Findings as documents: a page to read, a table to work on, and lines for a terminal.

mod breakdown;
mod cards;
mod caveats;
mod comparison;
mod difficulty;
mod format;
mod heading;
mod heat;
mod page;
mod plot;
mod scale;
mod spreadsheet;
mod summary;
mod sweep;
mod text;
mod tuning;
mod words;
mod worth;

use delvekit_text::Narrator;
use serde::Deserialize;

use crate::finding::Finding;
use crate::study::Question;
pub(crate) use words::Words;

/// A kind of report, named as its files' extension is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::EnumString)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Kind {
    Html,
    Json,
    Csv,
}

impl Kind {
    /// The whole document.
    pub fn write(self, finding: &Finding, narrator: &Narrator) -> String {
        match self {
            Self::Html => html(finding, narrator),
            Self::Csv => csv(finding, narrator),
            // A finding has only text for keys, so it always has a JSON form.
            Self::Json => serde_json::to_string(finding).unwrap_or_default() + "\n",
        }
    }

    /// Whether `document` is a report of this kind, from this version or an earlier one.
    pub fn recognises(self, document: &str) -> bool {
        match self {
            Self::Html => page::is_ours(document),
            Self::Csv => spreadsheet::is_ours(document),
            Self::Json => serde_json::from_str(document).is_ok_and(|it: serde_json::Value| {
                Question::deserialize(&it["finding"]).is_ok() && it["partial"].is_boolean()
            }),
        }
    }
}

/// One page in the narrator's language, which opens with the answer and plots each figure with its
/// interval. It has no script, and loads nothing.
pub fn html(finding: &Finding, narrator: &Narrator) -> String {
    let words = Words { narrator };
    page::around(&content(finding, words), finding, words).into_string()
}

/// The answer and the main figures, for a terminal.
pub fn text(finding: &Finding, narrator: &Narrator) -> String {
    let words = Words { narrator };
    text::of(finding, &content(finding, words), words)
}

fn content(finding: &Finding, words: Words) -> page::Content {
    match finding {
        Finding::Sim(summary) => summary::content(summary, words),
        Finding::Compare(comparison) => comparison::content(comparison, words),
        Finding::Sweep(sweep) => sweep::content(sweep, words),
        Finding::Tune(tuning) => tuning::content(tuning, words),
        Finding::Worth(worth) => worth::content(worth, words),
        Finding::Cards(cards) => cards::content(cards, words),
        Finding::Difficulty(difficulty) => difficulty::content(difficulty, words),
    }
}

/// A row for each measurement. The first columns say what was measured, the next how it was
/// played, and the last are always `figure`, `value`, `ci95_low`, `ci95_high`, `runs` and
/// `partial`.
///
/// Text that a spreadsheet would run as a formula gets a `'` in front. A table that is not all
/// ASCII starts with a byte order mark, without which Excel misreads it.
pub fn csv(finding: &Finding, narrator: &Narrator) -> String {
    spreadsheet::of(finding, Words { narrator })
}
